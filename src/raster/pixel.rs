//! Arithmetic on one premultiplied `0xAARRGGBB` pixel. Every product is correctly rounded.

use super::Color;

/// Premultiplied `0xAARRGGBB`: no colour channel exceeds the alpha.
pub(super) type Pixel = u32;

pub(super) const BLACK: Pixel = 0xFF00_0000;
pub(super) const WHITE: Pixel = 0xFFFF_FFFF;

#[inline(always)]
pub(super) const fn premultiplied(color: Color) -> Pixel {
    scale(u32::from_be_bytes([255, color.r, color.g, color.b]), color.a)
}

#[inline(always)]
pub(super) const fn alpha(pixel: Pixel) -> u8 {
    (pixel >> 24) as u8
}

/// Each channel times `factor` / 255.
#[inline(always)]
pub(super) const fn scale(pixel: Pixel, factor: u8) -> Pixel {
    // Two channels at a time, each with 16 bits of room.
    const PAIR: u32 = 0x00FF_00FF;
    const HALF: u32 = 0x0080_0080;
    let even = (pixel & PAIR) * factor as u32 + HALF;
    let odd = (pixel >> 8 & PAIR) * factor as u32 + HALF;
    (even + (even >> 8 & PAIR)) >> 8 & PAIR | (odd + (odd >> 8 & PAIR)) & !PAIR
}

/// Each channel times the same channel of `tint` / 255.
#[inline(always)]
pub(super) fn multiply(pixel: Pixel, tint: Pixel) -> Pixel {
    let channel = |shift: u32| ((pixel >> shift & 255) * (tint >> shift & 255) + 127) / 255;
    channel(24) << 24 | channel(16) << 16 | channel(8) << 8 | channel(0)
}

/// `source` laid over `ground`.
#[inline(always)]
pub(super) const fn over(source: Pixel, ground: Pixel) -> Pixel {
    source + scale(ground, 255 - alpha(source))
}
