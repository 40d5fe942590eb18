//! What a baseline's PNG records beside its pixels, such as the state of its game.

use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Moment;
use super::history::{Checksums, Sounds};
use crate::capture::png;
use crate::raster::Canvas;

/// Metadata embedded in each PNG that a snapshot check writes, saying what it shows. An image
/// without it may be the user's own.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "of", rename_all = "lowercase")]
pub(crate) enum State {
    /// A frame of a replay.
    Game(Box<GameState>),
    /// A `.diff.png`, which shows the pixels that differ. The mark only tells it from the user's
    /// own images.
    Difference,
    /// A canvas that a test drew.
    Canvas,
}

/// What the frame of a replay records. A baseline of version 0.4 has only `trace` and `look`.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct GameState {
    pub(super) trace: Value,
    /// A short name for the skin and language of the frame, so that baselines drawn with others
    /// are not mistaken for unused ones.
    pub(super) look: String,
    /// Which folder of replays this image belongs to, as a path from the folder of baselines.
    /// The path is empty if they are one folder, and `None` if the image does not record it.
    pub(super) suite: Option<String>,
    /// The sounds since the replay's snapshot before this one, and then those since tick 0. The
    /// latter count if that snapshot has since been removed, or moved to an earlier tick.
    #[serde(default)]
    pub(super) sounds: Vec<Sounds>,
    pub(super) checksums: Option<Checksums>,
}

impl State {
    /// The state that the frame of a game records.
    pub(crate) fn of(moment: Moment, look: &str, suite: Option<String>) -> Self {
        let Moment { history, previous_tick } = moment;
        Self::Game(Box::new(GameState {
            trace: history.game().trace_value(),
            look: look.into(),
            suite,
            sounds: vec![history.sounds(previous_tick), history.sounds(0)],
            checksums: Some(history.checksums()),
        }))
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
}
