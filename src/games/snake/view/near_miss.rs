//! The sparks that fly when a snake turns away on the last step before a crash.

use super::board::{BoardLayout, SMALL_CELL};
use super::vector;
use crate::engine::look::{Effects, palette};
use crate::games::snake::body::Segment;

/// Watches one snake for near misses.
#[derive(Clone, Copy, Default)]
pub(in crate::games::snake) struct NearMiss {
    /// The snake's head, while a step straight on would be its last.
    threatened: Option<Segment>,
}

impl NearMiss {
    /// Takes note of where the `head` is after a tick, and whether the way straight on `is_blocked`.
    /// Strikes sparks if it has just got away.
    pub(in crate::games::snake) fn follow(
        &mut self,
        head: Segment,
        is_blocked: bool,
        board: &BoardLayout,
        effects: &mut Effects,
    ) {
        if let Some(Segment { cell, heading }) = self.threatened
            && cell != head.cell
            && heading != head.heading
            && board.cell >= SMALL_CELL
        {
            let nose = board.center(cell) + vector(heading) * (board.cell / 2.0);
            effects.wave(nose, 0.8 * board.cell, palette::YELLOW);
            effects.burst(board.square(nose, 0.2), palette::YELLOW, 7);
        }
        self.threatened = is_blocked.then_some(head);
    }
}
