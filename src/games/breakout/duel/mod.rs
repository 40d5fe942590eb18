//! `breakout-duel`: a paddle at each end, the bricks between them, and a race for points.
//!
//! A duel's field is taller than that of `breakout`, and is shown smaller. The pointer and the
//! trace count in the pixels of the frame, and all else in the units of the field.

mod bot;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde_json::json;

use super::board::{Board, Healing};
use super::bonuses::Bonus;
use super::field::{Ball, End, HALFWAY, MIDDLE, Vector, Walls, X, Y, px};
use super::levels::{self, Level, named};
use super::paddle::Paddle;
use super::rules::Tuning;
use super::side::{Event, FIRST_AIM, Side, lean};
use super::striker::Striker;
use super::view;
use super::view::duel::DuelView;
use crate::base::chance::Chance;
use crate::engine::input::{Button, Input, SeatInput};
use crate::engine::look::KeyHelp;
use crate::engine::seats::{Placing, Seat};
use crate::engine::series::Series;
use crate::engine::{Game, LevelTitle, Mode, Rules, Setup, SetupError, Standing, Status, Trace};
use crate::games::shared::{DIFFICULTY, Difficulty, LEVEL, first_level, poster, score};
use crate::raster::Rect;

pub(super) const NAME: &str = "breakout-duel";

// Rules 2 added the option `wins`, whose default is the game of rules 1.
pub(in crate::games) static MODE: Mode = Mode::new(NAME, (960, 720), &[start, start])
    .title("duel-title")
    .about("duel-about")
    .options(&[&DIFFICULTY, &LEVEL])
    .keys(&[
        KeyHelp::PADDLE,
        KeyHelp::new(&[Button::Up, Button::Down], "breakout-serve"),
        KeyHelp::LEGEND,
        KeyHelp::PAUSE,
        KeyHelp::RESTART,
    ])
    .sprites(view::duel::all_art)
    .poster(poster!("breakout-duel"), Rect::new(218.0, 20.0, 524.0, 393.0))
    .music(score!("breakout-duel"))
    .with_shared_look()
    .with_pointer()
    .levels(levels::ARENAS)
    .legend(view::art::DUEL_LEGEND)
    .seats(2..=2);

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let levels = levels::of_setup(setup)?;
    let index = first_level(setup, levels.len())?;
    let series = Series::of(setup)?;
    let mut game = Duel::new(&levels[index], index, setup.option(&DIFFICULTY)?, setup.seed);
    game.seats.rotate_left(series.decided() % 2);
    let view = DuelView::new(&game, setup.players(), series);
    Ok(Game::with_seated_bots(game, view, bot::DuelBot::new))
}

pub(super) const GOAL_POINTS: u64 = 5000;
pub(super) const WINNING_POINTS: u64 = 50_000;
/// The most ticks that a duel lasts, not counting [`READY_TICKS`].
const TIME_LIMIT: u64 = 18_000;
/// The ticks at the start of a duel in which players find their paddles, and nobody can serve.
pub(super) const READY_TICKS: u64 = 200;
/// The factor by which a duel's field is shrunk to fit the frame, which is the game's whole
/// picture.
pub(super) const FRAME_SCALE: f32 = 3.0 / 4.0;

/// The pixel of the frame at which the middle of the field is shown.
const FRAME_CENTER: Vector = [480, 360];
/// The ticks after which a held ball serves itself.
const AUTO_SERVE_TICKS: u32 = 150;
/// The ticks without a goal in which the balls go from their first speed to their top speed.
const SPEED_UP_TICKS: i32 = 3000;
/// The fewest balls in play. A ball that leaves the field is replaced only if fewer than this
/// remain.
const MIN_BALLS: usize = 2;
/// The buttons that serve. Up and Down are among them, as a player who shares the keyboard has only
/// four direction keys.
const SERVE_BUTTONS: [Button; 4] = [Button::Action, Button::Click, Button::Up, Button::Down];

/// Converts a pointer's x from the frame's pixels to the field's x, in 256ths of a pixel. This
/// undoes [`FRAME_SCALE`], in integers.
fn frame_to_field(x: i32) -> i32 {
    MIDDLE + px(x - FRAME_CENTER[X]) * 4 / 3
}

/// Converts a position on the field, in 256ths of a pixel, to the pixel of the frame that shows it.
pub(super) fn field_to_frame(place: Vector) -> [f32; 2] {
    [X, Y].map(|axis| {
        let offset = place[axis] - [MIDDLE, HALFWAY][axis];
        FRAME_CENTER[axis] as f32 + FRAME_SCALE * offset as f32 / px(1) as f32
    })
}

