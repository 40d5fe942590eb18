//! Both chapters of the guide, and the Pong that the first one builds.

use std::fs;
use std::path::PathBuf;

use centicade::game::Status;

use crate::common::{files, fixture, png};
use crate::pong::PROGRAM;

#[test]
fn the_guide_s_snapshots_notice_another_ball() {
    let assets = tempfile::tempdir().unwrap();
    let check = PROGRAM.snapshots().assets(assets.path()).update(false);
    check.run(["tests/pong"]).unwrap();

    let copy = tempfile::tempdir().unwrap();
    for name in ["rally.replay", "rally.return.png", "rally.goal.png"] {
        fs::copy(fixture("pong").join(name), copy.path().join(name)).unwrap();
    }
    fs::write(assets.path().join("ball.png"), png(&[[255, 0, 255]])).unwrap();
    let report = check.run([copy.path()]).unwrap_err().to_string();
    assert!(report.contains("0 matched, 0 updated, 2 failed"), "{report}");
}

#[test]
fn the_opponent_beats_an_idle_player_and_loses_to_the_bot() {
    for seed in 0..10 {
        let replay =
            PROGRAM.replay(&format!("centicade-replay 1\nmode pong\nseed {seed}")).unwrap();
        let new = || centicade::Playthrough::new(&replay);
        for (mut game, status) in [(new(), Status::Lost), (new().with_autoplay(), Status::Won)] {
            game.advance_to(60_000);
            assert_eq!(game.status(), status, "{}", game.trace());
        }
    }
}

#[test]
fn pong_has_at_most_200_lines_and_asteroids_350() {
    let count = |path: &PathBuf| fs::read_to_string(path).unwrap().lines().count();
    assert!(count(&fixture("../docs/examples/pong.rs")) <= 200);
    let asteroids = fixture("../docs/examples/asteroids");
    let sources = [files(&asteroids, "rs"), files(&asteroids.join("src"), "rs")].concat();
    assert!(sources.iter().map(count).sum::<usize>() <= 350);
}

#[test]
fn each_block_of_the_guide_is_part_of_a_file_that_is_compiled_or_played() {
    let examples = fixture("../docs/examples");
    let mut sources =
        [files(&examples, "rs"), files(&examples.join("asteroids/src"), "rs")].concat();
    sources.extend(
        ["skin.toml", "languages/en.ftl"].map(|it| examples.join("asteroids/skin").join(it)),
    );
    sources.extend(["pong/rally.replay", "../Cargo.toml"].map(fixture));
    let read = |path| fs::read_to_string(path).unwrap().replace('\r', "");
    let sources = Vec::from_iter(sources.into_iter().map(read));
    for chapter in ["../docs/your-game.md", "../docs/second-game.md"] {
        let guide = read(fixture(chapter));
        let blocks = guide.split("```").filter_map(|block| {
            let (language, code) = block.split_once('\n')?;
            ["rust", "text", "toml"].contains(&language).then_some(code.trim_end())
        });
        let (found, lost): (Vec<_>, Vec<_>) =
            blocks.partition(|block| sources.iter().any(|source| source.contains(block)));
        assert_eq!((lost, found.is_empty()), (vec![], false));
    }
}
