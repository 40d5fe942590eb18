//! Draws frames of a game with no window, unaffected by the player's settings and records.

use std::sync::Arc;

use super::disk::{Disk, Inputs};
use crate::base::language::{Label, Language};
use crate::base::size::FrameSize;
use crate::engine::playthrough::Playthrough;
use crate::engine::{Catalogue, Context, look};
use crate::graphics::render::Renderer;
use crate::graphics::scene::{Art, Scene};
use crate::graphics::skin::{Severity, Skin, Sources, Wanted};
use crate::raster::{Canvas, PixelRect, Rect};

/// The two colours, as RGBA, that a sprite is given to see whether it shows.
const CLEAR: [u8; 4] = [0; 4];
const MAGENTA: [u8; 4] = [255, 0, 255, 255];

/// Draws frames of games, by default with the built-in art and in English. It never reduces motion,
/// and draws no menus or other overlays.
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
    pub(super) language: Language,
    /// Whether the shell's score is drawn over the game.
    pub(super) has_score: bool,
    scene: Scene,
    renderer: Renderer,
}

impl Camera {
    pub(crate) fn new(skin: Skin, language: Language) -> Self {
        let mut scene = Scene::default();
        scene.set_skin(skin);
        Self { language, has_score: false, scene, renderer: Renderer::default() }
    }

    /// A camera that draws a catalogue's games as they are built, which may be in their own skin.
    ///
    /// # Panics
    ///
    /// If a file of that skin cannot be used.
    pub(crate) fn of(catalogue: Catalogue) -> Self {
        if catalogue.own_skin.is_none() {
            return Self::default();
        }
        match whole_skin(catalogue, Sources::default(), &mut Inputs::default()) {
            Ok(skin) => Self::in_english(skin),
            Err(reasons) => panic!("{}", reasons.join("\n")),
        }
    }

    /// A camera that draws in a skin, with that skin's English texts.
    pub(crate) fn in_english(skin: Skin) -> Self {
        let english = skin.languages().english();
        Self::new(skin, english)
    }

    /// Has the camera draw the score in a corner of the field, as the window does for a mode with a
    /// [score overlay](crate::game::Mode::with_score_overlay).
    #[must_use]
    pub fn with_score_overlay(self) -> Self {
        Self { has_score: true, ..self }
    }

    /// Draws the game at the width and height that its mode declares.
    pub fn frame(&mut self, game: &Playthrough) -> &Canvas {
        let (width, height) = game.setup().mode.size;
        self.frame_sized(game, width, height)
    }

    /// Draws the game sharp at any size, letterboxed where the proportions differ.
    pub fn frame_sized(&mut self, game: &Playthrough, width: u32, height: u32) -> &Canvas {
        self.describe(game, FrameSize(width, height));
        for (art, _) in self.scene.shown_sprites() {
            assert!(
                !art.needs_own_skin() || self.scene.is_custom(art),
                "this camera has no image for the sprite {:?}; take one from `Program::camera`",
                art.name
            );
        }
        self.renderer.render(&self.scene, (width, height));
        self.renderer.canvas()
    }

    /// Fills the scene with the game's frame.
    fn describe(&mut self, game: &Playthrough, FrameSize(width, height): FrameSize) {
        let area = Rect::new(0.0, 0.0, width as f32, height as f32);
        self.scene.begin(area, &self.language);
        game.draw(&mut self.scene, area, &Context::CANONICAL);
        if self.has_score {
            let overlay = look::overlay_bounds(area);
            let field = game.viewport(area, &Context::CANONICAL).field;
            self.scene.within(area, (overlay.width, overlay.height), |scene| {
                look::draw_score(scene, field.scaled(overlay.width / area.width), game.score());
            });
        }
    }

    /// Whether a sprite shows in `area` of the game's frame: whether it makes a difference there
    /// if the sprite's image is clear or solid.
    pub(super) fn shows(
        &mut self,
        art: &'static Art,
        game: &Playthrough,
        size: FrameSize,
        area: PixelRect,
    ) -> bool {
        let skin = self.scene.skin().clone();
        let mut pictures = Vec::new();
        for color in [CLEAR, MAGENTA] {
            self.scene.set_skin(skin.clone().with_plain_sprites(&[art], color));
            self.describe(game, size);
            // Most sprites are not in the scene at all, which is quicker to see than a difference.
            if !self.scene.shown_sprites().any(|(drawn, _)| drawn.may_use(art)) {
                break;
            }
            self.renderer.render(&self.scene, (size.0, size.1));
            pictures.push(self.renderer.canvas().cropped(area));
        }
        self.scene.set_skin(skin);
        pictures.first() != pictures.last()
    }
}

/// Loads a skin, and adds its files to `inputs`. Any unusable file is an error, since a baseline
/// image made with a sprite missing would be wrong without anyone noticing.
pub(crate) fn whole_skin(
    catalogue: Catalogue,
    sources: Sources,
    inputs: &mut Inputs,
) -> Result<Skin, Vec<String>> {
    let mut scanner = catalogue.scanner(Arc::new(Disk), sources, Wanted::Everything);
    let skin = scanner.load();
    inputs.add(scanner.input_paths());
    let errors = scanner.errors().into_iter().chain(scanner.photo_errors());
    let unusable = errors.filter(|error| error.severity() == Severity::Unusable);
    let reasons: Vec<_> = unusable.map(|error| error.to_text(&Language::default())).collect();
    if reasons.is_empty() { Ok(skin) } else { Err(reasons) }
}
