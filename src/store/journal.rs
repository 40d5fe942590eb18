//! Replay files that grow with a game in play: its save, and the recording of `--record`.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use super::folder::Folder;
use super::saves::{ghost_path, read_save};
use super::writer::Write;
use super::{Slot, Store, StoreError};
use crate::base::disk::{self, FileId, FileKind, Inputs, Output};
use crate::base::progress::Progress;
use crate::engine::Mode;
use crate::engine::replay::{Cursor, Replay};

/// The file of one game.
#[derive(Clone)]
pub(crate) struct Journal {
    pub(super) path: PathBuf,
    role: Role,
    /// `None` until the file is first written.
    state: Arc<Mutex<Option<State>>>,
}

#[derive(Clone, Copy)]
enum Role {
    /// Another game may take the file at any time, so this one knows it by a random number.
    Save {
        stamp: u64,
        old_save: OldSave,
    },
    Recording,
}

/// What becomes of the game that is in a save's file when a new game first writes it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OldSave {
    /// The old save is of the same game, or the player has given it up.
    Replaced,
    /// The old save moves to a [`Slot::Earlier`].
    Kept,
}

#[derive(Clone)]
enum State {
    Written(Written),
    Removed,
}

#[derive(Clone)]
struct Written {
    file: Option<FileId>,
    heading_length: u64,
    /// The file is sound up to here. What follows was torn by a write that failed.
    length: u64,
    cursor: Cursor,
    /// Where another game would have moved this save.
    earlier_path: PathBuf,
}

/// Whether more is to follow.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Update {
    Running,
    Last,
}

impl Store {
    /// Whether a file is missing or empty, with nothing on its way.
    pub(crate) fn is_empty(&self, path: &Path) -> bool {
        !self.unwritten.contains_key(path) && !path.metadata().is_ok_and(|file| file.len() > 0)
    }

