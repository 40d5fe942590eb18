//! Finds the parts of a frame that changed since the last one.
//!
//! The frame is cut into a grid of cells. Each shape is hashed, and its hash is mixed into every
//! cell that it touches. A cell whose hash differs from the last frame's is damaged. Neighbouring
//! damaged cells are joined into a few rectangles, and only those are painted again. So a view
//! describes its whole scene for every frame, and never says what moved.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;

use foldhash::quality::FixedState;

use crate::base::bits;
use crate::graphics::font::Typesetter;
use crate::graphics::scene::{Scene, Shape};
use crate::raster::{Angle, Paint, PixelRect, Point, Rect};

/// The most cells along the grid's longer side. A larger frame gets larger cells, so that finding
/// what changed takes no longer.
const MAX_CELLS_ACROSS: u32 = 64;
/// The least side of a cell, in pixels.
const MIN_CELL_SIDE: u32 = 32;
/// How many pixels a shape's anti-aliasing and rounding may reach past its geometry.
const EDGE_MARGIN: f32 = 1.5;

/// A set of the rectangles to repaint: one bit for each index in [`DamageGrid::areas`].
type AreaSet = u64;

/// Finds what to repaint. It cuts the frame into square cells, hashes the shapes that touch each,
/// and compares the hashes with the last frame's.
#[derive(Default)]
pub(super) struct DamageGrid {
    frame: PixelRect,
    skin_revision: u64,
    /// The base-2 logarithm of a cell's side in pixels, so that a shift, and not a slower division,
    /// finds a pixel's cell.
    cell_side_log2: u32,
    columns: usize,
    /// Each cell's hash in this frame, row by row.
    hashes: Vec<u64>,
    /// Each cell's hash in the last frame. The list is emptied to have the whole frame repainted.
    previous_hashes: Vec<u64>,
    /// The rectangles to repaint, which cover the cells that changed. No two overlap.
    areas: Vec<PixelRect>,
    /// For each column of cells, the rectangles in `areas` that cross that column.
    areas_by_column: Vec<AreaSet>,
    /// For each row of cells, the rectangles in `areas` that cross that row.
    areas_by_row: Vec<AreaSet>,
}

/// A rectangle of the grid's cells.
#[derive(Default)]
struct Cells {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl DamageGrid {
    /// Starts a frame. If the size or the skin has changed, the whole frame will be repainted.
    pub(super) fn begin(&mut self, frame: PixelRect, skin_revision: u64) {
        std::mem::swap(&mut self.hashes, &mut self.previous_hashes);
        if self.frame != frame || self.skin_revision != skin_revision {
            self.frame = frame;
            self.skin_revision = skin_revision;
            self.previous_hashes.clear();
        }
        let longer_side = frame.width.max(frame.height);
        let side = longer_side.div_ceil(MAX_CELLS_ACROSS).max(MIN_CELL_SIDE).next_power_of_two();
        self.cell_side_log2 = side.ilog2();
        self.columns = frame.width.div_ceil(side) as usize;
        let rows = frame.height.div_ceil(side) as usize;
        self.hashes.clear();
        self.hashes.resize(self.columns * rows, 0);
    }

    /// Mixes a shape's hash into the cells that it touches. `bounds` is not empty, and lies within
    /// the frame.
    pub(super) fn add(&mut self, shape: &Shape, bounds: PixelRect, scene: &Scene) {
        let hash = hash(shape, bounds, scene);
        let touched = self.cells_touched_by(bounds);
        let untouched = self.cells_inside(hole(shape).intersection(bounds));
        for row in touched.rows {
            let hashes = &mut self.hashes[row * self.columns..];
            for column in touched.columns.clone() {
                if !(untouched.rows.contains(&row) && untouched.columns.contains(&column)) {
                    // The rotation makes the order of shapes count.
                    hashes[column] = hashes[column].rotate_left(7).wrapping_add(hash);
                }
            }
        }
    }

