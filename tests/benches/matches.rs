//! How the bots of the games for several do against each other, and how long they think.
//!
//! `cargo bench --bench matches -- [FOLDER]`, where FOLDER holds large Snake levels to time.

use std::fs;
use std::time::{Duration, Instant};

use centicade::{Camera, Playthrough, Status};

const MATCHES: u64 = 200;
const PAIRS: [[&str; 2]; 6] = [
    ["hard", "easy"],
    ["hard", "normal"],
    ["normal", "easy"],
    ["easy", "easy"],
    ["normal", "normal"],
    ["hard", "hard"],
];
/// Each mode, and the number of levels on which its matches begin.
const MODES: [(&str, u64); 2] = [("snake-arena", 16), ("breakout-duel", 8)];
/// A timed game is played so many times, and each tick's best time counts.
const PASSES: usize = 3;

fn start(mode: &str, seed: u64, lines: &str) -> Playthrough {
    let replay = format!("centicade-replay 1\nmode {mode}\nseed {seed}\n{lines}\n");
    Playthrough::new(&replay.parse().expect("the options are valid")).with_autoplay()
}

/// Plays matches in which unequal bots swap seats, and equal ones are counted by seat.
fn compare((mode, levels): (&str, u64), pair: [&str; 2]) {
    let (mut wins, mut ticks) = ([0; 2], 0);
    for seed in 0..MATCHES {
        let swap = usize::from(pair[0] != pair[1] && seed % 2 == 1);
        let lines = format!(
            "set seats {},{}\nset level {}",
            pair[swap],
            pair[1 - swap],
            1 + seed / 2 % levels
        );
        let mut game = start(mode, seed, &lines);
        while game.status() == Status::Playing {
            game.advance_to(game.tick() + 1);
        }
        let trace: serde_json::Value =
            serde_json::from_str(&game.trace()).expect("a trace is JSON");
        if let Some(winner) = trace["winner"].as_u64() {
            wins[(winner as usize - 1) ^ swap] += 1;
        }
        ticks += game.tick();
    }
    let draws = MATCHES - wins[0] - wins[1];
    println!(
        "{mode}\t{}\t{}\t{}\t{draws}\t{}",
        pair.join(" v "),
        wins[0],
        wins[1],
        ticks / MATCHES / 100
    );
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

/// With six `hard` bots: the slowest tick, the busiest frame of the first level and its standings,
/// and the frame that brings the second level.
fn time(levels: &str) -> [Duration; 3] {
    let levels = String::from_iter(levels.lines().map(|line| format!("| {line}\n")));
    let lines =
        format!("set seats {}\nset rounds 2\nlevels timed\n{levels}", ["hard"; 6].join(","));
    let (mut camera, mut best) = (Camera::default(), Vec::new());
    for _ in 0..PASSES {
        let mut game = start("snake-arena", 0, &lines);
        camera.frame_sized(&game, 1920, 1080);
        let mut is_last = false;
        while !is_last {
            let index = game.tick() as usize;
            let tick = timed(|| game.advance_to(game.tick() + 1));
            let frame = timed(|| _ = camera.frame_sized(&game, 1920, 1080));
            best.resize(best.len().max(index + 1), [Duration::MAX; 2]);
            best[index] = [best[index][0].min(tick), best[index][1].min(frame)];
            is_last = game.trace().contains("\"level\":2");
        }
    }
    let longest = |ticks: &[[Duration; 2]], what: usize| {
        ticks.iter().map(|it| it[what]).max().unwrap_or_default()
    };
    let (level, change) = best.split_at(best.len() - 1);
    [longest(&best, 0), longest(level, 1), longest(change, 1)]
}

fn main() {
    let Some(folder) = std::env::args().skip(1).find(|word| word != "--bench") else {
        println!("mode\tbots\twins of the first\tof the second\tdraws\tmean seconds");
        return MODES
            .into_iter()
            .for_each(|mode| PAIRS.into_iter().for_each(|pair| compare(mode, pair)));
    };
    let mut files = Vec::from_iter(
        fs::read_dir(folder).expect("the folder can be read").flatten().map(|it| it.path()),
    );
    files.retain(|file| file.extension().is_some_and(|it| it == "gnl"));
    files.sort();
    println!("level\tslowest tick, ms\tbusiest frame, ms\tnew level, ms");
    for file in files {
        let level = format!(
            "Level:\n{}\n",
            fs::read_to_string(&file).expect("a level is UTF-8").trim_end()
        );
        let [tick, frame, change] = time(&level.repeat(2)).map(|time| 1000.0 * time.as_secs_f64());
        println!(
            "{}\t{tick:.2}\t{frame:.2}\t{change:.2}",
            file.file_name().unwrap_or_default().display()
        );
    }
}
