use std::fs::{self, File};
use std::process::Stdio;

use crate::desk;
use crate::desk::{Process, eventually};

const SAMPLE_RATE: usize = 44_100;

#[test]
fn hits_are_heard_on_a_real_sound_server_until_the_mute_key() {
    let desk = desk();
    let mut server = desk.command("pulseaudio");
    server.args([
        "-n",
        "--exit-idle-time=-1",
        "-L",
        "module-native-protocol-unix",
        "-L",
        "module-null-sink",
    ]);
    let _server =
        Process(server.stderr(Stdio::null()).spawn().expect("this test needs pulseaudio"));
    eventually("the sound server", || {
        desk.tool("pactl list short sinks").contains("null").then_some(())
    });
    let mut recorder = desk.command("parec");
    recorder.args(["--device=null.monitor", "--channels=1", "--format=s16le", "--latency-msec=20"]);
    let _recorder =
        Process(recorder.stdout(File::create(desk.path("heard")).unwrap()).spawn().unwrap());
    let loudest_of_last_second = || {
        let bytes = fs::read(desk.path("heard")).unwrap();
        let second = bytes.as_chunks().0.rchunks_exact(SAMPLE_RATE).next()?;
        second.iter().map(|&sample| i16::from_le_bytes(sample).unsigned_abs()).max()
    };

    let window = desk.open(
        &mut desk.centicade("play bounce --set stage=walls --set velocity=20,-20 --autoplay"),
    );
    for is_heard in [true, false, true] {
        eventually("sound or silence", || {
            loudest_of_last_second().filter(|&peak| if is_heard { peak > 2000 } else { peak == 0 })
        });
        window.xdotool("key m");
    }
    assert_eq!((window.close(), desk.errors().as_str()), (Some(0), ""));
}
