//! Sets of levels.

use std::path::{Path, PathBuf};

use super::LevelText;
use super::editing::LevelEditing;
use crate::base::language::{Label, Language};

/// The name of the built-in sets of levels, and of their author.
pub(crate) const OUR_NAME: &str = "Centicade";

/// How a mode's sets of levels are found and read.
#[derive(Debug)]
pub(crate) struct LevelFormat {
    /// The built-in set.
    pub(crate) campaign: fn() -> LevelText,
    /// The files and folders that may be sets, given the assets folders.
    pub(crate) find: fn(&[PathBuf]) -> Vec<PathBuf>,
    pub(crate) load: fn(&Path) -> Result<LevelFile, String>,
    /// The title of each level in a set that starts.
    pub(crate) titles: fn(&LevelText) -> Vec<LevelTitle<String>>,
    pub(crate) editing: &'static dyn LevelEditing,
}

/// The title of a level, which is translated if the level is one of ours.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LevelTitle<T> {
    pub(crate) text: T,
    is_ours: bool,
}

impl<T> LevelTitle<T> {
    pub(crate) fn new(text: T, author: &str) -> Self {
        Self { text, is_ours: author == OUR_NAME }
    }
}

impl<T: AsRef<str>> Label for LevelTitle<T> {
    fn write(&self, language: &Language, out: &mut String) {
        if self.is_ours {
            language.write_title(self.text.as_ref(), out)
        } else {
            out.push_str(self.text.as_ref())
        }
    }
}

/// A set of levels that is known to start.
pub(crate) struct LevelFile {
    pub(crate) set: LevelText,
    /// The flaws that it plays in spite of, each with its file and line.
    pub(crate) warnings: Vec<String>,
}
