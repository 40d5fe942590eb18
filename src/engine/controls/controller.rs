//! What one person holds in a game for several: a set of keys, a gamepad or the mouse.

use std::fmt;
use std::str::FromStr;

use super::{Key, Pad};
use crate::base::text::excerpt;
use crate::engine::input::{Button, Direction};

pub(crate) const MAX_GAMEPADS: usize = 8;

/// Its keys go by their places, and no setting changes them, so that they cannot clash.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Controller {
    #[default]
    Arrows,
    Wasd,
    Ijkl,
    Tfgh,
    /// From 0, in the order in which they were plugged in.
    Gamepad(u8),
    Mouse,
}

impl Controller {
    pub(crate) const KEY_SETS: [Self; 4] = [Self::Arrows, Self::Wasd, Self::Ijkl, Self::Tfgh];
    /// The ways of [`Self::keys`].
    const WAYS: [Direction; 4] =
        [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

    /// In the order in which they are handed out.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let gamepads = (0..MAX_GAMEPADS as u8).map(Self::Gamepad);
        Self::KEY_SETS.into_iter().chain(gamepads).chain([Self::Mouse])
    }

    /// Its keys for up, left, down and right, if it is on the keyboard.
    pub(crate) fn keys(self) -> Option<[Key; 4]> {
        match self {
            Self::Arrows => Some(Self::WAYS.map(Key::arrow)),
            Self::Wasd => Some(['W', 'A', 'S', 'D'].map(Key::Char)),
            Self::Ijkl => Some(['I', 'J', 'K', 'L'].map(Key::Char)),
            Self::Tfgh => Some(['T', 'F', 'G', 'H'].map(Key::Char)),
            Self::Gamepad(_) | Self::Mouse => None,
        }
    }

    /// The one that a key steers with, and what it does there. A button is that of `gamepad`.
    pub(crate) fn of(key: Key, gamepad: u8) -> Option<(Self, Button)> {
        match key {
            Key::Pad(Pad::Cross(way) | Pad::Stick(way)) => {
                Some((Self::Gamepad(gamepad), way.button()))
            }
            Key::Pad(Pad::A) => Some((Self::Gamepad(gamepad), Button::Action)),
            _ => Self::KEY_SETS.into_iter().find_map(|set| {
                let place = set.keys()?.iter().position(|&own| own == key)?;
                Some((set, Self::WAYS[place].button()))
            }),
        }
    }
}

impl fmt::Display for Controller {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gamepad(index) => write!(f, "pad{}", index + 1),
            named => f.write_str(&format!("{named:?}").to_lowercase()),
        }
    }
}

impl FromStr for Controller {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        Self::all().find(|it| it.to_string().eq_ignore_ascii_case(word)).ok_or_else(|| {
            format!(
                "{:?} is not a controller; use arrows, wasd, ijkl, tfgh, mouse, or pad1 to pad{MAX_GAMEPADS}",
                excerpt(word)
            )
        })
    }
}
