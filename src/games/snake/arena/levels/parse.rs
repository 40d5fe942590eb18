//! Reads Nibbles levels. A text holds one level, or several that each begin with a header.

use std::iter::{self, Peekable};
use std::ops::RangeInclusive;

use super::{Exit, Level, Tile, Warp};
use crate::base::text::{self, NOT_UTF8, excerpt};
use crate::engine::editing::{EMPTY, Outline};
use crate::engine::input::Direction;
use crate::engine::levels::{LevelError, MAX_LEVELS};
use crate::games::snake::body::Segment;
use crate::games::snake::grid::{Bounds, Cell, Edges, Grid, MAX_SIDE};

/// The word before a level's title. Its line is the header that sets one level apart from another.
pub(super) const TITLE_LABEL: &str = "Level:";
pub(super) const AUTHOR_LABEL: &str = "Author:";
pub(super) const WALL: char = '#';
/// The symbol of a spawn point that faces each direction. Opposite directions are listed in pairs.
pub(super) const STARTS: [(char, Direction); 4] =
    [('▶', Direction::Right), ('◀', Direction::Left), ('▲', Direction::Up), ('▼', Direction::Down)];
/// The widths and heights that a level may have, in cells.
pub(super) const SIDES: RangeInclusive<usize> = 8..=MAX_SIDE;
const SYMBOL_ADVICE: &str =
    "use . for an empty cell, # for a wall, ▲ ◀ ▼ ▶ for a start, and Q to Z or r to z for a warp";

/// Each level of a text, or the reason why it cannot be played. There is at least one.
pub(super) fn parse(text: &str) -> impl Iterator<Item = Result<Level, LevelError>> {
    blocks(text).map(|block| block.level())
}

/// Parses every level of a text, and fails if any is invalid or there are more than `MAX_LEVELS`. A
/// replay's levels need this, as none of them may be skipped.
pub(crate) fn parse_strictly(text: &str) -> Result<Vec<Level>, LevelError> {
    let levels: Vec<_> = parse(text).take(MAX_LEVELS + 1).collect::<Result<_, _>>()?;
    if levels.len() > MAX_LEVELS { Err(LevelError::too_many(1)) } else { Ok(levels) }
}

/// For the editor, each level's size and the lines that hold its title, author and rows. An
/// unfinished level, which lacks a spawn point or one end of a warp, is accepted.
pub(super) fn outline(text: &str) -> Result<Vec<Outline>, LevelError> {
    blocks(text).map(|block| block.outline()).collect()
}

/// The cells, in a text's first level, that hold a warp's letter but do not form a valid warp.
pub(super) fn broken_warps(text: &str) -> Vec<Cell> {
    let Some(Ok((mut level, letters))) = blocks(text).next().map(|block| block.lay_out()) else {
        return Vec::new();
    };
    let mut broken = Vec::new();
    for &letter in &letters {
        if add_warp(&mut level, letter, &letters).is_err() {
            broken.push(letter.cell);
        }
    }
    broken
}

/// The canonical symbol that a character in a level's text stands for: `.`, `#`, an arrow or a
/// warp's letter. `None` if the character is unknown.
pub(super) fn meaning(character: char) -> Option<char> {
    Some(match character {
        '.' | '+' | 'a' | ' ' => EMPTY,
        'm' => '▲',
        'n' => '◀',
        'o' => '▼',
        'p' => '▶',
        '▲' | '◀' | '▼' | '▶' | 'Q'..='Z' | 'r'..='z' => character,
        '#' | 'b'..='l' => WALL,
        _ if "┃━┗┛┏┓┻┣┫┳╋".contains(character) => WALL,
        _ => return None,
    })
}

/// The direction in which a spawn point's arrow points, or `None` for any other symbol.
pub(super) fn start_heading(symbol: char) -> Option<Direction> {
    STARTS.into_iter().find(|&(own, _)| own == symbol).map(|(_, heading)| heading)
}

#[derive(Clone, Copy)]
struct Line<'a> {
    /// The line's number in its text, from 1.
    number: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    /// The text after `label`, trimmed and cut to 60 characters, if the line begins with that label
    /// in any letter case.
    fn after(&self, label: &str) -> Option<&'a str> {
        let (word, rest) = self.text.trim().split_at_checked(label.len())?;
        word.eq_ignore_ascii_case(label).then(|| excerpt(rest.trim()).trim_end())
    }

    /// Whether the line is white space only and too short to be a row. A longer line of spaces
    /// counts as a row of empty cells.
    fn is_blank(&self) -> bool {
        self.text.trim().is_empty() && self.text.len() < *SIDES.start()
    }

    /// The number of characters in the line, without the spaces at its end.
    fn trimmed_width(&self) -> usize {
        self.text.trim_end().chars().count()
    }

    fn error(&self, cause: impl Into<String>) -> LevelError {
        LevelError::new(self.number, cause)
    }
}

