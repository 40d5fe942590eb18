//! Gamepads on Linux: the kernel's `js*` devices, which need no library.

mod mapping;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::ops::{Range, RangeInclusive};
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use mapping::Mapping;

use super::{Change, DeviceId};

const SEARCH_INTERVAL: Duration = Duration::from_millis(500);
/// The most changes that are taken for one frame, so that a device which floods cannot stall it.
const MAX_WAITING: usize = 256;

// These are the kernel's codes, from `linux/input-event-codes.h`.
const JOYSTICK_BUTTONS: Range<usize> = 0x120..0x130;
const GAMEPAD_BUTTONS: Range<usize> = 0x130..0x140;
/// The kernel's codes for the axes of hats. Each hat has two, x and then y.
const HAT_AXES: RangeInclusive<usize> = 0x10..=0x17;

/// Finds gamepads and reads them, on other threads.
pub(super) struct Driver {
    changes: Receiver<(DeviceId, Change)>,
}

impl Driver {
    /// Starts looking in `/dev/input`, or in the folder that `CENTICADE_GAMEPADS` names.
    pub(super) fn open() -> Self {
        let (sender, changes) = mpsc::sync_channel(MAX_WAITING);
        let folder = std::env::var_os("CENTICADE_GAMEPADS").unwrap_or("/dev/input".into());
        thread::spawn(move || watch_folder(Path::new(&folder), &sender));
        Self { changes }
    }

    /// What the gamepads have done since the last call.
    pub(super) fn take_changes(&mut self) -> Vec<(DeviceId, Change)> {
        self.changes.try_iter().take(MAX_WAITING).collect()
    }
}

/// Keeps a reading thread on each device in a folder, for as long as the program runs.
fn watch_folder(folder: &Path, changes: &SyncSender<(DeviceId, Change)>) {
    let mut readers = HashMap::<DeviceId, JoinHandle<_>>::new();
    loop {
        readers.retain(|_, reader| !reader.is_finished());
        for (id, path) in devices_in(folder) {
            let changes = changes.clone();
            let start_reader = || thread::spawn(move || read_device(&path, id, &changes));
            readers.entry(id).or_insert_with(start_reader);
        }
        thread::sleep(SEARCH_INTERVAL);
    }
}

/// The `js*` devices and FIFOs in a folder. Each one's inode number serves as its id.
fn devices_in(folder: &Path) -> Vec<(DeviceId, PathBuf)> {
    let Ok(entries) = folder.read_dir() else { return Vec::new() };
    let mut devices = Vec::new();
    for entry in entries.flatten() {
        if entry.file_name().to_string_lossy().starts_with("js")
            && let Ok(file) = entry.path().metadata()
            && (file.file_type().is_char_device() || file.file_type().is_fifo())
        {
            devices.push((file.ino(), entry.path()));
        }
    }
    devices
}

/// Sends a device's changes until it is unplugged. The result only lets `?` end it early.
fn read_device(path: &Path, id: DeviceId, changes: &SyncSender<(DeviceId, Change)>) -> Option<()> {
    let own_mappings = std::env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
    let mapping = Mapping::of(&Device::at(path)?, &own_mappings);
    let mut file = File::open(path).ok()?;
    let send = |change| changes.send((id, change)).ok();
    // Lamps and keyboards pose as joysticks too. Such a device counts from its first press.
    let mut is_gamepad = mapping.is_certain;
    if is_gamepad {
        send(Change::Plugged(true))?;
    }
    let mut bytes = [0; 512];
    while let Ok(length @ 1..) = file.read(&mut bytes) {
        let (events, _) = bytes[..length].as_chunks();
        for &event in events {
            if !is_gamepad && mapping::is_press(event) {
                is_gamepad = true;
                send(Change::Plugged(true))?;
            }
            if is_gamepad {
                for change in mapping.decode(event) {
                    send(change)?;
                }
            }
        }
    }
    if is_gamepad {
        send(Change::Plugged(false))?;
    }
    Some(())
}

/// The numbers by which a model of device is known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Model {
    bus: u16,
    vendor: u16,
    product: u16,
    version: u16,
}

/// A joystick device, as the kernel describes it.
struct Device {
    model: Model,
    /// The kernel's code for each button, in the order in which events number them.
    buttons: Vec<usize>,
    /// The kernel's code for each axis, in the order in which events number them.
    axes: Vec<usize>,
}

impl Device {
    /// Reads the description of `/dev/input/js0` from `/sys`, and that of a FIFO `js0` from the
    /// folder `js0.device` beside it. A device with no description is taken for an Xbox pad.
    fn at(path: &Path) -> Option<Self> {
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
        let model = Model {
            bus: number("id/bustype").unwrap_or(0),
            vendor: number("id/vendor").unwrap_or(0),
            product: number("id/product").unwrap_or(0),
            version: number("id/version").unwrap_or(0),
        };
        Self::described(model, &keys, &axes)
    }

    /// Makes a device from the kernel's lists of its keys and axes. Gives `None` for a motion
    /// sensor or a tablet, which the kernel offers as joysticks too.
    fn described(model: Model, keys: &str, axes: &str) -> Option<Self> {
        let mut buttons = capability_codes(keys);
        buttons.retain(|&code| code >= JOYSTICK_BUTTONS.start);
        let is_joystick = *buttons.first()? < GAMEPAD_BUTTONS.end;
        is_joystick.then(|| Self { model, buttons, axes: capability_codes(axes) })
    }

    fn xbox() -> Self {
        Self {
            model: Model::default(),
            buttons: vec![0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B],
            axes: vec![0, 1, 2, 3, 4, 5, 0x10, 0x11],
        }
    }

    /// Whether the device's codes say which button is which. With no driver for a model, the kernel
    /// only hands out codes in a row. That shows in a "C" button, on a pad too small to have one.
    fn has_meaningful_codes(&self) -> bool {
        const C_BUTTON: usize = 0x132;
        const FULL_SET: usize = 15;
        let is_in_a_row = self.buttons.contains(&C_BUTTON) && self.buttons.len() < FULL_SET;
        self.buttons[0] == GAMEPAD_BUTTONS.start && !is_in_a_row
    }

    /// The number that events give the axis with this code.
    fn axis_number(&self, code: usize) -> Option<usize> {
        self.axes.iter().position(|&axis| axis == code)
    }
}

/// The codes in one of the kernel's lists of capabilities, in rising order. Such a list is a bit
/// set, written as hexadecimal words with the highest first.
fn capability_codes(list: &str) -> Vec<usize> {
    const WORD_BITS: usize = usize::BITS as usize;
    let mut codes = Vec::new();
    for (index, word) in list.split_whitespace().rev().enumerate() {
        let word = usize::from_str_radix(word, 16).unwrap_or(0);
        for bit in 0..WORD_BITS {
            if word >> bit & 1 == 1 {
                codes.push(index * WORD_BITS + bit);
            }
        }
    }
    codes
}
