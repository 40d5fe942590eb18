//! Leaves no part-file behind when the program is interrupted.

use crate::capture::disk::remove_part_files_and_stop;

/// From now on, Ctrl+C and a request to end remove what is half written before they end the program.
#[cfg(unix)]
pub(super) fn clean_up_on_interrupt() {
    use signal_hook::consts::{SIGINT, SIGTERM};
    static WATCHER: std::sync::Once = std::sync::Once::new();
    WATCHER.call_once(|| {
        let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else {
            return;
        };
        std::thread::spawn(move || {
            for signal in &mut signals {
                remove_part_files_and_stop(|| {
                    signal_hook::low_level::emulate_default_handler(signal).ok();
                });
            }
        });
    });
}

/// From now on, Ctrl+C removes what is half written before it ends the program.
#[cfg(not(unix))]
pub(super) fn clean_up_on_interrupt() {
    /// What shells report of a program that Ctrl+C has ended.
    const INTERRUPTED: i32 = 130;
    ctrlc::set_handler(|| remove_part_files_and_stop(|| std::process::exit(INTERRUPTED))).ok();
}
