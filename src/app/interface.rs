//! What passes between the host and the app: the launch, events, and the window's state.

use std::sync::Arc;

use crate::base::files::Files;
use crate::base::jobs::Jobs;
use crate::base::language::{Language, Languages};
use crate::engine::Catalogue;
use crate::engine::controls::Key;
use crate::graphics::skin::Sources;
use crate::raster::Point;
use crate::store::Store;

/// Everything that the host hands to the app at its start.
pub(crate) struct Launch {
    pub(crate) catalogue: Catalogue,
    pub(crate) store: Store,
    pub(crate) files: Arc<dyn Files>,
    pub(crate) jobs: Jobs,
    pub(crate) language: Language,
    pub(crate) languages: Languages,
    /// The errors that were met before there was a window to show them in.
    pub(crate) warnings: Vec<String>,
    /// The folders and the skin from which sprites and sounds are loaded.
    pub(crate) sources: Sources,
    pub(crate) is_fullscreen: bool,
    /// The source of every new game's seed.
    pub(crate) seed: u64,
}

/// Something that happened to the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    KeyDown {
        key: Key,
        is_repeat: bool,
    },
    KeyUp(Key),
    /// A character was typed, by the keyboard's layout and modifiers. Its `KeyDown` comes first.
    Typed(char),
    /// Shift is now held, or no longer. This event comes before the key that Shift is held with.
    Shift(bool),
    /// The pointer is now here, in the window's pixels.
    Pointer(Point),
    Click {
        is_down: bool,
    },
    RightClick,
    /// The wheel has turned by so many notches, positive downwards.
    Scroll(i32),
    /// The window has gained or lost the keyboard's focus.
    Focus(bool),
    /// The buttons and the stick that follow are those of this gamepad, counted from 0.
    FromGamepad(u8),
    /// A gamepad's stick is now so far to the right, from −1 to 1.
    Stick(f32),
    /// A gamepad has been plugged in, or pulled out.
    Gamepad {
        is_plugged: bool,
    },
    /// The player has pressed Alt+Enter.
    ToggleFullscreen,
    /// The system has made the window full screen, or an ordinary one again.
    #[cfg_attr(windows, allow(dead_code, reason = "only the program does that there"))]
    Fullscreen(bool),
}

impl Event {
    /// This event, with a gamepad's button replaced by the key that does its job in a menu.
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
    /// Whether the pointer is hidden and kept inside the window.
    pub(crate) holds_pointer: bool,
}
