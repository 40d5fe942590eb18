//! Reading and writing the data folder's files, its versioned documents, and the errors of both.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{News, Records};
use crate::base::files::{Contents, FileKind, Files, Lock, Metadata};
use crate::base::jobs::lock;
use crate::base::language::{Label, Language, tr};
use crate::base::text;
use crate::engine::Catalogue;

/// The folders in which the store replaces files, and so may leave temporary ones. The empty name
/// is the data folder itself.
const WRITTEN_FOLDERS: [&str; 7] =
    ["", "saves", "replays", "captures", "screenshots", "shared", "drafts"];

/// Access to the data folder, shared by the store and its background jobs. It also collects the
/// messages that those jobs have for the player.
pub(super) struct Folder {
    pub(super) path: PathBuf,
    pub(super) catalogue: Catalogue,
    pub(super) files: Arc<dyn Files>,
    news: Mutex<Vec<News>>,
    /// The errors that the player has been told of.
    reported: Mutex<Vec<StoreError>>,
    /// The records as they were last written, until the store takes them.
    written_records: Mutex<Option<Records>>,
    /// The saves that have been read without a fault, with the metadata that each had then.
    sound_saves: Mutex<BTreeMap<PathBuf, Metadata>>,
}

impl Folder {
    pub(super) fn new(path: PathBuf, catalogue: Catalogue, files: Arc<dyn Files>) -> Self {
        Self {
            path,
            catalogue,
            files,
            news: Mutex::default(),
            reported: Mutex::default(),
            written_records: Mutex::default(),
            sound_saves: Mutex::default(),
        }
    }

    pub(super) fn announce(&self, news: News) {
        lock(&self.news).push(news);
    }

    pub(super) fn take_news(&self) -> Vec<News> {
        std::mem::take(&mut lock(&self.news))
    }

    /// Tells the player of an error, once however often it is met.
    pub(super) fn report(&self, error: StoreError) {
        let mut reported = lock(&self.reported);
        if !reported.contains(&error) {
            reported.push(error.clone());
            self.announce(News::Error(error));
        }
    }

    /// The value that was read, or `None` after the error has been reported.
    pub(super) fn or_report<T>(&self, read: Result<T, StoreError>) -> Option<T> {
        match read {
            Ok(value) => Some(value),
            Err(error) => {
                self.report(error);
                None
            }
        }
    }

    /// Turns the error for a damaged file that has been renamed out of the way into an empty value,
    /// and reports it. Any other result is passed on.
    pub(super) fn or_empty<T: Default>(
        &self,
        read: Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        match read {
            Err(error @ StoreError::SetAside { .. }) => {
                self.report(error);
                Ok(T::default())
            }
            other => other,
        }
    }

    /// Reads a document, and tells the player of each line that was skipped. A file that is missing
    /// or cannot be read gives the default.
    pub(super) fn open<T: Document>(&self) -> T {
        let stored = self
            .or_report(read_document::<T>(&*self.files, &self.path, self.catalogue))
            .unwrap_or_default();
        for cause in stored.mistakes {
            self.report(StoreError::Skipped { path: self.path.join(T::FILE), cause });
        }
        stored.document
    }

    /// Reads a document afresh under the folder's lock, applies `change`, writes it back and
    /// returns it. Changes made by other running copies of the program are thus kept.
    pub(super) fn update<T: Document>(
        &self,
        change: &mut dyn FnMut(&mut T),
    ) -> Result<T, StoreError> {
        let path = self.path.join(T::FILE);
        let _lock = self.lock().map_err(StoreError::cannot_save(&path))?;
        let Stored { mut document, text, .. } =
            self.or_empty(read_document::<T>(&*self.files, &self.path, self.catalogue))?;
        change(&mut document);
        self.replace(&path, &mut |out| {
            out.write_all(document.print(&text, self.catalogue)?.as_bytes())
        })?;
        Ok(document)
    }

    /// Changes the records on disk, and keeps the result for [`Self::take_written_records`].
    pub(super) fn update_records(
        &self,
        change: &mut dyn FnMut(&mut Records),
    ) -> Result<(), StoreError> {
        let records = self.update(change)?;
        *lock(&self.written_records) = Some(records);
        Ok(())
    }

