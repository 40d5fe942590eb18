//! Finds and loads custom files, again and again, decoding only what changed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::error::{Cause, SkinError};
use super::listing::Listing;
use super::{CustomSprite, Picture, Skin};
use crate::graphics::scene::Art;

/// Enough to tell that a file has changed.
type Stamp = Option<(u64, SystemTime)>;

struct Loaded {
    stamp: Stamp,
    /// The last good picture, which outlives a half-written file.
    picture: Option<Arc<Picture>>,
    failure: Option<Cause>,
    /// The built-in image that this file is an unedited copy of.
    copy_of: Option<&'static [u8]>,
}

/// Looks for some sprites in some folders.
pub(crate) struct Scanner {
    folders: Vec<PathBuf>,
    art: Vec<&'static Art>,
    files: BTreeMap<PathBuf, Loaded>,
    /// The names that the last scan saw, and the near misses among them.
    names: Vec<String>,
    near_misses: Vec<SkinError>,
}

impl Scanner {
    pub(crate) fn new(folders: Vec<PathBuf>, art: Vec<&'static Art>) -> Self {
        Self { folders, art, files: BTreeMap::new(), names: Vec::new(), near_misses: Vec::new() }
    }

    /// The skin that the folders now make.
    pub(crate) fn scan(&mut self) -> Skin {
        let listings = Vec::from_iter(self.folders.iter().map(|folder| Listing::read(folder)));
        let names = Vec::from_iter(listings.iter().flat_map(Listing::names).cloned());
        if names != self.names {
            self.near_misses = listings.iter().flat_map(Listing::near_misses).collect();
            self.names = names;
        }

        let mut before = std::mem::take(&mut self.files);
        let mut custom = Vec::new();
        for &art in &self.art {
            let mut usable = None;
            // Hidden files are loaded too, so that one is not found broken only when it is needed.
            for path in listings.iter().flat_map(|listing| listing.candidates(art)) {
                let file = self
                    .files
                    .entry(path.into())
                    .or_insert_with(|| load(path, before.remove(path)));
                let is_own_copy = file.copy_of.is_some() && file.copy_of == art.builtin;
                if let (None, Some(picture), false) = (&usable, &file.picture, is_own_copy) {
                    usable = Some(CustomSprite { path: path.into(), picture: picture.clone() });
                }
            }
            custom.extend(usable.map(|file| (art.id(), file)));
        }
        Skin::new(custom)
    }

    /// What was wrong at the last scan.
    pub(crate) fn errors(&self) -> Vec<SkinError> {
        let failure = |(path, file): (&PathBuf, &Loaded)| {
            Some(SkinError { path: path.clone(), cause: file.failure.clone()? })
        };
        self.files.iter().filter_map(failure).chain(self.near_misses.clone()).collect()
    }
}

fn load(path: &Path, before: Option<Loaded>) -> Loaded {
    let stamp = fs::metadata(path).and_then(|file| Ok((file.len(), file.modified()?))).ok();
    let (picture, copy_of) = match before {
        Some(unchanged) if unchanged.stamp == stamp => return unchanged,
        Some(old) => (old.picture, old.copy_of),
        None => (None, None),
    };
    match Picture::open(path) {
        Ok(picture) => {
            let is_copy = |png: &&[u8]| {
                stamp.is_some_and(|(length, _)| length == png.len() as u64)
                    && fs::read(path).is_ok_and(|bytes| bytes == *png)
            };
            let copy_of = super::all_art().filter_map(|art| art.builtin).find(is_copy);
            Loaded { stamp, picture: Some(Arc::new(picture)), failure: None, copy_of }
        }
        Err(cause) => Loaded { stamp, picture, failure: Some(cause), copy_of },
    }
}
