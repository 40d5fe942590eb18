//! Sets of levels in the LBreakout format: reading them, writing them and finding them.

mod find;
mod parse;
mod pieces;
#[cfg(test)]
mod tests;

use std::path::Path;

pub(super) use find::holds_arenas;
pub(crate) use parse::LevelSet;
pub(super) use parse::parse;
use pieces::EMPTY;
pub(super) use pieces::Piece;
pub(crate) use pieces::{Bonus, Brick};

use super::ball::Walls;
use super::editing::Editing;
use crate::base::text::{self, excerpt};
use crate::engine::{LevelFile, LevelFormat, LevelText, LevelTitle, OUR_NAME, Setup};
use crate::games::level_sets::{LevelError, MAX_MEGABYTES, in_file};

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

/// All that the shell does with sets.
pub(super) static FORMAT: LevelFormat =
    LevelFormat { campaign, find: find::sets, load, titles, editing: &Editing(Walls::SidesAndTop) };
/// The same for the arenas of duels.
pub(super) static ARENAS: LevelFormat = LevelFormat {
    campaign: arenas,
    find: find::arenas,
    load,
    titles,
    editing: &Editing(Walls::Sides),
};

/// The levels of a file. The error names the file.
pub(crate) fn read(path: &Path) -> Result<LevelSet, String> {
    let text = text::read(path, MAX_MEGABYTES).map_err(|error| in_file(path, error))?;
    parse(&text).map_err(|error| in_file(path, error))
}

impl LevelSet {
    /// All that is wrong with it, in the order of its lines.
    pub(crate) fn warnings(&self, path: &Path) -> Vec<String> {
        let mut all = Vec::from_iter(self.flaws.iter().chain(&self.garbled));
        all.sort_by_key(|warning| warning.line);
        all.into_iter().map(|warning| in_file(path, warning)).collect()
    }
}

/// A file as a set that is known to start, named after the file.
pub(super) fn load(path: &Path) -> Result<LevelFile, String> {
    let (set, name) = (read(path)?, path.file_name().unwrap_or_default().to_string_lossy().into());
    let text = to_text(&set.levels).into();
    Ok(LevelFile { set: LevelText { name, text }, warnings: set.warnings(path) })
}

/// The levels of a text that must have no flaw, as in a replay, where a guess would be kept.
pub(super) fn parse_strictly(text: &str) -> Result<Vec<Level>, LevelError> {
    let LevelSet { levels, flaws, .. } = parse(text)?;
    flaws.into_iter().next().map_or(Ok(levels), Err)
}

/// Our own levels.
pub(crate) fn campaign() -> LevelText {
    let text = include_str!("../../../../assets/builtin/Centicade.levels");
    LevelText { name: OUR_NAME.into(), text: text.into() }
}

fn arenas() -> LevelText {
    let text = include_str!("../../../../assets/builtin/Duel.levels");
    LevelText { name: OUR_NAME.into(), text: text.into() }
}

/// The levels of a setup, or else the built-in ones. It is left with their one spelling.
pub(super) fn of_setup(setup: &mut Setup, format: &LevelFormat) -> Result<Vec<Level>, LevelError> {
    let set = setup.levels.clone().unwrap_or_else(format.campaign);
    let levels = parse_strictly(&set.text)?;
    setup.levels = Some(set.respelled(to_text(&levels)));
    Ok(levels)
}

/// The title of each level; none at all, if the set is malformed.
fn titles(set: &LevelText) -> Vec<LevelTitle<String>> {
    parse_strictly(&set.text)
        .into_iter()
        .flatten()
        .map(|level| LevelTitle::new(level.title, &level.author))
        .collect()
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
