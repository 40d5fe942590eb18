//! A skin that the player is putting together in the window. Each change is written to the skin's
//! folder at once, as an ordinary `skin.toml`, and shows through the usual reloading.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::manifest::Manifest;
use super::names::{AssetKind, within};
use super::settings::{SPRITE_KEYS, SpriteSettings};
use super::{Names, Pack, Package, Photo, SkinError, SkinFile};
use crate::base::files::{Files, numbered, safe_name};
use crate::base::language::{Label, Language};
use crate::base::text;
use crate::base::toml::{Toml, Value};

/// The name of a skin's file of settings.
pub(crate) const MANIFEST_FILE: &str = "skin.toml";
/// The folder, in a skin, of the copies of the pictures that are picked.
const IMAGES: &str = "images";

/// A skin's folder that is being changed, with every change kept for undoing.
pub(crate) struct SkinDraft {
    files: Arc<dyn Files>,
    names: Names,
    pub(crate) folder: PathBuf,
    /// Whether the folder has been written to.
    pub(crate) is_written: bool,
    /// The skin that this one starts from, if there is one.
    pub(crate) base_skin: Option<Package>,
    /// The files of the skin that this one starts from, but for its `skin.toml`.
    base: Vec<SkinFile>,
    /// The text of `skin.toml` at the start and after each change. It is never empty.
    history: Vec<String>,
    /// Each picture that has been picked from elsewhere, by the name that its copy has in the skin.
    picked: BTreeMap<String, Photo>,
}

impl SkinDraft {
    /// Begins a skin in `folder` that starts with the files of `pack`. Those that are in that folder
    /// already stay as they are. Nothing is written before the first change.
    pub(crate) fn new(
        files: Arc<dyn Files>,
        names: Names,
        folder: PathBuf,
        pack: Pack,
    ) -> Result<Self, SkinError> {
        let mut base: Vec<SkinFile> = pack.inner_files().cloned().collect();
        let text = match base.iter().find(|file| file.name == MANIFEST_FILE) {
            Some(file) => file.read_text(AssetKind::Manifest).map_err(|cause| file.error(cause))?,
            None => String::new(),
        };
        base.retain(|file| file.name != MANIFEST_FILE);
        Ok(Self {
            files,
            names,
            folder,
            is_written: false,
            base_skin: pack.package,
            base,
            history: vec![text],
            picked: BTreeMap::new(),
        })
    }

    /// Whether there is a change to undo.
    pub(crate) fn can_undo(&self) -> bool {
        self.history.len() > 1
    }

    fn text(&self) -> &str {
        self.history.last().expect("the first text is never removed")
    }

    fn parse(&self, text: &str) -> Manifest {
        let sprites: Vec<&str> = self.names.stems(AssetKind::Image).collect();
        Manifest::parse(text, &sprites).0
    }

    /// The images that a `skin.toml` with this text names.
    fn images_named_in(&self, text: &str) -> Vec<String> {
        let manifest = self.parse(text);
        let stems = manifest.stems_with_sources();
        stems.iter().filter_map(|stem| manifest.sprite(stem).file).collect()
    }

    /// The copies of pictures that were picked before this draft began, and have now been replaced.
    pub(crate) fn leftovers(&self) -> Vec<PathBuf> {
        let named_before = self.images_named_in(&self.history[0]);
        let named_now = self.images_named_in(self.text());
        let is_left_over = |file: &&SkinFile| {
            within(IMAGES, &file.name).is_some()
                && named_before.contains(&file.name)
                && !named_now.contains(&file.name)
        };
        self.base
            .iter()
            .filter(is_left_over)
            .map(|file| self.folder.join(file.spelled_name()))
            .collect()
    }

    /// The settings that the sprite `stem`, such as `snake/food`, now has.
    pub(crate) fn settings(&self, stem: &str) -> SpriteSettings {
        self.parse(self.text()).sprite(stem)
    }

    /// Gives the sprite `stem` a picture, and drops the settings that it had for its old one.
    pub(crate) fn pick(&mut self, stem: &str, photo: &Photo) -> io::Result<()> {
        let is_in_base = self.base.iter().any(|file| file.path == photo.file.path);
        let name = if is_in_base { photo.file.name.clone() } else { self.name_for(&photo.file) };
        let mut settings = vec![("file", Value::from(&name))];
        match (&photo.region, &photo.cut.parts[..]) {
            (Some((_, region)), _) => settings.push(("region", region.into())),
            (None, [part]) => settings.push(("rect", Value::from_iter(part.rect.map(i64::from)))),
            (None, _) => {}
        }
        if !is_in_base && (photo.region.is_some() || !self.picked.contains_key(&name)) {
            self.picked.insert(name, photo.clone());
        }
        let value_of =
            |key| settings.iter().find(|(other, _)| *other == key).map(|(_, value)| value.clone());
        self.change(stem, SPRITE_KEYS.map(|key| (key, value_of(key))).into())
    }

