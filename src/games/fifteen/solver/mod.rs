//! Solutions: the shortest for small boards, and short ones for the rest.

mod estimate;
mod lines;
mod orders;
mod pattern;
mod regions;
mod search;
#[cfg(test)]
mod tests;

use lines::Remainder;
pub(crate) use search::Progress;
use search::{Aim, Search};

use super::board::{Board, Size};
use crate::engine::input::Direction;

/// The pattern tables keep a set of cells in a `u16`.
const MAX_SEARCHED_CELLS: usize = 16;
/// When to give up the shortest solution of a long, narrow board.
const NARROW_BOARD_NODES: u64 = 1_000_000_000;
/// When to give up the shortest ending of a large board.
const ENDING_NODES: u64 = 3_000_000;

/// Moves, each the direction in which one tile slides.
#[derive(Clone, Debug, Default)]
pub(crate) struct Solution {
    pub(crate) moves: Vec<Direction>,
    /// Whether it is proven that no fewer moves will do.
    pub(crate) is_shortest: bool,
    /// The positions that were generated on the way.
    pub(crate) nodes: u64,
}

/// Solves a board. A long search tells `watch` how it is going, many times a second.
pub(crate) fn solve(board: &Board, watch: &mut dyn FnMut(Progress)) -> Solution {
    let mut solution = Solution::default();
    if board.size().cells() <= MAX_SEARCHED_CELLS {
        let max_nodes = if is_compact(board.size()) { u64::MAX } else { NARROW_BOARD_NODES };
        let mut search = Search::new(board, watch);
        match search.run(Aim::Shortest, max_nodes) {
            Some(moves) => return Solution { moves, is_shortest: true, nodes: search.nodes() },
            None => solution.nodes = search.nodes(),
        }
    }
    let mut rest = *board;
    while !rest.is_solved() {
        let stage = next_stage(&rest, ENDING_NODES);
        solution.nodes += stage.nodes;
        for direction in stage.moves {
            rest.slide(direction);
            if solution.moves.pop_if(|last| *last == direction.opposite()).is_none() {
                solution.moves.push(direction);
            }
        }
    }
    solution.is_shortest = solution.moves.len() == lines::total_distance(board);
    solution
}

/// The moves that finish one more row or column, or all of the board once little is left.
/// The shortest ending is sought for `max_nodes`.
pub(super) fn next_stage(board: &Board, max_nodes: u64) -> Solution {
    let mut remainder = Remainder::whole(board);
    while !is_compact(remainder.size()) {
        if !remainder.is_line_solved() {
            return remainder.solve_line();
        }
        remainder.drop_line();
    }
    let mut unwatched = |_| {};
    let mut search = Search::new(&remainder.board(), &mut unwatched);
    let shortest = search.run(Aim::Shortest, max_nodes);
    let is_shortest = shortest.is_some() && remainder.size() == board.size();
    let moves = shortest
        .or_else(|| search.run(Aim::Short, max_nodes / 4))
        .or_else(|| search.run(Aim::Fair, max_nodes / 4))
        .or_else(|| search.run(Aim::Any, u64::MAX))
        .expect("every board is solvable");
    Solution { moves, is_shortest, nodes: search.nodes() }
}

/// Whether the tables of this size are quick to build, and guide a search well.
fn is_compact(size: Size) -> bool {
    size.cells() <= 12 || size.columns.max(size.rows) <= 4
}
