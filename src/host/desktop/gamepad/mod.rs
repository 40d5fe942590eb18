//! Gamepads, as keys that go down and up, and a stick.

#[cfg_attr(target_os = "linux", path = "joystick/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod source;

use std::time::{Duration, Instant};

use crate::app::Event;
use crate::engine::controls::{Key, MAX_GAMEPADS, Pad};
use crate::engine::input::Direction;

/// A stick at rest is never quite in the middle.
const DEAD_ZONE: f32 = 0.2;
/// A stick becomes a direction further out than it stops being one, so that it does not flutter.
const PUSHED: f32 = 0.55;
const LET_GO: f32 = 0.35;
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const REPEAT: Duration = Duration::from_millis(100);

/// Something that a gamepad did.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Change {
    Plugged(bool),
    Button(Pad, bool),
    /// From −1 at the left to 1.
    StickX(f32),
    /// From −1 at the top to 1.
    StickY(f32),
}

pub(super) struct Gamepads {
    source: source::Source,
    /// Each with the number that its source knows it by. A new one takes the first free place.
    places: [Option<(u64, State)>; MAX_GAMEPADS],
    /// A gamepad speaks to every program, and not only to the one in front.
    is_ignored: bool,
}

/// Adds the events that `act` makes, after one that says which gamepad they are from.
fn speak(place: usize, events: &mut Vec<Event>, act: impl FnOnce(&mut Vec<Event>)) {
    let start = events.len();
    act(events);
    if events.len() > start {
        events.insert(start, Event::FromGamepad(place as u8));
    }
}

impl Gamepads {
    pub(super) fn open() -> Self {
        Self { source: source::Source::open(), places: Default::default(), is_ignored: false }
    }

    /// Adds to the window's events.
    pub(super) fn poll(&mut self, events: &mut Vec<Event>, now: Instant) {
        let focus = events
            .iter()
            .rev()
            .find_map(|event| if let Event::Focus(it) = event { Some(*it) } else { None });
        if let Some(is_focused) = focus {
            self.each(events, State::release_all);
            self.is_ignored = !is_focused;
        }
        let Self { source, places, is_ignored } = self;
        source.poll(|id, change| {
            let known = places.iter().position(|it| it.as_ref().is_some_and(|it| it.0 == id));
            let Some(place) = known.or_else(|| places.iter().position(Option::is_none)) else {
                return;
            };
            let (_, state) = places[place].get_or_insert_with(|| (id, State::default()));
            if !*is_ignored || matches!(change, Change::Plugged(_)) {
                speak(place, events, |events| state.take(change, events, now));
            }
            places[place].take_if(|_| change == Change::Plugged(false));
        });
        self.each(events, |state, events| state.repeat(events, now));
    }

    fn each(&mut self, events: &mut Vec<Event>, act: impl Fn(&mut State, &mut Vec<Event>)) {
        for (place, pad) in self.places.iter_mut().enumerate() {
            pad.iter_mut().for_each(|(_, state)| speak(place, events, |events| act(state, events)));
        }
    }
}

#[derive(Default)]
struct State {
    held: Vec<Pad>,
    stick: (f32, f32),
    /// The direction that was pressed last, and when it next repeats.
    repeating: Option<(Pad, Instant)>,
}

impl State {
    fn take(&mut self, change: Change, events: &mut Vec<Event>, now: Instant) {
        match change {
            Change::Plugged(is_plugged) => {
                self.release_all(events);
                return events.push(Event::Gamepad { is_plugged });
            }
            Change::Button(button, is_down) => return self.set(button, is_down, events, now),
            Change::StickX(x) => {
                let shown = |x: f32| {
                    ((x.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0).copysign(x)
                };
                let old = std::mem::replace(&mut self.stick.0, x);
                events.extend((shown(old) != shown(x)).then_some(Event::Stick(shown(x))));
            }
            Change::StickY(y) => self.stick.1 = y,
        }
        // The direction that it has keeps a lead, so a diagonal does not flutter either.
        let strength = |way: Direction| {
            let along = self.stick.0 * way.step().0 as f32 + self.stick.1 * way.step().1 as f32;
            along - if self.held.contains(&Pad::Stick(way)) { LET_GO } else { PUSHED }
        };
        let strongest =
            Direction::ALL.into_iter().max_by(|&a, &b| strength(a).total_cmp(&strength(b)));
        let pushed = strongest.filter(|&way| strength(way) > 0.0);
        for way in Direction::ALL {
            self.set(Pad::Stick(way), pushed == Some(way), events, now);
        }
    }

    fn set(&mut self, button: Pad, is_down: bool, events: &mut Vec<Event>, now: Instant) {
        match (self.held.contains(&button), is_down) {
            (false, true) => {
                self.held.push(button);
                let repeats =
                    !matches!(button, Pad::A | Pad::B | Pad::Y | Pad::Select | Pad::Start);
                self.repeating = repeats.then_some((button, now + FIRST_REPEAT));
                events.push(Event::KeyDown { key: Key::Pad(button), is_repeat: false });
            }
            (true, false) => {
                self.held.retain(|&held| held != button);
                events.push(Event::KeyUp(Key::Pad(button)));
            }
            _ => {}
        }
    }

    fn repeat(&mut self, events: &mut Vec<Event>, now: Instant) {
        if let Some((button, _)) =
            self.repeating.filter(|it| it.1 <= now && self.held.contains(&it.0))
        {
            self.repeating = Some((button, now + REPEAT));
            events.push(Event::KeyDown { key: Key::Pad(button), is_repeat: true });
        }
    }

    fn release_all(&mut self, events: &mut Vec<Event>) {
        events.extend(self.held.drain(..).map(|button| Event::KeyUp(Key::Pad(button))));
        events.extend((std::mem::take(&mut self.stick).0 != 0.0).then_some(Event::Stick(0.0)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_is_one_direction_at_a_time_and_unplugging_lets_go() {
        use Change::*;
        let (mut state, mut events, now) = (State::default(), Vec::new(), Instant::now());
        let wobble =
            [StickY(0.1), StickY(0.6), StickY(0.5), StickX(0.1), StickY(0.6), StickX(-1.0)];
        wobble.into_iter().for_each(|change| state.take(change, &mut events, now));
        state.repeat(&mut events, now + FIRST_REPEAT);
        state.take(Plugged(false), &mut events, now);
        let [down, left] = [Direction::Down, Direction::Left].map(|way| Key::Pad(Pad::Stick(way)));
        assert_eq!(
            events,
            [
                Event::KeyDown { key: down, is_repeat: false },
                Event::Stick(-1.0),
                Event::KeyDown { key: left, is_repeat: false },
                Event::KeyUp(down),
                Event::KeyDown { key: left, is_repeat: true },
                Event::KeyUp(left),
                Event::Stick(0.0),
                Event::Gamepad { is_plugged: false },
            ]
        );
    }
}
