//! The option that the full games share.

use strum::{Display, EnumString};

use crate::base::language::tr;
use crate::engine::{OptionSpec, Ranked};

pub(super) static DIFFICULTY: OptionSpec = OptionSpec {
    key: "difficulty",
    label: tr("difficulty"),
    default: "normal",
    choices: &[("easy", "easy"), ("normal", "normal"), ("hard", "hard")],
    allowed: Some("easy, normal or hard"),
    ranked: Ranked::Always,
};

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Difficulty {
    Easy,
    Normal,
    Hard,
}
