//! All that belongs to one player: the paddle, its effects, and the bonuses that fall towards it.

use std::collections::VecDeque;

use super::ball::{Ball, DEGREE, RADIUS};
use super::bonuses::{BonusKind, Timers, kind_of};
pub(super) use super::event::Event;
use super::field::{BOTTOM, Cell, FLOOR, Vector, X, Y, px};
use super::levels::{Bonus, CELLS};
use super::paddle::Paddle;
use crate::base::chance::Chance;

pub(super) const MAX_BALLS: usize = 12;
pub(super) const FIRST_AIM: i32 = 16 * DEGREE;
pub(super) const DROP_HALF: Vector = [px(23), px(15)];
pub(super) const DROP_SPEED: i32 = px(9) / 4;
/// How far each barrel is from its end of the paddle.
pub(super) const GUN_INSET: i32 = px(12);
/// A combo ends when no brick has broken for so long.
pub(super) const COMBO_TICKS: u32 = 250;

const BRICKS_PER_MULTIPLE: u32 = 5;
const TOP_MULTIPLE: u32 = 5;
const MAX_SHOTS: usize = 8;
/// A ball that has been idle for so long goes back to its paddle.
const RECALL_TICKS: u32 = 1500;
/// How far the paddle moves to lean a serve by one degree.
const LEAN: i32 = px(3);
/// Each magnet, the drops that it draws, and how fast. The bad one can be outrun.
const MAGNETS: [(Bonus, BonusKind, i32); 2] =
    [(Bonus::Magnet, BonusKind::Good, px(4)), (Bonus::BadMagnet, BonusKind::Bad, px(1))];

/// A run of bricks broken in quick succession.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Combo {
    pub(super) bricks: u32,
    pub(super) ticks_left: u32,
}

impl Combo {
    /// What the next brick's points are multiplied by.
    pub(super) fn multiple(self) -> u32 {
        (1 + self.bricks / BRICKS_PER_MULTIPLE).min(TOP_MULTIPLE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Drop {
    pub(super) bonus: Bonus,
    pub(super) center: Vector,
}

#[derive(Clone, Debug)]
pub(super) struct Side {
    pub(super) paddle: Paddle,
    pub(super) drops: Vec<Drop>,
    /// The tips of the gun's shots.
    pub(super) shots: Vec<Vector>,
    pub(super) timers: Timers,
    pub(super) score: u64,
    pub(super) combo: Combo,
    /// The explosions to come, each with its tick, soonest first.
    pub(super) fuses: VecDeque<(Cell, u64)>,
    /// Lasting damage to a brick sets it to 0. The game for one counts ticks of flight in it.
    pub(super) stalled: u32,
}

/// How a serve's tilt changes when the paddle moves so far.
pub(super) fn lean(moved: i32) -> i32 {
    moved * DEGREE / LEAN
}

impl Side {
    pub(super) fn new(paddle: Paddle) -> Self {
        Self {
            paddle,
            drops: Vec::with_capacity(CELLS),
            shots: Vec::with_capacity(MAX_SHOTS),
            timers: Timers::default(),
            score: 0,
            combo: Combo::default(),
            fuses: VecDeque::with_capacity(CELLS),
            stalled: 0,
        }
    }

    /// Settles what a ball that has flown from `start` meets at this end: the paddle's face if it
    /// `has_landed`, the floor, or the paddle's end.
    pub(super) fn defend(
        &self,
        ball: &mut Ball,
        start: Vector,
        has_landed: bool,
        events: &mut Vec<Event>,
    ) {
        let end = self.paddle.end;
        let is_past_floor = |center: Vector| end.mirror(center)[Y] + RADIUS > FLOOR;
        if has_landed {
            self.send_back(ball, events);
        }
        if self.timers.has(Bonus::Floor) && !is_past_floor(start) && is_past_floor(ball.center) {
            ball.center = end.mirror([ball.center[X], FLOOR - RADIUS]);
            ball.turn(Y);
            events.push(Event::Bounced(ball.center));
        }
        // At the paddle's end the ball gives way to the nearer face, so no wall can trap it.
        match (self.paddle.overlaps(ball.center, [RADIUS; 2]), is_past_floor(ball.center)) {
            (true, false) => self.send_back(ball, events),
            (true, true) => ball.center = end.mirror([ball.center[X], FLOOR + RADIUS]),
            (false, _) => {}
        }
        if ball.idle >= RECALL_TICKS {
            events.push(Event::Recalled(ball.center));
            *ball = self.paddle.hold(ball.tilt / 2);
        }
    }

    fn send_back(&self, ball: &mut Ball, events: &mut Vec<Event>) {
        let tilt = self.paddle.return_tilt(ball.center[X]);
        *ball = if self.timers.has(Bonus::Sticky) {
            self.paddle.hold(tilt)
        } else {
            self.paddle.launch(ball.center[X], tilt)
        };
        events.push(Event::Returned(ball.center));
    }

    /// Whether a ball has left the field at this end.
    pub(super) fn has_missed(&self, ball: &Ball) -> bool {
        self.paddle.end.mirror(ball.center)[Y] - RADIUS >= BOTTOM
    }

    pub(super) fn add_ball(&self, balls: &mut Vec<Ball>, chance: &mut Chance) {
        if balls.len() < MAX_BALLS {
            let tilt = chance.roll(-35 * DEGREE, 35 * DEGREE);
            balls.push(Ball { is_held: false, ..self.paddle.hold(tilt) });
        }
    }

    pub(super) fn cancel_effects(&mut self) {
        self.timers = Timers::default();
        self.paddle.restore_width();
    }

    pub(super) fn release(&mut self, bonus: Bonus, center: Vector) {
        if self.drops.len() < CELLS {
            self.drops.push(Drop { bonus, center });
        }
    }

    /// Lets the drops fall for one tick.
    pub(super) fn move_drops(&mut self) {
        let end = self.paddle.end;
        let magnet = MAGNETS.into_iter().find(|magnet| self.timers.has(magnet.0));
        self.drops.retain_mut(|Drop { bonus, center }| {
            if let Some((.., pull)) = magnet.filter(|magnet| magnet.1 == kind_of(*bonus)) {
                center[X] += (self.paddle.x - center[X]).clamp(-pull, pull);
            }
            center[Y] += end.sign() * DROP_SPEED;
            end.mirror(*center)[Y] - DROP_HALF[Y] < BOTTOM
        });
    }

    /// Takes the next drop that touches the paddle.
    pub(super) fn catch(&mut self) -> Option<Drop> {
        let paddle = self.paddle;
        self.take_drop(|drop| paddle.overlaps(drop.center, DROP_HALF))
    }

    pub(super) fn take_drop(&mut self, is_wanted: impl Fn(&Drop) -> bool) -> Option<Drop> {
        let index = self.drops.iter().position(is_wanted)?;
        Some(self.drops.remove(index))
    }
}
