//! Gamepads through the gilrs crate, in the page and on all systems but Linux. On Linux, building gilrs would need
//! a development package.

use gilrs::{Axis, Button, EventType, Gilrs};

use super::{Change, DeviceId};
use crate::engine::controls::Pad;
use crate::engine::input::Direction;

/// Reads gamepads through gilrs.
pub(super) struct Driver {
    /// The gilrs context, or `None` if gilrs could not start on this system.
    gilrs: Option<Gilrs>,
}

impl Driver {
    pub(super) fn open() -> Self {
        Self { gilrs: Gilrs::new().ok() }
    }

    /// What the gamepads have done since the last call.
    pub(super) fn take_changes(&mut self) -> Vec<(DeviceId, Change)> {
        let mut changes = Vec::new();
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            if let Some(change) = translate_event(event.event) {
                changes.push((usize::from(event.id) as DeviceId, change));
            }
        }
        changes
    }
}

fn translate_event(event: EventType) -> Option<Change> {
    Some(match event {
        EventType::Connected => Change::Plugged(true),
        EventType::Disconnected => Change::Plugged(false),
        EventType::ButtonPressed(button, _) => Change::Button(translate_button(button)?, true),
        EventType::ButtonReleased(button, _) => Change::Button(translate_button(button)?, false),
        EventType::AxisChanged(Axis::LeftStickX, x, _) => Change::StickX(x),
        EventType::AxisChanged(Axis::LeftStickY, y, _) => Change::StickY(-y),
        _ => return None,
    })
}

fn translate_button(button: Button) -> Option<Pad> {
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
