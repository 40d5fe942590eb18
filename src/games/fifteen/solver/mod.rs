//! The sliding puzzle's solver, and the bot that plays its moves. Solutions are the shortest
//! possible for small boards, and reasonably short for the rest.
//!
//! A large board is made smaller by finishing its top row or left column, again and again. What is
//! left is searched with IDA*, guided by pattern databases. All of it is done in short steps, so
//! that a host with no threads can draw frames between them.

mod estimate;
mod lines;
mod pattern;
mod search;
#[cfg(test)]
mod tests;

use std::task::{Poll, ready};

use estimate::Partition;
use lines::LineSolver;
pub(crate) use search::Progress;
use search::{MOVE_COST, Search};

use super::board::{Board, GAP, Size};
use super::rules::Fifteen;
use crate::base::jobs::{Jobs, Task};
use crate::engine::input::Direction;
use crate::engine::{Actions, Bot};

/// The most cells that a board can have for the IDA* search, since the pattern databases keep a set
/// of cells in a `u16`.
const MAX_SEARCHED_CELLS: usize = 16;
/// The most positions that [`solve`] tries in search of the shortest solution of a long, narrow
/// board (5×3, 7×2 or 8×2, either way round), before it settles for a longer one.
const NARROW_BOARD_NODES: u64 = 1_000_000_000;
/// The positions that [`solve`] searches for the shortest way to finish the last, small part of a
/// large board, before it settles for a longer one.
const ENDING_NODES: u64 = 3_000_000;
/// The positions that a hint searches for the shortest solution, before it settles for a longer
/// one. They are few, since the player is waiting.
const HINT_NODES: u64 = 1_000_000;
/// The positions that autoplay searches for the shortest solution, before settling for a longer
/// one.
const AUTOPLAY_NODES: u64 = 30_000_000;

/// The moves that solve a board, or one stage of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Solution {
    /// The direction in which a tile slides on each move.
    pub(crate) moves: Vec<Direction>,
    /// Whether it is proven that no fewer moves solve the board. Only [`solve`] sets it.
    pub(crate) is_shortest: bool,
    /// The number of positions that the searches generated.
    pub(crate) nodes: u64,
}

/// Solves a board. A long search tells `watch` how it is going, many times a second.
pub(crate) fn solve(board: &Board, watch: &mut dyn FnMut(Progress)) -> Solution {
    let mut solution = Solution::default();
    if board.size().cells() <= MAX_SEARCHED_CELLS {
        let max_nodes = if is_compact(board.size()) { u64::MAX } else { NARROW_BOARD_NODES };
        let partitions = finish(|| Partition::pair(board.size()));
        let mut search = Search::new(board, partitions, MOVE_COST, max_nodes);
        let shortest = search.run(watch);
        solution.nodes = search.nodes;
        if let Some(moves) = shortest {
            return Solution { moves, is_shortest: true, ..solution };
        }
    }
    let mut rest = *board;
    while !rest.is_solved() {
        let stage = next_stage(&rest, ENDING_NODES);
        solution.nodes += stage.nodes;
        for direction in stage.moves {
            rest.slide(direction);
            // A stage may begin by taking back the last moves of the one before.
            if solution.moves.last() == Some(&direction.opposite()) {
                solution.moves.pop();
            } else {
                solution.moves.push(direction);
            }
        }
    }
    solution.is_shortest = solution.moves.len() == total_distance(board);
    solution
}

/// Solves a board's next [`Stage`] without a pause.
fn next_stage(board: &Board, max_nodes: u64) -> Solution {
    let mut stage = Stage::new(board, max_nodes);
    finish(|| stage.step())
}

/// Calls `step` until it gives a value.
fn finish<T>(mut step: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(value) = step() {
            return value;
        }
    }
}

/// Whether a board of this size is small enough to solve in one search: its pattern databases are
/// quick to build, and guide the search well.
fn is_compact(size: Size) -> bool {
    size.cells() <= 12 || size.columns.max(size.rows) <= 4
}

/// The sum of the tiles' Manhattan distances from their solved cells. No solution has fewer moves.
fn total_distance(board: &Board) -> usize {
    let size = board.size();
    let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP);
    tiles.map(|(cell, &tile)| size.distance(cell, size.home(tile))).sum()
}

/// The work of finding the next part of a solution.
enum Stage {
    /// The board is large, and one more of its rows or columns is to be finished.
    Line(LineSolver),
    /// So little of the board is left that all of it is to be solved.
    Ending(EndingSolver),
}

