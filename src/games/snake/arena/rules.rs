//! The rules of an arena match: its course from level to level, and the step that all snakes take
//! at once.

use std::ops::Range;
use std::sync::Arc;

use serde_json::{Value, json};

use super::contestant::{CAMPAIGN_BONUSES, Contestant, MATCH_BONUSES, Offer, POWER_STEPS, Prize};
use super::levels::{Level, Link, Map};
use crate::base::chance::Chance;
use crate::engine::input::{Button, Direction, Input};
use crate::engine::seats::{Placing, Seat};
use crate::engine::{Rules, Standing, Status, Trace};
use crate::games::snake::body::{Body, Segment};
use crate::games::snake::grid::{Bounds, Cell};

/// The ticks before each level starts, in which players find their snakes.
pub(super) const READY_TICKS: u32 = 200;
/// The points for each life that a snake has left at the end of a level.
pub(super) const POINTS_PER_LIFE: u64 = 20;
/// The points that a snake gets when another runs into it.
pub(super) const TRAP_POINTS: u64 = 15;

const STANDINGS_TICKS: u32 = 350;
/// The lives with which each snake begins each level of a match.
const MATCH_LIVES: u8 = 3;
/// The lives that have to last a snake that plays alone through all levels.
const CAMPAIGN_LIVES: u8 = 5;

/// The fewest steps for which a snake that has crashed stays off the board.
const MIN_AWAY_STEPS: u32 = 14;
/// The room that a snake needs to respawn in a cell or leave a random warp there: this many cells
/// ahead with no snake, and no head within this many steps.
const CLEARANCE: usize = 5;
/// The steps that a crashed snake waits before it respawns with only [`MIN_CLEARANCE`] cells of
/// room, so that no snake can keep another from coming back.
const PATIENCE_STEPS: u32 = 40;
const MIN_CLEARANCE: usize = 2;

/// The mean number of steps until a bonus appears, while there is none on the board.
const BONUS_ODDS: usize = 45;
/// A level has one extra apple on the board at a time for every this many cells of its area.
const CELLS_PER_APPLE: usize = 3000;
/// The number of random cells that are tried for a prize or a warp's exit, before the cells are
/// searched in order.
const RANDOM_TRIES: usize = 32;

/// The stage that an arena match is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    /// The level has been in view for this many ticks, and the snakes do not move yet.
    Ready(u32),
    Running,
    /// The level has been over for this many ticks, and another follows.
    Standings(u32),
    Over,
}

/// Something that has happened in a tick of the arena, for the view to show or sound.
#[derive(Clone, Debug)]
pub(super) enum Event {
    Took {
        cell: Cell,
        prize: Prize,
        points: u64,
    },
    Offered(Offer),
    /// A snake crashed and left the board. `trapper` is the other snake that it ran into.
    Crashed {
        seat: Seat,
        body: Body,
        trapper: Option<Seat>,
    },
    /// A snake that had crashed has respawned.
    Returned(Seat),
    /// A level has ended, and another follows.
    LevelOver,
}

/// What one snake does in a step of the arena.
#[derive(Clone, Copy, PartialEq)]
enum Move {
    Stays,
    Enters(Cell),
    /// The snake crashes into the body of this seat's snake or, with `None`, into a wall or another
    /// head that enters the same cell.
    Crashes(Option<Seat>),
}

/// The state of an arena match, or of the campaign of a snake that plays alone.
#[derive(Clone)]
pub(super) struct Arena {
    pub(super) levels: Arc<[Level]>,
    /// The indices of the levels that are played.
    pub(super) run: Range<usize>,
    /// The index of the level in play.
    pub(super) level: usize,
    pub(super) map: Arc<Map>,
    pub(super) phase: Phase,
    /// Each player's snake, human's or bot's, indexed by `Seat::index`.
    pub(super) snakes: Vec<Contestant>,
    pub(super) apples: Vec<Cell>,
    pub(super) offer: Option<Offer>,
    /// The apples that have yet to be eaten before the level ends.
    pub(super) apples_left: usize,
    /// The steps before the level's time runs out.
    pub(super) steps_left: u32,
    /// The ticks from one step to the next.
    pub(super) step_ticks: u32,
    /// The ticks since the last step.
    pub(super) waited: u32,
    chance: Chance,
}