    /// Ends a frame by joining the cells that changed into rectangles to repaint, and tells whether
    /// there are any.
    pub(super) fn finish(&mut self) -> bool {
        // A short gap costs less to repaint than the shapes across it cost to begin again. The last
        // try leaves at most one area in each row, which an `AreaSet` always has room for.
        for max_gap in [2, 4, self.columns] {
            self.join_damaged_cells(max_gap);
            if self.areas.len() <= AreaSet::BITS as usize {
                break;
            }
        }
        for sets in [&mut self.areas_by_column, &mut self.areas_by_row] {
            sets.clear();
            sets.resize(MAX_CELLS_ACROSS as usize, 0);
        }
        for (index, &area) in self.areas.iter().enumerate() {
            let cells = self.cells_touched_by(area);
            for set in &mut self.areas_by_column[cells.columns] {
                *set |= 1 << index;
            }
            for set in &mut self.areas_by_row[cells.rows] {
                *set |= 1 << index;
            }
        }
        !self.areas.is_empty()
    }

    /// The parts of `bounds` that must be repainted. `bounds` must lie within the frame.
    pub(super) fn within(&self, bounds: PixelRect) -> impl Iterator<Item = PixelRect> {
        let cells = self.cells_touched_by(bounds);
        let union = |sets: &[AreaSet]| sets.iter().fold(0, |all, set| all | set);
        let in_its_columns = union(&self.areas_by_column[cells.columns]);
        let in_its_rows = union(&self.areas_by_row[cells.rows]);
        let overlapping = bits::members(in_its_columns & in_its_rows);
        overlapping.map(move |index| self.areas[index].intersection(bounds))
    }

    /// The cells in which `rect` has at least one pixel.
    fn cells_touched_by(&self, rect: PixelRect) -> Cells {
        if rect.is_empty() {
            return Cells::default();
        }
        let along = |start: i32, length: u32| {
            let last = start as usize + length as usize - 1;
            (start as usize >> self.cell_side_log2)..(last >> self.cell_side_log2) + 1
        };
        Cells { columns: along(rect.x, rect.width), rows: along(rect.y, rect.height) }
    }

    /// The cells that lie wholly inside `rect`.
    fn cells_inside(&self, rect: PixelRect) -> Cells {
        if rect.is_empty() {
            return Cells::default();
        }
        let along = |start: i32, length: u32| {
            let rounded_up = start as usize + (1 << self.cell_side_log2) - 1;
            let end = start as usize + length as usize;
            (rounded_up >> self.cell_side_log2)..(end >> self.cell_side_log2)
        };
        Cells { columns: along(rect.x, rect.width), rows: along(rect.y, rect.height) }
    }

