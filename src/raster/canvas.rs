//! The pixel buffer and its clip rectangle. The methods that draw shapes are in `list.rs`, since a
//! [`DrawList`] has the same ones.

use std::fmt;

use super::color::{BLACK_PIXEL, Pixel};
use super::list::{Bands, Call};
use super::region::Region;
use super::rotated::{self, RotatedRect};
use super::simd::{Instructions, LANES};
use super::stretch::StretchPlan;
use super::{BlitStyle, Color, DrawList, Mask, Paint, PixelRect, Point, Sprite, blit, polygon};

/// The most pixels in a band, a strip of rows in which a `DrawList` is drawn: half a megabyte. A
/// smaller band would cut more shapes in two, and a larger one would not stay in the cache.
const BAND_PIXELS: u32 = 1 << 17;
const MIN_BAND_ROWS: u32 = 32;
/// A `DrawList` that paints fewer pixels than this stays in the processor's cache anyway, so it is
/// drawn whole instead of in bands of rows.
const MIN_PIXELS_FOR_BANDS: u64 = 4 * BAND_PIXELS as u64;

/// An image to draw on, of premultiplied `0xAARRGGBB` pixels.
///
/// Two canvases are equal when their sizes and pixels are.
#[derive(Clone)]
pub struct Canvas {
    /// The pixels, then eight of padding, so that an eight-pixel load or store can start anywhere.
    pub(super) padded: Vec<Pixel>,
    pub(super) bounds: PixelRect,
    /// The part of `bounds` that drawing calls may change.
    pub(super) clip: PixelRect,
    pub(super) instructions: Instructions,
    pub(super) scratch: Scratch,
    pub(super) bands: Bands,
}

/// Working buffers, which a canvas keeps between calls so that drawing does not allocate.
#[derive(Clone, Default)]
pub(super) struct Scratch {
    pub(super) stretch_plan: StretchPlan,
    pub(super) polygon_steps: Vec<polygon::Steps>,
}

impl Canvas {
    /// An opaque black canvas. Either side may be 0.
    pub fn new(width: u32, height: u32) -> Self {
        let mut canvas = Self {
            padded: Vec::new(),
            bounds: PixelRect::default(),
            clip: PixelRect::default(),
            instructions: Instructions::detect(),
            scratch: Scratch::default(),
            bands: Bands::default(),
        };
        canvas.resize(width, height);
        canvas
    }

    /// A canvas whose pixels are all clear.
    pub(crate) fn transparent(width: u32, height: u32) -> Self {
        let mut canvas = Self::new(width, height);
        canvas.clear(Color::BLACK.with_alpha(0));
        canvas
    }

    /// A canvas with the size and the pixels of a sprite.
    pub(crate) fn of(sprite: &Sprite) -> Self {
        let (width, height) = (sprite.width(), sprite.height());
        let mut canvas = Self::transparent(width, height);
        canvas.blit(sprite, PixelRect::new(0, 0, width, height), BlitStyle::PLAIN);
        canvas
    }

    /// A copy of the pixels in `area`, which must lie inside the canvas.
    pub(crate) fn cropped(&self, area: PixelRect) -> Self {
        let columns = area.x as usize..area.x as usize + area.width as usize;
        let rows = (0..area.height).map(|y| &self.row(area.y as u32 + y)[columns.clone()]);
        Self::of(&Sprite::from_pixels(area.width, Vec::from_iter(rows).concat()))
    }

