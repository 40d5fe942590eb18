//! The panels as bars above and below the field. A bar has its values side by side.

use std::ops::Range;

use super::{Emphasis, Group, Panel, Stat, Timer};
use crate::engine::look::keys::KeyLine;
use crate::engine::look::seats::BADGE_ADVANCE;
use crate::engine::look::{BODY, KeyHelp, LARGE, SMALL, UNIT, gauge, palette, zoomed};
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::{Axis, Split};
use crate::graphics::scene::{Scene, TextStyle};
use crate::raster::Rect;

const BAR_HEIGHT: f32 = 6.0 * UNIT;
/// The room above and below the bars, and between two of them.
const GAP: f32 = UNIT / 2.0;
/// The room at each end of a bar.
const PADDING: f32 = 1.25 * UNIT;
/// The room between two values of a bar, and between two keys.
const SPACING: f32 = 2.0 * UNIT;
const CAPTION_HEIGHT: f32 = 2.0 * UNIT;
const ICON: f32 = 20.0;
/// The greatest width of a stat's icons. More than fit into it overlap.
const MAX_ICONS_WIDTH: f32 = 6.0 * ICON;
/// The greatest width of a caption or a value. A longer one is shrunk, and then cut.
const MAX_TEXT_WIDTH: f32 = 22.0 * UNIT;
const MIN_GAUGE_WIDTH: f32 = 4.0 * UNIT;
const MIN_TIMER_WIDTH: f32 = 4.0 * UNIT;
const MAX_TIMER_WIDTH: f32 = 20.0 * UNIT;
/// The height of the first figure, where a header has the room to show it by itself.
const HEADLINE_HEIGHT: f32 = 16.0 * UNIT;

/// One way to draw a strip.
#[derive(Clone, Copy)]
struct Density {
    zoom: f32,
    has_minor_stats: bool,
    has_keys: bool,
}

impl Density {
    /// The ways to draw a strip, from the roomiest to the tightest.
    const ALL: [Self; 10] = [
        Self { zoom: 1.25, has_minor_stats: true, has_keys: true },
        Self { zoom: 1.0, has_minor_stats: true, has_keys: true },
        Self { zoom: 0.9, has_minor_stats: true, has_keys: true },
        Self { zoom: 1.0, has_minor_stats: false, has_keys: true },
        Self { zoom: 0.85, has_minor_stats: false, has_keys: true },
        Self { zoom: 0.75, has_minor_stats: false, has_keys: true },
        Self { zoom: 1.0, has_minor_stats: false, has_keys: false },
        Self { zoom: 0.85, has_minor_stats: false, has_keys: false },
        Self { zoom: 0.7, has_minor_stats: false, has_keys: false },
        Self::TIGHTEST,
    ];
    const TIGHTEST: Self = Self { zoom: 0.5, has_minor_stats: false, has_keys: false };
}

/// Draws the group's bars at the foot of `header`. A tall header shows the first figure over them.
pub(super) fn draw_header(scene: &mut Scene, unit: f32, mut header: Rect, mut group: Group) {
    let bars_height = 1.25 * (BAR_HEIGHT + 4.0 * GAP) * unit;
    let headline_height = HEADLINE_HEIGHT * unit;
    if header.height >= bars_height + headline_height
        && let Some(stat) = take_headline(&mut group)
    {
        let [above, bars] = header.rows([Fill, Fixed(bars_height)], 0.0);
        let headline = Rect::around(above.center(), above.width, headline_height);
        zoomed(scene, headline, unit, |scene, rect| draw_headline(scene, rect, &stat));
        header = bars;
    }
    let strip = Strip::fitted(scene, unit, header, &group);
    zoomed(scene, header, strip.scale, |scene, header| {
        let height = strip.bars_height();
        strip.draw_bars(scene, header.row(header.height - height, height));
    });
}