/// The lines of one level.
struct Block<'a> {
    /// The number of the level's first line, from 1.
    first: usize,
    title: Option<Line<'a>>,
    author: Option<Line<'a>>,
    /// The lines that are rows of cells. A level that is too tall is cut off just past the limit.
    rows: Vec<Line<'a>>,
}

/// Splits a text into one `Block` of lines for each level. An empty text gives one empty block.
fn blocks(text: &str) -> impl Iterator<Item = Block<'_>> {
    let mut lines =
        (1..).zip(text::lines(text)).map(|(number, text)| Line { number, text }).peekable();
    let empty = Block { first: 1, title: None, author: None, rows: Vec::new() };
    let first = Block::take(&mut lines).unwrap_or(empty);
    iter::once(first).chain(iter::from_fn(move || Block::take(&mut lines)))
}

impl<'a> Block<'a> {
    /// Takes the lines of the next level, if there are any.
    fn take(lines: &mut Peekable<impl Iterator<Item = Line<'a>>>) -> Option<Self> {
        while lines.next_if(Line::is_blank).is_some() {}
        let first = lines.peek()?.number;
        let title = lines.next_if(|line| line.after(TITLE_LABEL).is_some());
        let author = lines.next_if(|line| line.after(AUTHOR_LABEL).is_some());
        while lines.next_if(Line::is_blank).is_some() {}

        let mut rows = Vec::new();
        while let Some(line) = lines.next_if(|line| line.after(TITLE_LABEL).is_none()) {
            // Past the limit, one more row is kept, so that the blank ones before it still count.
            if rows.len() <= MAX_SIDE || (rows.len() == MAX_SIDE + 1 && !line.is_blank()) {
                rows.push(line);
            }
        }
        while rows.pop_if(|row| row.is_blank()).is_some() {}
        Some(Self { first, title, author, rows })
    }

    fn outline(&self) -> Result<Outline, LevelError> {
        let bounds = self.bounds()?;
        Ok(Outline {
            start: self.first - 1,
            names: [self.title, self.author].map(|line| Some(line?.number - 1)),
            layers: vec![self.rows[0].number - 1],
            size: [bounds.width as usize, bounds.height as usize],
        })
    }

    fn level(&self) -> Result<Level, LevelError> {
        let (mut level, letters) = self.lay_out()?;
        for &letter in &letters {
            if let Err(cause) = add_warp(&mut level, letter, &letters) {
                let Letter { cell, symbol } = letter;
                let row = self.rows[cell.y() as usize];
                return Err(row.error(format!("{symbol:?} in column {} {cause}", cell.x() + 1)));
            }
        }
        if level.starts.is_empty() {
            return Err(LevelError::new(self.first, "the level has no start; add ▲, ◀, ▼ or ▶"));
        }
        Ok(level)
    }

    /// Builds the level without its warps, and lists the warp letters that its rows contain.
    fn lay_out(&self) -> Result<(Level, Vec<Letter>), LevelError> {
        let bounds = self.bounds()?;
        let name = |line: Option<Line>, label| {
            text::printable(line.and_then(|line| line.after(label)).unwrap_or_default())
        };
        let mut level = Level {
            title: name(self.title, TITLE_LABEL),
            author: name(self.author, AUTHOR_LABEL),
            bounds,
            tiles: Grid::new(bounds, Tile::Empty),
            starts: Vec::new(),
            warps: Vec::new(),
            rows: String::new(),
        };
        let mut letters = Vec::new();
        for (y, row) in (0..).zip(&self.rows) {
            let padded = row.text.chars().chain(iter::repeat(EMPTY));
            for (x, character) in (0..bounds.width).zip(padded) {
                let cell = Cell::new(x, y);
                let symbol = meaning(character).unwrap_or(EMPTY);
                if let Some(heading) = start_heading(symbol) {
                    level.starts.push(Segment { cell, heading });
                } else if symbol.is_alphabetic() {
                    letters.push(Letter { cell, symbol });
                }
                if symbol == WALL {
                    level.tiles[cell] = Tile::Wall;
                }
                level.rows.push(if character.is_whitespace() { EMPTY } else { character });
            }
            level.rows.push('\n');
        }
        Ok((level, letters))
    }

