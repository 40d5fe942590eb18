//! Polygons with exact coverage.
//!
//! Each edge leaves a signed area to its right in every pixel that it crosses. These areas are
//! stored as steps: how much more of a pixel is covered than of the pixel to its left. A running sum
//! along a row then gives each pixel's coverage.
//!
//! An edge is processed four rows at a time. The loops over those rows have no branch and no cast,
//! so that the compiler vectorizes them.

use std::ops::Range;

use super::brush::{Brush, RowBrush};
use super::region::Region;
use super::shape::pixels_between;
use super::simd::{GROUP, LANES, Simd, each_lane, with_simd};
use super::{Paint, PixelRect, Point};

/// The height of the strips that a polygon is filled in. Every edge's changes in coverage are added
/// up for a whole strip before any of its rows is painted.
const STRIP_ROWS: i32 = 32;
/// The area of a whole pixel, in the fixed-point units of coverage. Integer sums do not depend on
/// how they are split up, so clipping cannot change a pixel's colour.
const PIXEL_AREA: u32 = 1 << 16;
const ROWS_AT_ONCE: usize = 4;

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

/// Paints the part of a polygon that lies in `region`. `buffer` is working space for the changes in
/// coverage from pixel to pixel.
pub(super) fn fill(mut region: Region, corners: &[Point], paint: Paint, buffer: &mut Vec<i32>) {
    let brush = Brush::new(paint);
    let stride = (region.width() + 1).next_multiple_of(LANES);
    with_simd!(region.instructions, |simd| {
        for top in region.rows().step_by(STRIP_ROWS as usize) {
            let rows = top..region.bottom.min(top + STRIP_ROWS);
            // The pixels arrive while the steps are found.
            for y in rows.clone() {
                for x in [0, 2 * LANES, stride - 1] {
                    region.prefetch(simd, region.left + x as i32, y);
                }
            }
            buffer.clear();
            buffer.resize((rows.len() + ROWS_AT_ONCE) * stride, 0);
            let mut steps =
                Steps { values: buffer, stride, columns: region.columns(), rows: rows.clone() };
            let mut from = corners[corners.len() - 1];
            for &to in corners {
                if let Some(edge) = Edge::new(from, to) {
                    edge.add_to(&mut steps);
                }
                from = to;
            }
            for (y, row_steps) in rows.zip(buffer.chunks(stride)) {
                let (blocks, _) = row_steps.as_chunks();
                paint_row(simd, &mut region, y, brush.on_row(simd, y), blocks);
            }
        }
    });
}

/// Paints row `y` of a polygon. `steps` holds the change in coverage at each pixel, so its running
/// sum is the coverage.
#[inline(always)]
fn paint_row(
    simd: impl Simd,
    region: &mut Region,
    y: i32,
    brush: RowBrush,
    mut steps: &[[i32; LANES]],
) {
    let mut x = region.left;
    // Every lane holds the sum of the steps so far.
    let mut carried = simd.splat(0);
    while x < region.right {
        let block = simd.pack(each_lane(|lane| steps[0][lane] as u32));
        let areas = simd.running_sums(carried, block);
        carried = simd.permute(areas, simd.splat(LANES as u32 - 1));
        let areas = simd.unpack(areas);
        let coverages = simd.pack(each_lane(|lane| coverage(areas[lane])));
        let coverages = simd.keep_first(coverages, (region.right - x) as usize);
        brush.cover_scaled(simd, region, x, y, coverages);
        x += LANES as i32;
        steps = &steps[1..];
        // In a wide polygon, a run of blocks with no steps is painted as one span.
        if region.width() > GROUP {
            let is_flat = |block: &&[i32; LANES]| block.iter().fold(0, |all, step| all | step) == 0;
            let flat_blocks = steps.iter().take_while(is_flat).count();
            let end = x + (flat_blocks * LANES) as i32;
            let flat_coverage = coverage(simd.unpack(carried)[0]) as u8;
            brush.paint(simd, region, x..end.min(region.right), y, flat_coverage);
            x = end;
            steps = &steps[flat_blocks..];
        }
    }
}

/// The coverage, from 0 to 255, of a pixel. `area` is an `i32` cast to `u32`: the area covered,
/// where `PIXEL_AREA` is all of the pixel. Its sign, the way the outline winds, is ignored.
#[inline(always)]
fn coverage(area: u32) -> u32 {
    let area = (area as i32).unsigned_abs().min(PIXEL_AREA);
    (area * 255 + PIXEL_AREA / 2) / PIXEL_AREA
}

/// For each pixel of some rows, how much more of it is covered than of the pixel to its left.
struct Steps<'a> {
    /// The changes in coverage, row by row. An extra column on the right and [`ROWS_AT_ONCE`] extra
    /// rows take the writes that fall outside.
    values: &'a mut [i32],
    stride: usize,
    /// The visible columns. Changes in coverage further left are added to the first of these.
    columns: Range<i32>,
    rows: Range<i32>,
}

/// One side of a polygon.
#[derive(Clone, Copy)]
struct Edge {
    from_y: f64,
    to_y: f64,
    /// The x of the end nearer the canvas's origin. Measuring from that end keeps the precision
    /// when the other is far away.
    near_x: f64,
    near_y: f64,
    /// How far the edge goes right for each pixel down.
    slope: f64,
}

