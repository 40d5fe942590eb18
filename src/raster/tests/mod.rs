//! Seeded property tests: against a per-pixel reference, and of what must hold for any drawing.

mod arithmetic;
mod drawing;
mod exactness;
mod invariants;
mod lists;
mod reference;
mod resampling;
mod rotation;
mod strategies;

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};

use super::{Canvas, Color, PixelRect};

// Not whole blocks, so that rows start at every alignment.
const WIDTH: u32 = 141;
const HEIGHT: u32 = 41;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Every pixel's column and row, in the order of [`Canvas::pixels`].
fn positions() -> impl Iterator<Item = (i32, i32)> {
    (0..HEIGHT as i32).flat_map(|y| (0..WIDTH as i32).map(move |x| (x, y)))
}

fn contains(rect: PixelRect, x: i32, y: i32) -> bool {
    let within = |at: i32, start: i32, length: u32| at >= start && at.abs_diff(start) < length;
    within(x, rect.x, rect.width) && within(y, rect.y, rect.height)
}

/// A canvas on which neighbours differ, and some pixels are translucent.
fn ground() -> Canvas {
    static GROUND: LazyLock<Canvas> = LazyLock::new(|| {
        let mut canvas = Canvas::new(WIDTH, HEIGHT);
        for (x, y) in positions() {
            let color = Color::rgb((x * 0x1F0B35 + y * 0x07612B) as u32);
            let color = if y % 4 == 0 { color.with_alpha((x * 3) as u8) } else { color };
            canvas.clipped(PixelRect::new(x, y, 1, 1), |pixel| pixel.clear(color));
        }
        canvas
    });
    GROUND.clone()
}
