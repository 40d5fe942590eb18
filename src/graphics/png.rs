//! Canvases and sprites as PNG files.

use std::io::{self, Cursor};
use std::path::Path;

use png::text_metadata::ITXtChunk;

use crate::base::disk::{self, FileKind, Inputs, Output};
use crate::base::text::printable;
use crate::raster::{BlitStyle, Canvas, Color, PixelRect, Sprite};

/// No note of ours is longer, unpacked.
const MAX_NOTE: usize = 16 << 20;

impl Canvas {
    /// Reads a PNG of any colour type and depth. The error names the file.
    pub fn load_png(path: impl AsRef<Path>) -> io::Result<Self> {
        Sprite::load_png(path).map(|sprite| Self::of(&sprite))
    }

    /// Writes a PNG that [`Canvas::load_png`] reads back exactly. If that fails, a file that was
    /// there stays whole. It refuses a canvas with no pixels, and a file that is read-only or no PNG.
    pub fn save_png(&self, path: impl AsRef<Path>) -> io::Result<()> {
        if self.pixels().is_empty() {
            return Err(disk::cannot_write(path.as_ref(), "the canvas has no pixels"));
        }
        Output::new(path.as_ref(), FileKind::Png, &Inputs::default())?.write_bytes(&self.to_png())
    }

    pub(crate) fn transparent(width: u32, height: u32) -> Self {
        let mut canvas = Self::new(width, height);
        canvas.clear(Color::BLACK.with_alpha(0));
        canvas
    }

    pub(crate) fn of(sprite: &Sprite) -> Self {
        let (width, height) = (sprite.width(), sprite.height());
        let mut canvas = Self::transparent(width, height);
        canvas.blit(sprite, PixelRect::new(0, 0, width, height), BlitStyle::PLAIN);
        canvas
    }

    /// The pixels, with straight alpha.
    pub(crate) fn colors(&self) -> impl Iterator<Item = Color> + Clone {
        self.pixels().iter().map(|&pixel| Color::from_premultiplied(pixel))
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.pixels().iter().all(|pixel| pixel >> 24 == 0xFF)
    }

    pub(crate) fn to_png(&self) -> Vec<u8> {
        self.to_noted_png(None)
    }

    /// The bytes of a PNG, with a text under a keyword. It has alpha only if that is needed.
    pub(crate) fn to_noted_png(&self, note: Option<(&str, &str)>) -> Vec<u8> {
        let (mut file, is_opaque) = (Vec::new(), self.is_opaque());
        let mut encoder = png::Encoder::new(&mut file, self.width(), self.height());
        encoder.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
        // Baselines are kept for good, so their size counts as well as the time.
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        encoder.set_filter(png::Filter::Up);
        let bytes = match is_opaque {
            true => Vec::from_iter(self.colors().map(|it| [it.r, it.g, it.b])).into_flattened(),
            false => {
                Vec::from_iter(self.colors().map(|it| [it.r, it.g, it.b, it.a])).into_flattened()
            }
        };
        let written = encoder.write_header().and_then(|mut writer| {
            if let Some((keyword, text)) = note {
                let mut chunk = ITXtChunk::new(keyword, text);
                chunk.compressed = true;
                writer.write_text_chunk(&chunk)?;
            }
            writer.write_image_data(&bytes)
        });
        written.expect("a frame is never empty");
        file
    }
}

impl Sprite {
    /// Reads a PNG of any colour type and depth. The error names the file.
    pub fn load_png(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        std::fs::read(path).and_then(|bytes| Self::from_png(&bytes)).map_err(|error| {
            io::Error::new(
                error.kind(),
                printable(format_args!("cannot read {}: {error}", path.display())),
            )
        })
    }

    /// As [`Sprite::load_png`], from a file's bytes, such as `include_bytes!` gives.
    pub fn from_png(bytes: &[u8]) -> io::Result<Self> {
        let invalid = |cause: String| io::Error::new(io::ErrorKind::InvalidData, cause);
        if bytes.starts_with(FileKind::LFS_POINTER) {
            return Err(invalid(
                "it is a Git LFS pointer, not the image; run `git lfs pull`".into(),
            ));
        }
        // `load_from_memory` would link a second copy of every decoder.
        let reader = image::ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        let image = reader.decode().map_err(|it| invalid(it.to_string()))?.into_rgba8();
        Self::from_rgba(image.width(), image.height(), &image)
            .ok_or_else(|| invalid("it has no pixels".into()))
    }

    /// As [`Canvas::save_png`].
    pub fn save_png(&self, path: impl AsRef<Path>) -> io::Result<()> {
        Canvas::of(self).save_png(path)
    }
}

/// The text that a PNG has under a keyword.
pub(crate) fn note(file: &[u8], keyword: &str) -> Option<String> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
    // An optimizer may have moved it behind the pixels.
    reader.finish().ok();
    let mut chunk = reader.info().utf8_text.iter().find(|it| it.keyword == keyword)?.clone();
    chunk.decompress_text_with_limit(MAX_NOTE).ok()?;
    chunk.get_text().ok()
}
