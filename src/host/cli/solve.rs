//! `centicade solve`, which solves sliding puzzles.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Args;
use indicatif::{HumanCount, ProgressBar};

use super::wrong_call;
use crate::base::text;
use crate::engine::input::Direction;
use crate::games::fifteen::solver::{self, Progress, Solution};
use crate::games::fifteen::{Board, boards};

const MAX_INPUT_MEGABYTES: u64 = 16;

/// Solve sliding puzzles, in the fewest moves up to 4×4
///
/// Prints for each board the number of moves, a space, and the moves as the letters U, D, L and R,
/// each the direction in which one tile slides. Sides run from 2 to 10.
#[derive(Args)]
#[command(after_help = "Examples:\n  centicade solve \"1 2 3/4 5 6/0 7 8\"\n  \
    centicade solve --stats < boards.txt")]
pub(super) struct Solve {
    /// The tiles row by row, 0 for the gap, with / between rows unless it is square
    /// [default: each board on standard input]
    board: Vec<String>,
    /// Report on standard error how many positions each search generated
    #[arg(long)]
    stats: bool,
}

impl Solve {
    pub(super) fn run(self) -> Result<ExitCode> {
        let reads_stdin = self.board.is_empty();
        let input = if reads_stdin { read_input()? } else { self.board.join(" ") };
        let mut status = ExitCode::SUCCESS;
        let mut has_boards = false;
        for (place, board) in boards(&input) {
            let place = if reads_stdin { format!("{place}: ") } else { String::new() };
            has_boards = true;
            match board {
                Ok(board) => self.answer(&board, &place)?,
                Err(cause) => {
                    text::report(format_args!("{place}{cause}; use {}", Board::NOTATION));
                    status = ExitCode::FAILURE;
                }
            }
        }
        if !has_boards && reads_stdin {
            text::report("standard input is empty, so there is nothing to solve");
        } else if !has_boards {
            let input = text::excerpt(&input);
            bail!("cannot solve {input:?}: it has no tiles; use {}", Board::NOTATION);
        }
        Ok(status)
    }

    /// Solves a board and prints the solution. Messages start with `place`, the board's place in the
    /// input.
    fn answer(&self, board: &Board, place: &str) -> Result<()> {
        let Solution { moves, is_shortest, nodes } = solve_with_progress(board, place);
        let letters: String = moves.iter().copied().map(letter).collect();
        writeln!(io::stdout(), "{} {letters}", moves.len())?;
        if !is_shortest {
            text::report(format_args!(
                "{place}this solution may not be the shortest; that is promised only up to 4x4"
            ));
        }
        if self.stats {
            text::report(format_args!("{place}{nodes} nodes"));
        }
        Ok(())
    }
}

fn read_input() -> Result<String> {
    if io::stdin().is_terminal() {
        return Err(wrong_call(format!("give a board, or pipe some in; use {}", Board::NOTATION)));
    }
    text::read_from(io::stdin(), MAX_INPUT_MEGABYTES).context("cannot read standard input")
}

/// Solves a board. On a terminal it shows a spinner, once the search has proved long.
fn solve_with_progress(board: &Board, place: &str) -> Solution {
    let mut spinner = None;
    let solution = solver::solve(board, &mut |Progress { moves, nodes }| {
        let spinner = spinner.get_or_insert_with(ProgressBar::new_spinner);
        let nodes = HumanCount(nodes);
        spinner.set_message(format!("{place}at least {moves} moves; {nodes} positions tried"));
        spinner.tick();
    });
    if let Some(spinner) = spinner {
        spinner.finish_and_clear();
    }
    solution
}

fn letter(direction: Direction) -> char {
    match direction {
        Direction::Left => 'L',
        Direction::Right => 'R',
        Direction::Up => 'U',
        Direction::Down => 'D',
    }
}
