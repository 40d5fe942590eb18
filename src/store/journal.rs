//! Replay files that grow with a game in play: its save, and the recording of `--record`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use jiff::Timestamp;

use super::folder::Folder;
use super::saves::{SaveReading, ghost_path};
use super::{Slot, StoreError};
use crate::base::files::{EntryKind, FileId, FileKind, Files};
use crate::base::jobs::{self, lock};
use crate::base::progress::Progress;
use crate::engine::Mode;
use crate::engine::replay::{Cursor, Replay};

/// The start of the line that follows a save's header.
const STAMP_LINE: &str = "# Save ";

/// The replay file that grows as one game is played: its save or its recording. The file is never
/// kept open, because on Windows that would stop another copy of the program from saving.
#[derive(Clone)]
pub(crate) struct Journal {
    pub(super) path: PathBuf,
    role: Role,
    state: Arc<Mutex<FileState>>,
}

#[derive(Clone, Copy)]
enum Role {
    /// A save. Another game may overwrite the file at any time, so a random `stamp` is written in
    /// it, by which this game can tell that the file is still its own.
    Save {
        stamp: u64,
        old_save: OldSave,
    },
    Recording,
}

/// The fate of the game that is in a save's file when a new game first writes that file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OldSave {
    /// The old save is of the same game, or the player has given it up.
    Replaced,
    /// The old save moves to a [`Slot::Earlier`].
    Kept,
}

/// Whether a write to a game's save or recording is its last, or the game is still running.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Update {
    Running,
    Last,
}

#[derive(Default)]
enum FileState {
    #[default]
    Unwritten,
    Written(Written),
    Removed,
}

/// What a journal remembers of its last write, to recognise its file and append to it.
#[derive(Clone)]
struct Written {
    identity: Option<FileId>,
    heading_length: u64,
    /// The length in bytes of the file's intact part. Anything after it was left by a failed write.
    length: u64,
    cursor: Cursor,
    /// The path to which this save is moved if another game takes its file.
    earlier_path: PathBuf,
}

impl Journal {
    /// A journal that records a game to `path`, as `--record` asks.
    pub(crate) fn recording(path: PathBuf) -> Self {
        Self { path, role: Role::Recording, state: Arc::default() }
    }

    /// A journal that saves a game which begins `now`.
    pub(super) fn save(path: PathBuf, old_save: OldSave, now: Timestamp) -> Self {
        // In a browser `RandomState` is the same in every tab, and only the time tells them apart.
        let stamp = RandomState::new().hash_one(now);
        Self { path, role: Role::Save { stamp, old_save }, state: Arc::default() }
    }

    /// Appends the ticks of `replay` that the file lacks. Writes the whole file instead the first
    /// time, and whenever the file is no longer as this journal left it.
    pub(super) fn write(
        &self,
        folder: &Folder,
        replay: &Replay,
        update: Update,
    ) -> Result<(), StoreError> {
        let mut state = lock(&self.state);
        let _lock = match self.role {
            Role::Save { .. } => Some(folder.lock().map_err(StoreError::cannot_save(&self.path))?),
            Role::Recording => None,
        };
        let before = match &*state {
            FileState::Removed => return Ok(()),
            FileState::Written(written) => Some(written.clone()),
            FileState::Unwritten => None,
        };
        if let Some(before) = &before
            && self.is_own(&*folder.files, &self.path, before)
        {
            let written = self.append(&*folder.files, before.clone(), replay, update);
            *state = FileState::Written(written.map_err(StoreError::cannot_save(&self.path))?);
            return Ok(());
        }
        self.make_room(folder, replay.setup.mode, before.is_some())?;
        *state = FileState::Written(self.write_anew(folder, replay, update)?);
        if let Some(before) = &before
            && before.earlier_path != self.path
        {
            self.remove_if_own(folder, &before.earlier_path, before)?;
        }
        Ok(())
    }

    /// Removes the save and, for a race, its rival's ghost file. A file that another game has taken
    /// since is left alone.
    pub(super) fn remove(&self, folder: &Folder) -> Result<(), StoreError> {
        let mut state = lock(&self.state);
        let _lock = folder.lock().map_err(StoreError::cannot_save(&self.path))?;
        if let FileState::Written(written) = &*state {
            self.remove_if_own(folder, &self.path, written)?;
            self.remove_if_own(folder, &written.earlier_path, written)?;
            if !folder.files.exists(&self.path) {
                folder.remove_replay(&ghost_path(&self.path))?;
            }
        }
        *state = FileState::Removed;
        Ok(())
    }

    fn append(
        &self,
        files: &dyn Files,
        mut written: Written,
        replay: &Replay,
        update: Update,
    ) -> io::Result<Written> {
        written.length = files.append(&self.path, written.length, &mut |out| {
            self.write_ticks(replay, update, &mut written.cursor, out)
        })?;
        if update == Update::Last {
            files.flush(&self.path)?;
        }
        Ok(written)
    }

