//! The Windows program under Wine. `.ci/platforms` builds it and runs this.

use std::fs::{self, File};
use std::process::Command;

use crate::desk::{Desk, Process, eventually};
use crate::opening::{PADDLE, PINK, drag, paste_files};
use crate::{count, desk, has_panel, last_state};

const SAVE: &str = "home/saves/breakout.replay";

fn wine(desk: &Desk, arguments: &str) -> Command {
    let variable = |name| std::env::var_os(name).expect("run .ci/platforms");
    let errors = File::options().append(true).create(true).open(desk.path("stderr")).unwrap();
    let mut command = desk.command("wine");
    command
        .env("WINEPREFIX", variable("WINEPREFIX"))
        .env("WINEDEBUG", "-all")
        .env("CENTICADE_HOME", "home");
    command.arg(variable("CENTICADE_EXE")).args(arguments.split(' ')).stderr(errors);
    command
}

#[test]
#[ignore = "needs the Windows program and Wine"]
fn the_window_plays_goes_full_screen_saves_and_resumes_beside_a_second_instance() {
    let desk = desk();
    let saved = || fs::read_to_string(desk.path(SAVE)).unwrap_or_default();
    let mut window = desk.open(&mut wine(&desk, "play breakout --seed 1"));
    window.xdotool(&format!("key --delay 60 Left 83 mousemove --window {} 300 300", window.id));
    window.xdotool(&"mousedown 1 mouseup 1 sleep 0.03 ".repeat(20));
    eventually("the keys and clicks", || {
        (["press left", "press click"].map(|it| saved().matches(it).count()) == [2, 20])
            .then_some(())
    });
    window.xdotool("key p");
    for (key, size) in [("F11", (1400, 1000)), ("alt+Return", (960, 720))] {
        window.xdotool(&format!("sleep 0.5 key {key}"));
        window.wait_for(key, |frame| frame.dimensions() == size && has_panel(frame));
    }

    let second = Process(wine(&desk, "play breakout --seed 2").spawn().unwrap());
    let id = eventually("a second window", || {
        Some(desk.tool("wmctrl -l").lines().nth(1)?.split(' ').next()?.to_string())
    });
    eventually("its save", || {
        window.xdotool(&format!("windowactivate --sync {id} key Right"));
        saved().contains("seed 2").then_some(())
    });
    desk.tool(&format!("wmctrl -ic {id}"));
    eventually("it to close", || (desk.tool("wmctrl -l").lines().count() == 1).then_some(()));
    window.xdotool(&format!("windowactivate --sync {} sleep 0.5 key alt+F4", window.id));
    assert_eq!(eventually("Alt+F4", || window.process.0.try_wait().unwrap()).code(), Some(0));
    drop((window, second));

    let tick = last_state(&desk, SAVE)["tick"].as_u64();
    let window = desk.open(&mut wine(&desk, "play breakout"));
    window.xdotool("sleep 0.5 key Return sleep 2.5");
    assert_eq!(window.close(), Some(0));
    assert!(saved().contains("seed 1") && last_state(&desk, SAVE)["tick"].as_u64() > tick);
    assert!(!desk.errors().contains("centicade:"), "{}", desk.errors());
}

#[test]
#[ignore = "needs the Windows program and Wine"]
fn files_are_dropped_and_pasted_on_the_window() {
    let desk = desk();
    image::RgbImage::from_pixel(8, 8, PINK.into()).save(desk.path("my cat.png")).unwrap();
    fs::write(desk.path("a.replay"), "centicade-replay 1\nmode snake\n").unwrap();
    let window = desk.open(&mut wine(&desk, "play breakout --seed 1"));
    drag(&desk, &window, "my cat.png", PADDLE, || {});
    window.wait_for("the card", |frame| count(frame, PINK) > 20_000);
    window.xdotool(&format!("windowactivate --sync {} sleep 0.5 key Return", window.id));
    window.wait_for("the new paddle", |frame| frame[PADDLE].0 == PINK && count(frame, PINK) < 5000);
    window.xdotool("key ctrl+z");
    window.wait_for("the old paddle", |frame| count(frame, PINK) == 0);

    let _clipboard = paste_files(&desk, &window, "a.replay");
    eventually("the race", || {
        window.xdotool("key Return sleep 0.3");
        desk.path("home/shared").exists().then_some(())
    });
    assert_eq!(window.close(), Some(0));
    desk.command("wineserver")
        .env("WINEPREFIX", std::env::var_os("WINEPREFIX").unwrap())
        .arg("--wait")
        .status()
        .unwrap();
}
