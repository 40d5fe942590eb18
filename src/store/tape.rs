//! The recording of the game in play, and the files that follow it as it grows.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::SpooledTempFile;

use super::StoreError;
use super::document::{read_text, replace};
use crate::engine::replay::write::Line;
use crate::engine::replay::{MOST_MEGABYTES, Replay};

/// A longer recording moves to a temporary file, so that memory stays flat.
const MOST_BYTES_IN_MEMORY: usize = 256 << 10;

/// Reads a save, if there is one. A damaged one is set aside.
pub(super) fn read_save(path: &Path) -> Result<Option<Replay>, StoreError> {
    let Some(text) = read_text(path, MOST_MEGABYTES)? else { return Ok(None) };
    match Replay::from_save(&text) {
        Ok(replay) => Ok(Some(replay)),
        Err(error) if error.is_newer => Err(StoreError::Newer { path: path.into() }),
        Err(error) => Err(StoreError::set_aside(path, error)),
    }
}

/// What becomes of the save when its game is closed.
#[derive(Clone, Copy)]
pub(super) enum Parting {
    Complete,
    Leave,
    Remove,
}

struct Save {
    path: PathBuf,
    /// The file that we last put there.
    file: Option<Handle>,
    /// Whether that file has all of the tape. After a failed write, nothing may follow a torn line.
    is_whole: bool,
}

/// A replay being written, without its `end`.
pub(super) struct Tape {
    /// Where it could not be kept whole, the reason.
    lines: io::Result<SpooledTempFile>,
    save: Option<Save>,
    /// The file of `--record`.
    copy: Option<(PathBuf, File)>,
}

impl Tape {
    pub(super) fn new(lines: &str) -> Self {
        let mut tape =
            Self { lines: Ok(SpooledTempFile::new(MOST_BYTES_IN_MEMORY)), save: None, copy: None };
        tape.keep(lines);
        tape
    }

    /// Makes the file at `path` this game's save, as it stands at `tick`.
    pub(super) fn save_to(&mut self, path: PathBuf, tick: u64) -> Result<(), StoreError> {
        self.save = Some(Save { path, file: None, is_whole: false });
        self.save("", tick)
    }

    /// Adds the newest lines to the save or, if it lacks more than those, writes it anew.
    fn save(&mut self, lines: &str, tick: u64) -> Result<(), StoreError> {
        let Some(mut save) = self.save.take() else { return Ok(()) };
        let written = match save.file.as_mut().filter(|_| save.is_whole) {
            Some(file) => {
                file.as_file_mut().write_all(format!("{lines}{}", Line::Mark(tick)).as_bytes())
            }
            None => replace(&save.path, |file| self.write(file, Line::Mark(tick)))
                .and_then(Handle::from_file)
                .map(|file| save.file = Some(file)),
        };
        save.is_whole = written.is_ok();
        let save = self.save.insert(save);
        written.map_err(|error| StoreError::cannot_save(&save.path, error))
    }

    /// Writes the game to `path` too, so far and from now on.
    pub(super) fn copy_to(&mut self, path: PathBuf) -> Result<(), StoreError> {
        let file =
            File::create(&path).and_then(|mut file| self.write(&mut file, "").map(|()| file));
        let file = file.map_err(|error| StoreError::cannot_save(&path, error))?;
        self.copy = Some((path, file));
        Ok(())
    }

    /// Adds the lines that led to `tick`.
    pub(super) fn append(&mut self, lines: &str, tick: u64) -> Result<(), StoreError> {
        self.append_unsaved(lines).and(self.save(lines, tick))
    }

    /// Adds lines to all but the save.
    pub(super) fn append_unsaved(&mut self, lines: &str) -> Result<(), StoreError> {
        self.keep(lines);
        self.copy(lines)
    }

    /// Writes all of the tape, and then `last`.
    pub(super) fn write(&mut self, out: &mut impl Write, last: impl ToString) -> io::Result<()> {
        let lines = self.lines.as_mut().map_err(|error| io::Error::other(error.to_string()))?;
        lines.rewind()?;
        let copied = io::copy(lines, out);
        lines.seek(SeekFrom::End(0))?;
        copied?;
        out.write_all(last.to_string().as_bytes())
    }

    /// Ends the copy at `tick`, and leaves the save as `parting` says.
    pub(super) fn close(&mut self, tick: u64, parting: Parting) -> Result<(), StoreError> {
        let copied = self.copy(&Line::End(tick).to_string());
        self.copy = None;
        let Some(Save { path, file, is_whole }) = self.save.take() else { return copied };
        // Another instance may have put its own game there since.
        let ours = file.filter(|ours| Handle::from_path(&path).is_ok_and(|there| there == *ours));
        let saved = match (parting, ours) {
            (Parting::Remove, Some(_)) => fs::remove_file(&path),
            (Parting::Remove | Parting::Leave, _) => Ok(()),
            (Parting::Complete, Some(ours)) if is_whole => ours.as_file().sync_all(),
            (Parting::Complete, _) => {
                replace(&path, |file| self.write(file, Line::Mark(tick))).map(drop)
            }
        };
        copied.and(saved.map_err(|error| StoreError::cannot_save(&path, error)))
    }

    /// Adds to the copy, and gives it up after a failure.
    fn copy(&mut self, lines: &str) -> Result<(), StoreError> {
        let Some((path, mut file)) = self.copy.take() else { return Ok(()) };
        file.write_all(lines.as_bytes()).map_err(|error| StoreError::cannot_save(&path, error))?;
        self.copy = Some((path, file));
        Ok(())
    }

    fn keep(&mut self, lines: &str) {
        if let Ok(Err(error)) = self.lines.as_mut().map(|kept| kept.write_all(lines.as_bytes())) {
            self.lines = Err(error);
        }
    }
}
