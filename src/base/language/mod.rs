//! Translations: one Fluent file for each language, with English behind them all.

mod bundle;
mod message;
#[cfg(test)]
mod tests;
mod translation;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use bundle::Bundle;
use fluent_bundle::FluentArgs;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
pub use message::Label;
pub(crate) use message::{Message, Sentences, tr};
use translation::Parsed;
pub(crate) use translation::Translation;
use unic_langid::LanguageIdentifier;

/// The folder, in an assets folder, that holds the player's translations.
pub(crate) const FOLDER: &str = "languages";
/// The start of the identifier of a built-in level's title.
const TITLE_PREFIX: &str = "title-";
/// The code and the text of each file in `assets/builtin/languages`.
pub(crate) static BUILTIN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The built-in translations, each parsed when it is first needed, because most never are.
static PARSED: [OnceLock<Bundle>; BUILTIN.len()] = [const { OnceLock::new() }; BUILTIN.len()];

static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    let index = BUILTIN.iter().position(|&(code, _)| code == "en");
    Language::builtin(index.expect("English is built in"))
});

/// A language of the screen. It is cheap to clone, and its default is English.
#[derive(Clone)]
pub struct Language {
    code: LanguageIdentifier,
    /// The player's translations into this language, which come before the built-in one.
    custom: Arc<[Arc<Parsed>]>,
    /// The index in [`BUILTIN`] of the built-in translation, if there is one.
    builtin: Option<usize>,
}

impl Language {
    /// The language at this index in [`BUILTIN`].
    fn builtin(index: usize) -> Self {
        let (code, _) = BUILTIN[index];
        let code = code.parse().expect("a built-in translation is named after its language");
        Self { code, custom: Arc::default(), builtin: Some(index) }
    }

    /// The built-in language with this code.
    #[cfg(test)]
    pub(crate) fn of(code: &str) -> Self {
        Languages::default().matching(&[code]).expect("it is built in")
    }

    #[cfg(test)]
    pub(crate) fn all_builtin() -> Vec<Self> {
        (0..BUILTIN.len()).map(Self::builtin).collect()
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

    /// Writes the message `title-two-words` for the title "Two Words", or else the title itself.
    pub(crate) fn write_title(&self, title: &str, out: &mut String) {
        let id = format!("{TITLE_PREFIX}{}", title.replace(' ', "-").to_ascii_lowercase());
        let translated = self.format(&id, &FluentArgs::new());
        out.push_str(translated.as_deref().unwrap_or(title));
    }

    /// The text of a message from the first file that can give it, with English as the last resort.
    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let mut bundles = self.own_bundles().chain(ENGLISH.own_bundles());
        bundles.find_map(|bundle| bundle::format(bundle, id, arguments))
    }

    fn own_bundles(&self) -> impl Iterator<Item = &Bundle> {
        let custom = self.custom.iter().map(|parsed| &parsed.bundle);
        custom.chain(self.builtin_bundle())
    }

    fn builtin_bundle(&self) -> Option<&Bundle> {
        let index = self.builtin?;
        let (_, source) = BUILTIN[index];
        Some(PARSED[index].get_or_init(|| {
            let (bundle, _mistakes) = bundle::parse(&self.code, source);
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
#[derive(Clone, Debug)]
pub(crate) struct Languages {
    by_code: BTreeMap<LanguageIdentifier, LanguageFiles>,
}

/// The files that translate into one language.
#[derive(Clone, Debug, Default)]
struct LanguageFiles {
    /// The index in [`BUILTIN`] of the built-in translation, if there is one.
    builtin: Option<usize>,
    /// The player's translations, with the one that wins first.
    custom: Vec<Arc<Translation>>,
}

impl Default for Languages {
    fn default() -> Self {
        let mut by_code = BTreeMap::new();
        for index in 0..BUILTIN.len() {
            let files = LanguageFiles { builtin: Some(index), custom: Vec::new() };
            by_code.insert(Language::builtin(index).code, files);
        }
        Self { by_code }
    }
}

impl Languages {
    /// Adds a translation, which wins over the earlier ones. Its file is not read yet.
    pub(crate) fn add(&mut self, translation: Arc<Translation>) {
        let files = self.by_code.entry(translation.code().clone()).or_default();
        files.custom.insert(0, translation);
    }

    /// The code of each language.
    pub(crate) fn all(&self) -> Vec<String> {
        self.by_code.keys().map(LanguageIdentifier::to_string).collect()
    }

    /// The best language for the first of these locales, such as `vi-VN`, that has one. Its files
    /// are read now.
    pub(crate) fn matching(&self, locales: &[impl AsRef<str>]) -> Option<Language> {
        let wanted: Vec<_> =
            locales.iter().filter_map(|name| parse_locale(name.as_ref())).collect();
        let offered: Vec<_> = self.by_code.keys().collect();
        let found = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Matching);
        let code = **found.first()?;
        let files = &self.by_code[code];
        let custom = files.custom.iter().map(|file| file.parsed()).collect();
        Some(Language { code: code.clone(), custom, builtin: files.builtin })
    }

    /// The codes that may be typed, as words that end the sentence "use …".
    pub(crate) fn codes(&self) -> String {
        format!("one of {}", self.all().join(", "))
    }
}

/// The language of a locale such as `zh_CN.UTF-8` or `de_DE@euro`.
fn parse_locale(locale: &str) -> Option<LanguageIdentifier> {
    locale.split(['.', '@']).next()?.parse().ok()
}
