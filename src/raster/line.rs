//! Thick lines with round ends.

use std::ops::Range;

use super::Point;
use super::floats::Floats;
use super::shape::{Rows, Shape};
use super::simd::Simd;

/// Everything within `radius` of a segment.
#[derive(Clone, Copy)]
pub(super) struct Capsule {
    top: Point,
    bottom: Point,
    /// The unit vector from `top` to `bottom`.
    direction: Point,
    length: f32,
    radius: f32,
    full_coverage: f32,
}

impl Capsule {
    pub(super) fn new(from: Point, to: Point, width: f32) -> Option<Self> {
        let (top, bottom) = if (from.y, from.x) <= (to.y, to.x) { (from, to) } else { (to, from) };
        let along = bottom - top;
        let length = (along.x * along.x + along.y * along.y).sqrt();
        let direction = if length > 0.0 {
            Point::new(along.x / length, along.y / length)
        } else {
            Point::new(1.0, 0.0)
        };
        // A hairline could slip between pixel centres, so it is drawn wider and fainter.
        let (radius, full_coverage) = (width.max(1.0) * 0.5, width.min(1.0) * 255.0);
        let capsule = Self { top, bottom, direction, length, radius, full_coverage };
        (width > 0.0 && length.is_finite()).then_some(capsule)
    }

    /// The stretch of the level `y` that is within `reach` of the segment.
    #[inline(always)]
    fn crossing<S: Simd>(&self, y: Floats<S>, reach: f32) -> Range<Floats<S>> {
        let Self { top, bottom, direction, length, .. } = *self;
        // Where the level misses a part of the outline, NaN drops out of `min` and `max`.
        let (mut start, mut end) = (y.splat(f32::INFINITY), y.splat(f32::NEG_INFINITY));
        for cap in [top, bottom] {
            let half_chord = (reach * reach - (y - cap.y).squared()).sqrt();
            (start, end) = ((cap.x - half_chord).min(start), (cap.x + half_chord).max(end));
        }
        for side in [-reach, reach] {
            let along = (y - top.y - side * direction.x) / direction.y;
            let x = top.x - side * direction.y + along * direction.x;
            let x = along.min(length - along).if_not_negative(x, f32::NAN);
            (start, end) = (x.min(start), x.max(end));
        }
        start..end
    }
}

impl Shape for Capsule {
    #[inline(always)]
    fn corners(&self) -> (Point, Point) {
        let Self { top, bottom, radius, .. } = *self;
        let (left, right) = if top.x < bottom.x { (top.x, bottom.x) } else { (bottom.x, top.x) };
        (Point::new(left - radius, top.y - radius), Point::new(right + radius, bottom.y + radius))
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: Floats<S>, y: f32) -> Floats<S> {
        let (dx, dy) = (x - self.top.x, x.splat(y) - self.top.y);
        let along = dx * self.direction.x + dy * self.direction.y;
        let across = dx * self.direction.y - dy * self.direction.x;
        let beyond = along - along.clamp(0.0, self.length);
        let distance = (across.squared() + beyond.squared()).sqrt();
        (self.radius + 0.5 - distance).clamp(0.0, 1.0) * self.full_coverage
    }

    #[inline(always)]
    fn rows<S: Simd>(&self, y: Floats<S>) -> Rows<S> {
        let (faint, full) =
            (self.crossing(y, self.radius + 0.5), self.crossing(y, self.radius - 0.5));
        Rows {
            touched: faint.start + 0.5..faint.end - 0.5,
            flat: full.start - 0.5..full.end + 0.5,
            flat_coverage: y.splat(self.full_coverage),
        }
    }
}
