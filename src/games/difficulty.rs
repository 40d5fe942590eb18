//! The option that the full games share.

use strum::{Display, EnumString};

use crate::base::messages::common;
use crate::engine::OptionSpec;

pub(super) static DIFFICULTY: OptionSpec = OptionSpec {
    key: "difficulty",
    label: common::DIFFICULTY,
    default: "normal",
    choices: &[("easy", common::EASY), ("normal", common::NORMAL), ("hard", common::HARD)],
    allowed: "easy, normal or hard",
    ranked: true,
};

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Difficulty {
    Easy,
    Normal,
    Hard,
}
