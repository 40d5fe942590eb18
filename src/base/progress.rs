//! The progress of a job, for a screen to show.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// How much of a background job is done, as a count and a total that threads can share.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    done: AtomicU64,
    total: AtomicU64,
}

impl Progress {
    pub(crate) fn begin(&self, total: u64) {
        self.set(0);
        self.total.store(total, Relaxed);
    }

    pub(crate) fn set(&self, done: u64) {
        self.done.store(done, Relaxed);
    }

    /// The share of the work that is done, from 0 to 1.
    pub(crate) fn fraction(&self) -> f32 {
        let done = self.done.load(Relaxed);
        let total = self.total.load(Relaxed).max(1);
        (done as f32 / total as f32).min(1.0)
    }
}
