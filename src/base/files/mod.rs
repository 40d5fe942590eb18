//! The interface to the file system, which each host implements, and the rules for changing a file.
//!
//! - A file is replaced whole or not at all, and never if it is read-only: [`Files::replace`].
//! - A file that the user names is never replaced by one of another kind: [`FileKind`].
//! - A file is removed only if we can tell that we wrote it: [`Files::remove_if`].

#[cfg(any(test, target_family = "wasm"))]
mod memory;

use std::fmt::Display;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[cfg(any(test, target_family = "wasm"))]
pub(crate) use memory::MemoryFiles;

use super::text::{self, printable};

/// The number of bytes read from a file's start to tell its kind. It is large because a replay may
/// begin with comments.
const START_LENGTH: u64 = 64 << 10;
/// The most characters in a [`safe_name`]. Systems allow 255 bytes, and a character takes up to 4.
const MAX_NAME_LENGTH: usize = 56;

/// A tree of files and folders. Every method but `is_link`, `rename` and `remove` follows links.
pub(crate) trait Files: Send + Sync {
    /// The kind, size and age of the file or folder at `path`.
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// Opens a file for reading.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>>;

    /// The entries in a folder, sorted by name.
    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>>;

    /// The canonical form of a path: absolute, with no `..` and no links. The file need not exist.
    fn real_path(&self, path: &Path) -> PathBuf;

    /// Whether the file at `path` is marked read-only, or this user may not write it.
    fn is_read_only(&self, path: &Path) -> bool;

    /// Replaces the file at `path` atomically, and returns the new length. It fails where
    /// [`Self::check_unprotected`] does, except that a pipe or a terminal is simply written to.
    fn replace(&self, path: &Path, contents: Contents) -> io::Result<u64>;

    /// Cuts a file to its first `keep` bytes, adds `contents`, and returns the new length. A pipe
    /// or a terminal is not cut, and its length is 0.
    fn append(&self, path: &Path, keep: u64, contents: Contents) -> io::Result<u64>;

    /// Makes a file's bytes, or the names in a folder, outlast a power cut.
    fn flush(&self, path: &Path) -> io::Result<()>;

    /// Renames a file, over any file at `to`.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file with no checks. Prefer [`Self::remove_if`], which checks that we wrote it.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Creates a folder and those that lead to it, unless it exists.
    fn create_folder(&self, path: &Path) -> io::Result<()>;

    /// Locks the file at `path`, which is created if need be. It waits for any other holder.
    fn lock(&self, path: &Path) -> io::Result<Lock>;

    /// Locks a file as [`Self::lock`] does, but fails with `WouldBlock` if it has another holder.
    fn try_lock(&self, path: &Path) -> io::Result<Lock>;

    /// Whether `path` itself is a symbolic link, even a broken one.
    fn is_link(&self, _path: &Path) -> bool {
        false
    }

    /// The identity of the file or folder at `path`, if there is one.
    fn identity(&self, path: &Path) -> Option<FileId> {
        self.exists(path).then(|| FileId::RealPath(self.real_path(path)))
    }

    /// Removes the half-written files that killed programs left in a folder.
    fn remove_old_part_files(&self, _folder: &Path) {}

    // The methods from here on are built on those above, and no host needs to write them.

    /// Whether `path` leads to anything.
    fn exists(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    /// Whether nothing has this name, not even a broken link.
    fn is_free(&self, path: &Path) -> bool {
        !self.exists(path) && !self.is_link(path)
    }

    /// Whether `path` leads to an ordinary file.
    fn is_file(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|entry| entry.kind == EntryKind::File)
    }

    /// Whether `path` leads to a folder.
    fn is_folder(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|entry| entry.kind == EntryKind::Folder)
    }

    /// Whether `path` leads to a pipe or a terminal, which holds nothing that a write could lose.
    fn is_stream(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|entry| entry.kind == EntryKind::Stream)
    }

    /// Reads a whole file, of any size.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(path)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Replaces a file with bytes that are in memory, as [`Self::replace`] does.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.replace(path, &mut |out| out.write_all(bytes))?;
        Ok(())
    }

    /// Fails if `path` leads to a read-only file, or to anything but an ordinary file, as those
    /// must not be replaced or removed. A missing file passes.
    fn check_unprotected(&self, path: &Path) -> io::Result<()> {
        use io::ErrorKind::{IsADirectory, PermissionDenied};
        let Ok(entry) = self.metadata(path) else { return Ok(()) };
        match entry.kind {
            EntryKind::Folder => Err(io::Error::new(IsADirectory, "it is a folder")),
            EntryKind::Stream | EntryKind::Other => {
                Err(io::Error::other("it is not an ordinary file"))
            }
            // A rename would get past the permissions of a file that is read-only or someone else's.
            EntryKind::File if self.is_read_only(path) => {
                Err(io::Error::new(PermissionDenied, "it is read-only"))
            }
            EntryKind::File => Ok(()),
        }
    }

    /// Removes the file at `path` if `is_ours` can tell that we wrote it, and it is not read-only.
    /// Returns whether it was removed.
    fn remove_if(&self, path: &Path, is_ours: &dyn Fn(&Path) -> bool) -> io::Result<bool> {
        if !self.is_file(path) || !is_ours(path) || self.is_read_only(path) {
            return Ok(false);
        }
        match self.remove(path) {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            Err(error) => Err(error),
        }
    }
}

/// A function that writes a file's contents. It is called at most once.
pub(crate) type Contents<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