impl Arena {
    /// A match on the levels with the indices `run`. Each needs a spawn point for every seat.
    pub(super) fn new(
        levels: Arc<[Level]>,
        run: Range<usize>,
        seats: usize,
        step_ticks: u32,
        seed: u64,
    ) -> Self {
        let first = &levels[run.start];
        let mut game = Self {
            map: Map::new(first, &first.starts[..seats]).into(),
            level: run.start,
            levels,
            run,
            phase: Phase::Ready(0),
            snakes: vec![Contestant { lives: CAMPAIGN_LIVES, ..Contestant::default() }; seats],
            apples: Vec::new(),
            offer: None,
            apples_left: 0,
            steps_left: 0,
            step_ticks,
            waited: 0,
            chance: Chance::new(seed),
        };
        game.start_level();
        game
    }

    /// The level in play.
    pub(super) fn current(&self) -> &Level {
        &self.levels[self.level]
    }

    pub(super) fn bounds(&self) -> Bounds {
        self.current().bounds
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all().take(self.snakes.len())
    }

    /// The snakes that are on the board, each with its seat and its body.
    pub(super) fn bodies(&self) -> impl Iterator<Item = (Seat, &Contestant, &Body)> {
        let seated = self.seats().zip(&self.snakes);
        seated.filter_map(|(seat, snake)| Some((seat, snake, snake.body.as_ref()?)))
    }

    /// The current level's spawn points that are in use: one for each seat, in the seats' order.
    fn starts(&self) -> &[Segment] {
        &self.current().starts[..self.snakes.len()]
    }

    pub(super) fn start_of(&self, seat: Seat) -> Segment {
        self.starts()[seat.index()]
    }

    /// The seat whose snake covers `cell`, if any does.
    fn owner(&self, cell: Cell) -> Option<Seat> {
        self.bodies().find(|(_, _, body)| body.covers(cell)).map(|(seat, _, _)| seat)
    }

    /// Whether the game is a campaign for one snake, and not a match.
    pub(super) fn is_alone(&self) -> bool {
        self.snakes.len() == 1
    }

    /// Each player's rank in the match, by score.
    pub(super) fn ranked(&self) -> impl Iterator<Item = Placing> + Clone {
        Placing::all(self.snakes.iter().map(|snake| snake.score))
    }

    /// The seat that has won, or `None` before the end and after a draw. A snake that plays alone
    /// wins by outliving the last level.
    pub(super) fn winner(&self) -> Option<Seat> {
        let is_beaten = self.is_alone() && self.snakes[0].lives == 0;
        if self.phase != Phase::Over || is_beaten {
            return None;
        }
        Placing::leader(self.ranked())
    }

    /// The steps that it takes to cross the empty board from corner to corner.
    pub(super) fn span(&self) -> u32 {
        (self.bounds().width + self.bounds().height) as u32
    }

    /// The steps after which the level in play ends, whatever apples are left.
    fn time_limit(&self) -> u32 {
        600 + 20 * self.span()
    }

    /// Puts the snakes and the apples on the current level, and resets its timer. `map` must
    /// already be that level's.
    fn start_level(&mut self) {
        for seat in self.seats() {
            let Contestant { lives, score, .. } = self.snakes[seat.index()];
            let lives = if self.is_alone() { lives } else { MATCH_LIVES };
            self.snakes[seat.index()] =
                Contestant { lives, score, score_before: score, ..Contestant::default() };
            self.put_on_start(seat);
        }
        self.phase = Phase::Ready(0);
        self.waited = 0;
        self.steps_left = self.time_limit();
        self.offer = None;
        self.apples_left = 10 + 5 * self.snakes.len();
        self.apples.clear();
        self.serve_apples();
    }

