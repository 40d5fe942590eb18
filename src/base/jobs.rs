//! Long work, such as reading a save or searching for a hint, done without holding up a tick.
//!
//! Work is written as a function that does one short step each time that it is called. The host
//! decides where the steps run: the desktop gives each job a thread, and the page runs a few steps
//! between two frames.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::task::Poll;

/// The way in which the host (the platform layer, such as the desktop's) runs background work: on a
/// thread, or a few steps between frames.
pub(crate) trait Runner: Send + Sync {
    /// Calls [`Job::step`], now or later, until it says that the job is over.
    fn run(&self, job: Job);
}

/// Starts long work on the host's [`Runner`].
#[derive(Clone)]
pub(crate) struct Jobs(Arc<dyn Runner>);

impl Jobs {
    pub(crate) fn new(runner: Arc<dyn Runner>) -> Self {
        Self(runner)
    }

    /// Runs each job to its end inside [`Self::start`], for a caller that can afford to block.
    pub(crate) fn immediate() -> Self {
        Self(Arc::new(Immediate))
    }

    /// Starts a job that calls `step` again and again until it returns `Ready`, with the value for
    /// the `Task`. One call should take a few milliseconds at most.
    pub(crate) fn start<T: Send + 'static>(
        &self,
        step: impl FnMut() -> Poll<T> + Send + 'static,
    ) -> Task<T> {
        let state = Arc::new(Mutex::new(State::Running(Box::new(step))));
        let weak = Arc::downgrade(&state);
        self.0.run(Job(weak));
        Task(state)
    }

    /// Starts work that cannot be cut into steps, such as writing one file.
    pub(crate) fn start_once<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<T> {
        let mut work = Some(work);
        self.start(move || {
            let work = work.take().expect("a job is not stepped after it has given its value");
            Poll::Ready(work())
        })
    }
}

/// The handle by which a `Runner` advances a piece of background work, one step at a time.
pub(crate) struct Job(Weak<dyn Step>);

impl Job {
    /// Does one step. Returns `Ready` if the job is over: it has its value, it has panicked, or its
    /// [`Task`] has been dropped.
    pub(crate) fn step(&self) -> Poll<()> {
        match self.0.upgrade() {
            Some(work) => work.step(),
            None => Poll::Ready(()),
        }
    }

    /// Does all the steps that are left.
    pub(crate) fn finish(self) {
        finish(|| self.step());
    }
}

/// The handle by which the code that started background work collects its value. Dropping it
/// cancels the steps that have not begun.
pub(crate) struct Task<T>(Arc<Mutex<State<T>>>);

impl<T: Send> Task<T> {
    /// Takes the work's value without blocking. `None` if the work is not done, or the value has
    /// been taken. If the work has panicked, the panic resumes here.
    pub(crate) fn take(&self) -> Option<T> {
        // The lock is held while a step runs, and so the value is not ready.
        self.0.try_lock().ok()?.take_value()
    }

    /// Runs the remaining steps on this thread, taking turns with the runner, and returns the
    /// work's value. `None` if the value has already been taken.
    pub(crate) fn wait(self) -> Option<T> {
        while self.0.step().is_pending() {}
        lock(&self.0).take_value()
    }
}

enum State<T> {
    Running(Box<dyn FnMut() -> Poll<T> + Send>),
    /// The work has ended. This holds its value or its panic, or `None` once that has been taken.
    Over(Option<Result<T, Box<dyn Any + Send>>>),
}

impl<T> State<T> {
    fn take_value(&mut self) -> Option<T> {
        let Self::Over(outcome) = self else { return None };
        Some(outcome.take()?.unwrap_or_else(|panic| resume_unwind(panic)))
    }
}

/// A piece of work as a [`Job`] holds it, without the type of its value.
trait Step: Send + Sync {
    fn step(&self) -> Poll<()>;
}

impl<T: Send> Step for Mutex<State<T>> {
    fn step(&self) -> Poll<()> {
        let mut state = lock(self);
        if let State::Running(step) = &mut *state {
            *state = match catch_unwind(AssertUnwindSafe(step)) {
                Ok(Poll::Pending) => return Poll::Pending,
                Ok(Poll::Ready(value)) => State::Over(Some(Ok(value))),
                Err(panic) => State::Over(Some(Err(panic))),
            };
        }
        Poll::Ready(())
    }
}

/// Does all the steps of some work at once, for a caller that can afford to block.
pub(crate) fn finish<T>(mut step: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(value) = step() {
            return value;
        }
    }
}

/// Locks a mutex, even if a thread has panicked while holding it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Immediate;

impl Runner for Immediate {
    fn run(&self, job: Job) {
        job.finish();
    }
}

/// A runner with no threads, whose jobs advance only when its owner says so.
#[cfg(any(test, target_family = "wasm"))]
#[derive(Default)]
pub(crate) struct JobQueue(Mutex<Vec<Job>>);

#[cfg(any(test, target_family = "wasm"))]
impl JobQueue {
    /// Does one step of each job, and tells whether any job is left.
    pub(crate) fn step_all(&self) -> bool {
        let mut jobs = std::mem::take(&mut *lock(&self.0));
        jobs.retain(|job| job.step().is_pending());
        let mut queue = lock(&self.0);
        queue.splice(..0, jobs);
        !queue.is_empty()
    }
}

#[cfg(any(test, target_family = "wasm"))]
impl Runner for JobQueue {
    fn run(&self, job: Job) {
        lock(&self.0).push(job);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count_to_three(jobs: &Jobs) -> Task<u32> {
        let mut count = 0;
        jobs.start(move || {
            count += 1;
            if count == 3 { Poll::Ready(count) } else { Poll::Pending }
        })
    }

    #[test]
    fn a_value_comes_after_the_last_step_and_only_once() {
        let queue = Arc::new(JobQueue::default());
        let task = count_to_three(&Jobs::new(queue.clone()));
        let steps = [(); 4].map(|()| (queue.step_all(), task.take()));
        assert_eq!(steps, [(true, None), (true, None), (false, Some(3)), (false, None)]);
    }

    #[test]
    fn waiting_does_the_steps_that_the_runner_has_not() {
        let jobs = Jobs::new(Arc::new(JobQueue::default()));
        assert_eq!(count_to_three(&jobs).wait(), Some(3));
        assert_eq!(count_to_three(&Jobs::immediate()).take(), Some(3));
    }

    #[test]
    fn dropping_a_task_ends_its_job() {
        let queue = Arc::new(JobQueue::default());
        let task = Jobs::new(queue.clone()).start(|| Poll::<()>::Pending);
        assert!(queue.step_all());
        drop(task);
        assert!(!queue.step_all());
    }

    #[test]
    #[should_panic = "in the rules"]
    fn a_panic_in_the_work_reaches_whoever_takes_its_value() {
        Jobs::immediate().start_once::<()>(|| panic!("in the rules")).take();
    }
}
