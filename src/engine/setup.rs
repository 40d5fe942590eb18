//! A game's seed, options, levels and players: all that decides it beside the inputs.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

#[cfg(feature = "cli")]
use jiff::civil::Date;

use super::controls::Controller;
use super::medals::{Goals, Targets};
use super::seats::{Person, Player, SEATS, Seat};
use super::series::Series;
use super::{Game, LevelError, LevelText, Mode, Running};
use crate::base::language::{Label, Language, Message};
use crate::base::text::excerpt;

/// An option of a mode, which the menu offers and `--set KEY=VALUE` sets. Each value has its own
/// table of best scores.
///
/// ```
/// # use centicade::game::*;
/// static SPEED: OptionSpec = OptionSpec::new("speed", "Speed", &[("2", "Slow"), ("5", "Fast")]);
///
/// fn speed(setup: &mut Setup) -> Result<i32, SetupError> {
///     setup.option(&SPEED)
/// }
/// ```
#[derive(Debug)]
pub struct OptionSpec {
    pub(crate) key: &'static str,
    pub(crate) label: Message,
    /// The value of the option when it is not set. Replays depend on it, so it never changes.
    pub(crate) default: &'static str,
    /// The values that the menu offers, each with its label. The menu leaves out an option that
    /// has no choices.
    pub(crate) choices: &'static [(&'static str, &'static str)],
    /// A description of the values that may be typed, which follows "use" in an error message. With
    /// `None`, only the choices are allowed.
    pub(crate) allowed: Option<&'static str>,
    pub(crate) ranked: Ranked,
}

/// Whether each value of an option has its own table of best scores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ranked {
    Never,
    Always,
    /// Each value has its own table, but the default value is left out of the table's key, so that
    /// records set before the option existed count as the default's.
    UnlessDefault,
}

impl OptionSpec {
    /// The option `key`, which takes one of the `choices` and by default the first.
    ///
    /// Each choice is a value and its label in the menu. Write keys and values in lower case.
    pub const fn new(
        key: &'static str,
        label: &'static str,
        choices: &'static [(&'static str, &'static str)],
    ) -> Self {
        let default = match choices {
            [(first, _), ..] => *first,
            [] => "",
        };
        let label = Message::Text(label);
        Self { key, label, default, choices, allowed: None, ranked: Ranked::Always }
    }

    /// Makes `value` the default, in place of the first choice. Replays that do not name the option
    /// use the default, so changing it changes their games.
    #[must_use]
    pub const fn by_default(self, value: &'static str) -> Self {
        Self { default: value, ..self }
    }

    /// Lets `--set` give any value that [`Setup::option`] can parse. `words` describes the valid
    /// values, such as "a whole number from 1 to 9", and follows "use" in the error for a bad one.
    #[must_use]
    pub const fn allowing(self, words: &'static str) -> Self {
        Self { allowed: Some(words), ..self }
    }

    /// Says whether each value has records of its own. By default each has.
    pub(crate) const fn ranked(self, ranked: Ranked) -> Self {
        Self { ranked, ..self }
    }

    /// The values that the menu offers.
    pub(crate) fn values(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.choices.iter().map(|&(value, _)| value)
    }

    /// The label of a value, if the menu offers that value.
    pub(crate) fn label_of(&self, value: &str) -> Option<Message> {
        let (_, label) = self.choices.iter().find(|&&(choice, _)| choice == value)?;
        Some(Message::Text(label))
    }

    /// A value's label in a language, or the value itself if it has no label.
    pub(crate) fn describe(&self, value: &str, language: &Language) -> String {
        self.label_of(value).map_or(value.into(), |label| label.to_text(language))
    }

    /// A description of the values that may be typed, to follow "use" in an error message.
    fn advice(&self) -> String {
        if let Some(words) = self.allowed {
            return words.into();
        }
        let values: Vec<_> = self.values().collect();
        match values.as_slice() {
            [] => String::new(),
            [only] => only.to_string(),
            [others @ .., last] => format!("{} or {last}", others.join(", ")),
        }
    }
}

