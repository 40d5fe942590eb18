//! Reads the text of a [`Replay`], line by line.

use std::collections::{BTreeMap, HashSet};
use std::io::{BufRead, Read};
use std::str::FromStr;
use std::task::Poll;

use super::heading::Heading;
use super::{
    FORMAT_VERSION, Fault, Inputs, LAST_TICK, MAX_MEGABYTES, Replay, ReplayError, SIGNATURE,
    Snapshot,
};
use crate::base::program;
use crate::base::progress::Progress;
use crate::base::text::{self, excerpt};
use crate::engine::input::{Action, Button, Direction};
use crate::engine::seats::Seat;
use crate::engine::{Catalogue, Mode};
use crate::raster::PixelRect;

/// The most bytes in a line, which leaves room for the longest title that a level file can hold.
const MAX_LINE: u64 = 64 << 20;
/// The most words that are read of one line; the rest are ignored. The line that sets a 10×10
/// puzzle's board takes only 110.
const MAX_WORDS: usize = 1024;
/// The lines that are read in one step of a job, which then takes a few milliseconds.
const LINES_PER_STEP: usize = 4000;

/// Where a replay's text comes from, which decides whether a cut-off last line is an error.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum ReplayKind {
    /// A replay that the user wrote or chose. A broken last line is an error, unless a `mark` line
    /// shows that the text is a save.
    #[default]
    Typed,
    /// A save, which grew by appending, so a crash may have cut its last line short.
    Save,
}

/// A replay's text that is being read, a few thousand lines at a time.
pub(super) struct Reading<R> {
    stream: R,
    catalogue: Catalogue,
    parser: Parser,
    /// The number of bytes that have been read.
    total: u64,
}

impl<R: BufRead> Reading<R> {
    pub(super) fn new(stream: R, kind: ReplayKind, catalogue: Catalogue) -> Self {
        Self { stream, catalogue, parser: Parser { kind, ..Parser::default() }, total: 0 }
    }

    /// Reads some more lines, and gives the replay after the last.
    pub(super) fn step(&mut self, progress: &Progress) -> Poll<Result<Replay, ReplayError>> {
        let mut bytes = Vec::new();
        for _ in 0..LINES_PER_STEP {
            bytes.clear();
            let read = self.stream.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes);
            let length = read.map_err(ReplayError::unreadable)? as u64;
            if length == 0 {
                return Poll::Ready(std::mem::take(&mut self.parser).finish());
            }
            if length == MAX_LINE {
                let cause = format!("it is longer than the limit of {} MB", MAX_LINE >> 20);
                return Poll::Ready(Err(ReplayError::new(Some(self.parser.line + 1), cause)));
            }
            self.total += length;
            text::check_size(self.total, MAX_MEGABYTES).map_err(ReplayError::unreadable)?;
            self.read_lines(&bytes)?;
        }
        progress.set(self.total);
        Poll::Pending
    }

    /// Reads the bytes up to one LF, which hold several lines if those end in CR.
    fn read_lines(&mut self, bytes: &[u8]) -> Result<(), ReplayError> {
        let parser = &mut self.parser;
        let is_unfinished = !bytes.contains(&b'\r') && !bytes.ends_with(b"\n");
        for line in text::lines(&String::from_utf8_lossy(bytes)) {
            parser.line += 1;
            let Err(cause) = parser.read(line.trim(), self.catalogue) else { continue };
            let error = ReplayError::new(Some(parser.line), cause);
            if parser.is_newer {
                return Err(ReplayError { fault: Fault::Newer, ..error });
            }
            let is_torn = is_unfinished && parser.kind == ReplayKind::Save && parser.end.is_none();
            if !is_torn {
                return Err(error);
            }
        }
        Ok(())
    }
}

#[derive(Default)]
struct Parser {
    kind: ReplayKind,
    /// The number of the line that is being read, from 1.
    line: usize,
    /// Whether the opening line, `centicade-replay VERSION`, has been read.
    is_signed: bool,
    /// Whether the text has turned out to come from a later release.
    is_newer: bool,
    heading: Heading,
    /// The tick of the last line that had one.
    tick: Option<u64>,
    inputs: Inputs,
    /// For each seat, the number of the first line that names it after a tick.
    seat_lines: BTreeMap<Seat, usize>,
    snapshots: Vec<Snapshot>,
    labels: HashSet<String>,
    end: Option<u64>,
}

