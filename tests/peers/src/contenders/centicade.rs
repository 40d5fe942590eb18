//! Our rasterizer, through its public calls: directly, or through a list that each run builds anew.

use centicade::raster::{
    Angle, BlitStyle, Canvas, Color, DrawList, Paint, PixelRect, Point, Rect, Sprite,
};

use super::Contender;
use crate::scene::{
    GRADIENT_END, GRADIENT_SIZE, HEIGHT, Kind, LINE_WIDTH, ROUNDED_RADIUS, ROUNDED_SIDE, SIDE,
    Scene, TEXT, TEXT_SIZE, WIDTH, rgba,
};

struct Centicade {
    canvas: Canvas,
    list: Option<DrawList>,
    sprite: Option<Sprite>,
}

pub fn enter<const HAS_LIST: bool>(scene: &Scene) -> Option<Box<dyn Contender>> {
    let sprite = scene.image().and_then(|image| {
        let bytes: Vec<u8> = image.colors.iter().copied().flat_map(rgba).collect();
        Sprite::from_rgba(image.side, image.side, &bytes)
    });
    let (canvas, list) = (Canvas::new(WIDTH, HEIGHT), HAS_LIST.then(DrawList::new));
    Some(Box::new(Centicade { canvas, list, sprite }))
}

fn point((x, y): (f32, f32)) -> Point {
    Point::new(x, y)
}

/// Makes a scene's calls on a canvas or on a list.
macro_rules! call {
    ($target:expr, $scene:expr, $sprite:expr) => {{
        if let Kind::Clear(color) = $scene.kind {
            $target.clear(color);
        }
        for object in &$scene.objects {
            let (color, sized) =
                (object.color, |width, height| PixelRect::new(object.x, object.y, width, height));
            match (&$scene.kind, $sprite) {
                (Kind::TurnedSprites(image), Some(sprite)) => {
                    let style = BlitStyle::PLAIN.turned(object.quarter_turns());
                    $target.blit(sprite, sized(image.side, image.side), style)
                }
                (Kind::RotatedSprites(_), Some(sprite)) => {
                    let rect = Rect::around(point(object.center), SIDE as f32, SIDE as f32);
                    let angle = Angle::degrees(object.degrees);
                    $target.blit_rotated(sprite, rect, angle, BlitStyle::PLAIN.smooth())
                }
                (_, Some(sprite)) => $target.blit(sprite, sized(SIDE, SIDE), BlitStyle::PLAIN),
                (Kind::Circles { radius }, _) => {
                    $target.fill_circle(point(object.center), *radius, color)
                }
                (Kind::RoundedRects, _) => {
                    let rect =
                        Rect::new(object.x as f32, object.y as f32, ROUNDED_SIDE, ROUNDED_SIDE);
                    $target.fill_rounded_rect(rect, ROUNDED_RADIUS, color)
                }
                (Kind::Gradients, _) => {
                    let [from, to] = object.gradient().map(point);
                    let paint = Paint::Linear { from, to, start: color, end: GRADIENT_END };
                    $target.fill_rect(sized(GRADIENT_SIZE.0, GRADIENT_SIZE.1).into(), paint)
                }
                (Kind::Lines, _) => {
                    let [from, to] = object.line().map(point);
                    $target.line(from, to, LINE_WIDTH, color)
                }
                (Kind::Polygons, _) => $target.fill_polygon(&object.polygon().map(point), color),
                (Kind::Glyphs(_), _) => $target.draw_text(TEXT, object.pen(), TEXT_SIZE, color),
                _ => $target.fill_rect(sized(SIDE, SIDE).into(), color),
            }
        }
    }};
}

impl Contender for Centicade {
    fn clear(&mut self, color: Color) {
        self.canvas.clear(color);
    }

    fn draw(&mut self, scene: &Scene) {
        let Some(list) = &mut self.list else { return call!(self.canvas, scene, &self.sprite) };
        list.reset();
        call!(list, scene, &self.sprite);
        self.canvas.draw_list(list);
    }

    fn pixels(&self) -> Vec<u32> {
        self.canvas.pixels().to_vec()
    }
}
