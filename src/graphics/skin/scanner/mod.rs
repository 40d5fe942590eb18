//! Finds and loads custom files, again and again, decoding only what changed.

mod resolve;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::content::{Content, Loaded, Request, Room};
use super::error::SkinError;
use super::file::SkinFile;
use super::listing::{Listing, limit_sprites};
use super::manifest::{Manifest, SpriteSettings};
use super::names::{Kind, MANIFEST, Names, is_photo, is_translation, stems};
use super::package::BUILTIN_FOLDER;
use super::{Origin, Package, Picture, Skin, Sources};
use crate::graphics::scene::Art;

/// What a scan loads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wanted {
    Everything,
    /// What the frames of one mode need.
    Frames(&'static str),
    Translations,
}

/// Looks for custom files in some sources.
pub(crate) struct Scanner {
    pub(crate) sources: Sources,
    /// Whether the games are another program's, so that most of a built-in skin is for none of them.
    pub(crate) is_foreign: bool,
    /// Every sprite that there is.
    pub(super) art: Vec<&'static Art>,
    /// The name of every effect.
    pub(super) sounds: Vec<&'static str>,
    pub(super) names: Names,
    wanted: Wanted,
    /// The assets folders, and then the named skin.
    pub(super) listings: Vec<Listing>,
    /// The gallery, but for its first.
    photos: Vec<SkinFile>,
    /// The one that was named or chosen.
    photo: Option<(SkinFile, Origin)>,
    pub(super) files: BTreeMap<PathBuf, Loaded>,
}

impl Scanner {
    pub(crate) fn new(
        sources: Sources,
        wanted: Wanted,
        art: Vec<&'static Art>,
        sounds: Vec<&'static str>,
    ) -> Self {
        let (names, listings, photos) = (Names::new(&art, &sounds), Vec::new(), Vec::new());
        Self {
            sources,
            is_foreign: false,
            art,
            sounds,
            names,
            wanted,
            listings,
            photos,
            photo: None,
            files: BTreeMap::new(),
        }
    }

    /// The skin of files that are not being written.
    pub(crate) fn load(&mut self) -> Skin {
        self.scan();
        self.settle()
    }

    /// The skin that the sources now make.
    pub(crate) fn scan(&mut self) -> Skin {
        self.list();
        let (mut before, mut files) = (std::mem::take(&mut self.files), BTreeMap::new());
        let mut room = Room::default();
        let mut load = |files: &mut BTreeMap<PathBuf, Loaded>, request: Request| {
            let path = &request.file.path;
            let old = files.remove(path).or_else(|| before.remove(path)).unwrap_or_default();
            files.insert(path.clone(), room.admit(old.refreshed(&request, &self.names)));
        };
        let plain = |file, kind, stem| Request { file, kind, stem, strip: 1, art: None };
        let wanted = self.wanted_stems();
        for listing in &self.listings {
            // Hidden files are loaded too, so that one is not found broken only when it is needed.
            // `skin.toml` comes first, because it says how to cut the images.
            for (_, stem) in &wanted {
                for file in listing.loaded_files(stem) {
                    let strip = settings(&files, listing, stem).frames.unwrap_or(1);
                    let is_its = |art: &&&Art| stem.split_once('/') == Some((art.mode, art.name));
                    let art = self.art.iter().find(is_its).copied();
                    load(
                        &mut files,
                        Request { strip, art, ..plain(file, self.names.stems[stem], stem) },
                    );
                }
            }
            for (name, file) in listing.named(is_translation) {
                load(&mut files, plain(file, Kind::Translation, name));
            }
        }
        if let Some((file, _)) = self.photo.as_ref().filter(|it| !files.contains_key(&it.0.path)) {
            load(&mut files, plain(file, Kind::Image, ""));
        }
        self.files = files;
        self.skin()
    }

    /// The skin, now that the files of the last scan are known to have stopped changing.
    pub(crate) fn settle(&mut self) -> Skin {
        self.files.values_mut().for_each(Loaded::settle);
        self.skin()
    }

    fn list(&mut self) {
        let old = self.listings.pop();
        let loose = self.sources.folders.iter().map(|it| Listing::of_folder(it, &self.names));
        let named = self.sources.skin.as_ref().map(|it| Listing::of_package(it, old, &self.names));
        self.listings = loose.chain(named).collect();
        if self.wanted != Wanted::Translations {
            limit_sprites(&mut self.listings, &self.names);
        }
        self.photos =
            if self.wanted == Wanted::Everything { self.list_photos() } else { Vec::new() };
        let is_chosen = |file: &&SkinFile| {
            self.sources.gallery_choice.as_ref().is_some_and(|it| file.has_address(it))
        };
        let chosen = self.photos.iter().find(is_chosen).map(|file| (file.clone(), Origin::Gallery));
        let named = self.sources.picture.clone().filter(|_| self.wanted != Wanted::Translations);
        self.photo = named.map(|path| (SkinFile::on_disk(path), Origin::Argument)).or(chosen);
    }

