//! Parsing and printing sizes and boards. Parsing accepts many separators between tiles and rows.

mod list;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

pub(crate) use list::boards;

use super::board::{Board, MAX_CELLS, SIDES, Size};
use crate::base::text::{self, excerpt};

const GAP_MARKS: &str = "_xX*.-–—□▢␣";
const GAP_WORDS: [&str; 7] = ["b", "e", "blank", "empty", "gap", "none", "null"];
/// The marks that stand between rows in some texts, and between cells in others.
const BARS: [char; 4] = [';', '|', '│', '；'];
/// The marks that draw the left side of a table's frame.
const FRAME_BARS: [char; 2] = ['|', '│'];
/// The most entries in one row, counting the empty ones that a spreadsheet pads it with.
const MAX_ROW_ENTRIES: usize = 16 * MAX_CELLS;

impl FromStr for Size {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (columns, rows) = text.split_once(['x', '×']).unwrap_or((text, text));
        let (Ok(columns), Ok(rows)) = (columns.trim().parse(), rows.trim().parse()) else {
            return Err(());
        };
        Self::new(columns, rows).ok_or(())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

/// The reason why a text is not a board that can be played.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BoardError {
    #[error("it has no tiles")]
    Empty,
    #[error("{0:?} is not a tile's number")]
    NotANumber(String),
    #[error("it has more than the limit of {MAX_CELLS} cells")]
    TooLarge,
    #[error("its cells, {0} in all, make no square{sizes}, so it needs / between its rows", sizes = possible_sizes(*.0))]
    NotSquare(usize),
    #[error("it has no gap; write 0 or _ where the gap is")]
    NoGap,
    #[error("row {row} is {length} long, but row 1 is {columns} long")]
    Ragged { row: usize, length: usize, columns: usize },
    #[error("it is {0}x{1}, but each side must be from {min} to {max}", min = SIDES.start(), max = SIDES.end())]
    Side(usize, usize),
    #[error("it has {tile}, but its numbers must run from 0 to {last}")]
    OutOfRange { tile: usize, last: usize },
    #[error("it has {tile} more than once, and no {missing}")]
    Repeated { tile: usize, missing: usize },
    #[error("it is unsolvable, as half of all boards are, until two of its tiles are swapped")]
    Unsolvable,
}

/// The part of an error message that lists the sizes with this many cells, as in " and may be 3x2
/// or 2x3". It is empty if there are none.
fn possible_sizes(cells: usize) -> String {
    let widths = SIDES.rev().filter(|&columns| cells.is_multiple_of(columns));
    let sizes = widths.filter_map(|columns| Size::new(columns, cells / columns));
    let names: Vec<String> = sizes.map(|size| size.to_string()).collect();
    if names.is_empty() { String::new() } else { format!(" and may be {}", names.join(" or ")) }
}

impl Board {
    /// The description of how a board is written, to end the sentence "use …".
    pub(crate) const NOTATION: &str = "each tile once, row by row, with 0 for the gap and commas \
        or spaces between them, as in \"1 2 3/4 5 6/7 0 8\"";
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles().iter().enumerate() {
            let separator = match self.size().place(cell) {
                (0, 0) => "",
                (0, _) => "/",
                _ => ",",
            };
            write!(f, "{separator}{tile}")?;
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let rows = without_padding(read_rows(text)?);
        let size = size_of_rows(&rows);
        let mut tiles: Vec<usize> = rows.iter().flatten().map(|entry| entry.number()).collect();
        // Some write the gap as the tile after the last.
        if !tiles.contains(&0)
            && let Some(gap) = tiles.iter().position(|&tile| tile == tiles.len())
        {
            if matches!(size, Err(BoardError::Ragged { .. })) {
                // That tile is a real one, and a gap written as spaces has left its row short.
                return Err(BoardError::NoGap);
            }
            tiles[gap] = 0;
        }
        Self::new(size?, &check_each_once(&tiles)?).ok_or(BoardError::Unsolvable)
    }
}

/// The size of a board with these rows. A lone row is read as all the cells of a square board.
fn size_of_rows(rows: &[Row]) -> Result<Size, BoardError> {
    let size = |columns, rows| Size::new(columns, rows).ok_or(BoardError::Side(columns, rows));
    let Some(first) = rows.first() else { return Err(BoardError::Empty) };
    if rows.len() == 1 {
        let side = square_side(first.len()).ok_or(BoardError::NotSquare(first.len()))?;
        return size(side, side);
    }
    let columns = first.len();
    if let Some(odd) = rows.iter().position(|row| row.len() != columns) {
        return Err(BoardError::Ragged { row: odd + 1, length: rows[odd].len(), columns });
    }
    size(columns, rows.len())
}

fn square_side(cells: usize) -> Option<usize> {
    let side = cells.isqrt();
    (side * side == cells).then_some(side)
}

/// Checks that the numbers run from 0 with none left out, and returns them as tiles.
fn check_each_once(numbers: &[usize]) -> Result<Vec<u8>, BoardError> {
    let last = numbers.len() - 1;
    let mut counts = vec![0; numbers.len()];
    for &tile in numbers {
        if tile > last {
            return Err(BoardError::OutOfRange { tile, last });
        }
        counts[tile] += 1;
    }
    if let Some(tile) = counts.iter().position(|&count| count > 1)
        && let Some(missing) = counts.iter().position(|&count| count == 0)
    {
        return Err(BoardError::Repeated { tile, missing });
    }
    Ok(numbers.iter().map(|&tile| tile as u8).collect())
}

/// What a text has in one cell of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Entry {
    Tile(usize),
    Gap,
    /// Nothing between two separators. It is the gap if the board has no other.
    Empty,
}

