//! The arena's sprites, and the legend that explains them. Most are those of
//! `snake`, unless a skin has the arena's own.

use std::f32::consts::TAU;

use crate::base::language::tr;
use crate::engine::look::{Legend, LegendPage, ThemeColor, palette};
use crate::games::snake::arena::NAME;
use crate::games::snake::arena::rules::{
    APPLE_POINTS, MELON_POINTS, POINTS_PER_LIFE, POWER_STEPS, Prize, TRAP_POINTS,
};
use crate::games::snake::view::SnakeSprites;
use crate::games::snake::view::art::{self as lender, BonusLook};
use crate::graphics::scene::{Art, Scene};
use crate::raster::{Color, Point, Rect};

const CELL: (u16, u16) = (24, 24);

pub(super) static SNAKE: SnakeSprites = lender::SNAKE.lent_to(NAME, CELL);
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

/// Every sprite that `snake-arena` has of its own.
pub(in crate::games::snake::arena) fn all() -> Vec<&'static Art> {
    [SNAKE.all().as_slice(), &[&FOOD, &HEART, &WALL, &WARP, &BACKGROUND]].concat()
}

/// The sprite, the name and the colour of a prize.
pub(super) fn prize(prize: Prize) -> BonusLook {
    let (art, name, color) = match prize {
        Prize::Apple => (&FOOD, tr("snake-food"), palette::RED),
        Prize::Melon => (&lender::BIG_FOOD, tr("snake-big-food"), palette::RED),
        Prize::Double => (&lender::DOUBLE, tr("snake-double"), palette::YELLOW),
        Prize::Shrink => (&lender::SHRINK, tr("snake-shrink"), palette::ORANGE),
        Prize::Slow => (&lender::SLOW, tr("snake-slow"), palette::CYAN),
        Prize::Life => (&HEART, tr("arena-life"), palette::RED),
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

/// Draws runs of wall, which join where they overlap.
pub(super) fn draw_walls(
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

/// Draws the entrance of a warp, as a whirl that has made so many `turns`.
pub(super) fn draw_warp(scene: &mut Scene, rect: Rect, hue: ThemeColor, turns: f32) {
    let center = rect.center();
    let radius = rect.width / 2.0;
    scene.circle(center, radius, scene.mix(Color::BLACK, hue, 0.25));
    scene.ring(center, radius, 0.14 * radius, hue);
    for dot in 0..9 {
        let orbit = (dot / 3) as f32;
        let (sin, cos) = libm::sincosf(TAU * (turns + (dot % 3) as f32 / 3.0 + 0.09 * orbit));
        let at = center + Point::new(cos, sin) * ((0.2 + 0.21 * orbit) * radius);
        scene.circle(
            at,
            (0.07 + 0.035 * orbit) * radius,
            scene.mix(Color::WHITE, hue, 0.35 * orbit),
        );
    }
}

/// The legend of `snake-arena`.
pub(in crate::games::snake::arena) const LEGEND: &[LegendPage] =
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
