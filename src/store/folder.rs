//! The data folder, as the threads that read and write it see it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};

use super::writer::Reply;
use super::{News, StoreError};
use crate::base::disk::{self, Contents, Disk};
use crate::engine::Catalogue;

pub(super) struct Folder {
    pub(super) path: PathBuf,
    pub(super) catalogue: Catalogue,
    pub(super) disk: Arc<dyn Disk>,
    replies: Sender<Reply>,
    told: Mutex<Vec<StoreError>>,
}

impl Folder {
    pub(super) fn new(
        path: PathBuf,
        catalogue: Catalogue,
        disk: Arc<dyn Disk>,
        replies: Sender<Reply>,
    ) -> Self {
        Self { path, catalogue, disk, replies, told: Mutex::default() }
    }

    pub(super) fn reply(&self, reply: Reply) {
        self.replies.send(reply).ok();
    }

    /// Tells the player of an error, once however often it is met.
    pub(super) fn tell(&self, error: StoreError) {
        let mut told = self.told.lock().expect("no thread panics with the lock");
        if !told.contains(&error) {
            told.push(error.clone());
            self.reply(Reply::News(News::Error(error)));
        }
    }

    /// What was read from a file that is about to be replaced. One that has been set aside is
    /// out of the way, and counts as empty.
    pub(super) fn or_empty<T: Default>(
        &self,
        read: Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        match read {
            Err(error @ StoreError::SetAside { .. }) => {
                self.tell(error);
                Ok(T::default())
            }
            other => other,
        }
    }

    /// Keeps other instances from writing here, for as long as the file is held.
    pub(super) fn lock(&self) -> io::Result<File> {
        create_folder(&self.path)?;
        let file =
            File::options().append(true).read(true).create(true).open(self.path.join(".lock"))?;
        file.lock().map(|()| file)
    }

    /// As [`disk::replace`], in a folder that need not exist.
    pub(super) fn replace(&self, path: &Path, contents: impl Contents) -> Result<u64, StoreError> {
        let created = path.parent().map_or(Ok(()), create_folder);
        created
            .and_then(|()| disk::replace(&*self.disk, path, contents))
            .map_err(StoreError::cannot_save(path))
    }

    /// Removes a file if `is_ours` can tell that we wrote it, and it is not read-only.
    pub(super) fn remove_if(
        &self,
        path: &Path,
        is_ours: impl FnOnce(&Path) -> bool,
    ) -> Result<(), StoreError> {
        disk::remove_if(&*self.disk, path, is_ours).map(drop).map_err(StoreError::cannot_save(path))
    }

    /// Makes the name of a new file outlast a power cut.
    pub(super) fn flush_name(&self, path: &Path) -> Result<(), StoreError> {
        let folder = path.parent().unwrap_or(&self.path);
        disk::flush_folder(&*self.disk, folder).map_err(StoreError::cannot_save(path))
    }

    pub(super) fn remove_old_part_files(&self) {
        for name in ["", "saves", "replays", "captures", "screenshots", "shared", "drafts"] {
            disk::remove_old_part_files(&self.path.join(name));
        }
    }
}

fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path).map_err(|error| match path.ancestors().find(|it| it.is_file()) {
        Some(file) => {
            io::Error::other(format!("{} is a file and not a folder; move it", file.display()))
        }
        None => error,
    })
}
