//! Text to [`Replay`].

use std::collections::HashSet;
use std::io::{BufRead, Read};
use std::str::FromStr;

use super::seats::SeatLines;
use super::{
    FORMAT_VERSION, Fault, Inputs, LAST_TICK, MAX_MEGABYTES, Replay, ReplayError, SIGNATURE,
    Snapshot,
};
use crate::base::program;
use crate::base::progress::Progress;
use crate::base::text::{self, excerpt};
use crate::engine::input::{Action, Button, Direction};
use crate::engine::{Catalogue, LevelError, LevelText, Mode, Refusal, Setup, SetupError};

/// Room for the longest title that a level file can hold.
const MAX_LINE: u64 = 64 << 20;
/// More than any line needs: a board of 10×10 has 110.
const MAX_WORDS: usize = 1024;

/// Where a replay's text comes from.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Kind {
    #[default]
    Typed,
    /// It grew by appending, so a crash may have cut its last line short.
    Save,
}

pub(super) fn parse(
    mut stream: impl BufRead,
    kind: Kind,
    catalogue: Catalogue,
    progress: &Progress,
) -> Result<Replay, ReplayError> {
    let (mut parser, mut bytes, mut total) = (Parser { kind, ..Parser::default() }, Vec::new(), 0);
    loop {
        bytes.clear();
        let read = stream.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes);
        let length = read.map_err(ReplayError::unreadable)? as u64;
        if length == 0 {
            return parser.finish();
        } else if length == MAX_LINE {
            let cause = format!("it is longer than the limit of {} MB", MAX_LINE >> 20);
            return Err(ReplayError::new(Some(parser.line + 1), cause));
        }
        total += length;
        text::check_size(total, MAX_MEGABYTES).map_err(ReplayError::unreadable)?;
        progress.set(total);
        let is_unfinished = !bytes.contains(&b'\r') && !bytes.ends_with(b"\n");
        for line in text::lines(&String::from_utf8_lossy(&bytes)) {
            parser.line += 1;
            let Err(cause) = parser.read(line.trim(), catalogue) else { continue };
            let error = ReplayError::new(Some(parser.line), cause);
            if parser.is_newer {
                return Err(ReplayError { fault: Fault::Newer, ..error });
            } else if !(is_unfinished && parser.kind == Kind::Save && parser.end.is_none()) {
                return Err(error);
            }
        }
    }
}

#[derive(Default)]
struct Parser {
    kind: Kind,
    line: usize,
    is_signed: bool,
    is_newer: bool,
    mode: Option<&'static Mode>,
    revision: Option<usize>,
    seed: Option<u64>,
    /// Each with its line.
    options: Vec<(usize, String, String)>,
    levels: Option<Levels>,
    seats: SeatLines,
    /// That of the last line that had one.
    tick: Option<u64>,
    inputs: Inputs,
    snapshots: Vec<Snapshot>,
    labels: HashSet<String>,
    end: Option<u64>,
}

struct Levels {
    name: String,
    text: String,
    /// The line of `levels`, then that of each line of `text`.
    lines: Vec<u32>,
}

