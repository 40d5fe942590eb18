//! The night sky behind the bricks, which differs from level to level, and the walls round it.

use super::{FIELD, art};
use crate::base::chance::Chance;
use crate::engine::look::ThemeColor;
use crate::engine::look::palette::{self, BLUE, CYAN, GREEN, MAGENTA, ORANGE, RED, TEXT, VIOLET};
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

/// The colours of the walls and of the horizon, for each level in turn.
const SKIES: [(ThemeColor, ThemeColor); 6] = [
    (VIOLET, VIOLET),
    (MAGENTA, MAGENTA),
    (CYAN, BLUE),
    (ORANGE, RED),
    (GREEN, CYAN),
    (BLUE, BLUE),
];
const STARS: usize = 48;
const PEAKS: usize = 15;
const WALL: f32 = 4.0;

/// `darkness` runs from 0 to 1.
pub(super) fn draw(scene: &mut Scene, level: usize, darkness: f32) {
    let night = scene.mix(palette::FIELD, Color::BLACK, darkness);
    let horizon = scene.color(SKIES[level % SKIES.len()].1);
    let dusk = |amount: f32| night.mix(horizon, amount * (1.0 - 0.85 * darkness));
    if scene.is_custom(&art::BACKGROUND) {
        let light = Color::WHITE.mix(Color::BLACK, 0.9 * darkness);
        return scene.styled_image(&art::BACKGROUND, FIELD, SpriteStyle::PLAIN.tinted(light));
    }

    let (high, low) = (FIELD.row(0.0, 400.0), FIELD.row(400.0, FIELD.height - 400.0));
    scene.fill(high, scene.shaded(high, night, dusk(0.1)));
    scene.fill(low, scene.shaded(low, dusk(0.1), dusk(0.55)));
    let mut chance = Chance::new(level as u64);
    draw_stars(scene, FIELD.row(0.0, 540.0), &mut chance);
    ridge(scene, &mut chance, 112.0, dusk(0.23));
    ridge(scene, &mut chance, 68.0, dusk(0.07));
}

pub(in crate::games::breakout) fn draw_stars(scene: &mut Scene, sky: Rect, chance: &mut Chance) {
    for _ in 0..STARS {
        let x = chance.between(sky.x, sky.right());
        let y = chance.between(sky.y, sky.bottom());
        let light = TEXT.faded(chance.between(0.12, 0.4));
        scene.circle(Point::new(x, y), chance.between(0.7, 1.3), light);
    }
}

/// The first level's sky, in a rectangle of the field's size.
pub(super) fn draw_sample(scene: &mut Scene, rect: Rect) {
    let frame = Rect::new(rect.x - FIELD.x, rect.y - FIELD.y, FIELD.right(), FIELD.bottom());
    scene.within(frame, (frame.width, frame.height), |scene| draw(scene, 0, 0.0));
}

/// A range of hills, at most `height` above the field's bottom.
fn ridge(scene: &mut Scene, chance: &mut Chance, height: f32, color: Color) {
    let mut corners = [Point::new(FIELD.x, FIELD.bottom()); PEAKS + 2];
    corners[PEAKS].x = FIELD.right();
    for (index, corner) in corners[..PEAKS].iter_mut().enumerate() {
        let rise =
            if index % 2 == 0 { chance.between(0.55, 0.8) } else { chance.between(0.65, 1.0) };
        corner.x += FIELD.width * index as f32 / (PEAKS - 1) as f32;
        corner.y -= height * rise;
    }
    scene.polygon(&corners, color);
}

/// Open at the bottom, as the field is.
pub(super) fn draw_walls(scene: &mut Scene, level: usize) {
    let outside = FIELD.inset(-WALL, -WALL).row(0.0, FIELD.height + WALL);
    let (color, _) = SKIES[level % SKIES.len()];
    let paint = scene.shaded(outside, color, scene.mix(color, palette::FIELD, 0.7));
    let sides = [0.0, outside.width - WALL].map(|offset| outside.column(offset, WALL));
    for wall in sides.into_iter().chain([outside.row(0.0, WALL)]) {
        scene.rounded(wall, WALL / 2.0, paint);
    }
}
