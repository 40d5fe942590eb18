//! Turns a sound file into blocks of stereo frames, with Symphonia.

use std::io::{self, BufRead, ErrorKind, Read};
use std::ops::RangeInclusive;

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};

use super::{Recording, downmix, wav};
use crate::graphics::skin::error::Cause;
use crate::graphics::skin::file::SkinFile;
use crate::graphics::skin::names::Kind;

const SAMPLE_RATES: RangeInclusive<u32> = 1000..=384_000;

/// The encodings that an Ogg may hold instead of ours, by a mark in its first page.
const OTHER_OGG_ENCODINGS: [(&[u8], &str); 2] = [(b"OpusHead", "Opus"), (b"Speex   ", "Speex")];
/// The kinds of sound file that the crate `infer` does not name, by their first bytes.
const OTHER_FILES: [(&[u8], &str); 6] = [
    (b"RF64", "RF64"),
    (b"RIFX", "RIFX"),
    (b"caff", "CAF"),
    (b".snd", "AU"),
    (b"\x0B\x77", "AC-3"),
    (b"\x30\x26\xB2\x75", "WMA"),
];
/// Some programs add such a tag to the end of a file of any kind.
const ID3V1_BYTES: u64 = 128;

/// The blocks of one file, in order. It must not be asked for more after an error.
pub(super) struct Decoder {
    container: Box<dyn FormatReader>,
    track: TrackDecoder,
}

/// The decoding of the container's sound track.
struct TrackDecoder {
    id: u32,
    codec: Box<dyn AudioDecoder>,
    /// How many more frames the header promises, if it gives a length.
    frames_left: Option<u64>,
}

impl Decoder {
    /// Reads a sound by its content, whatever its file is called.
    pub(super) fn open(file: &SkinFile) -> Result<Self, Cause> {
        let mut stream = file.open()?;
        let start = stream.fill_buf()?.to_vec();
        if let Some(name) = other_encoding(&start) {
            return Err(Cause::SoundEncoding(name));
        }
        let stream: Box<dyn Read + Send + Sync> = if infer::audio::is_wav(&start) {
            Box::new(wav::with_plain_header(stream, file.length()?)?)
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
            // Its chunks have been read, so only the format that they describe can be at fault.
            Err(Error::DecodeError(cause)) if infer::audio::is_wav(&start) => {
                Err(Cause::SoundEncoding(cause.into()))
            }
            Err(error) if is_known_container(&start) => Err(error.into()),
            Err(_) => Err(Cause::Foreign(Kind::Sound)),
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
            let rate = check_sample_rate(block.spec().rate())?;
            let mut samples = Vec::new();
            block.copy_to_vec_interleaved(&mut samples);
            let frames = downmix::to_stereo(&samples, block.spec().channels());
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

impl TrackDecoder {
    fn of(container: &dyn FormatReader) -> Result<Self, Cause> {
        let no_sound = || Cause::Foreign(Kind::Sound);
        let track = container.default_track(TrackType::Audio).ok_or_else(no_sound)?;
        let parameters = track.codec_params.as_ref().and_then(|parameters| parameters.audio());
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(parameters.ok_or_else(no_sound)?, &Default::default())?;
        Ok(Self { id: track.id, codec, frames_left: track.num_frames })
    }
}

pub(super) fn check_sample_rate(rate: u32) -> Result<u32, Cause> {
    match rate {
        0 => Err(Cause::Damaged("its sample rate is 0".into())),
        _ if SAMPLE_RATES.contains(&rate) => Ok(rate),
        _ => Err(Cause::SoundEncoding(format!("{rate} Hz"))),
    }
}

/// A tag at the end would spoil the last block of a FLAC.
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

impl From<Error> for Cause {
    fn from(error: Error) -> Self {
        match error {
            Error::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => Self::cut_short(),
            Error::Unsupported(feature) => Self::SoundEncoding(feature.into()),
            other => Self::Damaged(other.to_string()),
        }
    }
}
