//! Plays sound effects and music on the system's default audio output.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod output;

use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::sound::{AudioCommand, Music, MusicBlocks};

/// The most audio commands that are queued while the device is not taking them. More are discarded.
const MAX_WAITING: usize = 32;
/// How often to look for an audio output if there is none, or to check that an idle one still
/// works.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// How many blocks of music are decoded ahead of playback. A file's block is about 1,000 stereo
/// samples, and a score's about 5,000.
const MUSIC_BLOCKS_AHEAD: usize = 64;

/// Plays sounds and music. With no audio device it stays silent, and reports no error.
pub(super) struct Speaker {
    commands: SyncSender<AudioCommand>,
    /// The music and the volume that were last sent to the output.
    music: Option<(Music, f32)>,
    music_sent_at: Instant,
}

impl Speaker {
    /// Starts looking for the device on another thread, so that it cannot delay the first frame.
    pub(super) fn open() -> Self {
        let (sender, commands) = mpsc::sync_channel(MAX_WAITING);
        thread::spawn(move || keep_playing(&commands));
        Self { commands: sender, music: None, music_sent_at: Instant::now() }
    }

    pub(super) fn play(&self, command: AudioCommand) {
        self.commands.try_send(command).ok();
    }

    /// Sets the music and its volume (0 to 1), or stops it with `None`. Unchanged music is sent
    /// again every second, so that an output which is connected later plays it too.
    pub(super) fn set_music(&mut self, music: Option<(Music, f32)>, now: Instant) {
        let is_due_again = music.is_some() && now > self.music_sent_at + CHECK_INTERVAL;
        if music == self.music && !is_due_again {
            return;
        }
        if self.commands.try_send(AudioCommand::Music(music.clone())).is_ok() {
            self.music = music;
            self.music_sent_at = now;
        }
    }
}

/// Plays the audio commands, reconnecting whenever the output is lost, until the [`Speaker`] is
/// dropped.
fn keep_playing(commands: &Receiver<AudioCommand>) {
    loop {
        match commands.try_recv() {
            // A sound that waited for an output would come too late.
            Ok(_) => {}
            Err(TryRecvError::Empty) => {
                output::play(commands);
                thread::sleep(CHECK_INTERVAL);
            }
            Err(TryRecvError::Disconnected) => return,
        }
    }
}

/// Decodes music on another thread, a little ahead of the mixer, until its blocks are dropped.
fn decode_music(music: &Music) -> MusicBlocks {
    let (sender, receiver) = mpsc::sync_channel(MUSIC_BLOCKS_AHEAD);
    let blocks = music.blocks();
    thread::spawn(move || {
        for block in blocks {
            if sender.send(block).is_err() {
                break;
            }
        }
    });
    Box::new(std::iter::from_fn(move || receiver.try_recv().ok()))
}
