//! The player's own sprites, found by name in the drop folders.

mod listing;
mod picture;
mod problem;
mod scanner;
#[cfg(test)]
mod tests;
mod watcher;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use foldhash::HashMap;
pub(crate) use picture::Picture;
pub(crate) use problem::Problem;
pub(crate) use scanner::Scanner;
pub(crate) use watcher::Watcher;

use crate::games::MODES;
use crate::graphics::scene::Art;

/// Every picture of every mode.
pub(crate) fn all_art() -> impl Iterator<Item = &'static Art> {
    MODES.iter().flat_map(|mode| (mode.art)())
}

#[derive(Clone, Debug)]
struct Dropped {
    path: PathBuf,
    picture: Arc<Picture>,
}

/// The dropped pictures at one moment. The default has none, and so shows the built-in art.
#[derive(Clone, Debug, Default)]
pub(crate) struct Skin {
    dropped: HashMap<usize, Dropped>,
    revision: u64,
}

impl Skin {
    fn new(dropped: Vec<(usize, Dropped)>) -> Self {
        static REVISIONS: AtomicU64 = AtomicU64::new(1);
        Self {
            dropped: dropped.into_iter().collect(),
            revision: REVISIONS.fetch_add(1, Ordering::Relaxed),
        }
    }

    /// A number that no other skin has, by which caches know that they are stale.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// The [`Art::id`] of each picture that it has.
    pub(crate) fn ids(&self) -> impl Iterator<Item = usize> {
        self.dropped.keys().copied()
    }

    pub(crate) fn picture(&self, art: &'static Art) -> Option<&Picture> {
        self.dropped.get(&art.id()).map(|file| &*file.picture)
    }

    pub(crate) fn path(&self, art: &'static Art) -> Option<&Path> {
        self.dropped.get(&art.id()).map(|file| file.path.as_path())
    }

    /// Whether both have the very same pictures.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        let is_shared = |(id, file): (&usize, &Dropped)| {
            other.dropped.get(id).is_some_and(|theirs| Arc::ptr_eq(&file.picture, &theirs.picture))
        };
        self.dropped.len() == other.dropped.len() && self.dropped.iter().all(is_shared)
    }
}
