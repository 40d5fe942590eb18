//! What the targets in `tests/fuzz` run: each parser, and then whatever it accepted.

use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;
use crate::engine::replay::write::Heading;
use crate::engine::{LevelText, Setup};
use crate::games;

const MOST_TICKS: u64 = 300;

/// A replay that is accepted plays, and its heading can be recorded.
pub fn replay(text: &str) {
    if let Ok(replay) = Replay::from_save(text) {
        Playthrough::new(&replay).advance_to(replay.end().min(MOST_TICKS));
        assert_recordable(&replay.setup);
    }
}

/// A level set that is accepted plays, and can be recorded.
pub fn levels(text: &str) {
    let levels = Some(LevelText { name: "set".into(), text: text.into() });
    if let Ok(game) =
        Playthrough::start(Setup { levels, ..Setup::new(games::find("breakout").unwrap(), 0) })
    {
        assert_recordable(game.setup());
        game.with_autoplay().advance_to(MOST_TICKS);
    }
}

/// A board that is accepted can be recorded.
pub fn board(text: &str) {
    let mut setup = Setup::new(games::find("fifteen").unwrap(), 0);
    setup.set("board", text).unwrap();
    if let Ok(game) = Playthrough::start(setup) {
        assert_recordable(game.setup());
    }
}

/// Settings that are accepted can be changed and read back.
pub fn settings(text: &str) {
    assert_ne!(crate::store::rewrite_settings(text), Some(false));
}

fn assert_recordable(setup: &Setup) {
    let reread: Replay = Heading(setup).to_string().parse().unwrap();
    let text = |setup: &Setup| setup.levels.as_ref().map(|levels| levels.text.clone());
    assert_eq!((&reread.setup.options, text(&reread.setup)), (&setup.options, text(setup)));
}
