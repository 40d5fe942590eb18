//! The drawing calls for shapes, which a canvas carries out at once and a list keeps.

use super::primitives::{Capsule, Disc, Hollow, RoundedRect};
use super::region::Region;
use super::shape::{self, Shape};
use super::{Canvas, Color, DrawList, Paint, PixelRect, Point, Rect};

/// A shape to draw, with its numbers checked and its paint.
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

/// Defines the public calls for shapes on a type that has a method `add(Call)`.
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

            /// Draws an anti-aliased line with round ends, which reach half the `width` past its points.
            pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
                if let Some(capsule) = Capsule::new(from, to, width) {
                    self.add(Call::Line(capsule, color));
                }
            }
        }
    };
}
shape_calls!(Canvas);
shape_calls!(DrawList);
