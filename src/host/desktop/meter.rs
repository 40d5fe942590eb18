//! Measures the loop, for the meter key.

use std::time::{Duration, Instant};

use crate::app::Readings;

const PERIOD: Duration = Duration::from_secs(1);

/// Totals since `start`.
pub(super) struct Meter {
    start: Instant,
    ticks: u32,
    frames: u32,
    drawing: Duration,
    presenting: Duration,
}

impl Meter {
    pub(super) fn new(start: Instant) -> Self {
        Self { start, ticks: 0, frames: 0, drawing: Duration::ZERO, presenting: Duration::ZERO }
    }

    pub(super) fn count_frame(&mut self, drawing: Duration, presenting: Duration) {
        self.frames += 1;
        self.drawing += drawing;
        self.presenting += presenting;
    }

    /// Counts ticks that ran at `now`. Once a period, it gives its readings and starts again.
    pub(super) fn count_ticks(&mut self, ticks: u32, now: Instant) -> Option<Readings> {
        self.ticks += ticks;
        let elapsed = now - self.start;
        (ticks > 0 && elapsed >= PERIOD).then(|| {
            let Self { ticks, frames, drawing, presenting, .. } =
                std::mem::replace(self, Self::new(now));
            let tick_rate = ticks as f32 / elapsed.as_secs_f32();
            Readings {
                tick_rate,
                drawing: drawing / frames.max(1),
                presenting: presenting / frames.max(1),
            }
        })
    }
}
