//! Makes a sprite or a puzzle of an image that the player has opened, and takes sprites back.

use std::path::{Path, PathBuf};

use super::reading::OpenedPack;
use super::{Backdrop, skins};
use crate::app::card::{Card, Preview};
use crate::app::gallery::use_photo;
use crate::app::loading::Work;
use crate::app::prelude::*;
use crate::app::setup::SetupScreen;
use crate::app::sprite_picker::SpriteChooser;
use crate::base::text::excerpt;
use crate::graphics::scene::{Art, Fit};
use crate::graphics::skin::{Cause, NewImage, Pack, SkinError, SkinFile, files_that_hide};

/// Opens the card of an image that is not named after a sprite.
pub(super) fn offer(image: NewImage, backdrop: Backdrop, shell: &Shell) -> Transition {
    let Backdrop { game, sprite, .. } = backdrop;
    let mut card = Card::new(excerpt(&image.file.caption().to_string()), shell);
    card.preview = Preview::Picture(image.preview.clone());
    let use_for = |image: NewImage| {
        move |art: &'static Art, shell: &mut Shell| {
            let mode = shell.catalogue.find(art.mode).expect("a sprite is of one of the modes");
            use_sprites(vec![(art.stem(), image)], mode, shell)
        }
    };
    if let Some(art) = sprite {
        let use_it = use_for(image.clone());
        let label = tr("use-for").with("name", &art.name);
        card.choice(label, shell, move |shell| use_it(art, shell));
    }
    let chooser = SpriteChooser::new(game.duplicate(), shell, use_for(image.clone()));
    let label = if sprite.is_some() { tr("use-for-another") } else { tr("use-for-a-sprite") };
    card.choice(label, shell, |_| Transition::open(chooser));
    if let Some(&mode) = shell.catalogue.modes.iter().find(|mode| mode.gallery.is_some()) {
        let image = image.clone();
        card.choice(tr("use-as-puzzle"), shell, move |shell| use_as_puzzle(&image, mode, shell));
    }
    card.choice(tr("make-skin"), shell, move |shell| {
        skins::make_skin(pack_of(&[image], shell), Pack::default(), game, shell)
    });
    Transition::open(card)
}

/// The pictures that some images offer to the sprite picker, with those of any atlas beside them.
pub(super) fn pack_of(images: &[NewImage], shell: &Shell) -> OpenedPack {
    let file_of = |image: &NewImage| {
        let name = Path::new(&image.file.name);
        if name.extension().is_some_and(|extension| extension == image.extension) {
            return image.file.clone();
        }
        // A pack goes by extensions, and a pasted image has none.
        let name = format!("{}.{}", image.file.caption(), image.extension);
        SkinFile::in_memory(&name, image.bytes.clone())
    };
    OpenedPack::of(Pack::of_files(&shell.files, images.iter().map(file_of).collect()))
}

/// Keeps an image among the player's photos, and opens the puzzle `mode` with it.
fn use_as_puzzle(image: &NewImage, mode: &'static Mode, shell: &mut Shell) -> Transition {
    let imports = shell.store.imports();
    let folder = imports.assets().join("pictures");
    let path_of = |stem: &str| folder.join(format!("{stem}.{}", image.extension));
    match imports.keep_as(&image.file.caption().to_string(), path_of, &image.bytes) {
        Ok(path) => {
            shell.show_own_assets();
            use_photo(mode, Some(SkinFile::at(shell.files.clone(), path).address()), shell);
            Transition::after_menu(move |shell| Transition::open(SetupScreen::new(mode, shell)))
        }
        Err(error) => shell.refuse(error),
    }
}

