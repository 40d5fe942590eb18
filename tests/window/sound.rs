use std::fs;

use crate::desk;
use crate::desk::{Desk, eventually};

const SAMPLE_RATE: usize = 44_100;
const NOISY_GAME: &str = "play bounce --set stage=walls --set velocity=20,-20 --autoplay";

/// Waits for a whole second that has a loud sound in it, or none at all.
fn wait_for_sound(desk: &Desk, is_heard: bool) {
    eventually("sound or silence", || {
        let heard = desk.heard();
        let second = heard.rchunks_exact(SAMPLE_RATE).next()?;
        let peak = second.iter().map(|sample| sample.unsigned_abs()).max();
        peak.filter(|&peak| if is_heard { peak > 2000 } else { peak == 0 })
    });
}

#[test]
fn hits_are_heard_on_a_real_sound_server_until_the_mute_key() {
    let desk = desk();
    let _server = desk.record_sound();
    let window = desk.open(&mut desk.centicade(NOISY_GAME));
    for is_heard in [true, false, true] {
        wait_for_sound(&desk, is_heard);
        window.xdotool("key m");
    }
    assert_eq!((window.close(), desk.errors().as_str()), (Some(0), ""));
}

#[test]
fn sound_comes_when_the_server_starts_late_and_again_when_it_restarts() {
    let desk = desk();
    let window = desk.open(&mut desk.centicade(NOISY_GAME));
    for _ in 0..2 {
        let _server = desk.record_sound();
        wait_for_sound(&desk, true);
    }
    assert_eq!((window.close(), desk.errors().as_str()), (Some(0), ""));
}

#[test]
fn the_server_is_found_wherever_the_environment_names_it() {
    let desk = desk();
    let _server = desk.record_sound();
    for (name, value) in [
        ("PULSE_SERVER", format!("unix:{}", desk.path("pulse/native").display())),
        ("PULSE_RUNTIME_PATH", desk.path("").display().to_string()),
    ] {
        wait_for_sound(&desk, false);
        let _window =
            desk.open(desk.centicade(NOISY_GAME).env_remove("XDG_RUNTIME_DIR").env(name, value));
        wait_for_sound(&desk, true);
    }
}

#[test]
fn our_music_and_a_skin_s_are_heard_on_the_menu_even_from_a_server_that_starts_late() {
    for skin in ["", "pixel"] {
        let desk = desk();
        fs::create_dir_all(desk.path("home")).unwrap();
        let settings = format!("skin = '{skin}'\nvolume = 0\nmusic_volume = 100");
        fs::write(desk.path("home/settings.toml"), settings).unwrap();
        let window = desk.open(&mut desk.centicade(""));
        let _server = desk.record_sound();
        for is_heard in [true, false, true] {
            wait_for_sound(&desk, is_heard);
            window.xdotool("key m");
        }
        assert_eq!((window.close(), desk.errors().as_str()), (Some(0), ""));
    }
}
