//! Horizontal runs of pixels: the inner loops of all drawing.
//!
//! Most spans are a few eight-pixel blocks long, so the loops are kept plain, to start quickly.

use super::color::{Pixel, alpha_of};
use super::simd::{GROUP, LANES, Simd};
use super::sprite::Runs;

/// Neighbouring pixels in a row of a canvas. A source slice that is drawn onto a span must be at
/// least eight pixels longer than the span, since pixels are read eight at a time.
pub(super) struct Span<'a> {
    /// The span's pixels and the eight after them. A blend at the span's end works on eight pixels
    /// too, and writes those beyond the end back unchanged.
    padded: &'a mut [Pixel],
    length: usize,
}

impl<'a> Span<'a> {
    #[inline(always)]
    pub(super) fn new(padded: &'a mut [Pixel], length: u32) -> Self {
        Self { padded: &mut padded[..length as usize + LANES], length: length as usize }
    }

    /// Replaces the pixels with `color`.
    #[inline(always)]
    pub(super) fn fill(self, simd: impl Simd, color: Pixel) {
        let pixels = &mut self.padded[..self.length];
        let block = simd.splat(color);
        if let Some(last) = self.length.checked_sub(GROUP) {
            let mut x = 0;
            if self.length > 4 * GROUP {
                // After this one extra store, no block straddles two cache lines.
                simd.store(block, pixels);
                x = LANES - pixels.as_ptr().addr() / size_of::<Pixel>() % LANES;
            }
            while x < last {
                simd.store_group([block; 4], &mut pixels[x..]);
                x += GROUP;
            }
            simd.store_group([block; 4], &mut pixels[last..]);
        } else if let Some(last) = self.length.checked_sub(LANES) {
            for x in overlapping_blocks(last) {
                simd.store(block, &mut pixels[x..]);
            }
        } else {
            pixels.fill(color);
        }
    }

    /// Lays `color` over the pixels, by replacing them if it is opaque.
    #[inline(always)]
    pub(super) fn paint(self, simd: impl Simd, color: Pixel) {
        if alpha_of(color) == 255 { self.fill(simd, color) } else { self.blend(simd, color) }
    }

    /// Lays a translucent `color` over the pixels.
    #[inline(always)]
    pub(super) fn blend(self, simd: impl Simd, color: Pixel) {
        let (whole, rest) = self.padded.split_at_mut(self.length - self.length % LANES);
        let (blocks, _) = whole.as_chunks_mut::<LANES>();
        let (groups, blocks) = blocks.as_chunks_mut::<4>();
        for group in groups {
            for block in group {
                simd.store(simd.color_over(color, simd.load(block)), block);
            }
        }
        for block in blocks {
            simd.store(simd.color_over(color, simd.load(block)), block);
        }
        if whole.len() < self.length {
            simd.blend(simd.keep_first(simd.splat(color), self.length % LANES), rest);
        }
    }

    /// Replaces the pixels with those of `source`.
    #[inline(always)]
    pub(super) fn copy(self, simd: impl Simd, source: &[Pixel]) {
        let pixels = &mut self.padded[..self.length];
        let source = &source[..self.length];
        if let Some(last) = self.length.checked_sub(GROUP) {
            let mut x = 0;
            while x < last {
                simd.store_group(simd.load_group(&source[x..]), &mut pixels[x..]);
                x += GROUP;
            }
            simd.store_group(simd.load_group(&source[last..]), &mut pixels[last..]);
        } else if let Some(last) = self.length.checked_sub(LANES) {
            for x in overlapping_blocks(last) {
                simd.store(simd.load(&source[x..]), &mut pixels[x..]);
            }
        } else {
            pixels.copy_from_slice(source);
        }
    }

    /// Lays `source` over the pixels. It skips the columns outside `runs.visible`, and copies those
    /// in `runs.opaque` instead of blending them.
    #[inline(always)]
    pub(super) fn overlay(self, simd: impl Simd, source: &[Pixel], runs: Runs) {
        let opaque_start = runs.opaque.start as usize;
        let opaque_end = runs.opaque.end as usize;
        if opaque_start + LANES > opaque_end {
            self.overlay_visible(simd, source, runs, None);
            return;
        }
        // Blending an opaque pixel copies it, so the edges are whole blocks that reach inwards.
        let mut start = runs.visible.start as usize;
        let mut end = runs.visible.end as usize;
        let source = &source[..end];
        let pixels = &mut self.padded[..end];
        // Checking this once spares the bounds checks of every block.
        assert!(opaque_end <= end);
        while start < opaque_start {
            simd.blend(simd.load(&source[start..start + LANES]), &mut pixels[start..start + LANES]);
            start += LANES;
        }
        while end > opaque_end {
            simd.blend(simd.load(&source[end - LANES..end]), &mut pixels[end - LANES..end]);
            end -= LANES;
        }
        while start < end {
            let x = start.min(opaque_end - LANES);
            simd.store(simd.load(&source[x..x + LANES]), &mut pixels[x..x + LANES]);
            start += LANES;
        }
    }

    /// Lays the columns `runs.visible` of `source`, multiplied by any `tint`, over the pixels.
    #[inline(always)]
    pub(super) fn overlay_visible(
        self,
        simd: impl Simd,
        source: &[Pixel],
        runs: Runs,
        tint: Option<Pixel>,
    ) {
        let source = &source[..self.padded.len()];
        let pixels = self.padded;
        let mut x = runs.visible.start as usize;
        let end = runs.visible.end as usize;
        while x + LANES <= end {
            let colors = simd.tinted(simd.load(&source[x..x + LANES]), tint);
            simd.blend(colors, &mut pixels[x..x + LANES]);
            x += LANES;
        }
        if x < end {
            let colors = simd.tinted(simd.load(&source[x..]), tint);
            simd.blend(simd.keep_first(colors, end - x), &mut pixels[x..]);
        }
    }
}

/// The starts of four overlapping eight-pixel blocks that cover a span of 8 to 31 pixels. `last` is
/// the length less 8. Always storing four leaves the processor no branch to guess.
#[inline(always)]
fn overlapping_blocks(last: usize) -> [usize; 4] {
    [0, LANES.min(last), (2 * LANES).min(last), last]
}
