//! Drawing a sprite that is flipped, turned by quarters and stretched by nearest neighbour.
//!
//! A [`StretchPlan`] works out once where each column and row of the target is found in the sprite.
//! The drawing loops then only follow the plan.

use std::ops::Range;

use super::color::Pixel;
use super::region::Region;
use super::simd::{GROUP, LANES, Simd, each_lane, with_simd};
use super::{BlitStyle, PixelRect, Sprite};

/// The most canvas rows that are drawn from one read of a sprite's row. They are written side by
/// side, and more of them would evict each other from the processor's cache.
const MAX_RUN_HEIGHT: u32 = 8;
/// If a sprite is drawn at most this many pixels high, its `StretchPlan` covers all rows, even
/// clipped ones. One plan then serves every band of rows that a `DrawList` is drawn in.
const MAX_HEIGHT_PLANNED_WHOLE: u32 = 128;

/// Where a region's columns and rows are found in a sprite. The plan is kept from blit to blit,
/// since sprites of one size tend to be drawn one after another.
#[derive(Clone, Default)]
pub(super) struct StretchPlan {
    blocks: Vec<BlockOffsets>,
    runs: Vec<RowRun>,
    /// Whether the sprite is neither turned nor narrowed, so that any eight neighbouring pixels to
    /// draw come from within eight neighbouring pixels of the sprite.
    is_widened: bool,
    made_for: Option<PlanKey>,
    /// The rows to draw, counted from the top of the rectangle that the whole sprite is stretched
    /// to.
    visible_rows: Range<u32>,
}

/// All that a [`StretchPlan`] depends on. While this stays the same, the plan is reused.
#[derive(Clone, Copy, PartialEq)]
struct PlanKey {
    sprite_size: (u32, u32),
    flips: (bool, bool),
    quarter_turns: u8,
    target_size: (u32, u32),
    /// The first column that the plan covers, counted from the destination's left edge.
    left: u32,
    /// The first row that the plan covers, counted from the destination's top.
    top: u32,
    planned_size: (u32, u32),
}

/// Where eight neighbouring destination columns take their pixels from, as offsets from the start
/// of a row of the turned sprite.
#[derive(Clone)]
struct BlockOffsets {
    lowest: u32,
    /// For each column, the index of its pixel in the sprite's row, less `lowest`.
    from_lowest: [u32; LANES],
}

/// Neighbouring destination rows that show the same row of the sprite, which is read once for all.
#[derive(Clone, Copy)]
struct RowRun {
    /// The index, in the sprite's pixel array, of the start of the row that is shown (a column, if
    /// the sprite is turned sideways).
    offset: usize,
    /// The run's first row, counted from the top of the rectangle that the sprite is stretched to.
    top: u32,
    height: u32,
}

impl StretchPlan {
    /// Makes this the plan for the part of `target` that lies in `region`, unless it is already.
    #[inline(always)]
    pub(super) fn prepare(
        &mut self,
        sprite: &Sprite,
        style: BlitStyle,
        target: PixelRect,
        region: &Region,
    ) {
        let top = region.top.abs_diff(target.y);
        self.visible_rows = top..top + region.height() as u32;
        let planned_rows = if target.height <= MAX_HEIGHT_PLANNED_WHOLE {
            0..target.height
        } else {
            self.visible_rows.clone()
        };
        let key = PlanKey {
            sprite_size: (sprite.width(), sprite.height()),
            flips: style.flips(),
            quarter_turns: style.quarter_turns(),
            target_size: (target.width, target.height),
            left: region.left.abs_diff(target.x),
            top: planned_rows.start,
            planned_size: (region.width() as u32, planned_rows.len() as u32),
        };
        if self.made_for != Some(key) {
            self.remake(key);
        }
    }

