//! The recording of the game in play, and the files that follow it as it grows.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::SpooledTempFile;

use super::Trouble;
use super::document::{read_text, replace};
use crate::replay::write::Line;
use crate::replay::{MOST_MEGABYTES, Replay};

/// A longer recording moves to a temporary file, so that memory stays flat.
const MOST_BYTES_IN_MEMORY: usize = 256 << 10;

/// Reads a save, if there is one. A damaged one is set aside.
pub(super) fn read_save(path: &Path) -> Result<Option<Replay>, Trouble> {
    let Some(text) = read_text(path, MOST_MEGABYTES)? else { return Ok(None) };
    match Replay::from_save(&text) {
        Ok(replay) => Ok(Some(replay)),
        Err(error) if error.is_newer => Err(Trouble::Newer { path: path.into() }),
        Err(error) => Err(Trouble::set_aside(path, error)),
    }
}

/// A replay being written, without its `end`.
pub(super) struct Tape {
    /// Where it could not be kept whole, the reason.
    lines: io::Result<SpooledTempFile>,
    save: Option<(PathBuf, Handle)>,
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
    pub(super) fn save_to(&mut self, path: PathBuf, tick: u64) -> Result<(), Trouble> {
        let file =
            replace(&path, |file| self.write(file, Line::Mark(tick))).and_then(Handle::from_file);
        let file = file.map_err(|error| Trouble::cannot_save(&path, error))?;
        self.save = Some((path, file));
        Ok(())
    }

    /// Writes the game to `path` too, so far and from now on.
    pub(super) fn copy_to(&mut self, path: PathBuf) -> Result<(), Trouble> {
        let file =
            File::create(&path).and_then(|mut file| self.write(&mut file, "").map(|()| file));
        let file = file.map_err(|error| Trouble::cannot_save(&path, error))?;
        self.copy = Some((path, file));
        Ok(())
    }

    /// Adds the lines that led to `tick`.
    pub(super) fn append(&mut self, lines: &str, tick: u64) -> Result<(), Trouble> {
        let saved =
            append(&mut self.save, Handle::as_file, &format!("{lines}{}", Line::Mark(tick)));
        self.append_unsaved(lines).and(saved)
    }

    /// Adds lines to all but the save.
    pub(super) fn append_unsaved(&mut self, lines: &str) -> Result<(), Trouble> {
        self.keep(lines);
        append(&mut self.copy, |file| file, lines)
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

    /// Ends the copy at `tick`. The save is kept for an unfinished game, and otherwise removed.
    pub(super) fn close(&mut self, tick: u64, is_finished: bool) -> Result<(), Trouble> {
        let copied = append(&mut self.copy, |file| file, &Line::End(tick).to_string());
        self.copy = None;
        let Some((path, ours)) = self.save.take() else { return copied };
        // Another instance may have put its own game there since.
        let is_ours = Handle::from_path(&path).is_ok_and(|there| there == ours);
        let saved = match (is_finished, is_ours) {
            (true, true) => fs::remove_file(&path),
            (true, false) => Ok(()),
            (false, true) => ours.as_file().sync_all(),
            (false, false) => replace(&path, |file| self.write(file, Line::Mark(tick))).map(drop),
        };
        copied.and(saved.map_err(|error| Trouble::cannot_save(&path, error)))
    }

    fn keep(&mut self, lines: &str) {
        if let Ok(Err(error)) = self.lines.as_mut().map(|kept| kept.write_all(lines.as_bytes())) {
            self.lines = Err(error);
        }
    }
}

/// Appends to a file, and lets go of it after a failure, so that nothing follows a torn line.
fn append<T>(
    slot: &mut Option<(PathBuf, T)>,
    file: fn(&T) -> &File,
    text: &str,
) -> Result<(), Trouble> {
    let Some((path, open)) = slot.take() else { return Ok(()) };
    file(&open).write_all(text.as_bytes()).map_err(|error| Trouble::cannot_save(&path, error))?;
    *slot = Some((path, open));
    Ok(())
}
