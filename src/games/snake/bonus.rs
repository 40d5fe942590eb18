//! Big food and items: what lies on the board for a time, and what it does for a time.

use serde::Serialize;

use super::grid::Cell;

/// How many steps a power lasts.
pub(super) const POWER_STEPS: u32 = 40;
pub(super) const BIG_FOOD_POINTS: u64 = 5;
/// The most segments that one item cuts off.
pub(super) const MAX_SHRINKING: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Bonus {
    BigFood,
    Slow,
    Shrink,
    Ghost,
    Double,
}

impl Bonus {
    pub(super) const ITEMS: [Self; 4] = [Self::Slow, Self::Shrink, Self::Ghost, Self::Double];
}

/// A bonus that waits on the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Offer {
    pub(super) kind: Bonus,
    pub(super) cell: Cell,
    /// It can be taken on this many more steps.
    pub(super) steps_left: u32,
}

/// The steps left of each item that acts for a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct Powers {
    pub(super) slow: u32,
    pub(super) ghost: u32,
    pub(super) double: u32,
}

impl Powers {
    /// Counts off a step. A ghost whose head is inside an obstacle lasts until it is out.
    pub(super) fn wane(&mut self, is_inside: bool) {
        self.slow = self.slow.saturating_sub(1);
        self.double = self.double.saturating_sub(1);
        self.ghost = self.ghost.saturating_sub(1).max(u32::from(is_inside));
    }
}
