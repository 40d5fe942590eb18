//! The metadata embedded in a baseline's PNG, such as the game's state, and the comparison of two
//! game states field by field.

use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::text::excerpt;
use crate::capture::png;
use crate::engine::playthrough::Playthrough;
use crate::raster::Canvas;

/// The most changed fields that a message names.
const MAX_NAMED_FIELDS: usize = 8;

/// Metadata embedded in each PNG that a snapshot check writes, saying what it shows. An image
/// without it may be the user's own.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "of", rename_all = "lowercase")]
pub(crate) enum State {
    /// A frame of a replay.
    Game {
        trace: Value,
        /// A short name for the skin and language of the frame, so that baselines drawn with others
        /// are not mistaken for unused ones.
        look: String,
        /// Which folder of replays this image belongs to, as a path from the folder of baselines.
        /// The path is empty if they are one folder, and `None` if the image does not record it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        suite: Option<String>,
    },
    /// A `.diff.png`, which shows the pixels that differ. The mark only tells it from the user's
    /// own images.
    Difference,
    /// A canvas that a test drew.
    Canvas,
}

impl State {
    pub(crate) fn of(game: &Playthrough, look: &str, suite: Option<String>) -> Self {
        let trace = serde_json::from_str(&game.trace()).expect("a trace is JSON");
        Self::Game { trace, look: look.into(), suite }
    }

    pub(super) fn in_png(file: &[u8]) -> Option<Self> {
        serde_json::from_str(&png::read_note(file)?).ok()
    }

    pub(super) fn in_file(path: &Path) -> Option<Self> {
        Self::in_png(&fs::read(path).ok()?)
    }

    /// The bytes of a PNG file that shows a frame and holds this state.
    pub(crate) fn to_png(&self, frame: &Canvas) -> Vec<u8> {
        let text = serde_json::to_string(self).expect("its keys are texts");
        png::encode(frame, Some(&text))
    }

    /// The fields of the game's state that have changed since `old`. `None` unless both are
    /// `State::Game`.
    pub(super) fn changes_since(&self, old: &Self) -> Option<Changes> {
        match (old, self) {
            (Self::Game { trace: old, .. }, Self::Game { trace: new, .. }) => {
                Some(Changes::between(old, new))
            }
            _ => None,
        }
    }
}

/// The fields in which two traces (a game's state as JSON) differ.
#[derive(Default)]
pub(crate) struct Changes {
    fields: Vec<ChangedField>,
}

struct ChangedField {
    name: String,
    old: Value,
    new: Value,
}

impl Changes {
    /// Compares two game states in JSON. A field that only `new` has is not a change, since a
    /// release may add fields.
    pub(crate) fn between(old: &Value, new: &Value) -> Self {
        let mut changes = Self::default();
        changes.add(String::new(), old, new);
        changes
    }

    fn add(&mut self, name: String, old: &Value, new: &Value) {
        let is_same = match (old, new) {
            (Value::Object(fields), Value::Object(_)) => {
                for (key, old) in fields {
                    let name = if name.is_empty() { key.clone() } else { format!("{name}.{key}") };
                    self.add(name, old, &new[key]);
                }
                return;
            }
            (Value::Array(olds), Value::Array(news)) => {
                olds.len() == news.len()
                    && olds.iter().zip(news).all(|(old, new)| Self::between(old, new).is_empty())
            }
            _ => old == new,
        };
        if !is_same {
            self.fields.push(ChangedField { name, old: old.clone(), new: new.clone() });
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.fields.iter().map(|field| field.name.clone()).collect()
    }

    /// The changes in words, as in `paddle.x (5 → 7), balls`.
    pub(crate) fn describe(&self) -> String {
        let mut parts = Vec::new();
        for ChangedField { name, old, new } in self.fields.iter().take(MAX_NAMED_FIELDS) {
            if old.is_array() || old.is_object() || new.is_object() {
                parts.push(name.clone());
            } else {
                let (old, new) = (old.to_string(), new.to_string());
                parts.push(format!("{name} ({} → {})", excerpt(&old), excerpt(&new)));
            }
        }
        if self.fields.len() > MAX_NAMED_FIELDS {
            parts.push(format!("and {} more", self.fields.len() - MAX_NAMED_FIELDS));
        }
        parts.join(", ")
    }

    /// The reason why a frame differs from its baseline, given these changes in its game.
    pub(super) fn as_cause(&self) -> String {
        if self.is_empty() {
            "same game, drawn differently".into()
        } else {
            format!("the game changed: {}", self.describe())
        }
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
        let changes = added.changes_since(&old).unwrap();
        assert_eq!(changes.as_cause(), "same game, drawn differently");
        assert!(changes.names().is_empty());

        let changed = state(json!({ "score": 1, "paddle": { "x": 7 }, "balls": [] }));
        let changes = changed.changes_since(&old).unwrap();
        assert_eq!(changes.as_cause(), "the game changed: paddle.x (5 → 7), balls");
        assert!(changed.changes_since(&State::Canvas).is_none());
    }
}
