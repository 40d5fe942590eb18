//! A bot that waits where the ball will come down.

use super::rules::Breakout;
use crate::base::chance::Chance;
use crate::engine::input::{Button, Input};
use crate::engine::{Actions, Bot, Rules, Status};

/// The most ticks that a flight among the bricks can take.
const MAX_FLIGHT_TICKS: usize = 5000;

/// The bot that plays the classic Breakout.
pub(super) struct Catcher {
    /// The chance that varies the point of contact, so that the ball finds every brick.
    chance: Chance,
    /// The x at which the paddle is to wait for this flight of the ball.
    target: Option<i32>,
}

impl Default for Catcher {
    fn default() -> Self {
        Self { chance: Chance::new(0), target: None }
    }
}

impl Bot<Breakout> for Catcher {
    fn play(&mut self, game: &Breakout, actions: &mut Actions) {
        if game.ball.overlaps(game.paddle) {
            self.target = None;
        } else if self.target.is_none() {
            self.target = Some(landing(game) - self.chance.below(36) as i32);
        }
        actions.hold(match self.target.map_or(0, |x| x - game.paddle.x) {
            ..0 => Some(Button::Left),
            0 => None,
            1.. => Some(Button::Right),
        });
    }
}

/// The ball's x when it next comes down to the paddle.
fn landing(game: &Breakout) -> i32 {
    let mut future = game.clone();
    for _ in 0..MAX_FLIGHT_TICKS {
        let is_landing = future.dy > 0 && future.ball.y + future.ball.height >= future.paddle.y;
        if is_landing || future.standing().status != Status::Playing {
            break;
        }
        future.tick(&Input::default(), &mut Vec::new());
    }
    future.ball.x
}
