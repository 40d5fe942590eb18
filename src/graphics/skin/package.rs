//! Named skins: which there are, and the files that each holds.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rawzip::FileReader;
use walkdir::{DirEntry, WalkDir};

use super::error::{Cause, SkinError};
use super::file::SkinFile;
use super::names::{is_stray, name_of};
use super::zip;

/// The folder, in an assets folder, that holds the installed skins.
pub(super) const FOLDER: &str = "skins";
/// Where messages say that the compiled-in files are.
pub(super) const BUILTIN_FOLDER: &str = "(built-in)";
/// In a named skin.
pub(super) const MAX_FILES: usize = 10_000;
/// In any other folder.
const MAX_LISTED: usize = 100_000;
/// So many links to folders are followed. A few that lead to each other make millions of paths.
const MAX_FOLDER_LINKS: usize = 1000;

macro_rules! builtin {
    ($($name:literal),*) => {
        &[$(($name, include_bytes!(concat!("../../../assets/builtin/skins/", $name, ".zip")))),*]
    };
}
// A `const` would be copied into each unit of compilation that uses it.
static BUILTIN: &[(&str, &[u8])] = builtin!("contrast", "paper", "pixel");

/// A skin that can be chosen: a folder, a zip, or one of ours.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Package {
    pub(crate) name: String,
    /// `None` if it is built in.
    pub(crate) path: Option<PathBuf>,
}

/// A text that names no skin.
#[derive(Debug, thiserror::Error)]
#[error("there is no skin {name:?}; give the path of a folder or a zip, or one of {names}")]
pub(crate) struct UnknownSkin {
    name: String,
    names: String,
}

/// Files, each under its path from the top of a folder or a zip, in lower case.
#[derive(Clone, Default)]
pub(super) struct Contents {
    pub(super) files: Vec<(String, SkinFile)>,
    pub(super) errors: Vec<SkinError>,
}

impl Package {
    /// What stands for no skin.
    pub(crate) const NONE: &str = "default";

    fn at(path: PathBuf) -> Self {
        let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
        Self { name: name_of(name.unwrap_or(path.as_os_str())), path: Some(path) }
    }

    pub(super) fn builtin() -> impl Iterator<Item = Self> {
        BUILTIN.iter().map(|&(name, _)| Self { name: name.into(), path: None })
    }

    /// By name. An installed skin hides a built-in one, and a folder hides its own zip.
    pub(crate) fn all(asset_folders: &[PathBuf]) -> Vec<Self> {
        let installed = asset_folders.iter().flat_map(|folder| {
            let holders = super::listing::entries(folder).filter(|(name, _)| name == FOLDER);
            let entries = holders.flat_map(|(_, path)| super::listing::entries(&path));
            let skins = entries.filter(|(name, path)| name.ends_with(".zip") || path.is_dir());
            BTreeMap::from_iter(skins).into_values().map(Self::at)
        });
        let mut all = Vec::from_iter(installed.chain(Self::builtin()));
        all.sort_by_cached_key(|skin| skin.name.to_lowercase());
        all.dedup_by_key(|skin| skin.name.to_lowercase());
        all
    }

    /// The skin with this name in any letter case, or else at this path.
    pub(crate) fn find(
        text: &Path,
        asset_folders: &[PathBuf],
    ) -> Result<Option<Self>, UnknownSkin> {
        let all = Self::all(asset_folders);
        let name = name_of(text.as_os_str());
        let named = |name: &str| all.iter().find(|skin| skin.name.to_lowercase() == name).cloned();
        let folded = name.to_lowercase();
        if folded == Self::NONE {
            return Ok(named(&folded));
        }
        let at_path = || text.exists().then(|| Self::at(text.into()));
        let found = named(&folded).or_else(at_path).or_else(|| named(folded.strip_suffix(".zip")?));
        if found.is_some() {
            return Ok(found);
        }
        let names = [Self::NONE].into_iter().chain(all.iter().map(|skin| &*skin.name));
        Err(UnknownSkin { name, names: Vec::from_iter(names).join(", ") })
    }

    /// What messages call it.
    pub(super) fn shown_path(&self) -> PathBuf {
        self.path.clone().unwrap_or_else(|| Path::new(BUILTIN_FOLDER).join(&self.name))
    }

    pub(super) fn list(&self) -> Result<Contents, Cause> {
        let Some(path) = &self.path else {
            let &(_, bytes) =
                BUILTIN.iter().find(|skin| skin.0 == self.name).expect("it is built in");
            return zip::list(&self.shown_path(), Arc::new(bytes), bytes.len() as u64);
        };
        match path.metadata()? {
            folder if folder.is_dir() && walk(path).nth(MAX_FILES + 1).is_some() => {
                Err(Cause::SkinTooLarge)
            }
            folder if folder.is_dir() => Ok(Contents::under(path)),
            file if file.is_file() => {
                zip::list(path, Arc::new(FileReader::from(File::open(path)?)), file.len())
            }
            _ => Err(Cause::NotAZip),
        }
    }
}

/// A folder, and then its visible files and folders at any depth.
fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut folder_links = 0;
    entries.filter_entry(move |entry| {
        let is_folder_link = entry.path_is_symlink() && entry.file_type().is_dir();
        folder_links += usize::from(is_folder_link);
        let is_visible = entry.depth() == 0 || !is_stray(&name_of(entry.file_name()));
        is_visible && (!is_folder_link || folder_links <= MAX_FOLDER_LINKS)
    })
}

impl Contents {
    /// The files under a folder, at any depth.
    pub(super) fn under(folder: &Path) -> Self {
        let mut contents = Self::default();
        for entry in walk(folder).take(MAX_LISTED).flatten() {
            if !entry.file_type().is_dir() {
                let parts = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
                let name = Vec::from_iter(parts.map(name_of)).join("/");
                contents.add(&name, SkinFile::on_disk(entry.into_path()));
            }
        }
        contents
    }

    pub(super) fn add(&mut self, name: &str, file: SkinFile) {
        if !name.split('/').any(is_stray) {
            self.files.push((name.to_lowercase(), file));
        }
    }

    /// Names the files from the folder in which most of them have a known name, since people zip
    /// a skin's folder as often as its contents. Tells whether there is such a folder.
    pub(super) fn find_top(&mut self, is_known: impl Fn(&str) -> bool) -> bool {
        let mut votes = BTreeMap::<&str, usize>::new();
        for (name, _) in &self.files {
            let starts = [0].into_iter().chain(name.match_indices('/').map(|(at, _)| at + 1));
            // Only the outermost folder counts, so that `snake/food.png` is no vote for `snake`.
            if let Some(start) = starts.take(8).find(|&start| is_known(&name[start..])) {
                *votes.entry(&name[..start]).or_default() += 1;
            }
        }
        let top = votes.into_iter().min_by_key(|&(top, votes)| (usize::MAX - votes, top.len()));
        let Some(top) = top.map(|(top, _)| top.to_string()) else { return false };
        for (name, _) in &mut self.files {
            *name = name.strip_prefix(&top).map_or_else(|| format!("../{name}"), String::from);
        }
        true
    }
}
