//! The file behind the editor: reading it, noticing that it has changed, and replacing it.

use std::fs;
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::base::disk::{self, RealDisk};
use crate::base::text;
use crate::engine::editing::Document;
use crate::engine::levels::MAX_MEGABYTES;
use crate::engine::{Catalogue, LevelFormat, Mode};

/// A set of levels as it is on disk, or as it would be.
pub(crate) struct LevelSetFile {
    pub(super) path: PathBuf,
    /// The one that plays it.
    pub(super) mode: &'static Mode,
    pub(super) document: Document,
    /// That of its bytes, and 0 if it has none.
    pub(super) checksum: u32,
    /// Whether it is to be saved as a copy.
    pub(super) is_read_only: bool,
    pub(super) stamp: Option<Stamp>,
}

/// A file's length, and when it was last changed.
type Stamp = (u64, Option<SystemTime>);

fn stamp(path: &Path) -> Option<Stamp> {
    fs::metadata(path).ok().map(|it| (it.len(), it.modified().ok()))
}

/// A file that is not there has no bytes.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match text::open(path, MAX_MEGABYTES) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => {}
        file => drop(file?.take(MAX_MEGABYTES << 20).read_to_end(&mut bytes)?),
    }
    Ok(bytes)
}

/// The modes that play levels, each with its format.
pub(super) fn formats(
    catalogue: Catalogue,
) -> impl Iterator<Item = (&'static Mode, &'static dyn LevelFormat)> {
    catalogue.modes.iter().filter_map(|&mode| Some((mode, mode.levels?)))
}

impl LevelSetFile {
    /// Fails on a file that an edit could not keep whole, which is then never written to.
    pub(crate) fn open(path: &Path, catalogue: Catalogue) -> Result<Self, String> {
        let fail = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
        let (mode, format) = formats(catalogue)
            .find(|it| it.1.claims(path))
            .ok_or_else(|| fail(&"no game has such levels"))?;
        let (stamp, bytes) = (stamp(path), read(path).map_err(|error| fail(&error))?);
        let mut decoded = Vec::new();
        text::decoded(bytes.as_slice()).read_to_end(&mut decoded).map_err(|error| fail(&error))?;
        // Only UTF-8 is written, so a file in UTF-16 cannot be given back as it was.
        let is_transcoded = !bytes.ends_with(&decoded);
        let document = Document::parse(format, if is_transcoded { &decoded } else { &bytes });
        let document = document
            .map_err(|cause| fail(&format_args!("{cause}. Mend that in a text editor first")))?;
        Ok(Self {
            path: std::path::absolute(path).map_err(|error| fail(&error))?,
            mode,
            document,
            checksum: crc32fast::hash(&bytes),
            is_read_only: is_transcoded || disk::check_unprotected(path).is_err(),
            stamp,
        })
    }

    /// Whether it has been touched since the last call, which is cheap to tell.
    pub(super) fn was_touched(&mut self) -> bool {
        let now = stamp(&self.path);
        std::mem::replace(&mut self.stamp, now) != now
    }

    /// Whether saving would replace bytes that the editor has not seen.
    pub(super) fn has_changed(&self) -> bool {
        !read(&self.path)
            .is_ok_and(|bytes| bytes.is_empty() || crc32fast::hash(&bytes) == self.checksum)
    }

    /// Puts the whole document at `path`, which it then stands for, or leaves all as it was.
    pub(super) fn save(&mut self, path: PathBuf, document: &Document) -> io::Result<()> {
        let bytes = document.to_bytes();
        text::check_size(bytes.len() as u64, MAX_MEGABYTES)?;
        Document::parse(document.format, &bytes).map_err(io::Error::other)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        disk::replace(&RealDisk, &path, |out: &mut dyn io::Write| out.write_all(&bytes))?;
        let (stamp, checksum, document) = (stamp(&path), crc32fast::hash(&bytes), document.clone());
        *self = Self { path, mode: self.mode, document, checksum, is_read_only: false, stamp };
        Ok(())
    }
}

/// The first path in a folder for this stem, or for it with a number, that no file has.
pub(super) fn free_path(folder: &Path, stem: &str, format: &dyn LevelFormat) -> PathBuf {
    let stems = [stem.into()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
    let mut paths = stems.map(|stem: String| folder.join(format.file_name(&stem)));
    let path = paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
    std::path::absolute(&path).unwrap_or(path)
}
