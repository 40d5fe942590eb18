//! From the palette's names to the colours that the scene's skin gives them.

use super::Scene;
use crate::graphics::palette::ThemeColor;
use crate::raster::{Color, Paint, Point, Rect};

/// What a shape can be filled with.
pub(crate) trait Fill {
    /// In the frame's coordinates.
    fn paint(self, scene: &Scene) -> Paint;
}

impl<T: Into<ThemeColor>> Fill for T {
    fn paint(self, scene: &Scene) -> Paint {
        scene.color(self).into()
    }
}

impl Fill for Paint {
    fn paint(self, scene: &Scene) -> Paint {
        match self {
            Self::Linear { from, to, start, end } => {
                Self::Linear { from: scene.point(from), to: scene.point(to), start, end }
            }
            solid => solid,
        }
    }
}

impl Scene {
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
