//! The replay: a game as text that a person can type. `docs/replays.md` gives the format.

mod parse;
#[cfg(test)]
mod tests;
pub(crate) mod write;

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use crate::base::text;
use crate::engine::Setup;
use crate::engine::input::Action;

/// The last tick that a replay can name: 100 hours.
pub(crate) const LAST_TICK: u64 = 36_000_000;
pub(crate) const MOST_MEGABYTES: u64 = 128;

const SIGNATURE: &str = "centicade-replay";
const FORMAT_VERSION: u32 = 1;
/// Every mode is still on its first rules.
const RULES_REVISION: u32 = 1;

/// A whole game: its mode, seed and options, and the inputs of every tick.
///
/// It is read from a file with [`Replay::load`], or from text with [`str::parse`].
#[derive(Clone, Debug)]
pub struct Replay {
    /// Known to start, and with every option written out.
    pub(crate) setup: Setup,
    pub(crate) inputs: Arc<[(u64, Action)]>,
    pub(crate) snapshots: Vec<(u64, String)>,
    pub(crate) end: u64,
}

impl Replay {
    /// Reads a replay file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        let path = path.as_ref();
        let text = text::read(path, MOST_MEGABYTES).map_err(|error| ReplayError::new(None, error));
        text.and_then(|text| text.parse())
            .map_err(|error| ReplayError { file: Some(path.into()), ..error })
    }

    /// Reads the text of a save, whose last line may be torn.
    pub(crate) fn from_save(text: &str) -> Result<Self, ReplayError> {
        parse::parse(text, parse::Kind::Save)
    }

    /// The tick at which it ends.
    pub fn end(&self) -> u64 {
        self.end
    }
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        parse::parse(text, parse::Kind::Typed)
    }
}

/// Why a replay cannot be read. It displays the file, the line and the cause.
#[derive(Debug)]
pub struct ReplayError {
    file: Option<PathBuf>,
    line: Option<usize>,
    cause: String,
    /// Whether a later release wrote it, so that it is not to be taken for damaged.
    pub(crate) is_newer: bool,
}

impl ReplayError {
    fn new(line: Option<usize>, cause: impl ToString) -> Self {
        Self { file: None, line, cause: cause.to_string(), is_newer: false }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", file.display())?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReplayError {}
