//! Horizontal runs of pixels: the inner loops of all drawing.
//!
//! Most spans are a few blocks long, so the loops are kept plain: what counts is starting quickly.

use super::pixel::{self, Pixel};
use super::simd::{GROUP, LANES, Simd};
use super::sprite::Runs;

/// Neighbouring pixels in a row. Sources for it must also go on for one block more.
pub(super) struct Span<'a> {
    /// A ragged end is blended as a whole block, whose spare lanes are written back unchanged.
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
        let (pixels, block) = (&mut self.padded[..self.length], simd.splat(color));
        if let Some(last) = self.length.checked_sub(GROUP) {
            let mut x = 0;
            if self.length > 4 * GROUP {
                // Worth a store more: from here on, no block straddles two cache lines.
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

    /// Lays `color` over the pixels.
    #[inline(always)]
    pub(super) fn paint(self, simd: impl Simd, color: Pixel) {
        if pixel::alpha(color) == 255 { self.fill(simd, color) } else { self.blend(simd, color) }
    }

    /// As [`Self::paint`], for a colour that is known to be translucent.
    #[inline(always)]
    pub(super) fn blend(self, simd: impl Simd, color: Pixel) {
        let (whole, rest) = self.padded.split_at_mut(self.length - self.length % LANES);
        let (groups, blocks) = whole.as_chunks_mut::<LANES>().0.as_chunks_mut::<4>();
        for group in groups {
            for block in group {
                simd.store(simd.color_over(color, simd.load(block)), block);
            }
        }
        for block in blocks {
            simd.store(simd.color_over(color, simd.load(block)), block);
        }
        if whole.len() < self.length {
            simd.blend(simd.first(simd.splat(color), self.length % LANES), rest);
        }
    }

    /// Replaces the pixels with those of `source`.
    #[inline(always)]
    pub(super) fn copy(self, simd: impl Simd, source: &[Pixel]) {
        let (pixels, source) = (&mut self.padded[..self.length], &source[..self.length]);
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

    /// Lays `source` over the pixels, skipping and copying what its `runs` allow.
    #[inline(always)]
    pub(super) fn overlay(self, simd: impl Simd, source: &[Pixel], runs: Runs) {
        let (opaque_start, opaque_end) = (runs.opaque.start as usize, runs.opaque.end as usize);
        if opaque_start + LANES > opaque_end {
            return self.overlay_inked(simd, source, runs, None);
        }
        // Blending an opaque pixel copies it, so the edges are whole blocks that reach inwards.
        let (mut start, mut end) = (runs.inked.start as usize, runs.inked.end as usize);
        let (source, pixels) = (&source[..end], &mut self.padded[..end]);
        // Said once, it saves the checks of every block.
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

    /// Lays the inked part of `source`, multiplied by any `tint`, over the pixels.
    #[inline(always)]
    pub(super) fn overlay_inked(
        self,
        simd: impl Simd,
        source: &[Pixel],
        runs: Runs,
        tint: Option<Pixel>,
    ) {
        let (source, pixels) = (&source[..self.padded.len()], self.padded);
        let (mut x, end) = (runs.inked.start as usize, runs.inked.end as usize);
        while x + LANES <= end {
            let colors = simd.tinted(simd.load(&source[x..x + LANES]), tint);
            simd.blend(colors, &mut pixels[x..x + LANES]);
            x += LANES;
        }
        if x < end {
            let colors = simd.tinted(simd.load(&source[x..]), tint);
            simd.blend(simd.first(colors, end - x), &mut pixels[x..]);
        }
    }
}

/// The starts of four overlapping blocks that cover less than a group, with no branch to guess.
#[inline(always)]
fn overlapping_blocks(last: usize) -> [usize; 4] {
    [0, LANES.min(last), (2 * LANES).min(last), last]
}
