//! Keeps the data folder in the browser. The app works on files in memory, and this copies their
//! changes to the [`Database`], and those of other tabs back.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use wasm_bindgen_futures::spawn_local;
use web_time::{Duration, Instant};

use super::database::{Change, Contents, Database, Failure, StoredFile, Version};
use crate::base::files::{Files, MemoryFiles};
use crate::base::language::{Message, tr};
use crate::store::{self, Imports, StoreError};

/// How long it is before the database is tried again after it has failed.
const RETRY_PAUSE: Duration = Duration::from_secs(3);
/// The parts of the data folder that are not stored: locks, and what the capture key downloads.
const NOT_STORED: [&str; 4] = [".lock", ".locks", "captures", "screenshots"];

/// Something that the app or the player should hear of.
pub(super) enum StorageNews {
    /// The files in memory have taken over the changes of another tab.
    Changed,
    Warning(Message),
    Error(StoreError),
    /// Everything that could not be stored has now been.
    Resumed,
}

/// The link between the files in memory and the database. It goes on working after a panic.
#[derive(Clone)]
pub(super) struct Storage(Rc<RefCell<State>>);

struct State {
    name: &'static str,
    files: Arc<MemoryFiles>,
    folder: PathBuf,
    database: Option<Database>,
    /// The [`Contents::identity`] of the database when it was last read.
    identity: Option<Version>,
    /// Each stored file, by its path inside the data folder.
    stored: BTreeMap<PathBuf, Versions>,
    /// The value of [`MemoryFiles::changes`] when all changes were last sent.
    sent_changes: Option<u64>,
    /// Whether the database is being read or written.
    is_busy: bool,
    /// Whether the database has to be read before it is next written.
    needs_reading: bool,
    /// The time for the next try, after a failure that is not yet overcome.
    next_try: Option<Instant>,
    imports: Option<Imports>,
    news: Vec<StorageNews>,
}

/// The versions that a file had in the database and in memory when both were last the same.
#[derive(Clone, Copy)]
struct Versions {
    in_database: Version,
    in_memory: u64,
}

/// Changes that are stored all together or not at all, and the version in memory of each new file.
#[derive(Default)]
struct Batch {
    changes: Vec<Change>,
    versions_in_memory: BTreeMap<PathBuf, u64>,
}

impl Storage {
    /// Reads the database called `name` into `folder`. If the browser refuses, that stays empty.
    pub(super) async fn open(name: &'static str, files: Arc<MemoryFiles>, folder: PathBuf) -> Self {
        let storage = Self(Rc::new(RefCell::new(State {
            name,
            files,
            folder,
            database: None,
            identity: None,
            stored: BTreeMap::new(),
            sent_changes: None,
            is_busy: false,
            needs_reading: true,
            next_try: None,
            imports: None,
            news: Vec::new(),
        })));
        if let Err(failure) = storage.read().await {
            storage.0.borrow_mut().fail(failure);
        }
        storage
    }

    /// Sets the way to join a file that this tab has changed with what another tab has made of it.
    pub(super) fn merge_conflicts_with(&self, imports: Imports) {
        self.0.borrow_mut().imports = Some(imports);
    }

    pub(super) fn take_news(&self) -> Vec<StorageNews> {
        std::mem::take(&mut self.0.borrow_mut().news)
    }

    /// Whether something would be lost if the page were closed now, because it cannot be stored.
    pub(super) fn has_failed_to_save(&self) -> bool {
        let state = self.0.borrow();
        state.next_try.is_some() && state.batches().iter().any(|batch| !batch.changes.is_empty())
    }

    /// Has the database read again, as another tab may have changed it.
    pub(super) fn look_for_changes(&self) {
        self.0.borrow_mut().needs_reading = true;
    }

    /// Starts to read or to write the database, if either is due and neither is under way.
    pub(super) fn synchronize(&self) {
        let mut state = self.0.borrow_mut();
        let is_pausing = state.next_try.is_some_and(|time| Instant::now() < time);
        if state.is_busy || (is_pausing && state.database.is_none()) {
            return;
        }
        let storage = self.clone();
        let database = match &state.database {
            Some(database) if !state.needs_reading => database.clone(),
            _ => {
                state.is_busy = true;
                return spawn_local(async move { storage.finish(storage.read().await) });
            }
        };
        let changes = Some(state.files.changes());
        let is_retry_due = state.next_try.is_some() && !is_pausing;
        if state.sent_changes == changes && !is_retry_due {
            return;
        }
        state.sent_changes = changes;
        state.is_busy = true;
        let [games, pictures] = state.batches();
        // Saves and records may still fit where a picture has not, so they never wait.
        let mut batches = if is_pausing { vec![games] } else { vec![games, pictures] };
        batches.retain(|batch| !batch.changes.is_empty());
        let writings: Vec<_> = batches.iter().map(|batch| database.write(&batch.changes)).collect();
        spawn_local(async move {
            let mut outcome = Ok(());
            for (batch, writing) in batches.into_iter().zip(writings) {
                match writing.await {
                    Ok(()) => storage.0.borrow_mut().note_stored(batch),
                    Err(failure) => outcome = outcome.and(Err(failure)),
                }
            }
            if outcome.is_ok() && !is_pausing {
                storage.0.borrow_mut().recover();
            }
            storage.finish(outcome);
        });
    }

    /// Ends a reading or a writing, and goes on with whatever has become due in the meantime.
    fn finish(&self, outcome: Result<(), Failure>) {
        let mut state = self.0.borrow_mut();
        state.is_busy = false;
        if let Err(failure) = outcome {
            state.fail(failure);
        }
        drop(state);
        self.synchronize();
    }

