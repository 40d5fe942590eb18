//! The files in the assets folders and the named skin that nothing uses, at any depth, and what to do with each.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::content::{Content, is_builtin};
use super::error::{Cause, SkinError};
use super::listing::Listing;
use super::names::{Kind, stems, within};
use super::package::{self, Contents};
use super::{Origin, Scanner, SkinFile};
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
/// What is in these is read by others, but for images.
const OTHER_FOLDERS: &[&str] = &["levels", language::FOLDER];

impl Scanner {
    /// The files that the last scan had no use for, apart from those among [`Self::errors`].
    pub(crate) fn unused(&self) -> Vec<SkinError> {
        let mut heeded = HashSet::<PathBuf>::from_iter(self.errors().into_iter().map(|it| it.path));
        let sprites =
            self.art.iter().map(|art| (stems(art).collect(), self.sprite(art).map(|it| it.path)));
        let others = self.other_stems().map(|stems| {
            let winner = self.winner(&stems).map(|it| it.0.path);
            (stems, winner)
        });
        let mut winners = HashMap::new();
        for (stems, winner) in sprites.chain(others) {
            let Some(winner) = winner else { continue };
            winners
                .extend(self.candidates(&stems).map(|it| (it.file.path.clone(), winner.clone())));
            heeded.insert(winner);
        }
        let mut unused = Vec::new();
        for listing in &self.listings {
            let files = match listing.origin {
                Origin::Skin => listing.contents.files.clone(),
                _ => Contents::under(&listing.path).files,
            };
            for (name, file) in files.iter().filter(|(_, file)| !heeded.contains(&file.path)) {
                let cause = match winners.get(&file.path) {
                    // Loose files are there to hide a skin's.
                    Some(winner)
                        if listing.origin == Origin::Skin && !winner.starts_with(&listing.path) =>
                    {
                        None
                    }
                    Some(winner) => Some(Cause::Hidden(winner.display().to_string())),
                    None => self.cause(listing, name, file),
                };
                let cause = cause.filter(|_| !self.is_export(file));
                unused.extend(cause.map(|cause| SkinError { path: file.path.clone(), cause }));
            }
        }
        unused.retain(|error| self.is_worth_telling(error));
        unused
    }

    /// Whether a file is one of the built-in ones, unedited.
    fn is_export(&self, file: &SkinFile) -> bool {
        let is_sprite = |stamp| self.art.iter().any(|art| is_builtin(art, stamp));
        matches!(self.files.get(&file.path).and_then(|it| it.content()), Some(Content::Unedited))
            || file.stamp(1).is_ok_and(is_sprite)
    }

    /// Why a file is not used, unless that goes without saying.
    fn cause(&self, listing: &Listing, path: &str, file: &SkinFile) -> Option<Cause> {
        let is_under = |folder| within(folder, path).is_some();
        if self.names.is_known(path) || is_under(package::FOLDER) {
            return None;
        }
        let parts = Vec::from_iter(path.split('/'));
        let (name, folders) = parts.split_last()?;
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        // Editors add to a name, as in `paddle-Sheet`, `paddle_export` and `paddle0001`.
        let sprite = self.names.of(Kind::Image).filter(|known| stem.starts_with(known));
        let png = format!("{}.png", sprite.max_by_key(|known| known.len()).unwrap_or("NAME"));
        let homes = [folders.last().copied(), None, Some(super::names::SOUNDS)];
        let is_home = |home: &Option<&str>| {
            self.names
                .parse(&home.map_or(name.to_string(), |home| format!("{home}/{name}")))
                .is_some()
        };
        Some(match homes.into_iter().find(is_home) {
            // It is there in a copy of the source.
            _ if is_under("builtin") => return None,
            Some(home) => {
                let place = listing.path.join(home.unwrap_or("")).join(file.path.file_name()?);
                let cause = if folders.is_empty() { Cause::Misplaced } else { Cause::Nested };
                cause(place.display().to_string())
            }
            _ if EDITOR_EXTENSIONS.contains(&extension) => Cause::EditorFile(png),
            _ if is_under(super::names::PICTURES) && Kind::Image.is_meant_by(extension) => {
                Cause::Foreign(Kind::Image)
            }
            _ if Kind::Image.is_meant_by(extension) => {
                let is_sheet = ["sheet", "strip", "atlas"].iter().any(|word| stem.contains(word));
                if is_sheet { Cause::Sheet(png) } else { Cause::UnknownImage }
            }
            _ if Kind::Sound.is_meant_by(extension) => Cause::UnknownSound(self.sounds.join(", ")),
            _ if Kind::Font.extensions().contains(&extension) => Cause::Misplaced(
                listing.path.join(format!("font.{extension}")).display().to_string(),
            ),
            _ if ARCHIVE_EXTENSIONS.contains(&extension) => Cause::Archive,
            _ if NOTE_EXTENSIONS.contains(&extension) || NOTE_NAMES.contains(&stem) => return None,
            _ if OTHER_FOLDERS.iter().copied().any(is_under) => return None,
            _ => Cause::UnknownFile,
        })
    }
}
