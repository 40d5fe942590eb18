//! Sound on its way to the system's default output.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod output;

use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::sound::AudioCommand;
use crate::graphics::skin::audio::Track;

/// More sounds than this, waiting for a device that does not answer, are discarded.
const MAX_WAITING: usize = 32;
/// How often an output is looked for while there is none, and checked while it is silent.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

type Sounds = Receiver<AudioCommand>;

/// Plays sounds if it can. With no device it is silent, and says nothing of it.
pub(super) struct Speaker {
    sender: SyncSender<AudioCommand>,
    /// The music that was last ordered, and when.
    music: Option<(Track, f32)>,
    ordered_at: Instant,
}

impl Speaker {
    /// Finds the device on another thread, so that it cannot delay the first frame.
    pub(super) fn open() -> Self {
        let (sender, sounds) = mpsc::sync_channel(MAX_WAITING);
        thread::spawn(move || {
            while discard(&sounds) != TryRecvError::Disconnected {
                output::play(&sounds);
                thread::sleep(CHECK_INTERVAL);
            }
        });
        Self { sender, music: None, ordered_at: Instant::now() }
    }

    pub(super) fn play(&self, order: AudioCommand) {
        self.sender.try_send(order).ok();
    }

    /// Music is ordered again and again, because an output that is found later has not heard of it.
    pub(super) fn set_music(&mut self, music: Option<(&Track, f32)>, now: Instant) {
        let is_new = music != self.music.as_ref().map(|(track, volume)| (track, *volume));
        if is_new || music.is_some() && now > self.ordered_at + CHECK_INTERVAL {
            let music = music.map(|(track, volume)| (track.clone(), volume));
            if self.sender.try_send(AudioCommand::Music(music.clone())).is_ok() {
                (self.music, self.ordered_at) = (music, now);
            }
        }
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
