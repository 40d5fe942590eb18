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
}

impl Surface<'_> {
    pub(super) fn fill_mask(&mut self, mask: &Mask, x: i32, y: i32, color: Color) {
        let Some(mut window) = self.area.window(mask.at(x, y)) else { return };
        let color = pixel::premultiplied(color);
        let start = window.top.abs_diff(y) as usize * mask.width as usize
            + window.left.abs_diff(x) as usize;
        let grid = Grid { values: &mask.padded[start..], stride: mask.width as usize };
        if pixel::alpha(color) == 255
            && self.instructions.draw_wide(&mut window, Rows::Cover(grid, color))
        {
            return;
        }
        with_simd!(self.instructions, |simd| {
            let (width, height, stride) = (window.width(), window.rows().len(), window.stride());
            let pixels = window.starting_at(window.left, window.top);
            for x in (0..width).step_by(LANES) {
                for y in 0..height {
                    let (from, to) = (y * grid.stride + x, y * stride + x);
                    let bytes = grid.values[from..from + LANES].try_into().expect("it is a block");
                    let coverage = simd.first(simd.widen(bytes), width - x);
                    simd.cover(color, coverage, &mut pixels[to..to + LANES]);
                }
            }
        });
    }
}
