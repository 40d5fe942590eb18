//! `progress.json`: the levels reached, and what was last chosen in the menu.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::folder::{JsonDocument, UnknownFields};
use super::imports::SpriteChange;
use super::records::LevelsMark;
use crate::base::files::Files;
use crate::base::size::FrameSize;
use crate::engine::medals::{Clearance, Targets};
use crate::engine::{LevelText, Mode, OUR_NAME, Setup};

/// The most level sets that the menus list only because the editor has recently saved them.
const MAX_EDITED_SETS: usize = 20;
/// How many of the latest puzzles begun are remembered, to recognise a board that was seen before.
const MAX_ATTEMPTS: usize = 500;
/// How many of the latest drops of sprites can be taken back.
const MAX_SPRITE_CHANGES: usize = 50;

/// The player's progress through the levels, and the choices last made in the menus.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The highest level reached in each set, by [`reached_key`] or, in older files, by set name.
    reached: BTreeMap<String, usize>,
    /// A copy of `reached` as a release without medals left it. The campaign levels passed by then
    /// earn bronze. `None` until this release first changes `reached`.
    #[serde(skip_serializing_if = "Option::is_none")]
    reached_before_medals: Option<BTreeMap<String, usize>>,
    /// The best score on each cleared level, by mode and level set, and then by the level's number.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    level_bests: BTreeMap<String, BTreeMap<String, u64>>,
    /// Whether the records set by releases without medals have been searched for cleared levels,
    /// and those added to `level_bests`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_counted_records: bool,
    /// The value last chosen for each option, by the mode's name and then by the option's key.
    pub(crate) options: BTreeMap<String, BTreeMap<String, String>>,
    /// The file of the level set last chosen for a single-player game; `None` for the campaign.
    level_file: Option<StoredPath>,
    /// The file of the level set last chosen for each multiplayer game, by mode.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    level_files: BTreeMap<String, Option<StoredPath>>,
    /// The files that the editor saved, which may lie anywhere, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    edited_sets: Vec<StoredPath>,
    /// The player name last entered for each controller.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) names: BTreeMap<String, String>,
    /// The photo last chosen for a puzzle in the gallery; `None` for the default picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<StoredPath>,
    /// A checksum of the board of each of the latest puzzles that were begun.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attempts: Vec<u32>,
    /// The size that the player last gave each window, as `WxH`, by the window's name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) window_sizes: BTreeMap<String, String>,
    /// A checksum of the list of unused asset files that the player was last warned of, so that the
    /// same warning is not given again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) unused_files: Option<u32>,
    /// What the latest drops of sprites have done to the assets folder, the oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sprite_changes: Vec<SpriteChange>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

/// Identifies a level set in one mode, for looking up a single player's best score on each level.
#[derive(Clone, Debug)]
pub(crate) struct SetKey {
    /// The set's key in [`Progress::level_bests`].
    key: String,
    /// The set's key in [`Progress::reached`], for awarding bronze to levels passed before medals
    /// existed. `None` for any set but a campaign, since the others have no medals.
    name_in_reached: Option<String>,
}

impl SetKey {
    /// The key of the level set in a started game's setup. `None` for a game without levels, a
    /// daily game or a multiplayer one.
    pub(crate) fn of(setup: &Setup) -> Option<Self> {
        let set = setup.levels.as_ref()?;
        if setup.players().len() != 1 || setup.day().is_some() {
            return None;
        }
        let key = format!("{} {:08x}", setup.mode.name, LevelsMark::of(set).crc32);
        // Only the campaign has medals, for which the levels passed in older releases count.
        let counts_reached = setup.mode.seating.is_none() && setup.is_campaign();
        Some(Self { key, name_in_reached: counts_reached.then(|| set.name.clone()) })
    }
}

/// A level set's key in [`Progress::reached`]: the name alone for the campaign, and for any other
/// set its name and checksum, since names need not be unique.
fn reached_key(setup: &Setup, set: &LevelText) -> String {
    if setup.is_campaign() {
        set.name.clone()
    } else {
        format!("{}/{:08x}", set.name, LevelsMark::of(set).crc32)
    }
}

/// A checksum that is equal for two setups that deal the same board.
fn board_checksum(setup: &Setup) -> u32 {
    let options =
        setup.ranked_options().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>();
    crc32fast::hash(format!("{} {} {}", setup.mode.name, setup.seed, options.join(" ")).as_bytes())
}