    /// A new save, which takes the slot's file when it is first updated.
    pub(crate) fn new_save(&self, mode: &Mode, slot: Slot, old_save: OldSave) -> Journal {
        let stamp = RandomState::new().hash_one(());
        Journal::new(slot.path(self.folder(), mode), Role::Save { stamp, old_save })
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

fn heading_of(replay: &Replay) -> Vec<u8> {
    let mut heading = Vec::new();
    replay.write_heading(&mut heading).expect("memory takes any bytes");
    heading
}

/// Where a save goes when another game takes its file. It is the same place each time.
fn earlier_path(folder: &Folder, save: &Replay) -> PathBuf {
    Slot::Earlier(crc32fast::hash(&heading_of(save))).path(&folder.path, save.setup.mode)
}

impl Journal {
    /// That of a file of the player's choice.
    pub(crate) fn recording(path: PathBuf) -> Self {
        Self::new(path, Role::Recording)
    }

    fn new(path: PathBuf, role: Role) -> Self {
        Self { path, role, state: Arc::default() }
    }

    fn state(&self) -> MutexGuard<'_, Option<State>> {
        self.state.lock().expect("no thread panics with the lock")
    }

    /// The line after the heading.
    fn stamp(&self) -> String {
        match self.role {
            Role::Save { stamp, .. } => format!("# Save {stamp:016x}\n"),
            Role::Recording => String::new(),
        }
    }

    /// Adds what the file lacks or, if it is not this game's, writes it anew.
    fn write(&self, folder: &Folder, replay: &Replay, update: Update) -> Result<(), StoreError> {
        let failed = || StoreError::cannot_save(&self.path);
        let mut state = self.state();
        let is_save = matches!(self.role, Role::Save { .. });
        let _lock = is_save.then(|| folder.lock()).transpose().map_err(failed())?;
        let before = match &*state {
            Some(State::Removed) => return Ok(()),
            Some(State::Written(written)) => Some(written.clone()),
            None => None,
        };
        if let Some(mut written) = before.clone()
            && let Some(mut file) = self.reopen(&self.path, &written).map_err(failed())?
        {
            let added = |out: &mut dyn io::Write| {
                self.write_ticks(replay, update, &mut written.cursor, out)
            };
            written.length = disk::fill(&*folder.disk, &mut file, added).map_err(failed())?;
            if update == Update::Last && written.length > 0 {
                folder.disk.flush(&file).map_err(failed())?;
            }
            *state = Some(State::Written(written));
            return Ok(());
        }
        self.make_room(folder, replay.setup.mode, before.is_some())?;
        *state = Some(State::Written(self.write_anew(folder, replay, update)?));
        match before {
            Some(before) if before.earlier_path != self.path => {
                self.remove_earlier(folder, &before)
            }
            _ => Ok(()),
        }
    }

    fn write_ticks(
        &self,
        replay: &Replay,
        update: Update,
        cursor: &mut Cursor,
        out: &mut dyn io::Write,
    ) -> io::Result<()> {
        replay.write_inputs(cursor, out)?;
        match (self.role, update) {
            (Role::Save { .. }, _) => replay.write_mark(out),
            (Role::Recording, Update::Last) => replay.write_end(out),
            (Role::Recording, Update::Running) => Ok(()),
        }
    }

    /// Sees to what is in the file before it is written anew. If this game `has_written` there
    /// before, another instance has taken the file since.
    fn make_room(&self, folder: &Folder, mode: &Mode, has_written: bool) -> Result<(), StoreError> {
        let failed = StoreError::cannot_save(&self.path);
        let Role::Save { old_save, .. } = self.role else {
            let output = Output::new(&self.path, FileKind::Replay, &Inputs::default());
            return output.map(drop).map_err(failed);
        };
        match folder.or_empty(read_save(folder, &self.path, mode, &Progress::default()))? {
            Some(old) if has_written || old_save == OldSave::Kept => {
                let earlier = earlier_path(folder, &old);
                disk::move_aside(&*folder.disk, &self.path, &earlier).map_err(failed)
            }
            _ => Ok(()),
        }
    }

    fn write_anew(
        &self,
        folder: &Folder,
        replay: &Replay,
        update: Update,
    ) -> Result<Written, StoreError> {
        let heading = heading_of(replay);
        let mut cursor = Cursor::default();
        let length = folder.replace(&self.path, |out: &mut dyn io::Write| {
            out.write_all(&heading)?;
            out.write_all(self.stamp().as_bytes())?;
            self.write_ticks(replay, update, &mut cursor, out)
        })?;
        Ok(Written {
            file: FileId::of(&self.path),
            heading_length: heading.len() as u64,
            length,
            cursor,
            earlier_path: earlier_path(folder, replay),
        })
    }

    /// The file at `path`, at the end of its sound part, if it is this game's. It is never kept
    /// open, because on Windows that would stop another instance from saving.
    fn reopen(&self, path: &Path, written: &Written) -> io::Result<Option<File>> {
        let Ok(mut file) = File::options().read(true).write(true).open(path) else {
            return Ok(None);
        };
        let metadata = file.metadata()?;
        if metadata.is_file() {
            let mut found = String::new();
            file.seek(SeekFrom::Start(written.heading_length))?;
            (&file).take(self.stamp().len() as u64).read_to_string(&mut found).ok();
            let is_own = match self.role {
                Role::Save { .. } => found == self.stamp(),
                Role::Recording => FileId::of(path) == written.file,
            };
            if !is_own || metadata.len() < written.length || metadata.permissions().readonly() {
                return Ok(None);
            }
            if metadata.len() > written.length {
                file.set_len(written.length)?;
            }
            file.seek(SeekFrom::End(0))?;
        }
        Ok(Some(file))
    }

    fn is_own(&self, path: &Path, written: &Written) -> bool {
        self.reopen(path, written).is_ok_and(|file| file.is_some())
    }

    /// Removes the copy of this save that another game has moved aside, if there is one.
    fn remove_earlier(&self, folder: &Folder, written: &Written) -> Result<(), StoreError> {
        folder.remove_if(&written.earlier_path, |path| self.is_own(path, written))
    }

    /// Removes the save and its ghost, unless another instance has put its own game there since.
    pub(super) fn remove(&self, folder: &Folder) -> Result<(), StoreError> {
        let mut state = self.state();
        let _lock = folder.lock().map_err(StoreError::cannot_save(&self.path))?;
        if let Some(State::Written(written)) = &*state {
            folder.remove_if(&self.path, |path| self.is_own(path, written))?;
            self.remove_earlier(folder, written)?;
            let is_spent = |ghost: &Path| {
                !self.path.exists() && FileKind::Replay.matches(ghost).unwrap_or(false)
            };
            folder.remove_if(&ghost_path(&self.path), is_spent)?;
        }
        *state = Some(State::Removed);
        Ok(())
    }
}
