//! The ways in which modes differ, as far as the shell has to know.

use std::path::{Path, PathBuf};

use super::editing::LevelEditing;
use super::medals::Goals;
use super::seats::Seating;
use super::{LevelText, Setup};
use crate::base::language::{Label, Language, Message};
use crate::graphics::scene::Scene;
use crate::raster::Rect;

/// That of the built-in sets of levels, and of their author.
pub(crate) const OUR_NAME: &str = "Centicade";

/// How the shell treats a mode. [`Self::PLAIN`] fills in what a mode does not say.
#[derive(Debug)]
pub(crate) struct Extras {
    pub(crate) family: Family,
    /// How far across its frame the middle of its field is, from 0 to 1.
    pub(crate) field_middle: f32,
    /// How many times its own size its window opens at.
    pub(crate) window_scale: u32,
    pub(crate) devices: Devices,
    pub(crate) opening: Opening,
    pub(crate) ending: Ending,
    pub(crate) pacing: Pacing,
    pub(crate) ranking: Ranking,
    pub(crate) scoreboard: Scoreboard,
    /// For a mode that plays sets of levels: [`Setup::levels`], from the option `level`.
    pub(crate) levels: Option<&'static LevelFormat>,
    pub(crate) legend: &'static [LegendPage],
    pub(crate) gallery: Option<Gallery>,
    /// `None` for a game for one.
    pub(crate) seating: Option<Seating>,
    pub(crate) goals: Option<Goals>,
    /// Gives a setup the options of the day with this number. Friends compare their results, so
    /// what it gives never changes.
    pub(crate) daily: Option<fn(&mut Setup, usize)>,
}

impl Extras {
    pub(crate) const PLAIN: Self = Self {
        family: Family::Classic,
        field_middle: 0.5,
        window_scale: 1,
        devices: Devices::Keys,
        opening: Opening::Invitation,
        ending: Ending::ResultCard,
        pacing: Pacing::RealTime,
        ranking: Ranking::HighestScore,
        scoreboard: Scoreboard::Own,
        levels: None,
        legend: &[],
        gallery: None,
        seating: None,
        goals: None,
        daily: None,
    };

    pub(crate) fn is_real_time(&self) -> bool {
        matches!(self.pacing, Pacing::RealTime)
    }

    pub(crate) fn is_puzzle(&self) -> bool {
        matches!(self.pacing, Pacing::Puzzle { .. })
    }
}

/// Which row of the menu a mode is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Family {
    /// It has the shared look, and shows its keys itself.
    Full,
    /// It looks like its original.
    Classic,
}

/// What a mode's rules read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Devices {
    /// The shell lets the mouse work them, by way of the view's avatar.
    Keys,
    KeysAndPointer,
}

/// How the player learns to begin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Opening {
    /// The shell asks for a key.
    Invitation,
    /// The mode's view makes it plain.
    Own,
}

/// What follows the end of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    ResultCard,
    /// The mode's view asks for Space, and then for Enter.
    Own,
}

/// Whether a game moves by itself.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pacing {
    RealTime,
    /// It waits for the player's moves.
    Turns,
    /// It waits too, and has a clock and hints.
    Puzzle {
        /// Changes a started setup so that it gives the same board again, which sets no record.
        retry: fn(&mut Setup),
        /// Changes a started setup so that a new seed gives a new board.
        shuffle: fn(&mut Setup),
    },
}

/// What makes one result better than another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ranking {
    HighestScore,
    /// The score counts moves, and the clock breaks a tie.
    FewestMoves,
}

impl Ranking {
    pub(crate) fn is_better(self, score: u64, other: u64) -> bool {
        if self == Self::HighestScore { score > other } else { score < other }
    }
}

/// Who shows the score during play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scoreboard {
    Own,
    /// The original showed none, so the window does, outside the canonical frame.
    Shell,
}

/// How a mode's sets of levels are found and read.
#[derive(Debug)]
pub(crate) struct LevelFormat {
    /// The built-in set.
    pub(crate) campaign: fn() -> LevelText,
    /// The files and folders that may be sets, given the assets folders.
    pub(crate) find: fn(&[PathBuf]) -> Vec<PathBuf>,
    pub(crate) load: fn(&Path) -> Result<LevelFile, String>,
    /// The title of each level in a set that starts.
    pub(crate) titles: fn(&LevelText) -> Vec<LevelTitle<String>>,
    pub(crate) editing: &'static dyn LevelEditing,
}

/// The title of a level, which is translated if the level is one of ours.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LevelTitle<T> {
    pub(crate) text: T,
    is_ours: bool,
}

impl<T> LevelTitle<T> {
    pub(crate) fn new(text: T, author: &str) -> Self {
        Self { text, is_ours: author == OUR_NAME }
    }
}

impl<T: AsRef<str>> Label for LevelTitle<T> {
    fn write(&self, language: &Language, out: &mut String) {
        if self.is_ours {
            language.write_title(self.text.as_ref(), out)
        } else {
            out.push_str(self.text.as_ref())
        }
    }
}

/// A set of levels that is known to start.
pub(crate) struct LevelFile {
    pub(crate) set: LevelText,
    /// The flaws that it plays in spite of, each with its file and line.
    pub(crate) warnings: Vec<String>,
}

/// How a mode shows one of the player's photos.
#[derive(Debug)]
pub(crate) struct Gallery {
    /// The key and the value of the option with which it is shown.
    pub(crate) option: (&'static str, &'static str),
}

/// One page that explains a mode's objects.
#[derive(Debug)]
pub(crate) struct LegendPage {
    pub(crate) title: Message,
    /// Draws on a panel, into a rectangle of 864 × 528.
    pub(crate) draw: fn(&mut Scene, Rect),
}
