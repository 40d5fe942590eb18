//! The rules of Breakout for one player: its course through lives and levels, the serving and
//! flight of its balls, and what catching a bonus does.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::board::{Board, Brick, Healing};
use super::bonuses::{Bonus, BonusKind, Timers};
use super::field::{Ball, Cell, DEGREE, End, TOP, Walls, X, Y, px};
use super::levels::{CELLS, Level};
use super::paddle::Paddle;
use super::side::{Combo, Drop, Event, FIRST_AIM, Side, lean};
use super::striker::Striker;
use crate::base::chance::Chance;
use crate::engine::input::{Button, Input};
use crate::engine::{Rules, Standing, Status, Trace};
use crate::games::shared::Difficulty;

/// The ticks between the clearing of one level and the start of the next.
pub(super) const INTERLUDE_TICKS: u32 = 150;

const POINTS_PER_LIFE: u64 = 1000;
const MAX_LIVES: u8 = 9;
/// The ticks of flight in which the balls go from their first speed to their top speed.
const SPEED_UP_TICKS: i32 = 9000;
/// The most by which the balls' speed changes in one tick. Speeds are in 256ths of a pixel a tick.
const ACCELERATION: i32 = 8;
/// The ticks of flight after which a Lightning bonus is dropped if no brick has been broken, and
/// none that does not heal has been dented.
const STALL_TICKS: u32 = 800;
/// The number of bricks that the first Lightning bonus caught on a level destroys.
const FIRST_BOLTS: usize = 3;

/// The numbers that a difficulty decides. The width is in 256ths of a pixel, and the balls' speeds
/// are in 256ths of a pixel a tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    pub(super) lives: u8,
    pub(super) paddle_width: i32,
    pub(super) first_speed: i32,
    pub(super) top_speed: i32,
}

impl Tuning {
    pub(super) fn of(difficulty: Difficulty) -> Self {
        // The width is in pixels, and the speeds are in pixels a second.
        let (lives, width, first_speed, top_speed) = match difficulty {
            Difficulty::Easy => (5, 136, 325, 500),
            Difficulty::Normal => (4, 112, 400, 650),
            Difficulty::Hard => (3, 88, 500, 825),
        };
        Self {
            lives,
            paddle_width: px(width),
            first_speed: px(first_speed) / 100,
            top_speed: px(top_speed) / 100,
        }
    }

    /// The speed of a ball, in 256ths of a pixel a tick. It rises evenly from `first_speed` to
    /// `top_speed` as `ticks` goes from 0 to `rise_ticks`, unless the Fast or Slow bonus fixes it.
    pub(super) fn ball_speed(&self, timers: &Timers, ticks: i32, rise_ticks: i32) -> i32 {
        if timers.has(Bonus::Fast) {
            self.top_speed
        } else if timers.has(Bonus::Slow) {
            self.first_speed * 3 / 4
        } else {
            self.first_speed + (self.top_speed - self.first_speed) * ticks / rise_ticks
        }
    }
}

/// The stage that a game of Breakout is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    /// A level or a life begins, with the ball on the paddle.
    Serving,
    Rally,
    /// The level has been cleared for this many ticks.
    Cleared(u32),
    Over(Status),
}

#[derive(Clone, Debug)]
pub(super) struct Breakout {
    pub(super) levels: Arc<[Level]>,
    /// The index of the level in play.
    pub(super) level: usize,
    pub(super) phase: Phase,
    pub(super) board: Board,
    pub(super) side: Side,
    pub(super) balls: Vec<Ball>,
    /// The player's lives, counting the one in play.
    pub(super) lives: u8,
    /// The distance that every ball flies in one tick, in 256ths of a pixel.
    pub(super) speed: i32,
    /// The ticks for which balls have flown since this life or level began, up to `SPEED_UP_TICKS`.
    /// The balls' speed rises with this count.
    pub(super) flown: i32,
    /// The number of bricks that the next Lightning bonus destroys.
    bolts: usize,
    tuning: Tuning,
    chance: Chance,
    /// The ticks since the game began.
    now: u64,
}

