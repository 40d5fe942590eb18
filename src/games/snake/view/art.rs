//! The sprites of `snake`, how each bonus is shown, and the legend that explains them.

use super::sprites::SnakeSprites;
use crate::base::language::{Message, tr};
use crate::engine::look::{self, Legend, LegendPage, ThemeColor, palette};
use crate::games::snake::rules::{
    BIG_FOOD_POINTS, Bonus, MAX_SHRINKING, POISON_COST, POWER_STEPS, ROUND,
};
use crate::graphics::scene::{Art, builtin_art};

const CELL: (u16, u16) = (33, 33);

/// The snake's sprites. The built-in ones show only beside a custom `corner` or `tail`; otherwise
/// the snake is drawn in shapes.
pub(crate) static SNAKE: SnakeSprites = SnakeSprites {
    head: builtin_art!("snake", "head", CELL, SnakeSprites::HEAD),
    body: builtin_art!("snake", "body", CELL, SnakeSprites::BODY),
    corner: builtin_art!("snake", "corner", CELL, SnakeSprites::CORNER),
    tail: builtin_art!("snake", "tail", CELL, SnakeSprites::TAIL),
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
pub(crate) static BACKGROUND: Art =
    Art::background("snake", (660, 660), super::board::draw_sample_ground);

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

/// Every sprite of `snake`.
pub(crate) fn all() -> Vec<&'static Art> {
    let mut all = SNAKE.all().to_vec();
    all.extend([&FOOD, &BIG_FOOD, &POISON]);
    all.extend([&ITEM, &SLOW, &SHRINK, &GHOST, &DOUBLE]);
    all.extend([&STONE, &MOVING_OBSTACLE, &BACKGROUND]);
    all
}

/// The sprite, the name and the colour of a bonus.
pub(crate) struct BonusLook {
    pub(crate) art: &'static Art,
    pub(crate) name: Message,
    pub(crate) color: ThemeColor,
}

impl BonusLook {
    /// The look of a kind of bonus.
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

/// The legend of `snake`.
pub(crate) const LEGEND: &[LegendPage] = &[
    LegendPage::new("snake-legend-title", objects),
    LegendPage::new("snake-twists-title", twists),
];

fn objects(legend: &mut Legend) {
    let big_food = tr("snake-big-food-about").with("points", &BIG_FOOD_POINTS);
    let bonuses = [
        (Bonus::BigFood, big_food.with("apples", &ROUND)),
        (Bonus::Slow, tr("snake-slow-about").with("steps", &POWER_STEPS)),
        (Bonus::Shrink, tr("snake-shrink-about").with("segments", &MAX_SHRINKING)),
        (Bonus::Ghost, tr("snake-ghost-about").with("steps", &POWER_STEPS)),
        (Bonus::Double, tr("snake-double-about").with("steps", &POWER_STEPS)),
    ];
    legend.entry(&[&FOOD], tr("snake-food"), tr("snake-food-about"));
    for (bonus, about) in bonuses {
        let look = BonusLook::of(bonus);
        legend.entry(&[look.art], look.name, about);
    }
    legend.entry(&[&STONE], tr("snake-stone"), tr("snake-stone-about"));
    let about = tr("snake-moving-obstacle-about");
    legend.entry(&[&MOVING_OBSTACLE], tr("snake-moving-obstacle"), about);
}

fn twists(legend: &mut Legend) {
    let about_poison = tr("snake-poison-about").with("cost", &POISON_COST);
    legend.entry(&[&FOOD], tr("snake-portals"), tr("snake-portals-about"));
    legend.entry(&[&STONE], tr("snake-growing-walls"), tr("snake-growing-walls-about"));
    legend.entry(&[&POISON], tr("snake-poison"), about_poison);
    legend.entry(&[&SNAKE.tail], tr("snake-flip"), tr("snake-flip-about"));
}
