//! The texts on screen and their translations: one Fluent file for each language, with English as
//! the fallback.

#[cfg(test)]
mod tests;
mod translation;

use std::fmt::{self, Display, Write};
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
pub(crate) use translation::Translation;
use translation::{Bundle, Parsed, format_message, parse_bundle};
use unic_langid::LanguageIdentifier;

use super::program;

/// The folder, in an assets folder, that holds the player's translations.
pub(crate) const FOLDER: &str = "languages";
/// The prefix of the identifiers of the Fluent messages that translate built-in levels' titles.
const TITLE_PREFIX: &str = "title-";
/// The code and the text of each file in `assets/builtin/languages`.
pub(crate) static BUILTIN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The built-in translations, each parsed when it is first needed, because most never are.
static PARSED: [OnceLock<Bundle>; BUILTIN.len()] = [const { OnceLock::new() }; BUILTIN.len()];

static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::of("en"));

/// A language of the screen. It is cheap to clone, and its default is English.
#[derive(Clone)]
pub struct Language {
    code: LanguageIdentifier,
    /// The player's translations into this language, which take priority over the built-in one.
    custom: Arc<[Arc<Parsed>]>,
    /// The custom English texts, for what this language lacks. They hold a game's own messages.
    custom_english: Arc<[Arc<Parsed>]>,
    /// The index in [`BUILTIN`] of the built-in translation, if there is one.
    builtin: Option<usize>,
}

impl Language {
    /// The built-in language with this code.
    pub(crate) fn of(code: &str) -> Self {
        Languages::default().matching(&[code]).expect("it is built in")
    }

    #[cfg(test)]
    pub(crate) fn all_builtin() -> Vec<Self> {
        BUILTIN.iter().map(|(code, _)| Self::of(code)).collect()
    }

    /// The language's code, such as `vi` or `pt-BR`.
    pub(crate) fn code(&self) -> String {
        self.code.to_string()
    }

    /// The language's name for itself or, if its files give none, its code.
    pub(crate) fn name(&self) -> String {
        let is_named = self.own_bundles().any(|bundle| bundle.has_message("language-name"));
        if is_named { tr("language-name").to_text(self) } else { self.code() }
    }

    /// A message for each thing that is wrong with the player's translations into this language.
    pub(crate) fn mistakes(&self) -> Vec<String> {
        self.custom.iter().flat_map(|parsed| parsed.mistakes.clone()).collect()
    }

    /// Adds a level's translated title to `out`, or `title` itself if it has no translation. The
    /// title "Two Words" is looked up as the message `title-two-words`.
    pub(crate) fn write_title(&self, title: &str, out: &mut String) {
        let id = format!("{TITLE_PREFIX}{}", title.replace(' ', "-").to_ascii_lowercase());
        let translated = self.format(&id, &FluentArgs::new());
        out.push_str(translated.as_deref().unwrap_or(title));
    }

    /// The text of message `id` from the first file that can give it: the player's translations,
    /// then the built-in one, then English. `None` if none can.
    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let english = self.custom_english.iter().map(|parsed| &parsed.bundle);
        let mut bundles = self.own_bundles().chain(english).chain(ENGLISH.own_bundles());
        bundles.find_map(|bundle| format_message(bundle, id, arguments))
    }

    fn own_bundles(&self) -> impl Iterator<Item = &Bundle> {
        let custom = self.custom.iter().map(|parsed| &parsed.bundle);
        custom.chain(self.builtin_bundle())
    }

    fn builtin_bundle(&self) -> Option<&Bundle> {
        let index = self.builtin?;
        let (_, source) = BUILTIN[index];
        Some(PARSED[index].get_or_init(|| {
            let (bundle, _mistakes) = parse_bundle(&self.code, source);
            bundle
        }))
    }
}

impl Default for Language {
    fn default() -> Self {
        ENGLISH.clone()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.code)
    }
}

/// Every language on offer. The default value has the built-in languages.
#[derive(Clone, Debug, Default)]
pub(crate) struct Languages {
    /// The player's translations, highest priority first.
    custom: Vec<Arc<Translation>>,
}

impl Languages {
    /// Adds a translation, which wins over the earlier ones. Its file is not read yet.
    pub(crate) fn add(&mut self, translation: Arc<Translation>) {
        self.custom.insert(0, translation);
    }

    /// The code of each language, in alphabetical order.
    pub(crate) fn all(&self) -> Vec<String> {
        self.identifiers().iter().map(LanguageIdentifier::to_string).collect()
    }

    fn identifiers(&self) -> Vec<LanguageIdentifier> {
        let mut codes: Vec<_> = builtin_codes().collect();
        codes.extend(self.custom.iter().map(|file| file.code().clone()));
        codes.sort();
        codes.dedup();
        codes
    }

    /// The available language that best matches `locales`, such as `vi-VN`, given in order of
    /// preference, or `None` if none matches. The player's files for that language are read now.
    pub(crate) fn matching(&self, locales: &[impl AsRef<str>]) -> Option<Language> {
        let wanted: Vec<_> =
            locales.iter().filter_map(|name| parse_locale(name.as_ref())).collect();
        let offered = self.identifiers();
        let found = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Matching);
        let code = *found.first()?;
        let custom = |code: &LanguageIdentifier| {
            let files = self.custom.iter().filter(|file| file.code() == code);
            files.map(|file| file.parsed()).collect()
        };
        Some(Language {
            code: code.clone(),
            custom: custom(code),
            custom_english: custom(&parse_locale("en")?),
            builtin: builtin_codes().position(|builtin| builtin == *code),
        })
    }

    /// English, with any custom texts for it.
    pub(crate) fn english(&self) -> Language {
        self.matching(&["en"]).expect("it is built in")
    }

    /// The available language codes as a phrase for an error message, such as "one of en, vi".
    pub(crate) fn codes(&self) -> String {
        format!("one of {}", self.all().join(", "))
    }
}

