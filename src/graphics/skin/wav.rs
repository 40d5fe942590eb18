//! The header of a WAV, which programs fill in carelessly and Symphonia reads strictly.

use std::io::{self, BufRead, Cursor, ErrorKind, Read};

use super::audio::check_sample_rate;
use super::error::Cause;

/// The length of a WAV's signature: `RIFF`, the file's length and `WAVE`.
const SIGNATURE_BYTES: u64 = 12;
/// The length of a chunk's header: its name and its length.
const CHUNK_HEADER_BYTES: u64 = 8;
/// The format tag whose real tag follows later in the chunk, at [`SUBFORMAT_AT`].
const EXTENSIBLE: u16 = 0xFFFE;
// The offsets of three fields in the format chunk.
const CHANNELS_AT: usize = 2;
const SAMPLE_RATE_AT: usize = 4;
const SUBFORMAT_AT: usize = 24;
/// The number of speakers that Symphonia knows. It panics on a file with far more channels.
const MAX_CHANNELS: u16 = 26;
/// The most bytes that are read of a format chunk. No format that we decode needs more.
const MAX_FORMAT_BYTES: u64 = 1024;

/// Rewrites a WAV's stream with only the two chunks that decoding needs, and with its true length.
pub(super) fn with_plain_header(
    mut stream: impl BufRead,
    file_length: u64,
) -> Result<impl Read, Cause> {
    let [_riff, riff_length, _wave] = read_words(&mut stream)?;
    let is_finished = u64::from(u32::from_le_bytes(riff_length)) + 8 == file_length;
    let mut position = SIGNATURE_BYTES;
    let mut format = Vec::new();
    loop {
        let [name, length] = read_words(&mut stream)?;
        let length = u32::from_le_bytes(length);
        position += CHUNK_HEADER_BYTES;
        if &name == b"data" {
            check_format(&format)?;
            let rest = file_length.saturating_sub(position);
            let is_unknown = is_placeholder(length) || (length == 0 && !is_finished);
            // Some programs count the header as a part of the samples.
            let is_overcounted = (rest..=file_length).contains(&length.into());
            let length = if is_unknown || is_overcounted { rest as u32 } else { length };
            return Ok(Cursor::new(header(&with_plain_adpcm(format), length)).chain(stream));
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

/// Whether a length is one that programs write to a pipe, before they know the true one.
fn is_placeholder(length: u32) -> bool {
    (0x7FFF_0000..=0x8000_0000).contains(&length) || length >= u32::MAX - 36
}

/// Refuses a format chunk whose encoding we cannot decode, and names that encoding.
fn check_format(format: &[u8]) -> Result<(), Cause> {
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

/// The start of a WAV, up to its samples.
fn header(format: &[u8], data_length: u32) -> Vec<u8> {
    let unknown_length = u32::MAX.to_le_bytes();
    let format_length = (format.len() as u32).to_le_bytes();
    let data_length = data_length.to_le_bytes();
    let parts: [&[u8]; 7] =
        [b"RIFF", &unknown_length, b"WAVEfmt ", &format_length, format, b"data", &data_length];
    parts.concat()
}
