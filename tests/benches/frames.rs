//! How long the busiest frame of each game takes to draw: `cargo bench --bench frames`.

use std::alloc::System;
use std::time::{Duration, Instant};

use centicade::{Camera, Playthrough, Status};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const TICKS: u64 = 3000;
const ROUNDS: usize = 3;

/// Each game's heading, and the tick of its bot's play from which it is drawn.
const GAMES: [(&str, u64); 8] = [
    ("breakout", 0),
    ("breakout\nset level 22", 0),
    ("snake\nset size 30x30\nset items off\nset obstacles none", 400_000),
    ("fifteen\nset size 10", 0),
    ("breakout-classic", 0),
    ("snake-console", 60_000),
    ("snake-canvas", 200_000),
    ("bounce", 0),
];

/// For each tick, the best time of several rounds, and the allocations of the last round.
fn measure(
    game: &str,
    from: u64,
    stride: u64,
    mut draw: impl FnMut(&Playthrough),
) -> (Vec<Duration>, usize) {
    let replay = format!("centicade-replay 1\nmode {game}").parse().unwrap();
    let (mut times, mut allocations) = (Vec::<Duration>::new(), 0);
    for _ in 0..ROUNDS {
        let mut game = Playthrough::new(&replay).with_autoplay();
        game.advance_to(from);
        assert_eq!(game.status(), Status::Playing);
        draw(&game);
        allocations = 0;
        for index in 0..(TICKS / stride) as usize {
            game.advance_to(game.tick() + stride);
            let (region, start) = (Region::new(ALLOCATOR), Instant::now());
            draw(&game);
            let (time, change) = (start.elapsed(), region.change());
            allocations += usize::from(change.allocations + change.reallocations > 0);
            times.resize(times.len().max(index + 1), Duration::MAX);
            times[index] = times[index].min(time);
        }
    }
    (times, allocations)
}

fn main() {
    println!(
        "game\tsize\tmean ms\tbusiest ms\tbusiest whole repaint ms\tframes of {TICKS} that allocate"
    );
    for ((game, from), (width, height)) in
        GAMES.into_iter().flat_map(|game| [(game, (1920, 1080)), (game, (3840, 2160))])
    {
        let mut camera = Camera::default();
        let (times, allocations) =
            measure(game, from, 1, |game| _ = camera.frame_sized(game, width, height));
        // A new width repaints everything, as resizing the window does.
        let mut widths = [width, width + 2].into_iter().cycle();
        let (whole, _) = measure(game, from, 25, |game| {
            _ = camera.frame_sized(game, widths.next().unwrap(), height)
        });
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let [mean, busiest, whole] = [Some(mean), times.into_iter().max(), whole.into_iter().max()]
            .map(|time| time.unwrap().as_secs_f64() * 1e3);
        println!(
            "{}\t{width}x{height}\t{mean:.3}\t{busiest:.3}\t{whole:.3}\t{allocations}",
            game.replace("\nset", ",")
        );
    }
}
