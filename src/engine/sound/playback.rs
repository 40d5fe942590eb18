//! Recorded sound, at the output's rate.

use std::sync::Arc;
use std::sync::mpsc::Receiver;

use crate::graphics::skin::audio::Recording;

/// An effect that is playing, or music.
pub(super) struct Playback {
    block: Arc<Recording>,
    /// Where the blocks of music come from.
    stream: Option<Receiver<Recording>>,
    next: usize,
    /// The frames on either side of the present, and how far it is from the first to the second.
    pair: [[f32; 2]; 2],
    between: f32,
    /// The seconds of the recording that each sample of the output takes.
    step: f32,
    pub(super) gain: f32,
}

impl Playback {
    pub(super) fn effect(block: Arc<Recording>, step: f32, gain: f32) -> Self {
        Self { block, stream: None, next: 0, pair: [[0.0; 2]; 2], between: 0.0, step, gain }
    }

    pub(super) fn music(stream: Receiver<Recording>, step: f32, gain: f32) -> Self {
        let nothing = Recording { rate: 44_100, frames: Vec::new() };
        Self { stream: Some(stream), ..Self::effect(nothing.into(), step, gain) }
    }

    /// Left and right. `None` once an effect has ended, or while music waits for its decoder.
    pub(super) fn sample(&mut self) -> Option<[f32; 2]> {
        while self.between >= 1.0 {
            while self.next == self.block.frames.len() {
                (self.block, self.next) = (self.stream.as_ref()?.try_recv().ok()?.into(), 0);
            }
            let frame = self.block.frames[self.next].map(|sample| f32::from(sample) / 32768.0);
            (self.pair, self.next, self.between) =
                ([self.pair[1], frame], self.next + 1, self.between - 1.0);
        }
        let ([from, to], between) = (self.pair, self.between);
        self.between += self.step * self.block.rate as f32;
        Some([0, 1].map(|side| self.gain * (from[side] + (to[side] - from[side]) * between)))
    }
}
