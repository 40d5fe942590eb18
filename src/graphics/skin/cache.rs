//! The decoded files. A file is decoded again only when its bytes change, and while it is broken
//! or half written it keeps its last good content.

use std::collections::{BTreeMap, HashMap};
use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use super::Picture;
use super::atlas::Atlas;
#[cfg(feature = "cli")]
use super::audio::{Recording, Track};
use super::cut::{Cut, Still};
use super::error::{Cause, SkinError};
use super::file::{SkinFile, Stamp};
use super::manifest::Manifest;
use super::names::{AssetKind, Names};
use super::picture::{EncodedImage, MAX_PIXELS};
use super::unedited::{MAX_EXPORT_BYTES, is_builtin, is_marked};
use crate::base::language::{Label, Language, Translation};
use crate::graphics::font::FontFile;
use crate::graphics::scene::Art;

/// The most pixels in all custom sprites together. A small zip could otherwise decode to gigabytes.
const MAX_SPRITE_PIXELS: u64 = 256_000_000;
/// The memory that sound effects and fonts may take together.
pub(super) const MAX_SOUND_AND_FONT_MEGABYTES: usize = 160;

/// The decoded content of a custom file.
pub(super) enum Content {
    /// The picture that an image gives each sprite that uses it, by [`Art::id`].
    Pictures(HashMap<usize, Arc<Picture>>),
    Atlas(Atlas),
    #[cfg(feature = "cli")]
    Sound(Arc<Recording>),
    #[cfg(feature = "cli")]
    Music(Track),
    Font(Arc<FontFile>),
    Manifest(Manifest),
    Translation(Arc<Translation>),
    /// The file is as `assets export` wrote it, and so replaces nothing.
    Unedited,
}

/// A file's content, and the length and checksum of the bytes that it was decoded from.
pub(super) struct Decoded {
    pub(super) content: Content,
    pub(super) stamp: Stamp,
}

/// A file, and how it is to be decoded.
pub(super) struct Request<'a> {
    pub(super) file: &'a SkinFile,
    pub(super) kind: AssetKind,
    /// The name that the file was found under, without scale or extension, such as `snake/food`. It
    /// is empty for a file that is not named after an asset.
    pub(super) stem: &'a str,
    /// The sprites that an image is used for. Other kinds of file have none.
    pub(super) uses: &'a [ImageUse],
}

/// A sprite that is made from an image, and how the image is cut for it.
#[derive(Clone)]
pub(super) struct ImageUse {
    pub(super) art: &'static Art,
    pub(super) cut: Cut,
}

impl PartialEq for ImageUse {
    fn eq(&self, other: &Self) -> bool {
        self.art.id() == other.art.id() && self.cut == other.cut
    }
}

/// The cuts that are made of an image, each once.
fn distinct_cuts(uses: &[ImageUse]) -> Vec<&Cut> {
    let mut cuts = Vec::new();
    for ImageUse { cut, .. } in uses {
        if !cuts.contains(&cut) {
            cuts.push(cut);
        }
    }
    cuts
}

/// The size of an image, as its header gives it.
#[derive(Clone, Copy, Default)]
struct Header {
    frame_pixels: u64,
    frame_count: u64,
}

impl Header {
    fn read(file: &SkinFile) -> Result<Self, Cause> {
        let image = EncodedImage::read(file)?;
        Ok(Self { frame_pixels: image.frame_pixels()?, frame_count: image.frame_count()?.into() })
    }

    /// The pixels of the whole image or, if they are more, of all that these uses cut from it.
    fn pixels_for(self, uses: &[ImageUse]) -> u64 {
        let pixels_of = |cut: &Cut| match cut.part_pixels() {
            0 => self.frame_pixels,
            pixels => pixels.min(MAX_PIXELS),
        };
        let cut_pixels: u64 = distinct_cuts(uses).into_iter().map(pixels_of).sum();
        self.frame_count * cut_pixels.max(self.frame_pixels)
    }
}

/// All that is known of one file.
#[derive(Default)]
struct Entry {
    /// The file's length and checksum in the latest scan, or `None` if the file cannot be read.
    stamp: Option<Stamp>,
    /// The image's size, if it has been read since the file last changed.
    header: Option<Header>,
    /// The [`Request::uses`] of the latest try at decoding, or `None` if there has been no
    /// try since the file last changed.
    tried_with: Option<Vec<ImageUse>>,
    last_good: Option<Decoded>,
    /// A decoded JPEG that has no end marker. Its file may still be being written, so it is held
    /// here until `Cache::settle` moves it to `last_good`.
    unsettled: Option<Decoded>,
    /// The faults that the latest try at decoding found.
    causes: Vec<Cause>,
}

