//! How often the loop wakes: seldom, unless something moves or has just happened.

use std::time::{Duration, Instant};

/// How long the loop stays alert after an event.
const ALERT: Duration = Duration::from_millis(600);
/// While nothing happens, the loop wakes once for this many ticks.
const IDLE_TICKS: u32 = 4;

pub(super) struct FramePacer {
    last_event: Instant,
}

impl FramePacer {
    pub(super) fn new(now: Instant) -> Self {
        Self { last_event: now }
    }

    pub(super) fn notice_event(&mut self, now: Instant) {
        self.last_event = now;
    }

    pub(super) fn ticks_to_sleep(&self, is_moving: bool, now: Instant) -> u32 {
        if is_moving || now - self.last_event < ALERT { 1 } else { IDLE_TICKS }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_loop_wakes_for_every_tick_only_in_motion_or_just_after_an_event() {
        let start = Instant::now();
        let (mut pacer, later) = (FramePacer::new(start), start + 2 * ALERT);
        assert_eq!([false, true].map(|it| pacer.ticks_to_sleep(it, later)), [IDLE_TICKS, 1]);
        pacer.notice_event(later);
        assert_eq!(
            [later, later + ALERT].map(|it| pacer.ticks_to_sleep(false, it)),
            [1, IDLE_TICKS]
        );
    }
}
