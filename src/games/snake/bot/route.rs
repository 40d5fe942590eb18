//! The autopilot's candidate routes: how one is built and varied, and the search for the shortest
//! path that completes it.

use super::lanes::{Exits, Forecast, Lanes};
use crate::games::snake::grid::{Bounds, Cell, Grid};

/// A route that is being tried out. Every step of it is safe: a method that meets an unsafe step
/// stops there and returns `None`.
pub(super) struct Route {
    /// The snake at the route's end.
    pub(super) forecast: Forecast,
    pub(super) cells: Vec<Cell>,
    pub(super) search: LaneSearch,
}

impl Route {
    pub(super) fn new(bounds: Bounds) -> Self {
        let search =
            LaneSearch { visits: Grid::new(bounds, LaneVisit::default()), queue: Vec::new() };
        Self { forecast: Forecast::new(bounds), cells: Vec::new(), search }
    }

    /// Empties the route, and puts its snake back at `start`.
    pub(super) fn begin(&mut self, start: &Forecast) {
        self.forecast.clone_from(start);
        self.cells.clear();
    }

    /// Extends the route through `cells`. At a step that is unsafe, it stops and returns `None`.
    pub(super) fn follow(&mut self, lanes: &Lanes, cells: &[Cell]) -> Option<()> {
        for &cell in cells {
            if !self.forecast.exits(lanes).allow(cell) {
                return None;
            }
            self.step(lanes, cell);
        }
        Some(())
    }

    /// Follows `cells` until the snake has two safe ways to go, and takes the one that `cells` does
    /// not. Returns `None` if there is no such choice.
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

    /// Extends the route by up to `steps`, stopping early at `goal`. It keeps walls and the body on
    /// its left, so that it encloses no free cells. `None` if it runs out of safe steps.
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

    /// Extends the route by a shortest way to `goal`, or returns `None` if it finds no safe one. It
    /// keeps close to walls and to the body where it can, so as not to split the free space.
    pub(super) fn finish(&mut self, lanes: &Lanes, goal: Cell) -> Option<()> {
        let Self { forecast, search, .. } = self;
        let is_empty = |&cell: &Cell| forecast.is_block_free_at(lanes.blocks[cell], forecast.now);
        let openness = |cell| lanes.crossings(lanes.blocks[cell]).filter(is_empty).count() as u32;
        search.run(lanes, forecast, Some(goal), |steps| forecast.now + steps, openness);

        let mut path = vec![goal; search.steps_to(goal)? as usize];
        for index in (1..path.len()).rev() {
            path[index - 1] = search.visits[path[index]].from;
        }
        self.follow(lanes, &path)
    }

    /// Rebuilds the route from `start` with detours through pockets: empty 2×2 blocks that the body
    /// would otherwise still cut off `delay` steps after the route's end. `None` if the detours
    /// find no safe way back to the route.
    pub(super) fn fill_pockets(
        &mut self,
        lanes: &Lanes,
        start: &Forecast,
        delay: i32,
    ) -> Option<()> {
        let mut is_pocket = self.pockets(lanes, self.forecast.now + delay);
        let plan = std::mem::take(&mut self.cells);
        self.begin(start);
        let mut done = 0;
        while let Some(&planned) = plan.get(done) {
            if self.cells.len() > plan.len() + lanes.cells.len() {
                // A snake shorter than its tour has no body to lead it back.
                return None;
            }
            let exits = self.forecast.exits(lanes);
            let next = match exits.across {
                Some(across) if is_pocket[lanes.blocks[across]] => {
                    is_pocket[lanes.blocks[across]] = false;
                    across
                }
                _ if exits.allow(planned) => planned,
                _ => exits.round.or(exits.across)?,
            };
            self.step(lanes, next);
            if next == planned {
                done += 1;
            }
        }
        Some(())
    }

