//! What the editor knows of a level format, and a set of levels as it is being edited.

mod document;
mod page;
mod tools;

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;
use std::path::Path;

pub(crate) use document::{Document, History};
pub(crate) use page::Page;
pub(crate) use tools::{Mirror, Tool, flood};

use crate::base::language::Message;
use crate::graphics::scene::Scene;
use crate::raster::Rect;

/// The limit on a set of levels.
pub(crate) const MAX_MEGABYTES: u64 = 16;
/// Keeps a set, once it is written out in full, small enough for a replay.
pub(crate) const MAX_LEVELS: usize = 30_000;
/// What stands in a cell with nothing in it.
pub(crate) const EMPTY: char = '.';

/// A cell's column and row, from 0.
pub(crate) type Place = [usize; 2];

/// A format in which each level is some lines, with one character for each cell.
pub(crate) trait LevelEditing: Debug + Sync + RefUnwindSafe {
    /// Whether a file of this name holds such levels.
    fn claims(&self, path: &Path) -> bool;

    /// The name of a player's set with this stem.
    fn file_name(&self, stem: &str) -> String;

    /// The text of a new level, which can be played.
    fn blank(&self) -> String;

    /// Where the parts of each level are. It fails on a text that an edit could not keep whole.
    fn outline(&self, text: &str) -> Result<Vec<Outline>, String>;

    /// What stands before a title and an author, whose lines may then be left out.
    fn labels(&self) -> [&'static str; 2] {
        [""; 2]
    }

    /// The widths and heights that a level may have, if it may have more than one.
    fn sides(&self) -> Option<RangeInclusive<usize>> {
        None
    }

    /// A cell's width over its height.
    fn cell_aspect(&self) -> f32;

    /// All that can be painted. The editor opens with the first.
    fn brushes(&self) -> Vec<Brush>;

    /// The symbol of the brush that a character stands for, or [`EMPTY`].
    fn symbol(&self, layer: usize, character: char) -> char;

    /// Whether a symbol is one of the few of its kind, such as a start, and not part of a mass.
    fn is_landmark(&self, _symbol: char) -> bool {
        false
    }

    /// The character to write for a cell that has just been painted with a symbol.
    fn spell(&self, page: &Page, layer: usize, place: Place) -> char {
        page.get(layer, place)
    }

    fn draw(&self, scene: &mut Scene, rect: Rect, brush: &Brush);

    /// The first thing that would spoil a level.
    fn check(&self, page: &Page) -> Option<Warning>;
}

/// Where the parts of one level are among the lines of a text, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outline {
    pub(crate) start: usize,
    /// The lines of its title and its author.
    pub(crate) names: [Option<usize>; 2],
    /// The first row of each layer.
    pub(crate) layers: Vec<usize>,
    /// In cells.
    pub(crate) size: [usize; 2],
}

/// One thing that can be painted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Brush {
    pub(crate) layer: usize,
    pub(crate) symbol: char,
    /// It may name the variable `symbol`.
    pub(crate) name: Message,
    pub(crate) about: Message,
    /// It covers so many cells a side, up and to the left of its own.
    pub(crate) span: usize,
    /// Its symbol when left and right change places, and when top and bottom do.
    pub(crate) mirrored: [char; 2],
}

impl Brush {
    /// One of one cell that looks the same in a mirror.
    pub(crate) fn new(layer: usize, symbol: char, name: Message, about: Message) -> Self {
        Self { layer, symbol, name, about, span: 1, mirrored: [symbol; 2] }
    }
}

/// Something that is wrong with a level.
#[derive(Clone, Debug)]
pub(crate) struct Warning {
    pub(crate) message: Message,
    /// The cells that are to blame.
    pub(crate) places: Vec<Place>,
}

impl Warning {
    pub(crate) fn new(message: Message, places: Vec<Place>) -> Self {
        Self { message, places }
    }
}
