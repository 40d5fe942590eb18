//! What a baseline shows, which its PNG holds beside the pixels.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::changes;
use crate::engine::playthrough::Playthrough;
use crate::graphics::png;
use crate::raster::Canvas;

const KEYWORD: &str = "Centicade state";

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "of", rename_all = "lowercase")]
pub(crate) enum State {
    /// A frame of a replay.
    Game {
        trace: Value,
        /// What it was drawn with, by which the baselines of other skins are told from unused ones.
        look: String,
        /// In a folder of `--baselines`: the way from that folder to the suite's replays.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        suite: Option<String>,
    },
    /// The picture of a mismatch, which is marked only so that it can be told from the user's images.
    Difference,
    /// A canvas that a test drew.
    Canvas,
}

impl State {
    pub(crate) fn of(game: &Playthrough, look: &str, suite: Option<String>) -> Self {
        Self::Game {
            trace: serde_json::from_str(&game.trace()).expect("a trace is JSON"),
            look: look.into(),
            suite,
        }
    }

    pub(super) fn in_png(file: &[u8]) -> Option<Self> {
        serde_json::from_str(&png::note(file, KEYWORD)?).ok()
    }

    pub(crate) fn to_png(&self, frame: &Canvas) -> Vec<u8> {
        frame.to_noted_png(Some((
            KEYWORD,
            &serde_json::to_string(self).expect("its keys are texts"),
        )))
    }

    /// Why a frame differs from a baseline that holds `old`, to end a message; and the fields of
    /// the trace that have changed, if that can be told.
    pub(super) fn cause(&self, old: Option<&Self>) -> (String, Option<Vec<String>>) {
        let (Self::Game { trace: new, .. }, Some(Self::Game { trace: old, .. })) = (self, old)
        else {
            return (String::new(), None);
        };
        let changes = changes::between(old, new);
        let cause = match changes::describe(&changes) {
            fields if fields.is_empty() => "; same game, drawn differently".into(),
            fields => format!("; the game changed: {fields}"),
        };
        (cause, Some(changes.into_iter().map(|change| change.0).collect()))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn changed_fields_are_named_and_added_ones_are_no_change() {
        let state = |trace| State::Game { trace, look: String::new(), suite: None };
        let old = state(json!({ "score": 1, "paddle": { "x": 5 }, "balls": [{ "x": 1 }] }));
        let added = state(
            json!({ "score": 1, "paddle": { "x": 5, "y": 0 }, "balls": [{ "x": 1, "y": 0 }], "new": 1 }),
        );
        assert_eq!(
            added.cause(Some(&old)),
            ("; same game, drawn differently".into(), Some(vec![]))
        );
        let changed = state(json!({ "score": 1, "paddle": { "x": 7 }, "balls": [] }));
        assert_eq!(changed.cause(Some(&old)).0, "; the game changed: paddle.x (5 → 7), balls");
        assert_eq!(changed.cause(None), (String::new(), None));
    }
}
