//! The data folder: settings, records, progress and saves. `docs/data.md` gives the formats.
//!
//! A change shows in the [`Store`] at once, and the [`writer`] takes it to the disk.

mod draft;
mod folder;
mod imports;
mod journal;
mod merging;
mod progress;
mod records;
mod saves;
mod settings;
#[cfg(test)]
mod tests;
mod writer;

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::{Poll, ready};

pub(crate) use draft::{Draft, DraftFile};
pub(crate) use folder::StoreError;
use folder::{Document, Folder, read_document};
pub(crate) use imports::Imports;
use jiff::civil::Date;
use jiff::{Timestamp, Zoned};
pub(crate) use journal::{Journal, OldSave, Update};
pub(crate) use merging::is_data_document;
pub(crate) use progress::{Progress, SetKey};
use records::NewResult;
pub(crate) use records::{AVERAGED, Bests, Category, KEPT, Record, Records, Table};
pub(crate) use saves::{Rival, Slot};
use saves::{SaveReading, ghost_path};
pub(crate) use settings::Settings;
#[cfg(fuzzing)]
pub(crate) use settings::check_rewriting as check_rewriting_settings;
use writer::{Pending, Write, Writer};

use crate::base::files::{Files, numbered};
use crate::base::jobs::Jobs;
use crate::base::progress::Progress as ReadProgress;
use crate::base::text;
use crate::engine::replay::{Replay, ReplayError, ReplayKind};
use crate::engine::{Catalogue, LevelFormat, Mode, code};

/// The host's function that gives the time, in the player's time zone.
pub(crate) type Clock = fn() -> Zoned;

/// Something that the store has to tell the player.
#[derive(Debug, PartialEq)]
pub(crate) enum News {
    Error(StoreError),
    /// A write has failed. It is kept, and tried again.
    SavingStopped(StoreError),
    /// Every write that had failed is now on disk.
    SavingResumed,
    Captured(Capture),
    /// A replay that the player asked to share has been written to this file.
    Shared(PathBuf),
    /// The replay of a game that has panicked has been written to this file.
    CrashKept(PathBuf),
}

/// A function that encodes a PNG file. Encoding is slow, so it is left to the job that writes it.
pub(crate) type Png = Box<dyn FnOnce() -> Vec<u8> + Send>;

/// The files that the capture key has written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Capture {
    pub(crate) screenshot: PathBuf,
    /// The replay of the game that was on screen, if one was.
    pub(crate) replay: Option<PathBuf>,
}

/// The player's stored data, with every change in it whether or not that is on disk yet.
pub(crate) struct Store {
    folder: Arc<Folder>,
    writer: Writer,
    clock: Clock,
    settings: Settings,
    progress: Progress,
    records: Records,
}

impl Store {
    /// Reads the data folder at `path`, which need not exist.
    pub(crate) fn open(
        path: PathBuf,
        catalogue: Catalogue,
        files: Arc<dyn Files>,
        jobs: Jobs,
        clock: Clock,
    ) -> Self {
        let folder = Arc::new(Folder::new(path, catalogue, files));
        let mut writer = Writer::new(folder.clone(), jobs);
        writer.add(Write::step(folder.path.clone(), |folder: &Folder| {
            folder.remove_old_part_files();
            Ok(())
        }));
        Self {
            settings: folder.open(),
            progress: folder.open(),
            records: folder.open(),
            folder,
            writer,
            clock,
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder.path
    }

    /// The present time, in the player's time zone.
    pub(crate) fn now(&self) -> Zoned {
        (self.clock)()
    }

    /// Advances the store by one 10 ms tick, and returns the news for the player since the last
    /// call.
    pub(crate) fn tick(&mut self) -> Vec<News> {
        self.writer.tick();
        self.adopt_written_records();
        self.folder.take_news()
    }

    /// Waits until every pending write has been tried, and returns the reason if one has failed.
    pub(crate) fn flush(&mut self) -> Option<StoreError> {
        self.writer.flush();
        self.adopt_written_records();
        self.write_error()
    }

    /// Reads the settings, the progress and the records again, after something else has changed
    /// their files. Does nothing while a write fails, since that change is only in memory.
    pub(crate) fn reload(&mut self) {
        if self.flush().is_none() {
            self.settings = self.folder.open();
            self.progress = self.folder.open();
            self.records = self.folder.open();
        }
    }

    /// The reason why saving has stopped, if it has.
    pub(crate) fn write_error(&self) -> Option<StoreError> {
        self.writer.error()
    }

    /// Takes over the records as last written to disk, which include those of other running copies
    /// of the program. Does nothing while any write is pending.
    fn adopt_written_records(&mut self) {
        if self.writer.is_idle()
            && let Some(records) = self.folder.take_written_records()
        {
            self.records = records;
        }
    }

    // Settings and progress

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Changes the settings. `change` runs on the copy in memory now, and later on the file as read
    /// afresh, which may differ. So it must set values and not toggle them.
    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        change(&mut self.settings);
        self.change_file::<Settings>(Box::new(change));
    }

