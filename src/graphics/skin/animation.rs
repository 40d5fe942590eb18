//! The frames of an animated PNG or GIF.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::{AnimationDecoder, Frames, ImageFormat};

use super::error::Cause;
use super::picture::MAX_PIXELS;

pub(super) const MAX_FRAMES: u32 = 2000;

/// Counts the frames of an image of `pixels`, and decodes none.
pub(super) fn count(bytes: &[u8], format: ImageFormat, pixels: u64) -> Result<u32, Cause> {
    let count = match format {
        ImageFormat::Png => {
            let header = png::Decoder::new(Cursor::new(bytes)).read_info().ok();
            header.and_then(|it| it.info().animation_control).map_or(1, |it| it.num_frames)
        }
        #[cfg(feature = "formats")]
        ImageFormat::Gif => count_gif_frames(bytes).map_err(|it| Cause::Damaged(it.to_string()))?,
        _ => 1,
    };
    if count > MAX_FRAMES || u64::from(count) * pixels > MAX_PIXELS {
        return Err(Cause::AnimationTooLarge);
    }
    Ok(count)
}

/// The frames of an image of `pixels`, if it has several.
pub(super) fn frames(
    bytes: &[u8],
    format: ImageFormat,
    pixels: u64,
) -> Result<Option<Frames<'_>>, Cause> {
    Ok(match format {
        _ if count(bytes, format, pixels)? <= 1 => None,
        #[cfg(feature = "formats")]
        ImageFormat::Gif => {
            Some(image::codecs::gif::GifDecoder::new(Cursor::new(bytes))?.into_frames())
        }
        _ => Some(PngDecoder::new(Cursor::new(bytes))?.apng()?.into_frames()),
    })
}

/// It stops just past the limit.
#[cfg(feature = "formats")]
fn count_gif_frames(bytes: &[u8]) -> Result<u32, gif::DecodingError> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let (mut decoder, mut count) = (options.read_info(Cursor::new(bytes))?, 0);
    while count <= MAX_FRAMES && decoder.read_next_frame()?.is_some() {
        count += 1;
    }
    Ok(count)
}
