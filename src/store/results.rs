//! The writes that keep a game for good: as a record, as a replay to send, or as a capture.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};

use super::document::Document;
use super::folder::{Folder, numbered_names};
use super::writer::Write;
use super::{Category, Journal, News, Record, Records, StoreError, replay_path};
use crate::base::files::FileKind;
use crate::engine::replay::Replay;

/// A finished game on its way into the records. Nothing is removed until what replaces it is on disk.
pub(super) struct NewResult {
    record: Record,
    replay: Replay,
    finished_save: Option<Journal>,
    is_replay_written: bool,
    is_record_written: bool,
    /// The record that has lost its place to this one.
    ousted: Option<Record>,
}

impl NewResult {
    pub(super) fn new(record: Record, replay: Replay, finished_save: Option<Journal>) -> Self {
        Self {
            record,
            replay,
            finished_save,
            is_replay_written: false,
            is_record_written: false,
            ousted: None,
        }
    }

    /// Does the steps that are not yet done.
    pub(super) fn write(&mut self, folder: &Folder) -> Result<(), StoreError> {
        let path = replay_path(&folder.path, &self.record);
        if !self.is_replay_written {
            folder.replace(&path, &mut |out| self.replay.write(out))?;
            self.is_replay_written = true;
        }
        if !self.is_record_written {
            folder.flush_name(&path)?;
            let category = Category::of(&self.replay.setup);
            folder.update_records(&mut |records| {
                self.ousted = records.enter(&category, self.record.clone()).ousted;
            })?;
            self.is_record_written = true;
        }
        folder.flush_name(&folder.path.join(Records::FILE))?;
        if let Some(ousted) = &self.ousted {
            let is_replay =
                |path: &Path| FileKind::Replay.matches(&*folder.files, path).unwrap_or(false);
            folder.remove_if(&replay_path(&folder.path, ousted), &is_replay)?;
        }
        if let Some(save) = &self.finished_save {
            save.remove(folder)?;
        }
        Ok(())
    }
}

/// The write of `shared/STEM.replay`, with a number after the stem if that name is taken.
pub(super) fn share(data_folder: &Path, stem: String, replay: Replay) -> Write {
    let shared = data_folder.join("shared");
    Write::step(shared.join(&stem), move |folder: &Folder| {
        let path = numbered_names(&stem, "replay")
            .map(|name| shared.join(name))
            .find(|path| folder.files.is_free(path))
            .expect("the names never end");
        folder.replace(&path, &mut |out| replay.write(out))?;
        folder.announce(News::Shared(path));
        Ok(())
    })
}

/// A function that encodes a PNG file. It is slow, so the writer calls it.
pub(crate) type Png = Box<dyn FnOnce() -> Vec<u8> + Send>;

/// The files that the capture key has written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Capture {
    pub(crate) screenshot: PathBuf,
    /// The replay of the game that was on screen, if one was.
    pub(crate) replay: Option<PathBuf>,
}

/// The write of `screenshots/NAME.png` and, for a game, `captures/NAME.replay` with its baseline.
/// The screenshot is apart so that it is not taken for a baseline.
pub(super) fn capture(
    data_folder: &Path,
    name: &str,
    screenshot: Png,
    game: Option<(Replay, Png)>,
) -> Write {
    let screenshot_path = data_folder.join("screenshots").join(format!("{name}.png"));
    let replay_path = data_folder.join("captures").join(format!("{name}.replay"));
    let screenshot = LazyCell::new(screenshot);
    let game = game.map(|(replay, frame)| (replay, LazyCell::new(frame)));
    Write::step(screenshot_path.clone(), move |folder: &Folder| {
        let mut capture = Capture { screenshot: screenshot_path.clone(), replay: None };
        folder.replace(&screenshot_path, &mut |out| out.write_all(&screenshot))?;
        if let Some((replay, frame)) = &game {
            folder.replace(&replay_path, &mut |out| replay.write(out))?;
            folder.replace(&replay_path.with_extension("png"), &mut |out| out.write_all(frame))?;
            capture.replay = Some(replay_path.clone());
        }
        folder.announce(News::Captured(capture));
        Ok(())
    })
}
