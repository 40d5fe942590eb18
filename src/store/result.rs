//! A finished game on its way into the records.

use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::document::{self, Document};
use super::folder::Folder;
use super::writer::{Reply, Write};
use super::{Category, Journal, Record, Records, Slot, Store, StoreError, replay_path};
use crate::base::disk::FileKind;
use crate::base::progress::Progress;
use crate::engine::Mode;
use crate::engine::replay::{Kind, Replay, ReplayError};

/// The steps that enter a result. Nothing is removed until what replaces it is on disk.
struct Entry {
    category: Category,
    record: Record,
    replay: Replay,
    finished_save: Option<Journal>,
    is_replay_written: bool,
    is_record_written: bool,
    /// The record that has lost its place to this one.
    ousted: Option<Record>,
}

impl Entry {
    fn write(&mut self, folder: &Folder) -> Result<(), StoreError> {
        let path = replay_path(&folder.path, &self.record);
        if !self.is_replay_written {
            folder.replace(&path, |out: &mut dyn io::Write| self.replay.write(out))?;
            self.is_replay_written = true;
        }
        if !self.is_record_written {
            folder.flush_name(&path)?;
            let mut ousted = None;
            let records = document::update(folder, |records: &mut Records| {
                ousted = records.enter(&self.category, self.record.clone()).1;
            })?;
            (self.is_record_written, self.ousted) = (true, ousted);
            folder.reply(Reply::Entered(records));
        }
        folder.flush_name(&folder.path.join(Records::FILE))?;
        if let Some(ousted) = &self.ousted {
            let is_replay = |path: &Path| FileKind::Replay.matches(path).unwrap_or(false);
            folder.remove_if(&replay_path(&folder.path, ousted), is_replay)?;
        }
        self.finished_save.as_ref().map_or(Ok(()), |save| save.remove(folder))
    }
}

impl Store {
    /// The file whose later writes wait for a game's result: its save, or else the mode's.
    fn queue_of(&self, mode: &Mode, save: Option<&Journal>) -> PathBuf {
        save.map_or_else(|| Slot::Ordinary.path(self.folder(), mode), |save| save.path.clone())
    }

    /// Counts a day towards the streak. The game's save is not removed before that is on disk.
    pub(crate) fn finish_daily(&mut self, mode: &'static Mode, day: Date, save: Option<&Journal>) {
        self.records.finish_daily(mode, day);
        let job = move |folder: &Folder| {
            document::update(folder, |records: &mut Records| records.finish_daily(mode, day))
                .map(drop)
        };
        self.writer.add(Write::step(self.queue_of(mode, save), job));
    }

    /// Enters a result and returns its place, from 0. The game's save goes once both the record
    /// and its replay are on disk, and no other game of the mode replaces it before that.
    pub(crate) fn enter(
        &mut self,
        record: Record,
        replay: Replay,
        finished_save: Option<Journal>,
    ) -> usize {
        let category = Category::of(&replay.setup);
        let save_path = self.queue_of(replay.setup.mode, finished_save.as_ref());
        let (place, _) = self.records.enter(&category, record.clone());
        self.unwritten.insert(replay_path(self.folder(), &record), Some(replay.clone()));
        self.unwritten.extend(finished_save.as_ref().map(|save| (save.path.clone(), None)));
        let mut entry = Entry {
            category,
            record,
            replay,
            finished_save,
            is_replay_written: false,
            is_record_written: false,
            ousted: None,
        };
        self.writer.add(Write::step(save_path, move |folder: &Folder| entry.write(folder)));
        self.unwritten_results += 1;
        self.untried_result = Some(self.writer.count());
        place
    }

    /// The way to a record's replay, for another thread to take.
    pub(crate) fn replay_reader(
        &self,
        record: &Record,
    ) -> impl FnOnce(&Progress) -> Result<Replay, ReplayError> + Send + use<> {
        let (path, catalogue) = (replay_path(self.folder(), record), self.folder.catalogue);
        let unwritten = self.unwritten.get(&path).cloned().flatten();
        move |progress| {
            unwritten.map_or_else(|| Replay::read(&path, Kind::Typed, catalogue, progress), Ok)
        }
    }
}
