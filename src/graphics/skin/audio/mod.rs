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

    /// Decodes the music in an endless loop, one block at a time. The file is first read when the
    /// first block is asked for. No block is empty, and they end only if the file gives no sound.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = Recording> + Send + use<> {
        let one_pass = |file: SkinFile| {
            let blocks = Decoder::open(&file).ok()?.map_while(Result::ok);
            let mut blocks = blocks.filter(|block| !block.frames.is_empty()).peekable();
            blocks.peek()?;
            Some(blocks)
        };
        std::iter::repeat(self.file.clone()).map_while(one_pass).flatten()
    }

    /// Decodes the music on another thread, a little ahead of whoever takes the blocks.
    pub(crate) fn stream(&self) -> Receiver<Recording> {
        let (sender, receiver) = mpsc::sync_channel(BLOCKS_AHEAD);
        let mut blocks = self.blocks();
        thread::spawn(move || blocks.try_for_each(|block| sender.send(block)));
        receiver
    }
}

impl PartialEq for Track {
    fn eq(&self, other: &Self) -> bool {
        (&self.file.path, self.stamp) == (&other.file.path, other.stamp)
    }
}
