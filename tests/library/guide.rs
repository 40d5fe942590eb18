//! `docs/your-game.md`, and the Pong that it builds.

use std::fs;

use centicade::game::{Button, Status};

use crate::common::{files, fixture};
use crate::pong::PROGRAM;

#[test]
fn frames_stay_as_they_are() {
    PROGRAM.snapshots().run(["tests/pong"]).unwrap();
}

#[test]
fn games_repeat_themselves() {
    PROGRAM.assert_deterministic();
}

#[test]
fn the_paddle_stops_at_the_top() {
    let replay = PROGRAM.replay("centicade-replay 1\nmode pong").unwrap();
    let mut game = centicade::Playthrough::new(&replay);
    game.press(Button::Up);
    game.advance_to(100);
    assert!(game.trace().contains(r#""paddles":[0.0,"#));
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
fn pong_has_at_most_200_lines() {
    assert!(include_str!("../../docs/examples/pong.rs").lines().count() <= 200);
}

#[test]
fn each_block_of_the_guide_is_part_of_a_file_that_is_compiled_or_played() {
    let mut sources = files(&fixture("../docs/examples"), "rs");
    sources.extend(["library/guide.rs", "pong/rally.replay", "../Cargo.toml"].map(fixture));
    let read = |path| fs::read_to_string(path).unwrap().replace('\r', "");
    let sources = Vec::from_iter(sources.into_iter().map(read));
    let guide = read(fixture("../docs/your-game.md"));
    let blocks = guide.split("```").filter_map(|block| {
        let (language, code) = block.split_once('\n')?;
        ["rust", "text", "toml"].contains(&language).then_some(code)
    });
    let (found, lost): (Vec<_>, Vec<_>) =
        blocks.partition(|block| sources.iter().any(|source| source.contains(block)));
    assert_eq!((lost, found.is_empty()), (vec![], false));
}
