//! Decodes images and animations, and keeps them ready to be scaled to any size. A file's header is
//! checked against the size limits before its pixels are decoded.

use std::collections::HashMap;
use std::io::{BufRead, Cursor};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use image::buffer::ConvertBuffer;
use image::codecs::png::PngDecoder;
use image::imageops::{flip_horizontal, flip_vertical, rotate90, rotate180, rotate270};
use image::metadata::Orientation;
use image::{
    AnimationDecoder, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
    RgbaImage,
};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::cut::{Cut, Ground, ImageRect, Still, cropped};
use super::error::Cause;
use super::file::SkinFile;
use super::names::AssetKind;
use crate::graphics::scene::{self, Art, Builtin, Fit, Piece};
use crate::raster::{BlitStyle, Canvas, Filter, Rect, Sprite};

pub(super) const MAX_SIDE: u32 = 16_384;
/// The most pixels allowed in one image, or in all the frames of one animation together.
pub(super) const MAX_PIXELS: u64 = 64_000_000;
pub(super) const MAX_FRAMES: u32 = 2000;
/// An animation's frame delay of at most this many milliseconds is replaced by `DEFAULT_FRAME_MS`.
/// Browsers ignore such short delays too.
const MAX_IGNORED_FRAME_MS: u32 = 10;
const JPEG_END_MARKER: [u8; 2] = [0xFF, 0xD9];

/// An image with a side longer than this many pixels is scaled down to it when loaded, since no
/// screen shows more of a picture.
const MAX_KEPT_SIDE: u32 = 2880;
/// A picture of at most this many pixels a side is taken for pixel art, and is enlarged with hard
/// edges unless `skin.toml` says otherwise.
const MAX_PIXEL_ART_SIDE: u32 = 320;
/// No half-size copy (mipmap) of an image is made whose longest side would be under this many
/// pixels.
const MIN_MIPMAP_SIDE: u32 = 512;
/// How long a frame shows if its file gives no time.
const DEFAULT_FRAME_MS: u32 = 100;
const TICK_MS: u64 = 10;

/// A still image, or the frames of an animation.
#[derive(Debug)]
pub(crate) struct Picture {
    id: u64,
    frames: Vec<Frame>,
    /// Whether the picture is kept at full resolution and enlarged with hard edges, so that each
    /// pixel can be inspected.
    pub(crate) is_exact: bool,
    /// The width and height in pixels that the first frame had before it was scaled.
    pub(crate) size: [u32; 2],
    /// The solid colour behind what the picture shows, if it has one.
    pub(crate) ground: Option<Ground>,
}

impl Picture {
    /// A picture of one frame or more.
    fn new(frames: Vec<Frame>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Self { id, size: frames[0].size, frames, is_exact: false, ground: None }
    }

    pub(crate) fn still(sprite: Sprite) -> Self {
        Self::new(vec![Frame::new(sprite, None)])
    }

    /// A picture that is kept at full resolution and enlarged with hard edges, so that each pixel
    /// can be inspected.
    pub(crate) fn exact(sprite: Sprite) -> Self {
        let frame = Frame::with_mipmaps(vec![sprite], DEFAULT_FRAME_MS);
        Self { is_exact: true, ..Self::new(vec![frame]) }
    }

    /// A picture of these frames, or of the rectangle `kept` of each.
    pub(super) fn of_stills(stills: &[Still], kept: Option<ImageRect>) -> Self {
        let frame = |Still { image, milliseconds }: &Still| match kept {
            Some(rect) => Frame::new(to_sprite(&cropped(image, rect)), *milliseconds),
            None => Frame::new(to_sprite(image), *milliseconds),
        };
        Self {
            ground: Ground::of(&stills[0].image),
            ..Self::new(stills.iter().map(frame).collect())
        }
    }

    /// The picture that `cut` makes of an image for each of these boxes, which are widths and
    /// heights. Boxes for which the image is trimmed alike share one picture.
    pub(super) fn cut_for_boxes(
        stills: &[Still],
        cut: &Cut,
        boxes: &[[u32; 2]],
    ) -> Result<Vec<Arc<Self>>, Cause> {
        let cut = cut.for_size(stills[0].image.dimensions());
        let parts = cut.take_parts(stills)?;
        let frames = cut.frames(&parts, cut.grid(&parts, boxes)?);
        let mut made: HashMap<_, Arc<Self>> = HashMap::new();
        let mut pictures = Vec::new();
        for &box_size in boxes {
            let kept = cut.trimmed(&frames, box_size);
            let picture = made.entry(kept).or_insert_with(|| Self::of_stills(&frames, kept).into());
            pictures.push(picture.clone());
        }
        Ok(pictures)
    }

