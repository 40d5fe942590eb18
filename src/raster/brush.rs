//! A [`Paint`] made ready to colour spans.

use std::ops::Range;

use super::canvas::Surface;
use super::float::{center, lanes, nearest_byte, unit};
use super::pixel::{self, Pixel};
use super::simd::Simd;
use super::{Paint, Point, span};

#[derive(Clone, Copy)]
pub(super) enum Brush {
    Solid(Pixel),
    Gradient(Gradient),
}

impl Brush {
    #[inline(always)]
    pub(super) fn new(paint: Paint) -> Self {
        match paint {
            Paint::Solid(color) => Self::Solid(pixel::premultiplied(color)),
            Paint::Linear { from, to, start, end } => {
                let along = to - from;
                let channels = |color| pixel::premultiplied(color).to_le_bytes().map(f32::from);
                Self::Gradient(Gradient {
                    from,
                    slope: along * (1.0 / (along.x * along.x + along.y * along.y)),
                    start: channels(start),
                    end: channels(end),
                })
            }
        }
    }

    /// The simplest brush that gives the same colours on row `y`.
    #[inline(always)]
    pub(super) fn on_row(&self, y: i32) -> RowBrush<'_> {
        match self {
            Self::Solid(color) => RowBrush::Solid(*color),
            Self::Gradient(gradient) if gradient.slope.x == 0.0 => {
                RowBrush::Solid(gradient.at(0.0, center(y)))
            }
            Self::Gradient(gradient) => RowBrush::Gradient(gradient),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum RowBrush<'a> {
    Solid(Pixel),
    Gradient(&'a Gradient),
}

impl RowBrush<'_> {
    /// The colours of the block that starts at (`x`, `y`).
    #[inline(always)]
    pub(super) fn block<S: Simd>(self, simd: S, x: i32, y: i32) -> S::Block {
        match self {
            Self::Solid(color) => simd.splat(color),
            Self::Gradient(gradient) => simd.pack(lanes(
                x,
                #[inline(always)]
                |x| gradient.at(x, center(y)),
            )),
        }
    }

    /// Paints visible `columns` of row `y`, all with the same `coverage`.
    #[inline(always)]
    pub(super) fn paint<S: Simd>(
        self,
        simd: S,
        surface: &mut Surface,
        columns: Range<i32>,
        y: i32,
        coverage: u8,
    ) {
        if columns.is_empty() || coverage == 0 {
            return;
        }
        let (pixels, length) = (surface.starting_at(columns.start, y), columns.len());
        match self {
            Self::Solid(color) => span::paint(simd, pixels, length, pixel::scale(color, coverage)),
            Self::Gradient(_) => span::blend(
                simd,
                pixels,
                length,
                #[inline(always)]
                |offset| {
                    let colors = self.block(simd, columns.start + offset as i32, y);
                    simd.scale(colors, simd.splat(coverage.into()))
                },
            ),
        }
    }
}

/// Interpolates premultiplied channels, so that a clear end lends no colour to the rest.
#[derive(Clone, Copy)]
pub(super) struct Gradient {
    from: Point,
    /// How far the gradient advances for each pixel right and down.
    slope: Point,
    start: [f32; 4],
    end: [f32; 4],
}

impl Gradient {
    #[inline(always)]
    fn at(&self, x: f32, y: f32) -> Pixel {
        let amount = unit((x - self.from.x) * self.slope.x + (y - self.from.y) * self.slope.y);
        let channel = |index: usize| {
            nearest_byte(self.start[index] * (1.0 - amount) + self.end[index] * amount)
        };
        channel(3) << 24 | channel(2) << 16 | channel(1) << 8 | channel(0)
    }
}
