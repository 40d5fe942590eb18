//! Mixes synthesized effects, recorded effects and music into one stream of samples.

use std::sync::Arc;

use super::score::{self, Score};
use super::{Sound, Synth, combo_semitones, notes};
use crate::graphics::skin::audio::{Recording, Track, wav_header};

/// The most recorded effects that play at once. Starting another stops the oldest.
const MAX_EFFECTS: usize = 16;
/// The time in which the music's gain gets about two thirds of the way to a new value, in seconds.
const FADE_SECONDS: f32 = 0.08;
/// The gain below which music that is fading out is dropped.
const INAUDIBLE: f32 = 0.0005;

/// A piece of music or an effect that plays again and again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Loop {
    /// A skin's file of music.
    File(Track),
    /// The text of a built-in score.
    Score(&'static str),
    /// An effect, with the skin's recording of it if there is one.
    Effect(Sound, Option<Arc<Recording>>),
}

impl Loop {
    /// Decodes or synthesizes the loop without end, one block at a time.
    pub(crate) fn blocks(&self) -> MusicBlocks {
        match self {
            Self::File(track) => Box::new(track.blocks()),
            Self::Score(text) => Box::new(Score::parse(text).blocks()),
            Self::Effect(sound, recording) => {
                let once = recording.as_deref().cloned().unwrap_or_else(|| synthesized(*sound));
                Box::new((!once.frames.is_empty()).then_some(once).into_iter().cycle())
            }
        }
    }
}

/// A command to the mixer. Volumes are from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AudioCommand {
    /// Plays an effect, from the skin's recording of it if there is one.
    Play { sound: Sound, recording: Option<Arc<Recording>>, volume: f32 },
    /// Sets all the loops, each with its volume. One that is playing already goes on, and any that
    /// is not listed fades out.
    Loops(Vec<(Loop, f32)>),
}

/// The blocks of samples of a piece. `None` means that the next one is not decoded yet.
pub(crate) type MusicBlocks = Box<dyn Iterator<Item = Recording> + Send>;

/// The host's function that starts decoding a piece.
pub(crate) type MusicDecoder = fn(&Loop) -> MusicBlocks;

/// Everything that is being heard, as stereo samples from −1 to 1.
pub(crate) struct Mixer {
    seconds_per_sample: f32,
    synth: Synth,
    effects: Vec<Playback>,
    /// The loops that are playing, and any that are still fading out.
    pieces: Vec<Piece>,
    decode_music: MusicDecoder,
}

impl Mixer {
    /// A silent mixer, for an output that takes `sample_rate` frames a second.
    pub(crate) fn new(sample_rate: u32, decode_music: MusicDecoder) -> Self {
        Self {
            seconds_per_sample: 1.0 / sample_rate as f32,
            synth: Synth::new(sample_rate),
            effects: Vec::new(),
            pieces: Vec::new(),
            decode_music,
        }
    }

    /// Starts an effect, or changes the loops.
    pub(crate) fn handle(&mut self, command: AudioCommand) {
        match command {
            AudioCommand::Play { sound, recording: None, volume } => {
                self.synth.start(notes(sound), gain(volume));
            }
            AudioCommand::Play { sound, recording: Some(recording), volume } => {
                self.play_recording(sound, recording, gain(volume));
            }
            AudioCommand::Loops(loops) => {
                for piece in &mut self.pieces {
                    piece.wanted_gain = 0.0;
                }
                for (source, volume) in loops {
                    self.play_loop(source, gain(volume));
                }
            }
        }
    }

    fn play_recording(&mut self, sound: Sound, recording: Arc<Recording>, gain: f32) {
        let semitones = match sound {
            Sound::Brick(combo) => combo_semitones(combo),
            _ => 0,
        };
        let speed = libm::exp2f(f32::from(semitones) / 12.0);
        self.effects.push(Playback::effect(recording, self.seconds_per_sample * speed, gain));
        if self.effects.len() > MAX_EFFECTS {
            self.effects.remove(0);
        }
    }

