//! A gamepad, as a FIFO that carries the kernel's joystick events.

use std::fs::{self, File};
use std::io::Write;
use std::thread::sleep;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::crashes::records;
use crate::desk::{Desk, Window, eventually};
use crate::{count, desk};

pub const A: u8 = 0;
pub const B: u8 = 1;
const X: u8 = 2;
const START: u8 = 7;
const STICK_X: u8 = 0;
pub const CROSS_X: u8 = 6;
pub const CROSS_Y: u8 = 7;

pub struct Gamepad(File);

impl Gamepad {
    /// Waits until the program has opened it.
    pub fn plug(desk: &Desk) -> Self {
        desk.tool("mkfifo js0");
        Self(File::options().write(true).open(desk.path("js0")).unwrap())
    }

    pub fn write(&mut self, kind: u8, number: u8, value: i16) {
        let [low, high] = value.to_ne_bytes();
        self.0.write_all(&[0, 0, 0, 0, low, high, kind, number]).unwrap();
    }

    fn send(&mut self, kind: u8, number: u8, value: i16) {
        self.write(kind, number, value);
        sleep(Duration::from_millis(60));
    }

    fn tap(&mut self, button: u8) -> &mut Self {
        [1, 0].into_iter().for_each(|value| self.send(1, button, value));
        self
    }

    fn flick(&mut self, axis: u8, way: i16) -> &mut Self {
        [way * i16::MAX, 0].into_iter().for_each(|value| self.send(2, axis, value));
        self
    }
}

/// Whether a button has the focus, as on the pause menu and on a result.
fn has_card(window: &Window) -> bool {
    let frame = window.screenshot();
    let is_lit = |pixel: &&image::Rgb<u8>| pixel[0] < 120 && pixel[1] > 210 && pixel[2] > 225;
    frame.pixels().filter(is_lit).count() > 4000 && count(&frame, [0x1F, 0x24, 0x50]) > 5000
}

#[test]
fn a_gamepad_alone_plays_each_full_game_to_its_result_and_is_unplugged_on_the_way() {
    let desk = desk();
    // Short games: three lives with a fast ball, and a puzzle that two moves do not solve.
    fs::create_dir(desk.path("home")).unwrap();
    let options = r#"{"breakout": {"difficulty": "hard"}, "fifteen": {"size": "3x3"}}"#;
    fs::write(
        desk.path("home/progress.json"),
        format!(r#"{{"version": 1, "options": {options}}}"#),
    )
    .unwrap();
    let window = desk.open(&mut desk.centicade(""));
    let mut pad = Gamepad::plug(&desk);
    for (mode, title) in
        [("breakout", "Breakout"), ("snake", "Snake"), ("fifteen", "Fifteen Puzzle")]
    {
        let save = desk.path(&format!("home/saves/{mode}.replay"));
        pad.tap(A).tap(A);
        window.wait_for_title(title);
        pad.tap(X).flick(CROSS_Y, -1);
        eventually("play to begin", || save.exists().then_some(()));
        drop(pad);
        eventually("the pause", || has_card(&window).then_some(()));
        pad = Gamepad::plug(&desk);
        pad.tap(START);
        if mode == "breakout" {
            pad.send(2, STICK_X, i16::MIN);
        }
        while save.exists() {
            pad.tap(if mode == "breakout" { A } else { X });
        }
        pad.send(2, STICK_X, 0);
        eventually("the result", || has_card(&window).then_some(()));
        pad.tap(B);
        window.wait_for_title("Centicade");
        pad.flick(CROSS_X, 1);
    }
    assert!(records(&desk).iter().any(|record| record["mode"] == "breakout"));
    assert_eq!((window.close(), desk.errors().as_str()), (Some(0), ""));
}

#[test]
fn garbage_from_a_gamepad_does_no_harm() {
    let desk = desk();
    let window =
        desk.open(&mut desk.centicade("play bounce --set stage=walls --record game.replay"));
    let (mut pad, mut garbage) = (Gamepad::plug(&desk), vec![0; 1_000_003]);
    Xoshiro256PlusPlus::seed_from_u64(1).fill_bytes(&mut garbage);
    pad.0.write_all(&garbage).unwrap();
    eventually("a press after it", || {
        pad.tap(A);
        fs::read_to_string(desk.path("game.replay"))
            .ok()
            .filter(|text| text.contains("press action"))
    });
    assert_eq!((window.close(), desk.errors().as_str()), (Some(0), ""));
}
