//! Drawing a sprite that is turned and stretched by nearest neighbour.

use std::ops::Range;

use super::pixel::Pixel;
use super::simd::{GROUP, Instructions, LANES, Simd, each_lane, with_simd};
use super::walk::{Axis, Walk};
use super::window::Window;
use super::{PixelRect, Sprite};

/// More rows than this at once would compete for the same places in the cache.
const TALLEST_BAND: u32 = 8;
/// Up to this height all rows are planned, so that the plan serves for each part that a list draws.
const PLANNED_WHOLE: u32 = 128;

/// Where a window's columns and rows are found in a sprite. It is kept from blit to blit, since
/// sprites of one size tend to be drawn one after another.
#[derive(Clone, Default)]
pub(super) struct Stretch {
    columns: Vec<Picks>,
    bands: Vec<Band>,
    /// Whether each block of the window comes from within one block of the sprite.
    widens: bool,
    made_for: Option<Fitting>,
    /// The rows of the window, from the target's top.
    rows: Range<u32>,
}

/// All that a [`Stretch`] depends on.
#[derive(Clone, Copy, PartialEq)]
struct Fitting {
    sprite: (u32, u32),
    quarter_turns: u8,
    target: (u32, u32),
    /// From the target's top left.
    visible: [u32; 4],
}

/// Where the columns of one block are found in a sprite, from the start of a turned row.
#[derive(Clone)]
struct Picks {
    least: u32,
    /// Each column's distance from the `least` offset.
    beyond: [u32; LANES],
}

/// Rows that show the same row of the sprite, and so share one fetch.
#[derive(Clone, Copy)]
struct Band {
    offset: usize,
    /// From the target's top.
    top: u32,
    height: u32,
}

impl Stretch {
    #[inline(always)]
    pub(super) fn fit(
        &mut self,
        sprite: &Sprite,
        quarter_turns: u8,
        target: PixelRect,
        window: &Window,
    ) {
        let (left, top) = (window.left.abs_diff(target.x), window.top.abs_diff(target.y));
        self.rows = top..top + window.rows().len() as u32;
        let planned =
            if target.height <= PLANNED_WHOLE { 0..target.height } else { self.rows.clone() };
        let fitting = Fitting {
            sprite: (sprite.width(), sprite.height()),
            quarter_turns,
            target: (target.width, target.height),
            visible: [left, planned.start, window.width() as u32, planned.len() as u32],
        };
        if self.made_for != Some(fitting) {
            self.remake(fitting);
        }
    }

    fn remake(&mut self, fitting: Fitting) {
        let Fitting { sprite, quarter_turns, target, visible: [left, top, width, height] } =
            fitting;
        let (across, along) = Axis::of_turned(sprite, quarter_turns);
        self.made_for = Some(fitting);
        self.widens = quarter_turns == 0 && target.0 >= sprite.0;

        self.columns.clear();
        let (mut columns, mut last) = (Walk::new(across, left, target.0).take(width as usize), 0);
        for _ in 0..(width as usize).div_ceil(LANES) {
            // Spare lanes repeat the last column.
            let offsets: [usize; LANES] = std::array::from_fn(|_| {
                last = columns.next().unwrap_or(last);
                last
            });
            let least = offsets[0].min(offsets[LANES - 1]);
            self.columns.push(Picks {
                least: least as u32,
                beyond: offsets.map(|offset| (offset - least) as u32),
            });
        }

        self.bands.clear();
        for (top, offset) in (top..top + height).zip(Walk::new(along, top, target.1)) {
            match self.bands.last_mut() {
                Some(band) if band.offset == offset && band.height < TALLEST_BAND => {
                    band.height += 1
                }
                _ => self.bands.push(Band { offset, top, height: 1 }),
            }
        }
    }

    /// The offset and the height of each band, as far as it is in the window.
    #[inline(always)]
    fn visible_bands(&self) -> impl Iterator<Item = (usize, u32)> {
        let Range { start, end } = self.rows;
        self.bands
            .iter()
            .skip_while(move |band| band.top + band.height <= start)
            .take_while(move |band| band.top < end)
            .map(move |band| (band.offset, (band.top + band.height).min(end) - band.top.max(start)))
    }

    /// Draws the sprite and the window that it was fitted to. Copying has a loop of its own,
    /// which so has the registers to itself.
    #[inline(always)]
    pub(super) fn draw(
        &self,
        instructions: Instructions,
        mut window: Window,
        sprite: &Sprite,
        tint: Option<Pixel>,
    ) {
        let is_copied = sprite.is_opaque() && self.widens && tint.is_none();
        let groups = if is_copied { window.width() / GROUP } else { 0 };
        let (copied, blended) = self.columns.split_at(groups * GROUP / LANES);
        let pixels = sprite.starting_at_row(0);
        if !copied.is_empty() {
            let window = &mut window;
            with_simd!(instructions, |simd| self.copy(simd, window, pixels, copied.as_chunks().0));
        }
        if !blended.is_empty() {
            window.left += (groups * GROUP) as i32;
            with_simd!(instructions, |simd| self.blend(simd, window, pixels, blended, tint));
        }
    }

    #[inline(always)]
    fn copy(&self, simd: impl Simd, window: &mut Window, pixels: &[Pixel], groups: &[[Picks; 4]]) {
        let mut rows = window.descent();
        for (offset, height) in self.visible_bands() {
            let (row, mut x) = (&pixels[offset..], 0);
            for [a, b, c, d] in groups {
                let group = [
                    a.widen(simd, row),
                    b.widen(simd, row),
                    c.widen(simd, row),
                    d.widen(simd, row),
                ];
                rows.store_down(simd, group, x, height);
                x += GROUP;
            }
            rows = rows.below(height);
        }
    }

    #[inline(always)]
    fn blend(
        &self,
        simd: impl Simd,
        mut window: Window,
        pixels: &[Pixel],
        columns: &[Picks],
        tint: Option<Pixel>,
    ) {
        let mut top = window.top;
        for (offset, height) in self.visible_bands() {
            let (row, bottom) = (&pixels[offset..], top + height as i32);
            for y in top..bottom {
                window.prefetch_below(simd, y);
            }
            for (x, picks) in window.columns().step_by(LANES).zip(columns) {
                let colors =
                    if self.widens { picks.widen(simd, row) } else { picks.gather(simd, row) };
                let colors = simd.first(simd.tinted(colors, tint), (window.right - x) as usize);
                for y in top..bottom {
                    simd.blend(colors, window.starting_at(x, y));
                }
            }
            top = bottom;
        }
    }
}

impl Picks {
    /// For columns that all lie within one block of `row`.
    #[inline(always)]
    fn widen<S: Simd>(&self, simd: S, row: &[Pixel]) -> S::Block {
        let least = self.least as usize;
        simd.permute(simd.load(&row[least..least + LANES]), simd.pack(self.beyond))
    }

    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, row: &[Pixel]) -> S::Block {
        let row = &row[self.least as usize..];
        simd.pack(each_lane(|lane| row[self.beyond[lane] as usize]))
    }
}
