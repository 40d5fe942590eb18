//! The look of `snake-canvas`: orange squares on pale green.

use super::sprites::{SnakeSprites, drawn_sprites};
use super::{avatar, sound};
use crate::base::language::tr;
use crate::engine::look::ThemeColor;
use crate::engine::sound::Sound;
use crate::engine::{Avatar, Context, View};
use crate::games::snake::grid::Cell;
use crate::games::snake::rules::{Event, Snake};
use crate::graphics::scene::{Art, Scene, TextStyle};
use crate::raster::{Color, Rect};

const MODE: &str = "snake-canvas";
pub(crate) static SNAKE: SnakeSprites = drawn_sprites!(MODE, (15, 15), draw_square, draw_square);
pub(crate) static FOOD: Art = Art::new(MODE, "food", (15, 15), "The food", draw_square);
pub(crate) static BACKGROUND: Art =
    Art::background(MODE, (600, 600), |scene, rect| scene.fill(rect, GREEN));

const CELL: f32 = 15.0;
const FIELD: Rect = Rect::new(0.0, 0.0, 600.0, 600.0);
const ORANGE: Color = Color::rgb(0xFFA500);
const GREEN: Color = Color::rgb(0xC0F0AA);
const RED: Color = Color::rgb(0xFF0000);
const SCORE: TextStyle = TextStyle::new(20.0, ThemeColor::of(ORANGE)).bold().right();

/// The view of `snake-canvas`.
#[derive(Clone)]
pub(crate) struct Canvas;

impl View<Snake> for Canvas {
    fn sound(event: &Event) -> Option<Sound> {
        sound(event)
    }

    fn avatar(&self, game: &Snake) -> Option<Avatar> {
        Some(avatar(game, |cell| cell_rect(cell).center()))
    }

    fn draw(&self, game: &Snake, _: &Context, scene: &mut Scene) {
        scene.fill(FIELD, GREEN);
        scene.image(&BACKGROUND, FIELD);
        scene.outline(FIELD, 0.0, 1.0, Color::rgb(0x0000FF));
        for &cell in &game.food {
            scene.sprite(&FOOD, cell_rect(cell));
        }
        for (index, segment) in game.body.segments().iter().enumerate().rev() {
            let (art, style) = SNAKE.of_segment(scene, &game.body, index);
            scene.styled_sprite(art, cell_rect(segment.cell), style);
        }
        let corner = FIELD.inset(12.0, 8.0).row(0.0, 24.0).column(376.0, 200.0);
        scene.text(tr("snake-canvas-score").with("score", &game.score), corner, SCORE);
    }
}

fn cell_rect(cell: Cell) -> Rect {
    Rect::new(cell.x() as f32 * CELL, cell.y() as f32 * CELL, CELL, CELL)
}

fn draw_square(scene: &mut Scene, rect: Rect) {
    scene.fill(rect, RED);
    scene.fill(rect.inset(1.0, 1.0), ORANGE);
}
