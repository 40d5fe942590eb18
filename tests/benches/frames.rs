//! How long the frames of each game take to draw: `cargo bench --bench frames`.

use std::alloc::System;
use std::time::{Duration, Instant};

use centicade::{Camera, Playthrough, Status};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const TICKS: u32 = 1500;
/// Every so many ticks, the frame is also painted whole.
const STRIDE: u32 = 30;
/// Each frame is drawn by this many cameras, and its best time counts.
const CAMERAS: usize = 3;

/// Each game's heading, and the score of its bot from which it is drawn.
const GAMES: [(&str, u64); 9] = [
    ("breakout\nset level 25", 0),
    ("snake\nset obstacles fixed", 40),
    ("snake\nset size 30x30\nset items off", 800),
    ("fifteen\nset look picture", 0),
    ("fifteen\nset size 10", 0),
    ("breakout-classic", 0),
    ("snake-console", 500),
    ("snake-canvas", 900),
    ("bounce\nset stage walls", 0),
];

fn start(heading: &str) -> Playthrough {
    Playthrough::new(&format!("centicade-replay 1\nmode {heading}").parse().unwrap())
        .with_autoplay()
}

fn measure(heading: &str, score: u64, (width, height): (u32, u32)) {
    let other = start("bounce");
    let [mut rehearsal, mut game] = [(); 2].map(|()| {
        let mut game = start(heading);
        while game.score() < score {
            assert_eq!(game.status(), Status::Playing);
            game.advance_to(game.tick() + 1);
        }
        game
    });
    let draw = |camera: &mut Camera, game: &Playthrough| {
        let start = Instant::now();
        camera.frame_sized(game, width, height);
        start.elapsed()
    };
    let mut cameras = [(); CAMERAS].map(|()| Camera::default());
    // The same frames once beforehand fill the caches of sprites and glyphs.
    let cold = (0..=TICKS).map(|_| {
        let time = cameras.iter_mut().map(|camera| draw(camera, &rehearsal)).min().unwrap();
        rehearsal.advance_to(rehearsal.tick() + 1);
        time
    });
    let cold = cold.skip(1).max().unwrap();
    cameras.iter_mut().for_each(|camera| _ = draw(camera, &game));
    let (mut total, mut busiest, mut whole, mut allocating) =
        (Duration::ZERO, Duration::ZERO, Duration::ZERO, 0);
    for tick in 0..TICKS {
        game.advance_to(game.tick() + 1);
        let region = Region::new(ALLOCATOR);
        let time = cameras.iter_mut().map(|camera| draw(camera, &game)).min().unwrap();
        allocating += u32::from(region.change().allocations + region.change().reallocations > 0);
        (total, busiest) = (total + time, busiest.max(time));
        if tick % STRIDE == 0 {
            // After another game's frame, all of this one has to be painted.
            let times =
                cameras.each_mut().map(|camera| [&other, &game].map(|game| draw(camera, game))[1]);
            whole = whole.max(times.into_iter().min().unwrap());
        }
    }
    let [mean, busiest, cold, whole] =
        [total / TICKS, busiest, cold, whole].map(|time| time.as_secs_f64() * 1e3);
    println!(
        "{}\t{width}x{height}\t{mean:.2}\t{busiest:.2}\t{cold:.2}\t{whole:.2}\t{allocating}",
        heading.replace("\nset", ",")
    );
}

fn main() {
    println!(
        "game\tsize\tmean ms\tbusiest ms\tbusiest, with cold caches, ms\tbusiest, painted whole, ms\tframes of {TICKS} that allocate"
    );
    for (heading, score) in GAMES {
        [(1920, 1080), (3840, 2160)].into_iter().for_each(|size| measure(heading, score, size));
    }
}
