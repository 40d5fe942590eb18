//! Breakout's levels, and how they are read and written in the LBreakout format.

mod format;
#[cfg(test)]
mod tests;

use std::iter::Peekable;

pub(super) use format::{ARENAS, FORMAT};

use super::board::Brick;
use super::bonuses::Bonus;
use crate::base::text::{self, MAX_WARNINGS, NOT_UTF8, excerpt};
use crate::engine::Setup;
use crate::engine::editing::{EMPTY, Outline};
use crate::engine::levels::{LevelError, MAX_LEVELS};
use crate::games::shared::read_levels;

pub(super) const COLUMNS: usize = 14;
pub(super) const ROWS: usize = 18;
pub(super) const CELLS: usize = COLUMNS * ROWS;
/// The text that is written for a missing author or title, so that no line of a set is blank.
const UNNAMED: &str = "-";
const HEADER: &str = "Level:";
const HEADERS: [&str; 3] = [HEADER, Brick::HEADER, Bonus::HEADER];
const LAYOUT: &str =
    "a level is `Level:`, its author, its title, `Bricks:`, 18 rows, `Bonus:` and 18 rows";

/// The brick or the bonus, if any, in each cell of a level, row by row from the top left.
type Grid<T> = [Option<T>; CELLS];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Level {
    pub(super) author: String,
    pub(super) title: String,
    pub(super) bricks: Grid<Brick>,
    /// The bonus that the brick in each cell drops, even a brick that has yet to grow there.
    pub(super) bonuses: Grid<Bonus>,
}

/// Parses the setup's set of levels, or the mode's built-in set if the setup has none, and stores
/// the set's canonical text in the setup.
pub(super) fn of_setup(setup: &mut Setup) -> Result<Vec<Level>, LevelError> {
    read_levels(setup, parse_strictly, to_text)
}

/// Writes these levels in the canonical form of the LBreakout format.
pub(super) fn to_text(levels: &[Level]) -> String {
    let mut text = String::new();
    for level in levels {
        text.push_str("Level:\n");
        for name in [&level.author, &level.title] {
            text.push_str(if name.is_empty() { UNNAMED } else { name });
            text.push('\n');
        }
        write_grid(&level.bricks, &mut text);
        write_grid(&level.bonuses, &mut text);
    }
    text
}

fn write_grid<T: Piece>(grid: &Grid<T>, text: &mut String) {
    text.push_str(T::HEADER);
    text.push('\n');
    for row in grid.chunks(COLUMNS) {
        text.extend(row.iter().map(|cell| cell.and_then(T::symbol).unwrap_or(EMPTY)));
        text.push('\n');
    }
}

/// A level's title or author, cut to a length that can be shown, or `None` if it is empty or the
/// placeholder `-`.
pub(super) fn named(name: &str) -> Option<&str> {
    if name.is_empty() || name == UNNAMED { None } else { Some(excerpt(name)) }
}

/// A brick or a bonus: the contents of one of a level's two grids.
trait Piece: Copy + PartialEq + 'static {
    /// The header line that introduces this kind of grid in a level file.
    const HEADER: &str;
    /// The word that error messages use: "brick" or "bonus".
    const NOUN: &str;
    /// The character for each piece. Where a piece has two, the first is the one that is written.
    const SYMBOLS: &[(char, Self)];

    fn from_symbol(symbol: char) -> Option<Self> {
        Self::SYMBOLS.iter().find(|&&(own, _)| own == symbol).map(|&(_, piece)| piece)
    }

    fn symbol(self) -> Option<char> {
        Self::SYMBOLS.iter().find(|&&(_, piece)| piece == self).map(|&(symbol, _)| symbol)
    }
}

impl Piece for Brick {
    const HEADER: &str = "Bricks:";
    const NOUN: &str = "brick";
    #[rustfmt::skip]
    const SYMBOLS: &[(char, Self)] = &[
        ('E', Self::Wall), ('#', Self::Steel), ('@', Self::Bumper),
        ('a', Self::Armor1), ('b', Self::Armor2), ('c', Self::Armor3), ('v', Self::Hidden),
        ('x', Self::Healing1), ('y', Self::Healing2), ('z', Self::Healing3),
        ('d', Self::Red), ('e', Self::Orange), ('f', Self::Green), ('g', Self::Blue),
        ('h', Self::Yellow), ('i', Self::Magenta), ('j', Self::White), ('k', Self::Grey),
        ('*', Self::Bomb), ('!', Self::Seed),
        // LBreakout's grown bricks, which play like the plain ones.
        ('F', Self::Green), ('G', Self::Blue), ('H', Self::Yellow),
        ('I', Self::Magenta), ('J', Self::White), ('K', Self::Grey),
    ];
}

