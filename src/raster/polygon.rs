//! Polygons with exact coverage.
//!
//! Each edge leaves a signed area to its right in every pixel that it crosses. These areas are
//! stored as steps: how much more of a pixel is covered than of the pixel to its left. A running sum
//! along a row then gives each pixel's coverage.
//!
//! The work is done in strips of eight rows, one to a SIMD lane, so a block here is a column of
//! eight pixels. Only the finished coverage is turned into rows.

use std::ops::Range;

use super::brush::Brush;
use super::region::Region;
use super::shape::pixels_between;
use super::simd::{FAR, Floats, LANES, Simd, each_lane, with_simd};
use super::{Paint, PixelRect, Point};

/// The area of a whole pixel, in the fixed-point units of the steps. Integer sums do not depend on
/// how they are split up, so clipping cannot change a pixel's colour.
const PIXEL_AREA: f32 = (1 << 16) as f32;
/// The least distance that an edge is taken to move sideways within a row. It is a divisor, and
/// would otherwise be 0 for an upright edge.
const MIN_RUN: f32 = 1.0 / 4096.0;

/// The steps of one column of a strip: an `i32` for each row, cast to `u32`. It is aligned so that
/// it lies in one cache line.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Steps([u32; LANES]);

impl Steps {
    const NONE: Self = Self([0; LANES]);

    /// Adds the step from `area_before` to `area`.
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, area_before: S::Block, area: S::Block) {
        self.0 = simd.unpack(simd.add(simd.pack(self.0), simd.subtract(area, area_before)));
    }
}

/// Every pixel that a polygon can change. It is empty if there are fewer than three corners, or if
/// one is not finite.
pub(super) fn bounds(corners: &[Point]) -> PixelRect {
    let is_finite = |corner: &Point| corner.x.is_finite() && corner.y.is_finite();
    if corners.len() < 3 || !corners.iter().all(is_finite) {
        return PixelRect::default();
    }
    let (top_left, bottom_right) = Point::extremes(corners);
    pixels_between(top_left, bottom_right)
}

/// Paints the part of a polygon that lies in `region`. `steps` is working space.
pub(super) fn fill(mut region: Region, corners: &[Point], paint: Paint, steps: &mut Vec<Steps>) {
    steps.clear();
    steps.resize(region.width() + LANES, Steps::NONE);
    let brush = Brush::new(paint);
    // Strips start at multiples of eight, so that the clip has no say in how an edge is cut up.
    let first_top = region.top - region.top % LANES as i32;
    with_simd!(region.instructions, |simd| {
        for top in (first_top..region.bottom).step_by(LANES) {
            let mut strip = Strip::new(&region, top, steps);
            // The pixels arrive while the steps are found.
            for y in strip.rows.clone() {
                region.prefetch(simd, region.left, y);
                region.prefetch(simd, region.right - 1, y);
            }
            let mut from = corners[corners.len() - 1];
            for &to in corners {
                strip.add_edge(simd, from, to);
                from = to;
            }
            strip.paint(simd, &mut region, &brush);
        }
    });
}

/// Eight rows of a polygon, which gather its edges' steps and are then painted.
struct Strip<'a> {
    top: i32,
    /// The strip's rows that are visible, out of its eight.
    rows: Range<i32>,
    /// The visible columns. Steps further left are added to the first of these.
    columns: Range<i32>,
    /// The steps of each visible column, and of eight more, which are not painted.
    steps: &'a mut [Steps],
    /// The indices of the `steps` that edges have changed. No other column is covered.
    touched: Range<usize>,
}

impl<'a> Strip<'a> {
    /// The strip whose first row is `top`, with no edges yet. The visible `steps` must be 0.
    #[inline(always)]
    fn new(region: &Region, top: i32, steps: &'a mut [Steps]) -> Self {
        let rows = top.max(region.top)..region.bottom.min(top + LANES as i32);
        Self { top, rows, columns: region.columns(), steps, touched: region.width()..0 }
    }

