//! How often the loop wakes and presents: seldom, unless something has just happened.

use std::time::{Duration, Instant};

use crate::app::Event;

/// X11 does not repaint for us, so even a still frame is presented this often. It is over a
/// second, so that a puzzle's clock, which changes every second, does the job alone.
const REPAINT: Duration = Duration::from_millis(1200);
/// The same, just after a change of size or focus.
const EAGER_REPAINT: Duration = Duration::from_millis(100);
/// Clicks are only seen by polling, so it is quick for a while after the pointer has moved.
const CLICK_POLL: Duration = Duration::from_millis(2);
/// How long the loop stays alert after something has happened.
const ALERT: Duration = Duration::from_millis(600);
/// While nothing happens, the loop wakes once for this many ticks.
const IDLE_TICKS: u32 = 4;

/// When each kind of thing last happened.
pub(super) struct FramePacer {
    presented: Instant,
    exposed: Instant,
    touched: Instant,
    pointed: Instant,
}

impl FramePacer {
    pub(super) fn new(now: Instant) -> Self {
        Self { presented: now, exposed: now, touched: now, pointed: now }
    }

    pub(super) fn notice(&mut self, event: Event, now: Instant) {
        match event {
            Event::Focus(_) => self.expose(now),
            Event::Pointer(_) | Event::Click { .. } => (self.pointed, self.touched) = (now, now),
            _ => self.touched = now,
        }
    }

    /// The system may have lost the window's picture.
    pub(super) fn expose(&mut self, now: Instant) {
        self.exposed = now;
    }

    /// Whether the frame is to be presented now. If so, it is taken to be.
    pub(super) fn presents(&mut self, has_changed: bool, now: Instant) -> bool {
        let repaint = if now - self.exposed < ALERT { EAGER_REPAINT } else { REPAINT };
        let is_due = has_changed || now - self.presented >= repaint;
        if is_due {
            self.presented = now;
        }
        is_due
    }

    pub(super) fn ticks_to_sleep(&self, is_moving: bool, now: Instant) -> u32 {
        if is_moving || now - self.touched < ALERT { 1 } else { IDLE_TICKS }
    }

    pub(super) fn longest_sleep(&self, reads_clicks: bool, now: Instant) -> Duration {
        if reads_clicks && now - self.pointed < ALERT { CLICK_POLL } else { Duration::MAX }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::Point;

    #[test]
    fn a_still_window_is_presented_about_once_a_second_and_at_once_after_a_change() {
        let start = Instant::now();
        let mut pacer = FramePacer::new(start);
        let at = |tick: u32| start + Duration::from_millis(10) * tick;
        let presented =
            Vec::from_iter((1..400).filter(|&tick| pacer.presents(tick == 200, at(tick))));
        assert_eq!(presented, [10, 20, 30, 40, 50, 170, 200, 320]);
    }

    #[test]
    fn the_loop_polls_fast_only_just_after_the_pointer_has_moved() {
        let start = Instant::now();
        let (mut pacer, later) = (FramePacer::new(start), start + 2 * ALERT);
        let pace =
            |it: &FramePacer, now| (it.ticks_to_sleep(false, now), it.longest_sleep(true, now));
        assert_eq!(pace(&pacer, later), (IDLE_TICKS, Duration::MAX));
        pacer.notice(Event::Pointer(Point::default()), later);
        assert_eq!(pace(&pacer, later), (1, CLICK_POLL));
        assert_eq!(pace(&pacer, later + ALERT), (IDLE_TICKS, Duration::MAX));
    }
}
