//! The drawing calls that `Canvas` and `DrawList` share. A canvas carries each out at once. A list
//! records them, to be sorted by horizontal band and drawn one band at a time.

use std::fmt;
use std::ops::Range;

use super::canvas::Scratch;
use super::primitives::{Capsule, Disc, Hollow, RoundedRect};
use super::region::Region;
use super::rotated::{self, RotatedRect};
use super::shape::{self, Shape};
use super::{
    Angle, BlitStyle, Canvas, Color, Mask, Paint, PixelRect, Point, Rect, Sprite, blit, polygon,
};

/// One drawing call: a shape whose geometry has been validated, and its colour or gradient.
#[derive(Clone, Copy)]
pub(super) enum Call {
    /// Whole pixels that take a colour without blending.
    Replace(PixelRect, Color),
    /// Whole pixels that a paint is laid over.
    Paint(PixelRect, Paint),
    Rounded(RoundedRect, Paint),
    Outline(Hollow<RoundedRect>, Color),
    Disc(Disc, Paint),
    Ring(Hollow<Disc>, Color),
    Line(Capsule, Color),
}

impl Call {
    /// Every pixel that the call can change.
    #[inline(always)]
    pub(super) fn bounds(&self) -> PixelRect {
        match self {
            Self::Replace(rect, _) | Self::Paint(rect, _) => *rect,
            Self::Rounded(shape, _) => shape.bounds(),
            Self::Outline(shape, _) => shape.bounds(),
            Self::Disc(shape, _) => shape.bounds(),
            Self::Ring(shape, _) => shape.bounds(),
            Self::Line(shape, _) => shape.bounds(),
        }
    }

    /// Draws the part of the shape that lies in `region`, which is within [`Self::bounds`].
    #[inline(always)]
    pub(super) fn draw(&self, region: Region) {
        match *self {
            Self::Replace(_, color) => region.replace(color),
            Self::Paint(_, paint) => region.paint(paint),
            Self::Rounded(shape, paint) => shape::fill(region, shape, paint),
            Self::Outline(shape, color) => shape::fill(region, shape, color),
            Self::Disc(shape, paint) => shape::fill(region, shape, paint),
            Self::Ring(shape, color) => shape::fill(region, shape, color),
            Self::Line(shape, color) => shape::fill(region, shape, color),
        }
    }
}

/// Defines the public calls for shapes and rotated sprites, on a type that has the methods `add`,
/// `blit` and `add_rotated`.
macro_rules! shape_calls {
    ($receiver:ty) => {
        impl $receiver {
            /// Replaces every pixel inside the clip with `color`, without blending.
            pub fn clear(&mut self, color: Color) {
                self.add(Call::Replace(PixelRect::ALL, color));
            }

            /// Fills a rectangle. Edges that fall within a pixel are anti-aliased.
            pub fn fill_rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
                let (width, height) = (rect.width as u32, rect.height as u32);
                let pixels = PixelRect::new(rect.x as i32, rect.y as i32, width, height);
                let is_on_whole_pixels = Rect::from(pixels) == rect;
                match paint.into() {
                    paint if !is_on_whole_pixels => self.fill_rounded_rect(rect, 0.0, paint),
                    Paint::Solid(color) if color.a == 255 => self.add(Call::Replace(pixels, color)),
                    paint => self.add(Call::Paint(pixels, paint)),
                }
            }

            /// Draws an outline of the given `width` just inside `rect`.
            pub fn stroke_rect(&mut self, rect: Rect, width: f32, color: Color) {
                self.stroke_rounded_rect(rect, 0.0, width, color);
            }

            /// Fills a rectangle with rounded corners. `radius` is limited to half the shorter side.
            pub fn fill_rounded_rect(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
                if let Some(shape) = RoundedRect::new(rect, radius) {
                    self.add(Call::Rounded(shape, paint.into()));
                }
            }

            /// Draws an outline of the given `width` just inside the rounded rectangle.
            pub fn stroke_rounded_rect(
                &mut self,
                rect: Rect,
                radius: f32,
                width: f32,
                color: Color,
            ) {
                if width > 0.0
                    && let Some(outer) = RoundedRect::new(rect, radius)
                {
                    let hole = RoundedRect::new(rect.inset(width, width), outer.radius - width);
                    self.add(match hole {
                        Some(hole) => Call::Outline(Hollow { outer, hole }, color),
                        None => Call::Rounded(outer, color.into()),
                    });
                }
            }

            /// Fills an anti-aliased disc.
            pub fn fill_circle(&mut self, center: Point, radius: f32, paint: impl Into<Paint>) {
                if let Some(disc) = Disc::new(center, radius) {
                    self.add(Call::Disc(disc, paint.into()));
                }
            }

            /// Draws a ring of the given `width` just inside `radius`.
            pub fn stroke_circle(&mut self, center: Point, radius: f32, width: f32, color: Color) {
                if width > 0.0
                    && let Some(outer) = Disc::new(center, radius)
                {
                    self.add(match Disc::new(center, radius - width) {
                        Some(hole) => Call::Ring(Hollow { outer, hole }, color),
                        None => Call::Disc(outer, color.into()),
                    });
                }
            }

            /// Draws an anti-aliased line whose round ends reach half the `width` past `from` and
            /// `to`.
            pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
                if let Some(capsule) = Capsule::new(from, to, width) {
                    self.add(Call::Line(capsule, color));
                }
            }

            /// Draws `sprite`, flipped and turned by `style`, stretched to `target`, and then rotated
            /// clockwise by `angle` about the centre of `target`.
            ///
            /// The sprite is drawn by nearest neighbour with hard edges, unless the style is
            /// [smooth](BlitStyle::smooth). If the rotated edges all lie between pixels, the result
            /// is that of [`Canvas::blit`].
            pub fn blit_rotated(
                &mut self,
                sprite: &Sprite,
                target: Rect,
                angle: Angle,
                style: BlitStyle,
            ) {
                let Some(target) = RotatedRect::new(target, angle) else { return };
                if let Some((pixels, quarter_turns)) = target.on_whole_pixels() {
                    self.blit(sprite, pixels, style.turned(style.quarter_turns() + quarter_turns));
                } else {
                    self.add_rotated(sprite, target, style);
                }
            }
        }
    };
}
shape_calls!(Canvas);
shape_calls!(DrawList);

