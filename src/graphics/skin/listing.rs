//! The files of one assets folder or skin, by the names under which they are looked for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::error::{Cause, SkinError};
use super::file::SkinFile;
use super::names::{FileName, Kind, Names, PICTURES, is_stray, name_of, nearest};
use super::package::{BUILTIN_FOLDER, Contents, Package};
use super::{Origin, Picture};
use crate::base::language;

/// In all custom sprites together. A small zip could otherwise decode to many gigabytes.
const MAX_PIXELS_IN_ALL: u64 = 256_000_000;
/// So many files with one stem are loaded from one place. The later ones only stand by.
const MAX_FILES_PER_STEM: usize = 4;

pub(super) struct Listing {
    /// The folder or the zip.
    pub(super) path: PathBuf,
    pub(super) origin: Origin,
    pub(super) contents: Contents,
    /// For each known stem, the places of its files in `contents`, the one that wins first.
    by_stem: BTreeMap<String, Vec<usize>>,
}

impl Listing {
    /// Lists an assets folder, and those in it that may hold something of ours.
    pub(super) fn of_folder(folder: &Path, names: &Names) -> Self {
        let mut contents = Contents::default();
        for (name, path) in entries(folder) {
            let is_ours =
                name == language::FOLDER || nearest(&name, names.folders.iter().copied()).is_some();
            if name == PICTURES {
                let photos = Contents::under(&path).files;
                photos
                    .into_iter()
                    .for_each(|(photo, file)| contents.add(&format!("{name}/{photo}"), file));
            } else if is_ours && path.is_dir() {
                entries(&path).for_each(|(file, path)| {
                    contents.add(&format!("{name}/{file}"), SkinFile::on_disk(path))
                });
            } else {
                contents.add(&name, SkinFile::on_disk(path));
            }
        }
        Self::new(folder.into(), Origin::Loose, contents, names)
    }

    /// Lists a named skin. While that cannot be done, as when its zip is half written, it keeps
    /// the files of its `old` listing.
    pub(super) fn of_package(package: &Package, old: Option<Self>, names: &Names) -> Self {
        let path = package.shown_path();
        let error = |cause| SkinError { path: path.clone(), cause };
        let contents = match package.list() {
            Ok(mut contents) => {
                if !contents.find_top(|name| names.is_known(name)) {
                    contents.errors.push(error(Cause::EmptySkin));
                }
                contents
            }
            Err(cause) => {
                let files = old.filter(|old| old.path == path).map(|old| old.contents.files);
                Contents { files: files.unwrap_or_default(), errors: vec![error(cause)] }
            }
        };
        Self::new(path, Origin::Skin, contents, names)
    }

    fn new(path: PathBuf, origin: Origin, mut contents: Contents, names: &Names) -> Self {
        // Of two names that differ only in letter case, the lower wins.
        contents.files.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| b.1.path.cmp(&a.1.path)));
        let parsed = contents
            .files
            .iter()
            .enumerate()
            .filter_map(|(place, (name, _))| Some((place, names.parse(name)?.1)));
        let mut parsed = Vec::from_iter(parsed);
        parsed.sort_by_key(|(_, name)| name.rank);
        let mut by_stem = BTreeMap::<_, Vec<_>>::new();
        for (place, name) in parsed {
            by_stem.entry(name.stem.to_string()).or_default().push(place);
        }
        Self { path, origin, contents, by_stem }
    }

    /// The files with this stem, the one that wins first.
    pub(super) fn files(&self, stem: &str) -> impl Iterator<Item = &SkinFile> + use<'_> {
        self.by_stem.get(stem).into_iter().flatten().map(|&place| &self.contents.files[place].1)
    }

    /// The files with this stem that are loaded, the one that wins first.
    pub(super) fn loaded_files(&self, stem: &str) -> impl Iterator<Item = &SkinFile> + use<'_> {
        self.files(stem).take(MAX_FILES_PER_STEM)
    }

    /// The pixels of all its sprites, by their headers. `None` if there are more than `room`.
    fn pixels(&self, names: &Names, room: u64) -> Option<u64> {
        let sprites = names.of(Kind::Image).flat_map(|stem| self.loaded_files(stem));
        let mut sizes = sprites.filter_map(|file| Picture::pixels_in(file).ok());
        sizes.try_fold(0, |sum, pixels| Some(sum + pixels).filter(|&sum| sum <= room))
    }

    fn refuse_sprites(&mut self, names: &Names) {
        self.by_stem.retain(|stem, _| names.stems[stem] != Kind::Image);
        let cause = Cause::SpritesTooLarge;
        self.contents.errors.push(SkinError { path: self.path.clone(), cause });
    }

    /// The files whose names pass a test, in the order of their names.
    pub(super) fn named(
        &self,
        test: fn(&str) -> bool,
    ) -> impl Iterator<Item = &(String, SkinFile)> {
        self.contents.files.iter().filter(move |(name, _)| test(name))
    }

    /// The files whose names are nearly, and not quite, known.
    pub(super) fn near_misses(&self, names: &Names) -> impl Iterator<Item = SkinError> {
        let unknown = self.contents.files.iter().filter(|(name, _)| !names.is_known(name));
        unknown.filter_map(|(name, file)| {
            let kinds = [Kind::Image, Kind::Sound, Kind::Music, Kind::Font, Kind::Manifest];
            let cause = kinds.into_iter().find_map(|kind| near_miss(name, file, kind, names))?;
            Some(SkinError { path: file.path.clone(), cause })
        })
    }
}

/// Leaves out the sprites of each listing that would take the total past the limit.
pub(super) fn limit_sprites(listings: &mut [Listing], names: &Names) {
    let mut room = MAX_PIXELS_IN_ALL;
    // The built-in skins are small, and are not read twice.
    for listing in listings.iter_mut().filter(|listing| !listing.path.starts_with(BUILTIN_FOLDER)) {
        match listing.pixels(names, room) {
            Some(pixels) => room -= pixels,
            None => listing.refuse_sprites(names),
        }
    }
}

fn near_miss(name: &str, file: &SkinFile, kind: Kind, names: &Names) -> Option<Cause> {
    if let Some((folder, _)) = name.rsplit_once('/') {
        nearest(folder, names.folders.iter().copied())?;
    }
    let (stem, extensions) = name.split_once('.').unwrap_or((name, ""));
    let is_known = names.stems.get(stem) == Some(&kind);
    let lacks_extension = is_known && extensions.is_empty() && !file.path.is_dir();
    if !lacks_extension && !extensions.split('.').any(|extension| kind.is_meant_by(extension)) {
        return None;
    } else if is_known && kind.foreign_extensions().contains(&extensions) {
        return Some(match kind {
            Kind::Sound | Kind::Music => Cause::SoundEncoding(extensions.to_uppercase()),
            _ => Cause::Foreign(kind),
        });
    }
    // What a file manager makes of a second copy: `ball (1).png`, `ball copy.png`.
    let stem = stem.split([' ', '@']).next().unwrap_or(stem);
    let meant = nearest(stem, names.of(kind))?;
    let extension = FileName::parse(name, kind).and(name.rsplit('.').next());
    Some(Cause::Misnamed(format!("{meant}.{}", extension.unwrap_or(kind.extensions()[0]))))
}

/// A folder's visible entries, each with its name in lower case.
pub(super) fn entries(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let named = entries.map(|entry| (name_of(&entry.file_name()).to_lowercase(), entry.path()));
    named.filter(|(name, _)| !is_stray(name))
}
