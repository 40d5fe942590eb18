//! An image file, decoded and ready to be scaled to any size.

use std::io::{BufRead, Cursor};
use std::sync::atomic::{AtomicU64, Ordering};

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::animation;
use super::error::Cause;
use super::file::SkinFile;
use super::jpeg::{self, Ending};
use super::names::Kind;
use crate::graphics::scene::{Art, Fit, Piece};
use crate::raster::{Filter, Rect, Sprite};

const MAX_SIDE: u32 = 16_384;
pub(super) const MAX_PIXELS: u64 = 64_000_000;
/// No frame shows more of a picture than this, so no more is kept.
const MAX_KEPT: u32 = 2880;
/// Pictures up to this size are taken for pixel art.
const MAX_CRISP: u32 = 320;
const SHORTEST_HALVED: u32 = 512;

/// How long a frame shows if its file gives no more than [`IGNORED_FRAME_MS`], as in a browser.
const USUAL_FRAME_MS: u32 = 100;
const IGNORED_FRAME_MS: u32 = 10;

/// One frame or several.
#[derive(Debug)]
pub(crate) struct Picture {
    id: u64,
    frames: Vec<Frame>,
    pub(crate) is_exact: bool,
}

#[derive(Debug)]
struct Frame {
    /// An image, then ever smaller copies of it, so that scaling costs what its result is worth.
    copies: Vec<Sprite>,
    translucent_border: u32,
    milliseconds: u32,
}

impl Picture {
    fn new(frames: Vec<Frame>) -> Self {
        static IDS: AtomicU64 = AtomicU64::new(1);
        Self { id: IDS.fetch_add(1, Ordering::Relaxed), frames, is_exact: false }
    }

    fn still(sprite: Sprite) -> Self {
        Self::new(vec![Frame::new(sprite, USUAL_FRAME_MS)])
    }

    /// One that is never reduced or smoothed, so that each of its pixels can be looked at.
    pub(crate) fn exact(sprite: Sprite) -> Self {
        Self { is_exact: true, ..Self::new(vec![Frame::of(vec![sprite], USUAL_FRAME_MS)]) }
    }

    pub(super) fn blank() -> Self {
        Self::still(Sprite::from_rgba(1, 1, &[0; 4]).expect("it is one pixel"))
    }

    pub(crate) fn builtin(art: &Art) -> Option<Self> {
        let decode = |png| sprite(decode(png, ImageFormat::Png)?);
        let unsound = |cause| {
            panic!("the PNG of the sprite {} cannot be used; save it again ({cause:?})", art.stem())
        };
        Some(Self::still(decode(art.png()?).unwrap_or_else(unsound)))
    }

    /// A square from the middle of a file's first frame.
    pub(crate) fn thumbnail(file: &SkinFile, side: u32) -> Result<Self, Cause> {
        let format = Self::format(file)?;
        let whole = sprite(decode(&file.read()?, format)?)?;
        Ok(Self::still(whole.resampled(
            all_of(&whole).fitting(1.0, 1.0),
            side,
            side,
            Filter::Smooth,
        )))
    }

    /// Fails on a file that is no image or is past a limit, without decoding it.
    pub(super) fn check_header(file: &SkinFile) -> Result<(), Cause> {
        let format = Self::format(file)?;
        decoder(&file.read()?, format).map(drop)
    }

    /// The pixels of all of a file's frames, found without decoding any.
    pub(super) fn pixels_in(file: &SkinFile) -> Result<u64, Cause> {
        let format = Self::format(file)?;
        let bytes = file.read()?;
        let (width, height) = decoder(&bytes, format)?.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        Ok(pixels * u64::from(animation::count(&bytes, format, pixels)?))
    }

    /// By its content, whatever the file is called.
    pub(super) fn format(file: &SkinFile) -> Result<ImageFormat, Cause> {
        let by_content = image::guess_format(file.open()?.fill_buf()?).ok();
        // These two formats begin with no mark.
        let by_name = match file.path.extension().unwrap_or_default() {
            extension if extension.eq_ignore_ascii_case("tga") => Some(ImageFormat::Tga),
            extension if extension.eq_ignore_ascii_case("dib") => Some(ImageFormat::Bmp),
            _ => None,
        };
        by_content.or(by_name).ok_or(Cause::Foreign(Kind::Image))
    }

    /// Decodes an animation, or an image that is a strip of so many frames. Also gives the flaw
    /// that it is used in spite of.
    pub(super) fn read(
        mut bytes: Vec<u8>,
        format: ImageFormat,
        strip: u32,
    ) -> Result<(Self, Option<Cause>), Cause> {
        let header = decoder(&bytes, format).map(|it| (it.dimensions(), it.color_type()));
        let ((width, height), color) = header?;
        let mut flaw = match (format == ImageFormat::Jpeg).then(|| jpeg::complete(&mut bytes)) {
            None | Some(Ending::Whole) => None,
            Some(Ending::NoEndMarker) => Some(Cause::NoEndMarker),
            Some(Ending::CutShort) => return Err(Cause::cut_short()),
        };
        match animation::frames(&bytes, format, u64::from(width) * u64::from(height))? {
            Some(_) if color.bytes_per_pixel() > color.channel_count() => {
                flaw = Some(Cause::DeepAnimation)
            }
            Some(frames) => {
                let frames = frames.map(|frame| Frame::timed(frame?)).collect::<Result<_, _>>()?;
                return Ok((Self::new(frames), None));
            }
            None => {}
        }
        let whole = sprite(decode(&bytes, format)?)?;
        Ok((if strip == 1 { Self::still(whole) } else { Self::cut(&whole, strip)? }, flaw))
    }

