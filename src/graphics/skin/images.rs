//! Decodes image files into [`Picture`]s, within limits that are checked from their headers.

use std::io::{BufRead, Cursor};

use image::codecs::png::PngDecoder;
use image::{
    AnimationDecoder, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
    RgbaImage,
};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::error::Cause;
use super::file::SkinFile;
use super::names::AssetKind;
use super::picture::{Frame, Picture};
use crate::raster::Sprite;

const MAX_SIDE: u32 = 16_384;
/// The most pixels in one image, or in all the frames of one animation.
const MAX_PIXELS: u64 = 64_000_000;
/// The most frames in one animation.
pub(super) const MAX_FRAMES: u32 = 2000;
/// A frame's time is ignored if it is no longer than this, as it is in a browser.
const MAX_IGNORED_FRAME_MS: u32 = 10;
const JPEG_END_MARKER: [u8; 2] = [0xFF, 0xD9];

/// The bytes of an image file whose format is known.
pub(super) struct EncodedImage {
    pub(super) bytes: Vec<u8>,
    format: ImageFormat,
}

impl EncodedImage {
    /// An image that is known to be a PNG.
    pub(super) fn png(bytes: &[u8]) -> Self {
        Self { bytes: bytes.to_vec(), format: ImageFormat::Png }
    }

    /// Reads a file, unless its start shows that it is no image. Its content decides its format.
    pub(super) fn read(file: &SkinFile) -> Result<Self, Cause> {
        let by_content = image::guess_format(file.open()?.fill_buf()?).ok();
        // These two formats begin with no mark.
        let by_name = match file.path.extension().unwrap_or_default() {
            extension if extension.eq_ignore_ascii_case("tga") => Some(ImageFormat::Tga),
            extension if extension.eq_ignore_ascii_case("dib") => Some(ImageFormat::Bmp),
            _ => None,
        };
        let format = by_content.or(by_name).ok_or(Cause::WrongFormat(AssetKind::Image))?;
        Ok(Self { bytes: file.read()?, format })
    }

    /// The number of pixels in one frame, by the header. Fails if the image is past a limit.
    pub(super) fn frame_pixels(&self) -> Result<u64, Cause> {
        let (width, height) = self.decoder()?.dimensions();
        Ok(u64::from(width) * u64::from(height))
    }

    /// The number of pixels in all frames together, found without decoding any.
    pub(super) fn total_pixels(&self) -> Result<u64, Cause> {
        Ok(self.frame_pixels()? * u64::from(self.frame_count()?))
    }

    /// Decodes an animation, or an image that is a strip of `strip_frames`. Also gives a flaw that
    /// does not keep the picture from being used.
    pub(super) fn decode(mut self, strip_frames: u32) -> Result<(Picture, Option<Cause>), Cause> {
        let color = self.decoder()?.color_type();
        let has_deep_color = color.bytes_per_pixel() > color.channel_count();
        let mut flaw = None;
        if self.format == ImageFormat::Jpeg {
            flaw = complete_jpeg(&mut self.bytes)?;
        }
        if self.frame_count()? > 1 {
            if !has_deep_color {
                return Ok((self.animation()?, None));
            }
            flaw = Some(Cause::DeepAnimation);
        }
        let image = self.first_frame()?;
        if strip_frames == 1 {
            Ok((Picture::still(image), flaw))
        } else if image.width().is_multiple_of(strip_frames) {
            Ok((Picture::from_strip(&image, strip_frames), flaw))
        } else {
            Err(Cause::UnevenStrip(strip_frames))
        }
    }

