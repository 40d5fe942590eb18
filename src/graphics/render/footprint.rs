//! Where a shape can put pixels, and a hash of all that decides them.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

use crate::graphics::font::Typesetter;
use crate::graphics::scene::{Scene, Shape};
use crate::raster::{Paint, PixelRect, Point, Rect};

pub(super) fn bounds(shape: &Shape, scene: &Scene) -> PixelRect {
    let rect = match shape {
        Shape::Box { rect, .. } | Shape::Outline { rect, .. } => return rect.snapped(),
        Shape::Sprite { rect, .. } | Shape::Picture { rect, .. } => *rect,
        Shape::Circle { center, radius, .. } | Shape::Ring { center, radius, .. } => {
            Rect::around(*center, 2.0 * radius, 2.0 * radius)
        }
        Shape::Line { from, to, width, .. } => {
            around(&[*from, *to]).inset(-width / 2.0, -width / 2.0)
        }
        Shape::Polygon { corners, .. } => around(scene.corners_at(corners)),
        Shape::Text { rect, style, .. } => Typesetter::reach(*rect, *style),
    };
    rect.inset(-1.5, -1.5).snapped()
}

/// A part of its bounds in which a shape has no pixel; empty for most.
pub(super) fn hollow(shape: &Shape) -> PixelRect {
    let Shape::Outline { rect, radius, width, .. } = *shape else { return PixelRect::default() };
    // A rounded corner reaches 1 − √½ of its radius inwards.
    let margin = width + 0.3 * radius + 1.5;
    rect.inset(margin, margin).snapped()
}

fn around(points: &[Point]) -> Rect {
    let corner = |pick: fn(f32, f32) -> f32| {
        let corner =
            points.iter().copied().reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)));
        corner.unwrap_or_default()
    };
    let (low, high) = (corner(f32::min), corner(f32::max));
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

pub(super) fn hash(shape: &Shape, clip: PixelRect, scene: &Scene) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    let state = &mut hasher;
    (std::mem::discriminant(shape), clip).hash(state);
    match shape {
        Shape::Box { rect, radius, paint } => {
            (sides(rect), radius.to_bits(), fill(paint)).hash(state)
        }
        Shape::Outline { rect, radius, width, color } => {
            (sides(rect), bits([*radius, *width]), color).hash(state)
        }
        Shape::Circle { center, radius, paint } => {
            (bits([center.x, center.y, *radius]), fill(paint)).hash(state)
        }
        Shape::Ring { center, radius, width, color } => {
            (bits([center.x, center.y, *radius, *width]), color).hash(state)
        }
        Shape::Line { from, to, width, color } => {
            (bits([from.x, from.y, to.x, to.y, *width]), color).hash(state)
        }
        Shape::Polygon { corners, paint } => {
            scene
                .corners_at(corners)
                .iter()
                .for_each(|corner| bits([corner.x, corner.y]).hash(state));
            fill(paint).hash(state);
        }
        Shape::Sprite { art, rect, style, frame } => {
            (art.id(), sides(rect), style, frame).hash(state)
        }
        Shape::Picture { picture, rect } => (picture.id(), sides(rect)).hash(state),
        Shape::Text { text, rect, style } => {
            (scene.text_at(text), sides(rect), style.size.to_bits()).hash(state);
            (style.color, style.face, style.align, style.flow).hash(state);
        }
    }
    hasher.finish()
}

fn bits<const N: usize>(numbers: [f32; N]) -> [u32; N] {
    numbers.map(f32::to_bits)
}

fn sides(rect: &Rect) -> [u32; 4] {
    bits([rect.x, rect.y, rect.width, rect.height])
}

fn fill(paint: &Paint) -> impl Hash {
    match *paint {
        Paint::Solid(color) => ([0; 4], color, color),
        Paint::Linear { from, to, start, end } => (bits([from.x, from.y, to.x, to.y]), start, end),
    }
}
