//! The arena's sprites and legend, and all that lies on its board beside the snakes. Most sprites
//! are those of `snake`, unless a skin has the arena's own.

use std::f32::consts::TAU;

use crate::base::language::tr;
use crate::engine::look::palette::{self, BLUE, CYAN, GREEN, MAGENTA, ORANGE, RED, VIOLET, YELLOW};
use crate::engine::look::{BODY, Legend, LegendPage, ThemeColor};
use crate::games::snake::arena::NAME;
use crate::games::snake::arena::contestant::{
    APPLE_POINTS, MELON_POINTS, Offer, POWER_STEPS, Prize,
};
use crate::games::snake::arena::levels::{Exit, Level};
use crate::games::snake::arena::rules::{Arena, POINTS_PER_LIFE, TRAP_POINTS};
use crate::games::snake::grid::Cell;
use crate::games::snake::view::art::{self as lender, BonusLook, SnakeSprites};
use crate::games::snake::view::board::BoardLayout;
use crate::graphics::scene::{Art, Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

/// The colours for walls, which change from level to level, and for warps, which go by letter.
const HUES: [ThemeColor; 7] = [VIOLET, CYAN, MAGENTA, ORANGE, BLUE, GREEN, RED];
/// The most chequers along a side of the board. More would be a blur, and slow.
const MAX_CHEQUERS: usize = 40;
/// The least side of a prize in pixels, so that players can spot it among the smallest cells.
const MIN_PRIZE: f32 = 19.0;
const CELL: (u16, u16) = (24, 24);

pub(super) static SNAKE: SnakeSprites = lender::SNAKE.lent_to(NAME, CELL);
static BACKGROUND: Art = lender::BACKGROUND.lent_to(NAME, (888, 648));
pub(crate) static WALL: Art = Art::new(NAME, "wall", CELL, "Each cell of a wall", |scene, rect| {
    draw_walls(scene, [rect].into_iter(), rect.width, BLUE)
})
.borrowing(&lender::STONE);
static WARP: Art = Art::new(NAME, "warp", (48, 48), "The entrance of a warp", |scene, rect| {
    draw_warp(scene, rect, VIOLET, 0.0)
});
static FOOD: Art = lender::FOOD.lent_to(NAME, (28, 28));
static HEART: Art =
    Art::new(NAME, "heart", (32, 32), "The bonus that gives a life", |scene, rect| {
        draw_heart(scene, rect, palette::TEXT);
        draw_heart(scene, rect.inset(0.09 * rect.width, 0.09 * rect.height), RED);
    });

/// Every sprite that `snake-arena` has of its own.
pub(crate) fn all() -> Vec<&'static Art> {
    [SNAKE.all().as_slice(), &[&FOOD, &HEART, &WALL, &WARP, &BACKGROUND]].concat()
}

/// The sprite, the name and the colour of a prize.
pub(super) fn prize(prize: Prize) -> BonusLook {
    let (art, name, color) = match prize {
        Prize::Apple => (&FOOD, tr("snake-food"), RED),
        Prize::Melon => (&lender::BIG_FOOD, tr("snake-big-food"), RED),
        Prize::Double => (&lender::DOUBLE, tr("snake-double"), YELLOW),
        Prize::Shrink => (&lender::SHRINK, tr("snake-shrink"), ORANGE),
        Prize::Slow => (&lender::SLOW, tr("snake-slow"), CYAN),
        Prize::Life => (&HEART, tr("arena-life"), RED),
    };
    BonusLook { art, name, color }
}

fn draw_heart(scene: &mut Scene, rect: Rect, color: ThemeColor) {
    let at = |x: f32, y: f32| rect.origin() + Point::new(x * rect.width, y * rect.height);
    for x in [0.29, 0.71] {
        scene.circle(at(x, 0.35), 0.27 * rect.width, color);
    }
    scene.polygon(&[at(0.09, 0.535), at(0.5, 0.3), at(0.91, 0.535), at(0.5, 0.96)], color);
}

