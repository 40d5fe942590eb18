//! All that belongs to one player: the paddle, its effects, the bonuses that fall towards it, and
//! the events that befall it.

use std::collections::VecDeque;

use super::board::{CellTimer, LiveBrick};
use super::bonuses::{Bonus, BonusKind, Timers};
use super::field::{BOTTOM, Ball, Cell, DEGREE, FLOOR, RADIUS, Vector, X, Y, px};
use super::levels::CELLS;
use super::paddle::Paddle;
use crate::base::chance::Chance;

/// The angle from the vertical at which a new ball on the paddle is aimed until the player aims it,
/// in tenths of a degree.
pub(super) const FIRST_AIM: i32 = 16 * DEGREE;
/// Half the width and half the height of a falling bonus, in 256ths of a pixel.
pub(super) const DROP_HALF: Vector = [px(23), px(15)];
/// How far a bonus falls in one tick, in 256ths of a pixel.
pub(super) const DROP_SPEED: i32 = px(9) / 4;
/// How far each of the Gun bonus's two barrels is from its end of the paddle, in 256ths of a pixel.
pub(super) const GUN_INSET: i32 = px(12);
/// The ticks without a broken brick after which a combo (a run of broken bricks) ends.
pub(super) const COMBO_TICKS: u32 = 250;

const MAX_BALLS: usize = 12;
const BRICKS_PER_MULTIPLE: u32 = 5;
const MAX_MULTIPLE: u32 = 5;
const MAX_DROPS: usize = CELLS;
/// The ticks that [`Bonus::MoreTime`] adds to every running effect.
const MORE_TIME_TICKS: u16 = 700;
/// The ticks after which a ball is put back on the paddle if it has not met a paddle, broken a
/// brick, or dented one that does not heal.
const RECALL_TICKS: u32 = 1500;
/// How far the paddle must move to turn a held ball's aim by one degree, in 256ths of a pixel.
const LEAN_DISTANCE: i32 = px(3);
/// How far the Magnet bonus pulls each good falling bonus sideways towards the paddle in one tick,
/// in 256ths of a pixel.
const GOOD_PULL: i32 = px(4);
/// How far the `BadMagnet` bonus pulls each bad falling bonus sideways towards the paddle in one
/// tick, in 256ths of a pixel. The paddle can outrun the pull.
const BAD_PULL: i32 = px(1);

/// Something that has happened in a tick of Breakout or of a duel, for the view to show or sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    Served,
    /// A ball at this position bounced off a wall or the Floor bonus's barrier.
    Bounced(Vector),
    /// A ball at this place met the paddle.
    Returned(Vector),
    /// A ball at this position was put back on the paddle, having gone `RECALL_TICKS` without
    /// meeting a paddle or doing lasting damage to a brick.
    Recalled(Vector),
    /// A ball left the field at this place.
    Fell(Vector),
    /// A hit did nothing to the brick in this cell.
    Resisted(Cell),
    /// The brick in this cell took a hit that was not its last.
    Dented(Cell),
    /// A brick broke. `combo` is the number of bricks broken before it in the same quick run.
    Broken {
        cell: Cell,
        brick: LiveBrick,
        points: u64,
        combo: u32,
    },
    Exploded(Cell),
    Grew(Cell),
    Healed(Cell),
    /// The Lightning bonus destroyed the brick in this cell.
    Struck(Cell),
    Fired,
    /// This bonus was collected at this place, and took effect.
    Caught(Bonus, Vector),
    /// In a duel, the player scored these points, as a ball left the opponent's end at this
    /// position.
    Scored(u64, Vector),
    /// The player lost a life, or let in a goal, and plays on.
    Missed,
    /// The level's last brick is gone.
    Cleared,
    /// The next level has begun.
    Entered,
    Won,
    Lost,
}

/// A run of bricks broken in quick succession. The longer the run, the more each brick scores.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Combo {
    pub(super) bricks: u32,
    pub(super) ticks_left: u32,
}

impl Combo {
    /// The number by which the next brick's points are multiplied.
    pub(super) fn multiple(self) -> u32 {
        (1 + self.bricks / BRICKS_PER_MULTIPLE).min(MAX_MULTIPLE)
    }

    /// Counts a broken brick, and gives the combo its full time again.
    pub(super) fn add_brick(&mut self) {
        self.bricks += 1;
        self.ticks_left = COMBO_TICKS;
    }

    /// Counts one tick off the combo's time, or ends the combo if none is left.
    pub(super) fn tick(&mut self) {
        if self.ticks_left > 0 {
            self.ticks_left -= 1;
        } else {
            self.bricks = 0;
        }
    }
}

/// A bonus that is falling towards a paddle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Drop {
    pub(super) bonus: Bonus,
    pub(super) center: Vector,
}