/// The state of a duel. Each array of two is indexed by [`End`]: the bottom player, then the
/// top one.
#[derive(Clone, Debug)]
pub(super) struct Duel {
    /// The arena's index in its set of levels.
    pub(super) level: usize,
    /// The arena's title, which may be empty.
    pub(super) title: LevelTitle<Arc<str>>,
    pub(super) board: Board,
    /// The seat that defends each end. In the first match of a series, the first is at the bottom.
    pub(super) seats: [Seat; 2],
    pub(super) sides: [Side; 2],
    /// The number of goals that each side has scored.
    pub(super) goals: [u32; 2],
    pub(super) balls: Vec<Ball>,
    /// The ticks since the duel began.
    pub(super) now: u64,
    /// The ticks for which each paddle has held a ball that it could serve.
    holding: [u32; 2],
    /// The ticks since the last goal or the start, up to `SPEED_UP_TICKS`. The balls' speed rises
    /// with this count.
    rally: i32,
    tuning: Tuning,
    chance: Chance,
    /// The events of this tick so far, for each side.
    events: [Vec<Event>; 2],
}

impl Duel {
    /// A duel in `arena`, which has the index `level` in its set.
    fn new(arena: &Level, level: usize, difficulty: Difficulty, seed: u64) -> Self {
        let tuning = Tuning::of(difficulty);
        let bonuses = arena.bonuses.map(|bonus| bonus.map(Bonus::in_duel));
        let arena = Level { bonuses, ..arena.clone() };
        let mut game = Self {
            level,
            board: Board::new(&arena, Walls::Sides, Healing::ToThreeHits, 0),
            title: LevelTitle::new(named(&arena.title).unwrap_or_default().into(), &arena.author),
            sides: End::BOTH.map(|end| Side::new(Paddle::new(end, tuning.paddle_width))),
            seats: [0, 1].map(Seat::at),
            goals: [0; 2],
            balls: Vec::new(),
            now: 0,
            holding: [0; 2],
            rally: 0,
            tuning,
            chance: Chance::new(seed),
            events: Default::default(),
        };
        for end in End::BOTH {
            game.give_ball(end);
        }
        game
    }

    pub(super) fn seat(&self, end: End) -> Seat {
        self.seats[end as usize]
    }

    /// The end that a seat defends.
    pub(super) fn end(&self, seat: Seat) -> End {
        if self.seat(End::Bottom) == seat { End::Bottom } else { End::Top }
    }

    /// The end of the first seat, and that of the second.
    fn ends_by_seat(&self) -> [End; 2] {
        [0, 1].map(|index| self.end(Seat::at(index)))
    }

    pub(super) fn side(&self, end: End) -> &Side {
        &self.sides[end as usize]
    }

    /// The distance that a ball flies in one tick on its way towards `end`, in 256ths of a pixel.
    /// The Fast and Slow bonuses of the player at that end apply.
    fn speed_towards(&self, end: End) -> i32 {
        self.tuning.ball_speed(&self.side(end).timers, self.rally, SPEED_UP_TICKS)
    }

    /// Whether a ball sits on the paddle at `end`.
    fn holds_ball(&self, end: End) -> bool {
        self.balls.iter().any(|ball| ball.is_held && ball.owner == end)
    }

    pub(super) fn ticks_left(&self) -> u64 {
        TIME_LIMIT - self.now.saturating_sub(READY_TICKS)
    }

    pub(super) fn is_over(&self) -> bool {
        self.ticks_left() == 0 || self.sides.iter().any(|side| side.score >= WINNING_POINTS)
    }

    /// The seat that has won, or `None` before the end and after a draw.
    pub(super) fn winner(&self) -> Option<Seat> {
        if !self.is_over() {
            return None;
        }
        Placing::leader(Placing::all(self.seat_scores().into_iter()))
    }

