//! The system's own file system, and the files that a command writes on it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{self, Component, Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use crate::base::files::{
    Contents, Entry, EntryKind, FileId, FileKind, Files, Lock, Metadata, Reader, cannot_write,
    refusal,
};
use crate::base::jobs::lock;

/// The most symbolic links in a chain that are followed. Linux has the same limit.
const MAX_LINKS: usize = 40;
const WRITE_BUFFER_BYTES: usize = 64 << 10;
/// The suffix of every part-file: a temporary file that is renamed into place once it is complete.
const PART_ENDING: &str = ".centicade-draft";
/// A temporary file that is unchanged for this long is taken to be left over from a killed program,
/// and may be removed.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

/// The temporary files that this process is writing, listed so that Ctrl+C can remove them.
static OPEN_PARTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The system's own file system.
pub(crate) struct Disk;

impl Files for Disk {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let metadata = path.metadata()?;
        Ok(Metadata {
            kind: entry_kind(metadata.file_type()),
            length: metadata.len(),
            modified: metadata.modified().ok(),
            version: version(&metadata),
        })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        Ok(Box::new(File::open(path)?))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for entry in folder.read_dir()?.flatten() {
            let Ok(file_type) = entry.file_type() else { continue };
            let path = entry.path();
            let is_link = file_type.is_symlink();
            let is_folder = if is_link { path.is_dir() } else { file_type.is_dir() };
            entries.push(Entry { path, is_folder, is_link });
        }
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(entries)
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        let target = link_target(path);
        let mut real = PathBuf::new();
        for part in path::absolute(&target).unwrap_or(target).components() {
            if part == Component::ParentDir {
                real.pop();
            } else {
                real.push(part);
            }
            // A drive's letter alone would stand for the working folder on that drive.
            if real.has_root() {
                real = real.canonicalize().unwrap_or(real);
            }
        }
        real
    }

    fn is_read_only(&self, path: &Path) -> bool {
        let Ok(metadata) = path.metadata() else { return false };
        if metadata.permissions().readonly() {
            return true;
        }
        let is_denied = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
        metadata.is_file() && File::options().append(true).open(path).is_err_and(is_denied)
    }

    /// Replaces a file atomically, by writing a temporary file and renaming it, and returns its
    /// length in bytes. A link stays a link, and the file keeps its permissions.
    fn replace(&self, path: &Path, contents: Contents) -> io::Result<u64> {
        if self.is_stream(path) {
            return fill(&mut File::create(path)?, contents);
        }
        self.check_unprotected(path)?;
        let target = link_target(path);
        let (part, mut file) = PartFile::beside(&target)?;
        if let Ok(old) = path.metadata() {
            // Some file systems have no permissions to set.
            file.set_permissions(old.permissions()).ok();
        }
        let length = fill(&mut file, contents)?;
        file.sync_all()?;
        #[cfg_attr(target_family = "wasm", expect(clippy::drop_non_drop))]
        drop(file);
        fs::rename(&part.path, &target)?;
        Ok(length)
    }

    fn append(&self, path: &Path, keep: u64, contents: Contents) -> io::Result<u64> {
        // Opening a pipe for writing alone would wait for a reader.
        let mut file = File::options().read(true).write(true).open(path)?;
        let metadata = file.metadata()?;
        if metadata.is_file() {
            if metadata.len() > keep {
                file.set_len(keep)?;
            }
            file.seek(SeekFrom::End(0))?;
        }
        fill(&mut file, contents)
    }

    fn flush(&self, path: &Path) -> io::Result<()> {
        use io::ErrorKind::{InvalidInput, Unsupported};
        if self.is_file(path) {
            return File::options().write(true).open(path)?.sync_all();
        }
        // Only Unix can flush a folder, and not on every file system.
        if cfg!(unix)
            && self.is_folder(path)
            && let Ok(folder) = File::open(path)
            && let Err(error) = folder.sync_all()
            && !matches!(error.kind(), InvalidInput | Unsupported)
        {
            return Err(error);
        }
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        let file = open_lock_file(path)?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn try_lock(&self, path: &Path) -> io::Result<Lock> {
        let file = open_lock_file(path)?;
        file.try_lock()?;
        Ok(Box::new(file))
    }

    fn is_link(&self, path: &Path) -> bool {
        path.is_symlink()
    }

    #[cfg(unix)]
    fn identity(&self, path: &Path) -> Option<FileId> {
        use std::os::unix::fs::MetadataExt;
        let file = path.metadata().ok()?;
        Some(FileId::Inode { device: file.dev(), inode: file.ino() })
    }

    fn remove_old_part_files(&self, folder: &Path) {
        let age = |path: &Path| path.metadata().ok()?.modified().ok()?.elapsed().ok();
        for Entry { path, .. } in self.list(folder).unwrap_or_default() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with('.') && name.ends_with(PART_ENDING) {
                self.remove_if(&path, &|path| age(path) > Some(ABANDONED_AFTER)).ok();
            }
        }
    }
}

