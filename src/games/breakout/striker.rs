//! What one player's balls, shots and blasts do to the bricks.

use super::board::{Board, Brick, BrickKind, CellTimer, LiveBrick};
use super::bonuses::Bonus;
use super::field::{Ball, Boundary, Cell, DEGREE, PADDLE_TOP, RADIUS, TOP, X, Y, px};
use super::paddle::Paddle;
use super::side::{Event, GUN_INSET, Side};
use crate::base::chance::Chance;

/// The ticks from the breaking of a bomb to its blast.
const FUSE_TICKS: u64 = 15;
/// The percentage of a ball's hits on bricks that do nothing while the Weak bonus is in effect.
const WEAK_PERCENT: usize = 40;
/// The greatest angle from the vertical at which a ball bounces off a wall or a brick, in tenths of
/// a degree.
const MAX_TILT: i32 = 70 * DEGREE;
/// The least angle from the vertical, in tenths of a degree, at which a ball leaves a random
/// bounce: one off a bumper brick, or under the Chaos bonus.
const MIN_SCATTER_TILT: i32 = 10 * DEGREE;
/// The ticks after which a ball's bounces are nudged at random, so that it cannot loop for ever, if
/// it has not met a paddle, broken a brick, or dented one that does not heal.
const RESTLESS_TICKS: u32 = 400;
/// The greatest random change to a bounce's angle, in tenths of a degree, once the ball's `idle`
/// count has reached `RESTLESS_TICKS`.
const MAX_NUDGE: i32 = 8 * DEGREE;
const RELOAD_TICKS: u64 = 25;
const SHOT_SPEED: i32 = px(12);

/// Resolves the collisions of one player's balls, shots and blasts with the bricks, in both
/// Breakout and the duel. It borrows the parts of the game that those can change.
pub(super) struct Striker<'a> {
    pub(super) side: &'a mut Side,
    pub(super) board: &'a mut Board,
    pub(super) balls: &'a mut [Ball],
    pub(super) chance: &'a mut Chance,
    pub(super) events: &'a mut Vec<Event>,
    pub(super) now: u64,
}

