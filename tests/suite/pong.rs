//! The commands of another crate's program.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use crate::{Ran, Sandbox, common, fixture, png};

fn pong(sandbox: &Sandbox, arguments: &str) -> Ran {
    static PROGRAM: LazyLock<std::path::PathBuf> =
        LazyLock::new(|| common::example_program("pong"));
    let mut command = Command::new(&*PROGRAM);
    command
        .current_dir(sandbox.path(""))
        .env("PONG_HOME", sandbox.path("home"))
        .env_remove("UPDATE_SNAPSHOTS");
    Ran::of(command.args(arguments.split_whitespace()))
}

#[test]
fn its_help_is_its_own() {
    let sandbox = Sandbox::new();
    for command in ["", "play", "watch", "render", "trace", "snapshot", "assets", "scores"] {
        let Ran { status, out, .. } = pong(&sandbox, &format!("{command} --help"));
        let ours = ["centicade", "snake", "breakout", "fifteen", "daily", "solve"];
        assert!(status == 0 && !ours.iter().any(|word| out.to_lowercase().contains(word)), "{out}");
    }
    let Ran { status, err, .. } = pong(&sandbox, "trace snake --to 1");
    assert_eq!(status, 2);
    assert!(err.starts_with("pong: there is no mode \"snake\"; the modes are pong"), "{err}");
    assert_eq!(pong(&sandbox, "levels x").status, 2);
}

#[test]
fn it_traces_renders_and_checks_snapshots() {
    let sandbox = Sandbox::new();
    assert_eq!(
        pong(&sandbox, "trace pong --tick 81").out.trim(),
        r#"{"tick":81,"status":"playing","score":0,"ball":[317.0,200.0],"paddles":[164.0,164.0],"goals":[0,0]}"#
    );
    for name in ["rally.replay", "rally.return.png", "rally.goal.png"] {
        fs::copy(fixture("pong").join(name), sandbox.path(name)).unwrap();
    }
    assert_eq!(pong(&sandbox, "snapshot .").out.trim(), "2 matched, 0 updated, 0 failed");

    fs::create_dir(sandbox.path("assets")).unwrap();
    fs::write(sandbox.path("assets/ball.png"), png(&[[255, 0, 255]])).unwrap();
    assert_eq!(pong(&sandbox, "render pong --out first.png").err, "");
    let frame = image::open(sandbox.path("first.png")).unwrap().to_rgb8();
    assert_eq!(frame[(320, 200)].0, [255, 0, 255]);
    assert!(
        pong(&sandbox, "assets check").out.starts_with("sprites replaced: 1; files unusable: 0")
    );
}

#[test]
fn it_is_not_offered_our_skins() {
    let sandbox = Sandbox::new();
    assert_eq!(pong(&sandbox, "assets skins").out, "");
    let Ran { status, err, .. } = pong(&sandbox, "render pong --skin lace --out x.png");
    assert!(status == 2 && err.contains("lace") && !err.contains("paper"), "{err}");
}
