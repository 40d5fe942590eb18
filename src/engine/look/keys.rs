//! Key caps, and the lists that say what each key does.

use super::{SMALL, ThemeColor, UNIT, palette, seats};
use crate::base::language::{Label, Language, Message, tr};
use crate::engine::controls::{Control, Controller, Device, Key, Keymap, Pad};
use crate::engine::input::Button;
use crate::engine::seats::Seat;
use crate::graphics::scene::{Scene, TextStyle};
use crate::raster::Rect;

/// The gap between two entries of a list of keys, when they are side by side in a row.
pub(super) const SPACING: f32 = 2.0 * UNIT;
const CAP_HEIGHT: f32 = 22.0;
const CAP_GAP: f32 = 3.0;
const MOUSE_CAP_WIDTH: f32 = 58.0;
/// The extra gap, on top of `CAP_GAP`, between the last key cap and the words for what the keys do.
const WORDS_GAP: f32 = UNIT - CAP_GAP;
/// The side of the player's badge that is drawn before their keys in a multiplayer game.
const BADGE: f32 = 3.0 * UNIT;

/// One line of a list of keys: some keys, and what they do. It shows the keys that the player has
/// bound, or the buttons of their gamepad.
#[derive(Clone, Copy, Debug)]
pub struct KeyHelp {
    controls: Controls,
    meaning: Message,
}

/// The controls whose keys a [`KeyHelp`] shows.
#[derive(Clone, Copy, Debug)]
enum Controls {
    OfGame(&'static [Button]),
    OfShell(Control),
}

impl KeyHelp {
    /// The key that pauses any game.
    pub const PAUSE: Self = Self::of_shell(Control::Pause, tr("pause"));
    /// The key that starts any game again.
    pub const RESTART: Self = Self::of_shell(Control::Restart, tr("restart"));
    /// The key that opens a mode's legend: the pages that explain its objects.
    pub const LEGEND: Self = Self::of_shell(Control::Legend, tr("legend"));
    /// The keys that move a paddle left and right.
    pub(crate) const PADDLE: Self = Self::new(&[Button::Left, Button::Right], "move");
    /// The four arrows, in the order in which their caps are shown.
    pub(crate) const ARROWS: &[Button] = &[Button::Left, Button::Up, Button::Down, Button::Right];
    /// The height of one line in a list of keys.
    pub(crate) const HEIGHT: f32 = 3.5 * UNIT;

    /// A line that shows the keys bound to `buttons`, with `meaning`: a word or two
    /// for what they do.
    pub const fn new(buttons: &'static [Button], meaning: &'static str) -> Self {
        Self { controls: Controls::OfGame(buttons), meaning: Message::Text(meaning) }
    }

    /// The key of a control that the arcade handles rather than the game, such as pause, with a
    /// word or two for what it does.
    pub(crate) const fn of_shell(control: Control, meaning: Message) -> Self {
        Self { controls: Controls::OfShell(control), meaning }
    }

    /// Whether a puzzle's toolbar has a button for this, which shows the key itself.
    pub(crate) fn is_on_toolbar(self) -> bool {
        matches!(
            self.controls,
            Controls::OfShell(Control::Hint | Control::Legend) | Controls::OfGame([Button::Undo])
        )
    }

    /// The game's buttons whose keys the line shows.
    pub(crate) fn buttons(self) -> &'static [Button] {
        match self.controls {
            Controls::OfGame(buttons) => buttons,
            Controls::OfShell(_) => &[],
        }
    }

    /// Whether the mouse's button is among the keys.
    pub(crate) fn has_click(self) -> bool {
        self.buttons().contains(&Button::Click)
    }

    /// Turns `keys` into lines ready to draw, leaving out any whose controls have no key bound.
    pub(crate) fn lines(keys: &[Self], keymap: &Keymap, language: &Language) -> Vec<KeyLine> {
        keys.iter().filter_map(|help| help.line(keymap, language)).collect()
    }

