//! Time in the main loop: when ticks are due, which of them get a frame, and what they cost.

use web_time::{Duration, Instant};

use crate::app::Readings;

pub(super) const TICK: Duration = Duration::from_millis(10);
/// The most overdue ticks that are run after a stall. The rest are dropped.
const MAX_DUE_TICKS: u32 = 6;
/// While the app is idle, the loop sleeps until this many ticks are due, and runs them together.
pub(super) const IDLE_TICKS: u32 = 4;
/// How long after input or a resize the loop still wakes for every tick, even if nothing moves.
const ALERT_TIME: Duration = Duration::from_millis(600);

/// If presenting a frame takes longer than this on average, frames are limited to the screen's
/// refresh rate.
const COSTLY_PRESENT: Duration = Duration::from_millis(1);
/// Replaces `COSTLY_PRESENT` for a small frame. It is higher because waiting for a busy display
/// server can make presenting slow without using the CPU.
const COSTLY_SMALL_PRESENT: Duration = Duration::from_millis(3);
/// A frame with fewer pixels than this is held to `COSTLY_SMALL_PRESENT`, not `COSTLY_PRESENT`.
const SMALL_FRAME_PIXELS: usize = 1_000_000;
/// The refresh rate that is assumed for a screen that gives none, in hertz.
const DEFAULT_REFRESH_RATE: f32 = 60.0;

/// How often the on-screen performance meter is updated.
const METER_PERIOD: Duration = Duration::from_secs(1);

/// The fixed 10 ms timer. It counts ticks from its own deadlines, so that neither work nor late
/// waking makes it drift.
pub(super) struct Timer {
    /// When the next tick is due.
    deadline: Instant,
}

impl Timer {
    pub(super) fn new(now: Instant) -> Self {
        Self { deadline: now + TICK }
    }

    /// Gives the number of ticks to run now, at most `MAX_DUE_TICKS`. Any more that are overdue are
    /// dropped.
    pub(super) fn take_due(&mut self, now: Instant) -> u32 {
        let Some(late) = now.checked_duration_since(self.deadline) else { return 0 };
        let due = u32::try_from(late.as_nanos() / TICK.as_nanos() + 1).unwrap_or(u32::MAX);
        self.deadline += TICK * due;
        due.min(MAX_DUE_TICKS)
    }

    /// How long it is until so many `ticks` are due.
    pub(super) fn time_until(&self, ticks: u32, now: Instant) -> Duration {
        (self.deadline + TICK * (ticks - 1)).saturating_duration_since(now)
    }

    /// How long it is until a tick is due, or until `sooner` if that comes first.
    pub(super) fn time_to_sleep(&self, sooner: Option<Instant>, now: Instant) -> Duration {
        let until = sooner.map_or(self.deadline, |sooner| sooner.min(self.deadline));
        until.saturating_duration_since(now)
    }
}

/// Decides when frames are drawn. While presenting (copying a frame to the window) is quick, every
/// tick gets a frame. Once it is slow, frames come at the screen's refresh rate.
pub(super) struct FramePacer {
    last_event: Instant,
    /// The time between two refreshes of the screen.
    refresh_period: Duration,
    /// A moving average of the time that it takes to present a frame (copy it to the window).
    present_time: Duration,
    /// While frames are limited to the refresh rate, the earliest time for the next one.
    next_frame: Option<Instant>,
}

impl FramePacer {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            last_event: now,
            refresh_period: Duration::from_secs(1).div_f32(DEFAULT_REFRESH_RATE),
            present_time: Duration::ZERO,
            next_frame: None,
        }
    }

    /// Sets the screen's refresh rate, or the default if the rate is unknown or absurd.
    pub(super) fn set_refresh_rate(&mut self, hertz: Option<f32>) {
        let hertz = hertz.filter(|hertz| (20.0..=1000.0).contains(hertz));
        self.refresh_period = Duration::from_secs(1).div_f32(hertz.unwrap_or(DEFAULT_REFRESH_RATE));
    }

    pub(super) fn notice_event(&mut self, now: Instant) {
        self.last_event = now;
    }

    /// Whether the loop may sleep through several ticks: nothing moves, and no event came lately.
    pub(super) fn is_idle(&self, is_moving: bool, now: Instant) -> bool {
        !is_moving && now - self.last_event >= ALERT_TIME
    }

    /// Records the time (`took`) spent copying a frame of `pixels` pixels to the window, and
    /// decides when the next may be drawn. `start` is when the frame's drawing began.
    pub(super) fn count_frame(&mut self, pixels: usize, start: Instant, took: Duration) {
        let costly =
            if pixels < SMALL_FRAME_PIXELS { COSTLY_SMALL_PRESENT } else { COSTLY_PRESENT };
        // One stall must not change the pace.
        self.present_time = (15 * self.present_time + took.min(3 * costly)) / 16;
        // Pacing stops at a lower cost than it starts at, so that it does not change back and forth.
        let limit = if self.next_frame.is_some() { costly * 3 / 4 } else { costly };
        let is_paced = self.present_time > limit && self.refresh_period > TICK;
        // Counting from the last deadline keeps the pace even, though each frame starts a little late.
        let counted_from = match self.next_frame {
            Some(deadline) if start < deadline + self.refresh_period / 2 => deadline,
            _ => start,
        };
        self.next_frame = is_paced.then(|| counted_from + self.refresh_period);
    }

    /// The time until which the next frame has to wait, or `None` if it may be drawn now.
    pub(super) fn frame_held_until(&self, now: Instant) -> Option<Instant> {
        self.next_frame.filter(|&due| now < due)
    }
}

