//! The kinds of file that commands write, and how each is known by its first bytes.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::base::text;

/// A replay may begin with comments, and no other kind needs nearly so many bytes to be known.
const START_LENGTH: u64 = 64 << 10;

/// What a file holds.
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
    /// How the text file begins that Git LFS leaves in place of a file that it has not fetched.
    pub(crate) const LFS_POINTER: &[u8] = b"version https://git-lfs";

    /// Whether the file at `path` is of this kind, or is empty.
    pub(crate) fn matches(self, path: &Path) -> io::Result<bool> {
        let mut start = Vec::new();
        File::open(path)?.take(START_LENGTH).read_to_end(&mut start)?;
        Ok(match self {
            _ if start.trim_ascii().is_empty() => true,
            Self::Png => start.starts_with(b"\x89PNG") || start.starts_with(Self::LFS_POINTER),
            Self::Gif => start.starts_with(b"GIF8") || start.starts_with(Self::LFS_POINTER),
            Self::Replay => is_replay(&text::read_from(&start[..], 1)?),
            Self::Report => is_report(&String::from_utf8_lossy(&start)),
            Self::Any => true,
        })
    }

    /// The kind in words, to end the sentence "it is not …".
    pub(super) fn name(self) -> &'static str {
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
