//! Canonical frames of a playthrough, with no window.

use image::RgbImage;
use image::codecs::png::PngEncoder;

use crate::base::language::Language;
use crate::engine::Context;
use crate::engine::playthrough::Playthrough;
use crate::graphics::render::Renderer;
use crate::graphics::scene::Scene;
use crate::graphics::skin::Skin;
use crate::raster::{Canvas, Rect};

/// Draws games with the built-in art, in English, with full motion and with nothing over them.
///
/// Keep one for many frames: it caches sprites and glyphs, and repaints only what changed.
///
/// ```
/// use centicade::{Camera, Playthrough};
///
/// let game = Playthrough::new(&"centicade-replay 1\nmode breakout-classic".parse()?);
/// assert_eq!(Camera::default().frame(&game).pixels()[0], 0xFF_EEEEEE);
/// # Ok::<(), centicade::ReplayError>(())
/// ```
#[derive(Default)]
pub struct Camera {
    language: Language,
    scene: Scene,
    renderer: Renderer,
}

impl Camera {
    pub(crate) fn new(skin: Skin, language: Language) -> Self {
        let mut scene = Scene::default();
        scene.set_skin(skin);
        Self { language, scene, renderer: Renderer::default() }
    }

    /// The game at its own size.
    pub fn frame(&mut self, game: &Playthrough) -> &Canvas {
        let (width, height) = game.setup().mode.size;
        self.frame_sized(game, width, height)
    }

    /// The game drawn sharp at any size, letterboxed where the proportions differ.
    pub fn frame_sized(&mut self, game: &Playthrough, width: u32, height: u32) -> &Canvas {
        let area = Rect::new(0.0, 0.0, width as f32, height as f32);
        self.scene.begin(area, &self.language);
        game.draw(&mut self.scene, area, &Context::CANONICAL);
        self.renderer.render(&self.scene, (width, height));
        self.renderer.canvas()
    }
}

/// The pixels of an opaque canvas.
pub(crate) fn to_image(canvas: &Canvas) -> RgbImage {
    let channels = canvas.pixels().iter().flat_map(|pixel| {
        let [_, r, g, b] = pixel.to_be_bytes();
        [r, g, b]
    });
    RgbImage::from_raw(canvas.width(), canvas.height(), channels.collect())
        .expect("three bytes a pixel")
}

/// An image as the bytes of a PNG file.
pub(crate) fn to_png(image: &RgbImage) -> Vec<u8> {
    let mut png = Vec::new();
    image.write_with_encoder(PngEncoder::new(&mut png)).expect("a frame is never empty");
    png
}
