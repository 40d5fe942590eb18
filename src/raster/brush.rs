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
                    colors: simd.unpack(gradient.colors_at::<_, false>(
                        simd,
                        y.splat(center(0)),
                        y,
                    )),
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
        match self {
            Self::Solid(color) => simd.cover(color, coverage, window.starting_at(x, y)),
            Self::Gradient(_) => self.lay(simd, window, x, y, coverage),
        }
    }

    /// As [`Self::cover`], but it scales the colour first, which rounds as [`Self::paint`] does.
    #[inline(always)]
    pub(super) fn lay<S: Simd>(
        self,
        simd: S,
        window: &mut Window,
        x: i32,
        y: i32,
        coverage: S::Block,
    ) {
        let colors = match self {
            Self::Solid(color) => simd.splat(color),
            Self::Gradient(gradient) => gradient.colors::<_, false>(simd, x, y),
        };
        simd.blend(simd.scale(colors, coverage), window.starting_at(x, y))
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
        let mut columns = columns;
        match self {
            Self::Solid(color) => {
                let color = if coverage == 255 { color } else { pixel::scale(color, coverage) };
                return window.span(columns, y).paint(simd, color);
            }
            // Whole blocks then need no blending.
            Self::Gradient(&gradient)
                if coverage == 255 && gradient.start[3].min(gradient.end[3]) == 255.0 =>
            {
                let pixels = &mut window.starting_at(columns.start, y)[..columns.len()];
                for block in pixels.as_chunks_mut::<LANES>().0 {
                    simd.store(gradient.colors::<_, true>(simd, columns.start, y), block);
                    columns.start += LANES as i32;
                }
            }
            Self::Gradient(_) => {}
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
    fn colors<S: Simd, const IS_OPAQUE: bool>(&self, simd: S, x: i32, y: i32) -> S::Block {
        let x = Floats::centers(simd, x);
        self.colors_at::<S, IS_OPAQUE>(simd, x, x.splat(center(y)))
    }

    #[inline(always)]
    fn colors_at<S: Simd, const IS_OPAQUE: bool>(
        &self,
        simd: S,
        x: Floats<S>,
        y: Floats<S>,
    ) -> S::Block {
        let Self { from, slope, start, end } = *self;
        let amount = ((x - from.x) * slope.x + (y - from.y) * slope.y).clamp(0.0, 1.0);
        let mut channels = [simd.splat(255); 4];
        for (index, channel) in channels[..4 - usize::from(IS_OPAQUE)].iter_mut().enumerate() {
            *channel = (start[index] * (1.0 - amount) + end[index] * amount).bytes();
        }
        simd.join(channels)
    }
}
