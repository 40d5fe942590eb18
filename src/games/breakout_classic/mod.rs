//! `breakout-classic`: ZetCode's Java Swing tutorial, step for step, with its numbers kept and its
//! faults repaired. Lengths are in pixels.

#[cfg(test)]
mod tests;

use serde_json::json;

use crate::base::chance::Chance;
use crate::base::language::tr;
use crate::engine::input::{Button, Input};
use crate::engine::look::{KeyHelp, ThemeColor};
use crate::engine::sound::Sound;
use crate::engine::{
    Actions, Avatar, Bot, Context, Game, Mode, Rules, Setup, SetupError, Standing, Status, Trace,
    View,
};
use crate::games::shared::poster;
use crate::graphics::scene::{Art, Scene, TextStyle, builtin_art};
use crate::raster::{Color, Rect};

pub(super) static MODE: Mode =
    Mode::new("breakout-classic", (WIDTH as u32, HEIGHT as u32), &[start])
        .title("breakout-classic-title")
        .window_title("Breakout")
        .window_scale(2)
        .about("breakout-classic-about")
        .keys(&[KeyHelp::PADDLE, KeyHelp::PAUSE, KeyHelp::RESTART])
        .sprites(|| vec![&BALL, &PADDLE, &BRICK, &BACKGROUND])
        .poster(poster!("breakout-classic"), Rect::new(0.0, 0.0, 300.0, 225.0))
        .with_score_overlay();

fn start(_: &mut Setup) -> Result<Game, SetupError> {
    let game = Breakout::new();
    Ok(Game::with_bot(game, ClassicView, |_| Catcher { chance: Chance::new(0), target: None }))
}

const WIDTH: i32 = 300;
const HEIGHT: i32 = 400;
/// The y, in pixels from the top, that the ball's underside must not pass, or the game is lost.
const BOTTOM_EDGE: i32 = 390;
const COLUMNS: usize = 6;
const BRICKS: usize = 30;
/// The most ticks that the bot simulates when it predicts where the ball will land.
const MAX_FLIGHT_TICKS: usize = 5000;

/// A collision box. It includes its left and top edges, but not its right and bottom ones.
#[derive(Clone, Copy, Debug, PartialEq)]
struct HitBox {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

impl HitBox {
    fn rect(self) -> Rect {
        Rect::new(self.x as f32, self.y as f32, self.width as f32, self.height as f32)
    }

    fn contains(self, x: i32, y: i32) -> bool {
        self.overlaps(Self { x, y, width: 1, height: 1 })
    }

    fn overlaps(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }
}

/// What the ball has bounced off in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Hit {
    Wall,
    Paddle,
    Brick,
}

#[derive(Clone, Debug)]
struct Breakout {
    ball: HitBox,
    dx: i32,
    dy: i32,
    paddle: HitBox,
    /// The bricks that stand, row by row and left to right.
    bricks: Vec<HitBox>,
    status: Status,
}

impl Breakout {
    fn new() -> Self {
        let brick = |index: usize| {
            let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
            HitBox { x: 30 + 40 * column, y: 50 + 10 * row, width: 40, height: 10 }
        };
        Self {
            ball: HitBox { x: 230, y: 355, width: 5, height: 5 },
            dx: 1,
            dy: -1,
            paddle: HitBox { x: 200, y: 360, width: 40, height: 10 },
            bricks: (0..BRICKS).map(brick).collect(),
            status: Status::Playing,
        }
    }

    fn move_ball(&mut self, hits: &mut Vec<Hit>) {
        let heading = (self.dx, self.dy);
        let rightmost = WIDTH - self.ball.width;
        self.ball.x = (self.ball.x + self.dx).clamp(0, rightmost);
        self.ball.y += self.dy;
        if self.ball.x == 0 {
            self.dx = 1;
        } else if self.ball.x == rightmost {
            self.dx = -1;
        }
        if self.ball.y <= 0 {
            self.dy = 1;
        }
        if heading != (self.dx, self.dy) {
            hits.push(Hit::Wall);
        }
    }

    fn meet_paddle(&mut self, hits: &mut Vec<Hit>) {
        if self.ball.overlaps(self.paddle) {
            if self.dy > 0 {
                hits.push(Hit::Paddle);
            }
            self.dy = -1;
            self.dx = match self.ball.x - self.paddle.x {
                ..16 => -1,
                16..24 => 0,
                24.. => 1,
            };
        }
    }

    fn meet_bricks(&mut self, hits: &mut Vec<Hit>) {
        let ball @ HitBox { x, y, .. } = self.ball;
        for brick in self.bricks.extract_if(.., |brick| brick.overlaps(ball)) {
            if brick.contains(x + ball.width + 1, y) {
                self.dx = -1;
            } else if brick.contains(x - 1, y) {
                self.dx = 1;
            }
            if brick.contains(x, y - 1) {
                self.dy = 1;
            } else if brick.contains(x, y + ball.height + 1) {
                self.dy = -1;
            }
            hits.push(Hit::Brick);
        }
    }
}