impl Entry {
    /// Reads a tile's number or a name for the gap. A whole number may be written as in `7.0`.
    fn from_word(word: &str) -> Option<Self> {
        match word.parse::<f64>() {
            Ok(number) if number >= 0.0 && number.fract() == 0.0 => {
                Some(Self::Tile(number as usize))
            }
            _ => is_gap(word).then_some(Self::Gap),
        }
    }

    /// Reads a hexadecimal digit or a mark for the gap.
    fn from_character(character: char) -> Option<Self> {
        match character.to_digit(16) {
            Some(digit) => Some(Self::Tile(digit as usize)),
            None => GAP_MARKS.contains(character).then_some(Self::Gap),
        }
    }

    fn is_filled(&self) -> bool {
        *self != Self::Empty
    }

    /// The tile's number, which is 0 for the gap.
    fn number(self) -> usize {
        match self {
            Self::Tile(number) => number,
            Self::Gap | Self::Empty => 0,
        }
    }
}

/// The entries of one row of a board. At least one of them is not `Entry::Empty`.
type Row = Vec<Entry>;

fn is_gap(word: &str) -> bool {
    GAP_WORDS.iter().any(|name| name.eq_ignore_ascii_case(word))
        || word.chars().all(|character| GAP_MARKS.contains(character))
}

fn is_separator(character: char) -> bool {
    ",\t，、".contains(character) || BARS.contains(&character)
}

/// The parts of a text between its spaces, separators, brackets and quotes.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_space = |c: char| c.is_whitespace() || is_separator(c) || "[](){}\"'/".contains(c);
    text.split(is_space).filter(|word| !word.is_empty())
}

fn has_words(text: &str) -> bool {
    words(text).next().is_some()
}

/// Whether a line is only part of a table's frame, or a bracket round all rows.
fn is_frame_line(line: &str) -> bool {
    let is_frame_mark = |c: char| "+-=|: ".contains(c) || ('─'..='╿').contains(&c);
    let has_dashes = ["--", "==", "─", "═"].iter().any(|dash| line.contains(dash));
    let is_bracket = matches!(line.trim(), "[" | "]" | "];");
    is_bracket || (has_dashes && line.chars().all(is_frame_mark))
}

fn read_rows(text: &str) -> Result<Vec<Row>, BoardError> {
    let mut rows = Vec::new();
    let mut filled = 0;
    for line in text::lines(text).filter(|line| !is_frame_line(line)) {
        let mut line = line.trim_matches(' ');
        if let Some(inside) = line.strip_prefix(FRAME_BARS) {
            line = inside.strip_suffix(BARS).unwrap_or(inside);
        }
        // Bars stand between rows if there is more than one tile between any two of them.
        let bars_end_rows = line.split(BARS).any(|part| words(part).nth(1).is_some());
        let is_row_end = |c| "/])}".contains(c) || (bars_end_rows && BARS.contains(&c));
        for mut row_text in line.split(is_row_end).filter(|row| has_words(row)) {
            // The comma before a row's bracket is not one of the row's own.
            if let Some((before, inside)) = row_text.rsplit_once(['[', '(', '{'])
                && !has_words(before)
            {
                row_text = inside;
            }
            let row = read_row(row_text)?;
            filled += row.iter().filter(|entry| entry.is_filled()).count();
            if filled > MAX_CELLS {
                return Err(BoardError::TooLarge);
            }
            rows.push(row);
        }
    }
    Ok(rows)
}

fn read_row(text: &str) -> Result<Row, BoardError> {
    let not_a_number = |word| BoardError::NotANumber(excerpt(word).into());
    let first_words: Vec<&str> = words(text).take(2).collect();
    if let [word] = first_words[..]
        && !text.contains(is_separator)
        && (3..=16).contains(&word.len())
        && !word.ends_with(".0")
    {
        // Each character is a tile, as in 123456780.
        let row: Option<Row> = word.chars().map(Entry::from_character).collect();
        return row.ok_or_else(|| not_a_number(word));
    }
    let mut row = Row::new();
    for field in text.split(is_separator) {
        if !has_words(field) {
            row.push(Entry::Empty);
        }
        for word in words(field).take(MAX_CELLS + 1) {
            row.push(Entry::from_word(word).ok_or_else(|| not_a_number(word))?);
        }
        if row.len() > MAX_ROW_ENTRIES {
            return Err(BoardError::TooLarge);
        }
    }
    Ok(row)
}

/// Removes the empty entries that pad a board copied from a table. If just one is left inside the
/// board and nothing else marks the gap, it stays as the gap. A single column of 4, 9, 16… cells
/// becomes one row.
fn without_padding(mut rows: Vec<Row>) -> Vec<Row> {
    if rows.len() > 1 {
        let firsts = rows.iter().filter_map(|row| row.iter().position(Entry::is_filled));
        let lasts = rows.iter().filter_map(|row| row.iter().rposition(Entry::is_filled));
        let first_column = firsts.min().unwrap_or(0);
        let last_column = lasts.max().unwrap_or(0);
        for row in &mut rows {
            row.truncate(last_column + 1);
            row.drain(..first_column);
        }
    }
    let has_gap = rows.iter().flatten().any(|entry| matches!(entry, Entry::Gap | Entry::Tile(0)));
    let empties = rows.iter().flatten().filter(|entry| !entry.is_filled()).count();
    if has_gap || empties != 1 {
        for row in &mut rows {
            row.retain(Entry::is_filled);
        }
    }
    // A spreadsheet may hold a square board's cells in one column.
    let is_column = rows.len() > 1 && rows.iter().all(|row| row.len() == 1);
    if is_column && square_side(rows.len()).is_some() {
        return vec![rows.concat()];
    }
    rows
}