    fn cut(strip: &Sprite, count: u32) -> Result<Self, Cause> {
        if !strip.width().is_multiple_of(count) {
            return Err(Cause::UnevenStrip(count));
        }
        let width = strip.width() / count;
        let frame = |index: u32| {
            let part = all_of(strip).column((index * width) as f32, width as f32);
            Frame::new(strip.resampled(part, width, strip.height(), Filter::Crisp), USUAL_FRAME_MS)
        };
        Ok(Self::new((0..count).map(frame).collect()))
    }

    /// A number that no other picture has.
    pub(crate) fn id(&self) -> u64 {
        self.id
    }

    pub(crate) fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// The frame that shows at a tick of the game. `frame_ms` overrides the file's own times.
    pub(crate) fn frame_at(&self, tick: u64, frame_ms: Option<u32>) -> usize {
        let times =
            self.frames.iter().map(|frame| u64::from(frame_ms.unwrap_or(frame.milliseconds)));
        let mut left = tick.wrapping_mul(10) % times.clone().sum::<u64>();
        times.take_while(|&time| left.checked_sub(time).map(|rest| left = rest).is_some()).count()
    }

    /// The smallest copy of a frame that is ample for a size.
    pub(crate) fn source(&self, frame: usize, (width, height): (u32, u32)) -> &Sprite {
        let copies = &self.frames[frame].copies;
        let is_ample =
            |copy: &&Sprite| 2 * copy.width() >= 3 * width && 2 * copy.height() >= 3 * height;
        copies.iter().rfind(is_ample).unwrap_or(&copies[0])
    }

    /// The part of `rect` that a piece of a frame is sure to hide, however it is fitted and turned.
    pub(crate) fn opaque_part(&self, frame: usize, rect: Rect, piece: Piece) -> Rect {
        let Frame { copies, translucent_border, .. } = &self.frames[frame];
        let (width, height) =
            (rect.width * f32::from(piece.columns), rect.height * f32::from(piece.rows));
        let scale = width.max(height) / copies[0].width().min(copies[0].height()) as f32;
        // Scaling blurs a border by a pixel of the source, and by two of the result.
        let border = match translucent_border {
            0 => 1.0,
            border => (border + 1) as f32 * scale + 3.0,
        };
        rect.inset(border, border)
    }

    /// Unless `smooth` says, a small picture is taken for pixel art.
    pub(crate) fn scaled(
        &self,
        frame: usize,
        fit: Fit,
        smooth: Option<bool>,
        (width, height): (u32, u32),
    ) -> Sprite {
        let copy = self.source(frame, (width, height));
        let source = match fit {
            Fit::Stretch => all_of(copy),
            Fit::Cover => all_of(copy).fitting(width as f32, height as f32),
        };
        let is_smooth = smooth.unwrap_or(longest(copy) > MAX_CRISP);
        copy.resampled(
            source,
            width,
            height,
            if is_smooth { Filter::Smooth } else { Filter::Crisp },
        )
    }
}

impl Frame {
    fn new(full: Sprite, milliseconds: u32) -> Self {
        let mut copies =
            vec![if longest(&full) > MAX_KEPT { reduced(&full, MAX_KEPT) } else { full }];
        while let Some(last) = copies.last().filter(|last| longest(last) > 2 * SHORTEST_HALVED) {
            copies.push(reduced(last, longest(last) / 2));
        }
        Self::of(copies, milliseconds)
    }

    fn of(copies: Vec<Sprite>, milliseconds: u32) -> Self {
        Self { translucent_border: copies[0].translucent_border(), copies, milliseconds }
    }

    fn timed(frame: image::Frame) -> Result<Self, Cause> {
        let (numerator, denominator) = frame.delay().numer_denom_ms();
        let milliseconds =
            numerator.checked_div(denominator).filter(|&time| time > IGNORED_FRAME_MS);
        Ok(Self::new(sprite(frame.into_buffer())?, milliseconds.unwrap_or(USUAL_FRAME_MS)))
    }
}

/// An image's first frame, turned as its EXIF data says.
fn decode(bytes: &[u8], format: ImageFormat) -> Result<RgbaImage, Cause> {
    let mut decoder = decoder(bytes, format)?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

fn sprite(image: RgbaImage) -> Result<Sprite, Cause> {
    Sprite::from_rgba(image.width(), image.height(), &image).ok_or(Cause::Foreign(Kind::Image))
}

/// Reads the header, and refuses an image past the limits.
fn decoder(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, Cause> {
    // Any other type of reader would have every decoder compiled again.
    let stream = Cursor::new(bytes);
    let decoder: Box<dyn ImageDecoder> = match format {
        // A DIB is a BMP without the first header.
        #[cfg(feature = "formats")]
        ImageFormat::Bmp if !bytes.starts_with(b"BM") => {
            Box::new(image::codecs::bmp::BmpDecoder::new_without_file_header(stream)?)
        }
        _ => {
            let mut reader = ImageReader::with_format(stream, format);
            // Room for the largest image allowed, at 16 bits a channel.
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
            ImageError::Limits(_) => Self::ImageTooLarge,
            ImageError::Unsupported(_) => Self::Foreign(Kind::Image),
            other => Self::Damaged(other.to_string()),
        }
    }
}
