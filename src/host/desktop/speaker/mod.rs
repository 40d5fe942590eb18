//! Sound on its way to the system's default output.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod output;

use std::sync::mpsc::{self, SyncSender};
use std::thread;

use crate::engine::sound::Sound;

/// More sounds than this, waiting for a device that does not answer, are discarded.
const MOST_WAITING: usize = 32;

/// Plays sounds if it can. With no device it is silent, and says nothing of it.
pub(super) struct Speaker(SyncSender<(Sound, f32)>);

impl Speaker {
    /// Finds the device on another thread, so that it cannot delay the first frame.
    pub(super) fn open() -> Self {
        let (sender, sounds) = mpsc::sync_channel(MOST_WAITING);
        thread::spawn(move || output::play(sounds));
        Self(sender)
    }

    pub(super) fn play(&self, sound: Sound, volume: f32) {
        self.0.try_send((sound, volume)).ok();
    }
}
