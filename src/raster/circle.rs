//! Discs, and the curve that rounded corners share with them.

use super::Point;
use super::floats::Floats;
use super::shape::{Rows, Shape};
use super::simd::Simd;

#[derive(Clone, Copy)]
pub(super) struct Disc {
    center: Point,
    radius: f32,
    full_coverage: f32,
}

impl Disc {
    pub(super) fn new(center: Point, radius: f32) -> Option<Self> {
        // A speck could slip between pixel centres, so it is drawn larger and fainter.
        let disc = Self {
            center,
            radius: radius.max(1.0),
            full_coverage: (radius * radius).min(1.0) * 255.0,
        };
        (radius > 0.0 && center.x.is_finite() && center.y.is_finite()).then_some(disc)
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
        let (dx, dy) = ((x - self.center.x).abs(), (x.splat(y) - self.center.y).abs());
        arc_coverage(self.radius, dx, dy) * self.full_coverage
    }

    #[inline(always)]
    fn rows<S: Simd>(&self, y: Floats<S>) -> Rows<S> {
        let (x, dy) = (self.center.x, (y - self.center.y).abs());
        let widest = half_chord(self.radius, (dy - 0.5).max(0.0));
        let narrowest = half_chord(self.radius, dy + 0.5);
        Rows {
            touched: x - widest..x + widest,
            flat: x - narrowest..x + narrowest,
            flat_coverage: y.splat(self.full_coverage),
        }
    }
}

/// Half a circle's width at `dy` from its centre.
#[inline(always)]
pub(super) fn half_chord<S: Simd>(radius: f32, dy: Floats<S>) -> Floats<S> {
    ((radius - dy) * (radius + dy)).max(0.0).sqrt()
}

/// The share of a pixel inside a circle whose centre is (`dx`, `dy`) away, both not negative.
///
/// Within one pixel, (radius² − distance²) / 2 is nearly a plane, with slopes `dx` and `dy`. The
/// share of a square where a plane is positive is known exactly, and needs no square root.
#[inline(always)]
pub(super) fn arc_coverage<S: Simd>(radius: f32, dx: Floats<S>, dy: Floats<S>) -> Floats<S> {
    /// How far the true surface lies below the plane: the value that makes the worst error least.
    const SAG: f32 = 0.104;
    /// Keeps the division defined on the circle's axes.
    const LEAST_SLOPE: f32 = 1.0 / 1024.0;
    let height = (radius * radius * 0.5 - SAG - dx.squared() * 0.5) - dy.squared() * 0.5;
    let (dx, dy) = (dx.max(LEAST_SLOPE), dy.max(LEAST_SLOPE));
    let (reach, gentle) = ((dx + dy) * 0.5, dx.min(dy));
    // The share grows linearly with the height, until the edge starts to cut off a corner.
    let depth = height.abs().min(reach);
    let corner = (depth - (reach - gentle)).max(0.0);
    let excess = (depth * gentle - corner.squared() * 0.5) / (dx * dy);
    (0.5 + height.if_not_negative(excess, 0.0 - excess)).clamp(0.0, 1.0)
}
