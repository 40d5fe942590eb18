//! Canvases and sprites as PNG files.

use std::fs;
use std::io::{self, Cursor};
use std::path::Path;

use png::text_metadata::ITXtChunk;

use super::disk::{Disk, Inputs, Output};
use crate::base::files::{FileKind, cannot_write};
use crate::base::text::printable;
use crate::graphics::skin::to_rgba;
use crate::raster::{Canvas, Color, Sprite};

/// The keyword of the PNG text chunk (the "note") in which a snapshot image records what it shows.
const NOTE_KEYWORD: &str = "Centicade state";
/// The most bytes that are read from a snapshot image's text chunk, after decompression.
const MAX_NOTE_BYTES: usize = 16 << 20;

impl Canvas {
    /// Reads a PNG file of any colour type and depth. The error names the file.
    pub fn load_png(path: impl AsRef<Path>) -> io::Result<Self> {
        Ok(Self::of(&Sprite::load_png(path)?))
    }

    /// Writes a PNG file that [`Canvas::load_png`] reads back exactly. If that fails, a file that
    /// was there stays whole. It refuses a canvas with no pixels, and a file that is read-only or
    /// is not a PNG.
    pub fn save_png(&self, path: impl AsRef<Path>) -> io::Result<()> {
        let path = path.as_ref();
        if self.pixels().is_empty() {
            return Err(cannot_write(&Disk, path, "the canvas has no pixels"));
        }
        Output::new(path, FileKind::Png, &Inputs::default())?.write_bytes(&self.to_png())
    }

    /// The bytes of a PNG file of the canvas.
    pub(crate) fn to_png(&self) -> Vec<u8> {
        encode(self, None)
    }
}

impl Sprite {
    /// Reads a PNG file of any colour type and depth. The error names the file.
    pub fn load_png(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        let in_file = |error: io::Error| {
            let message = printable(format_args!("cannot read {}: {error}", path.display()));
            io::Error::new(error.kind(), message)
        };
        let bytes = fs::read(path).map_err(in_file)?;
        Self::from_png(&bytes).map_err(in_file)
    }

    /// Decodes the bytes of a PNG file of any colour type and depth, such as `include_bytes!` gives.
    pub fn from_png(bytes: &[u8]) -> io::Result<Self> {
        let invalid = |cause: &str| io::Error::new(io::ErrorKind::InvalidData, cause);
        if bytes.starts_with(FileKind::LFS_POINTER) {
            return Err(invalid("it is a Git LFS pointer, not the image; run `git lfs pull`"));
        }
        // `load_from_memory` would link a second copy of every decoder.
        let reader = image::ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        let image = to_rgba(reader.decode().map_err(|error| invalid(&error.to_string()))?);
        Self::from_rgba(image.width(), image.height(), &image)
            .ok_or_else(|| invalid("it has no pixels"))
    }

    /// Writes the sprite as a PNG file, by the same rules as [`Canvas::save_png`].
    pub fn save_png(&self, path: impl AsRef<Path>) -> io::Result<()> {
        Canvas::of(self).save_png(path)
    }
}

/// The bytes of a PNG file of a canvas, with any `note` in a text chunk. The file has alpha only if
/// the canvas needs it.
pub(super) fn encode(canvas: &Canvas, note: Option<&str>) -> Vec<u8> {
    try_encode(canvas, note).expect("a frame is never empty")
}

fn try_encode(canvas: &Canvas, note: Option<&str>) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.width(), canvas.height());
    // Baselines are kept for good, so their size counts as well as the time.
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::Up);
    let samples = if canvas.is_opaque() {
        encoder.set_color(png::ColorType::Rgb);
        let pixels: Vec<_> = canvas.colors().map(|Color { r, g, b, .. }| [r, g, b]).collect();
        pixels.into_flattened()
    } else {
        encoder.set_color(png::ColorType::Rgba);
        let pixels: Vec<_> = canvas.colors().map(|Color { r, g, b, a }| [r, g, b, a]).collect();
        pixels.into_flattened()
    };
    let mut writer = encoder.write_header()?;
    if let Some(text) = note {
        let mut chunk = ITXtChunk::new(NOTE_KEYWORD, text);
        chunk.compressed = true;
        writer.write_text_chunk(&chunk)?;
    }
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(file)
}

/// The text chunk that [`encode`] put in a PNG file, or `None` if there is no readable one.
pub(super) fn read_note(file: &[u8]) -> Option<String> {
    let find =
        |info: &png::Info| info.utf8_text.iter().find(|note| note.keyword == NOTE_KEYWORD).cloned();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
    if find(reader.info()).is_none() {
        // An optimizer may have moved the note behind the pixels.
        reader.finish().ok();
    }
    let mut chunk = find(reader.info())?;
    chunk.decompress_text_with_limit(MAX_NOTE_BYTES).ok()?;
    chunk.get_text().ok()
}
