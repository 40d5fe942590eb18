//! Drawing a sprite at any angle and scale, by nearest neighbour or smoothly.
//!
//! The centre of each pixel of the canvas is measured along the sprite's two axes. That gives the
//! point of the sprite to take the colour from, and how much of the pixel the sprite covers.

use std::ops::Range;

use super::color::Pixel;
use super::region::Region;
use super::shape::pixels_between;
use super::simd::{Floats, LANES, Simd, center, each_lane, with_simd};
use super::{Angle, BlitStyle, Filter, PixelRect, Point, Rect, Sprite};

/// How far nearest neighbour moves a sprite up and left, in pixels. A pixel whose centre is on the
/// line between two of the sprite's then always takes the right or the lower one, as in an upright
/// blit, however the arithmetic rounds.
const TIE_BREAK: f32 = 1.0 / 512.0;

/// A rectangle that is rotated about its centre.
#[derive(Clone, Copy)]
pub(super) struct RotatedRect {
    center: Point,
    width: f32,
    height: f32,
    /// The step of length 1 along the rectangle's top edge, which points right before the rotation.
    direction: Point,
}

impl RotatedRect {
    /// Rotates `rect` clockwise, unless it is empty or one of the numbers is not finite.
    pub(super) fn new(rect: Rect, angle: Angle) -> Option<Self> {
        let Rect { width, height, .. } = rect;
        let center = rect.center();
        let direction = angle.direction();
        let is_finite = center.x.is_finite() && center.y.is_finite() && direction.x.is_finite();
        let is_drawable = is_finite && width > 0.0 && height > 0.0;
        is_drawable.then_some(Self { center, width, height, direction })
    }

    /// Every pixel that a sprite in this rectangle can change.
    pub(super) fn bounds(&self) -> PixelRect {
        let (cos, sin) = (self.direction.x.abs(), self.direction.y.abs());
        // A soft edge reaches the pixels whose centres are up to half a pixel outside.
        let (width, height) = (self.width + 1.0, self.height + 1.0);
        let size = Point::new(width * cos + height * sin, width * sin + height * cos);
        let reach = size / 2.0 - Point::new(0.5, 0.5);
        pixels_between(self.center - reach, self.center + reach)
    }

    /// The rectangle's pixels and its clockwise quarter turns, if all its edges lie between pixels.
    pub(super) fn on_whole_pixels(&self) -> Option<(PixelRect, u8)> {
        let (quarter_turns, width, height) = match (self.direction.x, self.direction.y) {
            (1.0, 0.0) => (0, self.width, self.height),
            (0.0, 1.0) => (1, self.height, self.width),
            (-1.0, 0.0) => (2, self.width, self.height),
            (0.0, -1.0) => (3, self.height, self.width),
            _ => return None,
        };
        let rect = Rect::around(self.center, width, height);
        let pixels = rect.snapped();
        (Rect::from(pixels) == rect).then_some((pixels, quarter_turns))
    }

    /// The axes along the rows and down the columns of a sprite that fills this rectangle, once it
    /// is flipped and turned by `style`.
    fn axes(&self, sprite: &Sprite, style: BlitStyle) -> [Axis; 2] {
        let Self { mut direction, mut width, mut height, .. } = *self;
        let clockwise = |step: Point| Point::new(-step.y, step.x);
        for _ in 0..style.quarter_turns() {
            direction = clockwise(direction);
            (width, height) = (height, width);
        }
        let (flips_horizontally, flips_vertically) = style.flips();
        let across = if flips_horizontally { -direction } else { direction };
        let down = clockwise(if flips_vertically { -direction } else { direction });
        [Axis::new(across, width, sprite.width()), Axis::new(down, height, sprite.height())]
    }
}

/// The direction of a sprite's rows, or of its columns, as it lies on the canvas.
#[derive(Clone, Copy)]
struct Axis {
    /// A step of length 1 on the canvas.
    direction: Point,
    /// The sprite's length on the canvas.
    length: f32,
    /// The number of the sprite's last pixel along the axis, counting from 0.
    last: f32,
    /// The number of the sprite's pixels in one of the canvas's.
    density: f32,
}

impl Axis {
    fn new(direction: Point, length: f32, pixel_count: u32) -> Self {
        // A larger number could be rounded up, to a pixel that the sprite does not have.
        let last = (pixel_count - 1).min(1 << f32::MANTISSA_DIGITS) as f32;
        Self { direction, length, last, density: pixel_count as f32 / length }
    }

    /// How far along the axis each point is. Both `dx` and `dy`, and the result, are measured in the
    /// canvas's pixels from the sprite's centre.
    #[inline(always)]
    fn distance<S: Simd>(&self, dx: Floats<S>, dy: f32) -> Floats<S> {
        dx * self.direction.x + dy * self.direction.y
    }

    /// The distance from the sprite's centre at which a soft edge has faded to nothing.
    #[inline(always)]
    fn reach(&self) -> f32 {
        self.length * 0.5 + 0.5
    }

    /// For each row at `dy`, the range of `dx` that is within reach along this axis.
    #[inline(always)]
    fn crossing<S: Simd>(&self, dy: Floats<S>) -> Range<Floats<S>> {
        let first = (-self.reach() - dy * self.direction.y) / self.direction.x;
        let second = (self.reach() - dy * self.direction.y) / self.direction.x;
        first.min(second)..first.max(second)
    }

    /// How much of a pixel at `distance` lies between the sprite's two ends, from 0 to 1.
    #[inline(always)]
    fn coverage<S: Simd>(&self, distance: Floats<S>) -> Floats<S> {
        (self.reach() - distance.abs()).clamp(0.0, self.length.min(1.0))
    }