/// Draws the group's bars at the top of `footer`, its keys at the foot, and its picture between.
pub(super) fn draw_footer(scene: &mut Scene, unit: f32, footer: Rect, group: &Group) {
    let strip = Strip::fitted(scene, unit, footer, group);
    zoomed(scene, footer, strip.scale, |scene, footer| {
        let spare = footer.height - strip.bars_height() - strip.keys_height();
        let margin = (spare / 2.0).clamp(0.0, 1.5 * UNIT);
        let heights = [Fixed(strip.bars_height()), Fill, Fixed(strip.keys_height()), Fixed(margin)];
        let [bars, between, keys, _] = footer.rows(heights, 0.0);
        strip.draw_bars(scene, bars);
        if let Some(picture) = &group.picture {
            let room = between.inset(0.0, GAP);
            picture.draw(scene, room, room.height.min(24.0 * UNIT) - 2.0 * UNIT);
        }
        strip.draw_keys(scene, keys);
    });
}

/// Takes the first value out of the first panel, if it is a figure and not one player's of several.
fn take_headline(group: &mut Group) -> Option<Stat> {
    let stats = &mut group.panels.first_mut()?.stats;
    let first = stats.first()?;
    if first.emphasis == Emphasis::Figure && first.seat.is_none() {
        Some(stats.remove(0))
    } else {
        None
    }
}

fn draw_headline(scene: &mut Scene, rect: Rect, stat: &Stat) {
    let [caption, value] = rect.inset(0.0, UNIT).rows([Fixed(3.0 * UNIT), Fill], 0.0);
    scene.text(&stat.caption, caption, BODY.centered().colored(palette::MUTED));
    scene.text(&stat.value, value, LARGE.sized(80.0).centered().colored(stat.color));
}

/// A group's bars and keys, broken into lines.
struct Strip<'a> {
    /// The length in the window of one unit of the strip.
    scale: f32,
    bars: Vec<Bar<'a>>,
    bar_lines: Vec<Range<usize>>,
    /// Each key with its width.
    keys: Vec<(&'a KeyLine, f32)>,
    key_lines: Vec<Range<usize>>,
}

impl<'a> Strip<'a> {
    /// The roomiest strip that fits into `room`.
    fn fitted(scene: &Scene, unit: f32, room: Rect, group: &'a Group) -> Self {
        for density in Density::ALL {
            let strip = Self::new(scene, unit, room, group, density);
            let width = room.width / strip.scale - 2.0 * UNIT;
            let height = strip.bars_height() + strip.keys_height();
            let is_narrow_enough = strip.bars.iter().all(|bar| bar.width() <= width);
            // Half a unit is allowed for rounding, since the least room fits exactly.
            if is_narrow_enough && height <= room.height / strip.scale + 0.5 {
                return strip;
            }
        }
        Self::new(scene, unit, room, group, Density::TIGHTEST)
    }

    fn new(scene: &Scene, unit: f32, room: Rect, group: &'a Group, density: Density) -> Self {
        let scale = unit * density.zoom;
        let width = room.width / scale - 2.0 * UNIT;
        let mut bars: Vec<Bar> =
            group.panels.iter().map(|panel| Bar::new(scene, panel, density, width)).collect();
        bars.retain(|bar| !bar.stats.is_empty() || !bar.panel.timers.is_empty());
        let shown_keys = if density.has_keys { group.keys.as_slice() } else { &[] };
        let keys: Vec<_> = shown_keys.iter().map(|line| (line, line.width(scene))).collect();

        let bar_widths: Vec<f32> = bars.iter().map(Bar::width).collect();
        let key_widths: Vec<f32> = keys.iter().map(|&(_, width)| width).collect();
        let bar_lines = break_evenly(&bar_widths, width, GAP);
        let key_lines = break_evenly(&key_widths, width, SPACING);
        Self { scale, bars, bar_lines, keys, key_lines }
    }

    fn bars_height(&self) -> f32 {
        match self.bar_lines.len() {
            0 => 0.0,
            lines => lines as f32 * (BAR_HEIGHT + GAP) + GAP,
        }
    }

    fn keys_height(&self) -> f32 {
        self.key_lines.len() as f32 * KeyHelp::HEIGHT
    }

