//! Where the player's files are.

use std::env;
use std::path::{PathBuf, absolute};

use etcetera::BaseStrategy;

use crate::base::program;

/// The environment variable that moves the player's files, such as `CENTICADE_HOME`.
pub(crate) fn home_variable() -> String {
    program::name().to_uppercase().replace('-', "_") + "_HOME"
}

/// The folder for settings, records and saves: the one that [`home_variable`] names, or else the
/// platform's usual one.
pub(crate) fn data() -> Option<PathBuf> {
    if let Some(chosen) = env::var_os(home_variable())
        && !chosen.is_empty()
    {
        return Some(chosen.into());
    }
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.data_dir().join(program::name()))
}

/// The assets folder that every copy of the program has, however it was installed.
pub(crate) fn assets_folder() -> Option<PathBuf> {
    Some(data()?.join("assets"))
}

/// The folders in which custom files are looked for, in order. They need not exist.
pub(crate) fn assets() -> Vec<PathBuf> {
    let in_working_folder = Some(PathBuf::from("assets"));
    let beside_program = env::current_exe().ok().map(|program| program.with_file_name("assets"));
    let mut folders = Vec::new();
    for folder in [in_working_folder, beside_program, assets_folder()].into_iter().flatten() {
        let is_same = |other: &PathBuf| absolute(other).ok() == absolute(&folder).ok();
        if !folders.iter().any(is_same) {
            folders.push(folder);
        }
    }
    folders
}
