//! Polygons with exact coverage.
//!
//! Each edge leaves a signed area to its right in every pixel that it crosses. These areas are
//! stored as steps: how much more of a pixel is covered than of the pixel to its left. A running sum
//! along a row then gives each pixel's coverage.
//!
//! The work is done in strips of eight rows, one to a SIMD lane, so a block here is a column of
//! eight pixels. Only the finished coverage is turned into rows.

use std::ops::Range;

use super::brush::{Brush, RowBrushes};
use super::region::Region;
use super::shape::pixels_between;
use super::simd::{FAR, Floats, LANES, Simd, with_simd};
use super::{Paint, PixelRect, Point};

/// The area of a whole pixel, in the fixed-point units of the steps. Integer sums do not depend on
/// how they are split up, so clipping cannot change a pixel's colour.
const PIXEL_AREA: f32 = (1 << 20) as f32;
/// The least distance that an edge is taken to move sideways within a row. It is a divisor, and
/// would otherwise be 0 for an upright edge.
const MIN_RUN: f32 = 1.0 / 4096.0;

/// The steps of one column of a strip: an `i32` for each row, cast to `u32`.
pub(super) type Steps = [u32; LANES];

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
    let brush = Brush::new(paint);
    // Strips start at multiples of eight, so that the clip has no say in how an edge is cut up.
    let first_top = region.top - region.top % LANES as i32;
    with_simd!(region.instructions, |simd| {
        for top in (first_top..region.bottom).step_by(LANES) {
            let rows = top.max(region.top)..region.bottom.min(top + LANES as i32);
            // The pixels arrive while the steps are found.
            for y in rows.clone() {
                region.prefetch(simd, region.left, y);
                region.prefetch(simd, region.right - 1, y);
            }
            steps.clear();
            steps.resize(region.width().next_multiple_of(LANES), [0; LANES]);
            let mut from = corners[corners.len() - 1];
            for &to in corners {
                add_edge(simd, from, to, top, region.columns(), steps);
                from = to;
            }
            paint_strip(simd, &mut region, rows, &brush.on_rows(simd, top), steps);
        }
    });
}

/// Adds an edge's steps to the strip whose first row is `top`. `steps` has an entry for each of the
/// visible `columns`, and steps further left are added to the first.
#[inline(always)]
fn add_edge<S: Simd>(
    simd: S,
    from: Point,
    to: Point,
    top: i32,
    columns: Range<i32>,
    steps: &mut [Steps],
) {
    let (upper, lower, sign) = if from.y < to.y { (from, to, 1.0) } else { (to, from, -1.0) };
    if upper.y == lower.y || lower.y <= top as f32 || upper.y >= top as f32 + LANES as f32 {
        return;
    }
    // Measuring from the end nearer the origin keeps the precision when the other is far away.
    let near = if from.x.abs() + from.y.abs() < to.x.abs() + to.y.abs() { from } else { to };
    let slope = (to.x - from.x) / (to.y - from.y);

    // This is the piece of the edge in each row. It has no height in a row that the edge misses.
    let middles = Floats::centers(simd, top);
    let start_y = (middles - 0.5).clamp(upper.y, lower.y);
    let end_y = (middles + 0.5).clamp(upper.y, lower.y);
    let start_x = (near.x + (start_y - near.y) * slope).clamp(-FAR, FAR);
    let end_x = (near.x + (end_y - near.y) * slope).clamp(-FAR, FAR);
    let left = start_x.min(end_x);
    let run = (end_x - start_x).abs().max(MIN_RUN);
    let full_area = (end_y - start_y) * (sign * PIXEL_AREA);
    let area_per_run = full_area / run;

    // The first row's piece and the last row's are the outermost.
    let start_column = start_x.columns()[0] as i32;
    let end_column = end_x.columns()[LANES - 1] as i32;
    let first = start_column.min(end_column).clamp(columns.start, columns.end);
    let end = (start_column.max(end_column) + 1).clamp(columns.start, columns.end);
    let (crossed, beyond) = steps.split_at_mut((end - columns.start) as usize);

    let mut x = middles.splat(first as f32);
    let mut run_before = (x - left).clamp(0.0, run);
    let mut area_before = simd.splat(0);
    for column in &mut crossed[(first - columns.start) as usize..] {
        x = x + 1.0;
        // A piece covers the pixel's whole width where it is left of the pixel, and a trapezium
        // where it is inside.
        let right_side = x - left;
        let run_so_far = right_side.clamp(0.0, run);
        let trapezium = (run_so_far - run_before) * (right_side - (run_before + run_so_far) * 0.5);
        let area = ((run_before + trapezium) * area_per_run).truncated();
        add_step(simd, column, area_before, area);
        run_before = run_so_far;
        area_before = area;
    }
    if let Some(column) = beyond.first_mut() {
        add_step(simd, column, area_before, full_area.truncated());
    }
}

/// Adds the step from `area_before` to `area` to a column's steps.
#[inline(always)]
fn add_step<S: Simd>(simd: S, column: &mut Steps, area_before: S::Block, area: S::Block) {
    *column = simd.unpack(simd.add(simd.pack(*column), simd.subtract(area, area_before)));
}

/// Paints the visible `rows` of a strip, from the steps of each of the region's columns.
#[inline(always)]
fn paint_strip<S: Simd>(
    simd: S,
    region: &mut Region,
    rows: Range<i32>,
    brushes: &RowBrushes,
    steps: &[Steps],
) {
    let (mut squares, _) = steps.as_chunks::<LANES>();
    let mut x = region.left;
    let mut areas = simd.splat(0);
    while let [square, rest @ ..] = squares {
        let mut columns = [simd.splat(0); LANES];
        for (column, &steps) in columns.iter_mut().zip(square) {
            areas = simd.add(areas, simd.pack(steps));
            *column = coverage(simd, areas);
        }
        // Joining four columns puts four neighbouring bytes of a row in each lane.
        let [a, b, c, d, e, f, g, h] = columns;
        let left_halves = simd.unpack(simd.join([a, b, c, d]));
        let right_halves = simd.unpack(simd.join([e, f, g, h]));
        for y in rows.clone() {
            let lane = y as usize % LANES;
            let bytes = u64::from(left_halves[lane]) | u64::from(right_halves[lane]) << 32;
            let row = simd.keep_first(simd.widen(bytes.to_le_bytes()), (region.right - x) as usize);
            brushes.on_row(y).cover_scaled(simd, region, x, y, row);
        }
        x += LANES as i32;

        // Where no steps follow, each row keeps the last column's coverage, and is painted as a span.
        let flat_count = count_flat(rest);
        if flat_count > 0 {
            let end = region.right.min(x + (flat_count * LANES) as i32);
            let coverages = simd.unpack(h);
            for y in rows.clone() {
                brushes.on_row(y).paint(
                    simd,
                    region,
                    x..end,
                    y,
                    coverages[y as usize % LANES] as u8,
                );
            }
            x = end;
        }
        squares = &rest[flat_count..];
    }
}

/// How many of the first squares of eight columns have no steps.
#[inline(always)]
fn count_flat(squares: &[[Steps; LANES]]) -> usize {
    let mut count = 0;
    for square in squares {
        if square.as_flattened().iter().fold(0, |all, step| all | step) != 0 {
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
