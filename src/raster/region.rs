//! The part of a canvas that one drawing call may change, and the loops over its rows.

use std::iter::repeat;
use std::ops::Range;

use super::brush::Brush;
use super::color::{Pixel, premultiplied};
use super::simd::{GROUP, Instructions, LANES, Simd, WideBlend, with_simd};
use super::span::Span;
use super::{Color, Paint, PixelRect};

/// How far ahead to prefetch: the row that is fetched is this many below the one being drawn.
const ROWS_AHEAD: usize = 4;
const PIXELS_PER_CACHE_LINE: usize = 16;

/// A rectangle of a canvas, lent for drawing. It is never empty, and lies inside the clip.
pub(super) struct Region<'a> {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
    pub(super) instructions: Instructions,
    /// The canvas's pixels from the start of row `top` on. At least eight more follow the region's
    /// last pixel, so that an eight-pixel load or store can start at any pixel.
    padded: &'a mut [Pixel],
    /// The distance from one row to the next, in pixels.
    stride: usize,
}

impl<'a> Region<'a> {
    /// Lends `area` of a canvas whose rows are `stride` pixels long, unless `area` is empty.
    #[inline(always)]
    pub(super) fn new(
        padded: &'a mut [Pixel],
        stride: u32,
        area: PixelRect,
        instructions: Instructions,
    ) -> Option<Self> {
        if area.is_empty() {
            return None;
        }
        Some(Self {
            left: area.x,
            top: area.y,
            right: area.x.saturating_add_unsigned(area.width),
            bottom: area.y.saturating_add_unsigned(area.height),
            instructions,
            padded: &mut padded[area.y as usize * stride as usize..],
            stride: stride as usize,
        })
    }

    #[inline(always)]
    pub(super) fn width(&self) -> usize {
        self.right.abs_diff(self.left) as usize
    }

    #[inline(always)]
    pub(super) fn height(&self) -> usize {
        self.bottom.abs_diff(self.top) as usize
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> Range<i32> {
        self.left..self.right
    }

    #[inline(always)]
    pub(super) fn rows(&self) -> Range<i32> {
        self.top..self.bottom
    }

    #[inline(always)]
    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    /// The rest of the canvas's pixels, from the one at (`x`, `y`) on, which is in the region.
    #[inline(always)]
    pub(super) fn starting_at(&mut self, x: i32, y: i32) -> &mut [Pixel] {
        &mut self.padded[(y - self.top) as usize * self.stride + x as usize..]
    }

    /// The pixels of row `y` in `columns`, which must lie within the region.
    #[inline(always)]
    pub(super) fn span(&mut self, columns: Range<i32>, y: i32) -> Span<'_> {
        Span::new(self.starting_at(columns.start, y), columns.end.abs_diff(columns.start))
    }

