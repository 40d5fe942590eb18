//! Which of the loaded files wins for each sprite, colour and sound.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::{Scanner, manifest, settings};
use crate::base::language::Translation;
use crate::graphics::scene::Art;
use crate::graphics::skin::content::{Content, is_builtin};
use crate::graphics::skin::listing::Listing;
use crate::graphics::skin::names::{FONT, MUSIC, SOUNDS, is_translation, stems};
use crate::graphics::skin::package::BUILTIN_FOLDER;
use crate::graphics::skin::{CustomSprite, Origin, Photo, Skin, SkinFile, hash_of};

/// A file that could serve.
pub(in crate::graphics::skin) struct Candidate<'a> {
    pub(in crate::graphics::skin) file: &'a SkinFile,
    stem: &'a str,
    listing: &'a Listing,
}

pub(super) fn builtin_file(art: &Art) -> Option<SkinFile> {
    let path = Path::new(BUILTIN_FOLDER).join(art.stem()).with_extension("png");
    Some(SkinFile::compiled_in(path, art.png()?))
}

impl Scanner {
    pub(super) fn skin(&self) -> Skin {
        let mut skin = Skin { package: self.sources.skin.clone(), ..Skin::default() };
        skin.sprites
            .extend(self.art.iter().filter_map(|&art| Some((art.id(), self.shown_sprite(art)?))));
        for listing in self.listings.iter().rev() {
            if let Some(manifest) = manifest(&self.files, listing) {
                manifest.paint(&mut skin.palette);
                if listing.origin == Origin::Skin {
                    (skin.title, skin.author) = (manifest.text("name"), manifest.text("author"));
                }
            }
            skin.translations.extend(self.translations(listing));
        }
        skin.palette.keep_text_visible();
        if let Some((file, Content::Font(font))) = self.winner(&[FONT.into()]) {
            skin.font = Some(font.clone());
            skin.font_path = file.path;
        }
        #[cfg(feature = "cli")]
        self.add_audio(&mut skin);
        skin.photos = self.gallery().map(|file| Photo { id: file.version(), file }).collect();
        let versions = self.files.iter().filter_map(|(path, it)| Some((path, it.good.as_ref()?.1)));
        let photos = Vec::from_iter(skin.photos.iter().map(|photo| photo.id));
        let choices =
            (self.photo.as_ref().map(|it| &it.0.path), skin.package.as_ref().map(|it| &it.name));
        skin.revision = hash_of((Vec::from_iter(versions), photos, choices));
        skin
    }

    /// One for each language, since a code can be spelled in many ways.
    fn translations(&self, listing: &Listing) -> impl Iterator<Item = Arc<Translation>> + use<> {
        let mut by_code = BTreeMap::new();
        for (_, file) in listing.named(is_translation) {
            if let Some(Content::Translation(translation)) = self.content(file) {
                by_code.entry(translation.code().clone()).or_insert_with(|| translation.clone());
            }
        }
        by_code.into_values()
    }

    #[cfg(feature = "cli")]
    fn add_audio(&self, skin: &mut Skin) {
        for &name in &self.sounds {
            if let Some((_, Content::Sound(recording))) = self.winner(&[format!("{SOUNDS}/{name}")])
            {
                skin.sounds.insert(name, recording.clone());
            }
        }
        for mode in self.modes().map(Some).chain([None]) {
            if let Some((_, Content::Music(track))) = self.winner(&music_stems(mode)) {
                skin.music.insert(mode, track.clone());
            }
        }
    }

    fn modes(&self) -> impl Iterator<Item = &'static str> {
        self.names.folders.iter().copied().filter(|&folder| folder != SOUNDS)
    }

    /// For each thing that is not a sprite, the stems that it is looked for under.
    pub(in crate::graphics::skin) fn other_stems(&self) -> impl Iterator<Item = Vec<String>> {
        let single = self.sounds.iter().map(|name| format!("{SOUNDS}/{name}"));
        let single = single.chain([FONT.into()]).map(|stem| vec![stem]);
        single.chain(self.modes().map(Some).chain([None]).map(music_stems))
    }

    fn content(&self, file: &SkinFile) -> Option<&Content> {
        self.files.get(&file.path)?.content()
    }

    /// The files with any of these stems, in the order in which they are tried.
    pub(in crate::graphics::skin) fn candidates<'a>(
        &'a self,
        stems: &'a [String],
    ) -> impl Iterator<Item = Candidate<'a>> {
        self.listings.iter().flat_map(move |listing| {
            stems.iter().flat_map(move |stem| {
                listing.files(stem).map(move |file| Candidate { file, stem, listing })
            })
        })
    }

    /// The first usable file. An export that was not edited is passed over, so that a more general
    /// file or the named skin still applies.
    pub(in crate::graphics::skin) fn winner(
        &self,
        stems: &[String],
    ) -> Option<(SkinFile, &Content)> {
        self.candidates(stems).find_map(|Candidate { file, .. }| match self.content(file)? {
            Content::Unedited => None,
            content => Some((file.clone(), content)),
        })
    }

    /// As [`Self::winner`], of a sprite.
    pub(in crate::graphics::skin) fn sprite(&self, art: &Art) -> Option<CustomSprite> {
        self.candidates(&Vec::from_iter(stems(art))).find_map(
            |Candidate { file, stem, listing }| {
                let (Content::Picture(picture), (stamp, _)) =
                    self.files.get(&file.path)?.good.as_ref()?
                else {
                    return None;
                };
                (!is_builtin(art, *stamp)).then(|| CustomSprite {
                    path: file.path.clone(),
                    picture: picture.clone(),
                    settings: settings(&self.files, listing, stem),
                    origin: listing.origin,
                })
            },
        )
    }

    /// A photo that was asked for comes first. And one loose `brick.png` is meant for every brick,
    /// whichever the named skin has.
    fn shown_sprite(&self, art: &Art) -> Option<CustomSprite> {
        if let Some((file, origin)) = self.photo.as_ref().filter(|_| art.is_photo)
            && let Some(Content::Picture(picture)) = self.content(file)
        {
            let (path, picture) = (file.path.clone(), picture.clone());
            return Some(CustomSprite {
                path,
                picture,
                settings: Default::default(),
                origin: *origin,
            });
        }
        let stand_in = || self.sprite(art.stand_in?.art).map(|sprite| sprite.origin);
        self.sprite(art)
            .filter(|own| own.origin == Origin::Loose || stand_in() != Some(Origin::Loose))
    }

    /// The usual picture, and then every other.
    fn gallery(&self) -> impl Iterator<Item = SkinFile> {
        let art = self.art.iter().find(|art| art.is_photo && !self.photos.is_empty());
        let usual = art.and_then(|art| {
            self.winner(&Vec::from_iter(stems(art))).map(|it| it.0).or_else(|| builtin_file(art))
        });
        let path = usual.as_ref().map(|usual| usual.path.clone());
        usual
            .into_iter()
            .chain(self.photos.iter().filter(move |it| Some(&it.path) != path.as_ref()).cloned())
    }
}

fn music_stems(mode: Option<&str>) -> Vec<String> {
    mode.map(|mode| format!("{mode}/{MUSIC}")).into_iter().chain([MUSIC.into()]).collect()
}
