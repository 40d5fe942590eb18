//! The arena's pictures. Most are those of `snake`, unless a skin has the arena's own.

use std::f32::consts::TAU;

use crate::base::language::{Message, tr};
use crate::engine::look::{ThemeColor, palette};
use crate::games::snake::arena::NAME;
use crate::games::snake::arena::rules::Prize;
use crate::games::snake::view::{Parts, art as lender};
use crate::graphics::scene::{Art, Scene};
use crate::raster::{Color, Point, Rect};

const CELL: (u16, u16) = (24, 24);

pub(super) static SNAKE: Parts = lender::SNAKE.lent_to(NAME, CELL);
pub(super) static BACKGROUND: Art = lender::BACKGROUND.lent_to(NAME, (888, 648));
pub(in crate::games::snake::arena) static WALL: Art =
    Art::new(NAME, "wall", CELL, "Each cell of a wall", |scene, rect| {
        draw_walls(scene, [rect].into_iter(), rect.width, palette::BLUE)
    })
    .borrowing(&lender::STONE);
pub(super) static WARP: Art =
    Art::new(NAME, "warp", (48, 48), "The entrance of a warp", |scene, rect| {
        draw_warp(scene, rect, palette::VIOLET, 0.0)
    });
static FOOD: Art = lender::FOOD.lent_to(NAME, (28, 28));
static HEART: Art =
    Art::new(NAME, "heart", (32, 32), "The bonus that gives a life", |scene, rect| {
        draw_heart(scene, rect, palette::TEXT);
        draw_heart(scene, rect.inset(0.09 * rect.width, 0.09 * rect.height), palette::RED);
    });

pub(in crate::games::snake::arena) fn all() -> Vec<&'static Art> {
    [SNAKE.all().as_slice(), &[&FOOD, &HEART, &WALL, &WARP, &BACKGROUND]].concat()
}

/// A prize's picture, name and colour.
pub(super) fn prize(prize: Prize) -> (&'static Art, Message, ThemeColor) {
    match prize {
        Prize::Apple => (&FOOD, tr("snake-food"), palette::RED),
        Prize::Melon => (&lender::BIG_FOOD, tr("snake-big-food"), palette::RED),
        Prize::Double => (&lender::DOUBLE, tr("snake-double"), palette::YELLOW),
        Prize::Shrink => (&lender::SHRINK, tr("snake-shrink"), palette::ORANGE),
        Prize::Slow => (&lender::SLOW, tr("snake-slow"), palette::CYAN),
        Prize::Life => (&HEART, tr("arena-life"), palette::RED),
    }
}

pub(super) fn draw_heart(scene: &mut Scene, rect: Rect, color: ThemeColor) {
    let at = |x: f32, y: f32| rect.origin() + Point::new(x * rect.width, y * rect.height);
    for x in [0.29, 0.71] {
        scene.circle(at(x, 0.35), 0.27 * rect.width, color);
    }
    scene.polygon(&[at(0.09, 0.535), at(0.5, 0.3), at(0.91, 0.535), at(0.5, 0.96)], color);
}

/// Runs of wall, which join where they overlap.
pub(super) fn draw_walls(
    scene: &mut Scene,
    runs: impl Iterator<Item = Rect> + Clone,
    cell: f32,
    hue: ThemeColor,
) {
    // Darker than any snake, so that none is lost beside a wall.
    let rim = scene.mix(palette::WALL, hue, 0.6);
    let face = scene.mix(palette::BOARD, scene.mix(palette::WALL, hue, 0.2), 0.5);
    // On a large level round corners would hardly show, and would cost much of its frame.
    let radius = if cell < 16.0 { 0.0 } else { 0.3 * cell };
    runs.clone().for_each(|run| scene.rounded(run, radius, rim));
    let inset = (0.1 * cell).max(1.5);
    runs.for_each(|run| scene.rounded(run.inset(inset, inset), radius / 1.5, face));
}

/// A whirl that has made so many `turns`.
pub(super) fn draw_warp(scene: &mut Scene, rect: Rect, hue: ThemeColor, turns: f32) {
    let (center, radius) = (rect.center(), rect.width / 2.0);
    scene.circle(center, radius, scene.mix(Color::BLACK, hue, 0.25));
    scene.ring(center, radius, 0.14 * radius, hue);
    for dot in 0..9 {
        let out = (dot / 3) as f32;
        let (sin, cos) = libm::sincosf(TAU * (turns + (dot % 3) as f32 / 3.0 + 0.09 * out));
        let at = center + Point::new(cos, sin) * ((0.2 + 0.21 * out) * radius);
        scene.circle(at, (0.07 + 0.035 * out) * radius, scene.mix(Color::WHITE, hue, 0.35 * out));
    }
}
