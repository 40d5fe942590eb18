//! The list of modes, which the top layer hands to all the others.

use super::Mode;
use super::sound::Sound;
use crate::graphics::scene::Art;
use crate::graphics::skin::{Scanner, Sources, Wanted};

/// The modes of one program.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Catalogue {
    /// The program's name.
    pub(crate) name: &'static str,
    /// The modes in the menu's order, with the full games first.
    pub(crate) modes: &'static [&'static Mode],
    /// Whether the menu's heading is the arcade's logo, in place of the program's name.
    pub(crate) has_logo: bool,
    /// Whether the files in `assets/builtin` are this program's, so that a flaw there is reported.
    pub(crate) has_builtin_assets: bool,
    /// The program's own texts for `--help`. Without them, the help is made from the modes.
    pub(crate) help: Option<&'static ProgramHelp>,
}

/// The texts that a program's `--version` and `--help` show.
#[derive(Debug)]
pub(crate) struct ProgramHelp {
    pub(crate) version: &'static str,
    pub(crate) examples: &'static str,
}

/// A name that is no mode's.
#[derive(Debug, thiserror::Error)]
#[error("there is no mode {name:?}; the modes are {modes}")]
pub(crate) struct UnknownMode {
    name: String,
    modes: String,
}

impl Catalogue {
    pub(crate) const fn new(name: &'static str, modes: &'static [&'static Mode]) -> Self {
        Self { name, modes, has_logo: false, has_builtin_assets: false, help: None }
    }

    /// Whether any of the modes has a property.
    pub(crate) fn has(self, property: impl Fn(&Mode) -> bool) -> bool {
        self.modes.iter().any(|mode| property(mode))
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
        scanner.is_foreign = !self.has_builtin_assets;
        scanner
    }

    /// Every sprite of every mode.
    pub(crate) fn art(self) -> Vec<&'static Art> {
        self.modes.iter().flat_map(|mode| (mode.art)()).collect()
    }
}
