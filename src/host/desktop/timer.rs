//! The fixed 10 ms timer.

use std::time::{Duration, Instant};

pub(super) const TICK: Duration = Duration::from_millis(10);
/// After a stall, the ticks past this many are discarded, as Swing's Timer coalesces its events.
const MAX_DUE: u32 = 6;

/// The time, and a way to let it pass.
pub(super) trait Clock {
    fn now(&self) -> Instant;
    fn sleep(&mut self, duration: Duration);
}

pub(super) struct WallClock;

impl Clock for WallClock {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn sleep(&mut self, duration: Duration) {
        std::thread::sleep(duration);
    }
}

/// Counts ticks from its own deadlines, so that neither work nor late waking makes it drift.
pub(super) struct Timer<C> {
    clock: C,
    deadline: Instant,
}

impl<C: Clock> Timer<C> {
    pub(super) fn new(clock: C) -> Self {
        Self { deadline: clock.now() + TICK, clock }
    }

    /// Takes the ticks that are due.
    pub(super) fn take_due(&mut self) -> u32 {
        let Some(late) = self.clock.now().checked_duration_since(self.deadline) else { return 0 };
        let due = u32::try_from(late.as_nanos() / TICK.as_nanos() + 1).unwrap_or(u32::MAX);
        self.deadline += TICK * due;
        due.min(MAX_DUE)
    }

    /// How long it is until so many `ticks` are due.
    pub(super) fn time_until(&self, ticks: u32) -> Duration {
        (self.deadline + TICK * (ticks - 1)).saturating_duration_since(self.clock.now())
    }

    /// Sleeps until a tick is due, or until `sooner` if that comes first.
    pub(super) fn wait(&mut self, sooner: Option<Instant>) {
        let until = sooner.map_or(self.deadline, |it| it.min(self.deadline));
        self.clock.sleep(until.saturating_duration_since(self.clock.now()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Like a real clock, it wakes late.
    struct LateClock(Instant);

    impl Clock for LateClock {
        fn now(&self) -> Instant {
            self.0
        }

        fn sleep(&mut self, duration: Duration) {
            self.0 += duration + Duration::from_micros(130);
        }
    }

    #[test]
    fn a_minute_has_6000_ticks_however_long_a_present_takes() {
        for (presents_per_second, ticks_per_wait) in
            [(30, 1), (60, 1), (144, 1), (5000, 1), (5000, 3)]
        {
            let start = Instant::now();
            let (mut timer, mut ticks) = (Timer::new(LateClock(start)), 0);
            while timer.clock.0 < start + Duration::from_secs(60) {
                timer.clock.0 += Duration::from_secs(1) / presents_per_second;
                timer.clock.0 += timer.time_until(ticks_per_wait);
                timer.wait(None);
                ticks += timer.take_due();
            }
            assert_eq!(
                u128::from(ticks),
                (timer.clock.0 - start).as_millis() / 10,
                "at {presents_per_second}"
            );
        }
    }

    #[test]
    fn after_a_stall_only_a_few_ticks_are_caught_up() {
        let mut timer = Timer::new(LateClock(Instant::now()));
        timer.clock.0 += Duration::from_secs(5);
        assert_eq!((timer.take_due(), timer.take_due()), (6, 0));
        timer.wait(Some(timer.clock.0 + TICK / 10));
        assert_eq!(timer.take_due(), 0);
        timer.wait(None);
        assert_eq!(timer.take_due(), 1);
    }
}
