//! Lists the custom files of one source, called a layer: an assets folder, or a skin.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use rawzip::{RECOMMENDED_BUFFER_SIZE, ZipLocator};

use super::error::{Cause, SkinError};
use super::file::{BUILTIN_FOLDER, SharedReader, SkinFile, Stamp, Storage, ZipBytes, ZipEntry};
use super::names::{
    Asset, AssetKind, MANIFEST, Names, PICTURES, SKINS, is_stray, name_of, name_of_bytes,
};
use super::own::{ICON, OWN_FOLDER};
use super::{Origin, OwnSkin};
use crate::base::files::{Entry, EntryKind, Files};
use crate::base::{language, large_files};

/// The most files and folders in a skin's folder or zip. A skin with more is refused.
const MAX_SKIN_ENTRIES: usize = 10_000;
/// The most bytes that a zip may unpack to.
pub(super) const MAX_UNPACKED_BYTES: u64 = 512 << 20;
/// The most files and folders that are listed under an assets folder, or under its `pictures`.
const MAX_LISTED_ENTRIES: usize = 100_000;
/// The most symbolic links to folders that one listing follows. A few folders that link to each
/// other would otherwise make millions of paths.
const MAX_FOLDER_LINKS: usize = 1000;
/// How many levels of a skin's folder or zip, counting its top, are searched for the folder that
/// holds the skin's files.
const MAX_TOP_DEPTH: usize = 8;
/// The most files for one name, such as `ball.png` and `ball@2x.png`, that are loaded from one
/// assets folder or skin. Any others are listed, but not read.
const MAX_FILES_PER_STEM: usize = 4;

/// The name of each built-in skin.
const BUILTIN_SKINS: [&str; 3] = ["contrast", "paper", "pixel"];

/// The zip of one of the [`BUILTIN_SKINS`], unless the page has yet to fetch it.
fn builtin_zip(name: &str) -> Option<&'static [u8]> {
    match name {
        "contrast" => large_files::get("contrast.zip", || {
            include_bytes!("../../../assets/builtin/skins/contrast.zip")
        }),
        "paper" => large_files::get("paper.zip", || {
            include_bytes!("../../../assets/builtin/skins/paper.zip")
        }),
        "pixel" => large_files::get("pixel.zip", || {
            include_bytes!("../../../assets/builtin/skins/pixel.zip")
        }),
        _ => None,
    }
}

/// A named skin, which the player can choose: a folder, a zip, or a built-in skin.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Package {
    pub(crate) name: String,
    /// The skin's folder or zip. A built-in skin has none.
    pub(crate) path: Option<PathBuf>,
}

/// The error for a text that is neither the name nor the path of a skin.
#[derive(Debug, thiserror::Error)]
#[error("there is no skin {name:?}; give the path of a folder or a zip, or one of {names}")]
pub(crate) struct UnknownSkin {
    name: String,
    names: String,
}

impl Package {
    /// The name by which the player chooses to have no skin.
    pub(crate) const NONE: &str = "default";

    /// The skin in a folder or a zip, which is named after it.
    pub(crate) fn at(path: PathBuf, is_folder: bool) -> Self {
        let name = if is_folder { path.file_name() } else { path.file_stem() };
        Self { name: name_of(name.unwrap_or(path.as_os_str())), path: Some(path) }
    }

    pub(super) fn builtin() -> impl Iterator<Item = Self> {
        BUILTIN_SKINS.iter().map(|&name| Self { name: name.into(), path: None })
    }

    /// The installed and the built-in skins, sorted by name. Where names clash, an installed skin
    /// wins over a built-in one, and a folder over a zip beside it.
    pub(crate) fn all(files: &dyn Files, asset_folders: &[PathBuf]) -> Vec<Self> {
        let mut all = Vec::new();
        for folder in asset_folders {
            let mut zips = Vec::new();
            for (_, skins) in visible_entries(files, folder).filter(|(name, _)| name == SKINS) {
                for (name, entry) in visible_entries(files, &skins.path) {
                    if entry.is_folder {
                        all.push(Self::at(entry.path, true));
                    } else if name.ends_with(".zip") {
                        zips.push(Self::at(entry.path, false));
                    }
                }
            }
            all.append(&mut zips);
        }
        all.extend(Self::builtin());
        all.sort_by_cached_key(|skin| skin.name.to_lowercase());
        all.dedup_by_key(|skin| skin.name.to_lowercase());
        all
    }

