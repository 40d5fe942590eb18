//! What the rules tell the view.

use super::board::LiveBrick;
use super::field::{Cell, Vector};
use super::levels::Bonus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    Served,
    /// A ball here turned at a wall or at the floor.
    Bounced(Vector),
    /// A ball here met the paddle.
    Returned(Vector),
    /// A ball here had been away too long, and is back on the paddle.
    Recalled(Vector),
    /// A ball left the field here.
    Fell(Vector),
    /// A hit did nothing.
    Resisted(Cell),
    Dented(Cell),
    Broken {
        cell: Cell,
        block: LiveBrick,
        points: u64,
        combo: u32,
    },
    Exploded(Cell),
    Grew(Cell),
    Healed(Cell),
    /// Lightning hit this cell.
    Struck(Cell),
    Fired,
    /// A drop here took effect.
    Caught(Bonus, Vector),
    /// In a duel, a ball got past the other paddle here, for these points.
    Scored(u64, Vector),
    Missed,
    Cleared,
    Entered,
    Won,
    Lost,
}
