//! Builds a [`Skin`] from the assets folders and the chosen skin. Each scan lists their files,
//! loads those that changed, and decides which file is used for each asset.

use std::path::Path;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::cache::{Cache, Content, Decoded};
use super::error::{Cause, SkinError};
use super::file::{BUILTIN_FOLDER, SkinFile};
use super::layer::{Layer, Package};
use super::loading::{has_wrong_source, manifest, sprite_settings};
use super::names::{Asset, Names, is_photo, is_translation};
use super::picture::EncodedImage;
use super::settings::SpriteSettings;
use super::{CustomSprite, Origin, OwnSkin, Photo, Skin, Sources, hash_of, unedited};
use crate::base::files::Files;
use crate::base::language::Translation;
use crate::graphics::scene::Art;

/// The most subfolders and photos that [`Scanner::fingerprint`] checks, so that it stays cheap.
const MAX_WATCHED_EXTRAS: usize = 300;

/// The files that a scan loads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wanted {
    Everything,
    /// Only the files needed to draw this mode: no sounds, music or gallery photos.
    Frames(&'static str),
    Translations,
}

/// Finds and loads the custom files of some [`Sources`].
pub(crate) struct Scanner {
    pub(crate) sources: Sources,
    /// Whether the games are those of another program that uses this library. Most files in the
    /// built-in skins then match no sprite, so faults in those skins are not reported.
    pub(crate) is_foreign: bool,
    /// The skin that is compiled into that program, which lies under all other files.
    pub(crate) own_skin: Option<OwnSkin>,
    pub(super) wanted: Wanted,
    pub(super) files: Arc<dyn Files>,
    pub(super) names: Names,
    /// The files that the latest scan found: one layer for each assets folder, and one for
    /// each skin. Earlier layers override later ones.
    pub(super) layers: Vec<Layer>,
    pub(super) cache: Cache,
    /// The photos that the gallery offers: the player's, and then the built-in ones.
    photos: Vec<SkinFile>,
    /// The photo that was named on the command line, or else chosen in the gallery.
    pub(super) chosen_photo: Option<(SkinFile, Origin)>,
    /// The custom sprites of the skin that was last built, by [`Art::id`].
    last_sprites: HashMap<usize, CustomSprite>,
}

/// The custom file that is used for an asset, out of all those that could replace it.
pub(super) struct Winner<'a> {
    pub(super) file: &'a SkinFile,
    content: &'a Content,
    pub(super) origin: Origin,
    /// The index of the file's layer, of which the lowest has priority.
    rank: usize,
    /// The name that the file was found under, such as `snake/food`.
    stem: String,
    settings: SpriteSettings,
}

impl Scanner {
    /// A scanner for a program whose assets have these names. It reads nothing yet.
    pub(crate) fn new(
        files: Arc<dyn Files>,
        sources: Sources,
        wanted: Wanted,
        names: Names,
    ) -> Self {
        Self {
            sources,
            is_foreign: false,
            own_skin: None,
            wanted,
            files,
            names,
            layers: Vec::new(),
            cache: Cache::default(),
            photos: Vec::new(),
            chosen_photo: None,
            last_sprites: HashMap::default(),
        }
    }

    /// Scans the sources once and gives their skin, assuming that no file is still being written.
    pub(crate) fn load(&mut self) -> Skin {
        self.scan();
        self.settle()
    }

