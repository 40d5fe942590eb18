//! Who plays a game: its seats, and the person or the bot in each.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::{Display, EnumString};

use super::controls::Controller;
use super::{OptionSpec, Ranked, Setup, SetupError};
use crate::base::language::{Label, Language, tr};
use crate::base::text::{self, excerpt};

pub(crate) const MAX_SEATS: usize = 6;
/// In characters.
pub(crate) const MAX_NAME: usize = 20;

const HUMAN: &str = "human";

/// A place in a game, from which actions come. It is written `p1`, `p2` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Seat(u8);

impl Seat {
    /// The only one of a game for one.
    pub(crate) const FIRST: Self = Self(0);

    /// The one at this index, which is below [`MAX_SEATS`].
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..MAX_SEATS).map(Self::at)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// As people count it, from 1.
    pub(crate) fn number(self) -> usize {
        self.index() + 1
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "p{}", self.number())
    }
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let number = word.strip_prefix(['p', 'P']).and_then(|number| number.parse().ok());
        Self::all().find(|seat| Some(seat.number()) == number).ok_or_else(|| {
            format!("there is no seat {:?}; seats go from p1 to p{MAX_SEATS}", excerpt(word))
        })
    }
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Strength {
    Easy,
    Normal,
    Hard,
}

/// What a bot is told when it takes a seat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BotSeat {
    pub(crate) seat: Seat,
    pub(crate) strength: Strength,
    /// For its own chance. It differs from that of the rules and of the other seats.
    pub(crate) seed: u64,
}

/// A human in a seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Person {
    pub(crate) controller: Controller,
    /// It may be empty.
    pub(crate) name: String,
}

/// A name as it is kept: on one line, with single spaces.
pub(crate) fn read_name(typed: &str) -> Result<String, String> {
    let name = text::printable(Vec::from_iter(typed.split_whitespace()).join(" "));
    match name.chars().count() {
        ..=MAX_NAME => Ok(name),
        _ => Err(format!("a name has at most {MAX_NAME} characters")),
    }
}

/// Who holds a seat.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Player {
    Human(Person),
    Bot(Strength),
}

impl Player {
    pub(crate) fn person(&self) -> Option<&Person> {
        if let Self::Human(person) = self { Some(person) } else { None }
    }

    /// What it is called on screen, in this seat.
    pub(crate) fn name(&self, seat: Seat) -> impl Label {
        PlayerName(self, seat)
    }

    /// The value of the option that lists these players.
    pub(crate) fn list(players: &[Self]) -> String {
        let word = |player: &Self| match player {
            Self::Human(_) => HUMAN.into(),
            Self::Bot(strength) => strength.to_string(),
        };
        Vec::from_iter(players.iter().map(word)).join(",")
    }

    /// A value of that option in few words, such as "2 + Easy bot ×3".
    pub(crate) fn describe_list(list: &str, language: &Language) -> String {
        let Ok(players) = Self::read_list(list) else { return list.into() };
        let groups = players.chunk_by(PartialEq::eq).map(|alike| {
            match (&alike[0], alike[0].name(Seat::FIRST).to_text(language), alike.len()) {
                (Self::Human(_), _, count) => count.to_string(),
                (Self::Bot(_), name, 1) => name,
                (Self::Bot(_), name, count) => format!("{name} ×{count}"),
            }
        });
        Vec::from_iter(groups).join(" + ")
    }

    /// The reverse of [`Self::list`], which knows nothing of the people.
    fn read_list(list: &str) -> Result<Vec<Self>, String> {
        let words = list.trim_end_matches(',').split(',').flat_map(|it| it.trim().split(' '));
        let player = |word: &str| match word {
            HUMAN => Ok(Self::Human(Person::default())),
            _ => {
                word.parse().map(Self::Bot).map_err(|_| format!("{:?} is no player", excerpt(word)))
            }
        };
        words.take(MAX_SEATS + 1).map(player).collect()
    }
}

struct PlayerName<'a>(&'a Player, Seat);