    /// A sprite's built-in image, if it has one. Panics if that image is damaged.
    pub(crate) fn builtin(art: &Art) -> Option<Self> {
        let png = EncodedImage { bytes: art.png()?.to_vec(), format: ImageFormat::Png };
        let image = png.first_frame().unwrap_or_else(|cause| panic_at_png(art, cause));
        Some(Self::still(to_sprite(&image)))
    }

    /// The frames of a sprite's built-in PNG, if that is animated. Panics if they are damaged.
    pub(crate) fn builtin_animation(art: &Art) -> Option<Self> {
        let Builtin::Png(bytes) = art.builtin else { return None };
        if count_png_frames(bytes)? == 1 {
            return None;
        }
        match (EncodedImage { bytes: bytes.to_vec(), format: ImageFormat::Png }).decode() {
            Ok((stills, None)) => Some(Self::of_stills(&stills, None)),
            Ok((_, Some(cause))) | Err(cause) => panic_at_png(art, cause),
        }
    }

    /// The first frame of an image file, or of the parts that `cut` takes of it, scaled so that its
    /// longer side has `side` pixels.
    pub(crate) fn thumbnail(file: &SkinFile, cut: &Cut, side: u32) -> Result<Self, Cause> {
        let stills =
            [Still { image: EncodedImage::read(file)?.first_frame()?, milliseconds: None }];
        Ok(Self::thumbnail_of(&cut.take_parts(&stills)?[0], side))
    }

    pub(super) fn thumbnail_of(Still { image, .. }: &Still, side: u32) -> Self {
        Self {
            size: [image.width(), image.height()],
            ground: Ground::of(image),
            ..Self::still(resized(&to_sprite(image), side, usual_filter(image.dimensions())))
        }
    }

    /// A number that no other picture has.
    pub(crate) fn id(&self) -> u64 {
        self.id
    }

    /// The number of frames, which is 1 for a still image.
    pub(crate) fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// The index of the `wanted` frame. `frame_ms`, if given, replaces the file's own time for every
    /// frame.
    pub(crate) fn frame_index(&self, wanted: scene::Frame, frame_ms: Option<u32>) -> usize {
        let duration = |frame: &Frame| u64::from(frame_ms.unwrap_or(frame.milliseconds));
        let cycle: u64 = self.frames.iter().map(duration).sum();
        let mut elapsed = match wanted {
            scene::Frame::Number(number) => return number % self.frames.len(),
            scene::Frame::Age(ticks) => ticks.wrapping_mul(TICK_MS) % cycle,
            scene::Frame::Progress(share) => ((share * cycle as f32) as u64).min(cycle - 1),
        };
        let mut index = 0;
        while elapsed >= duration(&self.frames[index]) {
            elapsed -= duration(&self.frames[index]);
            index += 1;
        }
        index
    }

    /// The image to scale a frame from: its smallest mipmap of at least 1.5 times the wanted size,
    /// or else its largest.
    pub(crate) fn source(&self, frame: usize, (width, height): (u32, u32)) -> &Sprite {
        let mipmaps = &self.frames[frame].mipmaps;
        let is_ample =
            |mipmap: &&Sprite| 2 * mipmap.width() >= 3 * width && 2 * mipmap.height() >= 3 * height;
        mipmaps.iter().rfind(is_ample).unwrap_or(&mipmaps[0])
    }

    /// The part of `rect` that is sure to be opaque when `piece`, one grid cell of a frame, is
    /// drawn there, whether the image is stretched or cropped, and however it is turned.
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

    /// A frame scaled to `width` × `height`. `smooth` chooses between smooth and hard-edged
    /// scaling; with `None`, a small picture gets hard edges, as pixel art.
    pub(crate) fn scaled(
        &self,
        frame: usize,
        fit: Fit,
        smooth: Option<bool>,
        (width, height): (u32, u32),
    ) -> Sprite {
        let mipmap = self.source(frame, (width, height));
        let filter = match smooth {
            Some(true) => Filter::Smooth,
            Some(false) => Filter::Crisp,
            None => usual_filter((mipmap.width(), mipmap.height())),
        };
        let whole = bounds(mipmap);
        let target = Rect::new(0.0, 0.0, width as f32, height as f32);
        let pieces = match fit {
            Fit::Stretch => return mipmap.resampled(whole, width, height, filter),
            Fit::Cover => {
                let middle = whole.fitting(target.width, target.height);
                return mipmap.resampled(middle, width, height, filter);
            }
            Fit::Contain => vec![(whole, target.fitting(whole.width, whole.height))],
            Fit::Caps => ends_and_middle(whole, target),
        };
        let mut canvas = Canvas::transparent(width, height);
        for (source, place) in pieces {
            let place = place.snapped();
            let piece = mipmap.resampled(source, place.width, place.height, filter);
            canvas.blit(&piece, place, BlitStyle::PLAIN);
        }
        Sprite::from_pixels(width, canvas.pixels().to_vec())
    }
}