fn version(metadata: &fs::Metadata) -> u64 {
    let mut hasher = DefaultHasher::new();
    (metadata.len(), metadata.modified().ok()).hash(&mut hasher);
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()).hash(&mut hasher);
    }
    hasher.finish()
}

fn entry_kind(file_type: fs::FileType) -> EntryKind {
    #[cfg(unix)]
    let is_stream = {
        use std::os::unix::fs::FileTypeExt;
        file_type.is_fifo() || file_type.is_char_device()
    };
    #[cfg(not(unix))]
    let is_stream = true;

    if file_type.is_file() {
        EntryKind::File
    } else if file_type.is_dir() {
        EntryKind::Folder
    } else if is_stream {
        EntryKind::Stream
    } else {
        EntryKind::Other
    }
}

/// The path that the links at `path` lead to, whether or not a file is there yet.
fn link_target(path: &Path) -> PathBuf {
    let mut target = path.to_path_buf();
    for _ in 0..MAX_LINKS {
        let Some(folder) = target.parent() else { break };
        let Ok(next) = target.read_link() else { break };
        target = folder.join(next);
    }
    target
}

/// Writes `contents` at the file's cursor, and returns the byte offset reached (0 for a pipe).
fn fill(file: &mut File, contents: Contents) -> io::Result<u64> {
    let mut out = BufWriter::with_capacity(WRITE_BUFFER_BYTES, file);
    contents(&mut out)?;
    out.flush()?;
    Ok(out.stream_position().unwrap_or(0))
}

fn open_lock_file(path: &Path) -> io::Result<File> {
    File::options().append(true).read(true).create(true).open(path)
}

/// A hidden file that is written first, and then renamed to its real name. Dropping the value
/// removes the file, unless it has been renamed.
struct PartFile {
    path: PathBuf,
}

impl PartFile {
    /// Creates an empty temporary file, with a name not yet in use, in the folder of `target`.
    fn beside(target: &Path) -> io::Result<(Self, File)> {
        let mut open = lock(&OPEN_PARTS);
        let mut number = 0;
        loop {
            number += 1;
            let path =
                target.with_file_name(format!(".{}-{number}{PART_ENDING}", std::process::id()));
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
}

impl Drop for PartFile {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
        lock(&OPEN_PARTS).retain(|path| *path != self.path);
    }
}

/// Removes this process's half-written temporary files, and lets no other be made while `stop` ends
/// the process.
pub(crate) fn remove_part_files_and_stop(stop: impl FnOnce()) {
    let open = lock(&OPEN_PARTS);
    for path in open.iter() {
        fs::remove_file(path).ok();
    }
    stop();
}

/// The files that a command reads, none of which it may write or remove.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inputs(HashSet<FileId>);

impl Inputs {
    /// The set of the files at these paths. Paths that lead to no file are left out.
    pub(crate) fn of(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        Self(paths.into_iter().filter_map(|path| Disk.identity(path.as_ref())).collect())
    }

