//! Text to levels. A text holds one, or several that each begin with a header.

use std::iter;
use std::ops::RangeInclusive;

use super::{Exit, Level, Tile, Warp};
use crate::base::text::{self, NOT_UTF8, excerpt};
use crate::engine::editing::Outline;
use crate::engine::input::Direction;
use crate::engine::levels::{LevelError, MAX_LEVELS};
use crate::games::snake::body::Segment;
use crate::games::snake::grid::{Bounds, Cell, Edges, STRIDE};

/// What stands before a level's title, which is its header, and before its author.
pub(in crate::games::snake::arena) const LABELS: [&str; 2] = ["Level:", "Author:"];
pub(in crate::games::snake::arena) const STARTS: [(char, Direction); 4] =
    [('▶', Direction::Right), ('◀', Direction::Left), ('▲', Direction::Up), ('▼', Direction::Down)];
const PARTS: &str =
    "use . for an empty cell, # for a wall, ▲ ◀ ▼ ▶ for a start, and Q to Z or r to z for a warp";
pub(in crate::games::snake::arena) const SIDES: RangeInclusive<usize> = 8..=STRIDE;

/// A line's number, and the line.
type Line<'a> = (usize, &'a str);

/// The rest of a line that begins with this label.
fn after<'a>(label: &str, line: &'a str) -> Option<&'a str> {
    let (word, rest) = line.trim().split_at_checked(label.len())?;
    word.eq_ignore_ascii_case(label).then(|| excerpt(rest.trim()).trim_end())
}

/// The lines of one level.
struct Block<'a> {
    first: usize,
    /// Its header and its author's line.
    names: [Option<Line<'a>>; 2],
    /// No more of them than it takes to see that there are too many.
    rows: Vec<Line<'a>>,
}

/// There is at least one, even in an empty text.
fn blocks(text: &str) -> impl Iterator<Item = Block<'_>> {
    // A row of spaces is a row, unless it is too short for one.
    let is_blank = |line: &Line| line.1.trim().is_empty() && line.1.len() < *SIDES.start();
    let (mut lines, mut is_first) = ((1..).zip(text::lines(text)).peekable(), true);
    iter::from_fn(move || {
        while lines.next_if(is_blank).is_some() {}
        let first = lines.peek().map(|line| line.0).or(is_first.then_some(1))?;
        is_first = false;
        let names = LABELS.map(|label| lines.next_if(|line| after(label, line.1).is_some()));
        let mut rest =
            iter::from_fn(|| lines.next_if(|line| after(LABELS[0], line.1).is_none())).fuse();
        let mut rows = Vec::from_iter(rest.by_ref().skip_while(is_blank).take(STRIDE + 1));
        rows.extend(rest.filter(|row| !is_blank(row)).last());
        while rows.pop_if(|row| is_blank(row)).is_some() {}
        Some(Block { first, names, rows })
    })
}

/// Each level of a text, or why it cannot be played. There is at least one.
pub(super) fn parse(text: &str) -> impl Iterator<Item = Result<Level, LevelError>> {
    blocks(text).map(|block| level(&block))
}

/// Where the parts of each level are. A level may lack a start or a warp's end, as it does while
/// it is being made.
pub(in crate::games::snake::arena) fn outline(text: &str) -> Result<Vec<Outline>, LevelError> {
    let outline = |block: Block| {
        let bounds = bounds(&block)?;
        Ok(Outline {
            start: block.first - 1,
            names: block.names.map(|line| Some(line?.0 - 1)),
            layers: vec![block.rows[0].0 - 1],
            size: [bounds.width as usize, bounds.height as usize],
        })
    };
    blocks(text).map(outline).collect()
}

/// The usual character for what a character means: `.`, `#`, an arrow or a warp's letter.
pub(in crate::games::snake::arena) fn meaning(character: char) -> Option<char> {
    Some(match character {
        '.' | '+' | 'a' | ' ' => '.',
        'm'..='p' => ['▲', '◀', '▼', '▶'][character as usize - 'm' as usize],
        '▲' | '◀' | '▼' | '▶' | 'Q'..='Z' | 'r'..='z' => character,
        '#' | 'b'..='l' | '┃' | '━' | '┗' | '┛' | '┏' | '┓' | '┻' | '┣' | '┫' | '┳' | '╋' => {
            '#'
        }
        _ => return None,
    })
}

