//! What the difficulty decides.

use super::field::px;
pub(super) use crate::games::difficulty::{DIFFICULTY, Difficulty};

/// What a difficulty decides.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    pub(super) lives: u8,
    pub(super) paddle_width: i32,
    pub(super) first_speed: i32,
    pub(super) top_speed: i32,
}

impl Tuning {
    pub(super) fn of(difficulty: Difficulty) -> Self {
        // Pixels, and pixels a second.
        let (lives, width, first, top) = match difficulty {
            Difficulty::Easy => (5, 136, 325, 500),
            Difficulty::Normal => (4, 112, 400, 650),
            Difficulty::Hard => (3, 88, 500, 825),
        };
        Tuning {
            lives,
            paddle_width: px(width),
            first_speed: px(first) / 100,
            top_speed: px(top) / 100,
        }
    }
}
