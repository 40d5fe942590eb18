//! What every contender draws.

use centicade::raster::Color;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub const WIDTH: u32 = 1920;
pub const HEIGHT: u32 = 1080;
pub const PIXELS: usize = (WIDTH * HEIGHT) as usize;
/// The side of each square and of each sprite as it is drawn.
pub const SIDE: u32 = 64;
/// What the canvas holds before each round.
pub const GROUND: Color = Color::rgb(0x203048);
const OBJECTS: usize = 1000;

pub struct Scene {
    pub name: &'static str,
    pub kind: Kind,
    pub objects: Vec<Object>,
}

pub enum Kind {
    /// One fill of the whole canvas, with no objects.
    Clear(Color),
    Squares,
    Sprites(Image),
    Circles {
        radius: f32,
    },
}

/// A place inside the canvas, the same in every scene.
pub struct Object {
    /// The top left pixel of a square or sprite.
    pub x: i32,
    pub y: i32,
    /// The centre of a circle, at a fraction of a pixel.
    pub center: (f32, f32),
    pub color: Color,
}

/// A square image.
pub struct Image {
    pub side: u32,
    pub colors: Vec<Color>,
}

impl Image {
    fn new(side: u32, alpha: impl Fn(u32, u32) -> u8) -> Self {
        let color = |x: u32, y: u32| {
            let [r, g, b] = [x * 255 / side, y * 255 / side, (x ^ y) * 37].map(|value| value as u8);
            Color { r, g, b, a: alpha(x, y) }
        };
        Self { side, colors: (0..side * side).map(|i| color(i % side, i / side)).collect() }
    }

    pub fn is_opaque(&self) -> bool {
        self.colors.iter().all(|color| color.a == 255)
    }

    /// The pixels as premultiplied `0xAARRGGBB`.
    pub fn premultiplied(&self) -> Vec<u32> {
        self.colors.iter().map(|&color| argb(premultiplied(color))).collect()
    }
}

pub fn argb(Color { r, g, b, a }: Color) -> u32 {
    u32::from_be_bytes([a, r, g, b])
}

pub fn rgba(Color { r, g, b, a }: Color) -> [u8; 4] {
    [r, g, b, a]
}

pub fn premultiplied(color: Color) -> Color {
    let scale = |channel: u8| ((u32::from(channel) * u32::from(color.a) + 127) / 255) as u8;
    Color { r: scale(color.r), g: scale(color.g), b: scale(color.b), a: color.a }
}

pub fn all() -> Vec<Scene> {
    let scene = |name, kind, alpha| Scene { name, kind, objects: scatter(alpha) };
    let sprites = |name, image| scene(name, Kind::Sprites(image), 255);
    vec![
        Scene { name: "clear", kind: Kind::Clear(Color::rgb(0x4080C0)), objects: Vec::new() },
        scene("rect", Kind::Squares, 255),
        scene("rect-alpha", Kind::Squares, 128),
        sprites("sprite-opaque", Image::new(SIDE, |_, _| 255)),
        sprites("sprite-disc", Image::new(SIDE, soft_disc)),
        sprites("sprite-translucent", Image::new(SIDE, |x, y| (64 + x + y) as u8)),
        scene("circle-32", Kind::Circles { radius: 32.0 }, 255),
        scene("circle-5", Kind::Circles { radius: 5.0 }, 255),
        sprites("sprite-4x", Image::new(SIDE / 4, |_, _| 255)),
    ]
}

/// The alpha of a disc that fills a sprite, and fades out over its last pixel.
fn soft_disc(x: u32, y: u32) -> u8 {
    let radius = SIDE as f32 / 2.0;
    let (dx, dy) = (x as f32 + 0.5 - radius, y as f32 + 0.5 - radius);
    ((radius - (dx * dx + dy * dy).sqrt()) * 255.0) as u8
}

fn scatter(alpha: u8) -> Vec<Object> {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |limit: u32| chance.next_u32() % limit;
    let object = |_| {
        let (x, y) = (below(WIDTH - SIDE), below(HEIGHT - SIDE));
        let [cx, cy] = [x, y].map(|edge| (edge + SIDE / 2) as f32 + below(256) as f32 / 256.0);
        let color = Color::rgb(below(1 << 24)).with_alpha(alpha);
        Object { x: x as i32, y: y as i32, center: (cx, cy), color }
    };
    (0..OBJECTS).map(object).collect()
}
