//! The lines of a replay, for a recording to append one by one.

use std::fmt::{self, Display};

use super::{FORMAT_VERSION, RULES_REVISION, SIGNATURE};
use crate::engine::Setup;
use crate::engine::input::Action;

/// All that stands before the first tick.
pub(crate) struct Heading<'a>(pub(crate) &'a Setup);

impl Display for Heading<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { mode, seed, options, levels } = self.0;
        writeln!(f, "{SIGNATURE} {FORMAT_VERSION}\nmode {}", mode.name)?;
        writeln!(f, "rules {RULES_REVISION}\nseed {seed}")?;
        options.iter().try_for_each(|(key, value)| writeln!(f, "set {key} {value}"))?;
        if let Some(levels) = levels {
            writeln!(f, "levels {}", levels.name.replace(char::is_control, " "))?;
            levels.text.lines().try_for_each(|line| writeln!(f, "| {line}"))?;
        }
        Ok(())
    }
}

/// A line that has a tick, with its line break.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Line {
    Input(u64, Action),
    Mark(u64),
    End(u64),
}

impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(tick, Action::Press(button)) => writeln!(f, "{tick} press {button}"),
            Self::Input(tick, Action::Release(button)) => writeln!(f, "{tick} release {button}"),
            Self::Input(tick, Action::Point(x, y)) => writeln!(f, "{tick} point {x} {y}"),
            Self::Input(tick, Action::Hint(direction)) => writeln!(f, "{tick} hint {direction}"),
            Self::Mark(tick) => writeln!(f, "{tick} mark"),
            Self::End(tick) => writeln!(f, "{tick} end"),
        }
    }
}
