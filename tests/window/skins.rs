use std::fs;

use image::RgbImage;

use crate::desk::eventually;
use crate::{count, desk, has_panel};

#[test]
fn a_sprite_is_dropped_replaced_truncated_and_deleted_while_a_game_runs() {
    const PINK: [u8; 3] = [255, 0, 170];
    const LIME: [u8; 3] = [120, 255, 0];
    let desk = desk();
    let window = desk.open(&mut desk.centicade("play breakout-classic --scale 1 --autoplay"));
    let path = desk.path("assets/paddle.png");
    fs::create_dir(desk.path("assets")).unwrap();
    for color in [PINK, LIME] {
        RgbImage::from_pixel(8, 8, color.into()).save(&path).unwrap();
        window.wait_for("the new paddle", |frame| count(frame, color) == 400);
    }

    fs::write(&path, &fs::read(&path).unwrap()[..40]).unwrap();
    window.wait_for("a message over the last good paddle", |frame| {
        has_panel(frame) && count(frame, LIME) == 400
    });
    eventually("the message", || desk.errors().contains("paddle.png is damaged").then_some(()));
    window.wait_for("the message to go", |frame| !has_panel(frame));

    fs::remove_file(&path).unwrap();
    window.wait_for("the built-in paddle", |frame| count(frame, LIME) == 0);

    window.xdotool("key p");
    let paused = window
        .wait_for("the pause menu", |frame| has_panel(frame) && frame[(0, 399)].0 != [0xEE; 3]);
    RgbImage::from_pixel(8, 8, PINK.into()).save(desk.path("assets/background.png")).unwrap();
    window.wait_for("a change under the pause menu", |frame| frame[(0, 399)] != paused[(0, 399)]);
    assert_eq!((window.close(), desk.errors().lines().count()), (Some(0), 1));
}
