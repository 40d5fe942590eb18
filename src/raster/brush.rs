//! A [`Paint`] converted to the form that the loops over rows of pixels draw with.

use std::ops::Range;

use super::color::{Pixel, premultiplied, scale_pixel};
use super::region::Region;
use super::simd::{Floats, LANES, Simd, center};
use super::{Paint, Point};

/// A paint with its colours premultiplied and, for a gradient, its slope worked out.
#[derive(Clone, Copy)]
pub(super) enum Brush {
    Solid(Pixel),
    Gradient(Gradient),
}

impl Brush {
    #[inline(always)]
    pub(super) fn new(paint: Paint) -> Self {
        match paint {
            Paint::Solid(color) => Self::Solid(premultiplied(color)),
            Paint::Linear { from, to, start, end } => {
                let along = to - from;
                let channels = |color| {
                    let [blue, green, red, alpha] = premultiplied(color).to_le_bytes();
                    [blue.into(), green.into(), red.into(), alpha.into()]
                };
                Self::Gradient(Gradient {
                    from,
                    slope: along * (1.0 / (along.x * along.x + along.y * along.y)),
                    start: channels(start),
                    end: channels(end),
                })
            }
        }
    }

    /// Paints eight pixels from `x` rightwards, or as many as are in the region, in up to eight
    /// rows from `top` down. `rows` says how much of each pixel is covered.
    #[inline(always)]
    pub(super) fn cover_rows(
        &self,
        simd: impl Simd,
        region: &mut Region,
        x: i32,
        top: i32,
        rows: &[[u8; LANES]],
    ) {
        let visible = (region.right - x) as usize;
        // One colour has a loop of its own, with no choice of brush for each row.
        if let Self::Solid(color) = *self {
            let stride = region.stride();
            let pixels = region.starting_at(x, top);
            for (index, &row) in rows.iter().enumerate() {
                let coverage = simd.keep_first(simd.widen(row), visible);
                simd.cover(color, coverage, &mut pixels[index * stride..][..LANES]);
            }
        } else {
            let brushes = self.on_rows(simd, top);
            for (index, &row) in rows.iter().enumerate() {
                let y = top + index as i32;
                let coverage = simd.keep_first(simd.widen(row), visible);
                brushes.on_row(y).cover(simd, region, x, y, coverage);
            }
        }
    }

    /// The simplest brushes for the eight rows from `top` on. On each row, a vertical gradient is
    /// one colour.
    #[inline(always)]
    pub(super) fn on_rows(&self, simd: impl Simd, top: i32) -> RowBrushes<'_> {
        match self {
            Self::Solid(color) => RowBrushes::Solid { top, colors: [*color; LANES] },
            Self::Gradient(gradient) if gradient.slope.x == 0.0 => {
                let y = Floats::centers(simd, top);
                let colors = gradient.colors_at::<_, false>(simd, y.splat(center(0)), y);
                RowBrushes::Solid { top, colors: simd.unpack(colors) }
            }
            Self::Gradient(gradient) => RowBrushes::Gradient(gradient),
        }
    }
}

/// The brushes for eight neighbouring rows.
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

/// The brush for one row.
#[derive(Clone, Copy)]
pub(super) enum RowBrush<'a> {
    Solid(Pixel),
    Gradient(&'a Gradient),
}

impl RowBrush<'_> {
    /// Paints the eight pixels from (`x`, `y`) rightwards. The low byte of each lane of `coverage`
    /// says how much of that pixel is covered.
    #[inline(always)]
    pub(super) fn cover<S: Simd>(
        self,
        simd: S,
        region: &mut Region,
        x: i32,
        y: i32,
        coverage: S::Block,
    ) {
        match self {
            Self::Solid(color) => simd.cover(color, coverage, region.starting_at(x, y)),
            Self::Gradient(gradient) => {
                let colors = gradient.colors::<_, false>(simd, x, y);
                simd.blend(simd.scale(colors, coverage), region.starting_at(x, y));
            }
        }
    }

    /// Paints `columns` of row `y`, which must lie in `region`, all with one `coverage` (255 is
    /// full).
    #[inline(always)]
    pub(super) fn paint(
        self,
        simd: impl Simd,
        region: &mut Region,
        mut columns: Range<i32>,
        y: i32,
        coverage: u8,
    ) {
        if columns.is_empty() || coverage == 0 {
            return;
        }
        match self {
            Self::Solid(color) => {
                let color = if coverage == 255 { color } else { scale_pixel(color, coverage) };
                region.span(columns, y).paint(simd, color);
                return;
            }
            // The whole blocks of an opaque gradient need no blending.
            Self::Gradient(&gradient) if coverage == 255 && gradient.is_opaque() => {
                let pixels = &mut region.starting_at(columns.start, y)[..columns.len()];
                let (blocks, _) = pixels.as_chunks_mut::<LANES>();
                for block in blocks {
                    simd.store(gradient.colors::<_, true>(simd, columns.start, y), block);
                    columns.start += LANES as i32;
                }
            }
            Self::Gradient(_) => {}
        }
        for x in columns.clone().step_by(LANES) {
            let coverage = simd.keep_first(simd.splat(coverage.into()), (columns.end - x) as usize);
            self.cover(simd, region, x, y, coverage);
        }
    }
}

/// A linear gradient. It interpolates premultiplied channels, so that a clear end lends no colour
/// to the rest.
#[derive(Clone, Copy)]
pub(super) struct Gradient {
    from: Point,
    /// The share of the way from `start` to `end` that is gained for each pixel right (`x`) and
    /// each pixel down (`y`).
    slope: Point,
    /// The blue, green, red and alpha at the start, from 0 to 255.
    start: [f32; 4],
    end: [f32; 4],
}

impl Gradient {
    #[inline(always)]
    fn is_opaque(&self) -> bool {
        self.start[3].min(self.end[3]) == 255.0
    }

    /// The colours of the eight pixels from (`x`, `y`) rightwards. With `IS_OPAQUE`, their alpha is
    /// taken to be 255.
    #[inline(always)]
    fn colors<S: Simd, const IS_OPAQUE: bool>(&self, simd: S, x: i32, y: i32) -> S::Block {
        let x = Floats::centers(simd, x);
        self.colors_at::<S, IS_OPAQUE>(simd, x, x.splat(center(y)))
    }

    /// The colours at eight points, one to a lane.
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
        let varying = if IS_OPAQUE { 3 } else { 4 };
        for (index, channel) in channels[..varying].iter_mut().enumerate() {
            *channel = (start[index] * (1.0 - amount) + end[index] * amount).bytes();
        }
        simd.join(channels)
    }
}
