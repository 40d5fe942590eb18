//! The Debian package, installed on this machine. `.ci/platforms` installs it, runs this and removes it.

use std::fs;

use crate::desk::eventually;
use crate::{desk, has_panel};

#[test]
#[ignore = "needs the installed package"]
fn a_replay_opens_through_its_file_type_and_the_launcher() {
    let desk = desk();
    fs::write(desk.path("a game.replay"), "centicade-replay 1\nmode snake\n80 end\n").unwrap();
    fs::write(desk.path("maze.gnl"), "....\n").unwrap();
    for file in ["'a game.replay'", "maze.gnl"] {
        let facts = desk.tool(&format!("gio info --attributes standard::content-type {file}"));
        let file_type = facts.split_whitespace().last().unwrap();
        let default = desk.tool(&format!("gio mime {file_type}"));
        assert!(default.lines().next().unwrap().ends_with(" centicade.desktop"), "{default}");
    }

    // This does what a file manager does, and ends once the program has started.
    let mut opening = desk.command("gio");
    opening.args(["open", "a game.replay"]).env("PATH", "/usr/bin:/bin");
    let window = desk.open(&mut opening);
    window.wait_for("the replay's card", has_panel);
    window.xdotool("sleep 0.5 key Down Return");
    window.wait_for_title("Snake");
    assert_eq!(window.close(), Some(0));
    eventually("the program to end", || desk.tool("wmctrl -l").is_empty().then_some(()));
    assert_eq!(desk.path("home/shared").read_dir().unwrap().count(), 1);
}
