//! Keeps copies of the files that the player opens. No file is ever written over: a new one gets a
//! free name, and a sprite that has to make way is moved to the folder `replaced`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::folder::{Folder, StoreError};
use crate::base::files::{numbered, safe_name};

/// The folder that takes every file which has to make way for another.
const REPLACED: &str = "replaced";

/// What one drop of sprites has done to the data folder. Its paths are relative to that folder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SpriteChange {
    added: Vec<PathBuf>,
    /// Each file that had to make way, with the path that it has now.
    moved: Vec<(PathBuf, PathBuf)>,
}

/// Writes to the data folder at once, and not through the store's queue, so that the player hears
/// of a failure before relying on the file. A job may use it.
#[derive(Clone)]
pub(crate) struct Imports(pub(super) Arc<Folder>);

impl Imports {
    /// The player's own assets folder.
    pub(crate) fn assets(&self) -> PathBuf {
        self.0.path.join("assets")
    }

    /// The folder of the files that are sent to friends, and received from them.
    pub(crate) fn shared(&self) -> PathBuf {
        self.0.path.join("shared")
    }

    /// Keeps `bytes` under a name that comes from outside, and gives their path. The name is made
    /// safe, and gets a number if another file has it. `path_of` makes a path of such a name.
    pub(crate) fn keep_as(
        &self,
        name: &str,
        path_of: impl Fn(&str) -> PathBuf,
        bytes: &[u8],
    ) -> Result<PathBuf, StoreError> {
        self.keep(numbered(&safe_name(name)).map(|stem| path_of(&stem)), bytes)
    }

    /// Keeps `bytes` at the first of `paths` that is free or already holds them, and gives that path.
    pub(crate) fn keep(
        &self,
        mut paths: impl Iterator<Item = PathBuf>,
        bytes: &[u8],
    ) -> Result<PathBuf, StoreError> {
        let files = &*self.0.files;
        let holds_them = |path: &Path| {
            files.metadata(path).is_ok_and(|file| file.length == bytes.len() as u64)
                && files.read(path).is_ok_and(|old| old == bytes)
        };
        let path = paths.find(|path| files.is_free(path) || holds_them(path));
        let path = path.expect("the names never end");
        if files.is_free(&path) {
            self.0.replace(&path, &mut |out| out.write_all(bytes))?;
        }
        Ok(path)
    }

    /// Keeps a copy of a file in the folder `replaced`, before that file is edited.
    pub(crate) fn back_up(&self, path: &Path) -> Result<(), StoreError> {
        let bytes = self.0.files.read(path).map_err(|error| StoreError::unreadable(path, error))?;
        self.keep(self.places_for(path), &bytes)?;
        Ok(())
    }

    /// Moves the files at `old` out of the way, and writes each of `new` to its path. On a failure,
    /// all that has been done is taken back.
    pub(crate) fn replace_sprites(
        &self,
        old: &[PathBuf],
        new: &[(PathBuf, Arc<[u8]>)],
    ) -> Result<SpriteChange, StoreError> {
        let mut change = SpriteChange::default();
        let mut replace = || {
            for path in old.iter().chain(new.iter().map(|(path, _)| path)) {
                if let Some(place) = self.move_away(path)? {
                    change.moved.push((self.relative(path), self.relative(&place)));
                }
            }
            for (path, bytes) in new {
                self.0.replace(path, &mut |out| out.write_all(bytes))?;
                change.added.push(self.relative(path));
            }
            Ok(())
        };
        match replace() {
            Ok(()) => Ok(change),
            Err(error) => {
                // The first failure is the one to tell, and whatever stays moved is not lost.
                self.take_back(&change).ok();
                Err(error)
            }
        }
    }

    /// Moves the sprites of a change out of the way, and brings back the files that they replaced.
    pub(crate) fn take_back(&self, change: &SpriteChange) -> Result<(), StoreError> {
        let Folder { path: top, files, .. } = &*self.0;
        for path in &change.added {
            self.move_away(&top.join(path))?;
        }
        for (home, place) in &change.moved {
            let home = top.join(home);
            let place = top.join(place);
            if !files.is_free(&place) {
                self.move_away(&home)?;
                self.rename(&place, &home)?;
            }
        }
        Ok(())
    }

    /// Moves a file to the folder `replaced`, and gives its new path. `None` if there is no file.
    fn move_away(&self, path: &Path) -> Result<Option<PathBuf>, StoreError> {
        if self.0.files.is_free(path) {
            return Ok(None);
        }
        let place = self.places_for(path).find(|place| self.0.files.is_free(place));
        let place = place.expect("the names never end");
        self.rename(path, &place)?;
        Ok(Some(place))
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        let folder = to.parent().unwrap_or(&self.0.path);
        self.0.files.create_folder(folder).map_err(StoreError::cannot_save(to))?;
        self.0.files.rename(from, to).map_err(StoreError::cannot_save(to))
    }

    /// The endless paths that a file from the assets folder may get in the folder `replaced`.
    pub(super) fn places_for(&self, path: &Path) -> impl Iterator<Item = PathBuf> {
        let name = Path::new(path.file_name().unwrap_or_default());
        let place =
            self.0.path.join(REPLACED).join(path.strip_prefix(self.assets()).unwrap_or(name));
        let extension = path.extension().unwrap_or_default().display();
        let stems = numbered(&path.file_stem().unwrap_or_default().to_string_lossy());
        stems.map(move |stem| place.with_file_name(format!("{stem}.{extension}")))
    }

    fn relative(&self, path: &Path) -> PathBuf {
        path.strip_prefix(&self.0.path).unwrap_or(path).into()
    }
}
