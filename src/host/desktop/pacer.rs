//! When the loop wakes, and which ticks get a frame.

use std::time::{Duration, Instant};

use super::timer::TICK;

/// How long the loop stays alert after an event.
const ALERT: Duration = Duration::from_millis(600);
/// While nothing happens, the loop wakes once for this many ticks.
pub(super) const IDLE_TICKS: u32 = 4;
/// A present is costly from this long on average. A small frame has more leeway, because the wait
/// for a busy display server can make its present slow without making it costly.
const COSTLY: Duration = Duration::from_millis(1);
const COSTLY_IF_SMALL: Duration = Duration::from_millis(3);
const SMALL_PIXELS: usize = 1_000_000;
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

    /// Counts a frame of so many `pixels` that was begun at `start`, and whose present `took` so long.
    pub(super) fn count_frame(&mut self, pixels: usize, start: Instant, took: Duration) {
        let costly = if pixels < SMALL_PIXELS { COSTLY_IF_SMALL } else { COSTLY };
        // One stall must not change the pace.
        self.present_time = (15 * self.present_time + took.min(3 * costly)) / 16;
        // The gap keeps the pace from changing back and forth.
        let limit = if self.next_frame.is_some() { costly * 3 / 4 } else { costly };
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
    const SMALL: usize = 960 * 720;
    const LARGE: usize = 1920 * 1080;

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
    fn gaps(pixels: usize, hertz: Option<f32>, cost: impl Fn(u32) -> Duration) -> Vec<u128> {
        let (start, late) = (Instant::now(), MILLISECOND / 8);
        let (mut pacer, mut frames) = (FramePacer::new(start), vec![start]);
        pacer.set_refresh_rate(hertz);
        for number in 0..200 {
            let ticks = (frames[number as usize] - start).div_duration_f32(TICK) as u32;
            let next_tick = start + TICK * (ticks + 1);
            let now = pacer.frame_held_until(next_tick).unwrap_or(next_tick) + late;
            pacer.count_frame(pixels, now, cost(number));
            frames.push(now);
        }
        let mut gaps =
            Vec::from_iter(frames[150..].windows(2).map(|it| (it[1] - it[0]).as_millis()));
        gaps.dedup();
        gaps
    }

    #[test]
    fn cheap_presents_follow_the_ticks_and_costly_ones_the_screen() {
        assert_eq!(gaps(LARGE, None, |_| MILLISECOND / 2), [10]);
        assert_eq!([SMALL, LARGE].map(|it| gaps(it, None, |_| 2 * MILLISECOND)), [[10], [16]]);
        for (hertz, gap) in [(None, 16), (Some(0.0), 16), (Some(75.0), 13), (Some(144.0), 10)] {
            assert_eq!(gaps(SMALL, hertz, |_| 4 * MILLISECOND), [gap], "at {hertz:?}");
        }
    }

    #[test]
    fn a_stall_keeps_the_pace_and_faster_presents_bring_it_back() {
        assert_eq!(
            gaps(SMALL, None, |frame| MILLISECOND * if frame == 170 { 500 } else { 1 }),
            [10]
        );
        assert_eq!(gaps(SMALL, None, |frame| MILLISECOND * if frame < 50 { 4 } else { 1 }), [10]);
    }
}
