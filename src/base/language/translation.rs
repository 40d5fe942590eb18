//! A player's translation, which is read and parsed only while its language is in use.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};

use unic_langid::LanguageIdentifier;

use super::bundle::{self, Bundle};
use crate::base::text;

/// The most opening brackets in one message. Fluent's parser recurses for each, and has no limit
/// of its own.
pub(super) const MAX_BRACKETS: usize = 100;

/// A function that gives a file's text, or else a message that says why it cannot.
type Reader = dyn Fn() -> Result<String, String> + Send + Sync;

/// A player's Fluent file, from the folder [`FOLDER`](super::FOLDER).
pub(crate) struct Translation {
    code: LanguageIdentifier,
    path: PathBuf,
    read: Box<Reader>,
    /// The file's messages, for as long as some [`Language`](super::Language) holds them.
    parsed: Mutex<Weak<Parsed>>,
}

/// The messages of a [`Translation`].
pub(crate) struct Parsed {
    /// The file's text with plain line ends. It is empty if the file cannot be read.
    pub(crate) source: String,
    pub(super) bundle: Bundle,
    /// A message for each thing that is wrong with the file.
    pub(crate) mistakes: Vec<String>,
}

impl Translation {
    /// A translation from the file with this `name`, in lower case. The name must give its language.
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

    /// The file's text and messages. The file is read again only once nobody holds the result.
    pub(crate) fn parsed(&self) -> Arc<Parsed> {
        let mut cached = self.parsed.lock().expect("parsing does not panic");
        let parsed = cached.upgrade().unwrap_or_else(|| Arc::new(self.parse()));
        *cached = Arc::downgrade(&parsed);
        parsed
    }

    fn parse(&self) -> Parsed {
        let in_file = |mistake: String| format!("{}: {mistake}", self.path.display());
        let empty = |source, mistake| {
            let (bundle, _) = bundle::parse(&self.code, "");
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
        let (bundle, mut mistakes) = bundle::parse(&self.code, &source);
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

/// The text with plain line ends, and with each accent joined to its letter.
fn normalized(text: &str) -> String {
    let text = text::lines(text).collect::<Vec<_>>().join("\n");
    // The typesetter draws an accent well only as a part of its letter.
    #[cfg(feature = "formats")]
    let text = unicode_normalization::UnicodeNormalization::nfc(&*text).collect();
    text
}

/// The number of the first line on which a message has more than [`MAX_BRACKETS`], if any has.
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
