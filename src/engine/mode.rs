//! A catalogue entry: all that the shell knows about a game before it starts.

use super::{Extras, Game, OptionSpec, Setup, SetupError};
use crate::base::language::Message;
use crate::engine::look::KeyHelp;
use crate::graphics::scene::Art;
use crate::raster::Rect;

/// Checks a setup, writes every option into it in its one spelling, and starts the game.
pub(crate) type Start = fn(&mut Setup) -> Result<Box<dyn Game>, SetupError>;

/// A game that can be started.
#[derive(Debug)]
pub(crate) struct Mode {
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
    pub(crate) poster: Poster,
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
        $crate::engine::mode::Poster {
            replay: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/builtin/posters/",
                $mode,
                ".replay"
            )),
            view: $crate::raster::Rect::new($x, $y, $width, 0.75 * $width),
        }
    };
}
pub(crate) use poster;

impl Mode {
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
