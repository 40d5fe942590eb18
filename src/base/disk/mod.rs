//! The one rule for every file that we write or remove.
//!
//! - A file is replaced whole or not at all, and never if it is read-only: [`replace`].
//! - A file that the user names is never an input of the command, or of another kind: [`Output`].
//! - A file is removed only if we can tell that we wrote it: [`remove_if`].

mod identity;
mod kind;
mod output;
mod part;

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

pub(crate) use identity::{FileId, real_path};
pub(crate) use kind::FileKind;
pub(crate) use output::{Inputs, Output, cannot_write};
use part::PartFile;
pub(crate) use part::{remove_old_part_files, remove_part_files_and_stop};

/// The calls that can fail on a bad disk. Tests put in a disk that fails them on purpose.
pub(crate) trait Disk: Send + Sync {
    fn write(&self, file: &mut File, bytes: &[u8]) -> io::Result<usize> {
        file.write(bytes)
    }

    fn flush(&self, file: &File) -> io::Result<()> {
        file.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }
}

/// The system's own disk.
pub(crate) struct RealDisk;

impl Disk for RealDisk {}

/// Writes a file's contents.
pub(crate) trait Contents: FnOnce(&mut dyn Write) -> io::Result<()> {}

impl<F: FnOnce(&mut dyn Write) -> io::Result<()>> Contents for F {}

struct DiskWriter<'a>(&'a dyn Disk, &'a mut File);

impl Write for DiskWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(self.1, bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes at a file's position, and gives the position reached; 0 for a pipe.
pub(crate) fn fill(disk: &dyn Disk, file: &mut File, contents: impl Contents) -> io::Result<u64> {
    let mut out = BufWriter::with_capacity(64 << 10, DiskWriter(disk, file));
    contents(&mut out).and_then(|()| out.flush())?;
    drop(out);
    Ok(file.stream_position().unwrap_or(0))
}

/// Whether a path leads to a pipe or a terminal, which holds nothing that a write could lose.
fn is_stream(path: &Path) -> bool {
    let Ok(metadata) = path.metadata() else { return false };
    #[cfg(unix)]
    {
        use std::os::unix::fs::FileTypeExt;
        metadata.file_type().is_fifo() || metadata.file_type().is_char_device()
    }
    #[cfg(not(unix))]
    {
        !metadata.is_file() && !metadata.is_dir()
    }
}

/// Fails if what is at `path` may be neither replaced nor removed.
pub(crate) fn check_unprotected(path: &Path) -> io::Result<()> {
    let Ok(metadata) = path.metadata() else { return Ok(()) };
    if metadata.is_dir() {
        return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder"));
    }
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    // A rename would get past the permissions of a file that is read-only or someone else's.
    let is_denied = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
    if metadata.permissions().readonly()
        || File::options().append(true).open(path).is_err_and(is_denied)
    {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    Ok(())
}

/// Puts a whole new file at `path` or leaves the old one, and gives the new length. A link stays
/// a link, and the file keeps its permissions.
pub(crate) fn replace(disk: &dyn Disk, path: &Path, contents: impl Contents) -> io::Result<u64> {
    if is_stream(path) {
        return fill(disk, &mut File::create(path)?, contents);
    }
    check_unprotected(path)?;
    let target = identity::link_target(path);
    let (part, mut file) = PartFile::beside(&target)?;
    if let Ok(old) = path.metadata() {
        // Some file systems have no permissions to set.
        file.set_permissions(old.permissions()).ok();
    }
    let length = fill(disk, &mut file, contents)?;
    disk.flush(&file)?;
    drop(file);
    disk.rename(part.path(), &target)?;
    Ok(length)
}

/// Gives the file at `path` the name `aside`, unless either is read-only.
pub(crate) fn move_aside(disk: &dyn Disk, path: &Path, aside: &Path) -> io::Result<()> {
    check_unprotected(path)?;
    check_unprotected(aside)?;
    disk.rename(path, aside)
}

/// Removes the file at `path` if `is_ours` can tell that we wrote it, and it is not read-only.
/// Tells whether it did.
pub(crate) fn remove_if(
    disk: &dyn Disk,
    path: &Path,
    is_ours: impl FnOnce(&Path) -> bool,
) -> io::Result<bool> {
    if !path.is_file() || !is_ours(path) || check_unprotected(path).is_err() {
        return Ok(false);
    }
    match disk.remove(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        removed => removed.map(|()| true),
    }
}

/// Makes the names in a folder outlast a power cut, where the system has a way to.
pub(crate) fn flush_folder(disk: &dyn Disk, folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    match File::open(folder).ok().filter(|_| cfg!(unix)).map(|folder| disk.flush(&folder)) {
        Some(Err(error)) if !matches!(error.kind(), InvalidInput | Unsupported) => Err(error),
        _ => Ok(()),
    }
}
