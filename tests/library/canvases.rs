//! A user's own canvas and a user's own input.

use std::thread;

use centicade::raster::{BlitStyle, Canvas, Color, PixelRect, Point, Rect, Sprite};
use centicade::snapshot::{Check, assert_canvas};
use centicade::{Button, Playthrough, Replay};

use crate::fixture;

fn drawing() -> Canvas {
    let mut canvas = Canvas::new(240, 90);
    canvas.clear(Color::BLACK.with_alpha(0));
    canvas.fill_rounded_rect(
        Rect::new(4.0, 4.0, 232.0, 82.0),
        12.0,
        Color::rgb(0x2A5DB0).with_alpha(200),
    );
    let heart = Sprite::load_png(fixture("../assets/builtin/breakout/life.png")).unwrap();
    canvas.blit(&heart, PixelRect::new(8, 6, 80, 80), BlitStyle::PLAIN);
    canvas.draw_text("Tiếng Việt\n简体中文", Point::new(100.0, 38.0), 24.0, Color::WHITE);
    canvas
}

#[test]
fn shapes_a_png_and_text_match_their_baseline() {
    assert_canvas(&drawing(), "drawing");
}

#[test]
fn one_changed_pixel_fails_with_the_command_that_accepts_it() {
    let (folder, mut canvas) = (tempfile::tempdir().unwrap(), drawing());
    let check = Check::new().baselines(folder.path()).update(false);
    check.clone().update(true).assert_canvas(&canvas, "deep/v1.2");
    canvas.fill_rect(Rect::new(0.0, 0.0, 1.0, 1.0), Color::WHITE);
    let failure = check.canvas(&canvas, "deep/v1.2").unwrap_err().to_string();
    assert!(
        failure.contains("v1.2.png: 1 pixel differs")
            && failure.contains("`UPDATE_SNAPSHOTS=1 cargo test"),
        "{failure}"
    );
    let review = format!("`centicade snapshot {} --review`", folder.path().display());
    assert_eq!(failure.contains(&review), cfg!(feature = "window"), "{failure}");
    assert_eq!(Canvas::load_png(folder.path().join("deep/v1.2.new.png")).unwrap(), canvas);
    for name in ["", "../a", "/a", "a.new"] {
        assert!(
            check.canvas(&canvas, name).unwrap_err().to_string().contains("cannot name a baseline")
        );
    }
}

#[test]
fn checks_that_run_at_once_keep_each_other_s_files() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("game.replay"),
        "centicade-replay 1\nmode bounce\n0 snapshot a size=8x8",
    )
    .unwrap();
    let check = Check::new().baselines(folder.path()).update(false).remove_unused(true);
    thread::scope(|scope| {
        for name in ["a", "b", "c", "d"] {
            let (check, folder) = (&check, folder.path());
            scope.spawn(move || {
                (
                    check.canvas(&Canvas::new(2, 2), name).unwrap_err(),
                    check.run([folder]).unwrap_err(),
                )
            });
        }
    });
    assert_eq!(crate::files(folder.path(), "png").len(), 5);
}

#[test]
fn every_premultiplied_pixel_comes_back_from_a_png() {
    let rgba = Vec::from_iter(
        (0..=255).flat_map(|alpha| (0..=255).flat_map(move |it| [it, 255 - it, 7, alpha])),
    );
    let (sprite, file) =
        (Sprite::from_rgba(256, 256, &rgba).unwrap(), tempfile::NamedTempFile::new().unwrap());
    let mut canvas = Canvas::new(256, 256);
    canvas.clear(Color::BLACK.with_alpha(0));
    canvas.blit(&sprite, PixelRect::new(0, 0, 256, 256), BlitStyle::PLAIN);
    sprite.save_png(file.path()).unwrap();
    assert_eq!(Canvas::load_png(file.path()).unwrap(), canvas);
    assert!(Canvas::new(0, 3).save_png(file.path()).is_err());
    assert!(Sprite::load_png("gone.png").unwrap_err().to_string().contains("gone.png"));
}

#[test]
fn text_of_any_size_at_any_place_is_safe() {
    let mut canvas = Canvas::new(4, 4);
    for number in [f32::NAN, f32::INFINITY, f32::MIN, -9e6, 9e6] {
        canvas.draw_text("a", Point::new(0.0, 4.0), number, Color::WHITE);
        canvas.draw_text("a\nb", Point::new(number, number), 20.0, Color::WHITE);
    }
    assert_eq!(canvas, Canvas::new(4, 4));
}

#[test]
fn live_input_takes_over_from_a_replay_and_gives_one_of_its_own() {
    let text = "centicade-replay 1\nmode breakout-classic\n0 press left\n5 snapshot a size=9x8 lang=vi\n30 release left\n";
    let replay: Replay = text.parse().unwrap();
    assert!(
        replay
            .to_string()
            .ends_with("0 press left\n5 snapshot a size=9x8 lang=vi\n30 release left\n31 end\n")
    );
    let mut game = Playthrough::new(&replay);
    game.advance_to(10);
    game.release(Button::Left);
    game.press(Button::Right);
    game.advance_to(40);
    assert!(game.trace().contains(r#""paddle":{"x":220}"#), "{}", game.trace());
    let mut again = Playthrough::new(&game.replay().to_string().parse().unwrap());
    again.advance_to(40);
    assert_eq!(again.trace(), game.trace());
}
