//! A card with a title, some text and buttons, which is as large as its contents need.

use super::page::{GAP, Hint, panel};
use super::ui::{Button, CONTROL, ROW, Reach, Ui};
use crate::base::language::Label;
use crate::engine::controls::Key;
use crate::engine::look::{LARGE, RADIUS, ThemeColor, UNIT, palette};
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::{Axis, Split};
use crate::graphics::scene::{Scene, TextStyle};
use crate::raster::{Point, Rect};

const MIN_WIDTH: f32 = 36.0 * UNIT;
const MAX_WIDTH: f32 = 64.0 * UNIT;
const BUTTON_GAP: f32 = 0.75 * UNIT;
const TEXT: TextStyle = CONTROL.centered().wrapped();

/// Draws a panel with a shadow under it, and returns its inside.
pub(super) fn card(scene: &mut Scene, rect: Rect) -> Rect {
    let shadow = rect.inset(-3.0, -3.0).shifted(0.0, 3.0);
    scene.rounded(shadow, RADIUS + 3.0, palette::SHADOW.with_alpha(90));
    panel(scene, rect)
}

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
    ui: &'u mut Ui<'s, C>,
    title: String,
    title_color: ThemeColor,
    paragraphs: Vec<String>,
    body_width: f32,
    body_height: f32,
    buttons: Vec<Button<C>>,
    button_axis: Axis,
    hints: &'u [Hint<'u>],
    hints_choice: Option<C>,
    center: Option<Point>,
}

impl<'u, 's, C: Copy + PartialEq> Dialog<'u, 's, C> {
    /// Begins a dialog. `title` may be empty.
    pub(super) fn new(ui: &'u mut Ui<'s, C>, title: impl Label) -> Self {
        Self {
            title: ui.scene.translate(title),
            title_color: palette::TEXT,
            paragraphs: Vec::new(),
            body_width: 0.0,
            body_height: 0.0,
            buttons: Vec::new(),
            button_axis: Axis::Vertical,
            hints: &[],
            hints_choice: None,
            center: None,
            ui,
        }
    }

    pub(super) fn color_title(&mut self, color: ThemeColor) {
        self.title_color = color;
    }

    /// Adds a paragraph under the title.
    pub(super) fn text(&mut self, text: impl Label) {
        self.paragraphs.push(self.ui.scene.translate(text));
    }

    /// Keeps room for the caller to draw in, which [`Self::show`] returns. The room is narrower
    /// than `width` only if the window is.
    pub(super) fn body(&mut self, width: f32, height: f32) {
        self.body_width = width;
        self.body_height = height;
    }

    /// Adds a button, which shows `key` as its short cut. The first button starts with the focus.
    pub(super) fn button(&mut self, label: impl Label, key: Option<Key>, choice: C) {
        self.buttons.push(Button { key, ..self.ui.new_button(label, choice) });
    }

    /// Puts the buttons side by side, and not in a column.
    pub(super) fn buttons_in_row(&mut self) {
        self.button_axis = Axis::Horizontal;
    }

