//! Breakout's bot, and the helpers that the duel's bots share with it: predicting where balls and
//! falling bonuses will arrive, and aiming a return.

use super::board::{Board, BrickKind};
use super::bonuses::{Bonus, BonusKind};
use super::field::{Ball, DEGREE, End, FLOOR, LEFT, PADDLE_TOP, RADIUS, RIGHT, X, Y, px};
use super::paddle::{MAX_RETURN_TILT, Paddle};
use super::rules::Breakout;
use super::side::{DROP_HALF, DROP_SPEED, Drop, Side};
use crate::base::chance::Chance;
use crate::engine::input::Button;
use crate::engine::{Actions, Bot};

/// The furthest that the bot moves the pointer in one tick, in 256ths of a pixel.
const POINTER_SPEED: i32 = px(18);
/// The ticks for which the bot holds a ball before it serves, so that a spectator can follow.
const SERVE_TICKS: u32 = 60;
/// The ticks before a ball's arrival at which the bot stops centring the paddle on where the ball
/// will land, and shifts it to aim the return.
const AIMING_TICKS: i32 = 40;
/// The number of bounces that the bot looks ahead when it aims.
const LOOKAHEAD_BOUNCES: i32 = 5;
/// The gap between one return angle that a bot tries and the next, in tenths of a degree.
const AIM_STEP: i32 = 4 * DEGREE;
const MAX_AIM: i32 = 54 * DEGREE;
/// The ticks before a bad bonus reaches the paddle at which a bot starts to dodge it.
const DODGING_TICKS: i32 = 12;
/// The ticks before a good bonus reaches the paddle at which a bot starts to go for it.
const CATCHING_TICKS: i32 = 60;
/// The ticks that a bot must have to spare before the ball lands, if it is to go after a bonus (or
/// dodge one) and come back.
const SPARE_TICKS: i32 = 8;

/// A bot that plays with the pointer. It places the paddle so as to send each ball at the most
/// useful bricks, and catches or dodges bonuses in between.
pub(super) struct Marksman {
    /// The random generator that varies the bot's aim, so that no fruitless shot is repeated for
    /// ever.
    chance: Chance,
    aim: Option<Aim>,
    /// The ticks for which a ball has sat on the paddle.
    holding: u32,
}

/// The angle at which the bot has chosen to return a ball that will land at the x `landing`.
#[derive(Clone, Copy)]
struct Aim {
    landing: i32,
    tilt: i32,
}

impl Default for Marksman {
    fn default() -> Self {
        Self { chance: Chance::new(0), aim: None, holding: 0 }
    }
}

impl Bot<Breakout> for Marksman {
    fn play(&mut self, game: &Breakout, actions: &mut Actions) {
        let is_holding = game.balls.iter().any(|ball| ball.is_held);
        self.holding = if is_holding { self.holding + 1 } else { 0 };
        if self.holding >= SERVE_TICKS {
            actions.tap(Button::Action);
        }
        let paddle = game.side.paddle;
        let goal = paddle.within_walls(self.goal(game));
        let step = (goal - paddle.x).clamp(-POINTER_SPEED, POINTER_SPEED);
        if step.abs() >= px(1) {
            actions.point((paddle.x + step) / px(1), PADDLE_TOP / px(1));
        }
    }
}

impl Marksman {
    /// The x to which the bot wants to move the paddle's centre, in 256ths of a pixel.
    fn goal(&mut self, game: &Breakout) -> i32 {
        let paddle = game.side.paddle;
        let Some((_, arrival)) = next_ball(&game.balls, End::Bottom, game.speed) else {
            self.aim = None;
            return detour_for_drop(&game.side, None, POINTER_SPEED).unwrap_or(paddle.x);
        };
        if let Some(x) = detour_for_drop(&game.side, Some(arrival), POINTER_SPEED) {
            return x;
        }
        if arrival.ticks > AIMING_TICKS {
            return arrival.x;
        }
        let aim = match self.aim {
            Some(aim) if (aim.landing - arrival.x).abs() < RADIUS => aim,
            _ => {
                let merit = |ball, chance: &mut Chance| {
                    shot_merit(&game.board, ball) + chance.below(8) as i32
                };
                let tilt = best_tilt(&paddle, arrival.x, &mut self.chance, merit);
                Aim { landing: arrival.x, tilt }
            }
        };
        self.aim = Some(aim);
        stance(&paddle, arrival.x, aim.tilt)
    }
}

/// Rates a shot by the breakable bricks that the ball hits in its first few bounces, supposing that
/// none breaks. Earlier hits, bombs and bricks with good bonuses count for more.
fn shot_merit(board: &Board, mut ball: Ball) -> i32 {
    let is_back = |ball: &Ball| !ball.is_rising && ball.center[Y] + RADIUS >= PADDLE_TOP;
    let mut merit = 0;
    for bounces_left in (1..=LOOKAHEAD_BOUNCES).rev() {
        let stop = ball.sweep(px(2000), |ball, boundary| is_back(ball) || board.blocks(boundary));
        let Some(boundary) = stop else { break };
        if is_back(&ball) {
            break;
        }
        for (cell, brick) in board.touched(boundary).filter(|(_, brick)| brick.is_breakable()) {
            let has_good_bonus = board.bonus(cell).map(Bonus::kind) == Some(BonusKind::Good);
            let weight = if has_good_bonus || brick.kind == BrickKind::Explosive { 2 } else { 1 };
            merit += weight * (8 + bounces_left);
        }
        ball.turn(boundary.axis);
    }
    merit
}

