//! No command writes over, or removes, what is the user's.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use crate::{Sandbox, files};

const REPLAY: &str = "centicade-replay 1\nmode breakout-classic\n9 end\n";

impl Sandbox {
    /// The bytes of every file outside the data folder.
    fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let entries = walkdir::WalkDir::new(self.path("")).into_iter().flatten();
        let paths = entries.map(|entry| entry.into_path()).filter(|path| path.is_file());
        let paths = paths.filter(|path| !path.starts_with(self.path("home")));
        paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
    }

    fn protect(&self, name: &str) {
        let mut permissions = self.path(name).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(self.path(name), permissions).unwrap();
    }
}

#[test]
#[cfg(unix)]
fn an_input_a_protected_file_and_one_of_another_kind_are_refused_before_anything_starts() {
    let sandbox = Sandbox::new();
    for name in ["frames/a.replay", "frames/b.replay", "locked.replay"] {
        sandbox.write(name, REPLAY);
    }
    for name in ["notes.txt", "notes.png", "notes.gif", "page.html"] {
        sandbox.write(name, "Milk and eggs");
    }
    for name in ["p.png", "locked.png", "skin/ball.png", "assets/food.png"] {
        sandbox.paint(name, [1, 2, 3]);
    }
    ["locked.png", "locked.replay"].iter().for_each(|name| sandbox.protect(name));
    std::os::unix::fs::symlink("p.png", sandbox.path("soft.png")).unwrap();
    fs::hard_link(sandbox.path("p.png"), sandbox.path("hard.png")).unwrap();
    fs::hard_link(sandbox.path("frames/a.replay"), sandbox.path("hard.replay")).unwrap();
    let before = sandbox.contents();
    let reads_it = "this command reads it";
    for (line, cause) in [
        ("snapshot --report frames/a.replay frames/b.replay", "it is not a report"),
        ("snapshot frames --report page.html", "it is not a report"),
        ("play snake --record notes.txt", "it is not a replay"),
        ("play snake --record locked.replay", "it is read-only"),
        ("play breakout-classic --rival frames/a.replay --record frames/a.replay", reads_it),
        ("play breakout-classic --rival frames/a.replay --record hard.replay", reads_it),
        ("render fifteen --picture p.png --out p.png", reads_it),
        ("render fifteen --picture p.png --out frames/../p.png", reads_it),
        ("render fifteen --picture p.png --out soft.png", reads_it),
        ("render fifteen --picture soft.png --out hard.png", reads_it),
        ("render snake --skin skin --out skin/ball.png", reads_it),
        ("render bounce --out assets/food.png", reads_it),
        ("assets sheet --skin skin --out skin/ball.png", reads_it),
        ("render snake --out locked.png", "it is read-only"),
        ("assets sheet --out locked.png", "it is read-only"),
        ("render snake --out notes.png", "it is not a PNG"),
        ("render snake --to 10 --out notes.gif", "it is not a GIF"),
    ] {
        let ran = sandbox.run(line);
        assert!(ran.status != 0 && ran.err.contains(cause), "{line}: {}", ran.err);
        assert!(sandbox.contents() == before, "{line}");
    }
}

#[test]
fn a_snapshot_run_keeps_the_users_images_whatever_their_names() {
    let sandbox = Sandbox::new();
    sandbox.write("frames/a.replay", REPLAY);
    sandbox.ok("snapshot frames --update");
    for name in ["logo.new.png", "photo.diff.png", "a.new.png", "a.diff.png", "a.old.png"] {
        sandbox.paint(&format!("frames/{name}"), [1, 2, 3]);
    }
    let before = sandbox.contents();
    for flags in ["", "--update", "--remove-unused", "--skin pixel"] {
        sandbox.run(&format!("snapshot frames {flags}"));
        assert!(sandbox.contents() == before, "{flags}");
    }
}

#[test]
fn a_part_of_a_suite_has_the_baselines_of_the_whole() {
    let sandbox = Sandbox::new();
    for name in ["s/a.replay", "s/old/b.replay"] {
        sandbox.write(name, REPLAY);
    }
    sandbox.ok("snapshot s --baselines b --update");
    sandbox.write("s/new/c.replay", REPLAY);
    sandbox.ok("snapshot s/new --baselines b --update --remove-unused");
    assert_eq!(files(&sandbox.path("b/new"), "png"), [sandbox.path("b/new/c.png")]);
    for (part, count) in [("s", 3), ("s/old", 1), ("s/old/b.replay", 1)] {
        let out = sandbox.ok(&format!("snapshot {part} --baselines b"));
        assert_eq!(out, format!("{count} matched, 0 updated, 0 failed\n"));
    }
}

#[test]
fn a_snapshot_run_obeys_its_language_and_fails_on_any_unusable_file() {
    let sandbox = Sandbox::new();
    sandbox.write("frames/a.replay", "centicade-replay 1\nmode snake\n");
    sandbox.ok("snapshot frames --update");
    sandbox.write("broken/sounds/wall.wav", "RIFF");
    for (flags, status) in
        [("--lang en", 0), ("--lang ja", 1), ("--lang nonsense", 2), ("--skin broken", 1)]
    {
        assert_eq!(sandbox.run(&format!("snapshot frames {flags}")).status, status, "{flags}");
    }
}
