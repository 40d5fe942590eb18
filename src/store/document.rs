//! Versioned files that are replaced whole, atomically, by one instance at a time.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::StoreError;
use crate::base::text;

/// The version of every document that this release writes.
pub(super) const VERSION: u32 = 1;
const MOST_MEGABYTES: u64 = 16;

/// Why a text is not a document.
pub(super) enum Flaw {
    Newer,
    Damaged(String),
}

/// The contents of one file in the data folder.
pub(super) trait Document: Clone + Default + Serialize + DeserializeOwned {
    const FILE: &str;

    fn parse(text: &str) -> Result<Self, Flaw> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let damaged = |error: serde_json::Error| Flaw::Damaged(error.to_string());
        if serde_json::from_str::<Versioned>(text).map_err(damaged)?.version > VERSION {
            return Err(Flaw::Newer);
        }
        serde_json::from_str(text).map_err(damaged)
    }

    /// The text that is to replace `old_text`, which is empty if there was no file.
    fn print(&self, _old_text: &str) -> io::Result<String> {
        #[derive(Serialize)]
        struct Versioned<T> {
            version: u32,
            #[serde(flatten)]
            document: T,
        }
        Ok(serde_json::to_string_pretty(&Versioned { version: VERSION, document: self })? + "\n")
    }
}

/// Reads a document and its text. A missing file is the default, and a damaged one is set aside.
pub(super) fn read<T: Document>(folder: &Path) -> Result<(T, String), StoreError> {
    let path = folder.join(T::FILE);
    let Some(text) = read_text(&path, MOST_MEGABYTES)? else { return Ok(Default::default()) };
    match T::parse(&text) {
        Ok(document) => Ok((document, text)),
        Err(Flaw::Newer) => Err(StoreError::Newer { path }),
        Err(Flaw::Damaged(cause)) => Err(StoreError::set_aside(&path, cause)),
    }
}

/// The text of a stored file, if there is one.
pub(super) fn read_text(path: &Path, megabytes: u64) -> Result<Option<String>, StoreError> {
    use io::ErrorKind::{FileTooLarge, NotADirectory, NotFound};
    match text::read(path, megabytes) {
        Ok(text) => Ok(Some(text)),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        Err(error) if error.kind() == FileTooLarge => Err(StoreError::set_aside(path, error)),
        Err(error) => Err(StoreError::Unreadable { path: path.into(), cause: error.to_string() }),
    }
}

/// Changes a document as it now is on disk, so that what another instance wrote is kept.
pub(super) fn update<T: Document>(
    folder: &Path,
    report: &mut impl FnMut(StoreError),
    change: impl FnOnce(&mut T),
) -> Result<T, StoreError> {
    let path = folder.join(T::FILE);
    let _lock = lock(folder).map_err(|error| StoreError::cannot_save(&path, error))?;
    let (mut document, old_text) = match read::<T>(folder) {
        Err(error @ StoreError::SetAside { .. }) => {
            report(error);
            Default::default()
        }
        other => other?,
    };
    change(&mut document);
    let written = document
        .print(&old_text)
        .and_then(|text| replace(&path, |file| file.write_all(text.as_bytes())));
    written.map_err(|error| StoreError::cannot_save(&path, error))?;
    Ok(document)
}

fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(".lock"))?;
    file.lock()?;
    Ok(file)
}

/// Puts a whole new file at `path`, or leaves the old one. The result can be appended to.
pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<File> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidFilename)?;
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    write(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(path)?)
}
