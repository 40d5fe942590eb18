//! The layout of a menu screen that fills the window: its header, content and footer of key hints.

use super::Shell;
use super::ui::{PADDING, ROW, Reach, Ui, n_of};
use crate::base::language::{Label, Message, tr};
use crate::engine::controls::{Key, Keymap};
use crate::engine::look::{self, LARGE, SMALL, UNIT};
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::{Aspect, Split};
use crate::graphics::scene::{Scene, TextStyle};
use crate::raster::{Point, Rect};

/// The space between two panels, and between a panel's edge and its contents, in page units.
pub(super) const GAP: f32 = 2.0 * UNIT;

pub(super) const ARROWS: &[Key] = &[Key::Left, Key::Up, Key::Down, Key::Right];
pub(super) const SIDEWAYS: &[Key] = &[Key::Left, Key::Right];
pub(super) const UPRIGHT: &[Key] = &[Key::Up, Key::Down];

/// Some keys, and what they do on a screen.
pub(super) type Hint<'a> = (&'a [Key], Message);

pub(super) const CHOOSE: Hint = (ARROWS, tr("choose"));
pub(super) const CONFIRM: Hint = (&[Key::Enter], tr("confirm"));
pub(super) const BACK: Hint = (&[Key::Escape], tr("back"));
/// The keys that work on most pages.
pub(super) const USUAL_HINTS: [Hint; 3] = [CHOOSE, CONFIRM, BACK];

/// The sides of the smallest page on a phone, where a page unit is about one CSS pixel.
const PHONE_SHORT_SIDE: f32 = 360.0;
const PHONE_LONG_SIDE: f32 = 700.0;
/// The space between two rows of controls on a phone.
pub(super) const PHONE_GAP: f32 = UNIT / 2.0;
/// The default limit to a page's width and height, in page units. In a larger window the page is
/// centred.
const MAX_SIDE: f32 = 1280.0;
const MARGIN: f32 = 4.0 * UNIT;
const HEADER_HEIGHT: f32 = 7.0 * UNIT;
const HEADER_BUTTON_HEIGHT: f32 = 5.0 * UNIT;
const HINT_HEIGHT: f32 = 3.0 * UNIT;
const CAP_GAP: f32 = UNIT / 2.0;
const HINT_GAP: f32 = 3.0 * UNIT;

/// The layout of a screen that fills the window, in page units: window pixels divided by `scale`. A
/// page is at least 960×720 units, or 720×960 if the window is tall.
#[derive(Clone, Copy)]
pub(super) struct Page {
    /// The whole window, in page units (window pixels divided by `scale`).
    pub(super) bounds: Rect,

    pub(super) header: Rect,
    pub(super) content: Rect,
    footer: Rect,
    /// The number of window pixels per page unit.
    pub(super) scale: f32,
    /// Whether the page is a phone's: at least 360×700 units, with no footer, and with no control
    /// smaller than [`ROW`] either way.
    pub(super) is_phone: bool,
}

impl Page {
    /// Lays out the page for `window`, whose size is in pixels.
    pub(super) fn of(window: Rect) -> Self {
        let scale = look::page_scale(window);
        if scale <= 0.0 {
            return Self::of(look::SMALLEST_PAGE);
        }
        let bounds = Rect::new(0.0, 0.0, window.width / scale, window.height / scale);
        Self::laid_out(bounds, scale, MAX_SIDE)
    }

    /// Lays out the page for a phone's `window`, whose size is in pixels.
    pub(super) fn of_phone(window: Rect) -> Self {
        let short_side = window.width.min(window.height);
        let long_side = window.width.max(window.height);
        let scale = (short_side / PHONE_SHORT_SIDE).min(long_side / PHONE_LONG_SIDE);
        let bounds = Rect::new(0.0, 0.0, window.width / scale, window.height / scale);
        let [header, content] = bounds.inset(UNIT, UNIT).rows([Fixed(ROW), Fill], UNIT);
        Self { bounds, header, content, footer: Rect::default(), scale, is_phone: true }
    }

    /// This page with another limit to its width, for a screen that can use more room, or less.
    /// A phone's page always fills the screen, so its width must not be set this way.
    pub(super) fn with_max_width(self, max_width: f32) -> Self {
        Self::laid_out(self.bounds, self.scale, max_width)
    }

    fn laid_out(bounds: Rect, scale: f32, max_width: f32) -> Self {
        let hint_lines = if Aspect::of(bounds) == Aspect::Tall { 3.0 } else { 2.0 };
        let sheet = bounds.centered(max_width, MAX_SIDE).inset(MARGIN, 0.0);
        let heights = [
            Fixed(3.0 * UNIT),
            Fixed(HEADER_HEIGHT),
            Fixed(GAP),
            Fill,
            Fixed(hint_lines * HINT_HEIGHT + GAP),
        ];
        let [_, header, _, content, footer] = sheet.rows(heights, 0.0);
        Self { bounds, header, content, footer: footer.inset(0.0, UNIT), scale, is_phone: false }
    }

