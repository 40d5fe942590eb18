//! The option that the full games share.

use strum::{Display, EnumString};

use crate::base::language::tr;
use crate::engine::{OptionSpec, Ranked};

pub(super) static DIFFICULTY: OptionSpec = OptionSpec {
    key: "difficulty",
    label: tr("difficulty"),
    default: "normal",
    choices: &[("easy", tr("easy")), ("normal", tr("normal")), ("hard", tr("hard"))],
    allowed: "easy, normal or hard",
    ranked: Ranked::Always,
};

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Difficulty {
    Easy,
    Normal,
    Hard,
}
