//! A bot that waits where the ball will come down.

use super::options::Stage;
use super::rules::{Bounce, HEIGHT, PADDLE_TOP, PADDLE_WIDTH};
use crate::game::{Actions, Bot, Button, Input, Rules};

/// The bot that steers the paddle in the last stage.
pub(super) struct Catcher;

impl Bot<Bounce> for Catcher {
    fn play(&mut self, game: &Bounce, actions: &mut Actions) {
        if game.stage == Stage::Paddle {
            actions.hold(match landing(game) - game.paddle - PADDLE_WIDTH / 2 {
                ..-2 => Some(Button::Left),
                -2..=2 => None,
                3.. => Some(Button::Right),
            });
        }
    }
}

/// The ball's x when it next comes down to the paddle.
fn landing(game: &Bounce) -> i32 {
    let mut future = game.clone();
    for _ in 0..2 * HEIGHT {
        if future.velocity.dy > 0 && future.y + future.velocity.dy + future.radius() > PADDLE_TOP {
            break;
        }
        future.tick(&Input::default(), &mut Vec::new());
    }
    future.x
}
