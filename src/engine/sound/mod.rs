//! Sound: short effects and music, each synthesized as it plays or taken from a skin.

#[cfg(feature = "cli")]
mod mixer;
#[cfg(feature = "cli")]
mod score;

use std::f32::consts::TAU;
use std::mem::discriminant;

#[cfg(feature = "cli")]
pub(crate) use mixer::{AudioCommand, Loop, Mixer, MusicBlocks, music_wav, wav};
use strum::EnumString;

use crate::base::chance::Chance;

const MAX_VOICES: usize = 24;
/// The length of a note's fade-in, without which it would start with a click.
const ATTACK_SECONDS: f32 = 0.003;

/// A sound effect. A player can replace each with a file such as `assets/sounds/wall.wav`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sound {
    /// A soft knock.
    Wall,
    /// A round knock that rises in pitch.
    Paddle,
    /// A chime, as of a brick that breaks. The number, from 0 to 12, raises it by that many notes
    /// of a scale, so that a run of hits can climb.
    Brick(u8),
    /// A high tick, as of a hit that breaks nothing.
    Clink,
    /// A rumble.
    Explosion,
    /// A quick falling zap.
    Shot,
    /// A quick rising blip.
    Food,
    /// A short swish.
    Slide,
    /// Three rising notes.
    Bonus,
    /// Two falling notes.
    Penalty,
    /// A long fall, as when a life is lost and the game goes on.
    Miss,
    /// A short fanfare.
    LevelCleared,
    /// The fanfare with which the shell ends a game that is won.
    Won,
    /// The falling tune with which the shell ends a game that is lost.
    Lost,
    /// Two bright chimes, with which the shell gives a medal.
    Medal,
    /// A quick run up two octaves, with which the shell ends a game that sets a record.
    Record,
    /// A bugle call, with which the shell ends a race or a match that is won.
    RivalBeaten,
    /// A fanfare in two voices, with which the shell ends a campaign that is won.
    CampaignWon,
    /// A sound from the game's [own skin](crate::game::Program::skin). `Sound::Own("laser")` is the
    /// file `sounds/laser.wav` there, or an Ogg, FLAC or MP3 file of that name.
    Own(&'static str),
}

impl Sound {
    /// Every built-in sound, with the name of its file in a skin.
    pub(crate) const ALL: [(Self, &str); 18] = [
        (Self::Wall, "wall"),
        (Self::Paddle, "paddle"),
        (Self::Brick(0), "brick"),
        (Self::Clink, "clink"),
        (Self::Explosion, "explosion"),
        (Self::Shot, "shot"),
        (Self::Food, "food"),
        (Self::Slide, "slide"),
        (Self::Bonus, "bonus"),
        (Self::Penalty, "penalty"),
        (Self::Miss, "miss"),
        (Self::LevelCleared, "level-cleared"),
        (Self::Won, "won"),
        (Self::Lost, "lost"),
        (Self::Medal, "medal"),
        (Self::Record, "record"),
        (Self::RivalBeaten, "rival-beaten"),
        (Self::CampaignWon, "campaign-won"),
    ];

    /// The name of the sound's file in a skin, without an extension.
    pub(crate) fn name(self) -> &'static str {
        if let Self::Own(name) = self {
            return name;
        }
        let is_same_kind = |(sound, _): &(Self, &str)| discriminant(sound) == discriminant(&self);
        let (_, name) = Self::ALL.into_iter().find(is_same_kind).expect("every sound is listed");
        name
    }
}

#[derive(Clone, Copy, Debug, EnumString)]
#[strum(serialize_all = "lowercase")]
enum Timbre {
    /// A sine wave, with a little of the octave above mixed in.
    Bell,
    /// A tone of odd harmonics: hollow, like an old console's.
    Reed,
    /// Noise through a low-pass filter, whose cut-off is the note's pitch.
    Hiss,
}

/// A tone or a noise that glides from one pitch to another as it fades out.
#[derive(Clone, Copy, Debug)]
struct Note {
    timbre: Timbre,
    /// When the note begins, in seconds from the start of its sound.
    start: f32,
    /// The note's length, in seconds.
    length: f32,
    /// The pitch at the note's start and at its end, in semitones from the A of 440 Hz.
    pitch: (f32, f32),
    loudness: f32,
}

