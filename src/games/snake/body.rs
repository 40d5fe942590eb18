//! The one snake on a board, which knows the cells that it covers.

use std::ops::Deref;

pub(super) use super::chain::{Chain, Segment};
use super::grid::{Cell, Table};
use crate::engine::input::Direction;

#[derive(Clone)]
pub(super) struct Body {
    chain: Chain,
    /// How many segments lie on each cell.
    layers: Table<u32>,
}

impl Deref for Body {
    type Target = Chain;

    fn deref(&self) -> &Chain {
        &self.chain
    }
}

impl Body {
    /// A snake that heads right, on these cells from head to tail.
    pub(super) fn new(cells: impl IntoIterator<Item = Cell>, room: usize) -> Self {
        let segments = cells.into_iter().map(|cell| Segment { cell, heading: Direction::Right });
        let (chain, mut layers) = (Chain::new(segments, room), Table::default());
        chain.cells().for_each(|cell| layers[cell] += 1);
        Self { chain, layers }
    }

    pub(super) fn covers(&self, cell: Cell) -> bool {
        self.layers[cell] > 0
    }

    /// Whether `cell` is still covered once the tail has moved on.
    pub(super) fn blocks(&self, cell: Cell) -> bool {
        self.layers[cell] > u32::from(self.cells().next_back() == Some(cell))
    }

    /// As [`Chain::steer`].
    pub(super) fn steer(&mut self, way: Direction) {
        self.chain.steer(way);
    }

    /// As [`Chain::reverse`].
    pub(super) fn reverse(&mut self) {
        self.chain.reverse();
    }

    /// Takes the next step, which leads to `cell`.
    pub(super) fn advance(&mut self, cell: Cell, grows: bool) {
        self.chain.extend(cell);
        self.layers[cell] += 1;
        self.shorten(usize::from(!grows));
    }

    /// Takes `count` segments off the tail.
    pub(super) fn shorten(&mut self, count: usize) {
        self.chain.cut(count, |cell| self.layers[cell] -= 1);
    }
}
