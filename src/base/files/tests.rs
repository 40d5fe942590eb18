//! Files in memory, for tests that need no disk.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::{Duration, SystemTime};

use super::{Contents, Entry, EntryKind, Files, Lock, Metadata, Reader};

/// A tree of files in memory. It has no links, and its working folder is the root.
#[derive(Default)]
pub(crate) struct MemoryFiles(Mutex<Tree>);

#[derive(Default)]
struct Tree {
    /// Every file and folder but the root, by its real path.
    entries: BTreeMap<PathBuf, Node>,
    /// The number of changes so far. Each change counts as a second of time.
    changes: u64,
    locks: BTreeMap<PathBuf, Weak<()>>,
}

impl Tree {
    /// Counts a change to the names in a folder.
    fn touch_folder_of(&mut self, path: &Path) {
        self.changes += 1;
        if let Some(folder) = self.entries.get_mut(path.parent().unwrap()) {
            folder.changed_at = self.changes;
        }
    }
}

#[derive(Clone, Default)]
struct Node {
    /// The file's bytes, or `None` if the entry is a folder.
    bytes: Option<Arc<[u8]>>,
    changed_at: u64,
    is_read_only: bool,
}

impl MemoryFiles {
    /// Adds or replaces a file, and creates the folders that lead to it.
    pub(crate) fn put(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.real_path(path.as_ref());
        self.create_folder(path.parent().unwrap()).unwrap();
        self.insert(&path, Some(bytes.as_ref().into())).unwrap();
    }

    /// Marks a file as read-only.
    pub(crate) fn protect(&self, path: impl AsRef<Path>) {
        let path = self.real_path(path.as_ref());
        self.tree().entries.get_mut(&path).unwrap().is_read_only = true;
    }

    fn tree(&self) -> MutexGuard<'_, Tree> {
        self.0.lock().unwrap()
    }

    fn entry(&self, path: &Path) -> io::Result<Node> {
        let path = self.real_path(path);
        let Some(parent) = path.parent() else { return Ok(Node::default()) };
        self.check_folder(parent)?;
        self.tree().entries.get(&path).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn check_folder(&self, path: &Path) -> io::Result<()> {
        match self.entry(path)?.bytes {
            Some(_) => Err(ErrorKind::NotADirectory.into()),
            None => Ok(()),
        }
    }

    fn bytes(&self, path: &Path) -> io::Result<Arc<[u8]>> {
        self.entry(path)?.bytes.ok_or(ErrorKind::IsADirectory.into())
    }

    fn insert(&self, path: &Path, bytes: Option<Arc<[u8]>>) -> io::Result<()> {
        let path = self.real_path(path);
        self.check_folder(path.parent().ok_or(ErrorKind::IsADirectory)?)?;
        let mut tree = self.tree();
        tree.touch_folder_of(&path);
        let entry = Node { bytes, changed_at: tree.changes, is_read_only: false };
        tree.entries.insert(path, entry);
        Ok(())
    }
}

impl Files for MemoryFiles {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let entry = self.entry(path)?;
        Ok(Metadata {
            kind: if entry.bytes.is_some() { EntryKind::File } else { EntryKind::Folder },
            length: entry.bytes.map_or(0, |bytes| bytes.len() as u64),
            modified: Some(SystemTime::UNIX_EPOCH + Duration::from_secs(entry.changed_at)),
            version: entry.changed_at,
        })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        Ok(Box::new(Cursor::new(self.bytes(path)?)))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        self.check_folder(folder)?;
        let real = self.real_path(folder);
        let tree = self.tree();
        let inside = tree.entries.iter().filter(|(path, _)| path.parent() == Some(&real));
        let entries = inside.map(|(path, node)| Entry {
            path: folder.join(path.file_name().unwrap()),
            is_folder: node.bytes.is_none(),
            is_link: false,
        });
        Ok(entries.collect())
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        let mut real = PathBuf::from("/");
        for part in path.components() {
            if part == Component::ParentDir {
                real.pop();
            } else if let Component::Normal(name) = part {
                real.push(name);
            }
        }
        real
    }

    fn is_read_only(&self, path: &Path) -> bool {
        self.entry(path).is_ok_and(|entry| entry.is_read_only)
    }

    fn replace(&self, path: &Path, contents: Contents) -> io::Result<u64> {
        self.check_unprotected(path)?;
        let mut bytes = Vec::new();
        contents(&mut bytes)?;
        self.insert(path, Some(bytes[..].into()))?;
        Ok(bytes.len() as u64)
    }

    fn append(&self, path: &Path, keep: u64, contents: Contents) -> io::Result<u64> {
        self.check_unprotected(path)?;
        let mut bytes = self.bytes(path)?.to_vec();
        bytes.truncate(keep as usize);
        // As on a disk, what was written before an error stays in the file.
        let written = contents(&mut bytes);
        self.insert(path, Some(bytes[..].into()))?;
        written?;
        Ok(bytes.len() as u64)
    }

    fn flush(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.insert(to, Some(self.bytes(from)?))?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.bytes(path)?;
        let path = self.real_path(path);
        let mut tree = self.tree();
        tree.touch_folder_of(&path);
        tree.entries.remove(&path);
        Ok(())
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        let path = self.real_path(path);
        if let Some(parent) = path.parent()
            && !self.exists(&path)
        {
            self.create_folder(parent)?;
            self.insert(&path, None)?;
        }
        self.check_folder(&path)
    }

    /// Fails where a disk would wait, since a test on one thread would wait for ever.
    fn lock(&self, path: &Path) -> io::Result<Lock> {
        self.try_lock(path)
    }

    fn try_lock(&self, path: &Path) -> io::Result<Lock> {
        if !self.exists(path) {
            self.write(path, b"")?;
        }
        let mut tree = self.tree();
        let holder = tree.locks.entry(self.real_path(path)).or_default();
        if holder.strong_count() > 0 {
            return Err(ErrorKind::WouldBlock.into());
        }
        let lock = Arc::new(());
        *holder = Arc::downgrade(&lock);
        Ok(Box::new(lock))
    }
}
