//! Text to [`Replay`].

use std::collections::HashSet;
use std::str::FromStr;

use strum::VariantArray;

use super::{FORMAT_VERSION, LAST_TICK, RULES_REVISION, Replay, ReplayError, SIGNATURE};
use crate::base::text::excerpt;
use crate::engine::input::{Action, Button};
use crate::engine::{LevelText, Mode, Setup, SetupError};
use crate::games;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    Typed,
    /// It grew by appending, so a crash may have cut its last line short.
    Save,
}

pub(super) fn parse(text: &str, kind: Kind) -> Result<Replay, ReplayError> {
    let mut parser = Parser { kind, ..Parser::default() };
    for (index, line) in text.trim_start_matches('\u{FEFF}').split_inclusive('\n').enumerate() {
        parser.line = index + 1;
        if let Err(cause) = parser.read(line.trim()) {
            let is_torn =
                parser.kind == Kind::Save && parser.end.is_none() && !line.ends_with('\n');
            if !is_torn || parser.is_newer {
                let error = ReplayError::new(Some(parser.line), cause);
                return Err(ReplayError { is_newer: parser.is_newer, ..error });
            }
        }
    }
    parser.finish()
}

#[derive(Default)]
struct Parser<'a> {
    kind: Kind,
    line: usize,
    is_signed: bool,
    is_newer: bool,
    mode: Option<&'static Mode>,
    seed: Option<u64>,
    /// Each with its line.
    options: Vec<(usize, &'a str, String)>,
    levels: Option<Levels<'a>>,
    /// That of the last line that had one.
    tick: Option<u64>,
    inputs: Vec<(u64, Action)>,
    snapshots: Vec<(u64, String)>,
    labels: HashSet<String>,
    end: Option<u64>,
}

struct Levels<'a> {
    name: &'a str,
    text: String,
    /// The line of `levels`, then that of each line of `text`.
    lines: Vec<usize>,
}

