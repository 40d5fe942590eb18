//! Horizontal runs of pixels: the inner loops of all drawing.
//!
//! Each function works on the first `length` pixels of a slice that goes on for at least a block
//! more. So a ragged end is one whole block, whose spare lanes are written back unchanged.

use super::pixel::{self, Pixel};
use super::simd::{LANES, Simd};

/// Replaces the pixels with `color`.
#[inline(always)]
pub(super) fn fill<S: Simd>(simd: S, pixels: &mut [Pixel], length: usize, color: Pixel) {
    let pixels = &mut pixels[..length];
    let Some(last) = pixels.last_chunk_mut::<LANES>() else {
        return pixels.fill(color);
    };
    *last = [color; LANES];
    for block in pixels.as_chunks_mut::<LANES>().0 {
        simd.store(simd.splat(color), block);
    }
}

/// Lays `color` over the pixels.
#[inline(always)]
pub(super) fn paint<S: Simd>(simd: S, pixels: &mut [Pixel], length: usize, color: Pixel) {
    match pixel::alpha(color) {
        0 => {}
        255 => fill(simd, pixels, length, color),
        _ => blend(
            simd,
            pixels,
            length,
            #[inline(always)]
            |_| simd.splat(color),
        ),
    }
}

/// Lays over the pixels the blocks that `source` gives for each offset.
#[inline(always)]
pub(super) fn blend<S: Simd>(
    simd: S,
    pixels: &mut [Pixel],
    length: usize,
    source: impl Fn(usize) -> S::Block,
) {
    let (whole, rest) = pixels.split_at_mut(length - length % LANES);
    for (index, block) in whole.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        simd.blend(source(index * LANES), block);
    }
    if whole.len() < length {
        simd.blend(simd.first(source(whole.len()), length % LANES), rest);
    }
}