    /// The row of one of several people: their seat's badge, and then the game's lines of `keys`
    /// with the caps of that person's controller.
    pub(crate) fn row_of_seat(
        keys: &[Self],
        seat: Seat,
        controller: Controller,
        keymap: &Keymap,
        language: &Language,
    ) -> Vec<KeyLine> {
        let mut first = KeyLine::of_controller(Some(seat), controller, keymap, language);
        let mut lines = Vec::new();
        for help in keys {
            let caps =
                help.buttons().iter().filter_map(|&button| keymap.cap_on(controller, button));
            let line =
                KeyLine { caps: caps.collect(), ..KeyLine::note(help.meaning.to_text(language)) };
            if !line.caps.is_empty() {
                first.caps.clear();
                lines.push(line);
            }
        }
        lines.insert(0, first);
        lines
    }

    /// This entry with the key caps that `keymap` gives it, or `None` if none of its
    /// controls is bound.
    pub(crate) fn line(self, keymap: &Keymap, language: &Language) -> Option<KeyLine> {
        let controls: Vec<Control> = match self.controls {
            Controls::OfGame(buttons) => buttons.iter().copied().filter_map(Control::of).collect(),
            Controls::OfShell(control) => vec![control],
        };
        let main_keys = controls.into_iter().filter_map(|control| keymap.caps(control).next());
        let caps: Vec<Key> = main_keys.collect();
        if keymap.device == Device::Touch || (caps.is_empty() && !self.has_click()) {
            return None;
        }
        let words = self.meaning.to_text(language);
        Some(KeyLine { seat: None, caps, has_click: self.has_click(), words, has_plate: false })
    }
}

/// One line of a list of keys, ready to be measured and drawn.
#[derive(Debug)]
pub(crate) struct KeyLine {
    /// The seat whose badge stands before the caps.
    seat: Option<Seat>,
    caps: Vec<Key>,
    has_click: bool,
    words: String,
    /// Whether the line is drawn on a dark box, to be legible over a custom background picture.
    pub(super) has_plate: bool,
}

impl KeyLine {
    /// A line of words with no key.
    pub(crate) fn note(words: String) -> Self {
        Self { seat: None, caps: Vec::new(), has_click: false, words, has_plate: false }
    }

    /// A line with a controller's key caps or its name, after the badge of `seat` if one is given.
    pub(crate) fn of_controller(
        seat: Option<Seat>,
        controller: Controller,
        keymap: &Keymap,
        language: &Language,
    ) -> Self {
        let mut line = Self { seat, ..Self::note(String::new()) };
        if let Some(keys) = keymap.keys_of(controller) {
            line.caps = keys.map(|key| keymap.label(key)).into();
        } else if let Controller::Gamepad(index) = controller {
            line.words = tr("gamepad-number").with("number", &(index + 1)).to_text(language);
        } else {
            line.words = tr("mouse").to_text(language);
        }
        line
    }

    /// The width in which the whole line can be drawn.
    pub(crate) fn width(&self, scene: &Scene) -> f32 {
        let badge = if self.seat.is_some() { seats::BADGE_ADVANCE * BADGE } else { 0.0 };
        let caps: f32 = self.caps.iter().map(|&key| key_cap_width(key) + CAP_GAP).sum();
        let mouse = if self.has_click { MOUSE_CAP_WIDTH + CAP_GAP } else { 0.0 };
        badge + caps + mouse + self.words_gap() + scene.text_width(&self.words, SMALL).ceil()
    }

    /// The line's height in a column. A sentence with no key has room to wrap once.
    pub(super) fn height(&self) -> f32 {
        if self.is_sentence() { 1.5 * KeyHelp::HEIGHT } else { KeyHelp::HEIGHT }
    }

    fn is_sentence(&self) -> bool {
        self.seat.is_none() && self.caps.is_empty() && !self.has_click
    }

    fn words_gap(&self) -> f32 {
        if self.caps.is_empty() && !self.has_click { 0.0 } else { WORDS_GAP }
    }

