//! Fixed obstacles. They fill whole blocks, so they leave no dead end and the board can be filled.

use strum::VariantArray;

use super::grid::{Bounds, Cell, Edges, Table};
use crate::engine::input::Direction;

#[derive(Clone, Copy, Debug, VariantArray)]
pub(super) enum StonePattern {
    Pillars,
    Corners,
    Bars,
    Teeth,
    Cross,
}

/// Where a block lies along one side of the board, counted in blocks.
#[derive(Clone, Copy)]
struct Place {
    from_edge: i32,
    is_middle: bool,
    /// The distance from the edge at which layouts have their main lines.
    margin: i32,
}

impl Place {
    fn new(at: i32, side: i32) -> Self {
        let (index, count) = (at / 2, side / 2);
        let from_edge = index.min(count - 1 - index);
        Self { from_edge, is_middle: from_edge == (count - 1) / 2, margin: (count / 5).max(1) }
    }
}

impl StonePattern {
    fn has_stone(self, across: Place, down: Place) -> bool {
        let (x, y) = (across.from_edge, down.from_edge);
        let is_inland = x > 0 && y > 0 && !across.is_middle;
        match self {
            Self::Pillars => is_inland && x % 3 == across.margin % 3 && y % 3 == down.margin % 3,
            Self::Corners => is_inland && x.min(y) == 1 && x <= across.margin && y <= down.margin,
            Self::Bars => y == down.margin && x >= across.margin,
            Self::Teeth => x == across.margin && y <= down.margin,
            Self::Cross => is_inland && x == y,
        }
    }

    /// The cells that are stone. The middle rows, where the snake starts, stay clear.
    pub(super) fn build(self, bounds: Bounds) -> Table<bool> {
        let mut stones = Table::default();
        let corners =
            bounds.cells().filter(|&cell| bounds.block(cell).cells().next() == Some(cell));
        for corner in corners {
            let down = Place::new(corner.y(), bounds.height);
            if !down.is_middle && self.has_stone(Place::new(corner.x(), bounds.width), down) {
                add_block(&mut stones, bounds, corner);
            }
        }
        // A board too small for the pattern still gets a stone.
        if !bounds.cells().any(|cell| stones[cell]) {
            add_block(&mut stones, bounds, Cell::new(0, bounds.height - 1));
        }
        stones
    }
}

/// Turns the block of `cell` to stone, unless that walls off a part of the board.
fn add_block(stones: &mut Table<bool>, bounds: Bounds, cell: Cell) {
    bounds.block(cell).cells().for_each(|cell| stones[cell] = true);
    if !is_connected(stones, Bounds { edges: Edges::Walls, ..bounds }) {
        bounds.block(cell).cells().for_each(|cell| stones[cell] = false);
    }
}

fn is_connected(stones: &Table<bool>, bounds: Bounds) -> bool {
    let mut closed = stones.clone();
    let mut pending = Vec::from_iter(bounds.cells().find(|&cell| !stones[cell]));
    while let Some(cell) = pending.pop() {
        if !std::mem::replace(&mut closed[cell], true) {
            pending
                .extend(Direction::ALL.into_iter().filter_map(|way| bounds.neighbour(cell, way)));
        }
    }
    bounds.cells().all(|cell| closed[cell])
}
