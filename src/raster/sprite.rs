//! Images made ready for blitting, and the ways to make one sprite from another.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::color::{Pixel, alpha_of, premultiplied};
use super::simd::LANES;
use super::{Color, Point, Rect};

/// The weight that stands for 1 in resampling. The weights for a new pixel add up to exactly this
/// along each axis, so that an area of one colour keeps that colour.
const FULL_WEIGHT: u16 = 1 << 15;

/// An image with alpha, to be drawn by [`Canvas::blit`](super::Canvas::blit).
///
/// A clone shares its pixels.
#[derive(Clone)]
pub struct Sprite {
    image: Arc<Image>,
}

struct Image {
    width: u32,
    /// The pixels row by row, then eight of padding, so that an eight-pixel load can start
    /// anywhere.
    padded: Vec<Pixel>,
    rows: Vec<Runs>,
    is_opaque: bool,
}

impl Sprite {
    /// A sprite from tightly packed red, green, blue and straight alpha bytes.
    ///
    /// Gives `None` if a side is 0, or if `rgba` is not four bytes for each pixel.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Option<Sprite> {
        let (quads, spare) = rgba.as_chunks();
        let count = u64::from(width) * u64::from(height);
        if count == 0 || quads.len() as u64 != count || !spare.is_empty() {
            return None;
        }
        let mut pixels = Vec::with_capacity(quads.len() + LANES);
        pixels.extend(quads.iter().map(|&[r, g, b, a]| premultiplied(Color { r, g, b, a })));
        Some(Self::from_pixels(width, pixels))
    }

    /// A sprite from rows of premultiplied pixels, of which there must be at least one.
    pub(crate) fn from_pixels(width: u32, mut pixels: Vec<Pixel>) -> Self {
        let rows: Vec<Runs> = pixels.chunks_exact(width as usize).map(Runs::of).collect();
        let is_opaque = rows.iter().all(|runs| runs.opaque.len() == width as usize);
        pixels.extend([0; LANES]);
        Self { image: Arc::new(Image { width, padded: pixels, rows, is_opaque }) }
    }

    /// The sprite's width, in pixels.
    pub fn width(&self) -> u32 {
        self.image.width
    }

    /// The sprite's height, in pixels.
    pub fn height(&self) -> u32 {
        self.image.rows.len() as u32
    }

    /// The rest of the sprite's pixels, from the start of row `y` on.
    #[inline(always)]
    pub(super) fn starting_at_row(&self, y: usize) -> &[Pixel] {
        &self.image.padded[y * self.image.width as usize..]
    }

    /// The sprite's rows from `top` down: `width` pixels from column `x` on, plus eight of padding.
    /// Each comes with the visible and opaque column ranges of the whole, uncut row.
    #[inline(always)]
    pub(super) fn rows_from(
        &self,
        x: u32,
        top: u32,
        width: u32,
    ) -> impl Iterator<Item = (&[Pixel], &Runs)> {
        let stride = self.image.width as usize;
        let mut rest = &self.starting_at_row(top as usize)[x as usize..];
        self.image.rows[top as usize..].iter().map(move |runs| {
            let row = &rest[..width as usize + LANES];
            rest = rest.get(stride..).unwrap_or_default();
            (row, runs)
        })
    }

    pub(super) fn is_opaque(&self) -> bool {
        self.image.is_opaque
    }

    /// The fewest pixels to trim from all four sides of the sprite so that only opaque pixels are
    /// left.
    pub(crate) fn translucent_border(&self) -> u32 {
        let mut border = 0;
        for (Runs { opaque, .. }, y) in self.image.rows.iter().zip(0..) {
            // The border has to take in either the ends of this row, or the whole row.
            let for_ends = opaque.start.max(self.width() - opaque.end);
            let for_whole_row = y.min(self.height() - 1 - y) + 1;
            border = border.max(for_ends.min(for_whole_row));
        }
        border
    }

    /// A greyscale copy of the sprite, brightened until its brightest pixel is white, so that any
    /// tint shows on it.
    pub(crate) fn bleached(&self) -> Self {
        let pixels = &self.image.padded[..self.image.padded.len() - LANES];
        let brightness = |pixel: &Pixel| {
            let [_, red, green, blue] = pixel.to_be_bytes();
            u32::from(red.max(green).max(blue))
        };
        let brightest = pixels.iter().map(brightness).max().unwrap_or(0);
        let grey = |pixel: &Pixel| {
            let alpha = u32::from(alpha_of(*pixel));
            let level = (brightness(pixel) * 255).checked_div(brightest).unwrap_or(255).min(alpha);
            (alpha << 24) | (level * 0x01_0101)
        };
        Self::from_pixels(self.width(), pixels.iter().map(grey).collect())
    }

    /// A warped copy of the sprite, of the same size. For the centre of each new pixel, `source`
    /// gives the point to take its colour from, or `None` to leave it clear.
    pub(crate) fn remapped(&self, source: impl Fn(Point) -> Option<Point>) -> Sprite {
        let (width, height) = (self.width(), self.height());
        let mut pixels = Vec::with_capacity(width as usize * height as usize + LANES);
        for y in 0..height {
            for x in 0..width {
                let center = Point::new(x as f32 + 0.5, y as f32 + 0.5);
                pixels.push(source(center).map_or(0, |point| self.sample(point)));
            }
        }
        Sprite::from_pixels(width, pixels)
    }

    /// The sprite's colour at a point, by bilinear interpolation.
    fn sample(&self, point: Point) -> Pixel {
        let (columns, column_weights) = bilinear_taps(point.x, self.width());
        let ([upper_row, lower_row], [upper_weight, lower_weight]) =
            bilinear_taps(point.y, self.height());
        if column_weights[1] == 0 && lower_weight == 0 {
            return self.starting_at_row(upper_row)[columns[0]];
        }
        let sums = columns.map(|x| {
            let mut sums = [0; 4];
            add_weighted(&mut sums, self.starting_at_row(upper_row)[x], upper_weight);
            add_weighted(&mut sums, self.starting_at_row(lower_row)[x], lower_weight);
            sums
        });
        weighted_pixel(&sums, &column_weights)
    }

    /// The part of the sprite within `source`, scaled to `width` × `height` (at least 1 × 1). It is
    /// slower and better than a stretched blit: scale once, and blit the result many times.
    pub(crate) fn resampled(
        &self,
        source: Rect,
        width: u32,
        height: u32,
        filter: Filter,
    ) -> Sprite {
        let (width, height) = (width.max(1), height.max(1));
        let across = Scaling::new(source.x, source.width, self.width(), width, filter);
        let down = Scaling::new(source.y, source.height, self.height(), height, filter);
        let columns: Vec<Taps> = (0..width).map(|x| across.taps(x)).collect();

        let mut pixels = Vec::with_capacity(width as usize * height as usize + LANES);
        // Each new row is first summed down the source's columns, and then across.
        let mut column_sums = vec![[0_u32; 4]; across.readable.len()];
        for y in 0..height {
            column_sums.fill([0; 4]);
            let rows = down.taps(y);
            for (row, &weight) in (rows.first..).zip(&rows.weights) {
                let row = &self.starting_at_row(row)[across.readable.clone()];
                for (sums, &pixel) in column_sums.iter_mut().zip(row) {
                    add_weighted(sums, pixel, weight);
                }
            }
            for taps in &columns {
                let sums = &column_sums[taps.first - across.readable.start..];
                pixels.push(weighted_pixel(sums, &taps.weights));
            }
        }
        Sprite::from_pixels(width, pixels)
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sprite({}×{})", self.width(), self.height())
    }
}

