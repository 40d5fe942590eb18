//! A [`Paint`] made ready to colour spans.

use std::ops::Range;

use super::floats::{Floats, center};
use super::pixel::{self, Pixel};
use super::simd::{LANES, Simd};
use super::window::Window;
use super::{Paint, Point};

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
    pub(super) fn on_row(&self, simd: impl Simd, y: i32) -> RowBrush<'_> {
        self.on_rows(simd, y).on_row(y)
    }

    /// The same for the block of rows from `top` on.
    #[inline(always)]
    pub(super) fn on_rows(&self, simd: impl Simd, top: i32) -> RowBrushes<'_> {
        match self {
            Self::Solid(color) => RowBrushes::Solid { top, colors: [*color; LANES] },
            Self::Gradient(gradient) if gradient.slope.x == 0.0 => {
                let y = Floats::centers(simd, top);
                RowBrushes::Solid {
                    top,
                    colors: simd.unpack(gradient.colors_at(simd, y.splat(center(0)), y)),
                }
            }
            Self::Gradient(gradient) => RowBrushes::Gradient(gradient),
        }
    }
}

pub(super) enum RowBrushes<'a> {
    Solid { top: i32, colors: [Pixel; LANES] },
    Gradient(&'a Gradient),
}

impl<'a> RowBrushes<'a> {
    #[inline(always)]
    pub(super) fn on_row(&self, y: i32) -> RowBrush<'a> {
        match self {
            Self::Solid { top, colors } => RowBrush::Solid(colors[(y - top) as usize % LANES]),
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
    /// Paints the block at (`x`, `y`), each pixel by the low byte of its `coverage`.
    #[inline(always)]
    pub(super) fn cover<S: Simd>(
        self,
        simd: S,
        window: &mut Window,
        x: i32,
        y: i32,
        coverage: S::Block,
    ) {
        let pixels = window.starting_at(x, y);
        match self {
            Self::Solid(color) => simd.cover(color, coverage, pixels),
            Self::Gradient(gradient) => {
                simd.blend(simd.scale(gradient.colors(simd, x, y), coverage), pixels)
            }
        }
    }

    /// Paints visible `columns` of row `y`, all with the same `coverage`.
    #[inline(always)]
    pub(super) fn paint(
        self,
        simd: impl Simd,
        window: &mut Window,
        columns: Range<i32>,
        y: i32,
        coverage: u8,
    ) {
        if columns.is_empty() || coverage == 0 {
            return;
        }
        if let Self::Solid(color) = self {
            let color = if coverage == 255 { color } else { pixel::scale(color, coverage) };
            return window.span(columns, y).paint(simd, color);
        }
        for x in columns.clone().step_by(LANES) {
            let coverage = simd.first(simd.splat(coverage.into()), (columns.end - x) as usize);
            self.cover(simd, window, x, y, coverage);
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
    fn colors<S: Simd>(&self, simd: S, x: i32, y: i32) -> S::Block {
        let x = Floats::centers(simd, x);
        self.colors_at(simd, x, x.splat(center(y)))
    }

    #[inline(always)]
    fn colors_at<S: Simd>(&self, simd: S, x: Floats<S>, y: Floats<S>) -> S::Block {
        let Self { from, slope, start, end } = *self;
        let amount = ((x - from.x) * slope.x + (y - from.y) * slope.y).clamp(0.0, 1.0);
        let mut channels = [simd.splat(0); 4];
        for (index, channel) in channels.iter_mut().enumerate() {
            *channel = (start[index] * (1.0 - amount) + end[index] * amount).bytes();
        }
        simd.join(channels)
    }
}
