//! `trace`, `render`, and what every command does with a wrong call or a bad file.

use std::fs::File;
use std::process::Stdio;

use crate::Sandbox;

const REPLAY: &str = "centicade-replay 1\nmode breakout-classic\n0 press left\n30 end\n";

#[test]
fn a_trace_stops_at_whichever_end_comes_first() {
    let sandbox = Sandbox::new();
    sandbox.write("a.replay", REPLAY);
    for (call, lines, last) in [
        ("a.replay", 31, 30),
        ("a.replay --to 7", 8, 7),
        ("a.replay --tick 99", 1, 30),
        ("breakout-classic --tick 5000", 1, 1077),
        ("bounce --to 0", 1, 0),
    ] {
        let trace = sandbox.json(&format!("trace {call}"));
        assert_eq!((trace.len(), &trace[lines - 1]["tick"]), (lines, &last.into()), "{call}");
    }
    assert!(!sandbox.path("home").exists(), "trace touched the data folder");
}

#[test]
fn a_wrong_call_or_a_bad_file_gets_its_cause_and_its_status() {
    let sandbox = Sandbox::new();
    sandbox.write("a.replay", REPLAY);
    sandbox.write("bad.replay", REPLAY.replace("left", "\u{1b}[2Jlift"));
    File::create(sandbox.path("huge.replay")).unwrap().set_len(4097 << 20).unwrap();
    File::create(sandbox.path("zeros.replay")).unwrap().set_len(129 << 20).unwrap();
    for (call, status, cause) in [
        ("play pong", 2, "no mode \"pong\"; the modes are breakout, snake, fifteen"),
        ("trace pong --to 1", 2, "no mode \"pong\""),
        (
            "trace bounce --daily --to 1",
            2,
            "bounce has no daily game; those that have one are breakout, snake, fifteen",
        ),
        ("trace snake --daily=31/01/2027 --to 1", 2, "YEAR-MONTH-DAY"),
        ("trace snake --daily=2027-02-30 --to 1", 2, "YEAR-MONTH-DAY"),
        ("trace snake --daily --seed 1 --to 1", 2, "cannot be used with"),
        ("play snake --rival bad.replay", 1, "bad.replay: line 3: "),
        ("play snake --rival a.replay", 1, "and not of snake; use `centicade play "),
        ("edit bad.replay", 1, "bad.replay: line 1: expected `Level:`"),
        ("edit .", 1, "it is a folder"),
        ("trace bounce", 2, "add --to N or --tick N"),
        ("trace a.replay --seed 1", 2, "a replay carries its own"),
        (
            "trace snake --to 1 --set colour=red",
            2,
            "snake has no option \"colour\"; its options are",
        ),
        ("trace snake --to 1 --set size=61x4", 2, "size cannot be \"61x4\""),
        ("trace fifteen --to 1 --set 'board=2 1/3 0'", 2, "board cannot be \"2 1/3 0\": "),
        ("trace bounce --to 36000001", 2, "limit of 36000000"),
        ("trace bad.replay", 1, "bad.replay: line 3: "),
        ("trace gone.replay", 1, "gone.replay: "),
        ("trace huge.replay", 1, "larger than the limit of 4096 MB"),
        ("trace zeros.replay", 1, "line 1: it is longer than the limit of 64 MB"),
        ("trace 'a\n\u{202E}b.replay'", 1, "a\u{FFFD}\u{FFFD}b.replay"),
        ("scores '\u{1b}[2J\n'", 2, "'\u{FFFD}[2J\u{FFFD}'"),
        ("trace '--\u{202E}x'", 2, "'--\u{FFFD}x'"),
        ("trace 'a\u{1b}]0;x.replay'", 1, "a\u{FFFD}]0;x.replay"),
        ("render bounce --out a.bmp", 2, ".png or .gif"),
        ("render bounce --out a.png --size 8193x1", 2, "limit of 8192"),
        ("render bounce --out a.gif --to 60001", 2, "limit of 60000"),
        ("render bounce --out a.gif --from 9 --to 9", 2, "must end later"),
        ("render bounce --out no/a.png", 1, "cannot write no/a.png"),
        ("render bounce --out no/a.png", 1, "; create the folder no first"),
        ("levels .", 1, ".: it is a folder with no .gnl file; name a file in it"),
        ("render bounce --out a.png --assets no", 2, "no such folder"),
        ("play bounce --scale 0", 2, "from 0.25"),
        ("play bounce --record no/a.replay", 1, "cannot write no/a.replay"),
    ] {
        let ran = sandbox.run(call);
        assert!(
            ran.status == status && ran.out.is_empty() && ran.err.contains(cause),
            "{call}: {} {}",
            ran.status,
            ran.err
        );
        assert!(!ran.err.contains(['\u{1b}', '\u{202E}']), "{call}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_commands_say_so_and_point_to_render() {
    let sandbox = Sandbox::new();
    sandbox.write("a.replay", REPLAY);
    for call in ["", "play bounce", "watch a.replay", "play bounce --record a.replay"] {
        let ran = sandbox.run(call);
        assert!(
            ran.status == 1 && ran.err.contains("display") && ran.err.contains("centicade render"),
            "{}",
            ran.err
        );
    }
    assert_eq!(std::fs::read_to_string(sandbox.path("a.replay")).unwrap(), REPLAY);
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("trace bounce --set stage=walls --to 9000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_frame_ignores_settings_and_locale_and_is_letterboxed_at_any_size() {
    let sandbox = Sandbox::new();
    let canonical = sandbox.render("breakout-classic --tick 2000");
    sandbox.write("home/settings.toml", "language = \"zh\"");
    assert!(
        sandbox
            .command("render breakout-classic --tick 2000 --out a.png")
            .env("LC_ALL", "vi_VN")
            .status()
            .unwrap()
            .success()
    );
    assert!(
        sandbox.image("a.png") == canonical
            && sandbox.render("breakout-classic --tick 2000 --lang vi") != canonical
    );

    let wide = sandbox.render("breakout-classic --size 1000x800");
    assert_eq!(
        [199, 200, 799, 800].map(|x| wide[(x, 0)].0),
        [[0; 3], [0xEE; 3], [0xEE; 3], [0; 3]]
    );
    assert_eq!(sandbox.render("breakout --size 1x1").dimensions(), (1, 1));
}

#[test]
fn a_clip_lasts_as_long_as_its_ticks_and_ends_on_the_right_frame() {
    let sandbox = Sandbox::new();
    sandbox.ok("render bounce --set stage=walls --from 10 --to 111 --size 240x135 --out a.gif");
    let mut decoder = gif::DecodeOptions::new();
    decoder.set_color_output(gif::ColorOutput::RGBA);
    let (mut shown, mut delays) = (image::RgbaImage::new(240, 135), Vec::new());
    for frame in decoder
        .read_info(File::open(sandbox.path("a.gif")).unwrap())
        .unwrap()
        .into_iter()
        .map(Result::unwrap)
    {
        let patch = image::RgbaImage::from_raw(
            frame.width.into(),
            frame.height.into(),
            frame.buffer.into(),
        )
        .unwrap();
        image::imageops::overlay(&mut shown, &patch, frame.left.into(), frame.top.into());
        delays.push(frame.delay);
    }
    assert_eq!(
        (delays.iter().sum::<u16>(), delays.len(), delays.iter().min()),
        (101, 50, Some(&2))
    );
    assert!(
        image::DynamicImage::from(shown).into_rgb8()
            == sandbox.render("bounce --set stage=walls --tick 108 --size 240x135")
    );
}
