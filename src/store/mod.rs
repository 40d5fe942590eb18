//! The data folder: settings, records, progress and saves. `docs/data.md` gives the formats.

mod capture;
mod document;
mod error;
mod progress;
mod records;
mod settings;
mod tape;
#[cfg(test)]
mod tests;
mod writer;

use std::path::{Path, PathBuf};

pub(crate) use capture::Capture;
use document::Document;
pub(crate) use error::StoreError;
pub(crate) use progress::Progress;
pub(crate) use records::{AVERAGED, Bests, Category, KEPT, Record, Records, Table};
pub(crate) use settings::Settings;
use tape::{Parting, Tape};
use writer::{Reply, Writer};

use crate::engine::Mode;
use crate::engine::replay::Replay;
use crate::engine::replay::write::Line;
use crate::raster::Canvas;

/// Something that the store has to tell the player.
#[derive(Debug, PartialEq)]
pub(crate) enum News {
    StoreError(StoreError),
    Captured(Capture),
}

/// What is stored. A change shows here at once, and reaches the disk from another thread.
pub(crate) struct Store {
    folder: PathBuf,
    settings: Settings,
    progress: Progress,
    records: Records,
    writer: Writer,
    /// The results that are not yet on disk.
    entering: usize,
    news: Vec<News>,
    told: Vec<StoreError>,
}

/// Reads the records alone.
pub(crate) fn read_records(folder: &Path) -> Result<Records, StoreError> {
    document::read(folder).map(|(records, _)| records)
}

/// Where the replay of a record is.
pub(crate) fn replay_path(folder: &Path, record: &Record) -> PathBuf {
    folder.join(format!("replays/{}.replay", record.replay))
}

/// For a text that is accepted as settings: whether a change to them is read back as written.
#[cfg(fuzzing)]
pub(crate) fn rewrite_settings(text: &str) -> Option<bool> {
    let mut settings = Settings::parse(text).ok()?;
    (settings.muted, settings.keys) = (!settings.muted, Default::default());
    Some(Settings::parse(&settings.print(text).ok()?).is_ok_and(|reread| reread == settings))
}

impl Store {
    /// Reads the folder, which need not exist.
    pub(crate) fn open(folder: PathBuf) -> Self {
        let mut store = Self {
            writer: Writer::start(folder.clone()),
            folder,
            settings: Settings::default(),
            progress: Progress::default(),
            records: Records::default(),
            entering: 0,
            news: Vec::new(),
            told: Vec::new(),
        };
        (store.settings, store.progress, store.records) =
            (store.read(), store.read(), store.read());
        store
    }

    fn read<T: Document>(&mut self) -> T {
        let read = document::read(&self.folder).map_err(|error| self.tell(error));
        read.map(|(document, _)| document).unwrap_or_default()
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(crate) fn records(&self) -> &Records {
        &self.records
    }

    /// `change` is applied twice, here and to the file, so it sets values and does not flip them.
    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        change(&mut self.settings);
        self.writer.run(|desk| drop(desk.update(change)));
    }

    pub(crate) fn change_progress(&mut self, change: impl Fn(&mut Progress) + Send + 'static) {
        change(&mut self.progress);
        self.writer.run(|desk| drop(desk.update(change)));
    }

    fn save_path(&self, mode: &Mode) -> PathBuf {
        self.folder.join(format!("saves/{}.replay", mode.name))
    }

    /// Waits until all that was given to the store is on disk.
    pub(crate) fn settle(&self) {
        self.writer.settle();
    }

    pub(crate) fn has_save(&self, mode: &Mode) -> bool {
        self.save_path(mode).is_file()
    }

    /// The unfinished game of a mode.
    pub(crate) fn load_save(&mut self, mode: &Mode) -> Option<Replay> {
        self.settle();
        let path = self.save_path(mode);
        let replay = tape::read_save(&path).map_err(|error| self.tell(error)).ok()??;
        if replay.setup.mode.name != mode.name {
            self.tell(StoreError::set_aside(
                &path,
                format!("it is a game of {}", replay.setup.mode.name),
            ));
            return None;
        }
        Some(replay)
    }

    /// Begins the recording of a game with the lines that it has so far.
    pub(crate) fn begin_tape(&self, lines: String) {
        self.writer.run(move |desk| (desk.tape, desk.has_lost_result) = (Tape::new(&lines), false));
    }

    /// Makes the recording, now at `tick`, the mode's save, unless a later release's is there.
    pub(crate) fn save_tape(&self, mode: &Mode, tick: u64) {
        let path = self.save_path(mode);
        self.writer.run(move |desk| {
            let old = tape::read_save(&path);
            let may_replace = matches!(old, Ok(_) | Err(StoreError::SetAside { .. }));
            desk.check(old);
            if may_replace {
                let saved = desk.tape.save_to(path, tick);
                desk.check(saved);
            }
        });
    }

