//! The part of the window that the player's own game is in.

use crate::raster::Rect;

/// The share of the window's width that a ghost leaves to the player.
pub(crate) const STAGE_SHARE: f32 = 0.74;
/// The share of its height that the way back to the editor leaves.
const TRIAL_SHARE: f32 = 0.94;

#[derive(Clone, Copy, Default)]
pub(super) enum Stage {
    #[default]
    Whole,
    BesideGhost,
    AboveWayBack,
}

impl Stage {
    pub(super) fn within(self, window: Rect) -> Rect {
        match self {
            Self::Whole => window,
            Self::BesideGhost => window.column(0.0, (STAGE_SHARE * window.width).round()),
            Self::AboveWayBack => window.row(0.0, (TRIAL_SHARE * window.height).round()),
        }
    }
}
