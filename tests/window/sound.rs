use std::fs::{self, File};
use std::process::Stdio;

use crate::desk;
use crate::desk::{Desk, Process, eventually};

const SAMPLE_RATE: usize = 44_100;
const NOISY_GAME: &str = "play bounce --set stage=walls --set velocity=20,-20 --autoplay";

/// A real sound server, and a recorder of all that it plays.
fn start_server(desk: &Desk) -> [Process; 2] {
    let mut server = desk.command("pulseaudio");
    server.args(["-n", "--exit-idle-time=-1"]);
    server.args(["-L", "module-native-protocol-unix", "-L", "module-null-sink"]);
    let server = Process(server.stderr(Stdio::null()).spawn().expect("this test needs pulseaudio"));
    eventually("the sound server", || {
        desk.tool("pactl list short sinks").contains("null").then_some(())
    });
    let mut recorder = desk.command("parec");
    recorder.args(["--device=null.monitor", "--channels=1", "--format=s16le", "--latency-msec=20"]);
    [Process(recorder.stdout(File::create(desk.path("heard")).unwrap()).spawn().unwrap()), server]
}

/// Waits for a whole second that has a loud sound in it, or none at all.
fn wait_for_sound(desk: &Desk, is_heard: bool) {
    eventually("sound or silence", || {
        let bytes = fs::read(desk.path("heard")).unwrap();
        let second = bytes.as_chunks().0.rchunks_exact(SAMPLE_RATE).next()?;
        let peak = second.iter().map(|&sample| i16::from_le_bytes(sample).unsigned_abs()).max();
        peak.filter(|&peak| if is_heard { peak > 2000 } else { peak == 0 })
    });
}

#[test]
fn hits_are_heard_on_a_real_sound_server_until_the_mute_key() {
    let desk = desk();
    let _server = start_server(&desk);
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
        let _server = start_server(&desk);
        wait_for_sound(&desk, true);
    }
    assert_eq!((window.close(), desk.errors().as_str()), (Some(0), ""));
}

#[test]
fn the_server_is_found_wherever_the_environment_names_it() {
    let desk = desk();
    let _server = start_server(&desk);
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
fn a_skin_s_music_is_heard_on_the_menu_even_from_a_server_that_starts_late() {
    let desk = desk();
    fs::create_dir_all(desk.path("home")).unwrap();
    fs::write(desk.path("home/settings.toml"), "skin = 'pixel'\nvolume = 0\nmusic_volume = 100")
        .unwrap();
    let window = desk.open(desk.centicade("").env("CENTICADE_HOME", desk.path("home")));
    let _server = start_server(&desk);
    for is_heard in [true, false, true] {
        wait_for_sound(&desk, is_heard);
        window.xdotool("key m");
    }
    assert_eq!((window.close(), desk.errors().as_str()), (Some(0), ""));
}
