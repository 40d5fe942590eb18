//! The buttons that a mode lists as its own, and the controls that exist while it is played.

use super::{Control, Key};
use crate::base::language::Message;
use crate::engine::input::{Button, Direction};

/// The most buttons that a mode can list.
pub(crate) const MAX_BUTTONS: usize = 8;

/// One of the buttons that a game reads, with its label and its keys. List them all in
/// [`Mode::buttons`](crate::game::Mode::buttons).
///
/// ```
/// # use centicade::game::*;
/// const JUMP: Button = Button::Own("jump");
///
/// static BUTTONS: &[ButtonSpec] = &[
///     ButtonSpec::new(Button::Left, "Run left"),
///     ButtonSpec::new(Button::Right, "Run right"),
///     ButtonSpec::new(JUMP, "Jump").keys(&[Key::Space, Key::Up, Key::Pad(Pad::A)]),
/// ];
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ButtonSpec {
    pub(crate) button: Button,
    pub(crate) label: Message,
    pub(crate) keys: &'static [Key],
}

impl ButtonSpec {
    /// A button with the `label` that the screen of keys and a touch screen show for it.
    pub const fn new(button: Button, label: &'static str) -> Self {
        Self { button, label: Message::Text(label), keys: &[] }
    }

    /// Gives a [`Button::Own`] its usual keys, the main one first, and at most one [`Key::Pad`]. The
    /// player can change them. The other buttons, such as the arrows, have their keys already.
    ///
    /// A key that the shell uses, such as P for pause, is taken from the shell. In a game for
    /// several, each person at the keyboard has only four keys, which stand for the arrows. So
    /// there, give each of your own buttons an arrow too; its other keys serve a person who plays alone.
    ///
    /// Someone who steers an [`Avatar`](crate::game::Avatar) with the mouse presses the first of
    /// your own buttons with a click.
    #[must_use]
    pub const fn keys(self, keys: &'static [Key]) -> Self {
        Self { keys, ..self }
    }
}

/// What decides the controls of a mode. The default is for a mode that lists no buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ControlSet {
    pub(crate) buttons: &'static [ButtonSpec],
    pub(crate) has_legend: bool,
}

impl ControlSet {
    pub(crate) const USUAL: Self = Self { buttons: &[], has_legend: false };

    /// The controls that keys can be bound to: the mode's buttons, and then the shell's controls.
    pub(crate) fn controls(self) -> impl Iterator<Item = Control> {
        let listed = self.buttons.iter().filter_map(|spec| Control::of(spec.button));
        let is_needed = move |control: &Control| match control {
            _ if self.buttons.is_empty() => true,
            Control::Legend => self.has_legend,
            Control::Hint => false,
            _ => control.button().is_none(),
        };
        listed.chain(Control::USUAL.into_iter().filter(is_needed))
    }

    /// The mode's own description of a control, if it has one.
    pub(crate) fn spec(self, control: Control) -> Option<&'static ButtonSpec> {
        self.buttons.iter().find(|spec| Some(spec.button) == control.button())
    }

    /// The button that a person who shares a keyboard presses with their key for `way`: the game's own
    /// that has this arrow among its keys, or else the arrow itself.
    pub(crate) fn button_of_arrow(self, way: Direction) -> Button {
        let own = self.buttons.iter().find(|spec| spec.keys.contains(&Key::arrow(way)));
        own.map_or(way.button(), |spec| spec.button)
    }

    /// The keys and the gamepad's button that a control has until the player changes them.
    pub(crate) fn default_keys(self, control: Control) -> &'static [Key] {
        match (control, self.spec(control)) {
            (Control::Own(_), Some(spec)) => spec.keys,
            _ => control.default_keys(),
        }
    }
}
