//! The real program in a real window, with real keys and clicks: `cargo test --test window`.

mod crashes;
mod desk;
mod playing;
mod skins;
mod sound;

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

/// The last state of a replay.
fn last_state(desk: &Desk, replay: &str) -> serde_json::Value {
    let line = desk.tool(&format!("centicade trace {replay} --tick 36000000"));
    serde_json::from_str(&line).unwrap_or_else(|_| panic!("{replay} does not open"))
}
