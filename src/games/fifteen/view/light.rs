//! The light on a tile: under the pointer, and in the band that sweeps over a solved board.
//!
//! Every lit tile is repainted in every frame, so the band is narrower wherever that costs more.

use crate::games::fifteen::board::{GAP, Size};

#[derive(Clone, Copy)]
pub(super) enum Light {
    Plain,
    /// A click would move it.
    Pointed,
    /// How far the band has passed it: from −1 as it arrives to 1 as it leaves.
    Sweep(f32),
}

impl Light {
    /// That of a cell, when the band is so far on its way from corner to corner.
    pub(super) fn sweep(size: Size, cell: usize, progress: f32) -> Self {
        let diagonals = size.distance(0, size.home(GAP)) as f32;
        let half_width = if diagonals <= 6.0 { 0.35 } else { 1.5 / diagonals };
        let along = size.distance(0, cell) as f32 / diagonals;
        let middle = progress * (1.0 + 2.0 * half_width) - half_width;
        Self::Sweep(((middle - along) / half_width).clamp(-1.0, 1.0))
    }

    /// The same in a band of half the width.
    pub(super) fn on_photo(self) -> Self {
        match self {
            Self::Sweep(passed) => Self::Sweep((2.0 * passed).clamp(-1.0, 1.0)),
            other => other,
        }
    }

    /// How much white falls on the tile, from 0 to 1.
    pub(super) fn glow(self) -> f32 {
        match self {
            Self::Plain => 0.0,
            Self::Pointed => 0.14,
            // It swells slowly and goes out quickly.
            Self::Sweep(passed) => 0.55 * (1.0 + passed).min(1.0 - 3.0 * passed).max(0.0),
        }
    }

    /// 1 while a piece is apart from its neighbours, and 0 once the band has joined them.
    pub(super) fn apart(self) -> f32 {
        match self {
            Self::Sweep(passed) => (1.0 - passed) / 2.0,
            Self::Plain | Self::Pointed => 1.0,
        }
    }
}
