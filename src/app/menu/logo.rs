//! The arcade's emblem and name, and the window's icon.

use crate::app::prelude::*;
use crate::base::language::Language;
use crate::graphics::render::Renderer;
use crate::graphics::scene::Fit;
use crate::graphics::skin::Picture;
use crate::raster::{Canvas, Color};

/// The width and the height of the emblem.
pub(super) const EMBLEM_SIZE: (f32, f32) = (49.0, 56.0);
/// The style of the program's name.
pub(super) const NAME: TextStyle = LARGE.sized(34.0);

/// Draws three bricks, a ball and a paddle, in a box of [`EMBLEM_SIZE`] with `corner` at its top left.
pub(super) fn draw_emblem(scene: &mut Scene, corner: Point) {
    let bricks =
        [(0.0, 6.0, palette::RED), (26.0, 6.0, palette::YELLOW), (0.0, 22.0, palette::VIOLET)];
    for (x, y, color) in bricks {
        let brick = Rect::new(corner.x + x, corner.y + y, 23.0, 13.0);
        let light = scene.mix(color, Color::rgb(0xF2F4FF), 0.3);
        scene.rounded(brick, 4.0, scene.shaded(brick, light, color));
    }
    scene.circle(corner + Point::new(37.5, 31.0), 6.0, palette::TEXT);
    scene.rounded(Rect::new(corner.x + 6.0, corner.y + 43.0, 37.0, 8.0), 4.0, palette::CYAN);
}

/// Draws the emblem, the arcade's name and its tagline.
pub(super) fn draw_logo(scene: &mut Scene, rect: Rect) {
    let (width, _) = EMBLEM_SIZE;
    let [emblem, words] = rect.columns([Fixed(width), Fill], GAP);
    let [name, tagline] = words.rows([Fill, Fixed(20.0)], 0.0);
    draw_emblem(scene, emblem.origin());
    scene.text("Centicade", name, NAME);
    scene.text(tr("tagline"), tagline, SMALL);
}

/// The window's icon on a square of `side` pixels: the program's `own`, or else our emblem.
pub(crate) fn icon(own: Option<&Picture>, side: u32) -> Canvas {
    if let Some(picture) = own {
        return Canvas::of(&picture.scaled(0, Fit::Contain, None, (side, side)));
    }
    let area = Rect::new(0.0, 0.0, side as f32, side as f32);
    let mut scene = Scene::default();
    scene.begin(area, &Language::default());
    scene.fill(area, palette::PANEL);
    scene.within(area, (65.0, 65.0), |scene| draw_emblem(scene, Point::new(8.0, 4.0)));
    let mut renderer = Renderer::default();
    renderer.render(&scene, (side, side));
    renderer.canvas().clone()
}
