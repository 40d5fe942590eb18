//! Codes: a replay or a set of levels as one word, which fits into a message to a friend.
//!
//! A code is `centicade1:` and then a text that is packed with zlib and spelled in base 64. The
//! text's first line says what it holds. `docs/sharing.md` gives the format.

#[cfg(test)]
mod tests;

use std::io::{self, Read, Write};

use base64::Engine;
use base64::alphabet::Alphabet;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::replay::Replay;
use super::seats::MAX_NAME;
use super::{LevelText, Setup};
use crate::base::language::{Label, Language, tr};
use crate::base::text;

/// The most characters in a code that we make. Few chat programs take a longer message.
const MAX_LENGTH: usize = 16_000;
/// The most that a code may unpack to, in megabytes.
const MAX_MEGABYTES: usize = 4;
/// The word that a code begins with, before its version and a colon.
const SIGNATURE: &str = "centicade";
const VERSION: u32 = 1;
/// The start of the comment that names a replay's sender, in a code and in a file.
const SENDER_LINE: &str = "# From ";
/// The start of the line that names a code's set of levels.
const LEVELS_LINE: &str = "# Levels ";

/// The digits of base 64. They have no `_`, which chat programs take for underlining, and no `/`.
const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";

fn base64() -> GeneralPurpose {
    GeneralPurpose::new(&Alphabet::new(DIGITS).expect("there are 64 digits"), NO_PAD)
}

/// What a code holds. Neither has been parsed yet.
#[derive(Debug, PartialEq)]
pub(crate) enum Contents {
    /// The text of a replay, whose first line names its sender.
    Replay(String),
    Levels(LevelText),
}

/// The reason why a code cannot be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CodeError {
    /// The code is cut short, or some of its characters have changed.
    Damaged,
    TooLarge,
    /// A later release made the code.
    Newer,
}

impl Label for CodeError {
    fn write(&self, language: &Language, out: &mut String) {
        let message = match self {
            Self::Damaged => tr("code-damaged"),
            Self::TooLarge => tr("code-too-large"),
            Self::Newer => tr("code-newer"),
        };
        message.with("limit", &MAX_MEGABYTES).write(language, out);
    }
}

/// Writes a replay's text, after a comment that names its sender if that has a name.
pub(crate) fn write_replay(replay: &Replay, sender: &str, out: &mut dyn Write) -> io::Result<()> {
    if !sender.is_empty() {
        out.write_all(sender_line(sender).as_bytes())?;
    }
    replay.write(out)
}

fn sender_line(sender: &str) -> String {
    format!("{SENDER_LINE}{}\n", text::printable(sender))
}

/// The sender that a replay's first line names, cut to the length of a name, or else an empty name.
pub(crate) fn sender_of(replay: &str) -> String {
    let line = text::lines(replay).next().and_then(|line| line.strip_prefix(SENDER_LINE));
    text::printable(line.unwrap_or_default().trim().chars().take(MAX_NAME).collect::<String>())
}

/// The code of a game that `sender` sends, or `None` if it would be too long.
pub(crate) fn of_replay(replay: &Replay, sender: &str) -> Option<String> {
    // An input's line takes more than 8 bytes, and hours of them need not be written to know that.
    if replay.inputs.end().count > (MAX_MEGABYTES << 20) as u64 / 8 {
        return None;
    }
    let mut setup = Setup::clone(&replay.setup);
    if setup.is_campaign() {
        // The friend has those levels too.
        setup.levels = None;
    }
    let replay = Replay { setup: setup.into(), ..replay.clone() };
    pack(&(sender_line(sender) + &convert_numbers(&replay.to_string(), Counting::ToSteps)))
}

/// The code of a set of levels, or `None` if it would be too long.
pub(crate) fn of_levels(set: &LevelText) -> Option<String> {
    pack(&format!("{LEVELS_LINE}{}\n{}", text::printable(&set.name), set.text))
}