    /// Sets the key hints at the bottom of the card.
    pub(super) fn hints(&mut self, hints: &'u [Hint<'u>]) {
        self.hints = hints;
    }

    /// Lets a click on the key hints make a choice.
    pub(super) fn make_hints_clickable(&mut self, choice: C) {
        self.hints_choice = Some(choice);
    }

    /// Puts the card's middle as near to `center` as its area allows.
    pub(super) fn center_on(&mut self, center: Point) {
        self.center = Some(center);
    }

    /// The width that the card's widest part asks for.
    fn wanted_width(&self) -> f32 {
        let ui = &self.ui;
        let mut widest = ui.scene.text_width(&self.title, LARGE) + GAP;
        for text in &self.paragraphs {
            widest = widest.max(ui.scene.text_width(text, TEXT) + UNIT);
        }
        for button in &self.buttons {
            widest = widest.max(ui.button_width(button));
        }
        if self.button_axis == Axis::Horizontal {
            widest = widest.max(ui.buttons_width(&self.buttons));
        }
        widest = widest.max(ui.hints_width(self.hints));
        widest.clamp(MIN_WIDTH, MAX_WIDTH).max(self.body_width).ceil()
    }

    fn title_style(&self, width: f32) -> TextStyle {
        let is_long = self.ui.scene.text_width(&self.title, LARGE) > width;
        let style = if is_long { LARGE.sized(22.0) } else { LARGE };
        style.colored(self.title_color).centered().wrapped()
    }

    fn text_height(&self, text: &str, style: TextStyle, width: f32) -> f32 {
        if text.is_empty() {
            return 0.0;
        }
        self.ui.scene.text_height(text, style, width).ceil() + 0.75 * UNIT
    }

    fn buttons_height(&self) -> f32 {
        let rows = match self.button_axis {
            Axis::Vertical => self.buttons.len(),
            Axis::Horizontal => self.buttons.len().min(1),
        };
        (rows as f32 * (ROW - UNIT / 2.0 + BUTTON_GAP) - BUTTON_GAP).max(0.0)
    }

    /// Draws the card in `area`, and returns the room for its body. The buttons get lower if the
    /// area is too low for them.
    pub(super) fn show(mut self, area: Rect) -> Rect {
        let area = area.inset(UNIT, UNIT);
        let width = self.wanted_width().min(area.width - 2.0 * GAP);
        let title_style = self.title_style(width);
        let title_height = self.text_height(&self.title, title_style, width);
        let paragraph_heights: Vec<f32> =
            self.paragraphs.iter().map(|text| self.text_height(text, TEXT, width)).collect();
        let text_height = paragraph_heights.iter().sum();
        let buttons_height = self.buttons_height();
        let hints_height = self.ui.hints_height(self.hints, width);

        let heights = [title_height, text_height, self.body_height, buttons_height, hints_height];
        let parts = heights.iter().filter(|&&height| height > 0.0);
        let height = parts.map(|height| height + UNIT).sum::<f32>() - UNIT;
        let outline = self.place(area.centered(width + 2.0 * GAP, height + 2.0 * GAP), area);
        let buttons_length = if self.buttons.is_empty() { Fixed(0.0) } else { Fill };
        let lengths = [
            Fixed(title_height),
            Fixed(text_height),
            Fixed(self.body_height),
            buttons_length,
            Fixed(hints_height),
        ];
        let [title, text, body, buttons, hints] = card(self.ui.scene, outline).rows(lengths, UNIT);

        if !self.title.is_empty() {
            self.ui.scene.text(&self.title, title, title_style);
        }
        let places = text.parts(Axis::Vertical, paragraph_heights.into_iter().map(Fixed), 0.0);
        for (paragraph, place) in self.paragraphs.iter().zip(places) {
            self.ui.scene.text(paragraph, place, TEXT.colored(palette::MUTED));
        }
        self.draw_buttons(buttons);
        self.ui.hints(hints, self.hints);
        if let Some(choice) = self.hints_choice {
            self.ui.target(hints, choice, Reach::PointerOnly);
        }
        body
    }

    /// Moves a card from the middle of `area` towards the centre that was asked for.
    fn place(&self, card: Rect, area: Rect) -> Rect {
        let Some(center) = self.center else { return card };
        let wanted = Rect::around(center, card.width, card.height);
        let x = wanted.x.min(area.right() - card.width).max(area.x);
        let y = wanted.y.min(area.bottom() - card.height).max(area.y);
        Rect { x, y, ..card }
    }

    fn draw_buttons(&mut self, rect: Rect) {
        if self.button_axis == Axis::Horizontal {
            self.ui.buttons(rect, &self.buttons);
            return;
        }
        let has_keys = self.buttons.iter().any(|button| button.key.is_some());
        let rows = rect.repeat(Axis::Vertical, Fill, self.buttons.len(), BUTTON_GAP);
        for (button, row) in self.buttons.iter().zip(rows) {
            if has_keys {
                self.ui.keyed_button(row, &button.label, button.key, button.choice);
            } else {
                self.ui.button(row, &button.label, button.choice);
            }
        }
    }
}
