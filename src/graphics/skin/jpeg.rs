//! Whether a JPEG is whole. Left to itself, the decoder paints what is missing grey.

use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

const END_MARKER: [u8; 2] = [0xFF, 0xD9];

#[derive(Debug, PartialEq)]
pub(super) enum Ending {
    Whole,
    /// All of the picture is there, as some cameras write it.
    NoEndMarker,
    CutShort,
}

/// Adds the end marker if that is all that the file lacks.
pub(super) fn complete(bytes: &mut Vec<u8>) -> Ending {
    if bytes.ends_with(&END_MARKER) || !decode(bytes).is_err_and(|it| it.is_recoverable_eof()) {
        return Ending::Whole;
    }
    bytes.pop_if(|last| *last == END_MARKER[0]);
    // A picture that is all there takes no notice of bytes after it.
    let padded = [bytes, &[0xA5; 64][..], &END_MARKER].concat();
    bytes.extend(END_MARKER);
    match (decode(bytes), decode(&padded)) {
        (Ok(picture), Ok(padded)) if picture == padded => Ending::NoEndMarker,
        _ => Ending::CutShort,
    }
}

fn decode(bytes: &[u8]) -> Result<Vec<u8>, DecodeErrors> {
    let options = DecoderOptions::default().set_strict_mode(false);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.set_incremental_mode(true);
    decoder.decode()
}