    /// Does a part of [`Self::load`], for a host that cannot wait for all of it. It is `Pending`
    /// while images may be left to decode.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn load_in_steps(&mut self) -> std::task::Poll<Skin> {
        const DECODES_PER_STEP: u32 = 6;
        self.cache.decodes_left = Some(DECODES_PER_STEP);
        self.read_files();
        match self.cache.decodes_left.take() {
            Some(0) => std::task::Poll::Pending,
            _ => std::task::Poll::Ready(self.settle()),
        }
    }

    /// Scans the sources, and gives their skin. A file that may be half written is not used yet.
    pub(crate) fn scan(&mut self) -> Skin {
        self.read_files();
        self.skin()
    }

    /// Lists the files of the sources, and decodes those that have changed.
    fn read_files(&mut self) {
        self.list_layers();
        self.list_photos();
        self.cache.begin_scan();
        self.load_manifests();
        if self.wanted != Wanted::Translations {
            self.load_images();
        }
        self.load_other_files();
        self.cache.end_scan();
    }

    /// Rebuilds the skin of the latest scan, now including the JPEGs that it held back as perhaps
    /// half written. Call it once the files have stopped changing.
    pub(crate) fn settle(&mut self) -> Skin {
        self.cache.settle();
        self.skin()
    }

    fn list_layers(&mut self) {
        let old_skin = self.layers.drain(..).find(|layer| layer.origin == Origin::Skin);
        for folder in &self.sources.folders {
            self.layers.push(Layer::of_assets_folder(&self.files, folder, &self.names));
        }
        if let Some(package) = &self.sources.skin {
            let rank = if self.sources.is_skin_first { 0 } else { self.layers.len() };
            self.layers
                .insert(rank, Layer::of_package(&self.files, package, old_skin, &self.names));
        }
        self.layers.extend(self.own_skin.map(|skin| Layer::of_own_skin(skin, &self.names)));
    }

    fn list_photos(&mut self) {
        self.photos.clear();
        if self.wanted == Wanted::Everything
            && let Some(art) = self.photo_sprite()
        {
            self.photos = self.listed().filter(|file| is_photo(&file.name)).cloned().collect();
            self.photos.extend(SkinFile::builtin_png(art));
            for package in Package::builtin() {
                let layer = Layer::of_package(&self.files, &package, None, &self.names);
                self.photos.extend(layer.with_stem(&art.stem()).first().cloned());
            }
        }
        self.chosen_photo = match (&self.sources.picture, &self.sources.gallery_choice) {
            (Some(path), _) if self.wanted != Wanted::Translations => {
                Some((SkinFile::at(self.files.clone(), path.clone()), Origin::Argument))
            }
            (_, Some(address)) => {
                let chosen = self.photos.iter().find(|file| file.has_address(address));
                chosen.map(|file| (file.clone(), Origin::Gallery))
            }
            _ => None,
        };
    }

    /// The sprite that the gallery's photos replace, if the program has one.
    fn photo_sprite(&self) -> Option<&'static Art> {
        self.names.sprites().find(|art| art.is_photo)
    }

    fn listed(&self) -> impl Iterator<Item = &SkinFile> {
        self.layers.iter().flat_map(|layer| &layer.files)
    }

    /// The custom file to use for an asset, if any: the first usable one by folder or skin, then by
    /// most specific name, then by scale and extension. A file from `assets export` that was not
    /// edited is passed over, so that a more general file or a later folder or skin still applies.
    pub(super) fn resolve(&self, asset: &Asset) -> Option<Winner<'_>> {
        self.resolve_among(asset, &[Origin::Loose, Origin::Skin, Origin::OwnSkin])
    }

    /// Does what [`Self::resolve`] does, with only the layers of these origins.
    fn resolve_among(&self, asset: &Asset, origins: &[Origin]) -> Option<Winner<'_>> {
        let stems = asset.stems();
        let layers = self.layers.iter().enumerate();
        for (rank, layer) in layers.filter(|(_, layer)| origins.contains(&layer.origin)) {
            for stem in &stems {
                for file in layer.loadable(stem) {
                    let Some(Decoded { content, stamp }) = self.cache.decoded(file) else {
                        continue;
                    };
                    let is_usable = match (asset, content) {
                        (_, Content::Unedited) => false,
                        (Asset::Sprite(art), Content::Pictures(pictures)) => {
                            let is_cited = layer.cited.contains(&file.name);
                            pictures.contains_key(&art.id())
                                && (is_cited || !unedited::is_builtin(art, *stamp))
                        }
                        _ => true,
                    };
                    if is_usable {
                        let settings =
                            sprite_settings(&self.cache, layer, stem).unwrap_or_default();
                        let Layer { origin, .. } = *layer;
                        return Some(Winner {
                            file,
                            content,
                            origin,
                            rank,
                            stem: stem.clone(),
                            settings,
                        });
                    }
                }
            }
        }
        None
    }

    /// Gives each sprite whose `file` or `region` has just become wrong its last good picture.
    fn keep_last_good_sprites(&mut self, skin: &mut Skin) {
        for (id, old) in self.last_sprites.drain() {
            let mut own_layers =
                self.layers.iter().filter(|layer| old.path.starts_with(&layer.path));
            if own_layers.any(|layer| has_wrong_source(&self.cache, layer, &old.stem)) {
                skin.sprites.insert(id, old);
            }
        }
        self.last_sprites = skin.sprites.clone();
    }

    fn skin(&mut self) -> Skin {
        let mut skin = Skin { package: self.sources.skin.clone(), ..Skin::default() };
        for asset in &self.names.assets {
            if let Some(winner) = self.resolve(asset) {
                self.add_asset(&mut skin, asset, winner);
            }
        }
        self.keep_last_good_sprites(&mut skin);
        if let Some((file, origin)) = &self.chosen_photo
            && let Some(content) = self.cache.content(file)
        {
            for art in self.names.sprites().filter(|art| art.is_photo) {
                let settings = SpriteSettings::default();
                let winner =
                    Winner { file, content, origin: *origin, rank: 0, stem: art.stem(), settings };
                self.add_asset(&mut skin, &Asset::Sprite(art), winner);
            }
        }
        let loose_file =
            |art| Some(&self.resolve_among(&Asset::Sprite(art), &[Origin::Loose])?.file.path);
        skin.loose_file_count =
            self.names.sprites().filter_map(loose_file).collect::<HashSet<_>>().len();
        skin.photos = self.gallery().into();
        for layer in self.layers.iter().rev() {
            if let Some(manifest) = manifest(&self.cache, layer) {
                manifest.paint(&mut skin.palette);
                if layer.origin == Origin::Skin {
                    skin.title = manifest.text("name");
                    skin.author = manifest.text("author");
                }
            }
            skin.translations.extend(self.translations(layer));
        }
        skin.palette.keep_text_visible();

        let photo_ids: Vec<u64> = skin.photos.iter().map(|photo| photo.id).collect();
        let chosen_photo = self.chosen_photo.as_ref().map(|(file, _)| &file.path);
        let package_name = skin.package.as_ref().map(|package| &package.name);
        let choices = (chosen_photo, package_name, self.sources.is_skin_first);
        skin.revision = hash_of((self.cache.stamps(), photo_ids, choices));
        skin
    }

    fn add_asset(&self, skin: &mut Skin, asset: &Asset, winner: Winner) {
        let Winner { file, content, origin, rank, stem, settings } = winner;
        let path = file.path.clone();
        match (asset, content) {
            (Asset::Sprite(art), _) if self.yields_to_stand_in(art, origin, rank) => {}
            (Asset::Sprite(art), Content::Pictures(pictures)) => {
                let Some(picture) = pictures.get(&art.id()).cloned() else { return };
                let fit = settings.fit.unwrap_or(art.fit_for(picture.size));
                let sprite = CustomSprite { path, stem, picture, fit, settings, origin };
                skin.sprites.insert(art.id(), sprite);
            }
            (Asset::Font, Content::Font(font)) => {
                skin.font = Some(font.clone());
                skin.font_path = path;
            }
            #[cfg(feature = "cli")]
            (Asset::Sound(name), Content::Sound(recording)) => {
                skin.sounds.insert(name.to_string(), recording.clone());
            }
            #[cfg(feature = "cli")]
            (Asset::Music(mode), Content::Music(track)) => {
                skin.music.insert(*mode, track.clone());
            }
            _ => {}
        }
    }

    /// Whether a sprite's file, of this origin and rank, gives way to that of a general sprite. One
    /// loose `brick.png` is meant for every brick of a skin that comes after it, and the reverse.
    fn yields_to_stand_in(&self, art: &Art, origin: Origin, rank: usize) -> bool {
        let Some(stand_in) = art.stand_in else { return false };
        let winner = self.resolve(&Asset::Sprite(stand_in.art));
        winner.is_some_and(|winner| winner.origin != origin && winner.rank < rank)
    }

    /// The gallery's photos. The first is the photo sprite's usual image, custom or built in, which
    /// shows while the player has chosen no photo.
    fn gallery(&self) -> Vec<Photo> {
        let art = match self.photo_sprite() {
            Some(art) if !self.photos.is_empty() => art,
            _ => return Vec::new(),
        };
        let usual = match self.resolve(&Asset::Sprite(art)) {
            Some(winner) => Some(winner.file.clone()),
            None => SkinFile::builtin_png(art),
        };
        let is_usual = |file: &SkinFile| usual.iter().any(|usual| usual.path == file.path);
        let files = usual.iter().chain(self.photos.iter().filter(|file| !is_usual(file)));
        files.map(|file| Photo::whole(file.clone())).collect()
    }

    /// The translations in one assets folder or skin. If several files spell the same language code
    /// in different ways, only the first is kept.
    fn translations(&self, layer: &Layer) -> Vec<Arc<Translation>> {
        let mut codes = HashSet::default();
        let mut translations = Vec::new();
        for file in layer.files.iter().filter(|file| is_translation(&file.name)) {
            if let Some(Content::Translation(translation)) = self.cache.content(file)
                && codes.insert(translation.code())
            {
                translations.push(translation.clone());
            }
        }
        translations
    }

    /// The faults that the latest scan found in the files that are meant to be used.
    pub(crate) fn errors(&self) -> Vec<SkinError> {
        let mut errors: Vec<SkinError> = self.cache.errors().collect();
        for layer in &self.layers {
            errors.extend(layer.errors.iter().cloned());
            for file in layer.files.iter().filter(|file| !layer.cited.contains(&file.name)) {
                errors.extend(self.names.near_miss(&file.name).map(|cause| file.error(cause)));
                // A file that was only tried as an atlas need not be one.
                if file.may_be_atlas() && self.cache.contains(file) {
                    errors.retain(|error| error.path != file.path);
                }
            }
        }
        errors.retain(|error| self.is_worth_telling(error));
        // A scan for translations reads `skin.toml` only to learn which files belong to the skin.
        if self.wanted == Wanted::Translations {
            errors.retain(|error| !matches!(error.cause, Cause::Setting(..)));
        }
        errors
    }

    /// Whether the player should hear of an error. In another program that uses this library,
    /// errors in the built-in skins are left out, as those skins are made for Centicade's games.
    pub(super) fn is_worth_telling(&self, error: &SkinError) -> bool {
        !(self.is_foreign && error.path.starts_with(BUILTIN_FOLDER))
    }

    /// The faults of the gallery's photos, as far as their headers show.
    pub(crate) fn photo_errors(&self) -> impl Iterator<Item = SkinError> {
        // The bare library has no gallery, and reads fewer formats.
        let photos = self.listed().filter(|file| cfg!(feature = "cli") && is_photo(&file.name));
        photos.filter_map(|file| {
            let header = EncodedImage::read(file).and_then(|image| image.frame_pixels());
            Some(file.error(header.err()?))
        })
    }

    /// The files of a layer that are named as an asset, a translation or a photo, or that its
    /// `skin.toml` points to.
    fn known_files<'a>(&'a self, layer: &'a Layer) -> impl Iterator<Item = &'a SkinFile> {
        layer.files.iter().filter(|file| layer.knows(file, &self.names))
    }

    /// The files that make up the chosen skin, or else the game's own, without any that it has no
    /// use for.
    pub(crate) fn skin_files(&self) -> impl Iterator<Item = &SkinFile> {
        let skin = self.layers.iter().find(|layer| layer.origin != Origin::Loose);
        skin.into_iter().flat_map(|layer| self.known_files(layer))
    }

    /// The first sprite whose image should be in the game's own skin, but is not among its files.
    pub(crate) fn missing_own_sprite(&self) -> Option<&'static Art> {
        let own = self.layers.iter().find(|layer| layer.origin == Origin::OwnSkin);
        let has_file = |stem: &String| own.is_some_and(|layer| !layer.loadable(stem).is_empty());
        let mut needy = self.names.sprites().filter(|art| art.needs_own_skin());
        needy.find(|&art| !Asset::Sprite(art).stems().iter().any(has_file))
    }

    /// The paths that the sources name: the assets folders, the skin and the photo.
    fn source_paths(&self) -> impl Iterator<Item = &Path> {
        let Sources { folders, skin, picture, .. } = &self.sources;
        let skin = skin.iter().flat_map(|package| &package.path);
        folders.iter().chain(skin).chain(picture).map(AsRef::as_ref)
    }

    /// The paths that a command must not write over: the assets folders, the skin, the photo, and
    /// the unzipped files in them that have a use.
    pub(crate) fn input_paths(&self) -> impl Iterator<Item = &Path> {
        let known = self.layers.iter().flat_map(|layer| self.known_files(layer));
        known
            .filter(|file| file.is_loose())
            .map(|file| file.path.as_path())
            .chain(self.source_paths())
    }

    /// A number that changes when a new scan is due. It is made from the metadata of the sources,
    /// and of the files and folders that the latest scan found in them, so it reads no file.
    pub(crate) fn fingerprint(&self) -> u64 {
        let loaded = self.listed().filter(|file| file.is_loose() && self.cache.contains(file));
        let folders = self.layers.iter().flat_map(|layer| &layer.folders);
        let photos = self.photos.iter().filter(|file| file.is_loose()).map(|file| &file.path);
        let mut paths: Vec<&Path> = self.source_paths().collect();
        paths.extend(loaded.map(|file| file.path.as_path()));
        paths.extend(folders.chain(photos).take(MAX_WATCHED_EXTRAS).map(|path| path.as_path()));
        let metadata: Vec<_> = paths.iter().map(|path| self.files.metadata(path).ok()).collect();
        hash_of(metadata)
    }
}
