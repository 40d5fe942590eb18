//! The editor's unsaved work, kept in `drafts/` so that it outlasts a crash.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::StoreError;
use super::folder::Folder;
use crate::base::files::Lock;
use crate::base::files::numbered;
use crate::engine::LevelFormat;
use crate::engine::editing::Document;

const SIGNATURE: &str = "centicade-draft";
const VERSION: u32 = 1;
const FOLDER: &str = "drafts";
/// The folder with an empty file for each draft, which the editor that uses the draft keeps locked.
const LOCKS_FOLDER: &str = ".locks";

/// An autosaved copy of a level set, with the changes that the editor has not yet saved.
pub(crate) struct Draft {
    /// The CRC-32 of the level set's file as it was before these changes.
    pub(crate) checksum: u32,
    pub(crate) document: Document,
}

impl Draft {
    fn parse(bytes: &[u8], format: &'static dyn LevelFormat) -> Option<Self> {
        let rest = bytes.strip_prefix(format!("{SIGNATURE} {VERSION}").as_bytes())?;
        let (digits, levels) = rest.split_at_checked(" 12345678\n".len())?;
        let digits = str::from_utf8(digits).ok()?.trim();
        Some(Self {
            checksum: u32::from_str_radix(digits, 16).ok()?,
            document: Document::parse(format, levels).ok()?,
        })
    }

    fn write(&self, out: &mut dyn io::Write) -> io::Result<()> {
        writeln!(out, "{SIGNATURE} {VERSION} {:08x}", self.checksum)?;
        out.write_all(&self.document.to_bytes())
    }
}

/// The file in which one editor keeps its draft. No other editor uses it while this value lives.
#[derive(Clone)]
pub(crate) struct DraftFile {
    pub(super) path: PathBuf,
    /// The lock on the draft, or `None` where none could be made, as on a full disk.
    _lock: Option<Arc<Lock>>,
}

impl DraftFile {
    /// Reserves an unused file name for a new draft of the level set at `set`.
    pub(super) fn unused(folder: &Folder, set: &Path) -> Self {
        for name in numbered(&stem(&folder.files.real_path(set))).map(|stem| stem + ".draft") {
            if let Some(file) = Self::claim(folder, folder.path.join(FOLDER).join(name))
                && !folder.files.exists(&file.path)
            {
                return file;
            }
        }
        unreachable!("the names never end")
    }

    /// Locks the draft file at `path` for one editor. `None` if another editor holds the lock.
    pub(super) fn claim(folder: &Folder, path: PathBuf) -> Option<Self> {
        let locks = folder.path.join(LOCKS_FOLDER);
        folder.files.create_folder(&locks).ok();
        match folder.files.try_lock(&locks.join(path.file_name()?)) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => None,
            lock => Some(Self { path, _lock: lock.ok().map(Arc::new) }),
        }
    }

    /// Reads the draft. It fails on a damaged one, which is renamed out of the way, and on one from
    /// a newer release, which is left alone.
    pub(super) fn read(
        &self,
        folder: &Folder,
        format: &'static dyn LevelFormat,
    ) -> Result<Draft, StoreError> {
        let path = &self.path;
        let bytes = folder.files.read(path).map_err(|error| StoreError::unreadable(path, error))?;
        if version_of(&bytes) > Some(VERSION) {
            return Err(StoreError::Newer { path: path.clone() });
        }
        Draft::parse(&bytes, format).ok_or_else(|| {
            StoreError::set_aside(&*folder.files, path, "it is not a draft of this set")
        })
    }

    /// Keeps a draft in the file, or with `None` removes the file.
    pub(super) fn write(&self, folder: &Folder, draft: Option<&Draft>) -> Result<(), StoreError> {
        let Some(draft) = draft else {
            let is_draft = |path: &Path| {
                folder.files.read(path).is_ok_and(|bytes| version_of(&bytes) == Some(VERSION))
            };
            return folder.remove_if(&self.path, &is_draft);
        };
        folder.replace(&self.path, &mut |out| draft.write(out))?;
        Ok(())
    }
}

/// The paths of a set's drafts, the newest first.
pub(super) fn paths(folder: &Folder, set: &Path) -> Vec<PathBuf> {
    // Version 0.4 named a draft after the set's path as it was typed.
    let stems = [stem(&folder.files.real_path(set)), stem(set)];
    let mut drafts = Vec::new();
    for entry in folder.files.list(&folder.path.join(FOLDER)).unwrap_or_default() {
        let name = entry.path.file_name().unwrap_or_default().to_string_lossy();
        if name.ends_with(".draft") && stems.iter().any(|stem| name.starts_with(stem)) {
            drafts.push(entry.path);
        }
    }
    drafts.sort_by_cached_key(|draft| Reverse(folder.modified(draft)));
    drafts
}

/// The start of the file names of a level set's drafts: the set's file name, and a checksum of its
/// path to tell apart sets of the same name.
fn stem(set: &Path) -> String {
    let name = set.file_name().unwrap_or_default().display();
    let checksum = crc32fast::hash(set.as_os_str().as_encoded_bytes());
    format!("{name:.40}-{checksum:08x}")
}

/// The version in a draft's first line.
fn version_of(bytes: &[u8]) -> Option<u32> {
    let rest = bytes.strip_prefix(SIGNATURE.as_bytes())?.trim_ascii_start();
    let digits = rest.split(u8::is_ascii_whitespace).next()?;
    str::from_utf8(digits).ok()?.parse().ok()
}
