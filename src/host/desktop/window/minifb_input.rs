//! The keys, on the systems where minifb gives keys by their places.

use std::sync::mpsc::{self, Receiver, Sender};

use minifb::InputCallback;

use super::Inbox;
use crate::app::Event;
use crate::engine::controls::Key;

pub(super) struct MinifbInput {
    strokes: Receiver<Stroke>,
    /// Left and right.
    alt: [bool; 2],
    shift: [bool; 2],
}

impl MinifbInput {
    pub(super) fn attach(window: &mut minifb::Window) -> Self {
        let (listener, strokes) = mpsc::channel();
        window.set_input_callback(Box::new(KeyListener(listener)));
        Self { strokes, alt: [false; 2], shift: [false; 2] }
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

    /// After Alt+Tab, no release of Alt or Shift comes.
    pub(super) fn forget_modifiers(&mut self) {
        self.alt = [false; 2];
        self.shift = [false; 2];
    }
}

/// Polling loses short taps, and this callback does not.
struct KeyListener(Sender<Stroke>);

enum Stroke {
    Key(minifb::Key, bool),
    Typed(char),
}

impl InputCallback for KeyListener {
    fn add_char(&mut self, code: u32) {
        char::from_u32(code).map(|character| self.0.send(Stroke::Typed(character)));
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        self.0.send(Stroke::Key(key, is_down)).ok();
    }
}

fn translate(key: minifb::Key) -> Option<Key> {
    use minifb::Key::*;
    let after = |first: minifb::Key, count: u8| {
        (key as u8).checked_sub(first as u8).filter(|&offset| offset < count)
    };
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
        _ => (after(A, 26).map(|letter| Key::Char((b'A' + letter).into())))
            .or(after(Key0, 10).map(|digit| Key::Char((b'0' + digit).into())))
            .or(after(F1, 12).map(|number| Key::Function(number + 1)))?,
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
