//! The autopilot's steps and losses, and the time that it takes.
//!
//! `cargo bench --bench snake -- [FIRST_SEED [GAMES]]`

use std::time::{Duration, Instant};

use centicade::{Playthrough, Status};

const PLAIN: &str = "size=30x30 edges=walls obstacles=none items=off";
/// Each is played with a tenth as many seeds.
const OTHERS: [(&str, &str); 7] = [
    ("snake", "size=20x20 items=on"),
    ("snake", "size=30x30 edges=wrap items=off"),
    ("snake", "size=29x29 items=off"),
    ("snake", "size=30x30 obstacles=fixed"),
    ("snake", "size=21x30 edges=wrap obstacles=moving"),
    ("snake-console", ""),
    ("snake-canvas", ""),
];
/// The last tick that a replay can name.
const LAST_TICK: u64 = 36_000_000;

fn main() {
    let mut numbers = std::env::args().skip(1).filter(|word| word != "--bench").map(|word| {
        word.parse::<u64>().expect("the arguments are the first seed and the number of games")
    });
    let (first, games) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(100));

    println!("game\tgames\tnot won\tmean steps\tmost steps\tseconds a game");
    play("snake", PLAIN, first, games);
    for (mode, options) in OTHERS {
        play(mode, options, first, games.div_ceil(10));
    }

    println!("\ngame\tticks\tslowest tick, ms");
    slowest_tick("size=60x60 obstacles=moving difficulty=hard", first, 30_000);
    slowest_tick("size=60x60 difficulty=hard", first, 1_200_000);
}

fn start(mode: &str, options: &str, seed: u64) -> Playthrough {
    let mut replay = format!("centicade-replay 1\nmode {mode}\nseed {seed}\n");
    for option in options.split_whitespace() {
        replay += &format!("set {}\n", option.replace('=', " "));
    }
    Playthrough::new(&replay.parse().expect("the options are valid")).with_autoplay()
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn milliseconds(time: Duration) -> f64 {
    1000.0 * time.as_secs_f64()
}

fn play(mode: &str, options: &str, first: u64, games: u64) {
    let (mut steps, mut not_won) = (Vec::new(), 0);
    let began = Instant::now();
    for seed in first..first + games {
        let mut game = start(mode, options, seed);
        while game.status() == Status::Playing && game.tick() < LAST_TICK {
            game.advance_to(game.tick() + 1);
        }
        let trace: serde_json::Value =
            serde_json::from_str(&game.trace()).expect("a trace is JSON");
        steps.push(trace["steps"].as_u64().expect("a snake counts its steps"));
        not_won += u64::from(game.status() != Status::Won);
    }
    println!(
        "{mode} {options}\t{games}\t{not_won}\t{:.0}\t{}\t{:.2}",
        steps.iter().sum::<u64>() as f64 / games as f64,
        steps.iter().max().unwrap_or(&0),
        began.elapsed().as_secs_f64() / games as f64,
    );
}

/// Plays one game three times over and takes each tick's best time, to leave out other processes.
fn slowest_tick(options: &str, seed: u64, ticks: u64) {
    let mut games = [(); 3].map(|()| start("snake", options, seed));
    let mut slowest = Duration::ZERO;
    while games[0].status() == Status::Playing && games[0].tick() < ticks {
        let times = games.iter_mut().map(|game| timed(|| game.advance_to(game.tick() + 1)));
        slowest = slowest.max(times.min().unwrap_or_default());
    }
    println!("snake {options}\t{}\t{:.2}", games[0].tick(), milliseconds(slowest));
}