    /// Takes the records as last written to disk, including those of other running copies of the
    /// program. `None` if they have not been written since the last call.
    pub(super) fn take_written_records(&self) -> Option<Records> {
        lock(&self.written_records).take()
    }

    /// Notes that a save with this metadata has been read without a fault.
    pub(super) fn note_sound_save(&self, path: &Path, metadata: Option<Metadata>) {
        lock(&self.sound_saves).extend(metadata.map(|metadata| (path.into(), metadata)));
    }

    /// Whether a save has been read without a fault, and has not changed since.
    pub(super) fn is_sound_save(&self, path: &Path) -> bool {
        let then = lock(&self.sound_saves).get(path).copied();
        then.is_some() && then == self.files.metadata(path).ok()
    }

    /// Locks the data folder against other running copies of the program, until the lock is
    /// dropped.
    pub(super) fn lock(&self) -> io::Result<Lock> {
        self.create_folder(&self.path)?;
        self.files.lock(&self.path.join(".lock"))
    }

    /// Replaces a file whole, creating its folder if need be, and returns its length in bytes.
    pub(super) fn replace(&self, path: &Path, contents: Contents) -> Result<u64, StoreError> {
        if let Some(folder) = path.parent() {
            self.create_folder(folder).map_err(StoreError::cannot_save(path))?;
        }
        self.files.replace(path, contents).map_err(StoreError::cannot_save(path))
    }

    /// Removes a file, unless it is read-only or `is_ours` returns `false` for its path.
    pub(super) fn remove_if(
        &self,
        path: &Path,
        is_ours: &dyn Fn(&Path) -> bool,
    ) -> Result<(), StoreError> {
        self.files.remove_if(path, is_ours).map_err(StoreError::cannot_save(path))?;
        Ok(())
    }

    /// Removes a file if it holds a replay, and is not read-only.
    pub(super) fn remove_replay(&self, path: &Path) -> Result<(), StoreError> {
        self.remove_if(path, &|path| FileKind::Replay.matches(&*self.files, path).unwrap_or(false))
    }

    /// Syncs the folder that holds `path`, so that a new or renamed file survives a power cut.
    pub(super) fn flush_name(&self, path: &Path) -> Result<(), StoreError> {
        let folder = path.parent().unwrap_or(&self.path);
        self.files.flush(folder).map_err(StoreError::cannot_save(path))
    }

    /// The time at which a file was last changed, if it exists.
    pub(super) fn modified(&self, path: &Path) -> Option<SystemTime> {
        self.files.metadata(path).ok()?.modified
    }

    pub(super) fn remove_old_part_files(&self) {
        for name in WRITTEN_FOLDERS {
            self.files.remove_old_part_files(&self.path.join(name));
        }
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        let Err(error) = self.files.create_folder(path) else { return Ok(()) };
        let Some(file) = path.ancestors().find(|path| self.files.is_file(path)) else {
            return Err(error);
        };
        Err(io::Error::other(format!("{} is a file and not a folder; move it", file.display())))
    }
}

/// The contents of a file in the data folder that has a version, and is always replaced whole.
pub(super) trait Document: Default + Sized {
    const FILE: &str;
    const MAX_MEGABYTES: u64 = 16;

    /// Parses the file's text, and adds a message to `mistakes` for each part that it has to skip.
    fn parse(
        text: &str,
        catalogue: Catalogue,
        mistakes: &mut Vec<String>,
    ) -> Result<Self, ParseError>;

    /// The document as text to replace `old_text`. `old_text` is empty if there was no file.
    fn print(&self, old_text: &str, catalogue: Catalogue) -> io::Result<String>;
}

/// The reason why a text is not a document.
#[derive(Debug, PartialEq)]
pub(super) enum ParseError {
    Newer,
    Damaged(String),
}

/// A parsed document, with the file's text and a message for each part that had to be skipped.
#[derive(Default)]
pub(super) struct Stored<T> {
    pub(super) document: T,
    text: String,
    mistakes: Vec<String>,
}