    /// Sets one key of the sprite `stem` or, with `None`, removes it.
    pub(crate) fn set(&mut self, stem: &str, key: &str, value: Option<Value>) -> io::Result<()> {
        self.change(stem, vec![(key, value)])
    }

    /// Takes back the latest change, if there is one.
    pub(crate) fn undo(&mut self) -> io::Result<()> {
        self.follow_file();
        if !self.can_undo() {
            return Ok(());
        }
        self.history.pop();
        self.write()
    }

    /// Takes over an edit that another program has made to `skin.toml`, as one more change.
    fn follow_file(&mut self) {
        let limit = AssetKind::Manifest.max_megabytes();
        if let Ok(text) = text::read_file(&*self.files, &self.folder.join(MANIFEST_FILE), limit)
            && text != self.text()
        {
            self.history.push(text);
        }
    }

    /// Sets or removes some keys of the sprite `stem`, as one change.
    fn change(&mut self, stem: &str, settings: Vec<(&str, Option<Value>)>) -> io::Result<()> {
        self.follow_file();
        let mut text = self.text().to_string();
        // A table may be spelled `[sprites.snake.food]` as well as `[sprites."snake/food"]`.
        let old_paths: Vec<Vec<String>> =
            Toml::parse(&text).entries.into_iter().map(|entry| entry.path).collect();
        for (key, value) in settings {
            let old_path =
                old_paths.iter().find(|path| path.join("/") == format!("sprites/{stem}/{key}"));
            let path = match old_path {
                Some(path) => path.iter().map(String::as_str).collect(),
                None if value.is_some() => vec!["sprites", stem, key],
                None => continue,
            };
            text = Toml::parse(&text).edited(&path, value);
        }
        self.history.push(text.trim_start().into());
        let outcome = self.write();
        if outcome.is_err() {
            self.history.pop();
        }
        outcome
    }

    /// The name that the copy of an image has in the skin: the one that it got when it was first
    /// picked, or else one that neither it nor its atlas would take from another file.
    fn name_for(&self, image: &SkinFile) -> String {
        let same = self.picked.iter().find(|(_, photo)| photo.file.version() == image.version());
        if let Some((name, _)) = same {
            return name.clone();
        }
        let path = Path::new(&image.name);
        let stem = safe_name(&path.file_stem().unwrap_or_default().to_string_lossy());
        let extension = safe_name(&path.extension().unwrap_or("png".as_ref()).to_string_lossy());
        let on_disk = self.files.list(&self.folder.join(IMAGES)).unwrap_or_default();
        let mut taken: Vec<&Path> = on_disk.iter().map(|entry| entry.path.as_path()).collect();
        taken.extend(self.picked.keys().map(Path::new));
        taken.extend(self.base.iter().map(|file| Path::new(&file.name)));
        let is_free = |stem: &String| {
            taken
                .iter()
                .all(|path| !path.file_stem().unwrap_or_default().eq_ignore_ascii_case(stem))
        };
        let stem = numbered(&stem).find(is_free).expect("the names never end");
        format!("{IMAGES}/{stem}.{extension}")
    }

    /// Brings the folder up to date. The images come before the `skin.toml` that names them, and
    /// the copies that it no longer names are removed last.
    fn write(&mut self) -> io::Result<()> {
        if !self.is_written {
            for file in &self.base {
                self.copy(file, &self.folder.join(file.spelled_name()))?;
            }
        }
        let named = self.images_named_in(self.text());
        let mut unused = Vec::new();
        for (name, photo) in &self.picked {
            let path = self.folder.join(name);
            let mut copies = vec![(&photo.file, path.clone())];
            if let Some((atlas, _)) = &photo.region {
                let extension = Path::new(&atlas.name).extension().unwrap_or_default();
                copies.push((atlas, path.with_extension(extension)));
            }
            for (file, path) in copies {
                if named.contains(name) {
                    self.copy(file, &path)?;
                } else {
                    unused.push((file, path));
                }
            }
        }
        self.files.create_folder(&self.folder)?;
        self.files.write(&self.folder.join(MANIFEST_FILE), self.text().as_bytes())?;
        self.is_written = true;
        for (original, path) in unused {
            // A copy that the player has painted on is theirs.
            self.files
                .remove_if(&path, &|copy| self.files.read(copy).ok() == original.read().ok())?;
        }
        Ok(())
    }

    /// Copies a file to `path`, unless that has been done.
    fn copy(&self, file: &SkinFile, path: &Path) -> io::Result<()> {
        if self.files.exists(path) {
            return Ok(());
        }
        let describe = |cause| io::Error::other(file.error(cause).to_text(&Language::default()));
        let bytes = file.read().map_err(describe)?;
        self.files.create_folder(path.parent().unwrap_or(&self.folder))?;
        self.files.write(path, &bytes)
    }
}
