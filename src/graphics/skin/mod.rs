//! What replaces the built-in look: loose files in the assets folders, and a named skin behind them.

mod animation;
#[cfg(feature = "cli")]
pub(crate) mod audio;
mod content;
mod error;
mod file;
mod jpeg;
mod listing;
pub(crate) mod manifest;
mod names;
mod package;
mod picture;
mod scanner;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod unedited;
#[cfg(feature = "cli")]
mod unused;
mod zip;

use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[cfg(test)]
pub(crate) use error::Cause;
pub(crate) use error::{Severity, SkinError};
pub(crate) use file::SkinFile;
use foldhash::HashMap;
use manifest::SpriteSettings;
pub(crate) use package::Package;
pub(crate) use picture::Picture;
pub(crate) use scanner::{Scanner, Wanted};

use crate::base::language::{Languages, Translation};
use crate::graphics::font::FontFile;
use crate::graphics::palette::Palette;
use crate::graphics::scene::Art;

/// Where custom files come from.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sources {
    /// The assets folders, of which the first wins.
    pub(crate) folders: Vec<PathBuf>,
    pub(crate) skin: Option<Package>,
    /// The photo that was named on the command line.
    pub(crate) picture: Option<PathBuf>,
    /// The [`SkinFile::address`] of the one that was chosen in the gallery.
    pub(crate) gallery_choice: Option<PathBuf>,
}

impl Sources {
    /// The folders and the zip that are on disk, or may come to be.
    pub(crate) fn places(&self) -> impl Iterator<Item = &PathBuf> {
        self.folders.iter().chain(self.skin.iter().filter_map(|skin| skin.path.as_ref()))
    }

    /// Loose files alone.
    pub(crate) fn loose(folders: Vec<PathBuf>) -> Self {
        Self { folders, ..Self::default() }
    }
}

/// How a sprite came to be used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    Argument,
    Gallery,
    Loose,
    Skin,
}

/// The file that replaces one sprite.
#[derive(Clone, Debug)]
pub(crate) struct CustomSprite {
    pub(crate) path: PathBuf,
    pub(crate) picture: Arc<Picture>,
    pub(crate) settings: SpriteSettings,
    pub(crate) origin: Origin,
}

/// A file that the gallery offers, and has not read.
#[derive(Clone, Debug)]
pub(crate) struct Photo {
    pub(crate) file: SkinFile,
    /// It changes when the file does.
    pub(crate) id: u64,
}

/// All that is custom at one moment. The default has nothing, and so gives the built-in look.
#[derive(Clone, Debug, Default)]
pub(crate) struct Skin {
    sprites: HashMap<usize, CustomSprite>,
    pub(crate) palette: Palette,
    pub(crate) font: Option<Arc<FontFile>>,
    pub(crate) font_path: PathBuf,
    /// By the effect's name.
    #[cfg(feature = "cli")]
    pub(crate) sounds: BTreeMap<&'static str, Arc<audio::Recording>>,
    /// By mode, and under `None` for the menus.
    #[cfg(feature = "cli")]
    pub(crate) music: BTreeMap<Option<&'static str>, audio::Track>,
    /// The last wins.
    pub(crate) translations: Vec<Arc<Translation>>,
    /// The first is the one that is used unless another is chosen.
    pub(crate) photos: Arc<[Photo]>,
    /// The named skin that it was made with, and what that says of itself.
    pub(crate) package: Option<Package>,
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    revision: u64,
}

fn hash_of(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}

impl Skin {
    /// One in which these sprites are custom, and clear.
    pub(crate) fn blank(art: &[&'static Art]) -> Self {
        let sprite = CustomSprite {
            path: PathBuf::new(),
            picture: Picture::blank().into(),
            settings: SpriteSettings::default(),
            origin: Origin::Skin,
        };
        let sprites = art.iter().map(|art| (art.id(), sprite.clone())).collect();
        Self {
            sprites,
            revision: hash_of(Vec::from_iter(art.iter().map(|art| art.id()))),
            ..Self::default()
        }
    }

    /// Equal for two skins that were made from the same files.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// A sprite's own file.
    pub(crate) fn sprite(&self, art: &'static Art) -> Option<&CustomSprite> {
        self.sprites.get(&art.id())
    }

    /// A sprite's own file, or else the one that stands in for it.
    pub(crate) fn shown(&self, art: &'static Art) -> Option<&CustomSprite> {
        self.sprite(art).or_else(|| self.sprite(art.stand_in?.art))
    }

    pub(crate) fn path(&self, art: &'static Art) -> Option<&Path> {
        Some(&self.sprite(art)?.path)
    }

    /// The built-in languages, with the custom translations.
    pub(crate) fn languages(&self) -> Languages {
        let mut languages = Languages::default();
        self.translations.iter().for_each(|translation| languages.add(translation.clone()));
        languages
    }
}
