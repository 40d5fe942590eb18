//! The lines of a replay that stand before its first tick, and the setup that they describe.

use std::collections::BTreeMap;

use super::ReplayError;
use super::parse::read_as;
use crate::base::text::excerpt;
use crate::engine::seats::{Person, Seat, read_name};
use crate::engine::{Catalogue, Culprit, LevelText, Mode, Setup, SetupError};

/// The most `set` lines that are kept; later ones are ignored. No mode has nearly this many
/// options, so a replay with more still fails, on an unknown option among those kept.
const MAX_OPTIONS: usize = 64;

/// The heading of a replay, as far as it has been read. Its parts keep the numbers of their lines,
/// because they can be checked only once the game has started.
#[derive(Default)]
pub(super) struct Heading {
    pub(super) mode: Option<&'static Mode>,
    pub(super) revision: Option<usize>,
    seed: Option<u64>,
    options: Vec<OptionLine>,
    levels: Option<LevelLines>,
    people: BTreeMap<Seat, PlayerLine>,
}

struct OptionLine {
    line: usize,
    key: String,
    value: String,
}

struct PlayerLine {
    line: usize,
    person: Person,
}

struct LevelLines {
    name: String,
    text: String,
    /// Line numbers in the replay: first that of the `levels` line, then that of each
    /// line of `text`.
    lines: Vec<u32>,
}

impl Heading {
    /// Reads one line of the heading. `words` are its words without any comment, `text` is all of
    /// it, and `line` is its number, from 1.
    pub(super) fn read(
        &mut self,
        words: &[&str],
        text: &str,
        line: usize,
        catalogue: Catalogue,
    ) -> Result<(), String> {
        let keyword = words[0].to_lowercase();
        let after_keyword = text[words[0].len()..].trim();
        let once = |is_repeated: bool| {
            if is_repeated { Err(format!("`{keyword}` is given twice; keep one")) } else { Ok(()) }
        };
        match (keyword.as_str(), &words[1..]) {
            ("program", [name]) if name.eq_ignore_ascii_case(catalogue.name) => Ok(()),
            ("program", [name]) => Err(format!(
                "this is a game of the program {:?}, and not of {}; open it with that one",
                excerpt(name),
                catalogue.name
            )),
            ("mode", [name]) => {
                let mode = catalogue.find(excerpt(name)).map_err(|error| {
                    format!("{error}. If another program recorded this game, open it with that one")
                })?;
                let earlier = self.mode.replace(mode);
                once(earlier.is_some())
            }
            ("rules", [revision]) => {
                let revision = read_as(revision, "a version number")?;
                let earlier = self.revision.replace(revision);
                once(earlier.is_some_and(|earlier| earlier != revision))
            }
            ("seed", [seed]) => {
                let earlier = self.seed.replace(read_as(seed, "a seed, a whole number from 0")?);
                once(earlier.is_some())
            }
            ("set", [key, ..]) if key.eq_ignore_ascii_case("levels") => Err(String::from(
                "a replay opens no other file; record the game with `play --record`, \
                 which writes its levels into the replay",
            )),
            ("set", [key, value @ ..]) if !value.is_empty() => {
                self.add_option(key, value.join(" "), line)
            }
            ("player", [_, _, ..]) => self.add_player(after_keyword, line),
            ("levels", _) => {
                let name = after_keyword.into();
                let levels = LevelLines { name, text: String::new(), lines: vec![line as u32] };
                let earlier = self.levels.replace(levels);
                once(earlier.is_some())
            }
            _ => Err(format!(
                "cannot read {:?}; write `mode NAME`, `rules N`, `seed N`, `set KEY VALUE`, \
                 or a tick and what happens then, as in `12 press left`",
                excerpt(&words.join(" "))
            )),
        }
    }

    /// Adds what follows the `|` of a line to the text of the levels.
    pub(super) fn add_level_row(&mut self, row: &str, line: usize) -> Result<(), String> {
        let Some(levels) = &mut self.levels else {
            return Err("a line that starts with | belongs after `levels NAME`".into());
        };
        levels.text.push_str(row.strip_prefix(' ').unwrap_or(row));
        levels.text.push('\n');
        levels.lines.push(line as u32);
        Ok(())
    }

