//! Colours as people write them, the paints made from them, and pixels as a canvas holds them.

use super::Point;

/// An sRGB colour with straight (not premultiplied) alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// The red channel.
    pub r: u8,
    /// The green channel.
    pub g: u8,
    /// The blue channel.
    pub b: u8,
    /// The alpha channel, from 0 (clear) to 255 (opaque).
    pub a: u8,
}

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0x000000);
    /// Opaque white.
    pub const WHITE: Self = Self::rgb(0xFFFFFF);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn rgb(hex: u32) -> Self {
        let [_, r, g, b] = hex.to_be_bytes();
        Self { r, g, b, a: 255 }
    }

    /// This colour with its alpha replaced by `a`.
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// This colour as `0xAARRGGBB` with straight alpha, as window systems take an icon.
    #[cfg_attr(target_os = "macos", allow(dead_code, reason = "its icon is a PNG"))]
    pub(crate) const fn to_argb(self) -> u32 {
        u32::from_be_bytes([self.a, self.r, self.g, self.b])
    }

    /// The colour of a premultiplied pixel. Premultiplying it gives that pixel again.
    pub(crate) fn from_premultiplied(pixel: u32) -> Self {
        let [a, r, g, b] = pixel.to_be_bytes();
        if a == 0 || a == 255 {
            return Self { r, g, b, a };
        }
        let alpha = u32::from(a);
        let straight = |channel: u8| ((u32::from(channel) * 255 + alpha / 2) / alpha) as u8;
        Self { r: straight(r), g: straight(g), b: straight(b), a }
    }

    /// This colour with its alpha multiplied by `opacity`, from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        self.with_alpha((f32::from(self.a) * opacity.clamp(0.0, 1.0) + 0.5) as u8)
    }

    /// The colour that lies `amount`, from 0 to 1, of the way to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        let mix =
            |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * amount + 0.5) as u8;
        Self {
            r: mix(self.r, other.r),
            g: mix(self.g, other.g),
            b: mix(self.b, other.b),
            a: mix(self.a, other.a),
        }
    }
}

/// The colour or gradient that fills a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Paint {
    /// A fill of one colour.
    Solid(Color),
    /// A gradient along the line from `from` to `to`, constant beyond its ends.
    Linear {
        /// The point at which the gradient has the colour `start`.
        from: Point,
        /// The point at which the gradient has the colour `end`.
        to: Point,
        /// The colour at `from`.
        start: Color,
        /// The colour at `to`.
        end: Color,
    },
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::Solid(color)
    }
}

/// A pixel as premultiplied `0xAARRGGBB`: no colour channel exceeds the alpha.
pub(super) type Pixel = u32;

pub(super) const BLACK_PIXEL: Pixel = 0xFF00_0000;

/// The bytes of a `u32` that hold a pair of channels. Spread out as `0x00XX00YY`, each channel has
/// room for the product of two bytes, so one multiplication serves both.
const PAIR: u32 = 0x00FF_00FF;

#[inline(always)]
pub(super) const fn premultiplied(color: Color) -> Pixel {
    let opaque = u32::from_be_bytes([255, color.r, color.g, color.b]);
    scale_pixel(opaque, color.a)
}

#[inline(always)]
pub(super) const fn alpha_of(pixel: Pixel) -> u8 {
    (pixel >> 24) as u8
}

/// Multiplies each channel of a pixel by `factor` / 255, correctly rounded.
#[inline(always)]
pub(super) const fn scale_pixel(pixel: Pixel, factor: u8) -> Pixel {
    scale_pair(red_and_blue(pixel), factor) | scale_pair(alpha_and_green(pixel), factor) << 8
}

/// A pixel's red and blue channels, as `0x00RR00BB`.
#[inline(always)]
pub(super) const fn red_and_blue(pixel: Pixel) -> u32 {
    pixel & PAIR
}

/// A pixel's alpha and green channels, as `0x00AA00GG`.
#[inline(always)]
pub(super) const fn alpha_and_green(pixel: Pixel) -> u32 {
    (pixel >> 8) & PAIR
}

/// Multiplies both channels of a pair by `factor` / 255.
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
