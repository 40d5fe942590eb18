//! Writing files so that a full disk or a crash leaves the old one whole.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::text::printable;

/// The ending of a file that is still being written.
const DRAFT: &str = ".centicade-draft";

/// The calls that can fail on a bad disk. Tests put in one that fails them on purpose.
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

/// The system's own.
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

/// Puts a whole new file at `path` or leaves the old one, and gives the new length. A link stays
/// a link, and the file keeps its permissions.
pub(crate) fn replace(disk: &dyn Disk, path: &Path, contents: impl Contents) -> io::Result<u64> {
    let old = fs::metadata(path).ok();
    let target = link_target(path);
    let draft = target.with_file_name(draft_name());
    // A device cannot be replaced, and nor can a file in a folder that is closed to us.
    let created = match &old {
        Some(old) if !old.is_file() => Err(io::ErrorKind::PermissionDenied.into()),
        _ => File::create(&draft),
    };
    let mut file = match created {
        Err(error) if old.is_some() && error.kind() == io::ErrorKind::PermissionDenied => {
            return fill(disk, &mut File::create(path)?, contents);
        }
        other => other?,
    };
    // Some file systems have no permissions to set.
    old.map(|old| file.set_permissions(old.permissions()));
    let written = fill(disk, &mut file, contents).and_then(|length| {
        disk.flush(&file)?;
        drop(file);
        disk.rename(&draft, &target).map(|()| length)
    });
    written.inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Where links lead, whether or not a file is there yet.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.into()), follow).take(40).last().unwrap_or_default()
}

fn draft_name() -> String {
    let thread = format!("{:?}", std::thread::current().id());
    format!(".{}-{}{DRAFT}", std::process::id(), thread.trim_matches(|c: char| !c.is_numeric()))
}

/// Makes the names in a folder outlast a power cut, where the system has a way to.
pub(crate) fn flush_folder(disk: &dyn Disk, folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    match File::open(folder).ok().filter(|_| cfg!(unix)).map(|folder| disk.flush(&folder)) {
        Some(Err(error)) if !matches!(error.kind(), InvalidInput | Unsupported) => Err(error),
        _ => Ok(()),
    }
}

/// Removes the drafts that killed programs left in a folder.
pub(crate) fn remove_old_drafts(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().ends_with(DRAFT)
            && age() > Some(Duration::from_secs(3600))
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Writes a file where the user asked for it. The error says what to do.
pub(crate) fn write_output(path: &Path, contents: impl Contents) -> io::Result<()> {
    replace(&RealDisk, path, contents).map(drop).map_err(|error| cannot_write(path, error))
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
