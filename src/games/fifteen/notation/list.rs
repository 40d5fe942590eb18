//! Reading a text that lists many boards, each written on one line or with a line for each row.

use std::fmt;
use std::iter::Peekable;

use super::{BoardError, is_frame_line, words};
use crate::base::text::{self, excerpt};
use crate::games::fifteen::board::{Board, MAX_CELLS, SIDES};

const MAX_SIDE: usize = *SIDES.end();

/// Reads each board of a text. Each item is the board's line numbers, and either the board or a
/// message that says why it is malformed or unsolvable.
pub(crate) fn boards(text: &str) -> impl Iterator<Item = (LineRange, Result<Board, String>)> {
    let lines = text::lines(text).zip(1..).map(|(text, number)| Line { number, text });
    let lines = lines.filter(|line| !line.is_comment() && !is_frame_line(line.text));
    BoardReader { lines: lines.peekable(), is_at_start: true, is_in_list: false }
}

/// The numbers of the first and the last line of a board. It displays as in "lines 1 to 4".
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LineRange {
    first: usize,
    last: usize,
}

impl fmt::Display for LineRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, last } = self;
        if first == last { write!(f, "line {first}") } else { write!(f, "lines {first} to {last}") }
    }
}

#[derive(Clone, Copy)]
struct Line<'a> {
    /// The line's number in its text, from 1.
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn is_comment(&self) -> bool {
        self.text.trim_start().starts_with('#')
    }

    /// Whether the line has nothing but spaces, or the separators of a spreadsheet's empty row.
    fn is_blank(&self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || ",;\"".contains(c))
    }

    fn is_filled(&self) -> bool {
        !self.is_blank()
    }

    fn is_whole_board(&self) -> bool {
        is_board(&[*self])
    }

    /// The number of words on the line, capped at the number of cells of the largest board.
    fn width(&self) -> usize {
        words(self.text).take(MAX_CELLS).count()
    }
}

/// The iterator that [`boards`] gives.
struct BoardReader<I: Iterator> {
    lines: Peekable<I>,
    /// Whether no line with content has been read yet.
    is_at_start: bool,
    /// Whether the last line held a whole board, so that the text is probably a list with one board
    /// on each line.
    is_in_list: bool,
}

impl<'a, I: Iterator<Item = Line<'a>> + Clone> BoardReader<I> {
    /// Skips blank lines and headers, and returns the first line of the next board without taking it.
    fn skip_to_board(&mut self) -> Option<Line<'a>> {
        loop {
            while self.lines.next_if(Line::is_blank).is_some() {
                self.is_in_list = false;
            }
            let line = *self.lines.peek()?;
            let rest = self.lines.clone().skip(1).skip_while(Line::is_blank);
            let is_skipped = !self.is_in_list && is_header(line, rest, self.is_at_start);
            self.is_at_start = false;
            if !is_skipped {
                return Some(line);
            }
            self.lines.next();
        }
    }
}

impl<'a, I: Iterator<Item = Line<'a>> + Clone> Iterator for BoardReader<I> {
    type Item = (LineRange, Result<Board, String>);

    fn next(&mut self) -> Option<Self::Item> {
        let first = self.skip_to_board()?;
        let height = next_height(self.lines.clone(), self.is_in_list);
        let lines = filled_lines(&mut self.lines, height);
        self.is_in_list = height == 1 && is_board(&lines);
        let range = LineRange { first: first.number, last: lines[height - 1].number };
        Some((range, read(&lines).map_err(|error| explain(&lines, error))))
    }
}

/// The first `count` lines that are not blank, or as many as there are.
fn filled_lines<'a>(lines: impl Iterator<Item = Line<'a>>, count: usize) -> Vec<Line<'a>> {
    lines.filter(Line::is_filled).take(count).collect()
}

fn read(lines: &[Line]) -> Result<Board, BoardError> {
    let texts: Vec<&str> = lines.iter().map(|line| line.text).collect();
    texts.join("\n").parse()
}

/// Whether the lines hold each tile of some board once, be it solvable or not.
fn is_board(lines: &[Line]) -> bool {
    matches!(read(lines), Ok(_) | Err(BoardError::Unsolvable))
}

