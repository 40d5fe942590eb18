//! The frame of a full screen, whose size follows the window's shape.

use super::ui::Ui;
use crate::base::language::{Label, Message, tr};
use crate::engine::controls::Key;
use crate::engine::look::{self, LARGE, SMALL, UNIT};
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::{Aspect, Axis, Split};
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

/// The space between two panels, and between a panel's edge and its contents.
pub(super) const GAP: f32 = 2.0 * UNIT;

pub(super) const ARROWS: &[Key] = &[Key::Left, Key::Up, Key::Down, Key::Right];
pub(super) const SIDEWAYS: &[Key] = &[Key::Left, Key::Right];
pub(super) const UPRIGHT: &[Key] = &[Key::Up, Key::Down];

/// Some keys, and what they do on a screen.
pub(super) type Hint<'a> = (&'a [Key], Message);

/// The keys that work on most pages.
pub(super) const USUAL_HINTS: [Hint; 3] =
    [(ARROWS, tr("choose")), (&[Key::Enter], tr("confirm")), (&[Key::Escape], tr("back"))];

/// The sides of the smallest page, in page units. A smaller window scales the page down.
const MIN_SHORT_SIDE: f32 = 720.0;
const MIN_LONG_SIDE: f32 = 960.0;
/// An ordinary page grows no further than this, and stays in the middle of the window.
const MAX_SIDE: f32 = 1280.0;
const MARGIN: f32 = 4.0 * UNIT;
const HEADER_HEIGHT: f32 = 7.0 * UNIT;
const HEADER_BUTTON_HEIGHT: f32 = 5.0 * UNIT;
const HINT_HEIGHT: f32 = 3.0 * UNIT;
const HINT_GAP: f32 = 3.0 * UNIT;

/// The parts of a full screen, in page units. A page is at least 960×720 units, or 720×960 if the
/// window is tall.
#[derive(Clone, Copy)]
pub(super) struct Page {
    /// The whole window.
    pub(super) bounds: Rect,
    pub(super) aspect: Aspect,
    pub(super) header: Rect,
    pub(super) content: Rect,
    pub(super) footer: Rect,
    /// The window's pixels in one unit.
    scale: f32,
}

impl Page {
    /// The page of a window, which is given in pixels.
    pub(super) fn of(window: Rect) -> Self {
        let scale = match Aspect::of(window) {
            Aspect::Tall => (window.width / MIN_SHORT_SIDE).min(window.height / MIN_LONG_SIDE),
            _ => (window.width / MIN_LONG_SIDE).min(window.height / MIN_SHORT_SIDE),
        };
        if scale <= 0.0 {
            return Self::of(Rect::new(0.0, 0.0, MIN_LONG_SIDE, MIN_SHORT_SIDE));
        }
        let bounds = Rect::new(0.0, 0.0, window.width / scale, window.height / scale);
        Self::laid_out(bounds, scale, MAX_SIDE)
    }

    /// This page with another limit to its width, for a screen that can use more room, or less.
    pub(super) fn with_max_width(self, max_width: f32) -> Self {
        Self::laid_out(self.bounds, self.scale, max_width)
    }

    fn laid_out(bounds: Rect, scale: f32, max_width: f32) -> Self {
        let aspect = Aspect::of(bounds);
        let hint_lines = if aspect == Aspect::Tall { 3.0 } else { 2.0 };
        let sheet = bounds.centered(max_width, MAX_SIDE).inset(MARGIN, 0.0);
        let heights = [
            Fixed(3.0 * UNIT),
            Fixed(HEADER_HEIGHT),
            Fixed(GAP),
            Fill,
            Fixed(hint_lines * HINT_HEIGHT + GAP),
        ];
        let [_, header, _, content, footer] = sheet.rows(heights, 0.0);
        Self { bounds, aspect, header, content, footer: footer.inset(0.0, UNIT), scale }
    }

    pub(super) fn is_tall(self) -> bool {
        self.aspect == Aspect::Tall
    }

    /// Converts a point from the window's pixels to page units.
    pub(super) fn point(self, in_window: Point) -> Point {
        in_window * (1.0 / self.scale)
    }

    /// The row for a page's many buttons, and the content that it leaves. The row is in the header,
    /// or under it on a tall page.
    pub(super) fn toolbar_and_content(self) -> [Rect; 2] {
        if self.is_tall() {
            self.content.rows([Fixed(HEADER_BUTTON_HEIGHT), Fill], GAP)
        } else {
            [self.header_buttons(), self.content]
        }
    }

    /// The header, at the height of its buttons.
    pub(super) fn header_buttons(self) -> Rect {
        self.header.centered(self.header.width, HEADER_BUTTON_HEIGHT)
    }
}

/// The window in the units of overlays, which stay legible in a small window and grow with a
/// large one.
pub(super) fn overlay_area(window: Rect) -> Rect {
    let largest_that_fits = (window.width / 336.0).min(window.height / 480.0);
    let scale = largest_that_fits.min(Page::of(window).scale.max(1.0));
    if scale > 0.0 {
        Rect::new(0.0, 0.0, window.width / scale, window.height / scale)
    } else {
        Page::of(window).bounds
    }
}