    fn remake(&mut self, key: PlanKey) {
        let (sprite_width, _) = key.sprite_size;
        let (target_width, target_height) = key.target_size;
        let (width, height) = key.planned_size;
        let (rightwards, downwards) =
            Axis::of_turned(key.sprite_size, key.flips, key.quarter_turns);
        self.made_for = Some(key);
        self.is_widened = key.quarter_turns == 0 && target_width >= sprite_width;

        self.blocks.clear();
        let mut columns = Walk::new(rightwards, key.left, target_width).take(width as usize);
        let mut latest = 0;
        for _ in 0..(width as usize).div_ceil(LANES) {
            let mut offsets = [0; LANES];
            for offset in &mut offsets {
                // Spare lanes repeat the last column.
                latest = columns.next().unwrap_or(latest);
                *offset = latest;
            }
            let lowest = offsets[0].min(offsets[LANES - 1]);
            let from_lowest = offsets.map(|offset| (offset - lowest) as u32);
            self.blocks.push(BlockOffsets { lowest: lowest as u32, from_lowest });
        }

        self.runs.clear();
        let rows = Walk::new(downwards, key.top, target_height);
        for (top, offset) in (key.top..key.top + height).zip(rows) {
            match self.runs.last_mut() {
                Some(run) if run.offset == offset && run.height < MAX_RUN_HEIGHT => run.height += 1,
                _ => self.runs.push(RowRun { offset, top, height: 1 }),
            }
        }
    }

    /// For each run of visible rows that show the same row of the sprite: the index of that row's
    /// start in the sprite's pixel array, and the run's height after clipping.
    #[inline(always)]
    fn visible_runs(&self) -> impl Iterator<Item = (usize, u32)> {
        let Range { start, end } = self.visible_rows;
        self.runs
            .iter()
            .skip_while(move |run| run.top + run.height <= start)
            .take_while(move |run| run.top < end)
            .map(move |run| (run.offset, (run.top + run.height).min(end) - run.top.max(start)))
    }

    /// Draws the sprite into the region that the plan was prepared for. Copying and blending are
    /// separate loops, so that copying has the registers to itself.
    #[inline(always)]
    pub(super) fn draw(&self, mut region: Region, sprite: &Sprite, tint: Option<Pixel>) {
        let can_copy = sprite.is_opaque() && self.is_widened && tint.is_none();
        let copied_width = if can_copy { region.width() / GROUP * GROUP } else { 0 };
        let (copied, blended) = self.blocks.split_at(copied_width / LANES);
        let pixels = sprite.starting_at_row(0);
        if !copied.is_empty() {
            let region = &mut region;
            let (groups, _) = copied.as_chunks();
            with_simd!(region.instructions, |simd| self.copy(simd, region, pixels, groups));
        }
        if !blended.is_empty() {
            region.left += copied_width as i32;
            with_simd!(region.instructions, |simd| self.blend(simd, region, pixels, blended, tint));
        }
    }

    #[inline(always)]
    fn copy(
        &self,
        simd: impl Simd,
        region: &mut Region,
        pixels: &[Pixel],
        groups: &[[BlockOffsets; 4]],
    ) {
        let mut cursor = region.row_cursor();
        for (offset, height) in self.visible_runs() {
            let row = &pixels[offset..];
            let mut x = 0;
            for [a, b, c, d] in groups {
                let group = [
                    a.widen(simd, row),
                    b.widen(simd, row),
                    c.widen(simd, row),
                    d.widen(simd, row),
                ];
                cursor.store_down(simd, group, x, height);
                x += GROUP;
            }
            cursor = cursor.below(height);
        }
    }

    #[inline(always)]
    fn blend(
        &self,
        simd: impl Simd,
        mut region: Region,
        pixels: &[Pixel],
        blocks: &[BlockOffsets],
        tint: Option<Pixel>,
    ) {
        let mut top = region.top;
        for (offset, height) in self.visible_runs() {
            let row = &pixels[offset..];
            let bottom = top + height as i32;
            for y in top..bottom {
                region.prefetch_below(simd, y);
            }
            for (x, block) in region.columns().step_by(LANES).zip(blocks) {
                let colors =
                    if self.is_widened { block.widen(simd, row) } else { block.gather(simd, row) };
                let colors = simd.tinted(colors, tint);
                let colors = simd.keep_first(colors, (region.right - x) as usize);
                for y in top..bottom {
                    simd.blend(colors, region.starting_at(x, y));
                }
            }
            top = bottom;
        }
    }
}

