//! Snake's medals and its daily game.

use super::options::{APPLES, EDGES, OBSTACLES, SIZE, TWIST};
use crate::engine::Setup;
use crate::engine::medals::{Goals, Targets};

/// The autopilot's median scores when it has filled 10%, 25% and 50% of each board.
const MEASURED: [(&str, [u64; 3]); 3] =
    [("12x12", [20, 60, 132]), ("20x20", [68, 176, 352]), ("30x30", [152, 388, 758])];

pub(super) const GOALS: Goals = Goals::Boards("size", |size| {
    MEASURED.into_iter().find(|board| board.0 == size).map(|board| Targets(board.1))
});

/// The lists have lengths with no common factor, so that their pairings go round.
pub(super) fn daily(setup: &mut Setup, day: usize) {
    let of_day = |values: &[&str]| values[day % values.len()].to_string();
    setup.revision = 2;
    setup.options.extend([
        (TWIST.key, of_day(&["portals", "walls", "poison", "flip", "none"])),
        (APPLES.key, of_day(&["3", "1", "5", "2"])),
        (EDGES.key, of_day(&["walls", "wrap", "walls"])),
        (OBSTACLES.key, of_day(&["none", "fixed", "none", "none", "moving", "none", "fixed"])),
        (SIZE.key, "16x16".into()),
    ]);
}