    /// The region's rows, each cut to its columns with no padding.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(super) fn exact_rows(&mut self) -> impl Iterator<Item = &mut [Pixel]> {
        let (width, height) = (self.width(), self.height());
        let stride = self.stride;
        let rows = self.starting_at(self.left, self.top).chunks_mut(stride);
        rows.take(height).map(move |row| &mut row[..width])
    }

    /// A cursor at the start of the region's top row.
    #[inline(always)]
    pub(super) fn row_cursor(&mut self) -> RowCursor<'_> {
        RowCursor { stride: self.stride, rest: self.starting_at(self.left, self.top) }
    }

    /// Starts fetching the pixel at (`x`, `y`) into the processor's cache.
    #[inline(always)]
    pub(super) fn prefetch(&self, simd: impl Simd, x: i32, y: i32) {
        simd.prefetch(self.padded, (y - self.top) as usize * self.stride + x as usize);
    }

    /// Starts fetching the row a little below `y` into the processor's cache.
    #[inline(always)]
    pub(super) fn prefetch_below(&self, simd: impl Simd, y: i32) {
        let start = ((y - self.top) as usize + ROWS_AHEAD) * self.stride + self.left as usize;
        prefetch_row(simd, self.padded, start, self.width());
    }

    /// Replaces every pixel of the region with `color`, without blending.
    pub(super) fn replace(mut self, color: Color) {
        let color = premultiplied(color);
        with_simd!(self.instructions, |simd| {
            if self.has_short_rows() {
                let group = [simd.splat(color); 4];
                self.replace_short_rows(
                    simd,
                    repeat(()),
                    #[inline(always)]
                    |(), _| group,
                );
            } else {
                self.each_row(
                    simd,
                    repeat(()),
                    #[inline(always)]
                    |row, ()| row.fill(simd, color),
                );
            }
        });
    }

    /// Lays `paint` over every pixel of the region.
    pub(super) fn paint(mut self, paint: Paint) {
        if let Paint::Solid(color) = paint {
            let color = premultiplied(color);
            if !self.try_wide_blend(WideBlend::Color(color)) {
                with_simd!(self.instructions, |simd| self.each_row(
                    simd,
                    repeat(()),
                    #[inline(always)]
                    |row, ()| row.blend(simd, color),
                ));
            }
            return;
        }
        with_simd!(self.instructions, |simd| {
            let brush = Brush::new(paint);
            let columns = self.columns();
            for top in self.rows().step_by(LANES) {
                let brushes = brush.on_rows(simd, top);
                for y in top..self.bottom.min(top + LANES as i32) {
                    self.prefetch_below(simd, y);
                    brushes.on_row(y).paint(simd, &mut self, columns.clone(), y, 255);
                }
            }
        });
    }

    /// Blends the whole region with AVX-512 if the canvas uses it, and tells whether it did.
    #[inline(always)]
    pub(super) fn try_wide_blend(&mut self, _blend: WideBlend) -> bool {
        #[cfg(target_arch = "x86_64")]
        if let Instructions::Avx2(_, Some(avx512)) = self.instructions {
            avx512.blend(self, _blend);
            return true;
        }
        false
    }

    /// Calls `draw` with each row of the region and that row's item of `sources`.
    #[inline(always)]
    pub(super) fn each_row<T>(
        &mut self,
        simd: impl Simd,
        sources: impl Iterator<Item = T>,
        draw: impl Fn(Span, T),
    ) {
        let (width, height) = (self.width(), self.height());
        let mut cursor = self.row_cursor();
        for source in sources.take(height) {
            prefetch_row(simd, cursor.rest, ROWS_AHEAD * cursor.stride, width);
            draw(Span::new(cursor.rest, width as u32), source);
            cursor = cursor.below(1);
        }
    }

    /// Whether the rows are 32 to 128 pixels long, as [`Self::replace_short_rows`] needs. Longer
    /// rows gain more from aligned stores.
    #[inline(always)]
    pub(super) fn has_short_rows(&self) -> bool {
        (GROUP..=4 * GROUP).contains(&self.width())
    }

    /// Overwrites every row, 32 pixels at a time. `sources` has an item for each row, and
    /// `group(item, x)` gives that row's 32 pixels from `x` on, counted from the region's left
    /// edge. Making a [`Span`] for each row would take a fifth longer, and even a prefetch would
    /// slow it.
    #[inline(always)]
    pub(super) fn replace_short_rows<S: Simd, T: Copy>(
        &mut self,
        simd: S,
        sources: impl Iterator<Item = T>,
        group: impl Fn(T, usize) -> [S::Block; 4],
    ) {
        match self.width().div_ceil(GROUP) {
            1 => self.replace_rows_of::<S, T, 1>(simd, sources, group),
            2 => self.replace_rows_of::<S, T, 2>(simd, sources, group),
            3 => self.replace_rows_of::<S, T, 3>(simd, sources, group),
            _ => self.replace_rows_of::<S, T, 4>(simd, sources, group),
        }
    }

    /// Overwrites each row with `GROUPS` groups of 32 pixels. The last may overlap the one before.
    #[inline(always)]
    fn replace_rows_of<S: Simd, T: Copy, const GROUPS: usize>(
        &mut self,
        simd: S,
        sources: impl Iterator<Item = T>,
        group: impl Fn(T, usize) -> [S::Block; 4],
    ) {
        let (width, height) = (self.width(), self.height());
        let stride = self.stride;
        // Checking this once spares the bounds checks in the loop.
        assert!(self.has_short_rows() && width <= stride && width > (GROUPS - 1) * GROUP);
        let mut rest = self.starting_at(self.left, self.top);
        for source in sources.take(height) {
            let row = &mut rest[..width];
            for x in 0..GROUPS - 1 {
                simd.store_group(group(source, x * GROUP), &mut row[x * GROUP..]);
            }
            simd.store_group(group(source, width - GROUP), &mut row[width - GROUP..]);
            let Some(below) = rest.get_mut(stride..) else { return };
            rest = below;
        }
    }
}

/// A position that moves down a region's rows, for loops too tight to find each row anew.
pub(super) struct RowCursor<'a> {
    /// The canvas's pixels, from the region's left edge in the present row on.
    rest: &'a mut [Pixel],
    stride: usize,
}

impl RowCursor<'_> {
    /// The cursor, moved down by some `rows`.
    #[inline(always)]
    pub(super) fn below(self, rows: u32) -> Self {
        Self { rest: self.rest.get_mut(rows as usize * self.stride..).unwrap_or_default(), ..self }
    }

    /// Writes the 32 pixels of `group` to the cursor's row and those below it, `rows` rows in all,
    /// starting `offset` pixels right of the region's left edge.
    #[inline(always)]
    pub(super) fn store_down<S: Simd>(
        &mut self,
        simd: S,
        group: [S::Block; 4],
        mut offset: usize,
        rows: u32,
    ) {
        for _ in 0..rows {
            simd.store_group(group, &mut self.rest[offset..]);
            offset += self.stride;
        }
    }
}

/// Starts fetching both ends of a row. The processor foresees the pixels along a long row by
/// itself, but not the jump to the next.
#[inline(always)]
fn prefetch_row(simd: impl Simd, pixels: &[Pixel], start: usize, width: usize) {
    simd.prefetch(pixels, start);
    if width > 2 * PIXELS_PER_CACHE_LINE {
        for line in 1..4 {
            simd.prefetch(pixels, start + line * PIXELS_PER_CACHE_LINE);
        }
    }
    simd.prefetch(pixels, start + width - 1);
}
