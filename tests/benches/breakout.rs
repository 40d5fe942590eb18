//! What Breakout costs: `cargo bench --bench breakout [-- LEVEL_FILE]`.
//!
//! Each figure is the best of several rounds, so that other work on the machine does not count.

use std::error::Error;
use std::fmt::Write;
use std::hint::black_box;
use std::time::{Duration, Instant};

use centicade::{Playthrough, Replay, Status};
use serde_json::Value;

const HEADING: &str = "centicade-replay 1\nmode breakout\n";
const HOUR: u64 = 360_000;
const ROUNDS: usize = 15;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let campaign: Replay = HEADING.parse()?;
    ticks(&campaign)?;
    println!("start the campaign\t{:.2?}", best(|| Playthrough::new(&campaign)));
    if let Some(file) = std::env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        let text = String::from_utf8_lossy(&std::fs::read(&file)?).replace('\n', "\n| ");
        let set: Replay = format!("{HEADING}levels Set\n| {text}").parse()?;
        println!("start {file}\t{:.2?}", best(|| Playthrough::new(&set)));
    }
    Ok(())
}

fn best<T>(mut work: impl FnMut() -> T) -> Duration {
    let round = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..ROUNDS).map(round).min().unwrap_or_default()
}

/// The bot's whole campaign: rules, effects and the bot's own thinking, and then as a save.
fn ticks(campaign: &Replay) -> Outcome {
    let (save, length) = transcribe(campaign)?;
    let play = |mut game: Playthrough| {
        game.advance_to(length);
        assert_eq!(game.status(), Status::Won);
    };
    let autoplayed = best(|| play(Playthrough::new(campaign).with_autoplay()));
    let resumed = best(|| play(Playthrough::new(&save.parse().expect("a valid replay"))));
    println!("ticks in the bot's campaign\t{length}");
    println!("tick, with the bot\t{:.2?}", autoplayed / length as u32);
    println!("tick, with reading the save\t{:.2?}", resumed / length as u32);
    println!("resume an hour, at that rate\t{:.2?}", resumed * HOUR as u32 / length as u32);
    Ok(())
}

/// The bot's game as a replay, worked out from its trace, and the tick at which it ends.
fn transcribe(campaign: &Replay) -> Outcome<(String, u64)> {
    let mut game = Playthrough::new(campaign).with_autoplay();
    let (mut text, mut x, mut holding) = (HEADING.to_string(), Value::Null, 0);
    while game.status() == Status::Playing && game.tick() < HOUR {
        let tick = game.tick();
        game.advance_to(tick + 1);
        let state: Value = serde_json::from_str(&game.trace())?;
        let balls = state["balls"].as_array().ok_or("no balls in the trace")?;
        let held = balls.iter().filter(|ball| ball["held"] == true).count();
        if held < holding && !balls.is_empty() {
            writeln!(text, "{tick} tap action")?;
        }
        if state["paddle"]["x"] != x {
            x = state["paddle"]["x"].clone();
            writeln!(text, "{tick} point {} 0", x.as_f64().ok_or("no paddle in the trace")?)?;
        }
        holding = held;
    }
    Ok((text, game.tick()))
}
