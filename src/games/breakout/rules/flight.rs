//! The balls: held, served, in flight and lost.

use super::{Breakout, Event, Phase};
use crate::engine::input::{Button, Input};
use crate::games::breakout::ball::{Ball, DEGREE, Front, RADIUS};
use crate::games::breakout::board::Nature;
use crate::games::breakout::field::{BOTTOM, FLOOR, PADDLE_TOP, X, Y, px};
use crate::games::breakout::levels::Bonus;

/// No bounce leaves a ball further from the vertical than this.
const FLATTEST: i32 = 70 * DEGREE;
/// After so many idle ticks, each bounce of a ball is a little off, which breaks any loop.
const RESTLESS_TICKS: u32 = 400;
const NUDGE: i32 = 8 * DEGREE;
const RECALL_TICKS: u32 = 1500;
/// The ticks of flight from the first speed to the top one.
const RISE_TICKS: i32 = 9000;
const ACCELERATION: i32 = 8;
/// How far the paddle moves to lean a serve by one degree.
const LEAN: i32 = px(3);

impl Breakout {
    /// Aims the held balls, keeps them on the paddle, and serves them.
    pub(super) fn carry_balls(&mut self, input: &Input, moved: i32, events: &mut Vec<Event>) {
        let is_down =
            |button| input.held().contains(&button) || input.presses().any(|b| b == button);
        let mut turn = DEGREE * (i32::from(is_down(Button::Up)) - i32::from(is_down(Button::Down)));
        if self.phase == Phase::Serving {
            turn += moved * DEGREE / LEAN;
        }
        let serves = input.presses().any(|button| matches!(button, Button::Action | Button::Click));
        for ball in self.balls.iter_mut().filter(|ball| ball.is_held) {
            *ball = Ball { is_held: !serves, ..self.paddle.hold(ball.tilt + turn) };
            if serves {
                self.phase = Phase::Rally;
                events.push(Event::Served);
            }
        }
    }

    pub(super) fn fly_balls(&mut self, events: &mut Vec<Event>) {
        if self.balls.iter().all(|ball| ball.is_held) {
            return;
        }
        self.stalled += 1;
        self.pace();
        for index in 0..self.balls.len() {
            if !self.balls[index].is_held {
                self.fly(index, events);
            }
        }
        let fallen = self.balls.extract_if(.., |ball| ball.center[Y] - RADIUS >= BOTTOM);
        events.extend(fallen.map(|ball| Event::Fell(ball.center)));
    }

    fn pace(&mut self) {
        let (first, top) = (self.tuning.first_speed, self.tuning.top_speed);
        self.flown = (self.flown + 1).min(RISE_TICKS);
        let goal = if self.timers.has(Bonus::Fast) {
            top
        } else if self.timers.has(Bonus::Slow) {
            first * 3 / 4
        } else {
            first + (top - first) * self.flown / RISE_TICKS
        };
        self.speed += (goal - self.speed).clamp(-ACCELERATION, ACCELERATION);
    }

    /// One tick of one ball. A bounce ends its move, so it turns at most once.
    fn fly(&mut self, index: usize, events: &mut Vec<Event>) {
        let mut ball = self.balls[index];
        let was_above_floor = ball.center[Y] + RADIUS <= FLOOR;
        let mut has_pierced = false;
        let contact = ball.sweep(self.speed, |ball, front| {
            if self.timers.has(Bonus::Energy) {
                // Bricks that grow meanwhile must keep clear of where the ball is by now.
                self.balls[index] = *ball;
                has_pierced |= self.pierce(front, events);
            }
            self.board.blocks(front) || self.lands(ball, front)
        });
        ball.idle = if has_pierced { 0 } else { ball.idle + 1 };
        self.balls[index] = ball;
        match contact {
            Some(front) if self.board.blocks(front) => self.bounce(&mut ball, front, events),
            Some(_) => self.send_back(&mut ball, events),
            None => {}
        }
        if self.timers.has(Bonus::Floor) && was_above_floor && ball.center[Y] + RADIUS > FLOOR {
            (ball.center[Y], ball.is_rising) = (FLOOR - RADIUS, true);
            events.push(Event::Bounced(ball.center));
        }
        self.part_from_paddle(&mut ball, events);
        if ball.idle >= RECALL_TICKS {
            events.push(Event::Recalled(ball.center));
            ball = self.paddle.hold(ball.tilt / 2);
        }
        self.balls[index] = ball;
    }

    /// Whether a falling ball is about to enter the top of the paddle.
    fn lands(&self, ball: &Ball, front: Front) -> bool {
        front.axis == Y
            && ball.center[Y] + RADIUS == PADDLE_TOP
            && !ball.is_rising
            && (ball.center[X] - self.paddle.x).abs() < self.paddle.reach()
    }

    /// Settles a meeting at the paddle's end. The ball gives way upwards or downwards, whichever
    /// is nearer, so no wall can trap it.
    fn part_from_paddle(&self, ball: &mut Ball, events: &mut Vec<Event>) {
        if self.paddle.overlaps(ball.center, [RADIUS; 2]) {
            if ball.center[Y] + RADIUS <= FLOOR {
                self.send_back(ball, events);
            } else {
                ball.center[Y] = FLOOR + RADIUS;
            }
        }
    }

    fn send_back(&self, ball: &mut Ball, events: &mut Vec<Event>) {
        let tilt = self.paddle.return_tilt(ball.center[X]);
        *ball = if self.timers.has(Bonus::Sticky) {
            self.paddle.hold(tilt)
        } else {
            Ball::rising([ball.center[X], PADDLE_TOP - RADIUS], tilt)
        };
        events.push(Event::Returned(ball.center));
    }

    fn bounce(&mut self, ball: &mut Ball, front: Front, events: &mut Vec<Event>) {
        let scatters = self.timers.has(Bonus::Chaos)
            || self.board.touched(front).any(|(_, block)| block.nature() == Nature::Scattering);
        if front.is_wall() {
            events.push(Event::Bounced(ball.center));
        } else if self.strike(front, events) {
            ball.idle = 0;
        }
        ball.turn(front.axis);
        // Off a side the ball must keep heading away; off a top or bottom, either way will do.
        let away = if front.axis == X { ball.tilt.signum() } else { 0 };
        if scatters {
            let side = if away == 0 { 2 * self.roll(0, 1) - 1 } else { away };
            ball.tilt = side * self.roll(10 * DEGREE, FLATTEST);
        } else if ball.idle >= RESTLESS_TICKS {
            let nudged = ball.tilt + self.roll(-NUDGE, NUDGE);
            ball.tilt = if away == 0 { nudged } else { away * nudged.abs() };
        }
        ball.tilt = ball.tilt.clamp(-FLATTEST, FLATTEST);
    }
}
