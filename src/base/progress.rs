//! How far long work has come, for another thread to show.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// A count of steps on the way to a total.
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

    /// From 0 to 1.
    pub(crate) fn fraction(&self) -> f32 {
        (self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32).min(1.0)
    }
}