impl Piece for Bonus {
    const HEADER: &str = "Bonus:";
    const NOUN: &str = "bonus";
    #[rustfmt::skip]
    const SYMBOLS: &[(char, Self)] = &[
        ('0', Self::Points200), ('1', Self::Points500), ('2', Self::Points1000),
        ('3', Self::Points2000), ('4', Self::Points5000), ('5', Self::Points10000),
        ('g', Self::GoldRush), ('+', Self::Wider), ('l', Self::Life), ('b', Self::ExtraBall),
        ('s', Self::Sticky), ('m', Self::Energy), ('w', Self::Floor), ('p', Self::Gun),
        ('<', Self::Slow), ('j', Self::Joker), ('*', Self::Explosive), ('}', Self::Magnet),
        ('-', Self::Narrower), ('f', Self::Frozen), ('>', Self::Fast), ('d', Self::Darkness),
        ('c', Self::Chaos), ('~', Self::Ghost), ('W', Self::Weak), ('{', Self::BadMagnet),
        ('?', Self::Random), ('!', Self::Cancel), ('&', Self::MoreTime),
    ];
}

/// A set of levels that can be played.
#[derive(Debug, Default, PartialEq)]
struct LevelSet {
    /// The levels, of which there is at least one.
    levels: Vec<Level>,
    /// Where the parts of each level are in the text.
    outlines: Vec<Outline>,
    /// The first few places at which the text breaks the format.
    flaws: Vec<LevelError>,
    /// Warnings for the first few authors and titles that were not valid UTF-8. Such a set still
    /// plays.
    garbled: Vec<LevelError>,
}

/// Parses a set of levels leniently, noting flaws and reading on. It fails only if the text has no
/// level or too many.
fn parse(text: &str) -> Result<LevelSet, LevelError> {
    let lines = text::lines(text).peekable();
    let mut reader = Reader { lines, line: 0, set: LevelSet::default() };
    reader.skip_blank_lines();
    reader.take_if(|line| line.trim().to_ascii_lowercase().starts_with("version"));
    reader.skip_to_header();
    while reader.lines.peek().is_some() {
        if reader.set.levels.len() == MAX_LEVELS {
            return Err(LevelError::too_many(reader.line + 1));
        }
        let level = reader.level();
        reader.set.levels.push(level);
    }
    if reader.set.levels.is_empty() {
        let line = reader.set.flaws.first().map_or(1, |flaw| flaw.line);
        let cause = format!("expected `{HEADER}`, but the text has none; {LAYOUT}");
        return Err(LevelError { line, cause });
    }
    Ok(reader.set)
}

/// Parses a set of levels, and fails at its first flaw. This suits a replay, which must not depend
/// on a guess at what the text meant.
pub(super) fn parse_strictly(text: &str) -> Result<Vec<Level>, LevelError> {
    let LevelSet { levels, flaws, .. } = parse(text)?;
    match flaws.into_iter().next() {
        Some(flaw) => Err(flaw),
        None => Ok(levels),
    }
}

/// Reads a set of levels line by line. A level's author and title are known by their position,
/// since they may look like any other line.
struct Reader<I: Iterator> {
    lines: Peekable<I>,
    /// The number of lines read so far: the last one's number from 1, and the next one's index from
    /// 0.
    line: usize,
    set: LevelSet,
}

impl<'a, I: Iterator<Item = &'a str> + Clone> Reader<I> {
    fn level(&mut self) -> Level {
        let start = self.line;
        let [author, title] = if self.header(HEADER) { self.names() } else { Default::default() };
        let first_brick_row = self.line + 1;
        let bricks = self.grid();
        let first_bonus_row = self.line + 1;
        let bonuses = self.grid();
        self.set.outlines.push(Outline {
            start,
            names: [Some(start + 2), Some(start + 1)],
            layers: vec![first_brick_row, first_bonus_row],
            size: [COLUMNS, ROWS],
        });
        Level { author, title, bricks, bonuses }
    }

    /// Reads a level's author and title, and returns them in that order.
    fn names(&mut self) -> [String; 2] {
        let mut after_both = self.lines.clone().skip(2).filter(|line| !line.trim().is_empty());
        let are_both_there = after_both.next().and_then(header_of) == Some(Brick::HEADER);
        let author = self.name("author", are_both_there);
        let title = self.name("title", are_both_there);
        self.skip_blank_lines();
        // If no `Bricks:` follows, the lines that do are the bricks.
        if self.lines.clone().find_map(header_of) == Some(Brick::HEADER) {
            self.skip_to_header();
        }
        [author, title]
    }

