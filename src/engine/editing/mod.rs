//! What the editor knows of a level format, and a set of levels as it is being edited.

mod document;
mod page;
mod tools;

pub(crate) use document::{Document, History};
pub(crate) use page::Page;
pub(crate) use tools::{Mirror, Tool, flood};

use crate::base::language::Message;

/// What stands in a cell with nothing in it.
pub(crate) const EMPTY: char = '.';

/// A cell's column and row, from 0.
pub(crate) type Place = [usize; 2];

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
