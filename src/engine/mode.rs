//! A catalogue entry: all that the shell knows about a game before it starts.

use super::{Devices, Extras, Game, Opening, OptionSpec, Pacing, Scoreboard, Setup, SetupError};
use crate::base::language::Message;
use crate::engine::look::KeyHelp;
use crate::graphics::scene::Art;
use crate::raster::Rect;

/// Reads the seed and the options, and starts a game.
pub type Start = fn(&mut Setup) -> Result<Game, SetupError>;

/// A game that can be started by name. Declare it as a `static`, and give it to a
/// [`Program`](crate::game::Program).
///
/// Each text of a mode, an option or a key is shown as it is, unless it is the identifier of a
/// message: one of the shell's, such as `move` or `undo`, or one in a Fluent file such as
/// `assets/languages/de.ftl`. Identifiers are in lower case, so `"Move"` is never one.
#[derive(Debug)]
pub struct Mode {
    /// Its name in commands, replays and folders.
    pub(crate) name: &'static str,
    pub(crate) title: Message,
    pub(crate) window_title: Message,
    /// One sentence for the menu.
    pub(crate) about: Message,
    /// Its own width and height in pixels.
    pub(crate) size: (u32, u32),
    pub(crate) options: &'static [&'static OptionSpec],
    pub(crate) keys: &'static [KeyHelp],
    /// Every picture that it draws.
    pub(crate) art: fn() -> Vec<&'static Art>,
    /// Starts each revision of its rules, from 1. Replays rest on them, so none ever changes.
    pub(crate) revisions: &'static [Start],
    pub(crate) poster: Option<Poster>,
    pub(crate) extras: Extras,
}

/// The picture on a mode's card in the menu.
#[derive(Debug)]
pub(crate) struct Poster {
    /// Its last frame is shown. A recording, because running the bots would delay the menu.
    pub(crate) replay: &'static str,
    /// The part of the frame that is shown. A card that is too flat for it shows its top.
    pub(crate) view: Rect,
}

/// The [`Poster`] of `assets/builtin/posters/MODE.replay`, seen through a 4:3 view of this width
/// whose top left is at (`x`, `y`).
macro_rules! poster {
    ($mode:literal, $x:expr, $y:expr, $width:expr) => {
        Some($crate::engine::mode::Poster {
            replay: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/builtin/posters/",
                $mode,
                ".replay"
            )),
            view: $crate::raster::Rect::new($x, $y, $width, 0.75 * $width),
        })
    };
}
pub(crate) use poster;

impl Mode {
    /// A mode that is `size` pixels wide and high. Its `name` goes into commands, replays and
    /// folders, and is made of `a` to `z`, digits, `-` and `_`.
    ///
    /// Begin with one function in `revisions`. When a change of rules would break the saves that
    /// players have, add another that starts the new rules: old games keep theirs, and new games
    /// take the last.
    pub const fn new(name: &'static str, size: (u32, u32), revisions: &'static [Start]) -> Self {
        Self {
            name,
            title: Message::Text(name),
            window_title: Message::Text(name),
            about: Message::Text(""),
            size,
            options: &[],
            keys: &[KeyHelp::PAUSE, KeyHelp::RESTART],
            art: Vec::new,
            revisions,
            poster: None,
            extras: Extras::PLAIN,
        }
    }

    /// What the window and the menu call it, in place of its name.
    #[must_use]
    pub const fn title(self, title: &'static str) -> Self {
        Self { title: Message::Text(title), window_title: Message::Text(title), ..self }
    }

    /// One sentence for the screen before a game.
    #[must_use]
    pub const fn about(self, sentence: &'static str) -> Self {
        Self { about: Message::Text(sentence), ..self }
    }

    /// The keys that the shell explains before a game.
    #[must_use]
    pub const fn keys(self, keys: &'static [KeyHelp]) -> Self {
        Self { keys, ..self }
    }

    /// Every sprite that its view draws: `.sprites(|| vec![&BALL, &PADDLE])`.
    #[must_use]
    pub const fn sprites(self, sprites: fn() -> Vec<&'static Art>) -> Self {
        Self { art: sprites, ..self }
    }

    /// Every option that it reads.
    #[must_use]
    pub const fn options(self, options: &'static [&'static OptionSpec]) -> Self {
        Self { options, ..self }
    }

    /// Its picture in the menu: the last frame of a replay, given as its text. The card shows
    /// the width of `view`, and as much from its top down as fits. Without a poster, the menu shows how a game begins.
    #[must_use]
    pub const fn poster(self, replay: &'static str, view: Rect) -> Self {
        Self { poster: Some(Poster { replay, view }), ..self }
    }

    /// Gives its rules the mouse: [`Input::pointer`](crate::game::Input::pointer), and
    /// [`Button::Click`](crate::game::Button::Click).
    #[must_use]
    pub const fn with_pointer(self) -> Self {
        Self { extras: Extras { devices: Devices::KeysAndPointer, ..self.extras }, ..self }
    }

    /// Has the window show the score of the [`Standing`](crate::game::Standing) in a corner.
    #[must_use]
    pub const fn with_score_overlay(self) -> Self {
        Self { extras: Extras { scoreboard: Scoreboard::Shell, ..self.extras }, ..self }
    }

    /// Says that its rules wait for the player's moves. No card then hides the first position, and
    /// a pause ends with no countdown.
    ///
    /// Ticks go on between moves, so the view can animate them. An undo is for the rules to make,
    /// on [`Button::Undo`](crate::game::Button::Undo).
    #[must_use]
    pub const fn turn_based(self) -> Self {
        Self {
            extras: Extras { pacing: Pacing::Turns, opening: Opening::Own, ..self.extras },
            ..self
        }
    }

    /// Its own size, for drawing it within an area.
    pub(crate) fn extent(&self) -> (f32, f32) {
        (self.size.0 as f32, self.size.1 as f32)
    }

    /// Where the game's frame lies when it is shown as large as `area` allows.
    pub(crate) fn frame_in(&self, area: Rect) -> Rect {
        let (width, height) = self.extent();
        area.fitting(width, height)
    }
}
