//! vello_cpu, with its 8-bit pipeline. It records a scene and then renders it; both are timed.

use std::sync::Arc;

use centicade::raster::Color;
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, Circle, Rect, Shape};
use vello_cpu::peniko::{ImageQuality, ImageSampler};
use vello_cpu::{
    Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit,
};

use super::{Contender, from_rgba};
use crate::scene::{HEIGHT, Kind, SIDE, Scene, WIDTH, premultiplied, rgba};

/// How far a path may stray from its circle, in pixels.
const TOLERANCE: f64 = 0.1;

struct Vello {
    context: RenderContext,
    resources: Resources,
    canvas: Pixmap,
    sprite: Option<(Image, f64)>,
}

pub fn enter(scene: &Scene) -> Option<Box<dyn Contender>> {
    let sprite = if let Kind::Sprites(image) = &scene.kind {
        let mut pixmap = Pixmap::new(image.side as u16, image.side as u16);
        let bytes: Vec<u8> =
            image.colors.iter().copied().map(premultiplied).flat_map(rgba).collect();
        pixmap.data_as_u8_slice_mut().copy_from_slice(&bytes);
        pixmap.recompute_may_have_transparency();
        let sampler = ImageSampler { quality: ImageQuality::Low, ..ImageSampler::default() };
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
            let (x, y, side) = (f64::from(object.x), f64::from(object.y), f64::from(SIDE));
            if let Some((sprite, zoom)) = &self.sprite {
                self.context.set_paint(sprite.clone());
                self.context.set_paint_transform(Affine::translate((x, y)).pre_scale(*zoom));
            } else {
                self.context.set_paint(srgb(object.color));
            }
            if let Kind::Circles { radius } = scene.kind {
                let circle = Circle::new(object.center, radius.into());
                self.context.fill_path(&circle.to_path(TOLERANCE));
            } else {
                self.context.fill_rect(&Rect::new(x, y, x + side, y + side));
            }
        }
        self.render(TargetInit::SrcOver);
    }

    fn pixels(&self) -> Vec<u32> {
        from_rgba(self.canvas.data_as_u8_slice())
    }
}