/// A lock on a file, which is released when it is dropped.
pub(crate) type Lock = Box<dyn Send + Sync>;

/// A file that is open for reading.
pub(crate) trait Reader: Read + Seek + Send + Sync {}

impl<T: Read + Seek + Send + Sync> Reader for T {}

/// The facts about a file or folder that are known without reading its contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Metadata {
    pub(crate) kind: EntryKind,
    /// The file's size in bytes.
    pub(crate) length: u64,
    /// The time of the last change, if the file system keeps it.
    pub(crate) modified: Option<SystemTime>,
    /// A number that changes with the file, even if the file keeps its length and `modified`.
    pub(crate) version: u64,
}

/// A name in a folder.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    /// The folder's path, as it was given, joined with the name.
    pub(crate) path: PathBuf,
    /// Whether the entry is a folder, or a link to one.
    pub(crate) is_folder: bool,
    pub(crate) is_link: bool,
}

/// The sort of thing that a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum EntryKind {
    File,
    Folder,
    /// A pipe or a terminal.
    Stream,
    /// A socket or a block device.
    Other,
}

/// A file's identity, which is equal for all the paths and links that lead to the file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FileId {
    #[cfg(unix)]
    Inode {
        device: u64,
        inode: u64,
    },
    RealPath(PathBuf),
}

/// The format of a file that a command writes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileKind {
    Png,
    Gif,
    Replay,
    /// The HTML page that `snapshot --report` writes.
    Report,
    /// Any kind, for a file that the user has told us to overwrite.
    Any,
}

impl FileKind {
    /// The start of the text that Git LFS leaves in place of a file that it has not fetched.
    pub(crate) const LFS_POINTER: &[u8] = b"version https://git-lfs";

    /// Whether the file at `path` is of this kind, or is empty.
    pub(crate) fn matches(self, files: &dyn Files, path: &Path) -> io::Result<bool> {
        let mut start = Vec::new();
        files.open(path)?.take(START_LENGTH).read_to_end(&mut start)?;
        if start.trim_ascii().is_empty() {
            return Ok(true);
        }
        Ok(match self {
            Self::Png => start.starts_with(b"\x89PNG") || start.starts_with(Self::LFS_POINTER),
            Self::Gif => start.starts_with(b"GIF8") || start.starts_with(Self::LFS_POINTER),
            Self::Replay => is_replay(&text::read_from(&start[..], 1)?),
            Self::Report => is_report(&String::from_utf8_lossy(&start)),
            Self::Any => true,
        })
    }

    /// Fails if the file at `path` is read-only or of another kind. The error says what to do.
    pub(crate) fn check_replaceable(self, files: &dyn Files, path: &Path) -> io::Result<()> {
        if !files.exists(path) || files.is_stream(path) {
            return Ok(());
        }
        files.check_unprotected(path).map_err(|error| refusal(path, error))?;
        if self.matches(files, path).map_err(|error| cannot_write(files, path, error))? {
            return Ok(());
        }
        let name = match self {
            Self::Png => "a PNG",
            Self::Gif => "a GIF",
            Self::Replay => "a replay",
            Self::Report => "a report of snapshots",
            Self::Any => "a file",
        };
        Err(refusal(path, format_args!("it is not {name}")))
    }
}

/// Whether the start of a text is that of a replay.
pub(crate) fn is_replay(start: &str) -> bool {
    let mut first_words = text::lines(start).filter_map(|line| line.split_whitespace().next());
    let first = first_words.find(|word| !word.starts_with('#'));
    first.is_some_and(|word| word.eq_ignore_ascii_case("centicade-replay"))
}

fn is_report(start: &str) -> bool {
    start.starts_with("<!doctype html>") && start.contains("<title>Snapshots</title>\n<style>")
}

/// A name from anywhere, such as a friend's code, as one that any system takes for one ordinary
/// file: it is short, is not hidden, and has no folder or device in it.
pub(crate) fn safe_name(name: &str) -> String {
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let is_unsafe = |c: char| text::is_control(c) || r#"/\:*?"<>|~"#.contains(c);
    let short: String = name.chars().take(MAX_NAME_LENGTH).collect();
    let replaced = short.replace(is_unsafe, "_");
    let name = replaced.trim_matches(|c: char| c == '.' || c.is_whitespace());
    let first_word = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_device = DEVICES.contains(&first_word.trim_end_matches(char::is_numeric));
    if name.is_empty() || is_device { format!("_{name}") } else { name.into() }
}

/// The endless names `STEM`, `STEM-2`, `STEM-3` and so on.
pub(crate) fn numbered(stem: &str) -> impl Iterator<Item = String> + use<> {
    let stem = stem.to_string();
    (1..).map(move |number| if number == 1 { stem.clone() } else { format!("{stem}-{number}") })
}

/// The error for refusing to overwrite the file at `path`, with the `cause` and what to do next.
pub(crate) fn refusal(path: &Path, cause: impl Display) -> io::Error {
    let path = path.display();
    io::Error::other(printable(format_args!(
        "cannot write {path}: {cause}, so it is kept; choose another name, or move it away"
    )))
}

/// The error for a file that could not be written where the user asked for it.
pub(crate) fn cannot_write(files: &dyn Files, path: &Path, cause: impl Display) -> io::Error {
    let advice = match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() && !files.exists(folder) => {
            format!("create the folder {} first", folder.display())
        }
        _ => "choose a place with room and permission".into(),
    };
    io::Error::other(printable(format_args!("cannot write {}: {cause}; {advice}", path.display())))
}
