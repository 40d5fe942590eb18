//! An image file, decoded and ready to be scaled to any size.

use std::fs::{self, File};
use std::io::{BufReader, Cursor};
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::error::Cause;
use super::jpeg::{self, Ending};
use crate::graphics::scene::{Art, Fit};
use crate::raster::{Filter, Rect, Sprite};

const LONGEST_SIDE: u32 = 16_384;
const MOST_PIXELS: u64 = 64_000_000;
/// No frame shows more of a picture than this, so no more is kept.
const LONGEST_KEPT: u32 = 2880;
/// Pictures up to this size are taken for pixel art.
const LONGEST_CRISP: u32 = 320;
const SHORTEST_HALVED: u32 = 512;

/// An image, then ever smaller copies of it, so that scaling costs what its result is worth.
#[derive(Debug)]
pub(crate) struct Picture(Vec<Sprite>);

/// The picture of a file.
#[derive(Debug)]
pub(super) enum Decoded {
    Whole(Picture),
    NoEndMarker(Picture),
}

impl Picture {
    #[cfg(test)]
    pub(super) fn blank() -> Self {
        Self(Vec::from_iter(Sprite::from_rgba(1, 1, &[0; 4])))
    }

    pub(crate) fn builtin(art: &Art) -> Option<Self> {
        art.builtin
            .map(|png| Self::decode(png, ImageFormat::Png).expect("the built-in art is sound"))
    }

    /// Reads an image by its content, whatever its file is called.
    pub(super) fn open(path: &Path) -> Result<Decoded, Cause> {
        let by_content =
            ImageReader::new(BufReader::new(File::open(path)?)).with_guessed_format()?.format();
        // Only its name marks a TGA.
        let by_name =
            ImageFormat::from_path(path).ok().filter(|&format| format == ImageFormat::Tga);
        let format = by_content.or(by_name).ok_or(Cause::NotAnImage)?;
        let mut bytes = fs::read(path)?;
        decoder(&bytes, format)?;
        let decoded = match (format == ImageFormat::Jpeg).then(|| jpeg::complete(&mut bytes)) {
            None | Some(Ending::Whole) => Decoded::Whole,
            Some(Ending::NoEndMarker) => Decoded::NoEndMarker,
            Some(Ending::CutShort) => return Err(Cause::Damaged("its end is missing".into())),
        };
        Self::decode(&bytes, format).map(decoded)
    }

    fn decode(bytes: &[u8], format: ImageFormat) -> Result<Self, Cause> {
        let mut decoder = decoder(bytes, format)?;
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        let rgba = image.into_rgba8();
        let sprite =
            Sprite::from_rgba(rgba.width(), rgba.height(), &rgba).ok_or(Cause::NotAnImage)?;
        drop(rgba);
        Ok(Self::with_reductions(sprite))
    }

    fn with_reductions(full: Sprite) -> Self {
        let mut copies =
            vec![if longest(&full) > LONGEST_KEPT { reduced(&full, LONGEST_KEPT) } else { full }];
        while let Some(last) = copies.last().filter(|last| longest(last) > 2 * SHORTEST_HALVED) {
            copies.push(reduced(last, longest(last) / 2));
        }
        Self(copies)
    }

    pub(crate) fn scaled(&self, fit: Fit, width: u32, height: u32) -> Sprite {
        let is_ample =
            |copy: &&Sprite| 2 * copy.width() >= 3 * width && 2 * copy.height() >= 3 * height;
        let copy = self.0.iter().rfind(is_ample).unwrap_or(&self.0[0]);
        let source = match fit {
            Fit::Stretch => all_of(copy),
            Fit::Cover => all_of(copy).fitting(width as f32, height as f32),
        };
        let filter = if longest(copy) <= LONGEST_CRISP { Filter::Crisp } else { Filter::Smooth };
        copy.resampled(source, width, height, filter)
    }
}

/// Reads the header, and refuses an image past the limits.
fn decoder(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, Cause> {
    // Any other type of reader would have every decoder compiled again.
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    // Room for the largest image allowed, at 16 bits a channel.
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MOST_PIXELS * 9);
    reader.limits(limits);
    let decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > LONGEST_SIDE || u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(Cause::TooLarge);
    }
    Ok(decoder)
}

fn all_of(sprite: &Sprite) -> Rect {
    Rect::new(0.0, 0.0, sprite.width() as f32, sprite.height() as f32)
}

fn longest(sprite: &Sprite) -> u32 {
    sprite.width().max(sprite.height())
}

fn reduced(sprite: &Sprite, side: u32) -> Sprite {
    let [width, height] =
        [sprite.width(), sprite.height()].map(|old| (old * side).div_ceil(longest(sprite)));
    sprite.resampled(all_of(sprite), width, height, Filter::Smooth)
}

impl From<ImageError> for Cause {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooLarge,
            ImageError::Unsupported(_) => Self::NotAnImage,
            other => Self::Damaged(other.to_string()),
        }
    }
}
