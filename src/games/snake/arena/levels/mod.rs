//! The arena's levels, and their text in the format of GNOME Nibbles.

mod format;
mod parse;
#[cfg(test)]
mod tests;

pub(super) use format::FORMAT;
pub(super) use parse::parse_strictly;
use parse::{AUTHOR_LABEL, TITLE_LABEL};

use crate::games::snake::body::Segment;
use crate::games::snake::grid::{Bounds, Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tile {
    Empty,
    Wall,
    /// A part of the entrance of the warp with this index.
    Warp(u8),
}

/// A warp's entrance, which covers 2×2 cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Warp {
    /// The entrance's bottom right cell.
    pub(super) corner: Cell,
    pub(super) letter: char,
    pub(super) exit: Exit,
}

/// Where a warp leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Exit {
    /// The other entrance of a two-way warp, by its corner.
    Partner(Cell),
    At(Cell),
    Anywhere,
}

#[derive(Clone, Debug)]
pub(crate) struct Level {
    /// The level's title, which may be empty.
    pub(crate) title: String,
    /// The level's author, which may be empty.
    pub(crate) author: String,
    pub(super) bounds: Bounds,
    /// The tile in each cell.
    tiles: Grid<Tile>,
    /// The places and headings at which snakes start, in reading order.
    pub(super) starts: Vec<Segment>,
    pub(super) warps: Vec<Warp>,
    /// The level's rows as they were typed, with a `.` for each space.
    rows: String,
}

impl Level {
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }

    /// The level's width and height, and how many walls and starts it has.
    pub(crate) fn measures(&self) -> [usize; 4] {
        let walls = self.bounds.cells().filter(|&cell| self.tiles[cell] == Tile::Wall).count();
        [self.bounds.width as usize, self.bounds.height as usize, walls, self.starts.len()]
    }
}

/// The text of these levels, in its canonical spelling.
pub(super) fn to_text(levels: &[Level]) -> String {
    let mut text = String::new();
    for Level { title, author, rows, .. } in levels {
        text += format!("{TITLE_LABEL} {title}").trim_end();
        text.push('\n');
        if !author.is_empty() {
            text += &format!("{AUTHOR_LABEL} {author}\n");
        }
        text += rows;
    }
    text
}
