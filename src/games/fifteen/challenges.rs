//! Fifteen's medals and its daily game.

use super::options::SIZE;
use crate::engine::Setup;
use crate::engine::medals::{Goals, Targets};

/// The solver's median number of moves on each board.
const MEASURED: [(&str, u64); 12] = [
    ("2x2", 3),
    ("3x2", 13),
    ("3x3", 23),
    ("4x3", 37),
    ("4x4", 54),
    ("5x4", 103),
    ("5x5", 169),
    ("6x6", 330),
    ("7x7", 569),
    ("8x8", 900),
    ("9x9", 1307),
    ("10x10", 1876),
];
/// The percentages of that which each medal allows.
const ALLOWANCES: [u64; 3] = [400, 250, 150];

pub(super) const GOALS: Goals = Goals::Boards("size", |size| {
    let (_, moves) = MEASURED.into_iter().find(|board| board.0 == size)?;
    Some(Targets(ALLOWANCES.map(|percent| moves * percent / 100)))
});

pub(super) fn daily(setup: &mut Setup, day: usize) {
    // Day 0 was a Thursday, so the large boards fall on weekends.
    const WEEK: [&str; 7] = ["4x4", "4x4", "5x4", "5x5", "3x3", "4x3", "4x4"];
    setup.revision = 1;
    setup.options.insert(SIZE.key, WEEK[day % WEEK.len()].into());
}