/// Puts images into the player's assets folder under these sprites' names. The files there that
/// would hide them in `mode` make way. A single image with a solid ground gets an offer to clear it.
pub(super) fn use_sprites(
    sprites: Vec<(String, NewImage)>,
    mode: &'static Mode,
    shell: &mut Shell,
) -> Transition {
    let imports = shell.store.imports();
    let names = shell.catalogue.asset_names();
    let mut old = Vec::new();
    let mut new = Vec::new();
    for (stem, image) in &sprites {
        let hiding = files_that_hide(&shell.files, &imports.assets(), &names, stem, mode.name);
        // A file that was opened is never moved, and one of these is where it belongs already.
        let opened = shell.files.identity(&image.file.path);
        if opened.is_none() || hiding.iter().all(|path| shell.files.identity(path) != opened) {
            old.extend(hiding);
            let path = imports.assets().join(format!("{stem}.{}", image.extension));
            new.push((path, image.bytes.clone()));
        }
    }
    if new.is_empty() {
        shell.notify(tr("sprite-in-place"));
        return Transition::Stay;
    }
    if let Err(error) = shell.store.change_sprites(&old, &new) {
        return shell.refuse(error);
    }

    shell.show_own_assets();
    let stems: Vec<&str> = sprites.iter().map(|(stem, _)| stem.as_str()).collect();
    let replaced: Vec<&Art> = stems.iter().flat_map(|stem| names.sprites_named(stem)).collect();
    if replaced.iter().any(|art| art.is_photo) {
        shell.sources.picture = None;
        shell.sources.gallery_choice = None;
        shell.store.change_progress(|progress| progress.choose_picture(None));
    }
    shell.notify(tr("sprite-used").with("name", &excerpt(&stems.join(", "))));
    for (stem, image) in &sprites {
        if let Some(other) = file_that_comes_first(stem, mode, shell) {
            let path = imports.assets().join(format!("{stem}.{}", image.extension));
            shell.warn(SkinError { path, cause: Cause::Hidden(other.display().to_string()) });
        }
    }

    let is_object = replaced.iter().all(|art| art.fit != Fit::Cover);
    match &sprites[..] {
        [(stem, image)] if is_object && image.ground.is_some() => {
            offer_to_clear_ground(stem.clone(), image.clone(), mode, shell)
        }
        _ => Transition::Stay,
    }
}

/// A file that hides the sprite `stem` from an assets folder that comes before the player's own,
/// such as one beside the program. Such a file is not ours to move.
fn file_that_comes_first(stem: &str, mode: &Mode, shell: &Shell) -> Option<PathBuf> {
    let names = shell.catalogue.asset_names();
    let own = shell.files.real_path(&shell.store.imports().assets());
    let mut earlier =
        shell.sources.folders.iter().take_while(|folder| shell.files.real_path(folder) != own);
    earlier.find_map(|folder| files_that_hide(&shell.files, folder, &names, stem, mode.name).pop())
}

fn offer_to_clear_ground(
    stem: String,
    image: NewImage,
    mode: &'static Mode,
    shell: &Shell,
) -> Transition {
    let with_ground = shell.store.progress().last_change().cloned();
    let mut card = Card::new(tr("has-ground"), shell);
    card.preview = Preview::Picture(image.preview.clone());
    card.choice(tr("clear-ground"), shell, move |shell| {
        let clearing = Work::start_once(&shell.jobs, move |_| {
            image.without_ground().map_err(|cause| image.file.error(cause))
        });
        clearing.then(None, shell, move |cleared, shell| match cleared {
            Ok(image) => {
                // One drop is one step to take back.
                if shell.store.progress().last_change() == with_ground.as_ref() {
                    take_back_sprites(shell);
                }
                use_sprites(vec![(stem, image)], mode, shell)
            }
            Err(error) => shell.refuse(error),
        })
    });
    card.choice(tr("keep-ground"), shell, |_| Transition::Stay);
    Transition::open(card)
}

/// Takes back the sprites that were last dropped, even in an earlier run of the program.
pub(super) fn take_back_sprites(shell: &mut Shell) {
    let Some(change) = shell.store.progress().last_change().cloned() else {
        shell.notify(tr("nothing-to-take-back"));
        return;
    };
    match shell.store.imports().take_back(&change) {
        Ok(()) => {
            shell.store.change_progress(move |progress| progress.remove_change(&change));
            shell.notify(tr("sprite-taken-back"));
        }
        Err(error) => shell.warn(error),
    }
}
