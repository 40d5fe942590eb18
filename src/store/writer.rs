//! The queue of writes. A write that fails stays pending, and is tried again until it is on disk.
//!
//! The writes run in rounds, one round at a time. A round is a job that tries each write once, in
//! order. A new write joins the round that is running, or starts one.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::task::Poll;

use super::folder::Folder;
use super::{News, Rival, StoreError};
use crate::base::jobs::{Jobs, Task, lock};
use crate::base::panics;
use crate::engine::replay::Replay;

/// The shortest wait, in 10 ms ticks, before failed writes are tried again.
const MIN_PAUSE_TICKS: u32 = 50;
/// Failed writes are retried after at least this many times as long as the last pass over the queue
/// took, so that retrying a long write does not keep the disk busy.
const PAUSE_PER_BUSY_TICK: u32 = 4;

/// A function that puts something on disk. It has to be safe to run again after it has failed.
pub(super) trait Action: FnMut(&Folder) -> Result<(), StoreError> + Send + 'static {}

impl<F: FnMut(&Folder) -> Result<(), StoreError> + Send + 'static> Action for F {}

/// The contents that a file will have once a pending write is done.
#[derive(Clone)]
pub(super) enum Pending {
    Replay(Replay),
    Rival(Rival),
    Removed,
}

/// A queued write: its action, and the file that orders it among other writes to the same file.
pub(super) struct Write {
    file: PathBuf,
    is_whole_state: bool,
    /// The function that does the write. `None` while it is running.
    action: Option<Box<dyn Action>>,
    /// The contents that the write will give each file. Until it is done, reads come from here.
    contents: Vec<(PathBuf, Pending)>,
    /// The reason why the write failed. Cleared at the start of each pass over the queue.
    error: Option<StoreError>,
}

impl Write {
    /// A write that is never skipped. Later writes to `file` wait until it has succeeded.
    pub(super) fn step(file: PathBuf, action: impl Action) -> Self {
        let action: Box<dyn Action> = Box::new(action);
        Self {
            file,
            is_whole_state: false,
            action: Some(action),
            contents: Vec::new(),
            error: None,
        }
    }

    /// A write that brings `file` wholly up to date. It is dropped if a newer such write to `file`
    /// is queued, and its failure holds up no later write.
    pub(super) fn state(file: PathBuf, action: impl Action) -> Self {
        Self { is_whole_state: true, ..Self::step(file, action) }
    }

    /// Declares the contents that this write gives a file, for [`Writer::pending`] to answer with.
    pub(super) fn leaving(mut self, path: PathBuf, contents: Pending) -> Self {
        self.contents.push((path, contents));
        self
    }
}

/// The pending writes and their status, shared by the writer and the job that performs them.
#[derive(Default)]
struct Queue {
    writes: Vec<Write>,
    is_round_running: bool,
    /// The reason why saving has stopped. Cleared when a pass over the queue ends with no failed
    /// write.
    error: Option<StoreError>,
}

impl Queue {
    fn add(&mut self, write: Write) {
        if write.is_whole_state {
            self.writes.retain(|old| !(old.is_whole_state && old.file == write.file));
        }
        for (path, _) in &write.contents {
            for old in &mut self.writes {
                old.contents.retain(|(old_path, _)| old_path != path);
            }
        }
        self.writes.push(write);
    }

    /// Takes the action of the first write that has not failed in this pass over the queue, and is
    /// not held up by an earlier write to the same file.
    fn take_next_action(&mut self) -> Option<Box<dyn Action>> {
        let mut blocked_files = Vec::new();
        for write in &mut self.writes {
            if write.error.is_none() && !blocked_files.contains(&&write.file) {
                return write.action.take();
            }
            if !write.is_whole_state {
                blocked_files.push(&write.file);
            }
        }
        None
    }

    /// Removes the write whose action has just run or, if there is an `error`, keeps it for a
    /// retry.
    fn finish_action(&mut self, action: Box<dyn Action>, error: Option<StoreError>) {
        // A later state may have taken its place in the meantime.
        let Some(index) = self.writes.iter().position(|write| write.action.is_none()) else {
            return;
        };
        if error.is_some() {
            self.writes[index].action = Some(action);
            self.writes[index].error = error;
        } else {
            self.writes.remove(index);
        }
    }

    /// Announces that saving has stopped, unless that is known. It does not wait for the round (one
    /// pass over the queue) to end, since on a slow disk new writes can keep a round going.
    fn stop_saving(&mut self, error: &StoreError, folder: &Folder) {
        if self.error.is_none() {
            self.error = Some(error.clone());
            folder.announce(News::SavingStopped(error.clone()));
        }
    }

