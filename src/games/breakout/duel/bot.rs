//! The duel's bots. They play fair: they know nothing of hidden bricks or of the bonuses inside
//! bricks, and move their paddles no faster than the keys can.

use super::{Duel, field_to_frame};
use crate::base::chance::Chance;
use crate::engine::input::Button;
use crate::engine::seats::{BotSeat, Seat, Strength};
use crate::engine::{Actions, Bot};
use crate::games::breakout::bot::{Arrival, best_tilt, detour_for_drop, next_ball, stance};
use crate::games::breakout::field::{Ball, End, MIDDLE, PADDLE_TOP, RADIUS, X, Y, px};

/// The number of bounces that a `hard` bot looks ahead when it aims.
const LOOKAHEAD_BOUNCES: usize = 4;
/// The ticks that a `hard` bot must have to spare, beyond those needed to reach where the ball will
/// land, for it to aim its return. With fewer, it just centres the paddle on the ball.
const AIMING_TICKS: i32 = 6;
/// The fewest ticks for which a bot holds a ball before it serves.
const MIN_SERVE_TICKS: u32 = 40;

/// How quick and how exact a bot of one strength is.
struct Skill {
    /// The furthest that the bot moves its paddle in one tick, in 256ths of a pixel.
    speed: i32,
    /// The ticks between the bot's decisions on where to move and whether to serve.
    reaction: u64,
    /// The most by which the bot misjudges where a ball will land, either way, in 256ths of a
    /// pixel.
    error: i32,
}

impl Skill {
    fn of(strength: Strength) -> Self {
        match strength {
            Strength::Easy => Self { speed: px(6), reaction: 16, error: px(36) },
            Strength::Normal => Self { speed: px(8), reaction: 14, error: px(34) },
            Strength::Hard => Self { speed: px(11), reaction: 8, error: px(4) },
        }
    }
}

/// Where a bot has decided to put its paddle for a ball that will land at `landing`.
#[derive(Clone, Copy)]
struct Interception {
    landing: i32,
    paddle_x: i32,
}

pub(super) struct DuelBot {
    seat: Seat,
    /// The end that the bot defends, which it learns from the game at each turn.
    end: End,
    strength: Strength,
    skill: Skill,
    chance: Chance,
    /// The x at which the bot wants its paddle's centre, in 256ths of a pixel.
    goal: i32,
    interception: Option<Interception>,
}

impl Bot<Duel> for DuelBot {
    fn play(&mut self, game: &Duel, actions: &mut Actions) {
        self.end = game.end(self.seat);
        if game.now.is_multiple_of(self.skill.reaction) {
            self.goal = self.choose_goal(game);
            if game.holding[self.end as usize] > MIN_SERVE_TICKS && self.chance.below(3) == 0 {
                actions.tap(Button::Action);
            }
        }
        let paddle = game.side(self.end).paddle;
        let distance = paddle.within_walls(self.goal) - paddle.x;
        let step = distance.clamp(-self.skill.speed, self.skill.speed);
        if step.abs() >= px(2) {
            let x = field_to_frame([paddle.x + step, 0])[X] as i32;
            // The pointer is rounded towards the paddle, which so keeps to its speed.
            actions.point(if step < 0 { x + 1 } else { x }, 0);
        }
    }
}

impl DuelBot {
    pub(super) fn new(BotSeat { seat, strength, seed }: BotSeat) -> Self {
        let mut chance = Chance::new(seed);
        let goal = MIDDLE + chance.roll(-px(120), px(120));
        Self {
            seat,
            end: End::Bottom,
            strength,
            skill: Skill::of(strength),
            chance,
            goal,
            interception: None,
        }
    }

    /// Decides the x to which the paddle's centre should move, in 256ths of a pixel.
    fn choose_goal(&mut self, game: &Duel) -> i32 {
        let next = next_ball(&game.balls, self.end, game.speed_towards(self.end));
        if self.strength == Strength::Easy {
            let Some((ball, arrival)) = next else { return self.goal };
            // A beginner goes to where the ball is, and only half foresees where it will be.
            return (ball.center[X] + arrival.x) / 2 + self.misjudgement();
        }
        let arrival = next.map(|(_, arrival)| arrival);
        if let Some(x) = detour_for_drop(game.side(self.end), arrival, self.skill.speed * 3 / 4) {
            x
        } else if let Some(arrival) = arrival {
            self.intercept(game, arrival)
        } else if game.holds_ball(self.end) {
            self.goal
        } else {
            MIDDLE
        }
    }

    fn misjudgement(&mut self) -> i32 {
        self.chance.roll(-self.skill.error, self.skill.error)
    }

    /// The x at which the paddle's centre should be to return `ball`. The aim and the misjudgement
    /// are chosen once, and again only if the predicted landing moves by a ball's radius or more.
    fn intercept(&mut self, game: &Duel, ball: Arrival) -> i32 {
        if let Some(Interception { landing, paddle_x }) = self.interception
            && (landing - ball.x).abs() < RADIUS
        {
            return paddle_x + ball.x - landing;
        }
        let paddle = game.side(self.end).paddle;
        let has_time = ball.ticks > (ball.x - paddle.x).abs() / self.skill.speed + AIMING_TICKS;
        let tilt = if self.strength == Strength::Hard && has_time {
            let merit = |shot, chance: &mut Chance| shot_merit(game, shot) + chance.roll(0, 20);
            best_tilt(&paddle, ball.x, &mut self.chance, merit)
        } else {
            0
        };
        let paddle_x = stance(&paddle, ball.x, tilt) + self.misjudgement();
        self.interception = Some(Interception { landing: ball.x, paddle_x });
        paddle_x
    }
}

/// Rates a return of the ball, higher being better. Each visible, breakable brick that it hits adds
/// to the rating. So does reaching the opponent's end, and more so far from their paddle.
fn shot_merit(game: &Duel, mut ball: Ball) -> i32 {
    let board = &game.board;
    let is_at_end = |ball: &Ball| ball.bound_for().mirror(ball.center)[Y] + RADIUS >= PADDLE_TOP;
    let mut merit = 0;
    for _ in 0..LOOKAHEAD_BOUNCES {
        let stop = ball
            .sweep(px(3000), |ball, boundary| is_at_end(ball) || board.seems_to_block(boundary));
        match stop {
            Some(boundary) if !is_at_end(&ball) => {
                for (_, brick) in board.touched(boundary) {
                    if brick.is_visible() && brick.is_breakable() {
                        merit += 50;
                    }
                }
                ball.turn(boundary.axis);
            }
            _ if ball.bound_for() == ball.owner => return merit,
            _ => {
                let other_paddle = game.side(ball.owner.other()).paddle;
                return merit + 40 + (ball.center[X] - other_paddle.x).abs() / px(1);
            }
        }
    }
    merit
}
