//! Keys, by the names that people write in their settings.

use std::fmt;
use std::str::FromStr;

use crate::base::text::excerpt;

/// A key on the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// `A` to `Z`, or `0` to `9`.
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
}

impl Key {
    fn all() -> impl Iterator<Item = Self> {
        use Key::*;
        let named = [Left, Right, Up, Down, Space, Enter, Escape, Tab, Backspace, Home, End];
        let typed = ('A'..='Z').chain('0'..='9').map(Char);
        named.into_iter().chain([PageUp, PageDown]).chain(typed).chain((1..=12).map(Function))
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
                "{:?} cannot be bound; use A to Z, 0 to 9, F1 to F12, Left, Right, Up, Down, \
                 Space, Tab, Backspace, Home, End, PageUp or PageDown",
                excerpt(name)
            )
        })
    }
}
