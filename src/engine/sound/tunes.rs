//! The notes of each sound.

use super::Sound;

#[derive(Clone, Copy, Debug)]
pub(super) enum Timbre {
    /// A sine with a little of its octave.
    Bell,
    /// Odd harmonics: hollow, like an old console.
    Reed,
    /// Noise whose brightness follows the pitch.
    Hiss,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) timbre: Timbre,
    /// In seconds from the start of the sound.
    pub(super) start: f32,
    pub(super) length: f32,
    /// In semitones from the A of 440 Hz, at the note's start and at its end.
    pub(super) pitch: (f32, f32),
    pub(super) loudness: f32,
}

fn sweep(timbre: Timbre, length: f32, from: i8, to: i8, loudness: f32) -> Note {
    Note { timbre, start: 0.0, length, pitch: (from.into(), to.into()), loudness }
}

/// Notes one after another, `beat` apart, of which the last rings on.
fn melody(timbre: Timbre, beat: f32, pitches: &[i8], loudness: f32) -> Vec<Note> {
    let note = |(index, &pitch): (usize, &i8)| {
        let length = beat * if index + 1 == pitches.len() { 4.0 } else { 2.0 };
        Note { start: beat * index as f32, ..sweep(timbre, length, pitch, pitch, loudness) }
    };
    pitches.iter().enumerate().map(note).collect()
}

/// How many semitones a step of a combo is above the first. The scale is pentatonic, so that any
/// run of hits is a tune.
pub(super) fn rise(combo: u8) -> i8 {
    let step = usize::from(combo.min(12));
    12 * (step / 5) as i8 + [0, 2, 4, 7, 9][step % 5]
}

pub(super) fn notes(sound: Sound) -> Vec<Note> {
    use Timbre::{Bell, Hiss, Reed};
    match sound {
        Sound::Wall => vec![sweep(Bell, 0.05, -9, -11, 0.3)],
        Sound::Paddle => vec![sweep(Bell, 0.11, -14, -9, 0.6), sweep(Hiss, 0.02, 24, 12, 0.15)],
        Sound::Brick(combo) => {
            let pitch = 3 + rise(combo);
            vec![sweep(Bell, 0.16, pitch, pitch, 0.45), sweep(Hiss, 0.03, 40, 24, 0.15)]
        }
        Sound::Clink => vec![sweep(Bell, 0.07, 20, 20, 0.2), sweep(Bell, 0.05, 26, 26, 0.12)],
        Sound::Explosion => vec![sweep(Hiss, 0.45, 24, -20, 0.7), sweep(Bell, 0.3, -22, -40, 0.6)],
        Sound::Shot => vec![sweep(Reed, 0.08, 22, 4, 0.16)],
        Sound::Food => vec![sweep(Bell, 0.11, 0, 14, 0.5)],
        Sound::Slide => vec![sweep(Hiss, 0.04, 20, 6, 0.25), sweep(Bell, 0.06, -8, -13, 0.4)],
        Sound::Bonus => melody(Bell, 0.055, &[10, 15, 22], 0.35),
        Sound::Penalty => melody(Reed, 0.07, &[-7, -13], 0.25),
        Sound::Miss => vec![sweep(Reed, 0.45, -3, -24, 0.35)],
        Sound::LevelCleared => melody(Bell, 0.08, &[3, 7, 10, 15], 0.4),
        Sound::Won => melody(Bell, 0.11, &[3, 7, 10, 15, 10, 15, 19], 0.4),
        Sound::Lost => melody(Reed, 0.17, &[-2, -6, -9, -14], 0.28),
    }
}
