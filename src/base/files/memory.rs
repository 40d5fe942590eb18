//! Files in memory: those of the page, which has no disk, and those of tests.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::{Duration, SystemTime};

use super::{Contents, Entry, EntryKind, Files, Lock, Metadata, Reader};
use crate::base::jobs::lock;

/// A tree of files in memory. It has no links, and its working folder is the root.
#[derive(Default)]
pub(crate) struct MemoryFiles(Mutex<Tree>);

#[derive(Default)]
struct Tree {
    /// Every file and folder but the root, by its real path.
    entries: BTreeMap<PathBuf, Node>,
    /// The number of changes so far.
    changes: u64,
    /// The source of the time. Without one, each change counts as a second.
    clock: Option<fn() -> SystemTime>,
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
    /// The value of [`Tree::changes`] after the entry's last change.
    changed_at: u64,
    modified: Option<SystemTime>,
    is_read_only: bool,
}

#[cfg(target_family = "wasm")]
impl MemoryFiles {
    /// An empty tree, whose files are dated by `clock`.
    pub(crate) fn with_clock(clock: fn() -> SystemTime) -> Self {
        Self(Mutex::new(Tree { clock: Some(clock), ..Tree::default() }))
    }

    /// A number that grows whenever a file or a folder changes.
    pub(crate) fn changes(&self) -> u64 {
        self.tree().changes
    }

    /// The path and the [`Metadata::version`] of every file under a folder, at any depth.
    pub(crate) fn versions_under(&self, folder: &Path) -> BTreeMap<PathBuf, u64> {
        let tree = self.tree();
        let files = tree
            .entries
            .iter()
            .filter(|(path, node)| node.bytes.is_some() && path.starts_with(folder));
        files.map(|(path, node)| (path.clone(), node.changed_at)).collect()
    }

    /// Adds or replaces a file that was last changed at `modified`, creates the folders that lead to
    /// it, and returns its [`Metadata::version`].
    pub(crate) fn restore(
        &self,
        path: &Path,
        bytes: &[u8],
        modified: SystemTime,
    ) -> io::Result<u64> {
        self.create_folder(path.parent().ok_or(ErrorKind::IsADirectory)?)?;
        self.insert(path, Some(bytes.into()))?;
        if let Some(node) = self.tree().entries.get_mut(path) {
            node.modified = Some(modified);
        }
        Ok(self.changes())
    }
}

impl MemoryFiles {
    /// Adds or replaces a file, and creates the folders that lead to it.
    #[cfg(test)]
    pub(crate) fn put(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.real_path(path.as_ref());
        self.create_folder(path.parent().unwrap()).unwrap();
        self.insert(&path, Some(bytes.as_ref().into())).unwrap();
    }

    /// Marks a file as read-only.
    #[cfg(test)]
    pub(crate) fn protect(&self, path: impl AsRef<Path>) {
        let path = self.real_path(path.as_ref());
        self.tree().entries.get_mut(&path).unwrap().is_read_only = true;
    }

    fn tree(&self) -> MutexGuard<'_, Tree> {
        lock(&self.0)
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

    /// A file's bytes, without a copy.
    pub(crate) fn bytes(&self, path: &Path) -> io::Result<Arc<[u8]>> {
        self.entry(path)?.bytes.ok_or(ErrorKind::IsADirectory.into())
    }

    fn insert(&self, path: &Path, bytes: Option<Arc<[u8]>>) -> io::Result<()> {
        let path = self.real_path(path);
        self.check_folder(path.parent().ok_or(ErrorKind::IsADirectory)?)?;
        let mut tree = self.tree();
        tree.touch_folder_of(&path);
        let counted = SystemTime::UNIX_EPOCH + Duration::from_secs(tree.changes);
        let modified = Some(tree.clock.map_or(counted, |clock| clock()));
        let entry = Node { bytes, changed_at: tree.changes, modified, is_read_only: false };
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
            modified: entry.modified,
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

    /// Fails where a disk would wait, since a program with one thread would wait for ever.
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
