//! The player's replacements for the built-in look: files in the assets folders, and a skin that
//! is chosen by name or path.
//!
//! Each assets folder, the named skin and a game's own skin is a `Layer` of files by name. The [`Scanner`] lists the
//! layers, has its `Cache` decode the files that changed, and resolves each sprite, sound and font
//! to the first usable file in the first layer that has one. The result is a [`Skin`].

pub(crate) mod atlas;
#[cfg(feature = "cli")]
pub(crate) mod audio;
mod cache;
pub(crate) mod cut;
mod draft;
mod error;
mod file;
mod layer;
mod loading;
pub(crate) mod manifest;
mod names;
mod own;
mod pack;
mod picture;
mod scanner;
mod settings;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod unedited;
#[cfg(feature = "cli")]
mod unused;

use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cut::{Cut, Ground};
pub(crate) use draft::{MANIFEST_FILE, SkinDraft};
pub(crate) use error::{Cause, Severity, SkinError};
pub(crate) use file::SkinFile;
use foldhash::HashMap;
pub(crate) use layer::{Package, files_that_hide};
pub(crate) use names::Names;
pub use own::OwnSkin;
pub(crate) use pack::{NewImage, PREVIEW_SIDE, Pack};
pub(crate) use picture::{Picture, to_rgba};
pub(crate) use scanner::{Scanner, Wanted};
use settings::SpriteSettings;
pub(crate) use settings::color_code;

use crate::base::language::{Languages, Translation};
use crate::graphics::font::FontFile;
use crate::graphics::palette::Palette;
use crate::graphics::scene::{Art, Fit};
use crate::raster::{Color, Sprite};

/// The places that custom files come from.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sources {
    /// The assets folders. Where several have a file for one asset, the earliest folder wins.
    pub(crate) folders: Vec<PathBuf>,
    /// The skin that the player chose, if any.
    pub(crate) skin: Option<Package>,
    /// Whether the skin's files override those in the assets folders, and not the reverse.
    pub(crate) is_skin_first: bool,
    /// The photo that was named on the command line.
    pub(crate) picture: Option<PathBuf>,
    /// The [`SkinFile::address`] of the photo that was chosen in the gallery.
    pub(crate) gallery_choice: Option<PathBuf>,
}

impl Sources {
    /// Sources that consist of these assets folders alone, with no chosen skin and no photo.
    pub(crate) fn loose(folders: Vec<PathBuf>) -> Self {
        Self { folders, ..Self::default() }
    }
}

/// The source that a custom sprite came from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Origin {
    /// The photo was named on the command line.
    Argument,
    /// The photo was chosen in the gallery.
    Gallery,
    /// The file lies in an assets folder.
    #[default]
    Loose,
    /// The file is part of the skin that the player chose.
    Skin,
    /// The file is part of the skin that is compiled into another crate's game.
    OwnSkin,
}

/// The image that replaces one sprite.
#[derive(Clone, Debug)]
pub(crate) struct CustomSprite {
    pub(crate) path: PathBuf,
    /// The name that the file was found under, such as `food` or `snake/food`.
    pub(crate) stem: String,
    pub(crate) picture: Arc<Picture>,
    pub(crate) fit: Fit,
    /// The sprite's settings, from the `skin.toml` of the assets folder or skin that its file is
    /// in.
    pub(crate) settings: SpriteSettings,
    pub(crate) origin: Origin,
}

/// An image file that a gallery offers, or a part of one. It has been listed, but not read.
#[derive(Clone, Debug)]
pub(crate) struct Photo {
    pub(crate) file: SkinFile,
    /// A number that tells the photo from others, and changes when its file does.
    pub(crate) id: u64,
    pub(crate) caption: String,
    /// The parts of the file's image that the photo is, unless it is the whole.
    pub(crate) cut: Cut,
    /// The atlas that names those parts, and their name in it.
    pub(crate) region: Option<(SkinFile, String)>,
}

impl Photo {
    /// The whole image in a file.
    pub(crate) fn whole(file: SkinFile) -> Self {
        let caption = file.caption().to_string();
        Self { id: file.version(), caption, file, cut: Cut::default(), region: None }
    }
}

