//! vello_cpu, with its 8-bit pipeline. It records a scene and then renders it; both are timed.

use std::sync::Arc;

use centicade::raster::Color;
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Cap, Circle, Line, Rect, Shape, Stroke};
use vello_cpu::peniko::{Gradient, ImageQuality, ImageSampler};
use vello_cpu::{
    Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit,
};

use super::{Contender, from_rgba, turning};
use crate::scene::{
    GRADIENT_END, GRADIENT_SIZE, HEIGHT, Kind, LINE_WIDTH, ROUNDED_RADIUS, ROUNDED_SIDE, SIDE,
    Scene, WIDTH, premultiplied, rgba,
};

/// How far a path may stray from its circle, in pixels.
const TOLERANCE: f64 = 0.1;

struct Vello {
    context: RenderContext,
    resources: Resources,
    canvas: Pixmap,
    sprite: Option<(Image, f64)>,
}

pub fn enter(scene: &Scene) -> Option<Box<dyn Contender>> {
    // It takes glyphs only from a font.
    if let Kind::Glyphs(_) = scene.kind {
        return None;
    }
    let sprite = if let Some(image) = scene.image() {
        let mut pixmap = Pixmap::new(image.side as u16, image.side as u16);
        let bytes: Vec<u8> =
            image.colors.iter().copied().map(premultiplied).flat_map(rgba).collect();
        pixmap.data_as_u8_slice_mut().copy_from_slice(&bytes);
        pixmap.recompute_may_have_transparency();
        let quality = match scene.kind {
            Kind::RotatedSprites(_) => ImageQuality::Medium,
            _ => ImageQuality::Low,
        };
        let sampler = ImageSampler { quality, ..ImageSampler::default() };
        let zoom = f64::from(SIDE / image.side);
        Some((Image { image: ImageSource::Pixmap(Arc::new(pixmap)), sampler }, zoom))
    } else {
        None
    };
    let (width, height) = (WIDTH as u16, HEIGHT as u16);
    let (context, canvas) = (RenderContext::new(width, height), Pixmap::new(width, height));
    Some(Box::new(Vello { context, resources: Resources::new(), canvas, sprite }))
}

fn srgb(Color { r, g, b, a }: Color) -> AlphaColor<Srgb> {
    AlphaColor::from_rgba8(r, g, b, a)
}

impl Vello {
    fn render(&mut self, target_init: TargetInit) {
        let settings = RasterizerSettings { target_init, ..RasterizerSettings::default() };
        self.context.flush();
        self.context.render_with(&mut self.canvas, &mut self.resources, settings);
        self.context.reset();
    }
}

impl Contender for Vello {
    fn clear(&mut self, color: Color) {
        self.render(TargetInit::Clear(srgb(color)));
    }

    fn draw(&mut self, scene: &Scene) {
        if let Kind::Clear(color) = scene.kind {
            return self.clear(color);
        }
        for object in &scene.objects {
            let (context, x, y) = (&mut self.context, f64::from(object.x), f64::from(object.y));
            let sized = |(width, height): (u32, u32)| {
                Rect::new(x, y, x + f64::from(width), y + f64::from(height))
            };
            match &self.sprite {
                Some((sprite, _)) => context.set_paint(sprite.clone()),
                None => context.set_paint(srgb(object.color)),
            }
            match (&scene.kind, &self.sprite) {
                (Kind::TurnedSprites(image), _) => {
                    context.set_paint_transform(Affine::new(turning(object, image.side)));
                    context.fill_rect(&sized((image.side, image.side)));
                }
                (Kind::RotatedSprites(_), _) => {
                    context.set_transform(Affine::new(object.rotation()));
                    context.fill_rect(&Rect::new(0.0, 0.0, SIDE.into(), SIDE.into()));
                }
                (_, Some((_, zoom))) => {
                    context.set_paint_transform(Affine::translate((x, y)).pre_scale(*zoom));
                    context.fill_rect(&sized((SIDE, SIDE)));
                }
                (Kind::Circles { radius }, _) => context
                    .fill_path(&Circle::new(object.center, f64::from(*radius)).to_path(TOLERANCE)),
                (Kind::RoundedRects, _) => {
                    let rect = sized((ROUNDED_SIDE as u32, ROUNDED_SIDE as u32));
                    context.fill_path(
                        &rect.to_rounded_rect(f64::from(ROUNDED_RADIUS)).to_path(TOLERANCE),
                    );
                }
                (Kind::Gradients, _) => {
                    let [from, to] = object.gradient();
                    context.set_paint(
                        Gradient::new_linear(from, to)
                            .with_stops([object.color, GRADIENT_END].map(srgb)),
                    );
                    context.fill_rect(&sized(GRADIENT_SIZE));
                }
                (Kind::Lines, _) => {
                    let [from, to] = object.line();
                    context.set_stroke(Stroke::new(LINE_WIDTH.into()).with_caps(Cap::Round));
                    context.stroke_path(&Line::new(from, to).to_path(TOLERANCE));
                }
                (Kind::Polygons, _) => {
                    let ([first, others @ ..], mut path) = (object.polygon(), BezPath::new());
                    path.move_to(first);
                    others.into_iter().for_each(|corner| path.line_to(corner));
                    context.fill_path(&path);
                }
                _ => context.fill_rect(&sized((SIDE, SIDE))),
            }
        }
        self.render(TargetInit::SrcOver);
    }

    fn pixels(&self) -> Vec<u32> {
        from_rgba(self.canvas.data_as_u8_slice())
    }
}