/// The visible and the opaque columns of a sprite's row. Drawing skips what is not visible, and
/// copies what is opaque instead of blending it.
#[derive(Clone)]
pub(super) struct Runs {
    /// The columns from the first pixel that is not clear to the last.
    pub(super) visible: Range<u32>,
    /// The longest run of opaque pixels.
    pub(super) opaque: Range<u32>,
}

impl Runs {
    fn of(row: &[Pixel]) -> Self {
        let first = row.iter().position(|&pixel| pixel != 0).unwrap_or(0);
        let end = row.iter().rposition(|&pixel| pixel != 0).map_or(0, |last| last + 1);
        let mut opaque = first..first;
        let mut start = 0;
        for run in row.split(|&pixel| alpha_of(pixel) < 255) {
            if run.len() > opaque.len() {
                opaque = start..start + run.len();
            }
            start += run.len() + 1;
        }
        Self { visible: first as u32..end as u32, opaque: opaque.start as u32..opaque.end as u32 }
    }

    /// Both ranges, cut to the `width` columns from `first` on, and counted from `first`.
    #[inline(always)]
    pub(super) fn within(&self, first: u32, width: u32) -> Self {
        let limit = |column: u32| column.saturating_sub(first).min(width);
        let part = |run: &Range<u32>| limit(run.start)..limit(run.end);
        Self { visible: part(&self.visible), opaque: part(&self.opaque) }
    }
}

