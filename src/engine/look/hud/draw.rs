//! Lays panels out as cards, in columns beside the field or in strips above and below it.

use super::{Group, Panel, Picture, Stat, Timer};
use crate::engine::look::keys::{self, KeyHelp, KeyLine};
use crate::engine::look::{self, BODY, LARGE, RADIUS, SMALL, UNIT, gauge, palette, seats, zoomed};
use crate::graphics::layout::Length::{Fill, Fixed, Weight};
use crate::graphics::layout::{Axis, Split};
use crate::graphics::scene::{Scene, SpriteStyle, TextStyle};
use crate::raster::Rect;

/// The room round a column's cards, and between a card's edge and its contents.
const PADDING: f32 = 1.5 * UNIT;
/// The width of a column of panels at a scale of 1. A wider column scales its contents up.
const COLUMN_WIDTH: f32 = 256.0;
const CAPTION_HEIGHT: f32 = 20.0;
const GAUGE_HEIGHT: f32 = 6.0;
const TIMER_HEIGHT: f32 = 30.0;
const ICON: f32 = 20.0;
/// The least height of a picture's card in a column, with the gap below it.
const MIN_PICTURE_HEIGHT: f32 = 21.0 * UNIT;

/// The height of a card when the panels are in a strip above or below the field.
const BAR_HEIGHT: f32 = 6.0 * UNIT;
/// The padding inside the left and right ends of a card above or below the field.
const BAR_PADDING: f32 = 1.25 * UNIT;
/// The gap round each card when the panels are in a strip above or below the field.
const GAP: f32 = UNIT / 2.0;
/// The gap between two values on a card above or below the field.
const SPACING: f32 = 2.0 * UNIT;
/// The scales at which to try fitting a strip of panels into its room, largest first.
const ZOOMS: [f32; 8] = [1.25, 1.0, 0.9, 0.85, 0.75, 0.7, 0.6, 0.5];

/// Draws each group of panels in its column beside the field, all at the same scale. That is at
/// least `unit`, the window's scale for panels, unless the cards would then be too tall.
pub(super) fn columns(scene: &mut Scene, unit: f32, columns: &[(Rect, Group)]) {
    let mut scale = f32::INFINITY;
    for (column, group) in columns {
        let by_width = (column.width / COLUMN_WIDTH).max(unit);
        let by_height = column.height / (group.min_height() + 2.0 * PADDING);
        scale = scale.min(by_width).min(by_height);
    }
    for (column, group) in columns {
        zoomed(scene, *column, scale, |scene, column| {
            group.draw_column(scene, column.inset(UNIT, PADDING));
        });
    }
}

/// Draws the strip above the field: the panels as cards at the foot of `room`. If there is height
/// to spare, the first large value, such as the score, becomes a headline over the cards.
pub(super) fn header(scene: &mut Scene, unit: f32, mut room: Rect, panels: Vec<Panel>) {
    let mut group = Group { panels, ..Group::default() };
    let [above, below] = room.rows([Fill, Fixed(10.0 * UNIT * unit)], 0.0);
    if above.height >= 16.0 * UNIT * unit
        && let Some(stat) = group.take_first_figure()
    {
        zoomed(scene, above, unit, |scene, above| {
            let headline = above.centered(above.width, 14.0 * UNIT);
            let [caption, value] = headline.rows([Fixed(3.0 * UNIT), Fill], 0.0);
            scene.text(&stat.caption, caption, BODY.centered().colored(palette::MUTED));
            scene.text(&stat.value, value, stat.style.sized(80.0).centered());
        });
        room = below;
    }
    let (scale, strip) = group.fit_strip(scene, unit, room);
    zoomed(scene, room, scale, |scene, room| {
        let [_, cards] = room.rows([Fill, Fixed(strip.cards_height)], 0.0);
        strip.draw_cards(scene, cards, &group.panels);
    });
}

/// Takes the group's picture, and draws it as high as the strip below the field allows: at the left
/// of `room`, or in its middle if there are no keys to list. Returns the width that it takes.
pub(super) fn footer_picture(scene: &mut Scene, unit: f32, room: Rect, group: &mut Group) -> f32 {
    let Some(picture) = group.picture.take() else { return 0.0 };
    let side = room.height.min(0.34 * room.width);
    let is_alone = group.keys.is_empty() && room.height >= 12.0 * UNIT * unit;
    let square = if is_alone {
        room.centered(side, side)
    } else {
        Rect { width: side, height: side, ..room }
    };
    zoomed(scene, square, unit, |scene, square| {
        look::panel(scene, square.inset(GAP / 2.0, GAP / 2.0));
        (picture.paint)(scene, square.inset(UNIT, UNIT));
    });
    side
}

