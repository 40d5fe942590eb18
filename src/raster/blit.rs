//! Drawing sprites: as they are, or tinted, faded, turned and stretched.

use super::pixel::{self, Pixel};
use super::simd::{Instructions, Simd, with_simd};
use super::surface::Surface;
use super::wide::{Grid, Rows};
use super::window::Window;
use super::{Color, PixelRect, Sprite};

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

    /// Its tint, with the opacity in the alpha, and its turns.
    pub(crate) fn parts(self) -> (Color, u8) {
        (self.tint.faded(f32::from(self.opacity) / 255.0), self.quarter_turns)
    }

    /// Tint and opacity in one, unless they change nothing.
    fn multiplier(self) -> Option<Pixel> {
        let changes = self.tint != Color::WHITE || self.opacity < 255;
        changes.then(|| pixel::scale(pixel::premultiplied(self.tint), self.opacity))
    }
}

impl Default for BlitStyle {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl Surface<'_> {
    pub(super) fn blit(&mut self, sprite: &Sprite, target: PixelRect, style: BlitStyle) {
        let Some(window) = self.area.window(target) else { return };
        let (instructions, tint) = (self.instructions, style.multiplier());
        let same_size = (target.width, target.height) == (sprite.width(), sprite.height());
        if same_size && style.quarter_turns == 0 {
            blit_directly(instructions, window, sprite, target, tint);
        } else {
            self.scratch.stretch.fit(sprite, style.quarter_turns, target, &window);
            self.scratch.stretch.draw(instructions, window, sprite, tint);
        }
    }
}

/// Each case has a loop of its own, because a choice for every row is felt on small sprites.
#[inline(always)]
fn blit_directly(
    instructions: Instructions,
    mut window: Window,
    sprite: &Sprite,
    target: PixelRect,
    tint: Option<Pixel>,
) {
    let (x, top) = (window.left.abs_diff(target.x), window.top.abs_diff(target.y));
    let width = window.width() as u32;
    let source = Grid {
        values: &sprite.starting_at_row(top as usize)[x as usize..],
        stride: sprite.width() as usize,
    };
    // A large sprite gains more from its runs.
    if tint.is_none()
        && !sprite.is_opaque()
        && width <= 128
        && instructions.draw_wide(&mut window, Rows::Overlay(source))
    {
        return;
    }
    macro_rules! each_row {
        (|$simd:ident, $row:ident, $source:ident, $runs:pat_param| $body:expr) => {
            with_simd!(instructions, |$simd| window.each_row(
                $simd,
                sprite.rows_from(x, top, width),
                #[inline(always)]
                |$row, ($source, $runs)| $body,
            ))
        };
    }
    match tint {
        None if sprite.is_opaque() && window.has_short_groups() => {
            with_simd!(instructions, |simd| {
                let rows = sprite.starting_at_row(top as usize)[x as usize..]
                    .chunks(sprite.width() as usize);
                window.replace_groups(
                    simd,
                    rows.map(|row| &row[..width as usize]),
                    #[inline(always)]
                    |row, x| simd.load_group(&row[x..]),
                );
            })
        }
        None if sprite.is_opaque() => each_row!(|simd, row, source, _| row.copy(simd, source)),
        None if width == sprite.width() => {
            each_row!(|simd, row, source, runs| row.overlay(simd, source, runs.clone()))
        }
        None => {
            each_row!(|simd, row, source, runs| row.overlay(simd, source, runs.within(x, width)))
        }
        Some(tint) => each_row!(|simd, row, source, runs| {
            row.overlay_inked(simd, source, runs.within(x, width), Some(tint))
        }),
    }
}
