mod bonuses;
mod bricks;
mod collisions;
mod course;
mod looks;
mod play;

use super::board::{Board, Brick, Healing};
use super::bonuses::Bonus;
use super::field::{Ball, Cell, DEGREE, End, LEFT, RADIUS, RIGHT, TOP, Vector, px};
use super::paddle::Paddle;
use super::rules::{Breakout, Phase};
use super::side::{Drop, Event};
use crate::engine::Rules;
use crate::engine::input::{Action, Input};
use crate::games::breakout::levels::{self, Level, ROWS};
use crate::games::shared::Difficulty;

/// A level from its top rows of bricks and of bonuses, each separated by `/`.
pub(super) fn level(bricks: &str, bonuses: &str) -> Level {
    let grid =
        |rows: &str| rows.replace('/', "\n") + &"\n".repeat(ROWS - rows.matches('/').count());
    let text = format!("Level:\n\n\nBricks:\n{}Bonus:\n{}", grid(bricks), grid(bonuses));
    levels::parse_strictly(&text).unwrap().remove(0)
}

fn cell(column: i32, row: i32) -> Cell {
    Cell::at([column, row]).unwrap()
}

/// A game under test, with all that has happened in it.
struct Table {
    game: Breakout,
    input: Input,
    events: Vec<Event>,
}

impl Table {
    fn of(levels: Vec<Level>, difficulty: Difficulty, seed: u64) -> Self {
        let game = Breakout::new(levels.into(), 0, difficulty, Healing::ToThreeHits, seed);
        Self { game, input: Input::default(), events: Vec::new() }
    }

    /// These bricks, and one more in the top right corner that keeps the level going.
    fn new(bricks: &str) -> Self {
        Self::with_bonuses(bricks, "")
    }

    fn with_bonuses(bricks: &str, bonuses: &str) -> Self {
        let mut level = level(bricks, bonuses);
        level.bricks[13].get_or_insert(Brick::White);
        Self::of(vec![level], Difficulty::Normal, 1)
    }

    fn act(&mut self, actions: &[Action]) {
        self.input.advance(actions.iter().copied());
        self.game.tick(&self.input, &mut self.events);
        assert_clear(&self.game);
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.act(&[]);
        }
    }

    /// Waits for an event, and tells how many ticks that took.
    fn until(&mut self, is_awaited: impl Fn(&Event) -> bool) -> u32 {
        self.events.clear();
        let has_come = |_: &u32| {
            self.act(&[]);
            self.events.iter().any(&is_awaited)
        };
        (1..=3000).find(has_come).expect("the event never came")
    }

    fn count(&self, is_counted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_counted(event)).count()
    }

    /// Makes this the only ball.
    fn launch(&mut self, center: Vector, degrees: i32, is_rising: bool) {
        self.game.phase = Phase::Rally;
        self.game.balls = vec![Ball { is_rising, ..Ball::rising(center, degrees * DEGREE) }];
    }

    fn ball(&self) -> Ball {
        self.game.balls[0]
    }

    /// Sends a ball into the underside of a cell for one tick, and returns it to the paddle.
    fn strike(&mut self, cell: Cell) -> Ball {
        let [x, y] = cell.center();
        self.launch([x, y + px(13) + RADIUS + px(1)], 0, true);
        self.wait(1);
        let held = self.game.side.paddle.hold(0);
        std::mem::replace(&mut self.game.balls[0], held)
    }

    fn catch(&mut self, bonus: Bonus) {
        self.game.side.drops.push(Drop { bonus, center: [self.game.side.paddle.x, px(660)] });
        self.wait(1);
    }

    fn hits_left(&self, cell: Cell) -> u8 {
        self.game.board.get(cell).map_or(0, |brick| brick.hits_left)
    }
}

fn assert_clear(game: &Breakout) {
    assert!(
        game.balls.iter().all(|ball| ball.center[1] - RADIUS >= TOP),
        "a ball is in the top wall"
    );
    assert_balls_clear(&game.balls, &game.board, &game.side.paddle);
}

/// No ball is inside a side wall, a brick or the paddle. It works in whole edges, apart from the
/// rules' own tests for overlap.
pub(super) fn assert_balls_clear(balls: &[Ball], board: &Board, paddle: &Paddle) {
    let rows = if paddle.end == End::Top { px(-182)..px(-166) } else { px(666)..px(682) };
    let columns = paddle.x - paddle.width / 2..paddle.x + paddle.width / 2;
    for ball in balls {
        let [left, top] = ball.center.map(|middle| middle - RADIUS);
        let [right, bottom] = ball.center.map(|middle| middle + RADIUS - 1);
        assert!(left >= LEFT && right < RIGHT, "{ball:?} is in a wall");
        for [x, y] in [[left, top], [right, top], [left, bottom], [right, bottom]] {
            let brick = Cell::at([(x - LEFT) / px(50), (y - TOP).div_euclid(px(26))]);
            assert_eq!(brick.and_then(|cell| board.get(cell)), None, "{ball:?} is in a brick");
            assert!(!(columns.contains(&x) && rows.contains(&y)), "{ball:?} is in the paddle");
        }
    }
}