    fn put_on_start(&mut self, seat: Seat) {
        let start = self.start_of(seat);
        let bounds = self.bounds();
        self.snakes[seat.index()].enter(start, bounds, self.step_ticks);
    }

    fn steer(&mut self, input: &Input) {
        for (seat, snake) in self.seats().zip(&mut self.snakes) {
            let Some(body) = &mut snake.body else { continue };
            for way in input.of(seat).presses().filter_map(Button::direction) {
                match self.phase {
                    Phase::Ready(_) => body.aim(way),
                    Phase::Running => body.steer(way),
                    Phase::Standings(_) | Phase::Over => {}
                }
            }
        }
    }

    /// Moves all snakes at once. Which of them crash is decided before any of them moves.
    fn step(&mut self, events: &mut Vec<Event>) {
        self.steps_left -= 1;
        let mut intents = Vec::new();
        for seat in self.seats() {
            intents.push(self.intent(seat));
        }
        let moves: Vec<Move> = intents.iter().map(|&own| self.outcome(own, &intents)).collect();
        let survives = |seat: &Seat| !matches!(moves[seat.index()], Move::Crashes(_));

        for seat in self.seats() {
            match moves[seat.index()] {
                Move::Stays => {}
                Move::Enters(cell) => self.snakes[seat.index()].advance(cell, self.step_ticks),
                Move::Crashes(into) => self.crash(seat, into.filter(survives), events),
            }
        }
        if let Some(offer) = &mut self.offer {
            offer.steps_left -= 1;
        }
        for snake in &mut self.snakes {
            snake.count_step();
        }
        for seat in self.seats() {
            if let Move::Enters(cell) = moves[seat.index()] {
                self.eat(seat, cell, events);
            }
        }
        self.bring_back_snakes(events);
        self.serve_apples();
        self.offer_bonus(events);
    }

    /// The move that a seat's snake would make if no snake were in its way.
    fn intent(&mut self, seat: Seat) -> Move {
        let snake = &self.snakes[seat.index()];
        let Some(body) = &snake.body else { return Move::Stays };
        if !snake.moves_in(0) {
            return Move::Stays;
        }
        let way = body.course();
        let target = match self.map.link(body.head().cell, way) {
            Link::Wall => None,
            Link::To(cell) => Some(cell),
            Link::Anywhere => self.pick_warp_exit(way),
        };
        target.map_or(Move::Crashes(None), Move::Enters)
    }

    /// Picks the cell in which a snake comes out of a warp (a teleporter) whose exit is random,
    /// with a clear run ahead if possible. `None` if no cell is free.
    fn pick_warp_exit(&mut self, heading: Direction) -> Option<Cell> {
        let has_clear_run = |game: &Self, cell| {
            game.is_clear(Segment { cell, heading }, CLEARANCE)
                && game.map.ahead(cell, heading).nth(CLEARANCE).is_some()
        };
        self.pick(has_clear_run).or_else(|| self.pick_any())
    }

    /// The move that a snake really makes: its `intent`, or a crash if that cell holds a snake or
    /// another head enters it too. `intents` holds the move that each snake means to make.
    fn outcome(&self, intent: Move, intents: &[Move]) -> Move {
        let Move::Enters(cell) = intent else { return intent };
        if let Some(owner) = self.owner(cell) {
            let snake = &self.snakes[owner.index()];
            let is_tail = snake.body.as_ref().is_some_and(|body| body.tail().cell == cell);
            let is_leaving = is_tail && snake.growth == 0 && intents[owner.index()] != Move::Stays;
            if !is_leaving {
                return Move::Crashes(Some(owner));
            }
        }
        let heads_entering = intents.iter().filter(|&&other| other == intent).count();
        if heads_entering > 1 { Move::Crashes(None) } else { intent }
    }

