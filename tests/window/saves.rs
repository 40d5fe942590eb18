//! A campaign, the daily game and a race are each left half-way, and all resume.

use std::fs;

use crate::desk::{Desk, Window, eventually};
use crate::{desk, has_panel, last_state};

/// The path and the text of the save whose name begins so.
fn save(desk: &Desk, start: &str) -> Option<(String, String)> {
    let files = desk.path("home/saves").read_dir().ok()?.flatten();
    let mut names = files.map(|file| file.file_name().into_string().unwrap());
    let name = names.find(|name| name.starts_with(start) && name.ends_with(".replay"))?;
    let path = format!("home/saves/{name}");
    Some((path.clone(), fs::read_to_string(desk.path(&path)).ok()?))
}

fn tick(desk: &Desk, start: &str) -> u64 {
    save(desk, start).map_or(0, |(path, _)| last_state(desk, &path)["tick"].as_u64().unwrap())
}

/// The inputs of a save, without its marks and comments.
fn inputs(desk: &Desk, start: &str) -> String {
    let (_, text) = save(desk, start).unwrap();
    let lines = text.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    lines.filter(|line| !line.ends_with("mark")).collect()
}

fn leave_and_resume_all_three(leave: fn(Window)) {
    let desk = desk();
    let rival = "centicade-replay 1\nmode breakout\nseed 7\n0 tap action\n900 end\n";
    fs::write(desk.path("friend.replay"), rival).unwrap();
    let kinds = ["breakout.replay", "breakout.daily-", "breakout.race-"];
    // Each has a key of its own, by which its game is known again. None serves, so none ends.
    let commands = ["play breakout", "", "play breakout --rival friend.replay"];
    for ((command, kind), key) in
        commands.into_iter().zip(kinds).zip(["Left", "Right", "Left Right"])
    {
        let window = desk.open(&mut desk.centicade(command));
        if command.is_empty() {
            // A double click on Breakout's "Daily game".
            window.xdotool(&format!(
                "mousemove --window {} 480 128 sleep 0.1 click --repeat 2 1",
                window.id
            ));
            window.wait_for_title("Breakout");
        }
        window.xdotool(&format!("key --delay 100 {key}"));
        eventually("a save", || (tick(&desk, kind) >= 100).then_some(()));
        leave(window);
    }
    fs::remove_file(desk.path("friend.replay")).unwrap();

    // The list has the campaign first, and then the game that was played last.
    for (kind, keys) in kinds.into_iter().zip(["Return", "Down Down Return", "Down Down Return"]) {
        let (old_inputs, old_ticks) = (inputs(&desk, kind), kinds.map(|kind| tick(&desk, kind)));
        let window = desk.open(&mut desk.centicade(""));
        window.click(120, 128);
        window.xdotool(&format!("key --delay 150 {keys}"));
        window.wait_for_title("Breakout");
        window.wait_for("the pause", has_panel);
        window.xdotool("key Return");
        let old_tick = tick(&desk, kind);
        eventually("more play", || (tick(&desk, kind) > old_tick).then_some(()));
        leave(window);
        assert!(!old_inputs.is_empty() && inputs(&desk, kind).starts_with(&old_inputs), "{kind}");
        let have_moved = kinds.iter().zip(old_ticks).map(|(kind, old)| tick(&desk, kind) != old);
        assert_eq!(Vec::from_iter(have_moved), kinds.map(|other| other == kind));
        assert_eq!(desk.errors(), "");
    }
}

#[test]
fn all_three_resume_after_the_window_is_closed() {
    leave_and_resume_all_three(|window| assert_eq!(window.close(), Some(0)));
}

#[test]
fn all_three_resume_after_a_kill() {
    leave_and_resume_all_three(|window| drop(window));
}