    /// Changes the progress. `change` runs on the copy in memory now, and later on the file as read
    /// afresh, which may differ. So it must set values and not toggle them.
    pub(crate) fn change_progress(&mut self, change: impl Fn(&mut Progress) + Send + 'static) {
        change(&mut self.progress);
        self.change_file::<Progress>(Box::new(change));
    }

    fn change_file<T: Document + 'static>(&mut self, change: Box<dyn Fn(&mut T) + Send>) {
        self.writer.add(Write::step(self.folder().join(T::FILE), move |folder: &Folder| {
            folder.update(&mut |document| change(document))?;
            Ok(())
        }));
    }

    // Records

    pub(crate) fn records(&self) -> &Records {
        &self.records
    }

    /// Dates a result, adds it to the records, and returns its place, where 0 is the best.
    /// `finished_save` is neither removed nor replaced until the record and its replay are on disk.
    pub(crate) fn enter(
        &mut self,
        mut record: Record,
        replay: Replay,
        finished_save: Option<Journal>,
    ) -> usize {
        record.date = self.now().timestamp();
        let place = self.records.enter(&Category::of(&replay.setup), record.clone()).place;
        let file = self.file_that_waits(replay.setup.mode, finished_save.as_ref());
        let replay_path = replay_path(self.folder(), &record);
        let mut result = NewResult::new(record, replay.clone(), finished_save.clone());
        let mut write = Write::step(file, move |folder: &Folder| result.write(folder))
            .leaving(replay_path, Pending::Replay(replay));
        if let Some(save) = finished_save {
            write = write.leaving(save.path, Pending::Removed);
        }
        self.writer.add(write);
        place
    }

    /// Marks a daily game as finished, for the streak. `save` is kept until the mark is on disk.
    pub(crate) fn finish_daily(&mut self, mode: &'static Mode, day: Date, save: Option<&Journal>) {
        self.records.finish_daily(mode, day);
        self.writer.add(Write::step(self.file_that_waits(mode, save), move |folder: &Folder| {
            folder.update_records(&mut |records| records.finish_daily(mode, day))
        }));
    }

    /// The file under which a game's result is queued, so that later writes to that file wait for
    /// the result: the game's save or, if it has none, the mode's ordinary save.
    fn file_that_waits(&self, mode: &Mode, save: Option<&Journal>) -> PathBuf {
        match save {
            Some(save) => save.path.clone(),
            None => Slot::Ordinary.path(self.folder(), mode),
        }
    }

    /// Moves a record to the table of `category`, for one that an older release filed elsewhere.
    pub(crate) fn refile(&mut self, record: &Record, category: Category) {
        let replay = record.replay;
        self.records.refile(replay, &category);
        self.writer.add(Write::step(self.folder().join(Records::FILE), move |folder: &Folder| {
            folder.update_records(&mut |records| records.refile(replay, &category))
        }));
    }

    /// A function that reads a part of a record's replay at each call, for a job.
    pub(crate) fn replay_reader(
        &self,
        record: &Record,
    ) -> impl FnMut(&ReadProgress) -> Poll<Result<Replay, ReplayError>> + Send + use<> {
        let folder = self.folder.clone();
        let path = replay_path(self.folder(), record);
        let pending = self.writer.pending(&path);
        let mut reader = None;
        move |progress| {
            if let Some(Pending::Replay(replay)) = &pending {
                return Poll::Ready(Ok(replay.clone()));
            }
            let open =
                || Replay::reader(&*folder.files, &path, ReplayKind::Typed, folder.catalogue);
            reader.get_or_insert_with(open)(progress)
        }
    }

    /// The way to keep the files that the player opens.
    pub(crate) fn imports(&self) -> Imports {
        Imports(self.folder.clone())
    }

    /// Does what [`Imports::replace_sprites`] does, and notes the change so that it can be taken back.
    pub(crate) fn change_sprites(
        &mut self,
        old: &[PathBuf],
        new: &[(PathBuf, Arc<[u8]>)],
    ) -> Result<(), StoreError> {
        let change = self.imports().replace_sprites(old, new)?;
        self.change_progress(move |progress| progress.add_change(change.clone()));
        Ok(())
    }

    /// Queues a write of `shared/STEM.replay`, numbered if that name is taken. The file names its
    /// `sender`, unless that is empty.
    pub(crate) fn share(&mut self, replay: Replay, sender: String, stem: String) {
        let shared = self.imports().shared();
        self.writer.add(Write::step(shared.join(&stem), move |folder: &Folder| {
            let path = numbered(&stem)
                .map(|stem| shared.join(stem + ".replay"))
                .find(|path| folder.files.is_free(path))
                .expect("the names never end");
            folder.replace(&path, &mut |out| code::write_replay(&replay, &sender, out))?;
            folder.announce(News::Shared(path));
            Ok(())
        }));
    }

    /// Queues a write of a friend's game to `shared/MODE-ID.replay`, unless that is there already.
    /// The ID is a checksum, so that nothing which a friend has typed is part of a path.
    pub(crate) fn receive(&mut self, replay: Replay, sender: String) {
        let shared = self.imports().shared();
        self.writer.add(Write::step(shared.clone(), move |folder: &Folder| {
            let mut checksum = flate2::CrcWriter::new(std::io::sink());
            code::write_replay(&replay, &sender, &mut checksum).expect("a sink takes any bytes");
            let name = format!("{}-{:08x}.replay", replay.setup.mode.name, checksum.crc().sum());
            let path = shared.join(name);
            if folder.files.is_free(&path) {
                folder.replace(&path, &mut |out| code::write_replay(&replay, &sender, out))?;
            }
            Ok(())
        }));
    }

    /// Writes a screenshot and, in a game, its replay and the frame that the replay should render,
    /// all named by mode and time. The screenshot goes in another folder, so that it is not
    /// mistaken for that reference frame.
    pub(crate) fn capture(&mut self, mode: &str, screenshot: Png, game: Option<(Replay, Png)>) {
        let now = self.now();
        let name = format!("{mode}-{}-{:03}", now.strftime("%Y%m%d-%H%M%S"), now.millisecond());
        let screenshot_path = self.folder().join("screenshots").join(format!("{name}.png"));
        let replay_path = self.folder().join("captures").join(format!("{name}.replay"));
        let screenshot = LazyCell::new(screenshot);
        let game = game.map(|(replay, frame)| (replay, LazyCell::new(frame)));
        self.writer.add(Write::step(screenshot_path.clone(), move |folder: &Folder| {
            let mut capture = Capture { screenshot: screenshot_path.clone(), replay: None };
            folder.replace(&screenshot_path, &mut |out| out.write_all(&screenshot))?;
            if let Some((replay, frame)) = &game {
                folder.replace(&replay_path, &mut |out| replay.write(out))?;
                folder
                    .replace(&replay_path.with_extension("png"), &mut |out| out.write_all(frame))?;
                capture.replay = Some(replay_path.clone());
            }
            folder.announce(News::Captured(capture));
            Ok(())
        }));
    }

    // Saves and recordings

    /// The writer of a game's save in `slot`. `old_save` says what becomes of a game already saved
    /// there. No file is touched until the first call of `update` with it.
    pub(crate) fn new_save(&self, mode: &Mode, slot: Slot, old_save: OldSave) -> Journal {
        Journal::save(slot.path(self.folder(), mode), old_save, self.now().timestamp())
    }

    /// Queues a write that brings a game's save or recording up to the end of `replay`.
    pub(crate) fn update(&mut self, journal: &Journal, replay: Replay, update: Update) {
        let path = journal.path.clone();
        let contents = Pending::Replay(replay.clone());
        let journal = journal.clone();
        let action = move |folder: &Folder| journal.write(folder, &replay, update);
        self.writer.add(Write::state(path.clone(), action).leaving(path, contents));
    }

    /// Removes the save of a game that is over and has no result to enter.
    pub(crate) fn remove_save(&mut self, save: Journal) {
        let path = save.path.clone();
        let action = move |folder: &Folder| save.remove(folder);
        self.writer.add(Write::step(path.clone(), action).leaving(path, Pending::Removed));
    }

    /// The games of the program whose store this is.
    pub(crate) fn catalogue(&self) -> Catalogue {
        self.folder.catalogue
    }

    /// Queues a write of a game that has panicked to `crashes/`, under the panic's `message`: of its
    /// `replay`, or else of its save in `slot`. Returns the file's path, or `None` with neither.
    pub(crate) fn keep_crash(
        &mut self,
        mode: &Mode,
        slot: Option<Slot>,
        replay: Option<Replay>,
        message: &str,
    ) -> Option<PathBuf> {
        if replay.is_none() && !slot.is_some_and(|slot| self.has_save(mode, slot)) {
            return None;
        }
        let name = format!("{}-{}.replay", mode.name, self.now().strftime("%Y%m%d-%H%M%S"));
        let path = self.folder().join("crashes").join(name);
        let save = slot.unwrap_or(Slot::Ordinary).path(self.folder(), mode);
        let comment = format!("# {}\n", text::printable(message));
        let kept = path.clone();
        // Under the save's name, this write comes before any that gives the save up.
        self.writer.add(Write::step(save.clone(), move |folder: &Folder| {
            folder.replace(&kept, &mut |out| {
                out.write_all(comment.as_bytes())?;
                match &replay {
                    Some(replay) => replay.write(out),
                    None => io::copy(&mut text::decoded(folder.files.open(&save)?), out).map(drop),
                }
            })?;
            folder.announce(News::CrashKept(kept.clone()));
            Ok(())
        }));
        Some(path)
    }

    /// Removes a save that the player has given up, with the rival of a race.
    pub(crate) fn give_up_save(&mut self, mode: &Mode, slot: Slot) {
        let save = slot.path(self.folder(), mode);
        let paths = [save.clone(), ghost_path(&save)];
        let action =
            move |folder: &Folder| paths.iter().try_for_each(|path| folder.remove_replay(path));
        self.writer.add(Write::step(save.clone(), action).leaving(save, Pending::Removed));
    }

    /// Whether a file is missing or empty, with no write of it pending.
    pub(crate) fn is_empty(&self, path: &Path) -> bool {
        self.writer.pending(path).is_none()
            && !self.folder.files.metadata(path).is_ok_and(|file| file.length > 0)
    }

    pub(crate) fn has_save(&self, mode: &Mode, slot: Slot) -> bool {
        let path = slot.path(self.folder(), mode);
        match self.writer.pending(&path) {
            Some(pending) => matches!(pending, Pending::Replay(_)),
            None => self.folder.files.is_file(&path),
        }
    }

    /// The slots in which a mode has a save: `Slot::Ordinary` first, and then the rest from the
    /// most recently written to the least.
    pub(crate) fn saves(&self, mode: &Mode) -> Vec<Slot> {
        // The queue is read before the folder, so that a write that ends in between is not missed.
        let mut paths = self.writer.pending_paths();
        let on_disk = self.folder.files.list(&self.folder().join(saves::FOLDER));
        paths.extend(on_disk.unwrap_or_default().into_iter().map(|entry| entry.path));
        let mut slots = Vec::new();
        for slot in paths.iter().filter_map(|path| Slot::of_file(path, mode)) {
            if !slots.contains(&slot) && self.has_save(mode, slot) {
                slots.push(slot);
            }
        }
        slots.sort_by_cached_key(|&slot| {
            (slot != Slot::Ordinary, Reverse(self.saved_at(mode, slot)))
        });
        slots
    }

    /// The time at which a save was last written, or the present time if it has no file yet.
    pub(crate) fn saved_at(&self, mode: &Mode, slot: Slot) -> Zoned {
        let now = self.now();
        let path = slot.path(self.folder(), mode);
        let Some(time) = self.folder.modified(&path) else { return now };
        Timestamp::try_from(time).unwrap_or_default().to_zoned(now.time_zone().clone())
    }

    /// A function that reads a part of a saved game at each call, for a job. It gives `None` if there
    /// is no save, or if the save cannot be read, which the player is told.
    pub(crate) fn save_reader(
        &self,
        mode: &'static Mode,
        slot: Slot,
    ) -> impl FnMut(&ReadProgress) -> Poll<Option<Replay>> + Send + use<> {
        let folder = self.folder.clone();
        let path = slot.path(self.folder(), mode);
        let pending = self.writer.pending(&path);
        let mut reading = SaveReading::new(path, mode);
        move |progress| {
            Poll::Ready(match &pending {
                Some(Pending::Replay(replay)) => Some(replay.clone()),
                Some(_) => None,
                None => folder.or_report(ready!(reading.step(&folder, progress))).flatten(),
            })
        }
    }

    /// Queues a write of a race's rival to the `.ghost` file beside the save in `slot`. Later
    /// writes to that save wait for it.
    pub(crate) fn save_rival(&mut self, slot: Slot, rival: Rival) {
        let save = slot.path(self.folder(), rival.replay.setup.mode);
        let ghost = ghost_path(&save);
        let contents = Pending::Rival(rival.clone());
        let path = ghost.clone();
        let action = move |folder: &Folder| rival.write(folder, &path);
        self.writer.add(Write::step(save, action).leaving(ghost, contents));
    }

    /// The name of the rival in a saved race. Empty if the rival has none, which is shown as the
    /// player's own best.
    pub(crate) fn rival_name(&self, mode: &Mode, slot: Slot) -> String {
        let path = ghost_path(&slot.path(self.folder(), mode));
        match self.writer.pending(&path) {
            Some(Pending::Rival(rival)) => rival.name,
            _ => Rival::read_name(&self.folder, &path),
        }
    }

    /// A function that reads a part of the rival of a saved race at each call, for a job. It
    /// gives `None` if the rival's file is missing or cannot be read.
    pub(crate) fn rival_reader(
        &self,
        mode: &'static Mode,
        slot: Slot,
    ) -> impl FnMut(&ReadProgress) -> Poll<Option<Rival>> + Send + use<> {
        let folder = self.folder.clone();
        let path = ghost_path(&slot.path(self.folder(), mode));
        let pending = self.writer.pending(&path);
        let mut reading = SaveReading::new(path.clone(), mode);
        move |progress| {
            if let Some(Pending::Rival(rival)) = &pending {
                return Poll::Ready(Some(rival.clone()));
            }
            let replay = folder.or_report(ready!(reading.step(&folder, progress))).flatten();
            Poll::Ready(replay.map(|replay| Rival::of_file(&folder, &path, replay)))
        }
    }

    // The editor's drafts

    pub(crate) fn has_draft(&self, set: &Path) -> bool {
        !draft::paths(&self.folder, set).is_empty()
    }

    /// Reads and locks a level set's newest draft that no open editor is using, if there is one.
    pub(crate) fn recover_draft(
        &mut self,
        set: &Path,
        format: &'static dyn LevelFormat,
    ) -> Option<(DraftFile, Draft)> {
        self.flush();
        for path in draft::paths(&self.folder, set) {
            if let Some(file) = DraftFile::claim(&self.folder, path)
                && let Some(draft) = self.folder.or_report(file.read(&self.folder, format))
            {
                return Some((file, draft));
            }
        }
        None
    }

    /// Reserves an unused file name for a new draft of the level set at `set`.
    pub(crate) fn new_draft_file(&self, set: &Path) -> DraftFile {
        DraftFile::unused(&self.folder, set)
    }

    /// Queues a write of the editor's unsaved work to `file` or, with `None`, the file's removal.
    pub(crate) fn set_draft(&mut self, file: &DraftFile, draft: Option<Draft>) {
        let path = file.path.clone();
        let file = file.clone();
        let action = move |folder: &Folder| file.write(folder, draft.as_ref());
        self.writer.add(Write::state(path, action));
    }
}

/// Whether `path` leads into the part of a data folder that only the store may write.
pub(crate) fn is_stored_data(files: &dyn Files, folder: &Path, path: &Path) -> bool {
    let names = ["saves", "replays", "drafts", Settings::FILE, Progress::FILE, Records::FILE];
    let path = files.real_path(path);
    names.iter().any(|name| path.starts_with(files.real_path(&folder.join(name))))
}

/// Reads the records of a data folder, and nothing else in it.
pub(crate) fn read_records(files: &dyn Files, folder: &Path) -> Result<Records, StoreError> {
    Ok(read_document(files, folder, Catalogue::default())?.document)
}

/// The path of a record's replay in a data folder.
pub(crate) fn replay_path(folder: &Path, record: &Record) -> PathBuf {
    folder.join("replays").join(format!("{}.replay", record.replay))
}