impl<'a> Parser<'a> {
    fn read(&mut self, line: &'a str) -> Result<(), String> {
        if line.contains('\r') {
            return Err(format!("{} line ends", crate::base::text::CR_ALONE));
        }
        if let Some(row) = line.strip_prefix('|') {
            let levels = self
                .levels
                .as_mut()
                .ok_or("a line that starts with | belongs after `levels NAME`")?;
            levels.text.extend([row.strip_prefix(' ').unwrap_or(row), "\n"]);
            levels.lines.push(self.line);
            return Ok(());
        }
        let words =
            Vec::from_iter(line.split_whitespace().take_while(|word| !word.starts_with('#')));
        let [first, rest @ ..] = words.as_slice() else { return Ok(()) };
        if !self.is_signed {
            self.read_signature(first, rest)
        } else if first.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            self.read_timed(first, rest)
        } else {
            self.read_heading(first, rest, line[first.len()..].trim())
        }
    }

    fn read_signature(&mut self, first: &str, rest: &[&str]) -> Result<(), String> {
        let ([version], true) = (rest, first.eq_ignore_ascii_case(SIGNATURE)) else {
            return Err(format!(
                "this is not a replay: its first line must be `{SIGNATURE} {FORMAT_VERSION}`"
            ));
        };
        self.is_signed = true;
        self.require("format", version, FORMAT_VERSION)
    }

    fn require(&mut self, what: &str, word: &str, known: u32) -> Result<(), String> {
        match read_as::<u32>(word, "a version number")? {
            0 => Err(format!("there is no {what} 0; write {known}")),
            version if version > known => {
                self.is_newer = true;
                Err(format!(
                    "{what} {version} comes from a newer release; update Centicade to open it"
                ))
            }
            _ => Ok(()),
        }
    }

    fn read_heading(
        &mut self,
        first: &str,
        rest: &[&'a str],
        whole_rest: &'a str,
    ) -> Result<(), String> {
        let word = first.to_lowercase();
        let is_repeated = match (word.as_str(), rest) {
            ("mode", [name]) => {
                let mode = games::find(excerpt(name)).map_err(|error| error.to_string())?;
                self.mode.replace(mode).is_some()
            }
            ("rules", [revision]) => {
                self.require("rules", revision, RULES_REVISION).map(|()| false)?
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
                    self.options.push((self.line, key, value.join(" ")));
                }
                false
            }
            ("levels", _) => {
                let levels =
                    Levels { name: whole_rest, text: String::new(), lines: vec![self.line] };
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

    fn read_timed(&mut self, first: &str, rest: &[&str]) -> Result<(), String> {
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
        let (verb, arguments) = rest.split_first().unwrap_or((&"", &[]));
        let mut add =
            |actions: &[Action]| self.inputs.extend(actions.iter().map(|&action| (tick, action)));
        match (verb.to_lowercase().as_str(), arguments) {
            ("press", [name]) => add(&[Action::Press(button(name)?)]),
            ("release", [name]) => add(&[Action::Release(button(name)?)]),
            ("tap", [name]) => add(&Action::tap(button(name)?)),
            ("point", [x, y]) => {
                add(&[Action::Point(read_as(x, "a whole x")?, read_as(y, "a whole y")?)])
            }
            ("hint", [way]) => add(&[Action::Hint(read_as(way, "left, right, up or down")?)]),
            ("snapshot", [label]) => self.add_snapshot(tick, label.to_lowercase())?,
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

    fn add_snapshot(&mut self, tick: u64, label: String) -> Result<(), String> {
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
        self.snapshots.push((tick, label));
        Ok(())
    }

    fn finish(self) -> Result<Replay, ReplayError> {
        let setup = self.setup()?;
        let after_inputs = self.inputs.last().map(|(tick, _)| tick + 1);
        let end = self.end.or(after_inputs.max(self.tick)).unwrap_or(0);
        Ok(Replay { setup, inputs: self.inputs.into(), snapshots: self.snapshots, end })
    }

    fn setup(&self) -> Result<Setup, ReplayError> {
        let missing = if self.is_signed {
            "it names no mode; add a line such as `mode snake`"
        } else {
            "it is empty"
        };
        let mode = self.mode.ok_or_else(|| ReplayError::new(None, missing))?;
        let mut setup = Setup::new(mode, self.seed.unwrap_or(0));
        for (line, key, value) in &self.options {
            setup.set(excerpt(key), value).map_err(|error| ReplayError::new(Some(*line), error))?;
        }
        if let Some(Levels { name, text, lines }) = &self.levels {
            if !mode.extras.level_sets {
                return Err(ReplayError::new(
                    Some(lines[0]),
                    format!("{} has no levels", mode.name),
                ));
            }
            setup.levels = Some(LevelText { name: name.to_string(), text: text.as_str().into() });
        }
        setup.start().map_err(|error| ReplayError::new(self.line_of(&error), error))?;
        Ok(setup)
    }

    fn line_of(&self, error: &SetupError) -> Option<usize> {
        match error {
            SetupError::BadValue { key, .. } => self
                .options
                .iter()
                .find(|option| option.1.eq_ignore_ascii_case(key))
                .map(|option| option.0),
            SetupError::BadLevels { line, .. } => {
                let lines = &self.levels.as_ref()?.lines;
                lines.get(*line).or(lines.last()).copied()
            }
            SetupError::UnknownOption { .. } => None,
        }
    }
}

fn read_as<T: FromStr>(word: &str, expected: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("{:?} is not {expected}", excerpt(word)))
}

fn button(word: &str) -> Result<Button, String> {
    word.parse().map_err(|_| {
        let names = Vec::from_iter(Button::VARIANTS.iter().map(Button::to_string));
        format!("{:?} is not a button; use {}", excerpt(word), names.join(", "))
    })
}
