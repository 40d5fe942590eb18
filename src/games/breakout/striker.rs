//! What one player's balls, shots and blasts do to the bricks.

use super::ball::{Ball, Boundary, DEGREE, RADIUS};
use super::board::{Board, BrickKind, kind};
use super::field::{Cell, PADDLE_TOP, TOP, X, Y, lane, px};
use super::levels::{Bonus, Brick};
use super::paddle::Paddle;
use super::side::{COMBO_TICKS, Combo, Event, GUN_INSET, Side};
use crate::base::chance::Chance;

const FUSE_TICKS: u64 = 15;
const WEAK_PERCENT: usize = 40;
/// No bounce leaves a ball further from the vertical than this.
const FLATTEST: i32 = 70 * DEGREE;
/// After so many idle ticks, each bounce of a ball is a little off, which breaks any loop.
const RESTLESS_TICKS: u32 = 400;
const NUDGE: i32 = 8 * DEGREE;
const RELOAD_TICKS: u64 = 25;
const SHOT_SPEED: i32 = px(12);

/// A side, with the parts of the game that its blows can change.
pub(super) struct Striker<'a> {
    pub(super) side: &'a mut Side,
    pub(super) board: &'a mut Board,
    pub(super) balls: &'a mut [Ball],
    pub(super) chance: &'a mut Chance,
    pub(super) events: &'a mut Vec<Event>,
    pub(super) now: u64,
}