    pub(super) fn is_tall(self) -> bool {
        if self.is_phone {
            return self.bounds.height > self.bounds.width;
        }
        Aspect::of(self.bounds) == Aspect::Tall
    }

    /// The height of a button in the header or the toolbar.
    fn button_height(self) -> f32 {
        if self.is_phone { ROW } else { HEADER_BUTTON_HEIGHT }
    }

    /// The space between two parts of the page.
    pub(super) fn gap(self) -> f32 {
        if self.is_phone { UNIT } else { GAP }
    }

    /// The style of the page's title.
    pub(super) fn title_style(self) -> TextStyle {
        if self.is_phone { LARGE.sized(22.0).wrapped() } else { LARGE }
    }

    /// Draws a panel, and returns the area inside its padding. A phone has no room for either.
    pub(super) fn panel(self, scene: &mut Scene, rect: Rect) -> Rect {
        if self.is_phone { rect } else { panel(scene, rect) }
    }

    /// Returns the toolbar (a row for buttons) and the room that is left for content. The toolbar
    /// is in the header, or under it on a tall page.
    pub(super) fn toolbar_and_content(self) -> [Rect; 2] {
        if self.is_tall() {
            self.content.rows([Fixed(self.button_height()), Fill], self.gap())
        } else {
            [self.header_buttons(), self.content]
        }
    }

    /// The header, reduced to the height of a button.
    fn header_buttons(self) -> Rect {
        self.header.centered(self.header.width, self.button_height())
    }
}

/// The window's bounds in the units in which overlays, such as notices, are drawn. On a phone they
/// are the page's units.
pub(super) fn overlay_area(shell: &Shell) -> Rect {
    if shell.is_phone() { shell.page().bounds } else { look::overlay_bounds(shell.window) }
}

impl<C: Copy + PartialEq> Ui<'_, C> {
    /// Draws the background, and runs `draw` in the page's coordinates, scaled to fit the window.
    pub(super) fn page(&mut self, draw: impl FnOnce(&mut Ui<C>, Page)) {
        let window = self.shell.window;
        let page = self.shell.page();
        look::ground(self.scene, window);
        self.within(window, page.bounds, |ui| draw(ui, page));
    }

    /// Draws a page's title and its Back button. Call it after the content is drawn, so that the
    /// focus does not start on Back.
    pub(super) fn header(&mut self, page: Page, title: impl Label, back: C) {
        let [heading, button] = self.split_header(page);
        self.scene.text(title, heading, page.title_style());
        self.button(button, tr("back"), back);
    }

    /// The places of a page's title and of its Back button.
    pub(super) fn split_header(&self, page: Page) -> [Rect; 2] {
        page.header_buttons().columns([Fill, Fixed(self.label_width(tr("back")))], UNIT)
    }

    /// Returns the room for a pager (the "3 of 12" control for `count` pages) and for the content.
    /// The pager goes between the title and the Back button, or under them on a tall page. With a
    /// `count` of one it takes no room.
    pub(super) fn split_off_pager(&self, page: Page, title: Message, count: usize) -> [Rect; 2] {
        if page.is_tall() && count > 1 {
            return page.toolbar_and_content();
        }
        let [heading, _] = self.split_header(page);
        let [_, room] =
            heading.columns([Fixed(self.scene.text_width(title, page.title_style())), Fill], GAP);
        [room, page.content]
    }

    /// Draws the "3 of 12" control that turns pages, at the right of `row`, with `name` as its
    /// caption. `index` is the page in view, from 0, and `turn` is the choice that its arrows make.
    pub(super) fn pager(&mut self, row: Rect, name: Message, index: usize, count: usize, turn: C) {
        let value_width = self.counter_width(count);
        let mut caption = name;
        let mut width = self.caption_width(name) + value_width;
        if width > row.width {
            // In a narrow header the numbers have to do without their caption.
            caption = Message::Text("");
            width = value_width + PADDING;
        }
        let rect = Rect { x: row.right() - width, width, ..row };
        self.stepper(rect, caption, n_of(self.scene, index, count), turn, value_width);
    }

    /// Draws a page's key hints. A `note` goes beside the hints if it fits, and otherwise below.
    pub(super) fn footer(&mut self, page: Page, hints: &[Hint], note: Option<String>) {
        if page.is_phone || self.shell.is_touch() {
            return;
        }
        let lines = self.hint_lines(hints, page.footer.width);
        let mut keys = page.footer;
        if let Some(note) = note {
            if lines.width + HINT_GAP + self.scene.text_width(&note, SMALL) <= keys.width {
                self.scene.text(note, keys, SMALL.right());
            } else {
                let block = keys.centered(keys.width, lines.height + HINT_HEIGHT);
                let [above, below] = block.rows([Fixed(lines.height), Fill], 0.0);
                self.scene.text(note, below, SMALL);
                keys = above;
            }
        }
        lines.draw(self.scene, keys);
    }

    /// Draws key hints side by side in `rect`, on as many lines as they need.
    pub(super) fn hints(&mut self, rect: Rect, hints: &[Hint]) {
        self.hint_lines(hints, rect.width).draw(self.scene, rect);
    }

    /// Draws key hints as [`Self::hints`] does, and makes a click on each of them one of `choices`.
    pub(super) fn clickable_hints(&mut self, rect: Rect, hints: &[Hint], choices: &[C]) {
        let lines = self.hint_lines(hints, rect.width);
        lines.draw(self.scene, rect);
        for ((_, _, place), &choice) in lines.hints.iter().zip(choices) {
            self.target(place.shifted(rect.x, lines.top_in(rect)), choice, Reach::PointerOnly);
        }
    }

    /// The width that key hints take on one line.
    pub(super) fn hints_width(&self, hints: &[Hint]) -> f32 {
        self.hint_lines(hints, f32::INFINITY).width
    }

    pub(super) fn hint_lines(&self, hints: &[Hint], max_width: f32) -> HintLines {
        HintLines::new(self.scene, &self.shell.keymap, hints, max_width)
    }
}

