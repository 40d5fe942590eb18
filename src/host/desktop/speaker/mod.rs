//! Sound on its way to the system's default output.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod output;
#[cfg(target_os = "linux")]
mod servers;

use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::thread;
use std::time::Duration;

use crate::engine::sound::Sound;

/// More sounds than this, waiting for a device that does not answer, are discarded.
const MOST_WAITING: usize = 32;
/// How often an output is looked for while there is none, and checked while it is silent.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// Each sound with its volume.
type Sounds = Receiver<(Sound, f32)>;

/// Plays sounds if it can. With no device it is silent, and says nothing of it.
pub(super) struct Speaker(SyncSender<(Sound, f32)>);

impl Speaker {
    /// Finds the device on another thread, so that it cannot delay the first frame.
    pub(super) fn open() -> Self {
        let (sender, sounds) = mpsc::sync_channel(MOST_WAITING);
        thread::spawn(move || {
            while discard(&sounds) != TryRecvError::Disconnected {
                output::play(&sounds);
                thread::sleep(CHECK_INTERVAL);
            }
        });
        Self(sender)
    }

    pub(super) fn play(&self, voice: (Sound, f32)) {
        self.0.try_send(voice).ok();
    }
}

/// The sounds that waited for an output would come too late.
fn discard(sounds: &Sounds) -> TryRecvError {
    loop {
        if let Err(end) = sounds.try_recv() {
            return end;
        }
    }
}