    /// The skin that has this name in any letter case, or else is at this path. [`Self::NONE`]
    /// gives `None`. A built-in skin can be named even if it is not among those `offered`.
    pub(crate) fn find(
        files: &dyn Files,
        name_or_path: &Path,
        offered: &[Self],
    ) -> Result<Option<Self>, UnknownSkin> {
        let all = || offered.iter().cloned().chain(Self::builtin());
        let named = |name: &str| all().find(|skin| skin.name.to_lowercase() == name);
        let name = name_of(name_or_path.as_os_str());
        let lowercase = name.to_lowercase();
        if let Some(skin) = named(&lowercase) {
            Ok(Some(skin))
        } else if lowercase == Self::NONE {
            Ok(None)
        } else if files.exists(name_or_path) {
            Ok(Some(Self::at(name_or_path.into(), files.is_folder(name_or_path))))
        } else if let Some(skin) = lowercase.strip_suffix(".zip").and_then(named) {
            Ok(Some(skin))
        } else {
            let mut names = vec![Self::NONE];
            names.extend(offered.iter().map(|skin| skin.name.as_str()));
            Err(UnknownSkin { name, names: names.join(", ") })
        }
    }
}

/// The files in an assets folder that could hide a new image named `stem`: any with that name, and
/// any with a name that comes before it for a sprite of `mode`.
pub(crate) fn files_that_hide(
    files: &Arc<dyn Files>,
    folder: &Path,
    names: &Names,
    stem: &str,
    mode: &str,
) -> Vec<PathBuf> {
    let mut stems = vec![stem.to_string()];
    for art in names.sprites_named(stem).filter(|art| art.mode == mode) {
        stems.extend(Asset::Sprite(art).stems().into_iter().take_while(|own| own != stem));
    }
    let layer = Layer::of_assets_folder(files, folder, names);
    stems.iter().flat_map(|stem| layer.with_stem(stem)).map(|file| file.path.clone()).collect()
}

/// The files of one assets folder or named skin, as they were last listed.
#[derive(Default)]
pub(super) struct Layer {
    /// The path of the folder or the zip.
    pub(super) path: PathBuf,
    pub(super) origin: Origin,
    /// The files, sorted by name.
    pub(super) files: Vec<SkinFile>,
    /// The subfolders, which are watched so that a file added to one is noticed.
    pub(super) folders: Vec<PathBuf>,
    /// The errors that concern the folder or the zip as a whole.
    pub(super) errors: Vec<SkinError>,
    /// The files for each asset name, such as `snake/food`, best first: a name with no scale, then
    /// the largest scale (as in `@2x`), then by the order of `AssetKind::extensions`.
    by_stem: HashMap<String, Vec<SkinFile>>,
    /// The names of the images and atlases that `skin.toml` points to.
    pub(super) cited: HashSet<String>,
    /// The image that `skin.toml` names for each sprite that has a `file`, if it is there.
    assigned: HashMap<String, Option<SkinFile>>,
}

impl Layer {
    fn empty(path: PathBuf, origin: Origin) -> Self {
        Self { path, origin, ..Self::default() }
    }

    /// Lists the files in an assets folder, and in the subfolders where assets are looked for.
    pub(super) fn of_assets_folder(files: &Arc<dyn Files>, folder: &Path, names: &Names) -> Self {
        let mut layer = Self::empty(folder.into(), Origin::Loose);
        for (name, entry) in visible_entries(&**files, folder) {
            if entry.is_folder {
                layer.folders.push(entry.path.clone());
            }
            if name == PICTURES {
                layer.add_entries(files, walk(&**files, &entry.path, MAX_LISTED_ENTRIES));
            } else if entry.is_folder && (name == language::FOLDER || names.is_near_folder(&name)) {
                layer.add_entries(files, files.list(&entry.path).unwrap_or_default());
            } else if !entry.is_folder || names.is_known(&name) {
                // A folder called `ball.png` is listed, so that it gets a message.
                layer.add_file(&name, entry.path, Storage::Loose(files.clone()));
            }
        }
        layer.index(names);
        layer
    }

