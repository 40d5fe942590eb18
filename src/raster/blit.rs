//! Drawing sprites: as they are, or tinted, faded, turned and stretched.

use super::pixel::{self, Pixel};
use super::simd::{LANES, Simd, with_simd};
use super::sprite::Runs;
use super::window::Window;
use super::{Canvas, Color, PixelRect, Sprite, span};

/// How a sprite is changed as it is drawn. Each setting replaces its earlier value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BlitStyle {
    tint: Color,
    opacity: u8,
    quarter_turns: u8,
}

impl BlitStyle {
    /// The sprite as it is.
    pub const PLAIN: Self = Self { tint: Color::WHITE, opacity: 255, quarter_turns: 0 };

    /// Multiplies each channel, alpha too, by that of `tint`.
    pub const fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Fades the sprite, from 0 (invisible) to 255 (as it is).
    pub const fn with_opacity(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    /// Turns the sprite clockwise.
    pub const fn turned(self, quarter_turns: u8) -> Self {
        Self { quarter_turns: quarter_turns % 4, ..self }
    }

    /// Tint and opacity in one.
    fn multiplier(self) -> Pixel {
        pixel::scale(pixel::premultiplied(self.tint), self.opacity)
    }
}

impl Default for BlitStyle {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl Canvas {
    /// Draws `sprite`, turned and then stretched to `target` by nearest neighbour.
    ///
    /// It is fastest when the sprite is not turned and has the size of `target`.
    pub fn blit(&mut self, sprite: &Sprite, target: PixelRect, style: BlitStyle) {
        let Some(mut window) = self.surface.window(target) else { return };
        let multiplier = style.multiplier();
        let same_size = (target.width, target.height) == (sprite.width(), sprite.height());
        if same_size && style.quarter_turns == 0 {
            let first = window.left.abs_diff(target.x) as usize;
            with_simd!(self.instructions, |simd| {
                for y in window.rows() {
                    let row = y.abs_diff(target.y) as usize;
                    let runs = sprite.runs(row).within(first, window.width());
                    let source = &sprite.starting_at_row(row)[first..];
                    blit_row(simd, &mut window, y, source, runs, multiplier);
                }
            });
        } else {
            let mut stretched = self.stretch.of(sprite, style.quarter_turns, target, &window);
            with_simd!(self.instructions, |simd| {
                for y in window.rows() {
                    let (source, runs) = stretched.next_row(simd);
                    blit_row(simd, &mut window, y, source, runs, multiplier);
                }
            });
        }
    }
}

#[inline(always)]
fn blit_row(
    simd: impl Simd,
    window: &mut Window,
    y: i32,
    source: &[Pixel],
    Runs { inked, opaque }: Runs,
    multiplier: Pixel,
) {
    window.prefetch_below(simd, y);
    let pixels = &mut window.starting_at(window.left, y)[inked.start..];
    let (source, length) = (&source[inked.start..], inked.len());
    if multiplier != pixel::WHITE {
        span::overlay(simd, pixels, length, source, Some(multiplier));
    } else if opaque.len() < LANES {
        span::overlay(simd, pixels, length, source, None);
    } else if opaque == inked {
        span::copy(simd, pixels, length, source);
    } else {
        // Blending an opaque pixel copies it, so the edges can be whole blocks that overlap the copy.
        let (start, end) = (opaque.start - inked.start, opaque.end - inked.start);
        let left = start.next_multiple_of(LANES);
        let right = length.saturating_sub((length - end).next_multiple_of(LANES)).max(left);
        span::overlay(simd, pixels, left, source, None);
        span::overlay(simd, &mut pixels[right..], length - right, &source[right..], None);
        span::copy(simd, &mut pixels[start..], end - start, &source[start..]);
    }
}
