//! The list of modes, which the top layer hands to all the others.

use strum::IntoEnumIterator;

use super::Mode;
use super::sound::Sound;
use crate::graphics::scene::Art;
use crate::graphics::skin::{Scanner, Sources, Wanted};

/// Every mode, in the menu's order: the full games come first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Catalogue {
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
    /// The mode with this name, in any letter case.
    pub(crate) fn find(self, name: &str) -> Result<&'static Mode, UnknownMode> {
        let mode = self.modes.iter().find(|mode| mode.name.eq_ignore_ascii_case(name));
        mode.copied().ok_or_else(|| UnknownMode {
            name: name.into(),
            modes: Vec::from_iter(self.modes.iter().map(|mode| mode.name)).join(", "),
        })
    }

    /// One that looks for the sprites and the sounds of these modes.
    pub(crate) fn scanner(self, sources: Sources, wanted: Wanted) -> Scanner {
        Scanner::new(sources, wanted, self.art(), Sound::iter().map(Sound::name).collect())
    }

    /// Every sprite of every mode.
    pub(crate) fn art(self) -> Vec<&'static Art> {
        self.modes.iter().flat_map(|mode| (mode.art)()).collect()
    }
}
