//! Draws any shape that can tell how much of each pixel it covers.

use std::ops::Range;

use super::brush::{Brush, RowBrushes};
use super::floats::{FAR, Floats, center};
use super::pixel::{self, Pixel};
use super::simd::{LANES, Simd, with_simd};
use super::surface::Surface;
use super::window::Window;
use super::{Paint, PixelRect, Point};

/// Positions are those of pixel centres. No answer depends on the clip, so no pixel does.
pub(super) trait Shape: Copy {
    /// The top left and bottom right corners of a box around the shape.
    fn corners(&self) -> (Point, Point);
    /// The share, from 0 to 255, of each pixel in a block that is inside the shape.
    fn coverage<S: Simd>(&self, x: Floats<S>, y: f32) -> Floats<S>;
    /// Where several rows need [`Shape::coverage`].
    fn rows<S: Simd>(&self, y: Floats<S>) -> Rows<S>;
    /// Whether all rows from `first` to `last` are covered alike.
    fn is_straight(&self, _first: f32, _last: f32) -> bool {
        false
    }
    /// A shape that is quicker to shade, and the same in the columns from `first` to `last`.
    fn between(self, _first: f32, _last: f32) -> Self {
        self
    }
}

/// Each row of a shape is an edge, a flat stretch that is painted or skipped whole, and an edge.
pub(super) struct Rows<S: Simd> {
    /// Pixels wholly outside this stretch are not covered.
    pub(super) touched: Range<Floats<S>>,
    /// Pixels wholly inside this stretch, if there are any, have `flat_coverage`.
    pub(super) flat: Range<Floats<S>>,
    pub(super) flat_coverage: Floats<S>,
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
    fn rows<S: Simd>(&self, y: Floats<S>) -> Rows<S> {
        let (outer, hole) = (self.outer.rows(y), self.hole.rows(y));
        let (hole_top, hole_bottom) = self.hole.corners();
        let clearance = (hole_top.y - y).max(y - hole_bottom.y) - 0.5;
        let (start, end) = (outer.flat.start, outer.flat.end);
        Rows {
            touched: outer.touched,
            flat: clearance.if_not_negative(start, start.max(hole.flat.start))
                ..clearance.if_not_negative(end, end.min(hole.flat.end)),
            flat_coverage: outer.flat_coverage - clearance.if_not_negative(0.0, hole.flat_coverage),
        }
    }

    #[inline(always)]
    fn is_straight(&self, first: f32, last: f32) -> bool {
        self.outer.is_straight(first, last) && self.hole.is_straight(first, last)
    }
}

/// The pixels that the box between two corners touches, less those left of or above the canvas.
#[inline(always)]
pub(super) fn pixels_between((top_left, bottom_right): (Point, Point)) -> PixelRect {
    let touched = |start: f32, end: f32| {
        let (start, end) = (start.clamp(0.0, FAR), end.clamp(0.0, FAR));
        start as i32..end as i32 + i32::from((end as i32 as f32) < end)
    };
    let (columns, rows) =
        (touched(top_left.x, bottom_right.x), touched(top_left.y, bottom_right.y));
    PixelRect::new(columns.start, rows.start, columns.len() as u32, rows.len() as u32)
}

/// Up to this size, shading every pixel is quicker than finding the flat stretches.
const SMALL_WIDTH: u32 = 40;
const SMALL_HEIGHT: u32 = 64;

impl Surface<'_> {
    pub(super) fn fill_shape(&mut self, shape: impl Shape, paint: Paint) {
        let bounds = pixels_between(shape.corners());
        let Some(window) = self.area.window(bounds) else { return };
        match paint {
            Paint::Solid(color) if bounds.width <= SMALL_WIDTH && bounds.height <= SMALL_HEIGHT => {
                with_simd!(self.instructions, |simd| {
                    draw_in_strips(simd, window, shape, pixel::premultiplied(color));
                });
            }
            _ => with_simd!(self.instructions, |simd| {
                draw_in_rows(simd, window, shape, Brush::new(paint));
            }),
        }
    }
}

/// Goes down one block of columns at a time, so that what depends only on them is found once.
/// Shading and blending are separate loops, whose shorter steps the processor can overlap.
#[inline(always)]
fn draw_in_strips(simd: impl Simd, mut window: Window, shape: impl Shape, color: Pixel) {
    let mut strip = [simd.splat(0); SMALL_HEIGHT as usize];
    for x in window.columns().step_by(LANES) {
        let (columns, visible) = (Floats::centers(simd, x), (window.right - x) as usize);
        let shape = shape.between(center(x), center(x + LANES as i32 - 1));
        for (coverage, y) in strip.iter_mut().zip(window.rows()) {
            window.prefetch(simd, x + LANES as i32 - 1, y);
            *coverage = shape.coverage(columns, center(y)).bytes();
        }
        for (&coverage, y) in strip.iter().zip(window.rows()) {
            simd.cover(color, simd.first(coverage, visible), window.starting_at(x, y));
        }
    }
}

/// Shades only the edges of each row, which are found for a block of rows at a time.
#[inline(always)]
fn draw_in_rows(simd: impl Simd, mut window: Window, shape: impl Shape, brush: Brush) {
    let (left, right) = (window.left, window.right);
    let visible = |start: i32, end: i32| start.max(left)..end.min(right);
    // An edge costs whole blocks anyway, so it takes what they hold from the flat stretch.
    let in_blocks = |length: i32| (length.max(1) as u32).next_multiple_of(LANES as u32) as i32;

    for top in window.rows().step_by(LANES) {
        let Rows { touched, flat, flat_coverage } = shape.rows(Floats::centers(simd, top));
        let (starts, ends) = (touched.start.columns(), (touched.end + 1.0).columns());
        let (flat_starts, flat_ends) = ((flat.start + 1.0).columns(), flat.end.columns());
        let coverages = simd.unpack(flat_coverage.max(0.0).bytes());

        let brushes = brush.on_rows(simd, top);
        let bottom = window.bottom.min(top + LANES as i32);
        let is_straight = shape.is_straight(center(top), center(bottom - 1));

        let mut y = top;
        while y < bottom {
            let lane = (y - top) as usize;
            let (start, end) = (starts[lane] as i32, ends[lane] as i32);
            let flat_start = end.min(start + in_blocks(flat_starts[lane] as i32 - start));
            let flat_end = flat_start.max(end - in_blocks(end - flat_ends[lane] as i32));

            let alike = y..if is_straight { bottom } else { y + 1 };
            for y in alike.clone() {
                window.prefetch_below(simd, y);
                brushes.on_row(y).paint(
                    simd,
                    &mut window,
                    visible(flat_start, flat_end),
                    y,
                    coverages[lane] as u8,
                );
            }
            shade(simd, &mut window, shape, &brushes, visible(start, flat_start), alike.clone());
            shade(simd, &mut window, shape, &brushes, visible(flat_end, end), alike.clone());
            y = alike.end;
        }
    }
}

/// Paints visible `columns`, each by its own coverage, which all the `rows` share.
#[inline(always)]
fn shade(
    simd: impl Simd,
    window: &mut Window,
    shape: impl Shape,
    brushes: &RowBrushes,
    columns: Range<i32>,
    rows: Range<i32>,
) {
    for x in columns.clone().step_by(LANES) {
        let coverage = shape.coverage(Floats::centers(simd, x), center(rows.start)).bytes();
        let coverage = simd.first(coverage, (columns.end - x) as usize);
        for y in rows.clone() {
            brushes.on_row(y).cover(simd, window, x, y, coverage);
        }
    }
}