/// The levels of a text that must have no flaw, as in a replay.
pub(in crate::games::snake::arena) fn parse_strictly(text: &str) -> Result<Vec<Level>, LevelError> {
    let levels: Vec<_> = parse(text).take(MAX_LEVELS + 1).collect::<Result<_, _>>()?;
    if levels.len() > MAX_LEVELS { Err(LevelError::too_many(1)) } else { Ok(levels) }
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
    let mut widths = Vec::from_iter(rows.iter().map(trimmed));
    widths.sort_unstable();
    let usual =
        widths.chunk_by(PartialEq::eq).max_by_key(|alike| alike.len()).map(|alike| alike[0]);
    match rows.iter().find(|row| Some(trimmed(row)) != usual) {
        None => Ok(trimmed(first)),
        Some(_) if rows.iter().all(|row| whole(row) == whole(first)) => Ok(whole(first)),
        Some(_) if is_spaced => Ok(widths[widths.len() - 1]),
        Some(odd) => {
            let (own, usual) = (trimmed(odd), usual.unwrap_or(0));
            Err(flaw(
                odd.0,
                format!("this row has {own} cells, but most have {usual}; make them all alike"),
            ))
        }
    }
}

fn bounds(&Block { first, ref rows, .. }: &Block) -> Result<Bounds, LevelError> {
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
    } else if rows.is_empty() {
        return Err(flaw(first, "it is empty"));
    } else if rows.len() < least {
        return Err(flaw(first, format!("there are too few rows; {limits}")));
    }
    for &(line, row) in rows {
        if let Some((column, unknown)) =
            (1..).zip(row.trim_end().chars()).find(|it| meaning(it.1).is_none())
        {
            return Err(flaw(
                line,
                format!("{unknown:?} in column {column} is no part of a level; {PARTS}"),
            ));
        }
    }
    match width(rows)? {
        width if SIDES.contains(&width) => {
            Ok(Bounds { width: width as i32, height: rows.len() as i32, edges: Edges::Wrap })
        }
        width => Err(flaw(rows[0].0, format!("the rows have {width} cells; {limits}"))),
    }
}

fn level(block: &Block) -> Result<Level, LevelError> {
    let (mut level, letters) = lay_out(block, bounds(block)?);
    for &(cell, letter) in &letters {
        add_warp(&mut level, cell, letter, &letters).map_err(|cause| {
            let line = block.rows[cell.y() as usize].0;
            flaw(line, format!("{letter:?} in column {} {cause}", cell.x() + 1))
        })?;
    }
    if level.starts.is_empty() {
        return Err(flaw(block.first, "the level has no start; add ▲, ◀, ▼ or ▶"));
    }
    Ok(level)
}

/// The cells of the first level whose letters make no warp.
pub(in crate::games::snake::arena) fn broken_warps(text: &str) -> Vec<Cell> {
    let first = blocks(text).next().and_then(|block| Some(lay_out(&block, bounds(&block).ok()?)));
    let Some((mut level, letters)) = first else { return Vec::new() };
    let broken = letters.iter().filter(|it| add_warp(&mut level, it.0, it.1, &letters).is_err());
    broken.map(|it| it.0).collect()
}

/// A level without its warps, and the letters that are to make them.
fn lay_out(Block { names, rows, .. }: &Block, bounds: Bounds) -> (Level, Vec<(Cell, char)>) {
    let padded = rows
        .iter()
        .flat_map(|row| row.1.chars().chain(iter::repeat('.')).take(bounds.width as usize));
    let name = |which: usize| names[which].and_then(|line| after(LABELS[which], line.1));
    let [title, author] = [0, 1].map(|which| text::printable(name(which).unwrap_or_default()));
    let (tiles, starts, warps, rows) = Default::default();
    let (mut level, mut letters) =
        (Level { title, author, bounds, tiles, starts, warps, rows }, Vec::new());
    for (cell, character) in bounds.cells().zip(padded) {
        let symbol = meaning(character).unwrap_or_default();
        level.starts.extend(
            STARTS.iter().find(|it| it.0 == symbol).map(|it| Segment { cell, heading: it.1 }),
        );
        letters.extend(symbol.is_alphabetic().then_some((cell, symbol)));
        level.tiles.push(if symbol == '#' { Tile::Wall } else { Tile::Empty });
        level.rows.push(if character.is_whitespace() { '.' } else { character });
        level.rows.extend((cell.x() + 1 == bounds.width).then_some('\n'));
    }
    (level, letters)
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
        level.tiles[cell.index(level.bounds.width as usize)] = Tile::Warp(level.warps.len() as u8);
    }
    level.warps.push(Warp { corner, letter, exit });
    Ok(())
}
