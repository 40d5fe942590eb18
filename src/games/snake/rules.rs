//! The one set of rules behind all three Snakes.

use serde_json::json;
use strum::VariantArray;

use super::body::Body;
pub(super) use super::bonus::{BIG_FOOD_POINTS, Bonus, MAX_SHRINKING, Offer, POWER_STEPS, Powers};
use super::grid::{Bounds, Cell, Table};
pub(super) use super::moving_obstacles::{MovingObstacle, STEPS_PER_MOVE};
use super::parameters::{Death, Obstacles, Pace, Parameters, Twist};
use super::stones::StonePattern;
pub(super) use super::twists::POISON_COST;
use crate::base::chance::Chance;
use crate::engine::input::{Button, Direction, Input};
use crate::engine::{Rules, Standing, Status, Trace};

const TICK_MILLISECONDS: u32 = 10;
/// Big food follows the last small food of each round of this many.
pub(super) const ROUND: u32 = 5;
/// The small food of each round that an item follows.
const ITEM_FOOD: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    Ate {
        cell: Cell,
        points: u64,
    },
    Took {
        cell: Cell,
        kind: Bonus,
        points: u64,
    },
    Offered(Offer),
    Poisoned(Cell),
    /// A stone has grown here.
    Grew(Cell),
    Crashed,
    StartedAgain,
}

#[derive(Clone)]
pub(super) struct Snake {
    pub(super) parameters: Parameters,
    pub(super) chance: Chance,
    pub(super) body: Body,
    /// Empty once the board is full. With portals, each two are a pair.
    pub(super) food: Vec<Cell>,
    pub(super) poison: Vec<Cell>,
    pub(super) offers: Vec<Offer>,
    pub(super) powers: Powers,
    pub(super) stones: Table<bool>,
    pub(super) moving_obstacles: Vec<MovingObstacle>,
    /// The count of small food.
    pub(super) eaten: u32,
    pub(super) steps: u64,
    pub(super) score: u64,
    pub(super) status: Status,
    /// The milliseconds since the last step.
    pub(super) waited: u32,
    /// The ticks for which it still stands, so that the player can find its new head.
    pub(super) rest: u32,
    pub(super) ended_run: Option<u64>,
}

impl Snake {
    pub(super) fn new(parameters: Parameters, mut chance: Chance) -> Self {
        let Parameters { bounds, start, length, obstacles, .. } = parameters;
        let cells = (0..length as i32).map(|back| Cell::new((start.x() - back).max(0), start.y()));
        let stones = match obstacles {
            Obstacles::Fixed => {
                StonePattern::VARIANTS[chance.below(StonePattern::VARIANTS.len())].build(bounds)
            }
            Obstacles::None | Obstacles::Moving => Table::default(),
        };
        let mut game = Self {
            parameters,
            chance,
            body: Body::new(cells, bounds.area()),
            food: Vec::from_iter(parameters.first_food),
            poison: Vec::new(),
            offers: Vec::new(),
            powers: Powers::default(),
            stones,
            moving_obstacles: Vec::new(),
            eaten: 0,
            steps: 0,
            score: 0,
            status: Status::Playing,
            waited: 0,
            rest: 0,
            ended_run: None,
        };
        game.serve_food(0);
        if obstacles == Obstacles::Moving {
            (0..game.moving_obstacles_wanted()).for_each(|_| game.add_moving_obstacle());
        }
        game
    }

    pub(super) fn bounds(&self) -> Bounds {
        self.parameters.bounds
    }

    /// The milliseconds that the next step takes.
    pub(super) fn step_time(&self) -> u32 {
        let Pace { first, gain, fastest, .. } = self.parameters.pace;
        let time = first.saturating_sub(gain.saturating_mul(self.eaten)).max(fastest);
        if self.powers.slow > 0 { time * 3 / 2 } else { time }
    }

    /// How many steps a bonus waits to be taken: more than it takes to cross an empty board.
    pub(super) fn offer_steps(&self) -> u32 {
        (self.bounds().width + self.bounds().height + 10) as u32
    }

    pub(super) fn is_obstacle(&self, cell: Cell) -> bool {
        self.stones[cell] || self.moving_obstacles.iter().any(|obstacle| obstacle.cell == cell)
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        !self.body.covers(cell)
            && !self.is_obstacle(cell)
            && !self.food.contains(&cell)
            && !self.poison.contains(&cell)
            && self.offers.iter().all(|offer| offer.cell != cell)
    }

    /// One of the cells that suit, each as likely as any other.
    pub(super) fn pick(&mut self, suits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let count = self.bounds().cells().filter(|&cell| suits(self, cell)).count();
        let index = (count > 0).then(|| self.chance.below(count))?;
        self.bounds().cells().filter(|&cell| suits(self, cell)).nth(index)
    }

    /// Where a step this way leads, unless it is fatal.
    pub(super) fn destination(&self, way: Direction) -> Option<Cell> {
        let head = self.body.head().cell;
        if self.powers.ghost > 0 {
            return Some(self.bounds().wrapping_neighbour(head, way));
        }
        let next = self.bounds().neighbour(head, way);
        next.filter(|&cell| !self.body.blocks(cell) && !self.is_obstacle(cell))
    }

