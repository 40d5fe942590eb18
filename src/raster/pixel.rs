//! Arithmetic on one pixel. Every product is correctly rounded.
//!
//! Two channels are multiplied at once. They are spread out as `0x00XX00YY`, which gives each
//! 16 bits: room for the product of two bytes.

use super::Color;

/// Premultiplied `0xAARRGGBB`: no colour channel exceeds the alpha.
pub(super) type Pixel = u32;

pub(super) const BLACK: Pixel = 0xFF00_0000;

/// The bytes of a `u32` that hold a pair of channels.
const PAIR: u32 = 0x00FF_00FF;

#[inline(always)]
pub(super) const fn premultiplied(color: Color) -> Pixel {
    let opaque = u32::from_be_bytes([255, color.r, color.g, color.b]);
    scale(opaque, color.a)
}

#[inline(always)]
pub(super) const fn alpha(pixel: Pixel) -> u8 {
    (pixel >> 24) as u8
}

/// Each channel times `factor` / 255.
#[inline(always)]
pub(super) const fn scale(pixel: Pixel, factor: u8) -> Pixel {
    scale_pair(red_and_blue(pixel), factor) | scale_pair(alpha_and_green(pixel), factor) << 8
}

/// `0x00RR00BB`
#[inline(always)]
pub(super) const fn red_and_blue(pixel: Pixel) -> u32 {
    pixel & PAIR
}

/// `0x00AA00GG`
#[inline(always)]
pub(super) const fn alpha_and_green(pixel: Pixel) -> u32 {
    (pixel >> 8) & PAIR
}

/// Both channels of a pair times `factor` / 255.
#[inline(always)]
const fn scale_pair(pair: u32, factor: u8) -> u32 {
    // For a product p of two bytes, and t = p + 128, (t + t / 256) / 256 is p / 255, rounded.
    let biased = pair * factor as u32 + 0x0080_0080;
    divide_pair_by_256(biased + divide_pair_by_256(biased))
}

#[inline(always)]
const fn divide_pair_by_256(pair: u32) -> u32 {
    (pair >> 8) & PAIR
}
