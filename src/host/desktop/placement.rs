//! The window's size: what it opens at, and what is remembered of it.

use std::time::{Duration, Instant};

use super::window::Screen;
use crate::base::size::FrameSize;

/// A size has to last so long to be the player's choice, and not a step on the way to full screen.
const SETTLING: Duration = Duration::from_millis(150);

/// What a title bar and the borders add to a window's width and height on an ordinary screen.
const FRAME: (f32, f32) = (16.0, 40.0);
/// A window that grows with the screen's density takes no more than this share of its room.
const LARGEST_SHARE: f32 = 0.9;
const LARGEST_SCALE: f32 = 4.0;

/// The size that a window is to open at.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Size {
    /// As given on the command line or in the settings.
    Exact(FrameSize),
    /// As the player left it, perhaps on a larger screen.
    Remembered(FrameSize),
    /// That for an ordinary screen.
    Usual(FrameSize),
}

impl Size {
    pub(super) fn on(self, screen: Screen) -> (u32, u32) {
        let room = |side: u32, frame: f32| match side {
            0 => f32::INFINITY,
            side => (side as f32 - frame * screen.density.max(1.0)).max(1.0),
        };
        let room = (room(screen.work_area.0, FRAME.0), room(screen.work_area.1, FRAME.1));
        match self {
            Self::Exact(FrameSize(width, height)) => (width, height),
            Self::Remembered(FrameSize(width, height)) => {
                (width.min(room.0 as u32), height.min(room.1 as u32))
            }
            Self::Usual(FrameSize(width, height)) => {
                let fitting = (room.0 / width as f32).min(room.1 / height as f32);
                let grown = screen.density.min(LARGEST_SHARE * fitting).clamp(1.0, LARGEST_SCALE);
                let scale = grown.min(fitting);
                ((width as f32 * scale).round() as u32, (height as f32 * scale).round() as u32)
            }
        }
    }
}

/// Follows the window's size.
pub(super) struct SizeWatch {
    kept: (u32, u32),
    candidate: Option<((u32, u32), Instant)>,
}

impl SizeWatch {
    pub(super) fn new(size: (u32, u32)) -> Self {
        Self { kept: size, candidate: None }
    }

    /// Gives a new size to remember, once it has settled.
    pub(super) fn follow(
        &mut self,
        size: (u32, u32),
        is_floating: bool,
        now: Instant,
    ) -> Option<FrameSize> {
        self.candidate.take_if(|candidate| candidate.0 != size || !is_floating);
        if !is_floating || size == self.kept || size.0 == 0 || size.1 == 0 {
            return None;
        }
        let (_, since) = *self.candidate.get_or_insert((size, now));
        (now - since >= SETTLING).then(|| self.last()).flatten()
    }

    /// The size that has yet to settle, for a window that is closing.
    pub(super) fn last(&mut self) -> Option<FrameSize> {
        (self.kept, _) = self.candidate.take()?;
        Some(FrameSize(self.kept.0, self.kept.1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_usual_size_grows_with_the_density_and_never_past_the_screen() {
        let size = FrameSize(960, 720);
        let dense = |height| Screen { work_area: (3840, height), density: 2.0 };
        assert_eq!(Size::Usual(size).on(dense(2160)), (1920, 1440));
        assert_eq!(Size::Usual(size).on(dense(1280)), (1440, 1080));
        assert_eq!(Size::Exact(size).on(dense(600)), (960, 720));
        assert_eq!(Size::Remembered(size).on(dense(600)), (960, 520));
    }

    #[test]
    fn a_usual_size_shrinks_to_fit_above_the_taskbar_of_a_small_screen() {
        let on =
            |work_area| Size::Usual(FrameSize(960, 720)).on(Screen { work_area, density: 1.0 });
        assert_eq!(on((1366, 728)), (917, 688));
        assert_eq!(on((1280, 760)), (960, 720));
        assert_eq!(on((0, 0)), (960, 720));
    }

    #[test]
    fn a_size_is_remembered_once_it_lasts_and_never_that_of_the_screen() {
        let (mut watch, start) = (SizeWatch::new((9, 9)), Instant::now());
        let steps =
            [(9, true), (50, true), (50, false), (9, true), (20, true), (20, true), (20, true)];
        let kept = (0..).zip(steps).filter_map(|(step, (side, is_floating))| {
            watch.follow((side, side), is_floating, start + step * SETTLING)
        });
        assert_eq!(Vec::from_iter(kept), [FrameSize(20, 20)]);
    }
}
