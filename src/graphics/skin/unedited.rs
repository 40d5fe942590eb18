//! The mark by which an exported file is known to be as it was written, and so is passed over.
//!
//! It is a chunk of its own at the end of a PNG or a WAV, with a checksum of the file's name and of
//! all the bytes before it. Any edit changes those, or drops the chunk.

/// The start of the chunk's data. The checksum follows.
const TAG: &[u8; 4] = b"Cent";
/// A PNG's last chunk.
const PNG_END: usize = 12;

fn checksum(stem: &str, before: &[u8]) -> [u8; 4] {
    (crc32fast::hash(stem.as_bytes()) ^ crc32fast::hash(before)).to_be_bytes()
}

fn append_mark(stem: &str, file: &mut Vec<u8>) {
    let checksum = checksum(stem, file);
    file.extend(TAG.iter().chain(&checksum));
}

/// Marks a PNG that is to be called `stem`, such as `snake/item`.
pub(crate) fn png(stem: &str, mut file: Vec<u8>) -> Vec<u8> {
    let end = file.split_off(file.len() - PNG_END);
    file.extend(b"\0\0\0\x08ceNT");
    append_mark(stem, &mut file);
    file.extend(crc32fast::hash(&file[file.len() - 12..]).to_be_bytes());
    [file, end].concat()
}

/// Marks a WAV that is to be called `stem`, such as `sounds/wall`.
pub(crate) fn wav(stem: &str, mut file: Vec<u8>) -> Vec<u8> {
    file.extend(b"cent\x08\0\0\0");
    // The length at its start leaves out 8 bytes, and 8 are still to come.
    let length = file.len() as u32;
    file[4..8].copy_from_slice(&length.to_le_bytes());
    append_mark(stem, &mut file);
    file
}

pub(super) fn is_marked(stem: &str, file: &[u8]) -> bool {
    [8, 12 + PNG_END].into_iter().filter_map(|back| file.len().checked_sub(back)).any(|at| {
        file[at..].starts_with(TAG) && file[at + 4..at + 8] == checksum(stem, &file[..at])
    })
}
