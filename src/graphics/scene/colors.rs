//! From the palette's names to the colours that the scene's skin gives them.

use super::Scene;
use crate::graphics::palette::ThemeColor;
use crate::raster::{Color, Paint, Point, Rect};

/// What a shape is filled with. Pass a [`Color`], a [`ThemeColor`] or a gradient's [`Paint`].
#[derive(Clone, Copy, Debug)]
pub struct Fill(Filling);

#[derive(Clone, Copy, Debug)]
enum Filling {
    Themed(ThemeColor),
    Fixed(Paint),
}

impl From<ThemeColor> for Fill {
    fn from(color: ThemeColor) -> Self {
        Self(Filling::Themed(color))
    }
}

impl From<Color> for Fill {
    fn from(color: Color) -> Self {
        Paint::Solid(color).into()
    }
}

impl From<Paint> for Fill {
    fn from(paint: Paint) -> Self {
        Self(Filling::Fixed(paint))
    }
}

impl Scene {
    /// In the frame's coordinates.
    pub(super) fn paint(&self, fill: impl Into<Fill>) -> Paint {
        match fill.into().0 {
            Filling::Themed(color) => self.color(color).into(),
            Filling::Fixed(Paint::Linear { from, to, start, end }) => {
                Paint::Linear { from: self.point(from), to: self.point(to), start, end }
            }
            Filling::Fixed(solid) => solid,
        }
    }

    pub(crate) fn color(&self, color: impl Into<ThemeColor>) -> Color {
        self.skin.palette.color(color.into())
    }

    /// As [`Color::mix`].
    pub(crate) fn mix(
        &self,
        from: impl Into<ThemeColor>,
        to: impl Into<ThemeColor>,
        amount: f32,
    ) -> Color {
        self.color(from).mix(self.color(to), amount)
    }

    /// A gradient from the top of `rect` to its bottom.
    pub(crate) fn shaded(
        &self,
        rect: Rect,
        top: impl Into<ThemeColor>,
        bottom: impl Into<ThemeColor>,
    ) -> Paint {
        let (from, to) = (rect.origin(), Point::new(rect.x, rect.bottom()));
        Paint::Linear { from, to, start: self.color(top), end: self.color(bottom) }
    }
}