/// The reason why a game cannot start. It displays the option, its value, and what to use instead.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct SetupError {
    message: String,
    pub(crate) culprit: Option<Culprit>,
}

/// The part of a setup that is to blame for a [`SetupError`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum Culprit {
    /// The value of the option with this key.
    Value(&'static str),
    /// The line with this number, from 1, in the text of the set of levels.
    LevelLine(usize),
}

impl From<LevelError> for SetupError {
    fn from(LevelError { line, cause }: LevelError) -> Self {
        Self { message: cause, culprit: Some(Culprit::LevelLine(line)) }
    }
}

/// The seed and the options with which a game starts.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(crate) mode: &'static Mode,
    /// The revision of the rules, from 1 to [`Mode::latest_revision`].
    pub(crate) revision: usize,
    pub(crate) seed: u64,
    pub(crate) options: BTreeMap<&'static str, String>,
    /// The set of levels to play. With `None`, starting the game puts the built-in set here.
    pub(crate) levels: Option<LevelText>,
    /// The name and controller of each human in a multiplayer game. The rules never see these.
    pub(crate) people: BTreeMap<Seat, Person>,
}

impl Setup {
    /// The setup of a new game, with the latest rules and the default options.
    pub(crate) fn new(mode: &'static Mode, seed: u64) -> Self {
        Self {
            mode,
            revision: mode.latest_revision(),
            seed,
            options: BTreeMap::new(),
            levels: None,
            people: BTreeMap::new(),
        }
    }

    /// The seed for the game's [`Chance`](crate::game::Chance). In the window, each game gets a
    /// new seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many play, counting people and bots. It is 1 unless the mode has
    /// [seats](crate::game::Mode::seats).
    pub fn seat_count(&self) -> usize {
        self.players().len()
    }

    /// How many of the earlier matches of a series each seat has won. Rules can use it to have the
    /// players change ends. In a game for one it is `[0]`.
    pub fn wins(&self) -> Vec<u16> {
        let series = if self.mode.seating.is_some() { Series::of(self).ok() } else { None };
        let seats = Seat::all().take(self.seat_count());
        seats.map(|seat| series.unwrap_or_default().wins(seat)).collect()
    }

    /// The setup of a new game with `seed` and the latest rules. It keeps this one's options,
    /// levels, and players' names and controllers.
    pub(crate) fn renewed(self, seed: u64) -> Self {
        Self { revision: self.mode.latest_revision(), seed, ..self }
    }

