//! What an event means while a game runs, or waits for its first key.

use super::{Phase, Play};
use crate::app::{Event, Shell};
use crate::engine::Devices;
use crate::engine::controls::{Control, Key};
use crate::engine::input::Button;

impl Play {
    /// Tells whether the event was taken.
    pub(super) fn steer(&mut self, event: Event, shell: &mut Shell) -> bool {
        let control =
            if let Event::KeyDown { key, .. } = event { shell.control(key) } else { None };
        if self.is_paused_by(event, control) {
            self.pause(shell);
        } else if let Some(Control::Mute | Control::Capture | Control::Meter) = control {
            return false;
        } else if !self.game.is_autoplayed() && self.queue_input(event, shell) {
            self.phase = Phase::Running;
        }
        true
    }

    fn is_waiting(&self) -> bool {
        matches!(self.phase, Phase::Waiting)
    }

    fn is_paused_by(&self, event: Event, control: Option<Control>) -> bool {
        match event {
            Event::Focus(false) => !self.is_waiting(),
            Event::RightClick => true,
            // The quit key only pauses here: on a French keyboard it is where others have A.
            Event::KeyDown { key, is_repeat: false } => {
                key == Key::Escape || matches!(control, Some(Control::Pause | Control::Quit))
            }
            _ => false,
        }
    }

    /// Tells whether the event is one that begins a game.
    fn queue_input(&mut self, event: Event, shell: &Shell) -> bool {
        let extras = &self.mode().extras;
        // Until a game in real time begins, the pointer is only on its way somewhere.
        let follows_pointer = extras.devices == Devices::KeysAndPointer
            && (!self.is_waiting() || extras.is_puzzle() && shell.window.contains(shell.pointer));
        match event {
            Event::KeyDown { is_repeat: true, .. } if self.is_waiting() => return false,
            Event::KeyDown { key, is_repeat } => self.press(key, is_repeat, shell),
            Event::Pointer(_) if follows_pointer => self.point(shell),
            Event::Click { is_down: true } if extras.devices == Devices::KeysAndPointer => {
                self.point(shell);
                self.input.press(None, Button::Click);
            }
            Event::Click { is_down: true } => {}
            Event::KeyUp(key) => {
                self.input.release(Some(key));
                return false;
            }
            Event::Click { is_down: false } => {
                self.input.release(None);
                return false;
            }
            _ => return false,
        }
        true
    }

    fn press(&mut self, key: Key, is_repeat: bool, shell: &Shell) {
        let control = shell.control(key);
        if let Some(button) = control.and_then(Control::button) {
            self.input.press(Some(key), button);
        } else if control == Some(Control::Hint) && self.mode().extras.is_puzzle() {
            // A held key keeps hints coming, and leaves none to come after it.
            self.hints_due =
                if is_repeat { self.hints_due.max(1) } else { self.hints_due.saturating_add(1) };
        }
    }

    fn point(&mut self, shell: &Shell) {
        let (width, _) = self.mode().extent();
        let area = self.mode().frame_in(shell.window);
        let point = (shell.pointer - area.origin()) * (width / area.width);
        self.input.point(point.x.floor() as i32, point.y.floor() as i32);
    }
}