    /// The level's size. Fails unless its rows form a grid of valid characters, of an allowed size.
    fn bounds(&self) -> Result<Bounds, LevelError> {
        let rows = &self.rows;
        let (least, most) = SIDES.into_inner();
        let limits = format!("a level is from {least} to {most} cells a side");
        if let Some(row) = rows.iter().find(|row| row.text.contains(char::REPLACEMENT_CHARACTER)) {
            return Err(row.error(NOT_UTF8));
        }
        if let Some(row) = rows.iter().find(|row| row.trimmed_width() > most) {
            return Err(row.error(format!("this row is too long; {limits}")));
        }
        if let Some(row) = rows.get(most) {
            return Err(row.error(format!("there are too many rows; {limits}")));
        }
        if rows.is_empty() {
            return Err(LevelError::new(self.first, "it is empty"));
        }
        if rows.len() < least {
            return Err(LevelError::new(self.first, format!("there are too few rows; {limits}")));
        }
        for row in rows {
            for (column, character) in (1..).zip(row.text.trim_end().chars()) {
                if meaning(character).is_none() {
                    return Err(row.error(format!(
                        "{character:?} in column {column} is no part of a level; {SYMBOL_ADVICE}"
                    )));
                }
            }
        }
        let width = self.width()?;
        if !SIDES.contains(&width) {
            return Err(rows[0].error(format!("the rows have {width} cells; {limits}")));
        }
        Ok(Bounds { width: width as i32, height: rows.len() as i32, edges: Edges::Wrap })
    }

    /// The number of cells in a row.
    ///
    /// Text editors strip and add spaces at the ends of lines, so those count only if they make all
    /// rows equally long. Rows may differ in length only in a level that uses spaces for empty
    /// cells, and then the longest counts.
    fn width(&self) -> Result<usize, LevelError> {
        let rows = &self.rows;
        let mut widths: Vec<usize> = rows.iter().map(Line::trimmed_width).collect();
        widths.sort_unstable();
        let commonest = widths.chunk_by(PartialEq::eq).max_by_key(|alike| alike.len());
        let usual = commonest.map_or(0, |alike| alike[0]);
        let Some(odd) = rows.iter().find(|row| row.trimmed_width() != usual) else {
            return Ok(usual);
        };
        let with_spaces = rows[0].text.chars().count();
        if rows.iter().all(|row| row.text.chars().count() == with_spaces) {
            return Ok(with_spaces);
        }
        if rows.iter().any(|row| row.text.trim_end().contains(' ')) {
            return Ok(widths[widths.len() - 1]);
        }
        let own = odd.trimmed_width();
        Err(odd
            .error(format!("this row has {own} cells, but most have {usual}; make them all alike")))
    }
}

/// A warp's letter in a level: a capital for an entrance, or a small letter for an exit.
#[derive(Clone, Copy)]
struct Letter {
    cell: Cell,
    symbol: char,
}

/// Checks one of a level's warp `letters`, and adds its warp if it is a capital (an entrance). The
/// error is the rest of a sentence that begins like "'Q' in column 3".
fn add_warp(level: &mut Level, letter: Letter, letters: &[Letter]) -> Result<(), &'static str> {
    let Letter { cell: corner, symbol } = letter;
    let mut partners = letters
        .iter()
        .filter(|other| other.cell != corner && other.symbol.eq_ignore_ascii_case(&symbol));
    let partner = partners.next();
    if partners.next().is_some() {
        return Err("has more than one partner; a warp has two ends");
    }
    if symbol.is_lowercase() {
        return match partner {
            Some(entrance) if entrance.symbol.is_uppercase() => Ok(()),
            _ => Err("is the exit of a warp that has no entrance; add its capital"),
        };
    }
    let exit = match partner {
        Some(other) if other.symbol == symbol => Exit::Partner(other.cell),
        Some(other) => Exit::At(other.cell),
        None => Exit::Anywhere,
    };
    const NO_ROOM: &str =
        "is the bottom right of a warp of 2×2 cells, and the other three must be empty";
    for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let (x, y) = (corner.x() - dx, corner.y() - dy);
        if x < 0 || y < 0 {
            return Err(NO_ROOM);
        }
        let cell = Cell::new(x, y);
        if level.tile(cell) != Tile::Empty || level.starts.iter().any(|start| start.cell == cell) {
            return Err(NO_ROOM);
        }
        level.tiles[cell] = Tile::Warp(level.warps.len() as u8);
    }
    level.warps.push(Warp { corner, letter: symbol, exit });
    Ok(())
}
