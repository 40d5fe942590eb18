//! The check that users run on their frames.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use centicade::raster::{Canvas, Color};
use centicade::snapshot::Check;
use serde_json::Value;

use crate::{Ran, Sandbox, files, fixture};

const HEADING: &str = "centicade-replay 1\nmode breakout-classic\n";

#[test]
fn one_changed_pixel_fails_and_an_update_then_passes() {
    let sandbox = Sandbox::new();
    sandbox.write("frames/a.replay", format!("{HEADING}0 snapshot first\n9 snapshot later"));
    sandbox.write("frames/b.replay", format!("{HEADING}20 end"));
    let ran = sandbox.run("snapshot frames");
    assert!(ran.status == 1 && ran.out.matches("baseline is missing").count() == 3, "{}", ran.out);
    assert!(
        sandbox
            .command("snapshot frames")
            .env("UPDATE_SNAPSHOTS", "1")
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(files(&sandbox.path("frames"), "png").len(), 3, "leftovers stayed");

    // Snapshots use the built-in art unless they are told otherwise.
    sandbox.paint("assets/ball.png", [255, 0, 0]);
    assert_eq!(sandbox.ok("snapshot frames"), "3 matched, 0 updated, 0 failed\n");
    assert!(
        sandbox
            .run("snapshot frames --assets assets")
            .out
            .ends_with("0 matched, 0 updated, 3 failed\n")
    );

    let mut baseline = sandbox.image("frames/a.later.png");
    baseline[(17, 250)].0[2] -= 1;
    baseline.save(sandbox.path("frames/a.later.png")).unwrap();
    sandbox.paint("frames/old.png", [0; 3]);
    let ran = sandbox.run("snapshot frames");
    for part in [
        "a.later.png: 1 pixel differs, in the 1x1 box at (17, 250)",
        "`centicade snapshot frames --update`",
        "old.png: no replay",
    ] {
        assert!(ran.status == 1 && ran.out.contains(part), "{}", ran.out);
    }
    let diff = sandbox.image("frames/a.later.diff.png");
    assert_eq!(
        [(17, 250), (299, 244), (23, 0)].map(|at| diff[at].0),
        [[255, 0, 255], [255, 220, 0], [255, 220, 0]]
    );
    assert!(
        sandbox.image("frames/a.later.new.png")
            == sandbox.render("breakout-classic --tick 9 --assets builtin")
    );

    sandbox.ok("snapshot frames --update");
    assert!(sandbox.ok("snapshot frames").ends_with("3 matched, 0 updated, 0 failed\n"));
    assert_eq!(files(&sandbox.path("frames"), "png").len(), 4);
}

#[test]
fn a_folder_that_cannot_be_checked_is_an_error() {
    let cases: [(&[(&str, &str)], &str); 7] = [
        (&[("deep/er/a.replay", "1 snapshot a size=0x9")], "line 3: size: write WxH"),
        (&[("a.replay", "1 snapshot a wide")], "only `size=WxH`, `lang=CODE`, `crop="),
        (
            &[("a.replay", "1 snapshot a lang=xx")],
            "lang cannot be \"xx\"; use one of de, en, es, fr, ja, pt, ru, vi, zh",
        ),
        (&[("notes.txt", "")], "holds no .replay file"),
        (&[("a.replay", "1 snapshot b"), ("a.b.replay", "")], "both have the baseline"),
        (&[("a.new.replay", "")], "a name kept for mismatches"),
        (&[("a.replay", "1 jump"), ("b.replay", "")], "a.replay: line 3"),
    ];
    for (replays, cause) in cases {
        let sandbox = Sandbox::new();
        for (name, body) in replays {
            sandbox.write(&format!("frames/{name}"), format!("{HEADING}{body}"));
        }
        let ran = sandbox.run("snapshot frames --update");
        assert!(ran.status == 1 && ran.err.contains(cause), "{}", ran.err);
    }
}

/// The baselines that a run with `--json` does not call matched, each with its row.
fn failures(sandbox: &Sandbox, line: &str) -> BTreeMap<String, Value> {
    let rows = sandbox.run(&format!("snapshot {line} --json")).out;
    let rows = rows.lines().map(|row| serde_json::from_str::<Value>(row).unwrap());
    rows.filter(|row| row["outcome"] != "matched")
        .map(|row| (row["baseline"].as_str().unwrap().into(), row))
        .collect()
}

#[test]
fn in_a_suite_of_500_a_changed_sprite_is_told_from_a_changed_game_and_one_is_accepted_alone() {
    let sandbox = Sandbox::new();
    let replay = |mode: &str, start: u32, key: &str| {
        let frames =
            [("en", "96x72"), ("vi", "96x72"), ("en", "72x96"), ("vi", "72x96"), ("vi", "64x48")];
        let lines = frames.map(|(lang, size)| {
            format!("{} snapshot {lang}-{size} size={size} lang={lang}\n", 40 + start)
        });
        format!("centicade-replay 1\nmode {mode}\n0 press {key}\n{}", lines.concat())
    };
    for (index, mode) in (0..50).zip(["breakout-classic", "snake-canvas"].into_iter().cycle()) {
        sandbox.write(
            &format!("suite/{mode}/{}/{index}.replay", index % 3),
            replay(mode, index, "down"),
        );
    }
    sandbox.paint("pink/food.png", [255, 0, 170]);
    sandbox.paint("lime/food.png", [120, 255, 0]);
    let [pink, lime] =
        ["pink", "lime"].map(|skin| format!("suite --skin {skin} --baselines images/{skin}"));
    for line in [&pink, &lime] {
        assert!(
            sandbox
                .ok(&format!("snapshot {line} --update"))
                .ends_with("0 matched, 250 updated, 0 failed\n")
        );
    }
    sandbox.paint("pink/food.png", [0, 0, 255]);
    sandbox.write("suite/breakout-classic/1/4.replay", replay("breakout-classic", 4, "left"));

    let found = failures(&sandbox, &pink);
    assert_eq!((found.len(), failures(&sandbox, &lime).len()), (25 * 5 + 5, 5));
    for (baseline, row) in &found {
        let is_redrawn = baseline.starts_with("images/pink/snake-canvas/");
        assert!(
            is_redrawn || baseline.starts_with("images/pink/breakout-classic/1/4."),
            "{baseline}"
        );
        let cause = if is_redrawn {
            "no traced field changed"
        } else {
            "the game changed: paddle.x (200 → 156)"
        };
        assert!(row["message"].as_str().unwrap().contains(cause) && row["pixels"] != 0, "{row}");
    }
    let one = "images/pink/snake-canvas/1/1.vi-96x72.png";
    assert_eq!(
        sandbox.ok(&format!("snapshot {pink} --filter /1.vi-96 --update")),
        format!("updated {one}\n0 matched, 1 updated, 0 failed\n")
    );
    // A replay that is run alone finds the baselines that it has in the suite.
    let alone =
        failures(&sandbox, "suite/snake-canvas/1/1.replay --skin pink --baselines images/pink");
    assert!(
        alone.len() == 4
            && !alone.contains_key(one)
            && alone.keys().all(|baseline| found.contains_key(baseline))
    );
    let ran = sandbox.run(&format!("snapshot {pink} --filter nothing"));
    assert!(ran.status == 1 && ran.err.contains("none of the 250 baselines"), "{}", ran.err);
}

/// A suite of one replay, with its baseline `frames/a.png`.
fn small_suite() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("frames/a.replay", HEADING);
    sandbox.ok("snapshot frames --update");
    sandbox
}

