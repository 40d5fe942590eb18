//! The built-in music: short text scores, which the synthesizer plays in a loop.
//!
//! ```text
//! tempo = 100
//! play bell 0.2 = verse verse chorus
//! verse = c5 - e5 . g#5 - - . | bb4 - - - kick . snare hat
//! ```
//!
//! The tempo is in beats a minute. A `play` line is one part: its timbre, its loudness, and its
//! phrases in order. A part that is shorter than the others repeats. Any other line is a phrase, in
//! bars of eight steps, each half a beat long. A step is a note, a drum, a rest (`.`), or `-`, which
//! holds the note before it. A line that begins with `#` is a comment.

use super::{Note, Synth, Timbre, sweep};
use crate::graphics::skin::audio::Recording;

/// The sample rate of the built-in music, in Hz. Its highest overtones are well under half of that.
pub(super) const SAMPLE_RATE: u32 = 22_050;
const STEPS_PER_BAR: usize = 8;
/// How long a note rings, as a multiple of its written length. A note is nearly silent for the last
/// third of its fade, so at 1 a tune would sound chopped.
const RING: f32 = 1.6;

/// The factor on every part's loudness, which keeps the music under the effects.
const GAIN: f32 = 0.6;

/// A piece of music, as the notes that begin on each of its steps.
pub(super) struct Score {
    steps: Vec<Vec<Note>>,
    samples_per_step: usize,
}

impl Score {
    /// Reads one of our own scores.
    ///
    /// # Panics
    ///
    /// If the text has a mistake. A test reads every score.
    pub(super) fn parse(text: &str) -> Self {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let entries: Vec<(&str, &str)> = lines.filter_map(|line| line.split_once('=')).collect();
        let value_of = |name: &str| match entries.iter().find(|(key, _)| key.trim() == name) {
            Some((_, value)) => value.trim(),
            None => panic!("the score has no line for {name:?}"),
        };
        let tempo: f32 = value_of("tempo").parse().expect("a tempo is a number");
        let step_seconds = 30.0 / tempo;

        let mut parts = Vec::new();
        for (key, phrases) in &entries {
            let words: Vec<&str> = key.split_whitespace().collect();
            if let ["play", timbre, loudness] = words[..] {
                let bars = phrases.split_whitespace().flat_map(|name| value_of(name).split('|'));
                let timbre = timbre.parse().expect("a timbre is bell, reed or hiss");
                let loudness = loudness.parse().expect("a loudness is a number");
                parts.push(read_part(bars, timbre, loudness, step_seconds));
            }
        }
        let length = parts.iter().map(Vec::len).max().expect("a score has a part");
        let mut steps = vec![Vec::new(); length];
        for part in parts {
            for (step, notes) in steps.iter_mut().zip(part.iter().cycle()) {
                step.extend(notes);
            }
        }
        Self { steps, samples_per_step: (step_seconds * SAMPLE_RATE as f32) as usize }
    }

    /// Plays the piece in an endless loop, one block of samples for each step. The last notes ring on
    /// into the next round, so the loop has no seam.
    pub(super) fn blocks(self) -> impl Iterator<Item = Recording> + Send {
        let mut synth = Synth::new(SAMPLE_RATE);
        self.steps.into_iter().cycle().map(move |notes| {
            synth.start(notes, GAIN);
            let samples = (0..self.samples_per_step).map(|_| synth.next_integer_sample());
            Recording { rate: SAMPLE_RATE, frames: samples.map(|sample| [sample; 2]).collect() }
        })
    }

    /// The samples of one round, for a file that is played in a loop. They begin with what rings on
    /// from the round before.
    pub(super) fn one_round(mut self) -> Vec<i16> {
        let length = self.steps.len();
        let lead_in = 2 * STEPS_PER_BAR;
        self.steps.rotate_right(lead_in);
        let frames = self.blocks().skip(lead_in).take(length).flat_map(|block| block.frames);
        frames.map(|[left, _]| left).collect()
    }
}

/// The notes that begin on each step of one part.
fn read_part<'a>(
    bars: impl Iterator<Item = &'a str>,
    timbre: Timbre,
    loudness: f32,
    step_seconds: f32,
) -> Vec<Vec<Note>> {
    let mut words = Vec::new();
    for bar in bars {
        assert_eq!(bar.split_whitespace().count(), STEPS_PER_BAR, "the steps in {bar:?}");
        words.extend(bar.split_whitespace());
    }
    let mut steps = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        steps.push(match word {
            "." | "-" => Vec::new(),
            "kick" => vec![sweep(Timbre::Bell, 0.14, -18, -42, 2.0 * loudness)],
            "snare" => vec![
                sweep(Timbre::Hiss, 0.13, 30, 18, loudness),
                sweep(Timbre::Bell, 0.06, -12, -17, 0.6 * loudness),
            ],
            "hat" => vec![sweep(Timbre::Hiss, 0.035, 48, 48, 0.3 * loudness)],
            name => {
                let held = words[index + 1..].iter().take_while(|&&word| word == "-").count();
                let seconds = RING * (1 + held) as f32 * step_seconds;
                let pitch = read_pitch(name).unwrap_or_else(|| panic!("{name:?} is no note"));
                vec![sweep(timbre, seconds, pitch, pitch, loudness)]
            }
        });
    }
    steps
}

/// The pitch of a note such as `c5`, `f#4` or `bb2`, in semitones above `a4`.
fn read_pitch(name: &str) -> Option<i8> {
    /// The notes of an octave, a semitone apart. A space is a black key.
    const KEYBOARD: &str = "c d ef g a b";
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let above_c = KEYBOARD.find(char::from(letter))? as i8 + accidental;
    let octave = char::from(octave).to_digit(10)? as i8;
    Some(12 * (octave - 4) + above_c - 9)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::CATALOGUE;

    #[test]
    fn notes_have_their_pitches() {
        let pitches = ["a4", "c5", "g#4", "bb2", "h4", "a"].map(read_pitch);
        assert_eq!(pitches, [Some(0), Some(3), Some(-1), Some(-23), None, None]);
    }

    #[test]
    fn each_of_the_six_pieces_lasts_over_a_minute_and_neither_clips_nor_has_a_seam() {
        assert_eq!(CATALOGUE.scores().count(), 6);
        for (name, text) in CATALOGUE.scores() {
            let samples = Score::parse(text).one_round();
            assert!(samples.len() > 60 * SAMPLE_RATE as usize, "{name}");
            assert!(samples.iter().all(|sample| sample.unsigned_abs() < 30_000), "{name}");
            // The step from the last sample to the first is like those just before it.
            let end = &samples[samples.len() - 200..];
            let usual = end.windows(2).map(|pair| pair[0].abs_diff(pair[1])).max().unwrap();
            assert!(samples[0].abs_diff(end[199]) < usual + 400, "{name}");
            let mut tenths = samples.chunks_exact(SAMPLE_RATE as usize / 10);
            assert!(
                tenths.clone().next_back().unwrap().iter().any(|&sample| sample > 300),
                "{name}"
            );
            assert!(tenths.all(|tenth| tenth.iter().any(|&sample| sample != 0)), "{name}");
        }
    }
}