/// Draws rectangles of wall with one outline round those that overlap. `cell` is a cell's side.
fn draw_walls(
    scene: &mut Scene,
    runs: impl Iterator<Item = Rect> + Clone,
    cell: f32,
    hue: ThemeColor,
) {
    // Walls are darker than any snake, so that none is lost beside a wall.
    let rim = scene.mix(palette::WALL, hue, 0.6);
    let face = scene.mix(palette::BOARD, scene.mix(palette::WALL, hue, 0.2), 0.5);
    // On a large level round corners would hardly show, and would cost much of its frame.
    let radius = if cell < 16.0 { 0.0 } else { 0.3 * cell };
    for run in runs.clone() {
        scene.rounded(run, radius, rim);
    }
    let inset = (0.1 * cell).max(1.5);
    for run in runs {
        scene.rounded(run.inset(inset, inset), radius / 1.5, face);
    }
}

/// Draws the entrance of a warp, as a whirl of dots rotated by `turns` full turns.
fn draw_warp(scene: &mut Scene, rect: Rect, hue: ThemeColor, turns: f32) {
    let center = rect.center();
    let radius = rect.width / 2.0;
    scene.circle(center, radius, scene.mix(Color::BLACK, hue, 0.25));
    scene.ring(center, radius, 0.14 * radius, hue);
    for dot in 0..9 {
        let orbit = (dot / 3) as f32;
        let (sin, cos) = libm::sincosf(TAU * (turns + (dot % 3) as f32 / 3.0 + 0.09 * orbit));
        let at = center + Point::new(cos, sin) * ((0.2 + 0.21 * orbit) * radius);
        let color = scene.mix(Color::WHITE, hue, 0.35 * orbit);
        scene.circle(at, (0.07 + 0.035 * orbit) * radius, color);
    }
}

/// The legend of `snake-arena`.
pub(crate) const LEGEND: &[LegendPage] =
    &[LegendPage::new("arena-legend-title", prizes_and_rivals)];

fn prizes_and_rivals(legend: &mut Legend) {
    let prizes = [
        (Prize::Apple, tr("arena-apple-about").with("points", &APPLE_POINTS)),
        (Prize::Melon, tr("arena-melon-about").with("points", &MELON_POINTS)),
        (Prize::Double, tr("snake-double-about").with("steps", &POWER_STEPS)),
        (Prize::Slow, tr("arena-slow-about").with("steps", &POWER_STEPS)),
        (Prize::Shrink, tr("arena-shrink-about").with("points", &APPLE_POINTS)),
        (Prize::Life, tr("arena-life-about").with("points", &POINTS_PER_LIFE)),
    ];
    for (kind, about) in prizes {
        let look = prize(kind);
        legend.entry(&[look.art], look.name, about);
    }
    let about_rivals = tr("arena-rival-about").with("points", &TRAP_POINTS);
    legend.entry(&[&WARP], tr("arena-warp"), tr("arena-warp-about"));
    legend.entry(&[&SNAKE.head], tr("arena-rival"), about_rivals);
}

/// A rectangle of wall, by its top left and bottom right cells.
pub(super) type WallRun = [Cell; 2];

/// Rectangles that cover every wall of a level, and overlap wherever walls touch. Each is as large
/// as it can be, so there are few.
pub(super) fn wall_runs(level: &Level) -> Vec<WallRun> {
    // Each row of the level is a set of bits, with one for each column.
    let mut rows = vec![0_u128; level.bounds.height as usize];
    for cell in level.walls() {
        rows[cell.y() as usize] |= 1 << cell.x();
    }
    let mut runs = Vec::new();
    // A run grows from the walls of one row, or from those that two rows have in common.
    let pairs = rows.windows(2).map(|pair| pair[0] & pair[1]);
    for (y, mut walls) in rows.iter().copied().enumerate().chain(pairs.enumerate()) {
        while walls != 0 {
            let left = walls.trailing_zeros();
            let width = (walls >> left).trailing_ones();
            let mask = u128::MAX >> (u128::BITS - width) << left;
            let holds = |row: &&u128| **row & mask == mask;
            let top = y - rows[..y].iter().rev().take_while(holds).count();
            let bottom = y + rows[y + 1..].iter().take_while(holds).count();
            runs.push([(left, top), (left + width - 1, bottom)]);
            walls &= !mask;
        }
    }
    runs.sort_unstable();
    runs.dedup();
    runs.into_iter().map(|run| run.map(|(x, y)| Cell::new(x as i32, y as i32))).collect()
}