    /// Marks, by their top left cells, the blocks of cells that are off the route and empty at
    /// `time`, but cannot be reached from the route's end.
    fn pockets(&mut self, lanes: &Lanes, time: i32) -> Grid<bool> {
        // The search holds the tail where it will be at `time`.
        self.search.run(lanes, &self.forecast, None, |_| time, |_| 0);
        let mut is_pocket = Grid::new(lanes.bounds, false);
        for &block in lanes.cells.iter().filter(|&&cell| lanes.blocks[cell] == cell) {
            is_pocket[block] = self.search.steps_to(block).is_none()
                && self.forecast.is_block_free_at(block, time);
        }
        for &cell in &self.cells {
            is_pocket[lanes.blocks[cell]] = false;
        }
        is_pocket
    }

    fn step(&mut self, lanes: &Lanes, cell: Cell) {
        self.forecast.step(lanes, cell);
        self.cells.push(cell);
    }
}

/// How a [`LaneSearch`] reached a cell.
#[derive(Clone, Copy, Default)]
struct LaneVisit {
    /// One more than the steps to the cell, or 0 if the cell was not reached.
    depth: u16,
    from: Cell,
    /// The total penalty for the path's crossings between blocks of cells. Of two equally short
    /// paths, the one with the lower penalty wins.
    toll: u32,
}

/// A breadth-first search along the one-way lanes, in which cells become free as the tail moves on.
/// The search ignores the body that would lie along the path, so a [`Route`] must check each path.
pub(super) struct LaneSearch {
    visits: Grid<LaneVisit>,
    queue: Vec<Cell>,
}

impl LaneSearch {
    /// Finds the steps from the head to every cell, for [`Self::steps_to`].
    pub(super) fn spread(&mut self, lanes: &Lanes, forecast: &Forecast) {
        self.run(lanes, forecast, None, |steps| forecast.now + steps, |_| 0);
    }

    /// The steps in which the last search reached `cell`, or `None` if it did not.
    pub(super) fn steps_to(&self, cell: Cell) -> Option<i32> {
        self.visits[cell].depth.checked_sub(1).map(i32::from)
    }

    /// Searches from the head, stopping at `goal` if there is one. `time_after(steps)` is the time
    /// at which a path of that length ends, and `crossing_toll` is a penalty that breaks ties.
    fn run(
        &mut self,
        lanes: &Lanes,
        forecast: &Forecast,
        goal: Option<Cell>,
        time_after: impl Fn(i32) -> i32,
        crossing_toll: impl Fn(Cell) -> u32,
    ) {
        self.visits.fill(LaneVisit::default());
        self.queue.clear();
        self.visit(forecast.head, LaneVisit { depth: 1, from: forecast.head, toll: 0 });
        let mut next = 0;
        while next < self.queue.len() && Some(self.queue[next]) != goal {
            let from = self.queue[next];
            next += 1;
            let LaneVisit { depth, toll, .. } = self.visits[from];
            let fork = lanes.forks[from];
            let time = time_after(i32::from(depth) - 1);
            let mut exits = forecast.exits_from(lanes, from, time);
            if (1..depth).contains(&self.visits[fork.round].depth) {
                // Most likely this path came into the block there, and now has to cross back.
                exits.across = fork.across.filter(|&across| forecast.is_free_at(across, time + 1));
            }
            let depth = depth + 1;
            if let Some(cell) = exits.round {
                self.visit(cell, LaneVisit { depth, from, toll });
            }
            if let Some(cell) = exits.across {
                self.visit(cell, LaneVisit { depth, from, toll: toll + crossing_toll(cell) });
            }
        }
    }

    #[inline(always)]
    fn visit(&mut self, cell: Cell, visit: LaneVisit) {
        let known = &mut self.visits[cell];
        if known.depth == 0 {
            *known = visit;
            self.queue.push(cell);
        } else if known.depth == visit.depth && visit.toll < known.toll {
            *known = visit;
        }
    }
}
