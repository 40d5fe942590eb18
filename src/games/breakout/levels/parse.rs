//! Text to levels. Names are read by their position, since a title may look like anything.

use std::iter::Peekable;

use super::pieces::Piece;
use super::{Bonus, Brick, CELLS, COLUMNS, Grid, Level, ROWS};
use crate::base::text::{self, MAX_WARNINGS, NOT_UTF8, excerpt};
use crate::engine::editing::EMPTY;
use crate::engine::levels::{LevelError, MAX_LEVELS};

const HEADER: &str = "Level:";
const HEADERS: [&str; 3] = [HEADER, Brick::HEADER, Bonus::HEADER];
const LAYOUT: &str =
    "a level is `Level:`, its author, its title, `Bricks:`, 18 rows, `Bonus:` and 18 rows";

/// A set that can be played.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct LevelSet {
    /// At least one.
    pub(crate) levels: Vec<Level>,
    /// For each level, how many lines stand before its header, its bricks and its bonuses.
    pub(crate) offsets: Vec<[u32; 3]>,
    /// The first few places at which the text breaks the format.
    pub(crate) flaws: Vec<LevelError>,
    /// The first few names that have lost a letter, which does no harm to play.
    pub(crate) garbled: Vec<LevelError>,
}

/// Reads as much of a set as makes sense.
pub(crate) fn parse(text: &str) -> Result<LevelSet, LevelError> {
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
    match reader.set {
        LevelSet { levels, flaws, .. } if levels.is_empty() => Err(LevelError {
            line: flaws.first().map_or(1, |flaw| flaw.line),
            cause: format!("expected `{HEADER}`, but the text has none; {LAYOUT}"),
        }),
        set => Ok(set),
    }
}

/// The levels of a text that must have no flaw, as in a replay, where a guess would be kept.
pub(crate) fn parse_strictly(text: &str) -> Result<Vec<Level>, LevelError> {
    let LevelSet { levels, flaws, .. } = parse(text)?;
    flaws.into_iter().next().map_or(Ok(levels), Err)
}

struct Reader<I: Iterator> {
    lines: Peekable<I>,
    /// The number of the line last taken.
    line: usize,
    set: LevelSet,
}

impl<'a, I: Iterator<Item = &'a str> + Clone> Reader<I> {
    fn level(&mut self) -> Level {
        let start = self.line;
        let [author, title] = if self.header(HEADER) { self.names() } else { Default::default() };
        let ((first_brick, bricks), (first_bonus, bonuses)) =
            ((self.line + 1, self.grid()), (self.line + 1, self.grid()));
        self.set.offsets.push([start, first_brick, first_bonus].map(|line| line as u32));
        Level { author, title, bricks, bonuses }
    }

    fn names(&mut self) -> [String; 2] {
        let mut after_both = self.lines.clone().skip(2).filter(|line| !line.trim().is_empty());
        let are_both_there = after_both.next().and_then(header_of) == Some(Brick::HEADER);
        let names = ["author", "title"].map(|what| {
            let Some(name) = self.take_if(|line| are_both_there || header_of(line).is_none())
            else {
                self.flaw(self.line + 1, format!("the level's {what} is missing; {LAYOUT}"));
                return String::new();
            };
            if name.contains(char::REPLACEMENT_CHARACTER) && self.set.garbled.len() < MAX_WARNINGS {
                self.set.garbled.push(LevelError { line: self.line, cause: NOT_UTF8.into() });
            }
            name.replace(char::is_control, " ").trim().into()
        });
        self.skip_blank_lines();
        // If no `Bricks:` follows, the lines that do are the bricks.
        if self.lines.clone().find_map(header_of) == Some(Brick::HEADER) {
            self.skip_to_header();
        }
        names
    }

    /// Takes a header, and tells whether it was there.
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
        let (mut grid, has_header) = ([None; CELLS], self.header(T::HEADER));
        for (count, row) in grid.chunks_mut(COLUMNS).enumerate() {
            let Some(line) = self.take_if(|line| header_of(line).is_none()) else {
                if has_header {
                    let cause = format!("`{}` has only {count} of its {ROWS} rows", T::HEADER);
                    self.flaw(self.line + 1, format!("{cause}; add rows of `{EMPTY}`"));
                }
                break;
            };
            let mut stray = None;
            for (column, (cell, symbol)) in row.iter_mut().zip(line.trim_end().chars()).enumerate()
            {
                if symbol != EMPTY && symbol != ' ' {
                    *cell = T::from_symbol(symbol);
                    stray = stray.or(cell.is_none().then_some((symbol, column)));
                }
            }
            if let Some((symbol, column)) = stray {
                self.flaw(self.line, unknown::<T>(symbol, column));
            }
        }
        self.skip_to_header();
        grid
    }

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
        self.lines.next_if(|line| is_wanted(line)).inspect(|_| self.line += 1)
    }

    /// Notes the first flaw of a line.
    fn flaw(&mut self, line: usize, cause: String) {
        let flaws = &mut self.set.flaws;
        if flaws.len() < MAX_WARNINGS && flaws.last().is_none_or(|last| last.line != line) {
            flaws.push(LevelError { line, cause });
        }
    }
}

/// The header that a line is, give or take a slip or a spreadsheet's marks. No row is so near one.
fn header_of(line: &str) -> Option<&'static str> {
    let word = line.trim_matches(|c: char| c.is_whitespace() || "\",;".contains(c));
    let word = (5..=8).contains(&word.len()).then(|| word.to_ascii_lowercase())?;
    HEADERS.into_iter().find(|header| strsim::osa_distance(&word, &header.to_lowercase()) <= 1)
}

fn unknown<T: Piece>(symbol: char, column: usize) -> String {
    let known = String::from_iter(T::SYMBOLS.iter().map(|entry| entry.0));
    format!(
        "{symbol:?} in column {} is not a {}; use `{EMPTY}` for none, or one of {known}",
        column + 1,
        T::NOUN
    )
}
