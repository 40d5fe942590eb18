//! tiny-skia, which cannot place a mask.

use centicade::raster::Color;
use tiny_skia::{
    BlendMode, FillRule, FilterQuality, GradientStop, IntSize, LineCap, LinearGradient, Paint,
    PathBuilder, Pixmap, PixmapPaint, Rect, SpreadMode, Stroke, Transform,
};

use super::{Contender, from_rgba, turning};
use crate::scene::{
    GRADIENT_END, GRADIENT_SIZE, HEIGHT, Kind, LINE_WIDTH, ROUNDED_RADIUS, ROUNDED_SIDE, SIDE,
    Scene, WIDTH, premultiplied, rgba,
};

struct TinySkia {
    canvas: Pixmap,
    sprite: Option<(Pixmap, PixmapPaint)>,
}

pub fn enter(scene: &Scene) -> Option<Box<dyn Contender>> {
    if let Kind::Glyphs(_) = scene.kind {
        return None;
    }
    let sprite = if let Some(image) = scene.image() {
        let bytes = image.colors.iter().copied().map(premultiplied).flat_map(rgba).collect();
        let pixmap = Pixmap::from_vec(bytes, IntSize::from_wh(image.side, image.side)?)?;
        let blend_mode = if image.is_opaque() { BlendMode::Source } else { BlendMode::SourceOver };
        let quality = match scene.kind {
            Kind::RotatedSprites(_) => FilterQuality::Bilinear,
            _ => FilterQuality::Nearest,
        };
        Some((pixmap, PixmapPaint { blend_mode, quality, ..PixmapPaint::default() }))
    } else {
        None
    };
    Some(Box::new(TinySkia { canvas: Pixmap::new(WIDTH, HEIGHT)?, sprite }))
}

impl Contender for TinySkia {
    fn clear(&mut self, Color { r, g, b, a }: Color) {
        self.canvas.fill(tiny_skia::Color::from_rgba8(r, g, b, a));
    }

    fn draw(&mut self, scene: &Scene) {
        if let Kind::Clear(color) = scene.kind {
            return self.clear(color);
        }
        let (in_place, side) = (Transform::identity(), SIDE as f32);
        for object in &scene.objects {
            let (x, y, Color { r, g, b, a }) = (object.x as f32, object.y as f32, object.color);
            let mut paint = Paint::default();
            paint.set_color_rgba8(r, g, b, a);
            let mut path = PathBuilder::new();
            match (&scene.kind, &self.sprite) {
                (kind, Some((sprite, paint))) => {
                    let zoom = side / sprite.width() as f32;
                    let [a, b, c, d, x, y] = match kind {
                        Kind::TurnedSprites(image) => {
                            turning(object, image.side).map(|it| it as f32)
                        }
                        Kind::RotatedSprites(_) => object.rotation().map(|it| it as f32),
                        _ => [zoom, 0.0, 0.0, zoom, x, y],
                    };
                    self.canvas.draw_pixmap(
                        0,
                        0,
                        sprite.as_ref(),
                        paint,
                        Transform::from_row(a, b, c, d, x, y),
                        None,
                    );
                }
                (Kind::Circles { radius }, _) => {
                    path.push_circle(object.center.0, object.center.1, *radius)
                }
                (Kind::RoundedRects, _) => push_rounded_rect(&mut path, x, y),
                (Kind::Polygons, _) => {
                    let [first, others @ ..] = object.polygon();
                    path.move_to(first.0, first.1);
                    others.into_iter().for_each(|(x, y)| path.line_to(x, y));
                }
                (Kind::Lines, _) => {
                    let ([from, to], mut line) = (object.line(), PathBuilder::new());
                    line.move_to(from.0, from.1);
                    line.line_to(to.0, to.1);
                    let stroke =
                        Stroke { width: LINE_WIDTH, line_cap: LineCap::Round, ..Stroke::default() };
                    self.canvas.stroke_path(
                        &line.finish().expect("it has a length"),
                        &paint,
                        &stroke,
                        in_place,
                        None,
                    );
                }
                (kind, _) => {
                    let mut size = (SIDE, SIDE);
                    if let Kind::Gradients = kind {
                        let stop = |at, Color { r, g, b, a }| {
                            GradientStop::new(at, tiny_skia::Color::from_rgba8(r, g, b, a))
                        };
                        let ([from, to], stops) = (
                            object.gradient(),
                            vec![stop(0.0, object.color), stop(1.0, GRADIENT_END)],
                        );
                        let shader = LinearGradient::new(
                            from.into(),
                            to.into(),
                            stops,
                            SpreadMode::Pad,
                            in_place,
                        );
                        (paint.shader, size) = (shader.expect("its ends differ"), GRADIENT_SIZE);
                    }
                    paint.anti_alias = false;
                    let rect =
                        Rect::from_xywh(x, y, size.0 as f32, size.1 as f32).expect("it has a size");
                    self.canvas.fill_rect(rect, &paint, in_place, None);
                }
            }
            if let Some(path) = path.finish() {
                self.canvas.fill_path(&path, &paint, FillRule::Winding, in_place, None);
            }
        }
    }

    fn pixels(&self) -> Vec<u32> {
        from_rgba(self.canvas.data())
    }
}

/// It has no call for one.
fn push_rounded_rect(path: &mut PathBuilder, left: f32, top: f32) {
    /// How far from the corner a cubic curve's handles are, in radii.
    const HANDLE: f32 = 0.4477;
    let (right, bottom) = (left + ROUNDED_SIDE, top + ROUNDED_SIDE);
    path.move_to(left + ROUNDED_RADIUS, top);
    for (x, y, dx, dy) in [
        (right, top, 1.0, 0.0),
        (right, bottom, 0.0, 1.0),
        (left, bottom, -1.0, 0.0),
        (left, top, 0.0, -1.0),
    ] {
        let (dx, dy) = (dx * ROUNDED_RADIUS, dy * ROUNDED_RADIUS);
        path.line_to(x - dx, y - dy);
        path.cubic_to(
            x - HANDLE * dx,
            y - HANDLE * dy,
            x - HANDLE * dy,
            y + HANDLE * dx,
            x - dy,
            y + dx,
        );
    }
}
