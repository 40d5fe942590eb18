//! The look of `snake-canvas`: orange squares on pale green.

use super::{facing, head, sound};
use crate::base::language::tr;
use crate::engine::look::ThemeColor;
use crate::engine::sound::Sound;
use crate::engine::{Avatar, Context, View};
use crate::games::snake::grid::Cell;
use crate::games::snake::rules::{Event, Snake};
use crate::graphics::scene::{Art, Scene, SpriteStyle, TextStyle};
use crate::raster::{Color, Rect};

const MODE: &str = "snake-canvas";
pub(crate) static HEAD: Art = Art::optional(MODE, "head", "The head, facing right");
pub(crate) static BODY: Art = Art::optional(MODE, "body", "Each segment behind the head");
pub(crate) static FOOD: Art = Art::optional(MODE, "food", "The food");
pub(crate) static BACKGROUND: Art = Art::background(MODE);

const CELL: f32 = 15.0;
const FIELD: Rect = Rect::new(0.0, 0.0, 600.0, 600.0);
const ORANGE: Color = Color::rgb(0xFFA500);
const RED: Color = Color::rgb(0xFF0000);
const SCORE: TextStyle = TextStyle::new(20.0, ThemeColor::Fixed(ORANGE)).bold().right();

#[derive(Clone)]
pub(crate) struct Canvas;

impl View<Snake> for Canvas {
    fn sound(event: &Event) -> Option<Sound> {
        sound(event)
    }

    fn avatar(&self, game: &Snake) -> Option<Avatar> {
        Some(head(game, |cell| cell_rect(cell).center()))
    }

    fn draw(&self, game: &Snake, _: &Context, scene: &mut Scene) {
        scene.fill(FIELD, Color::rgb(0xC0F0AA));
        scene.sprite(&BACKGROUND, FIELD);
        scene.outline(FIELD, 0.0, 1.0, Color::rgb(0x0000FF));
        if let Some(cell) = game.food {
            square(scene, &FOOD, cell, SpriteStyle::PLAIN);
        }
        for (index, segment) in game.body.segments().iter().enumerate().rev() {
            let art = if index == 0 { &HEAD } else { &BODY };
            square(scene, art, segment.cell, facing(segment.heading));
        }
        let corner = FIELD.inset(12.0, 8.0).row(0.0, 24.0).column(376.0, 200.0);
        scene.text(tr("snake-canvas-score").with("score", &game.score), corner, SCORE);
    }
}

fn cell_rect(cell: Cell) -> Rect {
    Rect::new(cell.x() as f32 * CELL, cell.y() as f32 * CELL, CELL, CELL)
}

fn square(scene: &mut Scene, art: &'static Art, cell: Cell, style: SpriteStyle) {
    let rect = cell_rect(cell);
    if scene.is_custom(art) {
        scene.styled_sprite(art, rect, style);
    } else {
        scene.fill(rect, RED);
        scene.fill(rect.inset(1.0, 1.0), ORANGE);
    }
}