    /// Rebuilds `areas`, the rectangles to repaint, from the cells that changed. Changed cells in
    /// one row are joined across gaps of up to `max_gap` unchanged cells.
    fn join_damaged_cells(&mut self, max_gap: usize) {
        self.areas.clear();
        for (row, hashes) in self.hashes.chunks(self.columns.max(1)).enumerate() {
            let is_damaged = |&column: &usize| {
                self.previous_hashes.get(row * self.columns + column) != Some(&hashes[column])
            };
            let mut damaged = (0..hashes.len()).filter(is_damaged).peekable();
            while let Some(start) = damaged.next() {
                let mut end = start + 1;
                while let Some(next) = damaged.next_if(|&next| next <= end + max_gap) {
                    end = next + 1;
                }
                add_run(&mut self.areas, row, start..end, 1 << self.cell_side_log2);
            }
        }
    }
}

/// Adds some adjacent cells of one row to the rectangles in `areas`. A rectangle just above them
/// with the same columns is extended, and otherwise a new one is added.
fn add_run(areas: &mut Vec<PixelRect>, row: usize, columns: Range<usize>, cell_side: u32) {
    let x = (columns.start as u32 * cell_side) as i32;
    let y = (row as u32 * cell_side) as i32;
    let width = columns.len() as u32 * cell_side;
    let is_just_above = |area: &&mut PixelRect| {
        area.x == x && area.width == width && area.y + area.height as i32 == y
    };
    match areas.iter_mut().find(is_just_above) {
        Some(area) => area.height += cell_side,
        None => areas.push(PixelRect::new(x, y, width, cell_side)),
    }
}

/// A rectangle that holds every pixel that a shape may touch, before clipping.
pub(super) fn bounds(shape: &Shape, scene: &Scene) -> PixelRect {
    let rect = match shape {
        Shape::Box { rect, .. } | Shape::Outline { rect, .. } => return rect.snapped(),
        Shape::Sprite { rect, angle: Angle::ZERO, .. } | Shape::Picture { rect, .. } => *rect,
        Shape::Sprite { rect, .. } => {
            let diagonal = Point::new(rect.width, rect.height).length();
            Rect::around(rect.center(), diagonal, diagonal)
        }
        Shape::Circle { center, radius, .. } | Shape::Ring { center, radius, .. } => {
            Rect::around(*center, 2.0 * radius, 2.0 * radius)
        }
        Shape::Line { from, to, width, .. } => {
            box_around(&[*from, *to]).inset(-width / 2.0, -width / 2.0)
        }
        Shape::Polygon { corners, .. } => box_around(scene.corners_at(corners)),
        Shape::Text { rect, style, .. } => Typesetter::reach(*rect, *style),
    };
    rect.inset(-EDGE_MARGIN, -EDGE_MARGIN).snapped()
}

fn box_around(points: &[Point]) -> Rect {
    let (low, high) = Point::extremes(points);
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

/// A rectangle inside a `Shape::Outline` in which it draws nothing. Any other shape gives an empty
/// rectangle.
fn hole(shape: &Shape) -> PixelRect {
    let Shape::Outline { rect, radius, width, .. } = *shape else { return PixelRect::default() };
    // A rounded corner reaches 1 − √½ of its radius inwards.
    let margin = width + 0.3 * radius + EDGE_MARGIN;
    rect.inset(margin, margin).snapped()
}

/// A hash of all that decides a shape's pixels within `bounds`.
fn hash(shape: &Shape, bounds: PixelRect, scene: &Scene) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    let state = &mut hasher;
    (std::mem::discriminant(shape), bounds).hash(state);
    match shape {
        Shape::Box { rect, radius, paint } => {
            (rect_bits(rect), radius.to_bits(), paint_bits(paint)).hash(state)
        }
        Shape::Outline { rect, radius, width, color } => {
            (rect_bits(rect), float_bits([*radius, *width]), color).hash(state)
        }
        Shape::Circle { center, radius, paint } => {
            (float_bits([center.x, center.y, *radius]), paint_bits(paint)).hash(state)
        }
        Shape::Ring { center, radius, width, color } => {
            (float_bits([center.x, center.y, *radius, *width]), color).hash(state)
        }
        Shape::Line { from, to, width, color } => {
            (float_bits([from.x, from.y, to.x, to.y, *width]), color).hash(state)
        }
        Shape::Polygon { corners, paint } => {
            for corner in scene.corners_at(corners) {
                float_bits([corner.x, corner.y]).hash(state);
            }
            paint_bits(paint).hash(state);
        }
        Shape::Sprite { art, rect, angle, style, frame } => {
            (art.id(), rect_bits(rect), angle.to_degrees().to_bits(), style, frame).hash(state)
        }
        Shape::Picture { picture, rect } => (picture.id(), rect_bits(rect)).hash(state),
        Shape::Text { text, rect, style } => {
            (scene.text_at(text), rect_bits(rect), style.size.to_bits()).hash(state);
            (style.color, style.face, style.align, style.flow).hash(state);
        }
    }
    hasher.finish()
}

/// The bits of some `f32`s, which cannot be hashed as they are.
fn float_bits<const N: usize>(numbers: [f32; N]) -> [u32; N] {
    // This runs for every shape of every frame, and `array::map` would not be inlined.
    let mut bits = [0; N];
    for (index, number) in numbers.iter().enumerate() {
        bits[index] = number.to_bits();
    }
    bits
}

fn rect_bits(rect: &Rect) -> [u32; 4] {
    float_bits([rect.x, rect.y, rect.width, rect.height])
}

fn paint_bits(paint: &Paint) -> impl Hash {
    match *paint {
        Paint::Solid(color) => ([0; 4], color, color),
        Paint::Linear { from, to, start, end } => {
            (float_bits([from.x, from.y, to.x, to.y]), start, end)
        }
    }
}