impl JsonDocument for Progress {
    const JSON_FILE: &str = "progress.json";
    const VERSION: u32 = 1;
}

impl Progress {
    /// The key of the menu's window in [`Self::window_sizes`]. Each value of the `window_size`
    /// setting has a key of its own.
    pub(crate) fn menu_window(setting: FrameSize) -> String {
        format!("menu at {setting}")
    }

    /// The file of the level set last chosen for a mode, or `None` for its campaign.
    pub(crate) fn level_file(&self, mode: &Mode) -> Option<&PathBuf> {
        let stored = match mode.seating {
            Some(_) => self.level_files.get(mode.name)?,
            None => &self.level_file,
        };
        stored.as_ref().map(|stored| &stored.path)
    }

    pub(crate) fn choose_level_file(&mut self, mode: &Mode, path: Option<PathBuf>) {
        let path = path.map(|path| StoredPath { path });
        if mode.seating.is_some() {
            self.level_files.insert(mode.name.into(), path);
        } else {
            self.level_file = path;
        }
    }

    /// The photo last chosen for a puzzle in the gallery; `None` for the default picture.
    pub(crate) fn picture(&self) -> Option<PathBuf> {
        self.picture.clone().map(|stored| stored.path)
    }

    pub(crate) fn choose_picture(&mut self, path: Option<PathBuf>) {
        self.picture = path.map(|path| StoredPath { path });
    }

    /// The latest drop of sprites that has not been taken back.
    pub(crate) fn last_change(&self) -> Option<&SpriteChange> {
        self.sprite_changes.last()
    }

    pub(crate) fn add_change(&mut self, change: SpriteChange) {
        self.sprite_changes.push(change);
        let excess = self.sprite_changes.len().saturating_sub(MAX_SPRITE_CHANGES);
        self.sprite_changes.drain(..excess);
    }

    /// Forgets a drop of sprites that has been taken back.
    pub(crate) fn remove_change(&mut self, change: &SpriteChange) {
        if let Some(index) = self.sprite_changes.iter().rposition(|other| other == change) {
            self.sprite_changes.remove(index);
        }
    }

    /// Whether the editor has saved the file at `path`.
    pub(crate) fn has_edited(&self, files: &dyn Files, path: &Path) -> bool {
        let real = files.real_path(path);
        self.edited_sets.iter().any(|other| files.real_path(&other.path) == real)
    }

    /// Notes that the editor has saved the file at `path`.
    pub(crate) fn note_edited(&mut self, files: &dyn Files, path: &Path) {
        let real = files.real_path(path);
        self.edited_sets.retain(|other| files.real_path(&other.path) != real);
        self.edited_sets.insert(0, StoredPath { path: path.into() });
    }

    /// The absolute paths of the level sets to list for a mode: the set last chosen, recently
    /// edited ones, and then all that the mode's level format finds. A set that the format finds is
    /// listed only in that last group.
    pub(crate) fn level_sets(
        &self,
        mode: &Mode,
        files: &dyn Files,
        asset_folders: &[PathBuf],
    ) -> Vec<PathBuf> {
        let Some(format) = mode.levels else { return Vec::new() };
        let absolute = |set: PathBuf| path::absolute(&set).unwrap_or(set);
        let found: Vec<_> = format.find(files, asset_folders).into_iter().map(absolute).collect();
        let mut sets = Vec::new();
        if let Some(chosen) = self.level_file(mode)
            && !found.contains(chosen)
        {
            sets.push(chosen.clone());
        }
        for StoredPath { path } in self.edited_sets.iter().take(MAX_EDITED_SETS) {
            let is_listed = sets.contains(path) || found.iter().any(|set| path.starts_with(set));
            if !is_listed && format.claims(path) && files.is_file(path) {
                sets.push(path.clone());
            }
        }
        sets.extend(found);
        sets
    }

    /// The highest level reached in the level set of a started game's setup, or 1 if none has been.
    pub(crate) fn reached_in(&self, setup: &Setup) -> usize {
        let Some(set) = &setup.levels else { return 1 };
        let by_name = if set.name == OUR_NAME { None } else { self.reached.get(&set.name) };
        self.reached.get(&reached_key(setup, set)).max(by_name).copied().unwrap_or(1)
    }

    /// Notes that the player has reached `level` in the level set of a started game's setup.
    pub(crate) fn reach(&mut self, setup: &Setup, level: usize) {
        let Some(set) = &setup.levels else { return };
        self.reached_before_medals.get_or_insert_with(|| self.reached.clone());
        self.reached.insert(reached_key(setup, set), level.max(self.reached_in(setup)));
    }

