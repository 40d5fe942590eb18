//! Decodes sound files with Symphonia. An effect is decoded all at once, and music as it plays.

use std::f32::consts::FRAC_1_SQRT_2;
use std::io::{self, BufRead, Cursor, ErrorKind, Read};
use std::ops::RangeInclusive;

use symphonia::core::audio::{Channels, Position};
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};

use super::error::Cause;
use super::file::{SkinFile, Stamp};
use super::names::AssetKind;

const MAX_EFFECT_SECONDS: usize = 30;
/// How many blocks at the start of a music file are decoded to check it. A block is about a
/// thousand samples for each channel.
const CHECKED_BLOCKS: usize = 64;
const SAMPLE_RATES: RangeInclusive<u32> = 1000..=384_000;

/// The Ogg codecs that cannot be decoded: the signature of each in the first page, and its name.
const OTHER_OGG_ENCODINGS: [(&[u8], &str); 2] = [(b"OpusHead", "Opus"), (b"Speex   ", "Speex")];
/// The signatures and names of unsupported sound formats that the crate `infer` does not recognise.
const OTHER_FILES: [(&[u8], &str); 6] = [
    (b"RF64", "RF64"),
    (b"RIFX", "RIFX"),
    (b"caff", "CAF"),
    (b".snd", "AU"),
    (b"\x0B\x77", "AC-3"),
    (b"\x30\x26\xB2\x75", "WMA"),
];
/// The length of an ID3v1 tag, which some programs add to the end of a file of any kind.
const ID3V1_BYTES: u64 = 128;

/// Sound in memory: a whole effect, or a block of music.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recording {
    /// The sample rate, in Hz.
    pub(crate) rate: u32,
    /// The samples, in pairs of left and right.
    pub(crate) frames: Vec<[i16; 2]>,
}

impl Recording {
    /// Decodes the whole file of an effect.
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

/// A music file whose start has been decoded without error. It is streamed as it plays.
#[derive(Clone, Debug)]
pub(crate) struct Track {
    file: SkinFile,
    stamp: Stamp,
}

impl Track {
    /// Checks a file of music by decoding its start.
    pub(super) fn open(file: &SkinFile, stamp: Stamp) -> Result<Self, Cause> {
        for block in Decoder::open(file)?.take(CHECKED_BLOCKS) {
            block?;
        }
        Ok(Self { file: file.clone(), stamp })
    }

    /// Decodes the music in an endless loop, one block at a time. The file is first read when the
    /// first block is asked for. No block is empty, and the loop ends only if a whole pass over the
    /// file gives no sound.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = Recording> + Send + use<> {
        let one_pass = |file: SkinFile| {
            let blocks = Decoder::open(&file).ok()?.map_while(Result::ok);
            let mut blocks = blocks.filter(|block| !block.frames.is_empty()).peekable();
            blocks.peek()?;
            Some(blocks)
        };
        std::iter::repeat(self.file.clone()).map_while(one_pass).flatten()
    }
}

impl PartialEq for Track {
    fn eq(&self, other: &Self) -> bool {
        self.file.path == other.file.path && self.stamp == other.stamp
    }
}

/// Yields the blocks of one sound file, in order. It must not be asked for more after an error.
struct Decoder {
    container: Box<dyn FormatReader>,
    track: TrackDecoder,
}

impl Decoder {
    /// Opens a sound file for decoding. Its content decides its format, whatever its extension.
    fn open(file: &SkinFile) -> Result<Self, Cause> {
        let mut stream = file.open()?;
        let start = stream.fill_buf()?.to_vec();
        if let Some(name) = other_encoding(&start) {
            return Err(Cause::SoundEncoding(name));
        }
        let stream: Box<dyn Read + Send + Sync> = if infer::audio::is_wav(&start) {
            Box::new(with_plain_wav_header(stream, file.length()?)?)
        } else if infer::audio::is_ogg(&start) {
            // An Ogg marks its own end, so it need not be read through in search of a tag.
            Box::new(stream)
        } else {
            Box::new(stream.take(length_without_tag(file)?))
        };
        let source = Box::new(ReadOnlySource::new(stream));
        let source = MediaSourceStream::new(source, Default::default());
        let probe = symphonia::default::get_probe();
        match probe.probe(&Hint::new(), source, Default::default(), Default::default()) {
            Ok(container) => Ok(Self { track: TrackDecoder::of(&*container)?, container }),
            // The WAV's chunks have been read, so only the format that they describe can be at fault.
            Err(Error::DecodeError(cause)) if infer::audio::is_wav(&start) => {
                Err(Cause::SoundEncoding(cause.into()))
            }
            Err(error) if is_known_container(&start) => Err(error.into()),
            Err(_) => Err(Cause::WrongFormat(AssetKind::Sound)),
        }
    }

