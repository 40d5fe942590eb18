//! Breadth-first search along the lanes, past a tail that moves on meanwhile.

use super::forecast::Forecast;
use super::lanes::Lanes;
use crate::games::snake::grid::{Cell, Table};

#[derive(Clone, Copy, Default)]
struct Visit {
    /// One more than the steps to the cell; 0 if it was not reached.
    depth: u16,
    from: Cell,
    /// Of two ways as short, the one with the lower toll is kept.
    toll: u32,
}

/// It does not see the body that a path itself lays, so a path counts only once it is walked.
#[derive(Default)]
pub(super) struct Search {
    visits: Table<Visit>,
    queue: Vec<Cell>,
}

impl Search {
    /// Finds the steps to every cell.
    pub(super) fn spread(&mut self, lanes: &Lanes, forecast: &Forecast) {
        self.run(lanes, forecast, None, |steps| forecast.now + steps, |_| 0);
    }

    /// The same, with the tail held where it will be at `time`.
    pub(super) fn spread_at(&mut self, lanes: &Lanes, forecast: &Forecast, time: i32) {
        self.run(lanes, forecast, None, |_| time, |_| 0);
    }

    pub(super) fn steps_to(&self, cell: Cell) -> Option<i32> {
        self.visits[cell].depth.checked_sub(1).map(i32::from)
    }

    /// Replaces `path` with a shortest one to `goal`, or with none. It keeps close to walls and
    /// to the body where it can, so as not to split the free space.
    pub(super) fn find(
        &mut self,
        lanes: &Lanes,
        forecast: &Forecast,
        goal: Cell,
        path: &mut Vec<Cell>,
    ) {
        let is_empty = |&cell: &Cell| forecast.is_block_free_at(lanes.blocks[cell], forecast.now);
        let openness = |cell| lanes.crossings(lanes.blocks[cell]).filter(is_empty).count() as u32;
        self.run(lanes, forecast, Some(goal), |steps| forecast.now + steps, openness);
        let backwards = std::iter::successors(Some(goal), |&cell| Some(self.visits[cell].from));
        path.clear();
        path.extend(backwards.take(self.steps_to(goal).unwrap_or(0) as usize));
        path.reverse();
    }

    fn run(
        &mut self,
        lanes: &Lanes,
        forecast: &Forecast,
        goal: Option<Cell>,
        time_after: impl Fn(i32) -> i32,
        crossing_toll: impl Fn(Cell) -> u32,
    ) {
        self.visits = Table::default();
        self.queue.clear();
        self.visit(forecast.head, Visit { depth: 1, from: forecast.head, toll: 0 });
        let mut next = 0;
        while next < self.queue.len() && Some(self.queue[next]) != goal {
            let from = self.queue[next];
            next += 1;
            let Visit { depth, toll, .. } = self.visits[from];
            let (fork, time) = (lanes.forks[from], time_after(i32::from(depth) - 1));
            let mut exits = forecast.exits_from(lanes, from, time);
            if (1..depth).contains(&self.visits[fork.round].depth) {
                // Most likely this path came into the block there, and now has to cross back.
                exits.across = fork.across.filter(|&across| forecast.is_free_at(across, time + 1));
            }
            let depth = depth + 1;
            if let Some(cell) = exits.round {
                self.visit(cell, Visit { depth, from, toll });
            }
            if let Some(cell) = exits.across {
                self.visit(cell, Visit { depth, from, toll: toll + crossing_toll(cell) });
            }
        }
    }

    #[inline(always)]
    fn visit(&mut self, cell: Cell, visit: Visit) {
        let known = &mut self.visits[cell];
        if known.depth == 0 {
            *known = visit;
            self.queue.push(cell);
        } else if known.depth == visit.depth && visit.toll < known.toll {
            *known = visit;
        }
    }
}
