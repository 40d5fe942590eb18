//! Rows of a canvas, lent for drawing. Each kind of shape adds its method in its own file.

use std::iter::repeat;

use super::brush::Brush;
use super::pixel::{self, Pixel};
use super::simd::{Instructions, LANES, Simd, with_simd};
use super::wide::Rows;
use super::window::Window;
use super::{Color, Paint, PixelRect, stretch};

/// Room to work in, kept between calls so that drawing does not allocate.
#[derive(Clone, Default)]
pub(super) struct Scratch {
    pub(super) stretch: stretch::Stretch,
    /// Those of a polygon's edges.
    pub(super) steps: Vec<i32>,
}

pub(super) struct Surface<'a> {
    pub(super) area: Area<'a>,
    pub(super) instructions: Instructions,
    pub(super) scratch: &'a mut Scratch,
}

/// Some rows of pixels, and which of them may be changed.
pub(super) struct Area<'a> {
    /// From the start of `first_row` on. It goes on for a block past the last pixel of the clip,
    /// so that a block can start at any pixel.
    pub(super) padded: &'a mut [Pixel],
    pub(super) first_row: i32,
    pub(super) stride: u32,
    pub(super) clip: PixelRect,
}

impl Area<'_> {
    /// The part of `rect` inside the clip, if there is any.
    #[inline(always)]
    pub(super) fn window(&mut self, rect: PixelRect) -> Option<Window<'_>> {
        Window::new(self.padded, self.first_row, self.stride, rect.intersection(self.clip))
    }
}

impl Surface<'_> {
    pub(super) fn replace_pixels(&mut self, rect: PixelRect, color: Color) {
        let Some(mut window) = self.area.window(rect) else { return };
        let color = pixel::premultiplied(color);
        with_simd!(self.instructions, |simd| {
            if window.has_short_groups() {
                let group = [simd.splat(color); 4];
                return window.replace_groups(
                    simd,
                    repeat(()),
                    #[inline(always)]
                    |(), _| group,
                );
            }
            window.each_row(
                simd,
                repeat(()),
                #[inline(always)]
                |row, ()| row.fill(simd, color),
            );
        });
    }

    pub(super) fn paint_pixels(&mut self, rect: PixelRect, paint: Paint) {
        let Some(mut window) = self.area.window(rect) else { return };
        if let Paint::Solid(color) = paint {
            let color = pixel::premultiplied(color);
            if !self.instructions.draw_wide(&mut window, Rows::Paint(color)) {
                with_simd!(self.instructions, |simd| window.each_row(
                    simd,
                    repeat(()),
                    #[inline(always)]
                    |row, ()| row.blend(simd, color),
                ));
            }
            return;
        }
        with_simd!(self.instructions, |simd| {
            let (brush, columns) = (Brush::new(paint), window.columns());
            for top in window.rows().step_by(LANES) {
                let brushes = brush.on_rows(simd, top);
                for y in top..window.bottom.min(top + LANES as i32) {
                    window.prefetch_below(simd, y);
                    brushes.on_row(y).paint(simd, &mut window, columns.clone(), y, 255);
                }
            }
        });
    }
}
