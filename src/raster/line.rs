//! Thick lines with round ends.

use std::ops::Range;

use super::float::{max, min, unit};
use super::shape::{Row, Shape, bounds_between, enclosed, touched};
use super::{Canvas, Color, PixelRect, Point};

impl Canvas {
    /// Draws an anti-aliased line with round ends, which reach half the `width` past its points.
    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        if let Some(capsule) = Capsule::new(from, to, width) {
            self.fill_shape(&capsule, color.into());
        }
    }
}

/// Everything within `radius` of a segment.
struct Capsule {
    top: Point,
    bottom: Point,
    /// The unit vector from `top` to `bottom`.
    direction: Point,
    length: f32,
    radius: f32,
    opacity: f32,
}

impl Capsule {
    fn new(from: Point, to: Point, width: f32) -> Option<Self> {
        let (top, bottom) = if (from.y, from.x) <= (to.y, to.x) { (from, to) } else { (to, from) };
        let along = bottom - top;
        let length = (along.x * along.x + along.y * along.y).sqrt();
        let direction = if length > 0.0 {
            Point::new(along.x / length, along.y / length)
        } else {
            Point::new(1.0, 0.0)
        };
        // A hairline could slip between pixel centres, so it is drawn wider and fainter.
        let (radius, opacity) = (max(width, 1.0) * 0.5, min(width, 1.0));
        let capsule = Self { top, bottom, direction, length, radius, opacity };
        (width > 0.0 && length.is_finite()).then_some(capsule)
    }

    /// The stretch of the level `y` that is within `reach` of the segment.
    #[inline(always)]
    fn crossing(&self, y: f32, reach: f32) -> Range<f32> {
        let (mut start, mut end) = (f32::INFINITY, f32::NEG_INFINITY);
        for cap in [self.top, self.bottom] {
            let squared = reach * reach - (y - cap.y) * (y - cap.y);
            if squared > 0.0 {
                (start, end) =
                    (min(cap.x - squared.sqrt(), start), max(cap.x + squared.sqrt(), end));
            }
        }
        for side in [-reach, reach] {
            let along = (y - self.top.y - side * self.direction.x) / self.direction.y;
            if (0.0..=self.length).contains(&along) {
                let x = self.top.x + along * self.direction.x - side * self.direction.y;
                (start, end) = (min(x, start), max(x, end));
            }
        }
        start..end
    }
}

impl Shape for Capsule {
    #[inline(always)]
    fn bounds(&self) -> PixelRect {
        let reach = Point::new(self.radius, self.radius);
        let top_left = Point::new(min(self.top.x, self.bottom.x), self.top.y);
        let bottom_right = Point::new(max(self.top.x, self.bottom.x), self.bottom.y);
        bounds_between(top_left - reach, bottom_right + reach)
    }

    #[inline(always)]
    fn coverage(&self, x: f32, y: f32) -> f32 {
        let (dx, dy) = (x - self.top.x, y - self.top.y);
        let along = dx * self.direction.x + dy * self.direction.y;
        let across = dx * self.direction.y - dy * self.direction.x;
        let beyond = along - min(max(along, 0.0), self.length);
        unit(self.radius + 0.5 - (across * across + beyond * beyond).sqrt()) * self.opacity
    }

    #[inline(always)]
    fn row(&self, y: f32) -> Row {
        let (outer, inner) =
            (self.crossing(y, self.radius + 0.5), self.crossing(y, self.radius - 0.5));
        let touched = touched(outer.start + 0.5, outer.end - 0.5);
        let flat = enclosed(inner.start - 0.5, inner.end + 0.5);
        Row { touched, flat, flat_coverage: self.opacity }
    }
}
