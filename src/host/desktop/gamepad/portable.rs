//! Gamepads on systems other than Linux, where gilrs needs no development package.

use gilrs::{Axis, Button, EventType, Gilrs};

use super::Change;
use crate::engine::controls::Pad;
use crate::engine::input::Direction;

/// `None` where the system has no gamepads to offer.
pub(super) struct Source(Option<Gilrs>);

impl Source {
    pub(super) fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    pub(super) fn poll(&mut self, mut take: impl FnMut(u64, Change)) {
        let events = std::iter::from_fn(|| self.0.as_mut()?.next_event());
        let changes =
            events.filter_map(|event| Some((usize::from(event.id), change(event.event)?)));
        changes.for_each(|(id, change)| take(id as u64, change));
    }
}

fn change(event: EventType) -> Option<Change> {
    Some(match event {
        EventType::Connected => Change::Plugged(true),
        EventType::Disconnected => Change::Plugged(false),
        EventType::ButtonPressed(it, _) => Change::Button(button(it)?, true),
        EventType::ButtonReleased(it, _) => Change::Button(button(it)?, false),
        EventType::AxisChanged(Axis::LeftStickX, x, _) => Change::StickX(x),
        EventType::AxisChanged(Axis::LeftStickY, y, _) => Change::StickY(-y),
        _ => return None,
    })
}

fn button(button: Button) -> Option<Pad> {
    Some(match button {
        Button::South => Pad::A,
        Button::East => Pad::B,
        Button::West => Pad::X,
        Button::North => Pad::Y,
        Button::LeftTrigger => Pad::LeftShoulder,
        Button::RightTrigger => Pad::RightShoulder,
        Button::Select => Pad::Select,
        Button::Start => Pad::Start,
        Button::DPadLeft => Pad::Cross(Direction::Left),
        Button::DPadRight => Pad::Cross(Direction::Right),
        Button::DPadUp => Pad::Cross(Direction::Up),
        Button::DPadDown => Pad::Cross(Direction::Down),
        _ => return None,
    })
}
