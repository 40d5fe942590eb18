//! The controls that screens are made of. Drawing a control also registers it for focus and clicks.

use super::Shell;
use crate::base::language::{Label, Message, tr};
use crate::engine::controls::{Key, Pad};
use crate::engine::look::{self, BODY, RADIUS, ThemeColor, UNIT, palette};
use crate::graphics::layout::Length::{Fill, Fixed, Weight};
use crate::graphics::layout::{Axis, Split};
use crate::graphics::scene::{Scene, TextStyle};
use crate::raster::{Color, Point, Rect};

/// The height of a button or a stepper (a row whose value is changed with Left and Right).
pub(super) const ROW: f32 = 5.5 * UNIT;

/// The key and the gamepad button that save a replay to send to a friend.
pub(super) const SHARE_KEYS: [Key; 2] = [Key::Char('E'), Key::Pad(Pad::X)];
/// The key and the gamepad button that copy a game's code, to send to a friend.
pub(super) const COPY_KEYS: [Key; 2] = [Key::Char('C'), Key::Pad(Pad::RightShoulder)];
/// The key and the gamepad button that start a race against a replay.
pub(super) const RACE_KEYS: [Key; 2] = [Key::Char('G'), Key::Pad(Pad::Y)];

/// The style of the text on buttons and in fields.
pub(super) const CONTROL: TextStyle = BODY.sized(16.0);

const BUTTON_RADIUS: f32 = 10.0;
/// The space between a control's edge and its text.
pub(super) const PADDING: f32 = 1.5 * UNIT;
const MIN_BUTTON_WIDTH: f32 = 12.0 * UNIT;
pub(super) const CHEVRON_WIDTH: f32 = 4.0 * UNIT;

/// How the player can operate a control: with the keyboard focus, or only with the pointer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// The control can have the focus, and Enter or a click activates it.
    Button,
    /// The choice can have the focus, and Left and Right then change its value.
    Stepper,
    /// The control can be clicked but never has the focus. The screen offers a key for it instead.
    PointerOnly,
}

/// A control that has been drawn: the choice that it stands for, its place in the window, and how
/// the player operates it.
pub(super) struct Target<C> {
    pub(super) choice: C,
    pub(super) rect: Rect,
    pub(super) reach: Reach,
    /// The `step` that a click passes to `Screen::choose`: −1 for a left arrow, and otherwise +1.
    pub(super) step: i32,
}

impl<C> Target<C> {
    pub(super) fn takes_focus(&self) -> bool {
        self.reach != Reach::PointerOnly
    }
}

/// A button's contents without a position, so that it can be measured before it is laid out.
pub(super) struct Button<C> {
    pub(super) label: String,
    /// The short-cut key, which is shown on the button.
    pub(super) key: Option<Key>,
    pub(super) choice: C,
}

/// A scene to draw a screen on, which also records where each control is for focus and clicks.
pub(super) struct Ui<'a, C> {
    pub(super) scene: &'a mut Scene,
    pub(super) shell: &'a Shell,
    pub(super) targets: &'a mut Vec<Target<C>>,
    pub(super) focus: &'a mut Option<C>,
}

/// The index `step` places from `current` among `count` items, wrapping round. It is 0 if there is
/// no `current`.
pub(super) fn stepped(current: Option<usize>, step: i32, count: usize) -> usize {
    let Some(index) = current else { return 0 };
    (index as i64 + i64::from(step)).rem_euclid(count.max(1) as i64) as usize
}

/// Text such as "3 of 12", translated, for the item at `index` (from 0) among `count`.
pub(super) fn n_of(scene: &Scene, index: usize, count: usize) -> String {
    scene.translate(tr("n-of").with("number", &(index + 1)).with("count", &count))
}

/// Draws the two bars that stand for pause.
pub(super) fn draw_pause_sign(scene: &mut Scene, center: Point) {
    for x in [-4.0, 4.0] {
        scene.rounded(Rect::around(center + Point::new(x, 0.0), 4.0, 16.0), 1.0, palette::TEXT);
    }
}

