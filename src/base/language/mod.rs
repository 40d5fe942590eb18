//! Translations: one Fluent file for each language, with English behind them all.

mod bundle;
mod message;
#[cfg(test)]
mod tests;
mod translation;

use std::collections::BTreeMap;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, LazyLock, OnceLock};

use bundle::Bundle;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use fluent_syntax::ast::PatternElement;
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

/// Each built-in translation is read when it is first needed, because most never are.
static PARSED: [OnceLock<Bundle>; BUILTIN.len()] = [const { OnceLock::new() }; BUILTIN.len()];

static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    Language::builtin(BUILTIN.iter().position(|file| file.0 == "en").expect("English is built in"))
});

/// A language of the screen. It is cheap to clone, and its default is English.
#[derive(Clone)]
pub struct Language {
    code: LanguageIdentifier,
    /// The player's files for it, which come before the built-in one.
    custom: Arc<[Arc<Parsed>]>,
    /// Its index in [`BUILTIN`].
    builtin: Option<usize>,
}

impl Language {
    /// The one at this index in [`BUILTIN`].
    fn builtin(index: usize) -> Self {
        let code =
            BUILTIN[index].0.parse().expect("a built-in translation is named after its language");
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

    /// Such as `vi` or `pt-BR`.
    pub(crate) fn code(&self) -> String {
        self.code.to_string()
    }

    /// What it calls itself or, if it does not say, its code.
    pub(crate) fn name(&self) -> String {
        let is_named = self.own_bundles().any(|bundle| bundle.has_message("language-name"));
        if is_named { tr("language-name").to_text(self) } else { self.code() }
    }

    /// A message for each thing that is wrong with the player's files for it.
    pub(crate) fn mistakes(&self) -> Vec<String> {
        self.custom.iter().flat_map(|parsed| parsed.mistakes.clone()).collect()
    }

    /// Writes the message `title-two-words` for the title "Two Words", or else the title itself.
    pub(crate) fn write_title(&self, title: &str, out: &mut String) {
        // The identifier is spelled in `out`, because a frame should not allocate.
        let start = out.len();
        out.push_str(TITLE_PREFIX);
        out.extend(title.chars().map(|it| if it == ' ' { '-' } else { it.to_ascii_lowercase() }));
        let pattern = self.bundles().find_map(|bundle| bundle.get_message(&out[start..])?.value());
        out.truncate(start);
        out.push_str(match pattern.map(|pattern| pattern.elements.as_slice()) {
            Some([PatternElement::TextElement { value }]) if message::is_showable(value) => value,
            _ => title,
        });
    }

    /// Where a message is looked for, in order.
    fn bundles(&self) -> impl Iterator<Item = &Bundle> {
        self.own_bundles().chain(ENGLISH.own_bundles())
    }

    fn own_bundles(&self) -> impl Iterator<Item = &Bundle> {
        let custom = self.custom.iter().map(|parsed| &parsed.bundle);
        custom.chain(self.builtin_bundle())
    }

    fn builtin_bundle(&self) -> Option<&Bundle> {
        let index = self.builtin?;
        Some(PARSED[index].get_or_init(|| bundle::parse(&self.code, BUILTIN[index].1).0))
    }
}

// A bundle changes only in its cache of plural rules, and the public `Camera` holds one.
impl UnwindSafe for Language {}
impl RefUnwindSafe for Language {}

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

/// Every language on offer. The default has the built-in ones.
#[derive(Clone, Debug)]
pub(crate) struct Languages {
    /// Each language without the player's files, and those files with the one that wins first.
    by_code: BTreeMap<LanguageIdentifier, (Language, Vec<Arc<Translation>>)>,
}

impl Default for Languages {
    fn default() -> Self {
        let languages = (0..BUILTIN.len()).map(Language::builtin);
        let by_code = languages.map(|language| (language.code.clone(), (language, Vec::new())));
        Self { by_code: by_code.collect() }
    }
}

impl Languages {
    /// Adds a translation, which wins over those before it. It is not read yet.
    pub(crate) fn add(&mut self, translation: Arc<Translation>) {
        let code = translation.code();
        let unknown = Language { code: code.clone(), custom: Arc::default(), builtin: None };
        let (_, files) = self.by_code.entry(code.clone()).or_insert((unknown, Vec::new()));
        files.insert(0, translation);
    }

    /// The code of each.
    pub(crate) fn all(&self) -> Vec<String> {
        self.by_code.keys().map(LanguageIdentifier::to_string).collect()
    }

    /// The best language for the first of these locales, such as `vi-VN`, that has one. Its files
    /// are read now.
    pub(crate) fn matching(&self, locales: &[impl AsRef<str>]) -> Option<Language> {
        let wanted = locales.iter().filter_map(|locale| {
            locale.as_ref().split(['.', '@']).next()?.parse::<LanguageIdentifier>().ok()
        });
        let wanted = Vec::from_iter(wanted);
        let offered = Vec::from_iter(self.by_code.keys());
        let found = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Matching);
        let (language, files) = &self.by_code[**found.first()?];
        let custom = files.iter().map(|file| file.parsed()).collect();
        Some(Language { custom, ..language.clone() })
    }

    /// What may be typed, to end the sentence "use …".
    pub(crate) fn codes(&self) -> String {
        format!("one of {}", self.all().join(", "))
    }
}
