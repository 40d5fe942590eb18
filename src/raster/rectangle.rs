//! Rectangles, filled or outlined, with square or rounded corners.

use super::brush::Brush;
use super::circle::{arc_coverage, half_chords};
use super::float::{max, min};
use super::shape::{Hollow, Row, Shape, bounds_between, enclosed, touched};
use super::simd::with_simd;
use super::{Canvas, Color, Paint, PixelRect, Point, Rect};

impl Canvas {
    /// Fills a rectangle. Edges that fall within a pixel are anti-aliased.
    pub fn fill_rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.fill_rounded_rect(rect, 0.0, paint);
    }

    /// Draws an outline of the given `width` just inside `rect`.
    pub fn stroke_rect(&mut self, rect: Rect, width: f32, color: Color) {
        self.stroke_rounded_rect(rect, 0.0, width, color);
    }

    /// Fills a rectangle with rounded corners. `radius` is limited to half the shorter side.
    pub fn fill_rounded_rect(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        let Some(shape) = RoundedRect::new(rect, radius) else { return };
        if shape.is_whole_pixels() {
            self.fill_pixels(shape.bounds(), paint.into());
        } else {
            self.fill_shape(&shape, paint.into());
        }
    }

    /// Draws an outline of the given `width` just inside the rounded rectangle.
    pub fn stroke_rounded_rect(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        let Some(outer) = RoundedRect::new(rect, radius).filter(|_| width > 0.0) else { return };
        match RoundedRect::new(rect.inset(width, width), outer.radius - width) {
            Some(hole) => self.fill_shape(&Hollow { outer, hole }, color.into()),
            None => self.fill_shape(&outer, color.into()),
        }
    }

    fn fill_pixels(&mut self, rect: PixelRect, paint: Paint) {
        let surface = &mut self.surface;
        let Some(area) = surface.visible(rect) else { return };
        let brush = Brush::new(paint);
        with_simd!(self.instructions, |simd| {
            for y in area.rows() {
                surface.prefetch_below(simd, area, y);
                brush.on_row(y).paint(simd, surface, area.left..area.right, y, 255);
            }
        });
    }
}

struct RoundedRect {
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
    radius: f32,
}

impl RoundedRect {
    fn new(rect: Rect, radius: f32) -> Option<Self> {
        let radius = min(max(radius, 0.0), min(rect.width, rect.height) * 0.5);
        // A tighter curve takes almost nothing from its pixel, and is too small to estimate.
        let radius = if radius < 0.75 { 0.0 } else { radius };
        let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
        (left < right && top < bottom).then_some(Self { left, top, right, bottom, radius })
    }

    fn is_whole_pixels(&self) -> bool {
        let edges = [self.left, self.top, self.right, self.bottom];
        self.radius == 0.0 && edges.iter().all(|&edge| edge as i32 as f32 == edge)
    }

    /// How far `position` lies beyond the straight part of the side from `start` to `end`.
    #[inline(always)]
    fn corner_depth(&self, position: f32, start: f32, end: f32) -> f32 {
        max(start + self.radius - position, position - (end - self.radius))
    }
}

/// The share of the row or column at `position` that lies between `start` and `end`.
#[inline(always)]
fn overlap(position: f32, start: f32, end: f32) -> f32 {
    max(min(position + 0.5, end) - max(position - 0.5, start), 0.0)
}

impl Shape for RoundedRect {
    #[inline(always)]
    fn bounds(&self) -> PixelRect {
        bounds_between(Point::new(self.left, self.top), Point::new(self.right, self.bottom))
    }

    #[inline(always)]
    fn coverage(&self, x: f32, y: f32) -> f32 {
        let square = overlap(x, self.left, self.right) * overlap(y, self.top, self.bottom);
        let dx = self.corner_depth(x, self.left, self.right);
        let dy = self.corner_depth(y, self.top, self.bottom);
        if dy < 0.0 || self.radius == 0.0 {
            return square;
        }
        let round = min(square, arc_coverage(self.radius, dx, dy));
        if dx < 0.0 { square } else { round }
    }

    #[inline(always)]
    fn row(&self, y: f32) -> Row {
        let dy = self.corner_depth(y, self.top, self.bottom);
        let (widest, narrowest) =
            if dy < 0.0 { (self.radius, self.radius) } else { half_chords(self.radius, dy) };
        let (least_inset, most_inset) = (self.radius - widest, self.radius - narrowest);
        Row {
            touched: touched(self.left + least_inset, self.right - least_inset),
            flat: enclosed(self.left + most_inset, self.right - most_inset),
            flat_coverage: overlap(y, self.top, self.bottom),
        }
    }
}
