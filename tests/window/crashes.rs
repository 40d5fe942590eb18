use std::fs;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::desk::{Desk, Process};
use crate::{desk, is_classic_over, last_state, save_a_game_about_to_end};

pub fn records(desk: &Desk) -> Vec<Value> {
    desk.tool("centicade scores --json")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Kills the program at random moments: by turns just as a game ends, and in the middle of one.
/// Returns the most play that a save was behind by.
fn kill_repeatedly(kills: u32) -> Duration {
    let (desk, mut chance) = (desk(), Xoshiro256PlusPlus::seed_from_u64(8));
    let (mut kept, mut most_lost) = (Vec::new(), Duration::ZERO);
    for round in 0..kills / 2 {
        if kept.len() == 10 {
            fs::remove_file(desk.path("home/records.json")).unwrap();
            kept.clear();
        }
        save_a_game_about_to_end(&desk.path("home"));
        let window = desk.open(&mut desk.centicade("play breakout-classic --scale 1"));
        window.xdotool("key Return");
        window.wait_for("the end", is_classic_over);
        if chance.random_bool(0.7) {
            window.xdotool("key --delay 0 r Return");
            std::thread::sleep(Duration::from_micros(chance.random_range(0..40_000)));
        }
        drop(window);
        let now = records(&desk);
        assert!(
            now.len() > kept.len() && kept.iter().all(|record| now.contains(record)),
            "a record was lost in round {round}"
        );
        for record in now.iter().filter(|record| !kept.contains(*record)) {
            assert_eq!(last_state(&desk, record["replay"].as_str().unwrap())["status"], "lost");
        }
        kept = now;

        let save = "home/saves/snake-console.replay";
        let tick = || {
            if desk.path(save).exists() {
                last_state(&desk, save)["tick"].as_u64().unwrap()
            } else {
                0
            }
        };
        let (before, window) = (tick(), desk.open(&mut desk.centicade("play snake-console")));
        window.xdotool("key Return sleep 1.5");
        let start = Instant::now();
        let typing = Process(
            desk.command("xdotool")
                .args("key --repeat 99 --delay 20 Right d".split(' '))
                .spawn()
                .unwrap(),
        );
        std::thread::sleep(Duration::from_millis(chance.random_range(0..2500)));
        let played = start.elapsed();
        drop((window, typing));
        desk.tool("xdotool keyup Right keyup d");
        most_lost =
            most_lost.max(played.saturating_sub(Duration::from_millis(10 * (tick() - before))));
        assert_eq!(desk.errors(), "");
    }
    assert!(last_state(&desk, "home/saves/snake-console.replay")["tick"].as_u64() > Some(0));
    most_lost
}

#[test]
fn a_few_kills_lose_no_record_and_spoil_no_save() {
    kill_repeatedly(8);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_kills() {
    println!("the most play lost: {:?}", kill_repeatedly(200));
}
