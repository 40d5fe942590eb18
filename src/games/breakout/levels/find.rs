//! Where sets of levels lie on the player's disk.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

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

/// The files that may be sets, unread: custom ones, the player's own LBreakout sets, and then
/// those of an installed LBreakout.
pub(crate) fn find(asset_folders: &[PathBuf]) -> Vec<PathBuf> {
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
        .flat_map(|folder| sets_in(&folder))
        .collect()
}

fn sets_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut sets = Vec::from_iter(
        entries
            .filter(|entry| is_set_name(&entry.file_name().to_string_lossy()))
            .map(|entry| entry.path())
            .filter(|path| path.is_file()),
    );
    sets.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    sets
}

/// Leaves out hidden files, editors' backups and LBreakout's two-player arenas.
fn is_set_name(name: &str) -> bool {
    !(name.starts_with('.') || name.ends_with('~') || name.starts_with("N_"))
}
