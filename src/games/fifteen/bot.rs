//! Hints and autoplay: the solver's plans, made as long work and followed move by move.

use std::task::Poll;

use super::board::Board;
use super::rules::Fifteen;
use super::solver;
use crate::base::jobs::Task;
use crate::engine::input::Direction;
use crate::engine::{Actions, Bot};

/// The nodes that a search for the shortest solution may take: few while a player waits.
const HINT_NODES: u64 = 1_000_000;
const AUTOPLAY_NODES: u64 = 30_000_000;

#[derive(Default)]
pub(super) struct Solver {
    hints: Guide<HINT_NODES>,
    autoplay: Guide<AUTOPLAY_NODES>,
    /// The ticks since the last move.
    rested: usize,
}

impl Bot<Fifteen> for Solver {
    fn play(&mut self, game: &Fifteen, actions: &mut Actions) {
        // Slow enough to follow on a small board, and done in a minute or so on the largest.
        let ticks_per_move = (240 / game.board.size().cells()).clamp(3, 20);
        if self.rested >= ticks_per_move {
            if self.autoplay.tap_next_move(&game.board, actions).is_pending() {
                return;
            }
            self.rested = 0;
        }
        self.rested += 1;
    }

    fn hint(&mut self, game: &Fifteen, suggestion: &mut Actions) {
        // `suggestion` itself knows whether the search goes on.
        let _ = self.hints.tap_next_move(&game.board, suggestion);
    }
}

/// Boards on the way to the goal, each with the move that leads on.
type Plan = Vec<(Board, Direction)>;

/// Keeps to one plan while the board is on it. Fresh plans for every move could go in circles,
/// since they need not be the shortest.
#[derive(Default)]
struct Guide<const NODES: u64> {
    plan: Plan,
    search: Option<Task<Plan>>,
}

impl<const NODES: u64> Guide<NODES> {
    /// Taps the next move of the plan, after making a new plan if the board has left the old one.
    fn tap_next_move(&mut self, board: &Board, actions: &mut Actions) -> Poll<()> {
        while !board.is_solved() {
            if let Some((_, direction)) = self.plan.iter().rfind(|(planned, _)| planned == board) {
                actions.tap(direction.button());
                break;
            }
            let board = *board;
            match actions
                .think(&mut self.search, |jobs| jobs.start_once(move || plan(board, NODES)))
            {
                Some(plan) => self.plan = plan,
                None => return Poll::Pending,
            }
        }
        Poll::Ready(())
    }
}

fn plan(mut board: Board, max_nodes: u64) -> Plan {
    let stage = solver::next_stage(&board, max_nodes);
    let step = |direction| {
        let before = board;
        board.slide(direction);
        (before, direction)
    };
    stage.moves.into_iter().map(step).collect()
}