    /// Prepares to overwrite the file: moves aside any saved game that must be kept, and fails if
    /// the file may not be replaced. `has_written` says that this game wrote the file before, so a
    /// game in it now comes from another copy of the program, and is kept.
    fn make_room(
        &self,
        folder: &Folder,
        mode: &'static Mode,
        has_written: bool,
    ) -> Result<(), StoreError> {
        let files = &*folder.files;
        let failed = StoreError::cannot_save(&self.path);
        let Role::Save { old_save, .. } = self.role else {
            return FileKind::Replay.check_replaceable(files, &self.path).map_err(failed);
        };
        let keeps_old = has_written || old_save == OldSave::Kept;
        // A game that has just been resumed need not be read a second time.
        if !keeps_old && folder.is_sound_save(&self.path) {
            return Ok(());
        }
        let mut reading = SaveReading::new(self.path.clone(), mode);
        let old = folder.or_empty(jobs::finish(|| reading.step(folder, &Progress::default())))?;
        if let Some(old) = old
            && keeps_old
        {
            move_aside(files, &self.path, &earlier_path(folder, &old)).map_err(failed)?;
        }
        Ok(())
    }

    fn write_anew(
        &self,
        folder: &Folder,
        replay: &Replay,
        update: Update,
    ) -> Result<Written, StoreError> {
        let heading = heading_of(replay);
        let mut cursor = Cursor::default();
        let length = folder.replace(&self.path, &mut |out| {
            out.write_all(&heading)?;
            out.write_all(self.stamp_line().as_bytes())?;
            self.write_ticks(replay, update, &mut cursor, out)
        })?;
        Ok(Written {
            identity: folder.files.identity(&self.path),
            heading_length: heading.len() as u64,
            length,
            cursor,
            earlier_path: earlier_path(folder, replay),
        })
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

    /// The `# Save` line that follows the replay's header and marks a save as this game's. A
    /// recording has no such line, and gets an empty string.
    fn stamp_line(&self) -> String {
        match self.role {
            Role::Save { stamp, .. } => format!("{STAMP_LINE}{stamp:016x}\n"),
            Role::Recording => String::new(),
        }
    }

    /// Whether the file at `path` is this game's, still has all that was written, and can be added to.
    fn is_own(&self, files: &dyn Files, path: &Path, written: &Written) -> bool {
        let Ok(entry) = files.metadata(path) else { return false };
        if entry.kind != EntryKind::File {
            return entry.kind == EntryKind::Stream;
        }
        if entry.length < written.length || files.is_read_only(path) {
            return false;
        }
        match self.role {
            Role::Save { .. } => self.has_stamp(files, path, written).unwrap_or(false),
            Role::Recording => files.identity(path) == written.identity,
        }
    }

    fn has_stamp(&self, files: &dyn Files, path: &Path, written: &Written) -> io::Result<bool> {
        let stamp = self.stamp_line().into_bytes();
        let mut found = vec![0; stamp.len()];
        let mut file = files.open(path)?;
        file.seek(SeekFrom::Start(written.heading_length))?;
        file.read_exact(&mut found)?;
        Ok(found == stamp)
    }

    fn remove_if_own(
        &self,
        folder: &Folder,
        path: &Path,
        written: &Written,
    ) -> Result<(), StoreError> {
        folder.remove_if(path, &|path| self.is_own(&*folder.files, path, written))
    }
}

/// Which game a save holds, and how far that had come.
pub(super) struct Stage {
    /// The save's text up to the end of its stamp, which only the copies of one game share.
    pub(super) game: String,
    /// The tick of the save's last mark.
    pub(super) tick: u64,
}

impl Stage {
    /// The stage of a save that a journal has written. Any other file has none.
    pub(super) fn of_save(bytes: &[u8]) -> Option<Self> {
        let (heading, rest) = split_at_stamp(bytes)?;
        let (stamp, ticks) = rest.split_once('\n')?;
        let tick = ticks.lines().rev().find_map(|line| line.strip_suffix(" mark")?.parse().ok())?;
        Some(Self { game: format!("{heading}{stamp}"), tick })
    }
}

/// A save's header, and the rest of its text from the stamp's line on. `None` if it has no stamp.
pub(super) fn split_at_stamp(save: &[u8]) -> Option<(&str, &str)> {
    let text = str::from_utf8(save).ok()?;
    let end_of_heading = text.find(&format!("\n{STAMP_LINE}"))?;
    Some(text.split_at(end_of_heading + 1))
}

fn heading_of(replay: &Replay) -> Vec<u8> {
    let mut heading = Vec::new();
    replay.write_heading(&mut heading).expect("memory takes any bytes");
    heading
}

/// The path that a save moves to when another game takes its file. It depends only on the replay's
/// header, so it stays the same as the game goes on.
fn earlier_path(folder: &Folder, save: &Replay) -> PathBuf {
    Slot::Earlier(crc32fast::hash(&heading_of(save))).path(&folder.path, save.setup.mode)
}

/// Gives the file at `path` the name `aside`, unless either is read-only.
fn move_aside(files: &dyn Files, path: &Path, aside: &Path) -> io::Result<()> {
    files.check_unprotected(path)?;
    files.check_unprotected(aside)?;
    files.rename(path, aside)
}
