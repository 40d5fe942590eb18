//! What has happened to the window, in the same form on every system.

use crate::app::{Arrival, Event};
use crate::engine::controls::{Key, KeyboardLayout};
use crate::raster::Point;

/// The keyboard's rows of keys that type something: the scan code of each row's first key, and what
/// a US keyboard has on its keys.
const ROWS: [(u32, &str); 4] =
    [(2, "1234567890-="), (16, "QWERTYUIOP[]"), (30, "ASDFGHJKL;'`"), (43, "\\ZXCVBNM,./")];

/// Each key that [`Key::Char`] can name, as its PC scan code (which Linux uses too) and its
/// character on a US keyboard.
#[cfg_attr(target_os = "macos", allow(dead_code))]
pub(super) fn scan_codes() -> impl Iterator<Item = (u32, char)> {
    ROWS.into_iter().flat_map(|(first, places)| (first..).zip(places.chars()))
}

/// The window's events that the main loop has yet to take, and the input state (held keys, focus,
/// scrolling) needed to produce them.
#[derive(Default)]
pub(super) struct Inbox {
    pub(super) events: Vec<Event>,
    /// What has been dropped on the window.
    pub(super) dropped: Vec<Arrival>,
    /// The keyboard's layout, if it has changed.
    pub(super) layout: Option<KeyboardLayout>,
    /// Whether part of the window needs repainting, as after it has been uncovered.
    pub(super) is_exposed: bool,
    pub(super) is_closed: bool,
    held_keys: Vec<Key>,
    is_focused: bool,
    is_shift_down: bool,
    is_ctrl_down: bool,
    /// Scrolling that has not yet added up to a whole notch of the mouse wheel.
    part_of_notch: f32,
}

/// A button of the mouse.
#[derive(Clone, Copy)]
pub(super) enum MouseButton {
    Left,
    Right,
}

impl Inbox {
    /// Notes that a key went down, repeated or went up. Alt+Enter toggles full screen instead.
    pub(super) fn key(&mut self, key: Key, is_down: bool, has_alt: bool) {
        let is_repeat = self.held_keys.contains(&key);
        self.held_keys.retain(|&held| held != key);
        if !is_down {
            self.events.push(Event::KeyUp(key));
            return;
        }
        self.held_keys.push(key);
        let toggles_fullscreen = has_alt && key == Key::Enter;
        if !toggles_fullscreen {
            self.events.push(Event::KeyDown { key, is_repeat });
        } else if !is_repeat {
            self.events.push(Event::ToggleFullscreen);
        }
    }

    pub(super) fn shift(&mut self, is_down: bool) {
        if self.is_shift_down != is_down {
            self.is_shift_down = is_down;
            self.events.push(Event::Shift(is_down));
        }
    }

    pub(super) fn ctrl(&mut self, is_down: bool) {
        if self.is_ctrl_down != is_down {
            self.is_ctrl_down = is_down;
            self.events.push(Event::Ctrl(is_down));
        }
    }

    /// Adds up scrolling, positive downwards. A trackpad sends many small parts of a notch.
    pub(super) fn scroll(&mut self, notches: f32) {
        let has_turned_back = notches * self.part_of_notch < 0.0;
        if has_turned_back {
            self.part_of_notch = 0.0;
        }
        let sum = self.part_of_notch + notches;
        self.part_of_notch = sum.fract();
        if sum.abs() >= 1.0 {
            self.events.push(Event::Scroll(sum as i32));
        }
    }

    /// Notes that a mouse button went down or up, with the pointer on the canvas's pixel `at`.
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

    /// Notes whether the window has the focus, and tells whether that has changed.
    pub(super) fn focus(&mut self, is_focused: bool) -> bool {
        let is_change = self.is_focused != is_focused;
        if is_change {
            self.is_focused = is_focused;
            // No release will come for the keys that are down.
            self.events.extend(self.held_keys.drain(..).map(Event::KeyUp));
            self.shift(false);
            self.ctrl(false);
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
        for &step in steps {
            inbox.scroll(step);
        }
        inbox.events
    }

    #[test]
    fn small_scrolls_add_up_to_notches_and_a_turn_starts_afresh() {
        assert_eq!(scrolled(&[0.125; 20]), [Event::Scroll(1); 2]);
        assert_eq!(scrolled(&[0.75, -1.0, -2.0]), [Event::Scroll(-1), Event::Scroll(-2)]);
    }
}
