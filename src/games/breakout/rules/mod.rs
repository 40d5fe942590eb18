//! The game's state, and its course through lives and levels.

mod drops;
mod flight;

use std::sync::Arc;

use serde_json::{Map, json};

use super::ball::{Ball, Walls};
use super::board::{Board, Healing, is_breakable};
use super::field::{End, X, Y, px};
use super::options::{Difficulty, Tuning};
use super::paddle::Paddle;
use super::side::{Combo, Drop, Event, FIRST_AIM, MAX_BALLS, Side};
use super::striker::Striker;
use crate::base::chance::Chance;
use crate::engine::input::Input;
use crate::engine::{Rules, Standing, Status, Trace};
use crate::games::breakout::levels::{Bonus, Level};

/// The pause between one level and the next.
pub(super) const INTERLUDE_TICKS: u32 = 150;
const POINTS_PER_LIFE: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    /// The level or a life begins, with the ball on the paddle.
    Serving,
    Rally,
    /// The level has been cleared for so many ticks.
    Cleared(u32),
    Over(Status),
}

#[derive(Clone, Debug)]
pub(super) struct Breakout {
    pub(super) levels: Arc<[Level]>,
    /// The index of the one in play.
    pub(super) level: usize,
    pub(super) phase: Phase,
    pub(super) board: Board,
    pub(super) side: Side,
    pub(super) balls: Vec<Ball>,
    /// The one in play included.
    pub(super) lives: u8,
    /// That of every ball, per tick.
    pub(super) speed: i32,
    /// Ticks of flight on this life and level, with which the speed rises.
    pub(super) flown: i32,
    /// How many bricks the next lightning strikes.
    bolts: usize,
    tuning: Tuning,
    chance: Chance,
    now: u64,
}

impl Breakout {
    /// A game that begins at the index `first`.
    pub(super) fn new(
        levels: Arc<[Level]>,
        first: usize,
        difficulty: Difficulty,
        healing: Healing,
        seed: u64,
    ) -> Self {
        let tuning = Tuning::of(difficulty);
        let mut game = Self {
            board: Board::new(&levels[first], Walls::SidesAndTop, healing, 0),
            levels,
            level: first,
            phase: Phase::Serving,
            side: Side::new(Paddle::new(End::Bottom, tuning.paddle_width)),
            balls: Vec::with_capacity(MAX_BALLS),
            lives: tuning.lives,
            speed: tuning.first_speed,
            flown: 0,
            bolts: drops::FIRST_BOLTS,
            tuning,
            chance: Chance::new(seed),
            now: 0,
        };
        game.enter(first);
        game
    }

    /// What clearing the level is worth.
    pub(super) fn clearing_points(&self) -> u64 {
        POINTS_PER_LIFE * u64::from(self.lives)
    }

    /// Begins the first level from this index on that has a brick to break, or else wins.
    fn enter(&mut self, from: usize) {
        let is_playable = |level: &Level| level.bricks.into_iter().flatten().any(is_breakable);
        let Some(skipped) = self.levels[from..].iter().position(is_playable) else {
            self.phase = Phase::Over(Status::Won);
            return;
        };
        self.level = from + skipped;
        self.board =
            Board::new(&self.levels[self.level], self.board.walls, self.board.healing, self.now);
        (self.side.stalled, self.bolts) = (0, drops::FIRST_BOLTS);
        self.side.fuses.clear();
        self.phase = Phase::Serving;
        self.balls.push(self.side.paddle.hold(FIRST_AIM));
    }

    /// Takes away all that a life or a level leaves behind.
    fn tidy(&mut self) {
        self.balls.clear();
        self.side.drops.clear();
        self.side.shots.clear();
        self.side.cancel_effects();
        (self.side.combo, self.flown, self.speed) = (Combo::default(), 0, self.tuning.first_speed);
    }

    fn striker<'a>(&'a mut self, events: &'a mut Vec<Event>) -> Striker<'a> {
        let Self { side, board, balls, chance, now, .. } = self;
        Striker { side, board, balls, chance, events, now: *now }
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        if self.board.breakable() == 0 {
            self.gather_keepsakes(events);
            self.side.score += self.clearing_points();
            self.tidy();
            self.phase = Phase::Cleared(0);
            events.push(Event::Cleared);
        } else if self.balls.is_empty() {
            self.tidy();
            self.lives -= 1;
            if self.lives == 0 {
                self.phase = Phase::Over(Status::Lost);
                events.push(Event::Lost);
            } else {
                self.phase = Phase::Serving;
                self.balls.push(self.side.paddle.hold(FIRST_AIM));
                events.push(Event::Missed);
            }
        }
    }
}

impl Rules for Breakout {
    type Event = Event;

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.now += 1;
        let moved = self.side.paddle.steer(input.first(), px, self.side.timers.has(Bonus::Frozen));
        match self.phase {
            Phase::Serving | Phase::Rally => {
                self.side.timers.tick();
                self.carry_balls(input, moved, events);
                self.fly_balls(events);
                self.striker(events).run_gun();
                self.board.heal(self.now, |cell| events.push(Event::Healed(cell)));
                self.striker(events).run_fuses();
                self.run_drops(events);
                self.judge(events);
            }
            Phase::Cleared(ticks) if ticks + 1 < INTERLUDE_TICKS => {
                self.phase = Phase::Cleared(ticks + 1);
            }
            Phase::Cleared(_) => {
                self.enter(self.level + 1);
                events.push(if self.phase == Phase::Serving { Event::Entered } else { Event::Won });
            }
            Phase::Over(_) => {}
        }
    }

    fn standing(&self) -> Standing {
        let status = if let Phase::Over(status) = self.phase { status } else { Status::Playing };
        Standing::new(status, self.side.score).with_level(self.level + 1)
    }

    fn trace(&self) -> Trace {
        let pixels = |length: i32| f64::from(length) / f64::from(px(1));
        let ball = |Ball { center, is_held, .. }: &Ball| json!({ "x": pixels(center[X]), "y": pixels(center[Y]), "held": is_held });
        let drop = |Drop { center, bonus }: &Drop| json!({ "x": pixels(center[X]), "y": pixels(center[Y]), "bonus": bonus.to_string() });
        let effect = |bonus: Bonus| (bonus.to_string(), self.side.timers.left(bonus).into());
        Trace(json!({
            "balls": Vec::from_iter(self.balls.iter().map(ball)),
            "paddle": { "x": pixels(self.side.paddle.x), "width": pixels(self.side.paddle.width) },
            "bricks_left": self.board.breakable(),
            "lives": self.lives,
            "level": self.level + 1,
            "speed": pixels(self.speed),
            "combo": self.side.combo.bricks,
            "drops": Vec::from_iter(self.side.drops.iter().map(drop)),
            "effects": Map::from_iter(self.side.timers.active().map(effect)),
        }))
    }
}
