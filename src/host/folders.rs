//! Where the player's files are.

use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::base::program;

/// The environment variable that moves the player's files, such as `CENTICADE_HOME`.
pub(crate) fn home_variable() -> String {
    program::name().to_uppercase().replace('-', "_") + "_HOME"
}

/// The folder for settings, records and saves: that of the variable, or the platform's usual one.
pub(crate) fn data() -> Option<PathBuf> {
    let chosen = std::env::var_os(home_variable()).filter(|path| !path.is_empty());
    let usual = || {
        Some(
            etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .data_dir()
                .join(program::name()),
        )
    };
    chosen.map(PathBuf::from).or_else(usual)
}

/// The assets folder that every copy of the program has, however it was installed.
pub(crate) fn assets_folder() -> Option<PathBuf> {
    Some(data()?.join("assets"))
}

/// The folders in which custom files are looked for, in order. They need not exist.
pub(crate) fn assets() -> Vec<PathBuf> {
    let beside_program =
        std::env::current_exe().ok().map(|program| program.with_file_name("assets"));
    let mut folders = Vec::new();
    for folder in [Some("assets".into()), beside_program, assets_folder()].into_iter().flatten() {
        let is_same =
            |other: &PathBuf| std::path::absolute(other).ok() == std::path::absolute(&folder).ok();
        if !folders.iter().any(is_same) {
            folders.push(folder);
        }
    }
    folders
}
