//! Moving obstacles. They get in the snake's way, but never run into it.

use super::grid::Cell;
use super::rules::Snake;
use crate::engine::input::Direction;

/// Patrols move once in this many of the snake's steps.
pub(super) const STEPS_PER_MOVE: u64 = 2;
const CELLS_PER_PATROL: usize = 80;
/// A patrol stays for this many moves, and for up to as many more.
const SHORTEST_STAY: usize = 40;
/// The fewest steps from the head at which a patrol moves into a cell, and at which one appears.
const MOVING_DISTANCE: i32 = 3;
const APPEARING_DISTANCE: i32 = 5;
/// The cells straight ahead of the head that no patrol moves into or appears on.
const RUNWAY: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Patrol {
    pub(super) cell: Cell,
    pub(super) heading: Direction,
    /// Whether its last move took it to another cell.
    pub(super) has_moved: bool,
    /// How many moves it has been here.
    pub(super) age: usize,
    pub(super) stay: usize,
}

impl Snake {
    pub(super) fn move_patrols(&mut self) {
        self.patrols.retain(|patrol| patrol.age < patrol.stay);
        for index in 0..self.patrols.len() {
            let mut patrol = self.patrols[index];
            let ahead = self.grid().neighbour(patrol.cell, patrol.heading);
            let ahead = ahead.filter(|&cell| self.admits_patrol(cell, MOVING_DISTANCE));
            match ahead {
                Some(cell) => patrol.cell = cell,
                None => patrol.heading = patrol.heading.opposite(),
            }
            self.patrols[index] =
                Patrol { has_moved: ahead.is_some(), age: patrol.age + 1, ..patrol };
        }
        self.add_patrol();
    }

    /// How many patrols there should be: none once the snake is half as long as it can be.
    pub(super) fn patrols_wanted(&self) -> usize {
        let area = self.grid().area();
        if 2 * self.body.length() < area { area.div_ceil(CELLS_PER_PATROL) } else { 0 }
    }

    /// Brings in one patrol, if one is missing and there is a fair place for it.
    pub(super) fn add_patrol(&mut self) {
        if self.patrols.len() < self.patrols_wanted()
            && let Some(cell) = self.pick(|game, cell| game.admits_patrol(cell, APPEARING_DISTANCE))
        {
            let heading = Direction::ALL[self.chance.below(Direction::ALL.len())];
            let stay = SHORTEST_STAY + self.chance.below(SHORTEST_STAY + 1);
            self.patrols.push(Patrol { cell, heading, has_moved: false, age: 0, stay });
        }
    }

    /// Keeping out of the blocks of the snake and the food, it plugs no gap and guards no meal.
    fn admits_patrol(&self, cell: Cell, distance: i32) -> bool {
        let (grid, head) = (self.grid(), self.body.head());
        let runway = std::iter::successors(Some(head.cell), |&at| grid.neighbour(at, head.heading));
        self.is_free(cell)
            && grid.distance(cell, head.cell) >= distance
            && !grid
                .block(cell)
                .cells()
                .any(|cell| self.body.covers(cell) || self.food == Some(cell))
            && !runway.skip(1).take(RUNWAY).any(|ahead| ahead == cell)
    }
}
