//! What a snapshot check says of each change that is planted in the game of `tests/common/planted.rs`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::{Ran, Sandbox, common};

const HEADING: &str = "centicade-replay 1\nmode belt\n";

fn run(sandbox: &Sandbox, changes: &str, arguments: &str) -> Ran {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| common::example_program("planted"));
    let mut command = Command::new(&*PROGRAM);
    command.current_dir(sandbox.path("")).args(shlex::split(arguments).unwrap());
    command.env("PLANTED_HOME", sandbox.path("home")).env("PLANTED", changes);
    Ran::of(command.env_remove("UPDATE_SNAPSHOTS"))
}

/// A suite of the replay `frames/a.replay`, with baselines of the unchanged game.
fn suite(lines: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("frames/a.replay", format!("{HEADING}{lines}"));
    assert_eq!(run(&sandbox, "", "snapshot frames --update").status, 0);
    sandbox
}

fn rows(sandbox: &Sandbox, changes: &str) -> Vec<Value> {
    let out = run(sandbox, changes, "snapshot frames --json").out;
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn outcomes(sandbox: &Sandbox, changes: &str) -> Vec<Value> {
    rows(sandbox, changes).iter().map(|row| row["outcome"].clone()).collect()
}

#[test]
fn each_planted_change_gets_its_verdict_and_an_update_takes_it() {
    for (change, pixels, fields, verdict) in [
        ("colour", 256, json!([]), "; no traced field changed"),
        ("untraced-rule", 120, json!([]), "; no traced field changed"),
        (
            "score",
            0,
            json!(["score"]),
            "the pixels match; the game changed: score (0 → 4200); the games part between ticks 0 and 50",
        ),
        (
            "sound",
            0,
            json!([]),
            "the pixels match; no traced field changed; \
             the sounds since tick 0 changed: brick (12 → 0 times), clink (0 → 12 times)",
        ),
        ("low-bit", 0, json!(["bits"]), "; the games part between ticks 100 and 150"),
        (
            "comet",
            0,
            json!(["comet"]),
            "comet (absent → true); the games part between ticks 550 and 600",
        ),
        ("pitch", 0, json!([]), "changed: brick (at another tick or pitch)"),
        ("hum", 0, json!([]), "changed: start of slide (0 → 1 times)"),
        (
            "late-rule",
            32,
            json!(["rocks[3].x"]),
            "; the game changed: rocks[3].x (12 → 14); the sounds since tick 0 changed: \
             brick (at another tick or pitch); the games part between ticks 400 and 450",
        ),
        (
            "detour",
            0,
            json!([]),
            "the trace differs only before this tick; the games part between ticks 400 and 450",
        ),
    ] {
        let sandbox = suite("600 end");
        let row = &rows(&sandbox, change)[0];
        let message = row["message"].as_str().unwrap().split("; to see").next().unwrap();
        assert!(row["outcome"] == "different" && message.ends_with(verdict), "{change}: {row}");
        assert_eq!((&row["pixels"], &row["changed_fields"]), (&json!(pixels), &fields), "{change}");
        assert_eq!(sandbox.path("frames/a.diff.png").exists(), pixels > 0);

        assert!(run(&sandbox, change, "snapshot frames --update").out.contains("1 updated"));
        let statuses = [change, ""].map(|changes| run(&sandbox, changes, "snapshot frames").status);
        assert_eq!(statuses, [0, 1], "{change}");
    }
}

#[test]
fn the_parting_is_placed_in_a_long_game_too_and_its_command_shows_it() {
    let sandbox =
        suite("400 snapshot before\n420 snapshot soon\n6400 snapshot late\n20000 snapshot last");
    let found = rows(&sandbox, "late-rule");
    let partings = Value::from_iter(found.iter().map(|row| row["parts_between"].clone()));
    assert_eq!(partings, json!([null, [400, 420], [400, 450], [400, 600]]));

    let command = found[2]["message"].as_str().unwrap().split('`').nth(1).unwrap();
    assert_eq!(command, "planted render frames/a.replay --from 400 --to 500 --out a-400.gif");
    let [old, new] = ["", "late-rule"].map(|changes| {
        assert_eq!(run(&sandbox, changes, command.strip_prefix("planted").unwrap()).status, 0);
        fs::read(sandbox.path("a-400.gif")).unwrap()
    });
    assert!(old != new);
}

#[test]
fn a_field_that_is_added_is_no_difference_and_hides_none() {
    let sandbox = suite("600 end");
    let before = fs::read(sandbox.path("frames/a.png")).unwrap();
    assert!(run(&sandbox, "new-field", "snapshot frames --update").out.starts_with("1 matched"));
    assert!(fs::read(sandbox.path("frames/a.png")).unwrap() == before);
    assert_eq!(rows(&sandbox, "new-field late-rule")[0]["parts_between"], json!([400, 450]));
    let out = run(&sandbox, "new-field colour", "snapshot frames").out;
    assert!(out.contains("changed, but the baseline does not hold rocks[0].spin;"), "{out}");
}

#[test]
fn a_baseline_covers_the_sounds_since_the_snapshot_before_whatever_lines_come_later() {
    // Rocks come round at ticks 10, 50, 140 and 188.
    let lines = "50 snapshot a\n100 snapshot quiet\n190 snapshot b\n190 snapshot c";
    let sandbox = suite(lines);
    let sounds =
        Value::from_iter(rows(&sandbox, "pitch").iter().map(|row| row["changed_sounds"].clone()));
    assert_eq!(sounds, json!([["brick"], null, ["brick"], ["brick"]]));
    assert_eq!(run(&sandbox, "pitch", "snapshot frames --filter quiet").status, 0);

    sandbox.write(
        "frames/a.replay",
        format!("{HEADING}20 snapshot added\n50 snapshot a\n190 snapshot b"),
    );
    assert_eq!(outcomes(&sandbox, ""), ["missing", "matched", "matched"]);

    // With the line of tick 190 gone, no other baseline would hold the sounds before it.
    let sandbox = suite("190 snapshot gone\n200 snapshot quiet");
    assert_eq!(outcomes(&sandbox, "pitch"), ["different", "matched"]);
    sandbox.write("frames/a.replay", format!("{HEADING}200 snapshot quiet"));
    assert_eq!([outcomes(&sandbox, ""), outcomes(&sandbox, "pitch")], [["matched"], ["different"]]);
}

#[test]
fn a_snapshot_that_has_moved_is_not_called_a_changed_game() {
    let sandbox = suite("600 end");
    sandbox.write("frames/a.replay", format!("{HEADING}800 end"));
    let message = &rows(&sandbox, "")[0]["message"];
    let verdict = "; the baseline is of tick 600, and the frame of tick 800";
    assert!(message.as_str().unwrap().ends_with(verdict), "{message}");
}

#[test]
fn a_baseline_with_no_state_is_compared_by_its_pixels() {
    let sandbox = suite("600 end");
    sandbox.image("frames/a.png").save(sandbox.path("frames/a.png")).unwrap();
    assert_eq!(outcomes(&sandbox, "score sound"), ["matched"]);
    let row = &rows(&sandbox, "colour")[0];
    assert!(row["changed_fields"].is_null(), "{row}");
    assert!(row["message"].as_str().unwrap().ends_with("the baseline holds no trace"), "{row}");
}

#[test]
fn a_panic_is_the_error_of_its_case_and_the_others_are_reported() {
    let sandbox = suite("99 snapshot a\n100 snapshot b\n101 snapshot c");
    let lines = "5 snapshot a\n411 press down\n500 snapshot b\n600 snapshot c";
    sandbox.write("frames/down.replay", format!("{HEADING}{lines}"));
    sandbox.write("frames/seed.replay", format!("{HEADING}seed 13"));
    assert_eq!(run(&sandbox, "", "snapshot frames --update").status, 0);

    for (change, errors, cause) in [
        ("view-panic", &[1][..], "frames/a.replay panicked in the frame of tick 100: no sky"),
        ("rules-panic", &[4, 5], "frames/down.replay panicked at tick 412: lost in space"),
        ("start-panic", &[6], "frames/seed.replay panicked at tick 0: unlucky"),
    ] {
        let expected = (0..7).map(|row| if errors.contains(&row) { "error" } else { "matched" });
        assert_eq!(outcomes(&sandbox, change), Vec::from_iter(expected), "{change}");
        let ran = run(&sandbox, change, "snapshot frames --update --report report.html");
        let summary = format!("{} matched, 0 updated, {} failed", 7 - errors.len(), errors.len());
        assert!(ran.status == 1 && ran.err.contains(cause), "{}", ran.err);
        assert_eq!(ran.out.trim(), summary);
        let page = fs::read_to_string(sandbox.path("report.html")).unwrap();
        assert!(page.contains(cause) && page.contains(&summary), "{change}");
    }
}

#[test]
fn a_mode_in_which_no_game_starts_is_named() {
    let ran = run(&suite(""), "no-start", "snapshot frames");
    assert!(
        ran.status != 0 && ran.err.contains("\"belt\", a new game panics: stuck"),
        "{}",
        ran.err
    );
}

#[test]
fn a_crop_keeps_a_part_of_the_frame_and_still_checks_the_game() {
    let sandbox =
        suite("9 snapshot whole size=400x200\n9 snapshot field size=400x200 crop=20,60,300,120");
    let whole = sandbox.image("frames/a.whole.png");
    let part = image::imageops::crop_imm(&whole, 20, 60, 300, 120).to_image();
    assert!(sandbox.image("frames/a.field.png") == part);
    assert_eq!(outcomes(&sandbox, "panel"), ["different", "matched"]);
    assert_eq!(outcomes(&sandbox, "colour"), ["different", "different"]);

    let sandbox = suite("60 snapshot corner crop=199,0,1,1");
    assert_eq!(outcomes(&sandbox, "score"), ["different"]);
    sandbox.write("frames/a.replay", format!("{HEADING}0 snapshot a crop=199,0,2,1"));
    let ran = run(&sandbox, "", "snapshot frames --update");
    assert!(
        ran.status == 1 && ran.err.contains("inside the frame, which is 200x100"),
        "{}",
        ran.err
    );
}

#[test]
fn the_shell_s_score_is_in_a_frame_that_asks_for_it() {
    let sandbox = suite("60 snapshot with score=on\n60 snapshot without");
    let shows_score = rows(&sandbox, "score").into_iter().map(|row| row["pixels"] != 0);
    assert_eq!(Vec::from_iter(shows_score), [true, false]);
    assert_eq!(run(&sandbox, "", "render frames/a.replay --score --out a.png").status, 0);
    assert!(sandbox.image("a.png") == sandbox.image("frames/a.with.png"));
}

#[test]
fn coverage_names_the_sprites_that_are_not_drawn_or_cannot_be_seen() {
    let sandbox = suite("0 snapshot whole\n0 snapshot field crop=0,0,200,90");
    let unshown = |flags: &str| {
        let out = run(&sandbox, "", &format!("snapshot frames --coverage {flags}")).out;
        Vec::from_iter(out.lines().filter_map(|line| line.strip_prefix("belt/"))).join(" ")
    };
    assert_eq!(unshown(""), "covered undrawn");
    assert_eq!(unshown("--filter field"), "gauge covered undrawn");
    let ran = run(&sandbox, "", "snapshot frames --coverage --json");
    assert!(ran.status == 0 && ran.out.ends_with("{\"unshown_sprite\":\"belt/undrawn\"}\n"));

    fs::remove_file(sandbox.path("frames/a.whole.png")).unwrap();
    assert_eq!(unshown(""), "gauge covered undrawn");
}
