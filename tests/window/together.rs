use std::fs;

use serde_json::Value;

use crate::desk::{Desk, eventually};
use crate::{desk, last_state};

fn saved(desk: &Desk, mode: &str) -> String {
    fs::read_to_string(desk.path(&format!("home/saves/{mode}.replay"))).unwrap_or_default()
}

/// Two people hold their keys at once. The program is killed, and its level file is deleted. Then
/// they resume, and play to the end, whose state is returned.
fn play_a_match(mode: &str, (file, level): (&str, &str)) -> Value {
    let desk = desk();
    fs::write(desk.path(file), level).unwrap();
    let command = format!(
        "play {mode} --seed 1 --set seats=human,human --set difficulty=hard --set levels={file}"
    );
    let window = desk.open(&mut desk.centicade(&command));
    window.xdotool("key Return sleep 2.2 keydown Left keydown a sleep 0.3 keyup Left keyup a");
    eventually("both to be saved", || saved(&desk, mode).contains("p2 release left").then_some(()));
    drop(window);
    let (save, text) = (format!("home/saves/{mode}.replay"), saved(&desk, mode));
    let line = |words: &str| text.find(words).unwrap_or_else(|| panic!("no {words} in {text}"));
    assert!(
        line("p2 press left") < line("p1 release left")
            && line("p1 press left") < line("p2 release left")
    );
    let half_way = last_state(&desk, &save);
    fs::remove_file(desk.path(file)).unwrap();
    assert_eq!((&last_state(&desk, &save), &half_way["status"]), (&half_way, &"playing".into()));

    let window = desk.open(&mut desk.centicade(&format!("play {mode}")));
    window.xdotool("key Return sleep 1.7 key d Right");
    let replay = eventually("the end", || {
        let scores = desk.tool("centicade scores --json");
        let record: Value = serde_json::from_str(scores.lines().next()?).unwrap();
        record["replay"].as_str().map(String::from)
    });
    let whole = fs::read_to_string(desk.path(&replay)).unwrap();
    for words in [
        "player p1 arrows",
        "player p2 wasd",
        "p2 release left",
        "p1 press right",
        "p2 press right",
    ] {
        assert!(whole.contains(words), "no {words} in {whole}");
    }
    let again = desk.tool(&format!("centicade trace {replay} --tick {}", half_way["tick"]));
    assert_eq!(serde_json::from_str::<Value>(&again).unwrap(), half_way);
    assert_eq!(desk.errors(), "");
    last_state(&desk, &replay)
}

#[test]
fn two_people_play_snake_arena_across_a_kill() {
    // Both go left along a lane. Only the second has a wall in it, so the first outlives it.
    let level = format!("{0:.>24}\n{1}#{0:.>23}\n{1}", '◀', format!("{:.>24}\n", "").repeat(3));
    assert_eq!(play_a_match("snake-arena", ("two.gnl", &level))["winner"], 1);
}

#[test]
fn two_people_play_a_duel_across_a_kill() {
    // Two rows of bombs hold enough points to end it in a few seconds.
    let grid =
        |symbol: &str| format!("{0}{1}\n{1}\n{0}", "..............\n".repeat(8), symbol.repeat(14));
    let level = format!("Level:\n-\n-\nBricks:\n{}Bonus:\n{}", grid("*"), grid("5"));
    assert!(play_a_match("breakout-duel", ("N_Bombs", &level))["winner"].is_u64());
}
