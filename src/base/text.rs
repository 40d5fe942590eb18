//! Users' text on its way in from files, and on its way out to the terminal.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

pub(crate) const CR_ALONE: &str = "its lines end in CR alone; save it with LF or CRLF";
/// What is said of a line that has a replacement character in it.
pub(crate) const NOT_UTF8: &str = "it is not UTF-8, so a letter is lost; save the file as UTF-8";
/// No more mistakes than this are named in one file.
pub(crate) const MOST_WARNINGS: usize = 20;

/// The lines of a text, whether they end in LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.trim_start_matches('\u{FEFF}')
        .lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// The number, from 1, of the line that a byte is on.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Reads a text file of at most `megabytes`.
pub(crate) fn read(path: &Path, megabytes: u64) -> io::Result<String> {
    let file = File::open(path).map_err(|error| match error.kind() {
        kind @ io::ErrorKind::NotFound => {
            io::Error::new(kind, "there is no such file; check its path")
        }
        _ => error,
    })?;
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(io::Error::new(
            io::ErrorKind::IsADirectory,
            "it is a folder; name a file in it",
        ));
    }
    if metadata.len() > megabytes << 20 {
        return Err(too_large(megabytes));
    }
    read_from(file, megabytes)
}

/// Reads a stream of at most `megabytes` to its end.
pub(crate) fn read_from(stream: impl Read, megabytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if stream.take((megabytes << 20) + 1).read_to_end(&mut bytes)? as u64 > megabytes << 20 {
        return Err(too_large(megabytes));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn too_large(megabytes: u64) -> io::Error {
    io::Error::new(
        io::ErrorKind::FileTooLarge,
        format!("it is larger than the limit of {megabytes} MB"),
    )
}

/// The error for a file that could not be written where the user asked for it.
pub(crate) fn cannot_write(path: &Path, cause: impl Display) -> anyhow::Error {
    let missing = path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.exists());
    let advice = match missing {
        Some(folder) => format!("create the folder {} first", folder.display()),
        None => "choose a place with room and permission".into(),
    };
    anyhow::anyhow!("cannot write {}: {cause}; {advice}", path.display())
}

/// The text with nothing in it that a terminal would obey. Line breaks stay.
pub(crate) fn printable(text: impl Display) -> String {
    text.to_string().replace(|c: char| c.is_control() && c != '\n', "\u{FFFD}")
}

/// The start of a text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> &str {
    text.char_indices().nth(60).map_or(text, |(end, _)| &text[..end])
}

/// Tells the user something on standard error, if anyone is listening there.
pub(crate) fn report(message: impl Display) {
    writeln!(io::stderr(), "centicade: {}", printable(message)).ok();
}

/// JSON on one line, with the control codes that JSON itself allows escaped too.
pub(crate) fn json_line(value: &serde_json::Value) -> String {
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    value.to_string().chars().map(escape).collect()
}