    /// Lists the files of an assets folder at every depth, even where none is looked for.
    #[cfg(feature = "cli")]
    pub(super) fn every_file_under(files: &Arc<dyn Files>, folder: &Path) -> Vec<SkinFile> {
        let mut layer = Self::empty(folder.into(), Origin::Loose);
        layer.add_entries(files, walk(&**files, folder, MAX_LISTED_ENTRIES));
        layer.files
    }

    /// Lists the files of a skin. If that fails, as when its zip is half written, the error is
    /// recorded and the files of `old`, the same skin's previous listing, are kept.
    pub(super) fn of_package(
        files: &Arc<dyn Files>,
        package: &Package,
        old: Option<Self>,
        names: &Names,
    ) -> Self {
        let builtin_path = || Path::new(BUILTIN_FOLDER).join(&package.name);
        let mut layer =
            Self::empty(package.path.clone().unwrap_or_else(builtin_path), Origin::Skin);
        match layer.add_package(files, package) {
            Ok(()) => layer.rename_from_top(names),
            Err(cause) => {
                layer = Self::empty(layer.path, Origin::Skin);
                layer.add_error(cause);
                if let Some(old) = old.filter(|old| old.path == layer.path) {
                    layer.files = old.files;
                }
            }
        }
        layer.index(names);
        layer
    }

    /// Lists the files of the skin that is compiled into a game, but for its icon.
    pub(super) fn of_own_skin(skin: OwnSkin, names: &Names) -> Self {
        let mut layer = Self::empty(OWN_FOLDER.into(), Origin::OwnSkin);
        for (name, bytes) in skin.contents() {
            if !name.eq_ignore_ascii_case(ICON) || names.is_sprite(ICON) {
                layer.add_file(name, layer.path.join(name), Storage::CompiledIn(bytes));
            }
        }
        layer.index(names);
        layer
    }

    /// The files for an asset name such as `snake/food`, best first: a name with no scale, then the
    /// largest scale (as in `@2x`), then by the order of `AssetKind::extensions`.
    pub(super) fn with_stem(&self, stem: &str) -> &[SkinFile] {
        self.by_stem.get(stem).map_or(&[], Vec::as_slice)
    }

    /// The files that get loaded for an asset name such as `snake/food`: the one that `skin.toml`
    /// names, or else the first `MAX_FILES_PER_STEM` in the order in which they are tried.
    pub(super) fn loadable(&self, stem: &str) -> &[SkinFile] {
        let files = self.assigned.get(stem).map_or(self.with_stem(stem), Option::as_slice);
        &files[..files.len().min(MAX_FILES_PER_STEM)]
    }

    /// Whether a file is named as an asset, a translation or a photo, or `skin.toml` points to it.
    pub(super) fn knows(&self, file: &SkinFile, names: &Names) -> bool {
        self.cited.contains(&file.name) || names.is_known(&file.name)
    }

    /// Makes the file called `name`, as `skin.toml` gives it, the only one that is loaded for the
    /// sprite `stem`. If there is no such file, none is loaded for it.
    pub(super) fn assign(&mut self, files: &Arc<dyn Files>, stem: &str, name: &str) {
        // An assets folder is listed only where assets are looked for, so it may have more.
        if self.origin == Origin::Loose && self.files.iter().all(|file| file.name != name) {
            self.add_folder_of(files, name);
        }
        let file = self.files.iter().find(|file| file.name == name);
        self.assigned.insert(stem.into(), file.cloned());
        self.cited.insert(name.into());
    }

    /// Lists the subfolder that holds the file called `name`, unless it is listed already.
    fn add_folder_of(&mut self, files: &Arc<dyn Files>, name: &str) {
        let Some((subfolder, _)) = name.rsplit_once('/') else { return };
        let mut folder = self.path.clone();
        for part in subfolder.split('/') {
            let mut entries = visible_entries(&**files, &folder);
            let Some((_, entry)) = entries.find(|(name, _)| name == part) else { return };
            folder = entry.path;
        }
        if self.files.iter().all(|file| file.path.parent() != Some(&folder)) {
            self.add_entries(files, files.list(&folder).unwrap_or_default());
            self.folders.push(folder);
        }
    }

