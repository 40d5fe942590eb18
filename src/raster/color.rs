//! Colours as people write them, and the paints made from them.

use super::Point;

/// An sRGB colour with straight (not premultiplied) alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Alpha, from 0 (clear) to 255 (opaque).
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

    /// The same colour with another alpha.
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// The colour that gives this pixel again when it is premultiplied.
    pub(crate) fn from_premultiplied(pixel: u32) -> Self {
        let [a, r, g, b] = pixel.to_be_bytes();
        let straight =
            |channel: u8| ((u32::from(channel) * 255 + u32::from(a) / 2) / u32::from(a)) as u8;
        if a == 0 || a == 255 {
            Self { r, g, b, a }
        } else {
            Self { r: straight(r), g: straight(g), b: straight(b), a }
        }
    }

    /// The same colour with its alpha multiplied by `opacity`, from 0 to 1.
    pub(crate) fn faded(self, opacity: f32) -> Self {
        self.with_alpha((f32::from(self.a) * opacity.clamp(0.0, 1.0) + 0.5) as u8)
    }

    /// The colour that lies `amount`, from 0 to 1, of the way to `other`.
    pub(crate) fn mix(self, other: Self, amount: f32) -> Self {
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

/// What a shape is filled with.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Paint {
    /// One colour.
    Solid(Color),
    /// A gradient along the line from `from` to `to`, constant beyond its ends.
    Linear {
        /// Where the colour is `start`.
        from: Point,
        /// Where the colour is `end`.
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
