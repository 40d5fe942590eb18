use std::fs;

use centicade::raster::{Canvas, Color};
use centicade::snapshot::Check;

use crate::desk::eventually;
use crate::{count, desk};

#[test]
fn a_review_accepts_one_failure_rejects_another_and_is_left_before_the_third() {
    let desk = desk();
    let write = |end: u32| {
        let replay = format!("centicade-replay 1\nmode breakout-classic\n{end} end");
        for name in ["a", "b", "c"] {
            fs::write(desk.path(&format!("frames/{name}.replay")), &replay).unwrap();
        }
    };
    fs::create_dir(desk.path("frames")).unwrap();
    write(0);
    desk.tool("centicade snapshot frames --update");
    write(20);
    let window = desk.open(&mut desk.centicade("snapshot frames --review"));
    let magenta = |frame: &_| count(frame, [255, 0, 255]);
    let small = magenta(&window.wait_for("the difference", |frame| magenta(frame) > 0));
    window.xdotool("key z");
    window.wait_for("a close-up", |frame| magenta(frame) > 20 * small);
    window.xdotool("key Return BackSpace");
    eventually("the rejection", || (!desk.path("frames/b.new.png").exists()).then_some(()));
    assert_eq!(window.close(), Some(1));
    let next = desk.tool("centicade snapshot frames --json");
    let outcomes = next
        .lines()
        .map(|row| serde_json::from_str::<serde_json::Value>(row).unwrap()["outcome"].clone());
    assert_eq!(Vec::from_iter(outcomes), ["matched", "different", "different"]);
}

#[test]
fn one_review_accepts_a_replay_s_frame_and_a_canvas_and_rejects_another_canvas() {
    let desk = desk();
    let write_replay = |side: &str| {
        let lines = format!("0 press {side}\n60 snapshot top crop=0,0,300,100");
        let replay = format!("centicade-replay 1\nmode breakout-classic\n{lines}");
        fs::write(desk.path("tests/frames/a.replay"), replay).unwrap();
    };
    let canvas_passes = |name: &str, color: u32, updates: bool| {
        let mut canvas = Canvas::new(64, 48);
        canvas.clear(Color::rgb(color));
        let check = Check::new().baselines(desk.path("tests/snapshots")).update(updates);
        check.canvas(&canvas, name).is_ok()
    };
    fs::create_dir_all(desk.path("tests/frames")).unwrap();
    write_replay("left");
    desk.tool("centicade snapshot tests --update");
    write_replay("right");
    for (name, color) in [("good", 0x00AA00), ("wrong", 0xAA0000)] {
        assert!(canvas_passes(name, 0x0000AA, true) && !canvas_passes(name, color, false));
    }

    let window = desk.open(&mut desk.centicade("snapshot tests --review"));
    for (color, key) in
        [([0xEE; 3], "Return"), ([0, 0xAA, 0], "Return"), ([0xAA, 0, 0], "BackSpace")]
    {
        window.wait_for("the next frame", |frame| count(frame, color) > 1000);
        window.xdotool(&format!("key {key}"));
    }
    assert_eq!(window.wait_for_exit(), Some(1));
    assert!(!desk.path("tests/snapshots/wrong.new.png").exists());
    assert_eq!(desk.tool("centicade snapshot tests"), "1 matched, 0 updated, 0 failed\n");
    assert!(canvas_passes("good", 0x00AA00, false) && canvas_passes("wrong", 0x0000AA, false));
}