    fn next_block(&mut self) -> Result<Option<Recording>, Cause> {
        loop {
            let packet = match self.container.next_packet() {
                Ok(Some(packet)) => packet,
                Ok(None) if self.track.frames_left.unwrap_or(0) == 0 => return Ok(None),
                Ok(None) => return Err(Cause::cut_short()),
                // Several Oggs may be joined into one file.
                Err(Error::ResetRequired) => {
                    self.track = TrackDecoder::of(&*self.container)?;
                    continue;
                }
                Err(error) => return Err(error.into()),
            };
            if packet.track_id != self.track.id {
                continue;
            }
            if let Some(frames_left) = &mut self.track.frames_left {
                *frames_left = frames_left.saturating_sub(packet.block_dur().get());
            }
            let block = match self.track.codec.decode(&packet) {
                Ok(block) => block,
                // Players skip a bad packet. An MP3 that was cut from a longer one begins with some.
                Err(Error::DecodeError(_)) => continue,
                Err(error) => return Err(error.into()),
            };
            let rate = block.spec().rate();
            check_sample_rate(rate)?;
            let mut samples = Vec::new();
            block.copy_to_vec_interleaved(&mut samples);
            let frames = to_stereo(&samples, block.spec().channels());
            return Ok(Some(Recording { rate, frames }));
        }
    }
}

impl Iterator for Decoder {
    type Item = Result<Recording, Cause>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_block().transpose()
    }
}

/// The decoder of a container's sound track.
struct TrackDecoder {
    id: u32,
    codec: Box<dyn AudioDecoder>,
    /// How many samples for each channel are still to come, if the file's header gives a length.
    frames_left: Option<u64>,
}

impl TrackDecoder {
    fn of(container: &dyn FormatReader) -> Result<Self, Cause> {
        let no_sound = || Cause::WrongFormat(AssetKind::Sound);
        let track = container.default_track(TrackType::Audio).ok_or_else(no_sound)?;
        let parameters = track.codec_params.as_ref().and_then(|parameters| parameters.audio());
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(parameters.ok_or_else(no_sound)?, &Default::default())?;
        Ok(Self { id: track.id, codec, frames_left: track.num_frames })
    }
}

/// Refuses a sample rate that cannot be played.
fn check_sample_rate(rate: u32) -> Result<(), Cause> {
    match rate {
        0 => Err(Cause::Damaged("its sample rate is 0".into())),
        _ if SAMPLE_RATES.contains(&rate) => Ok(()),
        _ => Err(Cause::SoundEncoding(format!("{rate} Hz"))),
    }
}

/// A file's length without any ID3v1 tag at its end, which would spoil the last block of a FLAC.
fn length_without_tag(file: &SkinFile) -> Result<u64, Cause> {
    let mut stream = file.open()?;
    let length = file.length()?;
    let before_tag = length.saturating_sub(ID3V1_BYTES);
    io::copy(&mut stream.by_ref().take(before_tag), &mut io::sink())?;
    let mut mark = Vec::new();
    stream.take(3).read_to_end(&mut mark)?;
    Ok(if mark == b"TAG" { before_tag } else { length })
}

fn is_known_container(start: &[u8]) -> bool {
    infer::audio::is_wav(start) || infer::audio::is_ogg(start) || infer::audio::is_flac(start)
}

/// Names the encoding of a file that starts with these bytes, if it is one that we cannot decode.
fn other_encoding(start: &[u8]) -> Option<String> {
    if infer::audio::is_ogg(start) {
        let has_mark = |mark: &[u8]| start.windows(mark.len()).take(64).any(|bytes| bytes == mark);
        let (_, name) = OTHER_OGG_ENCODINGS.into_iter().find(|(mark, _)| has_mark(mark))?;
        return Some(name.into());
    }
    if let Some((_, name)) = OTHER_FILES.into_iter().find(|(mark, _)| start.starts_with(mark)) {
        return Some(name.into());
    }
    let kind = infer::get(start)?;
    let is_media =
        matches!(kind.matcher_type(), infer::MatcherType::Audio | infer::MatcherType::Video);
    let is_ours = is_known_container(start) || infer::audio::is_mp3(start);
    (is_media && !is_ours).then(|| kind.extension().to_uppercase())
}

