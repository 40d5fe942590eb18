//! WAV and Ogg Vorbis: effects, which are decoded whole, and music, which is decoded as it plays.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Seek, SeekFrom};
use std::ops::RangeInclusive;
use std::sync::mpsc::{self, Receiver};
use std::{iter, thread};

use hound::{SampleFormat, WavReader};
use lewton::inside_ogg::OggStreamReader;

use super::error::Cause;
use super::file::{SkinFile, Stamp};
use super::names::Kind;

const MOST_SECONDS: usize = 30;
const RATES: RangeInclusive<u32> = 1000..=384_000;
/// In frames, of a WAV. An Ogg's own packets are about as long.
const BLOCK: usize = 1024;
/// How far the decoding of music runs ahead.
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

type Blocks = Box<dyn Iterator<Item = Result<Recording, Cause>>>;

impl Recording {
    pub(super) fn read(file: &SkinFile) -> Result<Self, Cause> {
        let mut whole = Self { rate: *RATES.start(), frames: Vec::new() };
        for block in blocks(file)? {
            let block = block?;
            whole.rate = block.rate;
            whole.frames.extend(block.frames);
            if whole.frames.len() > MOST_SECONDS * whole.rate as usize {
                return Err(Cause::SoundTooLong);
            }
        }
        Ok(whole)
    }

    /// From interleaved samples. Of more than two channels, the first two are kept.
    fn of(rate: u32, channels: usize, samples: &[i16]) -> Result<Self, Cause> {
        if !RATES.contains(&rate) || channels == 0 {
            return Err(damaged(format_args!("it has {channels} channels at {rate} Hz")));
        }
        let frames =
            samples.chunks_exact(channels).map(|frame| [frame[0], frame[1.min(channels - 1)]]);
        Ok(Self { rate, frames: frames.collect() })
    }
}

impl Track {
    pub(super) fn open(file: &SkinFile, stamp: Stamp) -> Result<Self, Cause> {
        blocks(file)?.take(BLOCKS_AHEAD).try_for_each(|block| block.map(drop))?;
        Ok(Self { file: file.clone(), stamp })
    }

    /// Decodes it round and round on another thread, a little ahead of whoever takes the blocks.
    pub(crate) fn stream(&self) -> Receiver<Recording> {
        let ((sender, receiver), file) = (mpsc::sync_channel(BLOCKS_AHEAD), self.file.clone());
        thread::spawn(move || {
            loop {
                let sound = blocks(&file).ok()?.map_while(Result::ok);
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

fn damaged(cause: impl Display) -> Cause {
    Cause::Damaged(cause.to_string())
}

/// Reads a sound by its content, whatever its file is called.
fn blocks(file: &SkinFile) -> Result<Blocks, Cause> {
    let mut stream = file.open()?;
    let start = stream.fill_buf()?;
    if start.starts_with(b"RIFF") {
        wav_blocks(Box::new(stream))
    } else if start.starts_with(b"OggS") && start.windows(7).any(|it| it == b"\x01vorbis") {
        let mut ogg = OggStreamReader::new(Unseekable(Box::new(stream))).map_err(damaged)?;
        Ok(Box::new(iter::from_fn(move || {
            let samples = ogg.read_dec_packet_itl().map_err(damaged).transpose()?;
            let (rate, channels) = (ogg.ident_hdr.audio_sample_rate, ogg.ident_hdr.audio_channels);
            Some(samples.and_then(|samples| Recording::of(rate, channels.into(), &samples)))
        })))
    } else {
        Err(Cause::Foreign(Kind::Sound))
    }
}

fn wav_blocks(stream: Box<dyn Read>) -> Result<Blocks, Cause> {
    let mut wav = WavReader::new(stream).map_err(damaged)?;
    let (spec, channels) = (wav.spec(), usize::from(wav.spec().channels));
    let unused_bits = 32_u16.saturating_sub(spec.bits_per_sample).min(31);
    Ok(Box::new(iter::from_fn(move || {
        let samples: Result<Vec<i16>, _> = match spec.sample_format {
            SampleFormat::Float => wav
                .samples::<f32>()
                .take(BLOCK * channels)
                .map(|it| it.map(|it| (it * 32767.0) as i16))
                .collect(),
            SampleFormat::Int => wav
                .samples::<i32>()
                .take(BLOCK * channels)
                .map(|it| it.map(|it| (it << unused_bits >> 16) as i16))
                .collect(),
        };
        match samples {
            Ok(samples) if samples.is_empty() => None,
            samples => Some(
                samples
                    .map_err(damaged)
                    .and_then(|it| Recording::of(spec.sample_rate, channels, &it)),
            ),
        }
    })))
}

/// A file in a zip cannot seek. The Ogg reader seeks only after a short read, or in a damaged file.
struct Unseekable(Box<dyn Read>);

impl Read for Unseekable {
    fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
        io::copy(&mut self.0.by_ref().take(buffer.len() as u64), &mut buffer).map(|it| it as usize)
    }
}

impl Seek for Unseekable {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
