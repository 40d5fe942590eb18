//! Recognises the files from `assets export` that the player has not edited, so that they do not
//! override any other custom file.
//!
//! A sprite with a built-in PNG is exported as that PNG. Any other file gets a mark: an extra chunk
//! at the end, with a checksum of the file's name and of all the bytes before the mark. An edit
//! either breaks the checksum or drops the chunk.

use super::file::Stamp;
use crate::graphics::scene::Art;

/// The first bytes of the mark that `assets export` adds to a file, so that it can be recognised
/// until it is edited. A checksum follows them.
const TAG: &[u8; 4] = b"Cent";
/// No exported file is this long, so a longer one need not be read in search of the mark.
pub(super) const MAX_EXPORT_BYTES: u64 = 4 << 20;
const MARK_BYTES: usize = 8;
/// The length of a PNG's last chunk, `IEND`.
const PNG_END_BYTES: usize = 12;
/// The length of a PNG chunk's type, and also of the CRC that ends the chunk.
const PNG_WORD_BYTES: usize = 4;

/// Adds a checksum chunk to an exported PNG, so that it can be recognised until it is edited.
/// `stem` is the file's name without its extension, such as `snake/item`.
pub(crate) fn png(stem: &str, mut file: Vec<u8>) -> Vec<u8> {
    let end = file.split_off(file.len() - PNG_END_BYTES);
    file.extend(b"\0\0\0\x08ceNT");
    file.extend(mark(stem, &file));
    let type_and_data = &file[file.len() - PNG_WORD_BYTES - MARK_BYTES..];
    file.extend(crc32fast::hash(type_and_data).to_be_bytes());
    file.extend(end);
    file
}

/// Adds a checksum chunk to an exported WAV, so that it can be recognised until it is edited.
/// `stem` is the file's name without its extension, such as `sounds/wall`.
pub(crate) fn wav(stem: &str, mut file: Vec<u8>) -> Vec<u8> {
    file.extend(b"cent\x08\0\0\0");
    // The length in a WAV's header leaves out 8 bytes, and the mark's 8 are still to come.
    let length = file.len() as u32;
    file[4..8].copy_from_slice(&length.to_le_bytes());
    file.extend(mark(stem, &file));
    file
}

/// Whether a PNG or a WAV is an unedited export: it has the checksum chunk that `png` or `wav`
/// added, and the checksum still matches its bytes and its name, `stem`.
pub(super) fn is_marked(stem: &str, file: &[u8]) -> bool {
    let has_mark_before = |trailing_bytes: usize| {
        let Some(start) = file.len().checked_sub(MARK_BYTES + trailing_bytes) else { return false };
        let (before, rest) = file.split_at(start);
        rest.starts_with(TAG) && rest.starts_with(&mark(stem, before))
    };
    has_mark_before(0) || has_mark_before(PNG_WORD_BYTES + PNG_END_BYTES)
}

/// Whether the file with this length and checksum is a copy of a sprite's built-in PNG, or of that
/// of its `lender` in another mode.
pub(super) fn is_builtin(art: &Art, stamp: Stamp) -> bool {
    let is_same =
        |png: &[u8]| png.len() as u64 == stamp.length && crc32fast::hash(png) == stamp.checksum;
    art.png().is_some_and(is_same) || art.lender.is_some_and(|lender| is_builtin(lender, stamp))
}

fn mark(stem: &str, bytes_before: &[u8]) -> Vec<u8> {
    let checksum = crc32fast::hash(stem.as_bytes()) ^ crc32fast::hash(bytes_before);
    [*TAG, checksum.to_be_bytes()].concat()
}
