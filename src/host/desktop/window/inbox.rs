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
    is_shift_down: bool,
    /// The scrolling that has not yet made a whole notch.
    part_of_notch: f32,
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

    pub(super) fn shift(&mut self, is_down: bool) {
        if std::mem::replace(&mut self.is_shift_down, is_down) != is_down {
            self.events.push(Event::Shift(is_down));
        }
    }

    /// Adds up scrolling, positive downwards. A trackpad sends many small parts of a notch.
    pub(super) fn scroll(&mut self, notches: f32) {
        if notches * self.part_of_notch < 0.0 {
            self.part_of_notch = 0.0;
        }
        let sum = self.part_of_notch + notches;
        self.part_of_notch = sum.fract();
        if sum.abs() >= 1.0 {
            self.events.push(Event::Scroll(sum as i32));
        }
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
            self.shift(false);
            self.events.push(Event::Focus(is_focused));
        }
        is_change
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scrolled(steps: &[f32]) -> Vec<Event> {
        let mut inbox = Inbox::default();
        steps.iter().for_each(|&step| inbox.scroll(step));
        inbox.events
    }

    #[test]
    fn small_scrolls_add_up_to_notches_and_a_turn_starts_afresh() {
        assert_eq!(scrolled(&[0.125; 20]), [Event::Scroll(1); 2]);
        assert_eq!(scrolled(&[0.75, -1.0, -2.0]), [Event::Scroll(-1), Event::Scroll(-2)]);
    }
}
