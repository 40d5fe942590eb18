//! Draws any shape that can tell how much of each pixel it covers.

use std::ops::Range;

use super::brush::{Brush, RowBrushes};
use super::color::{Pixel, premultiplied};
use super::region::Region;
use super::simd::{FAR, Floats, LANES, Simd, center, with_simd};
use super::{Paint, PixelRect, Point};

/// Up to this width and [`SMALL_HEIGHT`], working out the coverage of every pixel of a shape is
/// quicker than finding the stretch of constant coverage in each row.
const SMALL_WIDTH: u32 = 40;
const SMALL_HEIGHT: u32 = 64;

/// The geometry of an anti-aliased shape. Positions passed to its methods are pixel centres. The
/// methods never see the clip, so clipping cannot change a pixel's colour.
pub(super) trait Shape: Copy {
    /// The top left and bottom right corners of a box around the shape.
    fn corners(&self) -> (Point, Point);
    /// How much of each of eight pixels is inside the shape, from 0 to 255. Their centres are at
    /// `x` on the row at `y`.
    fn coverage<S: Simd>(&self, x: Floats<S>, y: f32) -> Floats<S>;
    /// Where the shape's edges are in each of the rows at `y`. Only the edges need
    /// [`Shape::coverage`].
    fn extents<S: Simd>(&self, y: Floats<S>) -> RowExtents<S>;
    /// Whether every row from `first` to `last` has the same coverage, column for column.
    fn is_straight(&self, _first: f32, _last: f32) -> bool {
        false
    }
    /// A shape whose coverage may be quicker to work out, and equals this one's in the columns from
    /// `first` to `last`.
    fn simplified_between(self, _first: f32, _last: f32) -> Self {
        self
    }
    /// Every pixel that the shape can change.
    #[inline(always)]
    fn bounds(&self) -> PixelRect {
        let (top_left, bottom_right) = self.corners();
        pixels_between(top_left, bottom_right)
    }
}

/// Where a shape lies in each of eight rows, one to a SIMD lane. A row has an anti-aliased edge, a
/// stretch of constant coverage that is painted or skipped whole, and another edge.
pub(super) struct RowExtents<S: Simd> {
    /// The stretch of each row that the shape touches. Pixels wholly outside it are not covered.
    pub(super) touched: Range<Floats<S>>,
    /// The stretch of each row in which every whole pixel has `flat_coverage`. It may be empty.
    pub(super) flat: Range<Floats<S>>,
    pub(super) flat_coverage: Floats<S>,
}

/// The pixels that the box between two corners touches, less those left of or above the canvas.
#[inline(always)]
pub(super) fn pixels_between(top_left: Point, bottom_right: Point) -> PixelRect {
    let touched = |start: f32, end: f32| {
        let start = start.clamp(0.0, FAR);
        let end = end.clamp(0.0, FAR);
        // `ceil` would be a call into the C library.
        let has_fraction = (end as i32 as f32) < end;
        start as i32..end as i32 + i32::from(has_fraction)
    };
    let columns = touched(top_left.x, bottom_right.x);
    let rows = touched(top_left.y, bottom_right.y);
    PixelRect::new(columns.start, rows.start, columns.len() as u32, rows.len() as u32)
}

/// Paints the part of `shape` that lies in `region`. For a shape that only ever gets a `Color`, no
/// code for gradients is compiled.
pub(super) fn fill(region: Region, shape: impl Shape, paint: impl Into<Paint> + Copy) {
    let bounds = shape.bounds();
    let is_small = bounds.width <= SMALL_WIDTH && bounds.height <= SMALL_HEIGHT;
    match paint.into() {
        Paint::Solid(color) if is_small => with_simd!(region.instructions, |simd| {
            draw_in_strips(simd, region, shape, premultiplied(color));
        }),
        _ => with_simd!(region.instructions, |simd| {
            draw_in_rows(simd, region, shape, Brush::new(paint.into()));
        }),
    }
}