#[test]
fn a_baseline_that_was_saved_another_way_matches_and_is_left_alone() {
    let sandbox = small_suite();
    let path = sandbox.path("frames/a.png");
    let mut frame = sandbox.image("frames/a.png");
    image::DynamicImage::from(frame.clone()).into_rgba16().save(&path).unwrap();
    let before = fs::read(&path).unwrap();
    assert_eq!(sandbox.ok("snapshot frames --update"), "1 matched, 0 updated, 0 failed\n");
    assert!(fs::read(&path).unwrap() == before);
    frame[(0, 0)].0[1] -= 3;
    frame.save(&path).unwrap();
    assert_eq!(
        [2, 3].map(|levels| sandbox.run(&format!("snapshot frames --tolerance {levels}")).status),
        [1, 0]
    );
}

#[test]
fn a_git_lfs_pointer_is_named_and_the_variable_takes_words() {
    let sandbox = small_suite();
    for (value, updates) in
        [("0", false), ("false", false), ("", false), ("true", true), ("YES", true)]
    {
        sandbox.write(
            "frames/a.png",
            "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n",
        );
        let ran = Ran::of(sandbox.command("snapshot frames").env("UPDATE_SNAPSHOTS", value));
        assert_eq!(
            (ran.status == 0, !ran.out.contains("Git LFS pointer")),
            (updates, updates),
            "{value}"
        );
    }
}

#[test]
fn an_update_that_cannot_finish_leaves_the_old_baseline_whole() {
    let sandbox = small_suite();
    let before = fs::read(sandbox.path("frames/a.png")).unwrap();
    sandbox.write("frames/a.replay", format!("{HEADING}50 end"));
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "ulimit -f 1; exec \"$0\" snapshot frames --update",
        env!("CARGO_BIN_EXE_centicade"),
    ]);
    let ran = Ran::of(limited.current_dir(sandbox.path("")));
    assert!(ran.status == 1 && ran.err.contains("cannot write"), "{}", ran.err);
    assert!(fs::read(sandbox.path("frames/a.png")).unwrap() == before);
    assert_eq!(sandbox.path("frames").read_dir().unwrap().count(), 2);
}

