//! Floating-point helpers that vectorize to an instruction or two, and survive NaN.

use super::simd::LANES;

/// The smaller value, or `b` if either is NaN.
#[inline(always)]
pub(super) fn min(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The larger value, or `b` if either is NaN.
#[inline(always)]
pub(super) fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// Limited to between 0 and 1. NaN becomes 0.
#[inline(always)]
pub(super) fn unit(value: f32) -> f32 {
    min(max(value, 0.0), 1.0)
}

/// The byte nearest to a `value` from 0 to 255.
#[inline(always)]
pub(super) fn nearest_byte(value: f32) -> u32 {
    // From 2²³ on, the last bit is worth 1. A saturating `as` would not vectorize.
    (value + 8_388_608.0).to_bits() & 255
}

/// The middle of a row or column.
#[inline(always)]
pub(super) fn center(index: i32) -> f32 {
    index as f32 + 0.5
}

/// `value` at the middle of each column of the block that starts at `x`.
#[inline(always)]
pub(super) fn lanes(x: i32, value: impl Fn(f32) -> u32) -> [u32; LANES] {
    let mut values = [0; LANES];
    for (lane, slot) in values.iter_mut().enumerate() {
        *slot = value(center(x.wrapping_add(lane as i32)));
    }
    values
}

/// Beyond any canvas, yet the difference of two such indices does not overflow.
const FAR: f32 = (1 << 29) as f32;

/// The pixel boundary at or before `position`.
#[inline(always)]
pub(super) fn floor(position: f32) -> i32 {
    min(max(position, -FAR), FAR).floor() as i32
}

/// The pixel boundary at or after `position`.
#[inline(always)]
pub(super) fn ceil(position: f32) -> i32 {
    min(max(position, -FAR), FAR).ceil() as i32
}
