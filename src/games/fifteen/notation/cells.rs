//! A board's text as rows of cells, whichever marks stand between them.

use super::BoardError;
use crate::base::text::{self, excerpt};
use crate::games::fifteen::board::MAX_CELLS;

const GAP_MARKS: &str = "_xX*.-–—□▢␣";
const GAP_WORDS: [&str; 7] = ["b", "e", "blank", "empty", "gap", "none", "null"];
/// These stand between rows in some texts, and between cells in others.
const BARS: [char; 4] = [';', '|', '│', '；'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cell {
    Tile(usize),
    Gap,
    /// Nothing between two separators. It is the gap if there is no other.
    Empty,
}

/// None is empty.
pub(super) struct Rows(pub(super) Vec<Vec<Cell>>);

/// Whether a line is only part of a table's frame.
pub(super) fn is_rule(line: &str) -> bool {
    let is_frame = |c: char| "+-=|: ".contains(c) || ('─'..='╿').contains(&c);
    line.chars().all(is_frame) && ["--", "==", "─", "═"].iter().any(|dash| line.contains(dash))
        || matches!(line.trim(), "[" | "]" | "];")
}

impl Rows {
    pub(super) fn read(text: &str) -> Result<Self, BoardError> {
        let (mut rows, mut count) = (Vec::new(), 0);
        for line in text::lines(text).filter(|line| !is_rule(line)) {
            let line = line.trim_matches(' ');
            let line = line
                .strip_prefix(&BARS[1..3])
                .map_or(line, |it| it.strip_suffix(BARS).unwrap_or(it));
            let are_bars_rows = line.split(BARS).any(|part| words(part).nth(1).is_some());
            let is_row_end = |c| "/])}".contains(c) || are_bars_rows && BARS.contains(&c);
            for row in line.split(is_row_end).filter(|row| words(row).next().is_some()) {
                // The comma before a row's bracket is not one of its own.
                let opened =
                    row.rsplit_once(['[', '(', '{']).filter(|it| words(it.0).next().is_none());
                let cells = cells(opened.map_or(row, |it| it.1))?;
                count += cells.iter().filter(|&&cell| cell != Cell::Empty).count();
                if count > MAX_CELLS {
                    return Err(BoardError::TooLarge);
                }
                rows.push(cells);
            }
        }
        Ok(Self(rows).without_padding())
    }

    /// Leaves at most one empty cell, as the gap.
    fn without_padding(self) -> Self {
        let Self(mut rows) = self;
        let is_filled = |cell: &Cell| *cell != Cell::Empty;
        let has_gap = rows.iter().flatten().any(|cell| matches!(cell, Cell::Gap | Cell::Tile(0)));
        let start = rows.iter().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
        let end = rows.iter().filter_map(|row| row.iter().rposition(is_filled)).max().unwrap_or(0);
        if rows.len() > 1 {
            rows.iter_mut().for_each(|row| *row = row[start..row.len().min(end + 1)].into());
        }
        if has_gap || rows.iter().flatten().filter(|cell| !is_filled(cell)).count() != 1 {
            rows.iter_mut().for_each(|row| row.retain(is_filled));
        }
        // A spreadsheet's column of a square board's cells.
        if rows.iter().all(|row| row.len() == 1)
            && rows.len() > 1
            && rows.len().isqrt().pow(2) == rows.len()
        {
            rows = vec![rows.concat()];
        }
        Self(rows)
    }
}

fn is_separator(c: char) -> bool {
    ",\t，、".contains(c) || BARS.contains(&c)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_space = |c: char| c.is_whitespace() || is_separator(c) || "[](){}\"'/".contains(c);
    text.split(is_space).filter(|word| !word.is_empty())
}

fn cells(row: &str) -> Result<Vec<Cell>, BoardError> {
    let not_a_number = |word| BoardError::NotANumber(excerpt(word).into());
    if let [word] = Vec::from_iter(words(row).take(2))[..]
        && !row.contains(is_separator)
        && (3..=16).contains(&word.len())
        && !word.ends_with(".0")
    {
        // One character a tile, as in 123456780.
        let cell = |c: char| {
            c.to_digit(16).map(|digit| Cell::Tile(digit as usize)).or(gap(&c.to_string()))
        };
        return word.chars().map(cell).collect::<Option<_>>().ok_or_else(|| not_a_number(word));
    }
    let mut cells = Vec::new();
    for field in row.split(is_separator) {
        let before = cells.len();
        for word in words(field).take(MAX_CELLS + 1) {
            cells.push(tile(word).or(gap(word)).ok_or_else(|| not_a_number(word))?);
        }
        if cells.len() == before {
            cells.push(Cell::Empty);
        }
        if cells.len() > 16 * MAX_CELLS {
            return Err(BoardError::TooLarge);
        }
    }
    Ok(cells)
}

/// Some programs print every number with a point.
fn tile(word: &str) -> Option<Cell> {
    let number =
        word.parse::<f64>().ok().filter(|number| *number >= 0.0 && number.fract() == 0.0)?;
    Some(Cell::Tile(number as usize))
}

fn gap(word: &str) -> Option<Cell> {
    let is_named = GAP_WORDS.iter().any(|name| name.eq_ignore_ascii_case(word));
    (is_named || word.chars().all(|c| GAP_MARKS.contains(c))).then_some(Cell::Gap)
}
