//! One adapter for each rasterizer. Each uses the fastest way that its library has for a scene.

mod blend2d;
mod centicade;
mod pixman;
mod sdl;
mod tiny_skia;
mod vello;

use ::centicade::raster::Color;

use crate::scene::Scene;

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

/// Ours comes first.
pub const ALL: [(&str, Enter); 6] = [
    ("Centicade", centicade::enter),
    ("Blend2D", blend2d::enter),
    ("pixman", pixman::enter),
    ("SDL2", sdl::enter),
    ("tiny-skia", tiny_skia::enter),
    ("vello_cpu", vello::enter),
];

fn from_rgba(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b])).collect()
}
