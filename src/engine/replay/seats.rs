//! What a replay's lines say of its seats, which can be checked only once its game has started.

use std::collections::BTreeMap;

use super::ReplayError;
use crate::engine::Setup;
use crate::engine::seats::{Person, Seat, read_name};

#[derive(Default)]
pub(super) struct SeatLines {
    /// Each with its line.
    people: BTreeMap<Seat, (usize, Person)>,
    /// The first line that names each seat.
    inputs: BTreeMap<Seat, usize>,
}

/// The first word of a text, and the rest.
fn first_word(text: &str) -> (&str, &str) {
    text.trim_start().split_once(char::is_whitespace).unwrap_or((text.trim_start(), ""))
}

impl SeatLines {
    /// Reads what follows `player`. The name is all the rest of the line.
    pub(super) fn read_person(&mut self, text: &str, line: usize) -> Result<(), String> {
        let (seat, rest) = first_word(text);
        let (seat, (controller, name)) = (seat.parse()?, first_word(rest));
        let person = Person { controller: controller.parse()?, name: read_name(name)? };
        if self.people.values().any(|(_, other)| other.controller == person.controller) {
            return Err(format!("two players have {}; give one another", person.controller));
        }
        match self.people.insert(seat, (line, person)) {
            Some(_) => Err(format!("`player {seat}` is given twice; keep one")),
            None => Ok(()),
        }
    }

    /// Takes the seat off the words of a timed line, if they begin with one.
    pub(super) fn read_seat(&mut self, words: &mut &[&str], line: usize) -> Result<Seat, String> {
        let is_seat = |word: &&&str| matches!(word.as_bytes(), [b'p' | b'P', b'0'..=b'9', ..]);
        let Some(word) = words.first().filter(is_seat) else { return Ok(Seat::FIRST) };
        let seat = word.parse()?;
        self.inputs.entry(seat).or_insert(line);
        *words = &words[1..];
        Ok(seat)
    }

    pub(super) fn people(&self) -> BTreeMap<Seat, Person> {
        self.people.iter().map(|(&seat, (_, person))| (seat, person.clone())).collect()
    }

    /// Fails on the first line that names a seat which this game does not have.
    pub(super) fn check(&self, setup: &Setup) -> Result<(), ReplayError> {
        let (players, mode) = (setup.players(), setup.mode);
        let absent = self.inputs.iter().filter(|(seat, _)| seat.index() >= players.len());
        let absent = absent.map(|(seat, &line)| match mode.seating {
            Some(_) => {
                (line, format!("there is no seat {seat}; `seats` lists only {}", players.len()))
            }
            None => (line, format!("there is no seat {seat}; {} is a game for one", mode.name)),
        });
        let is_human = |seat: &Seat| {
            mode.seating.is_some()
                && players.get(seat.index()).is_some_and(|it| it.person().is_some())
        };
        let unseated = self.people.iter().filter(|(seat, _)| !is_human(seat));
        let unseated = unseated.map(|(seat, (line, _))| {
            (*line, format!("`seats` has no human in seat {seat}; remove this line"))
        });
        absent
            .chain(unseated)
            .min()
            .map_or(Ok(()), |(line, cause)| Err(ReplayError::new(Some(line), cause)))
    }
}
