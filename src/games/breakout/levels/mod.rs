//! Sets of levels in the LBreakout format: reading them, writing them and finding them.

mod format;
mod parse;
mod pieces;
#[cfg(test)]
mod tests;

pub(super) use format::{ARENAS, FORMAT};
pub(super) use parse::parse_strictly;
use pieces::Piece;
pub(crate) use pieces::{Bonus, Brick};

use crate::base::text::excerpt;
use crate::engine::editing::EMPTY;
use crate::engine::{LevelError, Setup};
use crate::games::level_sets::read_levels;

pub(crate) const COLUMNS: usize = 14;
pub(crate) const ROWS: usize = 18;
pub(crate) const CELLS: usize = COLUMNS * ROWS;
/// Written for a missing author or title, so that no line of a set is blank.
const UNNAMED: &str = "-";

/// Row by row, from the top left.
pub(crate) type Grid<T> = [Option<T>; CELLS];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    pub(crate) author: String,
    pub(crate) title: String,
    pub(crate) bricks: Grid<Brick>,
    /// What the brick in each cell drops, even one that has yet to grow there.
    pub(crate) bonuses: Grid<Bonus>,
}

/// The levels of a setup, or else its mode's built-in ones.
pub(super) fn of_setup(setup: &mut Setup) -> Result<Vec<Level>, LevelError> {
    read_levels(setup, parse_strictly, to_text)
}

/// The one spelling of these levels.
pub(crate) fn to_text(levels: &[Level]) -> String {
    let mut text = String::new();
    for level in levels {
        text.push_str("Level:\n");
        for name in [&level.author, &level.title] {
            text.extend([if name.is_empty() { UNNAMED } else { name }, "\n"]);
        }
        write_grid(&level.bricks, &mut text);
        write_grid(&level.bonuses, &mut text);
    }
    text
}

fn write_grid<T: Piece>(grid: &Grid<T>, text: &mut String) {
    text.extend([T::HEADER, "\n"]);
    for row in grid.chunks(COLUMNS) {
        text.extend(row.iter().map(|cell| cell.and_then(T::symbol).unwrap_or(EMPTY)));
        text.push('\n');
    }
}

/// A level's title or author, if it has one.
pub(super) fn named(name: &str) -> Option<&str> {
    Some(excerpt(name)).filter(|&name| !name.is_empty() && name != UNNAMED)
}
