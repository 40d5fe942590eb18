//! Text to levels. A text holds one, or several that each begin with a header.

use std::iter;
use std::ops::RangeInclusive;

use super::{Exit, Level, Tile, Warp};
use crate::base::text::{self, NOT_UTF8, excerpt};
use crate::engine::input::Direction;
use crate::games::level_sets::{LevelError, MOST_LEVELS};
use crate::games::snake::chain::Segment;
use crate::games::snake::grid::{Cell, Edges, Grid, STRIDE};

/// A level's title may follow it.
pub(super) const HEADER: &str = "Level:";
const SIDES: RangeInclusive<usize> = 8..=STRIDE;
const WALLS: &str = "┃━┗┛┏┓┻┣┫┳╋#bcdefghijkl";

/// A line's number, and the line.
type Line<'a> = (usize, &'a str);

fn title_in(line: &str) -> Option<&str> {
    let (word, title) = line.trim().split_at_checked(HEADER.len())?;
    word.eq_ignore_ascii_case(HEADER).then(|| excerpt(title.trim()))
}

/// Each level of a text, or why it cannot be played. There is at least one.
pub(super) fn parse(text: &str) -> impl Iterator<Item = Result<Level, LevelError>> {
    // A row of spaces is a row, unless it is too short for one.
    let is_blank = |line: &Line| line.1.trim().is_empty() && line.1.len() < *SIDES.start();
    let (mut lines, mut is_first) = ((1..).zip(text::lines(text)).peekable(), true);
    iter::from_fn(move || {
        while lines.next_if(is_blank).is_some() {}
        let Some(&(first, line)) = lines.peek() else {
            return std::mem::take(&mut is_first).then(|| Err(flaw(1, "it is empty")));
        };
        is_first = false;
        let header = lines.next_if(|_| title_in(line).is_some());
        let title = header.and_then(|line| title_in(line.1)).unwrap_or_default();
        let mut rows = iter::from_fn(|| lines.next_if(|line| title_in(line.1).is_none()));
        let mut kept = Vec::from_iter(rows.by_ref().skip_while(is_blank).take(STRIDE + 1));
        kept.extend(rows.filter(|row| !is_blank(row)).take(1));
        while lines.next_if(|line| title_in(line.1).is_none()).is_some() {}
        while kept.pop_if(|row| is_blank(row)).is_some() {}
        Some(level(first, text::printable(title), &kept))
    })
}

/// The levels of a text that must have no flaw, as in a replay.
pub(in crate::games::snake::arena) fn parse_strictly(text: &str) -> Result<Vec<Level>, LevelError> {
    let levels: Vec<_> = parse(text).take(MOST_LEVELS + 1).collect::<Result<_, _>>()?;
    if levels.len() > MOST_LEVELS { Err(LevelError::too_many(1)) } else { Ok(levels) }
}

fn flaw(line: usize, cause: impl ToString) -> LevelError {
    LevelError { line, cause: cause.to_string() }
}

/// Editors strip and add spaces at the ends of lines, so those count only in a level that is drawn
/// with spaces, and only if they make its rows even.
fn width(rows: &[Line]) -> Result<usize, LevelError> {
    let trimmed = |row: &Line| row.1.trim_end().chars().count();
    let (whole, first) = (|row: &Line| row.1.chars().count(), &rows[0]);
    let is_spaced = rows.iter().any(|row| row.1.trim_end().contains(' '));
    let usual = rows
        .iter()
        .map(trimmed)
        .max_by_key(|&it| rows.iter().filter(|row| trimmed(row) == it).count());
    match rows.iter().find(|row| Some(trimmed(row)) != usual) {
        None => Ok(trimmed(first)),
        Some(_) if rows.iter().all(|row| whole(row) == whole(first)) => Ok(whole(first)),
        Some(_) if is_spaced => Ok(rows.iter().map(trimmed).max().unwrap_or(0)),
        Some(odd) => {
            let (own, usual) = (trimmed(odd), usual.unwrap_or(0));
            Err(flaw(
                odd.0,
                format!("this row has {own} cells, but most have {usual}; make them all alike"),
            ))
        }
    }
}

