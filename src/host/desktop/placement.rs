//! The window's size: what it opens at, and what is remembered of it.

use std::time::{Duration, Instant};

use super::window::Screen;
use crate::base::size::FrameSize;

/// A size has to last so long to be the player's choice, and not a step on the way to full screen.
const SETTLING: Duration = Duration::from_millis(150);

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
        let room =
            [screen.size.0, screen.size.1].map(|side| if side == 0 { u32::MAX } else { side });
        match self {
            Self::Exact(FrameSize(width, height)) => (width, height),
            Self::Remembered(FrameSize(width, height)) => (width.min(room[0]), height.min(room[1])),
            Self::Usual(FrameSize(width, height)) => {
                let fitting = (room[0] as f32 / width as f32).min(room[1] as f32 / height as f32);
                let scale = screen.density.min(0.9 * fitting).clamp(1.0, 4.0);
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
        let dense = |height| Screen { size: (3840, height), density: 2.0 };
        assert_eq!(Size::Usual(size).on(dense(2160)), (1920, 1440));
        assert_eq!(Size::Usual(size).on(dense(1200)), (1440, 1080));
        assert_eq!(Size::Exact(size).on(dense(600)), (960, 720));
        assert_eq!(Size::Remembered(size).on(dense(600)), (960, 600));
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