impl BlockOffsets {
    /// Reads the sprite's pixels for these eight columns with one load. They must all lie within
    /// eight neighbouring pixels of `row`.
    #[inline(always)]
    fn widen<S: Simd>(&self, simd: S, row: &[Pixel]) -> S::Block {
        let lowest = self.lowest as usize;
        simd.permute(simd.load(&row[lowest..lowest + LANES]), simd.pack(self.from_lowest))
    }

    /// Reads the sprite's pixels for these eight columns one by one, wherever they lie in `row`.
    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, row: &[Pixel]) -> S::Block {
        let row = &row[self.lowest as usize..];
        simd.pack(each_lane(|lane| row[self.from_lowest[lane] as usize]))
    }
}

/// A direction through a sprite's pixels: right, down, or the reverse of either.
#[derive(Clone, Copy)]
struct Axis {
    /// The number of pixels along the axis.
    count: u32,
    /// How far apart neighbours on the axis are in the sprite's pixel array: 1, or the sprite's
    /// width.
    stride: u32,
    is_reversed: bool,
}

impl Axis {
    /// The axes of a sprite of this size that point right and down on the canvas, in that order,
    /// once it is flipped, and then turned clockwise by `quarter_turns`.
    fn of_turned(
        (width, height): (u32, u32),
        (flips_horizontally, flips_vertically): (bool, bool),
        quarter_turns: u8,
    ) -> (Self, Self) {
        let right = Self { count: width, stride: 1, is_reversed: flips_horizontally };
        let down = Self { count: height, stride: width, is_reversed: flips_vertically };
        match quarter_turns {
            0 => (right, down),
            1 => (down.reversed(), right),
            2 => (right.reversed(), down.reversed()),
            _ => (down, right.reversed()),
        }
    }

    fn reversed(self) -> Self {
        Self { is_reversed: !self.is_reversed, ..self }
    }
}

/// Cuts an axis of a sprite into equal parts, and visits the pixel under the centre of each. Like
/// Bresenham's line, it is exact and does not divide.
struct Walk {
    /// The present pixel's index in the sprite's pixel array, taking the other coordinate as 0.
    offset: i64,
    /// How far into its pixel the walk is, in units of 1 / `parts` of a pixel.
    fraction: i64,
    parts: i64,
    /// The change in `offset` from one pixel to the next. It is negative on a reversed axis.
    stride: i64,
    /// The change in `offset` from one part to the next, counting whole pixels only.
    step: i64,
    /// The fraction of a pixel that the walk advances by besides `step`, in units of 1 / `parts`.
    step_fraction: i64,
}

impl Walk {
    /// A walk that cuts `axis` into `parts` equal parts, and starts at part number `first`.
    fn new(axis: Axis, first: u32, parts: u32) -> Self {
        let count = u64::from(axis.count);
        let mut stride = i64::from(axis.stride);
        let mut start = 0;
        if axis.is_reversed {
            start = (count as i64 - 1) * stride;
            stride = -stride;
        }
        let offset_and_fraction = |distance: u64| {
            let pixels = distance / u64::from(parts);
            (pixels as i64 * stride, (distance % u64::from(parts)) as i64)
        };
        let (skipped, fraction) = offset_and_fraction(u64::from(first) * count + count / 2);
        let (step, step_fraction) = offset_and_fraction(count);
        Self { offset: start + skipped, fraction, parts: parts.into(), stride, step, step_fraction }
    }
}

impl Iterator for Walk {
    /// A pixel's index in the sprite's pixel array, taking the other coordinate as 0.
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let offset = self.offset as usize;
        self.offset += self.step;
        self.fraction += self.step_fraction;
        if self.fraction >= self.parts {
            self.offset += self.stride;
            self.fraction -= self.parts;
        }
        Some(offset)
    }
}