impl Parser {
    fn read(&mut self, text: &str, catalogue: Catalogue) -> Result<(), String> {
        if let Some(row) = text.strip_prefix('|') {
            return self.heading.add_level_row(row, self.line);
        }
        let words = text.split_whitespace().take_while(|word| !word.starts_with('#'));
        let words: Vec<&str> = words.take(MAX_WORDS).collect();
        let [first, rest @ ..] = words.as_slice() else { return Ok(()) };
        if !self.is_signed {
            return self.read_signature(first, rest);
        }
        if first.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            return self.read_timed(first, rest);
        }
        self.heading.read(&words, text, self.line, catalogue)?;
        if self.tick.is_some() {
            let keyword = first.to_lowercase();
            return Err(format!("`{keyword}` must come before the first line with a tick"));
        }
        // The rules are checked at once, since later lines may use words of a later release.
        if let (Some(mode), Some(revision)) = (self.heading.mode, self.heading.revision) {
            self.require("rules", revision, mode.latest_revision())?;
        }
        Ok(())
    }

    fn read_signature(&mut self, first: &str, rest: &[&str]) -> Result<(), String> {
        if !first.eq_ignore_ascii_case(SIGNATURE) || rest.len() != 1 {
            return Err(format!(
                "this is not a replay: its first line must be `{SIGNATURE} {FORMAT_VERSION}`"
            ));
        }
        self.is_signed = true;
        self.require("format", read_as(rest[0], "a version number")?, FORMAT_VERSION)
    }

    /// Fails unless `version` is from 1 to `known`, the latest that this release has. `what` is
    /// "format" or "rules", for the error. A later version also sets `is_newer`.
    fn require(&mut self, what: &str, version: usize, known: usize) -> Result<(), String> {
        match version {
            0 => Err(format!("there is no {what} 0; write {known}")),
            _ if version > known => {
                self.is_newer = true;
                Err(format!(
                    "{what} {version} comes from a newer release; update {} to open it",
                    program::heading()
                ))
            }
            _ => Ok(()),
        }
    }

    /// Reads a line that begins with a tick.
    fn read_timed(&mut self, first: &str, rest: &[&str]) -> Result<(), String> {
        let tick = self.read_tick(first)?;
        let (seat, rest) = self.read_seat(rest)?;
        let (verb, arguments) = rest.split_first().unwrap_or((&"", &[]));
        let button = |name| button(name, self.heading.mode);
        let mut add = |action| self.inputs.push(tick, seat, action);
        match (verb.to_lowercase().as_str(), arguments) {
            ("press", [name]) => add(Action::Press(button(name)?)),
            ("release", [name]) => add(Action::Release(button(name)?)),
            ("tap", [name]) => {
                for action in Action::tap(button(name)?) {
                    add(action);
                }
            }
            ("point", [x, y]) => {
                add(Action::Point(read_as(x, "a whole x")?, read_as(y, "a whole y")?))
            }
            ("hint", [name]) => add(Action::Hint(direction(name)?)),
            ("peek", [name]) => add(Action::Peek(direction(name)?)),
            ("snapshot", [label, options @ ..]) => {
                self.add_snapshot(tick, label.to_lowercase(), options)?
            }
            ("mark", []) => self.kind = ReplayKind::Save,
            ("end", []) => self.end = Some(tick),
            _ => {
                return Err(format!(
                    "cannot read {:?}; after the tick write `press BUTTON`, `release BUTTON`, \
                     `tap BUTTON`, `point X Y`, `hint DIRECTION`, `peek DIRECTION`, \
                     `snapshot LABEL`, `mark` or `end`",
                    excerpt(&rest.join(" "))
                ));
            }
        }
        self.tick = Some(tick);
        Ok(())
    }

    fn read_tick(&self, word: &str) -> Result<u64, String> {
        let tick: u64 = read_as(word, "a tick, a whole number from 0")?;
        if tick > LAST_TICK {
            return Err(format!("tick {tick} is past the limit of {LAST_TICK} (100 hours)"));
        }
        if let Some(last) = self.tick
            && tick < last
        {
            return Err(format!("tick {tick} comes after tick {last}; put the lines in order"));
        }
        if let Some(end) = self.end
            && tick > end
        {
            return Err(format!(
                "tick {tick} is past `{end} end`; move the end, or remove this line"
            ));
        }
        Ok(tick)
    }

    /// Splits the words after a tick into a leading seat, such as `p2`, and the rest. If they name
    /// no seat, it gives the first seat and all the words.
    fn read_seat<'a>(&mut self, words: &'a [&'a str]) -> Result<(Seat, &'a [&'a str]), String> {
        match words {
            [word, rest @ ..] if matches!(word.as_bytes(), [b'p' | b'P', b'0'..=b'9', ..]) => {
                let seat = word.parse()?;
                self.seat_lines.entry(seat).or_insert(self.line);
                Ok((seat, rest))
            }
            _ => Ok((Seat::FIRST, words)),
        }
    }

    fn add_snapshot(&mut self, tick: u64, label: String, options: &[&str]) -> Result<(), String> {
        let is_plain =
            label.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-'));
        if !is_plain || label == "new" || label == "diff" {
            let label = excerpt(&label);
            return Err(format!(
                "{label:?} cannot be a label; use a-z, 0-9, _ and -, and not `new` or `diff`"
            ));
        }
        if !self.labels.insert(label.clone()) {
            return Err(format!("two snapshots have the label {:?}; rename one", excerpt(&label)));
        }
        let mut snapshot = Snapshot { tick, label, ..Snapshot::default() };
        // People also write `size = 640x480` and `crop=0, 0, 64, 48`.
        let options = options.join(" ").replace(" =", "=").replace("= ", "=").to_lowercase();
        let options = options.replace(" ,", ",").replace(", ", ",");
        for option in options.split_whitespace() {
            let is_repeated = match option.split_once('=') {
                Some(("size", size)) => {
                    let size = size.parse().map_err(|how| format!("size: {how}"))?;
                    snapshot.size.replace(size).is_some()
                }
                Some(("lang", code)) if !code.is_empty() => {
                    snapshot.language.replace(code.into()).is_some()
                }
                Some(("crop", area)) => snapshot.crop.replace(crop(area)?).is_some(),
                Some(("score", switch @ ("on" | "off"))) => {
                    snapshot.has_score.replace(switch == "on").is_some()
                }
                _ => {
                    return Err(format!(
                        "cannot read {:?}; a label is one word, and only `size=WxH`, `lang=CODE`, \
                         `crop=X,Y,W,H` and `score=on` may follow it",
                        excerpt(option)
                    ));
                }
            };
            if is_repeated {
                return Err(format!("{:?} repeats an option; keep one", excerpt(option)));
            }
        }
        self.snapshots.push(snapshot);
        Ok(())
    }

    fn finish(self) -> Result<Replay, ReplayError> {
        if !self.is_signed {
            return Err(ReplayError::new(None, "it is empty"));
        }
        let setup = self.heading.setup()?;
        self.heading.check_seats(&setup, &self.seat_lines)?;
        // Without an `end`, a replay lasts until its last input has been played, or to its last line.
        let last_input = self.inputs.end();
        let after_inputs = if last_input.count > 0 { last_input.tick + 1 } else { 0 };
        let end = self.end.unwrap_or(after_inputs.max(self.tick.unwrap_or(0)));
        let snapshots = self.snapshots.into();
        Ok(Replay { setup: setup.into(), inputs: self.inputs, snapshots, end })
    }
}

