//! `progress.json`: the levels reached, and what was last chosen in the menu.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::document::Document;

/// How far the player has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The highest level reached, by the name of its set.
    pub(crate) reached: BTreeMap<String, usize>,
    /// The options last chosen, by mode.
    pub(crate) options: BTreeMap<String, BTreeMap<String, String>>,
    /// The file of the level set last chosen; `None` for the campaign.
    pub(crate) level_file: Option<PathBuf>,
}

impl Document for Progress {
    const FILE: &str = "progress.json";
}

impl Progress {
    pub(crate) fn reached_in(&self, set: &str) -> usize {
        self.reached.get(set).copied().unwrap_or(1)
    }

    pub(crate) fn reach(&mut self, set: &str, level: usize) {
        self.reached.insert(set.into(), level.max(self.reached_in(set)));
    }

    pub(crate) fn choose(&mut self, mode: &str, key: &str, value: &str) {
        self.options.entry(mode.into()).or_default().insert(key.into(), value.into());
    }
}
