//! The pictures of the full game, and how each bonus is shown.

use super::parts::Parts;
use crate::base::language::{Message, tr};
use crate::engine::look::{self, ThemeColor, palette};
use crate::games::snake::rules::Bonus;
use crate::graphics::scene::{Art, builtin_art};

const CELL: (u16, u16) = (33, 33);

/// These show only beside a custom `corner` or `tail`. Otherwise the snake is drawn in shapes.
pub(crate) static SNAKE: Parts = Parts {
    head: builtin_art!("snake", "head", CELL, Parts::HEAD),
    body: builtin_art!("snake", "body", CELL, Parts::BODY),
    corner: builtin_art!("snake", "corner", CELL, Parts::CORNER),
    tail: builtin_art!("snake", "tail", CELL, Parts::TAIL),
};
pub(crate) static FOOD: Art = builtin_art!("snake", "food", (38, 38), "The food");
pub(crate) static STONE: Art =
    builtin_art!("snake", "obstacle", CELL, "Each cell of a fixed obstacle");
pub(crate) static MOVING_OBSTACLE: Art =
    builtin_art!("snake", "moving-obstacle", (36, 36), "A moving obstacle").standing_in(
        &STONE,
        palette::MAGENTA,
        "!",
    );
pub(crate) static BACKGROUND: Art = Art::background("snake", (660, 660), super::board::draw_sample);

pub(crate) static BIG_FOOD: Art = builtin_art!("snake", "big-food", (45, 45), "The big food")
    .standing_in(&FOOD, palette::YELLOW, "5");
pub(super) static POISON: Art = builtin_art!("snake", "poison", (38, 38), "A poisoned apple")
    .standing_in(&FOOD, palette::VIOLET, "×");
static ITEM: Art = Art::new(
    "snake",
    "item",
    (36, 36),
    "Every item that has no picture of its own",
    look::blank_token,
);
pub(crate) static SLOW: Art = builtin_art!("snake", "slow", (36, 36), "The item that slows")
    .standing_in(&ITEM, palette::CYAN, "S");
pub(crate) static SHRINK: Art = builtin_art!("snake", "shrink", (36, 36), "The item that shortens")
    .standing_in(&ITEM, palette::ORANGE, "−");
static GHOST: Art =
    builtin_art!("snake", "ghost", (36, 36), "The item that lets the snake pass through")
        .standing_in(&ITEM, palette::VIOLET, "G");
pub(crate) static DOUBLE: Art =
    builtin_art!("snake", "double", (36, 36), "The item that doubles points").standing_in(
        &ITEM,
        palette::YELLOW,
        "×2",
    );

pub(crate) fn all() -> Vec<&'static Art> {
    let items = [&ITEM, &SLOW, &SHRINK, &GHOST, &DOUBLE];
    [
        &SNAKE.all(),
        &[&FOOD, &BIG_FOOD, &POISON][..],
        &items[..],
        &[&STONE, &MOVING_OBSTACLE, &BACKGROUND],
    ]
    .concat()
}

pub(super) struct Badge {
    pub(super) art: &'static Art,
    pub(super) name: Message,
    pub(super) color: ThemeColor,
}

impl Badge {
    pub(super) fn of(kind: Bonus) -> Self {
        let (art, name, color) = match kind {
            Bonus::BigFood => (&BIG_FOOD, tr("snake-big-food"), palette::RED),
            Bonus::Slow => (&SLOW, tr("snake-slow"), palette::CYAN),
            Bonus::Shrink => (&SHRINK, tr("snake-shrink"), palette::ORANGE),
            Bonus::Ghost => (&GHOST, tr("snake-ghost"), palette::VIOLET),
            Bonus::Double => (&DOUBLE, tr("snake-double"), palette::YELLOW),
        };
        Self { art, name, color }
    }
}