/// The number of lines that the next board has, not counting blank ones. It is at least one.
fn next_height<'a>(lines: impl Iterator<Item = Line<'a>> + Clone, is_in_list: bool) -> usize {
    let first_two = filled_lines(lines.clone(), 2);
    if first_two.iter().all(Line::is_whole_board) || first_two[0].width() > MAX_SIDE {
        return 1;
    }
    let is_one_column = first_two.iter().all(|line| line.width() == 1);
    let lookahead = if is_one_column { MAX_CELLS + 1 } else { 2 * MAX_SIDE + 1 };
    let paragraph: Vec<Line> = lines.clone().take_while(Line::is_filled).take(lookahead).collect();
    if paragraph.len() > 1 && is_board(&paragraph) {
        return paragraph.len();
    }

    let ahead = filled_lines(lines, lookahead);
    let columns = paragraph.iter().take(2).map(Line::width).max().unwrap_or(0);
    for height in (2..=ahead.len()).rev() {
        let (top, rest) = ahead.split_at(height);
        // The top of a grid with a mistake further down can be a smaller board by chance. So a
        // board that is not square counts only if another board, or nothing, follows it.
        if is_board(top) && (height == columns || is_board_or_nothing(rest, height)) {
            return height;
        }
    }
    height_with_mistake(&paragraph, columns, is_in_list)
}

/// Whether there are no lines, or they begin with a board of one line or of `height` lines.
fn is_board_or_nothing(lines: &[Line], height: usize) -> bool {
    lines.first().is_none_or(Line::is_whole_board) || lines.get(..height).is_some_and(is_board)
}

/// Guesses how many lines the next board has, when `paragraph` (the lines up to the next blank one)
/// does not parse. It is 1, unless the lines look like the rows of a grid.
fn height_with_mistake(paragraph: &[Line], columns: usize, is_in_list: bool) -> usize {
    // A row of a grid has about the grid's width, and a tile too high for a board of one line.
    let is_row_of_grid = |line: &Line| {
        let is_high = |word: &str| word.parse().is_ok_and(|tile: u8| usize::from(tile) > columns);
        words(line.text).any(is_high) && line.width().abs_diff(columns) <= 1
    };
    let partial: Vec<Line> =
        paragraph.iter().copied().filter(|line| !line.is_whole_board()).collect();
    let is_grid = match paragraph.len() - partial.len() {
        0 => !is_in_list && paragraph.iter().all(|line| line.width() <= MAX_SIDE),
        // One row of a grid can be a smaller board by chance.
        1 => partial.len() > 1 && partial.iter().all(is_row_of_grid),
        _ => false,
    };
    if !is_grid {
        return 1;
    }
    let length = paragraph.len();
    let is_squares = columns > 1 && (length > MAX_SIDE || length.is_multiple_of(columns));
    if is_squares { columns.min(length) } else { length }
}

/// Whether a line gives the size of the board after it or, at the start of the text, the number of
/// boards, as the input of a programming contest does.
fn is_header<'a>(
    line: Line,
    rest: impl Iterator<Item = Line<'a>> + Clone,
    is_at_start: bool,
) -> bool {
    let numbers: Result<Vec<usize>, _> = words(line.text).take(3).map(str::parse).collect();
    let Ok(numbers) = numbers else { return false };
    if !(1..=2).contains(&numbers.len()) || rest.clone().next().is_none() {
        return false;
    }
    let height = next_height(rest.clone(), false);
    let board = filled_lines(rest.clone(), height);
    if !is_board(&board) {
        return false;
    }
    let cells: usize = board.iter().map(|line| words(line.text).count()).sum();
    if let [columns, rows] = numbers[..] {
        return columns.checked_mul(rows) == Some(cells) && columns.min(rows) >= *SIDES.start();
    }
    let number = numbers[0];
    let is_count = is_at_start && rest.filter(Line::is_filled).count() / height == number;
    let is_height = height > 1 && number == height;
    let is_side = number.checked_mul(number) == Some(cells);
    is_count || is_height || is_side
}

/// The error message for lines that make no solvable board. Several lines may have been meant as
/// one board or as a board each, so if both readings fail it says what is wrong with each.
fn explain(lines: &[Line], error: BoardError) -> String {
    if let [line] = lines {
        return format!("cannot solve {:?}: {error}", excerpt(line.text.trim()));
    }
    if error != BoardError::Unsolvable {
        for line in lines {
            if let Err(line_error) = read(&[*line]) {
                return format!(
                    "cannot solve them as one board, because {error}, nor as a board on each \
                     line, because on line {} {line_error}",
                    line.number
                );
            }
        }
    }
    format!("cannot solve it: {error}")
}
