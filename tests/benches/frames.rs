//! How long the frames of each game take to draw: `cargo bench --bench frames [WORD]`, for the
//! games whose heading has that word. After the word `skins`, it compares the built-in skins.

use std::alloc::System;
use std::time::{Duration, Instant};

use centicade::{Camera, Playthrough, Status};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// The game is played this many times, and each frame's best time counts.
const PASSES: usize = 5;
/// The ticks after a game's end in which its effects are drawn.
const AFTERMATH: u64 = 150;
/// Every so many ticks, the frame is also painted whole.
const STRIDE: u64 = 50;

/// Each game's heading, the score of its bot from which it is drawn, and for how many ticks at most.
const GAMES: [(&str, u64, u64); 12] = [
    ("breakout, level 12", 0, 12_000),
    ("breakout, level 25", 0, 12_000),
    ("snake, obstacles fixed", 40, 3000),
    ("snake, size 30x30, items off", 800, 3000),
    ("snake, size 60x60, items off", 3200, 3000),
    ("fifteen", 0, 12_000),
    ("fifteen, look picture", 0, 12_000),
    ("fifteen, size 10", 0, 12_000),
    ("breakout-classic", 0, 3000),
    ("snake-console", 500, 3000),
    ("snake-canvas", 900, 3000),
    ("bounce, stage walls", 0, 3000),
];

const FULL_GAMES: usize = 8;

fn start(heading: &str) -> Playthrough {
    let replay = format!("centicade-replay 1\nmode {}", heading.replace(",", "\nset"));
    Playthrough::new(&replay.parse().unwrap()).with_autoplay()
}

/// Calls `draw` at each tick that is measured.
fn play((heading, score, ticks): (&str, u64, u64), mut draw: impl FnMut(&Playthrough)) {
    let mut game = start(heading);
    while game.score() < score {
        assert_eq!(game.status(), Status::Playing);
        game.advance_to(game.tick() + 1);
    }
    let mut end = game.tick() + ticks;
    while game.tick() < end {
        draw(&game);
        game.advance_to(game.tick() + 1);
        if game.status() != Status::Playing {
            end = end.min(game.tick() + AFTERMATH);
        }
    }
}

/// The best time of each frame.
fn best_times(mut pass: impl FnMut(&mut Vec<Duration>)) -> Vec<Duration> {
    let passes = (0..PASSES).map(|_| {
        let mut times = Vec::new();
        pass(&mut times);
        times
    });
    passes
        .reduce(|best, times| best.into_iter().zip(times).map(|(a, b)| a.min(b)).collect())
        .unwrap()
}

fn measure(game: (&str, u64, u64), (width, height): (u32, u32), skin: &str) {
    let (mut camera, other) = (Camera::with_skin(skin).unwrap(), start("bounce"));
    let mut draw = |game: &Playthrough| {
        let (region, start) = (Region::new(ALLOCATOR), Instant::now());
        camera.frame_sized(game, width, height);
        (start.elapsed(), region.change().allocations + region.change().reallocations > 0)
    };
    // These also fill the caches of sprites and glyphs.
    let mut whole = Duration::ZERO;
    play(game, |game| {
        draw(game);
        if game.tick().is_multiple_of(STRIDE) {
            // After another game's frame, all of this one has to be painted.
            let times = (0..PASSES).map(|_| [&other, game].map(&mut draw)[1].0);
            whole = whole.max(times.min().unwrap());
        }
    });
    let mut allocating = 0;
    let times = best_times(|times| {
        play(game, |game| {
            let (time, has_allocated) = draw(game);
            allocating += usize::from(has_allocated);
            times.push(time);
        })
    });
    // The first frame follows the last of the pass before.
    let times = &times[1..];
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let [mean, busiest, whole] =
        [mean, *times.iter().max().unwrap(), whole].map(|time| time.as_secs_f64() * 1e3);
    println!(
        "{}\t{skin}\t{width}x{height}\t{}\t{mean:.3}\t{busiest:.2}\t{whole:.2}\t{}",
        game.0,
        times.len(),
        allocating.div_ceil(PASSES)
    );
}

fn main() {
    let mut words = std::env::args().skip(1).filter(|word| word != "--bench").peekable();
    println!(
        "game\tskin\tsize\tframes\tmean ms\tbusiest ms\tbusiest, painted whole, ms\tframes that allocate"
    );
    let skins: &[_] = match words.next_if_eq("skins") {
        Some(_) => &["default", "contrast", "paper", "pixel"],
        None => &["default"],
    };
    let word = words.next().unwrap_or_default();
    // The built-in skins leave the classics as they are.
    let count = if skins.len() > 1 { FULL_GAMES } else { GAMES.len() };
    for &game in GAMES[..count].iter().filter(|game| game.0.contains(&word)) {
        for size in [(1920, 1080), (3840, 2160)] {
            skins.iter().for_each(|skin| measure(game, size, skin));
        }
    }
}