fn pack(text: &str) -> Option<String> {
    if text.len() > MAX_MEGABYTES << 20 {
        return None;
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(text.as_bytes()).expect("memory takes any byte");
    let mut bytes = encoder.finish().expect("memory takes any byte");
    // With whole groups of three bytes, the words that follow a code cannot change its last digit.
    bytes.resize(bytes.len().next_multiple_of(3), 0);
    let code = format!("{SIGNATURE}{VERSION}:{}", base64().encode(bytes));
    (code.len() <= MAX_LENGTH).then_some(code)
}

/// Reads the last code in a message, or gives `None` if it has none. The code may have been wrapped
/// onto several lines, quoted with `>`, and followed by other words.
pub(crate) fn read(message: &str) -> Option<Result<Contents, CodeError>> {
    let (version, rest) = message.rmatch_indices(SIGNATURE).find_map(|(start, _)| {
        let after = &message[start + SIGNATURE.len()..];
        let (version, rest) = after.split_at(after.find(|c: char| !c.is_ascii_digit())?);
        Some((version.parse::<u32>().ok()?, rest.strip_prefix(':')?))
    })?;
    Some(if version > VERSION { Err(CodeError::Newer) } else { unpack(rest) })
}

fn unpack(rest: &str) -> Result<Contents, CodeError> {
    let unwrapped = rest.chars().filter(|&c| !c.is_whitespace() && c != '>');
    let mut digits: String = unwrapped.take_while(|&c| DIGITS.contains(c)).collect();
    digits.truncate(digits.len() / 4 * 4);
    let packed = base64().decode(digits).map_err(|_| CodeError::Damaged)?;
    let limit = MAX_MEGABYTES << 20;
    let mut bytes = Vec::new();
    let mut stream = ZlibDecoder::new(&packed[..]).take(limit as u64 + 1);
    stream.read_to_end(&mut bytes).map_err(|_| CodeError::Damaged)?;
    if bytes.len() > limit {
        return Err(CodeError::TooLarge);
    }

    let text = String::from_utf8_lossy(&bytes);
    if text.starts_with(SENDER_LINE) {
        return Ok(Contents::Replay(convert_numbers(&text, Counting::FromSteps)));
    }
    let after_word = text.strip_prefix(LEVELS_LINE).ok_or(CodeError::Damaged)?;
    let (name, levels) = after_word.split_once('\n').ok_or(CodeError::Damaged)?;
    Ok(Contents::Levels(LevelText { name: name.into(), text: levels.into() }))
}

/// Whether a replay's numbers are turned into steps from the ones before them, or back.
#[derive(Clone, Copy)]
enum Counting {
    ToSteps,
    FromSteps,
}

/// Rewrites each tick and each position of the pointer in a replay's text. As steps they are small
/// and often the same, and so pack far better.
fn convert_numbers(replay: &str, counting: Counting) -> String {
    let convert = |word: &mut String, last: &mut i64| {
        let Ok(number) = word.parse::<i64>() else { return };
        let (written, whole) = match counting {
            Counting::ToSteps => (number.saturating_sub(*last), number),
            Counting::FromSteps => (last.saturating_add(number), last.saturating_add(number)),
        };
        *word = written.to_string();
        *last = whole;
    };
    let mut last_tick = 0;
    let (mut last_x, mut last_y) = (0, 0);
    let mut text = String::new();
    for line in replay.lines() {
        if line.starts_with(|c: char| c.is_ascii_digit()) {
            let mut words: Vec<String> = line.split(' ').map(String::from).collect();
            convert(&mut words[0], &mut last_tick);
            if let [.., verb, x, y] = &mut words[..]
                && verb == "point"
            {
                convert(x, &mut last_x);
                convert(y, &mut last_y);
            }
            text += &words.join(" ");
        } else {
            text += line;
        }
        text.push('\n');
    }
    text
}

/// For fuzzing: the code of any text, whether or not that is a replay or a set of levels.
#[cfg(fuzzing)]
pub(crate) fn of_any_text(text: &str) -> Option<String> {
    pack(text)
}
