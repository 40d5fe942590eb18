//! Adds the files of another data folder to this one, so that nothing of either is lost. They come
//! from a zip that the player has taken from the page, or from another tab.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folder::{Document, ParseError};
use super::journal::{Stage, split_at_stamp};
use super::{Imports, Progress, Records, Settings, Slot, StoreError, replay_path, saves};
use crate::base::files::{Entry, numbered, safe_name};
use crate::base::text;
use crate::engine::Catalogue;
use crate::engine::Mode;

/// The folders whose files are taken over.
const FOLDERS: [&str; 8] =
    ["assets", "captures", "drafts", "replaced", "replays", "saves", "screenshots", "shared"];
/// The folders in which a file is as useful under any name.
const FOLDERS_OF_ANY_NAME: [&str; 5] =
    ["assets/levels", "assets/pictures", "assets/skins", "drafts", "shared"];

/// A file of another data folder: its path inside that folder, and its bytes.
type OtherFile = (PathBuf, Arc<[u8]>);

/// Whether a file with this name is the records or the progress of a data folder, of any version.
/// `read` gives its text.
pub(crate) fn is_data_document(name: &Path, read: impl FnOnce() -> Option<String>) -> bool {
    let has_version = |text: String| {
        let value = serde_json::from_str::<serde_json::Value>(&text);
        value.is_ok_and(|value| value["version"].is_u64())
    };
    (name == Records::FILE || name == Progress::FILE) && read().is_some_and(has_version)
}

impl Imports {
    /// Adds the files of another data folder. Records and progress are joined with those that are
    /// here, and the settings are taken if there are none. Nothing is written if one of those three
    /// cannot be read. Adding the same files again changes nothing.
    pub(crate) fn merge(&self, others: &[OtherFile]) -> Result<(), StoreError> {
        let records = parse_among::<Records>(others, self.0.catalogue)?;
        let progress = parse_among::<Progress>(others, self.0.catalogue)?;
        let settings = parse_among::<Settings>(others, self.0.catalogue)?;
        for (name, bytes) in others {
            if FOLDERS.iter().any(|folder| name.parent().is_some_and(|own| own.starts_with(folder)))
            {
                self.add_file(&made_safe(name), bytes)?;
            }
        }
        if others.iter().any(|(name, _)| name.starts_with(saves::FOLDER)) {
            self.join_copies_of_games()?;
        }
        if let Some((records, _)) = records {
            self.add_records(&records)?;
        }
        if let Some((progress, _)) = progress {
            self.0.update(&mut |own: &mut Progress| own.merge(&progress))?;
        }
        if let Some((mut settings, text)) = settings {
            // A path from elsewhere leads nowhere here, or to another computer.
            settings.skin.take_if(|skin| skin.contains(['/', '\\']));
            let text = settings
                .print(&text, self.0.catalogue)
                .map_err(StoreError::cannot_save(Settings::FILE.as_ref()))?;
            self.add_file(Settings::FILE.as_ref(), text.as_bytes())?;
        }
        Ok(())
    }

    fn add_records(&self, other: &Records) -> Result<(), StoreError> {
        let mut unused = Vec::new();
        self.0.update_records(&mut |records| {
            unused = records.merge(other);
            let kept = || records.tables.iter().flat_map(|table| &table.best);
            unused.retain(|ousted| kept().all(|record| record.replay != ousted.replay));
        })?;
        for record in &unused {
            self.0.remove_replay(&replay_path(&self.0.path, record))?;
        }
        Ok(())
    }

    /// Keeps a file under its own name if that is free. Otherwise a save becomes an earlier game, a
    /// file that works under any name gets a number, and any other goes to the folder `replaced`.
    fn add_file(&self, name: &Path, bytes: &[u8]) -> Result<(), StoreError> {
        let path = self.0.path.join(name);
        let folder = name.parent().unwrap_or(name);
        if folder == saves::FOLDER && self.add_save(&path, bytes)? {
            return Ok(());
        }
        if FOLDERS_OF_ANY_NAME.iter().any(|any| folder == *any) {
            let extension = path.extension().map(|ending| format!(".{}", ending.display()));
            let stems = numbered(&path.file_stem().unwrap_or_default().to_string_lossy());
            self.keep(
                stems.map(|stem| path.with_file_name(stem + extension.as_deref().unwrap_or(""))),
                bytes,
            )?;
        } else {
            self.keep(std::iter::once(path.clone()).chain(self.places_for(&path)), bytes)?;
        }
        Ok(())
    }

