//! The files in the assets folders, by the names under which they are looked for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::error::{Cause, SkinError};
use crate::games::MODES;
use crate::graphics::scene::Art;

const EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];
/// Other images, which may be meant as sprites.
const FOREIGN_EXTENSIONS: [&str; 8] = ["gif", "bmp", "webp", "svg", "tif", "tiff", "heic", "avif"];

/// One assets folder's files, by their names in lower case, such as `snake/food.png`.
pub(super) struct Listing(BTreeMap<String, PathBuf>);

impl Listing {
    /// Lists the folder, and those in it that may be a mode's.
    pub(super) fn read(folder: &Path) -> Self {
        let mut files = BTreeMap::new();
        for (name, path) in entries(folder) {
            if nearest(&name, MODES.iter().map(|mode| mode.name)).is_some() && path.is_dir() {
                files.extend(
                    entries(&path).into_iter().map(|(file, path)| (format!("{name}/{file}"), path)),
                );
            } else {
                files.insert(name, path);
            }
        }
        Self(files)
    }

    /// The files that could be `art`, the most particular first.
    pub(super) fn candidates(&self, art: &Art) -> impl Iterator<Item = &Path> {
        let stems = (!self.0.is_empty()).then(|| stems(art)).into_iter().flatten();
        let names =
            stems.flat_map(|stem| EXTENSIONS.map(|extension| format!("{stem}.{extension}")));
        names.filter_map(|name| self.0.get(&name)).map(PathBuf::as_path)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    /// The images whose names are nearly, and not quite, those of sprites.
    pub(super) fn near_misses(&self) -> Vec<SkinError> {
        let known = Vec::from_iter(super::all_art().flat_map(stems));
        let near_miss = |(name, path): (&String, &PathBuf)| {
            let (stem, extensions) = name.split_once('.').unwrap_or((name, ""));
            let is_known = known.iter().any(|known| known == stem);
            let is_image = extensions
                .split('.')
                .any(|it| EXTENSIONS.contains(&it) || FOREIGN_EXTENSIONS.contains(&it));
            let is_in_use = is_known && EXTENSIONS.contains(&extensions);
            let lacks_extension = is_known && extensions.is_empty() && path.is_file();
            if is_in_use || !(is_image || lacks_extension) {
                return None;
            }
            if is_known && FOREIGN_EXTENSIONS.contains(&extensions) {
                return Some(SkinError { path: path.clone(), cause: Cause::NotAnImage });
            }
            // What a file manager makes of a second copy: `ball (1).png`, `ball copy.png`.
            let stem = stem.split(' ').next().unwrap_or(stem);
            let meant = nearest(stem, known.iter().map(String::as_str))?;
            let extension = if extensions.starts_with('j') { "jpg" } else { "png" };
            Some(SkinError {
                path: path.clone(),
                cause: Cause::Misnamed(format!("{meant}.{extension}")),
            })
        };
        self.0.iter().filter_map(near_miss).collect()
    }
}

fn stems(art: &Art) -> impl Iterator<Item = String> {
    let names = [Some(art.name), art.alias].into_iter().flatten();
    names.clone().map(|name| format!("{}/{name}", art.mode)).chain(names.map(String::from))
}

/// The name that is fewest typing slips from `typed`, if it is few enough.
fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let most_slips = if typed.len() < 6 { 1 } else { 2 };
    let slips = names.map(|name| (strsim::osa_distance(typed, name), name));
    slips.min().filter(|&(slips, _)| slips <= most_slips).map(|(_, name)| name)
}

/// A folder's visible entries. Of two that differ only in letter case, the lower comes last.
fn entries(folder: &Path) -> Vec<(String, PathBuf)> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let named =
        entries.map(|entry| (entry.file_name().to_string_lossy().to_lowercase(), entry.path()));
    let mut visible = Vec::from_iter(named.filter(|(name, _)| !name.starts_with('.')));
    visible.sort();
    visible
}
