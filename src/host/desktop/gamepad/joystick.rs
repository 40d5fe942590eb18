//! Gamepads on Linux: the kernel's `js*` devices, which need no library.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Change;
use crate::engine::controls::Pad;
use crate::engine::input::Direction::{Down, Left, Right, Up};

const SEARCH_INTERVAL: Duration = Duration::from_millis(500);
/// A device that floods gets no more than this of a frame's attention.
const MOST_WAITING: usize = 256;

// The kernel's codes, from `linux/input-event-codes.h`.
const FIRST_JOYSTICK_BUTTON: usize = 0x120;
const FIRST_GAMEPAD_BUTTON: usize = 0x130;
const FIRST_DIGITIZER_BUTTON: usize = 0x140;

pub(super) struct Source(Receiver<(u64, Change)>);

impl Source {
    /// Looks in `/dev/input`, or in the folder that `CENTICADE_GAMEPADS` names.
    pub(super) fn open() -> Self {
        let (sender, changes) = mpsc::sync_channel(MOST_WAITING);
        let folder = std::env::var_os("CENTICADE_GAMEPADS").unwrap_or("/dev/input".into());
        thread::spawn(move || search(Path::new(&folder), &sender));
        Self(changes)
    }

    pub(super) fn poll(&mut self, mut take: impl FnMut(u64, Change)) {
        self.0.try_iter().take(MOST_WAITING).for_each(|(id, change)| take(id, change));
    }
}

/// Keeps a thread on each device.
fn search(folder: &Path, changes: &SyncSender<(u64, Change)>) {
    let mut readers = HashMap::<u64, JoinHandle<_>>::new();
    loop {
        readers.retain(|_, reader| !reader.is_finished());
        let entries = folder.read_dir().into_iter().flatten().flatten();
        for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("js")) {
            let Ok(file) = entry.path().metadata() else { continue };
            if file.file_type().is_char_device() || file.file_type().is_fifo() {
                let (changes, id) = (changes.clone(), file.ino());
                let start = || thread::spawn(move || read(&entry.path(), id, &changes));
                readers.entry(id).or_insert_with(start);
            }
        }
        thread::sleep(SEARCH_INTERVAL);
    }
}

/// Follows a device until it is unplugged.
fn read(path: &Path, id: u64, changes: &SyncSender<(u64, Change)>) -> Option<()> {
    let codes = Codes::of(path)?;
    let (mut device, mut bytes) = (File::open(path).ok()?, [0; 512]);
    let send = |change| changes.send((id, change)).ok();
    send(Change::Plugged(true))?;
    while let Ok(length @ 1..) = device.read(&mut bytes) {
        for &event in bytes[..length].as_chunks().0 {
            codes.decode(event).into_iter().try_for_each(send)?;
        }
    }
    send(Change::Plugged(false))
}

/// The kernel's code for each of a device's buttons and axes, which differ from make to make.
struct Codes {
    buttons: Vec<usize>,
    axes: Vec<usize>,
}

/// The bits that are set in one of the kernel's lists of capabilities.
fn bits(list: &str) -> impl Iterator<Item = usize> {
    let words =
        list.split_whitespace().rev().map(|word| usize::from_str_radix(word, 16).unwrap_or(0));
    let width = usize::BITS as usize;
    words.enumerate().flat_map(move |(index, word)| {
        (0..width).filter(move |bit| word >> bit & 1 == 1).map(move |bit| index * width + bit)
    })
}

impl Codes {
    /// `None` for a motion sensor or a tablet, which the kernel offers as joysticks too.
    fn of(device: &Path) -> Option<Self> {
        let folder =
            Path::new("/sys/class/input").join(device.file_name()?).join("device/capabilities");
        let is_real = device.metadata().ok()?.file_type().is_char_device();
        match ["key", "abs"].map(|name| fs::read_to_string(folder.join(name))) {
            [Ok(keys), Ok(axes)] if is_real => Self::listed(&keys, &axes),
            _ => Some(Self::xbox()),
        }
    }