    /// The position in the sprite at `distance`, from 0 at the centre of its first pixel. It stops
    /// at the centres of the first and the last.
    #[inline(always)]
    fn position<S: Simd>(&self, distance: Floats<S>) -> Floats<S> {
        (distance * self.density + self.last * 0.5).clamp(0.0, self.last)
    }

    /// The number of the sprite's pixel at `distance`.
    #[inline(always)]
    fn nearest<S: Simd>(&self, distance: Floats<S>) -> S::Block {
        (distance * self.density + (self.last * 0.5 + 0.5)).clamp(0.0, self.last).truncated()
    }
}

/// Draws the part of a sprite that lies in `region`, when the whole sprite fills `target`.
pub(super) fn draw(region: Region, sprite: &Sprite, target: RotatedRect, style: BlitStyle) {
    let mut sampler = Sampler {
        pixels: sprite.starting_at_row(0),
        width: sprite.width(),
        axes: target.axes(sprite, style),
        center: target.center,
        tint: style.multiplier(),
    };
    if style.filter() == Some(Filter::Smooth) {
        with_simd!(region.instructions, |simd| sampler.draw::<_, true>(simd, region));
    } else {
        sampler.center -= Point::new(TIE_BREAK, TIE_BREAK);
        with_simd!(region.instructions, |simd| sampler.draw::<_, false>(simd, region));
    }
}

/// A sprite as it lies on the canvas, which gives the colour for any pixel there.
struct Sampler<'a> {
    /// The sprite's pixels, with their padding.
    pixels: &'a [Pixel],
    width: u32,
    axes: [Axis; 2],
    center: Point,
    tint: Option<Pixel>,
}

impl Sampler<'_> {
    /// Draws the stretch of each row that the sprite reaches. The stretches are found for eight
    /// rows at a time.
    #[inline(always)]
    fn draw<S: Simd, const IS_SMOOTH: bool>(&self, simd: S, mut region: Region) {
        for top in region.rows().step_by(LANES) {
            let dy = Floats::centers(simd, top) - self.center.y;
            let across = self.axes[0].crossing(dy);
            let down = self.axes[1].crossing(dy);
            let starts = (across.start.max(down.start) + self.center.x + 0.5).columns();
            let ends = (across.end.min(down.end) + self.center.x + 0.5).columns();

            for (lane, y) in (top..region.bottom).take(LANES).enumerate() {
                let start = region.left.max(starts[lane] as i32);
                let end = region.right.min(ends[lane] as i32);
                let dy = center(y) - self.center.y;
                for x in (start..end).step_by(LANES) {
                    // A block takes so long that two rows are far enough ahead.
                    region.prefetch(simd, x, y + 2);
                    let dx = Floats::centers(simd, x) - self.center.x;
                    let colors = if IS_SMOOTH {
                        self.smooth_colors(simd, dx, dy)
                    } else {
                        self.nearest_colors(simd, dx, dy)
                    };
                    let colors = simd.tinted(colors, self.tint);
                    let colors = simd.keep_first(colors, (end - x) as usize);
                    simd.blend(colors, region.starting_at(x, y));
                }
            }
        }
    }

    /// The sprite's pixels at eight points, which are measured from its centre. Points outside the
    /// sprite are clear.
    #[inline(always)]
    fn nearest_colors<S: Simd>(&self, simd: S, dx: Floats<S>, dy: f32) -> S::Block {
        let [across, down] = &self.axes;
        let (x, y) = (across.distance(dx, dy), down.distance(dx, dy));
        let [colors, _] = self.read_pairs(simd, across.nearest(x), down.nearest(y));
        let depth = (across.length * 0.5 - x.abs()).min(down.length * 0.5 - y.abs());
        simd.select(depth.is_not_negative(), colors, simd.splat(0))
    }

    /// The sprite's interpolated colours at eight points, which are measured from its centre. They
    /// fade out over one pixel of the canvas at the sprite's edges.
    #[inline(always)]
    fn smooth_colors<S: Simd>(&self, simd: S, dx: Floats<S>, dy: f32) -> S::Block {
        let [across, down] = &self.axes;
        let (x, y) = (across.distance(dx, dy), down.distance(dx, dy));
        let coverage = (across.coverage(x) * down.coverage(y) * 255.0).bytes();

        let (x, y) = (across.position(x), down.position(y));
        let (column, row) = (x.truncated(), y.truncated());
        let row_below = (Floats::from_integers(simd, row) + 1.0).min(down.last).truncated();
        let rightwards = ((x - Floats::from_integers(simd, column)) * 255.0).bytes();
        let downwards = ((y - Floats::from_integers(simd, row)) * 255.0).bytes();

        let [top_left, top_right] = self.read_pairs(simd, column, row);
        let [bottom_left, bottom_right] = self.read_pairs(simd, column, row_below);
        let top = simd.mix(top_right, top_left, rightwards);
        let bottom = simd.mix(bottom_right, bottom_left, rightwards);
        simd.scale(simd.mix(bottom, top, downwards), coverage)
    }

    /// Reads the sprite's pixel in each lane's column and row, and the pixel after it. After the
    /// last column comes the next row or the padding, which interpolation gives no weight.
    #[inline(always)]
    fn read_pairs<S: Simd>(&self, simd: S, columns: S::Block, rows: S::Block) -> [S::Block; 2] {
        let (columns, rows) = (simd.unpack(columns), simd.unpack(rows));
        let indices =
            each_lane(|lane| rows[lane].wrapping_mul(self.width).wrapping_add(columns[lane]));
        let mut firsts = [0; LANES];
        let mut seconds = [0; LANES];
        for lane in 0..LANES {
            let index = indices[lane] as usize;
            seconds[lane] = self.pixels[index + 1];
            firsts[lane] = self.pixels[index];
        }
        [simd.pack(firsts), simd.pack(seconds)]
    }
}