    /// Opens the database if need be, and takes over what is new in it.
    async fn read(&self) -> Result<(), Failure> {
        let (name, open) = {
            let mut state = self.0.borrow_mut();
            state.needs_reading = false;
            (state.name, state.database.take())
        };
        let database = match open {
            Some(database) => database,
            // Only a connection that was open is worth opening again at once.
            None => Database::open(name).await.map_err(Failure::lasting)?,
        };
        let known = self.0.borrow().known_versions();
        let contents = database.read(&known).await?;
        let mut state = self.0.borrow_mut();
        state.database = Some(database);
        state.take_over(contents);
        Ok(())
    }
}

impl State {
    fn known_versions(&self) -> BTreeMap<PathBuf, Version> {
        self.stored.iter().map(|(path, versions)| (path.clone(), versions.in_database)).collect()
    }

    /// The version in memory of each file that is to be stored, by its path inside the data folder.
    fn versions_in_memory(&self) -> BTreeMap<PathBuf, u64> {
        let mut versions = BTreeMap::new();
        for (path, version) in self.files.versions_under(&self.folder) {
            if let Ok(inside) = path.strip_prefix(&self.folder)
                && !NOT_STORED.iter().any(|part| inside.starts_with(part))
            {
                versions.insert(inside.into(), version);
            }
        }
        versions
    }

    /// The changes that are not stored yet: those to saves, records and levels, and then all others.
    /// A skin that is too large for the browser thus holds up no game.
    fn batches(&self) -> [Batch; 2] {
        let in_memory = self.versions_in_memory();
        let removed = self.stored.keys().filter(|path| !in_memory.contains_key(*path));
        let mut batches = [Batch::default(), Batch::default()];
        for path in in_memory.keys().chain(removed) {
            let old = self.stored.get(path);
            if old.map(|old| old.in_memory) == in_memory.get(path).copied() {
                continue;
            }
            let is_game_data = path.starts_with("assets/levels")
                || store::is_stored_data(&*self.files, &self.folder, &self.folder.join(path));
            let batch = &mut batches[usize::from(!is_game_data)];
            batch
                .versions_in_memory
                .extend(in_memory.get(path).map(|&version| (path.clone(), version)));
            let old = old.map(|old| old.in_database);
            batch.changes.push(Change { path: path.clone(), old, new: self.file_to_store(path) });
        }
        batches
    }

    fn file_to_store(&self, inside: &Path) -> Option<StoredFile> {
        let path = self.folder.join(inside);
        let modified = self.files.metadata(&path).ok()?.modified.unwrap_or(UNIX_EPOCH);
        Some(StoredFile { version: rand::random(), bytes: self.files.bytes(&path).ok()?, modified })
    }

    fn note_stored(&mut self, batch: Batch) {
        for Change { path, new, .. } in batch.changes {
            match (new, batch.versions_in_memory.get(&path)) {
                (Some(file), Some(&in_memory)) => {
                    self.stored.insert(path, Versions { in_database: file.version, in_memory })
                }
                _ => self.stored.remove(&path),
            };
        }
    }

    /// Notes that everything is stored, and says so if it was not.
    fn recover(&mut self) {
        if self.next_try.take().is_some() {
            self.news.push(StorageNews::Resumed);
        }
    }

    /// Decides what follows a failure. The player hears of one that lasts, and only once.
    fn fail(&mut self, failure: Failure) {
        match failure {
            Failure::Full => {}
            Failure::Conflict => self.needs_reading = true,
            Failure::Closed | Failure::Refused => self.database = None,
        }
        let warning = match failure {
            Failure::Conflict | Failure::Closed => return,
            Failure::Full => tr("storage-full"),
            Failure::Refused => tr("storage-refused"),
        };
        if self.next_try.is_none() {
            self.news.push(StorageNews::Warning(warning));
        }
        self.next_try = Some(Instant::now() + RETRY_PAUSE);
    }

    /// Brings the files in memory up to date with the database. A file that both have changed
    /// becomes the stored one, and what this tab had made of it is then merged into the folder.
    fn take_over(&mut self, Contents { identity, versions, new_files }: Contents) {
        self.sent_changes = None;
        if identity != self.identity && !self.stored.is_empty() {
            // No file that is missing has been removed by a tab, so all of them are stored again.
            self.stored.clear();
            self.news.push(StorageNews::Warning(tr("storage-cleared")));
        }
        self.identity = identity;
        let in_memory = self.versions_in_memory();
        let mut has_changed = !new_files.is_empty();
        for (path, old) in &self.stored {
            if !versions.contains_key(path) && in_memory.get(path) == Some(&old.in_memory) {
                self.files.remove(&self.folder.join(path)).ok();
                has_changed = true;
            }
        }
        self.stored.retain(|path, _| versions.contains_key(path));
        let mut conflicts = Vec::new();
        for (inside, file) in new_files {
            let path = self.folder.join(&inside);
            if self.stored.get(&inside).map(|old| old.in_memory) != in_memory.get(&inside).copied()
            {
                conflicts.extend(self.files.bytes(&path).map(|own| (inside.clone(), own)));
            }
            if let Ok(in_memory) = self.files.restore(&path, &file.bytes, file.modified) {
                self.stored.insert(inside, Versions { in_database: file.version, in_memory });
            }
        }
        // Before the store is open, nothing can have changed in memory, and nobody has to be told.
        let Some(imports) = &self.imports else { return };
        if let Err(error) = imports.merge(&conflicts) {
            self.news.push(StorageNews::Error(error));
        }
        if has_changed {
            self.news.push(StorageNews::Changed);
        }
    }
}