    pub(crate) fn add(&mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) {
        self.0.extend(paths.into_iter().filter_map(|path| Disk.identity(path.as_ref())));
    }

    /// Whether `path` leads to an input, by any spelling or link.
    pub(crate) fn contains(&self, path: &Path) -> bool {
        Disk.identity(path).is_some_and(|file| self.0.contains(&file))
    }
}

/// An output path, checked so that writing to it destroys no input and no file of another format.
#[derive(Clone, Debug)]
pub(crate) struct Output {
    path: PathBuf,
}

impl Output {
    /// Checks `path` as an output, writing nothing. Fails if a file there is one of `inputs`, is
    /// read-only, or is not in the format `kind`.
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

    /// Creates the missing folders that lead to the file, at once. A failure is not reported here,
    /// but makes the later write fail.
    pub(crate) fn with_folders(self) -> Self {
        if let Some(folder) = self.path.parent() {
            Disk.create_folder(folder).ok();
        }
        self
    }

    /// Replaces the file with what `contents` writes. On a failure any old file stays as it was,
    /// and the error tells the user what to do.
    pub(crate) fn write(
        &self,
        mut contents: impl FnMut(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        Disk.replace(&self.path, &mut contents).map_err(|error| self.explain(error))?;
        Ok(())
    }

    /// Replaces the file with `bytes`. On a failure any old file stays as it was.
    pub(crate) fn write_bytes(&self, bytes: &[u8]) -> io::Result<()> {
        self.write(|out| out.write_all(bytes))
    }

    fn explain(&self, error: io::Error) -> io::Error {
        cannot_write(&Disk, &self.path, error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_of_the_same_kind_or_an_empty_one_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let samples: [(&[u8], Option<FileKind>); 7] = [
            (b"\x89PNG\r\n", Some(FileKind::Png)),
            (b"GIF89a", Some(FileKind::Gif)),
            (b"\xEF\xBB\xBF# Mine\r\n\r\n  Centicade-Replay 1", Some(FileKind::Replay)),
            (include_bytes!("snapshot/page.html"), Some(FileKind::Report)),
            (b"<!doctype html><title>My page</title>", None),
            (b"\xFF\xD8\xFF\xE0", None),
            (b"# Notes\nTo do: a centicade-replay 1", None),
        ];
        let path = folder.path().join("file");
        for kind in [FileKind::Png, FileKind::Gif, FileKind::Replay, FileKind::Report] {
            for (bytes, own_kind) in samples.into_iter().chain([(&b""[..], Some(kind))]) {
                fs::write(&path, bytes).unwrap();
                let is_allowed = Output::new(&path, kind, &Inputs::default()).is_ok();
                assert_eq!(is_allowed, own_kind == Some(kind), "{kind:?} over {bytes:?}");
            }
        }
    }

    #[test]
    fn a_read_only_file_is_neither_replaced_nor_removed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "mine").unwrap();
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        let error = Disk.write(&path, b"ours").unwrap_err();
        assert_eq!(error.to_string(), "it is read-only");
        assert!(!Disk.remove_if(&path, &|_| true).unwrap());
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    }

    #[test]
    #[cfg(unix)]
    fn every_spelling_of_a_path_has_one_real_path() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::create_dir_all(at("a/b")).unwrap();
        std::os::unix::fs::symlink("a/b", at("folder-link")).unwrap();
        std::os::unix::fs::symlink("a/new", at("file-link")).unwrap();
        for spelling in ["a/./new", "a/b/../new", "folder-link/../new", "file-link"] {
            assert_eq!(Disk.real_path(&at(spelling)), at("a").canonicalize().unwrap().join("new"));
        }
    }
}
