//! Keeps the last keys of play from working the card that comes after it.

use super::input_queue::Source;
use crate::app::Event;

/// A key that has rested for so many ticks is pressed on purpose.
const REST: u8 = 60;

/// The keys and the mouse button that were pressed a moment ago, each with its rest to come.
#[derive(Default)]
pub(super) struct Hammering(Vec<(Source, u8)>);

impl Hammering {
    pub(super) fn tick(&mut self) {
        self.0.retain_mut(|(_, rest)| {
            *rest -= 1;
            *rest > 0
        });
    }

    /// Takes note of an event while no card is up.
    pub(super) fn note(&mut self, event: Event) {
        if !self.swallows(event) {
            self.0.extend(source(event).map(|source| (source, REST)));
        }
    }

    /// Whether an event only goes on with what was being hammered.
    pub(super) fn swallows(&mut self, event: Event) -> bool {
        let entry = self.0.iter_mut().find(|entry| Some(entry.0) == source(event));
        entry.map(|entry| entry.1 = REST).is_some()
    }
}

fn source(event: Event) -> Option<Source> {
    match event.in_menus() {
        Event::KeyDown { key, .. } => Some(Some(key)),
        Event::Click { is_down: true } => Some(None),
        _ => None,
    }
}
