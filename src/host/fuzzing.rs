//! The checks that the fuzz targets in `tests/fuzz` run. Each gives arbitrary text to a parser, and
//! then uses whatever the parser accepted.

use crate::base::language::{Label, Languages, Translation, tr};
use crate::engine::code::{self, Contents};
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::{Replay, ReplayKind};
use crate::engine::{LevelText, Setup};
use crate::games::CATALOGUE;

const MAX_TICKS: u64 = 300;

/// Checks that a replay which parses can be played, and keeps its options, levels and length when
/// it is written out and read back.
pub fn replay(text: &str) {
    if let Ok(replay) = Replay::parse(text.as_bytes(), ReplayKind::Save, CATALOGUE) {
        Playthrough::new(&replay).advance_to(replay.end().min(MAX_TICKS));
        assert_recordable(&replay);
    }
}

/// Checks that a level set which parses can be played, and saved in a replay that reads back.
pub fn levels(text: &str) {
    let levels = Some(LevelText { name: "set".into(), text: text.into() });
    for mode in CATALOGUE.modes.iter().filter(|mode| mode.levels.is_some()) {
        if let Ok(game) =
            Playthrough::start(Setup { levels: levels.clone(), ..Setup::new(mode, 0) })
        {
            assert_recordable(&game.replay());
            game.with_autoplay().advance_to(2 * MAX_TICKS);
        }
    }
}

/// Checks that a sliding-puzzle board which parses reads back the same, both from its printed form
/// and from a replay.
pub fn board(text: &str) {
    for board in crate::games::fifteen::boards(text).filter_map(|(_, board)| board.ok()) {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
    let mut setup = Setup::new(CATALOGUE.find("fifteen").unwrap(), 0);
    setup.set("board", text).unwrap();
    if let Ok(game) = Playthrough::start(setup) {
        assert_recordable(&game.replay());
    }
}

/// Checks that settings which are accepted can be changed and read back.
pub fn settings(text: &str) {
    crate::store::check_rewriting_settings(text);
}

/// Checks that any text parses as a `skin.toml`, and that each mistake found has a valid line
/// number.
pub fn skin(text: &str) {
    crate::graphics::skin::manifest::check_parsing(text);
}

/// Checks that the regions of an atlas which parses can be found and cut out.
pub fn atlas(text: &str) {
    crate::graphics::skin::atlas::check_parsing(text);
}

/// Checks that any text can be read as a message with a code, and that any text can be a code's
/// contents. A replay that is found in a code must keep its game when it is sent on.
pub fn code(text: &str) {
    for message in [Some(text.into()), code::of_any_text(text)].into_iter().flatten() {
        if let Some(Ok(Contents::Replay(found))) = code::read(&message)
            && let Ok(replay) = Replay::parse(found.as_bytes(), ReplayKind::Typed, CATALOGUE)
            && let Some(sent) = code::of_replay(&replay, &code::sender_of(&found))
        {
            let Some(Ok(Contents::Replay(resent))) = code::read(&sent) else { panic!("{sent}") };
            assert_eq!(resent.parse::<Replay>().unwrap().to_string(), replay.to_string());
        }
    }
}

/// Checks that formatting messages from a translation file does not panic, whatever the file holds.
pub fn language(text: &str) {
    let mut languages = Languages::default();
    languages.add(Translation::of_text("fr.ftl", text.into()));
    let french = languages.matching(&["fr"]).unwrap_or_default();
    french.name();
    tr("best-moves").with("board", &"4x4").with("moves", &text.len()).to_text(&french);
}

fn assert_recordable(replay: &Replay) {
    let reread: Replay = replay.to_string().parse().unwrap();
    let levels = |replay: &Replay| replay.setup.levels.as_ref().map(|levels| levels.text.clone());
    assert_eq!(reread.setup.options, replay.setup.options);
    assert_eq!(levels(&reread), levels(replay));
    assert_eq!(reread.end(), replay.end());
}
