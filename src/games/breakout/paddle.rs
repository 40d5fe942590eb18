//! The paddle: how it follows the pointer and the keys, and where it sends a ball.

use super::field::{
    Ball, Boundary, DEGREE, End, FLOOR, LEFT, MIDDLE, PADDLE_TOP, RADIUS, RIGHT, Vector, X, Y, px,
};
use crate::engine::input::{Action, Button, SeatInput};

/// The angle from the vertical at which a ball bounces off the very end of the paddle, in tenths of
/// a degree.
pub(super) const MAX_RETURN_TILT: i32 = 64 * DEGREE;

const WIDTH_STEP: i32 = px(24);
const MIN_WIDTH: i32 = px(64);
const MAX_WIDTH: i32 = px(232);
/// The most by which the paddle's width changes in one tick, in 256ths of a pixel.
const RESIZE_SPEED: i32 = px(2);
/// How far the paddle moves in the first tick of a key press, in 256ths of a pixel. The step is
/// small, so that taps can place the paddle precisely.
const FIRST_KEY_SPEED: i32 = px(2);
const TOP_KEY_SPEED: i32 = px(11);
/// The ticks for which a key is held before the paddle reaches its top speed.
const KEY_RAMP_TICKS: i32 = 20;
/// The pointer's x is clamped to this many pixels, which is past the right wall in every mode.
const MAX_POINTER_X: i32 = 1000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Paddle {
    pub(super) end: End,
    /// The x of the paddle's centre, in 256ths of a pixel.
    pub(super) x: i32,
    pub(super) width: i32,
    first_width: i32,
    /// The width to which the paddle is growing or shrinking, in 256ths of a pixel.
    goal_width: i32,
    /// The pointer's last x on the field, in 256ths of a pixel, which the paddle's centre follows.
    /// `None` until the pointer moves, and again once a key has moved the paddle.
    pointer: Option<i32>,
    /// The ticks for which Left or Right has been held, up to `KEY_RAMP_TICKS`, negative for Left.
    key_ticks: i32,
}

impl Paddle {
    pub(super) fn new(end: End, width: i32) -> Self {
        Self {
            end,
            x: MIDDLE,
            width,
            first_width: width,
            goal_width: width,
            pointer: None,
            key_ticks: 0,
        }
    }

    /// Moves the paddle by one tick's input, and returns the change in its x, in 256ths of a pixel.
    /// `pointer_to_field` converts the pointer's x from the frame's pixels to the field's x.
    pub(super) fn steer(
        &mut self,
        input: &SeatInput,
        pointer_to_field: fn(i32) -> i32,
        is_frozen: bool,
    ) -> i32 {
        for action in input.actions() {
            if let Action::Point(x, _) = *action {
                self.pointer = Some(pointer_to_field(x.clamp(0, MAX_POINTER_X)));
            }
        }
        let way = key_direction(input);
        if way != 0 {
            self.pointer = None;
        }
        let held = if self.key_ticks.signum() == way { self.key_ticks.abs() } else { 0 };
        self.key_ticks = way * (held + 1).min(KEY_RAMP_TICKS);
        let speed = FIRST_KEY_SPEED
            + (TOP_KEY_SPEED - FIRST_KEY_SPEED) * held.pow(2) / KEY_RAMP_TICKS.pow(2);

        let before = self.x;
        let goal = if is_frozen { self.x } else { self.pointer.unwrap_or(self.x + way * speed) };
        self.width += (self.goal_width - self.width).clamp(-RESIZE_SPEED, RESIZE_SPEED);
        self.x = self.within_walls(goal);
        self.x - before
    }

    /// The place nearest to `x` at which the paddle's centre can be, between the side walls.
    pub(super) fn within_walls(&self, x: i32) -> i32 {
        x.clamp(LEFT + self.width / 2, RIGHT - self.width / 2)
    }

    /// Starts the paddle growing by `steps` times `WIDTH_STEP`, or shrinking if `steps` is
    /// negative.
    pub(super) fn widen(&mut self, steps: i32) {
        self.goal_width = (self.goal_width + steps * WIDTH_STEP).clamp(MIN_WIDTH, MAX_WIDTH);
    }

    pub(super) fn restore_width(&mut self) {
        self.goal_width = self.first_width;
    }

    /// Whether the paddle overlaps a box with this centre. `half` is half its width and height.
    pub(super) fn overlaps(&self, center: Vector, half: Vector) -> bool {
        let center = self.end.mirror(center);
        (center[X] - self.x).abs() < self.width / 2 + half[X]
            && center[Y] + half[Y] > PADDLE_TOP
            && center[Y] - half[Y] < FLOOR
    }

    /// Whether a ball that has reached the grid line `boundary` is about to hit the paddle's face.
    pub(super) fn stops(&self, ball: &Ball, boundary: Boundary) -> bool {
        boundary.axis == Y
            && self.end.mirror(ball.center)[Y] + RADIUS == PADDLE_TOP
            && ball.bound_for() == self.end
            && (ball.center[X] - self.x).abs() < self.reach()
    }

    /// The horizontal distance from the paddle's centre within which a ball's centre must be to hit
    /// the paddle, in 256ths of a pixel.
    pub(super) fn reach(&self) -> i32 {
        self.width / 2 + RADIUS
    }

    /// The angle from the vertical at which a ball that lands at `x` leaves the paddle, in tenths
    /// of a degree, positive to the right.
    pub(super) fn return_tilt(&self, x: i32) -> i32 {
        (x - self.x) * MAX_RETURN_TILT / self.reach()
    }

    /// A ball held on the paddle, aimed `tilt` tenths of a degree right of the vertical. The
    /// further it is aimed to the left or right, the nearer it sits to that end of the paddle.
    pub(super) fn hold(&self, tilt: i32) -> Ball {
        let tilt = tilt.clamp(-MAX_RETURN_TILT, MAX_RETURN_TILT);
        let x = self.x + tilt * (self.width / 2 - RADIUS) / MAX_RETURN_TILT;
        Ball { is_held: true, ..self.launch(x, tilt) }
    }

    /// A ball that leaves the paddle's face at `x`, heading `tilt` tenths of a degree right of the
    /// vertical.
    pub(super) fn launch(&self, x: i32, tilt: i32) -> Ball {
        let from_bottom = Ball::rising([x, PADDLE_TOP - RADIUS], tilt);
        Ball { owner: self.end, ..from_bottom.mirrored(self.end) }
    }
}

/// The way that the keys move a paddle in this tick: -1 for left, 1 for right, or 0.
fn key_direction(input: &SeatInput) -> i32 {
    if input.horizontal() != 0 {
        return input.horizontal();
    }
    // A tap within one tick is held for none, and still deserves its step.
    for button in input.presses() {
        match button {
            Button::Left => return -1,
            Button::Right => return 1,
            _ => {}
        }
    }
    0
}
