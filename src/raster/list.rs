//! Drawing calls that are kept, to be drawn together.

use std::fmt;
use std::ops::Range;

use super::call::Call;
use super::surface::Surface;
use super::{BlitStyle, Color, Mask, Paint, PixelRect, Point, Sprite, polygon};

/// The drawing calls of a [`Canvas`](super::Canvas), kept for
/// [`Canvas::draw_list`](super::Canvas::draw_list).
///
/// The pixels are the same as with direct calls. It is faster where many calls overlap on a large
/// canvas, because they are drawn band by band, and each band stays in the processor's cache.
///
/// ```
/// use centicade::raster::{Canvas, Color, DrawList, Point};
///
/// let (mut canvas, mut list) = (Canvas::new(1920, 1080), DrawList::new());
/// for frame in 0..3 {
///     list.reset();
///     list.clear(Color::BLACK);
///     list.fill_circle(Point::new(100.0 * frame as f32, 500.0), 40.0, Color::WHITE);
///     canvas.draw_list(&list);
/// }
/// assert_eq!(canvas.pixels()[500 * 1920 + 200], 0xFFFFFFFF);
/// ```
#[derive(Clone)]
pub struct DrawList {
    items: Vec<Item>,
    /// For each item, the pixels within its clip that it can change.
    pub(super) areas: Vec<PixelRect>,
    corners: Vec<Point>,
    clip: PixelRect,
}

#[derive(Clone)]
enum Item {
    Plain(Call),
    Polygon(Range<usize>, Paint),
    Blit(Sprite, PixelRect, BlitStyle),
    Mask(Mask, i32, i32, Color),
}

impl DrawList {
    /// An empty list.
    pub fn new() -> Self {
        Self { items: Vec::new(), areas: Vec::new(), corners: Vec::new(), clip: PixelRect::ALL }
    }

    /// Forgets every call, and keeps the memory for the next frame's.
    pub fn reset(&mut self) {
        self.items.clear();
        self.areas.clear();
        self.corners.clear();
    }

    /// Runs `draw`, whose calls can change only the pixels in `area`. Clips nest.
    pub fn clipped(&mut self, area: PixelRect, draw: impl FnOnce(&mut DrawList)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    /// As [`Canvas::fill_polygon`](super::Canvas::fill_polygon).
    pub fn fill_polygon(&mut self, corners: &[Point], paint: impl Into<Paint>) {
        let start = self.corners.len();
        self.corners.extend(corners);
        let range = start..self.corners.len();
        self.push(polygon::bounds(corners), || Item::Polygon(range, paint.into()));
    }

    /// As [`Canvas::blit`](super::Canvas::blit). The list shares the sprite's pixels, and does not copy them.
    pub fn blit(&mut self, sprite: &Sprite, target: PixelRect, style: BlitStyle) {
        self.push(target, || Item::Blit(sprite.clone(), target, style));
    }

    pub(crate) fn fill_mask(&mut self, mask: &Mask, x: i32, y: i32, color: Color) {
        self.push(mask.at(x, y), || Item::Mask(mask.clone(), x, y, color));
    }

    #[inline(always)]
    pub(super) fn add(&mut self, call: Call) {
        self.push(call.bounds(), || Item::Plain(call));
    }

    #[inline(always)]
    fn push(&mut self, bounds: PixelRect, item: impl FnOnce() -> Item) {
        let area = bounds.intersection(self.clip);
        if !area.is_empty() {
            self.areas.push(area);
            self.items.push(item());
        }
    }

    /// Draws what one item has inside `clip`.
    #[inline(always)]
    pub(super) fn draw(&self, index: usize, clip: PixelRect, surface: &mut Surface) {
        surface.area.clip = self.areas[index].intersection(clip);
        match &self.items[index] {
            Item::Plain(call) => call.draw(surface),
            Item::Polygon(corners, paint) => {
                surface.fill_polygon(&self.corners[corners.clone()], *paint)
            }
            Item::Blit(sprite, target, style) => surface.blit(sprite, *target, *style),
            Item::Mask(mask, x, y, color) => surface.fill_mask(mask, *x, *y, *color),
        }
    }
}

impl Default for DrawList {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for DrawList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DrawList({} calls)", self.items.len())
    }
}
