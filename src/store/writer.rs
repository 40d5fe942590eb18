//! The thread that does all the writing, so that no write stalls a tick.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::document::{self, Document};
use super::tape::Tape;
use super::{Capture, Records, StoreError};

/// What the writer has to tell.
pub(super) enum Reply {
    StoreError(StoreError),
    Captured(Capture),
    /// A result has been dealt with. These are the records on disk, unless that failed.
    Entered(Option<Records>),
}

/// What a job works with.
pub(super) struct Desk {
    pub(super) folder: PathBuf,
    pub(super) tape: Tape,
    /// Whether the result of the game on the tape failed to reach the disk.
    pub(super) has_lost_result: bool,
    replies: Sender<Reply>,
}

impl Desk {
    pub(super) fn reply(&self, reply: Reply) {
        self.replies.send(reply).ok();
    }

    /// Passes on the error in a result.
    pub(super) fn check<T>(&self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.reply(Reply::StoreError(error))).ok()
    }

    pub(super) fn update<T: Document>(&self, change: impl FnOnce(&mut T)) -> Option<T> {
        self.check(document::update(
            &self.folder,
            &mut |error| self.reply(Reply::StoreError(error)),
            change,
        ))
    }
}

type Job = Box<dyn FnOnce(&mut Desk) + Send>;

/// Runs jobs in the order given. Dropping it waits for them all.
pub(super) struct Writer {
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    pub(super) replies: Receiver<Reply>,
}

impl Writer {
    pub(super) fn start(folder: PathBuf) -> Self {
        let ((jobs, queue), (answers, replies)) = (mpsc::channel::<Job>(), mpsc::channel());
        let thread = thread::spawn(move || {
            let mut desk =
                Desk { folder, tape: Tape::new(""), has_lost_result: false, replies: answers };
            queue.into_iter().for_each(|job| job(&mut desk));
        });
        Self { worker: Some((jobs, thread)), replies }
    }

    pub(super) fn run(&self, job: impl FnOnce(&mut Desk) + Send + 'static) {
        if let Some((jobs, _)) = &self.worker {
            jobs.send(Box::new(job)).ok();
        }
    }

    /// Waits for every job given so far.
    pub(super) fn settle(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.run(move |_| drop(done));
        wait.recv().ok();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}
