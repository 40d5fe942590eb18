//! Draws any shape that can tell how much of each pixel it covers.

use std::ops::Range;

use super::brush::{Brush, RowBrush};
use super::canvas::{Area, Surface};
use super::float::{ceil, center, floor, lanes, nearest_byte, unit};
use super::simd::{LANES, Simd, with_simd};
use super::{Canvas, Paint, PixelRect, Point, span};

/// Positions are those of pixel centres. No answer depends on the clip, so no pixel does.
pub(super) trait Shape {
    /// The pixels that the shape may touch.
    fn bounds(&self) -> PixelRect;
    /// The share of the pixel at (`x`, `y`) inside the shape. The caller limits it to 0 to 1.
    fn coverage(&self, x: f32, y: f32) -> f32;
    /// Where the row at `y`, within the bounds, needs [`Shape::coverage`].
    fn row(&self, y: f32) -> Row;
}

/// A row of a shape: an edge, a flat stretch that is painted or skipped whole, and another edge.
pub(super) struct Row {
    /// Nothing outside these columns is covered.
    pub(super) touched: Range<i32>,
    /// These columns, which may be none, all have `flat_coverage`.
    pub(super) flat: Range<i32>,
    pub(super) flat_coverage: f32,
}

/// The pixels that the stretch from `start` to `end` touches.
#[inline(always)]
pub(super) fn touched(start: f32, end: f32) -> Range<i32> {
    floor(start)..ceil(end)
}

/// The pixels wholly between `start` and `end`.
#[inline(always)]
pub(super) fn enclosed(start: f32, end: f32) -> Range<i32> {
    ceil(start)..floor(end)
}

/// The pixels that the box between two corners touches.
#[inline(always)]
pub(super) fn bounds_between(top_left: Point, bottom_right: Point) -> PixelRect {
    let (columns, rows) =
        (touched(top_left.x, bottom_right.x), touched(top_left.y, bottom_right.y));
    PixelRect::new(columns.start, rows.start, columns.len() as u32, rows.len() as u32)
}

/// An outline: a shape less a smaller one inside it.
pub(super) struct Hollow<T> {
    pub(super) outer: T,
    pub(super) hole: T,
}

impl<T: Shape> Shape for Hollow<T> {
    #[inline(always)]
    fn bounds(&self) -> PixelRect {
        self.outer.bounds()
    }

    #[inline(always)]
    fn coverage(&self, x: f32, y: f32) -> f32 {
        unit(self.outer.coverage(x, y)) - unit(self.hole.coverage(x, y))
    }

    #[inline(always)]
    fn row(&self, y: f32) -> Row {
        let (outer, hole_bounds) = (self.outer.row(y), self.hole.bounds());
        if y < hole_bounds.y as f32 || y > (hole_bounds.y + hole_bounds.height as i32) as f32 {
            return outer;
        }
        let hole = self.hole.row(y);
        Row {
            touched: outer.touched,
            flat: outer.flat.start.max(hole.flat.start)..outer.flat.end.min(hole.flat.end),
            flat_coverage: outer.flat_coverage - hole.flat_coverage,
        }
    }
}

/// Up to this width, shading every pixel is quicker than finding the flat stretches.
const NARROW: u32 = 3 * LANES as u32;

impl Canvas {
    pub(super) fn fill_shape(&mut self, shape: &impl Shape, paint: Paint) {
        let (surface, bounds) = (&mut self.surface, shape.bounds());
        let Some(area) = surface.visible(bounds) else { return };
        let brush = Brush::new(paint);
        with_simd!(self.instructions, |simd| {
            for y in area.rows() {
                surface.prefetch_below(simd, area, y);
                let brush = brush.on_row(y);
                if bounds.width <= NARROW {
                    shade(simd, surface, shape, brush, area.left..area.right, y);
                } else {
                    draw_row(simd, surface, shape, brush, area, y);
                }
            }
        });
    }
}

#[inline(always)]
fn draw_row(
    simd: impl Simd,
    surface: &mut Surface,
    shape: &impl Shape,
    brush: RowBrush,
    area: Area,
    y: i32,
) {
    let Row { touched, flat, flat_coverage } = shape.row(center(y));
    // An edge costs whole blocks anyway, so it takes what they hold from the flat stretch.
    let in_blocks = |length: i32| (length.max(0) + LANES as i32 - 1) & !(LANES as i32 - 1);
    let flat = touched.start + in_blocks(flat.start - touched.start)
        ..touched.end - in_blocks(touched.end - flat.end);
    let flat = if flat.is_empty() { touched.end..touched.end } else { flat };

    let visible = |start: i32, end: i32| start.max(area.left)..end.min(area.right);
    let coverage = nearest_byte(unit(flat_coverage) * 255.0) as u8;
    shade(simd, surface, shape, brush, visible(touched.start, flat.start), y);
    brush.paint(simd, surface, visible(flat.start, flat.end), y, coverage);
    shade(simd, surface, shape, brush, visible(flat.end, touched.end), y);
}

/// Paints visible `columns` of row `y`, each by its own coverage.
#[inline(always)]
fn shade(
    simd: impl Simd,
    surface: &mut Surface,
    shape: &impl Shape,
    brush: RowBrush,
    columns: Range<i32>,
    y: i32,
) {
    if columns.is_empty() {
        return;
    }
    span::blend(
        simd,
        surface.starting_at(columns.start, y),
        columns.len(),
        #[inline(always)]
        |offset| {
            let x = columns.start + offset as i32;
            let coverage = lanes(
                x,
                #[inline(always)]
                |x| nearest_byte(unit(shape.coverage(x, center(y))) * 255.0),
            );
            simd.scale(brush.block(simd, x, y), simd.pack(coverage))
        },
    );
}
