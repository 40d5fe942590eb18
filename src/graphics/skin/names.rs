//! The assets that custom files can replace, and the names that those files go by.
//!
//! A stem is a file's name in lower case, with its folder but without its scale and extension. The
//! stem of `Snake/food@2x.png` is `snake/food`.

use std::ffi::OsStr;
use std::sync::Arc;

use foldhash::HashMap;

use super::error::Cause;
use crate::base::language;
use crate::graphics::scene::Art;

/// The folder of the sound effects.
pub(super) const SOUNDS: &str = "sounds";
/// The folder of the gallery's photos.
pub(super) const PICTURES: &str = "pictures";
/// The folder of the installed skins, in an assets folder.
pub(super) const SKINS: &str = "skins";
/// The name of `skin.toml` without its extension.
pub(super) const MANIFEST: &str = "skin";

/// One thing that a custom file can replace.
#[derive(Clone)]
pub(super) enum Asset {
    Sprite(&'static Art),
    /// The music of the mode with this name, or of the menus for `None`.
    Music(Option<&'static str>),
    /// The sound effect with this name.
    Sound(Arc<str>),
    Font,
    /// The settings in `skin.toml`.
    Manifest,
}

impl Asset {
    pub(super) fn kind(&self) -> AssetKind {
        match self {
            Self::Sprite(_) => AssetKind::Image,
            Self::Music(_) => AssetKind::Music,
            Self::Sound(_) => AssetKind::Sound,
            Self::Font => AssetKind::Font,
            Self::Manifest => AssetKind::Manifest,
        }
    }

    /// The file names, without scale or extension, that the asset is looked for under. The most
    /// specific comes first: `snake/food`, then `food`.
    pub(super) fn stems(&self) -> Vec<String> {
        match self {
            Self::Sprite(art) => {
                let mut names = vec![(art.mode, art.name)];
                names.extend(art.alias.map(|alias| (art.mode, alias)));
                names.extend(art.lender.map(|lender| (lender.mode, lender.name)));
                let mut stems: Vec<String> =
                    names.iter().map(|(mode, name)| format!("{mode}/{name}")).collect();
                stems.extend(names.iter().map(|(_, name)| name.to_string()));
                stems.dedup();
                stems
            }
            Self::Music(Some(mode)) => vec![format!("{mode}/music"), "music".into()],
            Self::Music(None) => vec!["music".into()],
            Self::Sound(name) => vec![format!("{SOUNDS}/{name}")],
            Self::Font => vec!["font".into()],
            Self::Manifest => vec![MANIFEST.into()],
        }
    }
}

/// The kind of content that a custom file holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AssetKind {
    Image,
    Sound,
    Music,
    Font,
    Manifest,
    Translation,
    /// The file beside a sprite sheet that names its regions.
    Atlas,
}

impl AssetKind {
    /// The kinds whose files must have one of a fixed set of names: all but translations and atlases.
    const WITH_STEMS: [Self; 5] =
        [Self::Image, Self::Sound, Self::Music, Self::Font, Self::Manifest];

    /// The extensions that are read for this kind. Of two files whose names differ only in their
    /// extension, the one that is earlier in this list wins.
    #[rustfmt::skip]
    pub(super) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Image => &[
                "png", "jpg", "jpeg", "apng", "webp", "gif", "bmp", "dib", "tga", "tif", "tiff", "qoi", "ico",
                "jfif", "jpe", "jif", "pjpeg", "pnm", "ppm", "pgm", "pbm", "pam", "dds", "hdr", "ff",
            ],
            Self::Sound => &["wav", "ogg", "oga", "flac", "mp3"],
            Self::Music => &["ogg", "oga", "wav", "flac", "mp3"],
            Self::Font => &["ttf", "otf", "ttc"],
            Self::Manifest => &["toml"],
            Self::Translation => &["ftl"],
            Self::Atlas => &["xml", "json"],
        }
    }

    /// The extensions of formats that hold this kind of content, but cannot be read.
    fn unsupported_extensions(self) -> &'static [&'static str] {
        match self {
            Self::Image => &["svg", "heic", "heif", "avif", "jxl", "jp2", "exr"],
            Self::Sound | Self::Music => {
                &["m4a", "aac", "opus", "aif", "aiff", "mid", "midi", "wma"]
            }
            Self::Font => &["woff", "woff2"],
            Self::Manifest | Self::Translation | Self::Atlas => &[],
        }
    }

    /// Whether this extension is that of a format for this kind of content, even an unsupported
    /// one.
    pub(super) fn is_meant_by(self, extension: &str) -> bool {
        self.extensions().contains(&extension) || self.unsupported_extensions().contains(&extension)
    }

    /// The size limit for a file of this kind, in megabytes. It is high enough for any file that
    /// keeps to the other limits, such as those on pixels and seconds.
    pub(super) fn max_megabytes(self) -> u64 {
        match self {
            Self::Image => 600,
            Self::Music => 200,
            Self::Sound | Self::Font => 64,
            Self::Atlas => 4,
            Self::Manifest | Self::Translation => 1,
        }
    }
}

