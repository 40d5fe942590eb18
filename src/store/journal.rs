//! Replay files that grow with a game in play: its save, and the recording of `--record`.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use super::folder::Folder;
use super::writer::Write;
use super::{Store, StoreError};
use crate::base::disk;
use crate::base::progress::Progress;
use crate::engine::Mode;
use crate::engine::replay::{Cursor, Fault, Kind, Replay};

/// The file of one game.
#[derive(Clone)]
pub(crate) struct Journal {
    pub(super) path: PathBuf,
    role: Role,
    state: Arc<Mutex<State>>,
}

#[derive(Clone, Copy)]
enum Role {
    /// Another game may take the file at any time, so this one knows it by a random number.
    Save {
        stamp: u64,
    },
    Recording,
}

#[derive(Clone, Copy)]
enum State {
    Unwritten,
    /// The file is sound up to `length`. What follows was torn by a write that failed.
    Written {
        heading_length: u64,
        length: u64,
        cursor: Cursor,
    },
    Removed,
}

/// Whether more is to follow.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Update {
    Running,
    Last,
}

impl Store {
    pub(super) fn save_path(&self, mode: &Mode) -> PathBuf {
        self.folder().join("saves").join(format!("{}.replay", mode.name))
    }

    pub(crate) fn has_save(&self, mode: &Mode) -> bool {
        let path = self.save_path(mode);
        self.unwritten.get(&path).map_or_else(|| path.is_file(), Option::is_some)
    }

    /// Whether a file is there with nothing in it, and nothing on its way.
    pub(crate) fn is_empty(&self, path: &Path) -> bool {
        !self.unwritten.contains_key(path) && path.metadata().is_ok_and(|file| file.len() == 0)
    }

    /// The way to the unfinished game of a mode, for another thread to take.
    pub(crate) fn save_reader(
        &self,
        mode: &'static Mode,
    ) -> impl FnOnce(&Progress) -> Option<Replay> + Send + use<> {
        let (folder, path) = (self.folder.clone(), self.save_path(mode));
        let unwritten = self.unwritten.get(&path).cloned();
        move |progress| {
            let read = || read_save(&folder, &path, mode, progress);
            unwritten.map_or_else(read, Ok).map_err(|error| folder.tell(error)).ok()?
        }
    }

    /// A new save, which replaces the mode's old one when it is first updated.
    pub(crate) fn new_save(&self, mode: &Mode) -> Journal {
        Journal::new(self.save_path(mode), Role::Save { stamp: RandomState::new().hash_one(()) })
    }

    /// Brings a file up to the end of `replay`.
    pub(crate) fn update(&mut self, journal: &Journal, replay: Replay, update: Update) {
        self.unwritten.insert(journal.path.clone(), Some(replay.clone()));
        let (journal, path) = (journal.clone(), journal.path.clone());
        self.writer.add(Write::state(path, move |it: &Folder| journal.write(it, &replay, update)));
    }

    /// Removes the save of a game that is over and has no result to enter.
    pub(crate) fn remove_save(&mut self, save: Journal) {
        self.unwritten.insert(save.path.clone(), None);
        self.writer.add(Write::step(save.path.clone(), move |it: &Folder| save.remove(it)));
    }
}

/// Reads a save, if there is one. A damaged one is set aside.
fn read_save(
    folder: &Folder,
    path: &Path,
    mode: &Mode,
    progress: &Progress,
) -> Result<Option<Replay>, StoreError> {
    if !path.exists() {
        return Ok(None);
    }
    let replay = Replay::read(path, Kind::Save, folder.catalogue, progress).map_err(|error| {
        let (path, error) = (path.to_path_buf(), error.without_file());
        match error.fault {
            Fault::Newer => StoreError::Newer { path },
            Fault::Unreadable => StoreError::Unreadable { path, cause: error.to_string() },
            Fault::Damaged => StoreError::set_aside(&path, error),
        }
    })?;
    match replay.setup.mode.name {
        name if name == mode.name => Ok(Some(replay)),
        other => Err(StoreError::set_aside(path, format!("it is a game of {other}"))),
    }
}