    fn striker(&mut self, end: End) -> Striker<'_> {
        Striker {
            side: &mut self.sides[end as usize],
            board: &mut self.board,
            balls: &mut self.balls,
            chance: &mut self.chance,
            events: &mut self.events[end as usize],
            now: self.now,
        }
    }

    /// Puts a new ball on the paddle at `end`.
    fn give_ball(&mut self, end: End) {
        self.balls.push(self.side(end).paddle.hold(end.sign() * FIRST_AIM));
    }

    /// Moves the paddle at `end` with the balls that it holds. Serves them if the player asks, or
    /// after `AUTO_SERVE_TICKS`.
    fn steer(&mut self, end: End, input: &SeatInput) {
        let may_serve = self.now > READY_TICKS && self.holds_ball(end);
        let holding = &mut self.holding[end as usize];
        *holding = if may_serve { *holding + 1 } else { 0 };
        let wants_to_serve = input.presses().any(|button| SERVE_BUTTONS.contains(&button));
        let serves = may_serve && (wants_to_serve || *holding >= AUTO_SERVE_TICKS);

        let side = &mut self.sides[end as usize];
        side.timers.tick();
        let moved = side.paddle.steer(input, frame_to_field, side.timers.has(Bonus::Frozen));
        for ball in self.balls.iter_mut().filter(|ball| ball.is_held && ball.owner == end) {
            *ball = side.paddle.hold(ball.tilt + lean(moved));
            ball.is_held = !serves;
        }
        if serves {
            self.events[end as usize].push(Event::Served);
        }
    }

    /// Moves a ball for one tick. The bricks that it hits count for the player who last played it,
    /// and it can bounce off the paddle in the half of the field that it is in.
    fn fly(&mut self, index: usize) {
        let ball = self.balls[index];
        let speed = self.speed_towards(ball.bound_for());
        let near = End::nearest(ball.center);
        let paddle = self.side(near).paddle;
        let has_landed = self.striker(ball.owner).fly(index, speed, paddle);
        let events = &mut self.events[near as usize];
        self.sides[near as usize].defend(&mut self.balls[index], ball.center, has_landed, events);
    }

    /// Gives the other side a goal for each ball that has left at `end`, whoever hit it last.
    fn score_goals_against(&mut self, end: End) {
        let loser = end as usize;
        let scorer = end.other() as usize;
        while let Some(index) = self.balls.iter().position(|ball| self.side(end).has_missed(ball)) {
            let place = self.balls.remove(index).center;
            self.sides[scorer].score += GOAL_POINTS;
            self.goals[scorer] += 1;
            self.events[scorer].push(Event::Scored(GOAL_POINTS, place));
            self.events[loser].extend([Event::Fell(place), Event::Missed]);
            self.sides[loser].cancel_effects();
            self.rally = 0;
            if self.balls.len() < MIN_BALLS {
                self.give_ball(end);
            }
        }
    }

    /// Moves the bonuses that are falling towards the paddle at `end`, and applies those that it
    /// catches.
    fn run_drops(&mut self, end: End) {
        let side = &mut self.sides[end as usize];
        side.move_drops();
        while let Some(drop) = side.catch() {
            let bonus = drop.bonus.revealed(&mut self.chance).in_duel();
            side.apply(bonus, &mut self.balls, &mut self.chance);
            self.events[end as usize].push(Event::Caught(bonus, drop.center));
        }
    }
}

impl Rules for Duel {
    type Event = (End, Event);

    fn tick(&mut self, input: &Input, events: &mut Vec<(End, Event)>) {
        self.now += 1;
        self.rally = (self.rally + 1).min(SPEED_UP_TICKS);
        for end in End::BOTH {
            self.steer(end, input.of(self.seat(end)));
        }
        for index in 0..self.balls.len() {
            if !self.balls[index].is_held {
                self.fly(index);
            }
        }
        for cell in self.board.heal(self.now) {
            self.events[End::Bottom as usize].push(Event::Healed(cell));
        }
        for end in End::BOTH {
            self.striker(end).run_gun();
            self.sides[end as usize].combo.tick();
            self.striker(end).run_fuses();
            self.run_drops(end);
            self.score_goals_against(end);
        }
        for end in End::BOTH {
            for event in self.events[end as usize].drain(..) {
                events.push((end, event));
            }
        }
    }

    fn standing(&self) -> Standing {
        let status = match self.winner() {
            Some(Seat::FIRST) => Status::Won,
            _ if self.is_over() => Status::Lost,
            _ => Status::Playing,
        };
        Standing::new(status, self.side(self.end(Seat::FIRST)).score).with_level(self.level + 1)
    }

    fn seat_scores(&self) -> Vec<u64> {
        self.ends_by_seat().map(|end| self.side(end).score).into()
    }

    fn trace(&self) -> Trace {
        let mut balls = Vec::new();
        for ball in &self.balls {
            let [x, y] = field_to_frame(ball.center);
            let owner = self.seat(ball.owner).number();
            balls.push(json!({ "x": x, "y": y, "held": ball.is_held, "seat": owner }));
        }
        let mut paddles = Vec::new();
        for Side { paddle, .. } in self.ends_by_seat().map(|end| self.side(end)) {
            let [x, _] = field_to_frame([paddle.x, 0]);
            let width = FRAME_SCALE * paddle.width as f32 / px(1) as f32;
            paddles.push(json!({ "x": x, "width": width }));
        }
        Trace(json!({
            "balls": balls,
            "paddles": paddles,
            "scores": self.seat_scores(),
            "goals": self.ends_by_seat().map(|end| self.goals[end as usize]),
            "bricks_left": self.board.breakable(),
            "level": self.level + 1,
            "winner": self.winner().map(Seat::number),
        }))
    }
}
