//! Hints and autoplay: the solver's plans, made as long work and followed move by move.

use std::task::Poll;

use super::board::Board;
use super::rules::Fifteen;
use super::solver::Stage;
use crate::base::jobs::{Jobs, Task};
use crate::engine::input::Direction;
use crate::engine::{Actions, Bot};

/// The nodes that the search for a shortest hint may take. They are few, since a player waits.
const HINT_NODES: u64 = 1_000_000;
/// The nodes that autoplay's search for the shortest solution may take.
const AUTOPLAY_NODES: u64 = 30_000_000;

/// The bot that solves the sliding puzzle, and gives its hints.
pub(super) struct Solver {
    hints: Guide,
    autoplay: Guide,
    ticks_since_move: usize,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            hints: Guide::new(HINT_NODES),
            autoplay: Guide::new(AUTOPLAY_NODES),
            ticks_since_move: 0,
        }
    }
}

impl Bot<Fifteen> for Solver {
    fn play(&mut self, game: &Fifteen, actions: &mut Actions) {
        // Slow enough to follow on a small board, and done in a minute or so on the largest.
        let ticks_per_move = (240 / game.board.size().cells()).clamp(3, 20);
        if self.ticks_since_move >= ticks_per_move {
            let Some(direction) = self.autoplay.next_move(&game.board, actions) else { return };
            actions.tap(direction.button());
            self.ticks_since_move = 0;
        }
        self.ticks_since_move += 1;
    }

    fn hint(&mut self, game: &Fifteen, suggestion: &mut Actions) {
        if let Some(direction) = self.hints.next_move(&game.board, suggestion) {
            suggestion.tap(direction.button());
        }
    }
}

/// The boards on a way to the goal, each with the move that leads on.
type Plan = Vec<(Board, Direction)>;

/// Keeps to one plan while the board is on it. Fresh plans for every move could go in circles,
/// since they need not be the shortest.
struct Guide {
    max_nodes: u64,
    plan: Plan,
    planning: Option<Task<Plan>>,
}

impl Guide {
    fn new(max_nodes: u64) -> Self {
        Self { max_nodes, plan: Plan::new(), planning: None }
    }

    /// The plan's move for `board`. It is `None` if the board is solved, or if it has left the
    /// plan and a new one is still being made, which `actions` then knows.
    fn next_move(&mut self, board: &Board, actions: &mut Actions) -> Option<Direction> {
        while !board.is_solved() {
            if let Some(&(_, direction)) = self.plan.iter().rfind(|(planned, _)| planned == board) {
                return Some(direction);
            }
            let start = |jobs: &Jobs| start_planning(jobs, *board, self.max_nodes);
            self.plan = actions.think(&mut self.planning, start)?;
        }
        None
    }
}

fn start_planning(jobs: &Jobs, start: Board, max_nodes: u64) -> Task<Plan> {
    let mut stage = Stage::new(&start, max_nodes);
    jobs.start(move || {
        let solution = std::task::ready!(stage.step());
        let mut plan = Plan::new();
        let mut board = start;
        for direction in solution.moves {
            plan.push((board, direction));
            board.slide(direction);
        }
        Poll::Ready(plan)
    })
}