    /// Draws the line from the left of `rect`.
    pub(crate) fn draw(&self, scene: &mut Scene, rect: Rect) {
        if self.has_plate {
            let plate = rect.column(0.0, self.width(scene).min(rect.width)).inset(-UNIT / 2.0, 1.0);
            scene.rounded(plate, UNIT, palette::FIELD.faded(0.8));
        }
        let mut rest = rect;
        if let Some(seat) = self.seat {
            rest = seats::badge(scene, Rect::around(rect.center(), rect.width, BADGE), seat);
        }
        for &key in &self.caps {
            rest = key_cap(scene, rest, key);
        }
        if self.has_click {
            let cap = cap_at_left(rest, MOUSE_CAP_WIDTH);
            scene.rounded(cap, CAP_HEIGHT / 2.0, palette::BUTTON);
            scene.text(tr("mouse"), cap, cap_style());
            rest = after(rest, MOUSE_CAP_WIDTH + CAP_GAP);
        }
        if self.is_sentence() {
            scene.text(&self.words, rest, SMALL.wrapped());
        } else if !self.words.is_empty() {
            scene.text(&self.words, after(rest, self.words_gap()), SMALL);
        }
    }
}

/// The width of lines of keys that stand side by side.
pub(crate) fn row_width(scene: &Scene, lines: &[KeyLine]) -> f32 {
    lines.iter().map(|line| line.width(scene) + SPACING).sum::<f32>() - SPACING
}

/// Draws lines of keys side by side, in the middle of `row`.
pub(crate) fn draw_row(scene: &mut Scene, row: Rect, lines: &[KeyLine]) {
    let mut left = ((row.width - row_width(scene, lines)) / 2.0).max(0.0);
    for line in lines {
        line.draw(scene, after(row, left));
        left += line.width(scene) + SPACING;
    }
}

/// Lists `keys` from the top of `rect`: their caps, then what they do.
pub(crate) fn key_list(scene: &mut Scene, rect: Rect, keys: &[KeyHelp], keymap: &Keymap) {
    for (index, line) in KeyHelp::lines(keys, keymap, scene.language()).iter().enumerate() {
        line.draw(scene, rect.row(index as f32 * KeyHelp::HEIGHT, KeyHelp::HEIGHT));
    }
}

/// The width of the cap that [`key_cap`] draws for a key.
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

/// Draws a key's cap at the left of `rect`, and returns what is left of `rect`.
pub(crate) fn key_cap(scene: &mut Scene, rect: Rect, key: Key) -> Rect {
    key_cap_on(scene, rect, key, palette::BUTTON)
}

/// Draws a key's cap in `color` at the left of `rect`, and returns what is left of `rect`.
pub(crate) fn key_cap_on(scene: &mut Scene, rect: Rect, key: Key, color: ThemeColor) -> Rect {
    let arrow = match key.in_menus() {
        Key::Left => Some('←'),
        Key::Right => Some('→'),
        Key::Up => Some('↑'),
        Key::Down => Some('↓'),
        _ => None,
    };
    let ring = match key {
        Key::Pad(Pad::A) => Some(palette::GREEN),
        Key::Pad(Pad::B) => Some(palette::RED),
        Key::Pad(Pad::X) => Some(palette::CYAN),
        Key::Pad(Pad::Y) => Some(palette::YELLOW),
        _ => None,
    };
    let cap = cap_at_left(rect, key_cap_width(key));
    let is_round = matches!(key, Key::Pad(_)) && arrow.is_none();
    scene.rounded(cap, if is_round { CAP_HEIGHT / 2.0 } else { 5.0 }, color);
    if let Some(ring) = ring {
        scene.outline(cap, CAP_HEIGHT / 2.0, 1.5, ring);
    }
    match (key, arrow) {
        (_, Some(arrow)) => scene.text(arrow, cap, cap_style()),
        (Key::Space, _) => scene.text(tr("space-key"), cap, cap_style()),
        _ => scene.text(key, cap, cap_style()),
    }
    after(rect, cap.width + CAP_GAP)
}

fn cap_style() -> TextStyle {
    SMALL.sized(12.0).bold().centered().colored(palette::TEXT)
}

fn cap_at_left(rect: Rect, width: f32) -> Rect {
    Rect::new(rect.x, rect.center().y - CAP_HEIGHT / 2.0, width, CAP_HEIGHT)
}

/// The part of `rect` to the right of its first `width` units.
fn after(rect: Rect, width: f32) -> Rect {
    rect.column(width, rect.width - width)
}