fn panic_at_png(art: &Art, cause: Cause) -> ! {
    panic!("the PNG of the sprite {} cannot be used; save it again ({cause:?})", art.stem())
}

/// The two ends and the middle of an image, each with its place in `target`. The ends lie along the
/// longer side of `target` and keep their shape. Each takes at most a third of either rectangle.
fn ends_and_middle(image: Rect, target: Rect) -> Vec<(Rect, Rect)> {
    let transposed = |rect: Rect| Rect::new(rect.y, rect.x, rect.height, rect.width);
    if target.height > target.width {
        let pieces = ends_and_middle(transposed(image), transposed(target)).into_iter();
        return pieces.map(|(source, place)| (transposed(source), transposed(place))).collect();
    }
    let scale = target.height / image.height;
    let end = (image.width * scale).min(target.width) / 3.0;
    let thirds = |rect: Rect, end: f32| {
        [rect.column(0.0, end), rect.inset(end, 0.0), rect.column(rect.width - end, end)]
    };
    thirds(image, end / scale).into_iter().zip(thirds(target, end.round())).collect()
}

/// The way to enlarge an image of this size: with hard edges if it is small enough to be pixel art.
fn usual_filter((width, height): (u32, u32)) -> Filter {
    if width.max(height) > MAX_PIXEL_ART_SIDE { Filter::Smooth } else { Filter::Crisp }
}

/// One frame of a [`Picture`].
#[derive(Debug)]
struct Frame {
    /// The image, and then copies that are each half as wide and high as the one before. Scaling
    /// down is quicker from a smaller copy.
    mipmaps: Vec<Sprite>,
    /// The image's width and height before it was scaled.
    size: [u32; 2],
    /// The width in pixels of the band along the image's edges that holds all its pixels that are
    /// not fully opaque. It is 0 for an opaque image.
    translucent_border: u32,
    milliseconds: u32,
}

impl Frame {
    /// A frame that shows an image for so many milliseconds, or else for the default time.
    fn new(mut image: Sprite, milliseconds: Option<u32>) -> Self {
        let size = [image.width(), image.height()];
        if longest_side(&image) > MAX_KEPT_SIDE {
            image = resized(&image, MAX_KEPT_SIDE, Filter::Smooth);
        }
        let mut mipmaps = vec![image];
        while let Some(last) = mipmaps.last()
            && longest_side(last) > 2 * MIN_MIPMAP_SIDE
        {
            mipmaps.push(resized(last, longest_side(last) / 2, Filter::Smooth));
        }
        Self { size, ..Self::with_mipmaps(mipmaps, milliseconds.unwrap_or(DEFAULT_FRAME_MS)) }
    }

    fn with_mipmaps(mipmaps: Vec<Sprite>, milliseconds: u32) -> Self {
        let size = [mipmaps[0].width(), mipmaps[0].height()];
        Self { size, translucent_border: mipmaps[0].translucent_border(), mipmaps, milliseconds }
    }
}

fn bounds(sprite: &Sprite) -> Rect {
    Rect::new(0.0, 0.0, sprite.width() as f32, sprite.height() as f32)
}

fn longest_side(sprite: &Sprite) -> u32 {
    sprite.width().max(sprite.height())
}

/// A copy of `sprite`, scaled so that its longest side is `side` pixels.
fn resized(sprite: &Sprite, side: u32, filter: Filter) -> Sprite {
    let width = (sprite.width() * side).div_ceil(longest_side(sprite));
    let height = (sprite.height() * side).div_ceil(longest_side(sprite));
    sprite.resampled(bounds(sprite), width, height, filter)
}

/// The bytes of an image file whose format is known.
pub(super) struct EncodedImage {
    pub(super) bytes: Vec<u8>,
    format: ImageFormat,
}

