//! One option of a mode.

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
    /// What the menu offers: each value as it is written, with its label. With none, the menu
    /// leaves the option out.
    pub(crate) choices: &'static [(&'static str, &'static str)],
    /// What may be typed, to end the sentence "use …". `None` takes the choices alone.
    pub(crate) allowed: Option<&'static str>,
    pub(crate) ranked: Ranked,
}

/// Whether scores compare only where an option is the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ranked {
    Never,
    Always,
    /// So they do, but its default is not written down: records from before it stay in their table.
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
        let default = if choices.is_empty() { "" } else { choices[0].0 };
        let label = Message::Text(label);
        Self { key, label, default, choices, allowed: None, ranked: Ranked::Always }
    }

    /// Makes another value the default. Replays that do not name the option rest on it.
    #[must_use]
    pub const fn by_default(self, value: &'static str) -> Self {
        Self { default: value, ..self }
    }

    /// Lets `--set` give any value that [`Setup::option`](super::Setup::option) can parse. Its error
    /// ends in "use" and these words, such as "a whole number from 1 to 9".
    #[must_use]
    pub const fn allowing(self, words: &'static str) -> Self {
        Self { allowed: Some(words), ..self }
    }

    /// What a value is called, if it is one that the menu offers.
    pub(crate) fn label_of(&self, value: &str) -> Option<Message> {
        self.choices.iter().find(|choice| choice.0 == value).map(|choice| Message::Text(choice.1))
    }

    /// Any value in words.
    pub(crate) fn describe(&self, value: &str, language: &Language) -> String {
        self.label_of(value).map_or(value.into(), |label| label.to_text(language))
    }

    /// Whether a value is refused before the mode sees it.
    pub(super) fn excludes(&self, value: &str) -> bool {
        self.allowed.is_none() && self.label_of(value).is_none()
    }

    /// What may be typed, to end the sentence "use …".
    pub(super) fn advice(&self) -> String {
        let values = Vec::from_iter(self.choices.iter().map(|choice| choice.0));
        match (self.allowed, &values[..]) {
            (Some(words), _) => words.into(),
            (None, [others @ .., last]) if !others.is_empty() => {
                format!("{} or {last}", others.join(", "))
            }
            (None, _) => values.concat(),
        }
    }
}
