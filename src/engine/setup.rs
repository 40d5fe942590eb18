//! A game's seed, options and levels: all that decides it beside the inputs.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use super::seats::{Person, Seat};
use super::{LevelError, LevelText, Mode, OptionSpec, Ranked, Running};
use crate::base::text::excerpt;

/// Why a game cannot start. It displays the option, its value, and what to use instead.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub(crate) Refusal);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{mode} has no option {key:?}; {known}")]
    UnknownOption { mode: &'static str, key: String, known: String },
    #[error("{mode} has no rules {revision}")]
    UnknownRevision { mode: &'static str, revision: usize },
    #[error("{key} cannot be {value:?}{reason}; use {allowed}")]
    BadValue { key: &'static str, value: String, reason: String, allowed: String },
    #[error("{}", .0.cause)]
    BadLevels(LevelError),
}

impl From<LevelError> for SetupError {
    fn from(error: LevelError) -> Self {
        Self(Refusal::BadLevels(error))
    }
}

/// The seed and the options with which a game starts.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(crate) mode: &'static Mode,
    /// That of its rules: from 1 to [`Mode::latest_revision`].
    pub(crate) revision: usize,
    pub(crate) seed: u64,
    pub(crate) options: BTreeMap<&'static str, String>,
    /// `None` stands for the mode's own levels, which starting writes in here.
    pub(crate) levels: Option<LevelText>,
    /// In a mode for several, the humans. The rules never see them.
    pub(crate) people: BTreeMap<Seat, Person>,
}

impl Setup {
    /// That of a new game, which takes the latest rules.
    pub(crate) fn new(mode: &'static Mode, seed: u64) -> Self {
        let (options, people) = Default::default();
        Self { mode, revision: mode.latest_revision(), seed, options, levels: None, people }
    }

    /// For the game's [`Chance`](crate::game::Chance). In the window each game has a new one.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The same options, levels and people, for a new game.
    pub(crate) fn renewed(self, seed: u64) -> Self {
        Self { revision: self.mode.latest_revision(), seed, ..self }
    }

    /// Sets an option as a person typed it. A mode can use it to replace a value such as `random`
    /// with the one that it stands for, which replays and records then hold.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), SetupError> {
        let specs = self.mode.options;
        let Some(spec) = specs.iter().find(|spec| spec.key.eq_ignore_ascii_case(key.trim())) else {
            let known = match Vec::from_iter(specs.iter().map(|spec| spec.key)).join(", ") {
                keys if keys.is_empty() => "it has no options".into(),
                keys => format!("its options are {keys}"),
            };
            let (mode, key) = (self.mode.name, key.into());
            return Err(SetupError(Refusal::UnknownOption { mode, key, known }));
        };
        self.options.insert(spec.key, value.trim().to_lowercase());
        Ok(())
    }

    /// An option as it is written, or its default. It panics if the mode does not list the option.
    #[track_caller]
    pub fn value(&self, spec: &OptionSpec) -> &str {
        assert!(
            self.mode.options.iter().any(|own| own.key == spec.key),
            "the option {:?} is read but was never declared; list it in its mode's `.options(&[…])`",
            spec.key
        );
        self.options.get(spec.key).map_or(spec.default, String::as_str)
    }

    /// The options by which its scores are ranked, each with its value.
    pub(crate) fn ranked_options(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let is_ranked = |spec: &&&OptionSpec| match spec.ranked {
            Ranked::UnlessDefault => self.value(spec) != spec.default,
            ranked => ranked == Ranked::Always,
        };
        self.mode.options.iter().filter(is_ranked).map(|spec| (spec.key, self.value(spec)))
    }

    /// Whether it plays its mode's built-in levels.
    pub(crate) fn is_campaign(&self) -> bool {
        let (Some(format), Some(set)) = (self.mode.levels, &self.levels) else {
            return false;
        };
        format.is_campaign(set)
    }

    /// Parses an option's [value](Self::value), and writes it back as it displays, so that `+5`
    /// and `5` share their records.
    #[track_caller]
    pub fn option<T: FromStr + Display>(&mut self, spec: &OptionSpec) -> Result<T, SetupError> {
        let Ok(value) = self.value(spec).parse::<T>() else {
            let (value, wanted) = (self.value(spec), std::any::type_name::<T>());
            assert!(
                spec.label_of(value).is_none(),
                "the option {:?} offers {value:?}, which does not parse as {wanted}; read it with `Setup::value`",
                spec.key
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
        let value = excerpt(self.value(spec)).into();
        SetupError(Refusal::BadValue { key: spec.key, value, reason, allowed: spec.advice() })
    }

    /// Starts the game, after which this setup names every option.
    pub(crate) fn start(&mut self) -> Result<Box<dyn Running>, SetupError> {
        self.check_seats()?;
        let (mode, revision) = (self.mode, self.revision);
        let Some(start) = mode.revision(revision) else {
            return Err(SetupError(Refusal::UnknownRevision { mode: mode.name, revision }));
        };
        for spec in mode.options.iter().filter(|spec| spec.allowed.is_none()) {
            if spec.excludes(self.value(spec)) {
                return Err(self.refuse(spec, ""));
            }
            self.options.entry(spec.key).or_insert_with(|| spec.default.into());
        }
        Ok(start(self)?.0)
    }
}
