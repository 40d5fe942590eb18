//! Sizes and boards as people write them.

mod cells;
mod list;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use cells::{Cell, Rows};
pub(crate) use list::boards;

use super::board::{Board, MAX_CELLS, SIDES, Size};

impl FromStr for Size {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (columns, rows) = text.split_once(['x', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(drop);
        Self::new(side(columns)?, side(rows)?).ok_or(())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

/// Why a text is not a board to play.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BoardError {
    #[error("it has no tiles")]
    Empty,
    #[error("{0:?} is not a tile's number")]
    NotANumber(String),
    #[error("it has more than the limit of {MAX_CELLS} cells")]
    TooLarge,
    #[error("its cells, {0} in all, make no square{sizes}, so it needs / between its rows", sizes = sizes_of(*.0))]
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

impl Board {
    /// How a board is written, to end the sentence "use …".
    pub(crate) const NOTATION: &str = "each tile once, row by row, with 0 for the gap and commas \
        or spaces between them, as in \"1 2 3/4 5 6/7 0 8\"";
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let Rows(rows) = Rows::read(text)?;
        let cells = rows.concat();
        let size = size_of_rows(&Vec::from_iter(rows.iter().map(Vec::len)));
        let number = |cell: &Cell| if let Cell::Tile(number) = *cell { number } else { 0 };
        let mut tiles = Vec::from_iter(cells.iter().map(number));
        if !tiles.contains(&0) {
            match tiles.iter().position(|&tile| tile == cells.len()) {
                // Some write the gap as the tile after the last.
                Some(gap) if size.is_ok() => tiles[gap] = 0,
                Some(_) if matches!(size, Err(BoardError::Ragged { .. })) => {
                    return Err(BoardError::NoGap);
                }
                _ => {}
            }
        }
        Self::new(size?, &each_once(&tiles)?).ok_or(BoardError::Unsolvable)
    }
}

/// The sizes that so many cells could have, as in " and may be 3x2 or 2x3".
fn sizes_of(cells: usize) -> String {
    let fitting = SIDES.rev().filter(|&columns| cells.is_multiple_of(columns));
    let sizes =
        fitting.filter_map(|columns| Some(Size::new(columns, cells / columns)?.to_string()));
    match Vec::from_iter(sizes).join(" or ") {
        sizes if sizes.is_empty() => sizes,
        sizes => format!(" and may be {sizes}"),
    }
}

fn size_of_rows(lengths: &[usize]) -> Result<Size, BoardError> {
    let (columns, rows) = match *lengths {
        [] => return Err(BoardError::Empty),
        [cells] if cells.isqrt().pow(2) == cells => (cells.isqrt(), cells.isqrt()),
        [cells] => return Err(BoardError::NotSquare(cells)),
        [columns, ..] => match lengths.iter().position(|&length| length != columns) {
            Some(odd) => {
                return Err(BoardError::Ragged { row: odd + 1, length: lengths[odd], columns });
            }
            None => (columns, lengths.len()),
        },
    };
    Size::new(columns, rows).ok_or(BoardError::Side(columns, rows))
}

fn each_once(tiles: &[usize]) -> Result<Vec<u8>, BoardError> {
    let last = tiles.len() - 1;
    if let Some(&tile) = tiles.iter().find(|&&tile| tile > last) {
        return Err(BoardError::OutOfRange { tile, last });
    }
    let with_count = |is_wanted: fn(usize) -> bool| {
        (0..=last).find(|&number| is_wanted(tiles.iter().filter(|&&tile| tile == number).count()))
    };
    match with_count(|count| count > 1).zip(with_count(|count| count == 0)) {
        Some((tile, missing)) => Err(BoardError::Repeated { tile, missing }),
        None => Ok(tiles.iter().map(|&tile| tile as u8).collect()),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiles().iter().enumerate().try_for_each(|(cell, tile)| match self.size().place(cell) {
            (0, 0) => write!(f, "{tile}"),
            (0, _) => write!(f, "/{tile}"),
            _ => write!(f, ",{tile}"),
        })
    }
}