/// Reads a document from a data folder. A missing file gives the default. A damaged one is renamed
/// out of the way, and gives an error.
pub(super) fn read_document<T: Document>(
    files: &dyn Files,
    folder: &Path,
    catalogue: Catalogue,
) -> Result<Stored<T>, StoreError> {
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
    match T::parse(&text, catalogue, &mut mistakes) {
        Ok(document) => Ok(Stored { document, text, mistakes }),
        Err(ParseError::Newer) => Err(StoreError::Newer { path }),
        Err(ParseError::Damaged(cause)) => Err(StoreError::set_aside(files, &path, cause)),
    }
}

/// A document that is stored as a JSON object whose first key is `version`.
pub(super) trait JsonDocument: Default + Serialize + DeserializeOwned {
    const JSON_FILE: &str;
    /// The format version that this release writes. Adding a key needs no new version, since a
    /// release keeps the keys that it does not know.
    const VERSION: u32;
}

impl<T: JsonDocument> Document for T {
    const FILE: &str = T::JSON_FILE;

    fn parse(text: &str, _: Catalogue, _: &mut Vec<String>) -> Result<Self, ParseError> {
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

    fn print(&self, _: &str, _: Catalogue) -> io::Result<String> {
        let mut value = serde_json::to_value(self)?;
        if let Some(object) = value.as_object_mut() {
            object.shift_insert(0, "version".into(), T::VERSION.into());
        }
        Ok(serde_json::to_string_pretty(&value)? + "\n")
    }
}

/// The fields of a JSON object that a later release added. They are kept, and never compared.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct UnknownFields(serde_json::Map<String, serde_json::Value>);

impl PartialEq for UnknownFields {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A problem with stored data that the player should hear of.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StoreError {
    /// A write failed.
    CannotSave { path: PathBuf, cause: String },
    /// The file cannot be read, and is left where it is.
    Unreadable { path: PathBuf, cause: String },
    /// The file is damaged, and is now called `new_name`.
    SetAside { path: PathBuf, cause: String, new_name: String },
    /// One line of the file has no effect.
    Skipped { path: PathBuf, cause: String },
    /// A later release wrote the file, so it is neither read nor replaced.
    Newer { path: PathBuf },
}

impl StoreError {
    /// A function for `map_err`, which says that the file at `path` could not be written.
    pub(super) fn cannot_save(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::CannotSave { path: path.into(), cause: error.to_string() }
    }

    pub(super) fn unreadable(path: &Path, cause: impl ToString) -> Self {
        Self::Unreadable { path: path.into(), cause: cause.to_string() }
    }

    /// Renames a damaged file to `NAME.damaged-N`, and returns the error to report: `SetAside`, or
    /// `Unreadable` if the renaming failed.
    pub(super) fn set_aside(files: &dyn Files, path: &Path, cause: impl ToString) -> Self {
        let name = path.file_name().unwrap_or_default().display();
        let new_name = (1..)
            .map(|number| format!("{name}.damaged-{number}"))
            .find(|name| files.is_free(&path.with_file_name(name)))
            .expect("the names never end");
        match files.rename(path, &path.with_file_name(&new_name)) {
            Ok(()) => Self::SetAside { path: path.into(), cause: cause.to_string(), new_name },
            Err(_) => Self::unreadable(path, cause),
        }
    }
}

impl Label for StoreError {
    fn write(&self, language: &Language, out: &mut String) {
        let (message, path, cause) = match self {
            Self::CannotSave { path, cause } => (tr("cannot-save"), path, cause.as_str()),
            Self::Unreadable { path, cause } => (tr("unreadable"), path, cause.as_str()),
            Self::SetAside { path, cause, .. } => (tr("set-aside"), path, cause.as_str()),
            Self::Skipped { path, cause } => (tr("line-skipped"), path, cause.as_str()),
            Self::Newer { path } => (tr("newer-file"), path, ""),
        };
        let file = path.display();
        let mut filled = message.with("file", &file).with("cause", &cause);
        if let Self::SetAside { new_name, .. } = self {
            filled = filled.with("name", new_name);
        }
        filled.write(language, out);
    }
}
