//! Users' text on its way in from files, and on its way out to the terminal.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use super::files::{EntryKind, Files, Reader};

/// The error message for a line of a file that has U+FFFD in it, the sign of invalid UTF-8.
pub(crate) const NOT_UTF8: &str = "it is not UTF-8, so a letter is lost; save the file as UTF-8";
/// The most mistakes that are reported for one file.
pub(crate) const MAX_WARNINGS: usize = 20;

/// The lines of a text, whether they end in LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.trim_start_matches('\u{FEFF}')
        .lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// The number, from 1, of the line that holds the byte at index `offset`. Only LF ends a line.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Opens a file of at most `megabytes`. The error is fit to show after the file's name.
pub(crate) fn open_file(
    files: &dyn Files,
    path: &Path,
    megabytes: u64,
) -> io::Result<Box<dyn Reader>> {
    use io::ErrorKind::{IsADirectory, NotFound};
    let entry = files.metadata(path).map_err(|error| match error.kind() {
        NotFound => io::Error::new(NotFound, "there is no such file; check its path"),
        _ => error,
    })?;
    if entry.kind == EntryKind::Folder {
        return Err(io::Error::new(IsADirectory, "it is a folder; name a file in it"));
    }
    check_size(entry.length, megabytes)?;
    files.open(path)
}

/// Reads a text file of at most `megabytes`.
pub(crate) fn read_file(files: &dyn Files, path: &Path, megabytes: u64) -> io::Result<String> {
    read_from(open_file(files, path, megabytes)?, megabytes)
}

/// Decodes a stream to UTF-8 from the encoding that its byte order mark names. With no mark, or
/// without the `formats` feature, the bytes pass unchanged.
pub(crate) fn decoded(stream: impl Read) -> impl BufRead {
    #[cfg(feature = "formats")]
    let stream = encoding_rs_io::DecodeReaderBytes::new(stream);
    BufReader::new(stream)
}

/// Reads a stream of text of at most `megabytes` to its end.
pub(crate) fn read_from(stream: impl Read, megabytes: u64) -> io::Result<String> {
    // One byte over the limit shows that the stream is too long.
    let most_read = (megabytes << 20) + 1;
    let mut stream = stream.take(most_read);
    let mut bytes = Vec::new();
    decoded(&mut stream).read_to_end(&mut bytes)?;
    check_size(most_read - stream.limit(), megabytes)?;
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').into())
}

/// Fails if a size in bytes is over a limit of `megabytes`.
pub(crate) fn check_size(bytes: u64, megabytes: u64) -> io::Result<()> {
    if bytes <= megabytes << 20 {
        return Ok(());
    }
    let cause = format!("it is larger than the limit of {megabytes} MB");
    Err(io::Error::new(io::ErrorKind::FileTooLarge, cause))
}

/// Whether a character would make a terminal do something, or change the look of its line.
pub(crate) fn is_control(c: char) -> bool {
    let is_bidi = matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2066}'..='\u{2069}');
    c.is_control() || is_bidi || ('\u{2028}'..='\u{202E}').contains(&c)
}

/// The text made safe to print on one line of a terminal: each control character, line ends
/// included, is replaced with U+FFFD.
pub(crate) fn printable(text: impl Display) -> String {
    text.to_string().replace(is_control, "\u{FFFD}")
}

/// A text with a single space in place of each line end, and of any other run of white space.
pub(crate) fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The first 60 characters of a text, for quoting in a message.
pub(crate) fn excerpt(text: &str) -> &str {
    text.char_indices().nth(60).map_or(text, |(end, _)| &text[..end])
}

/// Writes a message to standard error, after the program's name. A failure to write is ignored.
pub(crate) fn report(message: impl Display) {
    writeln!(io::stderr(), "{}: {}", super::program::name(), printable(message)).ok();
}

/// The value as JSON on one line. Even the control characters that JSON permits are escaped, so the
/// line is safe to print to a terminal.
pub(crate) fn json_line(value: &serde_json::Value) -> String {
    let escape =
        |c: char| if is_control(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    value.to_string().chars().map(escape).collect()
}
