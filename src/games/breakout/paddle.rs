//! The paddle: how it follows the pointer and the keys, and where it sends a ball.

use super::ball::{Ball, DEGREE, RADIUS};
use super::field::{FLOOR, LEFT, MIDDLE, PADDLE_TOP, RIGHT, Vector, X, Y, px};
use crate::engine::input::{Action, Input};

/// The tilt of a ball that leaves the very end of the paddle.
pub(super) const WIDEST_RETURN: i32 = 64 * DEGREE;

const WIDTH_STEP: i32 = px(24);
const NARROWEST: i32 = px(64);
const WIDEST: i32 = px(232);
const GROWTH: i32 = px(2);
/// A key starts slowly, so that a tap aims, and reaches its top speed in a fifth of a second.
const FIRST_KEY_SPEED: i32 = px(2);
const TOP_KEY_SPEED: i32 = px(11);
const KEY_RAMP_TICKS: i32 = 20;

#[derive(Clone, Debug)]
pub(super) struct Paddle {
    /// Its centre.
    pub(super) x: i32,
    pub(super) width: i32,
    /// The width to which it is growing or shrinking.
    goal_width: i32,
    /// Where the pointer wants it, until a key takes over.
    pointer: Option<i32>,
    /// For how many ticks a key has been held; negative for Left.
    run: i32,
}

impl Paddle {
    pub(super) fn new(width: i32) -> Self {
        Self { x: MIDDLE, width, goal_width: width, pointer: None, run: 0 }
    }

    /// Follows one tick's input, and returns how far that moved it.
    pub(super) fn steer(&mut self, input: &Input, is_frozen: bool) -> i32 {
        for action in input.actions() {
            if let Action::Point(x, _) = *action {
                self.pointer = Some(px(x.clamp(0, RIGHT / px(1))));
            }
        }
        // A tap within one tick is held for none, and still deserves its step.
        let tapped = input.presses().filter_map(|button| Some(button.direction()?.step().0));
        let way = [input.steering()].into_iter().chain(tapped).find(|&way| way != 0).unwrap_or(0);
        let held = if self.run.signum() == way { self.run.abs() } else { 0 };
        self.run = way * (held + 1).min(KEY_RAMP_TICKS);
        if way != 0 {
            self.pointer = None;
        }
        let speed = FIRST_KEY_SPEED
            + (TOP_KEY_SPEED - FIRST_KEY_SPEED) * held.pow(2) / KEY_RAMP_TICKS.pow(2);
        let goal = if is_frozen { self.x } else { self.pointer.unwrap_or(self.x + way * speed) };
        self.width += (self.goal_width - self.width).clamp(-GROWTH, GROWTH);
        let before = std::mem::replace(&mut self.x, within_walls(goal, self.width / 2));
        self.x - before
    }

    pub(super) fn widen(&mut self, steps: i32) {
        self.resize(self.goal_width + steps * WIDTH_STEP);
    }

    pub(super) fn resize(&mut self, width: i32) {
        self.goal_width = width.clamp(NARROWEST, WIDEST);
    }

    /// Whether it overlaps a box with this centre and these half sides.
    pub(super) fn overlaps(&self, center: Vector, half: Vector) -> bool {
        (center[X] - self.x).abs() < self.width / 2 + half[X]
            && center[Y] + half[Y] > PADDLE_TOP
            && center[Y] - half[Y] < FLOOR
    }

    /// How far from its centre it still meets a ball's.
    pub(super) fn reach(&self) -> i32 {
        self.width / 2 + RADIUS
    }

    /// The tilt with which a ball at `x` leaves.
    pub(super) fn return_tilt(&self, x: i32) -> i32 {
        (x - self.x) * WIDEST_RETURN / self.reach()
    }

    /// A held ball, sitting on the side to which it will fly.
    pub(super) fn hold(&self, tilt: i32) -> Ball {
        let tilt = tilt.clamp(-WIDEST_RETURN, WIDEST_RETURN);
        let x = self.x + tilt * (self.width / 2 - RADIUS) / WIDEST_RETURN;
        Ball { is_held: true, ..Ball::rising([x, PADDLE_TOP - RADIUS], tilt) }
    }
}

/// The nearest centre at which a box of this half width is between the walls.
pub(super) fn within_walls(x: i32, half: i32) -> i32 {
    x.clamp(LEFT + half, RIGHT - half)
}
