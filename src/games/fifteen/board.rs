//! Tiles on a grid: how they slide, and which arrangements can be solved.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::ops::RangeInclusive;

use crate::base::chance::Chance;
use crate::engine::input::Direction;

/// The numbers of cells that a side of a board can have.
pub(super) const SIDES: RangeInclusive<usize> = 2..=10;
pub(super) const MAX_CELLS: usize = *SIDES.end() * *SIDES.end();
/// The number that stands for the empty cell among the tiles.
pub(super) const GAP: u8 = 0;

/// The shape of a board. Its cells are numbered row by row, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub(super) columns: usize,
    pub(super) rows: usize,
}

impl Size {
    /// A size with these sides, or `None` if one of them is outside [`SIDES`].
    pub(super) fn new(columns: usize, rows: usize) -> Option<Self> {
        (SIDES.contains(&columns) && SIDES.contains(&rows)).then_some(Self { columns, rows })
    }

    /// The number of cells on the board, the empty one included.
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

    /// The cell next to `cell` in this direction, or `None` at the board's edge.
    pub(super) fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        let (column, row) = self.place(cell);
        let (dx, dy) = direction.step();
        let column = column.checked_add_signed(dx as isize)?;
        let row = row.checked_add_signed(dy as isize)?;
        (column < self.columns && row < self.rows).then(|| self.cell(column, row))
    }

    /// The Manhattan distance between two cells: the columns plus the rows that they are apart.
    pub(super) fn distance(self, from: usize, to: usize) -> usize {
        let (from_column, from_row) = self.place(from);
        let (to_column, to_row) = self.place(to);
        from_column.abs_diff(to_column) + from_row.abs_diff(to_row)
    }

    /// The cell in which a tile, or the gap, belongs.
    pub(super) fn home(self, tile: u8) -> usize {
        if tile == GAP { self.cells() - 1 } else { usize::from(tile) - 1 }
    }
}

/// A move that shifts one tile, or several in a row or column, by one cell towards the gap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Slide {
    pub(super) direction: Direction,
    /// The number of tiles that move.
    pub(super) tiles: u8,
}

impl Slide {
    pub(super) fn single(direction: Direction) -> Self {
        Self { direction, tiles: 1 }
    }

    /// The slide that takes this one back.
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
    /// The board with these tiles, or `None` if no moves can solve it. `row_by_row` must hold each
    /// tile and the gap exactly once.
    pub(super) fn new(size: Size, row_by_row: &[u8]) -> Option<Self> {
        let gap = row_by_row.iter().position(|&tile| tile == GAP)?;
        let mut tiles = [GAP; MAX_CELLS];
        tiles[..size.cells()].copy_from_slice(row_by_row);
        let board = Self { size, tiles, gap };
        board.is_solvable().then_some(board)
    }

    /// A random board that is solvable and not yet solved, each as likely as any other.
    pub(super) fn shuffled(size: Size, chance: &mut Chance) -> Self {
        let mut tiles: Vec<u8> = (0..size.cells() as u8).collect();
        loop {
            chance.shuffle(&mut tiles);
            if let Some(board) = Self::new(size, &tiles)
                && !board.is_solved()
            {
                return board;
            }
        }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// The tile in each cell, with [`GAP`] in the empty one.
    pub(super) fn tiles(&self) -> &[u8] {
        &self.tiles[..self.size.cells()]
    }

    pub(super) fn gap(&self) -> usize {
        self.gap
    }

    /// Whether `cell` holds the tile that belongs there.
    pub(super) fn is_home(&self, cell: usize) -> bool {
        self.size.home(self.tiles[cell]) == cell
    }

    pub(super) fn is_solved(&self) -> bool {
        (0..self.size.cells()).all(|cell| self.is_home(cell))
    }

    /// Slides one tile in `direction` into the gap, and tells whether there was one to slide.
    pub(super) fn slide(&mut self, direction: Direction) -> bool {
        let Some(from) = self.size.neighbour(self.gap, direction.opposite()) else { return false };
        self.tiles.swap(from, self.gap);
        self.gap = from;
        true
    }

    /// The slide that pushes the tile in `cell`, and any between it and the gap, towards the gap.
    /// Gives `None` if `cell` is the gap, or is in neither the gap's row nor its column.
    pub(super) fn slide_from(&self, cell: usize) -> Option<Slide> {
        let (column, row) = self.size.place(cell);
        let (gap_column, gap_row) = self.size.place(self.gap);
        let direction = match (gap_column.cmp(&column), gap_row.cmp(&row)) {
            (Less, Equal) => Direction::Left,
            (Greater, Equal) => Direction::Right,
            (Equal, Less) => Direction::Up,
            (Equal, Greater) => Direction::Down,
            _ => return None,
        };
        Some(Slide { direction, tiles: self.size.distance(cell, self.gap) as u8 })
    }

    /// Whether moves can sort the tiles. Each move swaps two cells and takes the gap one step, so
    /// the swaps that sort the board and the gap's steps to its home must be both even or both odd.
    fn is_solvable(&self) -> bool {
        let mut tiles = self.tiles;
        let mut swaps = 0;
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
