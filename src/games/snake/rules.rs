//! The rules of `snake`, `snake-console` and `snake-canvas`: movement, apples, bonuses, and twists
//! (optional rules about what apples do).

use serde::Serialize;
use serde_json::json;
use strum::VariantArray;

use super::body::Body;
use super::grid::{Bounds, Cell, Grid};
use super::obstacles::{MovingObstacle, StonePattern};
use super::parameters::{Obstacles, Pace, Parameters, Twist};
use crate::base::chance::Chance;
use crate::engine::input::{Button, Direction, Input};
use crate::engine::{Rules, Standing, Status, Trace};

/// The number of apples in a round, which is the cycle in which bonuses appear. Eating the last
/// apple of a round puts big food on the board.
pub(super) const ROUND: u32 = 5;
/// The number of the snake's steps for which the power-ups Slow, Ghost and Double last.
pub(super) const POWER_STEPS: u32 = 40;
pub(super) const BIG_FOOD_POINTS: u64 = 5;
/// The most segments that one Shrink cuts off.
pub(super) const MAX_SHRINKING: usize = 8;
/// The points, and the segments, that a poisoned apple costs.
pub(super) const POISON_COST: usize = 2;
/// The snake's steps from one move of the moving obstacles to the next.
pub(super) const STEPS_PER_MOVE: u64 = 2;

const TICK_MILLISECONDS: u32 = 10;
/// Which apple of each `ROUND`, counted from 1, puts a power-up on the board when it is eaten.
const ITEM_APPLE: u32 = 3;
/// The length, in segments, below which a poisoned apple does not shorten the snake.
const MIN_POISONED_LENGTH: usize = 3;
/// The fewest steps from the head at which a stone or poison appears.
const FAIR_DISTANCE: i32 = 3;
/// The number of cells straight ahead of the head that new obstacles and poison keep out of.
const RUNWAY: usize = 5;
const FLIP_REST_TICKS: u32 = 30;

/// Something that has happened in a tick of Snake, for the view to show or sound.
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
    /// The snake ate the poisoned apple in this cell.
    Poisoned(Cell),
    /// A stone (a fixed obstacle) appeared in this cell, under the Walls rule.
    Grew(Cell),
    /// The snake crashed, and the game is lost.
    Crashed,
    /// The snake crashed in a game that restarts at once, and a new snake has begun with no score.
    StartedAgain,
}

/// Something other than an apple that the snake can take: big food, for extra points, or a
/// power-up. Ghost lets the snake pass through walls, obstacles and itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Bonus {
    BigFood,
    Slow,
    Shrink,
    Ghost,
    Double,
}

impl Bonus {
    /// The power-ups: every bonus but big food.
    pub(super) const ITEMS: [Self; 4] = [Self::Slow, Self::Shrink, Self::Ghost, Self::Double];
}

/// A bonus that waits on the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Offer {
    pub(super) kind: Bonus,
    pub(super) cell: Cell,
    /// The number of steps on which the bonus can still be taken.
    pub(super) steps_left: u32,
}

/// The number of steps for which each timed power-up still acts, or 0 if it is not active.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct Powers {
    pub(super) slow: u32,
    pub(super) ghost: u32,
    pub(super) double: u32,
}

impl Powers {
    /// Takes one step off each power-up's time. Ghost, which lets the snake pass through things,
    /// does not run out while the head is inside an obstacle.
    fn count_down(&mut self, is_in_obstacle: bool) {
        self.slow = self.slow.saturating_sub(1);
        self.double = self.double.saturating_sub(1);
        self.ghost = self.ghost.saturating_sub(1);
        if is_in_obstacle {
            self.ghost = self.ghost.max(1);
        }
    }
}

/// An apple that has just been taken off the board.
#[derive(Clone, Copy)]
struct EatenApple {
    /// The index in [`Snake::food`] at which the apple, or its pair of portals, stood.
    index: usize,
    /// The cell in which the head ends up: the apple's own, or that of the other portal.
    exit: Cell,
}

