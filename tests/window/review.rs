use std::fs;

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
