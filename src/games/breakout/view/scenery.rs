//! Draws the night sky, which differs from level to level, the field's walls, and the bricks.

use super::{FIELD, SideAnimation, art, cell_rect, point, worlds};
use crate::base::chance::Chance;
use crate::engine::Context;
use crate::engine::look::palette::{self, TEXT};
use crate::games::breakout::board::Board;
use crate::games::breakout::field::{Ball, Cell};
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::Split;
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

const STARS: usize = 48;
/// The height of the landscape at the foot of the field, in pixels.
const LAND_HEIGHT: f32 = 190.0;
/// The thickness of a wall, in pixels.
pub(super) const WALL: f32 = 4.0;
/// How far a ball's light carries in the dark, in pixels.
const LIGHT_RADIUS: f32 = 130.0;

/// Fills the field with a level's sky and landscape, or with the skin's background if it has one.
/// `darkness` runs from 0 (full light) to 1 (darkest).
pub(super) fn draw_sky(scene: &mut Scene, level: usize, darkness: f32) {
    if scene.is_custom(&art::BACKGROUND) {
        let light = Color::WHITE.mix(Color::BLACK, 0.9 * darkness);
        scene.styled_image(&art::BACKGROUND, FIELD, SpriteStyle::PLAIN.tinted(light));
        return;
    }
    let world = worlds::of_level(level);
    let dusk = |amount: f32| scene.mix(palette::FIELD, world.color, amount);
    let [zenith, middle, horizon] = [0.0, 0.1, 0.5].map(dusk);
    let [high, low] = FIELD.rows([Fixed(400.0), Fill], 0.0);
    scene.fill(high, scene.shaded(high, zenith, middle));
    scene.fill(low, scene.shaded(low, middle, horizon));

    let mut chance = Chance::new(level as u64);
    draw_stars(scene, FIELD.row(0.0, 540.0), &mut chance);
    (world.draw_landscape)(scene, FIELD.row(FIELD.height - LAND_HEIGHT, LAND_HEIGHT), &mut chance);
    if darkness > 0.0 {
        scene.fill(FIELD, Color::BLACK.faded(0.85 * darkness));
    }
}

/// Draws the first level's sky into `rect`, which must be of the field's size. This is the built-in
/// background picture, which a skin's artist can start from.
pub(super) fn draw_sample_sky(scene: &mut Scene, rect: Rect) {
    scene.shifted(rect.origin() - FIELD.origin(), |scene| draw_sky(scene, 0, 0.0));
}

pub(super) fn draw_stars(scene: &mut Scene, sky: Rect, chance: &mut Chance) {
    for _ in 0..STARS {
        let x = chance.between(sky.x, sky.right());
        let y = chance.between(sky.y, sky.bottom());
        let light = TEXT.faded(chance.between(0.12, 0.4));
        scene.circle(Point::new(x, y), chance.between(0.7, 1.3), light);
    }
}

/// Draws the walls at the left, the right and the top. The field is open at the bottom.
pub(super) fn draw_walls(scene: &mut Scene, level: usize) {
    let outside = FIELD.inset(-WALL, -WALL).row(0.0, FIELD.height + WALL);
    let color = worlds::of_level(level).color;
    let paint = scene.shaded(outside, color, scene.mix(color, palette::FIELD, 0.7));
    let [left, _, right] = outside.columns([Fixed(WALL), Fill, Fixed(WALL)], 0.0);
    for wall in [left, right, outside.row(0.0, WALL)] {
        scene.rounded(wall, WALL / 2.0, paint);
    }
}

/// Draws the remaining bricks, with their cracks and flashes. `animations` has one entry for each
/// player.
pub(super) fn draw_bricks(
    scene: &mut Scene,
    board: &Board,
    balls: &[Ball],
    animations: &[SideAnimation],
    context: &Context,
) {
    let darkness = animations.iter().map(SideAnimation::darkness).fold(0.0, f32::max);
    let animations = if context.reduced_motion { &[] } else { animations };
    let shake: f32 = animations.iter().map(|side| side.shake()).sum();
    for (cell, brick) in board.among(Cell::all()) {
        let rect = cell_rect(cell);
        let arrival = animations.iter().map(|side| side.arrival(cell)).fold(1.0, f32::min);
        let shadow =
            if darkness > 0.0 { darkness * (1.0 - light_at(balls, rect.center())) } else { 0.0 };
        let opacity = arrival * (1.0 - shadow);
        if !brick.is_visible() || opacity <= 0.0 {
            continue;
        }
        let rect = rect.shifted(0.0, shake - 24.0 * (1.0 - arrival) * (1.0 - arrival));
        let style = SpriteStyle::PLAIN.faded(opacity);
        scene.styled_image(art::live_brick(brick), rect, style);
        match brick.damage() {
            0 => {}
            1 => scene.styled_image(&art::CRACKS, rect, style),
            _ => scene.styled_image(&art::DEEP_CRACKS, rect, style),
        }
        let flash = animations.iter().map(|side| side.flash(cell)).fold(0.0, f32::max);
        if flash > 0.0 {
            scene.rounded(rect.inset(1.0, 1.0), 4.0, Color::WHITE.faded(0.7 * flash));
        }
    }
}

/// How well the nearest ball lights a place, from 0 to 1.
fn light_at(balls: &[Ball], place: Point) -> f32 {
    let lights = balls.iter().map(|ball| {
        let Point { x, y } = point(ball.center) - place;
        1.0 - (x * x + y * y) / (LIGHT_RADIUS * LIGHT_RADIUS)
    });
    lights.fold(0.0, f32::max)
}
