use std::fs;

use crate::desk::{Desk, Window, eventually};
use crate::{desk, last_state};

fn read(desk: &Desk, name: &str) -> String {
    fs::read_to_string(desk.path(name)).unwrap_or_default()
}

/// Tries the level, lets the bot try it, and saves with Ctrl+S.
fn try_and_save(desk: &Desk, window: &Window, name: &str) -> String {
    for key in ["t", "g"] {
        let editor = window.screenshot();
        window.xdotool(&format!("key {key}"));
        window.wait_for("the trial", |frame| frame[(100, 400)] != editor[(100, 400)]);
        window.xdotool("key space sleep 0.3 key Escape");
        window.wait_for("the editor", |frame| frame[(100, 400)] == editor[(100, 400)]);
    }
    window.xdotool("key ctrl+s");
    eventually("the file", || Some(read(desk, name)).filter(|text| !text.is_empty()))
}

#[test]
fn a_set_and_a_snake_level_are_made_tried_saved_and_played_from_the_menu() {
    let desk = desk();
    let window = desk.open(&mut desk.centicade(""));
    window.click(840, 528);
    window.xdotool("key Return sleep 0.3");
    for level in 0..3 {
        window.xdotool(if level == 0 { "sleep 0" } else { "key n" });
        window.click(400 + 100 * level, 300);
    }
    let set = try_and_save(&desk, &window, "home/assets/levels/My levels");
    assert_eq!((set.matches("Bricks:").count(), set.matches('d').count()), (3, 3));

    // The third entry of the list is a new Snake level, and the sixth brush is the first warp.
    window.xdotool("key --delay 100 Escape Down Down Return x");
    window.xdotool("key --delay 30 --repeat 5 bracketright");
    window.click(450, 250);
    assert_eq!(
        try_and_save(&desk, &window, "home/assets/levels/My levels.gnl").matches('Q').count(),
        2
    );

    window.xdotool("key --delay 100 Escape Escape");
    for (mode, (x, y), keys) in
        [("breakout", (170, 280), "Return space"), ("snake-arena", (520, 528), "Return Return Up")]
    {
        window.click(x, y);
        window.xdotool(&format!("key --delay 300 {keys} sleep 0.2 key Escape"));
        let save = format!("home/saves/{mode}.replay");
        eventually("its save", || read(&desk, &save).contains("levels My levels").then_some(()));
        assert_eq!(last_state(&desk, &save)["status"], "playing");
        // From the pause, past Restart, Legend, Change the sprites and Settings.
        window.xdotool("key --delay 100 Down Down Down Down Down Return sleep 0.2");
    }
    assert_eq!(desk.errors(), "");
}

#[test]
fn a_kill_in_the_middle_of_a_stroke_loses_nothing_that_is_a_second_old() {
    let desk = desk();
    let window = desk.open(&mut desk.centicade("edit mine"));
    window.xdotool(&format!("mousemove --window {0} 300 300 sleep 0.1 mousedown 1 mousemove --window {0} 920 300 sleep 1", window.id));
    drop(window);
    desk.tool("xdotool mouseup 1");
    assert!(!desk.path("mine").exists());
    desk.open(&mut desk.centicade("edit mine")).xdotool("key ctrl+s sleep 0.5");
    assert!(read(&desk, "mine").contains(&"d".repeat(14)));
}

#[test]
fn a_title_is_typed_with_shift_altgr_and_dead_keys() {
    let desk = desk();
    let window = desk.open(&mut desk.centicade("edit mine"));
    desk.tool("setxkbmap de");
    window.click(440, 577);
    // By their codes: Shift+M, C, the acute accent, E, Shift+8, AltGr+Q, the accent and
    // Space, Space alone, and A.
    window.xdotool("keydown 50 key 58 keyup 50 key 54 21 26 keydown 50 key 17 keyup 50");
    window.xdotool("keydown 108 key 24 keyup 108 key 21 65 65 38 key --delay 200 36 39");
    eventually("the title", || read(&desk, "mine").contains("\nMcé(@' a\n").then_some(()));
}

#[test]
fn ctrl_shift_z_brings_back_what_ctrl_z_took() {
    let desk = desk();
    let window = desk.open(&mut desk.centicade("edit mine"));
    [400, 500].into_iter().for_each(|x| window.click(x, 300));
    window.xdotool("key --delay 100 ctrl+z ctrl+shift+z ctrl+s");
    let set = eventually("the file", || Some(read(&desk, "mine")).filter(|text| !text.is_empty()));
    assert_eq!(set.matches('d').count(), 2);
}
