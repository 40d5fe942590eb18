//! The kinds of file that commands write, and how each is known by its first bytes.

use std::fmt::Display;
use std::io::{self, Read};
use std::path::Path;

use super::Files;
use crate::base::text::{self, printable};

/// The bytes read to tell a file's kind. A replay needs so many, as it may begin with comments.
const START_LENGTH: u64 = 64 << 10;

/// The format of a file that a command writes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileKind {
    Png,
    Gif,
    Replay,
    /// The page of `snapshot --report`.
    Report,
    /// Any kind, for a file that the user has told us to overwrite.
    Any,
}

impl FileKind {
    /// The start of the text that Git LFS leaves in place of a file that it has not fetched.
    pub(crate) const LFS_POINTER: &[u8] = b"version https://git-lfs";

    /// Whether the file at `path` is of this kind, or is empty.
    pub(crate) fn matches(self, files: &dyn Files, path: &Path) -> io::Result<bool> {
        let mut start = Vec::new();
        files.open(path)?.take(START_LENGTH).read_to_end(&mut start)?;
        if start.trim_ascii().is_empty() {
            return Ok(true);
        }
        Ok(match self {
            Self::Png => start.starts_with(b"\x89PNG") || start.starts_with(Self::LFS_POINTER),
            Self::Gif => start.starts_with(b"GIF8") || start.starts_with(Self::LFS_POINTER),
            Self::Replay => is_replay(&text::read_from(&start[..], 1)?),
            Self::Report => is_report(&String::from_utf8_lossy(&start)),
            Self::Any => true,
        })
    }

    /// Fails if the file at `path` is read-only or of another kind. The error says what to do.
    pub(crate) fn check_replaceable(self, files: &dyn Files, path: &Path) -> io::Result<()> {
        if !files.exists(path) || files.is_stream(path) {
            return Ok(());
        }
        files.check_unprotected(path).map_err(|error| refusal(path, error))?;
        match self.matches(files, path) {
            Ok(true) => Ok(()),
            Ok(false) => Err(refusal(path, format_args!("it is not {}", self.name()))),
            Err(error) => Err(cannot_write(files, path, error)),
        }
    }

    /// The kind in words, to end the sentence "it is not …".
    fn name(self) -> &'static str {
        match self {
            Self::Png => "a PNG",
            Self::Gif => "a GIF",
            Self::Replay => "a replay",
            Self::Report => "a report of snapshots",
            Self::Any => "a file",
        }
    }
}

fn is_replay(start: &str) -> bool {
    let mut first_words = text::lines(start).filter_map(|line| line.split_whitespace().next());
    let first = first_words.find(|word| !word.starts_with('#'));
    first.is_some_and(|word| word.eq_ignore_ascii_case("centicade-replay"))
}

fn is_report(start: &str) -> bool {
    start.starts_with("<!doctype html>") && start.contains("<title>Snapshots</title>\n<style>")
}

/// The error for a file that is kept, although the user asked for it to be written.
pub(crate) fn refusal(path: &Path, cause: impl Display) -> io::Error {
    let path = path.display();
    io::Error::other(printable(format_args!(
        "cannot write {path}: {cause}, so it is kept; choose another name, or move it away"
    )))
}

/// The error for a file that could not be written where the user asked for it.
pub(crate) fn cannot_write(files: &dyn Files, path: &Path, cause: impl Display) -> io::Error {
    let advice = match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() && !files.exists(folder) => {
            format!("create the folder {} first", folder.display())
        }
        _ => "choose a place with room and permission".into(),
    };
    io::Error::other(printable(format_args!("cannot write {}: {cause}; {advice}", path.display())))
}
