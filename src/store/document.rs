//! Files that are replaced whole, each with a version of its own.

use std::io;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::StoreError;
use super::folder::Folder;
use crate::base::text;

/// Why a text is not a document.
#[derive(Debug, PartialEq)]
pub(super) enum ParseError {
    Newer,
    Damaged(String),
}

/// The contents of one file in the data folder.
pub(super) trait Document: Default + Sized {
    const FILE: &str;
    /// That which this release writes. A new key needs no new one, as unknown keys are kept.
    const VERSION: u32;
    const MAX_MEGABYTES: u64 = 16;

    /// Adds to `mistakes` what it had to leave out.
    fn parse(text: &str, mistakes: &mut Vec<String>) -> Result<Self, ParseError>;

    /// The text that is to replace `old_text`, which is empty if there was no file.
    fn print(&self, old_text: &str) -> io::Result<String>;
}

/// The fields of a JSON object that a later release added. They are kept, and never compared.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct UnknownFields(serde_json::Map<String, serde_json::Value>);

impl PartialEq for UnknownFields {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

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

pub(super) fn print_json<T: Document + Serialize>(document: &T) -> io::Result<String> {
    let mut value = serde_json::to_value(document)?;
    value.as_object_mut().map(|it| it.shift_insert(0, "version".into(), T::VERSION.into()));
    Ok(serde_json::to_string_pretty(&value)? + "\n")
}

/// A document as it is on disk.
#[derive(Default)]
pub(super) struct Read<T> {
    pub(super) document: T,
    text: String,
    mistakes: Vec<String>,
}

/// A missing file is the default, and a damaged one is set aside.
pub(super) fn read<T: Document>(folder: &Path) -> Result<Read<T>, StoreError> {
    use io::ErrorKind::{FileTooLarge, NotADirectory, NotFound};
    let (path, mut mistakes) = (folder.join(T::FILE), Vec::new());
    let text = match text::read(&path, T::MAX_MEGABYTES) {
        Ok(text) => text,
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => {
            return Ok(Read::default());
        }
        Err(error) if error.kind() == FileTooLarge => {
            return Err(StoreError::set_aside(&path, error));
        }
        Err(error) => return Err(StoreError::Unreadable { path, cause: error.to_string() }),
    };
    match T::parse(&text, &mut mistakes) {
        Ok(document) => Ok(Read { document, text, mistakes }),
        Err(ParseError::Newer) => Err(StoreError::Newer { path }),
        Err(ParseError::Damaged(cause)) => Err(StoreError::set_aside(&path, cause)),
    }
}

/// As much of a document as can be read. The player is told of the rest.
pub(super) fn open<T: Document>(folder: &Folder) -> T {
    let read = read::<T>(&folder.path).map_err(|error| folder.tell(error)).unwrap_or_default();
    for cause in read.mistakes {
        folder.tell(StoreError::Skipped { path: folder.path.join(T::FILE), cause });
    }
    read.document
}

/// Changes a document as it now is on disk, so that what another instance wrote is kept.
pub(super) fn update<T: Document>(
    folder: &Folder,
    change: impl FnOnce(&mut T),
) -> Result<T, StoreError> {
    let path = folder.path.join(T::FILE);
    let _lock = folder.lock().map_err(StoreError::cannot_save(&path))?;
    let Read { mut document, text, .. } = folder.or_empty(read::<T>(&folder.path))?;
    change(&mut document);
    folder.replace(&path, |out: &mut dyn io::Write| {
        out.write_all(document.print(&text)?.as_bytes())
    })?;
    Ok(document)
}
