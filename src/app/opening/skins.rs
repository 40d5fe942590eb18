//! Installs a skin that the player has opened, or hands a pack of images to the sprite picker.

use super::images::pack_of;
use super::reading::{Opened, OpenedPack};
use crate::app::card::{Card, Preview};
use crate::app::loading::Work;
use crate::app::prelude::*;
use crate::app::sprite_picker::{SpritePicker, free_skin_names, new_draft};
use crate::base::text::excerpt;
use crate::engine::Context;
use crate::graphics::render::Renderer;
use crate::graphics::skin::{PREVIEW_SIDE, Pack, Package, Picture, Skin, color_code};
use crate::raster::{Color, Sprite};

/// A game's field as it looks in a skin that the window does not wear.
fn picture_in_skin(game: &Playthrough, skin: &Skin, shell: &Shell) -> Picture {
    let bounds = game.field_bounds();
    let side = PREVIEW_SIDE as f32;
    let field = Rect::new(0.0, 0.0, side, side).fitting(bounds.width, bounds.height);
    let (width, height) = (field.width.max(1.0) as u32, field.height.max(1.0) as u32);
    let area = Rect::new(0.0, 0.0, width as f32, height as f32);
    let mut scene = Scene::default();
    scene.set_skin(skin.clone());
    scene.begin(area, &shell.language);
    scene.fill(area, palette::FIELD);
    game.draw_field(&mut scene, area, &Context::CANONICAL);
    let mut renderer = Renderer::default();
    renderer.render(&scene, (width, height));
    Picture::still(Sprite::from_pixels(width, renderer.canvas().pixels().to_vec()))
}

pub(super) fn offer_pack(
    opened: OpenedPack,
    preview: Option<Picture>,
    game: Playthrough,
    shell: &Shell,
) -> Transition {
    let mut card = Card::new(excerpt(&opened.pack.name), shell);
    card.text(tr("pack-of").with("count", &opened.pictures.len()), shell);
    if let Some(picture) = preview {
        card.preview = Preview::Picture(picture.into());
    }
    card.choice(tr("make-skin"), shell, |shell| make_skin(opened, Pack::default(), game, shell));
    Transition::open(card)
}

pub(super) fn offer_skin(
    opened: OpenedPack,
    skin: &Skin,
    game: Playthrough,
    shell: &Shell,
) -> Transition {
    let mut card = Card::new(excerpt(skin.title.as_ref().unwrap_or(&opened.pack.name)), shell);
    match &skin.author {
        Some(author) => card.text(tr("a-skin-by").with("author", &excerpt(author)), shell),
        None => card.text(tr("a-skin"), shell),
    }
    card.preview = Preview::Picture(picture_in_skin(&game, skin, shell).into());
    let pack = opened.pack.clone();
    card.choice(tr("install-and-use"), shell, |shell| install(pack, shell));

    let grounds: Vec<_> =
        skin.solid_grounds().map(|(sprite, color)| (sprite.stem.clone(), color)).collect();
    if !grounds.is_empty() {
        let pack = opened.pack.clone();
        card.choice(tr("install-without-grounds"), shell, move |shell| {
            install_without_grounds(pack, &grounds, shell)
        });
    }
    let base = opened.pack.clone();
    card.choice(tr("make-skin"), shell, |shell| make_skin(opened, base, game, shell));
    Transition::open(card)
}

/// Opens the sprite picker on a new skin that starts with the files of `base`.
pub(super) fn make_skin(
    opened: OpenedPack,
    base: Pack,
    game: Playthrough,
    shell: &mut Shell,
) -> Transition {
    for error in opened.errors {
        shell.warn(error);
    }
    match new_draft(&opened.pack.name, base, shell) {
        Ok(draft) => Transition::open(SpritePicker::new(draft, opened.pictures, game, shell)),
        Err(error) => shell.refuse(error),
    }
}

/// Hands the pictures of something that was opened to the sprite picker, which is on screen.
pub(super) fn add_to_picker(opened: Opened, shell: &mut Shell) -> Transition {
    let opened = match opened {
        Opened::Skin(opened, _) | Opened::Pack(opened, _) => opened,
        Opened::Image(image) => pack_of(&[image], shell),
        Opened::Sprites(sprites) => {
            let images: Vec<_> = sprites.into_iter().map(|(_, image)| image).collect();
            pack_of(&images, shell)
        }
        Opened::Levels(_) | Opened::Data(_) | Opened::Game { .. } => return Transition::Stay,
    };
    for error in opened.errors {
        shell.warn(error);
    }
    shell.new_pictures = opened.pictures;
    Transition::Stay
}

/// Keeps a skin as one zip among the player's own, and uses it.
fn install(pack: Pack, shell: &mut Shell) -> Transition {
    let names = free_skin_names(&pack.name, shell);
    let zipping = Work::start_once(&shell.jobs, move |_| pack.to_zip());
    zipping.then(None, shell, |zip, shell| {
        let zip = match zip {
            Ok(zip) => zip,
            Err(error) => return shell.refuse(error),
        };
        let imports = shell.store.imports();
        let folder = imports.assets().join("skins");
        match imports.keep(names.map(|name| folder.join(format!("{name}.zip"))), &zip) {
            Ok(path) => shell.use_skin(Package::at(path, false)),
            Err(error) => shell.warn(error),
        }
        Transition::Stay
    })
}

/// Keeps a skin as a folder whose `skin.toml` clears the grounds of these sprites, and uses it.
fn install_without_grounds(
    pack: Pack,
    grounds: &[(String, Color)],
    shell: &mut Shell,
) -> Transition {
    let mut draft = match new_draft(&pack.name.clone(), pack, shell) {
        Ok(draft) => draft,
        Err(error) => return shell.refuse(error),
    };
    for (stem, color) in grounds {
        if let Err(error) = draft.set(stem, "transparent", Some(color_code(*color).into())) {
            let folder = draft.folder.display();
            return shell.refuse(tr("cannot-save").with("file", &folder).with("cause", &error));
        }
    }
    shell.use_skin(Package::at(draft.folder, true));
    Transition::Stay
}
