//! tiny-skia.

use centicade::raster::Color;
use tiny_skia::{
    BlendMode, FillRule, IntSize, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, Transform,
};

use super::{Contender, from_rgba};
use crate::scene::{HEIGHT, Kind, SIDE, Scene, WIDTH, premultiplied, rgba};

struct TinySkia {
    canvas: Pixmap,
    sprite: Option<(Pixmap, PixmapPaint)>,
}

pub fn enter(scene: &Scene) -> Option<Box<dyn Contender>> {
    let sprite = if let Kind::Sprites(image) = &scene.kind {
        let bytes = image.colors.iter().copied().map(premultiplied).flat_map(rgba).collect();
        let pixmap = Pixmap::from_vec(bytes, IntSize::from_wh(image.side, image.side)?)?;
        let blend_mode = if image.is_opaque() { BlendMode::Source } else { BlendMode::SourceOver };
        Some((pixmap, PixmapPaint { blend_mode, ..PixmapPaint::default() }))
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
            if let Some((sprite, paint)) = &self.sprite {
                let zoom = side / sprite.width() as f32;
                let place = Transform::from_row(zoom, 0.0, 0.0, zoom, x, y);
                self.canvas.draw_pixmap(0, 0, sprite.as_ref(), paint, place, None);
            } else if let Kind::Circles { radius } = scene.kind {
                let circle = PathBuilder::from_circle(object.center.0, object.center.1, radius);
                let circle = circle.expect("the radius is positive");
                self.canvas.fill_path(&circle, &paint, FillRule::Winding, in_place, None);
            } else {
                paint.anti_alias = false;
                let square = Rect::from_xywh(x, y, side, side).expect("the side is positive");
                self.canvas.fill_rect(square, &paint, in_place, None);
            }
        }
    }

    fn pixels(&self) -> Vec<u32> {
        from_rgba(self.canvas.data())
    }
}