    /// Takes a player's snake off the board, at the cost of a life. The `trapper`, the player whose
    /// snake it ran into, gets `TRAP_POINTS`.
    fn crash(&mut self, seat: Seat, trapper: Option<Seat>, events: &mut Vec<Event>) {
        let Some(body) = self.snakes[seat.index()].crash() else { return };
        if let Some(trapper) = trapper {
            self.snakes[trapper.index()].score += TRAP_POINTS;
        }
        events.push(Event::Crashed { seat, body, trapper });
    }

    /// Gives a seat's snake the prize in the cell that it has entered, if there is one.
    fn eat(&mut self, seat: Seat, cell: Cell, events: &mut Vec<Event>) {
        let prize = if let Some(index) = self.apples.iter().position(|&apple| apple == cell) {
            self.apples.remove(index);
            self.apples_left -= 1;
            Prize::Apple
        } else if let Some(offer) = self.offer.take_if(|offer| offer.cell == cell) {
            offer.kind
        } else {
            return;
        };
        if prize == Prize::Slow {
            for (other, snake) in self.seats().zip(&mut self.snakes) {
                if other != seat && snake.body.is_some() {
                    snake.slowed = POWER_STEPS;
                }
            }
        }
        let points = self.snakes[seat.index()].eat(prize);
        events.push(Event::Took { cell, prize, points });
    }

    /// Respawns each crashed snake that has waited long enough, once its spawn point is safe.
    fn bring_back_snakes(&mut self, events: &mut Vec<Event>) {
        // All are judged first, so that one snake's return does not hold up its neighbour's.
        let returning: Vec<Seat> = self.seats().filter(|&seat| self.may_return(seat)).collect();
        for seat in returning {
            self.put_on_start(seat);
            events.push(Event::Returned(seat));
        }
    }

    fn may_return(&self, seat: Seat) -> bool {
        let snake = &self.snakes[seat.index()];
        let has_waited = snake.body.is_none() && snake.lives > 0 && snake.away >= MIN_AWAY_STEPS;
        let clearance = if snake.away < PATIENCE_STEPS { CLEARANCE } else { MIN_CLEARANCE };
        has_waited && self.is_clear(self.start_of(seat), clearance)
    }

    /// Whether a snake can safely appear as `head`: no snake is on that cell or the `clearance`
    /// cells ahead of it, and no other head is within `clearance` steps.
    fn is_clear(&self, head: Segment, clearance: usize) -> bool {
        let is_empty = |cell| self.owner(cell).is_none();
        let is_far =
            |body: &Body| self.bounds().distance(head.cell, body.head().cell) > clearance as i32;
        is_empty(head.cell)
            && self.map.ahead(head.cell, head.heading).take(clearance).all(is_empty)
            && self.bodies().all(|(_, _, body)| is_far(body))
    }

    /// Tops up the apples on the board. There is about one for every two snakes, so that the snakes
    /// compete for them, and more on a large level.
    fn serve_apples(&mut self) {
        let wanted = self.snakes.len().div_ceil(2) + self.bounds().area() / CELLS_PER_APPLE;
        for _ in self.apples.len()..wanted.min(self.apples_left) {
            if let Some(cell) = self.pick_any() {
                self.apples.push(cell);
            }
        }
    }

    /// Removes a bonus whose time is up, and now and then offers a new one.
    fn offer_bonus(&mut self, events: &mut Vec<Event>) {
        self.offer = self.offer.filter(|offer| offer.steps_left > 0);
        if self.offer.is_some() || self.chance.below(BONUS_ODDS) != 0 {
            return;
        }
        let bonuses = if self.is_alone() { CAMPAIGN_BONUSES } else { MATCH_BONUSES };
        let kind = bonuses[self.chance.below(bonuses.len())];
        if let Some(cell) = self.pick_any() {
            let offer = Offer { kind, cell, steps_left: self.span() };
            self.offer = Some(offer);
            events.push(Event::Offered(offer));
        }
    }

    /// Whether `cell` holds no snake and no prize, and is no seat's spawn point.
    fn is_free(&self, cell: Cell) -> bool {
        self.owner(cell).is_none()
            && !self.apples.contains(&cell)
            && self.offer.is_none_or(|offer| offer.cell != cell)
            && self.starts().iter().all(|start| start.cell != cell)
    }

