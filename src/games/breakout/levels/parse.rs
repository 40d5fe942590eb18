//! Text to levels. Lines are read by their position, since a title may look like anything.

use std::iter::Peekable;
use std::str::Lines;

use super::pieces::{EMPTY, Piece};
use super::{CELLS, COLUMNS, Grid, Level, ROWS};
use crate::base::text::excerpt;

/// Keeps a set, once it is written out in full, small enough for a replay.
const MOST_LEVELS: usize = 30_000;
const HEADER: &str = "Level:";

/// What is wrong with a set, and on which line, from 1.
#[derive(Debug, PartialEq)]
pub(crate) struct LevelError {
    pub(crate) line: usize,
    pub(crate) cause: String,
}

/// The levels of a set: at least one.
pub(crate) fn parse(text: &str) -> Result<Vec<Level>, LevelError> {
    let mut reader = Reader { lines: text.lines().peekable(), line: 0 };
    reader.set().map_err(|cause| LevelError { line: reader.line.max(1), cause })
}

struct Reader<'a> {
    lines: Peekable<Lines<'a>>,
    /// The number of the line last taken.
    line: usize,
}

impl<'a> Reader<'a> {
    fn set(&mut self) -> Result<Vec<Level>, String> {
        self.skip_blank_lines();
        if self.take_if(|line| line.trim().contains('\r')).is_some() {
            return Err(crate::base::text::CR_ALONE.into());
        }
        self.take_if(|line| line.trim().to_ascii_lowercase().starts_with("version"));
        let mut levels = Vec::new();
        loop {
            self.header(HEADER)?;
            if levels.len() == MOST_LEVELS {
                return Err(format!("a set holds at most {MOST_LEVELS} levels; split it"));
            }
            levels.push(Level {
                author: self.name("the level's author")?,
                title: self.name("the level's title")?,
                bricks: self.grid()?,
                bonuses: self.grid()?,
            });
            self.skip_blank_lines();
            if self.lines.peek().is_none() {
                return Ok(levels);
            }
        }
    }

    fn header(&mut self, header: &str) -> Result<(), String> {
        self.skip_blank_lines();
        match self.take(&format!("`{header}`"))? {
            line if is_header(line, header) => Ok(()),
            line => Err(format!(
                "expected `{header}` but found {:?}; a level is `Level:`, its author, its title, \
                 `Bricks:`, {ROWS} rows, `Bonus:` and {ROWS} rows",
                excerpt(line.trim())
            )),
        }
    }

    fn name(&mut self, what: &str) -> Result<String, String> {
        Ok(self.take(what)?.replace(char::is_control, " ").trim().into())
    }

    fn grid<T: Piece>(&mut self) -> Result<Grid<T>, String> {
        self.header(T::HEADER)?;
        let mut grid = [None; CELLS];
        for (count, row) in grid.chunks_mut(COLUMNS).enumerate() {
            let is_row = |line: &&str| !is_header(line, HEADER) && !is_header(line, "Bonus:");
            let Some(line) = self.next().filter(is_row) else {
                return Err(format!(
                    "`{}` has only {count} of its {ROWS} rows; add rows of `{EMPTY}`",
                    T::HEADER
                ));
            };
            for (column, (cell, symbol)) in row.iter_mut().zip(line.trim_end().chars()).enumerate()
            {
                if symbol != EMPTY && symbol != ' ' {
                    *cell =
                        Some(T::from_symbol(symbol).ok_or_else(|| unknown::<T>(symbol, column))?);
                }
            }
        }
        Ok(grid)
    }

    fn take(&mut self, what: &str) -> Result<&'a str, String> {
        self.next().ok_or_else(|| format!("the text ends where {what} should follow; add it"))
    }

    fn next(&mut self) -> Option<&'a str> {
        self.take_if(|_| true)
    }

    fn take_if(&mut self, is_wanted: impl FnOnce(&&str) -> bool) -> Option<&'a str> {
        self.lines.next_if(is_wanted).inspect(|_| self.line += 1)
    }

    fn skip_blank_lines(&mut self) {
        while self.take_if(|line| line.trim().is_empty()).is_some() {}
    }
}

fn is_header(line: &str, header: &str) -> bool {
    line.trim().eq_ignore_ascii_case(header)
}

fn unknown<T: Piece>(symbol: char, column: usize) -> String {
    let known = String::from_iter(T::SYMBOLS.iter().map(|entry| entry.0));
    format!(
        "{symbol:?} in column {} is not a {}; use `{EMPTY}` for none, or one of {known}",
        column + 1,
        T::NOUN
    )
}
