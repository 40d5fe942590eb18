//! Writes an animated GIF, in which each frame holds only what changed since the one before.

use std::io::Write;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::raster::Canvas;

/// The fastest setting used for the NeuQuant colour quantiser, whose scale runs from 1 (best) to 30
/// (fastest).
const MAX_QUANTIZER_SPEED: i32 = 10;

/// The most by which a colour channel may be off after quantising, out of 255. A pixel that is
/// further off would leave a visible trail, so the next frame writes it again.
const TOLERANCE: u8 = 3;

/// The most colours in a frame's palette, which leaves one index for transparent pixels.
const MAX_COLORS: usize = 255;

/// An animated GIF being written. Its width and height must each fit in 16 bits.
pub(crate) struct Clip<W: Write> {
    encoder: Encoder<W>,
    /// The pixels that a GIF player shows after the frames so far.
    shown: Vec<u32>,
    /// The latest frame, not yet written because its delay grows until the picture changes.
    last: Option<Frame<'static>>,
}

impl<W: Write> Clip<W> {
    pub(crate) fn new(out: W, (width, height): (u32, u32)) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(out, width as u16, height as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        // A canvas is opaque, so every pixel of the first frame differs from these.
        Ok(Self { encoder, shown: vec![0; width as usize * height as usize], last: None })
    }

    /// Adds a frame that lasts `ticks`. A tick is 10 ms, which is also a GIF's unit of delay.
    pub(crate) fn add(&mut self, canvas: &Canvas, ticks: u16) -> Result<(), EncodingError> {
        if let Some(change) = self.change(canvas)
            && let Some(finished) = self.last.replace(change)
        {
            self.encoder.write_frame(&finished)?;
        }
        if let Some(last) = &mut self.last {
            last.delay += ticks;
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Result<W, EncodingError> {
        if let Some(last) = &self.last {
            self.encoder.write_frame(last)?;
        }
        self.encoder.into_inner()
    }

    /// The smallest frame that turns `self.shown` into `canvas`, transparent where they agree, or
    /// `None` if nothing has changed.
    fn change(&mut self, canvas: &Canvas) -> Option<Frame<'static>> {
        let pixels = canvas.pixels();
        let stride = canvas.width() as usize;
        let changed: Vec<_> =
            (0..pixels.len()).filter(|&at| pixels[at] != self.shown[at]).collect();
        let (top, bottom) = (changed.first()? / stride, changed.last()? / stride);
        let columns = changed.iter().map(|at| at % stride);
        let (left, right) = (columns.clone().min()?, columns.max()?);

        // The palette is made from the changed pixels alone, which leaves more colours for them.
        let rgba: Vec<_> =
            changed.iter().flat_map(|&at| pixels[at].rotate_left(8).to_be_bytes()).collect();
        let is_partial = changed.len() < pixels.len();
        let (mut palette, indices) = quantize(&rgba);
        let clear = (palette.len() / 3) as u8;
        let (width, height) = (right - left + 1, bottom - top + 1);
        let mut buffer = vec![clear; width * height];
        for (&at, index) in changed.iter().zip(indices) {
            // A colour that came out badly stays changed, and gets another try in the next frame.
            let [_, wanted @ ..] = pixels[at].to_be_bytes();
            let got = &palette[3 * usize::from(index)..][..3];
            let is_close = wanted.iter().zip(got).all(|(a, b)| a.abs_diff(*b) <= TOLERANCE);
            self.shown[at] = if is_close { pixels[at] } else { 0 };
            buffer[(at / stride - top) * width + at % stride - left] = index;
        }
        // The clear index needs a colour too.
        palette.extend([0; 3]);
        let frame = Frame::from_palette_pixels(
            width as u16,
            height as u16,
            buffer,
            palette,
            is_partial.then_some(clear),
        );
        Some(Frame { left: left as u16, top: top as u16, dispose: DisposalMethod::Keep, ..frame })
    }
}

/// Chooses colours for some pixels, and returns the palette as RGB and each pixel's index in it.
fn quantize(rgba: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let pixels = || rgba.chunks_exact(4);
    let distinct: foldhash::HashSet<_> = pixels().collect();
    if distinct.len() <= MAX_COLORS {
        let mut colors: Vec<_> = distinct.into_iter().collect();
        colors.sort_unstable();
        let indices =
            pixels().map(|pixel| colors.partition_point(|&color| color < pixel) as u8).collect();
        return (colors.iter().flat_map(|color| &color[..3]).copied().collect(), indices);
    }
    // A small change has too few pixels to learn from a sample of them.
    let speed = (rgba.len() as i32 / 40_000).clamp(1, MAX_QUANTIZER_SPEED);
    let quantizer = color_quant::NeuQuant::new(speed, MAX_COLORS, rgba);
    (quantizer.color_map_rgb(), pixels().map(|pixel| quantizer.index_of(pixel) as u8).collect())
}
