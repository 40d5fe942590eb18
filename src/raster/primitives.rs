//! The geometry of discs, rounded rectangles and thick lines. `shape.rs` draws them.

use std::ops::Range;

use super::shape::{RowExtents, Shape};
use super::simd::{Floats, Simd};
use super::{Point, Rect};

/// A filled circle.
#[derive(Clone, Copy)]
pub(super) struct Disc {
    center: Point,
    radius: f32,
    /// The coverage of a pixel that is wholly inside: 255, or less if the radius asked for is under
    /// 1, since such a disc is drawn larger and fainter.
    full_coverage: f32,
}

impl Disc {
    /// Makes a disc, or `None` if `radius` is not positive or `center` is not finite.
    pub(super) fn new(center: Point, radius: f32) -> Option<Self> {
        let is_drawable = radius > 0.0 && center.x.is_finite() && center.y.is_finite();
        // A speck could slip between pixel centres, so it is drawn larger and fainter.
        let full_coverage = (radius * radius).min(1.0) * 255.0;
        is_drawable.then_some(Self { center, radius: radius.max(1.0), full_coverage })
    }
}

impl Shape for Disc {
    #[inline(always)]
    fn corners(&self) -> (Point, Point) {
        let reach = Point::new(self.radius, self.radius);
        (self.center - reach, self.center + reach)
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: Floats<S>, y: f32) -> Floats<S> {
        let dx = (x - self.center.x).abs();
        let dy = (x.splat(y) - self.center.y).abs();
        arc_coverage(self.radius, dx, dy) * self.full_coverage
    }

    #[inline(always)]
    fn extents<S: Simd>(&self, y: Floats<S>) -> RowExtents<S> {
        let x = self.center.x;
        let dy = (y - self.center.y).abs();
        let widest = half_chord(self.radius, (dy - 0.5).max(0.0));
        let narrowest = half_chord(self.radius, dy + 0.5);
        RowExtents {
            touched: x - widest..x + widest,
            flat: x - narrowest..x + narrowest,
            flat_coverage: y.splat(self.full_coverage),
        }
    }
}

/// Half a circle's width at `dy` from its centre.
#[inline(always)]
fn half_chord<S: Simd>(radius: f32, dy: Floats<S>) -> Floats<S> {
    ((radius - dy) * (radius + dy)).max(0.0).sqrt()
}

/// The share of a pixel inside a circle whose centre is (`dx`, `dy`) away, both not negative.
///
/// Within one pixel, (radius² − distance²) / 2 is nearly a plane, with slopes `dx` and `dy`. The
/// share of a square where a plane is positive is known exactly, and needs no square root.
#[inline(always)]
fn arc_coverage<S: Simd>(radius: f32, dx: Floats<S>, dy: Floats<S>) -> Floats<S> {
    /// How far (radius² − distance²) / 2 is taken to lie below its tangent plane within a pixel.
    /// This value minimises the worst error in coverage.
    const SAG: f32 = 0.104;
    /// The least value used for `dx` and `dy`. Their product is a divisor, and would otherwise be 0
    /// for a pixel level with the circle's centre, or straight above or below it.
    const MIN_SLOPE: f32 = 1.0 / 1024.0;
    let height = (radius * radius * 0.5 - SAG - dx.squared() * 0.5) - dy.squared() * 0.5;
    let dx = dx.max(MIN_SLOPE);
    let dy = dy.max(MIN_SLOPE);
    // This is how far the plane rises from the pixel's centre to its highest corner.
    let rise = (dx + dy) * 0.5;
    let gentler_slope = dx.min(dy);
    // The share grows linearly with the height, until the edge starts to cut off a corner.
    let depth = height.abs().min(rise);
    let corner = (depth - (rise - gentler_slope)).max(0.0);
    let beyond_half = (depth * gentler_slope - corner.squared() * 0.5) / (dx * dy);
    (0.5 + height.if_not_negative(beyond_half, 0.0 - beyond_half)).clamp(0.0, 1.0)
}

/// A filled rectangle with square or rounded corners.
#[derive(Clone, Copy)]
pub(super) struct RoundedRect {
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
    pub(super) radius: f32,
}

impl RoundedRect {
    /// Makes a rounded rectangle, unless `rect` is empty.
    pub(super) fn new(rect: Rect, radius: f32) -> Option<Self> {
        let radius = radius.max(0.0).min(rect.width.min(rect.height) * 0.5);
        // A tighter curve takes almost nothing from its pixel, and is too small to estimate.
        let radius = if radius < 0.75 { 0.0 } else { radius };
        let shape =
            Self { left: rect.x, top: rect.y, right: rect.right(), bottom: rect.bottom(), radius };
        (shape.left < shape.right && shape.top < shape.bottom).then_some(shape)
    }

    /// How far `position` reaches into a rounded corner, along the side from `start` to `end`. It
    /// is negative on the side's straight part.
    #[inline(always)]
    fn corner_depth<S: Simd>(&self, position: Floats<S>, start: f32, end: f32) -> Floats<S> {
        (start + self.radius - position).max(position - (end - self.radius))
    }
}

