//! The match's state, and its course from level to level.

mod prizes;
mod step;

use std::ops::Range;
use std::sync::Arc;

pub(super) use prizes::{APPLE_POINTS, MELON_POINTS, Offer, POWER_STEPS, Prize};
use serde_json::json;
pub(super) use step::TRAP_POINTS;

use super::levels::Level;
use super::map::{Layer, Map};
use crate::base::chance::Chance;
use crate::engine::input::{Button, Input};
use crate::engine::seats::{Placing, Seat};
use crate::engine::{Rules, Standing, Status, Trace};
use crate::games::snake::chain::Chain;
use crate::games::snake::grid::{Bounds, Cell};

/// The time in which players find their snakes.
pub(super) const READY_TICKS: u32 = 200;
pub(super) const POINTS_PER_LIFE: u64 = 20;
const STANDINGS_TICKS: u32 = 350;
const START_LENGTH: u32 = 4;
/// In a match each level begins with these. Alone, they have to last.
const MATCH_LIVES: u8 = 3;
const CAMPAIGN_LIVES: u8 = 5;
const MAX_LIVES: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    /// The level has been in view for so many ticks.
    Ready(u32),
    Running,
    /// The level has been over for so many ticks.
    Standings(u32),
    Over,
}

#[derive(Clone, Debug)]
pub(super) enum Event {
    Took {
        cell: Cell,
        prize: Prize,
        points: u64,
    },
    Offered(Offer),
    /// The snake has left the board. `trapper` is the other one that it ran into.
    Crashed {
        seat: Seat,
        body: Chain,
        trapper: Option<Seat>,
    },
    Returned(Seat),
    LevelOver,
}

/// All that belongs to one seat.
#[derive(Clone, Debug, Default)]
pub(super) struct Contestant {
    /// `None` while it is off the board.
    pub(super) body: Option<Chain>,
    /// The segments that it has yet to grow, one with each move.
    pub(super) growth: u32,
    /// The one in play included.
    pub(super) lives: u8,
    pub(super) score: u64,
    /// Its score when the level began.
    pub(super) score_before: u64,
    /// The steps for which it has been off the board.
    pub(super) away: u32,
    /// The steps for which its points count twice, and for which it moves at half speed.
    pub(super) doubled: u32,
    pub(super) slowed: u32,
    /// The ticks since its last move, and from that to its next.
    pub(super) ticks_moving: u32,
    pub(super) move_ticks: u32,
}

#[derive(Clone)]
pub(super) struct Arena {
    pub(super) levels: Arc<[Level]>,
    /// The indices of the levels that are played.
    pub(super) run: Range<usize>,
    pub(super) level: usize,
    pub(super) map: Arc<Map>,
    pub(super) phase: Phase,
    /// By seat.
    pub(super) snakes: Vec<Contestant>,
    owners: Layer<Option<Seat>>,
    pub(super) apples: Vec<Cell>,
    pub(super) offer: Option<Offer>,
    /// The level ends when so many more have been eaten, or so many more steps taken.
    pub(super) apples_left: usize,
    pub(super) steps_left: u32,
    pub(super) step_ticks: u32,
    /// The ticks since the last step.
    pub(super) waited: u32,
    chance: Chance,
}

impl Arena {
    /// Each level of `run` has a start for every seat.
    pub(super) fn new(
        levels: Arc<[Level]>,
        run: Range<usize>,
        seats: usize,
        step_ticks: u32,
        seed: u64,
    ) -> Self {
        let mut game = Self {
            map: Map::new(&levels[run.start], seats).into(),
            level: run.start,
            levels,
            run,
            phase: Phase::Ready(0),
            snakes: vec![Contestant { lives: CAMPAIGN_LIVES, ..Contestant::default() }; seats],
            owners: Layer::default(),
            apples: Vec::new(),
            offer: None,
            apples_left: 0,
            steps_left: 0,
            step_ticks,
            waited: 0,
            chance: Chance::new(seed),
        };
        game.lay_out();
        game
    }

    pub(super) fn current(&self) -> &Level {
        &self.levels[self.level]
    }

    pub(super) fn bounds(&self) -> Bounds {
        self.current().bounds
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all().take(self.snakes.len())
    }

    /// The snakes that are on the board.
    pub(super) fn bodies(&self) -> impl Iterator<Item = (Seat, &Contestant, &Chain)> {
        self.seats().zip(&self.snakes).filter_map(|(seat, it)| Some((seat, it, it.body.as_ref()?)))
    }

    pub(super) fn is_alone(&self) -> bool {
        self.snakes.len() == 1
    }