    /// Draws the bars, stretched so that each line of them fills the width of `rect`.
    fn draw_bars(&self, scene: &mut Scene, rect: Rect) {
        let inner = rect.inset(UNIT, GAP);
        let rows = inner.repeat(Axis::Vertical, Fixed(BAR_HEIGHT), self.bar_lines.len(), GAP);
        for (line, row) in self.bar_lines.iter().zip(rows) {
            let bars = &self.bars[line.clone()];
            let widths = stretched(bars.iter().map(Bar::width).collect(), row.width, GAP);
            let places = row.parts(Axis::Horizontal, widths.into_iter().map(Fixed), GAP);
            for (bar, place) in bars.iter().zip(places) {
                bar.draw(scene, place);
            }
        }
    }

    /// Draws the keys, with each line of them centred in `rect`.
    fn draw_keys(&self, scene: &mut Scene, rect: Rect) {
        let rows = rect.repeat(Axis::Vertical, Fixed(KeyHelp::HEIGHT), self.key_lines.len(), 0.0);
        for (line, row) in self.key_lines.iter().zip(rows) {
            let keys = &self.keys[line.clone()];
            let line_width = keys.iter().map(|(_, width)| width + SPACING).sum::<f32>() - SPACING;
            let mut left = (row.width - line_width) / 2.0;
            for &(key, width) in keys {
                key.draw(scene, row.column(left, width));
                left += width + SPACING;
            }
        }
    }
}

/// A panel, measured for a strip.
struct Bar<'a> {
    panel: &'a Panel,
    /// The stats that are shown, each with the least width that it needs.
    stats: Vec<(&'a Stat, f32)>,
    /// The least width of each timer.
    timer_width: f32,
}

impl<'a> Bar<'a> {
    fn new(scene: &Scene, panel: &'a Panel, density: Density, room: f32) -> Self {
        let mut timer_width = MIN_TIMER_WIDTH;
        if density.has_minor_stats && panel.stats.is_empty() {
            // A bar of timers alone asks for the room to name them, up to a whole line.
            let pitch = (room - 2.0 * PADDING) / panel.timers.len().max(1) as f32;
            timer_width = (pitch - SPACING).clamp(MIN_TIMER_WIDTH, MAX_TIMER_WIDTH);
        }
        let shown = panel.stats.iter().filter(|stat| density.has_minor_stats || !stat.is_minor);
        let stats = shown.map(|stat| (stat, stat_width(scene, stat))).collect();
        Self { panel, stats, timer_width }
    }

    /// The width of the stats, each with the spacing after it.
    fn stats_width(&self) -> f32 {
        self.stats.iter().map(|(_, width)| width + SPACING).sum()
    }

    /// The least width of the whole bar.
    fn width(&self) -> f32 {
        let timers = self.panel.timers.len() as f32 * (self.timer_width + SPACING);
        self.stats_width() + timers - SPACING + 2.0 * PADDING
    }

    /// Draws the bar in `rect`. Spare room goes to the timers first, so that they can show their
    /// names.
    fn draw(&self, scene: &mut Scene, rect: Rect) {
        self.panel.draw_card(scene, rect);
        let inner = rect.inset(PADDING, GAP);
        let timers = &self.panel.timers;
        let timer_room = inner.width + SPACING - self.stats_width();
        let timer_pitch = (timer_room / timers.len().max(1) as f32).min(MAX_TIMER_WIDTH + SPACING);
        let stats_room = inner.width - timer_pitch * timers.len() as f32;

        let widths = self.stats.iter().map(|&(_, width)| width).collect();
        let mut left = if self.stats.is_empty() { (stats_room + SPACING) / 2.0 } else { 0.0 };
        for (&(stat, _), width) in self.stats.iter().zip(stretched(widths, stats_room, SPACING)) {
            draw_stat(scene, inner.column(left, width), stat);
            left += width + SPACING;
        }
        let row = Rect::around(inner.center(), inner.width, Timer::HEIGHT);
        for timer in timers {
            timer.draw(scene, row.column(left, timer_pitch - SPACING));
            left += timer_pitch;
        }
    }
}

