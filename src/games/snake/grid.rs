//! The board's cells, its edges, and the blocks that it divides into.

use std::fmt;
use std::ops::{Index, IndexMut, Range};

use serde::{Serialize, Serializer};

use crate::engine::input::Direction;

/// Room for a row of the widest level.
pub(super) const STRIDE: usize = 128;
/// The same for a board of the games for one.
const TABLE_SIDE: usize = 64;
const MAX_CELLS: usize = TABLE_SIDE * TABLE_SIDE;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Cell(u16);

impl Cell {
    pub(super) const fn new(x: i32, y: i32) -> Self {
        Self((y * STRIDE as i32 + x) as u16)
    }

    pub(super) const fn x(self) -> i32 {
        self.0 as i32 % STRIDE as i32
    }

    pub(super) const fn y(self) -> i32 {
        self.0 as i32 / STRIDE as i32
    }

    /// Its place among rows that are `stride` cells apart.
    #[inline(always)]
    pub(super) const fn index(self, stride: usize) -> usize {
        self.y() as usize * stride + self.x() as usize
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x(), self.y())
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x(), self.y()].serialize(serializer)
    }
}

/// A value for each cell of any board of the games for one.
#[derive(Clone)]
pub(super) struct Table<T>([T; MAX_CELLS]);

impl<T: Copy + Default> Default for Table<T> {
    fn default() -> Self {
        Self([T::default(); MAX_CELLS])
    }
}

impl<T> Index<Cell> for Table<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index(TABLE_SIDE) % MAX_CELLS]
    }
}

impl<T> IndexMut<Cell> for Table<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index(TABLE_SIDE) % MAX_CELLS]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Edges {
    Walls,
    Wrap,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) edges: Edges,
}

impl Bounds {
    pub(super) const fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    /// Row by row.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        cells(0..self.width, 0..self.height)
    }

    /// The next cell, unless a wall is in the way.
    pub(super) fn neighbour(self, cell: Cell, way: Direction) -> Option<Cell> {
        let (next, (dx, dy)) = (self.wrapping_neighbour(cell, way), way.step());
        let is_adjacent = (next.x(), next.y()) == (cell.x() + dx, cell.y() + dy);
        (is_adjacent || self.edges == Edges::Wrap).then_some(next)
    }

    pub(super) fn wrapping_neighbour(self, cell: Cell, way: Direction) -> Cell {
        let (dx, dy) = way.step();
        Cell::new((cell.x() + dx).rem_euclid(self.width), (cell.y() + dy).rem_euclid(self.height))
    }

    /// The fewest steps between two cells of an empty board.
    pub(super) fn distance(self, a: Cell, b: Cell) -> i32 {
        let along = |gap: i32, side: i32| match self.edges {
            Edges::Walls => gap.abs(),
            Edges::Wrap => gap.abs().min(side - gap.abs()),
        };
        along(a.x() - b.x(), self.width) + along(a.y() - b.y(), self.height)
    }

    /// The block that holds `cell`.
    pub(super) fn block(self, cell: Cell) -> Block {
        let span = |at: i32, side: i32| {
            let start = (at / 2).min(side / 2 - 1) * 2;
            start..if side - start == 3 { side } else { start + 2 }
        };
        Block { columns: span(cell.x(), self.width), rows: span(cell.y(), self.height) }
    }
}

/// 2×2 cells, from even coordinates. The last blocks along an odd side are 3 cells long.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Block {
    pub(super) columns: Range<i32>,
    pub(super) rows: Range<i32>,
}

impl Block {
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        cells(self.columns, self.rows)
    }
}

fn cells(columns: Range<i32>, rows: Range<i32>) -> impl Iterator<Item = Cell> + Clone {
    rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
}
