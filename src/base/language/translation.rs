//! Fluent files: reading a player's, parsing any into a bundle, and formatting a message from one.

use std::fmt::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::base::text;

/// The most opening brackets in one message. Fluent's parser recurses for each, and has no limit
/// of its own.
pub(super) const MAX_BRACKETS: usize = 100;
/// The most bytes of a message that are shown. A message can quote others, and so grow far longer
/// than its file.
const MAX_MESSAGE: usize = 1 << 16;
/// The most digits that `NUMBER()` puts after the point.
const MAX_FRACTION_DIGITS: usize = 20;

/// The messages of one file.
pub(super) type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// A function that gives a file's text, or else a message that says why it cannot.
type Reader = dyn Fn() -> Result<String, String> + Send + Sync;

/// A player's Fluent file. It is read and parsed only while its language is in use.
pub(crate) struct Translation {
    code: LanguageIdentifier,
    path: PathBuf,
    read: Box<Reader>,
    /// The file's messages, for as long as some [`Language`](super::Language) holds them.
    parsed: Mutex<Weak<Parsed>>,
}

/// The messages of a [`Translation`].
pub(crate) struct Parsed {
    /// The file's text with LF line ends. It is empty if the file cannot be read.
    pub(crate) source: String,
    pub(super) bundle: Bundle,
    /// A message for each thing that is wrong with the file.
    pub(crate) mistakes: Vec<String>,
}

impl Translation {
    /// A translation whose text `read` supplies when it is needed. `name` is the file's name in
    /// lower case. It fails unless that is a language code followed by `.ftl`.
    pub(crate) fn new(
        name: &str,
        path: PathBuf,
        read: impl Fn() -> Result<String, String> + Send + Sync + 'static,
    ) -> Result<Self, String> {
        let code = name.strip_suffix(".ftl").and_then(|code| code.parse().ok());
        let code = code
            .filter(|code: &LanguageIdentifier| code.language.as_str().len() <= 3)
            .ok_or("name it after its language's code, as in fr.ftl or pt-BR.ftl")?;
        Ok(Self { code, path, read: Box::new(read), parsed: Mutex::default() })
    }

    /// A translation whose text is in memory.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn of_text(name: &str, text: String) -> Arc<Self> {
        Self::new(name, name.into(), move || Ok(text.clone())).expect("it is well named").into()
    }

    pub(crate) fn code(&self) -> &LanguageIdentifier {
        &self.code
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The file's text and messages. They are cached while any caller holds the result, and after
    /// that the file is read again.
    pub(crate) fn parsed(&self) -> Arc<Parsed> {
        let mut cached = self.parsed.lock().expect("parsing does not panic");
        let parsed = cached.upgrade().unwrap_or_else(|| Arc::new(self.parse()));
        *cached = Arc::downgrade(&parsed);
        parsed
    }

    fn parse(&self) -> Parsed {
        let in_file = |mistake: String| format!("{}: {mistake}", self.path.display());
        let empty = |source, mistake| {
            let (bundle, _) = parse_bundle(&self.code, "");
            Parsed { source, bundle, mistakes: vec![mistake] }
        };
        let source = match (self.read)() {
            Ok(text) => normalized(&text),
            Err(message) => return empty(String::new(), message),
        };
        if let Some(line) = line_of_too_many_brackets(&source) {
            let limit = format!("a message has at most {MAX_BRACKETS} opening brackets");
            return empty(source, in_file(format!("line {line}: {limit}")));
        }
        let (bundle, mut mistakes) = parse_bundle(&self.code, &source);
        if let Some(at) = source.find(char::REPLACEMENT_CHARACTER) {
            mistakes.push(format!("line {}: {}", text::line_at(&source, at), text::NOT_UTF8));
        }
        Parsed { source, bundle, mistakes: mistakes.into_iter().map(in_file).collect() }
    }
}

impl fmt::Debug for Translation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}

