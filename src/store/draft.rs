//! The editor's unsaved work, kept in `drafts/` so that it outlasts a crash.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folder::Folder;
use super::writer::Write;
use super::{Store, StoreError};
use crate::base::disk::real_path;
use crate::engine::LevelFormat;
use crate::engine::editing::Document;

const SIGNATURE: &str = "centicade-draft";
const VERSION: u32 = 1;
const FOLDER: &str = "drafts";
/// Holds an empty file for each draft's file, which the editor that uses that file keeps locked.
const LOCKS_FOLDER: &str = ".locks";

/// A set as it was last seen in the editor.
pub(crate) struct Draft {
    /// The checksum of the file that it began from.
    pub(crate) checksum: u32,
    pub(crate) document: Document,
}

/// The file in which one editor keeps its draft. No other editor uses it while this value lives.
#[derive(Clone)]
pub(crate) struct DraftFile {
    path: PathBuf,
    /// `None` where no lock could be made, as on a full disk.
    _lock: Option<Arc<File>>,
}

/// How the names of a set's drafts begin. The checksum tells the set from others of its name.
fn stem(set: &Path) -> String {
    let name = set.file_name().unwrap_or_default().display();
    let checksum = crc32fast::hash(set.as_os_str().as_encoded_bytes());
    format!("{name:.40}-{checksum:08x}")
}

/// The version in a draft's first line.
fn version_of(bytes: &[u8]) -> Option<u32> {
    let rest = bytes.strip_prefix(SIGNATURE.as_bytes())?.trim_ascii_start();
    str::from_utf8(rest.split(u8::is_ascii_whitespace).next()?).ok()?.parse().ok()
}

fn parse(bytes: &[u8], format: &'static dyn LevelFormat) -> Option<Draft> {
    let rest = bytes.strip_prefix(format!("{SIGNATURE} {VERSION}").as_bytes())?;
    let (checksum, rest) = rest.split_at_checked(" 12345678\n".len())?;
    let checksum = u32::from_str_radix(str::from_utf8(checksum).ok()?.trim(), 16).ok()?;
    Some(Draft { checksum, document: Document::parse(format, rest).ok()? })
}

/// Reads a draft. One that is damaged is set aside, and one from a newer release is left alone.
fn read(path: &Path, format: &'static dyn LevelFormat) -> Result<Draft, StoreError> {
    let unreadable =
        |error: io::Error| StoreError::Unreadable { path: path.into(), cause: error.to_string() };
    let bytes = fs::read(path).map_err(unreadable)?;
    if version_of(&bytes) > Some(VERSION) {
        return Err(StoreError::Newer { path: path.into() });
    }
    parse(&bytes, format)
        .ok_or_else(|| StoreError::set_aside(path, "it is not a draft of this set"))
}

impl Store {
    /// The drafts of a set, the newest first.
    fn drafts(&self, set: &Path) -> Vec<PathBuf> {
        // Version 0.4 named a draft after the set's path as it was typed.
        let stems = [stem(&real_path(set)), stem(set)];
        let entries = self.folder().join(FOLDER).read_dir().into_iter().flatten().flatten();
        let mut drafts = Vec::from_iter(entries.filter(|entry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            name.ends_with(".draft") && stems.iter().any(|stem| name.starts_with(stem))
        }));
        drafts.sort_by_cached_key(|draft| {
            Reverse(draft.metadata().and_then(|file| file.modified()).ok())
        });
        drafts.iter().map(fs::DirEntry::path).collect()
    }

    pub(crate) fn has_draft(&self, set: &Path) -> bool {
        !self.drafts(set).is_empty()
    }

    /// Takes a draft's file, unless another editor has it.
    fn claim(&self, path: PathBuf) -> Option<DraftFile> {
        let locks = self.folder().join(LOCKS_FOLDER);
        fs::create_dir_all(&locks).ok();
        let lock = File::options()
            .append(true)
            .read(true)
            .create(true)
            .open(locks.join(path.file_name()?));
        match lock.as_ref().map(File::try_lock) {
            Ok(Err(TryLockError::WouldBlock)) => None,
            _ => Some(DraftFile { path, _lock: lock.ok().map(Arc::new) }),
        }
    }

    /// Takes the newest draft of a set that no open editor has.
    pub(crate) fn recover_draft(
        &mut self,
        set: &Path,
        format: &'static dyn LevelFormat,
    ) -> Option<(DraftFile, Draft)> {
        self.flush();
        self.drafts(set).into_iter().find_map(|path| {
            let file = self.claim(path)?;
            let draft = read(&file.path, format).map_err(|error| self.folder.tell(error)).ok()?;
            Some((file, draft))
        })
    }

    /// Takes a name for a set's draft that no other draft has.
    pub(crate) fn new_draft_file(&self, set: &Path) -> DraftFile {
        let stem = stem(&real_path(set));
        let others = (2..).map(|number| format!("{stem}-{number}.draft"));
        let names = [format!("{stem}.draft")].into_iter().chain(others);
        let mut claimed =
            names.filter_map(|name| self.claim(self.folder().join(FOLDER).join(name)));
        claimed.find(|file| !file.path.exists()).expect("the names never end")
    }

    /// Keeps a draft in its file, or with `None` removes that.
    pub(crate) fn set_draft(&mut self, file: &DraftFile, draft: Option<Draft>) {
        let path = file.path.clone();
        let file = file.clone();
        self.writer
            .add(Write::state(path, move |folder: &Folder| file.write(folder, draft.as_ref())));
    }
}

impl DraftFile {
    fn write(&self, folder: &Folder, draft: Option<&Draft>) -> Result<(), StoreError> {
        let Some(Draft { checksum, document }) = draft else {
            let is_draft =
                |path: &Path| fs::read(path).is_ok_and(|bytes| version_of(&bytes) == Some(VERSION));
            return folder.remove_if(&self.path, is_draft);
        };
        let contents = |out: &mut dyn io::Write| {
            writeln!(out, "{SIGNATURE} {VERSION} {checksum:08x}")?;
            out.write_all(&document.to_bytes())
        };
        folder.replace(&self.path, contents).map(drop)
    }
}
