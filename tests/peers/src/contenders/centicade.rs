//! Our rasterizer, through its public calls.

use centicade::raster::{BlitStyle, Canvas, Color, PixelRect, Point, Sprite};

use super::Contender;
use crate::scene::{HEIGHT, Kind, SIDE, Scene, WIDTH, rgba};

struct Centicade {
    canvas: Canvas,
    sprite: Option<Sprite>,
}

pub fn enter(scene: &Scene) -> Option<Box<dyn Contender>> {
    let sprite = if let Kind::Sprites(image) = &scene.kind {
        let bytes: Vec<u8> = image.colors.iter().copied().flat_map(rgba).collect();
        Sprite::from_rgba(image.side, image.side, &bytes)
    } else {
        None
    };
    Some(Box::new(Centicade { canvas: Canvas::new(WIDTH, HEIGHT), sprite }))
}

impl Contender for Centicade {
    fn clear(&mut self, color: Color) {
        self.canvas.clear(color);
    }

    fn draw(&mut self, scene: &Scene) {
        if let Kind::Clear(color) = scene.kind {
            return self.clear(color);
        }
        for object in &scene.objects {
            let square = PixelRect::new(object.x, object.y, SIDE, SIDE);
            if let Some(sprite) = &self.sprite {
                self.canvas.blit(sprite, square, BlitStyle::PLAIN);
            } else if let Kind::Circles { radius } = scene.kind {
                let center = Point::new(object.center.0, object.center.1);
                self.canvas.fill_circle(center, radius, object.color);
            } else {
                self.canvas.fill_rect(square.into(), object.color);
            }
        }
    }

    fn pixels(&self) -> Vec<u32> {
        self.canvas.pixels().to_vec()
    }
}