    /// How many of the latest puzzles begun had the same board as this started game's setup.
    pub(crate) fn attempts(&self, setup: &Setup) -> usize {
        let board = board_checksum(setup);
        self.attempts.iter().filter(|&&other| other == board).count()
    }

    pub(crate) fn add_attempt(&mut self, setup: &Setup) {
        self.attempts.push(board_checksum(setup));
        let excess = self.attempts.len().saturating_sub(MAX_ATTEMPTS);
        self.attempts.drain(..excess);
    }

    /// The best score on a level, or `None` if it was never cleared. A campaign level that was only
    /// passed before medals existed gets `Targets::CLEARED`, enough for bronze.
    pub(crate) fn level_best(&self, set: &SetKey, level: usize) -> Option<u64> {
        let best = self.level_bests.get(&set.key).and_then(|bests| bests.get(&level.to_string()));
        let reached = self.reached_before_medals.as_ref().unwrap_or(&self.reached);
        let was_passed =
            set.name_in_reached.as_ref().is_some_and(|name| reached.get(name) > Some(&level));
        best.copied().or(was_passed.then_some(Targets::CLEARED))
    }

    pub(crate) fn clear_level(&mut self, set: &SetKey, Clearance { level, points }: Clearance) {
        let bests = self.level_bests.entry(set.key.clone()).or_default();
        let best = bests.entry(level.to_string()).or_default();
        *best = points.max(*best);
    }

    /// Adds what the player has achieved in another data folder. The choices last made in the menus
    /// stay as they are here, since they may name files.
    pub(super) fn merge(&mut self, other: &Self) {
        keep_highest(
            self.reached_before_medals.get_or_insert_with(|| self.reached.clone()),
            other.reached_before_medals.as_ref().unwrap_or(&other.reached),
        );
        keep_highest(&mut self.reached, &other.reached);
        for (set, bests) in &other.level_bests {
            keep_highest(self.level_bests.entry(set.clone()).or_default(), bests);
        }
        self.has_counted_records &= other.has_counted_records;
        for (controller, name) in &other.names {
            self.names.entry(controller.clone()).or_insert_with(|| name.clone());
        }
        let latest = other.attempts.iter().rev().take(MAX_ATTEMPTS);
        let unseen: Vec<u32> =
            latest.filter(|board| !self.attempts.contains(board)).copied().collect();
        self.attempts.extend(unseen);
    }

    /// Remembers the value chosen for one of a mode's options.
    pub(crate) fn choose(&mut self, mode: &str, key: &str, value: &str) {
        self.options.entry(mode.into()).or_default().insert(key.into(), value.into());
    }
}

/// Gives each key of `other` the higher of its values in the two maps.
fn keep_highest<T: Copy + Ord>(own: &mut BTreeMap<String, T>, other: &BTreeMap<String, T>) {
    for (key, &value) in other {
        let highest = own.entry(key.clone()).or_insert(value);
        *highest = value.max(*highest);
    }
}

/// A path in a JSON file. It is stored as text or, if it is not Unicode, as the system's own bytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "PathSpelling", into = "PathSpelling")]
struct StoredPath {
    path: PathBuf,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum PathSpelling {
    Text(String),
    #[cfg(not(target_family = "wasm"))]
    Native(std::ffi::OsString),
    /// A path of the desktop's, which leads nowhere in a browser.
    #[cfg(target_family = "wasm")]
    Native(serde_json::Value),
}

impl From<PathSpelling> for StoredPath {
    fn from(spelling: PathSpelling) -> Self {
        match spelling {
            PathSpelling::Text(text) => Self { path: text.into() },
            #[cfg(not(target_family = "wasm"))]
            PathSpelling::Native(bytes) => Self { path: bytes.into() },
            #[cfg(target_family = "wasm")]
            PathSpelling::Native(_) => Self { path: PathBuf::new() },
        }
    }
}

impl From<StoredPath> for PathSpelling {
    fn from(stored: StoredPath) -> Self {
        match stored.path.into_os_string().into_string() {
            Ok(text) => Self::Text(text),
            #[cfg(not(target_family = "wasm"))]
            Err(bytes) => Self::Native(bytes),
            #[cfg(target_family = "wasm")]
            Err(bytes) => Self::Text(bytes.to_string_lossy().into()),
        }
    }
}
