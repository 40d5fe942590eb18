//! Keys and their names in the settings, and the controllers that players use in multiplayer games.

use std::fmt;
use std::str::FromStr;

use crate::base::text::excerpt;
use crate::engine::input::Direction;

/// The character keys, each named by what a US keyboard has in that physical position.
pub(crate) const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789`-=[]\\;',./";

/// A gamepad's button, by its name on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pad {
    /// The lowest of the four buttons under the right thumb.
    A,
    /// The right one of those four. It always goes back, so a game cannot have it.
    B,
    /// The left one of those four.
    X,
    /// The highest of those four.
    Y,
    /// The button under the left forefinger.
    LeftShoulder,
    /// The button under the right forefinger.
    RightShoulder,
    /// The small button that restarts a game.
    Select,
    /// The small button that pauses a game.
    Start,
    /// One arm of the cross.
    Cross(Direction),
    /// The stick, pushed far enough to count as a direction.
    Stick(Direction),
}

impl Pad {
    /// The buttons that the player can give to other controls. B always goes back.
    pub(crate) const CHANGEABLE: [Self; 7] = [
        Self::A,
        Self::X,
        Self::Y,
        Self::LeftShoulder,
        Self::RightShoulder,
        Self::Select,
        Self::Start,
    ];
}

impl FromStr for Pad {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let is_named =
            |&button: &Self| Key::Pad(button).to_string().eq_ignore_ascii_case(name.trim());
        Self::CHANGEABLE.into_iter().find(is_named).ok_or_else(|| {
            format!("{:?} cannot be bound; use A, X, Y, LB, RB, Select or Start", excerpt(name))
        })
    }
}

/// A key on the keyboard, or a gamepad's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// A capital letter, a digit or a mark, named by what a US keyboard has in its position.
    // In a key that is to be drawn as a cap, it is the label on the player's own keyboard instead.
    Char(char),
    /// A function key, from `F1` to `F12`.
    Function(u8),
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The space bar.
    Space,
    /// Enter, which works the menus, so a game cannot have it.
    Enter,
    /// Esc, which goes back, so a game cannot have it.
    Escape,
    /// The Tab key.
    Tab,
    /// The Backspace key.
    Backspace,
    /// The Home key.
    Home,
    /// The End key.
    End,
    /// The Page Up key.
    PageUp,
    /// The Page Down key.
    PageDown,
    /// A gamepad's button.
    Pad(Pad),
}

impl Key {
    fn all() -> impl Iterator<Item = Self> {
        use Key::*;
        let named = [
            Left, Right, Up, Down, Space, Enter, Escape, Tab, Backspace, Home, End, PageUp,
            PageDown,
        ];
        named.into_iter().chain(CHARACTERS.chars().map(Char)).chain((1..=12).map(Function))
    }

    pub(crate) fn arrow(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
        }
    }

    /// The keyboard's key that a gamepad's button stands for in a menu. Other keys stay as they are.
    pub(crate) fn in_menus(self) -> Self {
        match self {
            Self::Pad(Pad::A) => Self::Enter,
            Self::Pad(Pad::B) => Self::Escape,
            Self::Pad(Pad::Cross(way) | Pad::Stick(way)) => Self::arrow(way),
            other => other,
        }
    }

    /// Whether a person can steer with the key in a game for several. The others work the menus.
    pub(crate) fn can_steer(self) -> bool {
        !self.is_reserved()
            && !matches!(self, Self::Space | Self::Tab | Self::Function(_) | Self::Pad(_))
    }

    /// Whether a player can give the key, or the gamepad's button, to a control.
    pub(crate) fn can_be_bound(self) -> bool {
        match self {
            Self::Pad(button) => Pad::CHANGEABLE.contains(&button),
            _ => !self.is_reserved() && Self::all().any(|key| key == self),
        }
    }

    /// The gamepad's button that this is, if it is one.
    pub(crate) fn pad(self) -> Option<Pad> {
        if let Self::Pad(button) = self { Some(button) } else { None }
    }

    /// Whether the key is Enter or Escape. Neither can be bound, so that the menus always work.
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

pub(crate) const MAX_GAMEPADS: usize = 8;

/// The set of keys, the gamepad or the mouse with which one person plays a game for several.
///
/// A set of keys is named after its usual keys, whichever the player has put in their place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Controller {
    #[default]
    Arrows,
    Wasd,
    Ijkl,
    Tfgh,
    /// A gamepad, counted from 0 in the order in which the pads were plugged in.
    Gamepad(u8),
    Mouse,
}

impl Controller {
    pub(crate) const KEY_SETS: [Self; 4] = [Self::Arrows, Self::Wasd, Self::Ijkl, Self::Tfgh];
    /// The direction of each key of a set.
    pub(crate) const DIRECTIONS: [Direction; 4] =
        [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

    /// Every controller, in the order in which they are handed out to players: the sets of keys,
    /// then the gamepads, then the mouse.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let gamepads = (0..MAX_GAMEPADS as u8).map(Self::Gamepad);
        Self::KEY_SETS.into_iter().chain(gamepads).chain([Self::Mouse])
    }

    /// The controller's usual keys for up, left, down and right, if it is on the keyboard.
    pub(super) fn usual_keys(self) -> Option<[Key; 4]> {
        match self {
            Self::Arrows => Some(Self::DIRECTIONS.map(Key::arrow)),
            Self::Wasd => Some(['W', 'A', 'S', 'D'].map(Key::Char)),
            Self::Ijkl => Some(['I', 'J', 'K', 'L'].map(Key::Char)),
            Self::Tfgh => Some(['T', 'F', 'G', 'H'].map(Key::Char)),
            Self::Gamepad(_) | Self::Mouse => None,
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
        Self::all().find(|controller| controller.to_string().eq_ignore_ascii_case(word)).ok_or_else(|| {
            format!(
                "{:?} is not a controller; use arrows, wasd, ijkl, tfgh, mouse, or pad1 to pad{MAX_GAMEPADS}",
                excerpt(word)
            )
        })
    }
}
