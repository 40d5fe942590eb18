//! Turns gamepad input into the app's events: key presses and releases, and the stick's position.

#[cfg_attr(target_os = "linux", path = "joystick/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod driver;

use driver::Driver;
use web_time::{Duration, Instant};

use crate::app::Event;
use crate::engine::controls::{Key, MAX_GAMEPADS, Pad};
use crate::engine::input::Direction;

/// How far from the middle, from 0 to 1, a stick still counts as centred. At rest it is never quite
/// in the middle.
const DEAD_ZONE: f32 = 0.2;
/// How far a stick has to be pushed, from 0 to 1, to count as pressing a direction key.
const PRESS_THRESHOLD: f32 = 0.55;
/// The push, from 0 to 1, below which a stick releases its direction key. The gap from
/// [`PRESS_THRESHOLD`] keeps the key from fluttering.
const RELEASE_THRESHOLD: f32 = 0.35;
/// How long a button is held before it starts to repeat.
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(100);

/// The number by which the driver knows a device.
type DeviceId = u64;

/// Something that a gamepad did.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Change {
    /// The gamepad was plugged in (`true`) or pulled out.
    Plugged(bool),
    /// A button went down (`true`) or up.
    Button(Pad, bool),
    /// The stick's new position, from −1 at the left to 1 at the right.
    StickX(f32),
    /// The stick's new position, from −1 at the top to 1 at the bottom.
    StickY(f32),
}

/// All the gamepads that are plugged in.
pub(super) struct Gamepads {
    driver: Driver,
    /// The gamepads, by the numbers that the app knows them by. A new one takes the first free slot.
    slots: [Option<Gamepad>; MAX_GAMEPADS],
    /// Whether the window has the focus. While it does not, gamepad input is ignored, as the system
    /// sends that input to background programs too.
    has_focus: bool,
}

impl Gamepads {
    pub(super) fn open() -> Self {
        Self { driver: Driver::open(), slots: Default::default(), has_focus: true }
    }

    /// Appends the gamepads' input to `events`. Any focus event already in `events` releases all
    /// buttons, and sets whether input is ignored.
    pub(super) fn poll(&mut self, events: &mut Vec<Event>, now: Instant) {
        let latest_focus = events.iter().rev().find_map(|event| match event {
            Event::Focus(has_focus) => Some(*has_focus),
            _ => None,
        });
        if let Some(has_focus) = latest_focus {
            for gamepad in self.slots.iter_mut().flatten() {
                gamepad.release_all(events);
            }
            self.has_focus = has_focus;
        }
        for (device, change) in self.driver.take_changes() {
            let Some(slot) = self.slot_for(device) else { continue };
            let gamepad = self.slots[slot].get_or_insert_with(|| Gamepad::new(device, slot as u8));
            if self.has_focus || matches!(change, Change::Plugged(_)) {
                gamepad.apply(change, events, now);
            }
            if change == Change::Plugged(false) {
                self.slots[slot] = None;
            }
        }
        for gamepad in self.slots.iter_mut().flatten() {
            gamepad.repeat(events, now);
        }
    }

    /// The index in `slots` of a device, or else of the first free slot. `None` if all are taken.
    fn slot_for(&self, device: DeviceId) -> Option<usize> {
        let holds_device =
            |slot: &Option<Gamepad>| slot.as_ref().is_some_and(|gamepad| gamepad.device == device);
        let own_slot = self.slots.iter().position(holds_device);
        own_slot.or_else(|| self.slots.iter().position(Option::is_none))
    }
}

struct Gamepad {
    /// The number that the app knows the gamepad by.
    slot: u8,
    device: DeviceId,
    held: Vec<Pad>,
    stick_x: f32,
    stick_y: f32,
    /// The button that was pressed last, if it is one that repeats, and when it next does.
    repeating: Option<(Pad, Instant)>,
}

impl Gamepad {
    fn new(device: DeviceId, slot: u8) -> Self {
        Self { slot, device, held: Vec::new(), stick_x: 0.0, stick_y: 0.0, repeating: None }
    }

    fn send(&self, event: Event, events: &mut Vec<Event>) {
        events.extend([Event::FromGamepad(self.slot), event]);
    }