#[test]
fn only_unused_baselines_are_removed_and_only_on_request() {
    let sandbox = small_suite();
    sandbox.write("frames/gone/b.replay", HEADING);
    sandbox.ok("snapshot frames --update");
    sandbox.ok("snapshot frames --update --skin pixel --baselines frames/pixel");
    fs::remove_file(sandbox.path("frames/gone/b.replay")).unwrap();
    sandbox.paint("frames/sprites/ball.png", [0; 3]);
    let canvas = Canvas::new(1, 1);
    Check::new().baselines(sandbox.path("frames")).update(true).assert_canvas(&canvas, "mine");
    assert!(sandbox.ok("snapshot frames --update").starts_with("unused frames/gone/b.png"));
    assert_eq!(sandbox.run("snapshot frames --remove-unused --filter a").status, 2);
    assert_eq!(
        sandbox.ok("snapshot frames --remove-unused"),
        "removed frames/gone/b.png\n1 matched, 0 updated, 0 failed\n"
    );
}

#[test]
fn an_image_with_no_state_is_never_removed() {
    let sandbox = Sandbox::new();
    sandbox.write("frames/a.replay", format!("{HEADING}0 snapshot start"));
    sandbox.ok("snapshot frames --update");
    sandbox.paint("frames/a.old.png", [9; 3]);
    sandbox.paint("frames/logo.png", [9; 3]);
    let out = sandbox.ok("snapshot frames --remove-unused");
    assert!(out.contains("logo.png: no replay has this baseline; it may be your own"));
    assert_eq!(files(&sandbox.path("frames"), "png").len(), 3);
}

#[test]
fn a_baseline_with_no_tag_is_not_replaced_or_removed_for_a_part_of_its_suite() {
    let sandbox = Sandbox::new();
    sandbox.write("suite/a.replay", HEADING);
    sandbox.write("suite/part/a.replay", format!("{HEADING}50 end"));
    sandbox.ok("snapshot suite --baselines images --update");
    // Saving an image again strips its tag, as an optimizer does.
    for name in ["images/a.png", "images/part/a.png"] {
        sandbox.image(name).save(sandbox.path(name)).unwrap();
    }
    let before = fs::read(sandbox.path("images/a.png")).unwrap();

    let ran = sandbox.run("snapshot suite/part --baselines images --update --remove-unused");
    assert!(ran.status == 1 && ran.err.contains("name the whole suite"), "{}", ran.err);
    assert!(fs::read(sandbox.path("images/a.png")).unwrap() == before);
    let whole = sandbox.ok("snapshot suite --baselines images");
    assert_eq!(whole, "2 matched, 0 updated, 0 failed\n");
}

#[test]
fn the_report_needs_no_other_file_and_keeps_names_as_text() {
    let sandbox = small_suite();
    sandbox.write("frames/<script>x&.replay", HEADING);
    sandbox.ok("snapshot frames --update");
    sandbox.write("frames/<script>x&.replay", format!("{HEADING}9 end"));
    sandbox.write("frames/b.replay", format!("{HEADING}0 snapshot a lang=<b>"));
    assert_eq!(sandbox.run("snapshot frames --report out/a.html").status, 1);
    let page = fs::read_to_string(sandbox.path("out/a.html")).unwrap();
    let counts = ["<script>", "data:image/png", "type=\"range\"", "href=\"frames", "\"<b>"]
        .map(|part| page.matches(part).count());
    assert_eq!(counts, [1, 3, 1, 0, 0]);
    assert!(page.find("&lt;script&gt;x&amp;.png").unwrap() < page.find("frames/a.png").unwrap());
}

#[test]
fn the_report_covers_the_old_pixels_with_a_margin_that_stays_inside_the_frame() {
    let sandbox = small_suite();
    let replay =
        |side| format!("centicade-replay 1\nmode breakout-classic\n0 press {side}\n60 end");
    sandbox.write("frames/moved.replay", replay("left"));
    sandbox.ok("snapshot frames --update");
    sandbox.write("frames/moved.replay", replay("right"));
    assert_eq!(sandbox.run("snapshot frames --report a.html").status, 1);
    let page = fs::read_to_string(sandbox.path("a.html")).unwrap();
    let [patch, mask] = [
        r#"x="134" y="354" width="166" height="22""#,
        r#"x="140" y="360" width="160" height="10""#,
    ];
    assert!(page.contains(patch) && page.contains(mask));
}

