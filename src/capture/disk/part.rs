//! Part-files: the hidden files that are written first, and then renamed to their real names.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Disk;
use crate::base::files::{Entry, Files};

/// The end of every part-file's name.
const ENDING: &str = ".centicade-draft";
/// A part-file that has not changed for this long was left by a program that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

/// The part-files that this process is writing.
static OPEN: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn open_part_files() -> MutexGuard<'static, Vec<PathBuf>> {
    OPEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A part-file. Dropping it removes the file, unless that has been renamed.
pub(super) struct PartFile {
    path: PathBuf,
}

impl PartFile {
    /// Creates an empty part-file in the folder of `target`.
    pub(super) fn beside(target: &Path) -> io::Result<(Self, File)> {
        let mut open = open_part_files();
        let mut number = 0;
        loop {
            number += 1;
            let path = target.with_file_name(format!(".{}-{number}{ENDING}", std::process::id()));
            // A name stays taken after its file is renamed, until its `PartFile` is dropped.
            if open.iter().any(|other| other.file_name() == path.file_name()) {
                continue;
            }
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error),
                Ok(file) => {
                    open.push(path.clone());
                    return Ok((Self { path }, file));
                }
            }
        }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for PartFile {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
        open_part_files().retain(|path| *path != self.path);
    }
}

/// Removes this process's part-files, and lets no other be made while `stop` ends the process.
pub(crate) fn remove_part_files_and_stop(stop: impl FnOnce()) {
    let open = open_part_files();
    for path in open.iter() {
        fs::remove_file(path).ok();
    }
    stop();
}

/// Removes the part-files that killed programs left in a folder.
pub(super) fn remove_abandoned(folder: &Path) {
    let age = |path: &Path| path.metadata().ok()?.modified().ok()?.elapsed().ok();
    for Entry { path, .. } in Disk.list(folder).unwrap_or_default() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') && name.ends_with(ENDING) {
            Disk.remove_if(&path, &|path| age(path) > Some(ABANDONED_AFTER)).ok();
        }
    }
}