#[derive(Clone, Debug)]
pub(super) struct Side {
    pub(super) paddle: Paddle,
    pub(super) drops: Vec<Drop>,
    /// The position of the tip of each shot that the paddle's gun has in flight.
    pub(super) shots: Vec<Vector>,
    pub(super) timers: Timers,
    pub(super) score: u64,
    pub(super) combo: Combo,
    /// The explosions that this player has set off and that are yet to happen, soonest first.
    pub(super) fuses: VecDeque<CellTimer>,
    /// The ticks of flight since a ball, shot or blast last broke a brick or dented one that does
    /// not heal. At `STALL_TICKS` a Lightning bonus falls and the count restarts. Unused in a duel.
    pub(super) stalled: u32,
}

/// The angle, in tenths of a degree, by which a held ball's aim turns when the paddle has moved by
/// `moved` 256ths of a pixel. Both are positive to the right.
pub(super) fn lean(moved: i32) -> i32 {
    moved * DEGREE / LEAN_DISTANCE
}

impl Side {
    pub(super) fn new(paddle: Paddle) -> Self {
        Self {
            paddle,
            drops: Vec::new(),
            shots: Vec::new(),
            timers: Timers::default(),
            score: 0,
            combo: Combo::default(),
            fuses: VecDeque::new(),
            stalled: 0,
        }
    }

    /// Bounces a ball that has just flown from `start` off the paddle's face (if it `has_landed`),
    /// the Floor bonus's barrier or the paddle's edge. A ball whose `idle` count has reached
    /// `RECALL_TICKS` is put back on the paddle.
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
        if self.paddle.overlaps(ball.center, [RADIUS; 2]) {
            if is_past_floor(ball.center) {
                ball.center = end.mirror([ball.center[X], FLOOR + RADIUS]);
            } else {
                self.send_back(ball, events);
            }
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

    /// Whether a ball has left the field at the end that this player defends.
    pub(super) fn has_missed(&self, ball: &Ball) -> bool {
        self.paddle.end.mirror(ball.center)[Y] - RADIUS >= BOTTOM
    }

    /// Lets a caught bonus take effect. Life, Joker and Lightning do nothing here: the one-player
    /// rules handle them.
    pub(super) fn apply(&mut self, bonus: Bonus, balls: &mut Vec<Ball>, chance: &mut Chance) {
        self.score += bonus.points().unwrap_or(0);
        if let Some(ticks) = bonus.duration() {
            self.timers.add(bonus, ticks);
        }
        match bonus {
            Bonus::Wider => self.paddle.widen(1),
            Bonus::Narrower => self.paddle.widen(-1),
            Bonus::Cancel => self.cancel_effects(),
            Bonus::MoreTime => self.timers.extend(MORE_TIME_TICKS),
            Bonus::ExtraBall if balls.len() < MAX_BALLS => {
                let tilt = chance.roll(-35 * DEGREE, 35 * DEGREE);
                balls.push(Ball { is_held: false, ..self.paddle.hold(tilt) });
            }
            _ => {}
        }
    }

    /// Ends every timed effect, and restores the paddle's width.
    pub(super) fn cancel_effects(&mut self) {
        self.timers = Timers::default();
        self.paddle.restore_width();
    }

    /// Starts a bonus falling towards the paddle from `center`.
    pub(super) fn release(&mut self, bonus: Bonus, center: Vector) {
        if self.drops.len() < MAX_DROPS {
            self.drops.push(Drop { bonus, center });
        }
    }

    /// Moves the falling bonuses for one tick, and removes those that have left the field.
    pub(super) fn move_drops(&mut self) {
        let end = self.paddle.end;
        for drop in &mut self.drops {
            let pull = match drop.bonus.kind() {
                BonusKind::Good if self.timers.has(Bonus::Magnet) => GOOD_PULL,
                BonusKind::Bad if self.timers.has(Bonus::BadMagnet) => BAD_PULL,
                _ => 0,
            };
            drop.center[X] += (self.paddle.x - drop.center[X]).clamp(-pull, pull);
            drop.center[Y] += end.sign() * DROP_SPEED;
        }
        self.drops.retain(|drop| end.mirror(drop.center)[Y] - DROP_HALF[Y] < BOTTOM);
    }

    /// Removes and returns the first falling bonus that touches the paddle.
    pub(super) fn catch(&mut self) -> Option<Drop> {
        let paddle = self.paddle;
        self.take_drop(|drop| paddle.overlaps(drop.center, DROP_HALF))
    }

    pub(super) fn take_drop(&mut self, is_wanted: impl Fn(&Drop) -> bool) -> Option<Drop> {
        let index = self.drops.iter().position(is_wanted)?;
        Some(self.drops.remove(index))
    }
}
