//! A bot that waits where the ball will come down.

use std::task::Poll;

use super::options::Stage;
use super::rules::{Bounce, HEIGHT, PADDLE_TOP, PADDLE_WIDTH};
use crate::engine::input::{Action, Input};
use crate::engine::{Bot, Rules};
use crate::games::steering::Steering;

#[derive(Default)]
pub(super) struct Catcher(Steering);

impl Bot<Bounce> for Catcher {
    fn play(&mut self, game: &Bounce, actions: &mut Vec<Action>) -> Poll<()> {
        if game.stage == Stage::Paddle {
            self.0.towards(landing(game) - game.paddle - PADDLE_WIDTH / 2, 2, actions);
        }
        Poll::Ready(())
    }
}

/// The ball's x when it next comes down to the paddle.
fn landing(game: &Bounce) -> i32 {
    let (mut future, mut hits) = (game.clone(), Vec::new());
    for _ in 0..2 * HEIGHT {
        if future.velocity.dy > 0 && future.y + future.velocity.dy + future.radius() > PADDLE_TOP {
            break;
        }
        future.tick(&Input::default(), &mut hits);
    }
    future.x
}