    /// Keeps a save at `path` or, if another file is there, as an earlier game. Returns `false` if
    /// `path` is no save of any mode.
    fn add_save(&self, path: &Path, bytes: &[u8]) -> Result<bool, StoreError> {
        let Some((mode, _)) = self.slot_of(path) else { return Ok(false) };
        let heading = split_at_stamp(bytes).map_or(bytes, |(heading, _)| heading.as_bytes());
        let first_id = crc32fast::hash(heading);
        let earlier =
            (0..).map(|n| Slot::Earlier(first_id.wrapping_add(n)).path(&self.0.path, mode));
        for place in std::iter::once(path.into()).chain(earlier) {
            if self.0.files.read(&place).is_ok_and(|old| old.starts_with(bytes)) {
                break;
            }
            if self.0.files.is_free(&place) {
                self.0.replace(&place, &mut |out| out.write_all(bytes))?;
                break;
            }
        }
        Ok(true)
    }

    /// Leaves one save of each game, which has come as far as any copy of it. An earlier game gives
    /// way to a save in another slot.
    fn join_copies_of_games(&self) -> Result<(), StoreError> {
        let files = &*self.0.files;
        let folder = self.0.path.join(saves::FOLDER);
        let _lock = self.0.lock().map_err(StoreError::cannot_save(&folder))?;
        let mut saves = Vec::new();
        for Entry { path, .. } in files.list(&folder).unwrap_or_default() {
            if let Some((_, slot)) = self.slot_of(&path) {
                saves.push((matches!(slot, Slot::Earlier(_)), path));
            }
        }
        saves.sort();

        let mut kept = BTreeMap::new();
        for (is_earlier, path) in saves {
            let Ok(bytes) = files.read(&path) else { continue };
            let Some(Stage { game, tick }) = Stage::of_save(&bytes) else { continue };
            let (kept_path, kept_tick) = kept.entry(game).or_insert((path.clone(), tick));
            if is_earlier && path != *kept_path {
                if tick > *kept_tick {
                    self.0.replace(kept_path, &mut |out| out.write_all(&bytes))?;
                    *kept_tick = tick;
                }
                self.0.remove_replay(&path)?;
            }
        }
        Ok(())
    }

    /// The mode and the slot of the save at `path`, if it has the name of one.
    fn slot_of(&self, path: &Path) -> Option<(&'static Mode, Slot)> {
        self.0.catalogue.modes.iter().find_map(|&mode| Some((mode, Slot::of_file(path, mode)?)))
    }
}

/// The document of this type among some files, with its text.
fn parse_among<T: Document>(
    others: &[OtherFile],
    catalogue: Catalogue,
) -> Result<Option<(T, String)>, StoreError> {
    let Some((path, bytes)) = others.iter().find(|(name, _)| name == T::FILE) else {
        return Ok(None);
    };
    let text = text::read_from(&bytes[..], T::MAX_MEGABYTES)
        .map_err(|error| StoreError::unreadable(path, error))?;
    match T::parse(&text, catalogue, &mut Vec::new()) {
        Ok(document) => Ok(Some((document, text))),
        Err(ParseError::Newer) => Err(StoreError::Newer { path: path.clone() }),
        Err(ParseError::Damaged(cause)) => Err(StoreError::unreadable(path, cause)),
    }
}

/// A path from elsewhere, as one that stays inside the data folder on any system.
fn made_safe(name: &Path) -> PathBuf {
    let safe = |part: &std::ffi::OsStr| match part.to_string_lossy().rsplit_once('.') {
        Some((stem, extension)) => format!("{}.{}", safe_name(stem), safe_name(extension)),
        None => safe_name(&part.to_string_lossy()),
    };
    name.iter().map(safe).collect()
}
