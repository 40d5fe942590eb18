//! The signed area that a polygon's edge leaves to its right in each pixel.
//!
//! It takes several rows at once. The loops over them have no branch and no cast, so that the
//! compiler makes one instruction of each step.

use std::ops::Range;

use super::Point;

/// The area of a pixel. Areas are integers, so that their sums are the same under any clip.
pub(super) const WHOLE: i32 = 1 << 16;
pub(super) const ROWS_AT_ONCE: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The levels at which it starts and ends.
    from: f64,
    to: f64,
    /// Measuring from the end nearer the canvas keeps the precision when the other is far away.
    near: (f64, f64),
    slope: f64,
}

/// For each pixel of some rows, how much more of it is covered than of the pixel to its left.
pub(super) struct Steps<'a> {
    /// There is a spare column on the right, and there are [`ROWS_AT_ONCE`] spare rows.
    pub(super) values: &'a mut [i32],
    pub(super) stride: usize,
    /// Whatever lies left of these is summed up in the first of them.
    pub(super) columns: Range<i32>,
    pub(super) rows: Range<i32>,
}

impl Edge {
    /// A level one leaves no area, and gives `None`.
    #[inline(always)]
    pub(super) fn new(from: Point, to: Point) -> Option<Self> {
        let slope = (f64::from(to.x) - f64::from(from.x)) / (f64::from(to.y) - f64::from(from.y));
        let near = if from.x.abs() + from.y.abs() < to.x.abs() + to.y.abs() { from } else { to };
        let near = (near.x.into(), near.y.into());
        (from.y != to.y).then_some(Self { from: from.y.into(), to: to.y.into(), near, slope })
    }

    #[inline(always)]
    pub(super) fn add_to(&self, steps: &mut Steps) {
        let within_rows = |level| clamp(level, steps.rows.start.into(), steps.rows.end.into());
        let mut y = whole(within_rows(min(self.from, self.to)).floor());
        let bottom = whole(within_rows(max(self.from, self.to)).ceil());
        while y < bottom {
            self.add_rows(y, steps);
            y += ROWS_AT_ONCE as i32;
        }
    }

    #[inline(always)]
    fn add_rows(&self, y: i32, Steps { values, stride, columns, rows }: &mut Steps) {
        let top = each_row(|row| f64::from(y + row as i32));
        let enters = each_row(|row| clamp(self.from, top[row], top[row] + 1.0));
        let leaves = each_row(|row| clamp(self.to, top[row], top[row] + 1.0));
        let x_at = |level: f64| self.near.0 + (level - self.near.1) * self.slope;
        let left = each_row(|row| min(x_at(enters[row]), x_at(leaves[row])));
        let right = each_row(|row| max(x_at(enters[row]), x_at(leaves[row])));
        let in_parts = |level: f64| (level * f64::from(WHOLE)).trunc();
        // It is negative for an edge that goes up.
        let height = each_row(|row| in_parts(leaves[row]) - in_parts(enters[row]));

        let column = |x: f64| clamp(x, columns.start.into(), columns.end.into()).floor();
        let mut x = each_row(|row| column(left[row]));
        let more = each_row(|row| whole(column(right[row]) - x[row]));
        let start = (y - rows.start) as usize * *stride;
        let (mut before, mut places) =
            ([0; ROWS_AT_ONCE], each_row(|row| whole(x[row]) - columns.start));
        let mut step_to = |areas: [i32; ROWS_AT_ONCE]| {
            for row in 0..ROWS_AT_ONCE {
                let place = places[row].min(columns.end - columns.start) as usize;
                let value = &mut values[start + row * *stride + place];
                *value = value.wrapping_add(areas[row] - before[row]);
            }
            (before, places) = (areas, each_row(|row| places[row] + 1));
        };
        for _ in 0..more.into_iter().fold(0, i32::max) + 1 {
            let shares = each_row(|row| share_right_of(left[row], right[row], x[row]));
            step_to(each_row(|row| whole((shares[row] * height[row]).trunc())));
            x = each_row(|row| x[row] + 1.0);
        }
        step_to(each_row(|row| whole(height[row])));
    }
}

/// The share of the column from `start` that lies right of an edge from `left` to `right`.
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

#[inline(always)]
fn each_row<T>(value: impl Fn(usize) -> T) -> [T; ROWS_AT_ONCE] {
    [value(0), value(1), value(2), value(3)]
}

/// A whole number that fits an `i32`. With this much added, its low bits are those of one.
#[inline(always)]
fn whole(number: f64) -> i32 {
    (number + (3_u64 << 51) as f64).to_bits() as i32
}

// Unlike those of `f64`, these spend nothing on NaN.
#[inline(always)]
fn min(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline(always)]
fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
fn clamp(value: f64, least: f64, most: f64) -> f64 {
    min(max(value, least), most)
}
