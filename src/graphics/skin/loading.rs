//! The middle of a scan: it works out which of the listed files are wanted and how each image is to
//! be cut, and has the cache decode them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::atlas::Atlas;
use super::cache::{Cache, Content, ImageUse, Request};
use super::cut::{Cut, Sheet};
use super::error::Cause;
use super::file::{BUILTIN_FOLDER, SkinFile};
use super::layer::Layer;
use super::manifest::Manifest;
use super::names::{Asset, AssetKind, MANIFEST, Names, is_translation};
use super::picture::EncodedImage;
use super::settings::SpriteSettings;
use super::{Origin, Scanner, Wanted};
use crate::base::text::excerpt;
use crate::graphics::scene::Art;

/// An image file, with all the sprites that it could be used for.
struct Image {
    file: SkinFile,
    /// The name of the sprite that the file is named after, or an empty one.
    stem: String,
    uses: Vec<ImageUse>,
}

/// Images, by their paths.
type Images = BTreeMap<PathBuf, Image>;

impl Image {
    /// Notes that `file` could be used for a sprite. Of two uses for one sprite, the first counts.
    fn add_use(images: &mut Images, file: &SkinFile, stem: &str, new_use: ImageUse) {
        let new_image = || Self { file: file.clone(), stem: stem.into(), uses: Vec::new() };
        let image = images.entry(file.path.clone()).or_insert_with(new_image);
        if image.uses.iter().all(|used| used.art.id() != new_use.art.id()) {
            image.uses.push(new_use);
        }
    }

    fn request(&self) -> Request<'_> {
        Request { file: &self.file, kind: AssetKind::Image, stem: &self.stem, uses: &self.uses }
    }
}

impl Scanner {
    /// Loads each layer's `skin.toml`, and the atlases that it needs, and gives its sprites the
    /// files that it names.
    pub(super) fn load_manifests(&mut self) {
        let Self { layers, cache, names, files, .. } = self;
        for layer in layers {
            for file in layer.loadable(MANIFEST) {
                let kind = AssetKind::Manifest;
                cache.load(&Request { file, kind, stem: MANIFEST, uses: &[] }, names);
            }
            let Some(manifest) = manifest(cache, layer) else { continue };
            let manifest_file = layer.loadable(MANIFEST)[0].clone();
            let stems = manifest.stems_with_sources().into_iter();
            let sprites: Vec<_> =
                stems.map(|stem| (stem.to_string(), manifest.sprite(stem))).collect();
            for (stem, settings) in sprites {
                if let Some(name) = &settings.file {
                    layer.assign(files, &stem, name);
                }
                let Some(image) = layer.loadable(&stem).first().cloned() else {
                    let name = settings.file.unwrap_or(format!("{stem}.png"));
                    layer
                        .errors
                        .push(manifest_file.error(Cause::NoSuchImage(excerpt(&name).into())));
                    continue;
                };
                if let Some(region) = &settings.region {
                    load_atlas(cache, layer, &image, region, names);
                }
            }
        }
    }

    /// Loads the wanted sprites of every assets folder and of the chosen skin, and the chosen photo.
    /// A folder or skin that would take the total of pixels past the limit loses all its sprites.
    pub(super) fn load_images(&mut self) {
        let mut total_pixels = 0;
        let mut images = Images::new();
        for index in 0..self.layers.len() {
            let in_layer = self.images_in(&self.layers[index]);
            let layer = &mut self.layers[index];
            // The built-in skins are known to be small.
            if !layer.path.starts_with(BUILTIN_FOLDER) {
                let requests: Vec<Request> = in_layer.values().map(Image::request).collect();
                let Some(with_layer) = self.cache.admit_sprites(&requests, total_pixels) else {
                    layer.refuse_sprites(&self.names);
                    continue;
                };
                total_pixels = with_layer;
            }
            for (path, image) in in_layer {
                images.entry(path).or_insert(image);
            }
        }
        images.retain(|_, image| {
            image.uses.iter().any(|used| self.is_wanted(&Asset::Sprite(used.art)))
        });
        if let Some((file, _)) = &self.chosen_photo {
            for art in self.names.sprites().filter(|art| art.is_photo) {
                Image::add_use(&mut images, file, "", ImageUse { art, cut: Cut::default() });
            }
        }
        for image in images.values() {
            self.cache.load(&image.request(), &self.names);
        }
    }

    /// The images of one assets folder or skin that any sprite could use.
    fn images_in(&self, layer: &Layer) -> Images {
        let mut images = Images::new();
        for art in self.names.sprites() {
            for stem in Asset::Sprite(art).stems() {
                for file in layer.loadable(&stem) {
                    let Some(settings) = sprite_settings(&self.cache, layer, &stem) else {
                        continue;
                    };
                    let own_name = if layer.cited.contains(&file.name) { "" } else { &stem };
                    let replaced_sheet =
                        if layer.origin == Origin::OwnSkin { None } else { self.own_sheet(art) };
                    let cut = Cut { replaced_sheet, ..settings.cut };
                    Image::add_use(&mut images, file, own_name, ImageUse { art, cut });
                }
            }
        }
        images
    }

