//! Looks for a route that is short, and that leaves the next food close wherever it falls.

use super::forecast::{Exits, Forecast};
use super::lanes::Lanes;
use super::route::Route;
use super::search::Search;
use crate::base::chance::Chance;
use crate::games::snake::bonus::Bonus;
use crate::games::snake::grid::Cell;
use crate::games::snake::rules::Snake;

/// The routes tried for each goal.
const TRIES: usize = 48;
/// A try costs in proportion to the board, so a tick has room for this many cells' worth.
const CELLS_PER_TICK: usize = 24_000;
const MAX_HUG: usize = 40;
/// What a step to the next food weighs against a step to this one. The shape of the body outlasts
/// one food, so it is more than 1.
const FORESIGHT: i64 = 2;
/// Costs are in these parts of a step.
const PARTS: i64 = 256;

pub(super) struct Planner {
    pub(super) lanes: Lanes,
    /// The snake after the moves given out so far.
    pub(super) start: Forecast,
    goal: Cell,
    /// The last time at which the goal is there.
    deadline: i32,
    /// The best route from `start`; empty if none is known.
    best: Vec<Cell>,
    best_cost: i64,
    tries_left: usize,
    route: Route,
    search: Search,
    chance: Chance,
}

impl Planner {
    pub(super) fn new(game: &Snake) -> Self {
        Self {
            lanes: Lanes::new(game.bounds(), &game.stones),
            start: Forecast::default(),
            goal: Cell::default(),
            deadline: 0,
            best: Vec::new(),
            best_cost: 0,
            tries_left: 0,
            route: Route::default(),
            search: Search::default(),
            chance: Chance::new(0),
        }
    }

    /// Catches up with a step of the game, and tells whether the snake is on the lanes.
    pub(super) fn observe(&mut self, game: &Snake) -> bool {
        let (head, length) = (game.body.head().cell, game.body.length() as i32);
        let is_on_course =
            !self.best.is_empty() && (self.start.head, self.start.length) == (head, length);
        if is_on_course && game.moving_obstacles.is_empty() {
            return true;
        }
        let before = self.start.now;
        if !self.start.reset_to(game, &self.lanes) {
            self.best.clear();
            self.tries_left = 0;
            return false;
        }
        self.route.begin(&self.start);
        if is_on_course && self.route.follow(&self.lanes, &self.best).is_some() {
            self.deadline = self.deadline.saturating_add(self.start.now - before);
        } else {
            self.aim(game);
        }
        true
    }

    /// Heads for a bonus that helps and can be reached in time, or else for the food.
    fn aim(&mut self, game: &Snake) {
        self.search.spread(&self.lanes, &self.start);
        let offer = game.offers.iter().filter(|offer| offer.kind != Bonus::Shrink).find(|offer| {
            self.search.steps_to(offer.cell).is_some_and(|steps| steps <= offer.steps_left as i32)
        });
        (self.goal, self.deadline) = match offer {
            Some(offer) => (offer.cell, self.start.now + offer.steps_left as i32),
            None => {
                let steps = |&cell: &Cell| self.search.steps_to(cell).unwrap_or(i32::MAX);
                (game.food.iter().copied().min_by_key(steps).unwrap_or(self.start.head), i32::MAX)
            }
        };
        self.best.clear();
        (self.best_cost, self.tries_left) = (i64::MAX, TRIES);
    }

    /// Does one tick's share of the tries.
    pub(super) fn think(&mut self) {
        for _ in 0..self.tries_left.min(CELLS_PER_TICK / self.lanes.cells.len()) {
            if let Some(cost) = self.try_route().filter(|&cost| cost < self.best_cost) {
                std::mem::swap(&mut self.best, &mut self.route.cells);
                self.best_cost = cost;
            }
            self.tries_left -= 1;
        }
    }

    /// Gives out the next move: that of the best route or, with none, any safe one.
    pub(super) fn next_move(&mut self) -> Option<Cell> {
        let Exits { round, across } = self.start.exits(&self.lanes);
        let cell = match self.best.is_empty() {
            false => self.best.remove(0),
            true if self.chance.below(2) == 0 => round.or(across)?,
            true => across.or(round)?,
        };
        self.start.step(&self.lanes, cell);
        self.best_cost = self.best_cost.saturating_sub(PARTS);
        if self.best.is_empty() {
            self.tries_left = 0;
        }
        Some(cell)
    }

    /// Makes a route that leaves the best one somewhere, and returns its cost if it may be better.
    fn try_route(&mut self) -> Option<i64> {
        let Self { lanes, start, best, route, search, chance, .. } = self;
        route.begin(start);
        if self.tries_left < TRIES {
            let (kept, rest) = best.split_at(chance.below(best.len().max(1)));
            route.follow(lanes, kept)?;
            match chance.below(2) {
                0 => route.swerve(lanes, rest)?,
                _ => route.hug(lanes, 1 + chance.below(MAX_HUG), self.goal)?,
            }
        }
        route.finish(lanes, search, self.goal)?;
        if chance.below(5) < 3 {
            let delay = chance.below(2) * chance.below(1 + start.length as usize / 4);
            route.fill_pockets(lanes, search, start, delay as i32)?;
        }
        let steps = PARTS * route.cells.len() as i64;
        let is_worth_weighing =
            steps < self.best_cost && route.forecast.now <= self.deadline && route.cells != *best;
        is_worth_weighing.then(|| steps + FORESIGHT * self.next_distance())
    }

    /// The mean distance from the route's end to the cells that will be free there.
    fn next_distance(&mut self) -> i64 {
        let forecast = &mut self.route.forecast;
        forecast.length += 1;
        self.search.spread(&self.lanes, forecast);
        let (mut sum, mut count) = (0, 0);
        for &cell in
            self.lanes.cells.iter().filter(|&&cell| forecast.is_free_at(cell, forecast.now))
        {
            sum += i64::from(self.search.steps_to(cell).unwrap_or(forecast.length));
            count += 1;
        }
        PARTS * sum / count.max(1)
    }
}