impl Parser {
    fn read(&mut self, line: &str, catalogue: Catalogue) -> Result<(), String> {
        if let Some(row) = line.strip_prefix('|') {
            let levels = self
                .levels
                .as_mut()
                .ok_or("a line that starts with | belongs after `levels NAME`")?;
            levels.text.extend([row.strip_prefix(' ').unwrap_or(row), "\n"]);
            levels.lines.push(self.line as u32);
            return Ok(());
        }
        let words = line.split_whitespace().take_while(|word| !word.starts_with('#'));
        let words = Vec::from_iter(words.take(MAX_WORDS));
        let [first, rest @ ..] = words.as_slice() else { return Ok(()) };
        if !self.is_signed {
            self.read_signature(first, rest)
        } else if first.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            self.read_timed(first, rest)
        } else {
            self.read_heading(first, rest, line[first.len()..].trim(), catalogue)?;
            // What follows may be in words that only the later release knows.
            match self.mode.zip(self.revision) {
                Some((mode, revision)) => self.require("rules", revision, mode.latest_revision()),
                None => Ok(()),
            }
        }
    }

    fn read_signature(&mut self, first: &str, rest: &[&str]) -> Result<(), String> {
        let ([version], true) = (rest, first.eq_ignore_ascii_case(SIGNATURE)) else {
            return Err(format!(
                "this is not a replay: its first line must be `{SIGNATURE} {FORMAT_VERSION}`"
            ));
        };
        self.is_signed = true;
        self.require("format", read_as(version, "a version number")?, FORMAT_VERSION)
    }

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

    fn read_heading(
        &mut self,
        first: &str,
        rest: &[&str],
        whole_rest: &str,
        catalogue: Catalogue,
    ) -> Result<(), String> {
        let word = first.to_lowercase();
        let is_repeated = match (word.as_str(), rest) {
            ("program", [name]) if name.eq_ignore_ascii_case(catalogue.name) => false,
            ("program", [name]) => {
                return Err(format!(
                    "this is a game of the program {:?}, and not of {}; open it with that one",
                    excerpt(name),
                    catalogue.name
                ));
            }
            ("mode", [name]) => {
                let mode = catalogue.find(excerpt(name)).map_err(|error| {
                    format!("{error}. If another program recorded this game, open it with that one")
                })?;
                self.mode.replace(mode).is_some()
            }
            ("rules", [revision]) => {
                let revision = read_as(revision, "a version number")?;
                self.revision.replace(revision).is_some_and(|first| first != revision)
            }
            ("seed", [seed]) => {
                self.seed.replace(read_as(seed, "a seed, a whole number from 0")?).is_some()
            }
            ("set", [key, ..]) if key.eq_ignore_ascii_case("levels") => {
                return Err("a replay opens no other file; record the game with `play --record`, \
                            which writes its levels into the replay"
                    .into());
            }
            ("set", [key, value @ ..]) if !value.is_empty() => {
                if self.options.iter().any(|(_, other, _)| other.eq_ignore_ascii_case(key)) {
                    return Err(format!("{:?} is set twice; keep one", excerpt(key)));
                }
                // No mode has nearly this many, so one of them will be refused by name.
                if self.options.len() < 64 {
                    self.options.push((self.line, key.to_string(), value.join(" ")));
                }
                false
            }
            ("player", [_, _, ..]) => {
                self.seats.read_person(whole_rest, self.line).map(|()| false)?
            }
            ("levels", _) => {
                let levels = Levels {
                    name: whole_rest.into(),
                    text: String::new(),
                    lines: vec![self.line as u32],
                };
                self.levels.replace(levels).is_some()
            }
            _ => {
                return Err(format!(
                    "cannot read {:?}; write `mode NAME`, `rules N`, `seed N`, `set KEY VALUE`, \
                     or a tick and what happens then, as in `12 press left`",
                    excerpt(&[&[first], rest].concat().join(" "))
                ));
            }
        };
        match (is_repeated, self.tick) {
            (true, _) => Err(format!("`{word}` is given twice; keep one")),
            (_, Some(_)) => Err(format!("`{word}` must come before the first line with a tick")),
            _ => Ok(()),
        }
    }

    fn read_timed(&mut self, first: &str, mut rest: &[&str]) -> Result<(), String> {
        let tick: u64 = read_as(first, "a tick, a whole number from 0")?;
        if tick > LAST_TICK {
            return Err(format!("tick {tick} is past the limit of {LAST_TICK} (100 hours)"));
        }
        if let Some(last) = self.tick.filter(|&last| tick < last) {
            return Err(format!("tick {tick} comes after tick {last}; put the lines in order"));
        }
        if let Some(end) = self.end.filter(|&end| tick > end) {
            return Err(format!(
                "tick {tick} is past `{end} end`; move the end, or remove this line"
            ));
        }
        let seat = self.seats.read_seat(&mut rest, self.line)?;
        let (verb, arguments) = rest.split_first().unwrap_or((&"", &[]));
        let mut add = |actions: &[Action]| {
            actions.iter().for_each(|&action| self.inputs.push(tick, seat, action))
        };
        match (verb.to_lowercase().as_str(), arguments) {
            ("press", [name]) => add(&[Action::Press(button(name)?)]),
            ("release", [name]) => add(&[Action::Release(button(name)?)]),
            ("tap", [name]) => add(&Action::tap(button(name)?)),
            ("point", [x, y]) => {
                add(&[Action::Point(read_as(x, "a whole x")?, read_as(y, "a whole y")?)])
            }
            ("hint", [way]) => add(&[Action::Hint(direction(way)?)]),
            ("snapshot", [label, options @ ..]) => {
                self.add_snapshot(tick, label.to_lowercase(), options)?
            }
            ("mark", []) => self.kind = Kind::Save,
            ("end", []) => self.end = Some(tick),
            _ => {
                return Err(format!(
                    "cannot read {:?}; after the tick write `press BUTTON`, `release BUTTON`, \
                     `tap BUTTON`, `point X Y`, `hint DIRECTION`, `snapshot LABEL`, `mark` or `end`",
                    excerpt(&rest.join(" "))
                ));
            }
        }
        self.tick = Some(tick);
        Ok(())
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
        // People also write `size = 640x480`.
        let options = options.join(" ").replace(" =", "=").replace("= ", "=").to_lowercase();
        for option in options.split_whitespace() {
            let is_repeated = match option.split_once('=') {
                Some(("size", size)) => snapshot
                    .size
                    .replace(size.parse().map_err(|how| format!("size: {how}"))?)
                    .is_some(),
                Some(("lang", code)) if !code.is_empty() => {
                    snapshot.language.replace(code.into()).is_some()
                }
                _ => {
                    return Err(format!(
                        "cannot read {:?}; a label is one word, and only `size=WxH` and `lang=CODE` may follow it",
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
        let setup = self.setup()?.into();
        let last = self.inputs.end();
        let after_inputs = (last.count > 0).then_some(last.tick + 1);
        let end = self.end.or(after_inputs.max(self.tick)).unwrap_or(0);
        Ok(Replay { setup, inputs: self.inputs, snapshots: self.snapshots.into(), end })
    }

    fn setup(&self) -> Result<Setup, ReplayError> {
        let missing = if self.is_signed {
            "it names no mode; add a line such as `mode snake`"
        } else {
            "it is empty"
        };
        let mode = self.mode.ok_or_else(|| ReplayError::new(None, missing))?;
        // A replay that names no rules keeps its game when later ones come.
        let revision = self.revision.unwrap_or(1);
        let mut setup = Setup {
            revision,
            people: self.seats.people(),
            ..Setup::new(mode, self.seed.unwrap_or(0))
        };
        for (line, key, value) in &self.options {
            setup.set(excerpt(key), value).map_err(|error| ReplayError::new(Some(*line), error))?;
        }
        if let Some(Levels { name, text, lines }) = &self.levels {
            if mode.levels.is_none() {
                return Err(ReplayError::new(
                    Some(lines[0] as usize),
                    format!("{} has no levels", mode.name),
                ));
            }
            setup.levels = Some(LevelText { name: name.clone(), text: text.as_str().into() });
        }
        setup.start().map_err(|error| ReplayError::new(self.line_of(&error), error))?;
        self.seats.check(&setup)?;
        Ok(setup)
    }

    fn line_of(&self, error: &SetupError) -> Option<usize> {
        match &error.0 {
            Refusal::BadValue { key, .. } => self
                .options
                .iter()
                .find(|option| option.1.eq_ignore_ascii_case(key))
                .map(|option| option.0),
            Refusal::BadLevels(LevelError { line, .. }) => {
                let lines = &self.levels.as_ref()?.lines;
                lines.get(*line).or(lines.last()).map(|&line| line as usize)
            }
            Refusal::UnknownOption { .. } | Refusal::UnknownRevision { .. } => None,
        }
    }
}

fn read_as<T: FromStr>(word: &str, expected: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("{:?} is not {expected}", excerpt(word)))
}

fn direction(word: &str) -> Result<Direction, String> {
    let way = button(word).ok().and_then(Button::direction);
    way.ok_or_else(|| format!("{:?} is not left, right, up or down", excerpt(word)))
}

fn button(word: &str) -> Result<Button, String> {
    Button::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word)).ok_or_else(|| {
        let names = Button::ALL.map(Button::name);
        format!("{:?} is not a button; use {}", excerpt(word), names.join(", "))
    })
}
