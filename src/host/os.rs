//! What the program takes from the operating system: the player's folders, threads and signals.

use std::env;
use std::path::{PathBuf, absolute};
use std::sync::Arc;
use std::thread;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use crate::base::jobs::{Job, Jobs, Runner};
use crate::base::program;
use crate::capture::disk::remove_part_files_and_stop;

/// The name of the environment variable that sets the folder for the player's files, such as
/// `CENTICADE_HOME`.
fn home_variable() -> String {
    program::name().to_uppercase().replace('-', "_") + "_HOME"
}

/// The folder for settings, records and saves: the one given in the environment variable that
/// [`home_variable`] names, or else one in the platform's data folder.
pub(crate) fn data_folder() -> Result<PathBuf> {
    if let Some(chosen) = env::var_os(home_variable())
        && !chosen.is_empty()
    {
        return Ok(chosen.into());
    }
    let platform = etcetera::base_strategy::choose_native_strategy().ok().with_context(|| {
        format!("cannot tell where your home folder is; set {}", home_variable())
    })?;
    Ok(platform.data_dir().join(program::name()))
}

/// The player's own folder for custom sprites and skins: `assets` in the data folder. It does not
/// depend on where the program is installed.
pub(crate) fn own_assets_folder() -> Option<PathBuf> {
    Some(data_folder().ok()?.join("assets"))
}

/// The folders to search, in order, for custom sprites, sounds and skins. They need not exist.
pub(crate) fn assets_folders() -> Vec<PathBuf> {
    let in_working_folder = Some(PathBuf::from("assets"));
    let beside_program = env::current_exe().ok().map(|program| program.with_file_name("assets"));
    let mut folders = Vec::new();
    for folder in [in_working_folder, beside_program, own_assets_folder()].into_iter().flatten() {
        let is_same = |other: &PathBuf| absolute(other).ok() == absolute(&folder).ok();
        if !folders.iter().any(is_same) {
            folders.push(folder);
        }
    }
    folders
}

/// A job runner that does long work in the background, with a thread for each job.
pub(crate) fn jobs() -> Jobs {
    Jobs::new(Arc::new(ThreadPerJob))
}

struct ThreadPerJob;

impl Runner for ThreadPerJob {
    fn run(&self, job: Job) {
        thread::spawn(move || job.finish());
    }
}

/// Makes a write past the file size limit (`ulimit -f`) return an error, and not kill the program.
#[cfg(unix)]
pub(crate) fn survive_file_size_limit() {
    let unread_flag = Arc::new(std::sync::atomic::AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, unread_flag).ok();
}

/// Makes Ctrl+C and a request to terminate remove half-written files before they end the program.
#[cfg(unix)]
pub(crate) fn clean_up_on_interrupt() {
    use signal_hook::consts::{SIGINT, SIGTERM};
    static WATCHER: std::sync::Once = std::sync::Once::new();
    WATCHER.call_once(|| {
        let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else {
            return;
        };
        thread::spawn(move || {
            for signal in &mut signals {
                remove_part_files_and_stop(|| {
                    signal_hook::low_level::emulate_default_handler(signal).ok();
                });
            }
        });
    });
}

/// Makes Ctrl+C remove half-written files before it ends the program.
#[cfg(not(unix))]
pub(crate) fn clean_up_on_interrupt() {
    /// The exit status that shells report for a program that Ctrl+C has ended.
    const INTERRUPTED: i32 = 130;
    ctrlc::set_handler(|| remove_part_files_and_stop(|| std::process::exit(INTERRUPTED))).ok();
}