/// Mixes interleaved samples from -1 to 1 down to stereo. The mix is scaled so that it cannot clip.
fn to_stereo(samples: &[f32], channels: &Channels) -> Vec<[i16; 2]> {
    let gains = match (channels, channels.count()) {
        (_, 0 | 1) => vec![[1.0, 1.0]],
        (_, 2) => vec![[1.0, 0.0], [0.0, 1.0]],
        (Channels::Positioned(positions), _) => positions.iter().map(stereo_gain).collect(),
        (_, count) => vec![[1.0, 1.0]; count],
    };
    let [left_sum, right_sum]: [f32; 2] =
        [0, 1].map(|side| gains.iter().map(|gain| gain[side]).sum());
    let scale = 32_768.0 / left_sum.max(right_sum);
    let mix = |frame: &[f32]| {
        [0, 1].map(|side| {
            let sum: f32 = frame.iter().zip(&gains).map(|(sample, gain)| sample * gain[side]).sum();
            (sum * scale).round() as i16
        })
    };
    samples.chunks_exact(gains.len()).map(mix).collect()
}

/// The gains, from 0 to 1, with which a surround channel is mixed into the left and the right.
fn stereo_gain(position: Position) -> [f32; 2] {
    /// The gain, -3 dB, of every channel other than front left and front right.
    const GAIN: f32 = FRAC_1_SQRT_2;
    match position {
        Position::FRONT_LEFT => [1.0, 0.0],
        Position::FRONT_RIGHT => [0.0, 1.0],
        Position::REAR_LEFT
        | Position::SIDE_LEFT
        | Position::FRONT_LEFT_CENTER
        | Position::TOP_FRONT_LEFT
        | Position::TOP_REAR_LEFT => [GAIN, 0.0],
        Position::REAR_RIGHT
        | Position::SIDE_RIGHT
        | Position::FRONT_RIGHT_CENTER
        | Position::TOP_FRONT_RIGHT
        | Position::TOP_REAR_RIGHT => [0.0, GAIN],
        _ => [GAIN, GAIN],
    }
}

impl From<Error> for Cause {
    fn from(error: Error) -> Self {
        match error {
            Error::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => Self::cut_short(),
            Error::Unsupported(feature) => Self::SoundEncoding(feature.into()),
            other => Self::Damaged(other.to_string()),
        }
    }
}

/// The length of a WAV's signature: `RIFF`, the file's length and `WAVE`.
const SIGNATURE_BYTES: u64 = 12;
/// The length of a chunk's header: its name and its length.
const CHUNK_HEADER_BYTES: u64 = 8;
/// The format tag of an extensible WAV, whose real encoding is given at byte [`SUBFORMAT_AT`] of
/// the format chunk.
const EXTENSIBLE: u16 = 0xFFFE;
// The offsets of three fields in a WAV's format chunk.
const CHANNELS_AT: usize = 2;
const SAMPLE_RATE_AT: usize = 4;
const SUBFORMAT_AT: usize = 24;
/// The most channels that a WAV may have: the number of speaker positions that the decoder,
/// Symphonia, knows. Far more would make it panic.
const MAX_CHANNELS: u16 = 26;
/// The most bytes that are read of a format chunk. No format that we decode needs more.
const MAX_FORMAT_BYTES: u64 = 1024;

/// Rewrites a WAV's stream with only the two chunks that decoding needs, and with the true length
/// of its samples. Programs fill in the header carelessly, and Symphonia reads it strictly.
fn with_plain_wav_header(mut stream: impl BufRead, file_length: u64) -> Result<impl Read, Cause> {
    let [_riff, riff_length, _wave] = read_words(&mut stream)?;
    let is_finished = u64::from(u32::from_le_bytes(riff_length)) + 8 == file_length;
    let mut position = SIGNATURE_BYTES;
    let mut format = Vec::new();
    loop {
        let [name, length] = read_words(&mut stream)?;
        let length = u32::from_le_bytes(length);
        position += CHUNK_HEADER_BYTES;
        if &name == b"data" {
            check_wav_format(&format)?;
            let rest = file_length.saturating_sub(position);
            let is_unknown = is_placeholder(length) || (length == 0 && !is_finished);
            // Some programs count the header as a part of the samples.
            let is_overcounted = (rest..=file_length).contains(&length.into());
            let length = if is_unknown || is_overcounted { rest as u32 } else { length };
            let mut header = wav_header(&with_plain_adpcm(format), length);
            // With the file's length unknown, Symphonia does not hold the chunks' lengths against it.
            header[4..8].copy_from_slice(&u32::MAX.to_le_bytes());
            return Ok(Cursor::new(header).chain(stream));
        }
        let mut chunk = stream.by_ref().take(length.into());
        if &name == b"fmt " {
            format.clear();
            chunk.by_ref().take(MAX_FORMAT_BYTES).read_to_end(&mut format)?;
        }
        io::copy(&mut chunk, &mut io::sink())?;
        position += u64::from(length);
        // A chunk of odd length should be followed by a zero, and is not always.
        if length % 2 == 1 && stream.fill_buf()?.first() == Some(&0) {
            stream.consume(1);
            position += 1;
        }
    }
}

