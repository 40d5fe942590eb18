//! Scaling a sprite well, once, so that it can be blitted at its own size many times.

use std::ops::Range;

use super::simd::LANES;
use super::{Point, Rect, Sprite};

/// How a sprite is enlarged. Reducing always averages areas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Filter {
    /// Nearest neighbour: pixel art keeps exactly its colours.
    Crisp,
    /// Bilinear.
    Smooth,
}

/// What the weights of one pixel's taps add up to, exactly, so that flat colours are kept.
const FULL_WEIGHT: u16 = 1 << 15;

impl Sprite {
    /// One of the same size, in which the centre of each pixel has the colour of the point that
    /// `source` gives for it, or is clear.
    pub(crate) fn remapped(&self, source: impl Fn(Point) -> Option<Point>) -> Sprite {
        let (width, height) = (self.width(), self.height());
        let taps = |at: f32, side: u32| {
            let at = (at - 0.5).clamp(0.0, (side - 1) as f32);
            let first = at as u32;
            let second = ((at - first as f32) * f32::from(FULL_WEIGHT)) as u16;
            (
                [first, (first + 1).min(side - 1)].map(|it| it as usize),
                [FULL_WEIGHT - second, second],
            )
        };
        let sample = |point: Point| {
            let ((columns, across), (rows, down)) = (taps(point.x, width), taps(point.y, height));
            if (across[1], down[1]) == (0, 0) {
                return self.starting_at_row(rows[0])[columns[0]];
            }
            let sums = columns.map(|x| {
                let [upper, lower] =
                    rows.map(|y| self.starting_at_row(y)[x].to_le_bytes().map(u32::from));
                std::array::from_fn(|it| {
                    upper[it] * u32::from(down[0]) + lower[it] * u32::from(down[1])
                })
            });
            weighted_pixel(&sums, &across)
        };
        let mut pixels = Vec::with_capacity(width as usize * height as usize + LANES);
        for y in 0..height {
            let centers = (0..width).map(|x| Point::new(x as f32 + 0.5, y as f32 + 0.5));
            pixels.extend(centers.map(|center| source(center).map_or(0, sample)));
        }
        Sprite::from_pixels(width, pixels)
    }

    /// The part of this sprite within `source`, scaled to `width` × `height` (at least 1 × 1).
    pub(crate) fn resampled(
        &self,
        source: Rect,
        width: u32,
        height: u32,
        filter: Filter,
    ) -> Sprite {
        let (width, height) = (width.max(1), height.max(1));
        let across = Axis::new(source.x, source.width, self.width(), width, filter);
        let down = Axis::new(source.y, source.height, self.height(), height, filter);
        let columns: Vec<Taps> = (0..width).map(|x| across.taps(x)).collect();

        let mut pixels = Vec::with_capacity(width as usize * height as usize + LANES);
        let mut line = vec![[0_u32; 4]; across.pixels.len()];
        for y in 0..height {
            line.fill([0; 4]);
            let rows = down.taps(y);
            for (row, &weight) in (rows.first..).zip(&rows.weights) {
                let row = &self.starting_at_row(row)[across.pixels.clone()];
                for (sums, pixel) in line.iter_mut().zip(row) {
                    let channels = pixel.to_le_bytes();
                    for channel in 0..4 {
                        sums[channel] += u32::from(channels[channel]) * u32::from(weight);
                    }
                }
            }
            pixels.extend(columns.iter().map(|taps| {
                weighted_pixel(&line[taps.first - across.pixels.start..], &taps.weights)
            }));
        }
        Sprite::from_pixels(width, pixels)
    }
}

/// The pixel made from neighbouring sums, which are already weighted along the other axis.
fn weighted_pixel(line: &[[u32; 4]], weights: &[u16]) -> u32 {
    const DIVISOR: u64 = (FULL_WEIGHT as u64).pow(2);
    let mut totals = [DIVISOR / 2; 4];
    for (sums, &weight) in line.iter().zip(weights) {
        for channel in 0..4 {
            totals[channel] += u64::from(sums[channel]) * u64::from(weight);
        }
    }
    u32::from_le_bytes(totals.map(|total| (total / DIVISOR) as u8))
}

/// The neighbouring source pixels that make one new pixel, along one axis.
struct Taps {
    first: usize,
    weights: Vec<u16>,
}

/// How new pixels map to source pixels along one axis.
struct Axis {
    start: f64,
    length: f64,
    new_size: f64,
    /// The source pixels that may be read: at least one.
    pixels: Range<usize>,
    filter: Filter,
}

impl Axis {
    fn new(start: f32, length: f32, source_size: u32, new_size: u32, filter: Filter) -> Self {
        let end = f64::from(start) + f64::from(length);
        let start = f64::from(start).max(0.0).min(source_size.into());
        let end = end.max(start).min(source_size.into());
        let first = (start as usize).min(source_size as usize - 1);
        let pixels = first..(end.ceil() as usize).max(first + 1);
        Self { start, length: end - start, new_size: new_size.into(), pixels, filter }
    }

    /// Every filter is the average over a window: bilinear's is one source pixel wide.
    fn taps(&self, index: u32) -> Taps {
        let center = self.start + (f64::from(index) + 0.5) * self.length / self.new_size;
        let pixel_at = |at: f64| (at as usize).clamp(self.pixels.start, self.pixels.end - 1);
        if self.length <= self.new_size && self.filter == Filter::Crisp {
            return Taps { first: pixel_at(center), weights: vec![FULL_WEIGHT] };
        }
        let window = (self.length / self.new_size).max(1.0);
        let start = center - window / 2.0;
        let (first, last) = (pixel_at(start), pixel_at((start + window).ceil() - 1.0));
        let weight_before = |pixel: usize| match pixel {
            _ if pixel == first => 0,
            _ if pixel > last => FULL_WEIGHT,
            _ => ((pixel as f64 - start) / window * f64::from(FULL_WEIGHT) + 0.5) as u16,
        };
        let weights = (first..=last).map(|pixel| weight_before(pixel + 1) - weight_before(pixel));
        Taps { first, weights: weights.collect() }
    }
}
