//! Long work on a desktop, where each job gets a thread.

use std::sync::Arc;
use std::thread;

use crate::base::jobs::{Job, Jobs, Runner};

struct Threads;

impl Runner for Threads {
    fn run(&self, job: Job) {
        thread::spawn(move || job.finish());
    }
}

/// Jobs that run beside the caller, each on its own thread.
pub(crate) fn jobs() -> Jobs {
    Jobs::new(Arc::new(Threads))
}
