//! Where sets of levels lie on the player's disk.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::games::level_sets::{entries, is_for_snake};

/// Below the home folder.
const PLAYERS_FOLDERS: [&str; 3] =
    [".lbreakouthd/levels", ".local/share/lbreakouthd/levels", ".lgames/lbreakout2-levels"];
const INSTALL_ROOTS: [&str; 5] = [
    "/usr/share/games",
    "/usr/share",
    "/usr/local/share/games",
    "/usr/local/share",
    "/opt/homebrew/share",
];
const INSTALLED_FOLDERS: [&str; 2] = ["lbreakouthd/levels", "lbreakout2/levels"];

/// The files that may be sets for one player.
pub(super) fn sets(asset_folders: &[PathBuf]) -> Vec<PathBuf> {
    find(asset_folders, |path| !holds_arenas(path))
}

/// The files that may be sets for two.
pub(super) fn arenas(asset_folders: &[PathBuf]) -> Vec<PathBuf> {
    find(asset_folders, holds_arenas)
}

pub(crate) fn holds_arenas(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"N_"))
}

/// Unread files: custom ones, the player's own from LBreakout, and then an installed LBreakout's.
fn find(asset_folders: &[PathBuf], is_wanted: fn(&Path) -> bool) -> Vec<PathBuf> {
    let custom = asset_folders.iter().map(|folder| folder.join("levels"));
    let home = std::env::home_dir();
    let players = home.iter().flat_map(|home| PLAYERS_FOLDERS.map(|folder| home.join(folder)));
    let installed = INSTALL_ROOTS
        .into_iter()
        .flat_map(|root| INSTALLED_FOLDERS.map(|folder| Path::new(root).join(folder)));
    let mut seen = HashSet::new();
    custom
        .chain(players)
        .chain(installed)
        .filter(|folder| folder.canonicalize().is_ok_and(|real| seen.insert(real)))
        .flat_map(|folder| entries(&folder))
        .filter(|path| is_wanted(path) && !is_for_snake(path) && path.is_file())
        .collect()
}
