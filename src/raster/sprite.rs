//! Images made ready for blitting.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::Color;
use super::pixel::{self, Pixel};
use super::simd::LANES;

/// An image with alpha, to be drawn by [`Canvas::blit`](super::Canvas::blit).
///
/// A clone shares its pixels.
#[derive(Clone)]
pub struct Sprite(Arc<Image>);

struct Image {
    width: u32,
    /// The rows and one block more, so that a block can start at any pixel.
    padded: Vec<Pixel>,
    rows: Vec<Runs>,
    is_opaque: bool,
}

impl Sprite {
    /// A sprite from tightly packed red, green, blue and straight alpha bytes.
    ///
    /// Gives `None` if a side is 0, or if `rgba` is not four bytes for each pixel.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Option<Sprite> {
        let (quads, spare) = rgba.as_chunks();
        let count = u64::from(width) * u64::from(height);
        if count == 0 || quads.len() as u64 != count || !spare.is_empty() {
            return None;
        }
        let mut pixels = Vec::with_capacity(quads.len() + LANES);
        pixels.extend(quads.iter().map(|&[r, g, b, a]| pixel::premultiplied(Color { r, g, b, a })));
        Some(Self::from_pixels(width, pixels))
    }

    /// From premultiplied pixels, of which there is at least one.
    pub(crate) fn from_pixels(width: u32, mut pixels: Vec<Pixel>) -> Self {
        let rows: Vec<Runs> = pixels.chunks_exact(width as usize).map(Runs::of).collect();
        let is_opaque = rows.iter().all(|runs| runs.opaque.len() == width as usize);
        pixels.extend([0; LANES]);
        Self(Arc::new(Image { width, padded: pixels, rows, is_opaque }))
    }

    /// The same shape and shading in greys that reach white, so that any tint shows on it.
    pub(crate) fn bleached(&self) -> Self {
        let pixels = &self.0.padded[..self.0.padded.len() - LANES];
        let value =
            |pixel: &Pixel| u32::from(pixel.to_be_bytes()[1..].iter().copied().fold(0, u8::max));
        let brightest = pixels.iter().map(value).max().unwrap_or(0);
        let grey = |pixel: &Pixel| {
            let alpha = pixel >> 24;
            let level = (value(pixel) * 255).checked_div(brightest).unwrap_or(255).min(alpha);
            (alpha << 24) | (level * 0x01_0101)
        };
        Self::from_pixels(self.0.width, pixels.iter().map(grey).collect())
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.0.rows.len() as u32
    }

    /// The rest of the pixels, from the start of row `y` on.
    #[inline(always)]
    pub(super) fn starting_at_row(&self, y: usize) -> &[Pixel] {
        &self.0.padded[y * self.0.width as usize..]
    }

    /// For row `top` and each below it: `width` pixels from column `x` on and one block more,
    /// with the runs of the whole row.
    #[inline(always)]
    pub(super) fn rows_from(
        &self,
        x: u32,
        top: u32,
        width: u32,
    ) -> impl Iterator<Item = (&[Pixel], &Runs)> {
        let (mut rest, stride) =
            (&self.starting_at_row(top as usize)[x as usize..], self.0.width as usize);
        self.0.rows[top as usize..].iter().map(move |runs| {
            let row = &rest[..width as usize + LANES];
            rest = rest.get(stride..).unwrap_or_default();
            (row, runs)
        })
    }

    /// The width of the narrowest border inside which every pixel is opaque.
    pub(crate) fn translucent_border(&self) -> u32 {
        let needs = self.0.rows.iter().zip(0..).map(|(Runs { opaque, .. }, y)| {
            let to_leave_out = y.min(self.height() - 1 - y) + 1;
            opaque.start.max(self.0.width - opaque.end).min(to_leave_out)
        });
        needs.max().unwrap_or(0)
    }

    pub(super) fn is_opaque(&self) -> bool {
        self.0.is_opaque
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sprite({}×{})", self.width(), self.height())
    }
}

/// Which columns of a row can be skipped, and which can be copied instead of blended.
#[derive(Clone)]
pub(super) struct Runs {
    /// Everything outside is clear.
    pub(super) inked: Range<u32>,
    /// The longest opaque run.
    pub(super) opaque: Range<u32>,
}

impl Runs {
    fn of(row: &[Pixel]) -> Self {
        let first = row.iter().position(|&pixel| pixel != 0).unwrap_or(0);
        let end = row.iter().rposition(|&pixel| pixel != 0).map_or(0, |last| last + 1);
        let (mut opaque, mut start) = (first..first, 0);
        for run in row.split(|&pixel| pixel::alpha(pixel) < 255) {
            if run.len() > opaque.len() {
                opaque = start..start + run.len();
            }
            start += run.len() + 1;
        }
        Self { inked: first as u32..end as u32, opaque: opaque.start as u32..opaque.end as u32 }
    }

    /// The runs of the part of the row that starts at column `first`.
    #[inline(always)]
    pub(super) fn within(&self, first: u32, width: u32) -> Self {
        let limit = |column: u32| column.saturating_sub(first).min(width);
        let part = |run: &Range<u32>| limit(run.start)..limit(run.end);
        Self { inked: part(&self.inked), opaque: part(&self.opaque) }
    }
}
