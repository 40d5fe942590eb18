//! The declaration of one option of a mode.

use crate::base::language::{Label, Language, Message};

/// An option, which the menu offers and `--set KEY=VALUE` sets. Each value has its own records.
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
    /// The value of an option that was left out. Replays rest on it, so it never changes.
    pub(crate) default: &'static str,
    /// The values that the menu offers, each with its label. The menu leaves out an option that
    /// has no choices.
    pub(crate) choices: &'static [(&'static str, &'static str)],
    /// The values that may be typed, in words that end the sentence "use …". With `None`, only
    /// the choices are allowed.
    pub(crate) allowed: Option<&'static str>,
    pub(crate) ranked: Ranked,
}

/// Whether each value of an option has records of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ranked {
    Never,
    Always,
    /// Each value has its own records, but the default is not written in their key, so records
    /// from before the option existed stay in their table.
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

    /// Makes another value the default. Replays that do not name the option rest on it.
    #[must_use]
    pub const fn by_default(self, value: &'static str) -> Self {
        Self { default: value, ..self }
    }

    /// Lets `--set` give any value that [`Setup::option`](super::Setup::option) can parse. The
    /// error for another value ends in "use" and these words, such as "a whole number from 1 to 9".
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

    /// The values that may be typed, in words that end the sentence "use …".
    pub(super) fn advice(&self) -> String {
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
