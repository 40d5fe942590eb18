//! The bricks that stand.

use super::motion::Motion;
use super::{art, cell_rect, point};
use crate::games::breakout::ball::Ball;
use crate::games::breakout::board::Board;
use crate::games::breakout::field::Cell;
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::{Color, Point};

/// How far a ball's light carries in the dark.
const LANTERN: f32 = 130.0;

/// `motions` are those of the players, or none under reduced motion.
pub(in crate::games::breakout) fn draw(
    scene: &mut Scene,
    board: &Board,
    balls: &[Ball],
    darkness: f32,
    motions: &[Motion],
) {
    let shake = motions.iter().map(Motion::shake).sum::<f32>();
    for (cell, block) in board.among(Cell::all()).filter(|at| at.1.is_visible()) {
        let arrival = motions.iter().map(|it| it.arrival(cell)).fold(1.0, f32::min);
        let flash = motions.iter().map(|it| it.flash(cell)).fold(0.0, f32::max);
        let rect = cell_rect(cell);
        let shadow =
            if darkness > 0.0 { darkness * (1.0 - light(balls, rect.center())) } else { 0.0 };
        let opacity = arrival * (1.0 - shadow);
        if opacity <= 0.0 {
            continue;
        }
        let rect = rect.shifted(0.0, shake - 24.0 * (1.0 - arrival) * (1.0 - arrival));
        let style = SpriteStyle::PLAIN.faded(opacity);
        scene.styled_image(art::block(block), rect, style);
        match block.damage() {
            0 => {}
            1 => scene.styled_image(&art::CRACKS, rect, style),
            _ => scene.styled_image(&art::DEEP_CRACKS, rect, style),
        }
        if flash > 0.0 {
            scene.rounded(rect.inset(1.0, 1.0), 4.0, Color::WHITE.faded(0.7 * flash));
        }
    }
}

/// How well the nearest ball lights a place, from 0 to 1.
fn light(balls: &[Ball], place: Point) -> f32 {
    let lights = balls.iter().map(|ball| {
        let Point { x, y } = point(ball.center) - place;
        1.0 - (x * x + y * y) / (LANTERN * LANTERN)
    });
    lights.fold(0.0, f32::max)
}