/// Parses a word. On failure the error reads `"WORD" is not EXPECTED`, so `expected` is a phrase
/// such as "a version number".
pub(super) fn read_as<T: FromStr>(word: &str, expected: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("{:?} is not {expected}", excerpt(word)))
}

/// The rectangle that `X,Y,W,H` names.
fn crop(text: &str) -> Result<PixelRect, String> {
    let numbers: Result<Vec<_>, _> = text.split(',').map(str::parse::<u16>).collect();
    match numbers.as_deref() {
        Ok(&[x, y, width, height]) if width > 0 && height > 0 => {
            Ok(PixelRect::new(x.into(), y.into(), width.into(), height.into()))
        }
        _ => {
            Err("crop: write X,Y,W,H in whole pixels, as in 0,40,640,400, with W and H above 0"
                .into())
        }
    }
}

fn direction(word: &str) -> Result<Direction, String> {
    let direction = button(word, None).ok().and_then(Button::direction);
    direction.ok_or_else(|| format!("{:?} is not left, right, up or down", excerpt(word)))
}

/// The button that a word names: one that every game has, or one of the mode's own.
fn button(word: &str, mode: Option<&Mode>) -> Result<Button, String> {
    let all = || Button::ALL.into_iter().chain(mode.into_iter().flat_map(Mode::own_buttons));
    all().find(|button| button.name().eq_ignore_ascii_case(word)).ok_or_else(|| {
        let names: Vec<_> = all().map(Button::name).collect();
        format!("{:?} is not a button; use {}", excerpt(word), names.join(", "))
    })
}