    /// Makes this an opaque black canvas of the given size, with no clip, reusing its memory.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.padded.clear();
        self.padded.resize(width as usize * height as usize + LANES, BLACK_PIXEL);
        self.bounds = PixelRect::new(0, 0, width, height);
        self.clip = self.bounds;
    }

    /// The canvas's width, in pixels.
    pub fn width(&self) -> u32 {
        self.bounds.width
    }

    /// The canvas's height, in pixels.
    pub fn height(&self) -> u32 {
        self.bounds.height
    }

    /// The canvas's rows from the top down, tightly packed, as premultiplied `0xAARRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.padded[..self.padded.len() - LANES]
    }

    /// The pixels of one row. A row below the last is empty.
    pub(crate) fn row(&self, y: u32) -> &[u32] {
        let width = self.width() as usize;
        let start = y as usize * width;
        self.pixels().get(start..start + width).unwrap_or_default()
    }

    /// The pixel at (`x`, `y`), unless that is outside the canvas.
    pub(crate) fn pixel(&self, x: u32, y: u32) -> Option<u32> {
        self.row(y).get(x as usize).copied()
    }

    /// The colours of the pixels, with straight alpha.
    pub(crate) fn colors(&self) -> impl Iterator<Item = Color> + Clone {
        self.pixels().iter().map(|&pixel| Color::from_premultiplied(pixel))
    }

    /// Whether no pixel lets anything show through.
    pub(crate) fn is_opaque(&self) -> bool {
        self.pixels().iter().all(|pixel| pixel >> 24 == 0xFF)
    }

    /// Runs `draw`, which can change only the pixels in `area`. A nested call is limited to both
    /// areas.
    ///
    /// The pixels in `area` come out exactly as they would with no clip.
    pub fn clipped(&mut self, area: PixelRect, draw: impl FnOnce(&mut Canvas)) {
        let outer_clip = self.clip;
        let old_bounds = self.bounds;
        self.clip = outer_clip.intersection(area);
        draw(self);
        let was_resized = self.bounds != old_bounds;
        self.clip = if was_resized { self.bounds } else { outer_clip };
    }

    /// Fills an anti-aliased polygon, which may be concave and wind either way.
    ///
    /// Where the outline crosses itself, whatever it winds around is filled.
    pub fn fill_polygon(&mut self, corners: &[Point], paint: impl Into<Paint>) {
        if let Some((region, scratch)) = self.region(polygon::bounds(corners)) {
            polygon::fill(region, corners, paint.into(), &mut scratch.polygon_steps);
        }
    }

    /// Draws `sprite`, flipped and turned by `style` and then stretched to `target`. It is
    /// stretched by nearest neighbour, unless the style is [smooth](BlitStyle::smooth).
    ///
    /// A blit is fastest when the sprite is not flipped or turned, and has the size of `target`.
    pub fn blit(&mut self, sprite: &Sprite, target: PixelRect, style: BlitStyle) {
        if let Some((region, scratch)) = self.region(target) {
            blit::draw_sprite(region, sprite, target, style, &mut scratch.stretch_plan);
        }
    }

    /// Draws a sprite that fills a rotated rectangle.
    pub(super) fn add_rotated(&mut self, sprite: &Sprite, target: RotatedRect, style: BlitStyle) {
        if let Some((region, _)) = self.region(target.bounds()) {
            rotated::draw(region, sprite, target, style);
        }
    }

    /// Paints `color` through `mask`, whose top left pixel goes at (`x`, `y`).
    pub(crate) fn fill_mask(&mut self, mask: &Mask, x: i32, y: i32, color: Color) {
        if let Some((region, _)) = self.region(mask.placed_at(x, y)) {
            blit::draw_mask(region, mask, x, y, color);
        }
    }

    /// Draws a shape at once, whereas [`DrawList::add`] keeps it for later.
    #[inline(always)]
    pub(super) fn add(&mut self, call: Call) {
        if let Some((region, _)) = self.region(call.bounds()) {
            call.draw(region);
        }
    }

    /// Lends the pixels of `rect` that are inside the clip, if there are any, and the working
    /// buffers.
    #[inline(always)]
    fn region(&mut self, rect: PixelRect) -> Option<(Region<'_>, &mut Scratch)> {
        let visible = rect.intersection(self.clip);
        let region = Region::new(&mut self.padded, self.bounds.width, visible, self.instructions)?;
        Some((region, &mut self.scratch))
    }

    /// Carries out the drawing calls that `list` has kept, inside the canvas's clip.
    pub fn draw_list(&mut self, list: &DrawList) {
        if self.clip.is_empty() {
            return;
        }
        if list.painted_pixels() < MIN_PIXELS_FOR_BANDS {
            for index in 0..list.len() {
                self.draw_item(list, index);
            }
        } else {
            self.draw_in_bands(list, (BAND_PIXELS / self.clip.width).max(MIN_BAND_ROWS));
        }
    }

    /// Draws a list in horizontal bands of at most `max_rows`, finishing each band while its pixels
    /// are in the processor's cache. The clip must not be empty.
    pub(super) fn draw_in_bands(&mut self, list: &DrawList, max_rows: u32) {
        let clip = self.clip;
        let mut bands = std::mem::take(&mut self.bands);
        bands.sort(list, clip, max_rows);
        for band in 0..bands.count() {
            self.clip = bands.rect(band, self.width()).intersection(clip);
            for &index in bands.items(band) {
                self.draw_item(list, index as usize);
            }
        }
        self.clip = clip;
        self.bands = bands;
    }

    #[inline(always)]
    fn draw_item(&mut self, list: &DrawList, index: usize) {
        if let Some((region, scratch)) = self.region(list.area_of(index)) {
            list.draw_item(index, region, scratch);
        }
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
