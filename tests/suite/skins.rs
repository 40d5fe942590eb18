//! Custom sprites in `render`, and `centicade assets`.

use std::collections::HashSet;

use crate::Sandbox;

const MODES: [&str; 7] =
    ["breakout", "snake", "fifteen", "breakout-classic", "snake-console", "snake-canvas", "bounce"];
const PINK: [u8; 3] = [255, 0, 170];

#[test]
fn a_custom_paddle_shows_in_every_mode_that_has_one_and_changes_no_trace() {
    for folder in ["assets", "home/assets"] {
        let sandbox = Sandbox::new();
        let trace = sandbox.ok("trace breakout-classic --autoplay --to 900");
        sandbox.paint(&format!("{folder}/paddle.png"), PINK);
        let pink =
            |call: &str| sandbox.render(call).pixels().filter(|pixel| pixel.0 == PINK).count();
        assert_eq!(
            (pink("breakout-classic"), pink("bounce"), pink("bounce --assets builtin")),
            (400, 2000, 0)
        );
        assert!(pink("breakout") > 400);
        assert_eq!(sandbox.ok("trace breakout-classic --autoplay --to 900"), trace);
        assert!(sandbox.ok("assets list").lines().any(|line| line.starts_with("bounce/paddle") && line.contains("assets/paddle.png")));
    }
}

#[test]
fn one_brick_stands_in_for_every_kind_and_they_stay_distinct() {
    let sandbox = Sandbox::new();
    let builtin = sandbox.render("breakout");
    sandbox.paint("assets/brick.png", [176, 0, 0]);
    let skinned = sandbox.render("breakout");
    let changed = skinned
        .pixels()
        .zip(builtin.pixels())
        .filter(|(new, old)| new != old)
        .map(|(new, _)| new.0);
    let colors = HashSet::<_>::from_iter(changed);
    assert!(
        [[0xFF, 0xD2, 0x3F], [0x4C, 0x8D, 0xFF]].iter().all(|color| colors.contains(color)),
        "no yellow or blue"
    );
}

#[test]
fn a_puzzle_picture_is_cut_into_tiles_at_any_size() {
    let sandbox = Sandbox::new();
    sandbox.paint("assets/puzzle.png", PINK);
    for size in ["2", "4", "7x3", "10"] {
        let pink = sandbox
            .render(&format!("fifteen --set size={size}"))
            .pixels()
            .filter(|pixel| pixel.0 == PINK)
            .count();
        assert!(pink > 30_000, "{size}: {pink}");
    }
}

#[test]
fn a_broken_sprite_gets_one_message_and_the_built_in_one_is_drawn() {
    let sandbox = Sandbox::new();
    let builtin = sandbox.render("breakout-classic");
    sandbox.write("assets/ball.png", b"\x89PNG\r\n\x1a\n\0\0");
    let ran = sandbox.run("render breakout-classic --out a.png");
    assert!(
        ran.status == 0 && ran.err.lines().count() == 1 && ran.err.contains("ball.png is damaged"),
        "{}",
        ran.err
    );
    assert!(sandbox.image("a.png") == builtin);

    sandbox.paint("assets/padle.png", PINK);
    let ran = sandbox.run("assets check");
    assert!(
        ran.status == 1
            && ran.err.lines().count() == 2
            && ran.err.contains("did you mean paddle.png?"),
        "{}",
        ran.err
    );
}

#[test]
fn exported_art_gives_the_same_frames_and_an_edit_is_overwritten_only_when_forced() {
    let sandbox = Sandbox::new();
    sandbox.ok("assets export skin");
    sandbox.ok("assets check --assets skin");
    for mode in MODES {
        assert!(sandbox.render(&format!("{mode} --assets skin")) == sandbox.render(mode), "{mode}");
    }
    sandbox.paint("skin/breakout/ball.png", PINK);
    let ran = sandbox.run("assets export skin");
    assert!(
        ran.status == 1
            && ran.err.contains("--force")
            && sandbox.image("skin/breakout/ball.png").width() == 8
    );
    sandbox.ok("assets export skin --force");
    assert_ne!(sandbox.image("skin/breakout/ball.png").width(), 8);
}