impl<C: Copy + PartialEq> Ui<'_, C> {
    /// Runs `draw` in a coordinate space of the size of `inner`, with its origin at 0, 0, scaled to
    /// fit `area`.
    pub(super) fn within(&mut self, area: Rect, inner: Rect, draw: impl FnOnce(&mut Ui<C>)) {
        self.scene.within(area, (inner.width, inner.height), |scene| {
            draw(&mut Ui { scene, shell: self.shell, targets: self.targets, focus: self.focus });
        });
    }

    /// Registers `rect` as a control that passes `choice` to `Screen::choose` when it is activated.
    /// Tells whether the control has the focus, which it takes if it can and no other has it.
    pub(super) fn target(&mut self, rect: Rect, choice: C, reach: Reach) -> bool {
        self.targets.push(Target { choice, rect: self.scene.placed(rect), reach, step: 1 });
        if reach == Reach::PointerOnly {
            return false;
        }
        *self.focus.get_or_insert(choice) == choice
    }

    /// The style of a control's words. On a phone they may take two lines.
    pub(super) fn words(&self) -> TextStyle {
        if self.shell.is_phone() { CONTROL.sized(15.0).wrapped() } else { CONTROL }
    }

    /// Draws a button's face with nothing on it, and returns the colour for its text.
    pub(super) fn face(&mut self, rect: Rect, is_lit: bool) -> ThemeColor {
        if is_lit {
            let top = self.scene.mix(palette::ACCENT, Color::WHITE, 0.25);
            self.scene.rounded(rect, BUTTON_RADIUS, self.scene.shaded(rect, top, palette::ACCENT));
            palette::ON_ACCENT
        } else {
            self.scene.rounded(rect, BUTTON_RADIUS, palette::BUTTON);
            palette::TEXT
        }
    }

    /// Draws a button with its label in the middle, without making it clickable or focusable.
    pub(super) fn labelled_face(&mut self, rect: Rect, label: impl Label, is_lit: bool) {
        let style = self.words().bold().centered().colored(self.face(rect, is_lit));
        let padding = if self.shell.is_phone() { UNIT / 2.0 } else { PADDING };
        self.scene.text(label, rect.inset(padding, 0.0), style);
    }

    pub(super) fn button(&mut self, rect: Rect, label: impl Label, choice: C) {
        let is_focused = self.target(rect, choice, Reach::Button);
        self.labelled_face(rect, label, is_focused);
    }

    /// Draws the ground of a card, and registers the part `target` of it as a button. The ground is lit
    /// while that has the focus.
    pub(super) fn card(&mut self, rect: Rect, target: Rect, choice: C) {
        if self.target(target, choice, Reach::Button) {
            self.scene.rounded(
                rect.inset(-5.0, -5.0),
                RADIUS + 5.0,
                palette::ACCENT.with_alpha(50),
            );
            self.scene.rounded(rect, RADIUS, self.scene.mix(palette::PANEL, palette::BUTTON, 0.4));
            self.scene.outline(rect.inset(-2.0, -2.0), RADIUS + 2.0, 3.0, palette::ACCENT);
        } else {
            look::panel(self.scene, rect);
        }
    }

    /// Draws a highlighted button that never takes the focus, for the action that Enter always
    /// does.
    pub(super) fn default_button(&mut self, rect: Rect, label: impl Label, choice: C) {
        self.target(rect, choice, Reach::PointerOnly);
        self.labelled_face(rect, label, true);
    }

    /// Draws a button with its label at the left, and the key that is its short cut at the right.
    pub(super) fn keyed_button(&mut self, rect: Rect, button: &Button<C>) {
        let is_focused = self.target(rect, button.choice, Reach::Button);
        self.keyed_face(rect, button, is_focused);
    }

    /// Draws what [`Self::keyed_button`] does, without making it clickable or focusable.
    pub(super) fn keyed_face(&mut self, rect: Rect, button: &Button<C>, is_lit: bool) {
        let style = self.words().bold().colored(self.face(rect, is_lit));
        let cap_width = self.cap_width(button);
        let [words, cap] = rect.inset(PADDING, 0.0).columns([Fill, Fixed(cap_width)], UNIT / 2.0);
        self.scene.text(&button.label, words, style);
        if let Some(key) = button.key {
            look::key_cap_on(self.scene, cap, self.shell.keymap.menu_cap(key), palette::PANEL);
        }
    }

    /// The width of the key symbol on a button, for the keyboard or gamepad last used. It is 0 if
    /// the button has no short cut.
    fn cap_width(&self, button: &Button<C>) -> f32 {
        button.key.map_or(0.0, |key| look::key_cap_width(self.shell.keymap.menu_cap(key)))
    }

    /// A button with no short cut, for a row of buttons or a dialog to place.
    pub(super) fn new_button(&self, label: impl Label, choice: C) -> Button<C> {
        Button { label: self.scene.translate(label), key: None, choice }
    }

    /// The width that a button needs for a label alone.
    pub(super) fn label_width(&self, label: impl Label) -> f32 {
        let text = self.scene.text_width(label, CONTROL.bold());
        (text + 2.0 * PADDING + UNIT).ceil().max(MIN_BUTTON_WIDTH)
    }

    /// The width that a button needs for its label and its key.
    pub(super) fn button_width(&self, button: &Button<C>) -> f32 {
        self.label_width(&button.label) + self.cap_width(button)
    }

    /// The width that buttons need side by side.
    pub(super) fn buttons_width(&self, buttons: &[Button<C>]) -> f32 {
        let with_gaps: f32 = buttons.iter().map(|button| self.button_width(button) + UNIT).sum();
        (with_gaps - UNIT).max(0.0)
    }

    /// Fills `row` with buttons. They are equally wide if every label then fits, and otherwise
    /// share the row in proportion to the widths that they need.
    pub(super) fn buttons(&mut self, row: Rect, buttons: &[Button<C>]) {
        let widths: Vec<f32> = buttons.iter().map(|button| self.button_width(button)).collect();
        let equal_width = (row.width + UNIT) / widths.len() as f32 - UNIT;
        let are_equal = widths.iter().all(|&width| width <= equal_width);
        let lengths = widths.iter().map(|&width| if are_equal { Fill } else { Weight(width) });
        for (button, rect) in buttons.iter().zip(row.parts(Axis::Horizontal, lengths, UNIT)) {
            match button.key {
                Some(_) => self.keyed_button(rect, button),
                None => self.button(rect, &button.label, button.choice),
            }
        }
    }

    /// Draws a row with a caption at its left, and registers it as a control for `choice`. Returns
    /// the area at its right, `value_width` wide, in which the caller draws the value.
    pub(super) fn field(
        &mut self,
        rect: Rect,
        caption: impl Label,
        choice: C,
        reach: Reach,
        value_width: f32,
    ) -> Rect {
        let is_focused = self.target(rect, choice, reach);
        if is_focused {
            self.scene.rounded(rect, BUTTON_RADIUS, palette::BUTTON);
            self.scene.outline(rect, BUTTON_RADIUS, 2.0, palette::ACCENT);
        } else {
            let ground = self.scene.mix(palette::FIELD, palette::PANEL, 0.5);
            self.scene.rounded(rect, BUTTON_RADIUS, ground);
        }
        let [_, words, value] = rect.columns([Fixed(PADDING), Fill, Fixed(value_width)], 0.0);
        let style = self.words().colored(if is_focused { palette::TEXT } else { palette::MUTED });
        self.scene.text(caption, words, style);
        value
    }

    /// Draws a row with a caption and a value, which opens a screen on which that value is chosen.
    pub(super) fn link(&mut self, rect: Rect, caption: Message, value: impl Label, choice: C) {
        let value_width = rect.width - self.caption_width(caption);
        let room = self.field(rect, caption, choice, Reach::Button, value_width);
        let [words, arrow] = room.columns([Fill, Fixed(CHEVRON_WIDTH)], 0.0);
        self.scene.text(value, words, CONTROL.bold().right());
        self.chevron(arrow, choice, 1);
    }

    /// The width that a field's caption takes, with the space round it.
    pub(super) fn caption_width(&self, caption: impl Label) -> f32 {
        (self.scene.text_width(caption, CONTROL) + 2.0 * PADDING).ceil()
    }

    /// The width that a stepper's value takes, with the arrows beside it.
    pub(super) fn value_width(&self, value: impl Label) -> f32 {
        (self.scene.text_width(value, CONTROL.bold()) + 2.0 * CHEVRON_WIDTH).ceil()
    }

    /// Draws a row with a caption, and a value between two arrows. The arrows and the Left and
    /// Right keys pass `choice` to `Screen::choose`, with a `step` of −1 or +1.
    pub(super) fn stepper(
        &mut self,
        rect: Rect,
        caption: impl Label,
        value: impl Label,
        choice: C,
        value_width: f32,
    ) {
        let room = self.field(rect, caption, choice, Reach::Stepper, value_width);
        let between = self.chevrons(room, CHEVRON_WIDTH, choice);
        self.scene.text(value, between.inset(-UNIT / 2.0, 0.0), self.words().bold().centered());
    }

    /// Draws an arrow of this width at each end of `rect`, and returns the room between them.
    pub(super) fn chevrons(&mut self, rect: Rect, width: f32, choice: C) -> Rect {
        let [back, _, on] = rect.columns([Fixed(width), Fill, Fixed(width)], 0.0);
        self.chevron(back, choice, -1);
        self.chevron(on, choice, 1);
        rect.inset(width, 0.0)
    }

    /// The width to reserve for a "3 of 12" counter and its arrows, enough for "`count` of
    /// `count`".
    pub(super) fn counter_width(&self, count: usize) -> f32 {
        self.value_width(n_of(self.scene, count - 1, count)) + UNIT
    }

    /// Draws an arrow, pointing left if `step` is −1 and right if it is +1. A click on it passes
    /// `choice` and `step` to `Screen::choose`.
    pub(super) fn chevron(&mut self, rect: Rect, choice: C, step: i32) {
        let reach = Reach::PointerOnly;
        // For a finger, the arrow takes some of the words beside it too.
        let width = if self.shell.is_phone() { rect.width.max(ROW) } else { rect.width };
        let x = if step < 0 { rect.x } else { rect.right() - width };
        let place = self.scene.placed(Rect { x, width, ..rect });
        self.targets.push(Target { choice, rect: place, reach, step });
        let tip = rect.center() + Point::new(2.5 * step as f32, 0.0);
        for rise in [-5.0, 5.0] {
            self.scene.line(tip, tip + Point::new(-5.0 * step as f32, rise), 2.2, palette::ACCENT);
        }
    }
}