/// The player's custom sprites, colours, font, sounds and translations, as loaded by one scan. The
/// default skin is empty, and gives the built-in look.
#[derive(Clone, Debug, Default)]
pub(crate) struct Skin {
    /// The custom sprites, by [`Art::id`].
    sprites: HashMap<usize, CustomSprite>,
    pub(crate) palette: Palette,
    pub(crate) font: Option<Arc<FontFile>>,
    /// The path of the font's file, for messages.
    pub(crate) font_path: PathBuf,
    /// The recorded sound effects, by name.
    #[cfg(feature = "cli")]
    pub(crate) sounds: HashMap<String, Arc<audio::Recording>>,
    /// The music of each mode. The music of the menus is under `None`.
    #[cfg(feature = "cli")]
    pub(crate) music: HashMap<Option<&'static str>, audio::Track>,
    /// The custom translations. Of two for one language, the later wins.
    pub(crate) translations: Vec<Arc<Translation>>,
    /// The gallery's photos. The first is used unless another is chosen.
    pub(crate) photos: Arc<[Photo]>,
    /// The skin that the player had chosen when these files were loaded, if any.
    pub(crate) package: Option<Package>,
    /// The `name` in the chosen skin's `skin.toml`, if it gives one.
    pub(crate) title: Option<String>,
    /// The `author` in the chosen skin's `skin.toml`, if it gives one.
    pub(crate) author: Option<String>,
    /// The number of sprite files in the assets folders that cover a skin which comes after them.
    pub(crate) loose_file_count: usize,
    revision: u64,
}

impl Skin {
    /// A skin that replaces each of these sprites with a transparent image.
    pub(crate) fn blank(art: &[&'static Art]) -> Self {
        Self::default().with_plain_sprites(art, [0; 4])
    }

    /// This skin with each of these sprites replaced by an image of one colour, given as RGBA.
    pub(crate) fn with_plain_sprites(mut self, art: &[&'static Art], color: [u8; 4]) -> Self {
        let pixel = Sprite::from_rgba(1, 1, &color).expect("four bytes are one pixel");
        let sprite = CustomSprite {
            path: PathBuf::new(),
            stem: String::new(),
            fit: Fit::Stretch,
            picture: Picture::still(pixel).into(),
            settings: SpriteSettings::default(),
            origin: Origin::Skin,
        };
        let ids: Vec<usize> = art.iter().map(|art| art.id()).collect();
        self.sprites.extend(ids.iter().map(|&id| (id, sprite.clone())));
        Self { revision: hash_of((self.revision, ids, color)), ..self }
    }

    /// A hash of the files that the skin was made from, for telling whether the skin has changed.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// The custom image for a sprite, or `None` if the player has no file for it. Unlike `shown`,
    /// this does not fall back on a more general sprite.
    pub(crate) fn sprite(&self, art: &'static Art) -> Option<&CustomSprite> {
        self.sprites.get(&art.id())
    }

    /// The custom image to draw for a sprite: its own, or else that of the general sprite that
    /// stands in for it, such as `brick` for one kind of brick.
    pub(crate) fn shown(&self, art: &'static Art) -> Option<&CustomSprite> {
        self.sprite(art).or_else(|| self.sprite(art.stand_in?.art))
    }

    /// The path of a sprite's own custom image.
    pub(crate) fn path(&self, art: &'static Art) -> Option<&Path> {
        Some(&self.sprite(art)?.path)
    }

    /// Each custom object that shows on a solid ground, with the ground's colour, by name.
    pub(crate) fn solid_grounds(&self) -> impl Iterator<Item = (&CustomSprite, Color)> {
        let mut found = BTreeMap::new();
        for sprite in self.sprites.values().filter(|sprite| sprite.origin != Origin::OwnSkin) {
            if let Some(Ground { color, is_wide: true }) = sprite.picture.ground
                && sprite.fit != Fit::Cover
            {
                found.insert((&sprite.stem, &sprite.path), (sprite, color));
            }
        }
        found.into_values()
    }

    /// The built-in languages, with the skin's translations added.
    pub(crate) fn languages(&self) -> Languages {
        let mut languages = Languages::default();
        for translation in &self.translations {
            languages.add(translation.clone());
        }
        languages
    }
}

fn hash_of(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}