    fn play_loop(&mut self, source: Loop, gain: f32) {
        match self.pieces.iter_mut().find(|piece| piece.source == source) {
            Some(piece) => piece.wanted_gain = gain,
            None => {
                let blocks = match source {
                    Loop::Effect(..) => source.blocks(),
                    Loop::File(_) | Loop::Score(_) => (self.decode_music)(&source),
                };
                let playback = Playback::music(blocks, self.seconds_per_sample, gain);
                self.pieces.push(Piece { source, playback, wanted_gain: gain });
            }
        }
    }

    /// Whether no effect and no music is playing.
    pub(crate) fn is_silent(&self) -> bool {
        self.synth.is_silent() && self.effects.is_empty() && self.pieces.is_empty()
    }

    /// The next pair of samples, left and right.
    pub(crate) fn next_frame(&mut self) -> [f32; 2] {
        let mut sum = [self.synth.next_sample(); 2];
        self.effects.retain_mut(|effect| effect.add_next_frame_to(&mut sum));
        for Piece { playback, wanted_gain, .. } in &mut self.pieces {
            playback.gain +=
                (*wanted_gain - playback.gain) * self.seconds_per_sample / FADE_SECONDS;
            playback.add_next_frame_to(&mut sum);
        }
        self.pieces.retain(|piece| piece.wanted_gain > 0.0 || piece.playback.gain > INAUDIBLE);
        // Many sounds at once are compressed softly, and never clipped.
        sum.map(|sample| sample / (1.0 + sample * sample).sqrt())
    }
}

/// A loop that is playing. Its gain glides to the wanted one, since a jump would click.
struct Piece {
    source: Loop,
    playback: Playback,
    wanted_gain: f32,
}

/// The factor by which to multiply samples for a volume from 0 to 1. It is the volume squared, so
/// that equal steps of volume sound more nearly equal.
fn gain(volume: f32) -> f32 {
    volume * volume
}

/// A recorded effect or a piece of music that is playing, resampled to the output's rate.
struct Playback {
    /// The whole effect, or the present block of music.
    block: Arc<Recording>,
    /// The blocks of music that are still to come. An effect has none.
    later_blocks: Option<MusicBlocks>,
    /// The index in `block` of the next frame to read.
    next_index: usize,
    /// The two recorded stereo frames between which the output is being interpolated.
    neighbours: [[f32; 2]; 2],
    /// The playback position between the two frames in `neighbours`, from 0 to 1.
    fraction: f32,
    /// How far each frame of output advances through the recording, in seconds.
    seconds_per_frame: f32,
    gain: f32,
}

impl Playback {
    fn effect(recording: Arc<Recording>, seconds_per_frame: f32, gain: f32) -> Self {
        Self {
            block: recording,
            later_blocks: None,
            next_index: 0,
            neighbours: [[0.0; 2]; 2],
            fraction: 0.0,
            seconds_per_frame,
            gain,
        }
    }

    fn music(blocks: MusicBlocks, seconds_per_frame: f32, gain: f32) -> Self {
        let empty = Recording { rate: 44_100, frames: Vec::new() };
        Self { later_blocks: Some(blocks), ..Self::effect(empty.into(), seconds_per_frame, gain) }
    }

    /// Adds one frame of output to `sum`, and tells whether there was one. There is none once an
    /// effect has ended, or while music waits for its decoder.
    fn add_next_frame_to(&mut self, sum: &mut [f32; 2]) -> bool {
        while self.fraction >= 1.0 {
            let Some(frame) = self.read_frame() else { return false };
            self.neighbours = [self.neighbours[1], frame];
            self.fraction -= 1.0;
        }
        let [from, to] = self.neighbours;
        for (side, total) in sum.iter_mut().enumerate() {
            *total += self.gain * (from[side] + (to[side] - from[side]) * self.fraction);
        }
        self.fraction += self.seconds_per_frame * self.block.rate as f32;
        true
    }

