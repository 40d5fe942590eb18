//! A file that a command writes where the user asked for it.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::identity::link_target;
use super::{
    Contents, FileId, FileKind, PartFile, RealDisk, check_unprotected, is_stream, replace,
};
use crate::base::text::printable;

/// The files that a command reads, none of which it may write or remove.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inputs(HashSet<FileId>);

impl Inputs {
    /// The files at these paths.
    pub(crate) fn of(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let mut inputs = Self::default();
        inputs.add(paths);
        inputs
    }

    /// Adds the files at these paths.
    pub(crate) fn add(&mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) {
        self.0.extend(paths.into_iter().filter_map(|path| FileId::of(path.as_ref())));
    }

    /// Whether `path` leads to an input, by any spelling or link.
    pub(crate) fn contains(&self, path: &Path) -> bool {
        FileId::of(path).is_some_and(|file| self.0.contains(&file))
    }
}

/// A path at which a file of one kind may be written.
#[derive(Clone, Debug)]
pub(crate) struct Output(PathBuf);

impl Output {
    /// Fails if the file at `path` is one of `inputs`, is read-only, or is of another kind.
    pub(crate) fn new(path: &Path, kind: FileKind, inputs: &Inputs) -> io::Result<Self> {
        if !path.exists() || is_stream(path) {
            return Ok(Self(path.into()));
        }
        if inputs.contains(path) {
            return Err(refusal(path, "this command reads it"));
        }
        check_unprotected(path).map_err(|error| refusal(path, error))?;
        match kind.matches(path) {
            Ok(true) => Ok(Self(path.into())),
            Ok(false) => Err(refusal(path, format_args!("it is not {}", kind.name()))),
            Err(error) => Err(cannot_write(path, error)),
        }
    }

    /// Fails now if no file can be made in its folder, so that long work is not done in vain.
    pub(crate) fn probed(self) -> io::Result<Self> {
        if !is_stream(&self.0) {
            PartFile::beside(&link_target(&self.0))
                .map_err(|error| cannot_write(&self.0, error))?;
        }
        Ok(self)
    }

    /// Writes the whole file, or leaves the old one. The error says what to do.
    pub(crate) fn write(&self, contents: impl Contents) -> io::Result<()> {
        match replace(&RealDisk, &self.0, contents) {
            Ok(_) => Ok(()),
            Err(error) => Err(cannot_write(&self.0, error)),
        }
    }

    /// Writes bytes that are in memory as the whole file, or leaves the old one.
    pub(crate) fn write_bytes(&self, bytes: &[u8]) -> io::Result<()> {
        self.write(|out: &mut dyn Write| out.write_all(bytes))
    }

    /// Creates the folders that lead to the file. If that fails, so does the write.
    pub(crate) fn with_folders(self) -> Self {
        self.0.parent().map(std::fs::create_dir_all);
        self
    }
}

fn refusal(path: &Path, cause: impl Display) -> io::Error {
    let path = path.display();
    io::Error::other(printable(format_args!(
        "cannot write {path}: {cause}, so it is kept; choose another name, or move it away"
    )))
}

/// The error for a file that could not be written where the user asked for it.
pub(crate) fn cannot_write(path: &Path, cause: impl Display) -> io::Error {
    let missing = path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.exists());
    let advice = match missing {
        Some(folder) => format!("create the folder {} first", folder.display()),
        None => "choose a place with room and permission".into(),
    };
    io::Error::other(printable(format_args!("cannot write {}: {cause}; {advice}", path.display())))
}
