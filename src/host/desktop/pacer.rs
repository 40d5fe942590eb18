//! When the loop wakes, and which ticks get a frame.

use std::time::{Duration, Instant};

use super::timer::TICK;

/// How long the loop stays alert after an event.
const ALERT: Duration = Duration::from_millis(600);
/// While nothing happens, the loop wakes once for this many ticks.
pub(super) const IDLE_TICKS: u32 = 4;
/// Presents count as costly once they take the first of these on average, and until they take less
/// than the second. The gap keeps the pace from changing back and forth.
const COSTLY: (Duration, Duration) = (Duration::from_micros(1500), Duration::from_micros(1100));
/// In hertz, for a screen that does not say.
const USUAL_REFRESH: f32 = 60.0;

pub(super) struct FramePacer {
    last_event: Instant,
    /// The time between two refreshes of the screen.
    refresh: Duration,
    /// A moving average.
    present_time: Duration,
    /// While presents are costly, the time before which no frame is drawn.
    next_frame: Option<Instant>,
}

impl FramePacer {
    pub(super) fn new(now: Instant) -> Self {
        let refresh = Duration::from_secs(1).div_f32(USUAL_REFRESH);
        Self { last_event: now, refresh, present_time: Duration::ZERO, next_frame: None }
    }

    pub(super) fn set_refresh_rate(&mut self, hertz: Option<f32>) {
        let hertz = hertz.filter(|hertz| (20.0..=1000.0).contains(hertz));
        self.refresh = Duration::from_secs(1).div_f32(hertz.unwrap_or(USUAL_REFRESH));
    }

    pub(super) fn notice_event(&mut self, now: Instant) {
        self.last_event = now;
    }

    pub(super) fn is_idle(&self, is_moving: bool, now: Instant) -> bool {
        !is_moving && now - self.last_event >= ALERT
    }

    /// Counts a frame that was begun at `start`, and whose present `took` so long.
    pub(super) fn count_frame(&mut self, start: Instant, took: Duration) {
        // One stall must not change the pace.
        self.present_time = (15 * self.present_time + took.min(3 * COSTLY.0)) / 16;
        let limit = if self.next_frame.is_some() { COSTLY.1 } else { COSTLY.0 };
        // Counting from the last deadline keeps the pace even, though each frame starts a little late.
        let kept = self.next_frame.filter(|&due| start < due + self.refresh / 2);
        let is_paced = self.present_time > limit && self.refresh > TICK;
        self.next_frame = is_paced.then(|| kept.unwrap_or(start) + self.refresh);
    }

    /// When a frame may be drawn, if that is not yet.
    pub(super) fn frame_held_until(&self, now: Instant) -> Option<Instant> {
        self.next_frame.filter(|&due| now < due)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MILLISECOND: Duration = Duration::from_millis(1);

    #[test]
    fn the_loop_idles_only_without_motion_and_well_after_an_event() {
        let start = Instant::now();
        let (mut pacer, later) = (FramePacer::new(start), start + 2 * ALERT);
        assert_eq!([false, true].map(|it| pacer.is_idle(it, later)), [true, false]);
        pacer.notice_event(later);
        assert_eq!([later, later + ALERT].map(|it| pacer.is_idle(false, it)), [false, true]);
    }

    /// The times between the last frames of a game in which each present takes what `cost` gives
    /// for its number, in whole milliseconds.
    fn gaps(hertz: Option<f32>, cost: impl Fn(u32) -> Duration) -> Vec<u128> {
        let (start, late) = (Instant::now(), MILLISECOND / 8);
        let (mut pacer, mut frames) = (FramePacer::new(start), vec![start]);
        pacer.set_refresh_rate(hertz);
        for number in 0..200 {
            let ticks = (frames[number as usize] - start).div_duration_f32(TICK) as u32;
            let next_tick = start + TICK * (ticks + 1);
            let now = pacer.frame_held_until(next_tick).unwrap_or(next_tick) + late;
            pacer.count_frame(now, cost(number));
            frames.push(now);
        }
        let mut gaps =
            Vec::from_iter(frames[150..].windows(2).map(|it| (it[1] - it[0]).as_millis()));
        gaps.dedup();
        gaps
    }

    #[test]
    fn cheap_presents_follow_the_ticks_and_costly_ones_the_screen() {
        assert_eq!(gaps(None, |_| MILLISECOND), [10]);
        for (hertz, gap) in [(None, 16), (Some(0.0), 16), (Some(75.0), 13), (Some(144.0), 10)] {
            assert_eq!(gaps(hertz, |_| 4 * MILLISECOND), [gap], "at {hertz:?}");
        }
    }

    #[test]
    fn a_stall_keeps_the_pace_and_a_smaller_window_brings_it_back() {
        assert_eq!(gaps(None, |frame| MILLISECOND * if frame == 170 { 500 } else { 1 }), [10]);
        assert_eq!(gaps(None, |frame| MILLISECOND * if frame < 50 { 4 } else { 1 }), [10]);
    }
}
