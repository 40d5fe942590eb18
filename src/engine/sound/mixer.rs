//! All that is heard, as one stream of samples.

use std::sync::Arc;

use super::playback::Playback;
use super::synth::Synth;
use super::{Sound, tunes};
use crate::graphics::skin::audio::{Recording, Track};

const MAX_RECORDINGS: usize = 16;

/// What the mixer can be told. Volumes are from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AudioCommand {
    /// An effect, with the skin's recording of it if there is one.
    Play { sound: Sound, recording: Option<Arc<Recording>>, volume: f32 },
    /// The music from now on. One that is playing already goes on.
    Music(Option<(Track, f32)>),
}

/// Gives stereo samples from −1 to 1.
pub(crate) struct Mixer {
    seconds_per_sample: f32,
    synth: Synth,
    recordings: Vec<Playback>,
    music: Option<(Track, Playback)>,
}

impl Mixer {
    pub(crate) fn new(sample_rate: u32) -> Self {
        let seconds_per_sample = 1.0 / sample_rate as f32;
        Self {
            seconds_per_sample,
            synth: Synth::new(sample_rate),
            recordings: Vec::new(),
            music: None,
        }
    }

    pub(crate) fn obey(&mut self, order: AudioCommand) {
        // Squared, because the ear hears ratios.
        let (gain, step) = (|volume: f32| volume * volume, self.seconds_per_sample);
        match order {
            AudioCommand::Play { sound, recording: None, volume } => {
                self.synth.play(sound, gain(volume))
            }
            AudioCommand::Play { sound, recording: Some(recording), volume } => {
                let rise = if let Sound::Brick(combo) = sound { tunes::rise(combo) } else { 0 };
                let speed = libm::exp2f(f32::from(rise) / 12.0);
                self.recordings.push(Playback::effect(recording, step * speed, gain(volume)));
                self.recordings.drain(..self.recordings.len().saturating_sub(MAX_RECORDINGS));
            }
            AudioCommand::Music(wanted) => {
                self.music = wanted.map(|(track, volume)| match self.music.take() {
                    Some((old, mut playback)) if old == track => {
                        playback.gain = gain(volume);
                        (track, playback)
                    }
                    _ => (track.clone(), Playback::music(track.stream(), step, gain(volume))),
                });
            }
        }
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.synth.is_silent() && self.recordings.is_empty() && self.music.is_none()
    }

    /// Left and right.
    pub(crate) fn sample(&mut self) -> [f32; 2] {
        let mut sum = [self.synth.sample(); 2];
        let mut add = |[left, right]: [f32; 2]| sum = [sum[0] + left, sum[1] + right];
        self.recordings.retain_mut(|playback| playback.sample().map(&mut add).is_some());
        self.music.as_mut().and_then(|(_, playback)| playback.sample()).map(add);
        // Many sounds at once are squeezed, not clipped.
        sum.map(|sum| sum / (1.0 + sum * sum).sqrt())
    }
}

/// A built-in sound, as the bytes of a WAV file.
pub(crate) fn wav(sound: Sound) -> Vec<u8> {
    const RATE: u32 = 44_100;
    const SAMPLE_BYTES: u16 = 2;
    const HEADER_BYTES_AFTER_LENGTH: u32 = 36;
    let mut synth = Synth::new(RATE);
    synth.play(sound, 1.0);
    let mut samples = Vec::new();
    while !synth.is_silent() {
        samples.extend(((synth.sample() * 32767.0) as i16).to_le_bytes());
    }
    let integer_encoding = 1_u16;
    let channels = 1_u16;
    let format = [
        &integer_encoding.to_le_bytes()[..],
        &channels.to_le_bytes(),
        &RATE.to_le_bytes(),
        &(RATE * u32::from(SAMPLE_BYTES)).to_le_bytes(),
        &SAMPLE_BYTES.to_le_bytes(),
        &(8 * SAMPLE_BYTES).to_le_bytes(),
    ]
    .concat();
    [
        &b"RIFF"[..],
        &(HEADER_BYTES_AFTER_LENGTH + samples.len() as u32).to_le_bytes(),
        b"WAVEfmt ",
        &(format.len() as u32).to_le_bytes(),
        &format,
        b"data",
        &(samples.len() as u32).to_le_bytes(),
        &samples,
    ]
    .concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn left_side(orders: impl IntoIterator<Item = AudioCommand>) -> Vec<f32> {
        let mut mixer = Mixer::new(44_100);
        orders.into_iter().for_each(|order| mixer.obey(order));
        std::iter::from_fn(|| (!mixer.is_silent()).then(|| mixer.sample()[0])).collect()
    }

    #[test]
    fn volume_scales_and_a_crowd_does_not_clip() {
        let peak = |sound, volume, count| {
            let samples =
                left_side(vec![AudioCommand::Play { sound, recording: None, volume }; count]);
            samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
        };
        assert!(peak(Sound::Food, 0.5, 1) < peak(Sound::Food, 1.0, 1) / 3.0);
        assert!(peak(Sound::Explosion, 1.0, 50) < 1.0);
    }

    #[test]
    fn a_recording_keeps_its_length_at_any_rate_and_a_combo_raises_its_pitch() {
        for (rate, combo, length) in [(8000, 0, 44_100), (96_000, 0, 44_100), (8000, 5, 22_050)] {
            let recording = Some(Recording { rate, frames: vec![[8192, 0]; rate as usize] }.into());
            let samples = left_side([AudioCommand::Play {
                sound: Sound::Brick(combo),
                recording,
                volume: 1.0,
            }]);
            assert!(samples.len().abs_diff(length) < 10, "{rate}: {}", samples.len());
            assert!((samples[1000] - 0.2425).abs() < 0.001);
        }
    }
}
