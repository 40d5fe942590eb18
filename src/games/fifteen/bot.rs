//! Hints and autoplay: the solver's plans, made on another thread and followed move by move.

use std::task::Poll;
use std::thread::{self, JoinHandle};

use super::board::Board;
use super::rules::Fifteen;
use super::solver;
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
            let Poll::Ready(direction) = self.autoplay.next_move(&game.board) else {
                return actions.wait();
            };
            direction.into_iter().for_each(|way| actions.tap(way.button()));
            self.rested = 0;
        }
        self.rested += 1;
    }
}

impl Solver {
    pub(super) fn hint(&mut self, game: &Fifteen) -> Poll<Option<Direction>> {
        self.hints.next_move(&game.board)
    }
}

/// Boards on the way to the goal, each with the move that leads on.
type Plan = Vec<(Board, Direction)>;

/// Keeps to one plan while the board is on it. Fresh plans for every move could go in circles,
/// since they need not be the shortest.
#[derive(Default)]
struct Guide<const NODES: u64> {
    plan: Plan,
    thinker: Option<JoinHandle<Plan>>,
}

impl<const NODES: u64> Guide<NODES> {
    fn next_move(&mut self, board: &Board) -> Poll<Option<Direction>> {
        if let Some(thinker) = self.thinker.take_if(|thinker| thinker.is_finished()) {
            self.plan = thinker.join().expect("the solver does not panic");
        }
        let step = self.plan.iter().rfind(|(planned, _)| planned == board);
        if step.is_some() || board.is_solved() {
            return Poll::Ready(step.map(|&(_, direction)| direction));
        }
        let board = *board;
        self.thinker.get_or_insert_with(|| thread::spawn(move || plan(board, NODES)));
        Poll::Pending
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