    fn end_round(&mut self, folder: &Folder) {
        let error = self.writes.iter().find_map(|write| write.error.clone());
        if self.error.is_some() && error.is_none() {
            folder.announce(News::SavingResumed);
        }
        self.error = error;
        self.is_round_running = false;
    }
}

/// Performs queued writes, on a background thread if the host has one, and retries those that fail.
/// Dropping it waits for every write to be tried.
pub(super) struct Writer {
    folder: Arc<Folder>,
    jobs: Jobs,
    queue: Arc<Mutex<Queue>>,
    /// The job of the latest round (one pass over the queue), which may have ended.
    round: Option<Task<()>>,
    /// The 10 ms ticks for which the latest pass over the queue ran.
    busy_ticks: u32,
    /// The 10 ms ticks for which failed writes have waited since the latest pass over the queue.
    paused_ticks: u32,
}

impl Writer {
    pub(super) fn new(folder: Arc<Folder>, jobs: Jobs) -> Self {
        Self { folder, jobs, queue: Arc::default(), round: None, busy_ticks: 0, paused_ticks: 0 }
    }

    pub(super) fn add(&mut self, write: Write) {
        lock(&self.queue).add(write);
        self.start_round();
    }

    /// Counts one 10 ms tick, and retries the failed writes once they have waited long enough.
    pub(super) fn tick(&mut self) {
        if lock(&self.queue).is_round_running {
            self.busy_ticks += 1;
        } else if !self.is_idle() {
            self.paused_ticks += 1;
            if self.paused_ticks >= MIN_PAUSE_TICKS.max(PAUSE_PER_BUSY_TICK * self.busy_ticks) {
                self.start_round();
            }
        }
    }

    /// Tries every pending write now, and waits for that.
    pub(super) fn flush(&mut self) {
        self.wait_for_round();
        self.start_round();
        self.wait_for_round();
    }

    /// Whether everything is on disk.
    pub(super) fn is_idle(&self) -> bool {
        lock(&self.queue).writes.is_empty()
    }

    /// The reason why saving has stopped, if it has.
    pub(super) fn error(&self) -> Option<StoreError> {
        lock(&self.queue).error.clone()
    }

    /// The contents that a file is about to get, if a write of it is pending.
    pub(super) fn pending(&self, path: &Path) -> Option<Pending> {
        let queue = lock(&self.queue);
        let mut contents = queue.writes.iter().flat_map(|write| &write.contents);
        contents.find(|(other, _)| other == path).map(|(_, pending)| pending.clone())
    }

    /// The files that [`Self::pending`] has an answer for.
    pub(super) fn pending_paths(&self) -> Vec<PathBuf> {
        let queue = lock(&self.queue);
        let contents = queue.writes.iter().flat_map(|write| &write.contents);
        contents.map(|(path, _)| path.clone()).collect()
    }

    /// Starts a job that tries each queued write once, unless one is running or the queue is empty.
    fn start_round(&mut self) {
        {
            let mut queue = lock(&self.queue);
            if queue.is_round_running || queue.writes.is_empty() {
                return;
            }
            queue.is_round_running = true;
            for write in &mut queue.writes {
                write.error = None;
            }
        }
        self.busy_ticks = 0;
        self.paused_ticks = 0;
        let queue = self.queue.clone();
        let folder = self.folder.clone();
        self.round = Some(self.jobs.start(move || try_next_write(&queue, &folder)));
    }

    fn wait_for_round(&mut self) {
        if let Some(round) = self.round.take() {
            round.wait();
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.wait_for_round();
    }
}

/// Tries the next queued write, or returns `Ready` if this pass over the queue has none left. The
/// queue is not locked during the write.
fn try_next_write(queue: &Mutex<Queue>, folder: &Folder) -> Poll<()> {
    let mut locked = lock(queue);
    let Some(mut action) = locked.take_next_action() else {
        locked.end_round(folder);
        return Poll::Ready(());
    };
    drop(locked);
    let error = match panics::catch(|| action(folder)) {
        // No wait will help with a newer release's file, so the write is given up.
        Ok(Err(error @ StoreError::Newer { .. })) => {
            folder.report(error);
            None
        }
        Ok(outcome) => outcome.err(),
        // The panic has been printed. Its write is given up, so that all the others go on.
        Err(_) => None,
    };
    let mut locked = lock(queue);
    if let Some(error) = &error {
        locked.stop_saving(error, folder);
    }
    locked.finish_action(action, error);
    Poll::Pending
}
