//! What each release stored. These files never change: every later release must match them.

use centicade::{Playthrough, Replay, Status};
use serde_json::Value;

use crate::{files, fixture};

#[test]
fn every_released_replay_reaches_its_final_state() {
    let folders = fixture("released").read_dir().unwrap().map(|folder| folder.unwrap().path());
    let folders = folders.filter(|folder| folder.join("replays").exists());
    let replays =
        Vec::from_iter(folders.flat_map(|folder| files(&folder.join("replays"), "replay")));
    assert!(replays.len() >= 18);
    for path in replays {
        let replay = Replay::load(&path).unwrap();
        let mut game = Playthrough::new(&replay);
        while game.tick() < replay.end() && game.status() == Status::Playing {
            game.advance_to(game.tick() + 1);
        }
        let state: Value = serde_json::from_str(&game.trace()).unwrap();
        let released: Value =
            serde_json::from_slice(&std::fs::read(path.with_extension("json")).unwrap()).unwrap();
        // A later release may add fields, and may not change one.
        for (field, value) in released.as_object().unwrap() {
            assert_eq!(&state[field], value, "{field} of {path:?}");
        }
    }
}
