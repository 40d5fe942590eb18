//! Every on-screen text, in each language. The translations are model-written.

use std::fmt::{self, Display, Write};

use serde::{Deserialize, Serialize};

/// Declares messages as `NAME: "English", "Vietnamese", "Chinese";`, so none can lack a language.
macro_rules! messages {
    ($($name:ident: $en:literal, $vi:literal, $zh:literal;)*) => {
        $(pub(crate) const $name: $crate::base::messages::Message =
            $crate::base::messages::Message([$en, $vi, $zh]);)*
        #[cfg(test)]
        pub(super) const ALL: &[$crate::base::messages::Message] = &[$($name),*];
    };
}

pub(crate) mod app;
pub(crate) mod breakout;
pub(crate) mod classics;
pub(crate) mod common;
pub(crate) mod fifteen;
pub(crate) mod snake;

/// A language of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    /// English
    #[default]
    En,
    /// Vietnamese
    Vi,
    /// Simplified Chinese
    Zh,
}

impl Language {
    pub(crate) const ALL: [Self; 3] = [Self::En, Self::Vi, Self::Zh];

    /// The language for a locale such as `vi-VN`; English for one that we do not speak.
    pub(crate) fn of_locale(locale: &str) -> Self {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default();
        clap::ValueEnum::from_str(code, true).unwrap_or_default()
    }
}

/// One text in every language. Each `{}` in it stands for a value, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Message([&'static str; 3]);

impl Message {
    /// A text that reads the same in every language, such as `4×4`.
    pub(crate) const fn untranslated(text: &'static str) -> Self {
        Self([text; 3])
    }

    pub(crate) fn text(self, language: Language) -> &'static str {
        self.0[language as usize]
    }

    /// The message with its `{}`s filled in.
    pub(crate) fn with<const N: usize>(self, values: [&dyn Display; N]) -> Filled<'_, N> {
        Filled { message: self, values }
    }
}

/// A [`Message`] and the values that go into it.
pub(crate) struct Filled<'a, const N: usize> {
    message: Message,
    values: [&'a dyn Display; N],
}

/// Anything that can stand on screen: a message, or text that needs no translation.
pub(crate) trait Label {
    fn write(&self, language: Language, out: &mut String) -> fmt::Result;

    fn to_text(&self, language: Language) -> String {
        let mut text = String::new();
        self.write(language, &mut text).expect("writing to a string cannot fail");
        text
    }
}

impl Label for Message {
    fn write(&self, language: Language, out: &mut String) -> fmt::Result {
        out.write_str(self.text(language))
    }
}

impl<const N: usize> Label for Filled<'_, N> {
    fn write(&self, language: Language, out: &mut String) -> fmt::Result {
        let mut values = self.values.iter();
        self.message.text(language).split("{}").try_for_each(|part| match values.next() {
            Some(value) => write!(out, "{part}{value}"),
            None => out.write_str(part),
        })
    }
}

impl<T: Display> Label for T {
    fn write(&self, _: Language, out: &mut String) -> fmt::Result {
        write!(out, "{self}")
    }
}

/// Every message that there is.
#[cfg(test)]
pub(crate) fn all() -> impl Iterator<Item = Message> {
    [app::ALL, breakout::ALL, classics::ALL, common::ALL, fifteen::ALL, snake::ALL]
        .concat()
        .into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_translation_is_there_and_takes_the_same_values() {
        for message in all() {
            let slots = message.0.map(|text| text.matches("{}").count());
            assert_eq!(slots, [slots[0]; 3], "{message:?}");
            assert!(!message.0.contains(&""), "{message:?}");
        }
    }

    #[test]
    fn a_locale_picks_its_language() {
        let locales = ["vi-VN", "zh_CN.UTF-8", "zh-Hans", "fr-FR", "C", ""];
        use Language::*;
        assert_eq!(locales.map(Language::of_locale), [Vi, Zh, Zh, En, En, En]);
    }
}