    fn add_option(&mut self, key: &str, value: String, line: usize) -> Result<(), String> {
        if self.option(key).is_some() {
            return Err(format!("{:?} is set twice; keep one", excerpt(key)));
        }
        if self.options.len() < MAX_OPTIONS {
            self.options.push(OptionLine { line, key: key.into(), value });
        }
        Ok(())
    }

    fn option(&self, key: &str) -> Option<&OptionLine> {
        self.options.iter().find(|option| option.key.eq_ignore_ascii_case(key))
    }

    /// Reads the arguments of a `player` line: a seat, a controller, and the rest as the name.
    fn add_player(&mut self, text: &str, line: usize) -> Result<(), String> {
        let (seat, rest) = first_word(text);
        let (controller, name) = first_word(rest);
        let seat: Seat = seat.parse()?;
        let person = Person { controller: controller.parse()?, name: read_name(name)? };
        if self.people.values().any(|other| other.person.controller == person.controller) {
            return Err(format!("two players have {}; give one another", person.controller));
        }
        match self.people.insert(seat, PlayerLine { line, person }) {
            Some(_) => Err(format!("`player {seat}` is given twice; keep one")),
            None => Ok(()),
        }
    }

    /// The setup that the heading describes, checked and completed by starting a game with it.
    pub(super) fn setup(&self) -> Result<Setup, ReplayError> {
        let Some(mode) = self.mode else {
            return Err(ReplayError::new(None, "it names no mode; add the line `mode NAME`"));
        };
        let mut setup = Setup::new(mode, self.seed.unwrap_or(0));
        // A replay that names no rules keeps its game when later ones come.
        setup.revision = self.revision.unwrap_or(1);
        for (&seat, player) in &self.people {
            setup.people.insert(seat, player.person.clone());
        }
        for OptionLine { line, key, value } in &self.options {
            setup.set(excerpt(key), value).map_err(|error| ReplayError::new(Some(*line), error))?;
        }
        if let Some(LevelLines { name, text, lines }) = &self.levels {
            if mode.levels.is_none() {
                let cause = format!("{} has no levels", mode.name);
                return Err(ReplayError::new(Some(lines[0] as usize), cause));
            }
            setup.levels = Some(LevelText { name: name.clone(), text: text.as_str().into() });
        }
        setup.start().map_err(|error| ReplayError::new(self.line_of(&error), error))?;
        Ok(setup)
    }

    /// The number of the replay's line that caused `error`, or `None` if no line is to blame.
    fn line_of(&self, error: &SetupError) -> Option<usize> {
        match error.culprit? {
            Culprit::Value(key) => Some(self.option(key)?.line),
            Culprit::LevelLine(line) => {
                let lines = &self.levels.as_ref()?.lines;
                lines.get(line).or(lines.last()).map(|&line| line as usize)
            }
        }
    }

    /// Fails on the first line that names a seat which the game does not have. `input_lines` holds
    /// the first line on which each seat acts.
    pub(super) fn check_seats(
        &self,
        setup: &Setup,
        input_lines: &BTreeMap<Seat, usize>,
    ) -> Result<(), ReplayError> {
        let players = setup.players();
        let is_for_several = setup.mode.seating.is_some();
        let mut mistakes = Vec::new();
        for (seat, PlayerLine { line, .. }) in &self.people {
            let person = players.get(seat.index()).and_then(|player| player.person());
            if !is_for_several || person.is_none() {
                let cause = format!("`seats` has no human in seat {seat}; remove this line");
                mistakes.push((*line, cause));
            }
        }
        for (seat, &line) in input_lines {
            if seat.index() < players.len() {
                continue;
            }
            let reason = if is_for_several {
                format!("`seats` lists only {}", players.len())
            } else {
                format!("{} is a game for one", setup.mode.name)
            };
            mistakes.push((line, format!("there is no seat {seat}; {reason}")));
        }
        match mistakes.into_iter().min() {
            Some((line, cause)) => Err(ReplayError::new(Some(line), cause)),
            None => Ok(()),
        }
    }
}

/// The first word of a text, and the rest.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}
