//! The bricks that stand.

use super::motion::Motion;
use super::{art, cell_rect, point};
use crate::games::breakout::field::Cell;
use crate::games::breakout::rules::Breakout;
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::{Color, Point};

/// How far a ball's light carries in the dark.
const LANTERN: f32 = 130.0;

pub(super) fn draw(scene: &mut Scene, game: &Breakout, darkness: f32, motion: Option<&Motion>) {
    let shake = motion.map_or(0.0, Motion::shake);
    for (cell, block) in game.board.among(Cell::all()).filter(|at| at.1.is_visible()) {
        let (arrival, flash) = motion.map_or((1.0, 0.0), |it| (it.arrival(cell), it.flash(cell)));
        let rect = cell_rect(cell);
        let shadow =
            if darkness > 0.0 { darkness * (1.0 - light(game, rect.center())) } else { 0.0 };
        let opacity = arrival * (1.0 - shadow);
        if opacity <= 0.0 {
            continue;
        }
        let rect = rect.shifted(0.0, shake - 24.0 * (1.0 - arrival) * (1.0 - arrival));
        let style = SpriteStyle::PLAIN.faded(opacity);
        scene.styled_sprite(art::block(block), rect, style);
        match block.damage() {
            0 => {}
            1 => scene.styled_sprite(&art::CRACKS, rect, style),
            _ => scene.styled_sprite(&art::DEEP_CRACKS, rect, style),
        }
        if flash > 0.0 {
            scene.rounded(rect.inset(1.0, 1.0), 4.0, Color::WHITE.faded(0.7 * flash));
        }
    }
}

/// How well the nearest ball lights a place, from 0 to 1.
fn light(game: &Breakout, place: Point) -> f32 {
    let lights = game.balls.iter().map(|ball| {
        let Point { x, y } = point(ball.center) - place;
        1.0 - (x * x + y * y) / (LANTERN * LANTERN)
    });
    lights.fold(0.0, f32::max)
}