fn grid(first: usize, rows: &[Line]) -> Result<Grid, LevelError> {
    let (least, most) = SIDES.into_inner();
    let limits = format!("a level is from {least} to {most} cells a side");
    if let Some(&(line, _)) = rows.iter().find(|row| row.1.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(flaw(line, NOT_UTF8));
    } else if let Some(&(line, _)) =
        rows.iter().find(|row| row.1.trim_end().chars().nth(most).is_some())
    {
        return Err(flaw(line, format!("this row is too long; {limits}")));
    } else if let Some(&(line, _)) = rows.get(most) {
        return Err(flaw(line, format!("there are too many rows; {limits}")));
    } else if rows.len() < least {
        return Err(flaw(first, format!("there are too few rows; {limits}")));
    }
    match width(rows)? {
        width if SIDES.contains(&width) => {
            Ok(Grid { width: width as i32, height: rows.len() as i32, edges: Edges::Wrap })
        }
        width => Err(flaw(rows[0].0, format!("the rows have {width} cells; {limits}"))),
    }
}

fn level(first: usize, title: String, rows: &[Line]) -> Result<Level, LevelError> {
    let grid = grid(first, rows)?;
    let at = |cell: Cell, symbol: char, cause: &str| {
        flaw(rows[cell.y() as usize].0, format!("{symbol:?} in column {} {cause}", cell.x() + 1))
    };
    let padded = rows
        .iter()
        .flat_map(|row| row.1.chars().chain(iter::repeat(' ')).take(grid.width as usize));
    let tiles = Vec::with_capacity(grid.area());
    let mut level =
        Level { title, grid, tiles, starts: Vec::new(), warps: Vec::new(), rows: String::new() };
    let mut letters = Vec::new();
    for (cell, symbol) in grid.cells().zip(padded) {
        let mut start = |heading| level.starts.push(Segment { cell, heading });
        let mut tile = Tile::Empty;
        match symbol {
            '.' | '+' | 'a' | ' ' => {}
            '▲' | 'm' => start(Direction::Up),
            '◀' | 'n' => start(Direction::Left),
            '▼' | 'o' => start(Direction::Down),
            '▶' | 'p' => start(Direction::Right),
            'Q'..='Z' | 'r'..='z' => letters.push((cell, symbol)),
            _ if WALLS.contains(symbol) => tile = Tile::Wall,
            _ => {
                return Err(at(
                    cell,
                    symbol,
                    "is no part of a level; use . for an empty cell, # for a wall, ▲ ◀ ▼ ▶ for a start, and Q to Z or r to z for a warp",
                ));
            }
        }
        level.tiles.push(tile);
        level.rows.push(if symbol == ' ' { '.' } else { symbol });
        level.rows.extend((cell.x() + 1 == grid.width).then_some('\n'));
    }
    for &(cell, letter) in &letters {
        add_warp(&mut level, cell, letter, &letters).map_err(|cause| at(cell, letter, cause))?;
    }
    if level.starts.is_empty() {
        return Err(flaw(first, "the level has no start; add ▲, ◀, ▼ or ▶"));
    }
    Ok(level)
}

/// Checks one of a level's `letters`, and adds the warp of a capital.
fn add_warp(
    level: &mut Level,
    corner: Cell,
    letter: char,
    letters: &[(Cell, char)],
) -> Result<(), &'static str> {
    let mut others =
        letters.iter().filter(|it| it.0 != corner && it.1.eq_ignore_ascii_case(&letter));
    let exit = match (others.next(), others.next()) {
        (_, Some(_)) => return Err("has more than one partner; a warp has two ends"),
        (Some(&(_, other)), _) if letter.is_lowercase() && other != letter => return Ok(()),
        _ if letter.is_lowercase() => {
            return Err("is the exit of a warp that has no entrance; add its capital");
        }
        (Some(&(partner, other)), _) if other == letter => Exit::Partner(partner),
        (Some(&(exit, _)), _) => Exit::At(exit),
        (None, _) => Exit::Anywhere,
    };
    for (x, y) in
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| (corner.x() - dx, corner.y() - dy))
    {
        let is_free = |&cell: &Cell| {
            level.tile(cell) == Tile::Empty && level.starts.iter().all(|it| it.cell != cell)
        };
        let cell = (x >= 0 && y >= 0).then(|| Cell::new(x, y)).filter(is_free);
        let cell = cell.ok_or(
            "is the bottom right of a warp of 2×2 cells, and the other three must be empty",
        )?;
        level.tiles[cell.index(level.grid.width as usize)] = Tile::Warp(level.warps.len() as u8);
    }
    level.warps.push(Warp { corner, letter, exit });
    Ok(())
}
