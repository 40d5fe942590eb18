//! The name and the folder that a new skin gets among the player's own.

use crate::app::Shell;
use crate::base::files::{numbered, safe_name};
use crate::graphics::skin::{Pack, Package, SkinDraft, SkinError};

/// The endless names that a new skin may get. They leave out those that would hide another skin or
/// be hidden by one, but not the exact names of the zips among the player's own.
pub(in crate::app) fn free_skin_names(
    wanted: &str,
    shell: &Shell,
) -> impl Iterator<Item = String> + use<> {
    let own_folder = shell.store.imports().assets();
    let mut folders = shell.sources.folders.clone();
    folders.push(own_folder.clone());
    let mut skins = Package::all(&*shell.files, &folders);
    skins.push(Package { name: Package::NONE.into(), path: None });
    numbered(&safe_name(wanted)).filter(move |name| {
        let own_zip = own_folder.join("skins").join(format!("{name}.zip"));
        let mut namesakes =
            skins.iter().filter(|skin| skin.name.to_lowercase() == name.to_lowercase());
        namesakes.all(|skin| skin.path.as_ref() == Some(&own_zip))
    })
}

/// Begins a skin with the files of `base`, in a new folder among the player's own skins.
pub(in crate::app) fn new_draft(
    name: &str,
    base: Pack,
    shell: &Shell,
) -> Result<SkinDraft, SkinError> {
    let skins = shell.store.imports().assets().join("skins");
    let is_free = |name: &String| {
        shell.files.is_free(&skins.join(name))
            && shell.files.is_free(&skins.join(format!("{name}.zip")))
    };
    let name = free_skin_names(name, shell).find(is_free).expect("the names never end");
    SkinDraft::new(shell.files.clone(), shell.catalogue.asset_names(), skins.join(name), base)
}
