//! The check that users run on their frames.

use crate::{Sandbox, files};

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
    let cases: [(&[(&str, &str)], &str); 4] = [
        (&[("notes.txt", "")], "holds no .replay file"),
        (&[("a.replay", "1 snapshot b"), ("a.b.replay", "")], "both have the baseline"),
        (&[("a.new.replay", "")], "a name kept for mismatches"),
        (&[("a.replay", "1 jump"), ("b.replay", "")], "a.replay: line 3"),
    ];
    for (replays, cause) in cases {
        let sandbox = Sandbox::new();
        replays.iter().for_each(|(name, body)| {
            sandbox.write(&format!("frames/{name}"), format!("{HEADING}{body}"))
        });
        let ran = sandbox.run("snapshot frames --update");
        assert!(ran.status == 1 && ran.err.contains(cause), "{}", ran.err);
    }
}
