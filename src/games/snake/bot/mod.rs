//! The autopilot. The lanes keep it alive, whatever it plans, and the planner makes it quick.
//!
//! Where the lanes do not hold, it looks only one step ahead: under a twist, and while it brings a
//! snake that someone else has steered back onto the lanes.

mod lanes;
mod planner;
mod route;

use std::cmp::Reverse;

use lanes::{Forecast, Lanes};
use planner::Planner;

use super::grid::{Cell, Flood, Grid};
use super::parameters::Twist;
use super::rules::{Bonus, Snake};
use crate::engine::input::Direction;
use crate::engine::{Actions, Bot};

/// The bot that plays all three Snakes.
pub(super) struct Autopilot {
    planner: Planner,
    /// The game's count of steps when the bot last had a turn.
    last_step_seen: Option<u64>,
}

impl Autopilot {
    pub(super) fn new(game: &Snake) -> Self {
        Self { planner: Planner::new(game), last_step_seen: None }
    }

    fn choose(&mut self, game: &Snake) -> Option<Direction> {
        if game.parameters.twist != Twist::None {
            return forage(game);
        }
        let cell = match self.planned_move(game) {
            Some(cell) if !game.is_obstacle(cell) => cell,
            // Only a snake that someone else has steered can lack a safe move on the lanes.
            _ => rescue(game, &self.planner.lanes, &self.planner.start)?,
        };
        Direction::ALL.into_iter().find(|&way| game.destination(way) == Some(cell))
    }

    /// The cell that the planner wants to enter next, or `None` if the snake is off the lanes.
    fn planned_move(&mut self, game: &Snake) -> Option<Cell> {
        if !self.planner.observe(game) {
            return None;
        }
        self.planner.think();
        self.planner.next_move()
    }
}

impl Bot<Snake> for Autopilot {
    /// Steers on the first tick of each step, and uses the other ticks to improve the plan.
    fn play(&mut self, game: &Snake, actions: &mut Actions) {
        let is_new_step = self.last_step_seen != Some(game.steps);
        self.last_step_seen = Some(game.steps);
        if !is_new_step || game.body.next_turn().is_some() {
            self.planner.think();
        } else if let Some(way) = self.choose(game)
            && way != game.body.course()
        {
            actions.tap(way.button());
        }
    }
}

/// The steps that the snake can take without crashing, each with the cell that it leads to.
fn safe_steps(game: &Snake) -> impl Iterator<Item = (Direction, Cell)> {
    let back = game.body.head().heading.opposite();
    let ways = Direction::ALL.into_iter().filter(move |&way| way != back);
    ways.filter_map(|way| Some((way, game.destination(way)?)))
}

/// The next cell for a snake that is off the lanes: the one that leaves it most room and, of
/// those, one along the lanes. After as many such steps as it is long, all of it is on the lanes.
fn rescue(game: &Snake, lanes: &Lanes, forecast: &Forecast) -> Option<Cell> {
    let exits = forecast.exits(lanes);
    let enough_room = 2 * game.body.length();
    let is_open = |cell, step: u16| {
        !game.is_obstacle(cell) && forecast.is_free_at(cell, forecast.now + i32::from(step))
    };
    let cells = safe_steps(game).map(|(_, cell)| cell);
    cells.max_by_key(|&cell| {
        let room = Flood::new(game.bounds()).count(&game.bounds(), &[cell], enough_room, is_open);
        (room, exits.allow(cell), exits.across == Some(cell))
    })
}

/// The step to take under a twist: towards the nearest food, if that leaves room to live.
fn forage(game: &Snake) -> Option<Direction> {
    let best = safe_steps(game).max_by_key(|&(way, cell)| StepMerit::of(game, way, cell));
    best.map(|(way, _)| way)
}

/// How good a step is under a twist. Greater is better, and an earlier field outweighs a later.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct StepMerit {
    /// The cells that the snake can reach after the step, counted only as far as it needs them.
    room: usize,
    avoids_poison: bool,
    /// The steps to the nearest food, or `None` if none can be reached.
    nearness: Option<Reverse<u16>>,
    goes_straight: bool,
}

impl StepMerit {
    fn of(game: &Snake, way: Direction, cell: Cell) -> Self {
        let bounds = game.bounds();
        let mut flood = Flood::new(bounds);

        // Taking the step on a copy shows where a portal or a flip leaves the head.
        let mut after = game.clone();
        after.body.steer(way);
        after.step(cell, &mut Vec::new());
        let enough_room = 2 * game.body.length() + 8;
        let room = flood.count(&bounds, &[after.body.head().cell], enough_room, open_cells(&after));

        let is_food = |cell| {
            game.food.contains(&cell)
                || game
                    .offers
                    .iter()
                    .any(|offer| (offer.cell, offer.kind) == (cell, Bonus::BigFood))
        };
        let is_open = open_cells(game);
        let is_safe = |cell, step| is_open(cell, step) && !game.poison.contains(&cell);
        Self {
            room,
            avoids_poison: !game.poison.contains(&cell),
            nearness: flood.steps_to_nearest(&bounds, &[cell], is_food, is_safe).map(Reverse),
            goes_straight: way == game.body.head().heading,
        }
    }
}

/// A test for a [`Flood`] of whether a cell has no obstacle, and the tail has left it before a step.
fn open_cells(game: &Snake) -> impl Fn(Cell, u16) -> bool {
    let mut left_on_step = Grid::new(game.bounds(), 0);
    for (cell, step) in game.body.cells().rev().zip(1..) {
        left_on_step[cell] = step;
    }
    move |cell, step| left_on_step[cell] < step && !game.is_obstacle(cell)
}
