//! The real program in a real window, with real keys and clicks: `cargo test --test window`.

mod asteroids;
#[path = "../common/mod.rs"]
mod common;
mod crashes;
mod debian;
mod desk;
mod desktop;
mod editor;
mod evening;
mod files;
mod gamepad;
mod opening;
mod playing;
mod pong;
mod review;
mod saves;
mod skins;
mod sound;
mod together;
mod wine;

use desk::Desk;
use image::RgbImage;

fn desk() -> Desk {
    Desk::new(1400, 1000)
}

fn count(frame: &RgbImage, color: [u8; 3]) -> usize {
    frame.pixels().filter(|pixel| pixel.0 == color).count()
}

/// Whether one of our panels, such as the pause menu, is on screen.
fn has_panel(frame: &RgbImage) -> bool {
    count(frame, [0x1F, 0x24, 0x50]) > 5000
}

/// Saves a game of Classic Breakout that has points, and is lost 7 ticks later.
fn save_a_game_about_to_end(home: &std::path::Path) {
    std::fs::create_dir_all(home.join("saves")).unwrap();
    let save = "centicade-replay 1\nmode breakout-classic\n1070 mark\n";
    std::fs::write(home.join("saves/breakout-classic.replay"), save).unwrap();
}

/// Whether the paddle's row is bare, at a scale of 1.
fn is_classic_over(frame: &RgbImage) -> bool {
    (0..300).all(|x| frame[(x, 365)].0 == [0xEE; 3])
}

/// The last state of a replay.
fn last_state(desk: &Desk, replay: &str) -> serde_json::Value {
    let line = desk.tool(&format!("centicade trace {replay} --tick 36000000"));
    serde_json::from_str(&line).unwrap_or_else(|_| panic!("{replay} does not open"))
}
