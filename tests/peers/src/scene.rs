//! What every contender draws.

use centicade::raster::{Canvas, Color, Point};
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

// These are the usual sizes in frames of our games at 1920×1080.
pub const ROUNDED_SIDE: f32 = 33.0;
pub const ROUNDED_RADIUS: f32 = 8.0;
/// That of a shaded tile.
pub const GRADIENT_SIZE: (u32, u32) = (190, 178);
/// That of a snake's body, which is short lines.
pub const LINE_WIDTH: f32 = 27.0;
const LINE_LENGTH: f32 = 9.0;
const POLYGON: [(f32, f32); 4] = [(-9.0, -2.0), (1.0, -8.0), (9.0, 1.0), (-2.0, 8.0)];
const TURNED_SIDE: u32 = 36;
pub const TEXT: &str = "1250";
pub const TEXT_SIZE: f32 = 21.0;

/// Where every gradient ends. It starts at its object's colour.
pub const GRADIENT_END: Color = Color::rgb(0x102040);

pub struct Scene {
    pub name: &'static str,
    pub kind: Kind,
    pub objects: Vec<Object>,
}

impl Scene {
    pub fn image(&self) -> Option<&Image> {
        match &self.kind {
            Kind::Sprites(image) | Kind::TurnedSprites(image) | Kind::RotatedSprites(image) => {
                Some(image)
            }
            _ => None,
        }
    }

    pub fn glyphs(&self) -> &[Glyph] {
        if let Kind::Glyphs(glyphs) = &self.kind { glyphs } else { &[] }
    }
}

pub enum Kind {
    /// One fill of the whole canvas, with no objects.
    Clear(Color),
    Squares,
    Sprites(Image),
    Circles {
        radius: f32,
    },
    RoundedRects,
    Gradients,
    Lines,
    Polygons,
    TurnedSprites(Image),
    /// Sprites that are rotated about their objects' centres, and sampled bilinearly.
    RotatedSprites(Image),
    /// [`TEXT`], which the peers are given as ready masks.
    Glyphs(Vec<Glyph>),
}

/// A place inside the canvas, the same in every scene.
pub struct Object {
    /// The top left pixel of a square or sprite.
    pub x: i32,
    pub y: i32,
    /// The centre of a circle or of a rotated sprite, at a fraction of a pixel.
    pub center: (f32, f32),
    /// How far a rotated sprite is turned clockwise.
    pub degrees: f32,
    pub color: Color,
    /// Its place in the scene, by which it is turned.
    index: usize,
}

impl Object {
    /// Clockwise, and never none.
    pub fn quarter_turns(&self) -> u8 {
        (1 + self.index % 3) as u8
    }

    /// The matrix `[a, b, c, d, x, y]` that takes a point of a rotated sprite to the canvas.
    pub fn rotation(&self) -> [f64; 6] {
        let (sin, cos) = f64::from(self.degrees).to_radians().sin_cos();
        let half = f64::from(SIDE / 2);
        let x = f64::from(self.center.0) - half * (cos - sin);
        let y = f64::from(self.center.1) - half * (sin + cos);
        [cos, sin, -sin, cos, x, y]
    }

    /// The matrix `[a, b, c, d, x, y]` that takes a point of the canvas to a rotated sprite.
    pub fn inverse_rotation(&self) -> [f64; 6] {
        let [cos, sin, _, _, x, y] = self.rotation();
        [cos, -sin, sin, cos, -x * cos - y * sin, x * sin - y * cos]
    }

    /// The left, top, width and height of the pixels around a rotated sprite.
    pub fn rotated_bounds(&self) -> [i32; 4] {
        let [cos, sin, ..] = self.rotation();
        let reach = (cos.abs() + sin.abs()) as f32 * (SIDE / 2) as f32;
        let (x, y) = self.center;
        let (left, top) = ((x - reach).floor(), (y - reach).floor());
        [left, top, (x + reach).ceil() - left, (y + reach).ceil() - top].map(|it| it as i32)
    }

    /// Every other one is vertical, and the rest go from corner to corner.
    pub fn gradient(&self) -> [(f32, f32); 2] {
        let (x, y, (width, height)) = (self.x as f32, self.y as f32, GRADIENT_SIZE);
        [(x, y), (x + (self.index as u32 % 2 * width) as f32, y + height as f32)]
    }

    /// In one of eight directions.
    pub fn line(&self) -> [(f32, f32); 2] {
        let ((x, y), (sin, cos)) =
            (self.center, (self.index as f32 * std::f32::consts::FRAC_PI_4).sin_cos());
        [(x, y), (x + LINE_LENGTH * cos, y + LINE_LENGTH * sin)]
    }

    /// It is convex, and winds clockwise.
    pub fn polygon(&self) -> [(f32, f32); 4] {
        POLYGON.map(|(x, y)| (self.center.0 + x, self.center.1 + y))
    }

    /// The left end of a text's baseline.
    pub fn pen(&self) -> Point {
        Point::new(self.x as f32 + 4.0, self.y as f32 + 32.0)
    }
}

