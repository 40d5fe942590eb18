//! The balls: held, served, in flight and lost.

use super::{Breakout, Phase};
use crate::engine::input::{Button, Input};
use crate::games::breakout::ball::{Ball, DEGREE};
use crate::games::breakout::levels::Bonus;
use crate::games::breakout::side::{Event, lean};

/// The ticks of flight from the first speed to the top one.
const RISE_TICKS: i32 = 9000;
const ACCELERATION: i32 = 8;

impl Breakout {
    /// Aims the held balls, keeps them on the paddle, and serves them.
    pub(super) fn carry_balls(&mut self, input: &Input, moved: i32, events: &mut Vec<Event>) {
        let is_down = |button| input.is_held(button) || input.presses().any(|b| b == button);
        let mut turn = DEGREE * (i32::from(is_down(Button::Up)) - i32::from(is_down(Button::Down)));
        if self.phase == Phase::Serving {
            turn += lean(moved);
        }
        let serves = input.presses().any(|button| matches!(button, Button::Action | Button::Click));
        for ball in self.balls.iter_mut().filter(|ball| ball.is_held) {
            *ball = Ball { is_held: !serves, ..self.side.paddle.hold(ball.tilt + turn) };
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
        self.side.stalled += 1;
        self.pace();
        for index in 0..self.balls.len() {
            if !self.balls[index].is_held {
                self.fly(index, events);
            }
        }
        let fallen = self.balls.extract_if(.., |ball| self.side.has_missed(ball));
        events.extend(fallen.map(|ball| Event::Fell(ball.center)));
    }

    fn pace(&mut self) {
        let (first, top) = (self.tuning.first_speed, self.tuning.top_speed);
        self.flown = (self.flown + 1).min(RISE_TICKS);
        let goal = if self.side.timers.has(Bonus::Fast) {
            top
        } else if self.side.timers.has(Bonus::Slow) {
            first * 3 / 4
        } else {
            first + (top - first) * self.flown / RISE_TICKS
        };
        self.speed += (goal - self.speed).clamp(-ACCELERATION, ACCELERATION);
    }

    fn fly(&mut self, index: usize, events: &mut Vec<Event>) {
        let (start, speed, paddle) = (self.balls[index].center, self.speed, self.side.paddle);
        let has_landed = self.striker(events).fly(index, speed, paddle);
        self.side.defend(&mut self.balls[index], start, has_landed, events);
    }
}
