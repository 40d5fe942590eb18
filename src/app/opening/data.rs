//! All of a player's data as one zip: the page gives it, and the page or the desktop opens it.

use std::path::Path;

use crate::app::card::Card;
use crate::app::loading::Work;
use crate::app::prelude::*;
use crate::base::{program, text};
use crate::graphics::skin::{Pack, Package, SkinFile};
use crate::store::is_data_document;

/// The files of the data folder that a pack holds, if it holds one.
pub(super) fn data_folder_in(pack: &Pack) -> Option<Pack> {
    let is_document = |file: &&SkinFile| {
        let name = Path::new(file.path.file_name().unwrap_or_default());
        is_data_document(name, || text::read_from(file.open().ok()?, 16).ok())
    };
    let documents = pack.files.iter().filter(is_document);
    let outermost = documents.min_by_key(|file| file.path.iter().count())?;
    Some(pack.clone().under(outermost.path.parent()?))
}

/// Opens a card that offers to add the files of another data folder to the player's own.
pub(super) fn offer(data: Pack, shell: &Shell) -> Transition {
    let mut card = Card::new(tr("data-title"), shell);
    card.text(tr("data-about"), shell);
    card.choice(tr("data-add"), shell, |_| add(data));
    Transition::open(card)
}

fn add(data: Pack) -> Transition {
    Transition::after_menu(move |shell| {
        // The game that has just been closed is saved first, so that its file counts as taken.
        shell.store.flush();
        let imports = shell.store.imports();
        let language = shell.language.clone();
        let adding = Work::start_once(&shell.jobs, move |_| {
            let mut files = Vec::new();
            for file in &data.files {
                let bytes = file.read().map_err(|cause| file.error(cause).to_text(&language))?;
                files.push((file.spelled_name().into(), bytes.into()));
            }
            imports.merge(&files).map_err(|error| error.to_text(&language))
        });
        adding.then(None, shell, |outcome, shell| {
            shell.reload();
            match outcome {
                Ok(()) => shell.notify(tr("data-added")),
                Err(error) => shell.warn(error),
            }
            Transition::Menu
        })
    })
}

/// Packs the data folder into a zip, and has the browser download that.
pub(in crate::app) fn download(shell: &mut Shell) -> Transition {
    // The zip is recognized by `progress.json`, which a new player does not have yet.
    shell.store.change_progress(|_| {});
    shell.store.flush();
    let files = shell.files.clone();
    let folder = shell.store.folder().to_path_buf();
    let names = shell.catalogue.asset_names();
    let zipping = Work::start_once(&shell.jobs, move |_| {
        Pack::open(&files, &Package::at(folder.clone(), true), &names)?.under(&folder).to_zip()
    });
    zipping.then(None, shell, |zip, shell| {
        let imports = shell.store.imports();
        let name = format!("{}-data-{}", program::name(), shell.today());
        let path_of = |stem: &str| imports.shared().join(format!("{stem}.zip"));
        match zip.map(|zip| imports.keep_as(&name, path_of, &zip)) {
            Ok(Ok(path)) => shell.download(&path),
            Ok(Err(error)) => shell.warn(error),
            Err(error) => shell.warn(error),
        }
        Transition::Stay
    })
}
