//! The pixel buffer and its clip. `call.rs` adds the calls for shapes.

use std::fmt;

use super::bands::Bands;
use super::call::Call;
use super::pixel::{self, Pixel};
use super::simd::{Instructions, LANES};
use super::surface::{Area, Scratch, Surface};
use super::{BlitStyle, Color, Mask, Paint, PixelRect, Point, Sprite};

/// An image to draw on, of premultiplied `0xAARRGGBB` pixels.
///
/// Two canvases are equal when their sizes and pixels are.
#[derive(Clone)]
pub struct Canvas {
    /// The pixels and one block more, so that a block can start at any pixel.
    pub(super) padded: Vec<Pixel>,
    pub(super) bounds: PixelRect,
    pub(super) clip: PixelRect,
    pub(super) instructions: Instructions,
    pub(super) scratch: Scratch,
    pub(super) bands: Bands,
}

impl Canvas {
    /// An opaque black canvas. Either side may be 0.
    pub fn new(width: u32, height: u32) -> Self {
        let (padded, bounds, clip, scratch, bands) = Default::default();
        let instructions = Instructions::detect();
        let mut canvas = Self { padded, bounds, clip, instructions, scratch, bands };
        canvas.resize(width, height);
        canvas
    }

    /// Makes this an opaque black canvas of the given size, with no clip, reusing its memory.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.padded.clear();
        self.padded.resize(width as usize * height as usize + LANES, pixel::BLACK);
        self.bounds = PixelRect::new(0, 0, width, height);
        self.clip = self.bounds;
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.bounds.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.bounds.height
    }

    /// The rows from the top down, tightly packed, as premultiplied `0xAARRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.padded[..self.padded.len() - LANES]
    }

    /// Runs `draw`, which can change only the pixels in `area`. Clips nest.
    ///
    /// Those pixels come out exactly as they would with no clip.
    pub fn clipped(&mut self, area: PixelRect, draw: impl FnOnce(&mut Canvas)) {
        let (outer, bounds) = (self.clip, self.bounds);
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = if self.bounds == bounds { outer } else { self.bounds };
    }

    /// Fills an anti-aliased polygon, which may be concave and wind either way.
    ///
    /// Where the outline crosses itself, whatever it winds around is filled.
    pub fn fill_polygon(&mut self, corners: &[Point], paint: impl Into<Paint>) {
        self.surface().fill_polygon(corners, paint.into());
    }

    /// Draws `sprite`, turned and then stretched to `target` by nearest neighbour.
    ///
    /// It is fastest when the sprite is not turned and has the size of `target`.
    pub fn blit(&mut self, sprite: &Sprite, target: PixelRect, style: BlitStyle) {
        self.surface().blit(sprite, target, style);
    }

    /// Paints `color` through `mask`, whose top left pixel goes at (`x`, `y`).
    pub(crate) fn fill_mask(&mut self, mask: &Mask, x: i32, y: i32, color: Color) {
        self.surface().fill_mask(mask, x, y, color);
    }

    #[inline(always)]
    pub(super) fn add(&mut self, call: Call) {
        call.draw(&mut self.surface());
    }

    #[inline(always)]
    pub(super) fn surface(&mut self) -> Surface<'_> {
        let (stride, clip) = (self.bounds.width, self.clip);
        let area = Area { padded: &mut self.padded, first_row: 0, stride, clip };
        Surface { area, instructions: self.instructions, scratch: &mut self.scratch }
    }
}

impl PartialEq for Canvas {
    fn eq(&self, other: &Self) -> bool {
        self.bounds == other.bounds && self.pixels() == other.pixels()
    }
}

impl fmt::Debug for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Canvas({}×{})", self.width(), self.height())
    }
}
