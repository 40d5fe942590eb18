//! Arithmetic on one premultiplied `0xAARRGGBB` pixel. Every product is correctly rounded.

use super::Color;

/// Premultiplied `0xAARRGGBB`: no colour channel exceeds the alpha.
pub(super) type Pixel = u32;

pub(super) const BLACK: Pixel = 0xFF00_0000;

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
    const HALVES: u32 = 0x0080_0080;
    let (evens, odds) = (even(pixel) * factor as u32 + HALVES, odd(pixel) * factor as u32 + HALVES);
    odd(evens + odd(evens)) | odd(odds + odd(odds)) << 8
}

/// `source` laid over `ground`.
#[inline(always)]
pub(super) const fn over(source: Pixel, ground: Pixel) -> Pixel {
    source + scale(ground, 255 - alpha(source))
}

/// Blue and red, each with 16 bits of room.
#[inline(always)]
pub(super) const fn even(pixel: Pixel) -> u32 {
    pixel & 0x00FF_00FF
}

/// Green and alpha, each with 16 bits of room.
#[inline(always)]
pub(super) const fn odd(pixel: Pixel) -> u32 {
    even(pixel >> 8)
}
