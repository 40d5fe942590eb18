//! The replay: a game as text that a person can type. `docs/replays.md` gives the format.

mod inputs;
mod parse;
mod seats;
#[cfg(test)]
mod tests;
mod write;

use std::fmt;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use inputs::{Cursor, Inputs};
pub(crate) use parse::Kind;

use crate::base::files::Files;
use crate::base::progress::Progress;
use crate::base::size::FrameSize;
use crate::base::text;
use crate::engine::{Catalogue, Setup};

/// The last tick that a replay can name: 100 hours.
pub(crate) const LAST_TICK: u64 = 36_000_000;
/// No game is recorded past this many inputs, whose longest lines still fit [`MAX_MEGABYTES`].
pub(crate) const MAX_INPUTS: u64 = 80_000_000;
const MAX_MEGABYTES: u64 = 4096;

const SIGNATURE: &str = "centicade-replay";
const FORMAT_VERSION: usize = 1;

/// A whole game: its mode, seed and options, and the inputs of every tick.
///
/// It is read from a file with [`Replay::load`], or from text with [`str::parse`]. It displays as
/// that text.
#[derive(Clone, Debug)]
pub struct Replay {
    /// Known to start, and with every option written out.
    pub(crate) setup: Arc<Setup>,
    pub(crate) inputs: Inputs,
    pub(crate) snapshots: Arc<[Snapshot]>,
    pub(crate) end: u64,
}

/// What a `snapshot` line asks for.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Snapshot {
    pub(crate) tick: u64,
    pub(crate) label: String,
    pub(crate) size: Option<FrameSize>,
    pub(crate) language: Option<String>,
}

impl Replay {
    /// Reads a file that a person has named.
    pub(crate) fn open(
        files: &dyn Files,
        path: &Path,
        catalogue: Catalogue,
    ) -> Result<Self, ReplayError> {
        Self::read(files, path, Kind::Typed, catalogue, &Progress::default())
    }

    /// Reads a file as a stream, and counts its bytes in `progress`.
    pub(crate) fn read(
        files: &dyn Files,
        path: &Path,
        kind: Kind,
        catalogue: Catalogue,
        progress: &Progress,
    ) -> Result<Self, ReplayError> {
        let in_file = |error| ReplayError { file: Some(path.into()), ..error };
        let file = text::open_file(files, path, MAX_MEGABYTES)
            .map_err(|error| in_file(ReplayError::unreadable(error)))?;
        progress.begin(files.metadata(path).map_or(0, |file| file.length));
        parse::parse(text::decoded(file), kind, catalogue, progress).map_err(in_file)
    }

    pub(crate) fn parse(
        text: impl BufRead,
        kind: Kind,
        catalogue: Catalogue,
    ) -> Result<Self, ReplayError> {
        parse::parse(text, kind, catalogue, &Progress::default())
    }

    /// The tick at which it ends.
    pub fn end(&self) -> u64 {
        self.end
    }
}

/// Why a replay cannot be read. It displays the file, the line and the cause.
#[derive(Debug)]
pub struct ReplayError {
    file: Option<PathBuf>,
    line: Option<usize>,
    cause: String,
    pub(crate) fault: Fault,
}

/// What a [`ReplayError`] says of the file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    Damaged,
    /// A later release wrote it.
    Newer,
    /// Nothing: the system could not give its bytes.
    Unreadable,
}

impl ReplayError {
    fn unreadable(error: io::Error) -> Self {
        Self { fault: Fault::Unreadable, ..Self::new(None, error) }
    }

    /// The line and the cause, for a message that names the file itself.
    pub(crate) fn without_file(self) -> Self {
        Self { file: None, ..self }
    }

    fn new(line: Option<usize>, cause: impl ToString) -> Self {
        Self { file: None, line, cause: cause.to_string(), fault: Fault::Damaged }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", text::printable(file.display()))?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReplayError {}
