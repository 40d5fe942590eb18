//! Turns fingers on a touch screen into events: a tap is a click, and the rest are slides and swipes.

use super::App;
use super::prelude::*;
use crate::engine::controls::Device;
use crate::engine::input::Direction;

/// How far a finger may stray, in CSS pixels, and still make a tap.
const TAP_SLACK: f32 = 8.0;
/// How far a finger goes for one swipe, in CSS pixels.
const SWIPE_LENGTH: f32 = 20.0;

/// What a finger has done.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
pub(crate) enum Touch {
    Down,
    Move,
    Up,
    /// The system has taken the finger for a gesture of its own.
    Cancel,
}

/// A finger that is on the screen. Its places are in the window's pixels.
pub(super) struct Finger {
    id: i32,
    /// Where the finger came down or, once it slides, where it last was.
    last: Point,
    /// Where the next swipe is measured from.
    swipe_start: Point,
    gesture: Gesture,
}

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    /// The finger has not left the place where it came down.
    Tap,
    Slide {
        has_swiped: bool,
    },
    /// The finger stands for a mouse whose button is held.
    Drag,
    /// The finger came down on one of a game's buttons, and holds whichever it is on.
    Hold,
}

impl Finger {
    /// The events for a move to `at`. `density` is the size of a CSS pixel.
    fn move_to(&mut self, at: Point, density: f32, takes_drags: bool) -> Vec<Event> {
        if self.gesture == Gesture::Hold {
            return vec![Event::Hold { finger: self.id, at: Some(at) }];
        }
        let mut events = Vec::new();
        let step = at - self.last;
        if self.gesture == Gesture::Tap {
            if step.x.abs().max(step.y.abs()) < TAP_SLACK * density {
                return events;
            }
            self.gesture = Gesture::Slide { has_swiped: false };
            if takes_drags {
                self.gesture = Gesture::Drag;
                events.extend([Event::Pointer(self.last), Event::Click { is_down: true }]);
            }
        }
        self.last = at;
        let Gesture::Slide { has_swiped } = self.gesture else {
            events.push(Event::Pointer(at));
            return events;
        };
        events.push(Event::Slide(step));
        if let Some(direction) = swipe_direction((at - self.swipe_start) * (1.0 / density)) {
            events.push(Event::Swipe { direction, is_first: !has_swiped });
            self.swipe_start = at;
            self.gesture = Gesture::Slide { has_swiped: true };
        }
        events
    }

    /// The events for leaving the screen. A tap that the system has cancelled has none.
    fn lift(&self, is_cancelled: bool) -> Vec<Event> {
        let click = |is_down| Event::Click { is_down };
        match self.gesture {
            Gesture::Tap if is_cancelled => Vec::new(),
            Gesture::Tap => vec![Event::Pointer(self.last), click(true), click(false)],
            Gesture::Slide { .. } => vec![Event::Lift],
            Gesture::Drag => vec![click(false)],
            Gesture::Hold => vec![Event::Hold { finger: self.id, at: None }],
        }
    }
}

/// The direction of a move of so many CSS pixels, if it is long enough for a swipe.
fn swipe_direction(Point { x, y }: Point) -> Option<Direction> {
    if x.abs().max(y.abs()) < SWIPE_LENGTH {
        None
    } else if x.abs() > y.abs() {
        Some(if x < 0.0 { Direction::Left } else { Direction::Right })
    } else {
        Some(if y < 0.0 { Direction::Up } else { Direction::Down })
    }
}

#[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
impl App {
    /// Shows the controls and the words for a touch screen, until a key or the mouse is used.
    pub(crate) fn expect_touch(&mut self) {
        self.shell.has_touch = true;
        self.shell.keymap.device = Device::Touch;
        self.is_stale = true;
    }

    /// Handles what the finger with the number `id` has done at a pixel of the window.
    pub(crate) fn touch(&mut self, id: i32, touch: Touch, at: Point) {
        if touch == Touch::Down {
            let is_held = self.screens.last().is_some_and(|top| top.holds_finger(at, &self.shell));
            let gesture = if is_held { Gesture::Hold } else { Gesture::Tap };
            self.shell.fingers.retain(|finger| finger.id != id);
            self.shell.fingers.push(Finger { id, last: at, swipe_start: at, gesture });
            if is_held {
                self.handle(Event::Hold { finger: id, at: Some(at) });
            }
            return;
        }
        let density = self.shell.density.unwrap_or(1.0);
        let takes_drags = self.top().takes_drags;
        let Some(finger) = self.shell.fingers.iter_mut().find(|finger| finger.id == id) else {
            return;
        };
        let events = match touch {
            Touch::Move => finger.move_to(at, density, takes_drags),
            _ => finger.lift(touch == Touch::Cancel),
        };
        for event in events {
            self.handle(event);
        }
        // The layout changes only now, so that a first tap hits what was under it.
        self.expect_touch();
        if touch != Touch::Move {
            self.shell.fingers.retain(|finger| finger.id != id);
        }
    }
}