impl Breakout {
    /// A game that begins on the level with the index `first`.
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
            balls: Vec::new(),
            lives: tuning.lives,
            speed: tuning.first_speed,
            flown: 0,
            bolts: FIRST_BOLTS,
            tuning,
            chance: Chance::new(seed),
            now: 0,
        };
        game.start_level(first);
        game
    }

    /// The points that clearing the level earns now: `POINTS_PER_LIFE` for each life left.
    pub(super) fn clearing_points(&self) -> u64 {
        POINTS_PER_LIFE * u64::from(self.lives)
    }

    /// Starts the level at index `from`, skipping any that have no brick to break. If no level is
    /// left, the game is won.
    fn start_level(&mut self, from: usize) {
        let is_playable =
            |level: &Level| level.bricks.into_iter().flatten().any(Brick::is_breakable);
        let Some(skipped) = self.levels[from..].iter().position(is_playable) else {
            self.phase = Phase::Over(Status::Won);
            return;
        };
        self.level = from + skipped;
        self.board =
            Board::new(&self.levels[self.level], self.board.walls, self.board.healing, self.now);
        self.bolts = FIRST_BOLTS;
        self.side.stalled = 0;
        self.side.fuses.clear();
        self.start_serve();
    }

    fn start_serve(&mut self) {
        self.phase = Phase::Serving;
        self.balls.push(self.side.paddle.hold(FIRST_AIM));
    }

    /// Clears the balls, falling bonuses, shots, effects and combo, and resets the balls' speed, at
    /// the end of a life or a level.
    fn end_rally(&mut self) {
        self.balls.clear();
        self.side.drops.clear();
        self.side.shots.clear();
        self.side.cancel_effects();
        self.side.combo = Combo::default();
        self.flown = 0;
        self.speed = self.tuning.first_speed;
    }

    fn striker<'a>(&'a mut self, events: &'a mut Vec<Event>) -> Striker<'a> {
        let Self { side, board, balls, chance, now, .. } = self;
        Striker { side, board, balls, chance, events, now: *now }
    }

    /// Aims the balls that sit on the paddle, keeps them on it, and serves them if the player asks.
    /// `moved` is the change in the paddle's x in this tick, in 256ths of a pixel.
    fn carry_balls(&mut self, input: &Input, moved: i32, events: &mut Vec<Event>) {
        let is_pressed = |button| input.presses().any(|pressed| pressed == button);
        let is_down = |button| input.is_held(button) || is_pressed(button);
        let mut turn = 0;
        if is_down(Button::Up) {
            turn += DEGREE;
        }
        if is_down(Button::Down) {
            turn -= DEGREE;
        }
        if self.phase == Phase::Serving {
            turn += lean(moved);
        }
        let serves = is_pressed(Button::Action) || is_pressed(Button::Click);
        for ball in self.balls.iter_mut().filter(|ball| ball.is_held) {
            *ball = self.side.paddle.hold(ball.tilt + turn);
            if serves {
                ball.is_held = false;
                self.phase = Phase::Rally;
                events.push(Event::Served);
            }
        }
    }

    /// Moves the balls that are in flight, and removes those that have fallen out.
    fn fly_balls(&mut self, events: &mut Vec<Event>) {
        if self.balls.iter().all(|ball| ball.is_held) {
            return;
        }
        self.side.stalled += 1;
        self.flown = (self.flown + 1).min(SPEED_UP_TICKS);
        let goal_speed = self.tuning.ball_speed(&self.side.timers, self.flown, SPEED_UP_TICKS);
        self.speed += (goal_speed - self.speed).clamp(-ACCELERATION, ACCELERATION);

        let speed = self.speed;
        let paddle = self.side.paddle;
        for index in 0..self.balls.len() {
            let before = self.balls[index];
            if !before.is_held {
                let has_landed = self.striker(events).fly(index, speed, paddle);
                self.side.defend(&mut self.balls[index], before.center, has_landed, events);
            }
        }
        for ball in self.balls.extract_if(.., |ball| self.side.has_missed(ball)) {
            events.push(Event::Fell(ball.center));
        }
    }

    /// Moves the falling bonuses and collects those that the paddle catches. Releases a Lightning
    /// bonus if no brick has taken lasting damage for `STALL_TICKS`.
    fn run_drops(&mut self, events: &mut Vec<Event>) {
        if self.side.stalled >= STALL_TICKS {
            self.side.stalled = 0;
            self.side.release(Bonus::Lightning, [self.side.paddle.x, TOP]);
        }
        self.side.move_drops();
        while let Some(drop) = self.side.catch() {
            self.collect(drop, events);
        }
    }

    fn collect(&mut self, drop: Drop, events: &mut Vec<Event>) {
        let bonus = drop.bonus.revealed(&mut self.chance);
        match bonus {
            Bonus::Life => self.lives = (self.lives + 1).min(MAX_LIVES),
            Bonus::Joker => self.play_joker(events),
            Bonus::Lightning => self.call_lightning(events),
            _ => self.side.apply(bonus, &mut self.balls, &mut self.chance),
        }
        events.push(Event::Caught(bonus, drop.center));
    }

    /// Applies the Joker bonus: removes the bad bonuses that are falling, and collects each good
    /// one twice. Other jokers are only removed.
    fn play_joker(&mut self, events: &mut Vec<Event>) {
        // With every other joker gone first, one joker never calls the next.
        self.side.drops.retain(|drop| drop.bonus != Bonus::Joker);
        self.side.drops.retain(|drop| drop.bonus.kind() != BonusKind::Bad);
        while let Some(drop) = self.side.take_drop(|drop| drop.bonus.kind() == BonusKind::Good) {
            self.collect(drop, events);
            self.collect(drop, events);
        }
    }

    /// Applies the Lightning bonus: removes the topmost breakable bricks, even walled-in ones, with
    /// no points or side effects. Each call on a level removes twice as many as the one before, so
    /// that even a level whose bricks no ball can reach is soon finished.
    fn call_lightning(&mut self, events: &mut Vec<Event>) {
        for _ in 0..self.bolts {
            let target = self.board.among(Cell::all()).find(|(_, brick)| brick.is_breakable());
            let Some((cell, brick)) = target else { break };
            self.board.remove(cell);
            events.push(Event::Struck(cell));
            events.push(Event::Broken { cell, brick, points: 0, combo: 0 });
        }
        self.bolts = (2 * self.bolts).min(CELLS);
    }

    /// Ends the level if its last brick is gone, or else a life if its last ball is.
    fn check_rally_end(&mut self, events: &mut Vec<Event>) {
        if self.board.breakable() == 0 {
            // The points and lives that are still falling are not lost.
            let is_kept = |drop: &Drop| drop.bonus.points().is_some() || drop.bonus == Bonus::Life;
            while let Some(drop) = self.side.take_drop(is_kept) {
                self.collect(drop, events);
            }
            self.side.score += self.clearing_points();
            self.end_rally();
            self.phase = Phase::Cleared(0);
            events.push(Event::Cleared);
        } else if self.balls.is_empty() {
            self.end_rally();
            self.lives -= 1;
            if self.lives == 0 {
                self.phase = Phase::Over(Status::Lost);
                events.push(Event::Lost);
            } else {
                self.start_serve();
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
                for cell in self.board.heal(self.now) {
                    events.push(Event::Healed(cell));
                }
                self.side.combo.tick();
                self.striker(events).run_fuses();
                self.run_drops(events);
                self.check_rally_end(events);
            }
            Phase::Cleared(ticks) if ticks + 1 < INTERLUDE_TICKS => {
                self.phase = Phase::Cleared(ticks + 1);
            }
            Phase::Cleared(_) => {
                self.start_level(self.level + 1);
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
        let mut balls = Vec::new();
        for Ball { center, is_held, .. } in &self.balls {
            balls.push(json!({ "x": pixels(center[X]), "y": pixels(center[Y]), "held": is_held }));
        }
        let mut drops = Vec::new();
        for Drop { center, bonus } in &self.side.drops {
            let name = bonus.to_string();
            drops.push(json!({ "x": pixels(center[X]), "y": pixels(center[Y]), "bonus": name }));
        }
        let mut effects = Map::new();
        for bonus in self.side.timers.active() {
            effects.insert(bonus.to_string(), Value::from(self.side.timers.left(bonus)));
        }
        Trace(json!({
            "balls": balls,
            "paddle": { "x": pixels(self.side.paddle.x), "width": pixels(self.side.paddle.width) },
            "bricks_left": self.board.breakable(),
            "lives": self.lives,
            "level": self.level + 1,
            "speed": pixels(self.speed),
            "combo": self.side.combo.bricks,
            "drops": drops,
            "effects": effects,
        }))
    }
}
