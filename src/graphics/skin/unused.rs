//! Finds the files in the assets folders and the chosen skin that nothing uses, and says what the
//! player should do with each.

use std::path::Path;

use foldhash::{HashMap, HashSet};

use super::cache::Content;
use super::error::{Cause, SkinError};
use super::layer::Layer;
use super::names::{Asset, AssetKind, FileName, PICTURES, SKINS, SOUNDS, within};
use super::{Origin, Scanner, SkinFile, unedited};
use crate::base::language;

#[rustfmt::skip]
const EDITOR_EXTENSIONS: &[&str] = &[
    "ase", "aseprite", "psd", "psb", "xcf", "kra", "ora", "pdn", "piskel", "pxo", "pyxel", "ai",
    "afdesign", "afphoto", "clip", "procreate", "sketch", "fig", "pxd", "pxm", "sai", "mdp",
];
const ARCHIVE_EXTENSIONS: &[&str] = &["zip", "7z", "rar", "tar", "gz", "tgz"];
/// The extensions of notes and of what file managers leave. Nobody expects a game to read those.
const NOTE_EXTENSIONS: &[&str] = &["md", "txt", "db", "ini"];
const NOTE_NAMES: &[&str] = &["readme", "license", "licence", "copying"];
/// An upper bound on the size of a built-in PNG. A larger file cannot be a copy of one, and so is
/// not read to check.
const MAX_BUILTIN_MEGABYTES: u64 = 1;

impl Scanner {
    /// The files that nothing uses, each with the reason. Files that [`Self::errors`] already
    /// reports are left out.
    pub(crate) fn unused(&self) -> Vec<SkinError> {
        let errors = self.errors();
        let mut accounted_for: HashSet<&Path> = errors.iter().map(|error| &*error.path).collect();
        // Each file that could have served for an asset, with the file that does and its origin.
        let mut winners: HashMap<&Path, (&Path, Origin)> = HashMap::default();
        for asset in &self.names.assets {
            // Every layer's `skin.toml` applies, so none hides another.
            if asset.kind() == AssetKind::Manifest {
                continue;
            }
            let Some(winner) = self.resolve(asset) else { continue };
            accounted_for.insert(&winner.file.path);
            for stem in asset.stems() {
                for file in self
                    .layers
                    .iter()
                    .flat_map(|layer| layer.with_stem(&stem).iter().chain(layer.loadable(&stem)))
                {
                    winners.insert(&file.path, (&winner.file.path, winner.origin));
                }
            }
        }
        let mut unused = Vec::new();
        for layer in &self.layers {
            let files = if layer.origin != Origin::Loose {
                &layer.files
            } else {
                &Layer::every_file_under(&self.files, &layer.path)
            };
            for file in files.iter().filter(|file| !accounted_for.contains(&*file.path)) {
                let cause = match winners.get(&*file.path) {
                    // Loose files and a skin are there to hide each other's files.
                    Some((_, origin)) if *origin != layer.origin => None,
                    Some((winner, _)) => Some(Cause::Hidden(winner.display().to_string())),
                    None => self.why_unused(layer, file),
                };
                if let Some(cause) = cause
                    && !self.is_unedited_export(file)
                {
                    unused.push(file.error(cause));
                }
            }
        }
        unused.retain(|error| self.is_worth_telling(error));
        unused
    }

    fn is_unedited_export(&self, file: &SkinFile) -> bool {
        if let Some(Content::Unedited) = self.cache.content(file) {
            return true;
        }
        let Ok(stamp) = file.stamp(MAX_BUILTIN_MEGABYTES) else { return false };
        let has_mark =
            |name: FileName| file.read().is_ok_and(|bytes| unedited::is_marked(name.stem, &bytes));
        self.names.sprites().any(|art| unedited::is_builtin(art, stamp))
            || self.names.parse(&file.name).is_some_and(has_mark)
    }

    /// The reason that a file is not used, or `None` if it needs no message, as a README does not.
    fn why_unused(&self, layer: &Layer, file: &SkinFile) -> Option<Cause> {
        let names = &self.names;
        let is_under = |folder| within(folder, &file.name).is_some();
        if layer.knows(file, names) || is_under(SKINS) {
            return None;
        }
        let mut parts = file.name.rsplit('/');
        let name = parts.next()?;
        let parent = parts.next();

        // A file that would be used in another folder. A copy of our source has many under `builtin`.
        let is_known_in = |folder: &str| {
            names.parse(format!("{folder}/{name}").trim_start_matches('/')).is_some()
        };
        if let Some(home) =
            [parent.unwrap_or(""), "", SOUNDS].into_iter().find(|home| is_known_in(home))
        {
            if is_under("builtin") {
                return None;
            }
            let place = layer.path.join(home).join(file.path.file_name()?).display().to_string();
            return Some(if parent.is_some() {
                Cause::Nested(place)
            } else {
                Cause::Misplaced(place)
            });
        }

        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        // Editors add to a name, as in `paddle-Sheet`, `paddle_export` and `paddle0001`.
        let sprites = names.stems(AssetKind::Image).filter(|known| stem.starts_with(known));
        let png = format!("{}.png", sprites.max_by_key(|known| known.len()).unwrap_or("NAME"));
        let is_image = AssetKind::Image.is_meant_by(extension);
        let is_note = NOTE_EXTENSIONS.contains(&extension) || NOTE_NAMES.contains(&stem);
        if EDITOR_EXTENSIONS.contains(&extension) {
            Some(Cause::EditorFile(png))
        } else if is_image && is_under(PICTURES) {
            Some(Cause::WrongFormat(AssetKind::Image))
        } else if is_image {
            Some(Cause::UnknownImage)
        } else if AssetKind::Sound.is_meant_by(extension) {
            Some(Cause::UnknownSound(sound_names(&names.assets)))
        } else if AssetKind::Font.extensions().contains(&extension) {
            Some(Cause::Misplaced(
                layer.path.join(format!("font.{extension}")).display().to_string(),
            ))
        } else if ARCHIVE_EXTENSIONS.contains(&extension) {
            Some(Cause::Archive)
        } else if is_note || file.may_be_atlas() || is_under("levels") || is_under(language::FOLDER)
        {
            None
        } else {
            Some(Cause::UnknownFile)
        }
    }
}

/// The names of the sound effects, as a list for a message.
fn sound_names(assets: &[Asset]) -> String {
    let mut names = Vec::new();
    for asset in assets {
        if let Asset::Sound(name) = asset {
            names.push(&**name);
        }
    }
    names.join(", ")
}
