//! Polygons, by the signed area that each edge leaves to its right in each pixel.

use std::ops::Range;

use super::brush::{Brush, RowBrush};
use super::shape::pixels_between;
use super::simd::{LANES, Simd, each_lane, with_simd};
use super::surface::Surface;
use super::window::Window;
use super::{Paint, PixelRect, Point};

/// The area of a pixel. Areas are integers, so that their sums are the same under any clip.
const WHOLE: i32 = 1 << 16;

/// Room to work in, kept from one polygon to the next.
#[derive(Clone, Default)]
pub(super) struct Outline {
    edges: Vec<Edge>,
    /// One for each block of a row, and one more. All are blank between rows.
    blocks: Vec<Block>,
}

/// What the edges leave in one block of a row.
#[derive(Clone, Copy, Default)]
struct Block {
    /// That of each pixel, from the edges that cross this block.
    areas: [i32; LANES],
    /// What the edges that end just before it add to every pixel from here on.
    carried: i32,
    is_crossed: bool,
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
        let (brush, Outline { edges, blocks }) = (Brush::new(paint), &mut self.scratch.outline);
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        edges.clear();
        edges.extend(
            sides.map(|(&from, &to)| Edge::new(from, to)).filter(|edge| edge.affects(&window)),
        );
        let count = window.width().div_ceil(LANES);
        blocks.resize(blocks.len().max(count + 1), Block::default());
        let blocks = &mut blocks[..=count];
        with_simd!(self.instructions, |simd| {
            for y in window.rows() {
                window.prefetch_below(simd, y);
                for edge in edges.iter() {
                    if let Some(edge) = edge.in_row(y) {
                        edge.add_to(blocks, window.left);
                    }
                }
                paint_row(simd, &mut window, y, brush.on_row(simd, y), blocks);
            }
        });
    }
}

/// Paints a row by its blocks, and leaves them blank. What no edge crosses is painted in spans.
#[inline(always)]
fn paint_row(simd: impl Simd, window: &mut Window, y: i32, brush: RowBrush, blocks: &mut [Block]) {
    let coverage =
        |area: i32| (area.unsigned_abs().min(WHOLE as u32) * 255 + WHOLE as u32 / 2) / WHOLE as u32;
    let (mut carried, mut flat_start, mut x) = (0_i32, window.left, window.left);
    for block in blocks {
        if block.is_crossed || block.carried != 0 {
            let Block { areas, is_crossed, carried: more } = std::mem::take(block);
            brush.paint(simd, window, flat_start..x.min(window.right), y, coverage(carried) as u8);
            (carried, flat_start) = (carried.wrapping_add(more), x);
            if is_crossed {
                let coverages =
                    simd.pack(each_lane(|lane| coverage(areas[lane].wrapping_add(carried))));
                brush.lay(simd, window, x, y, simd.first(coverages, (window.right - x) as usize));
                flat_start += LANES as i32;
            }
        }
        x += LANES as i32;
    }
    brush.paint(simd, window, flat_start..window.right, y, coverage(carried) as u8);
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

    #[inline(always)]
    fn spans(&self, rows: Range<i32>) -> bool {
        let (top, bottom) = (f64::from(rows.start), f64::from(rows.end));
        self.from != self.to
            && (self.from > top || self.to > top)
            && (self.from < bottom || self.to < bottom)
    }

    #[inline(always)]
    fn in_row(&self, y: i32) -> Option<RowEdge> {
        if !self.spans(y..y + 1) {
            return None;
        }
        let [enters, leaves] =
            [self.from, self.to].map(|level| level.clamp(y.into(), f64::from(y) + 1.0));
        let [a, b] = [enters, leaves].map(|level| self.near.0 + (level - self.near.1) * self.slope);
        let in_parts = |level: f64| (level * f64::from(WHOLE)).trunc();
        let height = in_parts(leaves) - in_parts(enters);
        let (left, right) = if a < b { (a, b) } else { (b, a) };
        Some(RowEdge { left, right, height })
    }
}

/// The part of an edge within one row.
#[derive(Clone, Copy)]
struct RowEdge {
    left: f64,
    right: f64,
    /// In parts of [`WHOLE`], and negative for an edge that goes up.
    height: f64,
}

impl RowEdge {
    /// Adds what it leaves to the blocks of a row, which start at the column `origin`.
    #[inline(always)]
    fn add_to(&self, blocks: &mut [Block], origin: i32) {
        let count = blocks.len() - 1;
        let place = |x: f64, more: i64| {
            ((i64::from(x as i32) - i64::from(origin) + more).max(0) as usize / LANES).min(count)
        };
        let (first, end) = (place(self.left, 0), place(self.right, LANES as i64));
        for (index, block) in (first..end).zip(&mut blocks[first..end]) {
            let start = f64::from(origin + (index * LANES) as i32);
            for (lane, area) in block.areas.iter_mut().enumerate() {
                *area = area.wrapping_add(self.area_in_column(start + lane as f64));
            }
            block.is_crossed = true;
        }
        blocks[end].carried = blocks[end].carried.wrapping_add(self.height as i32);
    }

    /// The signed area right of the edge in the column from `start`. It has no branch and no cast,
    /// so that the compiler can do several columns at once.
    #[inline(always)]
    fn area_in_column(&self, start: f64) -> i32 {
        /// With this added, a whole number's low bits are those of an `i32`.
        const SHIFT: f64 = (3_u64 << 51) as f64;
        let (Self { left, right, height }, end) = (*self, start + 1.0);
        let (enters, leaves) =
            (if left > start { left } else { start }, if right < end { right } else { end });
        let trapezium = (leaves - enters) * (end - (enters + leaves) * 0.5);
        let share = (enters - left + trapezium) / (right - left);
        let share = if left == right { end - left } else { share };
        let share = if left >= end { 0.0 } else { share };
        let share = if right <= start { 1.0 } else { share };
        ((share * height).trunc() + SHIFT).to_bits() as i32
    }
}
