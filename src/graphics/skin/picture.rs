//! A decoded image or animation, ready to be scaled to any size.

use std::sync::atomic::{AtomicU64, Ordering};

use super::error::Cause;
use super::file::SkinFile;
use super::images::EncodedImage;
use crate::graphics::scene::{Art, Fit, Piece};
use crate::raster::{Filter, Rect, Sprite};

/// A longer side is reduced to this many pixels, since no screen shows more of a picture.
const MAX_KEPT_SIDE: u32 = 2880;
/// A picture with no longer side than this is taken for pixel art.
const MAX_PIXEL_ART_SIDE: u32 = 320;
/// No mipmap is made whose longest side would be this short.
const MIN_MIPMAP_SIDE: u32 = 512;
/// How long a frame shows if its file gives no time.
const DEFAULT_FRAME_MS: u32 = 100;
const TICK_MS: u64 = 10;

/// A still image, or the frames of an animation.
#[derive(Debug)]
pub(crate) struct Picture {
    id: u64,
    frames: Vec<Frame>,
    /// Whether the picture is never reduced or smoothed, so that each pixel can be looked at.
    pub(crate) is_exact: bool,
}

/// One frame of a [`Picture`].
#[derive(Debug)]
pub(super) struct Frame {
    /// The image, then ever smaller copies of it, so that scaling costs what its result is worth.
    mipmaps: Vec<Sprite>,
    /// How many pixels from the edge the image becomes wholly opaque.
    translucent_border: u32,
    milliseconds: u32,
}

impl Picture {
    /// A picture of one frame or more.
    pub(super) fn new(frames: Vec<Frame>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), frames, is_exact: false }
    }

    /// A picture of one frame.
    pub(super) fn still(sprite: Sprite) -> Self {
        Self::new(vec![Frame::new(sprite, None)])
    }

    /// A picture that is never reduced or smoothed, so that each of its pixels can be looked at.
    pub(crate) fn exact(sprite: Sprite) -> Self {
        let frame = Frame::with_mipmaps(vec![sprite], DEFAULT_FRAME_MS);
        Self { is_exact: true, ..Self::new(vec![frame]) }
    }

    /// An animation of `count` frames that lie side by side in one image.
    pub(super) fn from_strip(strip: &Sprite, count: u32) -> Self {
        let width = strip.width() / count;
        let frame = |index: u32| {
            let part = bounds(strip).column((index * width) as f32, width as f32);
            Frame::new(strip.resampled(part, width, strip.height(), Filter::Crisp), None)
        };
        Self::new((0..count).map(frame).collect())
    }

    /// A sprite's built-in image, if it has one. Panics if that image is damaged.
    pub(crate) fn builtin(art: &Art) -> Option<Self> {
        let image = EncodedImage::png(art.png()?).first_frame().unwrap_or_else(|cause| {
            panic!("the PNG of the sprite {} cannot be used; save it again ({cause:?})", art.stem())
        });
        Some(Self::still(image))
    }

    /// A square from the middle of an image file's first frame, `side` pixels wide.
    pub(crate) fn thumbnail(file: &SkinFile, side: u32) -> Result<Self, Cause> {
        let image = EncodedImage::read(file)?.first_frame()?;
        let middle = bounds(&image).fitting(1.0, 1.0);
        Ok(Self::still(image.resampled(middle, side, side, Filter::Smooth)))
    }

    /// A number that no other picture has.
    pub(crate) fn id(&self) -> u64 {
        self.id
    }

    /// The number of frames, which is 1 for a still image.
    pub(crate) fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// The frame that shows at a tick of the game. `frame_ms` overrides the file's own times.
    pub(crate) fn frame_at(&self, tick: u64, frame_ms: Option<u32>) -> usize {
        let duration = |frame: &Frame| u64::from(frame_ms.unwrap_or(frame.milliseconds));
        let cycle: u64 = self.frames.iter().map(duration).sum();
        let mut elapsed = tick.wrapping_mul(TICK_MS) % cycle;
        let mut index = 0;
        while elapsed >= duration(&self.frames[index]) {
            elapsed -= duration(&self.frames[index]);
            index += 1;
        }
        index
    }

    /// The smallest mipmap of a frame that is half as large again as a size, or else the largest.
    pub(crate) fn source(&self, frame: usize, (width, height): (u32, u32)) -> &Sprite {
        let mipmaps = &self.frames[frame].mipmaps;
        let is_ample =
            |mipmap: &&Sprite| 2 * mipmap.width() >= 3 * width && 2 * mipmap.height() >= 3 * height;
        mipmaps.iter().rfind(is_ample).unwrap_or(&mipmaps[0])
    }

    /// The part of `rect` that a piece of a frame is sure to hide, however it is fitted and turned.
    pub(crate) fn opaque_part(&self, frame: usize, rect: Rect, piece: Piece) -> Rect {
        let Frame { mipmaps, translucent_border, .. } = &self.frames[frame];
        let width = rect.width * f32::from(piece.columns);
        let height = rect.height * f32::from(piece.rows);
        let scale = width.max(height) / mipmaps[0].width().min(mipmaps[0].height()) as f32;
        // Scaling blurs a border by a pixel of the source, and by two of the result.
        let border = match translucent_border {
            0 => 1.0,
            border => (border + 1) as f32 * scale + 3.0,
        };
        rect.inset(border, border)
    }

    /// A frame at a size. Unless `smooth` decides, a small picture is enlarged as pixel art.
    pub(crate) fn scaled(
        &self,
        frame: usize,
        fit: Fit,
        smooth: Option<bool>,
        (width, height): (u32, u32),
    ) -> Sprite {
        let mipmap = self.source(frame, (width, height));
        let part = match fit {
            Fit::Stretch => bounds(mipmap),
            Fit::Cover => bounds(mipmap).fitting(width as f32, height as f32),
        };
        let is_smooth = smooth.unwrap_or(longest_side(mipmap) > MAX_PIXEL_ART_SIDE);
        let filter = if is_smooth { Filter::Smooth } else { Filter::Crisp };
        mipmap.resampled(part, width, height, filter)
    }
}

impl Frame {
    /// A frame that shows an image for so many milliseconds, or else for the default time.
    pub(super) fn new(mut image: Sprite, milliseconds: Option<u32>) -> Self {
        if longest_side(&image) > MAX_KEPT_SIDE {
            image = reduced(&image, MAX_KEPT_SIDE);
        }
        let mut mipmaps = vec![image];
        while let Some(last) = mipmaps.last()
            && longest_side(last) > 2 * MIN_MIPMAP_SIDE
        {
            mipmaps.push(reduced(last, longest_side(last) / 2));
        }
        Self::with_mipmaps(mipmaps, milliseconds.unwrap_or(DEFAULT_FRAME_MS))
    }

    fn with_mipmaps(mipmaps: Vec<Sprite>, milliseconds: u32) -> Self {
        Self { translucent_border: mipmaps[0].translucent_border(), mipmaps, milliseconds }
    }
}

fn bounds(sprite: &Sprite) -> Rect {
    Rect::new(0.0, 0.0, sprite.width() as f32, sprite.height() as f32)
}

fn longest_side(sprite: &Sprite) -> u32 {
    sprite.width().max(sprite.height())
}

/// A copy of a sprite whose longest side has `side` pixels.
fn reduced(sprite: &Sprite, side: u32) -> Sprite {
    let width = (sprite.width() * side).div_ceil(longest_side(sprite));
    let height = (sprite.height() * side).div_ceil(longest_side(sprite));
    sprite.resampled(bounds(sprite), width, height, Filter::Smooth)
}