impl Striker<'_> {
    /// One tick of one ball. A bounce ends its move, so it turns at most once. Tells whether it
    /// has landed on `paddle`.
    pub(super) fn fly(&mut self, index: usize, speed: i32, paddle: Paddle) -> bool {
        let (mut ball, mut has_pierced) = (self.balls[index], false);
        let contact = ball.sweep(speed, |ball, front| {
            if self.side.timers.has(Bonus::Energy) {
                // Bricks that grow meanwhile must keep clear of where the ball is by now.
                self.balls[index] = *ball;
                has_pierced |= self.pierce(front);
            }
            self.board.blocks(front) || paddle.stops(ball, front)
        });
        ball.idle = if has_pierced { 0 } else { ball.idle + 1 };
        self.balls[index] = ball;
        let Some(front) = contact.filter(|&front| self.board.blocks(front)) else {
            return contact.is_some();
        };
        self.bounce(&mut ball, front);
        self.balls[index] = ball;
        false
    }

    fn bounce(&mut self, ball: &mut Ball, front: Boundary) {
        let scatters = self.side.timers.has(Bonus::Chaos)
            || self.board.touched(front).any(|(_, block)| block.kind() == BrickKind::Scattering);
        if front.is_wall(self.board.walls) {
            self.events.push(Event::Bounced(ball.center));
        } else if self.strike(front) {
            ball.idle = 0;
        }
        ball.turn(front.axis);
        // Off a side the ball must keep heading away; off a top or bottom, either way will do.
        let away = if front.axis == X { ball.tilt.signum() } else { 0 };
        if scatters {
            let side = if away == 0 { 2 * self.chance.roll(0, 1) - 1 } else { away };
            ball.tilt = side * self.chance.roll(10 * DEGREE, FLATTEST);
        } else if ball.idle >= RESTLESS_TICKS {
            let nudged = ball.tilt + self.chance.roll(-NUDGE, NUDGE);
            ball.tilt = if away == 0 { nudged } else { away * nudged.abs() };
        }
        ball.tilt = ball.tilt.clamp(-FLATTEST, FLATTEST);
    }

    /// The gun fires by itself, from both ends of the paddle.
    pub(super) fn run_gun(&mut self) {
        let end = self.side.paddle.end;
        if self.side.timers.has(Bonus::Gun) && self.now.is_multiple_of(RELOAD_TICKS) {
            let offset = self.side.paddle.width / 2 - GUN_INSET;
            let barrels =
                [-offset, offset].map(|dx| end.mirror([self.side.paddle.x + dx, PADDLE_TOP]));
            self.side.shots.extend(barrels);
            self.events.push(Event::Fired);
        }
        let mut shots = std::mem::take(&mut self.side.shots);
        shots.retain_mut(|tip| {
            tip[Y] -= end.sign() * SHOT_SPEED;
            let cell = Cell::at([X, Y].map(|axis| lane(axis, tip[axis])));
            let target = cell.filter(|&cell| self.board.get(cell).is_some());
            if let Some(cell) = target {
                self.hit(cell);
            }
            target.is_none() && end.mirror(*tip)[Y] > TOP
        });
        self.side.shots = shots;
    }

    /// Lets the combo run down and the fuses burn.
    pub(super) fn run_fuses(&mut self) {
        match self.side.combo.ticks_left {
            0 => self.side.combo.bricks = 0,
            _ => self.side.combo.ticks_left -= 1,
        }
        while let Some(&(center, _)) = self.side.fuses.front().filter(|fuse| fuse.1 <= self.now) {
            self.side.fuses.pop_front();
            self.events.push(Event::Exploded(center));
            // Chosen beforehand, so that the blast spares what a seed in it grows.
            let mut doomed = [None; 8];
            let breakable = self.board.among(center.neighbours()).filter(|at| at.1.is_breakable());
            doomed.iter_mut().zip(breakable).for_each(|(slot, (cell, _))| *slot = Some(cell));
            doomed.into_iter().flatten().for_each(|cell| self.destroy(cell));
        }
    }

    /// A ball hits the bricks at `front`. Tells whether that did lasting damage.
    fn strike(&mut self, front: Boundary) -> bool {
        // A brick that the ball only grazes is spared if another takes the blow.
        let is_square_on = self.board.among(front.cells(RADIUS / 2)).any(|at| at.1.is_breakable());
        let mut targets = front
            .cells(if is_square_on { RADIUS / 2 } else { RADIUS })
            .map(|cell| self.board.get(cell).map(|block| (cell, block)));
        let targets = [targets.next().flatten(), targets.next().flatten()];
        let mut is_lasting = false;
        for (cell, block) in targets.into_iter().flatten() {
            if self.side.timers.has(Bonus::Weak) && self.chance.below(100) < WEAK_PERCENT {
                self.events.push(Event::Resisted(cell));
            } else if self.side.timers.has(Bonus::Explosive) && block.is_breakable() {
                self.destroy(cell);
                self.light_fuse(cell);
                is_lasting = true;
            } else {
                is_lasting |= self.hit(cell);
            }
        }
        is_lasting
    }

    /// An energy ball burns away all that it can at `front`. Tells whether there was anything.
    fn pierce(&mut self, front: Boundary) -> bool {
        let next =
            |game: &Self| game.board.touched(front).find(|at| at.1.kind() != BrickKind::Eternal);
        let is_any = next(self).is_some();
        while let Some((cell, _)) = next(self) {
            self.destroy(cell);
            if self.side.timers.has(Bonus::Explosive) {
                self.light_fuse(cell);
            }
        }
        is_any
    }

    /// One ordinary hit. Tells whether it did lasting damage.
    fn hit(&mut self, cell: Cell) -> bool {
        let Some(block) = self.board.get(cell).filter(|block| block.is_breakable()) else {
            self.events.push(Event::Resisted(cell));
            return false;
        };
        if block.hits_left == 1 {
            self.destroy(cell);
            return true;
        }
        self.board.dent(cell, self.now);
        self.events.push(Event::Dented(cell));
        let is_lasting = block.kind() != BrickKind::Healing;
        if is_lasting {
            self.side.stalled = 0;
        }
        is_lasting
    }

    /// Breaks a brick for its points, with all that follows from that.
    fn destroy(&mut self, cell: Cell) {
        let Some((block, bonus)) = self.board.remove(cell) else { return };
        let points = kind(block.brick).points * u64::from(self.side.combo.multiple());
        self.events.push(Event::Broken { cell, block, points, combo: self.side.combo.bricks });
        self.side.score += points;
        self.side.combo = Combo { bricks: self.side.combo.bricks + 1, ticks_left: COMBO_TICKS };
        self.side.stalled = 0;
        let is_gilded = block.kind() == BrickKind::Plain && self.side.timers.has(Bonus::GoldRush);
        if let Some(bonus) = bonus.or(is_gilded.then_some(Bonus::Points1000)) {
            self.side.release(bonus, cell.center());
        }
        match block.kind() {
            BrickKind::Explosive => self.light_fuse(cell),
            BrickKind::Growing => self.grow_round(cell),
            _ => {}
        }
    }

    fn light_fuse(&mut self, cell: Cell) {
        let fuse = (cell, self.now + FUSE_TICKS);
        if self.side.fuses.back() != Some(&fuse) {
            self.side.fuses.push_back(fuse);
        }
    }

    fn grow_round(&mut self, seed: Cell) {
        for cell in seed.neighbours() {
            if self.board.get(cell).is_none() && !self.balls.iter().any(|ball| ball.overlaps(cell))
            {
                self.board.plant(cell, Brick::Green);
                self.events.push(Event::Grew(cell));
            }
        }
    }
}
