//! What the kernel says of a joystick device: its make, its buttons and its axes.

use std::fs;
use std::ops::{Range, RangeInclusive};
use std::os::unix::fs::FileTypeExt;
use std::path::Path;

// The kernel's codes, from `linux/input-event-codes.h`.
pub(super) const JOYSTICK_BUTTONS: Range<usize> = 0x120..0x130;
pub(super) const GAMEPAD_BUTTONS: Range<usize> = 0x130..0x140;
/// Each hat has two axes, x and then y.
pub(super) const HAT_AXES: RangeInclusive<usize> = 0x10..=0x17;

/// The numbers by which a make of device is known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Make {
    pub(super) bus: u16,
    pub(super) vendor: u16,
    pub(super) product: u16,
    pub(super) version: u16,
}

pub(super) struct Device {
    pub(super) make: Make,
    /// The kernel's code for each button, in the order in which events number them.
    pub(super) buttons: Vec<usize>,
    /// The kernel's code for each axis, in the order in which events number them.
    pub(super) axes: Vec<usize>,
}

impl Device {
    /// Reads the description of `/dev/input/js0` from `/sys`, and that of a FIFO `js0` from the
    /// folder `js0.device` beside it. With no description, it is taken for an Xbox pad.
    pub(super) fn at(path: &Path) -> Option<Self> {
        let folder = if path.metadata().ok()?.file_type().is_char_device() {
            Path::new("/sys/class/input").join(path.file_name()?).join("device")
        } else {
            path.with_extension("device")
        };
        let read = |name: &str| fs::read_to_string(folder.join(name)).ok();
        let Some((keys, axes)) = read("capabilities/key").zip(read("capabilities/abs")) else {
            return Some(Self::xbox());
        };
        let number = |name: &str| u16::from_str_radix(read(name)?.trim(), 16).ok();
        let [bus, vendor, product, version] =
            ["id/bustype", "id/vendor", "id/product", "id/version"]
                .map(|name| number(name).unwrap_or(0));
        Self::described(Make { bus, vendor, product, version }, &keys, &axes)
    }

    /// `None` for a motion sensor or a tablet, which the kernel offers as joysticks too.
    pub(super) fn described(make: Make, keys: &str, axes: &str) -> Option<Self> {
        let buttons = Vec::from_iter(set_bits(keys).filter(|&code| code >= JOYSTICK_BUTTONS.start));
        let is_joystick = *buttons.first()? < GAMEPAD_BUTTONS.end;
        is_joystick.then(|| Self { make, buttons, axes: set_bits(axes).collect() })
    }

    pub(super) fn xbox() -> Self {
        Self {
            make: Make::default(),
            buttons: vec![0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B],
            axes: vec![0, 1, 2, 3, 4, 5, 0x10, 0x11],
        }
    }

    /// Whether its codes tell its buttons apart. With no driver for a make, the kernel only hands
    /// out codes in a row. That shows in a "C" button, on a pad too small to have one.
    pub(super) fn has_meaningful_codes(&self) -> bool {
        const C_BUTTON: usize = 0x132;
        const FULL_SET: usize = 15;
        let is_in_a_row = self.buttons.contains(&C_BUTTON) && self.buttons.len() < FULL_SET;
        self.buttons[0] == GAMEPAD_BUTTONS.start && !is_in_a_row
    }

    /// The number that events give the axis with this code.
    pub(super) fn axis_number(&self, code: usize) -> Option<usize> {
        self.axes.iter().position(|&axis| axis == code)
    }
}

/// The bits that are set in one of the kernel's lists of capabilities.
fn set_bits(list: &str) -> impl Iterator<Item = usize> {
    let words =
        list.split_whitespace().rev().map(|word| usize::from_str_radix(word, 16).unwrap_or(0));
    let width = usize::BITS as usize;
    words.enumerate().flat_map(move |(index, word)| {
        (0..width).filter(move |bit| word >> bit & 1 == 1).map(move |bit| index * width + bit)
    })
}
