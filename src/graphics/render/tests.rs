use super::*;
use crate::base::chance::Chance;
use crate::base::language::Language;
use crate::engine::playthrough::Playthrough;
use crate::engine::{Context, Setup};
use crate::games::MODES;
use crate::raster::{Point, Rect};

fn whole(scene: &Scene, painter: &mut Painter, (width, height): (u32, u32)) -> Canvas {
    let mut canvas = Canvas::new(width, height);
    for (shape, clip) in scene.shapes() {
        canvas.clipped(clip.snapped(), |canvas| {
            painter.paint(canvas, shape, scene, &Skin::default())
        });
    }
    canvas
}

fn random_shape(scene: &mut Scene, seed: u64, area: Rect) {
    let mut chance = Chance::new(seed);
    let center = Point::new(chance.between(0.0, area.width), chance.between(0.0, area.height));
    let longest = [20.0, 20.0, 600.0][chance.below(3)];
    let rect = Rect::around(center, chance.between(0.0, longest), chance.between(0.0, longest));
    let color = Color::rgb(chance.below(1 << 24) as u32).with_alpha([255, 120][chance.below(2)]);
    let (radius, width) = (chance.between(0.0, 200.0), chance.between(0.0, 40.0));
    match chance.below(4) {
        0 => scene.rounded(rect, radius, color),
        1 => scene.ring(center, rect.width / 2.0, width, color),
        _ => scene.outline(rect, radius, width, color),
    }
}

#[test]
fn random_changes_to_a_large_frame_are_all_repainted() {
    let (size, area) = ((2100, 700), Rect::new(0.0, 0.0, 2100.0, 700.0));
    let (mut scene, mut renderer, mut painter) =
        (Scene::default(), Renderer::default(), Painter::default());
    let (mut chance, mut seeds) = (Chance::new(5), Vec::from_iter(0..150));
    for frame in 0..60 {
        for _ in 0..[1, 2, 100][frame % 3] {
            let place = chance.below(seeds.len());
            seeds[place] = chance.below(1 << 30) as u64;
        }
        scene.begin(area, &Language::default());
        seeds.iter().for_each(|&seed| random_shape(&mut scene, seed, area));
        renderer.render(&scene, &Skin::default(), size);
        assert!(renderer.canvas == whole(&scene, &mut painter, size), "frame {frame}");
    }
}

#[test]
fn repainting_what_changed_gives_the_pixels_of_painting_every_shape_whole() {
    for (mode, size) in MODES.iter().zip([(701, 533), (480, 360)].into_iter().cycle()) {
        let mut game = Playthrough::start(Setup::new(mode, 3)).unwrap().with_autoplay();
        let (mut scene, mut partial, mut painter) =
            (Scene::default(), Renderer::default(), Painter::default());
        for tick in (0..900).step_by(7) {
            game.advance_to(tick);
            let area = Rect::new(0.0, 0.0, size.0 as f32, size.1 as f32);
            scene.begin(area, &Language::of("vi"));
            game.draw(&mut scene, area, &Context::CANONICAL);
            partial.render(&scene, &Skin::default(), size);
            assert!(
                partial.canvas == whole(&scene, &mut painter, size),
                "{} at tick {tick}",
                mode.name
            );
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
        scene.begin(area, &Language::default());
        colors.into_iter().for_each(|color| scene.fill(area, color));
        renderer.render(&scene, &Skin::default(), (1, 1));
        assert_eq!(renderer.canvas().pixels(), [top]);
    }
}