/// The notes that make up a built-in sound.
fn notes(sound: Sound) -> Vec<Note> {
    use Timbre::{Bell, Hiss, Reed};
    match sound {
        Sound::Wall => vec![sweep(Bell, 0.05, -9, -11, 0.3)],
        Sound::Paddle => vec![sweep(Bell, 0.11, -14, -9, 0.6), sweep(Hiss, 0.02, 24, 12, 0.15)],
        Sound::Brick(combo) => {
            let pitch = 3 + combo_semitones(combo);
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
        Sound::Medal => melody(Bell, 0.12, &[22, 27], 0.35),
        Sound::Record => melody(Bell, 0.06, &[3, 7, 10, 15, 19, 22, 27, 22, 27, 22, 27], 0.32),
        Sound::RivalBeaten => melody(Reed, 0.1, &[-2, -2, 3, 7, 10, 7, 10, 15], 0.28),
        Sound::CampaignWon => [
            melody(Reed, 0.11, &[3, 3, 3, 10, 8, 12, 15, 14, 17, 15], 0.24),
            melody(Bell, 0.22, &[-9, -5, -4, -2, 3], 0.3),
        ]
        .concat(),
        Sound::Own(_) => Vec::new(),
    }
}

/// A note that starts at once, and glides from the pitch `from` to `to` in `length` seconds.
/// Pitches are in semitones above the A of 440 Hz.
fn sweep(timbre: Timbre, length: f32, from: i8, to: i8, loudness: f32) -> Note {
    Note { timbre, start: 0.0, length, pitch: (from.into(), to.into()), loudness }
}

/// Notes one after another, `beat` seconds apart, of which the last lasts twice as long. Pitches
/// are in semitones above the A of 440 Hz.
fn melody(timbre: Timbre, beat: f32, pitches: &[i8], loudness: f32) -> Vec<Note> {
    let mut notes = Vec::new();
    for (index, &pitch) in pitches.iter().enumerate() {
        let is_last = index + 1 == pitches.len();
        let beats = if is_last { 4.0 } else { 2.0 };
        let note = sweep(timbre, beat * beats, pitch, pitch, loudness);
        notes.push(Note { start: beat * index as f32, ..note });
    }
    notes
}

/// How many semitones to raise `Sound::Brick(combo)` above `Sound::Brick(0)`. The scale is
/// pentatonic, so that any run of hits is a tune.
fn combo_semitones(combo: u8) -> i8 {
    const PENTATONIC: [i8; 5] = [0, 2, 4, 7, 9];
    let step = usize::from(combo.min(12));
    let octave = (step / PENTATONIC.len()) as i8;
    12 * octave + PENTATONIC[step % PENTATONIC.len()]
}

/// The built-in sounds that are playing, as one stream of mono samples.
struct Synth {
    seconds_per_sample: f32,
    voices: Vec<Voice>,
    noise: Chance,
}

impl Synth {
    fn new(sample_rate: u32) -> Self {
        let seconds_per_sample = 1.0 / sample_rate as f32;
        Self { seconds_per_sample, voices: Vec::new(), noise: Chance::new(0) }
    }

    /// Starts notes, with their samples multiplied by `gain`. If that makes more than `MAX_VOICES`,
    /// the oldest stop.
    fn start(&mut self, notes: Vec<Note>, gain: f32) {
        for mut note in notes {
            note.loudness *= gain;
            self.voices.push(Voice { note, time: -note.start, state: 0.0 });
        }
        let excess = self.voices.len().saturating_sub(MAX_VOICES);
        self.voices.drain(..excess);
    }

    fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    fn next_sample(&mut self) -> f32 {
        let mut sum = 0.0;
        for voice in &mut self.voices {
            sum += voice.next_sample(self.seconds_per_sample, &mut self.noise);
        }
        self.voices.retain(|voice| voice.time < voice.note.length);
        sum
    }

    /// The next sample, as a 16-bit recording holds it.
    fn next_integer_sample(&mut self) -> i16 {
        (self.next_sample() * f32::from(i16::MAX)) as i16
    }
}

/// A note that is playing, or waiting for its start.
struct Voice {
    note: Note,
    /// The seconds since the note began, which are negative until it does.
    time: f32,
    /// For a tone, its phase in cycles. For noise, the last output of its low-pass filter.
    state: f32,
}

impl Voice {
    fn next_sample(&mut self, seconds_per_sample: f32, noise: &mut Chance) -> f32 {
        let Note { timbre, length, pitch: (from, to), loudness, .. } = self.note;
        self.time += seconds_per_sample;
        if self.time < 0.0 {
            return 0.0;
        }
        let remaining = 1.0 - self.time / length;
        let semitones = to + (from - to) * remaining;
        let cycles_per_sample = 440.0 * libm::exp2f(semitones / 12.0) * seconds_per_sample;
        self.state = match timbre {
            Timbre::Hiss => {
                let smoothing = (TAU * cycles_per_sample).min(1.0);
                self.state + (noise.between(-2.0, 2.0) - self.state) * smoothing
            }
            Timbre::Bell | Timbre::Reed => (self.state + cycles_per_sample).fract(),
        };
        let harmonic = |number: f32| libm::sinf(TAU * number * self.state);
        let wave = match timbre {
            Timbre::Bell => harmonic(1.0) + 0.25 * remaining * harmonic(2.0),
            Timbre::Reed => harmonic(1.0) + harmonic(3.0) / 3.0 + harmonic(5.0) / 6.0,
            Timbre::Hiss => self.state,
        };
        let fade_in = (self.time / ATTACK_SECONDS).min(1.0);
        wave * loudness * fade_in * remaining * remaining
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 44_100;

    fn samples(sounds: &[Sound], volume: f32) -> Vec<f32> {
        let mut synth = Synth::new(RATE);
        for &sound in sounds {
            synth.start(notes(sound), volume);
        }
        std::iter::from_fn(|| (!synth.is_silent()).then(|| synth.next_sample())).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_short_audible_and_free_of_clicks() {
        for sound in Sound::ALL.into_iter().map(|(sound, _)| sound).chain([Sound::Brick(255)]) {
            let samples = samples(&[sound], 1.0);
            assert!(samples.len() < RATE as usize * 2 && peak(&samples) > 0.1, "{sound:?}");
            assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.01, "{sound:?}");
        }
    }

    #[test]
    fn the_first_brick_of_a_combo_is_the_c_above_concert_a() {
        let tenth = &samples(&[Sound::Brick(0)], 1.0)[2205..6615];
        assert_eq!(tenth.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count(), 52);
    }
}
