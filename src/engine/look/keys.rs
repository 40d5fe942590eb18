//! Key caps, and the legends that say what each key does.

use super::{SMALL, ThemeColor, UNIT, palette};
use crate::base::language::{Message, tr};
use crate::engine::controls::{Control, Key, Keymap, Pad};
use crate::engine::input::Button;
use crate::graphics::scene::{Scene, TextStyle};
use crate::raster::Rect;

const CAP_HEIGHT: f32 = 22.0;
const CAP_GAP: f32 = 3.0;

/// One line of a key legend: some keys, and what they do. It shows the player's own keys, or the
/// buttons of their gamepad.
#[derive(Clone, Copy, Debug)]
pub struct KeyHelp(Keys, pub(crate) Message);

#[derive(Clone, Copy, Debug)]
enum Keys {
    OfGame(&'static [Button]),
    OfShell(Control),
}

impl KeyHelp {
    /// The key that pauses any game.
    pub const PAUSE: Self = Self::of_shell(Control::Pause, tr("pause"));
    /// The key that starts any game again.
    pub const RESTART: Self = Self::of_shell(Control::Restart, tr("restart"));
    pub(crate) const LEGEND: Self = Self::of_shell(Control::Legend, tr("legend"));
    pub(crate) const PADDLE: Self = Self::new(&[Button::Left, Button::Right], "move");
    pub(crate) const ARROWS: &[Button] = &[Button::Left, Button::Up, Button::Down, Button::Right];

    /// The keys of these buttons, with a word or two for what they do.
    pub const fn new(buttons: &'static [Button], meaning: &'static str) -> Self {
        Self(Keys::OfGame(buttons), Message::Text(meaning))
    }

    pub(crate) const fn of_shell(control: Control, meaning: Message) -> Self {
        Self(Keys::OfShell(control), meaning)
    }

    /// The main key of each of its controls that has one.
    fn caps(self, keymap: &Keymap) -> impl Iterator<Item = Key> {
        let (buttons, control) = match self.0 {
            Keys::OfGame(buttons) => (buttons, None),
            Keys::OfShell(control) => (&[][..], Some(control)),
        };
        let controls = buttons.iter().filter_map(|&button| Control::of(button)).chain(control);
        controls.filter_map(|control| keymap.caps(control).next())
    }

    pub(crate) fn has_click(self) -> bool {
        matches!(self.0, Keys::OfGame(buttons) if buttons.contains(&Button::Click))
    }

    /// The height of one line in [`key_list`].
    pub(crate) const HEIGHT: f32 = 3.5 * UNIT;
}

fn cap_style() -> TextStyle {
    SMALL.sized(12.0).bold().centered().colored(palette::TEXT)
}

pub(crate) fn key_cap_width(key: Key) -> f32 {
    match key {
        Key::Function(_) | Key::Escape | Key::Tab | Key::End | Key::Pad(Pad::Start) => 36.0,
        Key::Pad(Pad::LeftShoulder | Pad::RightShoulder) => 30.0,
        Key::Pad(Pad::Select) => 46.0,
        Key::Space | Key::Enter | Key::Home => 50.0,
        Key::Backspace | Key::PageUp | Key::PageDown => 78.0,
        _ => CAP_HEIGHT,
    }
}

/// Draws a key at the left of `rect`, and returns what is left of `rect`.
pub(crate) fn key_cap(scene: &mut Scene, rect: Rect, key: Key) -> Rect {
    key_cap_on(scene, rect, key, palette::BUTTON)
}

/// The same as [`key_cap`], in a colour of its own.
pub(crate) fn key_cap_on(scene: &mut Scene, rect: Rect, key: Key, color: ThemeColor) -> Rect {
    let arrow = match key.in_menus() {
        Key::Left => Some('←'),
        Key::Right => Some('→'),
        Key::Up => Some('↑'),
        Key::Down => Some('↓'),
        _ => None,
    };
    let width = key_cap_width(key);
    let cap = Rect::new(rect.x, rect.center().y - CAP_HEIGHT / 2.0, width, CAP_HEIGHT);
    let style = cap_style();
    let ring = match key {
        Key::Pad(Pad::A) => Some(palette::GREEN),
        Key::Pad(Pad::B) => Some(palette::RED),
        Key::Pad(Pad::X) => Some(palette::CYAN),
        Key::Pad(Pad::Y) => Some(palette::YELLOW),
        _ => None,
    };
    let is_round = matches!(key, Key::Pad(_)) && arrow.is_none();
    scene.rounded(cap, if is_round { CAP_HEIGHT / 2.0 } else { 5.0 }, color);
    if let Some(ring) = ring {
        scene.outline(cap, CAP_HEIGHT / 2.0, 1.5, ring);
    }
    match (key, arrow) {
        (_, Some(arrow)) => scene.text(arrow, cap, style),
        (Key::Space, _) => scene.text(tr("space-key"), cap, style),
        _ => scene.text(key, cap, style),
    }
    rect.column(width + CAP_GAP, rect.width - width - CAP_GAP)
}

/// Lists `keys` from the top of `rect`: their caps, then what they do.
pub(crate) fn key_list(scene: &mut Scene, rect: Rect, keys: &[KeyHelp], keymap: &Keymap) {
    let has_key = |help: &&KeyHelp| help.has_click() || help.caps(keymap).next().is_some();
    for (index, help) in keys.iter().filter(has_key).enumerate() {
        let mut rest = rect.row(index as f32 * KeyHelp::HEIGHT, KeyHelp::HEIGHT);
        for key in help.caps(keymap) {
            rest = key_cap(scene, rest, key);
        }
        if help.has_click() {
            let cap = rest.column(0.0, 58.0).inset(0.0, (KeyHelp::HEIGHT - CAP_HEIGHT) / 2.0);
            scene.rounded(cap, CAP_HEIGHT / 2.0, palette::BUTTON);
            scene.text(tr("mouse"), cap, cap_style());
            rest = rest.column(cap.width + CAP_GAP, rest.width - cap.width - CAP_GAP);
        }
        scene.text(help.1, rest.column(UNIT - CAP_GAP, rest.width - UNIT + CAP_GAP), SMALL);
    }
}
