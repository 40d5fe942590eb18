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

#[test]
fn a_zip_is_chosen_in_the_window_follows_its_changes_and_is_there_the_next_time() {
    const PLUM: [u8; 3] = [0x55, 0, 0x55];
    const MOSS: [u8; 3] = [0, 0x44, 0];
    let desk = desk();
    let install = |color: &str| {
        let toml = format!("[colors]\npanel = '{color}'");
        fs::create_dir_all(desk.path("assets/skins")).unwrap();
        fs::write(
            desk.path("assets/skins/a.zip"),
            crate::common::zip(&[("a/skin.toml", toml.as_bytes())]),
        )
        .unwrap();
    };
    install("#505");
    let window = desk.open(&mut desk.centicade(""));
    window.wait_for("the menu", has_panel);
    window.click(512, 52);
    window.xdotool("key Down");
    window.wait_for("the skin in the chooser", |frame| count(frame, PLUM) > 50_000);
    window.xdotool("key Return");
    install("#040");
    window.wait_for("the changed zip", |frame| count(frame, MOSS) > 50_000);
    assert_eq!(window.close(), Some(0));
    let window = desk.open(&mut desk.centicade("play snake"));
    window.wait_for("the skin of the settings", |frame| count(frame, MOSS) > 50_000);
    assert_eq!((window.close(), desk.errors().as_str()), (Some(0), ""));
}
