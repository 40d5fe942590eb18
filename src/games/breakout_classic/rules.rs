//! The rules of ZetCode's Java Breakout, step for step. Lengths are in pixels.

use serde_json::json;

use crate::engine::input::Input;
use crate::engine::{Rules, Standing, Status, Trace};

pub(super) const WIDTH: i32 = 300;
pub(super) const HEIGHT: i32 = 400;
/// The y that the ball's underside must not pass.
const BOTTOM_EDGE: i32 = 390;
const COLUMNS: usize = 6;
const BRICKS: usize = 30;

/// A box that holds its left and top edges, and not its right and bottom ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct HitBox {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) width: i32,
    pub(super) height: i32,
}

impl HitBox {
    fn contains(self, x: i32, y: i32) -> bool {
        self.overlaps(Self { x, y, width: 1, height: 1 })
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }
}

/// What the ball has bounced off in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hit {
    Wall,
    Paddle,
    Brick,
}

/// The state of a game of the classic Breakout.
#[derive(Clone, Debug)]
pub(super) struct Breakout {
    pub(super) ball: HitBox,
    pub(super) dx: i32,
    pub(super) dy: i32,
    pub(super) paddle: HitBox,
    /// The bricks that stand, row by row and left to right.
    pub(super) bricks: Vec<HitBox>,
    status: Status,
}

impl Breakout {
    pub(super) fn new() -> Self {
        let brick = |index: usize| {
            let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
            HitBox { x: 30 + 40 * column, y: 50 + 10 * row, width: 40, height: 10 }
        };
        Self {
            ball: HitBox { x: 230, y: 355, width: 5, height: 5 },
            dx: 1,
            dy: -1,
            paddle: HitBox { x: 200, y: 360, width: 40, height: 10 },
            bricks: (0..BRICKS).map(brick).collect(),
            status: Status::Playing,
        }
    }

    fn move_ball(&mut self, hits: &mut Vec<Hit>) {
        let heading = (self.dx, self.dy);
        let rightmost = WIDTH - self.ball.width;
        self.ball.x = (self.ball.x + self.dx).clamp(0, rightmost);
        self.ball.y += self.dy;
        if self.ball.x == 0 {
            self.dx = 1;
        } else if self.ball.x == rightmost {
            self.dx = -1;
        }
        if self.ball.y <= 0 {
            self.dy = 1;
        }
        if heading != (self.dx, self.dy) {
            hits.push(Hit::Wall);
        }
    }

    fn meet_paddle(&mut self, hits: &mut Vec<Hit>) {
        if self.ball.overlaps(self.paddle) {
            if self.dy > 0 {
                hits.push(Hit::Paddle);
            }
            self.dy = -1;
            self.dx = match self.ball.x - self.paddle.x {
                ..16 => -1,
                16..24 => 0,
                24.. => 1,
            };
        }
    }

    fn meet_bricks(&mut self, hits: &mut Vec<Hit>) {
        let ball @ HitBox { x, y, .. } = self.ball;
        for brick in self.bricks.extract_if(.., |brick| brick.overlaps(ball)) {
            if brick.contains(x + ball.width + 1, y) {
                self.dx = -1;
            } else if brick.contains(x - 1, y) {
                self.dx = 1;
            }
            if brick.contains(x, y - 1) {
                self.dy = 1;
            } else if brick.contains(x, y + ball.height + 1) {
                self.dy = -1;
            }
            hits.push(Hit::Brick);
        }
    }
}

impl Rules for Breakout {
    type Event = Hit;

    fn tick(&mut self, input: &Input, hits: &mut Vec<Hit>) {
        self.move_ball(hits);
        self.paddle.x = (self.paddle.x + input.horizontal()).clamp(0, WIDTH - self.paddle.width);
        // The original judges before it collides, so a win comes one tick after the last brick.
        if self.bricks.is_empty() {
            self.status = Status::Won;
        } else if self.ball.y + self.ball.height > BOTTOM_EDGE {
            self.status = Status::Lost;
        }
        self.meet_paddle(hits);
        self.meet_bricks(hits);
    }

    fn standing(&self) -> Standing {
        Standing::new(self.status, (BRICKS - self.bricks.len()) as u64)
    }

    fn trace(&self) -> Trace {
        Trace(json!({
            "ball": { "x": self.ball.x, "y": self.ball.y, "dx": self.dx, "dy": self.dy },
            "paddle": { "x": self.paddle.x },
            "bricks_left": self.bricks.len(),
        }))
    }
}
