//! The part of a canvas that one drawing call may change.

use std::ops::Range;

use super::PixelRect;
use super::pixel::Pixel;
use super::simd::{GROUP, Simd};
use super::span::Span;

const ROWS_AHEAD: usize = 4;
/// In pixels.
const CACHE_LINE: usize = 16;

/// Some columns and rows of a canvas: at least one of each, and all inside its clip.
pub(super) struct Window<'a> {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
    /// From the start of the row `top` on, and for a block past the window's last pixel, so that a block can start at any pixel.
    padded: &'a mut [Pixel],
    stride: usize,
}

impl<'a> Window<'a> {
    /// Gives `None` if `area`, which is inside the rows from `first_row` on, is empty.
    #[inline(always)]
    pub(super) fn new(
        padded: &'a mut [Pixel],
        first_row: i32,
        stride: u32,
        area: PixelRect,
    ) -> Option<Self> {
        (!area.is_empty()).then(|| Self {
            left: area.x,
            top: area.y,
            right: area.x.saturating_add_unsigned(area.width),
            bottom: area.y.saturating_add_unsigned(area.height),
            padded: &mut padded[(area.y - first_row) as usize * stride as usize..],
            stride: stride as usize,
        })
    }

    #[inline(always)]
    pub(super) fn width(&self) -> usize {
        self.right.abs_diff(self.left) as usize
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

    /// Exactly its own pixels of each row.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(super) fn each_row_mut(&mut self) -> impl Iterator<Item = &mut [Pixel]> {
        let (width, stride, height) = (self.width(), self.stride, self.rows().len());
        self.starting_at(self.left, self.top)
            .chunks_mut(stride)
            .take(height)
            .map(move |row| &mut row[..width])
    }

    /// The rest of the buffer, from a pixel in the window on.
    #[inline(always)]
    pub(super) fn starting_at(&mut self, x: i32, y: i32) -> &mut [Pixel] {
        &mut self.padded[(y - self.top) as usize * self.stride + x as usize..]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, simd: impl Simd, x: i32, y: i32) {
        simd.prefetch(self.padded, (y - self.top) as usize * self.stride + x as usize);
    }

    /// Starts fetching the row a little below `y`.
    #[inline(always)]
    pub(super) fn prefetch_below(&self, simd: impl Simd, y: i32) {
        let start = ((y - self.top) as usize + ROWS_AHEAD) * self.stride + self.left as usize;
        prefetch_row(simd, self.padded, start, self.width());
    }

    /// Whether [`Self::replace_groups`] suits it. Longer rows gain more from aligned stores.
    #[inline(always)]
    pub(super) fn has_short_groups(&self) -> bool {
        (GROUP..=4 * GROUP).contains(&self.width())
    }

    /// Replaces every row, group by group, with what `group` makes of that row's item of `sources`
    /// and a column. Opaque rows are so cheap that a [`Span`] for each would cost a fifth more,
    /// and even a prefetch is felt.
    #[inline(always)]
    pub(super) fn replace_groups<S: Simd, T: Copy>(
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

    /// The last of the groups may overlap the one before it.
    #[inline(always)]
    fn replace_rows_of<S: Simd, T: Copy, const GROUPS: usize>(
        &mut self,
        simd: S,
        sources: impl Iterator<Item = T>,
        group: impl Fn(T, usize) -> [S::Block; 4],
    ) {
        let (width, stride, height) = (self.width(), self.stride, self.rows().len());
        assert!(self.has_short_groups() && width <= stride && width > (GROUPS - 1) * GROUP);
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

    #[inline(always)]
    pub(super) fn descent(&mut self) -> Descent<'_> {
        Descent { stride: self.stride, rest: self.starting_at(self.left, self.top) }
    }

    /// Calls `draw` with each row and its item of `sources`.
    #[inline(always)]
    pub(super) fn each_row<T>(
        &mut self,
        simd: impl Simd,
        sources: impl Iterator<Item = T>,
        draw: impl Fn(Span, T),
    ) {
        let (width, height) = (self.width(), self.rows().len());
        let mut rows = self.descent();
        for source in sources.take(height) {
            prefetch_row(simd, rows.rest, ROWS_AHEAD * rows.stride, width);
            draw(Span::new(rows.rest, width as u32), source);
            rows = rows.below(1);
        }
    }

    /// Some of the window's columns in row `y`.
    #[inline(always)]
    pub(super) fn span(&mut self, columns: Range<i32>, y: i32) -> Span<'_> {
        Span::new(self.starting_at(columns.start, y), columns.end.abs_diff(columns.start))
    }
}

/// A walk down a window's rows, in loops too tight to find each row anew.
pub(super) struct Descent<'a> {
    /// The buffer, from the left of the present row on.
    rest: &'a mut [Pixel],
    stride: usize,
}

impl Descent<'_> {
    #[inline(always)]
    pub(super) fn below(self, rows: u32) -> Self {
        Self { rest: self.rest.get_mut(rows as usize * self.stride..).unwrap_or_default(), ..self }
    }

    /// Stores one group `offset` pixels into each of the next `rows`.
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
    if width > 2 * CACHE_LINE {
        for line in 1..4 {
            simd.prefetch(pixels, start + line * CACHE_LINE);
        }
    }
    simd.prefetch(pixels, start + width - 1);
}
