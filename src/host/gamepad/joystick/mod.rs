//! Gamepads on Linux: the kernel's `js*` devices, which need no library.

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

use super::{Change, DeviceId};
use crate::base::bits;
use crate::engine::controls::Pad;
use crate::engine::input::Direction::{Down, Left, Right, Up};

const SEARCH_INTERVAL: Duration = Duration::from_millis(500);
/// The most gamepad changes that are queued, or taken in one poll, so that a device which floods
/// the queue cannot stall a frame.
const MAX_WAITING: usize = 256;

// These are the kernel's codes, from `linux/input-event-codes.h`.
const JOYSTICK_BUTTONS: Range<usize> = 0x120..0x130;
const GAMEPAD_BUTTONS: Range<usize> = 0x130..0x140;
/// The kernel's codes for the axes of hats (directional pads). Each hat has two, x and then y.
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

/// Sends a device's button and stick changes until it is unplugged. The result means nothing; it is
/// an `Option` so that the body can use `?`.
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
            if !is_gamepad && is_press(event) {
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
    /// Reads a device's model, buttons and axes: from `/sys`, or for a FIFO `js0` from the folder
    /// `js0.device` beside it. A device with no such description is taken for an Xbox pad.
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

    /// Whether the kernel's button codes say which button is which. Without a driver for the model,
    /// the kernel just hands out codes in order. The sign of that is the code of a "C" button on a
    /// pad with too few buttons to have one.
    fn has_meaningful_codes(&self) -> bool {
        const C_BUTTON: usize = 0x132;
        const FULL_SET: usize = 15;
        let is_in_a_row = self.buttons.contains(&C_BUTTON) && self.buttons.len() < FULL_SET;
        self.buttons[0] == GAMEPAD_BUTTONS.start && !is_in_a_row
    }

    /// The index by which joystick events refer to the axis with this kernel code, if there is one.
    fn axis_number(&self, code: usize) -> Option<usize> {
        self.axes.iter().position(|&axis| axis == code)
    }
}

/// The codes in one of the kernel's lists of capabilities, in rising order. Such a list is a bit
/// set, written as hexadecimal words with the highest first.
fn capability_codes(list: &str) -> Vec<usize> {
    let mut codes = Vec::new();
    for (index, word) in list.split_whitespace().rev().enumerate() {
        let word = u64::from_str_radix(word, 16).unwrap_or(0);
        codes.extend(bits::members(word).map(|bit| index * usize::BITS as usize + bit));
    }
    codes
}

/// SDL's database of gamepad mappings, one to a line, as extracted by the build script.
const SDL_MAPPINGS: &str = include_str!(concat!(env!("OUT_DIR"), "/gamepads.txt"));

/// The SDL mapping of the left stick and the hat (directional pad), which nearly all pads share.
const STICK_AND_HAT: &str = "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8";
/// The most common order of buttons on an unknown device that calls itself a gamepad.
const USUAL_GAMEPAD: &str = "x:b0,a:b1,b:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9";
/// The most common order of buttons on an unknown device that calls itself a joystick.
const USUAL_JOYSTICK: &str =
    "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9";

/// The vendor ids of Sony and Nintendo, whose drivers swap the codes of the top and left face
/// buttons, compared with an Xbox pad.
const VENDORS_WITH_X_ON_TOP: [u16; 2] = [0x054C, 0x057E];

// These are the kernel's kinds of event. Events that only report the state at opening have others.
const BUTTON_EVENT: u8 = 1;
const AXIS_EVENT: u8 = 2;

/// An event as the kernel sends it: four bytes of time, two of value, one for the kind (button or
/// axis), and one for the index of that button or axis.
type RawEvent = [u8; 8];

/// A button or an axis of a device, identified by the index that the kernel's events give it.
#[derive(Clone, Copy, PartialEq)]
enum Input {
    Button(usize),
    Axis {
        number: usize,
        /// The factor for the axis's position: −1 where it is read backwards, and otherwise 1.
        sign: f32,
    },
}