    /// Takes a step that leads to `entered`.
    pub(super) fn step(&mut self, entered: Cell, events: &mut Vec<Event>) {
        let apple = self.take_apple(entered);
        let (is_food, cell) = (apple.is_some(), apple.map_or(entered, |apple| apple.exit));
        let bonus = self.offers.iter().find(|offer| offer.cell == cell).map(|offer| offer.kind);
        let multiplier = if self.powers.double > 0 { 2 } else { 1 };

        self.steps += 1;
        self.powers.wane(self.is_obstacle(cell));
        self.body.advance(cell, is_food || bonus == Some(Bonus::BigFood));
        self.offers.retain_mut(|offer| {
            offer.steps_left -= 1;
            offer.steps_left > 0 && offer.cell != cell
        });
        if let Some(kind) = bonus {
            let points = multiplier * self.take(kind);
            self.score += points;
            events.push(Event::Took { cell, kind, points });
        }
        if let Some(apple) = apple {
            self.eaten += 1;
            self.score += multiplier;
            events.push(Event::Ate { cell, points: multiplier });
            self.twist_after_apple(events);
            self.serve_food(apple.place);
            events.extend(self.offer_bonus().map(Event::Offered));
        }
        self.taste_poison(cell, events);
        if self.parameters.obstacles == Obstacles::Moving
            && self.steps.is_multiple_of(STEPS_PER_MOVE)
        {
            self.move_moving_obstacles();
        }
    }

    /// Lets a bonus act, and returns what it is worth.
    fn take(&mut self, kind: Bonus) -> u64 {
        match kind {
            Bonus::BigFood => return BIG_FOOD_POINTS,
            Bonus::Slow => self.powers.slow = POWER_STEPS,
            Bonus::Ghost => self.powers.ghost = POWER_STEPS,
            Bonus::Double => self.powers.double = POWER_STEPS,
            Bonus::Shrink => self.body.shorten((self.body.length() / 4).min(MAX_SHRINKING)),
        }
        0
    }

    /// Puts the apples that are missing at this place among the others.
    fn serve_food(&mut self, mut place: usize) {
        while self.food.len() < self.apples_wanted() {
            let Some(cell) = self.pick_for_apple() else { break };
            self.food.insert(place, cell);
            place += 1;
        }
        if self.food.is_empty() {
            // Only the snake and the stones can fill a board: all else makes way for food.
            self.offers.clear();
            self.moving_obstacles.clear();
            self.poison.clear();
            let last = self.pick(Self::is_free);
            self.food.extend(last);
        }
        if self.food.is_empty() {
            self.status = Status::Won;
        }
        self.serve_poison();
    }

    /// The apple that is fewest steps away on an empty board.
    pub(super) fn nearest_food(&self) -> Option<Cell> {
        self.food
            .iter()
            .copied()
            .min_by_key(|&cell| self.bounds().distance(cell, self.body.head().cell))
    }

    fn offer_bonus(&mut self) -> Option<Offer> {
        let kind = match self.eaten % ROUND {
            _ if !self.parameters.bonuses => return None,
            0 => Bonus::BigFood,
            ITEM_FOOD => Bonus::ITEMS[self.chance.below(Bonus::ITEMS.len())],
            _ => return None,
        };
        let offer = Offer { kind, cell: self.pick(Self::is_free)?, steps_left: self.offer_steps() };
        self.offers.push(offer);
        Some(offer)
    }

    fn die(&mut self, events: &mut Vec<Event>) {
        match self.parameters.death {
            Death::Loses => {
                self.status = Status::Lost;
                events.push(Event::Crashed);
            }
            Death::StartsAgain => {
                let fresh = Self::new(self.parameters, self.chance.clone());
                *self = Self { ended_run: Some(self.score), ..fresh };
                events.push(Event::StartedAgain);
            }
        }
    }
}

impl Rules for Snake {
    type Event = Event;

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.ended_run = None;
        input.presses().filter_map(Button::direction).for_each(|way| self.body.steer(way));
        if self.rest > 0 {
            self.rest -= 1;
            return;
        }
        self.waited += TICK_MILLISECONDS;
        let Some(overdue) = self.waited.checked_sub(self.step_time()) else { return };
        match self.destination(self.body.course()) {
            Some(cell) => {
                // The remainder is kept, but not the ticks that a saved snake spent in grace.
                self.waited = overdue % TICK_MILLISECONDS;
                self.step(cell, events);
            }
            None if overdue < self.parameters.pace.grace => {}
            None => self.die(events),
        }
    }

    fn standing(&self) -> Standing {
        Standing::new(self.status, self.score).with_ended_run(self.ended_run)
    }

    fn trace(&self) -> Trace {
        let big_food = self.offers.iter().filter(|offer| offer.kind == Bonus::BigFood);
        let food = self.food.iter().copied().chain(big_food.map(|offer| offer.cell));
        let mut fields = json!({
            "body": Vec::from_iter(self.body.cells()),
            "food": Vec::from_iter(food),
            "steps": self.steps,
            "heading": self.body.head().heading.to_string(),
        });
        if self.parameters.twist == Twist::Poison {
            fields["poison"] = json!(self.poison);
        }
        if self.parameters.obstacles != Obstacles::None || self.parameters.twist == Twist::Walls {
            let stones = self.bounds().cells().filter(|&cell| self.stones[cell]);
            let moving_obstacles = self.moving_obstacles.iter().map(|obstacle| obstacle.cell);
            fields["obstacles"] = json!(Vec::from_iter(stones.chain(moving_obstacles)));
        }
        if self.parameters.bonuses {
            fields["bonuses"] = json!(self.offers);
            fields["powers"] = json!(self.powers);
        }
        Trace(fields)
    }
}
