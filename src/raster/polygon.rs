//! Polygons, by the signed area that each edge leaves to its right in each pixel.

use std::ops::Range;

use super::brush::Brush;
use super::shape::pixels_between;
use super::simd::with_simd;
use super::{Canvas, Paint, Point};

/// The area of a pixel. Areas are integers, so that their sums are the same under any clip.
const WHOLE: i64 = 1 << 16;

/// A change in the covered area, from column `x` on.
#[derive(Clone, Copy)]
pub(super) struct Step {
    x: i32,
    change: i32,
}

impl Canvas {
    /// Fills an anti-aliased polygon, which may be concave and wind either way.
    ///
    /// Where the outline crosses itself, whatever it winds around is filled.
    pub fn fill_polygon(&mut self, corners: &[Point], paint: impl Into<Paint>) {
        if corners.len() < 3 || !corners.iter().all(|p| p.x.is_finite() && p.y.is_finite()) {
            return;
        }
        let extreme = |pick: fn(f32, f32) -> f32| {
            corners.iter().fold(corners[0], |a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        let bounds = pixels_between((extreme(f32::min), extreme(f32::max)));
        let Some(mut window) = self.surface.window(bounds) else { return };
        let (brush, steps) = (Brush::new(paint.into()), &mut self.steps);
        with_simd!(self.instructions, |simd| {
            for y in window.rows() {
                find_steps(corners, window.columns(), y, steps);
                let (brush, mut covered) = (brush.on_row(simd, y), 0);
                for (index, step) in steps.iter().enumerate() {
                    covered += i64::from(step.change);
                    let end = steps.get(index + 1).map_or(window.right, |next| next.x);
                    let coverage = (covered.abs().min(WHOLE) * 255 + WHOLE / 2) / WHOLE;
                    brush.paint(simd, &mut window, step.x..end, y, coverage as u8);
                }
            }
        });
    }
}

/// Replaces `steps` with those in `columns` of row `y`, from left to right.
fn find_steps(corners: &[Point], columns: Range<i32>, y: i32, steps: &mut Vec<Step>) {
    steps.clear();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let Some(edge) = RowEdge::new(from, to, y) else { continue };
        // Whatever lies left of the columns is summed up in the first of them.
        let first = (edge.left as i32).max(columns.start);
        let last = (edge.right as i32).saturating_add(1).max(first).min(columns.end - 1);
        let mut before = 0;
        for x in first..=last {
            let area = edge.area_in_column(x);
            steps.push(Step { x, change: area - before });
            before = area;
        }
    }
    steps.sort_unstable_by_key(|step| step.x);
}

/// The part of an edge within one row.
struct RowEdge {
    left: f64,
    right: f64,
    /// In parts of [`WHOLE`], and negative for an edge that goes up.
    height: f64,
}

impl RowEdge {
    fn new(from: Point, to: Point, y: i32) -> Option<Self> {
        let within_row = |point: Point| f64::from(point.y).clamp(y.into(), f64::from(y) + 1.0);
        let (enters, leaves) = (within_row(from), within_row(to));
        if enters == leaves {
            return None;
        }
        let slope = (f64::from(to.x) - f64::from(from.x)) / (f64::from(to.y) - f64::from(from.y));
        // Measuring from the nearer end keeps the precision when the other is far away.
        let near = if from.x.abs() + from.y.abs() < to.x.abs() + to.y.abs() { from } else { to };
        let x_at = |level: f64| f64::from(near.x) + (level - f64::from(near.y)) * slope;
        let (a, b) = (x_at(enters), x_at(leaves));
        let in_parts = |level: f64| (level * WHOLE as f64) as i64;
        let height = (in_parts(leaves) - in_parts(enters)) as f64;
        Some(Self { left: a.min(b), right: a.max(b), height })
    }

    /// The signed area of column `x` that lies right of the edge.
    fn area_in_column(&self, x: i32) -> i32 {
        let (start, end) = (f64::from(x), f64::from(x) + 1.0);
        let share = if self.right <= start {
            1.0
        } else if self.left >= end {
            0.0
        } else if self.left == self.right {
            end - self.left
        } else {
            let (enters, leaves) = (self.left.max(start), self.right.min(end));
            let trapezium = (leaves - enters) * (end - (enters + leaves) * 0.5);
            (enters - self.left + trapezium) / (self.right - self.left)
        };
        (share * self.height) as i32
    }
}
