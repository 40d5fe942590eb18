//! Levels in the format of GNOME Nibbles: reading them, and finding them.

mod format;
mod parse;
#[cfg(test)]
mod tests;

pub(super) use format::FORMAT;
use parse::LABELS;
pub(super) use parse::parse_strictly;

use crate::games::snake::body::Segment;
use crate::games::snake::grid::{Bounds, Cell};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tile {
    Empty,
    Wall,
    /// A part of the entrance of the warp with this index.
    Warp(u8),
}

/// An entrance of 2×2 cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Warp {
    /// Its bottom right cell.
    pub(super) corner: Cell,
    pub(super) letter: char,
    pub(super) exit: Exit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Exit {
    /// The other entrance of a two-way warp, by its corner.
    Partner(Cell),
    At(Cell),
    Anywhere,
}

#[derive(Clone, Debug)]
pub(crate) struct Level {
    /// Either may be empty.
    pub(crate) title: String,
    pub(crate) author: String,
    pub(super) bounds: Bounds,
    /// Row by row.
    tiles: Vec<Tile>,
    /// In reading order.
    pub(super) starts: Vec<Segment>,
    pub(super) warps: Vec<Warp>,
    /// Its rows as they were typed, with a `.` for each space.
    rows: String,
}

impl Level {
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell.index(self.bounds.width as usize)]
    }

    /// Its width and height, and how many walls and starts it has.
    pub(crate) fn measures(&self) -> [usize; 4] {
        let walls = self.tiles.iter().filter(|&&tile| tile == Tile::Wall).count();
        [self.bounds.width as usize, self.bounds.height as usize, walls, self.starts.len()]
    }
}

/// The one spelling of these levels.
pub(super) fn to_text(levels: &[Level]) -> String {
    let spell = |Level { title, author, rows, .. }: &Level| {
        let author =
            if author.is_empty() { String::new() } else { format!("{} {author}\n", LABELS[1]) };
        format!("{}\n{author}{rows}", format!("{} {title}", LABELS[0]).trim_end())
    };
    levels.iter().map(spell).collect()
}
