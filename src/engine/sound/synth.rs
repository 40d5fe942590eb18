//! Notes to samples.

use std::f32::consts::TAU;

use super::Sound;
use super::tunes::{Note, Timbre, notes};
use crate::base::chance::Chance;

const MAX_VOICES: usize = 24;
/// Seconds of fade-in, without which a note starts with a click.
const ATTACK: f32 = 0.003;

struct Voice {
    note: Note,
    /// Seconds into the note; negative before it starts.
    time: f32,
    /// In turns for a tone; the filter's last output for noise.
    state: f32,
}

/// The built-in sounds that are playing, as one stream of mono samples.
pub(super) struct Synth {
    seconds_per_sample: f32,
    voices: Vec<Voice>,
    noise: Chance,
}

impl Synth {
    pub(super) fn new(sample_rate: u32) -> Self {
        Self {
            seconds_per_sample: 1.0 / sample_rate as f32,
            voices: Vec::new(),
            noise: Chance::new(0),
        }
    }

    /// Starts a sound, with its samples multiplied by `gain`.
    pub(super) fn play(&mut self, sound: Sound, gain: f32) {
        let scaled = |note: Note| Note { loudness: note.loudness * gain, ..note };
        self.voices.extend(notes(sound).into_iter().map(|note| Voice {
            note: scaled(note),
            time: -note.start,
            state: 0.0,
        }));
        self.voices.drain(..self.voices.len().saturating_sub(MAX_VOICES));
    }

    pub(super) fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    pub(super) fn sample(&mut self) -> f32 {
        let step = self.seconds_per_sample;
        let sum: f32 =
            self.voices.iter_mut().map(|voice| voice.sample(step, &mut self.noise)).sum();
        self.voices.retain(|voice| voice.time < voice.note.length);
        sum
    }
}

impl Voice {
    fn sample(&mut self, step: f32, noise: &mut Chance) -> f32 {
        let Note { timbre, length, pitch: (from, to), loudness, .. } = self.note;
        self.time += step;
        if self.time < 0.0 {
            return 0.0;
        }
        let left = 1.0 - self.time / length;
        let turns = 440.0 * libm::exp2f((to + (from - to) * left) / 12.0) * step;
        self.state = match timbre {
            Timbre::Hiss => {
                self.state + (noise.between(-2.0, 2.0) - self.state) * (TAU * turns).min(1.0)
            }
            Timbre::Bell | Timbre::Reed => (self.state + turns).fract(),
        };
        let harmonic = |number: f32| libm::sinf(TAU * number * self.state);
        let wave = match timbre {
            Timbre::Bell => harmonic(1.0) + 0.25 * left * harmonic(2.0),
            Timbre::Reed => harmonic(1.0) + harmonic(3.0) / 3.0 + harmonic(5.0) / 6.0,
            Timbre::Hiss => self.state,
        };
        wave * loudness * (self.time / ATTACK).min(1.0) * left * left
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 44_100;

    fn samples(sounds: &[Sound], volume: f32) -> Vec<f32> {
        let mut synth = Synth::new(RATE);
        sounds.iter().for_each(|&sound| synth.play(sound, volume));
        std::iter::from_fn(|| (!synth.is_silent()).then(|| synth.sample())).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_short_audible_and_free_of_clicks() {
        for sound in Sound::ALL.into_iter().map(|it| it.0).chain([Sound::Brick(255)]) {
            let samples = samples(&[sound], 1.0);
            assert!(samples.len() < RATE as usize * 3 / 2 && peak(&samples) > 0.1, "{sound:?}");
            assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.01, "{sound:?}");
        }
    }

    #[test]
    fn the_first_brick_of_a_combo_is_the_c_above_concert_a() {
        let tenth = &samples(&[Sound::Brick(0)], 1.0)[2205..6615];
        assert_eq!(tenth.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count(), 52);
    }
}