/// How a sprite is enlarged. Reducing always averages areas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Filter {
    /// Nearest neighbour, with which pixel art keeps exactly its colours.
    Crisp,
    /// Bilinear interpolation.
    Smooth,
}

/// The two pixels on either side of `position`, along an axis of `size` pixels, and their weights.
fn bilinear_taps(position: f32, size: u32) -> ([usize; 2], [u16; 2]) {
    let position = (position - 0.5).clamp(0.0, (size - 1) as f32);
    let first = position as u32;
    let second = (first + 1).min(size - 1);
    let second_weight = ((position - first as f32) * f32::from(FULL_WEIGHT)) as u16;
    ([first as usize, second as usize], [FULL_WEIGHT - second_weight, second_weight])
}

/// Adds each channel of a pixel, times `weight`, to that channel's sum.
#[inline(always)]
fn add_weighted(sums: &mut [u32; 4], pixel: Pixel, weight: u16) {
    let channels = pixel.to_le_bytes();
    for channel in 0..4 {
        sums[channel] += u32::from(channels[channel]) * u32::from(weight);
    }
}

/// One resampled pixel: the weighted average of neighbouring source columns. `column_sums` holds
/// each column's channels, already summed over the source rows by their weights.
fn weighted_pixel(column_sums: &[[u32; 4]], weights: &[u16]) -> Pixel {
    const DIVISOR: u64 = (FULL_WEIGHT as u64).pow(2);
    let mut totals = [DIVISOR / 2; 4];
    for (sums, &weight) in column_sums.iter().zip(weights) {
        for channel in 0..4 {
            totals[channel] += u64::from(sums[channel]) * u64::from(weight);
        }
    }
    let channel = |index: usize| (totals[index] / DIVISOR) as u8;
    u32::from_le_bytes([channel(0), channel(1), channel(2), channel(3)])
}

/// The neighbouring source pixels that make one new pixel, along one axis.
struct Taps {
    first: usize,
    weights: Vec<u16>,
}

/// How new pixels map to source pixels along one axis.
struct Scaling {
    /// Where the part that is scaled starts, in source pixels.
    start: f64,
    length: f64,
    new_size: f64,
    /// The source pixels that may be read: at least one.
    readable: Range<usize>,
    filter: Filter,
}

impl Scaling {
    fn new(start: f32, length: f32, source_size: u32, new_size: u32, filter: Filter) -> Self {
        let end = f64::from(start) + f64::from(length);
        let start = f64::from(start).max(0.0).min(source_size.into());
        let end = end.max(start).min(source_size.into());
        let first = (start as usize).min(source_size as usize - 1);
        let readable = first..(end.ceil() as usize).max(first + 1);
        Self { start, length: end - start, new_size: new_size.into(), readable, filter }
    }

    /// The source pixels and weights for new pixel number `index`: the nearest pixel for crisp
    /// enlarging, or else an average over a window at least one source pixel wide.
    fn taps(&self, index: u32) -> Taps {
        let center = self.start + (f64::from(index) + 0.5) * self.length / self.new_size;
        let pixel_at = |at: f64| (at as usize).clamp(self.readable.start, self.readable.end - 1);
        if self.length <= self.new_size && self.filter == Filter::Crisp {
            return Taps { first: pixel_at(center), weights: vec![FULL_WEIGHT] };
        }
        let window = (self.length / self.new_size).max(1.0);
        let start = center - window / 2.0;
        let first = pixel_at(start);
        let last = pixel_at((start + window).ceil() - 1.0);
        let weight_before = |pixel: usize| {
            if pixel == first {
                0
            } else if pixel > last {
                FULL_WEIGHT
            } else {
                ((pixel as f64 - start) / window * f64::from(FULL_WEIGHT) + 0.5) as u16
            }
        };
        let weights = (first..=last).map(|pixel| weight_before(pixel + 1) - weight_before(pixel));
        Taps { first, weights: weights.collect() }
    }
}
