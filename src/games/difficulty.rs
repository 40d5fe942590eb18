//! The option that the full games share.

use strum::{Display, EnumString};

use crate::engine::OptionSpec;

pub(super) static DIFFICULTY: OptionSpec = OptionSpec::new(
    "difficulty",
    "difficulty",
    &[("easy", "easy"), ("normal", "normal"), ("hard", "hard")],
)
.by_default("normal");

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Difficulty {
    Easy,
    Normal,
    Hard,
}
