//! Drawing sprites: as they are, or tinted, faded, turned and stretched.

use std::ops::Range;

use super::canvas::{Area, Surface};
use super::pixel::{self, Pixel};
use super::simd::{LANES, Simd, with_simd};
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
        let (surface, stretch) = (&mut self.surface, &mut self.stretch);
        let Some(area) = surface.visible(target) else { return };
        let same_size = (target.width, target.height) == (sprite.width(), sprite.height());
        if same_size && style.quarter_turns == 0 {
            with_simd!(self.instructions, |simd| {
                blit_directly(simd, surface, area, sprite, target, style.multiplier());
            });
        } else {
            with_simd!(self.instructions, |simd| {
                stretch.blit(simd, surface, area, sprite, target, style);
            });
        }
    }
}

#[inline(always)]
fn blit_directly(
    simd: impl Simd,
    surface: &mut Surface,
    area: Area,
    sprite: &Sprite,
    target: PixelRect,
    multiplier: Pixel,
) {
    let first = area.left.abs_diff(target.x) as usize;
    let visible = |run: &Range<usize>| {
        let limit = |column: usize| column.saturating_sub(first).min(area.width());
        limit(run.start)..limit(run.end)
    };
    for y in area.rows() {
        surface.prefetch_below(simd, area, y);
        let row = y.abs_diff(target.y) as usize;
        let (source, runs) = (&sprite.starting_at_row(row)[first..], sprite.runs(row));
        let pixels = surface.starting_at(area.left, y);
        blit_row(simd, source, pixels, visible(&runs.inked), visible(&runs.opaque), multiplier);
    }
}

#[inline(always)]
fn blit_row(
    simd: impl Simd,
    source: &[Pixel],
    pixels: &mut [Pixel],
    inked: Range<usize>,
    opaque: Range<usize>,
    multiplier: Pixel,
) {
    let mut x = inked.start;
    if multiplier != pixel::WHITE {
        return span::blend(
            simd,
            &mut pixels[x..],
            inked.len(),
            #[inline(always)]
            |offset| simd.multiply(simd.load(&source[x + offset..]), multiplier),
        );
    }
    while x + LANES <= inked.end {
        let block = simd.load(&source[x..]);
        if opaque.start <= x && x + LANES <= opaque.end {
            simd.store(block, &mut pixels[x..]);
        } else {
            simd.blend(block, &mut pixels[x..]);
        }
        x += LANES;
    }
    if x < inked.end {
        simd.blend(simd.first(simd.load(&source[x..]), inked.end - x), &mut pixels[x..]);
    }
}

/// Working memory for a blit that turns or stretches.
#[derive(Clone, Default)]
pub(super) struct Stretch {
    /// Where in the sprite each visible column is found, from the start of a turned row.
    offsets: Vec<usize>,
    /// The current row, stretched.
    line: Vec<Pixel>,
}

impl Stretch {
    #[inline(always)]
    fn blit(
        &mut self,
        simd: impl Simd,
        surface: &mut Surface,
        area: Area,
        sprite: &Sprite,
        target: PixelRect,
        style: BlitStyle,
    ) {
        let right = Walk { count: sprite.width(), stride: 1, backwards: false };
        let down = Walk { count: sprite.height(), stride: sprite.width(), backwards: false };
        let (columns, rows) = match style.quarter_turns {
            0 => (right, down),
            1 => (down.reversed(), right),
            2 => (right.reversed(), down.reversed()),
            _ => (down, right.reversed()),
        };
        self.offsets.clear();
        self.offsets.extend(
            (area.left..area.right).map(|x| columns.offset(x.abs_diff(target.x), target.width)),
        );
        self.line.resize(area.width() + LANES, 0);
        for y in area.rows() {
            let source =
                &sprite.starting_at_row(0)[rows.offset(y.abs_diff(target.y), target.height)..];
            for (pixel, &offset) in self.line.iter_mut().zip(&self.offsets) {
                *pixel = source[offset];
            }
            let pixels = surface.starting_at(area.left, y);
            blit_row(simd, &self.line, pixels, 0..area.width(), 0..0, style.multiplier());
        }
    }
}

/// A way through a sprite along one of its axes.
#[derive(Clone, Copy)]
struct Walk {
    count: u32,
    stride: u32,
    backwards: bool,
}

impl Walk {
    fn reversed(self) -> Self {
        Self { backwards: true, ..self }
    }

    /// Where the pixel under the centre of the `index`th of `length` equal parts is found.
    fn offset(self, index: u32, length: u32) -> usize {
        let count = u64::from(self.count);
        let step = ((u64::from(index) * count + count / 2) / u64::from(length)) as u32;
        (if self.backwards { self.count - 1 - step } else { step }) as usize * self.stride as usize
    }
}