/// Draws the strip below the field: the group's cards at the top of `room`, and its list of keys at
/// the foot.
pub(super) fn footer(scene: &mut Scene, unit: f32, room: Rect, mut group: Group) {
    let (scale, strip) = group.fit_strip(scene, unit, room);
    zoomed(scene, room, scale, |scene, room| {
        let spare = room.height - strip.cards_height - strip.keys_height;
        let margin = (spare / 2.0).clamp(0.0, PADDING);
        let heights = [Fixed(strip.cards_height), Fill, Fixed(strip.keys_height), Fixed(margin)];
        let [cards, _, foot, _] = room.rows(heights, 0.0);
        strip.draw_cards(scene, cards, &group.panels);
        for (index, row) in group.keys.chunks(strip.keys_per_row).enumerate() {
            keys::draw_row(scene, foot.row(index as f32 * KeyHelp::HEIGHT, KeyHelp::HEIGHT), row);
        }
    });
}

impl Group {
    /// The height of the cards in a column, each with the gap below it.
    fn cards_height(&self, timers_per_row: usize) -> f32 {
        self.panels.iter().map(|panel| panel.height(timers_per_row) + UNIT).sum()
    }

    /// The height that the cards and the picture need in a column.
    fn min_height(&self) -> f32 {
        self.cards_height(2) + if self.picture.is_some() { MIN_PICTURE_HEIGHT } else { 0.0 }
    }

    /// Draws the cards, the picture and the keys. Where room is short, the timers first go two to a
    /// row, and then the keys are left out.
    fn draw_column(&self, scene: &mut Scene, mut room: Rect) {
        let keys_height: f32 = self.keys.iter().map(KeyLine::height).sum();
        if self.min_height() + keys_height <= room.height {
            room.height -= keys_height;
            let mut foot = room.row(room.height, keys_height).inset(GAP, 0.0);
            for line in &self.keys {
                line.draw(scene, take_top(&mut foot, line.height()));
            }
        }
        let timers_per_row = if self.cards_height(1) <= room.height { 1 } else { 2 };
        for panel in &self.panels {
            let card = take_top(&mut room, panel.height(timers_per_row));
            panel.draw_in_column(scene, card, timers_per_row);
            take_top(&mut room, UNIT);
        }
        if let Some(picture) = &self.picture {
            picture.draw(scene, room.row(0.0, room.height - UNIT));
        }
    }

    /// Takes the first value out of the first panel, if it is large and is not one player's score.
    fn take_first_figure(&mut self) -> Option<Stat> {
        let stats = &mut self.panels.first_mut()?.stats;
        let first = stats.first()?;
        if first.style.size < LARGE.size || first.seat.is_some() {
            return None;
        }
        Some(stats.remove(0))
    }

    /// The scale and the layout of the group as a strip in `room`, above or below the field. If the
    /// strip would be too small to read, this removes the values marked `minor` from the group, and
    /// then if need be its list of keys.
    fn fit_strip(&mut self, scene: &Scene, unit: f32, room: Rect) -> (f32, Strip) {
        let mut strip = Strip::largest(scene, unit, room, self);
        if strip.zoom < 0.9 {
            for panel in &mut self.panels {
                panel.stats.retain(|stat| !stat.is_minor);
            }
            strip = Strip::largest(scene, unit, room, self);
        }
        if strip.zoom < 0.75 {
            self.keys.clear();
            strip = Strip::largest(scene, unit, room, self);
        }
        (unit * strip.zoom, strip)
    }
}

/// Cuts a row off the top of `room`.
fn take_top(room: &mut Rect, height: f32) -> Rect {
    let top = room.row(0.0, height);
    *room = room.row(height, room.height - height);
    top
}

/// How a group's cards and list of keys break into rows in a strip above or below the field.
#[derive(Default)]
struct Strip {
    zoom: f32,
    /// The least width of each card.
    card_widths: Vec<f32>,
    cards_per_row: usize,
    cards_height: f32,
    keys_per_row: usize,
    keys_height: f32,
}

