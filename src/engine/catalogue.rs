//! The list of modes, which the top layer hands to all the others.

use super::Mode;
use super::sound::Sound;
use crate::base::program;
use crate::graphics::scene::Art;
use crate::graphics::skin::{Scanner, Sources, Wanted};

/// The modes of one program.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Catalogue {
    /// That of the program.
    pub(crate) name: &'static str,
    /// In the menu's order: the full games come first.
    pub(crate) modes: &'static [&'static Mode],
}

/// A name that is no mode's.
#[derive(Debug, thiserror::Error)]
#[error("there is no mode {name:?}; the modes are {modes}")]
pub(crate) struct UnknownMode {
    name: String,
    modes: String,
}

impl Catalogue {
    /// Whether it is that of `centicade` itself.
    pub(crate) fn is_ours(self) -> bool {
        self.name == program::OURS
    }

    /// The mode with this name, in any letter case.
    pub(crate) fn find(self, name: &str) -> Result<&'static Mode, UnknownMode> {
        let mode = self.modes.iter().find(|mode| mode.name.eq_ignore_ascii_case(name));
        mode.copied().ok_or_else(|| UnknownMode { name: name.into(), modes: self.names() })
    }

    /// Those of its modes, for a message.
    pub(crate) fn names(self) -> String {
        Vec::from_iter(self.modes.iter().map(|mode| mode.name)).join(", ")
    }

    /// One that looks for the sprites and the sounds of these modes.
    pub(crate) fn scanner(self, sources: Sources, wanted: Wanted) -> Scanner {
        let mut scanner =
            Scanner::new(sources, wanted, self.art(), Sound::ALL.map(|it| it.1).into());
        scanner.is_foreign = !self.is_ours();
        scanner
    }

    /// Every sprite of every mode.
    pub(crate) fn art(self) -> Vec<&'static Art> {
        self.modes.iter().flat_map(|mode| (mode.art)()).collect()
    }
}
