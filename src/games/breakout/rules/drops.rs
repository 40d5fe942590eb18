//! Falling bonuses, what catching one does, and the gun.

use strum::VariantArray;

use super::{Breakout, Event, MOST_BALLS};
use crate::games::breakout::ball::{Ball, DEGREE};
use crate::games::breakout::bonuses::{Gift, Temper, describe, temper};
use crate::games::breakout::field::{BOTTOM, Cell, PADDLE_TOP, TOP, Vector, X, Y, lane, px};
use crate::games::breakout::levels::{Bonus, CELLS};

pub(in crate::games::breakout) const DROP_HALF: Vector = [px(23), px(15)];
pub(in crate::games::breakout) const DROP_SPEED: i32 = px(9) / 4;
/// How far each barrel is from its end of the paddle.
pub(in crate::games::breakout) const GUN_INSET: i32 = px(12);
pub(super) const MOST_SHOTS: usize = 8;
pub(super) const FIRST_BOLTS: usize = 3;

const MOST_LIVES: u8 = 9;
/// Each magnet, the drops that it draws, and how fast. The bad one can be outrun.
const MAGNETS: [(Bonus, Temper, i32); 2] =
    [(Bonus::Magnet, Temper::Good, px(4)), (Bonus::BadMagnet, Temper::Bad, px(1))];
const RELOAD_TICKS: u64 = 25;
const SHOT_SPEED: i32 = px(12);
/// Lightning is offered when no brick has taken lasting damage for so long.
const STALL_TICKS: u32 = 800;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::games::breakout) struct Drop {
    pub(in crate::games::breakout) bonus: Bonus,
    pub(in crate::games::breakout) center: Vector,
}

impl Breakout {
    pub(super) fn release(&mut self, bonus: Bonus, center: Vector) {
        if self.drops.len() < CELLS {
            self.drops.push(Drop { bonus, center });
        }
    }

    pub(super) fn run_drops(&mut self, events: &mut Vec<Event>) {
        if self.stalled >= STALL_TICKS {
            self.stalled = 0;
            self.release(Bonus::Lightning, [self.paddle.x, TOP]);
        }
        let magnet = MAGNETS.into_iter().find(|magnet| self.timers.has(magnet.0));
        self.drops.retain_mut(|Drop { bonus, center }| {
            if let Some((.., pull)) = magnet.filter(|magnet| magnet.1 == temper(*bonus)) {
                center[X] += (self.paddle.x - center[X]).clamp(-pull, pull);
            }
            center[Y] += DROP_SPEED;
            center[Y] - DROP_HALF[Y] < BOTTOM
        });
        while let Some(drop) =
            self.take_drop(|game, drop| game.paddle.overlaps(drop.center, DROP_HALF))
        {
            self.collect(drop, events);
        }
    }

    /// Hands over the points and lives that are still falling when a level ends.
    pub(super) fn gather_keepsakes(&mut self, events: &mut Vec<Event>) {
        let lasts =
            |_: &Self, drop: &Drop| matches!(describe(drop.bonus).1, Gift::Points(_) | Gift::Life);
        while let Some(drop) = self.take_drop(lasts) {
            self.collect(drop, events);
        }
    }

    /// The gun fires by itself, from both ends of the paddle.
    pub(super) fn run_gun(&mut self, events: &mut Vec<Event>) {
        if self.timers.has(Bonus::Gun) && self.now.is_multiple_of(RELOAD_TICKS) {
            let offset = self.paddle.width / 2 - GUN_INSET;
            self.shots.extend([-offset, offset].map(|dx| [self.paddle.x + dx, PADDLE_TOP]));
            events.push(Event::Fired);
        }
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|tip| {
            tip[Y] -= SHOT_SPEED;
            let cell = Cell::at([X, Y].map(|axis| lane(axis, tip[axis])));
            let target = cell.filter(|&cell| self.board.get(cell).is_some());
            if let Some(cell) = target {
                self.hit(cell, events);
            }
            target.is_none() && tip[Y] > TOP
        });
        self.shots = shots;
    }

    fn take_drop(&mut self, is_wanted: impl Fn(&Self, &Drop) -> bool) -> Option<Drop> {
        let index = self.drops.iter().position(|drop| is_wanted(self, drop))?;
        Some(self.drops.remove(index))
    }

    fn collect(&mut self, drop: Drop, events: &mut Vec<Event>) {
        match describe(drop.bonus).1 {
            Gift::Points(points) => self.score += points,
            Gift::Lasting(ticks) => self.timers.add(drop.bonus, ticks),
            Gift::Width(steps) => self.paddle.widen(steps),
            Gift::Life => self.lives = (self.lives + 1).min(MOST_LIVES),
            Gift::Ball => self.add_ball(),
            Gift::Joker => self.play_joker(events),
            Gift::Lightning => self.call_lightning(events),
            Gift::Cancel => self.cancel_effects(),
            Gift::Time(ticks) => self.timers.extend(ticks),
            Gift::Random => {
                let bonus = self.surprise();
                return self.collect(Drop { bonus, ..drop }, events);
            }
        }
        events.push(Event::Caught(drop.bonus, drop.center));
    }

    fn surprise(&mut self) -> Bonus {
        loop {
            match Bonus::VARIANTS[self.chance.below(Bonus::VARIANTS.len())] {
                Bonus::Random | Bonus::Lightning => {}
                bonus => return bonus,
            }
        }
    }

    fn add_ball(&mut self) {
        if self.balls.len() < MOST_BALLS {
            let tilt = self.roll(-35 * DEGREE, 35 * DEGREE);
            self.balls.push(Ball { is_held: false, ..self.paddle.hold(tilt) });
        }
    }

    fn play_joker(&mut self, events: &mut Vec<Event>) {
        // With every other joker gone first, one joker never calls the next.
        self.drops.retain(|drop| temper(drop.bonus) != Temper::Bad && drop.bonus != Bonus::Joker);
        while let Some(drop) = self.take_drop(|_, drop| temper(drop.bonus) == Temper::Good) {
            self.collect(drop, events);
            self.collect(drop, events);
        }
    }

    /// Removes the highest bricks wherever they are shut in, for no points and with no side
    /// effects. Each call takes twice as many, so that every level can be finished.
    fn call_lightning(&mut self, events: &mut Vec<Event>) {
        for _ in 0..self.bolts {
            let target = self.board.among(Cell::all()).find(|at| at.1.is_breakable());
            let Some((cell, block)) = target else { break };
            self.board.remove(cell);
            events
                .extend([Event::Struck(cell), Event::Broken { cell, block, points: 0, combo: 0 }]);
        }
        self.bolts = (2 * self.bolts).min(CELLS);
    }
}
