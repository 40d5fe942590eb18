//! Finds and loads custom files, again and again, decoding only what changed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::{Cause, SkinError};
use super::listing::Listing;
use super::names::stems;
use super::picture::Decoded;
use super::{CustomSprite, Picture, Skin};
use crate::graphics::scene::Art;

/// No image within the limits is larger, even uncompressed.
const MOST_BYTES: u64 = 600 << 20;

/// The length and the checksum of a file's bytes. Its date can lie.
type Stamp = (u64, u32);

#[derive(Default)]
struct Loaded {
    stamp: Option<Stamp>,
    /// The last good picture, which outlives a half-written file, and the stamp that it had.
    picture: Option<(Arc<Picture>, Stamp)>,
    /// One with no end marker, whose file may still be growing.
    unsettled: Option<(Arc<Picture>, Stamp)>,
    cause: Option<Cause>,
}

/// Looks for sprites in some folders.
pub(crate) struct Scanner {
    pub(super) folders: Vec<PathBuf>,
    /// Every sprite that there is.
    pub(super) art: Vec<&'static Art>,
    pub(super) known_stems: BTreeSet<String>,
    /// The one mode whose sprites are loaded, or `None` for all.
    mode: Option<&'static str>,
    listings: Vec<Listing>,
    files: BTreeMap<PathBuf, Loaded>,
}

impl Scanner {
    pub(crate) fn new(folders: Vec<PathBuf>, art: Vec<&'static Art>) -> Self {
        let known_stems = art.iter().flat_map(|art| stems(art)).collect();
        Self { folders, art, known_stems, mode: None, listings: Vec::new(), files: BTreeMap::new() }
    }

    /// Loads the sprites of this mode alone.
    pub(crate) fn only(self, mode: &'static str) -> Self {
        Self { mode: Some(mode), ..self }
    }

    /// The skin of folders whose files are not being written.
    pub(crate) fn load(&mut self) -> Skin {
        self.scan();
        self.settle()
    }

    /// The skin that the folders now make.
    pub(crate) fn scan(&mut self) -> Skin {
        let modes = self.art.iter().map(|art| art.mode).collect();
        self.listings = self.folders.iter().map(|folder| Listing::read(folder, &modes)).collect();
        let mut before = std::mem::take(&mut self.files);
        let wanted = self.art.iter().filter(|art| self.mode.is_none_or(|mode| mode == art.mode));
        // Hidden files are loaded too, so that one is not found broken only when it is needed.
        let paths = BTreeSet::from_iter(wanted.flat_map(|art| self.candidates(art)));
        let load =
            |path: &Path| (path.into(), reload(path, before.remove(path).unwrap_or_default()));
        self.files = paths.into_iter().map(load).collect();
        self.skin()
    }

    /// The skin, now that the files of the last scan are known to have stopped changing.
    pub(crate) fn settle(&mut self) -> Skin {
        for file in self.files.values_mut() {
            file.picture = file.unsettled.take().or(file.picture.take());
        }
        self.skin()
    }

    fn skin(&self) -> Skin {
        Skin::new(self.art.iter().filter_map(|&art| Some((art.id(), self.sprite(art)?))).collect())
    }

    pub(super) fn candidates(&self, art: &Art) -> impl Iterator<Item = &Path> {
        self.listings.iter().flat_map(|listing| listing.candidates(art))
    }

    /// The first usable file of a sprite. An export that was not edited is passed over, so that
    /// a more general file still applies.
    pub(super) fn sprite(&self, art: &Art) -> Option<CustomSprite> {
        self.candidates(art).find_map(|path| {
            let (picture, stamp) = self.files.get(path)?.picture.clone()?;
            (!is_builtin(art, stamp)).then(|| CustomSprite { path: path.into(), picture })
        })
    }

    /// The files that the last scan loaded, or tried to.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.keys()
    }

    /// What was wrong at the last scan with the files that are meant as sprites.
    pub(crate) fn errors(&self) -> Vec<SkinError> {
        let failure = |(path, file): (&PathBuf, &Loaded)| {
            Some(SkinError { path: path.clone(), cause: file.cause.clone()? })
        };
        let near_misses = self.listings.iter().flat_map(|it| it.near_misses(&self.known_stems));
        self.files.iter().filter_map(failure).chain(near_misses).collect()
    }
}

pub(super) fn is_builtin(art: &Art, (length, checksum): Stamp) -> bool {
    art.builtin.is_some_and(|png| png.len() as u64 == length && crc32fast::hash(png) == checksum)
}

pub(super) fn stamp(path: &Path) -> Result<Stamp, Cause> {
    let metadata = path.metadata()?;
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err(Cause::NotAnImage);
    } else if metadata.len() > MOST_BYTES {
        return Err(Cause::TooLarge);
    }
    let (mut file, mut hasher) = (BufReader::new(File::open(path)?), crc32fast::Hasher::new());
    while let bytes @ [_, ..] = file.fill_buf()? {
        let length = bytes.len();
        hasher.update(bytes);
        file.consume(length);
    }
    Ok((metadata.len(), hasher.finalize()))
}

fn reload(path: &Path, old: Loaded) -> Loaded {
    let stamp = match stamp(path) {
        Ok(stamp) if Some(stamp) == old.stamp => return old,
        Ok(stamp) => stamp,
        Err(cause) => {
            return Loaded { cause: Some(cause), picture: old.picture, ..Loaded::default() };
        }
    };
    let kept = Loaded { stamp: Some(stamp), picture: old.picture, ..Loaded::default() };
    match Picture::open(path) {
        Ok(Decoded::Whole(picture)) => Loaded { picture: Some((picture.into(), stamp)), ..kept },
        Ok(Decoded::NoEndMarker(picture)) => {
            let (unsettled, cause) = (Some((picture.into(), stamp)), Some(Cause::NoEndMarker));
            Loaded { unsettled, cause, ..kept }
        }
        Err(cause) => Loaded { cause: Some(cause), ..kept },
    }
}