/// Key hints that are measured and broken into lines.
#[derive(Default)]
pub(super) struct HintLines {
    /// Each hint's keys, its meaning, and its place relative to the top left of the first line.
    hints: Vec<(Vec<Key>, Message, Rect)>,
    width: f32,
    pub(super) height: f32,
}

impl HintLines {
    /// Lays out hints. A hint with no key, as for an unbound control, is left out.
    fn new(scene: &Scene, keymap: &Keymap, hints: &[Hint], max_width: f32) -> Self {
        let mut lines = Self::default();
        let mut corner = Point::default();
        for &(keys, meaning) in hints.iter().filter(|(keys, _)| !keys.is_empty()) {
            let caps: Vec<Key> = keys.iter().map(|&key| keymap.menu_cap(key)).collect();
            let caps_width: f32 = caps.iter().map(|&cap| look::key_cap_width(cap) + CAP_GAP).sum();
            let width = (caps_width + CAP_GAP + scene.text_width(meaning, SMALL)).min(max_width);
            if corner.x + width > max_width + 0.5 {
                corner = Point::new(0.0, corner.y + HINT_HEIGHT);
            }
            let place = Rect::new(corner.x, corner.y, width, HINT_HEIGHT);
            lines.hints.push((caps, meaning, place));
            lines.width = lines.width.max(place.right());
            lines.height = place.bottom();
            corner.x += width + HINT_GAP;
        }
        lines
    }

    /// The top of the first line, when the lines are centred vertically in `rect`.
    fn top_in(&self, rect: Rect) -> f32 {
        rect.center().y - self.height / 2.0
    }

    /// Draws the lines of hints in `rect`, aligned left and centred vertically.
    fn draw(&self, scene: &mut Scene, rect: Rect) {
        let top = self.top_in(rect);
        for (caps, meaning, place) in &self.hints {
            let mut rest = place.shifted(rect.x, top);
            for &cap in caps {
                rest = look::key_cap(scene, rest, cap);
            }
            let [_, words] = rest.columns([Fixed(CAP_GAP), Fill], 0.0);
            scene.text(*meaning, words, SMALL);
        }
    }
}

/// Draws a panel, and returns the area inside its padding.
pub(super) fn panel(scene: &mut Scene, rect: Rect) -> Rect {
    look::panel(scene, rect);
    rect.inset(GAP, GAP)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_follows_the_window_and_stops_growing() {
        let content = |width, height| {
            let page = Page::of(Rect::new(0.0, 0.0, width, height));
            (page.scale, page.content.width, page.content.height)
        };
        assert_eq!(content(960.0, 720.0), (1.0, 896.0, 560.0));
        assert_eq!(content(3440.0, 1440.0), (2.0, 1216.0, 560.0));
        assert_eq!(content(720.0, 1280.0), (1.0, 656.0, 1096.0));
        assert_eq!(content(0.0, 0.0), content(960.0, 720.0));
    }
}