/// The text with LF line ends and, with the `formats` feature, each accent joined to its letter
/// (Unicode NFC).
fn normalized(text: &str) -> String {
    let text = text::lines(text).collect::<Vec<_>>().join("\n");
    // The typesetter draws an accent well only as a part of its letter.
    #[cfg(feature = "formats")]
    let text = unicode_normalization::UnicodeNormalization::nfc(&*text).collect();
    text
}

/// The number, from 1, of the first line on which a message's count of `{` and `(` passes
/// [`MAX_BRACKETS`]. `None` if no message has that many.
fn line_of_too_many_brackets(source: &str) -> Option<usize> {
    let is_name =
        |text: &str| text.trim_end().chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    let mut count = 0;
    for (index, line) in text::lines(source).enumerate() {
        let begins_message = line.split_once('=').is_some_and(|(name, _)| is_name(name));
        if begins_message {
            count = 0;
        }
        count += line.matches(['{', '(']).count();
        if count > MAX_BRACKETS {
            return Some(index + 1);
        }
    }
    None
}

/// Reads Fluent text. Also gives the line and the cause of each entry that had to be left out.
pub(super) fn parse_bundle(code: &LanguageIdentifier, source: &str) -> (Bundle, Vec<String>) {
    let (resource, errors) = match FluentResource::try_new(source.into()) {
        Ok(whole) => (whole, Vec::new()),
        Err((partial, errors)) => (partial, errors),
    };
    let describe = |error: &fluent_syntax::parser::ParserError| {
        let start = error.slice.as_ref().unwrap_or(&error.pos).start;
        format!("line {}: {error}", text::line_at(source, start))
    };
    let mut bundle = Bundle::new_concurrent(vec![code.clone()]);
    // The marks that isolate a value have no glyphs, and text is only set from left to right.
    bundle.set_use_isolating(false);
    bundle.add_function("NUMBER", number).expect("the bundle is empty");
    bundle.add_function("DATETIME", unchanged).expect("the name is free");
    bundle.add_resource_overriding(resource);
    (bundle, errors.iter().take(text::MAX_WARNINGS).map(describe).collect())
}

/// The function `NUMBER()` for Fluent messages. Unlike Fluent's own, it passes through a value that
/// is already formatted as text, such as `1:05`.
fn number<'a>(values: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    let mut value = unchanged(values, options);
    if let FluentValue::Number(number) = &mut value {
        number.options.merge(options);
        let digits = &mut number.options.minimum_fraction_digits;
        *digits = digits.map(|digits| digits.min(MAX_FRACTION_DIGITS));
    }
    value
}

/// The function `DATETIME()`, which has nothing to do because a date reaches a message as text.
fn unchanged<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    values.first().cloned().unwrap_or(FluentValue::Error)
}

/// The text of a message, unless it is missing or blank, or names a variable that it is not given.
pub(super) fn format_message(bundle: &Bundle, id: &str, arguments: &FluentArgs) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    let mut out = CappedText::default();
    let mut errors = Vec::new();
    bundle.write_pattern(&mut out, pattern, Some(arguments), &mut errors).ok()?;
    (errors.is_empty() && is_showable(&out.text)).then_some(out.text)
}

/// Whether a text has a visible character: one that is not a space, a control or of zero width.
fn is_showable(text: &str) -> bool {
    let has_no_width = |c| matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}');
    text.chars().any(|c| !c.is_whitespace() && !c.is_control() && !has_no_width(c))
}

/// A string that drops whatever is written after its first [`MAX_MESSAGE`] bytes.
#[derive(Default)]
struct CappedText {
    text: String,
    offered_bytes: usize,
}

impl Write for CappedText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut end = text.len().min(MAX_MESSAGE.saturating_sub(self.offered_bytes));
        while !text.is_char_boundary(end) {
            end -= 1;
        }
        self.text.push_str(&text[..end]);
        self.offered_bytes += text.len();
        Ok(())
    }
}