    /// Keeps a copy of the recording in a file of the player's choice.
    pub(crate) fn copy_tape(&self, path: PathBuf) {
        self.with_tape(|tape| tape.copy_to(path));
    }

    pub(crate) fn extend_tape(&self, lines: String, tick: u64) {
        self.with_tape(move |tape| tape.append(&lines, tick));
    }

    /// Adds the lines that end the game. The save does not get them: a crash before the record
    /// is safe then leaves a game that can be finished again.
    pub(crate) fn conclude_tape(&self, lines: String) {
        self.with_tape(move |tape| tape.append_unsaved(&lines));
    }

    /// Ends the recording at `tick`. A finished game leaves no save, unless that is all that is
    /// left of its result.
    pub(crate) fn close_tape(&self, tick: u64, is_finished: bool) {
        self.writer.run(move |desk| {
            let parting = match (is_finished, desk.has_lost_result) {
                (false, _) => Parting::Complete,
                (true, true) => Parting::Leave,
                (true, false) => Parting::Remove,
            };
            let closed = desk.tape.close(tick, parting);
            desk.check(closed);
        });
    }

    fn with_tape(&self, job: impl FnOnce(&mut Tape) -> Result<(), StoreError> + Send + 'static) {
        self.writer.run(|desk| {
            let result = job(&mut desk.tape);
            desk.check(result);
        });
    }

    /// Enters a result whose replay is the recording up to `tick`, and returns its place, from 0.
    pub(crate) fn enter(&mut self, category: Category, record: Record, tick: u64) -> usize {
        let (place, _) = self.records.enter(&category, record.clone());
        self.entering += 1;
        self.writer.run(move |desk| {
            // The replay goes first, so that a crash leaves no record without one.
            let path = replay_path(&desk.folder, &record);
            let kept = document::replace(&path, |file| desk.tape.write(file, Line::End(tick)));
            desk.check(kept.map_err(|error| StoreError::cannot_save(&path, error)));
            let mut ousted = None;
            let records =
                desk.update(|records: &mut Records| ousted = records.enter(&category, record).1);
            if let (Some(_), Some(ousted)) = (&records, ousted) {
                std::fs::remove_file(replay_path(&desk.folder, &ousted)).ok();
            }
            desk.has_lost_result = records.is_none();
            desk.reply(Reply::Entered(records));
        });
        place
    }

    /// The recording as a replay that ends at `tick`.
    #[cfg(test)]
    pub(crate) fn tape_text(&self, tick: u64) -> String {
        let (sender, text) = std::sync::mpsc::channel();
        self.writer.run(move |desk| {
            let mut bytes = Vec::new();
            desk.tape.write(&mut bytes, Line::End(tick)).unwrap();
            sender.send(String::from_utf8(bytes).unwrap()).unwrap();
        });
        text.recv().unwrap()
    }

    /// Whether a result is still on its way to the disk.
    pub(crate) fn is_entering(&self) -> bool {
        self.entering > 0
    }

    /// Keeps a screenshot and, given a tick, the recording up to it with its canonical frame.
    pub(crate) fn capture(&self, mode: &'static str, window: Canvas, tick: Option<u64>) {
        self.writer.run(move |desk| {
            let kept =
                capture::keep(&desk.folder, mode, &window, tick.map(|tick| (&mut desk.tape, tick)));
            let kept = kept.map_err(|error| StoreError::cannot_save(&desk.folder, error));
            if let Some(capture) = desk.check(kept) {
                desk.reply(Reply::Captured(capture));
            }
        });
    }

    /// What has happened since the last call.
    pub(crate) fn news(&mut self) -> Vec<News> {
        while let Ok(reply) = self.writer.replies.try_recv() {
            match reply {
                Reply::StoreError(error) => self.tell(error),
                Reply::Captured(capture) => self.news.push(News::Captured(capture)),
                Reply::Entered(records) => {
                    self.entering -= 1;
                    if let Some(records) = records.filter(|_| self.entering == 0) {
                        self.records = records;
                    }
                }
            }
        }
        std::mem::take(&mut self.news)
    }

    /// Tells each error once. Failures to save in the data folder are all one error.
    fn tell(&mut self, error: StoreError) {
        let is_unwritable = |error: &StoreError| error.is_failure_to_save_in(&self.folder);
        let is_same =
            |told: &StoreError| *told == error || is_unwritable(told) && is_unwritable(&error);
        if !self.told.iter().any(is_same) {
            self.told.push(error.clone());
            self.news.push(News::StoreError(error));
        }
    }
}