/// Where a ball or a falling bonus will reach the paddle (`x`, in 256ths of a pixel), and in how
/// many ticks.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) x: i32,
    pub(super) ticks: i32,
}

impl Arrival {
    /// The arrival of a falling ball, if it meets nothing but the side walls.
    fn of_ball(ball: &Ball, speed: i32) -> Self {
        let [dx, dy] = ball.travel(speed).map(i64::from);
        let dy = dy.max(1);
        let fall = i64::from(PADDLE_TOP - RADIUS - ball.center[Y]).max(0);
        let leftmost = i64::from(LEFT + RADIUS);
        let span = i64::from(RIGHT - LEFT - 2 * RADIUS);
        // The ball flies straight on through mirror images of the field, which are folded back.
        let unfolded = (i64::from(ball.center[X]) + dx * fall / dy - leftmost).rem_euclid(2 * span);
        let x = leftmost + span - (unfolded - span).abs();
        Self { x: x as i32, ticks: (fall / dy) as i32 }
    }
}

/// The ball that will reach the paddle at `end` first, with where and when, or `None` if no ball is
/// heading there. The ball is mirrored as if that end were the bottom.
pub(super) fn next_ball(balls: &[Ball], end: End, speed: i32) -> Option<(Ball, Arrival)> {
    let is_coming = |ball: &Ball| !ball.is_rising && !ball.is_held && ball.center[Y] < FLOOR;
    let coming = balls.iter().map(|ball| ball.mirrored(end)).filter(is_coming);
    let arrivals = coming.map(|ball| (ball, Arrival::of_ball(&ball, speed)));
    arrivals.min_by_key(|(_, arrival)| arrival.ticks)
}

/// The x at which the paddle's centre must be for a ball that lands at `x` to leave it `tilt`
/// tenths of a degree right of the vertical.
pub(super) fn stance(paddle: &Paddle, x: i32, tilt: i32) -> i32 {
    x - tilt * paddle.reach() / MAX_RETURN_TILT
}

/// The return angle, in tenths of a degree right of the vertical, with the highest `merit` for a
/// ball that lands at `x`. Tries evenly spaced angles from a random start, and skips those that
/// would need the paddle to be inside a wall.
pub(super) fn best_tilt(
    paddle: &Paddle,
    x: i32,
    chance: &mut Chance,
    merit: impl Fn(Ball, &mut Chance) -> i32,
) -> i32 {
    let offset = chance.below(AIM_STEP as usize) as i32;
    let mut best_tilt = 0;
    let mut best_merit = i32::MIN;
    for tilt in (offset - MAX_AIM..=MAX_AIM).step_by(AIM_STEP as usize) {
        let place = stance(paddle, x, tilt);
        if place != paddle.within_walls(place) {
            continue;
        }
        let merit = merit(paddle.launch(x, tilt), chance);
        if merit >= best_merit {
            best_tilt = tilt;
            best_merit = merit;
        }
    }
    best_tilt
}

/// The x to move the paddle to in order to catch or dodge the soonest falling bonus that leaves
/// time to get back to `ball`, or `None` if there is no such bonus. `speed` is the paddle's, in
/// 256ths of a pixel a tick.
pub(super) fn detour_for_drop(side: &Side, ball: Option<Arrival>, speed: i32) -> Option<i32> {
    let leaves_time = |detour: &Arrival| {
        ball.is_none_or(|ball| {
            ball.ticks > detour.ticks + (ball.x - detour.x).abs() / speed + SPARE_TICKS
        })
    };
    let detours = side.drops.iter().filter_map(|drop| answer_to_drop(&side.paddle, drop, speed));
    let soonest = detours.filter(leaves_time).min_by_key(|detour| detour.ticks)?;
    Some(soonest.x)
}

/// Where the paddle's centre should be, and in how many ticks, to catch a good falling bonus or
/// dodge a bad one. `None` if the bonus needs no move yet, or there is no room to dodge it.
fn answer_to_drop(paddle: &Paddle, drop: &Drop, speed: i32) -> Option<Arrival> {
    let [x, y] = paddle.end.mirror(drop.center);
    let ticks = ((PADDLE_TOP - DROP_HALF[Y] - y) / DROP_SPEED).max(0);
    let clearance = paddle.width / 2 + DROP_HALF[X] + px(4);
    let is_in_reach = (x - paddle.x).abs() < clearance + speed;
    match drop.bonus.kind() {
        BonusKind::Bad if ticks < DODGING_TICKS && is_in_reach => {
            let sides = [x - clearance, x + clearance].into_iter();
            let open_sides = sides.filter(|&side| side == paddle.within_walls(side));
            let nearer = open_sides.min_by_key(|side| (side - paddle.x).abs())?;
            Some(Arrival { x: nearer, ticks })
        }
        BonusKind::Good if ticks < CATCHING_TICKS => Some(Arrival { x, ticks }),
        _ => None,
    }
}
