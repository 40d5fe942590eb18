use std::sync::Arc;

use super::*;
use crate::base::chance::Chance;
use crate::base::language::Language;
use crate::graphics::scene::Art;
use crate::graphics::skin::Picture;
use crate::raster::{Angle, Point, Sprite};

const SHIP_PNG: &[u8] = include_bytes!("../../../docs/examples/asteroids/skin/ship.png");
static SHIP: Art = Art::from_png("test", "ship", (40, 40), "", SHIP_PNG);

impl Renderer {
    /// Whether the canvas is what painting every shape whole would give.
    pub(crate) fn agrees_with_whole(&mut self, scene: &Scene) -> bool {
        let mut whole = Canvas::new(self.canvas.width(), self.canvas.height());
        for (index, (shape, clip)) in scene.shapes().enumerate() {
            if self.floating.left_out.contains(&index) {
                continue;
            }
            let mut list = DrawList::new();
            self.painter.paint(&mut list, shape, scene);
            whole.clipped(clip.snapped(), |canvas| canvas.draw_list(&list));
        }
        self.canvas == whole
    }
}

fn random_shape(scene: &mut Scene, seed: u64, area: Rect) {
    let mut chance = Chance::new(seed);
    let center = Point::new(chance.between(0.0, area.width), chance.between(0.0, area.height));
    let longest = [20.0, 20.0, 600.0][chance.below(3)];
    let rect = Rect::around(center, chance.between(0.0, longest), chance.between(0.0, longest));
    let color = Color::rgb(chance.below(1 << 24) as u32).with_alpha([255, 120][chance.below(2)]);
    let radius = chance.between(0.0, 200.0);
    let width = chance.between(0.0, 40.0);
    let angle = Angle::degrees([0.0, 0.0, chance.between(0.0, 360.0)][chance.below(3)]);
    scene.rotated(center, angle, |scene| match chance.below(5) {
        0 => scene.rounded(rect, radius, color),
        1 => scene.ring(center, rect.width / 2.0, width, color),
        2 => scene.sprite(&SHIP, rect),
        _ => scene.outline(rect, radius, width, color),
    });
}

#[test]
fn random_changes_to_a_large_frame_are_all_repainted() {
    let size = (2100, 700);
    let area = Rect::new(0.0, 0.0, 2100.0, 700.0);
    let mut scene = Scene::default();
    let mut renderer = Renderer::default();
    let mut chance = Chance::new(5);
    let mut seeds: Vec<u64> = (0..150).collect();
    for frame in 0..60 {
        for _ in 0..[1, 2, 100][frame % 3] {
            let place = chance.below(seeds.len());
            seeds[place] = chance.below(1 << 30) as u64;
        }
        scene.begin(area, &Language::default());
        for &seed in &seeds {
            random_shape(&mut scene, seed, area);
        }
        renderer.render(&scene, size);
        assert!(renderer.agrees_with_whole(&scene), "frame {frame}");
    }
}

#[test]
fn a_ground_a_board_and_a_photo_stay_scaled_while_something_beside_them_moves() {
    let pixel = || Sprite::from_rgba(1, 1, &[255, 0, 0, 128]).unwrap();
    let pictures = [(); 3].map(|()| Arc::new(Picture::still(pixel())));
    let mut scene = Scene::default();
    let mut renderer = Renderer::default();
    for y in [0.0, 100.0, 200.0, 300.0] {
        scene.begin(Rect::new(0.0, 0.0, 1200.0, 700.0), &Language::default());
        for picture in &pictures {
            scene.picture(picture.clone(), Rect::new(0.0, 0.0, 1000.0, 700.0));
        }
        scene.fill(Rect::new(1190.0, y, 10.0, 10.0), Color::WHITE);
        renderer.render(&scene, (1200, 700));
        assert_eq!(renderer.painter.sprites.image_count(), 3);
    }
}

#[test]
fn shapes_that_swap_places_in_the_order_are_repainted() {
    let mut scene = Scene::default();
    let mut renderer = Renderer::default();
    let area = Rect::new(0.0, 0.0, 1.0, 1.0);
    for (colors, top) in
        [([Color::WHITE, Color::BLACK], 0xFF000000), ([Color::BLACK, Color::WHITE], 0xFFFFFFFF)]
    {
        scene.begin(area, &Language::default());
        for color in colors {
            scene.fill(area, color);
        }
        renderer.render(&scene, (1, 1));
        assert_eq!(renderer.canvas().pixels(), [top]);
    }
}

#[test]
fn a_floating_text_gives_way_to_any_text_that_it_would_cover() {
    let plain = crate::graphics::scene::TextStyle::new(16.0, Color::WHITE.into()).centered();
    let picture = |texts: &[(&str, f32, _)]| {
        let scene = Scene::of((300.0, 20.0), &Language::default(), &[], |scene, area| {
            for &(text, x, style) in texts {
                scene.text(text, area.shifted(x, 0.0), style);
            }
        });
        let mut renderer = Renderer::default();
        renderer.render(&scene, (300, 20));
        renderer.canvas
    };
    let banner = ("Level cleared", 0.0, plain);
    let [over, beside, later] = [30.0, 100.0, 110.0].map(|x| ("+100", x, plain.floating()));
    assert!(picture(&[banner, over]) == picture(&[banner]));
    assert!(picture(&[over, banner]) == picture(&[banner]));
    assert!(picture(&[banner, beside]) != picture(&[banner]));
    assert!(picture(&[beside, later]) == picture(&[later]));
}