impl Stage {
    /// The next stage for `board`: finishing one row or column, or solving all the rest if that is
    /// small. In the second case, the search for the shortest solution gives up after `max_nodes`
    /// positions.
    fn new(board: &Board, max_nodes: u64) -> Self {
        let mut rest = *board;
        while !is_compact(rest.size()) {
            match lines::without_solved_line(&rest) {
                Some(smaller) => rest = smaller,
                None => return Self::Line(LineSolver::new(rest)),
            }
        }
        Self::Ending(EndingSolver { board: rest, max_nodes, failures: 0, search: None, nodes: 0 })
    }

    /// Works for a few milliseconds, and gives the stage's moves once they are found.
    fn step(&mut self) -> Poll<Solution> {
        match self {
            Self::Line(solver) => solver.step(),
            Self::Ending(solver) => solver.step(),
        }
    }
}

/// Solves a board small enough for IDA*. Whenever a search reaches its limit on positions, a
/// greedier one takes over.
struct EndingSolver {
    board: Board,
    max_nodes: u64,
    /// The number of searches that have reached their limit on positions. Each of the first three
    /// makes the next search greedier.
    failures: usize,
    search: Option<Box<Search>>,
    /// The number of positions generated by the searches that have ended.
    nodes: u64,
}

impl EndingSolver {
    fn step(&mut self) -> Poll<Solution> {
        let partitions = ready!(Partition::pair(self.board.size()));
        let (weight, max_nodes) = match self.failures {
            0 => (MOVE_COST, self.max_nodes),
            1 => (MOVE_COST * 5 / 4, self.max_nodes / 4),
            2 => (MOVE_COST * 3 / 2, self.max_nodes / 4),
            _ => (MOVE_COST * 2, u64::MAX),
        };
        let start = || Box::new(Search::new(&self.board, partitions, weight, max_nodes));
        let search = self.search.get_or_insert_with(start);
        let outcome = ready!(search.step());
        self.nodes += search.nodes;
        self.search = None;
        let Some(moves) = outcome else {
            self.failures += 1;
            return Poll::Pending;
        };
        Poll::Ready(Solution { moves, is_shortest: false, nodes: self.nodes })
    }
}

/// The bot that solves the sliding puzzle, and gives its hints.
#[derive(Default)]
pub(super) struct SolverBot {
    hints: Guide,
    autoplay: Guide,
    ticks_since_move: usize,
}

impl Bot<Fifteen> for SolverBot {
    fn play(&mut self, game: &Fifteen, actions: &mut Actions) {
        // Slow enough to follow on a small board, and done in a minute or so on the largest.
        let ticks_per_move = (240 / game.board.size().cells()).clamp(3, 20);
        if self.ticks_since_move >= ticks_per_move {
            let planned = self.autoplay.next_move(&game.board, AUTOPLAY_NODES, actions);
            let Some(direction) = planned else { return };
            actions.tap(direction.button());
            self.ticks_since_move = 0;
        }
        self.ticks_since_move += 1;
    }

    fn hint(&mut self, game: &Fifteen, suggestion: &mut Actions) {
        if let Some(direction) = self.hints.next_move(&game.board, HINT_NODES, suggestion) {
            suggestion.tap(direction.button());
        }
    }
}

/// The successive boards of a solution, or of one stage of it, each with the move to make from it.
type Plan = Vec<(Board, Direction)>;

/// Supplies the bot's moves from one planned solution, and plans again only when the board is not
/// in that plan. Planning for every move could go in circles, since plans need not be the shortest.
#[derive(Default)]
struct Guide {
    plan: Plan,
    planning: Option<Task<Plan>>,
}

impl Guide {
    /// The plan's move for `board`. It is `None` if the board is solved, or while a new plan is
    /// being made, in which case `actions` is told that the bot is thinking.
    fn next_move(
        &mut self,
        board: &Board,
        max_nodes: u64,
        actions: &mut Actions,
    ) -> Option<Direction> {
        while !board.is_solved() {
            if let Some(&(_, direction)) = self.plan.iter().rfind(|(planned, _)| planned == board) {
                return Some(direction);
            }
            let start = |jobs: &Jobs| start_planning(jobs, *board, max_nodes);
            self.plan = actions.think(&mut self.planning, start)?;
        }
        None
    }
}

fn start_planning(jobs: &Jobs, start: Board, max_nodes: u64) -> Task<Plan> {
    let mut stage = Stage::new(&start, max_nodes);
    jobs.start(move || {
        let solution = ready!(stage.step());
        let mut plan = Plan::new();
        let mut board = start;
        for direction in solution.moves {
            plan.push((board, direction));
            board.slide(direction);
        }
        Poll::Ready(plan)
    })
}
