//! Sets of levels in the LBreakout format: reading them, writing them and finding them.

mod find;
mod parse;
mod pieces;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use find::find;
pub(crate) use parse::{LevelError, parse};
pub(crate) use pieces::{Bonus, Brick};
use pieces::{EMPTY, Piece};

use crate::base::text;
use crate::engine::LevelText;

pub(crate) const COLUMNS: usize = 14;
pub(crate) const ROWS: usize = 18;
pub(crate) const CELLS: usize = COLUMNS * ROWS;
/// Written for a missing author or title, so that no line of a set is blank.
pub(crate) const UNNAMED: &str = "-";

const MOST_MEGABYTES: u64 = 16;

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

/// Why a level file cannot be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error("{}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{}: line {}: {}", .0.display(), .1.line, .1.cause)]
    Malformed(PathBuf, LevelError),
}

/// The levels of a file.
pub(crate) fn read(path: &Path) -> Result<Vec<Level>, LoadError> {
    let text = text::read(path, MOST_MEGABYTES)
        .map_err(|error| LoadError::Unreadable(path.into(), error))?;
    parse(&text).map_err(|fault| LoadError::Malformed(path.into(), fault))
}

/// A file as a set that is known to start, named after the file.
pub(crate) fn load(path: &Path) -> Result<LevelText, LoadError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    Ok(LevelText { name, text: to_text(&read(path)?).into() })
}

/// Our own levels.
pub(crate) fn campaign() -> LevelText {
    let text = include_str!("../../../../assets/builtin/Centicade.levels");
    LevelText { name: "Centicade".into(), text: text.into() }
}

/// The title of each level; none at all, if the set is malformed.
pub(crate) fn titles(set: &LevelText) -> Vec<String> {
    parse(&set.text).into_iter().flatten().map(|level| level.title).collect()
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
