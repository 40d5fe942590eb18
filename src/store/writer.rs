//! The thread that does all the writing, by one rule: a write that fails stays pending, and is
//! tried again until it is on disk.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::folder::Folder;
use super::{News, Records, StoreError};

const SHORTEST_PAUSE: Duration = Duration::from_millis(500);

/// What the other threads have to tell the store.
pub(super) enum Reply {
    News(News),
    /// A result is on disk, and these are the records there.
    Entered(Records),
    /// The first `count` writes have been tried. With an `error`, some are still pending.
    Tried {
        count: u64,
        error: Option<StoreError>,
    },
}

/// Puts something on disk. It has to be safe to run again after it has failed.
pub(super) trait Job: FnMut(&Folder) -> Result<(), StoreError> + Send + 'static {}

impl<F: FnMut(&Folder) -> Result<(), StoreError> + Send + 'static> Job for F {}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Step,
    State,
}

/// A job, and how it stands to the other writes of its file.
pub(super) struct Write {
    file: PathBuf,
    kind: Kind,
    job: Box<dyn Job>,
}

impl Write {
    /// A write that every later one of the file waits for.
    pub(super) fn step(file: PathBuf, job: impl Job) -> Self {
        Self { file, kind: Kind::Step, job: Box::new(job) }
    }

    /// A write of the file's whole state, which a later state makes needless.
    pub(super) fn state(file: PathBuf, job: impl Job) -> Self {
        Self { file, kind: Kind::State, job: Box::new(job) }
    }
}

enum Request {
    Write(Write),
    /// It is dropped when all that came before it has been tried.
    Settle(Sender<()>),
}

/// The way to that thread. Dropping it waits for every write to be tried.
pub(super) struct Writer {
    worker: Option<(Sender<Request>, JoinHandle<()>)>,
    count: u64,
}

impl Writer {
    pub(super) fn start(folder: Arc<Folder>) -> Self {
        let (sender, requests) = mpsc::channel();
        Self { worker: Some((sender, thread::spawn(move || work(&folder, &requests)))), count: 0 }
    }

    pub(super) fn add(&mut self, write: Write) {
        self.count += 1;
        self.send(Request::Write(write));
    }

    /// The number of writes added.
    pub(super) fn count(&self) -> u64 {
        self.count
    }

    /// Has all that is pending tried now, and waits for that.
    pub(super) fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.send(Request::Settle(done));
        wait.recv().ok();
    }

    fn send(&self, request: Request) {
        self.worker.as_ref().map(|(requests, _)| requests.send(request));
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((requests, thread)) = self.worker.take() {
            drop(requests);
            thread.join().ok();
        }
    }
}

fn work(folder: &Folder, requests: &Receiver<Request>) {
    folder.remove_old_part_files();
    let (mut pending, mut count, mut pause) = (Vec::<Write>::new(), 0, Duration::MAX);
    loop {
        let first = match requests.recv_timeout(pause) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };
        let mut waiting = Vec::new();
        for request in first.into_iter().chain(requests.try_iter()) {
            match request {
                Request::Settle(done) => waiting.push(done),
                Request::Write(write) => {
                    let is_needless =
                        |old: &Write| old.kind == Kind::State && old.file == write.file;
                    pending.retain(|old| write.kind == Kind::Step || !is_needless(old));
                    pending.push(write);
                    count += 1;
                }
            }
        }
        let start = Instant::now();
        let error = try_all(&mut pending, folder);
        // A long write that fails at its end must not keep the disk busy.
        pause = error.as_ref().map_or(Duration::MAX, |_| SHORTEST_PAUSE.max(4 * start.elapsed()));
        folder.reply(Reply::Tried { count, error });
    }
}

/// Leaves the writes that are still pending, and gives the error of the first.
fn try_all(pending: &mut Vec<Write>, folder: &Folder) -> Option<StoreError> {
    let (mut first_error, mut blocked) = (None, Vec::new());
    pending.retain_mut(|write| {
        if blocked.contains(&write.file) {
            return true;
        }
        match (write.job)(folder) {
            Ok(()) => {}
            // No wait will help.
            Err(error @ StoreError::Newer { .. }) => folder.tell(error),
            Err(error) => {
                first_error.get_or_insert(error);
                blocked.extend((write.kind == Kind::Step).then(|| write.file.clone()));
                return true;
            }
        }
        false
    });
    first_error
}