impl Rules for Breakout {
    type Event = Hit;

    fn tick(&mut self, input: &Input, hits: &mut Vec<Hit>) {
        self.move_ball(hits);
        self.paddle.x = (self.paddle.x + input.horizontal()).clamp(0, WIDTH - self.paddle.width);
        // The original judges before it collides, so a win comes one tick after the last brick.
        if self.bricks.is_empty() {
            self.status = Status::Won;
        } else if self.ball.y + self.ball.height > BOTTOM_EDGE {
            self.status = Status::Lost;
        }
        self.meet_paddle(hits);
        self.meet_bricks(hits);
    }

    fn standing(&self) -> Standing {
        Standing::new(self.status, (BRICKS - self.bricks.len()) as u64)
    }

    fn trace(&self) -> Trace {
        Trace(json!({
            "ball": { "x": self.ball.x, "y": self.ball.y, "dx": self.dx, "dy": self.dy },
            "paddle": { "x": self.paddle.x },
            "bricks_left": self.bricks.len(),
        }))
    }
}

static BALL: Art = builtin_art!("breakout-classic", "ball", (5, 5), "The ball");
static PADDLE: Art = builtin_art!("breakout-classic", "paddle", (40, 10), "The paddle");
static BRICK: Art = builtin_art!("breakout-classic", "brick", (40, 10), "Every brick");
static BACKGROUND: Art =
    Art::background("breakout-classic", (300, 400), |scene, rect| scene.fill(rect, GREY))
        .under_text(VERDICT.color);

const FIELD: Rect = Rect::new(0.0, 0.0, WIDTH as f32, HEIGHT as f32);
const GREY: Color = Color::rgb(0xEEEEEE);
const VERDICT: TextStyle =
    TextStyle::new(18.0, ThemeColor::of(Color::BLACK)).bold().centered().on_baseline();

/// The look of the Java Swing game that this mode recreates: a ball, a paddle and bricks on light
/// grey.
#[derive(Clone)]
struct ClassicView;

impl View<Breakout> for ClassicView {
    fn sound(hit: &Hit) -> Option<Sound> {
        Some(match hit {
            Hit::Wall => Sound::Wall,
            Hit::Paddle => Sound::Paddle,
            Hit::Brick => Sound::Brick(0),
        })
    }

    fn avatar(&self, game: &Breakout) -> Option<Avatar> {
        Some(Avatar::Paddle { middle: (game.paddle.x + game.paddle.width / 2) as f32 })
    }

    fn draw(&self, game: &Breakout, _: &Context, scene: &mut Scene) {
        scene.fill(FIELD, GREY);
        scene.image(&BACKGROUND, FIELD);
        match game.standing().status {
            Status::Won => scene.text(tr("victory"), FIELD.row(130.0, 20.0), VERDICT),
            Status::Lost => scene.text(tr("game-over"), FIELD.row(130.0, 20.0), VERDICT),
            Status::Playing => {
                scene.image(&BALL, game.ball.rect());
                scene.image(&PADDLE, game.paddle.rect());
                for &brick in &game.bricks {
                    scene.image(&BRICK, brick.rect());
                }
            }
        }
    }
}

/// A bot that waits where the ball will come down.
struct Catcher {
    /// The random generator that varies where the ball meets the paddle, so that the ball reaches
    /// every brick in the end.
    chance: Chance,
    /// The x at which the paddle's left edge is to wait for the ball, in pixels. `None` while the
    /// ball touches the paddle, so that each flight gets a new target.
    target: Option<i32>,
}

impl Bot<Breakout> for Catcher {
    fn play(&mut self, game: &Breakout, actions: &mut Actions) {
        if game.ball.overlaps(game.paddle) {
            self.target = None;
        } else if self.target.is_none() {
            self.target = Some(landing(game) - self.chance.below(36) as i32);
        }
        actions.hold(match self.target.map_or(0, |x| x - game.paddle.x) {
            ..0 => Some(Button::Left),
            0 => None,
            1.. => Some(Button::Right),
        });
    }
}

/// The x of the ball's left edge, in pixels, when the ball next comes down to the paddle.
fn landing(game: &Breakout) -> i32 {
    let mut future = game.clone();
    for _ in 0..MAX_FLIGHT_TICKS {
        let is_landing = future.dy > 0 && future.ball.y + future.ball.height >= future.paddle.y;
        if is_landing || future.standing().status != Status::Playing {
            break;
        }
        future.tick(&Input::default(), &mut Vec::new());
    }
    future.ball.x
}
