//! The sprites of `snake`, the legend that explains them, and how a snake is put together from
//! sprites.

use super::facing;
use super::spine::{CellCurve, Spine};
use crate::base::language::{Message, tr};
use crate::engine::input::Direction;
use crate::engine::look::{self, Legend, LegendPage, ThemeColor, palette};
use crate::games::snake::body::Body;
use crate::games::snake::rules::{
    BIG_FOOD_POINTS, Bonus, MAX_SHRINKING, POISON_COST, POWER_STEPS, ROUND,
};
use crate::graphics::scene::{Art, Portion, Route, Scene, SpriteStyle, builtin_art};
use crate::raster::Rect;

const CELL: (u16, u16) = (33, 33);

/// The snake's sprites. The built-in ones are used only to complete a skin that has its own
/// `corner` or `tail`. Otherwise, the parts that a skin lacks are drawn in shapes.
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

/// The sprites of one mode's snake.
pub(crate) struct SnakeSprites {
    pub(crate) head: Art,
    pub(super) body: Art,
    corner: Art,
    tail: Art,
}

impl SnakeSprites {
    // These are the words about each sprite in the list for artists.
    const HEAD: &str = "The head, facing right";
    const BODY: &str = "Each segment behind the head";
    const CORNER: &str = "A bend, joining its left and bottom edges";
    const TAIL: &str = "The last segment, facing right";

    /// The sprites of a mode that draws its snake in shapes, each `size` pixels wide and high. The
    /// function `head` draws the head, and `rest` the body, corner and tail.
    pub(super) const fn drawn(
        mode: &'static str,
        size: (u16, u16),
        head: fn(&mut Scene, Rect),
        rest: fn(&mut Scene, Rect),
    ) -> Self {
        Self {
            head: Art::new(mode, "head", size, Self::HEAD, head),
            body: Art::new(mode, "body", size, Self::BODY, rest),
            corner: Art::new(mode, "corner", size, Self::CORNER, rest),
            tail: Art::new(mode, "tail", size, Self::TAIL, rest),
        }
    }

    /// Copies of these sprites for another `mode`, at the pixel size `size`. Each falls back on the
    /// original unless a skin replaces it for that mode.
    pub(crate) const fn lent_to(&'static self, mode: &'static str, size: (u16, u16)) -> Self {
        Self {
            head: self.head.lent_to(mode, size),
            body: self.body.lent_to(mode, size),
            corner: self.corner.lent_to(mode, size),
            tail: self.tail.lent_to(mode, size),
        }
    }

    pub(crate) fn all(&'static self) -> [&'static Art; 4] {
        [&self.head, &self.body, &self.corner, &self.tail]
    }

    /// Whether the sprites are meant to join at the edges of their cells, which is taken to be so
    /// if the player's skin has its own `corner` or `tail`.
    pub(crate) fn are_joined(&'static self, scene: &Scene) -> bool {
        scene.is_custom(&self.corner) || scene.is_custom(&self.tail)
    }

    /// The sprite for segment `index` (0 is the head) of a snake that moves by whole cells, and the
    /// style that turns it to face the right way.
    pub(super) fn of_segment(
        &'static self,
        scene: &Scene,
        body: &Body,
        index: usize,
    ) -> (&'static Art, SpriteStyle) {
        let entry = body.segments()[index].heading;
        if index == 0 {
            return (&self.head, facing(entry));
        }
        let exit = body.segments()[index - 1].heading;
        if index + 1 == body.length() && scene.is_custom(&self.tail) {
            (&self.tail, facing(exit))
        } else if exit != entry && scene.is_custom(&self.corner) {
            (&self.corner, corner_style(entry, exit))
        } else {
            (&self.body, facing(entry))
        }
    }

    /// Draws a smoothly moving snake from sprites that are made to join at the edges of their
    /// cells.
    ///
    /// The body's sprites lie still in their cells, while the head and the tail slide along the
    /// snake's curve and bend with it. The body is cut off exactly where the head and the tail
    /// begin.
    pub(super) fn draw_gliding(
        &'static self,
        scene: &mut Scene,
        spine: &Spine,
        coloring: SpriteStyle,
    ) {
        // A skin's own body, bent or cut short, suits it better than our corner or tail.
        let or_body = |art| {
            if scene.is_custom(&self.body) && !scene.is_custom(art) { &self.body } else { art }
        };
        let corner = or_body(&self.corner);
        let tail = or_body(&self.tail);
        // From here on, places on the spine are counted in parts of a cell.
        let whole = i32::from(Portion::WHOLE);
        let in_parts = |place: f32| (place * whole as f32).round() as i32;
        let nose = in_parts(spine.head - 0.5);
        let tip = in_parts(spine.tail + 0.25);
        let neck = nose + whole;
        let waist = (tip - whole).max(neck);
        for index in 0..(tip + whole - 1) / whole {
            let curve = spine.curve(index as usize);
            let square = spine.board.square(curve.center, 1.0);
            let back = (index + 1) * whole;
            let middle = if curve.is_straight() { &self.body } else { corner };
            let spans = [
                (&self.head, nose, neck, back - neck),
                (middle, neck, waist, 0),
                (tail, waist, tip, back - tip),
            ];
            for (art, front, rear, shift) in spans {
                let [from, to] = [rear, front].map(|place| (back - place).clamp(0, whole) as i16);
                if from < to {
                    let portion = Portion { route: Route::Straight, from, to, shift: shift as i16 };
                    let style = portion_style(curve, portion, std::ptr::eq(art, &self.corner));
                    scene.styled_image(art, square, style.colored_as(coloring));
                }
            }
        }
    }
}

fn turns_right(entry: Direction, exit: Direction) -> bool {
    (facing(entry).quarter_turns + 1) % 4 == facing(exit).quarter_turns
}

/// The style that rotates the corner sprite to suit a bend. The sprite shows a right turn, so a
/// left turn is drawn as the right turn that a snake going the other way would make.
fn corner_style(entry: Direction, exit: Direction) -> SpriteStyle {
    facing(if turns_right(entry, exit) { entry } else { exit.opposite() })
}

/// The style that draws a portion of a sprite along a cell's curve. `portion` is given as for a
/// straight cell.
fn portion_style(curve: CellCurve, mut portion: Portion, is_corner: bool) -> SpriteStyle {
    let is_right = turns_right(curve.entry, curve.exit);
    portion.route = if curve.is_straight() {
        Route::Straight
    } else if is_corner {
        Route::Corner
    } else if is_right {
        Route::Right
    } else {
        Route::Left
    };
    let is_whole = portion.from == 0 && portion.to == Portion::WHOLE;
    let is_bent = matches!(portion.route, Route::Left | Route::Right);
    if is_corner && !is_right {
        // The corner sprite is passed through backwards.
        (portion.from, portion.to) = (Portion::WHOLE - portion.to, Portion::WHOLE - portion.from);
    }
    let style = if is_corner { corner_style(curve.entry, curve.exit) } else { facing(curve.entry) };
    if is_whole && !is_bent { style } else { SpriteStyle { portion: Some(portion), ..style } }
}
