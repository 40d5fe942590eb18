//! A duel's state: two sides, the balls between them, and the race for points.

use std::sync::Arc;

use serde_json::json;

pub(super) use super::frame::{
    SCALE as FRAME_SCALE, from_field as field_to_frame, to_field as frame_to_field,
};
use crate::base::chance::Chance;
use crate::engine::input::{Button, Input, SeatInput};
use crate::engine::seats::{Placing, Seat};
use crate::engine::{LevelTitle, Rules, Standing, Status, Trace};
use crate::games::breakout::ball::{Ball, Walls};
use crate::games::breakout::board::{Board, Healing};
use crate::games::breakout::bonuses::{BonusEffect, effect_of, in_duel, surprise};
use crate::games::breakout::field::{End, X, px};
use crate::games::breakout::levels::{Bonus, Level, named};
use crate::games::breakout::options::{Difficulty, Tuning};
use crate::games::breakout::paddle::Paddle;
use crate::games::breakout::side::{Drop, Event, FIRST_AIM, MAX_BALLS, Side, lean};
use crate::games::breakout::striker::Striker;

pub(super) const GOAL_POINTS: u64 = 5000;
pub(super) const WINNING_POINTS: u64 = 50_000;
pub(super) const TIME_LIMIT: u64 = 18_000;
/// The time in which players find their paddles. Nobody can serve in it.
pub(super) const READY_TICKS: u64 = 200;
/// A ball that has been held for so long serves itself.
const HOLDING_TICKS: u32 = 150;
/// The ticks without a goal from the first speed to the top one.
const RISE_TICKS: i32 = 3000;
/// A missed ball is replaced if fewer are left.
const USUAL_BALLS: usize = 2;

/// The first seat plays at the bottom.
pub(super) fn seat(end: End) -> Seat {
    Seat::at(end as usize)
}

#[derive(Clone, Debug)]
pub(super) struct Duel {
    /// The arena's index in its set.
    pub(super) level: usize,
    /// It may be empty.
    pub(super) title: LevelTitle<Arc<str>>,
    pub(super) board: Board,
    /// By seat.
    pub(super) sides: [Side; 2],
    pub(super) goals: [u32; 2],
    pub(super) balls: Vec<Ball>,
    pub(super) now: u64,
    /// The ticks for which each paddle has held a ball.
    pub(super) holding: [u32; 2],
    /// The ticks since the last goal, with which the speed rises.
    rally: i32,
    tuning: Tuning,
    chance: Chance,
    /// What has happened to each side in this tick.
    events: [Vec<Event>; 2],
}

impl Duel {
    pub(super) fn new(arena: &Level, level: usize, difficulty: Difficulty, seed: u64) -> Self {
        let tuning = Tuning::of(difficulty);
        let arena =
            Level { bonuses: arena.bonuses.map(|bonus| bonus.map(in_duel)), ..arena.clone() };
        let mut game = Self {
            level,
            board: Board::new(&arena, Walls::Sides, Healing::ToThreeHits, 0),
            title: LevelTitle::new(named(&arena.title).unwrap_or_default().into(), &arena.author),
            sides: End::BOTH.map(|end| Side::new(Paddle::new(end, tuning.paddle_width))),
            goals: [0; 2],
            balls: Vec::with_capacity(MAX_BALLS),
            now: 0,
            holding: [0; 2],
            rally: 0,
            tuning,
            chance: Chance::new(seed),
            events: Default::default(),
        };
        End::BOTH.into_iter().for_each(|end| game.hand_ball(end));
        game
    }

    pub(super) fn side(&self, end: End) -> &Side {
        &self.sides[end as usize]
    }

    /// That of the balls that fly towards an end, per tick.
    pub(super) fn speed_towards(&self, end: End) -> i32 {
        let (Tuning { first_speed: first, top_speed: top, .. }, timers) =
            (self.tuning, &self.side(end).timers);
        if timers.has(Bonus::Fast) {
            top
        } else if timers.has(Bonus::Slow) {
            first * 3 / 4
        } else {
            first + (top - first) * self.rally / RISE_TICKS
        }
    }

    pub(super) fn ticks_left(&self) -> u64 {
        TIME_LIMIT - self.now.saturating_sub(READY_TICKS)
    }

    pub(super) fn is_over(&self) -> bool {
        self.ticks_left() == 0 || self.sides.iter().any(|side| side.score >= WINNING_POINTS)
    }

    pub(super) fn ranked(&self) -> impl Iterator<Item = Placing> {
        Placing::all(self.sides.iter().map(|side| side.score))
    }

    pub(super) fn winner(&self) -> Option<Seat> {
        self.is_over().then(|| Placing::leader(self.ranked()))?
    }

