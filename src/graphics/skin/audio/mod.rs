//! Recorded sound: effects, which are decoded whole, and music, which is decoded as it plays.

mod decoder;
mod downmix;
mod wav;

use std::sync::mpsc::{self, Receiver};
use std::thread;

use decoder::Decoder;

use super::error::Cause;
use super::file::{SkinFile, Stamp};

const MAX_EFFECT_SECONDS: usize = 30;
/// How far the decoding of music runs ahead. A block is about a thousand frames.
const BLOCKS_AHEAD: usize = 64;

/// Some sound in memory.
#[derive(Debug, PartialEq)]
pub(crate) struct Recording {
    /// Frames a second.
    pub(crate) rate: u32,
    /// Left and right.
    pub(crate) frames: Vec<[i16; 2]>,
}

/// A file of music whose start is known to be sound.
#[derive(Clone, Debug)]
pub(crate) struct Track {
    file: SkinFile,
    stamp: Stamp,
}

impl Recording {
    pub(super) fn read(file: &SkinFile) -> Result<Self, Cause> {
        let mut whole = Self { rate: 44_100, frames: Vec::new() };
        for block in Decoder::open(file)? {
            let block = block?;
            whole.rate = block.rate;
            whole.frames.extend(block.frames);
            if whole.frames.len() > MAX_EFFECT_SECONDS * whole.rate as usize {
                return Err(Cause::SoundTooLong);
            }
        }
        whole.frames.shrink_to_fit();
        Ok(whole)
    }
}

impl Track {
    pub(super) fn open(file: &SkinFile, stamp: Stamp) -> Result<Self, Cause> {
        Decoder::open(file)?.take(BLOCKS_AHEAD).try_for_each(|block| block.map(drop))?;
        Ok(Self { file: file.clone(), stamp })
    }

    /// Decodes it round and round on another thread, a little ahead of whoever takes the blocks.
    pub(crate) fn stream(&self) -> Receiver<Recording> {
        let ((sender, receiver), file) = (mpsc::sync_channel(BLOCKS_AHEAD), self.file.clone());
        thread::spawn(move || {
            loop {
                let sound = Decoder::open(&file).ok()?.map_while(Result::ok);
                let mut sound = sound.filter(|block| !block.frames.is_empty()).peekable();
                sound.peek()?;
                if sound.any(|block| sender.send(block).is_err()) {
                    return Some(());
                }
            }
        });
        receiver
    }
}

impl PartialEq for Track {
    fn eq(&self, other: &Self) -> bool {
        (&self.file.path, self.stamp) == (&other.file.path, other.stamp)
    }
}
