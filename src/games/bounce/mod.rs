//! `bounce`: the libGDX tutorial's ball, in each of its four stages.
//!
//! It uses only the public interface, as a game in another crate does.

mod rules;
#[cfg(test)]
mod tests;

use rules::{Bounce, HEIGHT, Hit, PADDLE_HEIGHT, PADDLE_TOP, PADDLE_WIDTH, Stage, Velocity, WIDTH};

use crate::game::{
    Actions, Art, Avatar, Bot, Button, Color, Context, Game, Input, KeyHelp, Mode, OptionSpec,
    Point, Rect, Rules, Scene, Setup, SetupError, Sound, Status, View,
};

pub(super) static MODE: Mode = Mode::new("bounce", (WIDTH as u32, HEIGHT as u32), &[start])
    .title("bounce-title")
    .about("bounce-about")
    .options(&[&STAGE, &VELOCITY])
    .keys(&[KeyHelp::new(&[Button::Left, Button::Right], "move"), KeyHelp::PAUSE, KeyHelp::RESTART])
    .sprites(|| vec![&BALL, &PADDLE, &BACKGROUND])
    .poster(POSTER, Rect::new(600.0, 375.0, 360.0, 270.0))
    .with_score_overlay();

const POSTER: &str = include_str!("../../../assets/builtin/posters/bounce.replay");

static STAGE: OptionSpec = OptionSpec::new(
    "stage",
    "bounce-stage",
    &[
        ("roll", "bounce-roll"),
        ("rebound", "bounce-rebound"),
        ("walls", "bounce-walls"),
        ("paddle", "bounce-paddle"),
    ],
)
.by_default("paddle");

static VELOCITY: OptionSpec = OptionSpec::new(
    "velocity",
    "bounce-velocity",
    &[("original", "bounce-original"), ("2,-4", "2, −4"), ("4,-2", "4, −2"), ("5,-5", "5, −5")],
)
.allowing("DX,DY in pixels per tick, each a whole number from -1000 to 1000, such as 3,-3");

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let stage = setup.option(&STAGE)?;
    if setup.value(&VELOCITY) == "original" {
        let dy = if matches!(stage, Stage::Roll | Stage::Rebound) { 0 } else { -3 };
        setup.set("velocity", &Velocity { dx: 3, dy }.to_string())?;
    }
    let game = Bounce::new(stage, setup.option(&VELOCITY)?);
    Ok(Game::with_bot(game, BounceView, |_| Catcher))
}

static BALL: Art = Art::new("bounce", "ball", (10, 10), "The ball", |scene, rect| {
    scene.circle(rect.center(), rect.width / 2.0, Color::WHITE)
});
static PADDLE: Art = Art::new("bounce", "paddle", (200, 10), "The paddle", |scene, rect| {
    scene.fill(rect, Color::WHITE)
})
.with_caps();
static BACKGROUND: Art =
    Art::background("bounce", (960, 540), |scene, rect| scene.fill(rect, Color::BLACK));

const FIELD: Rect = Rect::new(0.0, 0.0, WIDTH as f32, HEIGHT as f32);

#[derive(Clone)]
struct BounceView;

impl View<Bounce> for BounceView {
    fn sound(hit: &Hit) -> Option<Sound> {
        Some(match hit {
            Hit::Edge => Sound::Wall,
            Hit::Paddle => Sound::Paddle,
        })
    }

    fn avatar(&self, game: &Bounce) -> Option<Avatar> {
        Some(Avatar::Paddle { middle: (game.paddle + PADDLE_WIDTH / 2) as f32 })
    }

    fn draw(&self, game: &Bounce, _: &Context, scene: &mut Scene) {
        scene.fill(FIELD, Color::BLACK);
        scene.sprite(&BACKGROUND, FIELD);
        if game.standing().status == Status::Playing {
            let center = Point::new(game.x as f32, game.y as f32);
            let diameter = 2.0 * game.radius() as f32;
            let ball = Rect::around(center, diameter, diameter);
            scene.sprite(&BALL, ball);
        }
        if game.stage == Stage::Paddle {
            let [x, y, width, height] =
                [game.paddle, PADDLE_TOP, PADDLE_WIDTH, PADDLE_HEIGHT].map(|pixels| pixels as f32);
            let paddle = Rect::new(x, y, width, height);
            scene.sprite(&PADDLE, paddle);
        }
    }
}

/// A bot that moves the paddle to where the ball will come down. It does nothing in the stages that
/// have no paddle.
struct Catcher;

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
