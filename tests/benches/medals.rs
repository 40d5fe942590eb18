//! The play from which the medals are set: `cargo bench --bench medals`.

use centicade::{Playthrough, Status};
use serde_json::Value;

const SEEDS: u64 = 21;
const BOARDS: [&str; 12] =
    ["2x2", "3x2", "3x3", "4x3", "4x4", "5x4", "5x5", "6x6", "7x7", "8x8", "9x9", "10x10"];

/// The bot's median score over the seeds, each at the game's end or once it `is_done`.
fn median(mode: &str, options: &str, is_done: impl Fn(&Value) -> bool) -> u64 {
    let mut scores = Vec::from_iter((0..SEEDS).map(|seed| {
        let heading = format!("centicade-replay 1\nmode {mode}\nseed {seed}\n{options}");
        let mut game =
            Playthrough::new(&heading.parse().expect("the options are valid")).with_autoplay();
        while game.status() == Status::Playing
            && !is_done(&serde_json::from_str(&game.trace()).expect("it is JSON"))
        {
            game.advance_to(game.tick() + 10);
        }
        game.score()
    }));
    scores.sort_unstable();
    scores[scores.len() / 2]
}

fn main() {
    for (mode, levels, more) in [("breakout", 25, "rules 2"), ("snake-arena", 20, "set seats hard")]
    {
        let points =
            |level| median(mode, &format!("{more}\nset level {level}"), |it| it["level"] != level);
        println!("{mode}\t{:?}", Vec::from_iter((1..=levels).map(points)));
    }
    let snake = [12, 20, 30].map(|side| {
        let is_filled = |percent: usize, it: &Value| {
            it["body"].as_array().is_some_and(|body| 100 * body.len() >= percent * side * side)
        };
        let size = format!("{side}x{side}");
        let scores = [10, 25, 50].map(|percent| {
            median("snake", &format!("set size {size}"), |it| is_filled(percent, it))
        });
        (size, scores)
    });
    println!("snake\t{snake:?}");
    println!(
        "fifteen\t{:?}",
        BOARDS.map(|size| (size, median("fifteen", &format!("set size {size}"), |_| false)))
    );
}
