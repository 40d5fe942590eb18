//! The library's ways into a [`Replay`], which know our own modes.

use std::path::Path;
use std::str::FromStr;

use crate::base::progress::Progress;
use crate::engine::replay::{Kind, Replay, ReplayError};
use crate::games::CATALOGUE;

impl Replay {
    /// Reads a replay file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        Self::read(path.as_ref(), Kind::Typed, CATALOGUE, &Progress::default())
    }
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        Self::parse(text.as_bytes(), Kind::Typed, CATALOGUE)
    }
}