/// A control of the standard gamepad that the app knows.
#[derive(Clone, Copy)]
enum Control {
    Button(Pad),
    StickX,
    StickY,
}

/// One of a device's inputs, and the control that it stands for.
type Binding = (Input, Control);

/// Which of a device's numbered buttons and axes is which control of a gamepad.
///
/// Mappings are in SDL's format: `GUID,name,a:b1,leftx:a0,dpup:h0.1,…`. SDL's `a` is the bottom
/// button, `b` the right one, `x` the left one and `y` the top one.
struct Mapping {
    bindings: Vec<Binding>,
    /// Whether the device is known to be a gamepad. If not, the bindings are a guess.
    is_certain: bool,
}

impl Mapping {
    /// Finds a device's mapping: a line for its exact model, or else its kernel button codes if
    /// they are meaningful, or else a line for another version of the model, or else a guess. The
    /// player's lines, in `own_mappings`, come before SDL's.
    fn of(device: &Device, own_mappings: &str) -> Self {
        let mut lines: Vec<&str> = own_mappings.lines().chain(SDL_MAPPINGS.lines()).collect();
        // A line with a checksum is for one name among several devices with the same numbers, so
        // SDL's lines of that kind go last.
        lines.sort_by_key(|line| line.contains(",crc:") && !own_mappings.contains(line));
        let is_for_this_model = |line: &&&str| model_of(line) == Some(device.model);
        let is_for_other_version = |line: &&&str| {
            model_of(line).is_some_and(|model| is_other_version(model, device.model))
        };
        let bindings = if let Some(line) = lines.iter().find(is_for_this_model) {
            parse_bindings(line, device)
        } else if device.has_meaningful_codes() {
            bindings_by_codes(device)
        } else if let Some(line) = lines.iter().find(is_for_other_version) {
            parse_bindings(line, device)
        } else {
            return Self { bindings: guess_bindings(device), is_certain: false };
        };
        Self { bindings, is_certain: true }
    }

    /// The button and stick changes that a kernel event stands for: none if it is unbound or
    /// invalid.
    fn decode(&self, event: RawEvent) -> impl Iterator<Item = Change> {
        let [.., low, high, kind, number] = event;
        let value = i16::from_ne_bytes([low, high]);
        let event_number = usize::from(number);
        self.bindings.iter().filter_map(move |&(input, control)| {
            let position = match (input, kind, value) {
                (Input::Button(number), BUTTON_EVENT, 0 | 1) if number == event_number => {
                    f32::from(value)
                }
                (Input::Axis { number, sign }, AXIS_EVENT, _) if number == event_number => {
                    sign * (f32::from(value) / f32::from(i16::MAX)).max(-1.0)
                }
                _ => return None,
            };
            Some(match control {
                Control::Button(button) => Change::Button(button, position > 0.5),
                Control::StickX => Change::StickX(position),
                Control::StickY => Change::StickY(position),
            })
        })
    }
}

/// Whether an event says that some button went down.
fn is_press([.., low, high, kind, _]: RawEvent) -> bool {
    kind == BUTTON_EVENT && i16::from_ne_bytes([low, high]) == 1
}

/// The model named by the GUID that starts a line of SDL mappings, or `None` if it has no vendor.
/// The GUID is eight little-endian numbers of four hex digits.
fn model_of(line: &str) -> Option<Model> {
    let number = |index: usize| {
        let digits = line.trim().get(4 * index..4 * index + 4)?;
        u16::from_str_radix(digits, 16).ok().map(u16::swap_bytes)
    };
    let model =
        Model { bus: number(0)?, vendor: number(2)?, product: number(4)?, version: number(6)? };
    (model.vendor != 0).then_some(model)
}

/// Whether two models differ at most in their versions, and number their buttons alike. A driver
/// that renumbers the buttons says so by the version's highest bit.
fn is_other_version(a: Model, b: Model) -> bool {
    let without_version = |model: Model| Model { version: model.version & 0x8000, ..model };
    without_version(a) == without_version(b)
}

