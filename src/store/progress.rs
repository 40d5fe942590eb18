//! `progress.json`: the levels reached, and what was last chosen in the menu.

use std::collections::BTreeMap;
use std::io;
use std::path::{self, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::document::{Document, ParseError, UnknownFields, parse_json, print_json};
use super::path::StoredPath;
use super::records::LevelsMark;
use crate::base::disk::real_path;
use crate::base::files::Files;
use crate::base::size::FrameSize;
use crate::engine::medals::{Clearance, Targets};
use crate::engine::{LevelText, Mode, OUR_NAME, Setup};

/// How many of the sets that were edited elsewhere stay on offer.
const MAX_EDITED_SETS: usize = 20;
/// How many attempts at puzzles are remembered.
const MAX_ATTEMPTS: usize = 500;

/// How far the player has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The highest level reached, by [`reached_key`]. Version 0.4 went by the name of a set.
    reached: BTreeMap<String, usize>,
    /// The same, as it was before the first level that counted for a medal.
    #[serde(skip_serializing_if = "Option::is_none")]
    reached_before_medals: Option<BTreeMap<String, usize>>,
    /// The most points on each level that has been cleared, by its mode and set, and its number.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    level_bests: BTreeMap<String, BTreeMap<String, u64>>,
    /// Whether the levels in the records of releases with no medals are among those.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_counted_records: bool,
    /// The options last chosen, by mode.
    pub(crate) options: BTreeMap<String, BTreeMap<String, String>>,
    /// The file of the level set last chosen for a game for one; `None` for the campaign.
    level_file: Option<StoredPath>,
    /// The same for the games for several, by mode.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    level_files: BTreeMap<String, Option<StoredPath>>,
    /// The files that the editor saved, which may lie anywhere, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    edited_sets: Vec<StoredPath>,
    /// The name last given with each controller.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) names: BTreeMap<String, String>,
    /// The photo last chosen in the gallery; `None` for the usual picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<StoredPath>,
    /// A checksum of the board of each of the latest puzzles that were begun.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attempts: Vec<u32>,
    /// The size that the player last gave each window, as `WxH`, by what it opened on.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) window_sizes: BTreeMap<String, String>,
    /// A checksum of the unused files in the assets folders that the player was last told of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) unused_files: Option<u32>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

/// A set of levels as one player plays it in one mode.
#[derive(Clone, Debug)]
pub(crate) struct SetKey {
    key: String,
    name_in_reached: Option<String>,
}

impl SetKey {
    /// That of a setup that has started.
    pub(crate) fn of(setup: &Setup) -> Option<Self> {
        let set = setup
            .levels
            .as_ref()
            .filter(|_| setup.players().len() == 1 && setup.day().is_none())?;
        let key = format!("{} {:08x}", setup.mode.name, LevelsMark::of(set).crc32);
        // Only the campaign has medals, for which the levels passed in older releases count.
        let counts_reached = setup.mode.seating.is_none() && setup.is_campaign();
        Some(Self { key, name_in_reached: counts_reached.then(|| set.name.clone()) })
    }
}

/// What a set goes by in [`Progress::reached`]. Any file can have the campaign's name, or another
/// set's, so only the campaign goes by its name alone.
fn reached_key(setup: &Setup, set: &LevelText) -> String {
    if setup.is_campaign() {
        set.name.clone()
    } else {
        format!("{}/{:08x}", set.name, LevelsMark::of(set).crc32)
    }
}

/// Equal for two setups that deal the same board.
fn board_checksum(setup: &Setup) -> u32 {
    let options =
        Vec::from_iter(setup.ranked_options().map(|(key, value)| format!("{key}={value}")));
    crc32fast::hash(format!("{} {} {}", setup.mode.name, setup.seed, options.join(" ")).as_bytes())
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
        let stored = match mode.seating {
            Some(_) => self.level_files.get(mode.name)?,
            None => &self.level_file,
        };
        stored.as_ref().map(|stored| &stored.0)
    }

    pub(crate) fn choose_level_file(&mut self, mode: &Mode, path: Option<PathBuf>) {
        let path = path.map(StoredPath);
        match mode.seating {
            Some(_) => drop(self.level_files.insert(mode.name.into(), path)),
            None => self.level_file = path,
        }
    }

    /// The photo last chosen in the gallery; `None` for the usual picture.
    pub(crate) fn picture(&self) -> Option<PathBuf> {
        self.picture.clone().map(|stored| stored.0)
    }

    pub(crate) fn choose_picture(&mut self, path: Option<PathBuf>) {
        self.picture = path.map(StoredPath);
    }

    /// Whether the editor has saved the file at `path`.
    pub(crate) fn has_edited(&self, path: &Path) -> bool {
        let path = real_path(path);
        self.edited_sets.iter().any(|other| real_path(&other.0) == path)
    }

    pub(crate) fn note_edited(&mut self, path: &Path) {
        let real = real_path(path);
        self.edited_sets.retain(|other| real_path(&other.0) != real);
        self.edited_sets.insert(0, StoredPath(path.into()));
    }

    /// The sets on offer for a mode: the chosen and the edited ones that lie elsewhere, and then
    /// those that its format finds. The paths hold in any working folder.
    pub(crate) fn level_sets(
        &self,
        mode: &Mode,
        files: &dyn Files,
        asset_folders: &[PathBuf],
    ) -> Vec<PathBuf> {
        let Some(format) = mode.levels else { return Vec::new() };
        let found =
            Vec::from_iter(format.find(files, asset_folders).iter().flat_map(path::absolute));
        let chosen = self.level_file(mode).filter(|path| !found.contains(path));
        let latest = self.edited_sets.iter().take(MAX_EDITED_SETS).map(|stored| &stored.0);
        let edited = latest.filter(|&path| {
            let is_listed = Some(path) == chosen || found.iter().any(|it| path.starts_with(it));
            !is_listed && format.claims(path) && files.is_file(path)
        });
        chosen.into_iter().chain(edited).chain(&found).cloned().collect()
    }

    /// The highest level reached in the set of a setup that has started.
    pub(crate) fn reached_in(&self, setup: &Setup) -> usize {
        let Some(set) = &setup.levels else { return 1 };
        let by_name = if set.name == OUR_NAME { None } else { self.reached.get(&set.name) };
        self.reached.get(&reached_key(setup, set)).max(by_name).copied().unwrap_or(1)
    }

    pub(crate) fn reach(&mut self, setup: &Setup, level: usize) {
        let Some(set) = &setup.levels else { return };
        self.reached_before_medals.get_or_insert_with(|| self.reached.clone());
        self.reached.insert(reached_key(setup, set), level.max(self.reached_in(setup)));
    }

    /// How often the player has begun the puzzle of a setup that has started.
    pub(crate) fn attempts(&self, setup: &Setup) -> usize {
        let board = board_checksum(setup);
        self.attempts.iter().filter(|&&other| other == board).count()
    }

    pub(crate) fn add_attempt(&mut self, setup: &Setup) {
        self.attempts.push(board_checksum(setup));
        self.attempts.drain(..self.attempts.len().saturating_sub(MAX_ATTEMPTS));
    }

    /// The most points on a level. One that was passed before there were medals has only the least.
    pub(crate) fn level_best(&self, set: &SetKey, level: usize) -> Option<u64> {
        let best = self.level_bests.get(&set.key).and_then(|bests| bests.get(&level.to_string()));
        let reached = self.reached_before_medals.as_ref().unwrap_or(&self.reached);
        let was_passed =
            set.name_in_reached.as_ref().is_some_and(|name| reached.get(name) > Some(&level));
        best.copied().or(was_passed.then_some(Targets::CLEARED))
    }

    pub(crate) fn clear_level(&mut self, set: &SetKey, Clearance { level, points }: Clearance) {
        let best = self
            .level_bests
            .entry(set.key.clone())
            .or_default()
            .entry(level.to_string())
            .or_default();
        *best = points.max(*best);
    }

    pub(crate) fn choose(&mut self, mode: &str, key: &str, value: &str) {
        self.options.entry(mode.into()).or_default().insert(key.into(), value.into());
    }
}
