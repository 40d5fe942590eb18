//! A bot that waits where the ball will come down.

use std::task::Poll;

use super::rules::Breakout;
use crate::base::chance::Chance;
use crate::engine::input::{Action, Input};
use crate::engine::{Bot, Rules, Status};
use crate::games::steering::Steering;

/// No flight among the bricks takes longer.
const LONGEST_FLIGHT: usize = 5000;

pub(super) struct Catcher {
    steering: Steering,
    /// Varies the point of contact, so that the ball finds every brick.
    chance: Chance,
    target: Option<i32>,
}

impl Default for Catcher {
    fn default() -> Self {
        Self { steering: Steering::default(), chance: Chance::new(0), target: None }
    }
}

impl Bot<Breakout> for Catcher {
    fn play(&mut self, game: &Breakout, actions: &mut Vec<Action>) -> Poll<()> {
        if game.ball.overlaps(game.paddle) {
            self.target = None;
        } else if self.target.is_none() {
            self.target = Some(landing(game) - self.chance.below(36) as i32);
        }
        self.steering.towards(self.target.map_or(0, |x| x - game.paddle.x), 0, actions);
        Poll::Ready(())
    }
}

/// The ball's x when it next comes down to the paddle.
fn landing(game: &Breakout) -> i32 {
    let mut future = game.clone();
    for _ in 0..LONGEST_FLIGHT {
        let is_landing = future.dy > 0 && future.ball.y + future.ball.height >= future.paddle.y;
        if is_landing || future.standing().status != Status::Playing {
            break;
        }
        future.tick(&Input::default(), &mut Vec::new());
    }
    future.ball.x
}
