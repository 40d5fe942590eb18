//! The names that custom files go by, and what a file's name says about it.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;

use crate::base::language;
use crate::graphics::scene::Art;

pub(super) const SOUNDS: &str = "sounds";
pub(super) const PICTURES: &str = "pictures";
pub(super) const MUSIC: &str = "music";
pub(super) const FONT: &str = "font";
pub(super) const MANIFEST: &str = "skin";

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Image,
    Sound,
    Music,
    Font,
    Manifest,
    Translation,
}

impl Kind {
    /// Those that are read. Of two files with one name, the earlier wins.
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
        }
    }

    /// Those of the same sort of file that are not.
    pub(super) fn foreign_extensions(self) -> &'static [&'static str] {
        match self {
            Self::Image => &["svg", "heic", "heif", "avif", "jxl", "jp2", "exr"],
            Self::Sound | Self::Music => {
                &["m4a", "aac", "opus", "aif", "aiff", "mid", "midi", "wma"]
            }
            Self::Font => &["woff", "woff2"],
            Self::Manifest | Self::Translation => &[],
        }
    }

    pub(super) fn is_meant_by(self, extension: &str) -> bool {
        self.extensions().contains(&extension) || self.foreign_extensions().contains(&extension)
    }

    /// No file within the other limits is larger, even uncompressed.
    pub(super) fn max_megabytes(self) -> u64 {
        match self {
            Self::Image => 600,
            Self::Music => 200,
            Self::Sound | Self::Font => 64,
            Self::Manifest | Self::Translation => 1,
        }
    }
}

/// A file's name taken apart, as in `snake/food@2x.png`.
pub(super) struct FileName<'a> {
    /// `snake/food`.
    pub(super) stem: &'a str,
    /// The lowest wins: a plain name, then the largest scale, then the first extension.
    pub(super) rank: (Option<i32>, usize),
}

impl<'a> FileName<'a> {
    /// Reads a name in lower case.
    pub(super) fn parse(name: &'a str, kind: Kind) -> Option<Self> {
        let (stem, extension) = name.rsplit_once('.')?;
        let extension = kind.extensions().iter().position(|&known| known == extension)?;
        let scaled = stem
            .rsplit_once(['@', '_', '-'])
            .filter(|_| kind == Kind::Image)
            .and_then(|(stem, scale)| Some((stem, scale.strip_suffix('x')?.parse::<f32>().ok()?)));
        Some(match scaled {
            Some((stem, scale)) => Self { stem, rank: (Some((-100.0 * scale) as i32), extension) },
            None => Self { stem, rank: (None, extension) },
        })
    }
}

/// Every name that is looked for.
pub(super) struct Names {
    /// Without their extensions.
    pub(super) stems: BTreeMap<String, Kind>,
    /// One for each mode, and that of the sounds.
    pub(super) folders: BTreeSet<&'static str>,
}

impl Names {
    pub(super) fn new(art: &[&'static Art], sounds: &[&str]) -> Self {
        let sprites = art.iter().flat_map(|art| stems(art)).map(|stem| (stem, Kind::Image));
        let music = art.iter().map(|art| (format!("{}/{MUSIC}", art.mode), Kind::Music));
        let sounds = sounds.iter().map(|name| (format!("{SOUNDS}/{name}"), Kind::Sound));
        let others = [(MUSIC, Kind::Music), (FONT, Kind::Font), (MANIFEST, Kind::Manifest)];
        Self {
            stems: sprites
                .chain(music)
                .chain(sounds)
                .chain(others.map(|(stem, kind)| (stem.into(), kind)))
                .collect(),
            folders: art.iter().map(|art| art.mode).chain([SOUNDS]).collect(),
        }
    }

    /// What the file of this name is used as.
    pub(super) fn parse<'a>(&self, name: &'a str) -> Option<(Kind, FileName<'a>)> {
        let kinds = [Kind::Image, Kind::Sound, Kind::Music, Kind::Font, Kind::Manifest];
        let mut readings =
            kinds.into_iter().filter_map(|kind| Some((kind, FileName::parse(name, kind)?)));
        readings.find(|(kind, name)| self.stems.get(name.stem) == Some(kind))
    }

    pub(super) fn is_known(&self, name: &str) -> bool {
        self.parse(name).is_some() || is_translation(name) || is_photo(name)
    }

    /// The stems of one kind.
    pub(super) fn of(&self, kind: Kind) -> impl Iterator<Item = &str> {
        self.stems.iter().filter(move |stem| *stem.1 == kind).map(|stem| stem.0.as_str())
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

/// A name on disk as text, spelled by [`name_of_bytes`].
pub(super) fn name_of(name: &OsStr) -> String {
    name_of_bytes(name.as_encoded_bytes())
}

/// The rest of a name that starts with this folder.
pub(super) fn within<'a>(folder: &str, name: &'a str) -> Option<&'a str> {
    name.strip_prefix(folder)?.strip_prefix('/')
}

pub(super) fn is_translation(name: &str) -> bool {
    within(language::FOLDER, name).is_some_and(|name| name.contains(".ftl") && !name.contains('/'))
}

pub(super) fn is_photo(name: &str) -> bool {
    within(PICTURES, name).is_some_and(|name| FileName::parse(name, Kind::Image).is_some())
}

/// Whether a file or a folder is one that systems and editors leave behind.
pub(super) fn is_stray(name: &str) -> bool {
    name.starts_with('.') || name.ends_with('~') || name.eq_ignore_ascii_case("__MACOSX")
}

/// The names that a sprite is looked for under, the most particular first.
pub(super) fn stems(art: &Art) -> impl Iterator<Item = String> {
    let borrowed = art.lender.map(|lender| (lender.mode, lender.name));
    let names = [Some((art.mode, art.name)), art.alias.map(|it| (art.mode, it)), borrowed];
    let mut loose = Vec::from_iter(names.iter().flatten().map(|it| String::from(it.1)));
    loose.dedup();
    names.into_iter().flatten().map(|(mode, name)| format!("{mode}/{name}")).chain(loose)
}

/// The name that is fewest typing slips from `typed`, if it is few enough.
pub(super) fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let max_slips = if typed.len() < 6 { 1 } else { 2 };
    let near = names.filter(|name| name.len().abs_diff(typed.len()) <= 4 * max_slips);
    let slips = near.map(|name| (strsim::osa_distance(typed, name), name));
    slips.min().filter(|&(slips, _)| slips <= max_slips).map(|(_, name)| name)
}
