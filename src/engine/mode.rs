//! A catalogue entry: all that the shell knows about a game before it starts.

use super::{Game, OptionSpec, Setup, SetupError};
use crate::base::language::Message;
use crate::engine::look::KeyHelp;
use crate::graphics::scene::{Art, Scene};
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
    pub(crate) start: Start,
    pub(crate) poster: Poster,
    pub(crate) extras: Extras,
}

/// The picture on a mode's card in the menu.
#[derive(Debug)]
pub(crate) struct Poster {
    /// Its last frame is shown. A recording, because running the bots would delay the menu.
    pub(crate) replay: &'static str,
    /// The part of the frame that is shown.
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

/// What only some modes have.
#[derive(Debug)]
pub(crate) struct Extras {
    /// Whether it is a full game: it has the family's look, and shows its keys itself.
    pub(crate) is_full: bool,
    /// How far across its frame the middle of its field is, from 0 to 1.
    pub(crate) field_middle: f32,
    /// How many times its own size its window opens at.
    pub(crate) window_scale: u32,
    /// Whether it reads the pointer and clicks.
    pub(crate) pointer: bool,
    /// Whether it plays sets of levels, given as [`Setup::levels`], from the option `level`.
    pub(crate) level_sets: bool,
    /// Whether its view makes plain how to begin, so that the shell need not ask for a key.
    pub(crate) own_invitation: bool,
    /// Whether its view asks for Space and then Enter at the end, in place of the result card.
    pub(crate) own_ending: bool,
    pub(crate) legend: &'static [LegendPage],
    pub(crate) puzzle: Option<Puzzle>,
}

impl Extras {
    pub(crate) const NONE: Self = Self {
        is_full: false,
        field_middle: 0.5,
        window_scale: 1,
        pointer: false,
        level_sets: false,
        own_invitation: false,
        own_ending: false,
        legend: &[],
        puzzle: None,
    };
}

/// One page that explains a mode's objects.
#[derive(Debug)]
pub(crate) struct LegendPage {
    pub(crate) title: Message,
    /// Draws on a panel, into a rectangle of 864 × 528.
    pub(crate) draw: fn(&mut Scene, Rect),
}

/// Marks a turn-based mode, in which a lower score is better and hints can be asked for.
#[derive(Debug)]
pub(crate) struct Puzzle {
    /// Changes a started setup so that it gives the same board again, which sets no record.
    pub(crate) retry: fn(&mut Setup),
    /// Changes a started setup so that a new seed gives a new board.
    pub(crate) shuffle: fn(&mut Setup),
}

impl Mode {
    /// Its own size, for [`Scene::within`].
    pub(crate) fn extent(&self) -> (f32, f32) {
        (self.size.0 as f32, self.size.1 as f32)
    }

    /// Where the game's frame lies when it is shown as large as `area` allows.
    pub(crate) fn frame_in(&self, area: Rect) -> Rect {
        let (width, height) = self.extent();
        area.fitting(width, height)
    }
}