fn value_style(stat: &Stat) -> TextStyle {
    let style = match stat.emphasis {
        Emphasis::Figure => LARGE.sized(22.0),
        Emphasis::Title | Emphasis::Fact => BODY.bold(),
        Emphasis::Note => SMALL.bold(),
        Emphasis::Banner => LARGE.sized(26.0),
    };
    style.colored(stat.color)
}

/// The width of a stat's value. Every digit counts as a 0, so that a bar holds still as it counts.
fn value_width(scene: &Scene, stat: &Stat) -> f32 {
    let zeros = stat.value.replace(|character: char| character.is_ascii_digit(), "0");
    scene.text_width(zeros, value_style(stat)).ceil().min(MAX_TEXT_WIDTH)
}

/// The least width of a stat's value with the icons or the gauge after it.
fn line_width(scene: &Scene, stat: &Stat) -> f32 {
    let rest = if stat.gauge.is_some() {
        MIN_GAUGE_WIDTH
    } else {
        stat.icons_width(ICON).min(MAX_ICONS_WIDTH)
    };
    if rest > 0.0 { value_width(scene, stat) + GAP + rest } else { value_width(scene, stat) }
}

/// The least width of a stat in a bar.
fn stat_width(scene: &Scene, stat: &Stat) -> f32 {
    let caption = match stat.seat {
        Some(_) => BADGE_ADVANCE * CAPTION_HEIGHT + scene.text_width(&stat.caption, SMALL.bold()),
        None => scene.text_width(&stat.caption, SMALL),
    };
    caption.ceil().min(MAX_TEXT_WIDTH).max(line_width(scene, stat))
}

/// Draws a stat's caption over its value. It is centred, unless a badge or a gauge anchors it.
fn draw_stat(scene: &mut Scene, rect: Rect, stat: &Stat) {
    if matches!(stat.emphasis, Emphasis::Note | Emphasis::Banner) {
        scene.text(&stat.value, rect, value_style(stat).centered());
        return;
    }
    let [caption, mut line] = rect.rows([Fixed(CAPTION_HEIGHT), Fill], 0.0);
    if stat.seat.is_some() || stat.gauge.is_some() {
        stat.draw_caption(scene, caption);
    } else {
        scene.text(&stat.caption, caption, SMALL.centered());
        line = Rect::around(line.center(), line_width(scene, stat), line.height);
    }
    let [value, rest] = line.columns([Fixed(value_width(scene, stat)), Fill], GAP);
    scene.text(&stat.value, value, value_style(stat));
    stat.draw_icons(scene, Rect::around(rest.center(), rest.width, ICON));
    if let Some((fraction, color)) = stat.gauge {
        gauge(scene, Rect::around(rest.center(), rest.width - GAP, 6.0), fraction, color);
    }
}

/// Widens `widths` until they fill `room` with `gap` between them. They are made equal if they can
/// be.
fn stretched(mut widths: Vec<f32>, room: f32, gap: f32) -> Vec<f32> {
    let count = widths.len().max(1) as f32;
    let share = (room + gap) / count - gap;
    let can_be_equal = widths.iter().all(|&width| width <= share);
    let extra = share - widths.iter().sum::<f32>() / count;
    for width in &mut widths {
        *width = if can_be_equal { share } else { *width + extra };
    }
    widths
}

/// Breaks items of these widths into as few lines as fit into `room`, and evens the lines out.
fn break_evenly(widths: &[f32], room: f32, gap: f32) -> Vec<Range<usize>> {
    let lines = break_lines(widths, room, gap, widths.len());
    let even = break_lines(widths, room, gap, widths.len().div_ceil(lines.len().max(1)));
    if even.len() == lines.len() { even } else { lines }
}

/// Fills one line after another, each with `max_items` at most.
fn break_lines(widths: &[f32], room: f32, gap: f32, max_items: usize) -> Vec<Range<usize>> {
    let mut lines: Vec<Range<usize>> = Vec::new();
    let mut used = 0.0;
    for (index, &width) in widths.iter().enumerate() {
        match lines.last_mut() {
            Some(line) if used + gap + width <= room && line.len() < max_items => {
                line.end += 1;
                used += gap + width;
            }
            _ => {
                lines.push(index..index + 1);
                used = width;
            }
        }
    }
    lines
}