/// The decoded content and the faults of each custom file in the latest scan, kept so that an
/// unchanged file is not decoded again.
#[derive(Default)]
pub(super) struct Cache {
    entries: BTreeMap<PathBuf, Entry>,
    /// The previous scan's entries that the current scan has not asked for yet.
    stale: BTreeMap<PathBuf, Entry>,
    sound_and_font_bytes: usize,
    /// How many more images the current scan may decode, if there is a limit.
    pub(super) decodes_left: Option<u32>,
}

impl Cache {
    /// Begins a scan, in which each file is checked for changes when it is first asked for.
    pub(super) fn begin_scan(&mut self) {
        self.stale = mem::take(&mut self.entries);
        self.sound_and_font_bytes = 0;
    }

    /// Forgets the files that the scan has not asked for.
    pub(super) fn end_scan(&mut self) {
        self.stale.clear();
    }

    fn entry(&mut self, file: &SkinFile, kind: AssetKind) -> &mut Entry {
        self.entries.entry(file.path.clone()).or_insert_with(|| {
            let stamp = file.stamp(kind.max_megabytes()).ok();
            let old = self.stale.remove(&file.path).unwrap_or_default();
            if stamp.is_some() && stamp == old.stamp {
                return old;
            }
            Entry { stamp, last_good: old.last_good, ..Entry::default() }
        })
    }

    /// Gives `total` plus the pixels of these images, as their headers count them. If the sum is
    /// past [`MAX_SPRITE_PIXELS`], this frees the decoded images and gives `None`.
    pub(super) fn admit_sprites(&mut self, images: &[Request], mut total: u64) -> Option<u64> {
        for Request { file, uses, .. } in images {
            let header = &mut self.entry(file, AssetKind::Image).header;
            total += header
                .get_or_insert_with(|| Header::read(file).unwrap_or_default())
                .pixels_for(uses);
            if total > MAX_SPRITE_PIXELS {
                break;
            }
        }
        if total <= MAX_SPRITE_PIXELS {
            return Some(total);
        }
        for Request { file, .. } in images {
            if let Some(entry) = self.entries.get_mut(&file.path) {
                *entry = Entry { stamp: entry.stamp, header: entry.header, ..Entry::default() };
            }
        }
        None
    }

    /// Decodes a file, unless that has been tried since the file last changed.
    pub(super) fn load(&mut self, request: &Request, names: &Names) {
        let room = (MAX_SOUND_AND_FONT_MEGABYTES << 20) - self.sound_and_font_bytes;
        let is_due =
            self.entry(request.file, request.kind).tried_with.as_deref() != Some(request.uses);
        if is_due
            && request.kind == AssetKind::Image
            && let Some(left) = &mut self.decodes_left
        {
            let Some(fewer) = left.checked_sub(1) else { return };
            *left = fewer;
        }
        let entry = self.entry(request.file, request.kind);
        if is_due {
            entry.tried_with = Some(request.uses.to_vec());
            entry.unsettled = None;
            entry.causes.clear();
            match entry.decode(request, names) {
                Ok(decoded) if entry.causes == [Cause::NoEndMarker] => {
                    entry.unsettled = Some(decoded)
                }
                Ok(decoded) => entry.last_good = Some(decoded),
                Err(cause) if request.kind == AssetKind::Translation => {
                    entry.causes.push(as_translation_warning(cause))
                }
                Err(cause) => entry.causes.push(cause),
            }
        }
        let bytes = match entry.content() {
            #[cfg(feature = "cli")]
            Some(Content::Sound(recording)) => size_of_val(&recording.frames[..]),
            Some(Content::Font(font)) => font.byte_count(),
            _ => 0,
        };
        if bytes > room {
            *entry = Entry { causes: vec![Cause::NoRoom], ..Entry::default() };
        } else {
            self.sound_and_font_bytes += bytes;
        }
    }

    /// Puts the JPEGs with no end marker to use, now that their files have stopped changing.
    pub(super) fn settle(&mut self) {
        for entry in self.entries.values_mut() {
            if let Some(decoded) = entry.unsettled.take() {
                entry.last_good = Some(decoded);
            }
        }
    }

    /// Whether the latest scan has checked a file for changes, even if it could not be read.
    pub(super) fn contains(&self, file: &SkinFile) -> bool {
        self.entries.contains_key(&file.path)
    }

    /// A file's last successfully decoded content, with the length and checksum that it then had.
    pub(super) fn decoded(&self, file: &SkinFile) -> Option<&Decoded> {
        self.entries.get(&file.path)?.last_good.as_ref()
    }

    pub(super) fn content(&self, file: &SkinFile) -> Option<&Content> {
        Some(&self.decoded(file)?.content)
    }

    /// The path, length and checksum of each file that has been decoded successfully.
    pub(super) fn stamps(&self) -> Vec<(&PathBuf, Stamp)> {
        let entries = self.entries.iter();
        entries.filter_map(|(path, entry)| Some((path, entry.last_good.as_ref()?.stamp))).collect()
    }

