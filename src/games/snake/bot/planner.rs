//! Looks for a route that is short, and that leaves the next food close wherever it falls.

use super::lanes::{Exits, Forecast, Lanes};
use super::route::{LaneSearch, Route};
use crate::base::chance::Chance;
use crate::games::snake::grid::Cell;
use crate::games::snake::rules::{Bonus, Offer, Snake};

/// The number of routes that are tried for each goal.
const TRIES: usize = 48;
/// The planner's work in one tick: its tries, times the cells of the board.
const CELLS_PER_TICK: usize = 24_000;
/// The most steps for which a route hugs the walls and the body.
const MAX_HUG_STEPS: usize = 40;
/// What a step to the next food weighs against a step to this one. The shape of the body outlasts
/// one food, so the weight is more than 1.
const NEXT_FOOD_WEIGHT: i64 = 2;
/// The cost of one step. It is large so that a mean distance needs no fraction.
const STEP_COST: i64 = 256;

/// Plans the autopilot's route to one goal at a time, and gives it out move by move.
pub(super) struct Planner {
    pub(super) lanes: Lanes,
    /// The snake after the moves given out so far.
    pub(super) start: Forecast,
    goal: Cell,
    /// The last time at which the goal is still on the board.
    deadline: i32,
    /// The best route from `start`. It is empty if none is known.
    best: Vec<Cell>,
    best_cost: i64,
    tries_left: usize,
    /// The route that is being tried.
    route: Route,
    search: LaneSearch,
    chance: Chance,
}

impl Planner {
    pub(super) fn new(game: &Snake) -> Self {
        let bounds = game.bounds();
        Self {
            lanes: Lanes::new(bounds, &game.stones),
            start: Forecast::new(bounds),
            goal: Cell::default(),
            deadline: 0,
            best: Vec::new(),
            best_cost: 0,
            tries_left: 0,
            route: Route::new(bounds),
            search: LaneSearch::new(bounds),
            chance: Chance::new(0),
        }
    }

    /// Catches up with a step of the game, and tells whether the snake is on the lanes.
    pub(super) fn observe(&mut self, game: &Snake) -> bool {
        let is_on_course = !self.best.is_empty()
            && self.start.head == game.body.head().cell
            && self.start.length == game.body.length() as i32;
        if is_on_course && game.moving_obstacles.is_empty() {
            return true;
        }
        let time_before = self.start.now;
        if !self.start.reset_to(game, &self.lanes) {
            self.best.clear();
            self.tries_left = 0;
            return false;
        }
        self.route.begin(&self.start);
        if is_on_course && self.route.follow(&self.lanes, &self.best).is_some() {
            // The reset has set the forecast's clock back.
            self.deadline = self.deadline.saturating_add(self.start.now - time_before);
        } else {
            self.choose_goal(game);
        }
        true
    }

    /// Heads for a bonus that helps and can be reached in time, or else for the nearest apple.
    fn choose_goal(&mut self, game: &Snake) {
        self.search.spread(&self.lanes, &self.start);
        let steps_to = |cell| self.search.steps_to(cell).unwrap_or(i32::MAX);
        let is_worth_taking = |offer: &&Offer| {
            offer.kind != Bonus::Shrink && steps_to(offer.cell) <= offer.steps_left as i32
        };
        if let Some(offer) = game.offers.iter().find(is_worth_taking) {
            self.goal = offer.cell;
            self.deadline = self.start.now + offer.steps_left as i32;
        } else {
            let nearest = game.food.iter().copied().min_by_key(|&cell| steps_to(cell));
            self.goal = nearest.unwrap_or(self.start.head);
            self.deadline = i32::MAX;
        }
        self.best.clear();
        self.best_cost = i64::MAX;
        self.tries_left = TRIES;
    }

    /// Does one tick's share of the tries for a better route.
    pub(super) fn think(&mut self) {
        let tries = self.tries_left.min(CELLS_PER_TICK / self.lanes.cells.len());
        for _ in 0..tries {
            if let Some(cost) = self.try_route()
                && cost < self.best_cost
            {
                std::mem::swap(&mut self.best, &mut self.route.cells);
                self.best_cost = cost;
            }
            self.tries_left -= 1;
        }
    }

    /// Gives out the next cell of the best route or, if no route is known, any safe cell.
    pub(super) fn next_move(&mut self) -> Option<Cell> {
        let Exits { round, across } = self.start.exits(&self.lanes);
        let cell = if !self.best.is_empty() {
            self.best.remove(0)
        } else if self.chance.below(2) == 0 {
            round.or(across)?
        } else {
            across.or(round)?
        };
        self.start.step(&self.lanes, cell);
        self.best_cost = self.best_cost.saturating_sub(STEP_COST);
        if self.best.is_empty() {
            self.tries_left = 0;
        }
        Some(cell)
    }

    /// Makes a route that leaves the best one somewhere, and returns its cost if it may be better.
    /// The first try for a goal is the shortest route.
    fn try_route(&mut self) -> Option<i64> {
        let Self { lanes, start, best, route, search, chance, .. } = self;
        route.begin(start);
        if self.tries_left < TRIES {
            let (kept, rest) = best.split_at(chance.below(best.len().max(1)));
            route.follow(lanes, kept)?;
            if chance.below(2) == 0 {
                route.swerve(lanes, rest)?;
            } else {
                route.hug(lanes, 1 + chance.below(MAX_HUG_STEPS), self.goal)?;
            }
        }
        route.finish(lanes, search, self.goal)?;
        if chance.below(5) < 3 {
            // Half of the time there is no delay.
            let delay = chance.below(2) * chance.below(1 + start.length as usize / 4);
            route.fill_pockets(lanes, search, start, delay as i32)?;
        }
        let cost = STEP_COST * route.cells.len() as i64;
        if cost >= self.best_cost || route.forecast.now > self.deadline || route.cells == *best {
            return None;
        }
        Some(cost + NEXT_FOOD_WEIGHT * self.cost_to_next_food())
    }

    /// The mean cost of the way from the tried route's end to a cell that is then free.
    fn cost_to_next_food(&mut self) -> i64 {
        let forecast = &mut self.route.forecast;
        forecast.length += 1;
        self.search.spread(&self.lanes, forecast);
        let mut total_steps = 0;
        let mut free_cells = 0;
        for &cell in &self.lanes.cells {
            if forecast.is_free_at(cell, forecast.now) {
                total_steps += i64::from(self.search.steps_to(cell).unwrap_or(forecast.length));
                free_cells += 1;
            }
        }
        STEP_COST * total_steps / free_cells.max(1)
    }
}