    fn listed(keys: &str, axes: &str) -> Option<Self> {
        let buttons = Vec::from_iter(bits(keys).filter(|&code| code >= FIRST_JOYSTICK_BUTTON));
        (*buttons.first()? < FIRST_DIGITIZER_BUTTON)
            .then(|| Self { buttons, axes: bits(axes).collect() })
    }

    fn xbox() -> Self {
        let buttons = [0, 1, 3, 4, 6, 7, 10, 11].map(|offset| FIRST_GAMEPAD_BUTTON + offset);
        Self { buttons: buttons.into(), axes: vec![0, 1, 2, 3, 4, 5, 0x10, 0x11] }
    }

    /// An event is a time, a value, a kind and a number. Those that only report the state at
    /// opening are of other kinds, and are left out with all that makes no sense.
    fn decode(&self, [.., low, high, kind, number]: [u8; 8]) -> Vec<Change> {
        let (value, number) = (i16::from_ne_bytes([low, high]), usize::from(number));
        let position = (f32::from(value) / f32::from(i16::MAX)).max(-1.0);
        let cross = |less, more| {
            vec![
                Change::Button(Pad::Cross(less), position < -0.5),
                Change::Button(Pad::Cross(more), position > 0.5),
            ]
        };
        match (kind, self.buttons.get(number).and_then(|&code| button(code)), self.axes.get(number))
        {
            (1, Some(button), _) if matches!(value, 0 | 1) => {
                vec![Change::Button(button, value == 1)]
            }
            (2, _, Some(0)) => vec![Change::StickX(position)],
            (2, _, Some(1)) => vec![Change::StickY(position)],
            (2, _, Some(0x10)) => cross(Left, Right),
            (2, _, Some(0x11)) => cross(Up, Down),
            _ => Vec::new(),
        }
    }
}

/// Plain USB pads use the codes of a joystick, from 0x120.
fn button(code: usize) -> Option<Pad> {
    Some(match code {
        0x130 | 0x120 => Pad::A,
        0x131 | 0x121 => Pad::B,
        0x133 | 0x122 => Pad::X,
        0x134 | 0x123 => Pad::Y,
        0x136 | 0x124 => Pad::LeftShoulder,
        0x137 | 0x125 => Pad::RightShoulder,
        0x13A | 0x128 => Pad::Select,
        0x13B | 0x129 => Pad::Start,
        0x220 | 0x2C2 => Pad::Cross(Up),
        0x221 | 0x2C3 => Pad::Cross(Down),
        0x222 | 0x2C0 => Pad::Cross(Left),
        0x223 | 0x2C1 => Pad::Cross(Right),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn buttons_are_numbered_as_each_device_lists_them() {
        let press = |codes: &Codes, number| codes.decode([0, 0, 0, 0, 1, 0, 1, number]);
        // This pad's triggers are buttons too, so its Start comes two later.
        let with_triggers = Codes::listed("7fdb000000000000 0 0 0 0", "3003f").unwrap();
        assert_eq!(press(&with_triggers, 9), [Change::Button(Pad::Start, true)]);
        assert_eq!(press(&Codes::xbox(), 7), [Change::Button(Pad::Start, true)]);
        assert_eq!(with_triggers.axes, Codes::xbox().axes);
        assert!(
            Codes::listed("0", "3f").is_none() && Codes::listed("1f0000 0 0 0 0", "3").is_none()
        );
    }

    #[test]
    fn the_state_at_opening_and_nonsense_change_nothing() {
        for [value, kind, number] in [[1, 0x81, 0], [9, 1, 0], [1, 1, 200], [1, 2, 200], [1, 7, 0]]
        {
            assert_eq!(Codes::xbox().decode([9, 9, 9, 9, value, 0, kind, number]), []);
        }
    }
}