impl EncodedImage {
    /// Reads a file, unless its start shows that it is no image. Its content decides its format.
    pub(super) fn read(file: &SkinFile) -> Result<Self, Cause> {
        let by_content = image::guess_format(file.open()?.fill_buf()?).ok();
        // These two formats have no signature in their first bytes.
        let by_name = match file.path.extension().unwrap_or_default() {
            extension if extension.eq_ignore_ascii_case("tga") => Some(ImageFormat::Tga),
            extension if extension.eq_ignore_ascii_case("dib") => Some(ImageFormat::Bmp),
            _ => None,
        };
        let format = by_content.or(by_name).ok_or(Cause::WrongFormat(AssetKind::Image))?;
        Ok(Self { bytes: file.read()?, format })
    }

    /// The number of pixels in one frame, from the header. Fails if the header is unreadable, or
    /// the image is past `MAX_SIDE` or `MAX_PIXELS`.
    pub(super) fn frame_pixels(&self) -> Result<u64, Cause> {
        let (width, height) = self.size()?;
        Ok(u64::from(width) * u64::from(height))
    }

    /// The image's width and height, from the header.
    pub(super) fn size(&self) -> Result<(u32, u32), Cause> {
        Ok(self.decoder()?.dimensions())
    }

    /// The usual extension of a file in the image's format, such as `png`.
    pub(super) fn extension(&self) -> &'static str {
        let is_dib = self.format == ImageFormat::Bmp && !self.bytes.starts_with(b"BM");
        if is_dib { "dib" } else { self.format.extensions_str()[0] }
    }

    /// Decodes the image's frames, and also gives any flaw that does not keep it from being used.
    pub(super) fn decode(&mut self) -> Result<(Vec<Still>, Option<Cause>), Cause> {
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
        Ok((vec![Still { image: self.first_frame()?, milliseconds: None }], flaw))
    }

    /// Reads the header, and gives a decoder unless the image is past `MAX_SIDE` or `MAX_PIXELS`.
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
        if width.min(height) == 0 {
            return Err(Cause::WrongFormat(AssetKind::Image));
        }
        if width.max(height) > MAX_SIDE || u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(Cause::ImageTooLarge);
        }
        Ok(decoder)
    }

    /// The first frame, turned as the file's EXIF data says.
    fn first_frame(&self) -> Result<RgbaImage, Cause> {
        let mut decoder = self.decoder()?;
        let orientation = decoder.orientation()?;
        let image = to_rgba(DynamicImage::from_decoder(decoder)?);
        // These generic functions are optimized, and `DynamicImage::apply_orientation` is not.
        Ok(match orientation {
            Orientation::NoTransforms => image,
            Orientation::Rotate90 => rotate90(&image),
            Orientation::Rotate180 => rotate180(&image),
            Orientation::Rotate270 => rotate270(&image),
            Orientation::FlipHorizontal => flip_horizontal(&image),
            Orientation::FlipVertical => flip_vertical(&image),
            Orientation::Rotate90FlipH => flip_horizontal(&rotate90(&image)),
            Orientation::Rotate270FlipH => flip_horizontal(&rotate270(&image)),
        })
    }

    /// Counts the frames without decoding any. Fails if they are past `MAX_FRAMES`, or together
    /// past `MAX_PIXELS`.
    pub(super) fn frame_count(&self) -> Result<u32, Cause> {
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
    fn animation(&self) -> Result<Vec<Still>, Cause> {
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
            frames.push(Still { image: frame.into_buffer(), milliseconds });
        }
        if frames.is_empty() { Err(Cause::cut_short()) } else { Ok(frames) }
    }
}

/// Converts a decoded image to 8-bit RGBA. Our builds optimize only the generic functions of the
/// crate `image`, so its own `into_rgba8` would take seconds on a photo.
pub(crate) fn to_rgba(image: DynamicImage) -> RgbaImage {
    match image {
        // Every baseline is RGB, and even `convert` would take a third of a snapshot check's time.
        DynamicImage::ImageRgb8(image) => {
            let (colors, _) = image.as_chunks();
            let pixels: Vec<_> = colors.iter().map(|&[r, g, b]| [r, g, b, u8::MAX]).collect();
            RgbaImage::from_raw(image.width(), image.height(), pixels.into_flattened())
                .expect("there are as many pixels as before")
        }
        DynamicImage::ImageLuma8(image) => image.convert(),
        other => other.into_rgba8(),
    }
}

fn to_sprite(image: &RgbaImage) -> Sprite {
    Sprite::from_rgba(image.width(), image.height(), image)
        .expect("no image without pixels is read")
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

/// Repairs a JPEG that lacks only its end marker, as some cameras write them, and gives that flaw
/// as a warning. Fails if image data is missing too, which the decoder would silently paint grey.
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
