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
    divide_by_255(even(pixel) * factor as u32, odd(pixel) * factor as u32)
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

/// Each channel `amount` / 255 of the way from `ground` to `color`.
#[inline(always)]
pub(super) const fn mix(color: Pixel, ground: Pixel, amount: u8) -> Pixel {
    let (amount, rest) = (amount as u32, 255 - amount as u32);
    divide_by_255(
        even(color) * amount + even(ground) * rest,
        odd(color) * amount + odd(ground) * rest,
    )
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

/// A pixel from its [`even`] and [`odd`] channels, each 255 times too large.
#[inline(always)]
const fn divide_by_255(evens: u32, odds: u32) -> Pixel {
    let (evens, odds) = (evens + 0x0080_0080, odds + 0x0080_0080);
    odd(evens + odd(evens)) | odd(odds + odd(odds)) << 8
}
