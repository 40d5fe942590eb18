//! The original's look: three sprites on Swing's light grey.

use super::rules::{Breakout, HEIGHT, Hit, HitBox, WIDTH};
use crate::base::language::tr;
use crate::engine::look::ThemeColor;
use crate::engine::sound::Sound;
use crate::engine::{Avatar, Context, Rules, Status, View};
use crate::graphics::scene::{Art, Scene, TextStyle, builtin_art};
use crate::raster::{Color, Rect};

pub(super) static BALL: Art = builtin_art!("breakout-classic", "ball", (5, 5), "The ball");
pub(super) static PADDLE: Art = builtin_art!("breakout-classic", "paddle", (40, 10), "The paddle");
pub(super) static BRICK: Art = builtin_art!("breakout-classic", "brick", (40, 10), "Every brick");
pub(super) static BACKGROUND: Art =
    Art::background("breakout-classic", (300, 400), |scene, rect| scene.fill(rect, GREY))
        .under_text(VERDICT.color);

const FIELD: Rect = Rect::new(0.0, 0.0, WIDTH as f32, HEIGHT as f32);
const GREY: Color = Color::rgb(0xEEEEEE);
const VERDICT: TextStyle =
    TextStyle::new(18.0, ThemeColor::of(Color::BLACK)).bold().centered().on_baseline();

/// The view of `breakout-classic`.
#[derive(Clone)]
pub(super) struct Swing;

impl View<Breakout> for Swing {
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
                scene.image(&BALL, rect(game.ball));
                scene.image(&PADDLE, rect(game.paddle));
                for &brick in &game.bricks {
                    scene.image(&BRICK, rect(brick));
                }
            }
        }
    }
}

fn rect(HitBox { x, y, width, height }: HitBox) -> Rect {
    Rect::new(x as f32, y as f32, width as f32, height as f32)
}
