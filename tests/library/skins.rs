//! The built-in skins, and snakes that are made of sprites.

use std::collections::HashSet;

use centicade::raster::{Canvas, Color, Point, Rect};
use centicade::snapshot::Check;
use centicade::{Button, Camera, Playthrough};

use crate::fixture;

#[test]
fn each_built_in_skin_matches_its_baselines() {
    for skin in ["contrast", "paper", "pixel"] {
        let baselines = fixture("skins").join(skin);
        Check::new().skin(skin).baselines(baselines).run([fixture("skins/games")]).unwrap();
    }
}

/// A skin whose snake is a half-clear blue band on black.
fn band_skin(parts: &[&str]) -> Camera {
    let (folder, blue) = (tempfile::tempdir().unwrap(), Color::rgb(0x0000FF).with_alpha(128));
    for &part in parts.iter().chain(&["food"]) {
        let mut canvas = Canvas::new(96, 96);
        canvas.clear(Color::BLACK.with_alpha(0));
        match part {
            "food" => {}
            "corner" => canvas.stroke_circle(Point::new(0.0, 96.0), 64.0, 32.0, blue),
            _ => canvas.fill_rect(Rect::new(0.0, 32.0, 96.0, 32.0), blue),
        }
        canvas.save_png(folder.path().join(format!("{part}.png"))).unwrap();
    }
    Canvas::new(1, 1).save_png(folder.path().join("background.png")).unwrap();
    Camera::with_skin(folder.path()).unwrap()
}

#[test]
fn a_snake_of_sprites_is_one_piece_with_no_overlap_at_every_bend_and_edge() {
    use Button::{Down, Left, Right, Up};
    // At a quarter of its size, a board of 7×7 is 168 pixels a side.
    const SIDE: usize = 168;
    for parts in [&["head", "body", "corner", "tail"][..], &["head", "body", "tail"]] {
        let replay = "centicade-replay 1\nmode snake\nset size 7x7\nset edges wrap\nset items off";
        let (mut game, mut camera) = (Playthrough::new(&replay.parse().unwrap()), band_skin(parts));
        for way in [
            Down, Left, Down, Right, Right, Up, Right, Right, Right, Up, Left, Up, Right, Down,
            Down,
        ] {
            game.tap(way);
            for _ in 0..13 {
                game.advance_to(game.tick() + 1);
                let frame = camera.frame_sized(&game, 240, 180).pixels();
                let blue = |(x, y): (usize, usize)| frame[(6 + y) * 240 + 6 + x] & 0xFF;
                let places = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y)));
                assert_eq!(places.clone().map(blue).max(), Some(128), "at tick {}", game.tick());
                let mut left = HashSet::<_>::from_iter(places.filter(|&place| blue(place) > 110));
                let mut reached = Vec::from_iter(left.iter().next().copied());
                while let Some((x, y)) = reached.pop() {
                    let steps = [(1, 0), (SIDE - 1, 0), (0, 1), (0, SIDE - 1)];
                    reached.extend(
                        steps
                            .map(|(dx, dy)| ((x + dx) % SIDE, (y + dy) % SIDE))
                            .into_iter()
                            .filter(|it| left.remove(it)),
                    );
                }
                assert_eq!(left.len(), 0, "a gap at tick {}", game.tick());
            }
        }
        assert!(game.trace().contains(r#""status":"playing","score":0"#), "{}", game.trace());
    }
}