impl Strip {
    /// The layout at the largest of [`ZOOMS`] that fits into `room`, or else at the smallest.
    fn largest(scene: &Scene, unit: f32, room: Rect, group: &mut Group) -> Self {
        group.panels.retain(|panel| !panel.is_empty());
        let card_width =
            |panel: &Panel| row_width(&panel.cell_widths(scene), SPACING) + 2.0 * BAR_PADDING;
        let card_widths = group.panels.iter().map(card_width).collect();
        let key_widths: Vec<f32> = group.keys.iter().map(|line| line.width(scene)).collect();
        let mut strip = Self { card_widths, ..Self::default() };
        for zoom in ZOOMS {
            let width = room.width / (unit * zoom) - 2.0 * UNIT;
            strip.zoom = zoom;
            strip.cards_per_row = items_per_row(&strip.card_widths, GAP, width);
            strip.keys_per_row = items_per_row(&key_widths, keys::SPACING, width);
            let card_rows = group.panels.len().div_ceil(strip.cards_per_row);
            let key_rows = group.keys.len().div_ceil(strip.keys_per_row);
            strip.cards_height = card_rows as f32 * (BAR_HEIGHT + GAP) + GAP;
            strip.keys_height = key_rows as f32 * KeyHelp::HEIGHT;
            // Half a unit is allowed for rounding, since the least room fits exactly.
            if strip.cards_height + strip.keys_height <= room.height / (unit * zoom) + 0.5
                && strip.card_widths.iter().all(|&card| card <= width)
            {
                break;
            }
        }
        strip
    }

    /// Draws the cards, stretched so that each row of them fills the width of `room`.
    fn draw_cards(&self, scene: &mut Scene, room: Rect, panels: &[Panel]) {
        let mut places = Vec::new();
        for (index, widths) in self.card_widths.chunks(self.cards_per_row).enumerate() {
            let row = room.inset(UNIT, GAP).row(index as f32 * (BAR_HEIGHT + GAP), BAR_HEIGHT);
            places.extend(share(row, widths, GAP));
        }
        for (panel, card) in panels.iter().zip(places) {
            panel.draw_in_strip(scene, card);
        }
    }
}

fn row_width(widths: &[f32], gap: f32) -> f32 {
    widths.iter().map(|width| width + gap).sum::<f32>() - gap
}

/// How many items of these `widths` go into each row, with `gap` between them. They are spread
/// evenly over the fewest rows that are no wider than `room`.
fn items_per_row(widths: &[f32], gap: f32, room: f32) -> usize {
    let mut counts = (1..=widths.len()).map(|rows| widths.len().div_ceil(rows));
    counts.find(|&count| widths.chunks(count).all(|row| row_width(row, gap) <= room)).unwrap_or(1)
}

/// Divides `row` among items with these minimum widths: equally if every item then fits, and
/// otherwise in proportion to the widths.
fn share(row: Rect, widths: &[f32], gap: f32) -> Vec<Rect> {
    let equal_width = (row.width + gap) / widths.len() as f32 - gap;
    let all_fit = widths.iter().all(|&width| width <= equal_width);
    let lengths = widths.iter().map(|&width| if all_fit { Fill } else { Weight(width) });
    row.parts(Axis::Horizontal, lengths, gap).collect()
}

impl Panel {
    /// The height of the panel's card in a column.
    fn height(&self, timers_per_row: usize) -> f32 {
        let stats: f32 = self.stats.iter().map(Stat::height).sum();
        let timer_rows = self.timers.len().div_ceil(timers_per_row);
        stats + timer_rows as f32 * TIMER_HEIGHT + 2.0 * PADDING
    }

    /// The least width of each stat, and then of each timer, on a card above or below the field.
    fn cell_widths(&self, scene: &Scene) -> Vec<f32> {
        let mut widths: Vec<f32> = self.stats.iter().map(|stat| stat.width(scene)).collect();
        // The timers share the room for two that show their counts or, if alone, their names.
        // One unit more is allowed for rounding.
        let wanted =
            1.0 + if self.stats.is_empty() { Timer::NAMED_WIDTH } else { Timer::COUNTED_WIDTH };
        for _ in &self.timers {
            widths.push((2.0 * wanted / self.timers.len() as f32).clamp(4.0 * UNIT, wanted));
        }
        widths
    }

