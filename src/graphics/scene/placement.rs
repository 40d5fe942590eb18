//! How the coordinates that a view draws in map to those of the frame: moved, scaled, mirrored and
//! rotated.

use super::SpriteStyle;
use crate::raster::{Angle, Point, Rect};

/// The straight lines that stand for one rounded corner of a rotated box.
const CORNER_SEGMENTS: u8 = 8;

/// A point is mirrored if need be, multiplied by `scale`, rotated by `angle` and added to `origin`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placement {
    pub(super) origin: Point,
    pub(super) scale: f32,
    pub(super) angle: Angle,
    /// Whether left and right change places.
    pub(super) is_mirrored: bool,
    /// The part of the frame outside which nothing is drawn.
    pub(super) clip: Rect,
}

impl Placement {
    pub(super) fn is_upright(self) -> bool {
        self.angle == Angle::ZERO && !self.is_mirrored
    }

    /// A point, in the frame's coordinates.
    pub(super) fn point(self, point: Point) -> Point {
        if self.is_upright() {
            return self.origin + point * self.scale;
        }
        let x = if self.is_mirrored { -point.x } else { point.x };
        self.origin + (Point::new(x, point.y) * self.scale).rotated(self.angle)
    }

    /// A rectangle in the frame's coordinates. Its centre is rotated, but it stays upright.
    pub(super) fn rect(self, rect: Rect) -> Rect {
        let (width, height) = (rect.width * self.scale, rect.height * self.scale);
        if self.is_upright() {
            let corner = self.point(rect.origin());
            Rect::new(corner.x, corner.y, width, height)
        } else {
            Rect::around(self.point(rect.center()), width, height)
        }
    }

    /// This placement, moved so that `point` lands on `target`, a point of the frame.
    pub(super) fn pinned(self, point: Point, target: Point) -> Self {
        Self { origin: self.origin + target - self.point(point), ..self }
    }

    /// This placement, with all that is drawn first rotated about `center`.
    pub(super) fn rotated(self, center: Point, angle: Angle) -> Self {
        let angle = if self.is_mirrored { self.angle - angle } else { self.angle + angle };
        Self { angle: angle.normalized(), ..self }.pinned(center, self.point(center))
    }

    /// This placement, with all that is drawn first mirrored about the upright line at `x`.
    pub(super) fn mirrored(self, x: f32) -> Self {
        let on_line = Point::new(x, 0.0);
        Self { is_mirrored: !self.is_mirrored, ..self }.pinned(on_line, self.point(on_line))
    }

    /// A sprite's rectangle in the frame, its style, and the angle by which it is still to be rotated.
    /// Mirroring and quarter turns go into the style, so that such a sprite stays on whole pixels.
    pub(super) fn sprite(self, rect: Rect, mut style: SpriteStyle) -> (Rect, SpriteStyle, Angle) {
        let rect = self.rect(rect);
        if self.is_upright() {
            return (rect, style, Angle::ZERO);
        }
        if self.is_mirrored {
            style.is_flipped_horizontally = !style.is_flipped_horizontally;
            style.quarter_turns = (4 - style.quarter_turns) % 4;
        }
        let quarter_turns = self.angle.to_degrees() / 90.0;
        if quarter_turns.fract() != 0.0 {
            return (rect, style, self.angle);
        }
        let quarter_turns = (quarter_turns as i32).rem_euclid(4) as u8;
        let sideways = Rect::around(rect.center(), rect.height, rect.width);
        let rect = if quarter_turns % 2 == 1 { sideways } else { rect };
        (rect, style.turned((style.quarter_turns + quarter_turns) % 4), Angle::ZERO)
    }
}

/// The outline of a rounded rectangle as a clockwise polygon, for drawing it rotated. It has no
/// corners if the rectangle is empty.
pub(super) fn rounded_corners(rect: Rect, radius: f32) -> Vec<Point> {
    if rect.width <= 0.0 || rect.height <= 0.0 {
        return Vec::new();
    }
    let radius = radius.min(rect.width.min(rect.height) / 2.0).max(0.0);
    let inner = rect.inset(radius, radius);
    let Rect { x: left, y: top, .. } = inner;
    let right = inner.right();
    let bottom = inner.bottom();
    let segments = if radius > 0.0 { CORNER_SEGMENTS } else { 0 };
    let mut corners = Vec::new();
    for (x, y, start) in
        [(right, bottom, 0.0), (left, bottom, 90.0), (left, top, 180.0), (right, top, 270.0)]
    {
        for segment in 0..=segments {
            let degrees = start + 90.0 * f32::from(segment) / f32::from(CORNER_SEGMENTS);
            corners.push(Point::new(x, y) + Angle::degrees(degrees).direction() * radius);
        }
    }
    corners
}
