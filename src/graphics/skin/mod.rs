//! The player's own sprites, found by name in the assets folders.

mod error;
mod jpeg;
mod listing;
mod names;
mod picture;
mod scanner;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod unused;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

#[cfg(test)]
pub(crate) use error::Cause;
pub(crate) use error::{Severity, SkinError};
use foldhash::HashMap;
pub(crate) use picture::Picture;
pub(crate) use scanner::Scanner;

use crate::graphics::palette::Palette;
use crate::graphics::scene::Art;

#[derive(Clone, Debug)]
struct CustomSprite {
    path: PathBuf,
    picture: Arc<Picture>,
}

/// The custom pictures at one moment. The default has none, and so shows the built-in art.
#[derive(Clone, Debug, Default)]
pub(crate) struct Skin {
    custom: HashMap<usize, CustomSprite>,
    palette: Palette,
    revision: u64,
}

impl Skin {
    fn new(custom: Vec<(usize, CustomSprite)>) -> Self {
        static REVISIONS: AtomicU64 = AtomicU64::new(1);
        Self {
            custom: custom.into_iter().collect(),
            palette: Palette::default(),
            revision: REVISIONS.fetch_add(1, Ordering::Relaxed),
        }
    }

    /// A number that no other skin has, by which caches know that they are stale.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn palette(&self) -> &Palette {
        &self.palette
    }

    /// One in which these sprites are custom.
    #[cfg(test)]
    pub(crate) fn blank(art: &[&'static Art]) -> Self {
        let sprite = CustomSprite { path: PathBuf::new(), picture: Picture::blank().into() };
        Self::new(art.iter().map(|art| (art.id(), sprite.clone())).collect())
    }

    pub(crate) fn picture(&self, art: &'static Art) -> Option<&Picture> {
        self.custom.get(&art.id()).map(|file| &*file.picture)
    }

    pub(crate) fn path(&self, art: &'static Art) -> Option<&Path> {
        self.custom.get(&art.id()).map(|file| file.path.as_path())
    }

    /// Whether both have the very same pictures.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        let is_shared = |(id, file): (&usize, &CustomSprite)| {
            other.custom.get(id).is_some_and(|theirs| Arc::ptr_eq(&file.picture, &theirs.picture))
        };
        self.custom.len() == other.custom.len() && self.custom.iter().all(is_shared)
    }
}
