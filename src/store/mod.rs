//! The data folder: settings, records, progress and saves. `docs/data.md` gives the formats.
//!
//! A change shows in the [`Store`] at once, and the [`writer`] takes it to the disk.

mod capture;
mod document;
mod draft;
mod error;
mod folder;
mod journal;
mod path;
mod progress;
mod records;
mod result;
mod saves;
mod settings;
mod share;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

pub(crate) use capture::{Capture, Png};
use document::Document;
pub(crate) use draft::{Draft, DraftFile};
pub(crate) use error::StoreError;
use folder::Folder;
pub(crate) use journal::{Journal, OldSave, Update};
pub(crate) use progress::{Progress, SetKey};
pub(crate) use records::{AVERAGED, Bests, Category, KEPT, Record, Records, Table};
pub(crate) use saves::{Rival, Slot};
pub(crate) use settings::Settings;
#[cfg(fuzzing)]
pub(crate) use settings::check_rewriting as check_rewriting_settings;
use writer::{Reply, Write, Writer};

use crate::base::disk::{Disk, RealDisk, real_path};
use crate::engine::Catalogue;
use crate::engine::replay::Replay;

/// Something that the store has to tell the player.
#[derive(Debug, PartialEq)]
pub(crate) enum News {
    Error(StoreError),
    /// Something could not be written. It is kept, and tried again.
    SavingStopped(StoreError),
    /// All that was kept is now on disk.
    SavingResumed,
    Captured(Capture),
    /// A replay to send is now in this file.
    Shared(PathBuf),
}

/// What is stored.
pub(crate) struct Store {
    folder: Arc<Folder>,
    writer: Writer,
    replies: Receiver<Reply>,
    settings: Settings,
    progress: Progress,
    records: Records,
    /// The replay files that may still differ on disk. `None` is one that is to go.
    unwritten: HashMap<PathBuf, Option<Replay>>,
    /// The ghosts of saved races that may not be on disk yet.
    unwritten_rivals: HashMap<PathBuf, Rival>,
    /// The results that are not yet on disk.
    unwritten_results: usize,
    /// The number of the last result's write, until the writer has tried it.
    untried_result: Option<u64>,
    /// Why saving has stopped, if it has.
    write_error: Option<StoreError>,
    news: Vec<News>,
}

impl Store {
    /// Reads the folder, which need not exist.
    pub(crate) fn open(path: PathBuf, catalogue: Catalogue) -> Self {
        Self::on_disk(path, catalogue, Arc::new(RealDisk))
    }

    fn on_disk(path: PathBuf, catalogue: Catalogue, disk: Arc<dyn Disk>) -> Self {
        let (sender, replies) = mpsc::channel();
        let folder = Arc::new(Folder::new(path, catalogue, disk, sender));
        Self {
            settings: document::open(&folder),
            progress: document::open(&folder),
            records: document::open(&folder),
            writer: Writer::start(folder.clone()),
            folder,
            replies,
            unwritten: HashMap::new(),
            unwritten_rivals: HashMap::new(),
            unwritten_results: 0,
            untried_result: None,
            write_error: None,
            news: Vec::new(),
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder.path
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

    /// `change` is applied here and again to the file, so it sets values and does not flip them.
    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        change(&mut self.settings);
        self.change_file(change);
    }

    /// As [`Self::change_settings`].
    pub(crate) fn change_progress(&mut self, change: impl Fn(&mut Progress) + Send + 'static) {
        change(&mut self.progress);
        self.change_file(change);
    }

    /// Moves a record to the table in which this release would have entered it.
    pub(crate) fn refile(&mut self, record: &Record, category: Category) {
        let replay = record.replay;
        self.records.refile(replay, &category);
        self.change_file(move |records: &mut Records| records.refile(replay, &category));
    }

    fn change_file<T: Document>(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        let job = move |folder: &Folder| document::update(folder, &change).map(drop);
        self.writer.add(Write::step(self.folder().join(T::FILE), job));
    }

    /// Whether the disk has yet to be tried with a result.
    pub(crate) fn is_entering(&self) -> bool {
        self.untried_result.is_some()
    }

    /// Waits until the disk has been tried with everything, and says why if some is not on it.
    pub(crate) fn flush(&mut self) -> Option<&StoreError> {
        self.writer.flush();
        self.take_replies();
        self.write_error()
    }

    /// Why saving has stopped, if it has.
    pub(crate) fn write_error(&self) -> Option<&StoreError> {
        self.write_error.as_ref()
    }

    /// What has happened since the last call.
    pub(crate) fn news(&mut self) -> Vec<News> {
        self.take_replies();
        std::mem::take(&mut self.news)
    }

    fn take_replies(&mut self) {
        while let Ok(reply) = self.replies.try_recv() {
            match reply {
                Reply::News(news) => self.news.push(news),
                Reply::Entered(records) => {
                    self.unwritten_results -= 1;
                    // They hold what other instances have entered too.
                    if self.unwritten_results == 0 {
                        self.records = records;
                    }
                }
                Reply::Tried { count, error } => self.take_round(count, error),
            }
        }
    }

    fn take_round(&mut self, count: u64, error: Option<StoreError>) {
        self.untried_result.take_if(|number| *number <= count);
        if error.is_none() && count == self.writer.count() {
            self.unwritten.clear();
            self.unwritten_rivals.clear();
        }
        match (&self.write_error, &error) {
            (None, Some(error)) => self.news.push(News::SavingStopped(error.clone())),
            (Some(_), None) => self.news.push(News::SavingResumed),
            _ => {}
        }
        self.write_error = error;
    }
}

/// Whether `path` leads into the part of a data folder that only the store may write.
pub(crate) fn is_stored_data(folder: &Path, path: &Path) -> bool {
    let names = ["saves", "replays", "drafts", Settings::FILE, Progress::FILE, Records::FILE];
    let path = real_path(path);
    names.iter().any(|name| path.starts_with(real_path(&folder.join(name))))
}

/// Reads the records alone.
pub(crate) fn read_records(folder: &Path) -> Result<Records, StoreError> {
    document::read(folder).map(|read| read.document)
}

/// Where the replay of a record is.
pub(crate) fn replay_path(folder: &Path, record: &Record) -> PathBuf {
    folder.join("replays").join(format!("{}.replay", record.replay))
}
