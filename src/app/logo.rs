//! The arcade's emblem, in the menu and as the window's icon.

use crate::base::language::{Language, tr};
use crate::engine::look::{LARGE, SMALL, palette};
use crate::graphics::render::Renderer;
use crate::graphics::scene::Scene;
use crate::raster::{Canvas, Color, Point, Rect};

/// Three bricks, a ball and a paddle, 49 wide and 56 high from the top left of `rect`.
fn emblem(scene: &mut Scene, rect: Rect) {
    let bricks =
        [(0.0, 6.0, palette::RED), (26.0, 6.0, palette::YELLOW), (0.0, 22.0, palette::VIOLET)];
    for (x, y, color) in bricks {
        let brick = Rect::new(rect.x + x, rect.y + y, 23.0, 13.0);
        scene.rounded(
            brick,
            4.0,
            scene.shaded(brick, scene.mix(color, Color::rgb(0xF2F4FF), 0.3), color),
        );
    }
    scene.circle(rect.origin() + Point::new(37.5, 31.0), 6.0, palette::TEXT);
    scene.rounded(Rect::new(rect.x + 6.0, rect.y + 43.0, 37.0, 8.0), 4.0, palette::CYAN);
}

/// The window's icon: the emblem on a square of `side` pixels.
pub(crate) fn icon(side: u32) -> Canvas {
    let (mut scene, mut renderer) = (Scene::default(), Renderer::default());
    let area = Rect::new(0.0, 0.0, side as f32, side as f32);
    scene.begin(area, &Language::default());
    scene.fill(area, palette::PANEL);
    scene.within(area, (65.0, 65.0), |scene| emblem(scene, Rect::new(8.0, 4.0, 49.0, 56.0)));
    renderer.render(&scene, (side, side));
    renderer.canvas().clone()
}

/// The emblem and the name.
pub(super) fn draw(scene: &mut Scene, rect: Rect) {
    emblem(scene, rect);
    let words = rect.column(64.0, 320.0);
    scene.text("Centicade", words.row(0.0, 36.0), LARGE.sized(34.0));
    scene.text(tr("tagline"), words.row(36.0, 20.0), SMALL);
}
