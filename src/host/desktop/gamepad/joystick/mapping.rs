//! Which of a device's numbered buttons and axes is which control of a gamepad.
//!
//! Mappings are in SDL's format: `GUID,name,a:b1,leftx:a0,dpup:h0.1,…`. SDL's `a` is the bottom
//! button, `b` the right one, `x` the left one and `y` the top one.

use super::super::Change;
use super::{Device, GAMEPAD_BUTTONS, HAT_AXES, Model};
use crate::engine::controls::Pad;
use crate::engine::input::Direction::{Down, Left, Right, Up};

/// SDL's list of mappings, one to a line, which the build script takes from its source.
pub(super) const SDL_MAPPINGS: &str = include_str!(concat!(env!("OUT_DIR"), "/gamepads.txt"));

/// The mapping of the left stick and the hat, which nearly all pads share.
const STICK_AND_HAT: &str = "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8";
/// The most common order of buttons on an unknown device that calls itself a gamepad.
const USUAL_GAMEPAD: &str = "x:b0,a:b1,b:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9";
/// The most common order of buttons on an unknown device that calls itself a joystick.
const USUAL_JOYSTICK: &str =
    "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9";

/// The vendor ids of Sony and Nintendo, whose drivers give the code of an Xbox pad's left button to
/// the top one.
const VENDORS_WITH_X_ON_TOP: [u16; 2] = [0x054C, 0x057E];

// These are the kernel's kinds of event. Events that only report the state at opening have others.
const BUTTON_EVENT: u8 = 1;
const AXIS_EVENT: u8 = 2;

/// An event as the kernel sends it: four bytes of time, two of value, the kind and a number.
type RawEvent = [u8; 8];

/// A button or an axis of a device, by its number in events.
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

/// How one device's events become changes to a gamepad.
pub(super) struct Mapping {
    bindings: Vec<Binding>,
    /// Whether the device is known to be a gamepad.
    pub(super) is_certain: bool,
}

impl Mapping {
    /// Finds the best mapping for a device. `own_mappings` are the player's, one to a line, and come
    /// before SDL's.
    pub(super) fn of(device: &Device, own_mappings: &str) -> Self {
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

    /// The changes that an event makes. An event that makes no sense changes nothing.
    pub(super) fn decode(&self, event: RawEvent) -> impl Iterator<Item = Change> {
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
pub(super) fn is_press([.., low, high, kind, _]: RawEvent) -> bool {
    kind == BUTTON_EVENT && i16::from_ne_bytes([low, high]) == 1
}

/// The model that a line of mappings is for. Its GUID is eight little-endian numbers of four hex
/// digits.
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

/// The bindings of a pad whose driver gives each button the kernel's code for it.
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

/// The likeliest bindings for a device that is not listed, and whose codes say nothing.
fn guess_bindings(device: &Device) -> Vec<Binding> {
    let is_gamepad = GAMEPAD_BUTTONS.contains(&device.buttons[0]);
    let buttons = if is_gamepad { USUAL_GAMEPAD } else { USUAL_JOYSTICK };
    [parse_bindings(buttons, device), parse_bindings(STICK_AND_HAT, device)].concat()
}
