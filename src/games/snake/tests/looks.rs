//! What the three views draw.

use super::*;
use crate::base::language::Language;
use crate::engine::playthrough::Playthrough;
use crate::engine::{Context, Mode};
use crate::games::snake::{CANVAS, CONSOLE};
use crate::graphics::font::Typesetter;
use crate::graphics::render::Renderer;
use crate::graphics::scene::{Scene, Shape};
use crate::raster::{Point, Rect};

const FRAME: (f32, f32) = (960.0, 720.0);
const CALM: Context = Context { reduced_motion: true, ..Context::CANONICAL };

fn played(setup: Setup, ticks: u64) -> Playthrough {
    let mut game = Playthrough::start(setup).unwrap().with_autoplay();
    game.advance_to(ticks);
    game
}

fn lost_console() -> Playthrough {
    let replay = include_str!("../../../../tests/frames/snake-console.replay").parse().unwrap();
    Playthrough::at_end(&replay)
}

fn scene(game: &Playthrough, language: &Language, context: &Context) -> Scene {
    Scene::of(FRAME, language, &[], |scene, area| game.draw(scene, area, context))
}

fn shapes(game: &Playthrough, context: &Context) -> String {
    format!("{:?}", Vec::from_iter(scene(game, &Language::default(), context).shapes()))
}

fn texts(scene: &Scene) -> Vec<&str> {
    let text = |(shape, _): (&Shape, _)| match shape {
        Shape::Text { text, .. } => Some(scene.text_at(text)),
        _ => None,
    };
    scene.shapes().filter_map(text).collect()
}

/// The centre and the quarter turns of each sprite of this name, if the head and the body were custom.
fn custom(game: &Playthrough, context: &Context, name: &str) -> Vec<(Point, u8)> {
    let sprite = |(shape, _): (&Shape, _)| match shape {
        Shape::Sprite { art, rect, style, .. } if art.name == name => {
            Some((rect.center(), style.quarter_turns))
        }
        _ => None,
    };
    let draw = |scene: &mut Scene, area| game.draw(scene, area, context);
    let mut art = crate::CATALOGUE.art();
    art.retain(|art| ["head", "body"].contains(&art.name));
    let scene = Scene::of(FRAME, &Language::default(), &art, draw);
    scene.shapes().filter_map(sprite).collect()
}

#[test]
fn every_text_fits_its_box_in_every_language() {
    let games = [&MODE, &CONSOLE, &CANVAS].map(|mode| played(Setup::new(mode, 0), 2000));
    let mut typesetter = Typesetter::default();
    for language in &Language::all_builtin() {
        for (game, acknowledged) in
            games.iter().chain([&lost_console(); 2]).zip([false, true].repeat(3))
        {
            let context = Context { best: Some(99_999), acknowledged, ..Context::CANONICAL };
            assert_eq!(typesetter.unfit_texts(&scene(game, language, &context)), [""; 0]);
        }
        let page = Rect::new(48.0, 96.0, 864.0, 528.0);
        let legend = Scene::of(FRAME, language, &[], |scene, _| {
            MODE.legend[0].draw(scene, page, 0..usize::MAX)
        });
        assert_eq!(typesetter.unfit_texts(&legend), [""; 0]);
    }
}

#[test]
fn the_console_asks_for_space_and_then_for_enter() {
    let game = lost_console();
    let ending = |acknowledged| {
        let scene =
            scene(&game, &Language::default(), &Context { acknowledged, ..Context::CANONICAL });
        let texts = texts(&scene);
        texts[texts.len() - 4..][..2].join(" / ")
    };
    assert_eq!(ending(false), "Game Over / Press Space to go on");
    assert_eq!(ending(true), "Thank you for playing! / Press Enter to leave");
}

#[test]
fn a_custom_head_is_turned_to_the_heading_in_every_mode() {
    let modes: [(&Mode, u64); 3] = [(&MODE, 13), (&CONSOLE, 30), (&CANVAS, 7)];
    for (mode, step_ticks) in modes {
        let mut game = Playthrough::start(Setup::new(mode, 0)).unwrap();
        let ways = [Direction::Right, Direction::Right, Direction::Down, Direction::Left];
        let turns = ways.map(|way| {
            game.give(Action::Press(way.button()));
            game.advance_to(game.tick() + step_ticks);
            custom(&game, &CALM, "head")[0].1
        });
        assert_eq!(turns, [0, 0, 1, 2], "{}", mode.name);
    }
}

