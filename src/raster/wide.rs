//! What can be drawn with wider instructions than those of [`Simd`](super::simd::Simd).

#![cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "only AVX-512 reads them"))]

use super::pixel::Pixel;

/// One blend over every row of a window. Opaque drawing waits on memory, and would gain nothing.
#[derive(Clone, Copy)]
pub(super) enum Rows<'a> {
    Paint(Pixel),
    Overlay(Grid<'a, Pixel>),
    /// An opaque colour, through a mask.
    Cover(Grid<'a, u8>, Pixel),
}

/// A sprite or a mask, from the value that goes to a window's top left.
#[derive(Clone, Copy)]
pub(super) struct Grid<'a, T> {
    pub(super) values: &'a [T],
    pub(super) stride: usize,
}

impl<'a, T> Grid<'a, T> {
    #[inline(always)]
    pub(super) fn row(self, y: usize) -> &'a [T] {
        &self.values[y * self.stride..]
    }
}