impl Journal {
    /// That of a file of the player's choice.
    pub(crate) fn recording(path: PathBuf) -> Self {
        Self::new(path, Role::Recording)
    }

    fn new(path: PathBuf, role: Role) -> Self {
        Self { path, role, state: Arc::new(Mutex::new(State::Unwritten)) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no thread panics with the lock")
    }

    /// The line after the heading.
    fn stamp(&self) -> String {
        match self.role {
            Role::Save { stamp } => format!("# Save {stamp:016x}\n"),
            Role::Recording => String::new(),
        }
    }

    /// Adds what the file lacks or, if it is not this game's, writes it anew.
    fn write(&self, folder: &Folder, replay: &Replay, update: Update) -> Result<(), StoreError> {
        let (mut state, failed) = (self.state(), || StoreError::cannot_save(&self.path));
        let is_save = matches!(self.role, Role::Save { .. });
        let _lock = is_save.then(|| folder.lock()).transpose().map_err(failed())?;
        let write_ticks = |cursor: &mut Cursor, out: &mut dyn io::Write| {
            replay.write_inputs(cursor, out)?;
            match (self.role, update) {
                (Role::Save { .. }, _) => replay.write_mark(out),
                (Role::Recording, Update::Last) => replay.write_end(out),
                (Role::Recording, Update::Running) => Ok(()),
            }
        };
        *state = match (*state, self.reopen(*state).map_err(failed())?) {
            (State::Removed, _) => State::Removed,
            (State::Written { heading_length, mut cursor, .. }, Some(mut file)) => {
                let added = |out: &mut dyn io::Write| write_ticks(&mut cursor, out);
                let length = disk::fill(&*folder.disk, &mut file, added).map_err(failed())?;
                if update == Update::Last && length > 0 {
                    folder.disk.flush(&file).map_err(failed())?;
                }
                State::Written { heading_length, length, cursor }
            }
            _ => {
                if is_save {
                    let old =
                        read_save(folder, &self.path, replay.setup.mode, &Progress::default());
                    folder.or_empty(old)?;
                }
                let (mut heading, mut cursor) = (Vec::new(), Cursor::default());
                let length = folder.replace(&self.path, |out: &mut dyn io::Write| {
                    replay.write_heading(&mut heading)?;
                    out.write_all(&heading)?;
                    out.write_all(self.stamp().as_bytes())?;
                    write_ticks(&mut cursor, out)
                })?;
                State::Written { heading_length: heading.len() as u64, length, cursor }
            }
        };
        Ok(())
    }

    /// The file at the end of its sound part, if it is still this game's. It is never kept open,
    /// because on Windows that would stop another instance from saving.
    fn reopen(&self, state: State) -> io::Result<Option<File>> {
        let State::Written { heading_length, length, .. } = state else { return Ok(None) };
        let Ok(mut file) = File::options().read(true).write(true).open(&self.path) else {
            return Ok(None);
        };
        let metadata = file.metadata()?;
        if metadata.is_file() {
            let mut found = String::new();
            file.seek(SeekFrom::Start(heading_length))?;
            (&file).take(self.stamp().len() as u64).read_to_string(&mut found).ok();
            if found != self.stamp() || metadata.len() < length {
                return Ok(None);
            }
            if metadata.len() > length {
                file.set_len(length)?;
            }
            file.seek(SeekFrom::End(0))?;
        }
        Ok(Some(file))
    }

    /// Removes the save, unless another instance has put its own game there since.
    pub(super) fn remove(&self, folder: &Folder) -> Result<(), StoreError> {
        let (mut state, failed) = (self.state(), || StoreError::cannot_save(&self.path));
        let _lock = folder.lock().map_err(failed())?;
        if self.reopen(*state).map_err(failed())?.is_some() {
            folder.remove(&self.path)?;
        }
        *state = State::Removed;
        Ok(())
    }
}