/// Draws a small shape by working out the coverage of every pixel. It goes down eight columns at a
/// time, so that what depends only on the columns is found once. Coverage and blending are separate
/// loops, whose short iterations the processor can overlap.
#[inline(always)]
fn draw_in_strips(simd: impl Simd, mut region: Region, shape: impl Shape, color: Pixel) {
    let mut strip = [simd.splat(0); SMALL_HEIGHT as usize];
    for x in region.columns().step_by(LANES) {
        let columns = Floats::centers(simd, x);
        let last_x = x + LANES as i32 - 1;
        let shape = shape.simplified_between(center(x), center(last_x));
        for (coverage, y) in strip.iter_mut().zip(region.rows()) {
            region.prefetch(simd, last_x, y);
            *coverage = shape.coverage(columns, center(y)).bytes();
        }
        let visible = (region.right - x) as usize;
        for (&coverage, y) in strip.iter().zip(region.rows()) {
            simd.cover(color, simd.keep_first(coverage, visible), region.starting_at(x, y));
        }
    }
}

/// Draws a shape by working out coverage only at the two edges of each row, and painting the
/// stretch between them as one span. The edges are found for eight rows at a time.
#[inline(always)]
fn draw_in_rows(simd: impl Simd, mut region: Region, shape: impl Shape, brush: Brush) {
    let Region { left, right, .. } = region;
    let visible = |start: i32, end: i32| start.max(left)..end.min(right);
    // An edge costs whole blocks anyway, so it takes what they hold from the flat stretch.
    let in_blocks = |length: i32| (length.max(1) as u32).next_multiple_of(LANES as u32) as i32;

    for top in region.rows().step_by(LANES) {
        let extents = shape.extents(Floats::centers(simd, top));
        let starts = extents.touched.start.columns();
        let ends = (extents.touched.end + 1.0).columns();
        let flat_starts = (extents.flat.start + 1.0).columns();
        let flat_ends = extents.flat.end.columns();
        let flat_coverages = simd.unpack(extents.flat_coverage.max(0.0).bytes());

        let brushes = brush.on_rows(simd, top);
        let bottom = region.bottom.min(top + LANES as i32);
        let is_straight = shape.is_straight(center(top), center(bottom - 1));

        let mut y = top;
        while y < bottom {
            let lane = (y - top) as usize;
            let start = starts[lane] as i32;
            let end = ends[lane] as i32;
            let flat_start = end.min(start + in_blocks(flat_starts[lane] as i32 - start));
            let flat_end = flat_start.max(end - in_blocks(end - flat_ends[lane] as i32));
            let flat_coverage = flat_coverages[lane] as u8;

            let alike = y..if is_straight { bottom } else { y + 1 };
            for y in alike.clone() {
                region.prefetch_below(simd, y);
                let flat = visible(flat_start, flat_end);
                brushes.on_row(y).paint(simd, &mut region, flat, y, flat_coverage);
            }
            shade(simd, &mut region, shape, &brushes, visible(start, flat_start), alike.clone());
            shade(simd, &mut region, shape, &brushes, visible(flat_end, end), alike.clone());
            y = alike.end;
        }
    }
}

/// Paints an anti-aliased edge of a shape. The coverage of each of the `columns` is worked out for
/// the first of the `rows`, and reused for the rest.
#[inline(always)]
fn shade(
    simd: impl Simd,
    region: &mut Region,
    shape: impl Shape,
    brushes: &RowBrushes,
    columns: Range<i32>,
    rows: Range<i32>,
) {
    for x in columns.clone().step_by(LANES) {
        let coverage = shape.coverage(Floats::centers(simd, x), center(rows.start)).bytes();
        let coverage = simd.keep_first(coverage, (columns.end - x) as usize);
        for y in rows.clone() {
            brushes.on_row(y).cover(simd, region, x, y, coverage);
        }
    }
}