    /// Sets an option from text, which is trimmed and put in lower case. Fails if the mode has no
    /// option `key`. A mode can use this to replace a value such as `random` with the one that it
    /// stands for, which replays and records then hold.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), SetupError> {
        let specs: Vec<_> = self.mode.all_options().collect();
        let Some(spec) = specs.iter().find(|spec| spec.key.eq_ignore_ascii_case(key.trim())) else {
            let keys: Vec<_> = specs.iter().map(|spec| spec.key).collect();
            let known = if keys.is_empty() {
                "it has no options".into()
            } else {
                format!("its options are {}", keys.join(", "))
            };
            let message = format!("{} has no option {key:?}; {known}", self.mode.name);
            return Err(SetupError { message, culprit: None });
        };
        self.options.insert(spec.key, value.trim().to_lowercase());
        Ok(())
    }

    /// An option's value as it is written, or else the option's default.
    ///
    /// # Panics
    ///
    /// If the mode does not list the option.
    #[track_caller]
    pub fn value(&self, spec: &OptionSpec) -> &str {
        assert!(
            self.mode.all_options().any(|own| own.key == spec.key),
            "the option {:?} is read but was never declared; list it in its mode's `.options(&[…])`",
            spec.key
        );
        self.options.get(spec.key).map_or(spec.default, String::as_str)
    }

    /// Parses an option's [value](Self::value), and stores it again in its `Display` form, so that
    /// `+5` and `5` share their records.
    #[track_caller]
    pub fn option<T: FromStr + Display>(&mut self, spec: &OptionSpec) -> Result<T, SetupError> {
        let text = self.value(spec);
        let Ok(value) = text.parse::<T>() else {
            assert!(
                spec.label_of(text).is_none(),
                "the option {:?} offers {text:?}, which does not parse as {}; read it with `Setup::value`",
                spec.key,
                std::any::type_name::<T>()
            );
            return Err(self.refuse(spec, ""));
        };
        self.options.insert(spec.key, value.to_string());
        Ok(value)
    }

    /// The error for an option's present value, such as one out of range. `reason` may be empty.
    pub fn refuse(&self, spec: &OptionSpec, reason: impl Display) -> SetupError {
        let mut reason = reason.to_string();
        if !reason.is_empty() {
            reason.insert_str(0, ": ");
        }
        let value = excerpt(self.value(spec));
        let message = format!("{} cannot be {value:?}{reason}; use {}", spec.key, spec.advice());
        SetupError { message, culprit: Some(Culprit::Value(spec.key)) }
    }

    /// The keys and values of the options that tell one table of records from another.
    pub(crate) fn ranked_options(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.mode.all_options().filter_map(|spec| {
            let value = self.value(spec);
            let is_ranked = match spec.ranked {
                Ranked::Never => false,
                Ranked::Always => true,
                Ranked::UnlessDefault => value != spec.default,
            };
            is_ranked.then_some((spec.key, value))
        })
    }

    /// Whether the game plays its mode's built-in levels.
    pub(crate) fn is_campaign(&self) -> bool {
        match (self.mode.levels, &self.levels) {
            (Some(format), Some(set)) => format.is_campaign(set),
            _ => false,
        }
    }

    /// The medal targets of this game. For a mode with medals per level, they are those of `level`,
    /// from 1, and only one player on the built-in levels has any. Otherwise `level` is ignored.
    pub(crate) fn targets(&self, level: usize) -> Option<Targets> {
        match self.mode.goals? {
            Goals::Levels(of_level) if self.is_campaign() && self.players().len() == 1 => {
                of_level(level - 1)
            }
            Goals::Score(targets) if self.players().len() == 1 => Some(targets),
            Goals::Levels(_) | Goals::Score(_) => None,
            Goals::Boards(key, of_board) => of_board(self.options.get(key)?),
        }
    }

    /// The medal targets of each level, for a mode with medals per level. The list is empty unless
    /// one player plays the built-in levels.
    pub(crate) fn level_targets(&self) -> Vec<Targets> {
        (1..).map_while(|level| self.targets(level)).collect()
    }

    /// The player in each seat. The list may be empty or invalid until `start` has checked it.
    pub(crate) fn players(&self) -> Vec<Player> {
        let mut players = match self.mode.seating {
            Some(_) => Player::read_list(self.value(&SEATS)).unwrap_or_default(),
            None => vec![Player::Human(Person::default())],
        };
        for (seat, person) in &self.people {
            if let Some(Player::Human(seated)) = players.get_mut(seat.index()) {
                *seated = person.clone();
            }
        }
        players
    }

    /// Makes `players` the game's players, in seat order. Does nothing in a single-player mode.
    pub(crate) fn seat(&mut self, players: &[Player]) {
        if self.mode.seating.is_none() {
            return;
        }
        self.options.insert(SEATS.key, Player::list(players));
        self.people.clear();
        for (seat, player) in Seat::all().zip(players) {
            if let Player::Human(person) = player {
                self.people.insert(seat, person.clone());
            }
        }
    }

    /// Replaces the players with the fewest humans that the mode allows, so that no level is
    /// refused for having too little room for them.
    pub(crate) fn seat_fewest(&mut self) {
        let count = self.mode.seating.as_ref().map_or(1, |counts| *counts.start());
        self.seat(&vec![Player::Human(Person::default()); count]);
        self.people.clear();
    }

    /// Starts a game, and writes the defaults of options that were left out into this setup.
    pub(crate) fn start(&mut self) -> Result<Box<dyn Running>, SetupError> {
        let mode = self.mode;
        if let Some(counts) = &mode.seating {
            self.fill_seats(counts)?;
            Series::of(self)?;
        }
        let Some(start) = mode.revision(self.revision) else {
            let message = format!("{} has no rules {}", mode.name, self.revision);
            return Err(SetupError { message, culprit: None });
        };
        // An option that allows more than its choices is for the mode to check.
        for spec in mode.options.iter().filter(|spec| spec.allowed.is_none()) {
            if spec.label_of(self.value(spec)).is_none() {
                return Err(self.refuse(spec, ""));
            }
            self.options.entry(spec.key).or_insert_with(|| spec.default.into());
        }
        let Game(running) = start(self)?;
        Ok(running)
    }

    /// Checks the list of players, and gives each person who has no controller one that is free.
    fn fill_seats(&mut self, counts: &RangeInclusive<usize>) -> Result<(), SetupError> {
        let list = self.value(&SEATS);
        let players = Player::read_list(list).map_err(|cause| self.refuse(&SEATS, cause))?;
        let (fewest, most) = (*counts.start(), *counts.end());
        if players.len() < fewest {
            return Err(
                self.refuse(&SEATS, format!("that is too few players (the least is {fewest})"))
            );
        } else if players.len() > most {
            return Err(
                self.refuse(&SEATS, format!("that is too many players (the most is {most})"))
            );
        }
        self.options.insert(SEATS.key, Player::list(&players));
        for (seat, player) in Seat::all().zip(players) {
            if player.person().is_some() && !self.people.contains_key(&seat) {
                let is_free = |&controller: &Controller| {
                    self.people.values().all(|person| person.controller != controller)
                };
                let controller = Controller::all().find(is_free).unwrap_or_default();
                self.people.insert(seat, Person { controller, name: String::new() });
            }
        }
        Ok(())
    }
}