/// The state of a game of Snake for one player.
#[derive(Clone)]
pub(super) struct Snake {
    pub(super) parameters: Parameters,
    pub(super) chance: Chance,
    pub(super) body: Body,
    /// The cells of the apples; empty once the board is full. With portals, entries 0 and 1 are a
    /// pair, then 2 and 3, and so on.
    pub(super) food: Vec<Cell>,
    /// The poisoned apples, oldest first.
    pub(super) poison: Vec<Cell>,
    pub(super) offers: Vec<Offer>,
    pub(super) powers: Powers,
    pub(super) stones: Grid<bool>,
    pub(super) moving_obstacles: Vec<MovingObstacle>,
    /// The number of apples eaten since the game began, or last restarted after a crash.
    pub(super) eaten: u32,
    pub(super) steps: u64,
    pub(super) score: u64,
    pub(super) status: Status,
    /// The milliseconds since the last step.
    pub(super) waited: u32,
    /// The ticks for which the snake still pauses after its head and tail have changed places, so
    /// that the player can find the new head.
    pub(super) rest: u32,
    /// The final score of the snake that crashed on this tick, in a game that restarts at once
    /// after a crash. `None` on every other tick.
    pub(super) ended_run: Option<u64>,
}

impl Snake {
    pub(super) fn new(parameters: Parameters, mut chance: Chance) -> Self {
        let Parameters { bounds, start, length, obstacles, .. } = parameters;
        let cells = (0..length as i32).map(|back| Cell::new((start.x() - back).max(0), start.y()));
        let stones = if obstacles == Obstacles::Fixed {
            StonePattern::VARIANTS[chance.below(StonePattern::VARIANTS.len())].build(bounds)
        } else {
            Grid::new(bounds, false)
        };
        let mut game = Self {
            parameters,
            chance,
            body: Body::heading_right(cells, bounds),
            food: parameters.first_food.into_iter().collect(),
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
            for _ in 0..MovingObstacle::wanted(&game) {
                MovingObstacle::add_to(&mut game);
            }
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

    /// Whether a stone or a moving obstacle is in `cell`.
    pub(super) fn is_obstacle(&self, cell: Cell) -> bool {
        self.stones[cell] || self.moving_obstacles.iter().any(|obstacle| obstacle.cell == cell)
    }

    /// Whether nothing at all is in `cell`.
    pub(super) fn is_free(&self, cell: Cell) -> bool {
        !self.body.covers(cell)
            && !self.is_obstacle(cell)
            && !self.food.contains(&cell)
            && !self.poison.contains(&cell)
            && self.offers.iter().all(|offer| offer.cell != cell)
    }

    /// Whether `cell` is free, at least `distance` steps from the head, and not among the `RUNWAY`
    /// cells straight ahead of it.
    pub(super) fn is_out_of_the_way(&self, cell: Cell, distance: i32) -> bool {
        let bounds = self.bounds();
        let head = self.body.head();
        let ahead = |&from: &Cell| bounds.neighbour(from, head.heading);
        let mut runway = std::iter::successors(ahead(&head.cell), ahead).take(RUNWAY);
        self.is_free(cell)
            && bounds.distance(cell, head.cell) >= distance
            && !runway.any(|on_runway| on_runway == cell)
    }

    /// Picks at random one of the cells that `suits` accepts, each as likely as any other.
    pub(super) fn pick(&mut self, suits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let cells: Vec<Cell> = self.bounds().cells().filter(|&cell| suits(self, cell)).collect();
        if cells.is_empty() {
            return None;
        }
        Some(cells[self.chance.below(cells.len())])
    }

    /// The cell to which a step in this direction leads, or `None` if the step would be fatal.
    pub(super) fn destination(&self, way: Direction) -> Option<Cell> {
        let head = self.body.head().cell;
        if self.powers.ghost > 0 {
            return Some(self.bounds().wrapping_neighbour(head, way));
        }
        let next = self.bounds().neighbour(head, way);
        next.filter(|&cell| !self.body.blocks(cell) && !self.is_obstacle(cell))
    }

    /// Moves the snake into `entered`, a cell that must not be fatal. The snake eats what is there,
    /// timers count down, and moving obstacles move if they are due.
    pub(super) fn step(&mut self, entered: Cell, events: &mut Vec<Event>) {
        let apple = self.take_apple(entered);
        let cell = apple.map_or(entered, |apple| apple.exit);
        let bonus = self.offers.iter().find(|offer| offer.cell == cell).map(|offer| offer.kind);
        let multiplier = if self.powers.double > 0 { 2 } else { 1 };

        self.steps += 1;
        self.powers.count_down(self.is_obstacle(cell));
        self.body.advance(cell, apple.is_some() || bonus == Some(Bonus::BigFood));
        for offer in &mut self.offers {
            offer.steps_left -= 1;
        }
        self.offers.retain(|offer| offer.steps_left > 0 && offer.cell != cell);

        if let Some(kind) = bonus {
            let points = multiplier * self.apply_bonus(kind);
            self.score += points;
            events.push(Event::Took { cell, kind, points });
        }
        if let Some(apple) = apple {
            self.eaten += 1;
            self.score += multiplier;
            events.push(Event::Ate { cell, points: multiplier });
            self.twist_after_apple(events);
            self.serve_food(apple.index);
            self.offer_bonus(events);
        }
        self.eat_poison(cell, events);
        let has_moving_obstacles = self.parameters.obstacles == Obstacles::Moving;
        if has_moving_obstacles && self.steps.is_multiple_of(STEPS_PER_MOVE) {
            MovingObstacle::move_all(self);
        }
    }

    fn has_portals(&self) -> bool {
        self.parameters.twist == Twist::Portals
    }

    /// Takes the apple in `cell` off the board, if there is one, with the other portal of its pair.
    fn take_apple(&mut self, cell: Cell) -> Option<EatenApple> {
        let index = self.food.iter().position(|&apple| apple == cell)?;
        let partner = index ^ 1;
        if self.has_portals() && partner < self.food.len() {
            let pair = EatenApple { index: index.min(partner), exit: self.food[partner] };
            self.food.drain(pair.index..pair.index + 2);
            return Some(pair);
        }
        self.food.remove(index);
        Some(EatenApple { index, exit: cell })
    }

    /// Tops up the apples on the board, inserting the new ones at `index` in `food`. If the board
    /// has no apple and no room for one, the game is won.
    fn serve_food(&mut self, mut index: usize) {
        let apples = self.parameters.apples;
        let wanted = if self.has_portals() { 2 * apples } else { apples };
        while self.food.len() < wanted {
            let Some(cell) = self.pick_for_apple() else { break };
            self.food.insert(index, cell);
            index += 1;
        }
        if self.food.is_empty() {
            // Only the snake and the stones can fill a board: all else makes way for food.
            self.offers.clear();
            self.moving_obstacles.clear();
            self.poison.clear();
            match self.pick(Self::is_free) {
                Some(cell) => self.food.push(cell),
                None => self.status = Status::Won,
            }
        }
        self.serve_poison();
    }

    fn pick_for_apple(&mut self) -> Option<Cell> {
        if self.has_portals()
            && let Some(cell) = self.pick(Self::suits_portal)
        {
            return Some(cell);
        }
        self.pick(Self::is_free)
    }

    /// Whether `cell` is free and has no wall or stone beside it. A portal is best placed there,
    /// since the snake may come out of it going in any direction.
    fn suits_portal(&self, cell: Cell) -> bool {
        let is_passable = |way| self.open_neighbour(cell, way).is_some();
        self.is_free(cell) && Direction::ALL.into_iter().all(is_passable)
    }

    /// Whether a new stone may appear in `cell`: it must be out of the snake's way, with no wall or
    /// stone in the eight cells round it, which leaves a way past.
    fn suits_stone(&self, cell: Cell) -> bool {
        use Direction::*;
        let mut ring = [Up, Right, Down, Down, Left, Left, Up, Up].into_iter();
        self.is_out_of_the_way(cell, FAIR_DISTANCE)
            && ring.try_fold(cell, |from, way| self.open_neighbour(from, way)).is_some()
    }

    /// The cell one step from `cell`, unless a wall or a stone is there.
    fn open_neighbour(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.bounds().neighbour(cell, way).filter(|&next| !self.stones[next])
    }

    /// Applies the game's optional rule after an apple is eaten: grows a stone, reverses the snake,
    /// or removes the oldest poisoned apple.
    pub(super) fn twist_after_apple(&mut self, events: &mut Vec<Event>) {
        match self.parameters.twist {
            Twist::Walls if self.eaten.is_multiple_of(2) => {
                if let Some(cell) = self.pick(Self::suits_stone) {
                    self.stones[cell] = true;
                    events.push(Event::Grew(cell));
                }
            }
            Twist::Flip => {
                self.body.reverse();
                self.rest = FLIP_REST_TICKS;
                self.waited = self.step_time();
            }
            Twist::Poison if !self.poison.is_empty() => {
                // The oldest poison is served again elsewhere, so that none is in the way for good.
                self.poison.remove(0);
            }
            _ => {}
        }
    }

    /// Under the Poison rule, tops up the poisoned apples to one more than the game's number of
    /// good apples, as far as there is room.
    fn serve_poison(&mut self) {
        if self.parameters.twist != Twist::Poison {
            return;
        }
        while self.poison.len() < self.parameters.apples + 1 {
            let place = self.pick(|game, cell| game.is_out_of_the_way(cell, FAIR_DISTANCE));
            let Some(cell) = place else { break };
            self.poison.push(cell);
        }
    }

    /// Makes the snake eat the poisoned apple in `cell`, if there is one.
    fn eat_poison(&mut self, cell: Cell, events: &mut Vec<Event>) {
        let Some(index) = self.poison.iter().position(|&poison| poison == cell) else { return };
        self.poison.remove(index);
        self.score = self.score.saturating_sub(POISON_COST as u64);
        let spare_segments = self.body.length().saturating_sub(MIN_POISONED_LENGTH);
        self.body.shorten(spare_segments.min(POISON_COST));
        events.push(Event::Poisoned(cell));
        self.serve_poison();
    }

    /// Puts a bonus on the board, if the apple that was just eaten brings one.
    fn offer_bonus(&mut self, events: &mut Vec<Event>) {
        if !self.parameters.bonuses {
            return;
        }
        let kind = match self.eaten % ROUND {
            0 => Bonus::BigFood,
            ITEM_APPLE => Bonus::ITEMS[self.chance.below(Bonus::ITEMS.len())],
            _ => return,
        };
        if let Some(cell) = self.pick(Self::is_free) {
            let offer = Offer { kind, cell, steps_left: self.offer_steps() };
            self.offers.push(offer);
            events.push(Event::Offered(offer));
        }
    }

    /// Lets a bonus act, and returns the points that it is worth.
    fn apply_bonus(&mut self, kind: Bonus) -> u64 {
        match kind {
            Bonus::BigFood => return BIG_FOOD_POINTS,
            Bonus::Slow => self.powers.slow = POWER_STEPS,
            Bonus::Ghost => self.powers.ghost = POWER_STEPS,
            Bonus::Double => self.powers.double = POWER_STEPS,
            Bonus::Shrink => self.body.shorten((self.body.length() / 4).min(MAX_SHRINKING)),
        }
        0
    }

    fn die(&mut self, events: &mut Vec<Event>) {
        if self.parameters.starts_again {
            let fresh = Self::new(self.parameters, self.chance.clone());
            *self = Self { ended_run: Some(self.score), ..fresh };
            events.push(Event::StartedAgain);
        } else {
            self.status = Status::Lost;
            events.push(Event::Crashed);
        }
    }
}

impl Rules for Snake {
    type Event = Event;

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.ended_run = None;
        for way in input.presses().filter_map(Button::direction) {
            self.body.steer(way);
        }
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
        let body: Vec<Cell> = self.body.cells().collect();
        let big_food = self.offers.iter().filter(|offer| offer.kind == Bonus::BigFood);
        let mut food = self.food.clone();
        food.extend(big_food.map(|offer| offer.cell));
        let mut fields = json!({
            "body": body,
            "food": food,
            "steps": self.steps,
            "heading": self.body.head().heading.to_string(),
        });
        if self.parameters.twist == Twist::Poison {
            fields["poison"] = json!(self.poison);
        }
        if self.parameters.obstacles != Obstacles::None || self.parameters.twist == Twist::Walls {
            let stones = self.bounds().cells().filter(|&cell| self.stones[cell]);
            let moving = self.moving_obstacles.iter().map(|obstacle| obstacle.cell);
            let obstacles: Vec<Cell> = stones.chain(moving).collect();
            fields["obstacles"] = json!(obstacles);
        }
        if self.parameters.bonuses {
            fields["bonuses"] = json!(self.offers);
            fields["powers"] = json!(self.powers);
        }
        Trace(fields)
    }
}
