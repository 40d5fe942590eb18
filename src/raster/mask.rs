//! Coverage masks, such as glyphs.

use std::sync::Arc;

use super::simd::{LANES, Simd, with_simd};
use super::surface::Surface;
use super::wide::{Grid, Rows};
use super::{Color, PixelRect, pixel};

/// How much of each pixel is covered, from 0 to 255.
#[derive(Clone, Debug)]
pub(crate) struct Mask {
    width: u32,
    height: u32,
    /// The rows and one block more, so that a block can start at any pixel.
    padded: Arc<[u8]>,
}

impl Mask {
    /// A mask from tightly packed rows. Any that are missing are empty.
    pub(crate) fn new(width: u32, height: u32, mut coverage: Vec<u8>) -> Self {
        let length = width as usize * height as usize + LANES;
        coverage.resize(length, 0);
        Self { width, height, padded: coverage.into() }
    }

    /// Its pixels, with the top left one at (`x`, `y`).
    pub(super) fn at(&self, x: i32, y: i32) -> PixelRect {
        PixelRect::new(x, y, self.width, self.height)
    }

    #[inline(always)]
    fn block(&self, x: u32, y: u32) -> [u8; LANES] {
        let start = y as usize * self.width as usize + x as usize;
        *self.padded[start..].first_chunk().expect("the mask is padded by a block")
    }
}

impl Surface<'_> {
    pub(super) fn fill_mask(&mut self, mask: &Mask, x: i32, y: i32, color: Color) {
        let Some(mut window) = self.area.window(mask.at(x, y)) else { return };
        let color = pixel::premultiplied(color);
        let start = window.top.abs_diff(y) as usize * mask.width as usize
            + window.left.abs_diff(x) as usize;
        let rows =
            Rows::Cover(Grid { values: &mask.padded[start..], stride: mask.width as usize }, color);
        if pixel::alpha(color) == 255 && self.instructions.draw_wide(&mut window, rows) {
            return;
        }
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
