//! The duel's bots. They know of no brick that cannot be seen, nor what a brick hides, and none
//! moves its paddle faster than a key does.

use super::rules::{Duel, field_to_frame};
use crate::base::chance::Chance;
use crate::engine::input::Button;
use crate::engine::seats::{BotSeat, Strength};
use crate::engine::{Actions, Bot};
use crate::games::breakout::ball::{Ball, RADIUS};
use crate::games::breakout::field::{End, MIDDLE, PADDLE_TOP, X, Y, px};
use crate::games::breakout::forecast::{AIM_STEP, Arrival, aims, arrival, coming, errand, stance};
use crate::games::breakout::paddle::within_walls;

/// How many bounces ahead `hard` looks when it aims.
const FORESIGHT: usize = 4;
/// It aims only when it has so many ticks to spare.
const AIMING_TICKS: i32 = 6;

/// What tells the strengths apart, beside how they think.
struct Skill {
    /// How far its paddle moves in a tick.
    speed: i32,
    /// It looks at the field again after so many ticks.
    reaction: u64,
    /// The most by which it misjudges a ball.
    error: i32,
}

impl Skill {
    fn of(strength: Strength) -> Self {
        let (speed, reaction, error) = match strength {
            Strength::Easy => (6, 16, 36),
            Strength::Normal => (8, 14, 34),
            Strength::Hard => (11, 8, 4),
        };
        Self { speed: px(speed), reaction, error: px(error) }
    }
}

pub(super) struct Rival {
    end: End,
    strength: Strength,
    skill: Skill,
    chance: Chance,
    /// Where it wants its paddle.
    goal: i32,
    /// Where the next ball will land, and where to stand for it.
    plan: Option<(i32, i32)>,
}

impl Bot<Duel> for Rival {
    fn play(&mut self, game: &Duel, actions: &mut Actions) {
        let paddle = game.side(self.end).paddle;
        if game.now.is_multiple_of(self.skill.reaction) {
            self.goal = self.look(game);
            if game.holding[self.end as usize] > 40 && self.chance.below(3) == 0 {
                actions.tap(Button::Action);
            }
        }
        let step = (within_walls(self.goal, paddle.width / 2) - paddle.x)
            .clamp(-self.skill.speed, self.skill.speed);
        if step.abs() >= px(2) {
            let x = field_to_frame([paddle.x + step, 0])[X] as i32;
            // It rounds towards where it is, and so keeps to its speed.
            actions.point(x + i32::from(step < 0), 0);
        }
    }
}

impl Rival {
    pub(super) fn new(BotSeat { seat, strength, seed }: BotSeat) -> Self {
        let (end, mut chance) = (End::BOTH[seat.index()], Chance::new(seed));
        let goal = MIDDLE + chance.roll(-px(120), px(120));
        Self { end, strength, skill: Skill::of(strength), chance, goal, plan: None }
    }

    fn look(&mut self, game: &Duel) -> i32 {
        let (side, speed) = (game.side(self.end), game.speed_towards(self.end));
        let arrivals = coming(&game.balls, self.end).map(|ball| (ball, arrival(&ball, speed)));
        let next = arrivals.min_by_key(|(_, arrival)| arrival.ticks);
        if self.strength == Strength::Easy {
            // A beginner goes to where the ball is, and only half foresees where it will be.
            let chased = next.map(|(ball, arrival)| (ball.center[X] + arrival.x) / 2);
            return chased.map_or(self.goal, |x| x + self.misjudgement());
        }
        let next = next.map(|(_, arrival)| arrival);
        match (errand(side, next, self.skill.speed * 3 / 4), next) {
            (Some(x), _) => x,
            (None, Some(ball)) => self.meet(game, ball),
            (None, None) if game.balls.iter().any(|it| it.is_held && it.owner == self.end) => {
                self.goal
            }
            (None, None) => MIDDLE,
        }
    }

    fn misjudgement(&mut self) -> i32 {
        self.chance.roll(-self.skill.error, self.skill.error)
    }

    /// Where to stand for a ball. It makes up its mind once, unless the ball changes its course.
    fn meet(&mut self, game: &Duel, ball: Arrival) -> i32 {
        if let Some((landing, place)) = self.plan.filter(|plan| (plan.0 - ball.x).abs() < RADIUS) {
            return place + ball.x - landing;
        }
        let paddle = game.side(self.end).paddle;
        let has_time = ball.ticks > (ball.x - paddle.x).abs() / self.skill.speed + AIMING_TICKS;
        let tilt = if self.strength == Strength::Hard && has_time {
            let tilts = aims(paddle, ball.x, self.chance.below(AIM_STEP as usize) as i32);
            tilts.max_by_key(|&tilt| {
                merit(game, paddle.launch(ball.x, tilt)) + self.chance.roll(0, 20)
            })
        } else {
            None
        };
        let place = stance(&paddle, ball.x, tilt.unwrap_or(0)) + self.misjudgement();
        self.plan = Some((ball.x, place));
        place
    }
}

/// What a shot is worth: most if it gets through to a corner far from the other paddle.
fn merit(game: &Duel, mut ball: Ball) -> i32 {
    let (board, mut merit) = (&game.board, 0);
    let is_at_end = |ball: &Ball| ball.bound_for().mirror(ball.center)[Y] + RADIUS >= PADDLE_TOP;
    for _ in 0..FORESIGHT {
        let front =
            ball.sweep(px(3000), |ball, front| is_at_end(ball) || board.seems_to_block(front));
        let Some(front) = front.filter(|_| !is_at_end(&ball)) else {
            let distance = (ball.center[X] - game.side(ball.owner.other()).paddle.x).abs() / px(1);
            return merit + if ball.bound_for() == ball.owner { 0 } else { 40 + distance };
        };
        merit += 50
            * board.touched(front).filter(|at| at.1.is_visible() && at.1.is_breakable()).count()
                as i32;
        ball.turn(front.axis);
    }
    merit
}