    fn striker(&mut self, end: End) -> Striker<'_> {
        let Self { sides, board, balls, chance, events, now, .. } = self;
        let (side, events) = (&mut sides[end as usize], &mut events[end as usize]);
        Striker { side, board, balls, chance, events, now: *now }
    }

    fn hand_ball(&mut self, end: End) {
        self.balls.push(self.side(end).paddle.hold(end.sign() * FIRST_AIM));
    }

    /// Moves a paddle with the balls that it holds, and serves them.
    fn steer(&mut self, end: End, input: &SeatInput) {
        let (side, holding) = (&mut self.sides[end as usize], &mut self.holding[end as usize]);
        side.timers.tick();
        let moved = side.paddle.steer(input, frame_to_field, side.timers.has(Bonus::Frozen));
        let is_own = |ball: &Ball| ball.is_held && ball.owner == end;
        *holding =
            if self.now > READY_TICKS && self.balls.iter().any(is_own) { *holding + 1 } else { 0 };
        // A set of keys has four, so Up and Down serve too.
        let is_asked = input
            .presses()
            .any(|it| matches!(it, Button::Action | Button::Click | Button::Up | Button::Down));
        let serves = *holding >= HOLDING_TICKS || *holding > 0 && is_asked;
        for ball in self.balls.iter_mut().filter(|ball| is_own(ball)) {
            *ball = Ball { is_held: !serves, ..side.paddle.hold(ball.tilt + lean(moved)) };
        }
        self.events[end as usize].extend(serves.then_some(Event::Served));
    }

    /// A ball strikes bricks for its owner, and meets the paddle of the half that it is in.
    fn fly(&mut self, index: usize) {
        let ball = self.balls[index];
        let (near, speed) = (End::nearest(ball.center), self.speed_towards(ball.bound_for()));
        let paddle = self.side(near).paddle;
        let has_landed = self.striker(ball.owner).fly(index, speed, paddle);
        let events = &mut self.events[near as usize];
        self.sides[near as usize].defend(&mut self.balls[index], ball.center, has_landed, events);
    }

    /// Every ball that gets past a paddle is a goal for the other, whoever hit it last.
    fn concede(&mut self, end: End) {
        let (own, other) = (end as usize, end.other() as usize);
        while let Some(index) = self.balls.iter().position(|ball| self.sides[own].has_missed(ball))
        {
            let at = self.balls.remove(index).center;
            self.sides[other].score += GOAL_POINTS;
            self.goals[other] += 1;
            self.events[other].push(Event::Scored(GOAL_POINTS, at));
            self.events[own].extend([Event::Fell(at), Event::Missed]);
            self.sides[own].cancel_effects();
            self.rally = 0;
            if self.balls.len() < USUAL_BALLS {
                self.hand_ball(end);
            }
        }
    }

    fn collect(&mut self, end: End, drop: Drop) {
        let side = &mut self.sides[end as usize];
        match effect_of(drop.bonus) {
            BonusEffect::Points(points) => side.score += points,
            BonusEffect::Timed(ticks) => side.timers.add(drop.bonus, ticks),
            BonusEffect::Width(steps) => side.paddle.widen(steps),
            BonusEffect::Ball => side.add_ball(&mut self.balls, &mut self.chance),
            BonusEffect::Cancel => side.cancel_effects(),
            BonusEffect::Time(ticks) => side.timers.extend(ticks),
            // Of these only the first falls in a duel.
            BonusEffect::Random
            | BonusEffect::Life
            | BonusEffect::Joker
            | BonusEffect::Lightning => {
                let bonus = in_duel(surprise(&mut self.chance));
                return self.collect(end, Drop { bonus, ..drop });
            }
        }
        self.events[end as usize].push(Event::Caught(drop.bonus, drop.center));
    }
}

impl Rules for Duel {
    type Event = (End, Event);

    fn tick(&mut self, input: &Input, events: &mut Vec<(End, Event)>) {
        self.now += 1;
        self.rally = (self.rally + 1).min(RISE_TICKS);
        End::BOTH.into_iter().for_each(|end| self.steer(end, input.of(seat(end))));
        for index in 0..self.balls.len() {
            if !self.balls[index].is_held {
                self.fly(index);
            }
        }
        self.board.heal(self.now, |cell| self.events[0].push(Event::Healed(cell)));
        for end in End::BOTH {
            self.striker(end).run_gun();
            self.striker(end).run_fuses();
            self.sides[end as usize].move_drops();
            while let Some(drop) = self.sides[end as usize].catch() {
                self.collect(end, drop);
            }
            self.concede(end);
        }
        for end in End::BOTH {
            events.extend(self.events[end as usize].drain(..).map(|event| (end, event)));
        }
    }

    fn standing(&self) -> Standing {
        let status = match self.winner() {
            Some(Seat::FIRST) => Status::Won,
            _ if self.is_over() => Status::Lost,
            _ => Status::Playing,
        };
        Standing::new(status, self.sides[0].score).with_level(self.level + 1)
    }

    fn seat_scores(&self) -> Vec<u64> {
        self.sides.iter().map(|side| side.score).collect()
    }

    fn trace(&self) -> Trace {
        let ball = |ball: &Ball| {
            let [x, y] = field_to_frame(ball.center);
            json!({ "x": x, "y": y, "held": ball.is_held, "seat": seat(ball.owner).number() })
        };
        let paddle = |Side { paddle, .. }: &Side| {
            let width = FRAME_SCALE * paddle.width as f32 / px(1) as f32;
            json!({ "x": field_to_frame([paddle.x, 0])[X], "width": width })
        };
        Trace(json!({
            "balls": Vec::from_iter(self.balls.iter().map(ball)),
            "paddles": self.sides.each_ref().map(paddle),
            "scores": self.sides.each_ref().map(|side| side.score),
            "goals": self.goals,
            "bricks_left": self.board.breakable(),
            "level": self.level + 1,
            "winner": self.winner().map(Seat::number),
        }))
    }
}