// The daily games. A day's game has its date as its seed, so a replay of it needs no other mark.
#[cfg(feature = "cli")]
impl Setup {
    /// The date from which the daily games are numbered, starting at 0.
    pub(crate) const FIRST_DAY: Date = jiff::civil::date(1970, 1, 1);

    /// The setup of a day's game, if the mode has daily games and the day is not before 1970.
    pub(crate) fn daily(mode: &'static Mode, day: Date) -> Option<Self> {
        let set_up = mode.daily?;
        let number = usize::try_from((day - Self::FIRST_DAY).get_days()).ok()?;
        let digits =
            i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
        let mut setup = Self::new(mode, digits.unsigned_abs());
        set_up(&mut setup, number);
        Some(setup)
    }

    /// The date of the daily game that this setup matches, if any. Call it only after `start`.
    pub(crate) fn day(&self) -> Option<Date> {
        let year = i16::try_from(self.seed / 10_000).ok()?;
        let month = (self.seed / 100 % 100) as i8;
        let day = Date::new(year, month, (self.seed % 100) as i8).ok()?;
        let daily = Self::daily(self.mode, day)?;
        let is_same = daily.revision == self.revision
            && daily.levels == self.levels
            && daily.ranked_options().eq(self.ranked_options())
            && self.has_board_of(daily);
        is_same.then_some(day)
    }

    /// Whether this setup deals the same puzzle board as `other`. Equal seeds are not enough, since
    /// an option can give the board itself. Always true for a mode that is not a puzzle.
    fn has_board_of(&self, mut other: Self) -> bool {
        let super::Pacing::Puzzle { retry, .. } = self.mode.pacing else { return true };
        let mut own = self.clone();
        retry(&mut own);
        retry(&mut other);
        other.options.iter().all(|(key, value)| own.options.get(key) == Some(value))
    }
}
