//! What has happened to the window, in the same form on every system.

use crate::app::Event;
use crate::engine::controls::{Key, Layout};
use crate::raster::Point;

/// The rows of keys that type something, each after the scan code of its first.
const ROWS: [(u32, &str); 4] =
    [(2, "1234567890-="), (16, "QWERTYUIOP[]"), (30, "ASDFGHJKL;'`"), (43, "\\ZXCVBNM,./")];

/// Each place of [`Key::Char`] with its PC scan code, which Linux uses too.
#[cfg_attr(target_os = "macos", allow(dead_code))]
pub(super) fn scan_codes() -> impl Iterator<Item = (u32, char)> {
    ROWS.into_iter().flat_map(|(first, places)| (first..).zip(places.chars()))
}

/// What the loop has yet to take.
#[derive(Default)]
pub(in crate::host::desktop) struct Inbox {
    pub(in crate::host::desktop) events: Vec<Event>,
    pub(in crate::host::desktop) layout: Option<Layout>,
    /// Whether the system has lost some of the window's picture.
    pub(in crate::host::desktop) is_exposed: bool,
    pub(super) is_closed: bool,
    held: Vec<Key>,
    is_focused: bool,
}

/// A button of the mouse.
#[derive(Clone, Copy)]
pub(super) enum MouseButton {
    Left,
    Right,
}

impl Inbox {
    pub(super) fn key(&mut self, key: Key, is_down: bool, has_alt: bool) {
        let is_repeat = self.held.contains(&key);
        self.held.retain(|&held| held != key);
        self.held.extend(is_down.then_some(key));
        self.events.extend(match (is_down, has_alt && key == Key::Enter) {
            (false, _) => Some(Event::KeyUp(key)),
            (true, true) => (!is_repeat).then_some(Event::ToggleFullscreen),
            (true, false) => Some(Event::KeyDown { key, is_repeat }),
        });
    }

    pub(super) fn click(&mut self, button: MouseButton, is_down: bool, at: Point) {
        match (button, is_down) {
            (MouseButton::Left, true) => {
                self.events.extend([Event::Pointer(at), Event::Click { is_down }])
            }
            (MouseButton::Left, false) => self.events.push(Event::Click { is_down }),
            (MouseButton::Right, true) => self.events.push(Event::RightClick),
            (MouseButton::Right, false) => {}
        }
    }

    /// Tells whether that is a change.
    pub(super) fn focus(&mut self, is_focused: bool) -> bool {
        let is_change = std::mem::replace(&mut self.is_focused, is_focused) != is_focused;
        if is_change {
            // No release will come for the keys that are down.
            self.events.extend(self.held.drain(..).map(Event::KeyUp));
            self.events.push(Event::Focus(is_focused));
        }
        is_change
    }
}
