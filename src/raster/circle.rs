//! Discs and rings, and the curve that rounded corners share with them.

use super::float::{max, min};
use super::shape::{Hollow, Row, Shape, bounds_between, enclosed, touched};
use super::{Canvas, Color, Paint, PixelRect, Point};

impl Canvas {
    /// Fills an anti-aliased disc.
    pub fn fill_circle(&mut self, center: Point, radius: f32, paint: impl Into<Paint>) {
        if let Some(disc) = Disc::new(center, radius) {
            self.fill_shape(&disc, paint.into());
        }
    }

    /// Draws a ring of the given `width` just inside `radius`.
    pub fn stroke_circle(&mut self, center: Point, radius: f32, width: f32, color: Color) {
        let Some(outer) = Disc::new(center, radius).filter(|_| width > 0.0) else { return };
        match Disc::new(center, radius - width) {
            Some(hole) => self.fill_shape(&Hollow { outer, hole }, color.into()),
            None => self.fill_shape(&outer, color.into()),
        }
    }
}

struct Disc {
    center: Point,
    radius: f32,
    opacity: f32,
}

impl Disc {
    fn new(center: Point, radius: f32) -> Option<Self> {
        // A speck could slip between pixel centres, so it is drawn larger and fainter.
        let disc = Self { center, radius: radius.max(1.0), opacity: min(radius * radius, 1.0) };
        (radius > 0.0 && center.x.is_finite() && center.y.is_finite()).then_some(disc)
    }
}

impl Shape for Disc {
    #[inline(always)]
    fn bounds(&self) -> PixelRect {
        let reach = Point::new(self.radius, self.radius);
        bounds_between(self.center - reach, self.center + reach)
    }

    #[inline(always)]
    fn coverage(&self, x: f32, y: f32) -> f32 {
        let (dx, dy) = ((x - self.center.x).abs(), (y - self.center.y).abs());
        arc_coverage(self.radius, dx, dy) * self.opacity
    }

    #[inline(always)]
    fn row(&self, y: f32) -> Row {
        let (x, dy) = (self.center.x, (y - self.center.y).abs());
        let (widest, narrowest) = half_chords(self.radius, dy);
        Row {
            touched: touched(x - widest, x + widest),
            flat: enclosed(x - narrowest, x + narrowest),
            flat_coverage: self.opacity,
        }
    }
}

/// Half a circle's greatest and least width within the row whose centre is `dy` from its own.
#[inline(always)]
pub(super) fn half_chords(radius: f32, dy: f32) -> (f32, f32) {
    let half_chord = |dy: f32| max((radius - dy) * (radius + dy), 0.0).sqrt();
    (half_chord(max(dy - 0.5, 0.0)), half_chord(dy + 0.5))
}

/// The share of a pixel inside a circle whose centre is (`dx`, `dy`) away, both not negative.
///
/// Within one pixel, (radius² − distance²) / 2 is nearly a plane, with slopes `dx` and `dy`. The
/// share of a square where a plane is positive is known exactly, and needs no square root.
#[inline(always)]
pub(super) fn arc_coverage(radius: f32, dx: f32, dy: f32) -> f32 {
    /// How far the true surface lies below the plane, on average, where the circle crosses it.
    const SAG: f32 = 0.095;
    /// Keeps the division defined on the circle's axes.
    const LEAST_SLOPE: f32 = 1.0 / 1024.0;
    let height = (radius * radius * 0.5 - SAG - dy * dy * 0.5) - dx * dx * 0.5;
    let (dx, dy) = (max(dx, LEAST_SLOPE), max(dy, LEAST_SLOPE));
    let (steep, gentle) = (max(dx, dy), min(dx, dy));
    // The share grows linearly with the height, until the edge starts to cut off a corner.
    let reach = (dx + dy) * 0.5;
    let depth = min(height.abs(), reach);
    let corner = max(depth - (reach - gentle), 0.0);
    0.5 + ((depth * gentle - corner * corner * 0.5) / (steep * gentle)).copysign(height)
}
