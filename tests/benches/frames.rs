//! How long the frames of each game take to draw: `cargo bench --bench frames [WORD]`, for the
//! games whose heading has that word. After the word `skins`, it compares the built-in skins.

use std::time::{Duration, Instant};

use centicade::{Camera, Playthrough, Status};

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

/// The times of one skin's frames.
struct Timing {
    camera: Camera,
    size: (u32, u32),
    /// The best of each frame so far.
    frames: Vec<Duration>,
    whole: Duration,
}

impl Timing {
    fn draw(&mut self, game: &Playthrough) -> Duration {
        let (width, height) = self.size;
        let start = Instant::now();
        self.camera.frame_sized(game, width, height);
        start.elapsed()
    }

    /// Times the frames that are painted whole, which also fills the caches of sprites and glyphs.
    fn warmed_up(game: (&str, u64, u64), size: (u32, u32), skin: &str) -> Self {
        let camera = Camera::with_skin(skin).unwrap();
        let other = start("bounce");
        let mut timing = Self { camera, size, frames: Vec::new(), whole: Duration::ZERO };
        play(game, |game| {
            timing.draw(game);
            if game.tick().is_multiple_of(STRIDE) {
                let mut best = Duration::MAX;
                for _ in 0..PASSES {
                    // After another game's frame, all of this one has to be painted.
                    timing.draw(&other);
                    best = best.min(timing.draw(game));
                }
                timing.whole = timing.whole.max(best);
            }
        });
        timing
    }

    fn pass(&mut self, game: (&str, u64, u64)) {
        let mut index = 0;
        play(game, |game| {
            let time = self.draw(game);
            match self.frames.get_mut(index) {
                Some(best) => *best = time.min(*best),
                None => self.frames.push(time),
            }
            index += 1;
        })
    }
}

/// The skins take turns, so that a machine whose speed drifts treats them alike.
fn measure(game: (&str, u64, u64), size @ (width, height): (u32, u32), skins: &[&str]) {
    let mut timings = Vec::from_iter(skins.iter().map(|skin| Timing::warmed_up(game, size, skin)));
    (0..PASSES).for_each(|_| timings.iter_mut().for_each(|timing| timing.pass(game)));
    for (skin, Timing { frames, whole, .. }) in skins.iter().zip(timings) {
        // The first frame follows the last of the pass before.
        let times = &frames[1..];
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let [mean, busiest, whole] =
            [mean, *times.iter().max().unwrap(), whole].map(|time| time.as_secs_f64() * 1e3);
        println!(
            "{}\t{skin}\t{width}x{height}\t{}\t{mean:.3}\t{busiest:.2}\t{whole:.2}",
            game.0,
            times.len(),
        );
    }
}

fn main() {
    let mut words = std::env::args().skip(1).filter(|word| word != "--bench").peekable();
    println!("game\tskin\tsize\tframes\tmean ms\tbusiest ms\tbusiest, painted whole, ms");
    let skins: &[_] = match words.next_if_eq("skins") {
        Some(_) => &["default", "contrast", "paper", "pixel"],
        None => &["default"],
    };
    let word = words.next().unwrap_or_default();
    // The built-in skins leave the classics as they are.
    let count = if skins.len() > 1 { FULL_GAMES } else { GAMES.len() };
    for &game in GAMES[..count].iter().filter(|game| game.0.contains(&word)) {
        for size in [(1920, 1080), (3840, 2160)] {
            measure(game, size, skins);
        }
    }
}
