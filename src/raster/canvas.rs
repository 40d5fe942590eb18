//! The pixel buffer and its clip. Each kind of shape adds its drawing methods in its own file.

use std::fmt;
use std::iter::repeat;

use super::pixel::{self, Pixel};
use super::simd::{Instructions, LANES, Simd, with_simd};
use super::window::Window;
use super::{Color, PixelRect, polygon, stretch};

/// An image to draw on, of premultiplied `0xAARRGGBB` pixels.
///
/// Two canvases are equal when their sizes and pixels are.
#[derive(Clone)]
pub struct Canvas {
    pub(super) surface: Surface,
    pub(super) instructions: Instructions,
    // Kept between calls, so that drawing does not allocate.
    pub(super) stretch: stretch::Stretch,
    pub(super) outline: polygon::Outline,
}

impl Canvas {
    /// An opaque black canvas. Either side may be 0.
    pub fn new(width: u32, height: u32) -> Self {
        let mut canvas = Self {
            surface: Surface::default(),
            instructions: Instructions::detect(),
            stretch: stretch::Stretch::default(),
            outline: polygon::Outline::default(),
        };
        canvas.resize(width, height);
        canvas
    }

    /// Makes this an opaque black canvas of the given size, with no clip, reusing its memory.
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
        let (outer, bounds) = (self.surface.clip, self.surface.bounds());
        self.surface.clip = outer.intersection(area);
        draw(self);
        let resized = self.surface.bounds() != bounds;
        self.surface.clip = if resized { self.surface.bounds() } else { outer };
    }

    /// Replaces every pixel inside the clip with `color`, without blending.
    pub fn clear(&mut self, color: Color) {
        self.replace_pixels(self.surface.clip, color);
    }

    pub(super) fn replace_pixels(&mut self, rect: PixelRect, color: Color) {
        let Some(mut window) = self.surface.window(rect) else { return };
        with_simd!(self.instructions, |simd| {
            let color = pixel::premultiplied(color);
            if window.has_short_groups() {
                let group = [simd.splat(color); 4];
                return window.replace_groups(
                    simd,
                    repeat(()),
                    #[inline(always)]
                    |(), _| group,
                );
            }
            window.each_row(
                simd,
                repeat(()),
                #[inline(always)]
                |row, ()| row.fill(simd, color),
            );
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
    pub(super) fn window(&mut self, rect: PixelRect) -> Option<Window<'_>> {
        Window::new(&mut self.padded, self.width, rect.intersection(self.clip))
    }
}