/// Draws the board, its walls and its warps. The warps' whirls are rotated by `turns` full turns.
pub(super) fn draw_ground(
    scene: &mut Scene,
    game: &Arena,
    board: &BoardLayout,
    runs: &[WallRun],
    turns: f32,
) {
    let level = game.current();
    scene.fill(board.rect, palette::BOARD);
    let cells = (level.bounds.width.max(level.bounds.height) as usize).div_ceil(MAX_CHEQUERS);
    scene.sprite_or(&BACKGROUND, board.rect, |scene| board.draw_chequers(scene, cells));
    if scene.is_custom(&WALL) {
        for cell in level.walls() {
            scene.image(&WALL, board.square(board.center(cell), 1.0));
        }
    } else {
        let rect = |&[first, last]: &WallRun| {
            let span = board.center(last) - board.center(first);
            let first = board.square(board.center(first), 1.0);
            Rect { width: first.width + span.x, height: first.height + span.y, ..first }
        };
        draw_walls(scene, runs.iter().map(rect), board.cell, level_color(game));
    }
    for warp in &level.warps {
        // Both ends carry one letter, so that they are paired by more than colour.
        let letter = if warp.exit == Exit::Anywhere { '?' } else { warp.letter };
        let rect = board.square(board.center(warp.corner) - Point::new(0.5, 0.5) * board.cell, 2.0);
        draw_entrance(scene, rect, letter, turns);
        if let Exit::At(exit) = warp.exit {
            draw_letter(scene, board.center(exit), board.cell, letter);
        }
    }
}

/// The colour of the walls of the level in play.
pub(super) fn level_color(game: &Arena) -> ThemeColor {
    HUES[game.level % HUES.len()]
}

/// The colour of the warp with this letter. Warps are lettered from Q, and `?` is yellow.
fn hue(letter: char) -> ThemeColor {
    match (letter as usize).checked_sub('Q' as usize) {
        Some(index) => HUES[index % HUES.len()],
        None => YELLOW,
    }
}

/// Draws a warp's entrance with its letter. Its whirl of dots is rotated by `turns` full turns.
pub(crate) fn draw_entrance(scene: &mut Scene, rect: Rect, letter: char, turns: f32) {
    scene.sprite_or(&WARP, rect, |scene| draw_warp(scene, rect, hue(letter), turns));
    draw_letter(scene, Point::new(rect.right(), rect.y), rect.width / 2.0, letter);
}

/// Draws the letter that labels a warp's entrance or exit, sized for cells `cell` pixels wide.
pub(crate) fn draw_letter(scene: &mut Scene, center: Point, cell: f32, letter: char) {
    let style = BODY.sized((0.6 * cell).max(11.0)).bold().centered();
    let tag = Rect::around(center, 1.3 * style.size, 1.3 * style.size);
    scene.circle(center, tag.width / 2.0, hue(letter).faded(0.8));
    scene.text(letter, tag, style.colored(palette::ON_ACCENT));
}

/// Draws the apples and the bonus, raised by `bob` times a cell's side to make them bob.
pub(super) fn draw_prizes(scene: &mut Scene, game: &Arena, board: &BoardLayout, bob: f32) {
    let lift = Point::new(0.0, -bob * board.cell);
    let size = (MIN_PRIZE / board.cell).max(1.15);
    for &apple in &game.apples {
        scene.image(prize(Prize::Apple).art, board.square(board.center(apple) + lift, size));
    }
    if let Some(Offer { kind, cell, steps_left }) = game.offer {
        let look = prize(kind);
        let center = board.center(cell);
        let size = 1.15 * size;
        board.draw_timer(scene, center, size, steps_left as f32 / game.span() as f32, look.color);
        // Most prizes are declared by `snake`, which `Scene::sprite` would refuse.
        scene.styled_sprite(look.art, board.square(center + lift, size), SpriteStyle::PLAIN);
    }
}