#[test]
fn a_folder_of_baselines_may_have_the_name_of_its_skin() {
    let sandbox = small_suite();
    for skin in ["default", "paper"] {
        for flag in ["--update", ""] {
            sandbox.ok(&format!("snapshot frames --skin {skin} --baselines {skin} {flag}"));
        }
    }
}

/// Runs the test of a canvas of one colour, whose baseline is `NAME.png` in `folder`.
fn test_canvas(sandbox: &Sandbox, folder: &str, name: &str, color: u32, updates: bool) {
    let mut canvas = Canvas::new(4, 4);
    canvas.clear(Color::rgb(color));
    let check = Check::new().baselines(sandbox.path(folder)).update(updates);
    assert_eq!(check.canvas(&canvas, name).is_ok(), updates);
}

#[test]
fn the_report_has_the_canvases_whose_tests_failed_and_an_update_leaves_them() {
    let sandbox = small_suite();
    for name in ["changed", "fine"] {
        test_canvas(&sandbox, "canvases", name, 0x111111, true);
    }
    assert_eq!(sandbox.ok("snapshot canvases --report a.html"), "0 matched, 0 updated, 0 failed\n");
    test_canvas(&sandbox, "canvases", "changed", 0x222222, false);
    test_canvas(&sandbox, "canvases", "deep/first", 0x222222, false);
    let before = fs::read(sandbox.path("canvases/changed.png")).unwrap();

    for (paths, summary) in [
        (".", "1 matched, 0 updated, 2 failed"),
        ("canvases frames canvases/deep --update", "1 matched, 0 updated, 2 failed"),
        ("canvases", "0 matched, 0 updated, 2 failed"),
        (". --filter changed", "0 matched, 0 updated, 1 failed"),
    ] {
        let ran = sandbox.run(&format!("snapshot {paths} --report a.html"));
        assert!(ran.status == 1 && ran.out.trim().ends_with(summary), "{paths}: {}", ran.out);
        assert!(ran.out.contains("To accept a canvas") && !ran.out.contains("--update`"));
        let page = fs::read_to_string(sandbox.path("a.html")).unwrap();
        assert!(page.contains("changed.png</h2><p>16 pixels differ") && page.contains("Old | New"));
    }
    assert!(fs::read(sandbox.path("canvases/changed.png")).unwrap() == before);
    // Without a report or a review nothing would show a canvas, so only replays count.
    assert_eq!(sandbox.ok("snapshot . --update"), "1 matched, 0 updated, 0 failed\n");
    assert!(sandbox.run("snapshot canvases").err.contains("holds no .replay file"));

    let check = Check::new().update(false).report(sandbox.path("b.html"));
    assert_eq!(check.run([sandbox.path("")]).unwrap().matched(), 1);
    assert!(fs::read_to_string(sandbox.path("b.html")).unwrap().contains("first.png"));
}

#[test]
fn the_report_shows_a_frame_whose_game_alone_has_changed() {
    let sandbox = Sandbox::new();
    let replay = |side| format!("{HEADING}0 press {side}\n60 snapshot top crop=0,0,300,100");
    sandbox.write("frames/a.replay", replay("left"));
    sandbox.ok("snapshot frames --update");
    sandbox.write("frames/a.replay", replay("right"));
    assert_eq!(sandbox.run("snapshot frames --report a.html").status, 1);
    let page = fs::read_to_string(sandbox.path("a.html")).unwrap();
    for part in ["paddle.x (140 → 260)", "Old and new", "<code>centicade render frames/a.replay"]
    {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn a_baseline_of_each_release_matches_is_not_rewritten_and_fails_for_another_game() {
    for release in ["baselines-0.4.0", "baselines-0.5.0"] {
        let sandbox = Sandbox::new();
        let folder = fixture("released").join(release);
        let images = files(&folder, "png");
        let copy_of = |file: &Path| sandbox.path("").join(file.file_name().unwrap());
        for file in images.iter().chain(&files(&folder, "replay")) {
            fs::copy(file, copy_of(file)).unwrap();
        }
        let summary = format!("{} matched, 0 updated, 0 failed\n", images.len());
        assert_eq!(sandbox.ok("snapshot . --update"), summary, "{release}");
        assert!(
            images
                .iter()
                .all(|image| fs::read(image).unwrap() == fs::read(copy_of(image)).unwrap())
        );

        // At tick 0 the velocity does not show.
        let replay = fs::read_to_string(sandbox.path("still.replay")).unwrap();
        sandbox.write("still.replay", replay.replace("2,-4", "4,-2"));
        let found = failures(&sandbox, ".");
        assert_eq!((found.len(), &found["./still.a.png"]["pixels"]), (1, &Value::from(0)));
    }
}
