//! Moving obstacles. They get in the snake's way, but never run into it.

use super::grid::Cell;
use super::rules::Snake;
use crate::engine::input::Direction;

/// Moving obstacles move once in this many of the snake's steps.
pub(super) const STEPS_PER_MOVE: u64 = 2;
const CELLS_PER_MOVING_OBSTACLE: usize = 80;
/// A moving obstacle stays for this many moves, and for up to as many more.
const SHORTEST_STAY: usize = 40;
/// The fewest steps from the head at which a moving obstacle moves into a cell, and at which one appears.
const MOVING_DISTANCE: i32 = 3;
const APPEARING_DISTANCE: i32 = 5;
/// The cells straight ahead of the head that no moving obstacle moves into or appears on.
const RUNWAY: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct MovingObstacle {
    pub(super) cell: Cell,
    pub(super) heading: Direction,
    /// Whether its last move took it to another cell.
    pub(super) has_moved: bool,
    /// How many moves it has been here.
    pub(super) age: usize,
    pub(super) stay: usize,
}

impl Snake {
    pub(super) fn move_moving_obstacles(&mut self) {
        self.moving_obstacles.retain(|obstacle| obstacle.age < obstacle.stay);
        for index in 0..self.moving_obstacles.len() {
            let mut obstacle = self.moving_obstacles[index];
            let ahead = self.bounds().neighbour(obstacle.cell, obstacle.heading);
            let ahead = ahead.filter(|&cell| self.admits_moving_obstacle(cell, MOVING_DISTANCE));
            match ahead {
                Some(cell) => obstacle.cell = cell,
                None => obstacle.heading = obstacle.heading.opposite(),
            }
            self.moving_obstacles[index] =
                MovingObstacle { has_moved: ahead.is_some(), age: obstacle.age + 1, ..obstacle };
        }
        self.add_moving_obstacle();
    }

    /// How many moving obstacles there should be: none once the snake is half as long as it can be.
    pub(super) fn moving_obstacles_wanted(&self) -> usize {
        let area = self.bounds().area();
        if 2 * self.body.length() < area { area.div_ceil(CELLS_PER_MOVING_OBSTACLE) } else { 0 }
    }

    /// Brings in one moving obstacle, if one is missing and there is a fair place for it.
    pub(super) fn add_moving_obstacle(&mut self) {
        if self.moving_obstacles.len() < self.moving_obstacles_wanted()
            && let Some(cell) =
                self.pick(|game, cell| game.admits_moving_obstacle(cell, APPEARING_DISTANCE))
        {
            let heading = Direction::ALL[self.chance.below(Direction::ALL.len())];
            let stay = SHORTEST_STAY + self.chance.below(SHORTEST_STAY + 1);
            self.moving_obstacles.push(MovingObstacle {
                cell,
                heading,
                has_moved: false,
                age: 0,
                stay,
            });
        }
    }

    /// Keeping out of the blocks of the snake and the food, it plugs no gap and guards no meal.
    fn admits_moving_obstacle(&self, cell: Cell, distance: i32) -> bool {
        let is_guarded = |cell| self.body.covers(cell) || self.food.contains(&cell);
        self.is_out_of_the_way(cell, distance) && !self.bounds().block(cell).cells().any(is_guarded)
    }

    /// Whether a cell is free, at least so many steps from the head, and not just ahead of it.
    pub(super) fn is_out_of_the_way(&self, cell: Cell, distance: i32) -> bool {
        let (bounds, head) = (self.bounds(), self.body.head());
        let runway =
            std::iter::successors(Some(head.cell), |&at| bounds.neighbour(at, head.heading));
        self.is_free(cell)
            && bounds.distance(cell, head.cell) >= distance
            && !runway.skip(1).take(RUNWAY).any(|ahead| ahead == cell)
    }
}