    /// Adds the steps of the part of an edge that lies in this strip.
    #[inline(always)]
    fn add_edge<S: Simd>(&mut self, simd: S, from: Point, to: Point) {
        let (upper, lower, sign) = if from.y < to.y { (from, to, 1.0) } else { (to, from, -1.0) };
        let top = self.top as f32;
        if upper.y == lower.y || lower.y <= top || upper.y >= top + LANES as f32 {
            return;
        }
        // Measuring from the end nearer the origin keeps the precision when the other is far away.
        let near = if from.x.abs() + from.y.abs() < to.x.abs() + to.y.abs() { from } else { to };
        let slope = (to.x - from.x) / (to.y - from.y);

        // This is the piece of the edge in each row. It has no height in a row that the edge misses.
        let middles = Floats::centers(simd, self.top);
        let start_y = (middles - 0.5).clamp(upper.y, lower.y);
        let end_y = (middles + 0.5).clamp(upper.y, lower.y);
        let start_x = (near.x + (start_y - near.y) * slope).clamp(-FAR, FAR);
        let end_x = (near.x + (end_y - near.y) * slope).clamp(-FAR, FAR);
        let left = start_x.min(end_x);
        let run = (end_x - start_x).abs().max(MIN_RUN);
        // Rounding the ends, and not the height, makes a row's areas cancel exactly.
        let full_area = simd.subtract(
            ((end_y - top) * (sign * PIXEL_AREA)).truncated(),
            ((start_y - top) * (sign * PIXEL_AREA)).truncated(),
        );
        let area_per_run = Floats::from_integers(simd, full_area) / run;

        // The first row's piece and the last row's are the outermost.
        let start_column = simd.unpack(start_x.truncated())[0] as i32;
        let end_column = simd.unpack(end_x.truncated())[LANES - 1] as i32;
        let first = self.index_of(start_column.min(end_column));
        let end = self.index_of(start_column.max(end_column) + 1);
        self.touched = self.touched.start.min(first)..self.touched.end.max(end + 1);

        let first_x = self.columns.start as u32 + first as u32;
        let mut x = Floats::from_integers(simd, simd.splat(first_x));
        let mut run_before = (x - left).clamp(0.0, run);
        let mut area_before = simd.splat(0);
        for steps in &mut self.steps[first..end] {
            x = x + 1.0;
            // Right of a piece lies the pixel's whole width while the piece is left of the pixel,
            // and a trapezium while it is inside.
            let right_side = x - left;
            let run_so_far = right_side.clamp(0.0, run);
            let mean_width = right_side - (run_before + run_so_far) * 0.5;
            let trapezium = (run_so_far - run_before) * mean_width;
            let area = ((run_before + trapezium) * area_per_run).truncated();
            steps.add(simd, area_before, area);
            run_before = run_so_far;
            area_before = area;
        }
        self.steps[end].add(simd, area_before, full_area);
    }

    /// The index in `steps` for column `x`, or for the nearest column that has one.
    #[inline(always)]
    fn index_of(&self, x: i32) -> usize {
        x.min(self.columns.end).max(self.columns.start).abs_diff(self.columns.start) as usize
    }

    /// Paints the strip in squares of eight columns, and leaves the visible steps at 0 for the next.
    #[inline(always)]
    fn paint<S: Simd>(self, simd: S, region: &mut Region, brush: &Brush) {
        let Range { start, end } = self.touched;
        let length = (start..end.min(region.width())).len().next_multiple_of(LANES);
        let (mut squares, _) = self.steps[start..start + length].as_chunks_mut::<LANES>();
        let mut x = region.left + start as i32;
        let mut areas = simd.splat(0);
        while let [square, rest @ ..] = squares {
            let mut columns = [simd.splat(0); LANES];
            for (index, steps) in square.iter_mut().enumerate() {
                areas = simd.add(areas, simd.pack(steps.0));
                *steps = Steps::NONE;
                columns[index] = coverage(simd, areas);
            }
            let rows = transposed(simd, columns);
            let visible_rows = &rows[(self.rows.start - self.top) as usize..][..self.rows.len()];
            brush.cover_rows(simd, region, x, self.rows.start, visible_rows);
            x += LANES as i32;
            squares = rest;

            // Until the next step, each row keeps the last column's coverage. Where that is none or
            // all, a span gives the same pixels as blending does.
            let flat_count = count_flat(squares);
            if flat_count > 0 && visible_rows.iter().all(|row| matches!(row, [.., 0 | 255])) {
                let flat = x..region.right.min(x + (flat_count * LANES) as i32);
                let brushes = brush.on_rows(simd, self.top);
                for y in self.rows.clone() {
                    let [.., coverage] = rows[(y - self.top) as usize];
                    brushes.on_row(y).paint(simd, region, flat.clone(), y, coverage);
                }
                x = flat.end;
                squares = &mut squares[flat_count..];
            }
        }
    }
}

/// Turns the low bytes of eight columns into eight rows.
#[inline(always)]
fn transposed<S: Simd>(
    simd: S,
    [a, b, c, d, e, f, g, h]: [S::Block; LANES],
) -> [[u8; LANES]; LANES] {
    // Joining four columns puts four neighbouring bytes of a row in each lane.
    let left_halves = simd.unpack(simd.join([a, b, c, d]));
    let right_halves = simd.unpack(simd.join([e, f, g, h]));
    let mut rows = [[0; LANES]; LANES];
    for (lane, row) in rows.iter_mut().enumerate() {
        *row = (u64::from(left_halves[lane]) | u64::from(right_halves[lane]) << 32).to_le_bytes();
    }
    rows
}

/// How many of the first squares of eight columns have no steps.
#[inline(always)]
fn count_flat(squares: &[[Steps; LANES]]) -> usize {
    let mut count = 0;
    for square in squares {
        let mut bits = [0; LANES];
        for Steps(column) in square {
            bits = each_lane(|lane| bits[lane] | column[lane]);
        }
        if bits != [0; LANES] {
            break;
        }
        count += 1;
    }
    count
}

/// The coverage, from 0 to 255, for each of eight `areas`, in the low byte of its lane. An area's
/// sign, which is the way that the outline winds, is ignored.
#[inline(always)]
fn coverage<S: Simd>(simd: S, areas: S::Block) -> S::Block {
    (Floats::from_integers(simd, areas).abs() * (255.0 / PIXEL_AREA)).min(255.0).bytes()
}
