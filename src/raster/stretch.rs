//! Drawing a sprite that is turned and stretched by nearest neighbour.

use super::pixel::Pixel;
use super::simd::{GROUP, LANES, Simd, each_lane};
use super::window::Window;
use super::{PixelRect, Sprite};

/// More rows than this at once would compete for the same places in the cache.
const TALLEST_BAND: i32 = 8;

/// One blit, as a walk through the sprite for the window's columns and another for its rows.
pub(super) struct Stretch<'a> {
    pixels: &'a [Pixel],
    is_opaque: bool,
    columns: &'a [Picks],
    rows: Walk,
    /// Whether each block of the window comes from within one block of the sprite.
    widens: bool,
}

impl<'a> Stretch<'a> {
    #[inline(always)]
    pub(super) fn new(
        sprite: &'a Sprite,
        quarter_turns: u8,
        target: PixelRect,
        window: &Window,
        columns: &'a mut Columns,
    ) -> Self {
        let right = Axis { count: sprite.width(), stride: 1, backwards: false };
        let down = Axis { count: sprite.height(), stride: sprite.width(), backwards: false };
        let (across, along) = match quarter_turns {
            0 => (right, down),
            1 => (down.reversed(), right),
            2 => (right.reversed(), down.reversed()),
            _ => (down, right.reversed()),
        };
        Self {
            pixels: sprite.starting_at_row(0),
            is_opaque: sprite.is_opaque(),
            columns: columns.along(
                Walk::new(across, window.left.abs_diff(target.x), target.width),
                window.width(),
            ),
            rows: Walk::new(along, window.top.abs_diff(target.y), target.height),
            widens: quarter_turns == 0 && target.width >= sprite.width(),
        }
    }

    /// Fetches each block once for a band of rows that show the same row of the sprite.
    #[inline(always)]
    pub(super) fn draw(mut self, simd: impl Simd, mut window: Window, tint: Option<Pixel>) {
        let copied_groups =
            if self.is_opaque && tint.is_none() { window.width() / GROUP } else { 0 };
        let (copied, blended) = self.columns.split_at(copied_groups * GROUP / LANES);
        let mut top = window.top;
        while top < window.bottom {
            let (row, mut bottom) = (self.rows.offset(), top);
            while bottom < window.bottom.min(top + TALLEST_BAND) && self.rows.offset() == row {
                window.prefetch_below(simd, bottom);
                self.rows.advance();
                bottom += 1;
            }
            let mut x = window.left;
            for [a, b, c, d] in copied.as_chunks().0 {
                let group = [
                    self.fetch(simd, row, a),
                    self.fetch(simd, row, b),
                    self.fetch(simd, row, c),
                    self.fetch(simd, row, d),
                ];
                window.store_down(simd, group, x, top..bottom);
                x += GROUP as i32;
            }
            for picks in blended {
                let colors = simd.tinted(self.fetch(simd, row, picks), tint);
                let colors = simd.first(colors, (window.right - x) as usize);
                for y in top..bottom {
                    simd.blend(colors, window.starting_at(x, y));
                }
                x += LANES as i32;
            }
            top = bottom;
        }
    }

    #[inline(always)]
    fn fetch<S: Simd>(&self, simd: S, row: usize, picks: &Picks) -> S::Block {
        let source = &self.pixels[row + picks.least..];
        if self.widens {
            simd.permute(simd.load(source), simd.pack(picks.beyond))
        } else {
            simd.pack(each_lane(|lane| source[picks.beyond[lane] as usize]))
        }
    }
}

/// Where the columns of one block are found in a sprite, from the start of a turned row.
#[derive(Clone)]
struct Picks {
    least: usize,
    /// Each column's distance from the `least` offset.
    beyond: [u32; LANES],
}

/// The picks of the last stretch, since sprites of one size tend to be drawn one after another.
#[derive(Clone, Default)]
pub(super) struct Columns {
    picks: Vec<Picks>,
    made_for: Option<(Walk, usize)>,
}

impl Columns {
    #[inline(always)]
    fn along(&mut self, walk: Walk, count: usize) -> &[Picks] {
        if self.made_for != Some((walk, count)) {
            self.remake(walk, count);
        }
        &self.picks
    }

    fn remake(&mut self, mut walk: Walk, count: usize) {
        self.made_for = Some((walk, count));
        self.picks.clear();
        for first in (0..count).step_by(LANES) {
            // Spare lanes repeat the last column.
            let offsets: [usize; LANES] = std::array::from_fn(|lane| {
                let offset = walk.offset();
                if first + lane + 1 < count {
                    walk.advance();
                }
                offset
            });
            let least = offsets[0].min(offsets[LANES - 1]);
            self.picks.push(Picks { least, beyond: offsets.map(|offset| (offset - least) as u32) });
        }
    }
}

/// One of the four directions through a sprite's pixels.
#[derive(Clone, Copy)]
struct Axis {
    count: u32,
    stride: u32,
    backwards: bool,
}

impl Axis {
    fn reversed(self) -> Self {
        Self { backwards: true, ..self }
    }
}

/// Visits the pixel under the centre of each equal part of an axis, exactly and without dividing.
#[derive(Clone, Copy, PartialEq)]
struct Walk {
    offset: i64,
    /// How far into its pixel the walk is, in `parts` of a pixel.
    fraction: i64,
    parts: i64,
    /// The offset from one pixel to the next.
    stride: i64,
    /// One part, as an offset of whole pixels and a fraction.
    step: i64,
    step_fraction: i64,
}

impl Walk {
    /// Starts at part number `first`.
    #[inline(always)]
    fn new(axis: Axis, first: u32, parts: u32) -> Self {
        let (count, stride) = (u64::from(axis.count), i64::from(axis.stride));
        let (start, stride) =
            if axis.backwards { ((count as i64 - 1) * stride, -stride) } else { (0, stride) };
        let split = |amount: u64| {
            ((amount / u64::from(parts)) as i64 * stride, (amount % u64::from(parts)) as i64)
        };
        let (skipped, fraction) = split(u64::from(first) * count + count / 2);
        let (step, step_fraction) = split(count);
        Self { offset: start + skipped, fraction, parts: parts.into(), stride, step, step_fraction }
    }

    #[inline(always)]
    fn offset(&self) -> usize {
        self.offset as usize
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.offset += self.step;
        self.fraction += self.step_fraction;
        if self.fraction >= self.parts {
            self.offset += self.stride;
            self.fraction -= self.parts;
        }
    }
}