    /// Drops all the sprites of this assets folder or skin, and records the error that they have
    /// too many pixels.
    pub(super) fn refuse_sprites(&mut self, names: &Names) {
        self.by_stem.retain(|stem, _| names.kind_of(stem) != Some(AssetKind::Image));
        self.assigned.clear();
        self.add_error(Cause::SpritesTooLarge);
    }

    fn add_error(&mut self, cause: Cause) {
        self.errors.push(SkinError { path: self.path.clone(), cause });
    }

    fn add_file(&mut self, name: &str, path: PathBuf, storage: Storage) {
        if !name.split('/').any(is_stray) {
            self.files.push(SkinFile { path, name: name.to_lowercase(), storage });
        }
    }

    /// Adds `entries`, which lie under `self.path`, to `self.files` and `self.folders`.
    fn add_entries(&mut self, files: &Arc<dyn Files>, entries: Vec<Entry>) {
        for Entry { path, is_folder, .. } in entries {
            if is_folder {
                self.folders.push(path);
            } else {
                let inside = path.strip_prefix(&self.path).unwrap_or(&path);
                let parts: Vec<String> = inside.iter().map(name_of).collect();
                self.add_file(&parts.join("/"), path, Storage::Loose(files.clone()));
            }
        }
    }

    fn add_package(&mut self, files: &Arc<dyn Files>, package: &Package) -> Result<(), Cause> {
        let Some(path) = &package.path else {
            let bytes = builtin_zip(&package.name)
                .ok_or(Cause::Unreadable("it has not been fetched".into()))?;
            return self.add_zip(Arc::new(bytes), bytes.len() as u64);
        };
        let metadata = files.metadata(path)?;
        match metadata.kind {
            EntryKind::Folder => {
                let entries = walk(&**files, path, MAX_SKIN_ENTRIES + 1);
                if entries.len() > MAX_SKIN_ENTRIES {
                    return Err(Cause::SkinTooLarge);
                }
                self.add_entries(files, entries);
                Ok(())
            }
            EntryKind::File => {
                let reader = SharedReader { file: files.open(path)?.into() };
                self.add_zip(Arc::new(reader), metadata.length)
            }
            _ => Err(Cause::NotAZip),
        }
    }

