//! The files that a command reads, and those that it writes where the user asked for them.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Disk, PartFile, link_target};
use crate::base::files::{FileId, FileKind, Files, cannot_write, refusal};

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
        self.0.extend(paths.into_iter().filter_map(|path| Disk.identity(path.as_ref())));
    }

    /// Whether `path` leads to an input, by any spelling or link.
    pub(crate) fn contains(&self, path: &Path) -> bool {
        Disk.identity(path).is_some_and(|file| self.0.contains(&file))
    }
}

/// A path at which a file of one kind may be written.
#[derive(Clone, Debug)]
pub(crate) struct Output {
    path: PathBuf,
}

impl Output {
    /// Fails if the file at `path` is one of `inputs`, is read-only, or is of another kind.
    pub(crate) fn new(path: &Path, kind: FileKind, inputs: &Inputs) -> io::Result<Self> {
        if inputs.contains(path) && !Disk.is_stream(path) {
            return Err(refusal(path, "this command reads it"));
        }
        kind.check_replaceable(&Disk, path)?;
        Ok(Self { path: path.into() })
    }

    /// Fails now if no file can be made in the output's folder, so that no long work is in vain.
    pub(crate) fn probed(self) -> io::Result<Self> {
        if !Disk.is_stream(&self.path) {
            PartFile::beside(&link_target(&self.path)).map_err(|error| self.explain(error))?;
        }
        Ok(self)
    }

    /// Creates the folders that lead to the file. If that fails, so does the write.
    pub(crate) fn with_folders(self) -> Self {
        if let Some(folder) = self.path.parent() {
            Disk.create_folder(folder).ok();
        }
        self
    }

    /// Writes the whole file, or leaves the old one. The error says what to do.
    pub(crate) fn write(
        &self,
        mut contents: impl FnMut(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        Disk.replace(&self.path, &mut contents).map_err(|error| self.explain(error))?;
        Ok(())
    }

    /// Writes bytes that are in memory as the whole file, or leaves the old one.
    pub(crate) fn write_bytes(&self, bytes: &[u8]) -> io::Result<()> {
        self.write(|out| out.write_all(bytes))
    }

    fn explain(&self, error: io::Error) -> io::Error {
        cannot_write(&Disk, &self.path, error)
    }
}
