//! The column beside the field: score, level, effects and keys.

use super::{FIELD, FRAME, art, title};
use crate::base::language::tr;
use crate::engine::input::Button;
use crate::engine::look::{
    self, BODY, FIGURE_HEIGHT, KeyHelp, OrDash, SMALL, ThemeColor, UNIT, palette,
};
use crate::engine::{Context, LevelTitle};
use crate::games::breakout::bonuses::{Timers, duration};
use crate::games::breakout::levels::Bonus;
use crate::games::breakout::rules::Breakout;
use crate::games::breakout::side::{COMBO_TICKS, Combo};
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

pub(in crate::games::breakout) const KEYS: &[KeyHelp] = &[
    KeyHelp::PADDLE,
    KeyHelp::new(&[Button::Up, Button::Down], "breakout-aim"),
    KeyHelp::new(&[Button::Action], "breakout-serve"),
    KeyHelp::LEGEND,
    KeyHelp::PAUSE,
    KeyHelp::RESTART,
];

const COLUMN: Rect =
    FRAME.column(FIELD.right() + 2.0 * UNIT, FRAME.width - FIELD.right() - 3.5 * UNIT);
const SCORE: Rect = COLUMN.row(12.0, 144.0);
const LEVEL: Rect = COLUMN.row(SCORE.bottom() + UNIT, 124.0);
const EFFECTS: Rect = COLUMN.row(LEVEL.bottom() + UNIT, 234.0);
const LINE: f32 = 3.0 * UNIT;
const COMBO_COLORS: [ThemeColor; 5] =
    [palette::MUTED, palette::CYAN, palette::GREEN, palette::YELLOW, palette::MAGENTA];

pub(super) fn draw(scene: &mut Scene, game: &Breakout, context: &Context) {
    let [score, level, effects] = [SCORE, LEVEL, EFFECTS].map(|rect| {
        look::panel(scene, rect);
        rect.inset(2.0 * UNIT, 1.5 * UNIT)
    });
    draw_score(scene, score, game, context.best);
    draw_level(scene, level, game);
    draw_effects(scene, effects, &game.side.timers, 7);
    let Some(keymap) = context.keymap else { return };
    let keys = COLUMN.row(EFFECTS.bottom() + UNIT, KEYS.len() as f32 * KeyHelp::HEIGHT);
    look::key_list(scene, keys.inset(2.0 * UNIT, 0.0), KEYS, keymap);
}

fn draw_score(scene: &mut Scene, rect: Rect, game: &Breakout, best: Option<u64>) {
    let is_record = best.is_some_and(|best| game.side.score > best);
    let color = if is_record { palette::YELLOW } else { palette::TEXT };
    look::figure(scene, rect, tr("score"), game.side.score, color);
    let best_line = rect.row(FIGURE_HEIGHT, LINE);
    scene.text(tr("best"), best_line, SMALL);
    scene.text(OrDash(best), best_line, BODY.bold().right());
    draw_combo(scene, rect.row(FIGURE_HEIGHT + LINE, LINE), game.side.combo);
}

/// Its gauge goes under `line`.
pub(in crate::games::breakout) fn draw_combo(scene: &mut Scene, line: Rect, combo: Combo) {
    let multiple = combo.multiple();
    let color = COMBO_COLORS[multiple as usize - 1];
    scene.text(tr("breakout-combo"), line, SMALL);
    scene.text(format_args!("×{multiple}"), line, BODY.bold().right().colored(color));
    let left = combo.ticks_left as f32 / COMBO_TICKS as f32;
    look::gauge(scene, line.row(LINE + 4.0, 6.0), left, color);
}

fn draw_level(scene: &mut Scene, rect: Rect, game: &Breakout) {
    let (number, count) = (game.level + 1, game.levels.len());
    scene.text(
        tr("breakout-level-of").with("number", &number).with("count", &count),
        rect.row(0.0, 20.0),
        SMALL,
    );
    let title = title(&game.levels[game.level]).unwrap_or(LevelTitle::new("–", ""));
    scene.text(title, rect.row(20.0, 28.0), BODY.bold());
    look::fact(scene, rect.row(52.0, LINE), tr("breakout-bricks-left"), game.board.breakable());

    let line = rect.row(52.0 + LINE, LINE);
    scene.text(tr("breakout-lives"), line, SMALL);
    let step = (126.0 / f32::from(game.lives.max(1))).min(21.0);
    for life in 0..game.lives {
        let center = Point::new(line.right() - 9.0 - step * f32::from(life), line.center().y);
        scene.image(&art::LIFE, Rect::around(center, 20.0, 20.0));
    }
}

/// Two columns of so many `rows` must hold all the effects that can be active at once.
pub(in crate::games::breakout) fn draw_effects(
    scene: &mut Scene,
    rect: Rect,
    timers: &Timers,
    rows: usize,
) {
    let count = timers.active().count();
    if count == 0 {
        scene.text(tr("breakout-no-effects"), rect, SMALL.centered().wrapped());
    }
    let is_crowded = count > rows;
    let width = if is_crowded { (rect.width - UNIT) / 2.0 } else { rect.width };
    let height = rect.height / rows as f32;
    for (index, bonus) in timers.active().enumerate() {
        let (column, row) = ((index / rows) as f32, (index % rows) as f32);
        let place = rect.column(column * (width + UNIT), width).row(row * height, height);
        draw_effect(scene, place, bonus, timers.left(bonus), !is_crowded);
    }
}

fn draw_effect(scene: &mut Scene, rect: Rect, bonus: Bonus, ticks: u16, is_named: bool) {
    let badge = art::bonus(bonus);
    scene.image(&badge.art, rect.column(0.0, 37.0).row(3.0, 24.0));
    let rest = rect.column(44.0, rect.width - 44.0);
    let (line, style) = (rest.row(2.0, 18.0), SMALL.colored(palette::TEXT));
    if is_named {
        scene.text(badge.name, line.column(0.0, line.width - 24.0), style);
    }
    scene.text(ticks.div_ceil(100), line, style.bold().right());
    let left = f32::from(ticks) / f32::from(duration(bonus).unwrap_or(ticks));
    look::gauge(scene, rest.row(22.0, 4.0), left, art::bonus_color(bonus));
}
