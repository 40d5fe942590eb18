//! The one way in for every file, whether it is dropped, pasted, chosen in the system's dialog or
//! named on the command line. A job reads it, and a card then asks what to do with it.

pub(super) mod data;
mod events;
mod images;
mod reading;
mod skins;

use std::path::PathBuf;

pub(super) use events::Drag;
use reading::{NewLevels, Opened, Reader};

use super::card::{Card, Preview};
use super::editor::{Editor, LevelSetFile};
use super::loading::Work;
use super::options::LEVEL_OPTION;
use super::play::Play;
use super::prelude::*;
use super::setup::SetupScreen;
use super::watch::Watch;
use crate::base::text::excerpt;
use crate::engine::look::Clock;
use crate::engine::replay::Replay;
use crate::graphics::scene::Art;

/// Something that has reached the window from outside.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arrival {
    Files(Vec<PathBuf>),
    /// A text or an image that is no file, such as a code from the clipboard.
    Bytes(Vec<u8>),
}

/// What was on screen when something arrived.
pub(super) struct Backdrop {
    /// The game to choose sprites in: the one in play, or else an example.
    pub(super) game: Playthrough,
    /// The sprite under the pointer.
    pub(super) sprite: Option<&'static Art>,
    /// Whether the sprite picker is open, which takes any pictures into its gallery.
    pub(super) takes_pictures: bool,
}

/// Reads what has arrived, and then uses it or opens its card.
fn open(arrival: Arrival, backdrop: Backdrop, shell: &mut Shell) -> Transition {
    let reader = Reader {
        files: shell.files.clone(),
        catalogue: shell.catalogue,
        pasted_name: tr("pasted").to_text(&shell.language),
    };
    let reading = Work::start_once(&shell.jobs, move |_| reader.read(arrival));
    reading.then(None, shell, |opened, shell| match opened {
        Err(refusal) => shell.refuse(refusal),
        Ok(Opened::Levels(levels)) => offer_levels(levels, shell),
        Ok(Opened::Game { replay, sender }) => offer_game(replay, sender, shell),
        Ok(Opened::Data(data)) => data::offer(data, shell),
        Ok(pictures) if backdrop.takes_pictures => skins::add_to_picker(pictures, shell),
        Ok(Opened::Sprites(sprites)) => {
            images::use_sprites(sprites, backdrop.game.setup().mode, shell)
        }
        Ok(Opened::Image(image)) => images::offer(image, backdrop, shell),
        Ok(Opened::Skin(opened, skin)) => skins::offer_skin(opened, &skin, backdrop.game, shell),
        Ok(Opened::Pack(opened, preview)) => {
            skins::offer_pack(opened, preview, backdrop.game, shell)
        }
    })
}

fn offer_levels(levels: NewLevels, shell: &Shell) -> Transition {
    let game = levels.mode.title.to_text(&shell.language);
    let mut card = Card::new(excerpt(&levels.name), shell);
    card.text(tr("levels-for").with("count", &levels.count).with("game", &game), shell);
    let first_level = Playthrough::start(levels.setup.clone()).expect("it has started before");
    card.preview = Preview::Game(first_level.into());
    let to_edit = levels.clone();
    card.choice(tr("install-and-play"), shell, move |shell| {
        install_levels(&levels, shell, move |_, shell| {
            SetupScreen::play_at_once(levels.mode, shell)
        })
    });
    card.choice(tr("install-and-edit"), shell, move |shell| {
        install_levels(&to_edit, shell, |path, shell| {
            match LevelSetFile::open(&*shell.files, &path, shell.catalogue) {
                Ok(file) => Transition::open(Editor::new(file, shell)),
                Err(error) => shell.refuse(error),
            }
        })
    });
    Transition::open(card)
}

/// Keeps a set among the player's own and chooses it for its game. It then goes to the menu, and on
/// to the screen that `next` opens for the set's new path.
fn install_levels(
    levels: &NewLevels,
    shell: &mut Shell,
    next: impl FnOnce(PathBuf, &mut Shell) -> Transition + Send + 'static,
) -> Transition {
    let NewLevels { mode, format, .. } = *levels;
    let imports = shell.store.imports();
    let folder = imports.assets().join("levels");
    let path_of = |stem: &str| folder.join(format.file_name(stem));
    let path = match imports.keep_as(&levels.name, path_of, &levels.bytes) {
        Ok(path) => std::path::absolute(&path).unwrap_or(path),
        Err(error) => return shell.refuse(error),
    };
    let chosen = path.clone();
    shell.store.change_progress(move |progress| {
        progress.choose_level_file(mode, Some(chosen.clone()));
        progress.choose(mode.name, LEVEL_OPTION, "1");
    });
    Transition::after_menu(move |shell| next(path, shell))
}

fn offer_game(replay: Replay, sender: String, shell: &Shell) -> Transition {
    let mode = replay.setup.mode;
    let name =
        if sender.is_empty() { tr("a-friend").to_text(&shell.language) } else { sender.clone() };
    let mut card = Card::new(mode.title, shell);
    let length = Clock::Seconds(replay.end());
    card.text(tr("game-from").with("name", &name).with("time", &length), shell);
    card.preview = Preview::Game(shell.frozen_copy(&Playthrough::new(&replay)).into());
    let to_watch = replay.clone();
    let watched_sender = sender.clone();
    card.choice(tr("race-it"), shell, move |shell| {
        shell.store.receive(replay.clone(), sender);
        Transition::after_menu(move |shell| Play::race_replay(replay, name, None, shell))
    });
    card.choice(tr("watch-it"), shell, move |shell| {
        shell.store.receive(to_watch.clone(), watched_sender);
        Transition::open(Watch::new(&to_watch, 0, &shell.jobs))
    });
    Transition::open(card)
}