/// A file's name, parsed into the asset that it names and its priority among files for that asset.
pub(super) struct FileName<'a> {
    pub(super) stem: &'a str,
    /// The file's priority among those with the same `stem`. The lowest wins: a name with no scale,
    /// then the largest scale (as in `@2x`), then the earliest of the kind's extensions.
    pub(super) rank: (Option<i32>, usize),
}

impl<'a> FileName<'a> {
    /// Parses a lower-case file name, or gives `None` if its extension is not one for `kind`.
    fn parse(name: &'a str, kind: AssetKind) -> Option<Self> {
        let (stem, extension) = name.rsplit_once('.')?;
        let extension_rank = kind.extensions().iter().position(|&known| known == extension)?;
        if kind == AssetKind::Image
            && let Some((stem, suffix)) = stem.rsplit_once(['@', '_', '-'])
            && let Some(Ok(scale)) = suffix.strip_suffix('x').map(str::parse::<f32>)
        {
            return Some(Self { stem, rank: (Some((-100.0 * scale) as i32), extension_rank) });
        }
        Some(Self { stem, rank: (None, extension_rank) })
    }
}

/// The assets of a program that custom files can replace, and the file names that replace them.
pub(crate) struct Names {
    pub(super) assets: Vec<Asset>,
    stems: HashMap<String, AssetKind>,
    /// The subfolders that assets are looked for in: one for each mode, and [`SOUNDS`].
    folders: Vec<&'static str>,
}

impl Names {
    /// The names for a program with modes of these names, these sprites, and sounds of these names.
    pub(crate) fn new(modes: Vec<&'static str>, art: &[&'static Art], sounds: &[String]) -> Self {
        let mut folders = modes;
        // `skin.toml` is loaded first, because it says how to cut the images.
        let mut assets = vec![Asset::Manifest];
        assets.extend(art.iter().copied().map(Asset::Sprite));
        assets.extend(folders.iter().map(|&mode| Asset::Music(Some(mode))));
        assets.extend([Asset::Music(None), Asset::Font]);
        assets.extend(sounds.iter().map(|name| Asset::Sound(name.as_str().into())));
        folders.push(SOUNDS);
        let mut stems = HashMap::default();
        for asset in &assets {
            stems.extend(asset.stems().into_iter().map(|stem| (stem, asset.kind())));
        }
        Self { assets, stems, folders }
    }

    pub(super) fn sprites(&self) -> impl Iterator<Item = &'static Art> {
        self.assets.iter().filter_map(|asset| match asset {
            Asset::Sprite(art) => Some(*art),
            _ => None,
        })
    }

    /// The kind of asset that a name without an extension, such as `snake/food`, stands for, or
    /// `None` if no asset has that name.
    pub(super) fn kind_of(&self, stem: &str) -> Option<AssetKind> {
        self.stems.get(stem).copied()
    }

    /// The names, without extensions, that files of one kind are looked for under, in no order.
    pub(super) fn stems(&self, wanted: AssetKind) -> impl Iterator<Item = &str> {
        self.stems.iter().filter(move |&(_, &kind)| kind == wanted).map(|(stem, _)| stem.as_str())
    }

    /// Parses a lower-case file name, or gives `None` unless it names an asset and has an extension
    /// for that kind of asset.
    pub(super) fn parse<'a>(&self, name: &'a str) -> Option<FileName<'a>> {
        AssetKind::WITH_STEMS.into_iter().find_map(|kind| {
            FileName::parse(name, kind).filter(|name| self.kind_of(name.stem) == Some(kind))
        })
    }

    /// Whether a lower-case path, such as `snake/food.png`, names an asset, a translation or a
    /// photo.
    pub(super) fn is_known(&self, name: &str) -> bool {
        self.parse(name).is_some() || is_translation(name) || is_photo(name)
    }

    /// Whether a lower-case file name is that of a sprite.
    pub(crate) fn is_sprite(&self, name: &str) -> bool {
        self.parse(name).is_some_and(|name| self.kind_of(name.stem) == Some(AssetKind::Image))
    }

    /// The sprites that a file named `stem`, such as `ball` or `snake/food`, can replace.
    pub(crate) fn sprites_named(&self, stem: &str) -> impl Iterator<Item = &'static Art> {
        self.sprites().filter(move |&art| Asset::Sprite(art).stems().iter().any(|own| own == stem))
    }

    /// Whether a folder has the name of a mode or [`SOUNDS`], give or take a typing slip.
    pub(super) fn is_near_folder(&self, folder: &str) -> bool {
        nearest(folder, self.folders.iter().copied()).is_some()
    }

    /// The mistake in a file's name, if the name is nearly, but not quite, a known one.
    pub(super) fn near_miss(&self, name: &str) -> Option<Cause> {
        let folder = name.rsplit_once('/').map(|(folder, _)| folder);
        if self.is_known(name) || folder.is_some_and(|folder| !self.is_near_folder(folder)) {
            return None;
        }
        AssetKind::WITH_STEMS.into_iter().find_map(|kind| self.near_miss_of_kind(name, kind))
    }

    fn near_miss_of_kind(&self, name: &str, kind: AssetKind) -> Option<Cause> {
        let (stem, extensions) = name.split_once('.').unwrap_or((name, ""));
        let is_stem_known = self.kind_of(stem) == Some(kind);
        if is_stem_known && kind.unsupported_extensions().contains(&extensions) {
            return Some(match kind {
                AssetKind::Sound | AssetKind::Music => {
                    Cause::SoundEncoding(extensions.to_uppercase())
                }
                _ => Cause::WrongFormat(kind),
            });
        }
        let lacks_extension = is_stem_known && extensions.is_empty();
        if !lacks_extension && !extensions.split('.').any(|extension| kind.is_meant_by(extension)) {
            return None;
        }
        // A file manager calls a second copy `ball (1).png` or `ball copy.png`.
        let stem = stem.split([' ', '@']).next().unwrap_or(stem);
        let meant = nearest(stem, self.stems(kind))?;
        let extension = match name.rsplit_once('.') {
            Some((_, last)) if kind.extensions().contains(&last) => last,
            _ => kind.extensions()[0],
        };
        Some(Cause::Misnamed(format!("{meant}.{extension}")))
    }
}

