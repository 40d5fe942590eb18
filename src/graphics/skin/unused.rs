//! The files in the assets folders that nothing uses, at any depth, and what to do with each.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::Scanner;
use super::error::{Cause, SkinError};
use super::names::{SpriteFile, is_image_extension};
use super::scanner::{is_builtin, stamp};
use crate::base::language;

#[rustfmt::skip]
const EDITOR_EXTENSIONS: &[&str] = &[
    "ase", "aseprite", "psd", "psb", "xcf", "kra", "ora", "pdn", "piskel", "pxo", "pyxel", "ai",
    "afdesign", "afphoto", "clip", "procreate", "sketch", "fig", "pxd", "pxm", "sai", "mdp",
];
const ARCHIVE_EXTENSIONS: &[&str] = &["zip", "7z", "rar", "tar", "gz", "tgz"];
/// Notes, and what file managers leave behind. Nobody expects a game to read them.
const NOTE_EXTENSIONS: &[&str] = &["md", "txt", "db", "ini"];
const NOTE_NAMES: &[&str] = &["readme", "license", "licence", "copying"];
/// What is in these is read by others, but for images. `builtin` is in a copy of the source.
const OTHER_FOLDERS: &[&str] = &["levels", language::FOLDER, "builtin"];

impl Scanner {
    /// The files that the last scan had no use for, apart from those among [`Self::errors`].
    pub(crate) fn unused(&self) -> Vec<SkinError> {
        let mut heeded = HashSet::<PathBuf>::from_iter(self.errors().into_iter().map(|it| it.path));
        let mut winners = HashMap::new();
        for art in &self.art {
            let Some(winner) = self.sprite(art).map(|sprite| sprite.path) else { continue };
            winners.extend(self.candidates(art).map(|path| (path, winner.clone())));
            heeded.insert(winner);
        }
        let mut unused = Vec::new();
        for folder in &self.folders {
            for path in files_in(folder).filter(|path| !heeded.contains(path)) {
                let cause = match winners.get(&*path) {
                    Some(winner) => Some(Cause::Hidden(winner.display().to_string())),
                    None => self.cause(folder, &path),
                };
                let cause = cause.filter(|_| !self.is_export(&path));
                unused.extend(cause.map(|cause| SkinError { path, cause }));
            }
        }
        unused
    }

    /// Whether a file is one of the built-in sprites, unedited.
    fn is_export(&self, path: &Path) -> bool {
        let length = path.metadata().map_or(0, |file| file.len());
        let mut same_length =
            self.art.iter().filter(|art| art.builtin.is_some_and(|png| png.len() as u64 == length));
        same_length.any(|art| stamp(path).is_ok_and(|stamp| is_builtin(art, stamp)))
    }

    /// Why a file is not used, unless that goes without saying.
    fn cause(&self, folder: &Path, path: &Path) -> Option<Cause> {
        let parts = path.strip_prefix(folder).ok()?.iter();
        let parts = Vec::from_iter(parts.map(|part| part.to_string_lossy().to_lowercase()));
        let (name, folders) = parts.split_last()?;
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        // Editors add to a name, as in `paddle-Sheet`, `paddle_export` and `paddle0001`.
        let starts = self.known_stems.iter().filter(|known| stem.starts_with(*known));
        let sprite = starts.max_by_key(|known| known.len());
        let png = format!("{}.png", sprite.map_or("NAME", String::as_str));
        Some(match SpriteFile::parse(name) {
            Some(file) if self.known_stems.contains(file.stem) => {
                let is_mode =
                    |mode: &&String| self.known_stems.contains(&format!("{mode}/{}", file.stem));
                let place =
                    folders.last().filter(is_mode).map_or(folder.into(), |it| folder.join(it));
                let place = place.join(path.file_name()?);
                // One that is in its place belongs to a mode that was not loaded.
                return (folders.len() > usize::from(folders.last().filter(is_mode).is_some()))
                    .then(|| Cause::Nested(place.display().to_string()));
            }
            _ if EDITOR_EXTENSIONS.contains(&extension) => Cause::EditorFile(png),
            _ if is_image_extension(extension) => {
                let is_sheet = ["sheet", "strip", "atlas"].iter().any(|word| stem.contains(word));
                if is_sheet { Cause::Sheet(png) } else { Cause::UnknownImage }
            }
            _ if ARCHIVE_EXTENSIONS.contains(&extension) => Cause::Archive,
            _ if NOTE_EXTENSIONS.contains(&extension) || NOTE_NAMES.contains(&stem) => return None,
            _ if folders.first().is_some_and(|top| OTHER_FOLDERS.contains(&&**top)) => return None,
            _ => Cause::UnknownFile,
        })
    }
}

/// The visible files under a folder, in order.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_visible = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name.ends_with('~') || name == "__MACOSX")
    };
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let files = entries.filter_entry(is_visible).flatten().filter(|it| !it.file_type().is_dir());
    files.map(DirEntry::into_path)
}