    fn apply(&mut self, change: Change, events: &mut Vec<Event>, now: Instant) {
        match change {
            Change::Plugged(is_plugged) => {
                self.release_all(events);
                self.send(Event::Gamepad { is_plugged }, events);
            }
            Change::Button(button, is_down) => self.set_button(button, is_down, events, now),
            Change::StickX(x) => {
                if without_dead_zone(x) != without_dead_zone(self.stick_x) {
                    self.send(Event::Stick(without_dead_zone(x)), events);
                }
                self.stick_x = x;
                self.update_stick_direction(events, now);
            }
            Change::StickY(y) => {
                self.stick_y = y;
                self.update_stick_direction(events, now);
            }
        }
    }

    /// Presses the one direction in which the stick is pushed furthest, and releases the others.
    fn update_stick_direction(&mut self, events: &mut Vec<Event>, now: Instant) {
        // The held direction's lower threshold gives it a lead, so a diagonal does not flutter.
        let strength = |direction: Direction| {
            let (dx, dy) = direction.step();
            let push = self.stick_x * dx as f32 + self.stick_y * dy as f32;
            let is_held = self.held.contains(&Pad::Stick(direction));
            push - if is_held { RELEASE_THRESHOLD } else { PRESS_THRESHOLD }
        };
        let strongest =
            Direction::ALL.into_iter().max_by(|&a, &b| strength(a).total_cmp(&strength(b)));
        let pushed = strongest.filter(|&direction| strength(direction) > 0.0);
        for direction in Direction::ALL {
            self.set_button(Pad::Stick(direction), pushed == Some(direction), events, now);
        }
    }

    fn set_button(&mut self, button: Pad, is_down: bool, events: &mut Vec<Event>, now: Instant) {
        let was_down = self.held.contains(&button);
        if is_down && !was_down {
            self.held.push(button);
            let repeats = !matches!(button, Pad::A | Pad::B | Pad::Y | Pad::Select | Pad::Start);
            self.repeating = repeats.then_some((button, now + REPEAT_DELAY));
            self.send(Event::KeyDown { key: Key::Pad(button), is_repeat: false }, events);
        } else if was_down && !is_down {
            self.held.retain(|&held| held != button);
            self.send(Event::KeyUp(Key::Pad(button)), events);
        }
    }

    /// Repeats the held button if that is due, as a keyboard would.
    fn repeat(&mut self, events: &mut Vec<Event>, now: Instant) {
        if let Some((button, due)) = self.repeating
            && due <= now
            && self.held.contains(&button)
        {
            self.repeating = Some((button, now + REPEAT_INTERVAL));
            self.send(Event::KeyDown { key: Key::Pad(button), is_repeat: true }, events);
        }
    }

    fn release_all(&mut self, events: &mut Vec<Event>) {
        for button in std::mem::take(&mut self.held) {
            self.send(Event::KeyUp(Key::Pad(button)), events);
        }
        if self.stick_x != 0.0 {
            self.send(Event::Stick(0.0), events);
        }
        self.stick_x = 0.0;
        self.stick_y = 0.0;
    }
}

/// A stick's position, rescaled so that it is 0 throughout the dead zone and still reaches ±1.
fn without_dead_zone(position: f32) -> f32 {
    ((position.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0).copysign(position)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_is_one_direction_at_a_time_and_unplugging_lets_go() {
        use Change::*;
        let mut gamepad = Gamepad::new(0, 1);
        let mut events = Vec::new();
        let now = Instant::now();
        let wobble =
            [StickY(0.1), StickY(0.6), StickY(0.5), StickX(0.1), StickY(0.6), StickX(-1.0)];
        for change in wobble {
            gamepad.apply(change, &mut events, now);
        }
        gamepad.repeat(&mut events, now + REPEAT_DELAY);
        gamepad.apply(Plugged(false), &mut events, now);
        let [down, left] = [Direction::Down, Direction::Left].map(|way| Key::Pad(Pad::Stick(way)));
        let expected = [
            Event::KeyDown { key: down, is_repeat: false },
            Event::Stick(-1.0),
            Event::KeyDown { key: left, is_repeat: false },
            Event::KeyUp(down),
            Event::KeyDown { key: left, is_repeat: true },
            Event::KeyUp(left),
            Event::Stick(0.0),
            Event::Gamepad { is_plugged: false },
        ];
        assert_eq!(events, expected.map(|event| [Event::FromGamepad(1), event]).concat());
    }
}
