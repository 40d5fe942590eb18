//! Coverage masks, such as glyphs.

use super::simd::{LANES, Simd, with_simd};
use super::{Canvas, Color, PixelRect, pixel, span};

/// How much of each pixel is covered, from 0 to 255.
#[derive(Clone, Debug)]
pub(crate) struct Mask {
    width: u32,
    height: u32,
    /// The rows and one block more, so that a block can start at any pixel.
    padded: Vec<u8>,
}

impl Mask {
    /// A mask from tightly packed rows. Any that are missing are empty.
    pub(crate) fn new(width: u32, height: u32, mut coverage: Vec<u8>) -> Self {
        let length = width as usize * height as usize + LANES;
        coverage.reserve_exact(length.saturating_sub(coverage.len()));
        coverage.resize(length, 0);
        Self { width, height, padded: coverage }
    }

    pub(crate) fn width(&self) -> u32 {
        self.width
    }

    pub(crate) fn height(&self) -> u32 {
        self.height
    }
}

impl Canvas {
    /// Paints `color` through `mask`, whose top left pixel goes at (`x`, `y`).
    pub(crate) fn fill_mask(&mut self, mask: &Mask, x: i32, y: i32, color: Color) {
        let (surface, color) = (&mut self.surface, pixel::premultiplied(color));
        let target = PixelRect::new(x, y, mask.width(), mask.height());
        let Some(area) = surface.visible(target) else { return };
        let skipped = area.left.abs_diff(x) as usize;
        with_simd!(self.instructions, |simd| {
            for row in area.rows() {
                surface.prefetch_below(simd, area, row);
                let start = row.abs_diff(y) as usize * mask.width as usize + skipped;
                span::blend(
                    simd,
                    surface.starting_at(area.left, row),
                    area.width(),
                    #[inline(always)]
                    |offset| {
                        let bytes = &mask.padded[start + offset..][..LANES];
                        let coverage = std::array::from_fn(|lane| bytes[lane].into());
                        simd.scale(simd.splat(color), simd.pack(coverage))
                    },
                );
            }
        });
    }
}