    pub(super) fn ranked(&self) -> impl Iterator<Item = Placing> + Clone {
        Placing::all(self.snakes.iter().map(|snake| snake.score))
    }

    /// Alone, a snake wins by outliving the last level.
    pub(super) fn winner(&self) -> Option<Seat> {
        let is_beaten = self.is_alone() && self.snakes[0].lives == 0;
        Placing::leader(self.ranked()).filter(|_| self.phase == Phase::Over && !is_beaten)
    }

    /// The steps that it takes to cross an empty board.
    pub(super) fn span(&self) -> u32 {
        (self.bounds().width + self.bounds().height) as u32
    }

    fn time_limit(&self) -> u32 {
        600 + 20 * self.span()
    }

    /// Sets up the level in play.
    fn lay_out(&mut self) {
        self.owners.reset(self.bounds(), None);
        let lives = (!self.is_alone()).then_some(MATCH_LIVES);
        for seat in self.seats() {
            let Contestant { lives: kept, score, .. } = self.snakes[seat.index()];
            self.snakes[seat.index()] = Contestant {
                lives: lives.unwrap_or(kept),
                score,
                score_before: score,
                ..Contestant::default()
            };
            self.put_on_start(seat);
        }
        (self.apples_left, self.steps_left) = (10 + 5 * self.snakes.len(), self.time_limit());
        (self.phase, self.waited, self.offer) = (Phase::Ready(0), 0, None);
        self.apples.clear();
        self.serve_apples();
    }

    fn put_on_start(&mut self, seat: Seat) {
        let start = self.current().starts[seat.index()];
        self.owners[start.cell] = Some(seat);
        let snake = &mut self.snakes[seat.index()];
        (snake.body, snake.growth) = (Some(Chain::new([start], 64)), START_LENGTH - 1);
        (snake.ticks_moving, snake.move_ticks) = (0, self.step_ticks);
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        if self.is_alone() && self.steps_left == 0 && self.apples_left > 0 {
            self.steps_left = self.time_limit();
            self.remove(Seat::FIRST, None, events);
        }
        let living = self.snakes.iter().filter(|snake| snake.lives > 0).count();
        let is_decided = living < self.snakes.len().min(2);
        if is_decided || self.apples_left == 0 || self.steps_left == 0 {
            self.snakes.iter_mut().for_each(|it| it.score += POINTS_PER_LIFE * u64::from(it.lives));
            let is_last = self.level + 1 == self.run.end || self.is_alone() && is_decided;
            self.phase = if is_last { Phase::Over } else { Phase::Standings(0) };
            events.extend((!is_last).then_some(Event::LevelOver));
        }
    }
}

impl Rules for Arena {
    type Event = Event;

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        for (seat, snake) in self.seats().zip(&mut self.snakes) {
            let ways = input.of(seat).presses().filter_map(Button::direction);
            match (self.phase, &mut snake.body) {
                (Phase::Ready(_), Some(body)) => ways.for_each(|way| body.aim(way)),
                (Phase::Running, Some(body)) => ways.for_each(|way| body.steer(way)),
                _ => {}
            }
        }
        match self.phase {
            Phase::Ready(ticks) if ticks + 1 < READY_TICKS => self.phase = Phase::Ready(ticks + 1),
            Phase::Ready(_) => self.phase = Phase::Running,
            Phase::Running => {
                self.snakes.iter_mut().for_each(|snake| snake.ticks_moving += 1);
                self.waited = (self.waited + 1) % self.step_ticks;
                if self.waited == 0 {
                    self.step(events);
                    self.judge(events);
                }
            }
            Phase::Standings(ticks) if ticks + 1 < STANDINGS_TICKS => {
                self.phase = Phase::Standings(ticks + 1)
            }
            Phase::Standings(_) => {
                self.level += 1;
                self.map = Map::new(self.current(), self.snakes.len()).into();
                self.lay_out();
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
        Standing::new(status, self.snakes[0].score).with_level(self.level + 1)
    }

    fn seat_scores(&self) -> Vec<u64> {
        self.snakes.iter().map(|snake| snake.score).collect()
    }

    fn trace(&self) -> Trace {
        let snake = |Contestant { body, score, lives, .. }: &Contestant| json!({ "body": Vec::from_iter(body.iter().flat_map(Chain::cells)), "score": score, "lives": lives });
        Trace(json!({
            "snakes": Vec::from_iter(self.snakes.iter().map(snake)),
            "food": self.apples,
            "level": self.level + 1,
            "winner": self.winner().map(Seat::number),
            "bonus": self.offer,
            "apples_left": self.apples_left,
            "steps_left": self.steps_left,
        }))
    }
}
