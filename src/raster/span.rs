//! Horizontal runs of pixels: the inner loops of all drawing.
//!
//! Each function works on the first `length` pixels of slices that go on to the end of a block.
//! So a ragged end is blended as one whole block, whose spare lanes are written back unchanged.

use super::pixel::{self, Pixel};
use super::simd::{LANES, Simd};

/// Replaces the pixels with `color`.
#[inline(always)]
pub(super) fn fill(simd: impl Simd, pixels: &mut [Pixel], length: usize, color: Pixel) {
    let (pixels, block) = (&mut pixels[..length], simd.splat(color));
    if length < LANES {
        return pixels.fill(color);
    }
    // The ends overlap the middle, whose blocks then never straddle two cache lines.
    simd.store(block, pixels);
    simd.store(block, &mut pixels[length - LANES..]);
    let skipped = to_boundary(pixels);
    for aligned in pixels[skipped..].as_chunks_mut::<LANES>().0 {
        simd.store(block, aligned);
    }
}

/// Replaces the pixels, at least a block of them, with those of `source`.
#[inline(always)]
pub(super) fn copy(simd: impl Simd, pixels: &mut [Pixel], length: usize, source: &[Pixel]) {
    pixels[..length].copy_from_slice(&source[..length]);
}

/// How many pixels come before the next block that is aligned in memory.
#[inline(always)]
fn to_boundary(pixels: &[Pixel]) -> usize {
    (pixels.as_ptr().addr() / size_of::<Pixel>()).wrapping_neg() % LANES
}

/// Lays `color` over the pixels.
#[inline(always)]
pub(super) fn paint(simd: impl Simd, pixels: &mut [Pixel], length: usize, color: Pixel) {
    if pixel::alpha(color) == 255 {
        return fill(simd, pixels, length, color);
    }
    if length == 1 {
        // Polygons paint neighbours one by one, and overlapping blocks would wait on each other.
        pixels[0] = pixel::over(color, pixels[0]);
        return;
    }
    let (whole, rest) = pixels.split_at_mut(length - length % LANES);
    for block in whole.as_chunks_mut::<LANES>().0 {
        simd.blend(simd.splat(color), block);
    }
    if whole.len() < length {
        simd.blend(simd.first(simd.splat(color), length % LANES), rest);
    }
}

/// Lays `source`, multiplied by any `tint`, over the pixels.
#[inline(always)]
pub(super) fn overlay(
    simd: impl Simd,
    pixels: &mut [Pixel],
    length: usize,
    source: &[Pixel],
    tint: Option<Pixel>,
) {
    let (whole, rest) = pixels.split_at_mut(length - length % LANES);
    let blocks = whole.as_chunks_mut::<LANES>().0.iter_mut();
    for (block, source) in blocks.zip(source.as_chunks::<LANES>().0) {
        simd.blend(load_tinted(simd, source, tint), block);
    }
    if whole.len() < length {
        let colors = load_tinted(simd, &source[whole.len()..], tint);
        simd.blend(simd.first(colors, length % LANES), rest);
    }
}

#[inline(always)]
fn load_tinted<S: Simd>(simd: S, source: &[Pixel], tint: Option<Pixel>) -> S::Block {
    match tint {
        Some(tint) => simd.multiply(simd.load(source), tint),
        None => simd.load(source),
    }
}