    /// The sheet that a game's own skin has for a sprite, if it splits a whole image into frames.
    fn own_sheet(&self, art: &'static Art) -> Option<Sheet> {
        let own = self.layers.iter().find(|layer| layer.origin == Origin::OwnSkin)?;
        let stems = Asset::Sprite(art).stems();
        let stem = stems.iter().find(|stem| !own.loadable(stem).is_empty())?;
        let Cut { frames, columns, parts, .. } = sprite_settings(&self.cache, own, stem)?.cut;
        let frames = frames?;
        if !parts.is_empty() {
            return None;
        }
        let size =
            EncodedImage::read(&own.loadable(stem)[0]).and_then(|image| image.size()).ok()?;
        Some(Sheet { size, frames, columns })
    }

    /// Loads the wanted sounds, music, fonts and translations. Overridden files are loaded too, so
    /// that their faults are reported before they are needed.
    pub(super) fn load_other_files(&mut self) {
        let mut stems = Vec::new();
        for asset in self.names.assets.iter().filter(|asset| self.is_wanted(asset)) {
            if !matches!(asset, Asset::Sprite(_) | Asset::Manifest) {
                stems.extend(asset.stems().into_iter().map(|stem| (stem, asset.kind())));
            }
        }
        let Self { layers, cache, names, .. } = self;
        for layer in layers.iter() {
            for (stem, kind) in &stems {
                for file in layer.loadable(stem) {
                    cache.load(&Request { file, kind: *kind, stem, uses: &[] }, names);
                }
            }
            for file in layer.files.iter().filter(|file| is_translation(&file.name)) {
                let kind = AssetKind::Translation;
                cache.load(&Request { file, kind, stem: "", uses: &[] }, names);
            }
        }
    }

    fn is_wanted(&self, asset: &Asset) -> bool {
        match (self.wanted, asset) {
            // The bare library has no decoder for sound.
            (Wanted::Everything, Asset::Sound(_) | Asset::Music(_)) => cfg!(feature = "cli"),
            (Wanted::Everything, _) | (Wanted::Frames(_), Asset::Font | Asset::Manifest) => true,
            // A mode that borrows some sprites draws the lender's others as they are.
            (Wanted::Frames(mode), Asset::Sprite(art)) => {
                let own = self.names.sprites().filter(|own| own.mode == mode);
                let mut lenders = own.filter_map(|own| own.lender);
                art.mode == mode || lenders.any(|lender| lender.mode == art.mode)
            }
            _ => false,
        }
    }
}

/// The `skin.toml` of one assets folder or skin, if it has a usable one.
pub(super) fn manifest<'a>(cache: &'a Cache, layer: &Layer) -> Option<&'a Manifest> {
    layer.loadable(MANIFEST).iter().find_map(|file| match cache.content(file)? {
        Content::Manifest(manifest) => Some(manifest),
        _ => None,
    })
}

/// The settings for the image named `stem`, from the `skin.toml` of the same assets folder or skin,
/// with any `region` looked up in its atlas. `None` if there is no such region.
pub(super) fn sprite_settings(cache: &Cache, layer: &Layer, stem: &str) -> Option<SpriteSettings> {
    let mut settings = manifest(cache, layer).map(|found| found.sprite(stem)).unwrap_or_default();
    if let Some(region) = &settings.region {
        let (_, atlas) = loaded_atlas(cache, layer, layer.loadable(stem).first()?)?;
        settings.cut.parts = atlas.region(region)?.parts.clone();
    }
    Some(settings)
}

/// The atlas of an image and its file, if the cache has it.
fn loaded_atlas<'a>(
    cache: &'a Cache,
    layer: &'a Layer,
    image: &SkinFile,
) -> Option<(&'a SkinFile, &'a Atlas)> {
    Atlas::candidates(image, &layer.files).into_iter().find_map(|file| {
        match cache.content(file)? {
            Content::Atlas(atlas) if atlas.describes(file, image) => Some((file, atlas)),
            _ => None,
        }
    })
}

/// Loads the atlas of an image, and gives the layer an error if the atlas lacks `region`.
fn load_atlas(cache: &mut Cache, layer: &mut Layer, image: &SkinFile, region: &str, names: &Names) {
    let candidates = Atlas::candidates(image, &layer.files);
    for file in &candidates {
        if loaded_atlas(cache, layer, image).is_none() {
            cache.load(&Request { file, kind: AssetKind::Atlas, stem: "", uses: &[] }, names);
        }
    }
    let found = loaded_atlas(cache, layer, image);
    let has_region = found.is_some_and(|(_, atlas)| atlas.region(region).is_some());
    // An atlas of the image's own name that cannot be read has a message of its own.
    let broken = candidates.into_iter().find(|file| found.is_none() && file.is_namesake_of(image));
    let atlas_name = found.map(|(file, _)| file).or(broken).map(|file| file.name.clone());
    if !has_region && broken.is_none() {
        layer.errors.push(image.error(Cause::NoSuchRegion(excerpt(region).into())));
    }
    layer.cited.extend(atlas_name);
}

/// Whether `skin.toml` gives the sprite `stem` a `file` or a `region` that is not there.
pub(super) fn has_wrong_source(cache: &Cache, layer: &Layer, stem: &str) -> bool {
    match sprite_settings(cache, layer, stem) {
        Some(settings) => settings.file.is_some() && layer.loadable(stem).is_empty(),
        None => true,
    }
}