/// The share, from 0 to 1, of the pixel row or column centred on `position` that lies between
/// `start` and `end`.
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
        let dx = self.corner_depth(x, left, right);
        let dy = self.corner_depth(x.splat(y), top, bottom);
        let rounded = (arc_coverage(radius, dx, dy) * 255.0).min(square);
        dx.if_not_negative(rounded, square)
    }

    #[inline(always)]
    fn extents<S: Simd>(&self, y: Floats<S>) -> RowExtents<S> {
        let Self { left, top, right, bottom, radius } = *self;
        let dy = self.corner_depth(y, top, bottom);
        let min_inset = radius - half_chord(radius, (dy - 0.5).max(0.0));
        let max_inset = radius - half_chord(radius, (dy + 0.5).max(0.0));
        RowExtents {
            touched: left + min_inset..right - min_inset,
            flat: left + max_inset..right - max_inset,
            flat_coverage: overlap(y, top, bottom) * 255.0,
        }
    }

    #[inline(always)]
    fn simplified_between(self, first: f32, last: f32) -> Self {
        let has_no_corner = self.left + self.radius < first && last < self.right - self.radius;
        Self { radius: if has_no_corner { 0.0 } else { self.radius }, ..self }
    }

    #[inline(always)]
    fn is_straight(&self, first: f32, last: f32) -> bool {
        self.top + self.radius + 1.0 < first && last < self.bottom - self.radius - 1.0
    }
}

/// A thick line with round ends: everything within `radius` of a segment.
#[derive(Clone, Copy)]
pub(super) struct Capsule {
    top: Point,
    bottom: Point,
    /// The unit vector from `top` to `bottom`.
    direction: Point,
    length: f32,
    radius: f32,
    /// The coverage of a pixel that is wholly inside: 255, or less if the width asked for is under
    /// 1, since such a line is drawn wider and fainter.
    full_coverage: f32,
}

impl Capsule {
    /// Makes a thick line, or `None` if `width` is not positive or the length is not finite.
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
        let radius = width.max(1.0) * 0.5;
        let full_coverage = width.min(1.0) * 255.0;
        let is_drawable = width > 0.0 && length.is_finite();
        is_drawable.then_some(Self { top, bottom, direction, length, radius, full_coverage })
    }

    /// The range of x, on the horizontal line at `y`, that is within `reach` pixels of the segment.
    #[inline(always)]
    fn crossing<S: Simd>(&self, y: Floats<S>, reach: f32) -> Range<Floats<S>> {
        let Self { top, bottom, direction, length, .. } = *self;
        // Where the line misses a part of the outline, NaN drops out of `min` and `max`.
        let mut start = y.splat(f32::INFINITY);
        let mut end = y.splat(f32::NEG_INFINITY);
        for cap in [top, bottom] {
            let half_chord = (reach * reach - (y - cap.y).squared()).sqrt();
            start = (cap.x - half_chord).min(start);
            end = (cap.x + half_chord).max(end);
        }
        for side in [-reach, reach] {
            let along = (y - top.y - side * direction.x) / direction.y;
            let x = top.x - side * direction.y + along * direction.x;
            let x = along.min(length - along).if_not_negative(x, f32::NAN);
            start = x.min(start);
            end = x.max(end);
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
        let dx = x - self.top.x;
        let dy = x.splat(y) - self.top.y;
        let along = dx * self.direction.x + dy * self.direction.y;
        let across = dx * self.direction.y - dy * self.direction.x;
        let beyond_ends = along - along.clamp(0.0, self.length);
        let distance = (across.squared() + beyond_ends.squared()).sqrt();
        (self.radius + 0.5 - distance).clamp(0.0, 1.0) * self.full_coverage
    }

    #[inline(always)]
    fn extents<S: Simd>(&self, y: Floats<S>) -> RowExtents<S> {
        let faint = self.crossing(y, self.radius + 0.5);
        let full = self.crossing(y, self.radius - 0.5);
        RowExtents {
            touched: faint.start + 0.5..faint.end - 0.5,
            flat: full.start - 0.5..full.end + 0.5,
            flat_coverage: y.splat(self.full_coverage),
        }
    }
}

/// An outline: a shape less a smaller one inside it.
#[derive(Clone, Copy)]
pub(super) struct Hollow<T> {
    pub(super) outer: T,
    pub(super) hole: T,
}

impl<T: Shape> Shape for Hollow<T> {
    #[inline(always)]
    fn corners(&self) -> (Point, Point) {
        self.outer.corners()
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: Floats<S>, y: f32) -> Floats<S> {
        (self.outer.coverage(x, y) - self.hole.coverage(x, y)).max(0.0)
    }

    #[inline(always)]
    fn extents<S: Simd>(&self, y: Floats<S>) -> RowExtents<S> {
        let outer = self.outer.extents(y);
        let hole = self.hole.extents(y);
        let (hole_top, hole_bottom) = self.hole.corners();
        // The clearance is negative in the rows that touch the hole. Their flat stretch is the hole's.
        let clearance = (hole_top.y - y).max(y - hole_bottom.y) - 0.5;
        let Range { start, end } = outer.flat;
        let flat_start = clearance.if_not_negative(start, start.max(hole.flat.start));
        let flat_end = clearance.if_not_negative(end, end.min(hole.flat.end));
        RowExtents {
            touched: outer.touched,
            flat: flat_start..flat_end,
            flat_coverage: outer.flat_coverage - clearance.if_not_negative(0.0, hole.flat_coverage),
        }
    }

    #[inline(always)]
    fn is_straight(&self, first: f32, last: f32) -> bool {
        self.outer.is_straight(first, last) && self.hole.is_straight(first, last)
    }
}
