//! The rules of Bounce: a ball that bounces off the field's edges and, in the last stage, a paddle.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString};

use crate::game::{Input, Rules, Standing, Status, Trace};

pub(super) const WIDTH: i32 = 960;
pub(super) const HEIGHT: i32 = 540;
pub(super) const PADDLE_TOP: i32 = 520;
pub(super) const PADDLE_WIDTH: i32 = 200;
pub(super) const PADDLE_HEIGHT: i32 = 10;
const PADDLE_SPEED: i32 = 2;
/// The x and y of the ball's centre, in pixels, when it starts and after it has left the field.
const START: (i32, i32) = (50, 490);
/// The ball's greatest speed along each axis, in pixels per tick.
const MAX_SPEED: i32 = 1000;

/// The stage of the libGDX tutorial to play. The ball bounces off nothing (`Roll`), the sides
/// (`Rebound`), all four edges (`Walls`), or the sides, the top and a paddle (`Paddle`).
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Stage {
    Roll,
    Rebound,
    Walls,
    Paddle,
}

/// The ball's velocity, in pixels per tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Velocity {
    pub(super) dx: i32,
    pub(super) dy: i32,
}

impl FromStr for Velocity {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let speed = |text: &str| match text.trim().parse() {
            Ok(speed) if (-MAX_SPEED..=MAX_SPEED).contains(&speed) => Ok(speed),
            _ => Err(()),
        };
        let (dx, dy) = text.split_once(',').ok_or(())?;
        Ok(Self { dx: speed(dx)?, dy: speed(dy)? })
    }
}

impl fmt::Display for Velocity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.dx, self.dy)
    }
}

/// What the ball has bounced off in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hit {
    Edge,
    Paddle,
}

/// The state of a game of Bounce. Lengths are in pixels.
#[derive(Clone, Debug)]
pub(super) struct Bounce {
    pub(super) stage: Stage,
    /// The x of the ball's centre, in pixels from the left.
    pub(super) x: i32,
    /// The y of the ball's centre, in pixels from the top.
    pub(super) y: i32,
    pub(super) velocity: Velocity,
    /// The x of the paddle's left edge, in pixels.
    pub(super) paddle: i32,
    score: u64,
    status: Status,
}

impl Bounce {
    pub(super) fn new(stage: Stage, velocity: Velocity) -> Self {
        let (x, y) = START;
        Self { stage, x, y, velocity, paddle: 380, score: 0, status: Status::Playing }
    }

    pub(super) fn radius(&self) -> i32 {
        if self.stage == Stage::Paddle { 5 } else { 50 }
    }

    /// Whether the ball is wholly outside the field.
    fn is_gone(&self) -> bool {
        let radius = self.radius();
        self.x <= -radius
            || self.x >= WIDTH + radius
            || self.y <= -radius
            || self.y >= HEIGHT + radius
    }

    /// Whether the ball, falling from (`from_x`, `from_y`) in this tick, overlaps the paddle or has
    /// passed right through it.
    fn meets_paddle(&self, from_x: i32, from_y: i32) -> bool {
        let radius = self.radius();
        let top = PADDLE_TOP - radius;
        let bottom = PADDLE_TOP + PADDLE_HEIGHT + radius;
        let is_over = |x| self.paddle - radius < x && x < self.paddle + PADDLE_WIDTH + radius;
        if self.velocity.dy <= 0 || self.y <= top || from_y >= bottom {
            return false;
        }
        if self.y < bottom && is_over(self.x) {
            return true;
        }
        // A fast ball can be clear of the paddle at both ends of a step, so look along the step.
        let x_at = |y: i32| from_x + (self.x - from_x) * (y - from_y) / self.velocity.dy;
        let enters = x_at(from_y.max(top));
        let leaves = x_at(self.y.min(bottom));
        let middle = self.paddle + PADDLE_WIDTH / 2;
        let nearest = middle.clamp(enters.min(leaves), enters.max(leaves));
        let is_fast = self.velocity.dx.abs().max(self.velocity.dy) > 2 * radius;
        is_fast && is_over(nearest)
    }
}

/// Turns a ball back along one axis if it has reached `low` or `high`, and tells whether it turned.
fn rebound(position: &mut i32, speed: &mut i32, low: i32, high: i32) -> bool {
    let before = *speed;
    if *position <= low {
        *position = low;
        *speed = speed.abs();
    } else if *position >= high {
        *position = high;
        *speed = -speed.abs();
    }
    *speed != before
}

impl Rules for Bounce {
    type Event = Hit;

    fn tick(&mut self, input: &Input, hits: &mut Vec<Hit>) {
        self.paddle =
            (self.paddle + PADDLE_SPEED * input.horizontal()).clamp(0, WIDTH - PADDLE_WIDTH);
        let radius = self.radius();
        let (from_x, from_y) = (self.x, self.y);
        self.x += self.velocity.dx;
        self.y += self.velocity.dy;

        let Velocity { dx, dy } = &mut self.velocity;
        let turned_x =
            self.stage != Stage::Roll && rebound(&mut self.x, dx, radius, WIDTH - radius);
        let turned_y = match self.stage {
            Stage::Roll | Stage::Rebound => false,
            Stage::Walls => rebound(&mut self.y, dy, radius, HEIGHT - radius),
            Stage::Paddle => rebound(&mut self.y, dy, radius, i32::MAX),
        };
        if turned_x || turned_y {
            hits.push(Hit::Edge);
        }

        if self.stage != Stage::Paddle {
            if self.is_gone() {
                (self.x, self.y) = START;
            }
        } else if !turned_y && self.meets_paddle(from_x, from_y) {
            self.y = PADDLE_TOP - radius;
            self.velocity.dy = -self.velocity.dy;
            self.score += 1;
            hits.push(Hit::Paddle);
        } else if self.y + radius >= HEIGHT {
            self.status = Status::Lost;
        }
    }

    fn standing(&self) -> Standing {
        Standing::new(self.status, self.score)
    }

    fn trace(&self) -> Trace {
        let Velocity { dx, dy } = self.velocity;
        let ball = Trace::new().with("x", self.x).with("y", self.y).with("dx", dx).with("dy", dy);
        let trace = Trace::new().with("ball", ball);
        match self.stage {
            Stage::Paddle => trace.with("paddle", Trace::new().with("x", self.paddle)),
            _ => trace,
        }
    }
}
