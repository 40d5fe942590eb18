//! The window's size: what it opens at, and what is remembered of it.

use std::time::{Duration, Instant};

use super::window::Screen;
use crate::base::size::FrameSize;

/// How long the window must keep a size for it to be remembered. A briefer size may be only a step
/// on the way to full screen.
const SETTLING_TIME: Duration = Duration::from_millis(150);

/// The pixels that a window's borders add to its width, on a screen of ordinary density.
const DECORATION_WIDTH: f32 = 16.0;
/// The pixels that a title bar and the borders add to a window's height, at ordinary density.
const DECORATION_HEIGHT: f32 = 40.0;
/// The largest share of the screen's usable width or height that a window may fill when it is
/// enlarged for a high-DPI screen.
const MAX_SHARE: f32 = 0.9;
const MAX_SCALE: f32 = 4.0;

/// The size that a window is to open at, by where that size comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum OpeningSize {
    /// A size from the command line or the settings, which is used as it is.
    Exact(FrameSize),
    /// The size at which the player left the window, perhaps on a larger screen.
    Remembered(FrameSize),
    /// The default size, which is enlarged for a high-DPI screen and shrunk to fit a small one.
    Usual(FrameSize),
}

impl OpeningSize {
    /// The width and height to open the window at on this screen.
    pub(super) fn on(self, screen: Screen) -> (u32, u32) {
        let room = |side: u32, decoration: f32| match side {
            0 => f32::INFINITY,
            _ => (side as f32 - decoration * screen.density.max(1.0)).max(1.0),
        };
        let (work_width, work_height) = screen.work_area;
        let max_width = room(work_width, DECORATION_WIDTH);
        let max_height = room(work_height, DECORATION_HEIGHT);
        match self {
            Self::Exact(FrameSize(width, height)) => (width, height),
            Self::Remembered(FrameSize(width, height)) => {
                (width.min(max_width as u32), height.min(max_height as u32))
            }
            Self::Usual(FrameSize(width, height)) => {
                let fitting = (max_width / width as f32).min(max_height / height as f32);
                let grown = screen.density.min(MAX_SHARE * fitting).clamp(1.0, MAX_SCALE);
                let scale = grown.min(fitting);
                ((width as f32 * scale).round() as u32, (height as f32 * scale).round() as u32)
            }
        }
    }
}

/// Follows the window's size, to find the sizes that the player chose.
pub(super) struct SizeWatch {
    remembered: (u32, u32),
    /// A new size that has not yet lasted for `SETTLING_TIME`, and when the window took it.
    unsettled: Option<((u32, u32), Instant)>,
}

impl SizeWatch {
    pub(super) fn new(size: (u32, u32)) -> Self {
        Self { remembered: size, unsettled: None }
    }

    /// Notes the window's present size, and returns a new size once, when it has lasted for
    /// `SETTLING_TIME`. Sizes are ignored unless `is_floating`: neither maximised nor full screen.
    pub(super) fn follow(
        &mut self,
        size: (u32, u32),
        is_floating: bool,
        now: Instant,
    ) -> Option<FrameSize> {
        let (width, height) = size;
        if !is_floating || size == self.remembered || width == 0 || height == 0 {
            self.unsettled = None;
            return None;
        }
        match self.unsettled {
            Some((unsettled, since)) if unsettled == size => {
                if now - since >= SETTLING_TIME {
                    return self.take_unsettled();
                }
            }
            _ => self.unsettled = Some((size, now)),
        }
        None
    }

    /// Gives the latest new size to remember, if any, without waiting to see whether it lasts. A
    /// closing window cannot wait.
    pub(super) fn take_unsettled(&mut self) -> Option<FrameSize> {
        let ((width, height), _) = self.unsettled.take()?;
        self.remembered = (width, height);
        Some(FrameSize(width, height))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_usual_size_grows_with_the_density_and_never_past_the_screen() {
        let size = FrameSize(960, 720);
        let dense = |height| Screen { work_area: (3840, height), density: 2.0 };
        assert_eq!(OpeningSize::Usual(size).on(dense(2160)), (1920, 1440));
        assert_eq!(OpeningSize::Usual(size).on(dense(1280)), (1440, 1080));
        assert_eq!(OpeningSize::Exact(size).on(dense(600)), (960, 720));
        assert_eq!(OpeningSize::Remembered(size).on(dense(600)), (960, 520));
    }

    #[test]
    fn a_usual_size_shrinks_to_fit_above_the_taskbar_of_a_small_screen() {
        let on = |work_area| {
            OpeningSize::Usual(FrameSize(960, 720)).on(Screen { work_area, density: 1.0 })
        };
        assert_eq!(on((1366, 728)), (917, 688));
        assert_eq!(on((1280, 760)), (960, 720));
        assert_eq!(on((0, 0)), (960, 720));
    }

    #[test]
    fn a_size_is_remembered_once_it_lasts_and_never_that_of_the_screen() {
        let mut watch = SizeWatch::new((9, 9));
        let start = Instant::now();
        let steps =
            [(9, true), (50, true), (50, false), (9, true), (20, true), (20, true), (20, true)];
        let mut remembered = Vec::new();
        for (step, (side, is_floating)) in (0..).zip(steps) {
            remembered.extend(watch.follow(
                (side, side),
                is_floating,
                start + step * SETTLING_TIME,
            ));
        }
        assert_eq!(remembered, [FrameSize(20, 20)]);
    }
}
