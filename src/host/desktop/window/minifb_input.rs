//! The keyboard on Windows and macOS, where minifb reports keys by their physical places.

use std::sync::mpsc::{self, Receiver, Sender};

use minifb::InputCallback;

use super::Inbox;
use crate::app::Event;
use crate::engine::controls::Key;

/// The left and the right key that short cuts such as Ctrl+V are made with.
const CTRL_KEYS: [minifb::Key; 2] = if cfg!(target_os = "macos") {
    [minifb::Key::LeftSuper, minifb::Key::RightSuper]
} else {
    [minifb::Key::LeftCtrl, minifb::Key::RightCtrl]
};

/// The key strokes that minifb has reported, and the modifiers that are held.
pub(super) struct MinifbInput {
    strokes: Receiver<Stroke>,
    /// Whether the left and the right Alt key are down.
    alt: [bool; 2],
    /// Whether the left and the right Shift key are down.
    shift: [bool; 2],
    /// Whether the left and the right one of [`CTRL_KEYS`] are down.
    ctrl: [bool; 2],
}

impl MinifbInput {
    pub(super) fn attach(window: &mut minifb::Window) -> Self {
        let (sender, strokes) = mpsc::channel();
        window.set_input_callback(Box::new(KeyListener { strokes: sender }));
        Self { strokes, alt: [false; 2], shift: [false; 2], ctrl: [false; 2] }
    }

    pub(super) fn poll(&mut self, inbox: &mut Inbox) {
        for stroke in self.strokes.try_iter() {
            match stroke {
                Stroke::Key(minifb::Key::LeftAlt, is_down) => self.alt[0] = is_down,
                Stroke::Key(minifb::Key::RightAlt, is_down) => self.alt[1] = is_down,
                Stroke::Key(key @ (minifb::Key::LeftShift | minifb::Key::RightShift), is_down) => {
                    self.shift[usize::from(key == minifb::Key::RightShift)] = is_down;
                    inbox.shift(self.shift.contains(&true));
                }
                Stroke::Key(key, is_down) if CTRL_KEYS.contains(&key) => {
                    self.ctrl[usize::from(key == CTRL_KEYS[1])] = is_down;
                    inbox.ctrl(self.ctrl.contains(&true));
                }
                Stroke::Key(key, is_down) => {
                    if let Some(key) = translate(key) {
                        inbox.key(key, is_down, self.alt.contains(&true));
                    }
                }
                // macOS types these for the arrows and the function keys.
                Stroke::Typed('\u{F700}'..='\u{F8FF}') => {}
                Stroke::Typed(character) => inbox.events.push(Event::Typed(character)),
            }
        }
    }

    /// Marks Alt, Shift and Ctrl as released. After Alt+Tab, the window is never told of their release.
    pub(super) fn forget_modifiers(&mut self) {
        self.alt = [false; 2];
        self.shift = [false; 2];
        self.ctrl = [false; 2];
    }
}

/// minifb's callback for keys. Polling would lose short taps.
struct KeyListener {
    strokes: Sender<Stroke>,
}

enum Stroke {
    /// A key went down (`true`) or up.
    Key(minifb::Key, bool),
    Typed(char),
}

impl InputCallback for KeyListener {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code) {
            self.strokes.send(Stroke::Typed(character)).ok();
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        self.strokes.send(Stroke::Key(key, is_down)).ok();
    }
}

fn translate(key: minifb::Key) -> Option<Key> {
    use minifb::Key::*;
    // minifb numbers the letters, the digits and the function keys each in a row.
    let is_between =
        |first: minifb::Key, last: minifb::Key| (first as u8..=last as u8).contains(&(key as u8));
    let offset_from = |first: minifb::Key| key as u8 - first as u8;
    Some(match key {
        Left | NumPad4 => Key::Left,
        Right | NumPad6 => Key::Right,
        Up | NumPad8 => Key::Up,
        Down | NumPad2 => Key::Down,
        Backquote => Key::Char('`'),
        Minus => Key::Char('-'),
        Equal => Key::Char('='),
        LeftBracket => Key::Char('['),
        RightBracket => Key::Char(']'),
        Backslash => Key::Char('\\'),
        Semicolon => Key::Char(';'),
        Apostrophe => Key::Char('\''),
        Comma => Key::Char(','),
        Period => Key::Char('.'),
        Slash => Key::Char('/'),
        Space => Key::Space,
        Enter | NumPadEnter => Key::Enter,
        Escape => Key::Escape,
        Tab => Key::Tab,
        Backspace => Key::Backspace,
        Home | NumPad7 => Key::Home,
        End | NumPad1 => Key::End,
        PageUp | NumPad9 => Key::PageUp,
        PageDown | NumPad3 => Key::PageDown,
        _ if is_between(A, Z) => Key::Char((b'A' + offset_from(A)).into()),
        _ if is_between(Key0, Key9) => Key::Char((b'0' + offset_from(Key0)).into()),
        _ if is_between(F1, F12) => Key::Function(1 + offset_from(F1)),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ends_of_each_run_of_keys_are_translated() {
        use minifb::Key::*;
        let names = [A, Z, Key0, Key9, F1, F12, F13, LeftShift]
            .map(|key| translate(key).map(|key| key.to_string()));
        assert_eq!(names.map(Option::unwrap_or_default), ["A", "Z", "0", "9", "F1", "F12", "", ""]);
    }
}
