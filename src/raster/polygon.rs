//! Polygons, by the signed area that each edge leaves to its right in each pixel.

use std::ops::Range;

use super::brush::Brush;
use super::shape::pixels_between;
use super::simd::with_simd;
use super::surface::Surface;
use super::window::Window;
use super::{Paint, PixelRect, Point};

/// The area of a pixel. Areas are integers, so that their sums are the same under any clip.
const WHOLE: i64 = 1 << 16;

/// Room to work in, kept from one polygon to the next.
#[derive(Clone, Default)]
pub(super) struct Outline {
    edges: Vec<Edge>,
    steps: Vec<Step>,
}

/// A change in the covered area, from column `x` on.
#[derive(Clone, Copy)]
struct Step {
    x: i32,
    change: i32,
}

/// Every pixel that a polygon can change: none, unless it has three corners and all are finite.
pub(super) fn bounds(corners: &[Point]) -> PixelRect {
    if corners.len() < 3 || !corners.iter().all(|p| p.x.is_finite() && p.y.is_finite()) {
        return PixelRect::default();
    }
    let extreme = |pick: fn(f32, f32) -> f32| {
        corners.iter().fold(corners[0], |a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
    };
    pixels_between((extreme(f32::min), extreme(f32::max)))
}

impl Surface<'_> {
    pub(super) fn fill_polygon(&mut self, corners: &[Point], paint: Paint) {
        let Some(mut window) = self.area.window(bounds(corners)) else { return };
        let (brush, Outline { edges, steps }) = (Brush::new(paint), &mut self.scratch.outline);
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        edges.clear();
        edges.extend(
            sides.map(|(&from, &to)| Edge::new(from, to)).filter(|edge| edge.affects(&window)),
        );
        with_simd!(self.instructions, |simd| {
            for y in window.rows() {
                find_steps(edges, window.columns(), y, steps);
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
fn find_steps(edges: &[Edge], columns: Range<i32>, y: i32, steps: &mut Vec<Step>) {
    steps.clear();
    for edge in edges.iter().filter_map(|edge| edge.in_row(y)) {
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

#[derive(Clone)]
struct Edge {
    /// The levels at which it starts and ends.
    from: f64,
    to: f64,
    leftmost: f32,
    /// Measuring from the end nearer the canvas keeps the precision when the other is far away.
    near: (f64, f64),
    slope: f64,
}

impl Edge {
    fn new(from: Point, to: Point) -> Self {
        let slope = (f64::from(to.x) - f64::from(from.x)) / (f64::from(to.y) - f64::from(from.y));
        let near = if from.x.abs() + from.y.abs() < to.x.abs() + to.y.abs() { from } else { to };
        Self {
            from: from.y.into(),
            to: to.y.into(),
            leftmost: from.x.min(to.x),
            near: (near.x.into(), near.y.into()),
            slope,
        }
    }

    fn affects(&self, window: &Window) -> bool {
        self.spans(window.rows()) && self.leftmost < window.right as f32 + 1.0
    }

    fn spans(&self, rows: Range<i32>) -> bool {
        let (top, bottom) = (f64::from(rows.start), f64::from(rows.end));
        self.from != self.to
            && (self.from > top || self.to > top)
            && (self.from < bottom || self.to < bottom)
    }

    fn in_row(&self, y: i32) -> Option<RowEdge> {
        if !self.spans(y..y + 1) {
            return None;
        }
        let [enters, leaves] =
            [self.from, self.to].map(|level| level.clamp(y.into(), f64::from(y) + 1.0));
        let [a, b] = [enters, leaves].map(|level| self.near.0 + (level - self.near.1) * self.slope);
        let in_parts = |level: f64| (level * WHOLE as f64) as i64;
        let height = (in_parts(leaves) - in_parts(enters)) as f64;
        let (left, right) = if a < b { (a, b) } else { (b, a) };
        Some(RowEdge { left, right, height })
    }
}

/// The part of an edge within one row.
struct RowEdge {
    left: f64,
    right: f64,
    /// In parts of [`WHOLE`], and negative for an edge that goes up.
    height: f64,
}

impl RowEdge {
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