    fn draw_card(&self, scene: &mut Scene, card: Rect) {
        let Some(seat) = self.stats.iter().find_map(|stat| stat.seat) else {
            look::panel(scene, card);
            return;
        };
        let color = seats::color(seat);
        scene.rounded(card, RADIUS, scene.mix(palette::PANEL, color, 0.14));
        scene.outline(card, RADIUS, 1.0, scene.mix(palette::PANEL, color, 0.5));
    }

    fn draw_in_column(&self, scene: &mut Scene, card: Rect, timers_per_row: usize) {
        self.draw_card(scene, card);
        let mut room = card.inset(PADDING + 2.0, PADDING);
        for stat in &self.stats {
            stat.draw_in_column(scene, take_top(&mut room, stat.height()));
        }
        for timers in self.timers.chunks(timers_per_row) {
            let row = take_top(&mut room, TIMER_HEIGHT);
            let places = row.repeat(Axis::Horizontal, Fill, timers_per_row, UNIT);
            for (timer, place) in timers.iter().zip(places) {
                timer.draw(scene, place);
            }
        }
    }

    fn draw_in_strip(&self, scene: &mut Scene, card: Rect) {
        self.draw_card(scene, card);
        let cells = share(card.inset(BAR_PADDING, GAP), &self.cell_widths(scene), SPACING);
        for (stat, &cell) in self.stats.iter().zip(&cells) {
            stat.draw_in_strip(scene, cell);
        }
        for (timer, cell) in self.timers.iter().zip(&cells[self.stats.len()..]) {
            timer.draw(scene, cell.centered(25.0 * UNIT, TIMER_HEIGHT));
        }
    }
}

impl Stat {
    /// The stat's height in a column.
    fn height(&self) -> f32 {
        let caption = if self.is_inline || self.caption.is_empty() { 0.0 } else { CAPTION_HEIGHT };
        let value = (1.25 * self.style.size).floor().max(26.0);
        let gauge = if self.gauge.is_some() { GAUGE_HEIGHT + UNIT } else { 0.0 };
        caption + value + gauge
    }

    fn draw_in_column(&self, scene: &mut Scene, mut rect: Rect) {
        if let Some((fraction, color)) = self.gauge {
            rect.height -= GAUGE_HEIGHT + UNIT;
            gauge(scene, rect.row(rect.height + 2.0, GAUGE_HEIGHT), fraction, color);
        }
        if self.is_inline {
            let value_width = self.value_width(scene, self.style).min(0.6 * rect.width);
            let free = rect.width - value_width - scene.text_width(&self.caption, SMALL) - UNIT;
            let widths = [Fill, Fixed(self.icons_width().min(free.max(ICON))), Fixed(value_width)];
            let [caption, icons, value] = rect.columns(widths, GAP);
            self.draw_caption(scene, caption, SMALL);
            self.draw_icons(scene, icons);
            scene.text(&self.value, value, self.style.right());
            return;
        }
        if !self.caption.is_empty() {
            self.draw_caption(scene, take_top(&mut rect, CAPTION_HEIGHT), SMALL);
        }
        let icons_width = self.icons_width().min(0.45 * rect.width);
        let [value, icons] = rect.columns([Fill, Fixed(icons_width)], GAP);
        scene.text(&self.value, value, self.style);
        self.draw_icons(scene, icons);
    }

    fn style_in_strip(&self) -> TextStyle {
        self.style.sized(self.style.size.min(22.0))
    }

    /// The width of the value, measuring each digit as a 0 so that the layout does not jitter as
    /// the number changes.
    fn value_width(&self, scene: &Scene, style: TextStyle) -> f32 {
        let zeros = self.value.replace(|character: char| character.is_ascii_digit(), "0");
        scene.text_width(zeros, style).ceil().min(22.0 * UNIT)
    }

    /// The least width of the value and the gauge or icons after it, on a card above or
    /// below the field.
    fn line_width(&self, scene: &Scene) -> f32 {
        let rest = if self.gauge.is_some() { 4.0 * UNIT } else { self.icons_width() };
        let gap = if rest > 0.0 { GAP } else { 0.0 };
        self.value_width(scene, self.style_in_strip()) + gap + rest.min(6.0 * ICON)
    }

