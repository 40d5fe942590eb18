//! The autopilot. It keeps to lanes, a one-way system in which a snake cannot trap itself. It looks
//! for a short route to the food that also leaves the next food close, wherever that appears.
//!
//! It looks only one step ahead where it cannot rely on the lanes: under a twist (an optional rule
//! such as portals), and while it brings a snake that someone else has steered back onto them.

mod lanes;
mod route;

use std::cmp::Reverse;

use lanes::{Exits, Forecast, Lanes};
use route::Route;

use super::grid::{Cell, Flood, Grid};
use super::parameters::Twist;
use super::rules::{Bonus, Offer, Snake};
use crate::base::chance::Chance;
use crate::engine::input::Direction;
use crate::engine::{Actions, Bot};

/// The number of routes that are tried for each goal.
const TRIES: usize = 48;
/// The budget for planning in one tick. Divided by the number of cells that are not stone, it gives
/// the most routes to try.
const CELLS_PER_TICK: usize = 24_000;
/// The most steps for which a trial route runs along the walls and the snake's body before it heads
/// for the goal.
const MAX_HUG_STEPS: usize = 40;
/// In a route's cost, how many times more a step to the following food counts than a step to the
/// present goal. It is over 1 because the body's shape affects more than one later food.
const NEXT_FOOD_WEIGHT: i64 = 2;
/// What one step adds to a route's cost. It is large so that mean distances can be integers.
const STEP_COST: i64 = 256;

/// The bot for `snake`, `snake-console` and `snake-canvas`. It plans a route to one goal at a time.
pub(super) struct Autopilot {
    lanes: Lanes,
    /// The snake as it will be after the moves chosen so far. Every planned route starts here.
    start: Forecast,
    goal: Cell,
    /// The last step at which the goal is still on the board, counted as `start.now` is. It is
    /// `i32::MAX` for an apple, which never expires.
    deadline: i32,
    /// The best route from `start`. It is empty if none is known.
    best: Vec<Cell>,
    best_cost: i64,
    tries_left: usize,
    /// The route that is being tried.
    route: Route,
    chance: Chance,
    /// The value of `Snake::steps` when `play` was last called, by which a new step is noticed.
    last_step_seen: Option<u64>,
}

impl Autopilot {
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
            chance: Chance::new(0),
            last_step_seen: None,
        }
    }

    /// The direction of the next step, or `None` if every step is fatal.
    fn choose(&mut self, game: &Snake) -> Option<Direction> {
        if game.parameters.twist != Twist::None {
            return forage(game);
        }
        let planned = if self.observe(game) { self.next_move() } else { None };
        let cell = match planned {
            Some(cell) if !game.is_obstacle(cell) => cell,
            // Only a snake that someone else has steered can lack a safe move on the lanes.
            _ => rescue(game, &self.lanes, &self.start)?,
        };
        Direction::ALL.into_iter().find(|&way| game.destination(way) == Some(cell))
    }

    /// Updates the plan after a step of the game, choosing a new goal if need be. Returns whether
    /// the snake lies along the one-way lanes that plans rely on.
    fn observe(&mut self, game: &Snake) -> bool {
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

    /// Sets the goal to a bonus, other than Shrink, that can be reached in time, or else to the
    /// nearest apple, and starts planning afresh.
    fn choose_goal(&mut self, game: &Snake) {
        self.route.search.spread(&self.lanes, &self.start);
        let steps_to = |cell| self.route.search.steps_to(cell).unwrap_or(i32::MAX);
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

    /// Tries as many routes to the goal as one tick's budget allows, and keeps the best so far.
    fn think(&mut self) {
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

    /// Plans a little more, then takes the next cell off the best route. With no route it picks any
    /// safe cell, and with no safe cell it returns `None`.
    fn next_move(&mut self) -> Option<Cell> {
        self.think();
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

    /// Builds a trial route that branches off the best one at a random point, and returns its cost.
    /// `None` if it is unsafe, too late, or sure to be no better. The first try for a goal starts
    /// from the shortest route instead.
    fn try_route(&mut self) -> Option<i64> {
        let Self { lanes, start, best, route, chance, .. } = self;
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
        route.finish(lanes, self.goal)?;
        if chance.below(5) < 3 {
            // Half of the time there is no delay.
            let delay = chance.below(2) * chance.below(1 + start.length as usize / 4);
            route.fill_pockets(lanes, start, delay as i32)?;
        }
        let cost = STEP_COST * route.cells.len() as i64;
        if cost >= self.best_cost || route.forecast.now > self.deadline || route.cells == *best {
            return None;
        }
        Some(cost + NEXT_FOOD_WEIGHT * self.cost_to_next_food())
    }

    /// The expected cost of reaching the next food after the route being tried: the mean cost from
    /// the route's end to each cell that is then free.
    fn cost_to_next_food(&mut self) -> i64 {
        let Route { forecast, search, .. } = &mut self.route;
        forecast.length += 1;
        search.spread(&self.lanes, forecast);
        let mut total_steps = 0;
        let mut free_cells = 0;
        for &cell in &self.lanes.cells {
            if forecast.is_free_at(cell, forecast.now) {
                total_steps += i64::from(search.steps_to(cell).unwrap_or(forecast.length));
                free_cells += 1;
            }
        }
        STEP_COST * total_steps / free_cells.max(1)
    }
}

impl Bot<Snake> for Autopilot {
    /// Steers on the first tick of each step, and uses the other ticks to improve the plan.
    fn play(&mut self, game: &Snake, actions: &mut Actions) {
        let is_new_step = self.last_step_seen != Some(game.steps);
        self.last_step_seen = Some(game.steps);
        if !is_new_step || game.body.next_turn().is_some() {
            self.think();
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

/// The next cell for a snake that has strayed from the autopilot's one-way lanes: the one that
/// leaves most room, preferring one along a lane. `None` if every step is fatal. After as many
/// steps along the lanes as it has segments, the whole snake is back on them.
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

/// The step to take when a twist (an optional rule such as portals) rules out planning: towards the
/// nearest food, if that leaves room to survive. `None` if every step is fatal.
fn forage(game: &Snake) -> Option<Direction> {
    let best = safe_steps(game).max_by_key(|&(way, cell)| StepMerit::of(game, way, cell));
    best.map(|(way, _)| way)
}

/// How good a step is when the bot looks only one step ahead. Greater is better, and an earlier
/// field outweighs a later.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct StepMerit {
    /// The number of cells that the snake can reach after the step, capped at a little over twice
    /// its length.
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

        let big_food = game.offers.iter().filter(|offer| offer.kind == Bonus::BigFood);
        let food = game.food.iter().copied().chain(big_food.map(|offer| offer.cell));
        let is_open = open_cells(game);
        let is_safe = |cell, step| is_open(cell, step) && !game.poison.contains(&cell);
        flood.fill(&bounds, &[cell], is_safe);
        Self {
            room,
            avoids_poison: !game.poison.contains(&cell),
            nearness: food.filter_map(|cell| flood.steps_to(cell)).min().map(Reverse),
            goes_straight: way == game.body.head().heading,
        }
    }
}

/// The `is_open(cell, step)` test for a [`Flood`]: whether `cell` has no obstacle, and the snake's
/// tail will have left it before step number `step`.
fn open_cells(game: &Snake) -> impl Fn(Cell, u16) -> bool {
    let mut left_on_step = Grid::new(game.bounds(), 0);
    for (cell, step) in game.body.cells().rev().zip(1..) {
        left_on_step[cell] = step;
    }
    move |cell, step| left_on_step[cell] < step && !game.is_obstacle(cell)
}
