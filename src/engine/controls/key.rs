//! Keys, by the names that people write in their settings.

use std::fmt;
use std::str::FromStr;

use crate::base::text::excerpt;
use crate::engine::input::Direction;

/// The keys that type something, by what a US keyboard has in their places.
pub(crate) const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789`-=[]\\;',./";

/// A gamepad's button, by its name on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pad {
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    Select,
    Start,
    Cross(Direction),
    /// The stick, pushed far enough to count as a direction.
    Stick(Direction),
}

/// A key on the keyboard, or a gamepad's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// One of [`CHARACTERS`], which stands for a place. On a key cap, it is the key's label.
    Char(char),
    /// `F1` to `F12`.
    Function(u8),
    Left,
    Right,
    Up,
    Down,
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
    Pad(Pad),
}

impl Key {
    fn all() -> impl Iterator<Item = Self> {
        use Key::*;
        let named = [Left, Right, Up, Down, Space, Enter, Escape, Tab, Backspace, Home, End];
        let typed = CHARACTERS.chars().map(Char);
        named.into_iter().chain([PageUp, PageDown]).chain(typed).chain((1..=12).map(Function))
    }

    pub(crate) fn arrow(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
        }
    }

    /// The key that does in a menu what this one does.
    pub(crate) fn in_menus(self) -> Self {
        match self {
            Self::Pad(Pad::A) => Self::Enter,
            Self::Pad(Pad::B) => Self::Escape,
            Self::Pad(Pad::Cross(way) | Pad::Stick(way)) => Self::arrow(way),
            other => other,
        }
    }

    /// Whether the key is kept for the menus, so that no binding can lock the player out.
    pub(super) fn is_reserved(self) -> bool {
        matches!(self, Self::Enter | Self::Escape)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(character) => write!(f, "{character}"),
            Self::Function(number) => write!(f, "F{number}"),
            Self::Escape => f.write_str("Esc"),
            Self::Pad(Pad::LeftShoulder) => f.write_str("LB"),
            Self::Pad(Pad::RightShoulder) => f.write_str("RB"),
            Self::Pad(Pad::Cross(way) | Pad::Stick(way)) => write!(f, "{way:?}"),
            Self::Pad(button) => write!(f, "{button:?}"),
            named => write!(f, "{named:?}"),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let key = Self::all().find(|key| key.to_string().eq_ignore_ascii_case(name.trim()));
        key.filter(|key| !key.is_reserved()).ok_or_else(|| {
            format!(
                "{:?} cannot be bound; use A to Z, 0 to 9, a mark such as ; or /, F1 to F12, Left, \
                 Right, Up, Down, Space, Tab, Backspace, Home, End, PageUp or PageDown",
                excerpt(name)
            )
        })
    }
}