fn builtin_codes() -> impl Iterator<Item = LanguageIdentifier> {
    BUILTIN.iter().map(|(code, _)| code.parse().expect("a file is named after its language"))
}

/// The language of a locale such as `zh_CN.UTF-8` or `de_DE@euro`.
fn parse_locale(locale: &str) -> Option<LanguageIdentifier> {
    locale.split(['.', '@']).next()?.parse().ok()
}

/// A text that [`Scene::text`](crate::game::Scene::text) can write: anything that is [`Display`].
///
/// ```
/// # use centicade::game::*;
/// fn draw_lives(lives: u8, scene: &mut Scene) {
///     let style = TextStyle::new(20.0, palette::TEXT);
///     scene.text(format_args!("{lives} lives"), Rect::new(8.0, 8.0, 120.0, 24.0), style);
/// }
/// ```
pub trait Label {
    /// Adds the text to `out`. Other crates cannot implement this, as `Language` is not exported.
    #[doc(hidden)]
    fn write(&self, language: &Language, out: &mut String);

    /// The text as a new string, translated into `language` if it is a translatable message.
    #[doc(hidden)]
    fn to_text(&self, language: &Language) -> String {
        let mut text = String::new();
        self.write(language, &mut text);
        text
    }
}

impl<T: Display> Label for T {
    fn write(&self, _: &Language, out: &mut String) {
        write!(out, "{self}").expect("a string takes any text");
    }
}

/// Two labels with a space between them.
pub(crate) struct Sentences<A, B>(pub(crate) A, pub(crate) B);

impl<A: Label, B: Label> Label for Sentences<A, B> {
    fn write(&self, language: &Language, out: &mut String) {
        let Self(first, second) = self;
        first.write(language, out);
        out.push(' ');
        second.write(language, out);
    }
}

/// A text of the arcade, which is looked up in the language of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Message {
    /// The identifier of a message in the Fluent files.
    Translated(&'static str),
    /// A text that is shown as it is, such as `4×4`, unless it is the identifier of a message.
    Text(&'static str),
}

/// The message with this identifier. A test checks that `en.ftl` has it.
pub(crate) const fn tr(id: &'static str) -> Message {
    Message::Translated(id)
}

impl Message {
    /// Gives the message's variable `name` a value.
    pub(crate) fn with<'a>(self, name: &'static str, value: &'a dyn Display) -> Translated<'a> {
        Translated { message: self, values: [None; 4] }.with(name, value)
    }
}

impl Label for Message {
    fn write(&self, language: &Language, out: &mut String) {
        Translated { message: *self, values: [None; 4] }.write(language, out);
    }
}

/// A text in the player's language: a message of the Fluent files in a skin's `languages/`, with the
/// values of up to four variables.
///
/// ```
/// # use centicade::game::*;
/// // The game's own skin has `wave = Wave { $number }` in `languages/en.ftl`.
/// fn announce(wave: u32, rect: Rect, scene: &mut Scene) {
///     let words = Translated::new("wave").with("number", &wave);
///     scene.text(words, rect, TextStyle::new(32.0, palette::TEXT));
/// }
/// ```
#[derive(Clone, Copy)]
pub struct Translated<'a> {
    message: Message,
    values: [Option<(&'static str, &'a dyn Display)>; 4],
}

impl<'a> Translated<'a> {
    /// The message with this identifier. A language that lacks it shows the English one, or else the
    /// identifier itself.
    pub const fn new(id: &'static str) -> Self {
        Self { message: Message::Text(id), values: [None; 4] }
    }

    /// Gives one more of the message's variables a value.
    pub fn with(mut self, name: &'static str, value: &'a dyn Display) -> Self {
        let free = self.values.iter_mut().find(|slot| slot.is_none());
        *free.expect("a message has at most four variables") = Some((name, value));
        self
    }

    /// The message's variables as Fluent takes them. Every message may also name `$program`.
    fn arguments(&self) -> FluentArgs<'static> {
        let mut arguments = FluentArgs::new();
        arguments.set("program", program::name());
        for (name, value) in self.values.into_iter().flatten() {
            arguments.set(name, fluent_value(value.to_string()));
        }
        arguments
    }
}

impl Label for Translated<'_> {
    fn write(&self, language: &Language, out: &mut String) {
        let (Message::Translated(id) | Message::Text(id)) = self.message;
        match language.format(id, &self.arguments()) {
            Some(text) => out.push_str(&text),
            None => {
                debug_assert_eq!(
                    self.message,
                    Message::Text(id),
                    "not in en.ftl, or lacks a value"
                );
                out.push_str(id);
            }
        }
    }
}

/// Converts a variable's text to a Fluent number if it is a plain whole number, since only numbers
/// select plural forms. Anything else, such as "007", stays text.
fn fluent_value(text: String) -> FluentValue<'static> {
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}