/// Measures the tick rate and the time to draw and present frames, for the on-screen performance
/// meter. Its fields are totals since `start`.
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

    /// Counts ticks that ran at `now`. About once a second it gives the averages and starts again.
    pub(super) fn count_ticks(&mut self, ticks: u32, now: Instant) -> Option<Readings> {
        self.ticks += ticks;
        let elapsed = now - self.start;
        if ticks == 0 || elapsed < METER_PERIOD {
            return None;
        }
        let readings = Readings {
            tick_rate: self.ticks as f32 / elapsed.as_secs_f32(),
            drawing: self.drawing / self.frames.max(1),
            presenting: self.presenting / self.frames.max(1),
        };
        *self = Self::new(now);
        Some(readings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How much too long a sleep lasts, as a real one does.
    const OVERSLEEP: Duration = Duration::from_micros(130);

    #[test]
    fn a_minute_has_6000_ticks_however_long_a_present_takes() {
        for (presents_per_second, ticks_per_wait) in
            [(30, 1), (60, 1), (144, 1), (5000, 1), (5000, 3)]
        {
            let start = Instant::now();
            let mut now = start;
            let mut timer = Timer::new(start);
            let mut ticks = 0;
            while now < start + Duration::from_secs(60) {
                now += Duration::from_secs(1) / presents_per_second;
                now += timer.time_until(ticks_per_wait, now);
                now += timer.time_to_sleep(None, now) + OVERSLEEP;
                ticks += timer.take_due(now);
            }
            assert_eq!(
                u128::from(ticks),
                (now - start).as_millis() / 10,
                "at {presents_per_second}"
            );
        }
    }

    #[test]
    fn after_a_stall_only_a_few_ticks_are_caught_up() {
        let mut now = Instant::now();
        let mut timer = Timer::new(now);
        now += Duration::from_secs(5);
        assert_eq!((timer.take_due(now), timer.take_due(now)), (6, 0));
        now += timer.time_to_sleep(Some(now + TICK / 10), now) + OVERSLEEP;
        assert_eq!(timer.take_due(now), 0);
        now += timer.time_to_sleep(None, now) + OVERSLEEP;
        assert_eq!(timer.take_due(now), 1);
    }

    const MILLISECOND: Duration = Duration::from_millis(1);
    const SMALL: usize = 960 * 720;
    const LARGE: usize = 1920 * 1080;

    #[test]
    fn the_loop_idles_only_without_motion_and_well_after_an_event() {
        let start = Instant::now();
        let mut pacer = FramePacer::new(start);
        let later = start + 2 * ALERT_TIME;
        assert_eq!([false, true].map(|is_moving| pacer.is_idle(is_moving, later)), [true, false]);
        pacer.notice_event(later);
        assert_eq!([later, later + ALERT_TIME].map(|now| pacer.is_idle(false, now)), [false, true]);
    }

    /// The times between the last frames of a game in which each present takes what `cost` gives
    /// for its number, in whole milliseconds.
    fn gaps(pixels: usize, hertz: Option<f32>, cost: impl Fn(u32) -> Duration) -> Vec<u128> {
        let start = Instant::now();
        let late = MILLISECOND / 8;
        let mut pacer = FramePacer::new(start);
        let mut frames = vec![start];
        pacer.set_refresh_rate(hertz);
        for number in 0..200 {
            let ticks = (frames[number as usize] - start).div_duration_f32(TICK) as u32;
            let next_tick = start + TICK * (ticks + 1);
            let now = pacer.frame_held_until(next_tick).unwrap_or(next_tick) + late;
            pacer.count_frame(pixels, now, cost(number));
            frames.push(now);
        }
        let mut gaps: Vec<u128> =
            frames[150..].windows(2).map(|pair| (pair[1] - pair[0]).as_millis()).collect();
        gaps.dedup();
        gaps
    }

    #[test]
    fn cheap_presents_follow_the_ticks_and_costly_ones_the_screen() {
        assert_eq!(gaps(LARGE, None, |_| MILLISECOND / 2), [10]);
        assert_eq!(
            [SMALL, LARGE].map(|pixels| gaps(pixels, None, |_| 2 * MILLISECOND)),
            [[10], [16]]
        );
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
