//! White filled shapes on black.

use super::options::Stage;
use super::rules::{Bounce, HEIGHT, Hit, PADDLE_HEIGHT, PADDLE_TOP, PADDLE_WIDTH, WIDTH};
use crate::game::{Art, Avatar, Color, Context, Point, Rect, Rules, Scene, Sound, Status, View};

pub(super) static BALL: Art = Art::new("bounce", "ball", (10, 10), "The ball", |scene, rect| {
    scene.circle(rect.center(), rect.width / 2.0, Color::WHITE)
});
pub(super) static PADDLE: Art =
    Art::new("bounce", "paddle", (200, 10), "The paddle", |scene, rect| {
        scene.fill(rect, Color::WHITE)
    });
pub(super) static BACKGROUND: Art =
    Art::background("bounce", (960, 540), |scene, rect| scene.fill(rect, Color::BLACK));

const FIELD: Rect = Rect::new(0.0, 0.0, WIDTH as f32, HEIGHT as f32);

/// The view of `bounce`.
#[derive(Clone)]
pub(super) struct Shapes;

impl View<Bounce> for Shapes {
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
            let radius = game.radius() as f32;
            let ball = Rect::around(center, 2.0 * radius, 2.0 * radius);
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