/// A file's name as text. A byte that is not UTF-8 is spelled as in `%E9`, so that two names
/// never become one. Zips from Windows have such names, and do not say in what encoding.
pub(super) fn name_of_bytes(bytes: &[u8]) -> String {
    let mut name = String::new();
    for chunk in bytes.utf8_chunks() {
        name.push_str(chunk.valid());
        name.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    name
}

/// A name in the file system as text. Bytes that are not UTF-8 are escaped by [`name_of_bytes`].
pub(super) fn name_of(name: &OsStr) -> String {
    name_of_bytes(name.as_encoded_bytes())
}

/// The rest of a file's name after its first folder, if that folder is `folder`.
pub(super) fn within<'a>(folder: &str, name: &'a str) -> Option<&'a str> {
    name.strip_prefix(folder)?.strip_prefix('/')
}

/// Whether a file with this name is meant as a translation.
pub(super) fn is_translation(name: &str) -> bool {
    within(language::FOLDER, name).is_some_and(|name| name.contains(".ftl") && !name.contains('/'))
}

/// Whether a file with this name is a photo for the gallery.
pub(super) fn is_photo(name: &str) -> bool {
    within(PICTURES, name).is_some_and(|name| FileName::parse(name, AssetKind::Image).is_some())
}

/// Whether a name is that of a hidden file or folder (`.name`), a backup (`name~`) or `__MACOSX`.
pub(super) fn is_stray(name: &str) -> bool {
    name.starts_with('.') || name.ends_with('~') || name.eq_ignore_ascii_case("__MACOSX")
}

/// The one of `names` with the least edit distance from `typed`, if that distance is at most 2, or
/// at most 1 when `typed` is under 6 bytes long.
pub(super) fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let max_slips = if typed.len() < 6 { 1 } else { 2 };
    // A slip changes the length by one character at most, which is up to 4 bytes.
    let similar = names.filter(|name| name.len().abs_diff(typed.len()) <= 4 * max_slips);
    let (slips, name) = similar.map(|name| (strsim::osa_distance(typed, name), name)).min()?;
    (slips <= max_slips).then_some(name)
}
