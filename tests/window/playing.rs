use std::fs;

use centicade::{Camera, Playthrough, Replay};
use image::RgbImage;

use crate::desk::{Process, eventually};
use crate::{count, desk, has_panel, last_state};

/// The left end of the classic paddle, on a row that the ball has left.
fn paddle(frame: &RgbImage) -> Option<u32> {
    (0..300).find(|&x| frame[(x, 365)].0 != [0xEE; 3]).filter(|_| !has_panel(frame))
}

#[test]
fn real_keys_move_the_paddle_and_the_recording_renders_what_the_window_showed() {
    let desk = desk();
    // Many Vietnamese and Chinese desktops name an input method here.
    let window = desk.open(
        desk.centicade("play breakout-classic --scale 1 --record game.replay")
            .env("XMODIFIERS", "@im=ibus"),
    );
    window.wait_for_title("Breakout");
    window.xdotool("keydown --delay 0 Left sleep 0.001 keyup --delay 0 Left");
    window.wait_for("a tap of 1 ms to move the paddle", |frame| {
        paddle(frame).is_some_and(|x| x < 200)
    });
    window.xdotool("key Caps_Lock keydown a");
    window.wait_for("a held key to move it on", |frame| paddle(frame).is_some_and(|x| x < 160));
    window.xdotool("keyup a");
    // A screenshot can catch a frame half presented, so take a few.
    let shown = [(); 5].map(|()| {
        Vec::from_iter(
            window.screenshot().pixels().map(|p| u32::from_be_bytes([255, p[0], p[1], p[2]])),
        )
    });
    assert_eq!((window.close(), desk.errors().as_str()), (Some(0), ""));

    let replay = Replay::load(desk.path("game.replay")).unwrap();
    let (mut game, mut camera) = (Playthrough::new(&replay), Camera::default());
    assert!((0..=replay.end()).any(|tick| {
        game.advance_to(tick);
        // The window adds the score above the bricks.
        shown.iter().any(|pixels| pixels[40 * 300..] == camera.frame(&game).pixels()[40 * 300..])
    }));
}

#[test]
fn a_resized_window_is_drawn_sharp_at_its_real_size() {
    let desk = desk();
    // Watching does not pause when the focus goes. Its bar lies below the game, a tenth as high.
    fs::write(desk.path("a.replay"), "centicade-replay 1\nmode snake-canvas").unwrap();
    let window = desk.open(&mut desk.centicade("watch a.replay"));
    for (width, height) in [(1, 1), (1080, 810 + 81)] {
        window.xdotool(&format!(
            "windowmove {0} 20 40 windowsize {0} {width} {height} sleep 0.2",
            window.id
        ));
    }
    desk.tool("centicade render a.replay --size 1080x810 --out frame.png");
    let expected = image::open(desk.path("frame.png")).unwrap().into_rgb8();
    window.wait_for("the frame at the new size", |frame| frame.starts_with(&expected));
    window.xdotool(&format!("windowminimize --sync {0} windowactivate --sync {0}", window.id));
    window.wait_for("the frame again after a restore", |frame| frame.starts_with(&expected));
    assert_eq!(window.close(), Some(0));
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_the_keys() {
    let desk = desk();
    let window =
        desk.open(&mut desk.centicade("play bounce --set stage=walls --record game.replay"));
    window.xdotool("keydown Right");
    window.wait_for("play to begin", |frame| !has_panel(frame));
    let other =
        Process(desk.command("xmessage").args(["-geometry", "+0+0", "hello"]).spawn().unwrap());
    window.wait_for("the pause menu", has_panel);
    window.xdotool("keyup Right");
    drop(other);
    window.xdotool(&format!("windowactivate --sync {} key Return sleep 2", window.id));
    window.wait_for("play to go on", |frame| !has_panel(frame));
    assert_eq!(window.close(), Some(0));
    assert!(fs::read_to_string(desk.path("game.replay")).unwrap().contains("release right"));
}

#[test]
fn every_game_for_one_is_reached_from_the_menu_played_paused_and_left() {
    let desk = desk();
    desk.tool("setxkbmap ru");
    let window = desk.open(&mut desk.centicade(""));
    let cards = [
        ("breakout", 170, 200),
        ("snake", 480, 200),
        ("fifteen", 790, 200),
        ("breakout-classic", 130, 632),
        ("snake-console", 360, 632),
        ("snake-canvas", 590, 632),
        ("bounce", 820, 632),
    ];
    for (mode, x, y) in cards {
        window.click(x, y);
        window.xdotool("key --delay 60 Return Down Right Up Left Down Escape");
        let save = format!("home/saves/{mode}.replay");
        eventually(&save, || {
            fs::read_to_string(desk.path(&save)).ok().filter(|text| text.contains("press left"))
        });
        // Menu is the entry above Quit, which is the last.
        window.xdotool(&format!("key {} Up Return", "Down ".repeat(10)));
        window.wait_for_title("Centicade");
        assert!(last_state(&desk, &save)["tick"].as_u64() > Some(0), "{mode}");
    }
    assert!(desk.path("home/assets").is_dir());
    assert_eq!((window.close(), desk.errors().as_str()), (Some(0), ""));
}

#[test]
fn clicks_solve_a_puzzle_in_the_system_s_language_and_f12_makes_a_test_case() {
    let desk = desk();
    let window = desk.open(
        desk.centicade("play fifteen --set board=1,2,3/4,5,6/0,7,8 --record game.replay")
            .env("LANG", "zh_CN.UTF-8"),
    );
    window.wait_for_title("石头阵游戏");
    window.click(400, 400);
    eventually("the win", || {
        fs::read_to_string(desk.path("game.replay")).ok().filter(|text| text.ends_with("end\n"))
    });
    window.xdotool("key F12");
    eventually("the capture", || {
        desk.tool("centicade snapshot home/captures").starts_with("1 matched").then_some(())
    });
    assert_eq!(window.close(), Some(0));
    let state = last_state(&desk, "game.replay");
    assert_eq!((&state["status"], &state["moves"]), (&"won".into(), &2.into()));
}

#[test]
fn a_watched_replay_ends_on_its_last_frame() {
    let desk = desk();
    fs::write(desk.path("a.replay"), "centicade-replay 1\nmode bounce\nset stage walls\n90000 end")
        .unwrap();
    desk.tool("centicade render a.replay --out last.png");
    let last = image::open(desk.path("last.png")).unwrap().into_rgb8();
    let window = desk.open(&mut desk.centicade("watch a.replay"));
    window.xdotool("key End");
    window.wait_for("the last frame", |frame| {
        frame.starts_with(&last) && count(frame, [255; 3]) > 7000
    });
    assert_eq!(window.close(), Some(0));
}