impl Striker<'_> {
    /// Moves the ball at `index` for one tick, by `speed` 256ths of a pixel or until it first meets
    /// something. Bounces it off a wall or a brick, but not off `paddle`: returns `true` if it
    /// landed there, for the caller to send it back.
    pub(super) fn fly(&mut self, index: usize, speed: i32, paddle: Paddle) -> bool {
        let mut ball = self.balls[index];
        let mut has_pierced = false;
        let contact = ball.sweep(speed, |ball, boundary| {
            if self.side.timers.has(Bonus::Energy) {
                // Bricks that grow meanwhile must keep clear of where the ball is by now.
                self.balls[index] = *ball;
                has_pierced |= self.pierce(boundary);
            }
            self.board.blocks(boundary) || paddle.stops(ball, boundary)
        });
        ball.idle = if has_pierced { 0 } else { ball.idle + 1 };
        self.balls[index] = ball;

        let Some(boundary) = contact else { return false };
        let has_landed = !self.board.blocks(boundary);
        if !has_landed {
            self.balls[index] = self.bounce(ball, boundary);
        }
        has_landed
    }

    /// Bounces a ball off the wall or the bricks at `boundary`, hitting any bricks, and returns the
    /// ball with its new heading.
    fn bounce(&mut self, mut ball: Ball, boundary: Boundary) -> Ball {
        let scatters = self.side.timers.has(Bonus::Chaos)
            || self.board.touched(boundary).any(|(_, brick)| brick.kind == BrickKind::Scattering);
        if boundary.is_wall(self.board.walls) {
            self.events.push(Event::Bounced(ball.center));
        } else if self.strike(boundary) {
            ball.idle = 0;
        }
        ball.turn(boundary.axis);

        // Off a side the ball must keep heading away; off a top or bottom, either way will do.
        let away = if boundary.axis == X { ball.tilt.signum() } else { 0 };
        if scatters {
            let sign = if away == 0 { 2 * self.chance.roll(0, 1) - 1 } else { away };
            ball.tilt = sign * self.chance.roll(MIN_SCATTER_TILT, MAX_TILT);
        } else if ball.idle >= RESTLESS_TICKS {
            let nudged = ball.tilt + self.chance.roll(-MAX_NUDGE, MAX_NUDGE);
            ball.tilt = if away == 0 { nudged } else { away * nudged.abs() };
        }
        ball.tilt = ball.tilt.clamp(-MAX_TILT, MAX_TILT);
        ball
    }

    /// Fires the gun, if the paddle has one, from both of its ends, and moves the shots in flight.
    pub(super) fn run_gun(&mut self) {
        let Paddle { end, x, width, .. } = self.side.paddle;
        if self.side.timers.has(Bonus::Gun) && self.now.is_multiple_of(RELOAD_TICKS) {
            let offset = width / 2 - GUN_INSET;
            self.side.shots.push(end.mirror([x - offset, PADDLE_TOP]));
            self.side.shots.push(end.mirror([x + offset, PADDLE_TOP]));
            self.events.push(Event::Fired);
        }
        for mut tip in std::mem::take(&mut self.side.shots) {
            tip[Y] -= end.sign() * SHOT_SPEED;
            if let Some(cell) = Cell::containing(tip)
                && self.board.get(cell).is_some()
            {
                self.hit(cell);
            } else if end.mirror(tip)[Y] > TOP {
                self.side.shots.push(tip);
            }
        }
    }

    /// Sets off the explosions whose time has come.
    pub(super) fn run_fuses(&mut self) {
        while let Some(&fuse) = self.side.fuses.front()
            && fuse.due <= self.now
        {
            self.side.fuses.pop_front();
            self.events.push(Event::Exploded(fuse.cell));
            // The targets are chosen first, so that the blast spares what a seed in it grows.
            let targets: Vec<_> = self.board.among(fuse.cell.neighbours()).collect();
            for (cell, brick) in targets {
                if brick.is_breakable() {
                    self.destroy(cell);
                }
            }
        }
    }

    /// Hits the bricks that a ball meets at `boundary`, and tells whether that broke one, or dented
    /// one that does not heal.
    fn strike(&mut self, boundary: Boundary) -> bool {
        // A brick that the ball only grazes is spared if another takes the blow.
        let mut targets: Vec<_> = self.board.among(boundary.cells(RADIUS / 2)).collect();
        if !targets.iter().any(|(_, brick)| brick.is_breakable()) {
            targets = self.board.touched(boundary).collect();
        }
        let mut is_lasting = false;
        for (cell, brick) in targets {
            if self.side.timers.has(Bonus::Weak) && self.chance.below(100) < WEAK_PERCENT {
                self.events.push(Event::Resisted(cell));
            } else if self.side.timers.has(Bonus::Explosive) && brick.is_breakable() {
                self.destroy(cell);
                self.light_fuse(cell);
                is_lasting = true;
            } else {
                is_lasting |= self.hit(cell);
            }
        }
        is_lasting
    }

    /// Destroys the bricks that a ball under the Energy bonus touches at `boundary`, except the
    /// indestructible ones, and tells whether it destroyed any.
    fn pierce(&mut self, boundary: Boundary) -> bool {
        let can_burn = |(_, brick): &(Cell, LiveBrick)| brick.kind != BrickKind::Eternal;
        let mut has_burnt = false;
        loop {
            let target = self.board.touched(boundary).find(can_burn);
            let Some((cell, _)) = target else { return has_burnt };
            self.destroy(cell);
            if self.side.timers.has(Bonus::Explosive) {
                self.light_fuse(cell);
            }
            has_burnt = true;
        }
    }

    /// Gives the brick in `cell` one ordinary hit, and tells whether that did lasting damage: broke
    /// the brick, or dented one that does not heal.
    fn hit(&mut self, cell: Cell) -> bool {
        let Some(brick) = self.board.get(cell).filter(|brick| brick.is_breakable()) else {
            self.events.push(Event::Resisted(cell));
            return false;
        };
        if brick.hits_left == 1 {
            self.destroy(cell);
            return true;
        }
        self.board.dent(cell, self.now);
        self.events.push(Event::Dented(cell));
        let is_lasting = brick.kind != BrickKind::Healing;
        if is_lasting {
            self.side.stalled = 0;
        }
        is_lasting
    }

    /// Breaks the brick in `cell`: scores it, extends the combo and drops its bonus. A bomb then
    /// explodes after `FUSE_TICKS`, and a seed grows new bricks round it at once.
    fn destroy(&mut self, cell: Cell) {
        let Some((brick, bonus)) = self.board.remove(cell) else { return };
        let combo = self.side.combo;
        let points = u64::from(brick.points) * u64::from(combo.multiple());
        self.events.push(Event::Broken { cell, brick, points, combo: combo.bricks });
        self.side.score += points;
        self.side.combo.add_brick();
        self.side.stalled = 0;

        if let Some(bonus) = bonus {
            self.side.release(bonus, cell.center());
        } else if brick.kind == BrickKind::Plain && self.side.timers.has(Bonus::GoldRush) {
            self.side.release(Bonus::Points1000, cell.center());
        }
        match brick.kind {
            BrickKind::Explosive => self.light_fuse(cell),
            BrickKind::Growing => self.grow_round(cell),
            _ => {}
        }
    }

    fn light_fuse(&mut self, cell: Cell) {
        let fuse = CellTimer { cell, due: self.now + FUSE_TICKS };
        // A bomb that a fireball breaks is lit twice, and goes off once.
        if self.side.fuses.back() != Some(&fuse) {
            self.side.fuses.push_back(fuse);
        }
    }

    /// Fills the empty cells round a broken seed with new bricks, except where a ball is.
    fn grow_round(&mut self, seed: Cell) {
        for cell in seed.neighbours() {
            let has_ball = self.balls.iter().any(|ball| ball.overlaps(cell));
            if self.board.get(cell).is_none() && !has_ball {
                self.board.plant(cell, Brick::Green);
                self.events.push(Event::Grew(cell));
            }
        }
    }
}
