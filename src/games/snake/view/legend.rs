//! The page that explains food, items and obstacles.

use super::art::{self, Badge};
use crate::base::language::{Label, Message, tr};
use crate::engine::look::{BODY, RADIUS, SMALL, UNIT, palette};
use crate::games::snake::rules::{
    BIG_FOOD_POINTS, Bonus, MAX_SHRINKING, POISON_COST, POWER_STEPS, ROUND,
};
use crate::graphics::scene::{Art, Scene};
use crate::raster::Rect;

const COLUMNS: usize = 2;
const ROWS: usize = 4;
const ICON: f32 = 10.0 * UNIT;

pub(crate) fn draw(scene: &mut Scene, page: Rect) {
    let slot = |index| slot(page, index);
    let badge = |kind| (Badge::of(kind).art, Badge::of(kind).name);
    let big_food =
        tr("snake-big-food-about").with("points", &BIG_FOOD_POINTS).with("apples", &ROUND);
    entry(scene, slot(0), (&art::FOOD, tr("snake-food")), tr("snake-food-about"));
    entry(scene, slot(1), badge(Bonus::BigFood), big_food);
    entry(scene, slot(2), badge(Bonus::Slow), tr("snake-slow-about").with("steps", &POWER_STEPS));
    entry(
        scene,
        slot(3),
        badge(Bonus::Shrink),
        tr("snake-shrink-about").with("segments", &MAX_SHRINKING),
    );
    entry(scene, slot(4), badge(Bonus::Ghost), tr("snake-ghost-about").with("steps", &POWER_STEPS));
    entry(
        scene,
        slot(5),
        badge(Bonus::Double),
        tr("snake-double-about").with("steps", &POWER_STEPS),
    );
    entry(scene, slot(6), (&art::STONE, tr("snake-stone")), tr("snake-stone-about"));
    entry(
        scene,
        slot(7),
        (&art::MOVING_OBSTACLE, tr("snake-moving-obstacle")),
        tr("snake-moving-obstacle-about"),
    );
}

pub(crate) fn draw_twists(scene: &mut Scene, page: Rect) {
    let poison = tr("snake-poison-about").with("cost", &POISON_COST);
    let row = |index: u8| {
        page.row(f32::from(index) * page.height / 4.0, page.height / 4.0).inset(2.0 * UNIT, 0.0)
    };
    entry(scene, row(0), (&art::FOOD, tr("snake-portals")), tr("snake-portals-about"));
    entry(scene, row(1), (&art::STONE, tr("snake-growing-walls")), tr("snake-growing-walls-about"));
    entry(scene, row(2), (&art::POISON, tr("snake-poison")), poison);
    entry(scene, row(3), (&art::SNAKE.tail, tr("snake-flip")), tr("snake-flip-about"));
}

/// The room for one of a page's eight entries.
pub(crate) fn slot(page: Rect, index: usize) -> Rect {
    let (width, height) = (page.width / COLUMNS as f32, page.height / ROWS as f32);
    let (column, row) = ((index % COLUMNS) as f32, (index / COLUMNS) as f32);
    page.column(column * width, width).row(row * height, height).inset(2.0 * UNIT, 0.0)
}

pub(crate) fn entry(
    scene: &mut Scene,
    slot: Rect,
    (art, name): (&'static Art, Message),
    about: impl Label,
) {
    let row = slot.inset(0.0, (slot.height - ICON) / 2.0);
    let tile = row.column(0.0, ICON);
    scene.rounded(tile, RADIUS, palette::FIELD);
    scene.sprite(art, tile.inset(1.5 * UNIT, 1.5 * UNIT));
    let words = row.column(ICON + 2.0 * UNIT, row.width - ICON - 2.0 * UNIT);
    scene.text(name, words.row(UNIT, 3.0 * UNIT), BODY.bold());
    scene.text(about, words.row(4.0 * UNIT, 5.0 * UNIT), SMALL.wrapped());
}
