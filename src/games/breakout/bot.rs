//! A bot that plays with the pointer: it meets each ball at the point that sends it to a good
//! brick, and spends the time between on bonuses.

use std::task::Poll;

use super::ball::{Ball, DEGREE, RADIUS};
use super::board::{Board, Nature};
use super::bonuses::{Temper, temper};
use super::field::{FLOOR, LEFT, PADDLE_TOP, RIGHT, X, Y, px};
use super::paddle::{WIDEST_RETURN, within_walls};
use super::rules::{Breakout, DROP_HALF, DROP_SPEED, Drop};
use crate::base::chance::Chance;
use crate::engine::Bot;
use crate::engine::input::{Action, Button};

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

/// Where and in how many ticks something comes down to the paddle.
#[derive(Clone, Copy)]
struct Arrival {
    x: i32,
    ticks: i32,
}

impl Bot<Breakout> for Marksman {
    fn play(&mut self, game: &Breakout, actions: &mut Vec<Action>) -> Poll<()> {
        self.holding =
            if game.balls.iter().any(|ball| ball.is_held) { self.holding + 1 } else { 0 };
        if self.holding >= SERVE_TICKS {
            actions.extend(Action::tap(Button::Action));
        }
        let goal = within_walls(self.goal(game), game.paddle.width / 2);
        let step = (goal - game.paddle.x).clamp(-HAND_SPEED, HAND_SPEED);
        if step.abs() >= px(1) {
            actions.push(Action::Point((game.paddle.x + step) / px(1), PADDLE_TOP / px(1)));
        }
        Poll::Ready(())
    }
}

impl Marksman {
    /// Where the paddle should be.
    fn goal(&mut self, game: &Breakout) -> i32 {
        let coming = game.balls.iter().filter(|ball| !ball.is_rising && ball.center[Y] < FLOOR);
        let Some(ball) = coming.map(|ball| arrival(ball, game.speed)).min_by_key(|at| at.ticks)
        else {
            self.plan = None;
            return errand(game, None).unwrap_or(game.paddle.x);
        };
        if let Some(x) = errand(game, Some(ball)) {
            return x;
        }
        if ball.ticks > 40 {
            return ball.x;
        }
        let plan = self.plan.filter(|plan| (plan.0 - ball.x).abs() < RADIUS);
        let (landing, tilt) = plan.unwrap_or_else(|| (ball.x, self.aim(game, ball.x)));
        self.plan = Some((landing, tilt));
        ball.x - tilt * game.paddle.reach() / WIDEST_RETURN
    }

    /// The best tilt for a ball that lands at `x`, of those that the walls leave room for.
    fn aim(&mut self, game: &Breakout, x: i32) -> i32 {
        let paddle = &game.paddle;
        let is_possible = |tilt: &i32| {
            let place = x - tilt * paddle.reach() / WIDEST_RETURN;
            place == within_walls(place, paddle.width / 2)
        };
        let first = -54 * DEGREE + self.chance.below(4 * DEGREE as usize) as i32;
        let tilts = (first..=54 * DEGREE).step_by(4 * DEGREE as usize).filter(is_possible);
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
            let is_rich = block.nature() == Nature::Explosive
                || board.bonus(cell).is_some_and(|bonus| temper(bonus) == Temper::Good);
            merit += (8 + bounces_left) * if is_rich { 2 } else { 1 };
        }
        ball.turn(front.axis);
    }
    merit
}

/// That of a falling ball, if it meets nothing but the side walls.
fn arrival(ball: &Ball, speed: i32) -> Arrival {
    let [dx, dy] = ball.travel(speed).map(i64::from);
    let (fall, dy) = (i64::from(PADDLE_TOP - RADIUS - ball.center[Y]).max(0), dy.max(1));
    let (low, span) = (i64::from(LEFT + RADIUS), i64::from(RIGHT - LEFT - 2 * RADIUS));
    let unfolded = (i64::from(ball.center[X]) + dx * fall / dy - low).rem_euclid(2 * span);
    Arrival { x: (low + span - (unfolded - span).abs()) as i32, ticks: (fall / dy) as i32 }
}

/// Where to go to dodge or catch a drop, if that leaves time to get back to the ball.
fn errand(game: &Breakout, ball: Option<Arrival>) -> Option<i32> {
    let paddle = &game.paddle;
    let clearance = paddle.width / 2 + DROP_HALF[X] + px(4);
    let errand = |drop: &Drop| {
        let [x, y] = drop.center;
        let ticks = ((PADDLE_TOP - DROP_HALF[Y] - y) / DROP_SPEED).max(0);
        let place = match temper(drop.bonus) {
            Temper::Bad if ticks < 12 && (x - paddle.x).abs() < clearance + HAND_SPEED => {
                let sides = [x - clearance, x + clearance].into_iter();
                let open = sides.filter(|&side| side == within_walls(side, paddle.width / 2));
                open.min_by_key(|side| (side - paddle.x).abs())?
            }
            Temper::Good if ticks < 60 => x,
            _ => return None,
        };
        let has_time = |ball: Arrival| ball.ticks > ticks + (ball.x - place).abs() / HAND_SPEED + 8;
        ball.is_none_or(has_time).then_some(Arrival { x: place, ticks })
    };
    game.drops.iter().filter_map(errand).min_by_key(|at| at.ticks).map(|at| at.x)
}
