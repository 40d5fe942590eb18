//! Games that were played on the unmodified Java Breakout: their inputs, and the states it reached.

use centicade::{Playthrough, Replay};
use serde_json::Value;

use crate::{files, fixture};

const COLUMNS: [&str; 8] =
    ["/tick", "/ball/x", "/ball/y", "/ball/dx", "/ball/dy", "/paddle/x", "/bricks_left", "/status"];

#[test]
fn every_row_of_every_game_of_the_original_is_matched() {
    let replays = files(&fixture("original"), "replay");
    assert_eq!(replays.len(), 8);
    for path in replays {
        let mut game = Playthrough::new(&Replay::load(&path).unwrap());
        for row in std::fs::read_to_string(path.with_extension("tsv")).unwrap().lines().skip(1) {
            game.advance_to(row.split('\t').next().unwrap().parse().unwrap());
            let state: Value = serde_json::from_str(&game.trace()).unwrap();
            let ours =
                COLUMNS.map(|column| state.pointer(column).unwrap().to_string().replace('"', ""));
            assert_eq!(ours.join("\t"), row, "{path:?}");
        }
    }
}
