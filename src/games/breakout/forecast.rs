//! What a bot works out: where balls and drops will arrive, and how it can aim.

use super::ball::{Ball, DEGREE, RADIUS};
use super::bonuses::{BonusKind, kind_of};
use super::field::{End, FLOOR, LEFT, PADDLE_TOP, RIGHT, X, Y, px};
use super::paddle::{Paddle, WIDEST_RETURN, within_walls};
use super::side::{DROP_HALF, DROP_SPEED, Drop, Side};

pub(super) const AIM_STEP: i32 = 4 * DEGREE;
const WIDEST_AIM: i32 = 54 * DEGREE;

/// Where and in how many ticks something comes down to the paddle.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) x: i32,
    pub(super) ticks: i32,
}

/// The balls that fly towards an end and have yet to pass it, as if it were the bottom.
pub(super) fn coming(balls: &[Ball], end: End) -> impl Iterator<Item = Ball> {
    let mirrored = balls.iter().map(move |ball| ball.mirrored(end));
    mirrored.filter(|ball| !ball.is_rising && !ball.is_held && ball.center[Y] < FLOOR)
}

/// Where a paddle has to be to send back a ball at `x` with this tilt.
pub(super) fn stance(paddle: &Paddle, x: i32, tilt: i32) -> i32 {
    x - tilt * paddle.reach() / WIDEST_RETURN
}

/// The tilts to try on a ball that lands at `x`, of those that the walls leave room for. They are
/// [`AIM_STEP`] apart, and `offset` is less than that.
pub(super) fn aims(paddle: Paddle, x: i32, offset: i32) -> impl Iterator<Item = i32> {
    let is_possible = move |&tilt: &i32| {
        let place = stance(&paddle, x, tilt);
        place == within_walls(place, paddle.width / 2)
    };
    (offset - WIDEST_AIM..=WIDEST_AIM).step_by(AIM_STEP as usize).filter(is_possible)
}

/// That of a falling ball, if it meets nothing but the side walls.
pub(super) fn arrival(ball: &Ball, speed: i32) -> Arrival {
    let [dx, dy] = ball.travel(speed).map(i64::from);
    let (fall, dy) = (i64::from(PADDLE_TOP - RADIUS - ball.center[Y]).max(0), dy.max(1));
    let (low, span) = (i64::from(LEFT + RADIUS), i64::from(RIGHT - LEFT - 2 * RADIUS));
    let unfolded = (i64::from(ball.center[X]) + dx * fall / dy - low).rem_euclid(2 * span);
    Arrival { x: (low + span - (unfolded - span).abs()) as i32, ticks: (fall / dy) as i32 }
}

/// Where to go to dodge or catch a drop, if that leaves time to get back to the ball.
pub(super) fn errand(side: &Side, ball: Option<Arrival>, hand_speed: i32) -> Option<i32> {
    let paddle = &side.paddle;
    let clearance = paddle.width / 2 + DROP_HALF[X] + px(4);
    let errand = |drop: &Drop| {
        let [x, y] = paddle.end.mirror(drop.center);
        let ticks = ((PADDLE_TOP - DROP_HALF[Y] - y) / DROP_SPEED).max(0);
        let place = match kind_of(drop.bonus) {
            BonusKind::Bad if ticks < 12 && (x - paddle.x).abs() < clearance + hand_speed => {
                let sides = [x - clearance, x + clearance].into_iter();
                let open = sides.filter(|&side| side == within_walls(side, paddle.width / 2));
                open.min_by_key(|side| (side - paddle.x).abs())?
            }
            BonusKind::Good if ticks < 60 => x,
            _ => return None,
        };
        let has_time = |ball: Arrival| ball.ticks > ticks + (ball.x - place).abs() / hand_speed + 8;
        ball.is_none_or(has_time).then_some(Arrival { x: place, ticks })
    };
    side.drops.iter().filter_map(errand).min_by_key(|at| at.ticks).map(|at| at.x)
}
