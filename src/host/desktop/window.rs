//! minifb's window, with its traps worked round.

use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::{Result, anyhow};
use minifb::{InputCallback, MouseButton, MouseMode, ScaleMode, WindowOptions};

use crate::app::Event;
use crate::base::size::LONGEST_SIDE;
use crate::engine::controls::Key;
use crate::raster::{Canvas, Point};

/// minifb crashes on X11 when `XMODIFIERS` names an input method that is not running, and games
/// need none. Starting the program again without it is safe where changing it in place is not.
pub(crate) fn leave_input_method() {
    #[cfg(all(unix, not(target_os = "macos")))]
    if std::env::var_os("XMODIFIERS").is_some_and(|method| method != "@im=none")
        && let Ok(program) = std::env::current_exe()
    {
        use std::os::unix::process::CommandExt;
        let error = std::process::Command::new(program)
            .args(std::env::args_os().skip(1))
            .env("XMODIFIERS", "@im=none")
            .exec();
        crate::base::text::report(format_args!(
            "cannot restart without XMODIFIERS ({error}); unset it if the window fails"
        ));
    }
}

/// Polling loses short taps, and this callback does not.
struct KeyListener(Sender<(minifb::Key, bool)>);

impl InputCallback for KeyListener {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        self.0.send((key, is_down)).ok();
    }
}

fn translate(key: minifb::Key) -> Option<Key> {
    use minifb::Key::*;
    let after = |first: minifb::Key, count: u8| {
        (key as u8).checked_sub(first as u8).filter(|&offset| offset < count)
    };
    Some(match key {
        Left => Key::Left,
        Right => Key::Right,
        Up => Key::Up,
        Down => Key::Down,
        Space => Key::Space,
        Enter | NumPadEnter => Key::Enter,
        Escape => Key::Escape,
        Tab => Key::Tab,
        Backspace => Key::Backspace,
        Home => Key::Home,
        End => Key::End,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        _ => (after(A, 26).map(|letter| Key::Char((b'A' + letter).into())))
            .or(after(Key0, 10).map(|digit| Key::Char((b'0' + digit).into())))
            .or(after(F1, 12).map(|number| Key::Function(number + 1)))?,
    })
}

/// The one window, which turns what happens to it into [`Event`]s.
pub(super) struct Window {
    window: minifb::Window,
    title: String,
    is_on_top: bool,
    keys: Receiver<(minifb::Key, bool)>,
    held: Vec<Key>,
    pointer: Option<Point>,
    buttons: [bool; 2],
    is_active: bool,
    events: Vec<Event>,
}

impl Window {
    pub(super) fn open(title: String, (width, height): (u32, u32)) -> Result<Self> {
        // The canvas always has the window's size, and this mode copies it fastest.
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window = minifb::Window::new(&title, width as usize, height as usize, options).map_err(|error| {
            let cause = match error {
                minifb::Error::WindowCreate(cause) => cause,
                other => other.to_string(),
            };
            anyhow!(
                "cannot open a window ({cause}); it needs a display, which on Linux means DISPLAY, \
                 libX11 and libXcursor. `centicade render` draws frames without one"
            )
        })?;
        // Its own limiter drifts.
        window.set_target_fps(0);
        let (listener, keys) = mpsc::channel();
        window.set_input_callback(Box::new(KeyListener(listener)));
        Ok(Self {
            window,
            title,
            is_on_top: false,
            keys,
            held: Vec::new(),
            pointer: None,
            buttons: [false; 2],
            is_active: false,
            events: Vec::new(),
        })
    }

    pub(super) fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// It can be 0×0 while minimised.
    pub(super) fn size(&self) -> (u32, u32) {
        let (width, height) = self.window.get_size();
        ((width as u32).min(LONGEST_SIDE), (height as u32).min(LONGEST_SIDE))
    }

    pub(super) fn dress(&mut self, title: String, is_on_top: bool) {
        if self.title != title {
            self.window.set_title(&title);
            self.title = title;
        }
        if std::mem::replace(&mut self.is_on_top, is_on_top) != is_on_top {
            self.window.topmost(is_on_top);
        }
    }

    /// All that has happened since the last call.
    pub(super) fn events(&mut self) -> impl Iterator<Item = Event> {
        self.window.update();
        self.observe();
        self.events.drain(..)
    }

    /// Shows a canvas that is not empty. Windows goes on reading its pixels, so after a canvas
    /// is resized this must be the next call to the window.
    pub(super) fn present(&mut self, canvas: &Canvas) -> Result<()> {
        self.window.update_with_buffer(
            canvas.pixels(),
            canvas.width() as usize,
            canvas.height() as usize,
        )?;
        self.observe();
        Ok(())
    }

    /// minifb keeps only the latest state of the mouse, so this follows each of its updates.
    fn observe(&mut self) {
        for (key, is_down) in self.keys.try_iter() {
            let Some(key) = translate(key) else { continue };
            let is_repeat = self.held.contains(&key);
            self.held.retain(|&held| held != key);
            self.held.extend(is_down.then_some(key));
            self.events.push(if is_down {
                Event::KeyDown { key, is_repeat }
            } else {
                Event::KeyUp(key)
            });
        }

        // The scaled position takes no account of resizing.
        let pointer =
            self.window.get_unscaled_mouse_pos(MouseMode::Pass).map(|(x, y)| Point::new(x, y));
        let buttons = [MouseButton::Left, MouseButton::Right]
            .map(|button| self.window.get_mouse_down(button));
        // Where the pointer happens to rest at launch is no movement.
        let has_moved = self.pointer.is_some() && self.pointer != pointer;
        if has_moved || buttons[0] && !self.buttons[0] {
            self.events.extend(pointer.map(Event::Pointer));
        }
        self.events.extend(
            (buttons[0] != self.buttons[0]).then_some(Event::Click { is_down: buttons[0] }),
        );
        self.events.extend((buttons[1] && !self.buttons[1]).then_some(Event::RightClick));
        let turn = self.window.get_scroll_wheel().map(|(_, turn)| turn).filter(|&turn| turn != 0.0);
        self.events.extend(turn.map(|turn| Event::Scroll(-turn.signum() as i32)));
        (self.pointer, self.buttons) = (pointer, buttons);

        // It is false for the first frames on X11, and wrong on macOS.
        let is_active = self.window.is_active();
        if std::mem::replace(&mut self.is_active, is_active) != is_active
            && !cfg!(target_os = "macos")
        {
            // No release will come for the keys that are down.
            if !is_active {
                self.events.extend(self.held.drain(..).map(Event::KeyUp));
            }
            self.events.push(Event::Focus(is_active));
        }
    }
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