/// The drawing calls of a [`Canvas`], kept for [`Canvas::draw_list`].
///
/// The pixels are the same as with direct calls. A list is faster where many calls overlap on a
/// large canvas, because they are drawn band by band, and each band stays in the processor's
/// cache.
///
/// ```
/// use centicade::raster::{Canvas, Color, DrawList, Point};
///
/// let mut canvas = Canvas::new(1920, 1080);
/// let mut list = DrawList::new();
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
    areas: Vec<PixelRect>,
    /// The corners of all polygons, one polygon after another.
    corners: Vec<Point>,
    clip: PixelRect,
}

/// One kept drawing call.
#[derive(Clone)]
enum Item {
    Shape(Call),
    /// A polygon, given as the range of its corners' indices in [`DrawList::corners`].
    Polygon(Range<usize>, Paint),
    Blit(Sprite, PixelRect, BlitStyle),
    Rotated(Sprite, RotatedRect, BlitStyle),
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

    /// Runs `draw`, whose calls can change only the pixels in `area`. A nested call is limited to
    /// both areas.
    pub fn clipped(&mut self, area: PixelRect, draw: impl FnOnce(&mut DrawList)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    /// Keeps a polygon, to be filled as by [`Canvas::fill_polygon`].
    pub fn fill_polygon(&mut self, corners: &[Point], paint: impl Into<Paint>) {
        let start = self.corners.len();
        self.corners.extend(corners);
        let range = start..self.corners.len();
        self.push(polygon::bounds(corners), || Item::Polygon(range, paint.into()));
    }

    /// Keeps a sprite, to be drawn as by [`Canvas::blit`]. The list shares the
    /// sprite's pixels, and does not copy them.
    pub fn blit(&mut self, sprite: &Sprite, target: PixelRect, style: BlitStyle) {
        self.push(target, || Item::Blit(sprite.clone(), target, style));
    }

    /// Keeps a sprite that fills a rotated rectangle.
    fn add_rotated(&mut self, sprite: &Sprite, target: RotatedRect, style: BlitStyle) {
        self.push(target.bounds(), || Item::Rotated(sprite.clone(), target, style));
    }

    /// Keeps a mask to paint `color` through, with its top left pixel at (`x`, `y`).
    pub(crate) fn fill_mask(&mut self, mask: &Mask, x: i32, y: i32, color: Color) {
        self.push(mask.placed_at(x, y), || Item::Mask(mask.clone(), x, y, color));
    }

    #[inline(always)]
    pub(super) fn add(&mut self, call: Call) {
        self.push(call.bounds(), || Item::Shape(call));
    }

    /// Keeps an item, unless none of its `bounds` is inside the clip.
    #[inline(always)]
    fn push(&mut self, bounds: PixelRect, item: impl FnOnce() -> Item) {
        let area = bounds.intersection(self.clip);
        if !area.is_empty() {
            self.areas.push(area);
            self.items.push(item());
        }
    }

    pub(super) fn len(&self) -> usize {
        self.items.len()
    }

    /// The pixels that item number `index` can change.
    #[inline(always)]
    pub(super) fn area_of(&self, index: usize) -> PixelRect {
        self.areas[index]
    }

    /// The sum of all items' areas, in pixels. Where items overlap, a pixel counts for each.
    pub(super) fn painted_pixels(&self) -> u64 {
        self.areas.iter().map(|area| area.pixel_count()).fold(0, u64::saturating_add)
    }

    /// Draws the part of item number `index` that lies in `region`.
    #[inline(always)]
    pub(super) fn draw_item(&self, index: usize, region: Region, scratch: &mut Scratch) {
        match &self.items[index] {
            Item::Shape(call) => call.draw(region),
            Item::Polygon(corners, paint) => {
                let corners = &self.corners[corners.clone()];
                polygon::fill(region, corners, *paint, &mut scratch.polygon_steps);
            }
            Item::Blit(sprite, target, style) => {
                blit::draw_sprite(region, sprite, *target, *style, &mut scratch.stretch_plan);
            }
            Item::Rotated(sprite, target, style) => rotated::draw(region, sprite, *target, *style),
            Item::Mask(mask, x, y, color) => blit::draw_mask(region, mask, *x, *y, *color),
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

/// The items of a list, sorted by the bands of rows that they touch.
#[derive(Clone, Default)]
pub(super) struct Bands {
    /// The base-2 logarithm of a band's height in rows, so that a row's band is found by a shift
    /// instead of a slower division.
    height_log2: u32,
    /// Indices into the `DrawList`'s items, band after band, and in drawing order within each band.
    items: Vec<u32>,
    /// For each band, where its part of `items` ends.
    ends: Vec<u32>,
}

impl Bands {
    /// Sorts the items of `list` that touch the rows of `clip` into bands of at most `max_rows`
    /// rows, by a counting sort. `clip` must be inside a canvas, and not empty.
    pub(super) fn sort(&mut self, list: &DrawList, clip: PixelRect, max_rows: u32) {
        let height_log2 = max_rows.ilog2();
        let clip_top = clip.y as u32;
        let clip_bottom = clip_top + clip.height;
        let touched_bands = |area: &PixelRect| -> Range<usize> {
            let top = (area.y as u32).max(clip_top);
            let bottom = (area.y as u32 + area.height).min(clip_bottom);
            if top >= bottom {
                return 0..0;
            }
            (top >> height_log2) as usize..((bottom - 1) >> height_log2) as usize + 1
        };
        self.height_log2 = height_log2;

        // At first, `ends` counts each band's items.
        self.ends.clear();
        self.ends.resize(clip_bottom.div_ceil(1 << height_log2) as usize, 0);
        for area in &list.areas {
            for count in &mut self.ends[touched_bands(area)] {
                *count += 1;
            }
        }
        // Each count then becomes the band's start.
        let mut total = 0;
        for entry in &mut self.ends {
            let count = *entry;
            *entry = total;
            total += count;
        }
        // Placing the items moves each start on to the band's end.
        self.items.resize(total as usize, 0);
        for (index, area) in (0..).zip(&list.areas) {
            for end in &mut self.ends[touched_bands(area)] {
                self.items[*end as usize] = index;
                *end += 1;
            }
        }
    }

    pub(super) fn count(&self) -> usize {
        self.ends.len()
    }

    /// The indices in the `DrawList` of the items that touch a band, in drawing order.
    pub(super) fn items(&self, band: usize) -> &[u32] {
        let start = if band == 0 { 0 } else { self.ends[band - 1] };
        &self.items[start as usize..self.ends[band] as usize]
    }

    /// The rectangle of band number `band`, from 0 at the top, on a canvas of the given `width`.
    /// The last band may reach below the canvas.
    pub(super) fn rect(&self, band: usize, width: u32) -> PixelRect {
        PixelRect::new(0, (band << self.height_log2) as i32, width, 1 << self.height_log2)
    }
}
