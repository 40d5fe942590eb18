//! The full games and their legends, in windows of every shape.

use crate::base::language::Language;
use crate::engine::playthrough::Playthrough;
use crate::engine::{Context, Family, Mode, Setup};
use crate::games::CATALOGUE;
use crate::graphics::font::Typesetter;
use crate::graphics::scene::{Scene, Shape};
use crate::raster::{Point, Rect};

const WINDOWS: [(f32, f32); 7] = [
    (3440.0, 1440.0),
    (1280.0, 720.0),
    (960.0, 720.0),
    (640.0, 480.0),
    (800.0, 800.0),
    (514.0, 538.0),
    (720.0, 1280.0),
];

fn full_modes() -> impl Iterator<Item = &'static Mode> {
    CATALOGUE.modes.iter().copied().filter(|mode| mode.family == Family::Full)
}

fn started(mode: &'static Mode) -> Playthrough {
    Playthrough::start(Setup::new(mode, 3)).unwrap()
}

fn area((width, height): (f32, f32)) -> Rect {
    Rect::new(0.0, 0.0, width, height)
}

/// The box of each text in a scene.
fn text_boxes(scene: &Scene) -> Vec<Rect> {
    let text_box = |(shape, _): (&Shape, Rect)| match shape {
        Shape::Text { rect, .. } => Some(*rect),
        _ => None,
    };
    scene.shapes().filter_map(text_box).collect()
}

#[test]
fn panels_fit_between_the_field_and_the_edges_of_any_window_in_any_language() {
    let records = Some(59_999);
    let context = Context {
        best: Some(99_999),
        best_time: records,
        averages: [records; 2],
        ..Context::CANONICAL
    };
    let mut typesetter = Typesetter::default();
    for mode in full_modes() {
        let game = started(mode);
        for language in &Language::all_builtin() {
            for window in WINDOWS {
                let case = format!("{} at {window:?} in {language:?}", mode.name);
                let field = game.viewport(area(window), &Context::CANONICAL).field;
                let whole = Scene::of(window, language, &[], |scene, area| {
                    game.draw(scene, area, &context)
                });
                let alone = Scene::of(window, language, &[], |scene, _| {
                    game.draw_field(scene, field, &context);
                });
                assert_eq!(typesetter.unfit_texts(&whole), [""; 0], "{case}");

                // The panels are drawn before the field.
                let mut boxes = text_boxes(&whole);
                boxes.truncate(boxes.len() - text_boxes(&alone).len());
                assert!(boxes.len() >= 4, "{case} has no panels");
                for text in boxes {
                    let text = text.inset(1.0, 1.0);
                    let far_corner = Point::new(text.right(), text.bottom());
                    assert!(!text.overlaps(field), "{case}: {text:?} is on the field");
                    assert!(
                        area(window).contains(text.origin()) && area(window).contains(far_corner),
                        "{case}: {text:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_field_fills_the_height_of_a_wide_window_and_the_width_of_a_tall_one() {
    for mode in full_modes() {
        let game = started(mode);
        let wide = game.viewport(area((3440.0, 1440.0)), &Context::CANONICAL).field;
        let tall = game.viewport(area((720.0, 1280.0)), &Context::CANONICAL).field;
        assert_eq!(
            (wide.height.round(), wide.center().x.round()),
            (1440.0, 1720.0),
            "{}",
            mode.name
        );
        assert_eq!(tall.width.round(), 720.0, "{}", mode.name);
    }
}

#[test]
fn the_corners_of_the_field_in_any_window_are_those_in_the_modes_own_pixels() {
    for mode in CATALOGUE.modes {
        let game = started(mode);
        let bounds = game.field_bounds();
        for window in WINDOWS {
            let viewport = game.viewport(area(window).shifted(30.0, 50.0), &Context::CANONICAL);
            let far_corner = |rect: Rect| Point::new(rect.right(), rect.bottom());
            let errors = [
                viewport.to_mode(viewport.field.origin()) - bounds.origin(),
                viewport.to_window(far_corner(bounds)) - far_corner(viewport.field),
            ];
            assert!(
                errors.iter().all(|error| error.x.abs() + error.y.abs() < 0.01),
                "{}: {errors:?}",
                mode.name
            );
        }
    }
}

#[test]
fn the_canonical_frame_of_a_mode_that_reads_the_pointer_is_in_its_own_pixels() {
    for name in ["breakout", "breakout-duel", "fifteen"] {
        let mode = full_modes().find(|mode| mode.name == name).unwrap();
        let viewport = started(mode).viewport(area(mode.extent()), &Context::CANONICAL);
        let point = viewport.to_window(Point::new(400.0, 300.0));
        assert_eq!((point.x.round(), point.y.round()), (400.0, 300.0), "{name}");
    }
}

#[test]
fn every_legend_fits_a_page_of_any_shape_in_any_language() {
    let mut typesetter = Typesetter::default();
    for page in full_modes().flat_map(|mode| mode.legend) {
        for language in &Language::all_builtin() {
            for size in [(1500.0, 528.0), (864.0, 528.0), (624.0, 1088.0)] {
                let scene = Scene::of(size, language, &[], |scene, area| {
                    page.draw(scene, area, 0..usize::MAX)
                });
                assert_eq!(typesetter.unfit_texts(&scene), [""; 0], "{size:?} in {language:?}");
            }
        }
    }
}
