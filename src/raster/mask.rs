//! Coverage masks, such as glyphs.

use super::simd::{LANES, Simd, with_simd};
use super::{Canvas, Color, PixelRect, pixel};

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

    #[inline(always)]
    fn block(&self, x: u32, y: u32) -> [u8; LANES] {
        let start = y as usize * self.width as usize + x as usize;
        *self.padded[start..].first_chunk().expect("the mask is padded by a block")
    }
}

impl Canvas {
    /// Paints `color` through `mask`, whose top left pixel goes at (`x`, `y`).
    pub(crate) fn fill_mask(&mut self, mask: &Mask, x: i32, y: i32, color: Color) {
        let target = PixelRect::new(x, y, mask.width(), mask.height());
        let Some(mut window) = self.surface.window(target) else { return };
        let color = pixel::premultiplied(color);
        with_simd!(self.instructions, |simd| {
            for column in window.columns().step_by(LANES) {
                let visible = (window.right - column) as usize;
                for row in window.rows() {
                    let coverage = simd.widen(mask.block(column.abs_diff(x), row.abs_diff(y)));
                    simd.cover(
                        color,
                        simd.first(coverage, visible),
                        window.starting_at(column, row),
                    );
                }
            }
        });
    }
}