/// The coverage of one character, cut to its ink.
pub struct Glyph {
    /// From its object's top left.
    pub offset: (i32, i32),
    /// A multiple of 4, as pixman needs for the length of a row.
    pub stride: u32,
    pub size: (u32, u32),
    pub coverage: Vec<u8>,
}

impl Glyph {
    /// The coverage, aligned as C's libraries want it.
    pub fn words(&self) -> Vec<u32> {
        self.coverage.as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect()
    }
}

/// What each character of [`TEXT`] adds to those before it, as our library draws them.
fn glyphs() -> Vec<Glyph> {
    let drawn = |length: usize| {
        let mut canvas = Canvas::new(SIDE, SIDE);
        canvas.draw_text(&TEXT[..length], Point::new(4.0, 32.0), TEXT_SIZE, Color::WHITE);
        Vec::from_iter(canvas.pixels().iter().map(|pixel| pixel & 255))
    };
    let glyph = |index: usize| {
        let (before, after) = (drawn(index), drawn(index + 1));
        let at = |x: u32, y: u32| {
            let [before, after] = [&before, &after].map(|it| it[(y * SIDE + x) as usize]);
            ((after - before) * 255 / (255 - before).max(1)) as u8
        };
        let columns = Vec::from_iter((0..SIDE).filter(|&x| (0..SIDE).any(|y| at(x, y) > 0)));
        let rows = Vec::from_iter((0..SIDE).filter(|&y| (0..SIDE).any(|x| at(x, y) > 0)));
        let [(left, width), (top, height)] =
            [columns, rows].map(|it| (it[0], it[it.len() - 1] - it[0] + 1));
        let stride = width.next_multiple_of(4);
        let coverage =
            (0..stride * height).map(|it| at(left + it % stride, top + it / stride)).collect();
        Glyph { offset: (left as i32, top as i32), stride, size: (width, height), coverage }
    };
    (0..TEXT.len()).map(glyph).collect()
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
    let scene = |name, kind, alpha| Scene { name, kind, objects: scatter(OBJECTS, SIDE, alpha) };
    let sprites = |name, image| scene(name, Kind::Sprites(image), 255);
    vec![
        Scene { name: "clear", kind: Kind::Clear(Color::rgb(0x4080C0)), objects: Vec::new() },
        scene("rect", Kind::Squares, 255),
        scene("rect-alpha", Kind::Squares, 128),
        sprites("sprite-opaque", Image::new(SIDE, |_, _| 255)),
        sprites("sprite-disc", Image::new(SIDE, |x, y| soft_disc(SIDE, x, y))),
        sprites("sprite-translucent", Image::new(SIDE, |x, y| (64 + x + y) as u8)),
        scene("circle-32", Kind::Circles { radius: 32.0 }, 255),
        scene("circle-5", Kind::Circles { radius: 5.0 }, 255),
        sprites("sprite-4x", Image::new(SIDE / 4, |_, _| 255)),
        scene("rounded-rect", Kind::RoundedRects, 255),
        // So many cover about as much as the other scenes do.
        Scene {
            name: "gradient",
            kind: Kind::Gradients,
            objects: scatter(120, GRADIENT_SIZE.0, 255),
        },
        scene("line", Kind::Lines, 255),
        scene("polygon", Kind::Polygons, 255),
        scene(
            "sprite-turned",
            Kind::TurnedSprites(Image::new(TURNED_SIDE, |x, y| soft_disc(TURNED_SIDE, x, y))),
            255,
        ),
        scene("sprite-rotated", Kind::RotatedSprites(Image::new(SIDE, disc_in_clear_border)), 255),
        scene("glyphs", Kind::Glyphs(glyphs()), 255),
    ]
}

/// The alpha of a disc that fills a sprite, and fades out over its last pixel.
fn soft_disc(side: u32, x: u32, y: u32) -> u8 {
    let radius = side as f32 / 2.0;
    let (dx, dy) = (x as f32 + 0.5 - radius, y as f32 + 0.5 - radius);
    ((radius - (dx * dx + dy * dy).sqrt()) * 255.0) as u8
}

/// The alpha of a soft disc that leaves a sprite's outermost pixels clear. Libraries differ in how
/// they sample beyond a sprite's edge, and with a clear border they should all draw the same.
fn disc_in_clear_border(x: u32, y: u32) -> u8 {
    if x == 0 || y == 0 { 0 } else { soft_disc(SIDE - 2, x - 1, y - 1) }
}

fn scatter(count: usize, side: u32, alpha: u8) -> Vec<Object> {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |limit: u32| chance.next_u32() % limit;
    let mut angles = Xoshiro256PlusPlus::seed_from_u64(2);
    let object = |index| {
        let (x, y) = (below(WIDTH - side), below(HEIGHT - side));
        let [cx, cy] = [x, y].map(|edge| (edge + SIDE / 2) as f32 + below(256) as f32 / 256.0);
        let color = Color::rgb(below(1 << 24)).with_alpha(alpha);
        let degrees = (angles.next_u32() % 36_000) as f32 / 100.0;
        Object { x: x as i32, y: y as i32, center: (cx, cy), degrees, color, index }
    };
    (0..count).map(object).collect()
}