    /// The player's photos, and then the pictures that are built in.
    fn list_photos(&self) -> Vec<SkinFile> {
        let Some(art) = self.art.iter().find(|art| art.is_photo) else { return Vec::new() };
        let own = self.listings.iter().flat_map(|it| it.named(is_photo)).map(|it| it.1.clone());
        let of_skins = Package::builtin().filter_map(|package| {
            Listing::of_package(&package, None, &self.names).files(&art.stem()).next().cloned()
        });
        own.chain(resolve::builtin_file(art)).chain(of_skins).collect()
    }

    /// With the manifest's first.
    fn wanted_stems(&self) -> BTreeSet<(bool, String)> {
        let all = self.names.stems.iter();
        let stems: Vec<String> = match self.wanted {
            Wanted::Everything => {
                // The bare library has no decoder for sound.
                let is_sound = |kind: &Kind| matches!(kind, Kind::Sound | Kind::Music);
                let readable = all.filter(|(_, kind)| cfg!(feature = "cli") || !is_sound(kind));
                readable.map(|(stem, _)| stem.clone()).collect()
            }
            Wanted::Frames(mode) => {
                let is_own = |art: &Art| mode == art.mode;
                // A mode that borrows some pictures draws the lender's others as they are.
                let lenders =
                    self.art.iter().filter(|art| is_own(art)).filter_map(|art| art.lender);
                let lenders = BTreeSet::from_iter(lenders.map(|lender| lender.mode));
                let art = self.art.iter().filter(|art| is_own(art) || lenders.contains(art.mode));
                let others = all.filter(|it| matches!(it.1, Kind::Font | Kind::Manifest));
                art.flat_map(|art| stems(art)).chain(others.map(|it| it.0.clone())).collect()
            }
            Wanted::Translations => Vec::new(),
        };
        stems.into_iter().map(|stem| (stem != MANIFEST, stem)).collect()
    }

    /// The files on disk that the last scan loaded, or tried to.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        let listed = self.listings.iter().flat_map(|it| &it.contents.files).map(|it| &it.1);
        let files = listed.chain(self.photo.iter().map(|it| &it.0));
        let loaded = files.filter(|file| self.files.contains_key(&file.path));
        loaded.filter_map(SkinFile::disk_path)
    }

    /// The files on disk that any game would use, whether or not the last scan wanted them.
    pub(crate) fn input_paths(&self) -> impl Iterator<Item = &Path> {
        let listed = self.listings.iter().flat_map(|listing| &listing.contents.files);
        let known = listed.filter(|(name, _)| self.names.is_known(name)).map(|(_, file)| file);
        let named = self.sources.places().chain(&self.sources.picture).map(PathBuf::as_path);
        known.filter_map(SkinFile::disk_path).chain(named)
    }

    /// What is wrong with the gallery's photos, as far as their headers show.
    pub(crate) fn photo_errors(&self) -> impl Iterator<Item = SkinError> {
        // The bare library has no gallery, and reads fewer formats.
        let listings = if cfg!(feature = "cli") { &self.listings[..] } else { &[] };
        listings.iter().flat_map(|listing| listing.named(is_photo)).filter_map(|(_, file)| {
            let cause = Picture::check_header(file).err()?;
            Some(SkinError { path: file.path.clone(), cause })
        })
    }

    /// The files of the named skin that are in use or may be, each with its name in the skin.
    pub(crate) fn skin_files(&self) -> impl Iterator<Item = &(String, SkinFile)> {
        let skins = self.listings.iter().filter(|listing| listing.origin == Origin::Skin);
        skins.flat_map(|it| &it.contents.files).filter(|(name, _)| self.names.is_known(name))
    }

    /// What was wrong at the last scan with the files that are meant to be used.
    pub(crate) fn errors(&self) -> Vec<SkinError> {
        let of_files = self.files.iter().flat_map(|(path, file)| {
            file.causes.iter().map(|cause| SkinError { path: path.clone(), cause: cause.clone() })
        });
        let of_listings = self.listings.iter().flat_map(|listing| {
            listing.contents.errors.iter().cloned().chain(listing.near_misses(&self.names))
        });
        of_files.chain(of_listings).filter(|error| self.is_worth_telling(error)).collect()
    }

    pub(super) fn is_worth_telling(&self, error: &SkinError) -> bool {
        !(self.is_foreign && error.path.starts_with(BUILTIN_FOLDER))
    }
}

fn manifest<'a>(files: &'a BTreeMap<PathBuf, Loaded>, listing: &Listing) -> Option<&'a Manifest> {
    listing.files(MANIFEST).find_map(|file| match files.get(&file.path)?.content()? {
        Content::Manifest(manifest) => Some(&**manifest),
        _ => None,
    })
}

/// A `skin.toml` speaks only of the files beside it.
fn settings(files: &BTreeMap<PathBuf, Loaded>, listing: &Listing, stem: &str) -> SpriteSettings {
    manifest(files, listing).map(|manifest| manifest.sprite(stem)).unwrap_or_default()
}
