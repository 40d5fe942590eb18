//! The files of one assets folder, by the names under which they are looked for.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::error::{Cause, SkinError};
use super::names::{FOREIGN_EXTENSIONS, SpriteFile, is_image_extension, nearest, stems};
use crate::graphics::scene::Art;

/// Each file with its name in lower case, such as `snake/food.png`.
pub(super) struct Listing(Vec<(String, PathBuf)>);

impl Listing {
    /// Lists the folder, and those in it that may be one of `modes`.
    pub(super) fn read(folder: &Path, modes: &BTreeSet<&str>) -> Self {
        let mut files = Vec::new();
        for (name, path) in entries(folder) {
            if nearest(&name, modes.iter().copied()).is_some() && path.is_dir() {
                files.extend(entries(&path).map(|(file, path)| (format!("{name}/{file}"), path)));
            } else {
                files.push((name, path));
            }
        }
        // Of two names that differ only in letter case, the lower wins.
        files.sort_by(|a, b| b.1.cmp(&a.1));
        files.sort_by_cached_key(|(name, _)| {
            SpriteFile::parse(name).map(|file| (file.stem.to_string(), file.rank))
        });
        Self(files)
    }

    /// The files that could be `art`, the one that wins first.
    pub(super) fn candidates(&self, art: &Art) -> impl Iterator<Item = &Path> {
        stems(art).flat_map(|stem| {
            let start = self.0.partition_point(|(name, _)| stem_of(name) < Some(&stem));
            let files = self.0[start..].iter();
            files.take_while(move |(name, _)| stem_of(name) == Some(&stem)).map(|file| &*file.1)
        })
    }

    /// The images whose names are nearly, and not quite, among the `known` stems.
    pub(super) fn near_misses(&self, known: &BTreeSet<String>) -> impl Iterator<Item = SkinError> {
        self.0.iter().filter_map(|(name, path)| {
            let (stem, extensions) = name.split_once('.').unwrap_or((name, ""));
            let is_known = known.contains(stem);
            let is_image = extensions.split('.').any(is_image_extension);
            let is_in_use = stem_of(name).is_some_and(|stem| known.contains(stem));
            let lacks_extension = is_known && extensions.is_empty() && path.is_file();
            if is_in_use || !(is_image || lacks_extension) {
                return None;
            }
            if is_known && FOREIGN_EXTENSIONS.contains(&extensions) {
                return Some(SkinError { path: path.clone(), cause: Cause::NotAnImage });
            }
            // What a file manager makes of a second copy: `ball (1).png`, `ball copy.png`.
            let stem = stem.split([' ', '@']).next().unwrap_or(stem);
            let meant = nearest(stem, known.iter().map(String::as_str))?;
            let extension = stem_of(name).and(name.rsplit('.').next()).unwrap_or("png");
            let cause = Cause::Misnamed(format!("{meant}.{extension}"));
            Some(SkinError { path: path.clone(), cause })
        })
    }
}

fn stem_of(name: &str) -> Option<&str> {
    SpriteFile::parse(name).map(|file| file.stem)
}

/// A folder's visible entries.
fn entries(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let named =
        entries.map(|entry| (entry.file_name().to_string_lossy().to_lowercase(), entry.path()));
    named.filter(|(name, _)| !name.starts_with('.'))
}
