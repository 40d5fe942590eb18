//! One adapter for each rasterizer. Each uses the fastest way that its library has for a scene.

mod blend2d;
mod centicade;
mod pixman;
mod sdl;
mod tiny_skia;
mod vello;

use ::centicade::raster::Color;

use crate::scene::{Object, Scene};

/// A canvas of its own, and whatever can be prepared for one scene before the clock starts.
pub trait Contender {
    fn clear(&mut self, color: Color);
    /// Draws the scene that it entered, to the last pixel.
    fn draw(&mut self, scene: &Scene);
    /// The canvas as `0xAARRGGBB`.
    fn pixels(&self) -> Vec<u32>;
}

/// Gives `None` for a scene that the library has no call for.
type Enter = fn(&Scene) -> Option<Box<dyn Contender>>;

/// How many of the first contenders are ours.
pub const OURS: usize = 2;
pub const ALL: [(&str, Enter); 8] = [
    ("Centicade", centicade::enter::<false>),
    ("Centicade, list", centicade::enter::<true>),
    ("Blend2D", blend2d::enter::<false>),
    ("Blend2D, queued", blend2d::enter::<true>),
    ("pixman", pixman::enter),
    ("SDL2", sdl::enter),
    ("tiny-skia", tiny_skia::enter),
    ("vello_cpu", vello::enter),
];

/// The matrix `[a, b, c, d, x, y]` that turns a sprite and puts it at its object's place.
fn turning(object: &Object, side: u32) -> [f64; 6] {
    let (x, y, side) = (f64::from(object.x), f64::from(object.y), f64::from(side));
    match object.quarter_turns() {
        1 => [0.0, 1.0, -1.0, 0.0, x + side, y],
        2 => [-1.0, 0.0, 0.0, -1.0, x + side, y + side],
        _ => [0.0, -1.0, 1.0, 0.0, x, y + side],
    }
}

fn from_rgba(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b])).collect()
}