#[test]
fn the_head_glides_a_little_on_every_tick_and_never_jumps() {
    let mut game = played(setup("items=off", 0), 13);
    let head = |game: &Playthrough| custom(game, &Context::CANONICAL, "head")[0].0;
    for _ in 0..2000 {
        let before = head(&game);
        game.advance_to(game.tick() + 1);
        let moved = head(&game) - before;
        let pixels = (moved.x * moved.x + moved.y * moved.y).sqrt();
        assert!((1.0..4.0).contains(&pixels), "{pixels} on tick {}", game.tick());
    }
}

#[test]
fn with_reduced_motion_nothing_moves_between_steps() {
    let frames = [14, 25].map(|tick| {
        let mut game = Playthrough::start(setup("obstacles=moving", 0)).unwrap();
        game.advance_to(tick);
        [shapes(&game, &CALM), shapes(&game, &Context::CANONICAL)]
    });
    assert!(frames[0][0] == frames[1][0] && frames[0][1] != frames[1][1]);
}

#[test]
fn a_finished_game_comes_to_rest() {
    let lost = Playthrough::start(setup("size=4x4 obstacles=moving", 0)).unwrap();
    for (mut game, status) in [(lost, Status::Lost), (played(setup("size=4x4", 0), 0), Status::Won)]
    {
        game.advance_to(5000);
        let before = shapes(&game, &Context::CANONICAL);
        game.advance_to(5001);
        assert_eq!(game.status(), status);
        assert!(shapes(&game, &Context::CANONICAL) == before);
    }
}

#[test]
fn a_whole_game_is_drawn_with_one_custom_picture_to_a_segment() {
    let mut game = played(setup("size=7x6 obstacles=moving", 3), 0);
    while game.status() == Status::Playing {
        game.advance_to(game.tick() + 3);
        let trace: serde_json::Value = serde_json::from_str(&game.trace()).unwrap();
        let behind = trace["body"].as_array().unwrap().len() - 1;
        assert_eq!(custom(&game, &CALM, "body").len(), behind);
        assert_eq!(custom(&game, &Context::CANONICAL, "body").len(), behind);
    }
}

#[test]
fn a_head_that_is_crossing_an_edge_shows_at_both_sides() {
    let mut game = Playthrough::start(setup("size=7x7 edges=wrap items=off", 0)).unwrap();
    // About halfway through the fifth step, from the last column to the first.
    game.advance_to(5 * 13 + 6);
    let heads = custom(&game, &Context::CANONICAL, "head");
    let [(leaving, 0), (entering, 0)] = heads[..] else { panic!("{heads:?}") };
    assert!((leaving.x - 696.0).abs() < 8.0 && (entering.x - 24.0).abs() < 8.0, "{heads:?}");
}

#[test]
fn a_snake_that_turns_into_a_wall_shows_at_no_other_edge() {
    let mut renderer = Renderer::default();
    // It runs up to the top row and along it, and turns into the wall at some moment of a step.
    for turn in (140..154).step_by(3) {
        let inputs = format!("0 tap up\n106 tap right\n{turn} tap up\n200 end");
        let replay = format!("centicade-replay 1\nmode snake\nrules 2\nset items off\n{inputs}");
        let mut game = Playthrough::new(&replay.parse().unwrap());
        for tick in turn..turn + 30 {
            game.advance_to(tick);
            renderer.render(&scene(&game, &Language::default(), &Context::CANONICAL), (960, 720));
            let frame = renderer.canvas();
            let is_bright = |rows: std::ops::Range<usize>| {
                let mut board = rows.flat_map(|y| &frame.pixels()[y * 960..][40..680]);
                board.any(|pixel| pixel >> 8 & 0xFF > 140)
            };
            assert!(is_bright(40..80) && !is_bright(640..690), "{turn}, {tick}");
        }
        assert_eq!(game.status(), Status::Lost);
    }
}
