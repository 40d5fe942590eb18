//! The paddle: how it follows the pointer and the keys, and where it sends a ball.

use super::ball::{Ball, Boundary, DEGREE, RADIUS};
use super::field::{End, FLOOR, LEFT, MIDDLE, PADDLE_TOP, RIGHT, Vector, X, Y, px};
use crate::engine::input::{Action, SeatInput};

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
/// In pixels, and past the right wall in every mode.
const FARTHEST_POINTER: i32 = 1000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Paddle {
    pub(super) end: End,
    /// Its centre.
    pub(super) x: i32,
    pub(super) width: i32,
    first_width: i32,
    /// The width to which it is growing or shrinking.
    goal_width: i32,
    /// Where the pointer wants it, until a key takes over.
    pointer: Option<i32>,
    /// For how many ticks a key has been held; negative for Left.
    run: i32,
}

impl Paddle {
    pub(super) fn new(end: End, width: i32) -> Self {
        Self { end, x: MIDDLE, width, first_width: width, goal_width: width, pointer: None, run: 0 }
    }

    /// Follows one tick's input, and returns how far that moved it. `in_field` is given the
    /// pointer's x.
    pub(super) fn steer(
        &mut self,
        input: &SeatInput,
        in_field: fn(i32) -> i32,
        is_frozen: bool,
    ) -> i32 {
        for action in input.actions() {
            if let Action::Point(x, _) = *action {
                self.pointer = Some(in_field(x.clamp(0, FARTHEST_POINTER)));
            }
        }
        // A tap within one tick is held for none, and still deserves its step.
        let tapped = input.presses().filter_map(|button| Some(button.direction()?.step().0));
        let way = [input.horizontal()].into_iter().chain(tapped).find(|&way| way != 0).unwrap_or(0);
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

    pub(super) fn restore_width(&mut self) {
        self.resize(self.first_width);
    }

    pub(super) fn resize(&mut self, width: i32) {
        self.goal_width = width.clamp(NARROWEST, WIDEST);
    }

    /// Whether it overlaps a box with this centre and these half sides.
    pub(super) fn overlaps(&self, center: Vector, half: Vector) -> bool {
        let center = self.end.mirror(center);
        (center[X] - self.x).abs() < self.width / 2 + half[X]
            && center[Y] + half[Y] > PADDLE_TOP
            && center[Y] - half[Y] < FLOOR
    }

    /// Whether a ball is about to enter its face.
    pub(super) fn stops(&self, ball: &Ball, front: Boundary) -> bool {
        front.axis == Y
            && self.end.mirror(ball.center)[Y] + RADIUS == PADDLE_TOP
            && ball.bound_for() == self.end
            && (ball.center[X] - self.x).abs() < self.reach()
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
        Ball { is_held: true, ..self.launch(x, tilt) }
    }

    /// A ball that leaves its face at `x`.
    pub(super) fn launch(&self, x: i32, tilt: i32) -> Ball {
        Ball { owner: self.end, ..Ball::rising([x, PADDLE_TOP - RADIUS], tilt).mirrored(self.end) }
    }
}

/// The nearest centre at which a box of this half width is between the walls.
pub(super) fn within_walls(x: i32, half: i32) -> i32 {
    x.clamp(LEFT + half, RIGHT - half)
}