impl Edge {
    /// Makes an edge, or `None` for a horizontal one, which adds nothing to any pixel's coverage.
    #[inline(always)]
    fn new(from: Point, to: Point) -> Option<Self> {
        let slope = (f64::from(to.x) - f64::from(from.x)) / (f64::from(to.y) - f64::from(from.y));
        let near = if from.x.abs() + from.y.abs() < to.x.abs() + to.y.abs() { from } else { to };
        (from.y != to.y).then_some(Self {
            from_y: from.y.into(),
            to_y: to.y.into(),
            near_x: near.x.into(),
            near_y: near.y.into(),
            slope,
        })
    }

    #[inline(always)]
    fn add_to(&self, steps: &mut Steps) {
        let within_rows = |y| clamp(y, steps.rows.start.into(), steps.rows.end.into());
        let mut y = to_i32(within_rows(min(self.from_y, self.to_y)).floor());
        let bottom = to_i32(within_rows(max(self.from_y, self.to_y)).ceil());
        while y < bottom {
            self.add_rows(y, steps);
            y += ROWS_AT_ONCE as i32;
        }
    }

    /// Adds the changes in coverage that the edge causes to [`ROWS_AT_ONCE`] rows, from `y` down.
    #[inline(always)]
    fn add_rows(&self, y: i32, Steps { values, stride, columns, rows }: &mut Steps) {
        let top = each_row(|row| f64::from(y + row as i32));
        let enters = each_row(|row| clamp(self.from_y, top[row], top[row] + 1.0));
        let leaves = each_row(|row| clamp(self.to_y, top[row], top[row] + 1.0));
        let x_at = |y: f64| self.near_x + (y - self.near_y) * self.slope;
        let left = each_row(|row| min(x_at(enters[row]), x_at(leaves[row])));
        let right = each_row(|row| max(x_at(enters[row]), x_at(leaves[row])));
        let as_area = |y: f64| (y * f64::from(PIXEL_AREA)).trunc();
        // The height is negative for an edge that goes up.
        let height = each_row(|row| as_area(leaves[row]) - as_area(enters[row]));

        let column = |x: f64| clamp(x, columns.start.into(), columns.end.into()).floor();
        let mut x = each_row(|row| column(left[row]));
        let further_columns = each_row(|row| to_i32(column(right[row]) - x[row]));
        let start = (y - rows.start) as usize * *stride;
        let mut areas_before = [0; ROWS_AT_ONCE];
        let mut offsets = each_row(|row| to_i32(x[row]) - columns.start);
        // Stores the step up to `areas` in each row's present column, and moves one column right.
        let mut step_to = |areas: [i32; ROWS_AT_ONCE]| {
            for row in 0..ROWS_AT_ONCE {
                let offset = offsets[row].min(columns.end - columns.start) as usize;
                let value = &mut values[start + row * *stride + offset];
                *value = value.wrapping_add(areas[row] - areas_before[row]);
            }
            areas_before = areas;
            offsets = each_row(|row| offsets[row] + 1);
        };
        let crossed_columns = further_columns.into_iter().fold(0, i32::max) + 1;
        for _ in 0..crossed_columns {
            let shares = each_row(|row| share_right_of(left[row], right[row], x[row]));
            step_to(each_row(|row| to_i32((shares[row] * height[row]).trunc())));
            x = each_row(|row| x[row] + 1.0);
        }
        step_to(each_row(|row| to_i32(height[row])));
    }
}

/// Within one row, the share of the pixel column from `start` to `start + 1` that lies right of an
/// edge whose x runs from `left` to `right`.
#[inline(always)]
fn share_right_of(left: f64, right: f64, start: f64) -> f64 {
    let end = start + 1.0;
    let enters = clamp(start, left, right);
    let leaves = max(min(right, end), enters);
    let trapezium = (leaves - enters) * (end - (enters + leaves) * 0.5);
    // An upright edge would make this 0 / 0. Its own terms are added, which for any other are 0.
    let upright = if left == right { 1.0 } else { 0.0 };
    (enters - left + trapezium + clamp(end - left, 0.0, upright)) / (right - left + upright)
}

/// Makes one value for each of the four rows of an edge that are processed together.
#[inline(always)]
fn each_row<T>(value: impl Fn(usize) -> T) -> [T; ROWS_AT_ONCE] {
    [value(0), value(1), value(2), value(3)]
}

/// Converts a whole number that fits an `i32`, with none of the checks of a cast. Adding 3 × 2⁵¹
/// puts the integer in the low bits of the `f64`.
#[inline(always)]
fn to_i32(number: f64) -> i32 {
    (number + (3_u64 << 51) as f64).to_bits() as i32
}

/// The smaller number. It is quicker than `f64::min`, as it has no special case for NaN.
#[inline(always)]
fn min(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The larger number. It is quicker than `f64::max`, as it has no special case for NaN.
#[inline(always)]
fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
fn clamp(value: f64, low: f64, high: f64) -> f64 {
    min(max(value, low), high)
}
