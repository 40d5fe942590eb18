//! The panels as cards in a column beside the field, with the keys at its foot.

use super::{Emphasis, Group, Panel, Stat, Timer};
use crate::engine::look::{BODY, KeyLine, LARGE, SMALL, UNIT, gauge, zoomed};
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::{Axis, Split};
use crate::graphics::scene::{Scene, TextStyle};
use crate::raster::Rect;

/// The room above and below a column's cards.
const MARGIN: f32 = 1.5 * UNIT;
/// The room between a card's edge and its contents.
const PADDING: f32 = 1.5 * UNIT;
const CAPTION_HEIGHT: f32 = 20.0;
const GAUGE_HEIGHT: f32 = 6.0;
const ICON: f32 = 22.0;
/// The most characters of a figure that is written huge.
const MAX_HUGE_DIGITS: usize = 6;
/// The width of a column at its usual size. One that is wider than this is drawn larger.
const NATURAL_WIDTH: f32 = 256.0;

/// Draws each group in its column, all at one size.
pub(super) fn draw(scene: &mut Scene, unit: f32, columns: &[(Rect, Group)]) {
    let mut scale = f32::INFINITY;
    for (column, group) in columns {
        let by_width = (column.width / NATURAL_WIDTH).max(unit);
        let by_height = column.height / (cards_height(group, 2) + 2.0 * MARGIN);
        scale = scale.min(by_width).min(by_height);
    }
    for (column, group) in columns {
        zoomed(scene, *column, scale, |scene, column| {
            draw_column(scene, column.inset(UNIT, MARGIN), group);
        });
    }
}

/// Draws a group's cards, picture and keys. Where room is short, the timers first go two to a row,
/// and then the keys are left out.
fn draw_column(scene: &mut Scene, column: Rect, group: &Group) {
    let keys_height = group.keys.iter().map(KeyLine::height).sum::<f32>();
    let has_keys = cards_height(group, 2) + keys_height <= column.height;
    let keys_height = if has_keys { keys_height } else { 0.0 };
    let [cards, keys] = column.rows([Fill, Fixed(keys_height)], 0.0);
    let timers_per_row = if cards_height(group, 1) <= cards.height { 1 } else { 2 };

    let heights = group.panels.iter().map(|panel| Fixed(card_height(panel, timers_per_row)));
    for (panel, card) in group.panels.iter().zip(cards.parts(Axis::Vertical, heights, UNIT)) {
        draw_card(scene, card, panel, timers_per_row);
    }
    if let Some(picture) = &group.picture {
        let used = cards_height(group, timers_per_row);
        picture.draw(scene, cards.row(used, cards.height - used - UNIT), cards.width);
    }
    if has_keys {
        let heights = group.keys.iter().map(|line| Fixed(line.height()));
        let rows = keys.inset(UNIT / 2.0, 0.0).parts(Axis::Vertical, heights, 0.0);
        for (line, row) in group.keys.iter().zip(rows) {
            line.draw(scene, row);
        }
    }
}

/// The height of a group's cards, each with the gap below it.
fn cards_height(group: &Group, timers_per_row: usize) -> f32 {
    group.panels.iter().map(|panel| card_height(panel, timers_per_row) + UNIT).sum()
}

fn card_height(panel: &Panel, timers_per_row: usize) -> f32 {
    let stats: f32 = panel.stats.iter().map(stat_height).sum();
    let timer_rows = panel.timers.len().div_ceil(timers_per_row);
    stats + timer_rows as f32 * Timer::HEIGHT + 2.0 * PADDING
}

fn draw_card(scene: &mut Scene, card: Rect, panel: &Panel, timers_per_row: usize) {
    panel.draw_card(scene, card);
    let inner = card.inset(PADDING + 2.0, PADDING);
    let mut top = 0.0;
    for stat in &panel.stats {
        draw_stat(scene, inner.row(top, stat_height(stat)), stat);
        top += stat_height(stat);
    }
    for timers in panel.timers.chunks(timers_per_row) {
        let row = inner.row(top, Timer::HEIGHT);
        let places = row.repeat(Axis::Horizontal, Fill, timers_per_row, UNIT);
        for (timer, place) in timers.iter().zip(places) {
            timer.draw(scene, place);
        }
        top += Timer::HEIGHT;
    }
}

fn stat_height(stat: &Stat) -> f32 {
    let text = match stat.emphasis {
        Emphasis::Figure if stat.seat.is_some() => CAPTION_HEIGHT + 38.0,
        Emphasis::Figure => CAPTION_HEIGHT + 52.0,
        Emphasis::Title => CAPTION_HEIGHT + 30.0,
        Emphasis::Banner => 40.0,
        Emphasis::Fact | Emphasis::Note => 26.0,
    };
    if stat.gauge.is_some() { text + GAUGE_HEIGHT + UNIT } else { text }
}

fn draw_stat(scene: &mut Scene, mut rect: Rect, stat: &Stat) {
    if let Some((fraction, color)) = stat.gauge {
        rect.height -= GAUGE_HEIGHT + UNIT;
        gauge(scene, rect.row(rect.height + 2.0, GAUGE_HEIGHT), fraction, color);
    }
    match stat.emphasis {
        Emphasis::Figure if stat.seat.is_some() || stat.value.len() > MAX_HUGE_DIGITS => {
            draw_under_caption(scene, rect, stat, LARGE)
        }
        Emphasis::Figure => draw_under_caption(scene, rect, stat, LARGE.sized(42.0)),
        Emphasis::Title => draw_under_caption(scene, rect, stat, BODY.bold()),
        Emphasis::Fact => draw_beside_caption(scene, rect, stat),
        Emphasis::Banner => scene.text(&stat.value, rect, LARGE.colored(stat.color)),
        Emphasis::Note => scene.text(&stat.value, rect, SMALL.bold().colored(stat.color)),
    }
}

fn draw_under_caption(scene: &mut Scene, rect: Rect, stat: &Stat, style: TextStyle) {
    let [caption, line] = rect.rows([Fixed(CAPTION_HEIGHT), Fill], 0.0);
    let icons_width = stat.icons_width(ICON).min(0.45 * line.width);
    let [value, icons] = line.columns([Fill, Fixed(icons_width)], UNIT / 2.0);
    stat.draw_caption(scene, caption);
    scene.text(&stat.value, value, style.colored(stat.color));
    stat.draw_icons(scene, Rect::around(icons.center(), icons.width, ICON));
}

fn draw_beside_caption(scene: &mut Scene, line: Rect, stat: &Stat) {
    let style = BODY.bold().right().colored(stat.color);
    let value_width = scene.text_width(&stat.value, style).ceil().min(0.6 * line.width);
    let free = line.width - value_width - scene.text_width(&stat.caption, SMALL) - UNIT;
    let icons_width = stat.icons_width(ICON).min(free.max(ICON));
    let widths = [Fill, Fixed(icons_width), Fixed(value_width)];
    let [caption, icons, value] = line.columns(widths, UNIT / 2.0);
    stat.draw_caption(scene, caption);
    stat.draw_icons(scene, Rect::around(icons.center(), icons.width, ICON));
    scene.text(&stat.value, value, style);
}