/// The bindings in a line of mappings, less those that the app or the device has no use for.
fn parse_bindings(line: &str, device: &Device) -> Vec<Binding> {
    let fields = line.split(',').filter_map(|field| field.trim().split_once(':'));
    let binding = |(control, input)| Some((parse_input(input, device)?, parse_control(control)?));
    fields.filter_map(binding).collect()
}

fn parse_control(name: &str) -> Option<Control> {
    Some(Control::Button(match name {
        "leftx" => return Some(Control::StickX),
        "lefty" => return Some(Control::StickY),
        "a" => Pad::A,
        "b" => Pad::B,
        "x" => Pad::X,
        "y" => Pad::Y,
        "leftshoulder" => Pad::LeftShoulder,
        "rightshoulder" => Pad::RightShoulder,
        "back" => Pad::Select,
        "start" => Pad::Start,
        "dpup" => Pad::Cross(Up),
        "dpdown" => Pad::Cross(Down),
        "dpleft" => Pad::Cross(Left),
        "dpright" => Pad::Cross(Right),
        _ => return None,
    }))
}

/// Reads SDL's name for an input. `b3` is a button, and `h0.4` one direction of a hat. `a1` is an
/// axis, which `-a1` and `a1~` reverse.
fn parse_input(text: &str, device: &Device) -> Option<Input> {
    if let Some(number) = text.strip_prefix('b') {
        return Some(Input::Button(number.parse().ok()?));
    }
    // SDL numbers hats apart from the other axes, and the kernel does not.
    let (hats, others): (Vec<usize>, Vec<usize>) =
        device.axes.iter().partition(|code| HAT_AXES.contains(code));
    let (code, sign) = if let Some(hat) = text.strip_prefix('h') {
        let (hat, direction) = hat.split_once('.')?;
        let (axis_pairs, _) = hats.as_chunks();
        let &[x, y] = axis_pairs.get(hat.parse::<usize>().ok()?)?;
        match direction {
            "1" => (y, -1.0),
            "2" => (x, 1.0),
            "4" => (y, 1.0),
            "8" => (x, -1.0),
            _ => return None,
        }
    } else {
        let index: usize = text.trim_matches(['+', '-', '~']).strip_prefix('a')?.parse().ok()?;
        let is_reversed = text.starts_with('-') != text.ends_with('~');
        (*others.get(index)?, if is_reversed { -1.0 } else { 1.0 })
    };
    Some(Input::Axis { number: device.axis_number(code)?, sign })
}

/// The bindings of a pad whose kernel codes say which button is which, such as 0x130 for A.
fn bindings_by_codes(device: &Device) -> Vec<Binding> {
    let has_x_on_top = VENDORS_WITH_X_ON_TOP.contains(&device.model.vendor);
    let mut bindings = parse_bindings(STICK_AND_HAT, device);
    for (number, code) in device.buttons.iter().enumerate() {
        let button = match code {
            0x130 => Pad::A,
            0x131 => Pad::B,
            0x133 if has_x_on_top => Pad::Y,
            0x134 if has_x_on_top => Pad::X,
            0x133 => Pad::X,
            0x134 => Pad::Y,
            0x136 => Pad::LeftShoulder,
            0x137 => Pad::RightShoulder,
            0x13A => Pad::Select,
            0x13B => Pad::Start,
            0x220 | 0x2C2 => Pad::Cross(Up),
            0x221 | 0x2C3 => Pad::Cross(Down),
            0x222 | 0x2C0 => Pad::Cross(Left),
            0x223 | 0x2C1 => Pad::Cross(Right),
            _ => continue,
        };
        bindings.push((Input::Button(number), Control::Button(button)));
    }
    bindings
}

/// The likeliest bindings for a device that has no SDL mapping, and whose kernel codes do not say
/// which button is which.
fn guess_bindings(device: &Device) -> Vec<Binding> {
    let is_gamepad = GAMEPAD_BUTTONS.contains(&device.buttons[0]);
    let buttons = if is_gamepad { USUAL_GAMEPAD } else { USUAL_JOYSTICK };
    [parse_bindings(buttons, device), parse_bindings(STICK_AND_HAT, device)].concat()
}
