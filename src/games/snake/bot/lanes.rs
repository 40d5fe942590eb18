//! One-way lanes on which a snake can never trap itself.
//!
//! A lane runs clockwise round each block, and forks across to each neighbouring block. A snake
//! that crosses only into empty blocks, or back the way it came, joins its blocks into a tree. The
//! lanes round a tree are one loop with the whole snake on it, so the way ahead is always free.

use crate::engine::input::Direction;
use crate::games::snake::grid::{Block, Bounds, Cell, Table};

/// The ways on from a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Fork {
    /// Onwards round the block.
    pub(super) round: Cell,
    /// Into the next block. A 3×3 block has a cell too many for its lane, so there one fork leads
    /// to its middle, which takes the place of its last corner.
    pub(super) across: Option<Cell>,
}

pub(super) struct Lanes {
    pub(super) forks: Table<Fork>,
    /// The first cell of each cell's block, by which the block is known.
    pub(super) blocks: Table<Cell>,
    /// All that are not stone.
    pub(super) cells: Vec<Cell>,
}

impl Lanes {
    pub(super) fn new(bounds: Bounds, stones: &Table<bool>) -> Self {
        let cells = Vec::from_iter(bounds.cells().filter(|&cell| !stones[cell]));
        let (mut forks, mut blocks) = (Table::default(), Table::default());
        for &cell in &cells {
            let block = bounds.block(cell);
            let (round, across) = ways(cell, &block);
            forks[cell] = Fork {
                round: bounds.wrapping_neighbour(cell, round),
                across: across
                    .and_then(|way| bounds.neighbour(cell, way))
                    .filter(|&to| !stones[to]),
            };
            blocks[cell] = Cell::new(block.columns.start, block.rows.start);
        }
        Self { forks, blocks, cells }
    }

    /// The cells that the lanes of a block cross to.
    pub(super) fn crossings(&self, block: Cell) -> impl Iterator<Item = Cell> {
        let next = move |&cell: &Cell| Some(self.forks[cell].round).filter(|&next| next != block);
        std::iter::successors(Some(block), next).filter_map(|cell| self.forks[cell].across)
    }
}

/// The way round, and the way across. Blocks meet on their first two rows or columns.
fn ways(cell: Cell, block: &Block) -> (Direction, Option<Direction>) {
    use Direction::*;
    let (x, y) = (cell.x() - block.columns.start, cell.y() - block.rows.start);
    let (right, bottom) = (block.columns.len() as i32 - 1, block.rows.len() as i32 - 1);
    match (x, y) {
        (1, 1) if (right, bottom) == (2, 2) => (Down, None),
        (2, 1) if bottom == 2 => (Down, Some(Left)),
        (_, 0) if x < right => (Right, (x == 0).then_some(Up)),
        _ if x == right && y < bottom => (Down, (y == 0).then_some(Right)),
        (1.., _) => (Left, (x == 1).then_some(Down)),
        _ => (Up, (y == 1).then_some(Left)),
    }
}
