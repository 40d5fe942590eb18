//! Converts between macOS points and the canvas's pixels. It makes no system calls, so that its
//! tests run on every platform.

use crate::base::size::MAX_SIDE;
use crate::raster::{Point, Rect};

/// How far inside the view's edges a captured mouse pointer is kept, in points.
const FENCE_MARGIN: f32 = 2.0;

/// The view that shows the canvas. As in all of AppKit, its y runs upwards.
#[derive(Clone, Copy)]
pub(super) struct View {
    /// The view's place in the window, in points from the window's bottom left corner.
    pub(super) frame: Rect,
    /// The pixels in a point: 2 on a Retina screen.
    pub(super) backing_scale: f32,
}

impl View {
    /// Canvas pixels per point: the screen's scale, or less if a side of the canvas would exceed
    /// `MAX_SIDE`. minifb then stretches the canvas to fill the view.
    fn scale(self) -> f32 {
        self.backing_scale.min(MAX_SIDE as f32 / self.frame.width.max(self.frame.height))
    }

    /// The size of the canvas, in pixels.
    pub(super) fn canvas_size(self) -> (u32, u32) {
        let pixels = |points: f32| (points * self.scale()).round() as u32;
        (pixels(self.frame.width), pixels(self.frame.height))
    }

    /// Converts a position in the window (points, y up) to the canvas (pixels, y down). On the
    /// title bar the result has a negative y.
    pub(super) fn pixel_at(self, in_window: Point) -> Point {
        let top = self.frame.y + self.frame.height;
        Point::new(in_window.x - self.frame.x, top - in_window.y) * self.scale()
    }
}

/// Where to move the pointer to keep it inside the view, or `None` if it need not move. The
/// arguments are in AppKit's screen coordinates (y up), and the result in those of Core Graphics (y
/// down from the top of the primary screen).
pub(super) fn fenced(pointer: Point, view: Rect, primary_screen_height: f32) -> Option<Point> {
    let within = |value: f32, start: f32, length: f32| {
        value.min(start + length - FENCE_MARGIN).max(start + FENCE_MARGIN)
    };
    let inside =
        Point::new(within(pointer.x, view.x, view.width), within(pointer.y, view.y, view.height));
    (inside != pointer).then(|| Point::new(inside.x, primary_screen_height - inside.y))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The view's frame, in a window that is 748 points high with its title bar.
    const FRAME: Rect = Rect::new(0.0, 0.0, 960.0, 720.0);

    #[test]
    fn a_click_is_measured_from_the_top_of_the_view_and_not_of_the_title_bar() {
        let view = View { frame: FRAME, backing_scale: 1.0 };
        assert_eq!(view.pixel_at(Point::new(0.0, 720.0)), Point::new(0.0, 0.0));
        assert_eq!(view.pixel_at(Point::new(480.0, 420.0)), Point::new(480.0, 300.0));
        assert_eq!(view.pixel_at(Point::new(480.0, 734.0)).y, -14.0);
    }

    #[test]
    fn a_retina_screen_has_twice_the_pixels_up_to_the_largest_canvas() {
        let view = View { frame: FRAME, backing_scale: 2.0 };
        assert_eq!(view.canvas_size(), (1920, 1440));
        assert_eq!(view.pixel_at(Point::new(480.0, 420.0)), Point::new(960.0, 600.0));

        let width = MAX_SIDE as f32;
        let huge = View { frame: Rect::new(0.0, 0.0, width, 1000.0), ..view };
        assert_eq!(huge.canvas_size(), (MAX_SIDE, 1000));
        assert_eq!(huge.pixel_at(Point::new(width, 0.0)), Point::new(width, 1000.0));
    }

    #[test]
    fn the_pointer_is_fenced_where_the_view_is_on_the_screen() {
        let view = FRAME.shifted(240.0, 100.0);
        assert_eq!(fenced(Point::new(1100.0, 800.0), view, 900.0), None);
        assert_eq!(fenced(Point::new(10.0, 400.0), view, 900.0), Some(Point::new(242.0, 500.0)));
        assert_eq!(fenced(Point::new(1300.0, 890.0), view, 900.0), Some(Point::new(1198.0, 82.0)));

        let on_left_screen = FRAME.shifted(-1500.0, -200.0);
        let pointer = Point::new(5.0, -300.0);
        assert_eq!(fenced(pointer, on_left_screen, 900.0), Some(Point::new(-542.0, 1098.0)));
    }
}
