//! The difficulty, and the level to begin on.

use super::field::px;
use crate::base::language::tr;
use crate::engine::{OptionSpec, Setup, SetupError};
pub(super) use crate::games::difficulty::{DIFFICULTY, Difficulty};

pub(super) static LEVEL: OptionSpec = OptionSpec {
    key: "level",
    label: tr("level"),
    default: "1",
    choices: &[],
    allowed: "the number of one of the set's levels, from 1",
    ranked: false,
};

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

/// The difficulty, and the index of the first level among `count`.
pub(super) fn read(setup: &mut Setup, count: usize) -> Result<(Difficulty, usize), SetupError> {
    let difficulty = setup.option(&DIFFICULTY)?;
    match setup.option::<usize>(&LEVEL)? {
        level if (1..=count).contains(&level) => Ok((difficulty, level - 1)),
        _ => Err(setup.refuse(&LEVEL, format_args!("the set has levels 1 to {count}"))),
    }
}