    fn pick_any(&mut self) -> Option<Cell> {
        self.pick(|_, _| true)
    }

    /// Picks at random a free cell that `suits` accepts.
    fn pick(&mut self, suits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let cells = &self.map.open_cells;
        let mut index = 0;
        for _ in 0..RANDOM_TRIES {
            index = self.chance.below(cells.len());
            if self.is_free(cells[index]) && suits(self, cells[index]) {
                return Some(cells[index]);
            }
        }
        let (before, after) = cells.split_at(index);
        after.iter().chain(before).copied().find(|&cell| self.is_free(cell) && suits(self, cell))
    }

    /// Ends the level if its apples or its time have run out, or at most one snake has lives left.
    /// A snake that plays alone goes on until it has none, and running out of time costs it one.
    fn check_level_end(&mut self, events: &mut Vec<Event>) {
        if self.is_alone() && self.steps_left == 0 && self.apples_left > 0 {
            // In a campaign, running out of time costs a life and does not end the level.
            self.steps_left = self.time_limit();
            self.crash(Seat::FIRST, None, events);
        }
        let living = self.snakes.iter().filter(|snake| snake.lives > 0).count();
        let is_beaten = self.is_alone() && living == 0;
        let is_decided = !self.is_alone() && living < 2;
        let is_over = is_beaten || is_decided || self.apples_left == 0 || self.steps_left == 0;
        if !is_over {
            return;
        }
        for snake in &mut self.snakes {
            snake.score += POINTS_PER_LIFE * u64::from(snake.lives);
        }
        if is_beaten || self.level + 1 == self.run.end {
            self.phase = Phase::Over;
        } else {
            self.phase = Phase::Standings(0);
            events.push(Event::LevelOver);
        }
    }
}

impl Rules for Arena {
    type Event = Event;

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.steer(input);
        match self.phase {
            Phase::Ready(ticks) if ticks + 1 < READY_TICKS => self.phase = Phase::Ready(ticks + 1),
            Phase::Ready(_) => self.phase = Phase::Running,
            Phase::Running => {
                for snake in &mut self.snakes {
                    snake.ticks_moving += 1;
                }
                self.waited = (self.waited + 1) % self.step_ticks;
                if self.waited == 0 {
                    self.step(events);
                    self.check_level_end(events);
                }
            }
            Phase::Standings(ticks) if ticks + 1 < STANDINGS_TICKS => {
                self.phase = Phase::Standings(ticks + 1);
            }
            Phase::Standings(_) => {
                self.level += 1;
                self.map = Map::new(self.current(), self.starts()).into();
                self.start_level();
            }
            Phase::Over => {}
        }
    }

    fn standing(&self) -> Standing {
        let status = match self.phase {
            Phase::Over if self.winner() == Some(Seat::FIRST) => Status::Won,
            Phase::Over => Status::Lost,
            _ => Status::Playing,
        };
        let is_out = |seat: usize| {
            self.phase == Phase::Running
                && self.snakes.get(seat).is_some_and(|snake| snake.lives == 0)
        };
        Standing::new(status, self.snakes[0].score)
            .with_level(self.level + 1)
            .with_seats_out(is_out)
    }

    fn seat_scores(&self) -> Vec<u64> {
        self.snakes.iter().map(|snake| snake.score).collect()
    }

    fn trace(&self) -> Trace {
        let trace_snake = |snake: &Contestant| {
            let body: Vec<Cell> = snake.body.iter().flat_map(Body::cells).collect();
            json!({ "body": body, "score": snake.score, "lives": snake.lives })
        };
        let snakes: Vec<Value> = self.snakes.iter().map(trace_snake).collect();
        Trace(json!({
            "snakes": snakes,
            "food": self.apples,
            "level": self.level + 1,
            "winner": self.winner().map(Seat::number),
            "bonus": self.offer,
            "apples_left": self.apples_left,
            "steps_left": self.steps_left,
        }))
    }
}
