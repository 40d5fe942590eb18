//! The panel beside the board: figures, bonuses and keys.

use super::art::{self, Badge};
use crate::base::language::tr;
use crate::engine::Context;
use crate::engine::look::{self, Clock, FIGURE_HEIGHT, KeyHelp, OrDash, SMALL, UNIT, palette};
use crate::games::snake::MODE;
use crate::games::snake::rules::{Bonus, POWER_STEPS, Powers, ROUND, Snake};
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::{Color, Rect};

const PANEL: Rect = Rect::new(720.0, 16.0, 224.0, 688.0);
const LINE: f32 = 3.5 * UNIT;
const ICON: f32 = 4.0 * UNIT;

pub(super) fn draw(scene: &mut Scene, game: &Snake, ticks: u64, context: &Context) {
    look::panel(scene, PANEL);
    let inside = PANEL.inset(2.0 * UNIT, 2.0 * UNIT);
    let mut used = 0.0;
    let mut next = |height: f32| {
        used += height;
        inside.row(used - height, height)
    };

    let best = OrDash(context.best);
    look::figure(scene, next(FIGURE_HEIGHT + UNIT), tr("score"), game.score, palette::YELLOW);
    look::figure(scene, next(FIGURE_HEIGHT), tr("best"), best, palette::TEXT);
    divider(scene, next(3.0 * UNIT));

    let (length, tenths) = (game.body.length(), 10_000 / game.step_time());
    let room = game.bounds().cells().filter(|&cell| !game.stones[cell]).count();
    look::fact(scene, next(LINE), tr("time"), Clock::Seconds(ticks));
    look::fact(scene, next(LINE), tr("snake-steps"), game.steps);
    look::fact(scene, next(LINE), tr("snake-length"), length);
    look::fact(
        scene,
        next(LINE),
        tr("snake-speed"),
        format_args!("{}.{}", tenths / 10, tenths % 10),
    );
    let percent = (100 * length / room).min(100);
    look::fact(scene, next(LINE), tr("snake-filled"), format_args!("{percent}%"));
    let gauge = next(2.0 * UNIT).inset(0.0, 0.5 * UNIT);
    look::gauge(scene, gauge, length as f32 / room as f32, palette::GREEN);

    if game.parameters.bonuses {
        divider(scene, next(3.0 * UNIT));
        round(scene, next(ICON + 1.5 * UNIT), game);
        let Powers { slow, ghost, double } = game.powers;
        for (kind, left) in [(Bonus::Slow, slow), (Bonus::Ghost, ghost), (Bonus::Double, double)] {
            power(scene, next(ICON + 2.0 * UNIT), kind, left);
        }
    }

    let Some(keymap) = context.keymap else { return };
    let height = MODE.keys.len() as f32 * KeyHelp::HEIGHT;
    let keys = inside.row(inside.height - height, height);
    divider(scene, keys.row(-3.0 * UNIT, 3.0 * UNIT));
    look::key_list(scene, keys, MODE.keys, keymap);
}

fn divider(scene: &mut Scene, rect: Rect) {
    scene.fill(rect.row(rect.height / 2.0, 1.0), palette::EDGE);
}

fn lit(is_lit: bool) -> SpriteStyle {
    SpriteStyle::PLAIN.tinted(Color::WHITE.faded(if is_lit { 1.0 } else { 0.25 }))
}

/// The small food eaten so far on the way to the next big one.
fn round(scene: &mut Scene, rect: Rect, game: &Snake) {
    let is_served = game.offers.iter().any(|offer| offer.kind == Bonus::BigFood);
    let slot = |index: u32| rect.column(index as f32 * ICON, ICON).row(0.0, ICON);
    for index in 0..ROUND {
        let style = lit(index < game.eaten % ROUND);
        scene.styled_image(&art::FOOD, slot(index).inset(3.0, 3.0), style);
    }
    scene.styled_image(Badge::of(Bonus::BigFood).art, slot(ROUND), lit(is_served));
}

fn power(scene: &mut Scene, rect: Rect, kind: Bonus, steps_left: u32) {
    let Badge { art, name, color } = Badge::of(kind);
    let rect = rect.inset(0.0, UNIT);
    scene.styled_image(art, rect.column(0.0, ICON), lit(steps_left > 0));
    let rest = rect.column(ICON + 1.5 * UNIT, rect.width - ICON - 1.5 * UNIT);
    let style = if steps_left > 0 { SMALL.bold().colored(palette::TEXT) } else { SMALL };
    scene.text(name, rest.row(0.0, 18.0), style);
    look::gauge(scene, rest.row(23.0, 6.0), steps_left as f32 / POWER_STEPS as f32, color);
}
