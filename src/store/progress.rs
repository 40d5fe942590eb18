//! `progress.json`: the levels reached, and what was last chosen in the menu.

use crate::base::size::FrameSize;
use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::document::{Document, ParseError, UnknownFields, parse_json, print_json};
use crate::engine::Mode;

/// How far the player has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The highest level reached, by the name of its set.
    pub(crate) reached: BTreeMap<String, usize>,
    /// The options last chosen, by mode.
    pub(crate) options: BTreeMap<String, BTreeMap<String, String>>,
    /// The file of the level set last chosen for a game for one; `None` for the campaign.
    level_file: Option<PathBuf>,
    /// The same for the games for several, by mode.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    level_files: BTreeMap<String, Option<PathBuf>>,
    /// The name last given with each controller.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) names: BTreeMap<String, String>,
    /// The photo last chosen in the gallery; `None` for the usual picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) picture: Option<PathBuf>,
    /// The size that the player last gave each window, as `WxH`, by what it opened on.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) window_sizes: BTreeMap<String, String>,
    /// A checksum of the unused files in the assets folders that the player was last told of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) unused_files: Option<u32>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl Document for Progress {
    const FILE: &str = "progress.json";
    const VERSION: u32 = 1;

    fn parse(text: &str, _: &mut Vec<String>) -> Result<Self, ParseError> {
        parse_json(text)
    }

    fn print(&self, _: &str) -> io::Result<String> {
        print_json(self)
    }
}

impl Progress {
    /// The name of the menu's window in [`Self::window_sizes`], by the size that its setting has.
    pub(crate) fn menu_window(setting: FrameSize) -> String {
        format!("menu at {setting}")
    }

    /// That of the set last chosen for a mode; `None` for its campaign.
    pub(crate) fn level_file(&self, mode: &Mode) -> Option<&PathBuf> {
        match mode.extras.seating {
            Some(_) => self.level_files.get(mode.name)?.as_ref(),
            None => self.level_file.as_ref(),
        }
    }

    pub(crate) fn choose_level_file(&mut self, mode: &Mode, path: Option<PathBuf>) {
        match mode.extras.seating {
            Some(_) => drop(self.level_files.insert(mode.name.into(), path)),
            None => self.level_file = path,
        }
    }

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
