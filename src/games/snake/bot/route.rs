//! A route being tried out, and the ways in which one is varied.

use super::forecast::{Exits, Forecast};
use super::lanes::Lanes;
use super::search::Search;
use crate::games::snake::grid::{Cell, Table};

/// Every step of it is safe. A method that returns `None` has met one that is not.
#[derive(Default)]
pub(super) struct Route {
    /// The snake at its end.
    pub(super) forecast: Forecast,
    pub(super) cells: Vec<Cell>,
    scratch: Vec<Cell>,
}

impl Route {
    pub(super) fn begin(&mut self, start: &Forecast) {
        self.forecast.clone_from(start);
        self.cells.clear();
    }

    pub(super) fn follow(&mut self, lanes: &Lanes, cells: &[Cell]) -> Option<()> {
        let mut step =
            |&cell| self.forecast.exits(lanes).allow(cell).then(|| self.step(lanes, cell));
        cells.iter().try_for_each(&mut step)
    }

    /// Follows `cells` to their first fork, and goes the other way there.
    pub(super) fn swerve(&mut self, lanes: &Lanes, cells: &[Cell]) -> Option<()> {
        for &cell in cells {
            if let Exits { round: Some(round), across: Some(across) } = self.forecast.exits(lanes) {
                self.step(lanes, if cell == round { across } else { round });
                return Some(());
            }
            self.follow(lanes, &[cell])?;
        }
        None
    }

    /// Keeps walls and the body on its left, so that it shuts nothing in.
    pub(super) fn hug(&mut self, lanes: &Lanes, steps: usize, goal: Cell) -> Option<()> {
        for _ in 0..steps {
            if self.forecast.head == goal {
                break;
            }
            let Exits { round, across } = self.forecast.exits(lanes);
            self.step(lanes, across.or(round)?);
        }
        Some(())
    }

    /// Goes the shortest way to `goal`.
    pub(super) fn finish(&mut self, lanes: &Lanes, search: &mut Search, goal: Cell) -> Option<()> {
        let mut path = std::mem::take(&mut self.scratch);
        search.find(lanes, &self.forecast, goal, &mut path);
        let walked = self.follow(lanes, &path);
        self.scratch = path;
        walked.filter(|()| self.forecast.head == goal)
    }

    /// Walks again from `start`, and on the way tours the empty blocks that would otherwise still
    /// be shut in `delay` steps after the end.
    pub(super) fn fill_pockets(
        &mut self,
        lanes: &Lanes,
        search: &mut Search,
        start: &Forecast,
        delay: i32,
    ) -> Option<()> {
        let time = self.forecast.now + delay;
        search.spread_at(lanes, &self.forecast, time);
        let mut pockets = Table::default();
        for &cell in lanes.cells.iter().filter(|&&cell| lanes.blocks[cell] == cell) {
            pockets[cell] =
                search.steps_to(cell).is_none() && self.forecast.is_block_free_at(cell, time);
        }
        self.cells.iter().for_each(|&cell| pockets[lanes.blocks[cell]] = false);

        std::mem::swap(&mut self.cells, &mut self.scratch);
        self.begin(start);
        let mut done = 0;
        while let Some(&planned) = self.scratch.get(done) {
            if self.cells.len() > self.scratch.len() + lanes.cells.len() {
                // A snake shorter than its tour has no body to lead it back.
                return None;
            }
            let exits = self.forecast.exits(lanes);
            let next = match exits.across {
                Some(across) if std::mem::take(&mut pockets[lanes.blocks[across]]) => across,
                _ if exits.allow(planned) => planned,
                _ => exits.round.or(exits.across)?,
            };
            self.step(lanes, next);
            done += usize::from(next == planned);
        }
        Some(())
    }

    fn step(&mut self, lanes: &Lanes, cell: Cell) {
        self.forecast.step(lanes, cell);
        self.cells.push(cell);
    }
}