    /// Reads the line with a level's author or title, as `what` says. If it is missing, notes a
    /// flaw and returns an empty string. A line that looks like a header counts as the name only if
    /// `is_known_to_be_there`.
    fn name(&mut self, what: &str, is_known_to_be_there: bool) -> String {
        let Some(name) = self.take_if(|line| is_known_to_be_there || header_of(line).is_none())
        else {
            self.flaw(self.line + 1, format!("the level's {what} is missing; {LAYOUT}"));
            return String::new();
        };
        if name.contains(char::REPLACEMENT_CHARACTER) && self.set.garbled.len() < MAX_WARNINGS {
            self.set.garbled.push(LevelError::new(self.line, NOT_UTF8));
        }
        name.replace(char::is_control, " ").trim().into()
    }

    /// Reads the line `header`, and tells whether a line was consumed. A misspelt header, or an
    /// unknown line that ends in a colon, is accepted in its place. Anything but `header` is a
    /// flaw.
    fn header(&mut self, header: &str) -> bool {
        let is_foreign = |line: &str| header_of(line).is_none() && line.trim().ends_with(':');
        let found = self.take_if(|line| header_of(line) == Some(header) || is_foreign(line));
        match found.map(str::trim) {
            Some(line) if line.eq_ignore_ascii_case(header) => {}
            Some(line) => {
                self.flaw(self.line, format!("expected `{header}` but found {:?}", excerpt(line)))
            }
            None => self.flaw(self.line + 1, format!("`{header}` is missing; {LAYOUT}")),
        }
        found.is_some()
    }

    fn grid<T: Piece>(&mut self) -> Grid<T> {
        let has_header = self.header(T::HEADER);
        let mut grid = [None; CELLS];
        for (count, row) in grid.chunks_mut(COLUMNS).enumerate() {
            let Some(line) = self.take_if(|line| header_of(line).is_none()) else {
                if has_header {
                    let cause = format!("`{}` has only {count} of its {ROWS} rows", T::HEADER);
                    self.flaw(self.line + 1, format!("{cause}; add rows of `{EMPTY}`"));
                }
                break;
            };
            for (column, symbol) in line.trim_end().chars().take(COLUMNS).enumerate() {
                if symbol == EMPTY || symbol == ' ' {
                    continue;
                }
                row[column] = T::from_symbol(symbol);
                if row[column].is_none() && self.has_room_for_flaw(self.line) {
                    self.flaw(self.line, unknown_symbol::<T>(symbol, column));
                }
            }
        }
        self.skip_to_header();
        grid
    }

    /// Skips to the next header, and notes a flaw if anything but blank lines comes first.
    fn skip_to_header(&mut self) {
        self.skip_blank_lines();
        if let Some(line) = self.take_if(|line| header_of(line).is_none()) {
            let line = excerpt(line.trim());
            self.flaw(self.line, format!("{line:?} has no place here; {LAYOUT}"));
            while self.take_if(|line| header_of(line).is_none()).is_some() {}
        }
    }

    fn skip_blank_lines(&mut self) {
        while self.take_if(|line| line.trim().is_empty()).is_some() {}
    }

    fn take_if(&mut self, is_wanted: impl FnOnce(&str) -> bool) -> Option<&'a str> {
        let line = self.lines.next_if(|line| is_wanted(line))?;
        self.line += 1;
        Some(line)
    }

    /// Records a breach of the format, unless its line has one already or `MAX_WARNINGS` have been
    /// recorded.
    fn flaw(&mut self, line: usize, cause: String) {
        if self.has_room_for_flaw(line) {
            self.set.flaws.push(LevelError { line, cause });
        }
    }

    fn has_room_for_flaw(&self, line: usize) -> bool {
        let flaws = &self.set.flaws;
        flaws.len() < MAX_WARNINGS && flaws.last().is_none_or(|last| last.line != line)
    }
}

/// The header (`Level:`, `Bricks:` or `Bonus:`) that a line spells, if any, ignoring case, one
/// typo, and a spreadsheet's quotes and separators. No row of a grid is that close to a header.
fn header_of(line: &str) -> Option<&'static str> {
    let word = line.trim_matches(|c: char| c.is_whitespace() || "\",;".contains(c));
    if !(5..=8).contains(&word.len()) {
        return None;
    }
    let word = word.to_ascii_lowercase();
    HEADERS.into_iter().find(|header| strsim::osa_distance(&word, &header.to_lowercase()) <= 1)
}

fn unknown_symbol<T: Piece>(symbol: char, column: usize) -> String {
    let known: String = T::SYMBOLS.iter().map(|&(symbol, _)| symbol).collect();
    format!(
        "{symbol:?} in column {} is not a {}; use `{EMPTY}` for none, or one of {known}",
        column + 1,
        T::NOUN
    )
}
