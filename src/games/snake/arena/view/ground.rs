//! All that lies on the board beside the snakes.

use super::art;
use crate::engine::look::palette::{self, BLUE, CYAN, GREEN, MAGENTA, ORANGE, RED, VIOLET, YELLOW};
use crate::engine::look::{BODY, ThemeColor};
use crate::games::snake::arena::levels::{Exit, Level, Tile};
use crate::games::snake::arena::rules::{Arena, Offer, Prize};
use crate::games::snake::grid::Cell;
use crate::games::snake::view::board::BoardLayout;
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::{Point, Rect};

/// The colours that the levels' walls take in turn, and the warps by their letters.
const HUES: [ThemeColor; 7] = [VIOLET, CYAN, MAGENTA, ORANGE, BLUE, GREEN, RED];
/// The most chequers along a side of the board. More would be a blur, and slow.
const MAX_CHEQUERS: usize = 40;
/// The least side of a prize in pixels, so that it is found on the largest levels.
const MIN_PRIZE: f32 = 19.0;

/// A rectangle of wall, by its first and last cell.
pub(super) type WallRun = [Cell; 2];

/// Rectangles that cover every wall of a level, and overlap wherever walls touch. Each is as large
/// as it can be, so there are few.
pub(super) fn wall_runs(level: &Level) -> Vec<WallRun> {
    // Each row of the level is a set of bits, with one for each column.
    let mut rows = vec![0_u128; level.bounds.height as usize];
    for cell in level.bounds.cells().filter(|&cell| level.tile(cell) == Tile::Wall) {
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

/// Draws the board, its walls, and its warps after so many `turns` of their whirls.
pub(super) fn draw(
    scene: &mut Scene,
    game: &Arena,
    board: &BoardLayout,
    runs: &[WallRun],
    turns: f32,
) {
    let level = game.current();
    scene.fill(board.rect, palette::BOARD);
    let cells = (level.bounds.width.max(level.bounds.height) as usize).div_ceil(MAX_CHEQUERS);
    scene.sprite_or(&art::BACKGROUND, board.rect, |scene| board.draw_squares(scene, cells));
    if scene.is_custom(&art::WALL) {
        for cell in level.bounds.cells().filter(|&cell| level.tile(cell) == Tile::Wall) {
            scene.image(&art::WALL, board.square(board.center(cell), 1.0));
        }
    } else {
        let rect = |&[first, last]: &WallRun| {
            let span = board.center(last) - board.center(first);
            let first = board.square(board.center(first), 1.0);
            Rect { width: first.width + span.x, height: first.height + span.y, ..first }
        };
        art::draw_walls(scene, runs.iter().map(rect), board.cell, level_color(game));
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

/// Draws a warp's entrance with its letter, after so many `turns` of its whirl.
pub(in crate::games::snake::arena) fn draw_entrance(
    scene: &mut Scene,
    rect: Rect,
    letter: char,
    turns: f32,
) {
    scene.sprite_or(&art::WARP, rect, |scene| art::draw_warp(scene, rect, hue(letter), turns));
    draw_letter(scene, Point::new(rect.right(), rect.y), rect.width / 2.0, letter);
}

/// Draws the letter of a warp's entrance or exit, to suit cells of the side `cell`.
pub(in crate::games::snake::arena) fn draw_letter(
    scene: &mut Scene,
    center: Point,
    cell: f32,
    letter: char,
) {
    let style = BODY.sized((0.6 * cell).max(11.0)).bold().centered();
    let tag = Rect::around(center, 1.3 * style.size, 1.3 * style.size);
    scene.circle(center, tag.width / 2.0, hue(letter).faded(0.8));
    scene.text(letter, tag, style.colored(palette::ON_ACCENT));
}

/// Draws the apples and the bonus, which bob by `bob` of a cell.
pub(super) fn draw_prizes(scene: &mut Scene, game: &Arena, board: &BoardLayout, bob: f32) {
    let lift = Point::new(0.0, -bob * board.cell);
    let size = (MIN_PRIZE / board.cell).max(1.15);
    for &apple in &game.apples {
        scene.image(art::prize(Prize::Apple).art, board.square(board.center(apple) + lift, size));
    }
    if let Some(Offer { kind, cell, steps_left }) = game.offer {
        let look = art::prize(kind);
        let center = board.center(cell);
        let size = 1.15 * size;
        board.draw_timer(scene, center, size, steps_left as f32 / game.span() as f32, look.color);
        // Most prizes are declared by `snake`, which `Scene::sprite` would refuse.
        scene.styled_sprite(look.art, board.square(center + lift, size), SpriteStyle::PLAIN);
    }
}
