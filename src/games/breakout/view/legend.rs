//! The pages that explain the bricks and the bonuses.

use std::convert::identity;

use strum::VariantArray;

use super::{art, brick_rect, drop_rect};
use crate::base::language::{Message, tr};
use crate::engine::LegendPage;
use crate::engine::look::{BODY, SMALL, UNIT, palette};
use crate::games::breakout::bonuses::{
    BonusEffect, BonusKind, duration, effect_of, in_duel, kind_of,
};
use crate::games::breakout::levels::{Bonus, Brick};
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

pub(in crate::games::breakout) const LEGEND: &[LegendPage] = &[
    LegendPage { title: tr("breakout-bricks"), draw: bricks },
    LegendPage {
        title: tr("breakout-good-bonuses"),
        draw: |scene, page| good_bonuses(scene, page, identity),
    },
    LegendPage {
        title: tr("breakout-other-bonuses"),
        draw: |scene, page| other_bonuses(scene, page, identity),
    },
];
/// The same without the bonuses that a duel does not have.
pub(in crate::games::breakout) const DUEL_LEGEND: &[LegendPage] = &[
    LegendPage { title: tr("breakout-bricks"), draw: bricks },
    LegendPage {
        title: tr("breakout-good-bonuses"),
        draw: |scene, page| good_bonuses(scene, page, in_duel),
    },
    LegendPage {
        title: tr("breakout-other-bonuses"),
        draw: |scene, page| other_bonuses(scene, page, in_duel),
    },
];

const BRICKS: [(&[Brick], Message, Message); 9] = [
    (&[Brick::Red, Brick::Yellow, Brick::Blue], tr("breakout-plain"), tr("breakout-plain-about")),
    (
        &[Brick::Armor1, Brick::Armor2, Brick::Armor3],
        tr("breakout-armored"),
        tr("breakout-armored-about"),
    ),
    (
        &[Brick::Healing1, Brick::Healing2, Brick::Healing3],
        tr("breakout-healing"),
        tr("breakout-healing-about"),
    ),
    (&[Brick::Hidden], tr("breakout-hidden"), tr("breakout-hidden-about")),
    (&[Brick::Bomb], tr("breakout-bomb"), tr("breakout-bomb-about")),
    (&[Brick::Seed], tr("breakout-seed"), tr("breakout-seed-about")),
    (&[Brick::Steel], tr("breakout-steel"), tr("breakout-steel-about")),
    (&[Brick::Bumper], tr("breakout-bumper"), tr("breakout-bumper-about")),
    (&[Brick::Wall], tr("breakout-wall"), tr("breakout-wall-about")),
];

/// What a brick is called, and what it does.
pub(in crate::games::breakout) fn describe_brick(brick: Brick) -> (Message, Message) {
    let (_, name, about) =
        BRICKS.into_iter().find(|entry| entry.0.contains(&brick)).unwrap_or(BRICKS[0]);
    (name, about)
}

/// The distance from one picture to the next.
const PITCH: f32 = 54.0;

fn bricks(scene: &mut Scene, page: Rect) {
    let height = page.height / (BRICKS.len() + 1) as f32;
    let line = |index: usize| page.row(index as f32 * height, height);
    for (index, (kinds, name, about)) in BRICKS.into_iter().enumerate() {
        let line = card(scene, line(index));
        for (slot, &kind) in kinds.iter().rev().enumerate() {
            scene.image(art::brick(kind), brick_rect(picture(line, 2 - slot)));
        }
        let words = after(line, 3);
        scene.text(name, words.column(0.0, 150.0), BODY.bold());
        scene.text(about, words.column(158.0, words.width - 158.0), SMALL.sized(16.0));
    }
    scene.text(tr("breakout-combo-about"), line(BRICKS.len()), SMALL.sized(16.0).centered());
}

/// The bonuses that fall as themselves in a mode.
fn falling(in_mode: fn(Bonus) -> Bonus) -> impl Iterator<Item = Bonus> {
    Bonus::VARIANTS.iter().copied().filter(move |&bonus| in_mode(bonus) == bonus)
}

fn good_bonuses(scene: &mut Scene, page: Rect, in_mode: fn(Bonus) -> Bonus) {
    let is_points = |bonus: &Bonus| matches!(effect_of(*bonus), BonusEffect::Points(_));
    let good = || falling(in_mode).filter(|&bonus| kind_of(bonus) == BonusKind::Good);
    let height = page.height / 8.0;
    let top = card(scene, page.row(0.0, height));
    for (slot, bonus) in good().filter(is_points).enumerate() {
        scene.image(&art::bonus(bonus).art, drop_rect(picture(top, slot)));
    }
    explain(scene, after(top, good().filter(is_points).count()), Bonus::Points200);
    let below = page.row(height, page.height - height);
    list(scene, below, 7, good().filter(|bonus| !is_points(bonus)));
}

fn other_bonuses(scene: &mut Scene, page: Rect, in_mode: fn(Bonus) -> Bonus) {
    let others = falling(in_mode).filter(|&bonus| kind_of(bonus) != BonusKind::Good);
    list(scene, page, 6, others);
}

/// Two columns of `rows`, filled line by line.
fn list(scene: &mut Scene, area: Rect, rows: usize, bonuses: impl Iterator<Item = Bonus>) {
    let (width, height) = (area.width / 2.0, area.height / rows as f32);
    for (index, bonus) in bonuses.enumerate() {
        let (column, row) = ((index % 2) as f32, (index / 2) as f32);
        let line = area.column(column * width, width).row(row * height, height);
        let line = card(scene, line);
        scene.image(&art::bonus(bonus).art, drop_rect(picture(line, 0)));
        explain(scene, after(line, 1), bonus);
    }
}

fn explain(scene: &mut Scene, rect: Rect, bonus: Bonus) {
    let (badge, rect) = (art::bonus(bonus), rect.row(rect.height / 2.0 - 22.0, 44.0));
    let heading = rect.row(0.0, 24.0);
    scene.text(badge.name, heading, BODY.bold());
    if let Some(ticks) = duration(bonus) {
        let style = SMALL.bold().right().colored(art::bonus_color(bonus));
        scene.text(tr("breakout-seconds").with("seconds", &(ticks / 100)), heading, style);
    }
    scene.text(badge.about, rect.row(24.0, 20.0), SMALL);
}

/// Draws the ground of one entry, and returns the room inside it.
fn card(scene: &mut Scene, rect: Rect) -> Rect {
    let ground = scene.mix(palette::PANEL, palette::FIELD, 0.35);
    scene.rounded(rect.inset(UNIT / 2.0, 3.0), UNIT, ground);
    rect.inset(2.0 * UNIT, 0.0)
}

/// The centre of one of the pictures at the start of a line.
fn picture(line: Rect, slot: usize) -> Point {
    line.column(slot as f32 * PITCH, PITCH).center()
}

/// What is left of a line after so many pictures.
fn after(line: Rect, pictures: usize) -> Rect {
    let taken = pictures as f32 * PITCH + UNIT;
    line.column(taken, line.width - taken)
}