impl Label for PlayerName<'_> {
    fn write(&self, language: &Language, out: &mut String) {
        match self.0 {
            Player::Human(Person { name, .. }) if !name.is_empty() => out.push_str(name),
            Player::Human(_) => {
                tr("player-number").with("number", &self.1.number()).write(language, out)
            }
            Player::Bot(Strength::Easy) => tr("easy-bot").write(language, out),
            Player::Bot(Strength::Normal) => tr("normal-bot").write(language, out),
            Player::Bot(Strength::Hard) => tr("hard-bot").write(language, out),
        }
    }
}

/// How a seat stands in a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placing {
    pub(crate) seat: Seat,
    pub(crate) score: u64,
    /// From 1. Equal scores share a place.
    pub(crate) place: usize,
}

impl Placing {
    /// Those of these scores, which are by seat, with the best first.
    pub(crate) fn all(
        scores: impl Iterator<Item = u64> + Clone,
    ) -> impl Iterator<Item = Self> + Clone {
        let placings = Seat::all().zip(scores.clone()).map(move |(seat, score)| Self {
            seat,
            score,
            place: 1 + scores.clone().filter(|&other| other > score).count(),
        });
        (1..=MAX_SEATS).flat_map(move |place| placings.clone().filter(move |it| it.place == place))
    }

    /// The seat that is in first place alone.
    pub(crate) fn leader(placings: impl IntoIterator<Item = Self>) -> Option<Seat> {
        let mut first = placings.into_iter().filter(|placing| placing.place == 1);
        first.next().filter(|_| first.next().is_none()).map(|placing| placing.seat)
    }
}

/// How a mode for several is seated.
#[derive(Debug)]
pub(crate) struct Seating {
    /// It lists who plays.
    pub(crate) option: &'static OptionSpec,
    pub(crate) counts: RangeInclusive<usize>,
}

impl Seating {
    /// The option `seats`, where `allowed` says how many it takes.
    pub(crate) const fn option(allowed: &'static str) -> OptionSpec {
        OptionSpec {
            key: "seats",
            label: tr("seats"),
            default: "human,normal",
            choices: &[],
            allowed: Some(allowed),
            ranked: Ranked::Always,
        }
    }
}

impl Setup {
    /// Who plays, by seat, in a setup that has started.
    pub(crate) fn players(&self) -> Vec<Player> {
        let list = self.mode.seating.as_ref().map_or(HUMAN, |it| self.value(it.option));
        let mut players = Player::read_list(list).unwrap_or_default();
        for (seat, person) in &self.people {
            if let Some(player @ Player::Human(_)) = players.get_mut(seat.index()) {
                *player = Player::Human(person.clone());
            }
        }
        players
    }

    /// Seats these players, in a mode for several.
    pub(crate) fn seat(&mut self, players: &[Player]) {
        let Some(seating) = &self.mode.seating else { return };
        self.options.insert(seating.option.key, Player::list(players));
        let person = |(seat, player): (Seat, &Player)| Some((seat, player.person()?.clone()));
        self.people = Seat::all().zip(players).filter_map(person).collect();
    }

    /// Seats as few as the mode allows, for whom any level has room.
    pub(crate) fn seat_fewest(&mut self) {
        let count = self.mode.seating.as_ref().map_or(1, |it| *it.counts.start());
        self.seat(&vec![Player::Human(Person::default()); count]);
        self.people.clear();
    }

    /// Checks the list of players, and gives each person who has no controller one that is free.
    pub(super) fn check_seats(&mut self) -> Result<(), SetupError> {
        let Some(Seating { option, counts }) = &self.mode.seating else { return Ok(()) };
        let players = Player::read_list(self.value(option));
        let players = players.map_err(|cause| self.refuse(option, cause))?;
        if !counts.contains(&players.len()) {
            let amount = if players.len() < *counts.start() { "few" } else { "many" };
            return Err(self.refuse(option, format_args!("that is too {amount} players")));
        }
        self.options.insert(option.key, Player::list(&players));
        for (seat, _) in Seat::all().zip(players).filter(|it| it.1.person().is_some()) {
            let is_free = |it: &Controller| self.people.values().all(|by| by.controller != *it);
            let controller = Controller::all().find(is_free).unwrap_or_default();
            self.people.entry(seat).or_insert(Person { controller, name: String::new() });
        }
        Ok(())
    }
}
