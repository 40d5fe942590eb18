//! A card with a title, some text and buttons, which is as large as its contents need.

use super::prelude::*;
use super::ui::Button;

const MIN_WIDTH: f32 = 36.0 * UNIT;
const MAX_WIDTH: f32 = 64.0 * UNIT;
const BUTTON_HEIGHT: f32 = ROW - UNIT / 2.0;
const BUTTON_GAP: f32 = 0.75 * UNIT;
/// The height that a column of buttons leaves for the title and the padding.
const WORDS_ROOM: f32 = 10.0 * UNIT;
const TEXT: TextStyle = CONTROL.centered().wrapped();

/// A dialog that is being put together. From the top it has a title, paragraphs, a body that the
/// caller draws, buttons and key hints. A part that is empty takes no room.
///
/// ```text
/// let mut dialog = Dialog::new(ui, tr("start-again"));
/// dialog.text(tr("start-again-warning"));
/// dialog.button(tr("keep-playing"), Some(Key::Escape), Choice::KeepPlaying);
/// dialog.show(area);
/// ```
pub(super) struct Dialog<'u, 's, C> {
    pub(super) ui: &'u mut Ui<'s, C>,
    title: String,
    pub(super) title_color: ThemeColor,
    paragraphs: Vec<String>,
    /// The width and height to reserve for the caller's own drawing. A narrow window may give less.
    pub(super) body: (f32, f32),
    buttons: Vec<Button<C>>,
    /// Whether the buttons are side by side, and not in a column.
    pub(super) has_button_row: bool,
    pub(super) hints: &'u [Hint<'u>],
    /// The choice that a click on each key hint makes. With none, the hints cannot be clicked.
    pub(super) hint_choices: &'u [C],
    /// Where to centre the card, as nearly as its area allows. `None` is the middle of the area.
    pub(super) center: Option<Point>,
}

impl<'u, 's, C: Copy + PartialEq> Dialog<'u, 's, C> {
    /// Begins a dialog. `title` may be empty.
    pub(super) fn new(ui: &'u mut Ui<'s, C>, title: impl Label) -> Self {
        Self {
            title: ui.scene.translate(title),
            title_color: palette::TEXT,
            paragraphs: Vec::new(),
            body: (0.0, 0.0),
            buttons: Vec::new(),
            has_button_row: false,
            hints: &[],
            hint_choices: &[],
            center: None,
            ui,
        }
    }

    /// Adds a paragraph under the title.
    pub(super) fn text(&mut self, text: impl Label) {
        self.paragraphs.push(self.ui.scene.translate(text));
    }

    /// Adds a button, which shows `key` as its short cut. The first button starts with the focus.
    pub(super) fn button(&mut self, label: impl Label, key: Option<Key>, choice: C) {
        let key = if self.is_for_fingers() { None } else { key };
        self.buttons.push(Button { key, ..self.ui.new_button(label, choice) });
    }

    /// Whether the dialog shows no keys, and has buttons that are large enough for a finger.
    fn is_for_fingers(&self) -> bool {
        self.ui.shell.is_phone() || self.ui.shell.is_touch()
    }

    /// Leaves out the key hints, and makes a button of each that could be clicked.
    fn turn_hints_into_buttons(&mut self) {
        for (&(_, meaning), &choice) in self.hints.iter().zip(self.hint_choices) {
            self.button(meaning, None, choice);
        }
        self.hints = &[];
    }

    /// How many buttons stand side by side. For fingers, a row that is too long for `area` is broken,
    /// and so is a column.
    fn buttons_per_row(&self, area: Rect) -> usize {
        let count = self.buttons.len();
        let is_too_long = if self.has_button_row {
            count > 2 && area.width < MAX_WIDTH
        } else {
            count as f32 * (ROW + BUTTON_GAP) + WORDS_ROOM > area.height
        };
        if is_too_long && self.is_for_fingers() {
            2
        } else if self.has_button_row {
            count.max(1)
        } else {
            1
        }
    }

    /// The width that the card's title, text, buttons and hints ask for.
    fn wanted_width(&self, buttons_per_row: usize) -> f32 {
        let ui = &self.ui;
        let mut widest = ui.scene.text_width(&self.title, LARGE) + GAP;
        for text in &self.paragraphs {
            widest = widest.max(ui.scene.text_width(text, TEXT) + UNIT);
        }
        for row in self.buttons.chunks(buttons_per_row) {
            widest = widest.max(ui.buttons_width(row));
        }
        widest = widest.max(ui.hints_width(self.hints));
        widest.clamp(MIN_WIDTH, MAX_WIDTH)
    }

