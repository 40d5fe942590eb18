//! A bot that plays with the pointer: it meets each ball at the point that sends it to a good
//! brick, and spends the time between on bonuses.

use super::ball::{Ball, RADIUS};
use super::board::{Board, BrickKind};
use super::bonuses::{BonusKind, kind_of};
use super::field::{End, PADDLE_TOP, Y, px};
use super::forecast::{AIM_STEP, aims, arrival, coming, errand, stance};
use super::paddle::within_walls;
use super::rules::Breakout;
use crate::base::chance::Chance;
use crate::engine::input::Button;
use crate::engine::{Actions, Bot};

/// How far its hand moves in a tick.
const HAND_SPEED: i32 = px(18);
/// How long it holds a ball, so that a spectator can follow.
const SERVE_TICKS: u32 = 60;
/// How many bounces ahead it looks when it aims.
const FORESIGHT: i32 = 5;

pub(super) struct Marksman {
    /// Breaks ties between aims, so that it does not repeat a fruitless one for ever.
    chance: Chance,
    /// Where the next ball will land, and the tilt to give it.
    plan: Option<(i32, i32)>,
    holding: u32,
}

impl Default for Marksman {
    fn default() -> Self {
        Self { chance: Chance::new(0), plan: None, holding: 0 }
    }
}

impl Bot<Breakout> for Marksman {
    fn play(&mut self, game: &Breakout, actions: &mut Actions) {
        self.holding =
            if game.balls.iter().any(|ball| ball.is_held) { self.holding + 1 } else { 0 };
        if self.holding >= SERVE_TICKS {
            actions.tap(Button::Action);
        }
        let goal = within_walls(self.goal(game), game.side.paddle.width / 2);
        let step = (goal - game.side.paddle.x).clamp(-HAND_SPEED, HAND_SPEED);
        if step.abs() >= px(1) {
            actions.point((game.side.paddle.x + step) / px(1), PADDLE_TOP / px(1));
        }
    }
}

impl Marksman {
    /// Where the paddle should be.
    fn goal(&mut self, game: &Breakout) -> i32 {
        let Some(ball) = coming(&game.balls, End::Bottom)
            .map(|ball| arrival(&ball, game.speed))
            .min_by_key(|at| at.ticks)
        else {
            self.plan = None;
            return errand(&game.side, None, HAND_SPEED).unwrap_or(game.side.paddle.x);
        };
        if let Some(x) = errand(&game.side, Some(ball), HAND_SPEED) {
            return x;
        }
        if ball.ticks > 40 {
            return ball.x;
        }
        let plan = self.plan.filter(|plan| (plan.0 - ball.x).abs() < RADIUS);
        let (landing, tilt) = plan.unwrap_or_else(|| (ball.x, self.aim(game, ball.x)));
        self.plan = Some((landing, tilt));
        stance(&game.side.paddle, ball.x, tilt)
    }

    /// The best tilt for a ball that lands at `x`.
    fn aim(&mut self, game: &Breakout, x: i32) -> i32 {
        let tilts = aims(game.side.paddle, x, self.chance.below(AIM_STEP as usize) as i32);
        let shot = |tilt| Ball::rising([x, PADDLE_TOP - RADIUS], tilt);
        tilts
            .max_by_key(|&tilt| merit(&game.board, shot(tilt)) + self.chance.below(8) as i32)
            .unwrap_or(0)
    }
}

/// How much good a ball does before it comes back, if no brick gives way.
fn merit(board: &Board, mut ball: Ball) -> i32 {
    let mut merit = 0;
    for bounces_left in (1..=FORESIGHT).rev() {
        let is_back = |ball: &Ball| !ball.is_rising && ball.center[Y] + RADIUS >= PADDLE_TOP;
        let front = ball.sweep(px(2000), |ball, front| is_back(ball) || board.blocks(front));
        let Some(front) = front.filter(|_| !is_back(&ball)) else { break };
        for (cell, block) in board.touched(front).filter(|at| at.1.is_breakable()) {
            let is_rich = block.kind() == BrickKind::Explosive
                || board.bonus(cell).is_some_and(|bonus| kind_of(bonus) == BonusKind::Good);
            merit += (8 + bounces_left) * if is_rich { 2 } else { 1 };
        }
        ball.turn(front.axis);
    }
    merit
}
