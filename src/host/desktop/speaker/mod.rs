//! Plays sound effects and music on the system's default audio output.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod output;

use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::sound::{AudioCommand, Loop, MusicBlocks};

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
    /// The loops and their volumes that were last sent to the output.
    loops: Vec<(Loop, f32)>,
    loops_sent_at: Instant,
}

impl Speaker {
    /// Starts looking for the device on another thread, so that it cannot delay the first frame.
    pub(super) fn open() -> Self {
        let (sender, commands) = mpsc::sync_channel(MAX_WAITING);
        thread::spawn(move || keep_playing(&commands));
        Self { commands: sender, loops: Vec::new(), loops_sent_at: Instant::now() }
    }

    pub(super) fn play(&self, command: AudioCommand) {
        self.commands.try_send(command).ok();
    }

    /// Sets the music and the other loops, each with its volume (0 to 1). Unchanged ones are sent
    /// again every second, so that an output which is connected later plays them too.
    pub(super) fn set_loops(&mut self, loops: Vec<(Loop, f32)>, now: Instant) {
        let is_due_again = !loops.is_empty() && now > self.loops_sent_at + CHECK_INTERVAL;
        if loops == self.loops && !is_due_again {
            return;
        }
        if self.commands.try_send(AudioCommand::Loops(loops.clone())).is_ok() {
            self.loops = loops;
            self.loops_sent_at = now;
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
fn decode_music(music: &Loop) -> MusicBlocks {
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
