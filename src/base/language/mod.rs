//! Translations: one Fluent file for each language, with English behind them all.

mod message;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use fluent_syntax::ast::PatternElement;
pub use message::Label;
pub(crate) use message::{Message, Sentences, tr};
use unic_langid::LanguageIdentifier;

use crate::base::text;

/// The folder, in an assets folder, that holds the player's translations.
pub(crate) const FOLDER: &str = "languages";
/// The start of the identifier of a built-in level's title.
const TITLE_PREFIX: &str = "title-";
/// In one message. Fluent's parser goes deeper for each that is open, and has no limit of its own.
const MOST_BRACKETS: usize = 100;
/// The code and the text of each file in `assets/builtin/languages`.
pub(crate) static BUILTIN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Each built-in translation is read when it is first needed, because most never are.
static PARSED: [OnceLock<Arc<Bundle>>; BUILTIN.len()] = [const { OnceLock::new() }; BUILTIN.len()];

static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    Language::builtin(BUILTIN.iter().position(|file| file.0 == "en").expect("English is built in"))
});

type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// A language of the screen. It is cheap to clone, and its default is English.
#[derive(Clone)]
pub struct Language {
    code: LanguageIdentifier,
    /// The player's files for it, which come before the built-in one.
    custom: Arc<[Arc<Bundle>]>,
    /// Its index in [`BUILTIN`].
    builtin: Option<usize>,
}

/// Reads Fluent text. Also gives the line and the cause of each entry that had to be left out.
fn bundle(code: &LanguageIdentifier, source: &str) -> (Arc<Bundle>, Vec<String>) {
    let (resource, errors) = FluentResource::try_new(source.into())
        .map_or_else(|partial| partial, |whole| (whole, Vec::new()));
    let describe = |error: &fluent_syntax::parser::ParserError| {
        let start = error.slice.as_ref().unwrap_or(&error.pos).start;
        format!("line {}: {error}", text::line_at(source, start))
    };
    let mut bundle = Bundle::new_concurrent(vec![code.clone()]);
    // The marks that isolate a value have no glyphs, and text is only set from left to right.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    (bundle.into(), errors.iter().take(text::MOST_WARNINGS).map(describe).collect())
}

fn line_of_too_many_brackets(source: &str) -> Option<usize> {
    let is_name =
        |text: &str| text.trim_end().chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    let mut count = 0;
    let index = text::lines(source).position(|line| {
        let begins_message = line.split_once('=').is_some_and(|(name, _)| is_name(name));
        count = line.matches(['{', '(']).count() + if begins_message { 0 } else { count };
        count > MOST_BRACKETS
    });
    Some(index? + 1)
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

    /// Such as `vi` or `pt-BR`.
    pub(crate) fn code(&self) -> String {
        self.code.to_string()
    }

    /// What it calls itself or, if it does not say, its code.
    pub(crate) fn name(&self) -> String {
        let is_named = self.own_bundles().any(|bundle| bundle.has_message("language-name"));
        if is_named { tr("language-name").to_text(self) } else { self.code() }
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
            Some([PatternElement::TextElement { value }]) => value,
            _ => title,
        });
    }

    /// Where a message is looked for, in order.
    fn bundles(&self) -> impl Iterator<Item = &Bundle> {
        self.own_bundles().chain(ENGLISH.own_bundles())
    }

    fn own_bundles(&self) -> impl Iterator<Item = &Bundle> {
        let parsed =
            |index: usize| PARSED[index].get_or_init(|| bundle(&self.code, BUILTIN[index].1).0);
        self.custom.iter().chain(self.builtin.into_iter().map(parsed)).map(Arc::as_ref)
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

/// The text of a file in [`FOLDER`].
#[derive(Debug)]
pub(crate) struct Translation {
    code: LanguageIdentifier,
    source: String,
}

impl Translation {
    /// `name` is that of its file, in lower case.
    pub(crate) fn new(name: &str, source: String) -> Result<Self, String> {
        let code = name.strip_suffix(".ftl").and_then(|code| code.parse().ok());
        let code = code
            .filter(|code: &LanguageIdentifier| code.language.as_str().len() <= 3)
            .ok_or("name it after its language's code, as in fr.ftl or pt-BR.ftl")?;
        Ok(Self { code, source })
    }
}

/// Every language on offer. The default has the built-in ones.
#[derive(Clone, Debug)]
pub(crate) struct Languages(BTreeMap<LanguageIdentifier, Language>);

impl Default for Languages {
    fn default() -> Self {
        let languages = (0..BUILTIN.len()).map(Language::builtin);
        Self(languages.map(|language| (language.code.clone(), language)).collect())
    }
}

impl Languages {
    /// Adds one translation, and returns what is wrong with it.
    pub(crate) fn add(&mut self, Translation { code, source }: &Translation) -> Vec<String> {
        if let Some(line) = line_of_too_many_brackets(source) {
            return vec![format!(
                "line {line}: a message has at most {MOST_BRACKETS} opening brackets"
            )];
        }
        let source = Vec::from_iter(text::lines(source)).join("\n");
        // The typesetter draws an accent well only as a part of its letter.
        #[cfg(feature = "formats")]
        let source = String::from_iter(unicode_normalization::UnicodeNormalization::nfc(&*source));
        let (own, mut warnings) = bundle(code, &source);
        if let Some(at) = source.find(char::REPLACEMENT_CHARACTER) {
            warnings.push(format!("line {}: {}", text::line_at(&source, at), text::NOT_UTF8));
        }
        let unknown = || Language { code: code.clone(), custom: Arc::default(), builtin: None };
        let language = self.0.entry(code.clone()).or_insert_with(unknown);
        language.custom = [&[own], &*language.custom].concat().into();
        warnings
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Language> {
        self.0.values()
    }

    /// The best language for the first of these locales, such as `vi-VN`, that has one.
    pub(crate) fn matching(&self, locales: &[impl AsRef<str>]) -> Option<Language> {
        let wanted = locales.iter().filter_map(|locale| {
            locale.as_ref().split(['.', '@']).next()?.parse::<LanguageIdentifier>().ok()
        });
        let (wanted, offered) = (Vec::from_iter(wanted), Vec::from_iter(self.0.keys()));
        let found = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Matching);
        found.first().map(|&&code| self.0[code].clone())
    }

    /// What may be typed, to end the sentence "use …".
    pub(crate) fn codes(&self) -> String {
        format!("one of {}", Vec::from_iter(self.iter().map(Language::code)).join(", "))
    }
}
