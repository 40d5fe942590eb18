//! Work shared among all cores.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, thread};

/// The results of `work`, in the order of the items. Each thread has a state of its own from
/// `start`, and meets its items in their order.
pub(super) fn map<'a, T: Sync, S, R: Send>(
    items: &'a [T],
    start: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, &'a T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let share = || {
        let mut state = start();
        let places = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        Vec::from_iter(places.map_while(|place| Some((place, work(&mut state, items.get(place)?)))))
    };
    let cores = thread::available_parallelism().map_or(1, usize::from).min(items.len());
    let mut results = thread::scope(|scope| {
        let others = Vec::from_iter((1..cores).map(|_| scope.spawn(share)));
        let own = share();
        let theirs = others
            .into_iter()
            .flat_map(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)));
        Vec::from_iter(theirs.chain(own))
    });
    results.sort_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}