fn read_words<const COUNT: usize>(stream: &mut impl Read) -> Result<[[u8; 4]; COUNT], Cause> {
    let mut words = [[0; 4]; COUNT];
    match stream.read_exact(words.as_flattened_mut()) {
        Ok(()) => Ok(words),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(Cause::cut_short()),
        Err(error) => Err(error.into()),
    }
}

/// Whether a WAV's data length is a dummy value, which programs write when they stream to a pipe
/// and cannot know the true length.
fn is_placeholder(length: u32) -> bool {
    (0x7FFF_0000..=0x8000_0000).contains(&length) || length >= u32::MAX - 36
}

/// Refuses a format chunk whose encoding we cannot decode, and names that encoding.
fn check_wav_format(format: &[u8]) -> Result<(), Cause> {
    let missing = || Cause::Damaged("it does not say how it is encoded".into());
    let number_at = |at: usize| Some(u16::from_le_bytes(*format.get(at..)?.first_chunk()?));
    if let Some(channels) = number_at(CHANNELS_AT).filter(|&channels| channels > MAX_CHANNELS) {
        return Err(Cause::SoundEncoding(format!("{channels} channels")));
    }
    let tag = match number_at(0) {
        Some(EXTENSIBLE) => number_at(SUBFORMAT_AT),
        tag => tag,
    };
    let encoding = match tag.ok_or_else(missing)? {
        // Integers, Microsoft ADPCM, floats, A-law, µ-law and IMA ADPCM.
        0x01 | 0x02 | 0x03 | 0x06 | 0x07 | 0x11 => {
            let rate = format.get(SAMPLE_RATE_AT..).and_then(<[u8]>::first_chunk);
            return check_sample_rate(u32::from_le_bytes(*rate.ok_or_else(missing)?));
        }
        0x20 => "Yamaha ADPCM".into(),
        0x31 => "GSM 6.10".into(),
        0x50 => "MP2".into(),
        0x55 => "MP3".into(),
        0xFF => "AAC".into(),
        0x2000 => "AC-3".into(),
        other => format!("{other:#06X}"),
    };
    Err(Cause::SoundEncoding(format!("WAV/{encoding}")))
}

/// Rewrites an extensible format chunk for ADPCM in the basic form. FFmpeg writes such chunks
/// above 48 kHz, and Symphonia does not expect them.
fn with_plain_adpcm(format: Vec<u8>) -> Vec<u8> {
    const BASIC_BYTES: usize = 16;
    const EXTENSIBLE_BYTES: usize = 40;
    match format.split_at_checked(EXTENSIBLE_BYTES) {
        Some((start, extra)) if start.starts_with(&EXTENSIBLE.to_le_bytes()) => {
            let tag @ [0x02 | 0x11, 0] = &start[SUBFORMAT_AT..][..2] else { return format };
            [tag, &start[2..BASIC_BYTES], &(extra.len() as u16).to_le_bytes(), extra].concat()
        }
        _ => format,
    }
}

/// The start of a WAV, up to its samples: the signature, a format chunk and the data's length.
pub(crate) fn wav_header(format: &[u8], data_length: u32) -> Vec<u8> {
    let bytes_after_length = 4 + 2 * CHUNK_HEADER_BYTES as u32 + format.len() as u32;
    let riff_length = bytes_after_length.saturating_add(data_length).to_le_bytes();
    let format_length = (format.len() as u32).to_le_bytes();
    let data_length = data_length.to_le_bytes();
    let parts: [&[u8]; 7] =
        [b"RIFF", &riff_length, b"WAVEfmt ", &format_length, format, b"data", &data_length];
    parts.concat()
}
