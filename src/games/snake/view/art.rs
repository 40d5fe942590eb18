//! The pictures of the full game, and how each bonus is shown.

use crate::base::language::{Message, tr};
use crate::engine::look::{ThemeColor, palette};
use crate::games::snake::bonus::Bonus;
use crate::graphics::scene::{Art, builtin_art};

pub(super) static HEAD: Art = Art::optional("snake", "head", "The head, facing right");
pub(super) static BODY: Art = Art::optional("snake", "body", "Each segment behind the head");
pub(super) static FOOD: Art = builtin_art!("snake", "food", "The food");
pub(super) static STONE: Art = builtin_art!("snake", "obstacle", "Each cell of a fixed obstacle");
pub(super) static MOVING_OBSTACLE: Art = builtin_art!(
    "snake",
    "moving-obstacle",
    "A moving obstacle"
)
.standing_in(&STONE, palette::MAGENTA, "!");
pub(super) static BACKGROUND: Art = Art::background("snake");

static BIG_FOOD: Art =
    builtin_art!("snake", "big-food", "The big food").standing_in(&FOOD, palette::YELLOW, "5");
static ITEM: Art = Art::optional("snake", "item", "Every item that has no picture of its own");
static SLOW: Art =
    builtin_art!("snake", "slow", "The item that slows").standing_in(&ITEM, palette::CYAN, "S");
static SHRINK: Art = builtin_art!("snake", "shrink", "The item that shortens").standing_in(
    &ITEM,
    palette::ORANGE,
    "−",
);
static GHOST: Art = builtin_art!("snake", "ghost", "The item that lets the snake pass through")
    .standing_in(&ITEM, palette::VIOLET, "G");
static DOUBLE: Art = builtin_art!("snake", "double", "The item that doubles points").standing_in(
    &ITEM,
    palette::YELLOW,
    "×2",
);

pub(crate) fn all() -> Vec<&'static Art> {
    let items = [&ITEM, &SLOW, &SHRINK, &GHOST, &DOUBLE];
    [&[&HEAD, &BODY, &FOOD, &BIG_FOOD], &items[..], &[&STONE, &MOVING_OBSTACLE, &BACKGROUND]]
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
