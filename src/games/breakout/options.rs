//! The difficulty, and the level to begin on.

use strum::{Display, EnumString};

use super::field::px;
use crate::games::{BadSetup, OptionSpec, Setup};
use crate::messages::common;

pub(super) static DIFFICULTY: OptionSpec = OptionSpec {
    key: "difficulty",
    label: common::DIFFICULTY,
    default: "normal",
    choices: &[("easy", common::EASY), ("normal", common::NORMAL), ("hard", common::HARD)],
    allowed: "easy, normal or hard",
    ranked: true,
};

pub(super) static LEVEL: OptionSpec = OptionSpec {
    key: "level",
    label: common::LEVEL,
    default: "1",
    choices: &[],
    allowed: "the number of one of the set's levels, from 1",
    ranked: false,
};

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// What a difficulty decides.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    pub(super) lives: u8,
    pub(super) paddle_width: i32,
    pub(super) first_speed: i32,
    pub(super) top_speed: i32,
}

impl Difficulty {
    pub(super) fn tuning(self) -> Tuning {
        // Pixels, and pixels a second.
        let (lives, width, first, top) = match self {
            Self::Easy => (5, 136, 325, 500),
            Self::Normal => (4, 112, 400, 650),
            Self::Hard => (3, 88, 500, 825),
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
pub(super) fn read(setup: &mut Setup, count: usize) -> Result<(Difficulty, usize), BadSetup> {
    let difficulty = setup.option(&DIFFICULTY)?;
    match setup.option::<usize>(&LEVEL)? {
        level if (1..=count).contains(&level) => Ok((difficulty, level - 1)),
        _ => Err(setup.refuse(&LEVEL, format_args!("the set's last level is {count}"))),
    }
}