    /// Takes the next recorded frame, if there is one yet.
    fn read_frame(&mut self) -> Option<[f32; 2]> {
        while self.next_index == self.block.frames.len() {
            let block = self.later_blocks.as_mut()?.next()?;
            self.block = Arc::new(block);
            self.next_index = 0;
        }
        let frame = self.block.frames[self.next_index];
        self.next_index += 1;
        Some(frame.map(|sample| f32::from(sample) / 32768.0))
    }
}

/// A recording of a built-in sound.
fn synthesized(sound: Sound) -> Recording {
    const RATE: u32 = 44_100;
    let mut synth = Synth::new(RATE);
    synth.start(notes(sound), 1.0);
    let mut frames = Vec::new();
    while !synth.is_silent() {
        frames.push([synth.next_integer_sample(); 2]);
    }
    Recording { rate: RATE, frames }
}

/// A built-in sound, as the bytes of a WAV file.
pub(crate) fn wav(sound: Sound) -> Vec<u8> {
    let Recording { rate, frames } = synthesized(sound);
    mono_wav(&Vec::from_iter(frames.into_iter().map(|[left, _]| left)), rate)
}

/// One round of a built-in score, as the bytes of a WAV file.
pub(crate) fn music_wav(score: &str) -> Vec<u8> {
    mono_wav(&Score::parse(score).one_round(), score::SAMPLE_RATE)
}

fn mono_wav(samples: &[i16], rate: u32) -> Vec<u8> {
    const SAMPLE_BYTES: u16 = 2;
    let samples: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    let integer_encoding = 1_u16;
    let channels = 1_u16;
    let format = [
        &integer_encoding.to_le_bytes()[..],
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(SAMPLE_BYTES)).to_le_bytes(),
        &SAMPLE_BYTES.to_le_bytes(),
        &(8 * SAMPLE_BYTES).to_le_bytes(),
    ]
    .concat();
    [wav_header(&format, samples.len() as u32), samples].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn left_side(commands: impl IntoIterator<Item = AudioCommand>) -> Vec<f32> {
        let mut mixer = Mixer::new(44_100, |_| unreachable!("no music is played"));
        for command in commands {
            mixer.handle(command);
        }
        std::iter::from_fn(|| (!mixer.is_silent()).then(|| mixer.next_frame()[0])).collect()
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
    fn music_that_is_stopped_fades_out_and_ends() {
        let (_, score) = crate::CATALOGUE.scores().next().unwrap();
        let mut mixer = Mixer::new(44_100, Loop::blocks);
        mixer.handle(AudioCommand::Loops(vec![(Loop::Score(score), 1.0)]));
        let peak = |mixer: &mut Mixer, frames| {
            (0..frames).map(|_| mixer.next_frame()[0].abs()).fold(0.0, f32::max)
        };
        assert!(peak(&mut mixer, 4410) > 0.1);
        mixer.handle(AudioCommand::Loops(Vec::new()));
        assert!(peak(&mut mixer, 441) > 0.05);
        peak(&mut mixer, 44_100);
        assert!(mixer.is_silent());
    }

    #[test]
    fn an_effect_in_a_loop_outlasts_its_recording_until_it_is_left_out() {
        let hum = Arc::new(Recording { rate: 44_100, frames: vec![[10_000; 2]; 100] });
        let mut mixer = Mixer::new(44_100, Loop::blocks);
        mixer.handle(AudioCommand::Loops(vec![(Loop::Effect(Sound::Own("hum"), Some(hum)), 1.0)]));
        assert!((0..44_100).map(|_| mixer.next_frame()[0]).skip(10).all(|sample| sample > 0.1));
        mixer.handle(AudioCommand::Loops(Vec::new()));
        assert_eq!((0..44_100).map(|_| mixer.next_frame()).last(), Some([0.0; 2]));
        assert!(mixer.is_silent());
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