    /// Reads the header, and refuses an image past the limits.
    fn decoder(&self) -> Result<impl ImageDecoder, Cause> {
        // Any other type of reader would have every decoder compiled again.
        let stream = Cursor::new(&self.bytes[..]);
        let decoder: Box<dyn ImageDecoder> = match self.format {
            // A DIB is a BMP without the first header.
            #[cfg(feature = "formats")]
            ImageFormat::Bmp if !self.bytes.starts_with(b"BM") => {
                Box::new(image::codecs::bmp::BmpDecoder::new_without_file_header(stream)?)
            }
            format => {
                let mut reader = ImageReader::with_format(stream, format);
                // This is room for the largest image allowed, at 16 bits a channel.
                let mut limits = Limits::no_limits();
                limits.max_alloc = Some(MAX_PIXELS * 9);
                reader.limits(limits);
                Box::new(reader.into_decoder()?)
            }
        };
        let (width, height) = decoder.dimensions();
        if width.max(height) > MAX_SIDE || u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(Cause::ImageTooLarge);
        }
        Ok(decoder)
    }

    /// The first frame, turned as the file's EXIF data says.
    pub(super) fn first_frame(&self) -> Result<Sprite, Cause> {
        let mut decoder = self.decoder()?;
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        to_sprite(image.into_rgba8())
    }

    /// Counts the frames without decoding any, and refuses an animation past the limits.
    fn frame_count(&self) -> Result<u32, Cause> {
        let count = match self.format {
            ImageFormat::Png => count_png_frames(&self.bytes).unwrap_or(1),
            #[cfg(feature = "formats")]
            ImageFormat::Gif => {
                count_gif_frames(&self.bytes).map_err(|error| Cause::Damaged(error.to_string()))?
            }
            _ => 1,
        };
        if count > MAX_FRAMES || u64::from(count) * self.frame_pixels()? > MAX_PIXELS {
            return Err(Cause::AnimationTooLarge);
        }
        Ok(count)
    }

    /// Decodes every frame of a GIF or an animated PNG.
    fn animation(&self) -> Result<Picture, Cause> {
        let stream = Cursor::new(&self.bytes[..]);
        let decoder = match self.format {
            #[cfg(feature = "formats")]
            ImageFormat::Gif => image::codecs::gif::GifDecoder::new(stream)?.into_frames(),
            _ => PngDecoder::new(stream)?.apng()?.into_frames(),
        };
        let mut frames = Vec::new();
        for frame in decoder {
            let frame = frame?;
            let (numerator, denominator) = frame.delay().numer_denom_ms();
            let milliseconds =
                numerator.checked_div(denominator).filter(|&time| time > MAX_IGNORED_FRAME_MS);
            frames.push(Frame::new(to_sprite(frame.into_buffer())?, milliseconds));
        }
        Ok(Picture::new(frames))
    }
}

fn to_sprite(image: RgbaImage) -> Result<Sprite, Cause> {
    Sprite::from_rgba(image.width(), image.height(), &image)
        .ok_or(Cause::WrongFormat(AssetKind::Image))
}

/// The number of frames that a PNG's header gives, if the PNG is animated.
fn count_png_frames(bytes: &[u8]) -> Option<u32> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    Some(reader.info().animation_control?.num_frames)
}

/// Counts a GIF's frames, and stops just past [`MAX_FRAMES`].
#[cfg(feature = "formats")]
fn count_gif_frames(bytes: &[u8]) -> Result<u32, gif::DecodingError> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut decoder = options.read_info(Cursor::new(bytes))?;
    let mut count = 0;
    while count <= MAX_FRAMES && decoder.read_next_frame()?.is_some() {
        count += 1;
    }
    Ok(count)
}

/// Adds the end marker to a JPEG that lacks nothing else, as some cameras write them, and gives
/// that flaw. Fails if more is missing, which the decoder by itself would paint grey.
fn complete_jpeg(bytes: &mut Vec<u8>) -> Result<Option<Cause>, Cause> {
    let ends_early = !bytes.ends_with(&JPEG_END_MARKER)
        && decode_jpeg(bytes).is_err_and(|error| error.is_recoverable_eof());
    if !ends_early {
        return Ok(None);
    }
    bytes.pop_if(|last| *last == JPEG_END_MARKER[0]);
    // A picture that is all there takes no notice of bytes after it.
    let padded = [bytes, &[0xA5; 64][..], &JPEG_END_MARKER].concat();
    bytes.extend(JPEG_END_MARKER);
    match (decode_jpeg(bytes), decode_jpeg(&padded)) {
        (Ok(pixels), Ok(padded_pixels)) if pixels == padded_pixels => Ok(Some(Cause::NoEndMarker)),
        _ => Err(Cause::cut_short()),
    }
}

fn decode_jpeg(bytes: &[u8]) -> Result<Vec<u8>, DecodeErrors> {
    let options = DecoderOptions::default().set_strict_mode(false);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.set_incremental_mode(true);
    decoder.decode()
}

impl From<ImageError> for Cause {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::ImageTooLarge,
            ImageError::Unsupported(_) => Self::WrongFormat(AssetKind::Image),
            other => Self::Damaged(other.to_string()),
        }
    }
}
