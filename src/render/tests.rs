use super::*;
use crate::games::{Context, MODES, Setup};
use crate::messages::Language;
use crate::playthrough::Playthrough;
use crate::raster::Rect;

#[test]
fn repainting_what_changed_gives_the_pixels_of_painting_every_shape_whole() {
    for (mode, size) in MODES.iter().zip([(701, 533), (480, 360)].into_iter().cycle()) {
        let mut game = Playthrough::start(Setup::new(mode, 3)).unwrap().with_autoplay();
        let (mut scene, mut partial, mut painter) =
            (Scene::default(), Renderer::default(), Painter::default());
        for tick in (0..900).step_by(7) {
            game.advance_to(tick);
            let area = Rect::new(0.0, 0.0, size.0 as f32, size.1 as f32);
            scene.begin(area, Language::Vi);
            game.draw(&mut scene, area, &Context::CANONICAL);
            partial.render(&scene, &Skin::default(), size);
            let mut full = Canvas::new(size.0, size.1);
            for (shape, clip) in scene.shapes() {
                full.clipped(clip.snapped(), |full| {
                    painter.paint(full, shape, &scene, &Skin::default())
                });
            }
            assert!(partial.canvas == full, "{} at tick {tick}", mode.name);
            assert!(
                !partial.render(&scene, &Skin::default(), size),
                "an equal scene was drawn again"
            );
        }
    }
}

#[test]
fn shapes_that_swap_places_in_the_order_are_repainted() {
    let (mut scene, mut renderer, area) =
        (Scene::default(), Renderer::default(), Rect::new(0.0, 0.0, 1.0, 1.0));
    for (colors, top) in
        [([Color::WHITE, Color::BLACK], 0xFF000000), ([Color::BLACK, Color::WHITE], 0xFFFFFFFF)]
    {
        scene.begin(area, Language::En);
        colors.into_iter().for_each(|color| scene.fill(area, color));
        renderer.render(&scene, &Skin::default(), (1, 1));
        assert_eq!(renderer.canvas().pixels(), [top]);
    }
}
