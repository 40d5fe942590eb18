//! Breadth-first search on a board whose snakes move out of the way in time.

use crate::games::snake::arena::map::{Layer, Map};
use crate::games::snake::grid::{Bounds, Cell};

const UNREACHED: Visit = Visit { steps: u16::MAX, sources: 0 };

/// How a cell is reached.
#[derive(Clone, Copy, Default)]
pub(super) struct Visit {
    pub(super) steps: u16,
    /// One bit for each source that is on a shortest way to it.
    pub(super) sources: u8,
}

#[derive(Default)]
pub(super) struct Search {
    visits: Layer<Visit>,
    /// In the order in which they were reached.
    cells: Vec<Cell>,
}

impl Search {
    pub(super) fn prepare(&mut self, bounds: Bounds) {
        self.visits.reset(bounds, UNREACHED);
        self.cells.clear();
    }

    /// Spreads from cells that are one step away, and counts what it reaches up to about `limit`.
    /// `free_in` is the number of steps after which each cell can be entered.
    pub(super) fn run(
        &mut self,
        (map, free_in): (&Map, &Layer<u16>),
        sources: impl IntoIterator<Item = Cell>,
        limit: usize,
    ) -> usize {
        self.cells.drain(..).for_each(|cell| self.visits[cell] = UNREACHED);
        for (index, cell) in sources.into_iter().enumerate() {
            self.reach(cell, Visit { steps: 1, sources: 1 << (index % 8) });
        }
        let mut done = 0;
        while let Some(&cell) = self.cells.get(done).filter(|_| self.cells.len() < limit) {
            let onward = Visit { steps: self.visits[cell].steps + 1, ..self.visits[cell] };
            for next in map.neighbours(cell) {
                if free_in[next] <= onward.steps {
                    self.reach(next, onward);
                }
            }
            done += 1;
        }
        self.cells.len().min(limit)
    }

    #[inline(always)]
    fn reach(&mut self, cell: Cell, visit: Visit) {
        let known = &mut self.visits[cell];
        if known.steps == visit.steps {
            known.sources |= visit.sources;
        } else if known.steps == UNREACHED.steps {
            *known = visit;
            self.cells.push(cell);
        }
    }

    pub(super) fn visit(&self, cell: Cell) -> Option<Visit> {
        Some(self.visits[cell]).filter(|visit| visit.steps != UNREACHED.steps)
    }
}
