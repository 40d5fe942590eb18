//! The Asteroids example, as a friend gets it: one program in an empty folder. `.ci/example` builds
//! it and runs these tests.

use std::fs::{self, File};

use image::RgbImage;

use crate::common::{fixture, png};
use crate::desk;
use crate::desk::{Desk, Window, eventually};

const GREEN: [u8; 3] = [0, 255, 0];
const MAGENTA: [u8; 3] = [255, 0, 255];

fn play(desk: &Desk) -> Window<'_> {
    let program = desk.path("asteroids");
    fs::copy(std::env::var_os("ASTEROIDS").expect("run .ci/example"), &program).unwrap();
    let mut command = desk.command(program.to_str().unwrap());
    command.args(["play", "--seed", "36", "--scale", "1"]);
    desk.open(command.stderr(File::create(desk.path("stderr")).unwrap()))
}

/// The mean place of the pixels of a colour, below the row of spare ships.
fn middle_of(frame: &RgbImage, color: [u8; 3]) -> Option<(i64, i64)> {
    let found = frame.enumerate_pixels().filter(|&(_, y, pixel)| y > 60 && pixel.0 == color);
    let (xs, ys): (Vec<i64>, Vec<i64>) =
        found.map(|(x, y, _)| (i64::from(x), i64::from(y))).unzip();
    let mean = |places: Vec<i64>| places.iter().sum::<i64>().checked_div(places.len() as i64);
    mean(xs).zip(mean(ys))
}

#[test]
#[ignore = "needs the program that .ci/example builds"]
fn it_has_its_own_art_and_icon_and_a_dropped_ship_turns() {
    let desk = desk();
    let window = play(&desk);
    window.wait_for_title("Asteroids");
    let icon = desk.tool(&format!("xprop -id {} -notype 32c _NET_WM_ICON", window.id));
    let numbers: Vec<u32> =
        icon.split([' ', ',', '\n']).filter_map(|word| word.parse().ok()).collect();
    let (side, corner) = (numbers[0] as usize, 2);
    let shown = numbers[corner + side * side / 2 + side / 2].to_be_bytes();
    let own = image::open(fixture("../docs/examples/asteroids/skin/icon.png")).unwrap();
    let own =
        own.thumbnail_exact(side as u32, side as u32).to_rgb8()[(side as u32 / 2, side as u32 / 2)];
    assert!(
        (0..3).all(|channel| shown[channel + 1].abs_diff(own[channel]) < 24),
        "{shown:?} {own:?}"
    );

    window.xdotool("key Return");
    let baseline = fixture("../docs/examples/asteroids/tests/flight.battle.png");
    let baseline = image::open(baseline).unwrap().to_rgb8();
    window.wait_for("its own sky", |frame| {
        let same = frame.pixels().zip(baseline.pixels()).filter(|(it, wanted)| it == wanted);
        same.count() > 800 * 600 * 8 / 10
    });

    fs::create_dir(desk.path("assets")).unwrap();
    fs::write(desk.path("assets/ship.png"), png(&[GREEN, MAGENTA])).unwrap();
    let from_green_to_magenta = |frame: &RgbImage| {
        let (green, magenta) = middle_of(frame, GREEN).zip(middle_of(frame, MAGENTA))?;
        Some((magenta.0 - green.0, magenta.1 - green.1))
    };
    window.wait_for("the dropped ship", |frame| {
        matches!(from_green_to_magenta(frame), Some((15.., 0)))
    });
    window.xdotool("keydown Right");
    window.wait_for("a slanted ship", |frame| {
        matches!(from_green_to_magenta(frame), Some((..-5, 5..)))
    });
    window.xdotool("keyup Right key space");
    assert_eq!((window.close(), desk.errors().as_str()), (Some(0), ""));
    let save = fs::read_to_string(desk.path(".local/share/asteroids/saves/asteroids.replay"));
    assert!(save.unwrap().contains(" press right\n"));
}

#[test]
#[ignore = "needs the program that .ci/example builds"]
fn its_music_is_heard_and_its_engine_only_while_it_thrusts() {
    let desk = desk();
    let _server = desk.record_sound();
    // Waits for half a second in which every twentieth has sound, or none has.
    let wait_for_sound = |is_heard: bool| {
        eventually("sound or silence", || {
            let heard = desk.heard();
            let mut parts = heard.rchunks_exact(22_050).next()?.chunks(2205);
            parts.all(|part| part.iter().any(|sample| sample.abs() > 20) == is_heard).then_some(())
        });
    };
    let window = play(&desk);
    wait_for_sound(true);
    assert_eq!(window.close(), Some(0));

    fs::create_dir_all(desk.path(".local/share/asteroids")).unwrap();
    fs::write(desk.path(".local/share/asteroids/settings.toml"), "music_volume = 0\n").unwrap();
    let window = play(&desk);
    window.xdotool("key Return");
    wait_for_sound(false);
    window.xdotool("keydown Up");
    wait_for_sound(true);
    window.xdotool("keyup Up");
    wait_for_sound(false);
    assert_eq!((window.close(), desk.errors().as_str()), (Some(0), ""));
}