    /// The faults of the files that the latest scan has loaded.
    pub(super) fn errors(&self) -> impl Iterator<Item = SkinError> {
        self.entries.iter().flat_map(|(path, entry)| {
            entry.causes.iter().map(|cause| SkinError { path: path.clone(), cause: cause.clone() })
        })
    }
}

impl Entry {
    fn content(&self) -> Option<&Content> {
        Some(&self.last_good.as_ref()?.content)
    }

    /// Decodes the file, and adds to `causes` the flaws that do not keep it from being used.
    fn decode(&mut self, request: &Request, names: &Names) -> Result<Decoded, Cause> {
        let Request { file, kind, stem, uses } = *request;
        let stamp = match self.stamp {
            Some(stamp) => stamp,
            // Trying again gives the reason that the file cannot be read.
            None => file.stamp(kind.max_megabytes())?,
        };
        let is_export_of = |art: &Art| {
            stem.split_once('/') == Some((art.mode, art.name)) && is_builtin(art, stamp)
        };
        let content = match kind {
            AssetKind::Image if names.sprites().any(is_export_of) => Content::Unedited,
            AssetKind::Image => {
                let mut image = EncodedImage::read(file)?;
                if is_marked(stem, &image.bytes) {
                    Content::Unedited
                } else {
                    let (stills, flaw) = image.decode()?;
                    self.causes.extend(flaw);
                    Content::Pictures(self.cut_pictures(&stills, uses))
                }
            }
            #[cfg(feature = "cli")]
            AssetKind::Sound if is_marked(stem, &file.read()?) => Content::Unedited,
            #[cfg(feature = "cli")]
            AssetKind::Sound => Content::Sound(Recording::read(file)?.into()),
            #[cfg(feature = "cli")]
            AssetKind::Music
                if stamp.length < MAX_EXPORT_BYTES && is_marked(stem, &file.read()?) =>
            {
                Content::Unedited
            }
            #[cfg(feature = "cli")]
            AssetKind::Music => Content::Music(Track::open(file, stamp)?),
            #[cfg(not(feature = "cli"))]
            AssetKind::Sound | AssetKind::Music => return Err(Cause::WrongFormat(kind)),
            AssetKind::Font => {
                let font = FontFile::new(file.read()?).ok_or(Cause::WrongFormat(kind))?;
                Content::Font(font.into())
            }
            AssetKind::Manifest => {
                let sprites: Vec<&str> = names.stems(AssetKind::Image).collect();
                let (mut manifest, mistakes) = Manifest::parse(&file.read_text(kind)?, &sprites);
                // A line that has just been broken keeps its last good value.
                if !mistakes.is_empty()
                    && let Some(Content::Manifest(old)) = self.content()
                {
                    manifest.fill_gaps_from(old);
                }
                self.causes = mistakes;
                Content::Manifest(manifest)
            }
            AssetKind::Translation => Content::Translation(translation(file)?.into()),
            AssetKind::Atlas => Content::Atlas(Atlas::read(file)?),
        };
        Ok(Decoded { content, stamp })
    }

    /// Cuts an image for each sprite that uses it. If a cut fails, its fault is added to `causes`,
    /// and its sprites keep their last good pictures.
    fn cut_pictures(
        &mut self,
        stills: &[Still],
        uses: &[ImageUse],
    ) -> HashMap<usize, Arc<Picture>> {
        let mut pictures = match self.content() {
            Some(Content::Pictures(old)) => old.clone(),
            _ => HashMap::new(),
        };
        pictures.retain(|&id, _| uses.iter().any(|used| used.art.id() == id));
        for cut in distinct_cuts(uses) {
            let sprites = uses.iter().filter(|used| used.cut == *cut).map(|used| used.art);
            let boxes: Vec<[u32; 2]> = sprites.clone().map(Art::box_size).collect();
            match Picture::cut_for_boxes(stills, cut, &boxes) {
                Ok(made) => pictures.extend(sprites.map(Art::id).zip(made)),
                Err(cause) if self.causes.contains(&cause) => {}
                Err(cause) => self.causes.push(cause),
            }
        }
        pictures
    }
}

/// The translation in a file. The file is not read until its language is in use.
fn translation(file: &SkinFile) -> Result<Translation, Cause> {
    let name = file.name.rsplit('/').next().unwrap_or(&file.name);
    let source = file.clone();
    let read = move || {
        source
            .read_text(AssetKind::Translation)
            .map_err(|cause| source.error(cause).to_text(&Language::default()))
    };
    Translation::new(name, file.path.clone(), read).map_err(Cause::Translation)
}

/// Turns an unreadable or oversized file's fault into `Cause::Translation`, which is only a
/// warning, since a missing translation just leaves some texts in English.
fn as_translation_warning(cause: Cause) -> Cause {
    match cause {
        Cause::Unreadable(reason) => Cause::Translation(reason),
        Cause::FileTooLarge(limit) => {
            Cause::Translation(format!("it is larger than the limit of {limit} MB"))
        }
        other => other,
    }
}