    fn text_height(&self, text: &str, style: TextStyle, width: f32) -> f32 {
        if text.is_empty() {
            return 0.0;
        }
        self.ui.scene.text_height(text, style, width).ceil() + 0.75 * UNIT
    }

    /// Draws the dialog in `area`, and returns the room for the caller's own drawing. The buttons
    /// shrink in height if the dialog would not fit otherwise.
    pub(super) fn show(self, area: Rect) -> Rect {
        let [_, body] = self.show_card(area);
        body
    }

    /// Draws the dialog as [`Self::show`] does, and returns the whole card before that room.
    pub(super) fn show_card(mut self, area: Rect) -> [Rect; 2] {
        let mut button_height = BUTTON_HEIGHT;
        if self.is_for_fingers() {
            self.turn_hints_into_buttons();
            button_height = ROW;
        }
        let area = area.inset(UNIT, UNIT);
        let buttons_per_row = self.buttons_per_row(area);
        let (body_width, body_height) = self.body;
        let width =
            self.wanted_width(buttons_per_row).max(body_width).ceil().min(area.width - 2.0 * GAP);
        let is_long = self.ui.scene.text_width(&self.title, LARGE) > width;
        let title_style = if is_long { LARGE.sized(22.0) } else { LARGE };
        let title_style = title_style.colored(self.title_color).centered().wrapped();
        let title_height = self.text_height(&self.title, title_style, width);
        let paragraph_heights: Vec<f32> =
            self.paragraphs.iter().map(|text| self.text_height(text, TEXT, width)).collect();
        let text_height = paragraph_heights.iter().sum();
        let button_rows = self.buttons.len().div_ceil(buttons_per_row);
        let buttons_height = button_rows as f32 * (button_height + BUTTON_GAP) - BUTTON_GAP;
        let hints_height = self.ui.hint_lines(self.hints, width).height;

        let heights = [title_height, text_height, body_height, buttons_height, hints_height];
        let parts = heights.iter().filter(|&&height| height > 0.0);
        let height = parts.map(|height| height + UNIT).sum::<f32>() - UNIT;
        let inner = self.draw_card(area.centered(width + 2.0 * GAP, height + 2.0 * GAP), area);
        let [title, text, body, _, hints] = heights.map(Fixed);
        let buttons = if self.buttons.is_empty() { Fixed(0.0) } else { Fill };
        let [title, text, body, buttons, hints] =
            inner.rows([title, text, body, buttons, hints], UNIT);

        if !self.title.is_empty() {
            self.ui.scene.text(&self.title, title, title_style);
        }
        let places = text.parts(Axis::Vertical, paragraph_heights.into_iter().map(Fixed), 0.0);
        for (paragraph, place) in self.paragraphs.iter().zip(places) {
            self.ui.scene.text(paragraph, place, TEXT.colored(palette::MUTED));
        }
        self.draw_buttons(buttons, buttons_per_row);
        self.ui.clickable_hints(hints, self.hints, self.hint_choices);
        [inner.inset(-GAP, -GAP), body]
    }

    /// Draws the dialog's panel and shadow at `card`, and returns the area inside its padding. If
    /// [`Self::center`] is set, first centres the panel there, as nearly as `area` allows.
    fn draw_card(&mut self, mut card: Rect, area: Rect) -> Rect {
        if let Some(center) = self.center {
            let wanted = Rect::around(center, card.width, card.height);
            card.x = wanted.x.min(area.right() - card.width).max(area.x);
            card.y = wanted.y.min(area.bottom() - card.height).max(area.y);
        }
        let shadow = card.inset(-3.0, -3.0).shifted(0.0, 3.0);
        self.ui.scene.rounded(shadow, RADIUS + 3.0, palette::SHADOW.with_alpha(90));
        panel(self.ui.scene, card)
    }

    fn draw_buttons(&mut self, rect: Rect, per_row: usize) {
        let has_keys = self.buttons.iter().any(|button| button.key.is_some());
        let rows =
            rect.repeat(Axis::Vertical, Fill, self.buttons.len().div_ceil(per_row), BUTTON_GAP);
        for (buttons, row) in self.buttons.chunks(per_row).zip(rows) {
            match buttons {
                // In a column, all labels stand at the left if any has a key beside it.
                [button] if has_keys => self.ui.keyed_button(row, button),
                _ => self.ui.buttons(row, buttons),
            }
        }
    }
}
