//! Files that are replaced whole, each with a version of its own.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::StoreError;
use crate::base::files::Files;
use crate::base::text;

/// The contents of one file in the data folder.
pub(super) trait Document: Default + Sized {
    /// The file's name.
    const FILE: &str;
    /// The file version that this release writes. Adding a key does not change it, since unknown
    /// keys are kept.
    const VERSION: u32;
    const MAX_MEGABYTES: u64 = 16;

    /// Reads the file's text, and adds a message to `mistakes` for each part that it leaves out.
    fn parse(text: &str, mistakes: &mut Vec<String>) -> Result<Self, ParseError>;

    /// The text that is to replace `old_text`, which is empty if there was no file.
    fn print(&self, old_text: &str) -> io::Result<String>;
}

/// The reason why a text is not a document.
#[derive(Debug, PartialEq)]
pub(super) enum ParseError {
    Newer,
    Damaged(String),
}

/// A document as it is on disk.
#[derive(Default)]
pub(super) struct Stored<T> {
    pub(super) document: T,
    pub(super) text: String,
    pub(super) mistakes: Vec<String>,
}

/// Reads a document from a data folder. A missing file gives the default, and a damaged one is set
/// aside.
pub(super) fn read<T: Document>(files: &dyn Files, folder: &Path) -> Result<Stored<T>, StoreError> {
    use io::ErrorKind::{FileTooLarge, NotADirectory, NotFound};
    let path = folder.join(T::FILE);
    let text = match text::read_file(files, &path, T::MAX_MEGABYTES) {
        Ok(text) => text,
        Err(error) => {
            return match error.kind() {
                NotFound | NotADirectory => Ok(Stored::default()),
                FileTooLarge => Err(StoreError::set_aside(files, &path, error)),
                _ => Err(StoreError::unreadable(&path, error)),
            };
        }
    };
    let mut mistakes = Vec::new();
    match T::parse(&text, &mut mistakes) {
        Ok(document) => Ok(Stored { document, text, mistakes }),
        Err(ParseError::Newer) => Err(StoreError::Newer { path }),
        Err(ParseError::Damaged(cause)) => Err(StoreError::set_aside(files, &path, cause)),
    }
}

/// Reads a document from a JSON object with a `version`.
pub(super) fn parse_json<T: Document + DeserializeOwned>(text: &str) -> Result<T, ParseError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let damaged = |error: serde_json::Error| ParseError::Damaged(error.to_string());
    if serde_json::from_str::<Versioned>(text).map_err(damaged)?.version > T::VERSION {
        return Err(ParseError::Newer);
    }
    serde_json::from_str(text).map_err(damaged)
}

/// Writes a document as a JSON object whose first key is `version`.
pub(super) fn print_json<T: Document + Serialize>(document: &T) -> io::Result<String> {
    let mut value = serde_json::to_value(document)?;
    if let Some(object) = value.as_object_mut() {
        object.shift_insert(0, "version".into(), T::VERSION.into());
    }
    Ok(serde_json::to_string_pretty(&value)? + "\n")
}

/// The fields of a JSON object that a later release added. They are kept, and never compared.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct UnknownFields(serde_json::Map<String, serde_json::Value>);

impl PartialEq for UnknownFields {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A path in a JSON file. It is stored as text or, if it is not Unicode, as the system's own bytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "PathSpelling", into = "PathSpelling")]
pub(super) struct StoredPath {
    pub(super) path: PathBuf,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum PathSpelling {
    Text(String),
    Native(OsString),
}

impl From<PathBuf> for StoredPath {
    fn from(path: PathBuf) -> Self {
        Self { path }
    }
}

impl From<PathSpelling> for StoredPath {
    fn from(spelling: PathSpelling) -> Self {
        match spelling {
            PathSpelling::Text(text) => Self { path: text.into() },
            PathSpelling::Native(bytes) => Self { path: bytes.into() },
        }
    }
}

impl From<StoredPath> for PathSpelling {
    fn from(stored: StoredPath) -> Self {
        match stored.path.into_os_string().into_string() {
            Ok(text) => Self::Text(text),
            Err(bytes) => Self::Native(bytes),
        }
    }
}
