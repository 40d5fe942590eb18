//! Another crate's game has all that ours have.

use std::fs;

use image::RgbImage;

use crate::common::{example_program, png};
use crate::desk::eventually;
use crate::{count, desk};

/// The top of the player's paddle.
fn paddle(frame: &RgbImage) -> Option<u32> {
    (0..frame.height()).find(|&y| frame[(30, y)].0 == [0x35, 0xD6, 0xED])
}

#[test]
fn pong_plays_takes_a_sprite_resumes_after_a_kill_and_keeps_a_record() {
    let (desk, program) = (desk(), example_program("pong"));
    let pong = |arguments: &str| {
        let mut command = desk.command(program.to_str().unwrap());
        command.args(arguments.split_whitespace());
        command
    };
    let (home, save) = (desk.path(".local/share/pong"), ".local/share/pong/saves/pong.replay");

    let window = desk.open(&mut pong("play --seed 1"));
    window.wait_for_title("Pong");
    fs::create_dir(desk.path("assets")).unwrap();
    fs::write(desk.path("assets/ball.png"), png(&[[255, 0, 255]])).unwrap();
    window.xdotool("key space");
    window.wait_for("the dropped ball", |frame| count(frame, [255, 0, 255]) > 100);
    window
        .wait_for("the first return", |frame| (0..50).any(|x| frame[(x, 200)].0 == [255, 0, 255]));
    window.xdotool("keydown Up");
    window.wait_for("the paddle at the top", |frame| paddle(frame).is_some_and(|top| top < 5));
    window.xdotool("keyup Up");
    let saved = eventually("the save", || {
        fs::read_to_string(desk.path(save)).ok().filter(|it| it.contains("release up"))
    });
    assert!(saved.contains("program pong\nmode pong\n"), "{saved}");
    drop(window);

    let window = desk.open(&mut pong("play"));
    window.xdotool("key Return");
    window.wait_for("the paddle where it was", |frame| paddle(frame).is_some_and(|top| top < 5));
    let scores = eventually("a record", || {
        String::from_utf8(pong("scores").output().unwrap().stdout).ok().filter(|it| !it.is_empty())
    });
    assert!(scores.starts_with("pong\n   1."), "{scores}");
    assert_eq!(window.close(), Some(0));
    assert!(home.join("records.json").exists() && !desk.path("home").exists());
}

#[test]
fn an_upright_paddle_follows_the_pointer_and_comes_to_rest() {
    let desk = desk();
    let window = desk.open(desk.command(example_program("pong").to_str().unwrap()).arg("play"));
    window.click(100, 301);
    window.wait_for("the paddle", |frame| paddle(frame).is_some_and(|top| top.abs_diff(265) <= 3));
    assert_eq!(window.close(), Some(0));
    let save = fs::read_to_string(desk.path(".local/share/pong/saves/pong.replay")).unwrap();
    assert!(!save.contains("press up"), "{save}");
}
