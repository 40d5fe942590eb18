#![cfg(target_pointer_width = "64")]

use std::fs;
use std::io::Write;
use std::process::Command;

use super::*;
use crate::engine::controls::Pad::{self, *};
use crate::engine::input::Direction::{Left, Up};

/// A device's bus, vendor, product and version; then its keys and its axes, as the kernel lists them.
type Description = ([&'static str; 4], &'static str, &'static str);

const XBOX_360: Description =
    (["0003", "045e", "028e", "0114"], "7cdb000000000000 0 0 0 0", "3003f");
const DUALSHOCK_4: Description =
    (["0003", "054c", "05c4", "8111"], "7fdb000000000000 0 0 0 0", "3003f");
const SWITCH_PRO: Description =
    (["0003", "057e", "2009", "8111"], "7ffb000000000000 0 0 0 0", "3001b");
const LOGITECH_DUAL_ACTION: Description =
    (["0003", "046d", "c216", "0110"], "fff00000000 0 0 0 0", "30027");
const UNLISTED_IN_A_ROW: Description =
    (["0003", "1234", "5678", "0100"], "1fff000000000000 0 0 0 0", "30027");
const LED_CONTROLLER: Description = (["0003", "26ce", "01a2", "0110"], "3f00000000 0 0 0 0", "ff");

fn press(number: u8) -> [u8; 8] {
    [0, 0, 0, 0, 1, 0, 1, number]
}

fn push(axis: u8, value: i16) -> [u8; 8] {
    let [low, high] = value.to_ne_bytes();
    [0, 0, 0, 0, low, high, 2, axis]
}

/// All that is heard of a device that is plugged in, sends these events and is pulled out.
fn through_fifo((ids, keys, axes): Description, events: Vec<[u8; 8]>) -> Vec<Change> {
    let folder = tempfile::tempdir().unwrap();
    let names = ["id/bustype", "id/vendor", "id/product", "id/version"];
    let capabilities = [("capabilities/key", keys), ("capabilities/abs", axes)];
    for (name, text) in names.into_iter().zip(ids).chain(capabilities) {
        let path = folder.path().join("js0.device").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, format!("{text}\n")).unwrap();
    }
    let fifo = folder.path().join("js0");
    assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    let (sender, changes) = mpsc::sync_channel(MAX_WAITING);
    thread::scope(|scope| {
        scope.spawn(|| read_device(&fifo, 0, &sender));
        let mut device = File::options().write(true).open(&fifo).unwrap();
        device.write_all(events.as_flattened()).unwrap();
    });
    changes.try_iter().map(|(_, change)| change).collect()
}

fn pressed(changes: &[Change]) -> Vec<Pad> {
    let button = |change: &Change| match *change {
        Change::Button(button, true) => Some(button),
        _ => None,
    };
    changes.iter().filter_map(button).collect()
}

#[test]
fn every_family_of_pad_has_its_buttons_in_the_same_places() {
    // The numbers of the bottom, right, left and top buttons, of Select and Start, and of the hat.
    for (description, buttons, hat) in [
        (XBOX_360, [0, 1, 2, 3, 6, 7], 6),
        (DUALSHOCK_4, [0, 1, 3, 2, 8, 9], 6),
        (SWITCH_PRO, [0, 1, 3, 2, 9, 10], 4),
        (LOGITECH_DUAL_ACTION, [1, 2, 0, 3, 8, 9], 4),
        (UNLISTED_IN_A_ROW, [1, 2, 0, 3, 8, 9], 4),
    ] {
        let mut events = Vec::from(buttons.map(press));
        events.extend([push(hat, i16::MIN), push(hat + 1, i16::MIN), push(0, i16::MAX)]);
        let changes = through_fifo(description, events);
        let expected = [A, B, X, Y, Select, Start, Cross(Left), Cross(Up)];
        assert_eq!(pressed(&changes), expected, "{description:?}");
        assert_eq!(changes[0], Change::Plugged(true));
        assert!(changes.ends_with(&[Change::StickX(1.0), Change::Plugged(false)]));
    }
}

#[test]
fn a_device_that_may_be_no_pad_is_not_heard_of_until_a_button_is_pressed() {
    let state_at_opening = [0, 0, 0, 0, 1, 0, 0x81, 0];
    assert_eq!(through_fifo(LED_CONTROLLER, vec![state_at_opening, push(0, i16::MIN)]), []);
    assert_eq!(
        through_fifo(LED_CONTROLLER, vec![press(0)]),
        [Change::Plugged(true), Change::Button(A, true), Change::Plugged(false)]
    );
    assert_eq!(through_fifo(LOGITECH_DUAL_ACTION, Vec::new()).len(), 2);
    for (keys, axes) in [("0", "3f"), ("1f0000 0 0 0 0", "3")] {
        assert!(Device::described(Model::default(), keys, axes).is_none());
    }
}

#[test]
fn another_version_of_a_listed_pad_has_its_mapping_and_the_players_own_comes_first() {
    let model = Model { bus: 3, vendor: 0x046D, product: 0xC216, version: 0x0999 };
    let device = Device::described(model, LOGITECH_DUAL_ACTION.1, "3").unwrap();
    let heard = |own, event| Mapping::of(&device, own).decode(event).collect::<Vec<_>>();
    assert_eq!(heard("", press(1)), [Change::Button(A, true)]);
    let own = "030000006d04000016c2000099090000,Mine,start:b1,dpleft:-a0,lefty:a1~,";
    assert_eq!(heard(own, press(1)), [Change::Button(Start, true)]);
    assert_eq!(heard(own, push(0, i16::MIN)), [Change::Button(Cross(Left), true)]);
    assert_eq!(heard(own, push(1, i16::MAX)), [Change::StickY(-1.0)]);
    assert!(SDL_MAPPINGS.lines().count() > 250);
}

#[test]
fn the_state_at_opening_and_nonsense_change_nothing() {
    let mapping = Mapping::of(&Device::xbox(), "");
    for [value, kind, number] in [[1, 0x81, 0], [9, 1, 0], [1, 1, 200], [1, 2, 200], [1, 7, 0]] {
        assert_eq!(mapping.decode([9, 9, 9, 9, value, 0, kind, number]).count(), 0);
    }
}
