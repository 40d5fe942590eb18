//! Rectangles with square or rounded corners.

use super::circle::{arc_coverage, half_chord};
use super::floats::Floats;
use super::shape::{Rows, Shape};
use super::simd::Simd;
use super::{Point, Rect};

#[derive(Clone, Copy)]
pub(super) struct RoundedRect {
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
    pub(super) radius: f32,
}

impl RoundedRect {
    pub(super) fn new(rect: Rect, radius: f32) -> Option<Self> {
        let radius = radius.max(0.0).min(rect.width.min(rect.height) * 0.5);
        // A tighter curve takes almost nothing from its pixel, and is too small to estimate.
        let radius = if radius < 0.75 { 0.0 } else { radius };
        let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
        (left < right && top < bottom).then_some(Self { left, top, right, bottom, radius })
    }

    /// How far `position` lies beyond the straight part of the side from `start` to `end`.
    #[inline(always)]
    fn corner_depth<S: Simd>(&self, position: Floats<S>, start: f32, end: f32) -> Floats<S> {
        (start + self.radius - position).max(position - (end - self.radius))
    }
}

/// The share of the row or column at `position` that lies between `start` and `end`.
#[inline(always)]
fn overlap<S: Simd>(position: Floats<S>, start: f32, end: f32) -> Floats<S> {
    ((position + 0.5).min(end) - (position - 0.5).max(start)).clamp(0.0, 1.0)
}

impl Shape for RoundedRect {
    #[inline(always)]
    fn corners(&self) -> (Point, Point) {
        (Point::new(self.left, self.top), Point::new(self.right, self.bottom))
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: Floats<S>, y: f32) -> Floats<S> {
        let Self { left, top, right, bottom, radius } = *self;
        let square = overlap(x, left, right) * 255.0 * overlap(x.splat(y), top, bottom);
        if radius == 0.0 || (top + radius < y && y < bottom - radius) {
            return square;
        }
        let (dx, dy) =
            (self.corner_depth(x, left, right), self.corner_depth(x.splat(y), top, bottom));
        dx.if_not_negative((arc_coverage(radius, dx, dy) * 255.0).min(square), square)
    }

    #[inline(always)]
    fn rows<S: Simd>(&self, y: Floats<S>) -> Rows<S> {
        let Self { left, top, right, bottom, radius } = *self;
        let dy = self.corner_depth(y, top, bottom);
        let least_inset = radius - half_chord(radius, (dy - 0.5).max(0.0));
        let max_inset = radius - half_chord(radius, (dy + 0.5).max(0.0));
        Rows {
            touched: left + least_inset..right - least_inset,
            flat: left + max_inset..right - max_inset,
            flat_coverage: overlap(y, top, bottom) * 255.0,
        }
    }

    #[inline(always)]
    fn between(self, first: f32, last: f32) -> Self {
        let has_no_corner = self.left + self.radius < first && last < self.right - self.radius;
        Self { radius: if has_no_corner { 0.0 } else { self.radius }, ..self }
    }

    #[inline(always)]
    fn is_straight(&self, first: f32, last: f32) -> bool {
        self.top + self.radius + 1.0 < first && last < self.bottom - self.radius - 1.0
    }
}