    /// The stat's least width, caption included, on a card above or below the field.
    fn width(&self, scene: &Scene) -> f32 {
        let caption = match self.seat {
            Some(_) => {
                seats::BADGE_ADVANCE * 2.0 * UNIT + scene.text_width(&self.caption, SMALL.bold())
            }
            None => scene.text_width(&self.caption, SMALL),
        };
        caption.ceil().min(22.0 * UNIT).max(self.line_width(scene))
    }

    /// Draws the caption over the value. Both are centred, unless the stat has a player's badge or
    /// a gauge, when they are aligned left.
    fn draw_in_strip(&self, scene: &mut Scene, mut rect: Rect) {
        let is_centered = self.seat.is_none() && self.gauge.is_none();
        if !self.caption.is_empty() {
            let style = if is_centered { SMALL.centered() } else { SMALL };
            self.draw_caption(scene, take_top(&mut rect, 2.0 * UNIT), style);
        }
        if is_centered {
            rect = rect.centered(self.line_width(scene), rect.height);
        }
        let style = self.style_in_strip();
        let [value, rest] = rect.columns([Fixed(self.value_width(scene, style)), Fill], GAP);
        scene.text(&self.value, value, style);
        self.draw_icons(scene, rest);
        if let Some((fraction, color)) = self.gauge {
            gauge(scene, rest.centered(rest.width - GAP, GAUGE_HEIGHT), fraction, color);
        }
    }

    /// Draws the caption in `style`, or a player's name in bold after their badge.
    fn draw_caption(&self, scene: &mut Scene, rect: Rect, style: TextStyle) {
        match self.seat {
            Some(seat) => {
                let rest = seats::badge(scene, rect, seat);
                scene.text(&self.caption, rest, self.style.sized(SMALL.size));
            }
            None => scene.text(&self.caption, rect, style),
        }
    }

    fn icons_width(&self) -> f32 {
        ICON * self.icons.len() as f32
    }

    /// Draws the icons from the left of `rect`. They overlap if it is too narrow.
    fn draw_icons(&self, scene: &mut Scene, rect: Rect) {
        let row = Rect::around(rect.center(), rect.width, ICON);
        let steps = self.icons.len().saturating_sub(1).max(1) as f32;
        let pitch = ((row.width - ICON) / steps).clamp(0.0, ICON);
        for (index, &(art, opacity)) in self.icons.iter().enumerate() {
            let place = row.column(index as f32 * pitch, ICON).inset(0.5, 0.5);
            scene.styled_sprite(art, place, SpriteStyle::PLAIN.faded(opacity));
        }
    }
}

impl Timer {
    /// The least width in which a timer shows its name.
    const NAMED_WIDTH: f32 = 150.0;
    /// The least width in which a timer shows the seconds or steps left, and has its bar beside its
    /// icon rather than under it.
    const COUNTED_WIDTH: f32 = 68.0;

    /// Draws the timer's icon and bar, with its count and then its name if `rect` is wide enough.
    fn draw(&self, scene: &mut Scene, rect: Rect) {
        let [mut icon, mut bar] = rect.rows([Fill, Fixed(4.0)], 2.0);
        if rect.width >= Self::COUNTED_WIDTH {
            let [left, right] = rect.inset(0.0, 2.0).columns([Fixed(36.0), Fill], 0.75 * UNIT);
            let [line, under] = right.rows([Fill, Fixed(4.0)], 2.0);
            let style = SMALL.colored(palette::TEXT);
            if rect.width >= Self::NAMED_WIDTH {
                scene.text(self.name, line.column(0.0, line.width - 20.0), style);
            }
            scene.text(self.count, line, style.bold().right());
            icon = left;
            bar = under;
        }
        let (width, height) = self.art.size;
        scene.image(self.art, icon.fitting(width.into(), height.into()));
        gauge(scene, bar, self.fraction, self.color);
    }
}

impl Picture {
    /// Draws the picture on a card at the top of `room`.
    fn draw(&self, scene: &mut Scene, room: Rect) {
        let caption_height = 3.0 * UNIT;
        let side = room.width.min(room.height - caption_height) - 2.0 * PADDING;
        let card = room.row(0.0, side + 2.0 * PADDING + caption_height);
        look::panel(scene, card);
        let mut inner = card.inset(PADDING, PADDING);
        let caption = take_top(&mut inner, caption_height);
        scene.text(&self.caption, caption.shifted(0.0, -3.0), SMALL.centered());
        (self.paint)(scene, inner.fitting(1.0, 1.0));
    }
}
