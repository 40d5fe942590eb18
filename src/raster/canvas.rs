//! The pixel buffer and its clip. Each kind of shape adds its drawing methods in its own file.

use std::fmt;

use super::pixel::{self, Pixel};
use super::simd::{Instructions, LANES, Simd, with_simd};
use super::{Color, PixelRect, blit, polygon, span};

/// An image to draw on, of premultiplied `0xAARRGGBB` pixels.
///
/// Two canvases are equal when their sizes and pixels are.
#[derive(Clone)]
pub struct Canvas {
    pub(super) surface: Surface,
    pub(super) instructions: Instructions,
    // Kept between calls, so that drawing does not allocate.
    pub(super) stretch: blit::Stretch,
    pub(super) steps: Vec<polygon::Step>,
}

impl Canvas {
    /// An opaque black canvas. Either side may be 0.
    pub fn new(width: u32, height: u32) -> Self {
        let mut canvas = Self {
            surface: Surface::default(),
            instructions: Instructions::detect(),
            stretch: blit::Stretch::default(),
            steps: Vec::new(),
        };
        canvas.resize(width, height);
        canvas
    }

    /// Makes this an opaque black canvas of the given size, reusing its memory.
    pub fn resize(&mut self, width: u32, height: u32) {
        let surface = &mut self.surface;
        surface.padded.clear();
        surface.padded.resize(width as usize * height as usize + LANES, pixel::BLACK);
        (surface.width, surface.height) = (width, height);
        surface.clip = surface.bounds();
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.surface.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.surface.height
    }

    /// The rows from the top down, tightly packed, as premultiplied `0xAARRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.surface.padded[..self.surface.padded.len() - LANES]
    }

    /// Runs `draw`, which can change only the pixels in `area`. Clips nest.
    ///
    /// Those pixels come out exactly as they would with no clip.
    pub fn clipped(&mut self, area: PixelRect, draw: impl FnOnce(&mut Canvas)) {
        let outer = self.surface.clip;
        self.surface.clip = outer.intersection(area);
        draw(self);
        // `draw` may have resized the canvas.
        self.surface.clip = outer.intersection(self.surface.bounds());
    }

    /// Replaces every pixel inside the clip with `color`, without blending.
    pub fn clear(&mut self, color: Color) {
        let (surface, color) = (&mut self.surface, pixel::premultiplied(color));
        let Some(area) = surface.visible(surface.clip) else { return };
        with_simd!(self.instructions, |simd| {
            for y in area.rows() {
                span::fill(simd, surface.starting_at(area.left, y), area.width(), color);
            }
        });
    }
}

impl PartialEq for Canvas {
    fn eq(&self, other: &Self) -> bool {
        self.surface.bounds() == other.surface.bounds() && self.pixels() == other.pixels()
    }
}

impl fmt::Debug for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Canvas({}×{})", self.width(), self.height())
    }
}

/// The pixels of a canvas, and which of them may be changed.
#[derive(Clone, Default)]
pub(super) struct Surface {
    /// The pixels and one block more, so that a block can start at any pixel.
    padded: Vec<Pixel>,
    width: u32,
    height: u32,
    clip: PixelRect,
}

impl Surface {
    fn bounds(&self) -> PixelRect {
        PixelRect::new(0, 0, self.width, self.height)
    }

    /// The part of `rect` inside the clip, if there is any.
    #[inline(always)]
    pub(super) fn visible(&self, rect: PixelRect) -> Option<Area> {
        let rect = rect.intersection(self.clip);
        (!rect.is_empty()).then(|| Area {
            left: rect.x,
            top: rect.y,
            right: rect.x.saturating_add_unsigned(rect.width),
            bottom: rect.y.saturating_add_unsigned(rect.height),
        })
    }

    /// The rest of the buffer, from a visible pixel on.
    #[inline(always)]
    pub(super) fn starting_at(&mut self, x: i32, y: i32) -> &mut [Pixel] {
        &mut self.padded[y as usize * self.width as usize + x as usize..]
    }

    /// Starts fetching the row of `area` a little below `y`. The processor foresees the pixels
    /// along a row by itself, but not the jump to the next.
    #[inline(always)]
    pub(super) fn prefetch_below(&self, simd: impl Simd, area: Area, y: i32) {
        const ROWS_AHEAD: usize = 4;
        const CACHE_LINE: usize = 16;
        const LONGEST: usize = 8 * CACHE_LINE;
        let start = (y as usize + ROWS_AHEAD) * self.width as usize + area.left as usize;
        for line in 0..=area.width().min(LONGEST).div_ceil(CACHE_LINE) {
            simd.prefetch(&self.padded, start + line * CACHE_LINE);
        }
    }
}

/// Some pixels inside the clip. The right and bottom edges are not included.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Area {
    #[inline(always)]
    pub(super) fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    #[inline(always)]
    pub(super) fn rows(self) -> std::ops::Range<i32> {
        self.top..self.bottom
    }
}