    /// Lists the files of a zip that is `length` bytes long, without unpacking any.
    fn add_zip(&mut self, bytes: ZipBytes, length: u64) -> Result<(), Cause> {
        let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
        let zip = ZipLocator::new().locate_in_reader(bytes, &mut buffer, length);
        let zip = Arc::new(zip.map_err(|_| Cause::NotAZip)?);
        let mut records = zip.entries(&mut buffer);
        let mut count = 0;
        let mut unpacked_bytes = 0_u64;
        while let Some(record) = records.next_entry().map_err(|_| Cause::NotAZip)? {
            count += 1;
            unpacked_bytes = unpacked_bytes.saturating_add(record.uncompressed_size_hint());
            if count > MAX_SKIN_ENTRIES || unpacked_bytes > MAX_UNPACKED_BYTES {
                return Err(Cause::SkinTooLarge);
            }
            // Some of Windows' own tools write backslashes.
            let name = name_of_bytes(record.file_path().as_bytes()).replace('\\', "/");
            let parts: Vec<&str> =
                name.split('/').filter(|&part| part != "." && !part.is_empty()).collect();
            // Any part may come first, once the folder that wraps the skin is left out.
            let is_drive =
                |part: &&str| matches!(part.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':', ..]);
            let has_drive = parts.iter().any(is_drive);
            if has_drive || name.starts_with('/') || parts.contains(&"..") {
                self.add_error(Cause::Outside(name));
            } else if !name.ends_with('/') {
                let entry = ZipEntry {
                    zip: zip.clone(),
                    position: record.wayfinder(),
                    method: record.compression_method(),
                    is_encrypted: record.flags().is_encrypted(),
                    stamp: Stamp {
                        length: record.uncompressed_size_hint(),
                        checksum: record.crc32(),
                    },
                };
                let name = parts.join("/");
                self.add_file(&name, self.path.join(&name), Storage::Zipped(entry));
            }
        }
        Ok(())
    }

    /// Makes the files' names relative to the skin's root, since a zip may wrap the skin in a
    /// folder. The root is the folder with a `skin.toml` or, with none or several, the one relative
    /// to which the most files have a name that the game uses.
    fn rename_from_top(&mut self, names: &Names) {
        let mut votes = HashMap::<String, usize>::default();
        for SkinFile { name, .. } in &self.files {
            let after_slashes = name.match_indices('/').map(|(at, _)| at + 1);
            let mut starts = std::iter::once(0).chain(after_slashes).take(MAX_TOP_DEPTH);
            // Only the outermost folder counts, so that `snake/food.png` is no vote for `snake`.
            if let Some(start) = starts.find(|&start| names.is_known(&name[start..])) {
                let is_manifest =
                    names.parse(&name[start..]).is_some_and(|name| name.stem == MANIFEST);
                let weight = if is_manifest { MAX_SKIN_ENTRIES } else { 1 };
                *votes.entry(name[..start].into()).or_default() += weight;
            }
        }
        let winner = votes.iter().min_by_key(|&(top, count)| (Reverse(count), top.len(), top));
        let Some((top, _)) = winner else {
            self.add_error(Cause::EmptySkin);
            return;
        };
        for file in &mut self.files {
            file.name = match file.name.strip_prefix(top) {
                Some(inside) => inside.into(),
                None => format!("../{}", file.name),
            };
        }
    }

    /// Sorts the files, and fills `by_stem` with those that are named after an asset.
    fn index(&mut self, names: &Names) {
        // Of two names that differ only in letter case, the one in lower case comes first.
        self.files.sort_by(|a, b| a.name.cmp(&b.name).then_with(|| b.path.cmp(&a.path)));
        let mut known: Vec<_> =
            self.files.iter().filter_map(|file| Some((names.parse(&file.name)?, file))).collect();
        known.sort_by_key(|(name, _)| name.rank);
        for (name, file) in known {
            self.by_stem.entry(name.stem.into()).or_default().push(file.clone());
        }
    }
}

/// A folder's entries, each with its name in lower case. Hidden files, backups and `__MACOSX` are
/// left out, and a folder that cannot be read has no entries.
fn visible_entries(
    files: &dyn Files,
    folder: &Path,
) -> impl DoubleEndedIterator<Item = (String, Entry)> + use<> {
    let name = |entry: &Entry| name_of(entry.path.file_name().unwrap_or_default()).to_lowercase();
    let entries = files.list(folder).unwrap_or_default();
    entries.into_iter().map(move |entry| (name(&entry), entry)).filter(|(name, _)| !is_stray(name))
}

/// The first `limit` files and folders under `top`, depth first and by name. Hidden files, backups,
/// broken links and links that loop are left out.
fn walk(files: &dyn Files, top: &Path, limit: usize) -> Vec<Entry> {
    let children = |folder: &Path| visible_entries(files, folder).rev().map(|(_, entry)| entry);
    let mut found = Vec::new();
    let mut pending: Vec<Entry> = children(top).collect();
    let mut folder_links = 0;
    while found.len() < limit
        && let Some(entry) = pending.pop()
    {
        if entry.is_link && !files.exists(&entry.path) {
            continue;
        }
        if entry.is_link && entry.is_folder {
            folder_links += 1;
            if folder_links > MAX_FOLDER_LINKS || is_loop(files, top, &entry.path) {
                continue;
            }
        }
        if entry.is_folder {
            pending.extend(children(&entry.path));
        }
        found.push(entry);
    }
    found
}

/// Whether a symbolic link points to a folder that contains it, at or below `top`.
fn is_loop(files: &dyn Files, top: &Path, link: &Path) -> bool {
    let target = files.identity(link);
    let mut way = link.ancestors().skip(1).take_while(|folder| folder.starts_with(top));
    way.any(|folder| files.identity(folder) == target)
}
