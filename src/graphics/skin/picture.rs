//! An image file, decoded and ready to be scaled to any size.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Seek, SeekFrom};
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::error::Cause;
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

impl Picture {
    pub(crate) fn builtin(art: &Art) -> Option<Self> {
        art.builtin.map(|png| Self::decode(Cursor::new(png)).expect("the built-in art is sound"))
    }

    /// Reads a PNG or a JPEG, whatever its file is called.
    pub(super) fn open(path: &Path) -> Result<Self, Cause> {
        // Opening a pipe would wait for ever.
        if !path.metadata()?.is_file() {
            return Err(Cause::NotAnImage);
        }
        Self::decode(BufReader::new(File::open(path)?))
    }

    fn decode(file: impl BufRead + Seek) -> Result<Self, Cause> {
        let mut reader = ImageReader::new(file).with_guessed_format()?;
        if reader.format() == Some(ImageFormat::Jpeg) {
            let mut file = reader.into_inner();
            require_whole_jpeg(&mut file)?;
            reader = ImageReader::with_format(file, ImageFormat::Jpeg);
        }
        // Room for the largest image allowed, at 16 bits a channel.
        let mut limits = Limits::no_limits();
        limits.max_alloc = Some(MOST_PIXELS * 9);
        reader.limits(limits);
        let mut decoder = reader.into_decoder()?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > LONGEST_SIDE || u64::from(width) * u64::from(height) > MOST_PIXELS {
            return Err(Cause::TooLarge);
        }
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

/// The decoder fills a JPEG that is cut short with grey, so look for the end marker ourselves.
fn require_whole_jpeg(file: &mut (impl BufRead + Seek)) -> Result<(), Cause> {
    let cut_short = |_| Cause::Damaged("its end is missing".into());
    let mut segment = [0; 4];
    file.seek(SeekFrom::Start(2))?;
    // The leading metadata may hold a thumbnail, which has an end marker of its own.
    while let [0xFF, 0xE0..=0xEF | 0xFE, high, low] =
        file.read_exact(&mut segment).map(|()| segment).map_err(cut_short)?
    {
        file.seek_relative(i64::from(u16::from_be_bytes([high, low])) - 2)?;
    }
    let mut marker = [0];
    while marker != [0xD9] {
        if marker != [0xFF] {
            file.skip_until(0xFF)?;
        }
        file.read_exact(&mut marker).map_err(cut_short)?;
    }
    Ok(file.rewind()?)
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
