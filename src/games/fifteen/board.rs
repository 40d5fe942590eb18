//! Tiles on a grid: how they slide, and which arrangements can be solved.

use std::ops::RangeInclusive;

use crate::base::chance::Chance;
use crate::engine::input::Direction;

/// The number of tiles that a side can have.
pub(super) const SIDES: RangeInclusive<usize> = 2..=10;
pub(super) const MAX_CELLS: usize = *SIDES.end() * *SIDES.end();
/// What stands in the empty cell.
pub(super) const GAP: u8 = 0;

/// The shape of a board. Its cells are numbered row by row, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub(super) columns: usize,
    pub(super) rows: usize,
}

impl Size {
    pub(super) fn new(columns: usize, rows: usize) -> Option<Self> {
        (SIDES.contains(&columns) && SIDES.contains(&rows)).then_some(Self { columns, rows })
    }

    pub(super) fn cells(self) -> usize {
        self.columns * self.rows
    }

    /// A cell's column and row.
    pub(super) fn place(self, cell: usize) -> (usize, usize) {
        (cell % self.columns, cell / self.columns)
    }

    pub(super) fn cell(self, column: usize, row: usize) -> usize {
        row * self.columns + column
    }

    pub(super) fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        let ((column, row), (dx, dy)) = (self.place(cell), direction.step());
        let column = column.checked_add_signed(dx as isize).filter(|&x| x < self.columns)?;
        let row = row.checked_add_signed(dy as isize).filter(|&y| y < self.rows)?;
        Some(self.cell(column, row))
    }

    /// The number of steps between two cells.
    pub(super) fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.place(from), self.place(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The cell in which a tile, or the gap, belongs.
    pub(super) fn home(self, tile: u8) -> usize {
        if tile == GAP { self.cells() - 1 } else { usize::from(tile) - 1 }
    }
}

/// The `tiles` next to the gap in one row or column, moving together by one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Slide {
    pub(super) direction: Direction,
    pub(super) tiles: u8,
}

impl Slide {
    pub(super) fn single(direction: Direction) -> Self {
        Self { direction, tiles: 1 }
    }

    pub(super) fn reversed(self) -> Self {
        Self { direction: self.direction.opposite(), ..self }
    }
}

/// An arrangement of tiles that can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    size: Size,
    tiles: [u8; MAX_CELLS],
    gap: usize,
}

impl Board {
    /// The board with these tiles row by row, each once, unless no moves can solve it.
    pub(super) fn new(size: Size, row_by_row: &[u8]) -> Option<Self> {
        let gap = row_by_row.iter().position(|&tile| tile == GAP)?;
        let mut tiles = [GAP; MAX_CELLS];
        tiles[..size.cells()].copy_from_slice(row_by_row);
        Some(Self { size, tiles, gap }).filter(Self::is_solvable)
    }

    /// Any solvable board but the goal, each as likely as the next.
    pub(super) fn shuffled(size: Size, chance: &mut Chance) -> Self {
        let mut tiles = Vec::from_iter(0..size.cells() as u8);
        loop {
            chance.shuffle(&mut tiles);
            if let Some(board) = Self::new(size, &tiles).filter(|board| !board.is_solved()) {
                return board;
            }
        }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn tiles(&self) -> &[u8] {
        &self.tiles[..self.size.cells()]
    }

    /// The empty cell.
    pub(super) fn gap(&self) -> usize {
        self.gap
    }

    pub(super) fn is_home(&self, cell: usize) -> bool {
        self.size.home(self.tiles[cell]) == cell
    }

    pub(super) fn is_solved(&self) -> bool {
        (0..self.size.cells()).all(|cell| self.is_home(cell))
    }

    /// Slides one tile in `direction` into the gap, and tells whether there was one.
    pub(super) fn slide(&mut self, direction: Direction) -> bool {
        let Some(from) = self.size.neighbour(self.gap, direction.opposite()) else { return false };
        self.tiles.swap(from, self.gap);
        self.gap = from;
        true
    }

    /// The slide that pushes the tile in `cell` towards the gap, if they are in line.
    pub(super) fn slide_from(&self, cell: usize) -> Option<Slide> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        let (tile, gap) = (self.size.place(cell), self.size.place(self.gap));
        let direction = match (gap.0.cmp(&tile.0), gap.1.cmp(&tile.1)) {
            (Less, Equal) => Direction::Left,
            (Greater, Equal) => Direction::Right,
            (Equal, Less) => Direction::Up,
            (Equal, Greater) => Direction::Down,
            _ => return None,
        };
        Some(Slide { direction, tiles: self.size.distance(cell, self.gap) as u8 })
    }

    /// Each move swaps two cells and takes the gap one step, so in a solvable board the swaps
    /// that sort it and the gap's steps to its home are both even or both odd.
    fn is_solvable(&self) -> bool {
        let (mut tiles, mut swaps) = (self.tiles, 0);
        for cell in 0..self.size.cells() {
            while self.size.home(tiles[cell]) != cell {
                let home = self.size.home(tiles[cell]);
                tiles.swap(cell, home);
                swaps += 1;
            }
        }
        swaps % 2 == self.size.distance(self.gap, self.size.home(GAP)) % 2
    }
}
