//! The drawing calls, which a canvas carries out at once and a list keeps.

use super::circle::Disc;
use super::line::Capsule;
use super::rectangle::RoundedRect;
use super::shape::{Hollow, Shape, pixels_between};
use super::surface::Surface;
use super::{Canvas, Color, DrawList, Paint, PixelRect, Point, Rect};

/// A call that needs no data but its own, with its numbers checked.
#[derive(Clone, Copy)]
pub(super) enum Call {
    Replace(PixelRect, Color),
    Paint(PixelRect, Paint),
    Rounded(RoundedRect, Paint),
    Frame(Hollow<RoundedRect>, Color),
    Disc(Disc, Paint),
    Ring(Hollow<Disc>, Color),
    Line(Capsule, Color),
}

impl Call {
    /// Every pixel that it can change.
    #[inline(always)]
    pub(super) fn bounds(&self) -> PixelRect {
        match self {
            Self::Replace(rect, _) | Self::Paint(rect, _) => *rect,
            Self::Rounded(shape, _) => pixels_between(shape.corners()),
            Self::Frame(shape, _) => pixels_between(shape.corners()),
            Self::Disc(shape, _) => pixels_between(shape.corners()),
            Self::Ring(shape, _) => pixels_between(shape.corners()),
            Self::Line(shape, _) => pixels_between(shape.corners()),
        }
    }

    #[inline(always)]
    pub(super) fn draw(&self, surface: &mut Surface) {
        match *self {
            Self::Replace(rect, color) => surface.replace_pixels(rect, color),
            Self::Paint(rect, paint) => surface.paint_pixels(rect, paint),
            Self::Rounded(shape, paint) => surface.fill_shape(shape, paint),
            Self::Frame(shape, color) => surface.fill_shape(shape, color.into()),
            Self::Disc(shape, paint) => surface.fill_shape(shape, paint),
            Self::Ring(shape, color) => surface.fill_shape(shape, color.into()),
            Self::Line(shape, color) => surface.fill_shape(shape, color.into()),
        }
    }
}

/// Gives a type with the method `add(Call)` the calls for shapes.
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
                match paint.into() {
                    paint if Rect::from(pixels) != rect => self.fill_rounded_rect(rect, 0.0, paint),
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
                if let Some(outer) = RoundedRect::new(rect, radius).filter(|_| width > 0.0) {
                    let hole = RoundedRect::new(rect.inset(width, width), outer.radius - width);
                    self.add(match hole {
                        Some(hole) => Call::Frame(Hollow { outer, hole }, color),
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
                if let Some(outer) = Disc::new(center, radius).filter(|_| width > 0.0) {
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