impl<C: Copy + PartialEq> Ui<'_, C> {
    /// Fills the window with the ground, and runs `draw` in the units of the window's page.
    pub(super) fn page(&mut self, window: Rect, draw: impl FnOnce(&mut Ui<C>, Page)) {
        let page = Page::of(window);
        look::ground(self.scene, window);
        self.within(window, (page.bounds.width, page.bounds.height), |ui| draw(ui, page));
    }

    /// Draws a page's title and its Back button. Call it after the content is drawn, so that the
    /// focus does not start on Back.
    pub(super) fn header(&mut self, page: Page, title: impl Label, back: C) {
        let [heading, button] = self.split_header(page);
        self.scene.text(title, heading, LARGE);
        self.button(button, tr("back"), back);
    }

    /// The places of a page's title and of its Back button.
    pub(super) fn split_header(&self, page: Page) -> [Rect; 2] {
        page.header_buttons().columns([Fill, Fixed(self.label_width(tr("back")))], UNIT)
    }

    /// The room in a page's header between its title and its Back button.
    pub(super) fn header_room(&self, page: Page, title: impl Label) -> Rect {
        let [heading, _] = self.split_header(page);
        let [_, room] = heading.columns([Fixed(self.scene.text_width(title, LARGE)), Fill], GAP);
        room
    }

    /// Draws a page's keys. A `note` goes beside them if it fits there, and otherwise under them.
    pub(super) fn footer(&mut self, page: Page, hints: &[Hint], note: Option<String>) {
        let Some(note) = note else {
            self.hints(page.footer, hints);
            return;
        };
        let note_width = self.scene.text_width(&note, SMALL);
        if self.hints_width(hints) + HINT_GAP + note_width <= page.footer.width {
            self.hints(page.footer, hints);
            self.scene.text(note, page.footer, SMALL.right());
        } else {
            let hints_height = self.hints_height(hints, page.footer.width);
            let block = page.footer.centered(page.footer.width, hints_height + HINT_HEIGHT);
            let [above, below] = block.rows([Fixed(hints_height), Fill], 0.0);
            self.hints(above, hints);
            self.scene.text(note, below, SMALL);
        }
    }

    /// Draws key hints side by side in `rect`, on as many lines as they need.
    pub(super) fn hints(&mut self, rect: Rect, hints: &[Hint]) {
        let lines = self.hint_lines(hints, rect.width);
        let block = Rect::around(rect.center(), rect.width, lines.len() as f32 * HINT_HEIGHT);
        let rows = block.repeat(Axis::Vertical, Fill, lines.len(), 0.0);
        for (line, row) in lines.iter().zip(rows) {
            let widths: Vec<_> = line.iter().map(|&hint| Fixed(self.hint_width(hint))).collect();
            for (&(keys, meaning), place) in
                line.iter().zip(row.parts(Axis::Horizontal, widths, HINT_GAP))
            {
                let mut rest = place.intersection(row);
                for &key in keys {
                    rest = look::key_cap(self.scene, rest, self.keymap.menu_cap(key));
                }
                let [_, words] = rest.columns([Fixed(UNIT / 2.0), Fill], 0.0);
                self.scene.text(meaning, words, SMALL);
            }
        }
    }

    /// The width that key hints take on one line.
    pub(super) fn hints_width(&self, hints: &[Hint]) -> f32 {
        let shown = hints.iter().filter(|(keys, _)| !keys.is_empty());
        let with_gaps: f32 = shown.map(|&hint| self.hint_width(hint) + HINT_GAP).sum();
        (with_gaps - HINT_GAP).max(0.0)
    }

    /// The height that key hints take when they are wrapped to `width`.
    pub(super) fn hints_height(&self, hints: &[Hint], width: f32) -> f32 {
        self.hint_lines(hints, width).len() as f32 * HINT_HEIGHT
    }

    fn hint_width(&self, (keys, meaning): Hint) -> f32 {
        let caps: f32 = keys.iter().map(|&key| self.cap_width(key) + UNIT / 2.0).sum();
        caps + UNIT / 2.0 + self.scene.text_width(meaning, SMALL)
    }

    /// Breaks hints into lines. A hint with no key, as for an unbound control, is left out.
    fn hint_lines<'h>(&self, hints: &[Hint<'h>], width: f32) -> Vec<Vec<Hint<'h>>> {
        let mut lines: Vec<Vec<Hint>> = Vec::new();
        let mut room = 0.0;
        for &hint in hints.iter().filter(|(keys, _)| !keys.is_empty()) {
            let needed = self.hint_width(hint);
            match lines.last_mut() {
                Some(line) if needed <= room + 0.5 => line.push(hint),
                _ => {
                    lines.push(vec![hint]);
                    room = width;
                }
            }
            room -= needed + HINT_GAP;
        }
        lines
    }
}

/// Draws a panel, and returns its inside.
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
