//! What the host tells the app.

use crate::engine::controls::Key;
use crate::raster::Point;

/// Something that happened to the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    KeyDown {
        key: Key,
        is_repeat: bool,
    },
    KeyUp(Key),
    /// What the keyboard has typed, with its layout and modifiers. It follows the key that did so.
    Typed(char),
    /// Shift is now held, or no longer. It comes before the key that it is held with.
    Shift(bool),
    /// The pointer is now here, in the window's pixels.
    Pointer(Point),
    Click {
        is_down: bool,
    },
    RightClick,
    /// Notches of the wheel, positive downwards.
    Scroll(i32),
    Focus(bool),
    /// The buttons and the stick that follow are those of this gamepad, counted from 0.
    FromGamepad(u8),
    /// A gamepad's stick is now so far to the right, from −1 to 1.
    Stick(f32),
    /// A gamepad has been plugged in, or pulled out.
    Gamepad {
        is_plugged: bool,
    },
    /// Alt+Enter.
    ToggleFullscreen,
    /// The system has made the window full screen, or an ordinary one again.
    #[cfg_attr(windows, allow(dead_code, reason = "only the program does that there"))]
    Fullscreen(bool),
}

impl Event {
    /// The same, with a gamepad's button as the key that does its job in a menu.
    pub(super) fn in_menus(self) -> Self {
        match self {
            Self::KeyDown { key, is_repeat } => Self::KeyDown { key: key.in_menus(), is_repeat },
            other => other,
        }
    }
}

/// How the app wants its window to be.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WindowState {
    pub(crate) title: String,
    pub(crate) is_on_top: bool,
    pub(crate) is_fullscreen: bool,
    /// Whether the keys go to an input method, where one is on, and not straight to the game.
    pub(crate) takes_text: bool,
    /// Whether the pointer is hidden and kept inside.
    pub(crate) holds_pointer: bool,
}
