//! A text of many boards, each on one line or on a line for each row.

use std::fmt;

use super::BoardError;
use super::cells::{is_rule, words};
use crate::base::text::{self, excerpt};
use crate::games::fifteen::board::{Board, MAX_CELLS, SIDES};

/// A line with its number, from 1.
type Line<'a> = (usize, &'a str);

/// The first and the last line of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place(usize, usize);

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(first, last) if first == last => write!(f, "line {first}"),
            Self(first, last) => write!(f, "lines {first} to {last}"),
        }
    }
}

/// Each board of a text, or why it cannot be solved.
pub(crate) fn boards(text: &str) -> impl Iterator<Item = (Place, Result<Board, String>)> {
    let is_content = |line: &Line| !line.1.trim_start().starts_with('#') && !is_rule(line.1);
    let mut lines = (1..).zip(text::lines(text)).filter(is_content).peekable();
    let (mut is_first, mut is_in_list) = (true, false);
    std::iter::from_fn(move || {
        loop {
            while lines.next_if(is_blank).is_some() {
                is_in_list = false;
            }
            let line = *lines.peek()?;
            let rest = lines.clone().skip(1).skip_while(is_blank);
            if !is_in_list && is_preamble(line.1, rest, std::mem::take(&mut is_first)) {
                lines.next();
                continue;
            }
            let height = next_height(lines.clone(), is_in_list);
            let taken = Vec::from_iter(lines.by_ref().filter(is_filled).take(height));
            let board = read(&taken);
            is_in_list = height == 1 && is_board(&taken);
            return Some((
                Place(line.0, taken[height - 1].0),
                board.map_err(|it| explain(&taken, it)),
            ));
        }
    })
}

fn is_blank(line: &Line) -> bool {
    line.1.chars().all(|c| c.is_whitespace() || ",;\"".contains(c))
}

fn is_filled(line: &Line) -> bool {
    !is_blank(line)
}

fn read(lines: &[Line]) -> Result<Board, BoardError> {
    Vec::from_iter(lines.iter().map(|line| line.1)).join("\n").parse()
}

/// Whether the lines hold each tile of some board once.
fn is_board(lines: &[Line]) -> bool {
    matches!(read(lines), Ok(_) | Err(BoardError::Unsolvable))
}

fn is_alone(line: &Line) -> bool {
    is_board(&[*line])
}

fn width(line: &Line) -> usize {
    words(line.1).take(MAX_CELLS).count()
}

/// How many lines the next board has, apart from blank ones. There is at least one.
fn next_height<'a>(lines: impl Iterator<Item = Line<'a>> + Clone, is_in_list: bool) -> usize {
    let ahead = |most| Vec::from_iter(lines.clone().filter(is_filled).take(most));
    let most = match ahead(2) {
        two if two.iter().all(is_alone) || width(&two[0]) > *SIDES.end() => return 1,
        two if two.iter().all(|line| width(line) == 1) => MAX_CELLS + 1,
        _ => 2 * SIDES.end() + 1,
    };
    let block = Vec::from_iter(lines.clone().take_while(is_filled).take(most));
    if block.len() > 1 && is_board(&block) {
        return block.len();
    }
    let ahead = ahead(most);
    let columns = block.iter().take(2).map(width).max().unwrap_or(0);
    // The top of a grid with a mistake further down can be a smaller board by chance.
    let is_grid = |&height: &usize| {
        let rest = &ahead[height..];
        let is_followed =
            || rest.first().is_none_or(is_alone) || rest.get(..height).is_some_and(is_board);
        is_board(&ahead[..height]) && (height == columns || is_followed())
    };
    (2..=ahead.len())
        .rev()
        .find(is_grid)
        .unwrap_or_else(|| broken_height(&block, columns, is_in_list))
}

/// The same for lines with a mistake. They are one board if they cannot be meant as a board each.
fn broken_height(block: &[Line], columns: usize, is_in_list: bool) -> usize {
    let is_later_row = |line: &Line| {
        let is_high = |word: &str| word.parse().is_ok_and(|tile: u8| usize::from(tile) > columns);
        words(line.1).any(is_high) && width(line).abs_diff(columns) <= 1
    };
    let others = Vec::from_iter(block.iter().filter(|line| !is_alone(line)));
    let is_grid = match block.len() - others.len() {
        0 => !is_in_list && block.iter().all(|line| width(line) <= *SIDES.end()),
        // One row of a grid can be a smaller board by chance.
        1 => others.len() > 1 && others.into_iter().all(is_later_row),
        _ => false,
    };
    match block.len() {
        _ if !is_grid => 1,
        length if columns > 1 && (length > *SIDES.end() || length.is_multiple_of(columns)) => {
            columns.min(length)
        }
        length => length,
    }
}

/// Whether a line gives the size of the board after it or, if it is the first, the number of
/// boards, as the input of a programming contest does.
fn is_preamble<'a>(
    line: &str,
    rest: impl Iterator<Item = Line<'a>> + Clone,
    is_first: bool,
) -> bool {
    let numbers: Option<Vec<usize>> = words(line).take(3).map(|word| word.parse().ok()).collect();
    let Some(numbers @ ([_] | [_, _])) = numbers.as_deref() else { return false };
    if rest.clone().next().is_none() {
        return false;
    }
    let height = next_height(rest.clone(), false);
    let first = Vec::from_iter(rest.clone().filter(is_filled).take(height));
    if !is_board(&first) {
        return false;
    }
    let cells = first.iter().map(|line| words(line.1).count()).sum::<usize>();
    match *numbers {
        [number] if is_first && rest.filter(is_filled).count() / height == number => true,
        [side] => height > 1 && side == height || side.checked_mul(side) == Some(cells),
        [one, other] => one.checked_mul(other) == Some(cells) && one.min(other) >= *SIDES.start(),
        _ => false,
    }
}

/// Lines that are no board together could have been meant as a board each, so both are named.
fn explain(lines: &[Line], error: BoardError) -> String {
    let alone = lines.iter().find_map(|line| Some((line.0, read(&[*line]).err()?)));
    match (lines, error, alone) {
        ([(_, line)], error, _) => format!("cannot solve {:?}: {error}", excerpt(line.trim())),
        (_, error @ BoardError::Unsolvable, _) | (_, error, None) => {
            format!("cannot solve it: {error}")
        }
        (_, error, Some((number, alone))) => format!(
            "cannot solve them as one board, because {error}, nor as a board on each line, \
             because on line {number} {alone}"
        ),
    }
}
