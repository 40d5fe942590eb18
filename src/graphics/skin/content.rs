//! One file as it was last read, and the last good thing that was in it.

use std::sync::Arc;

#[cfg(feature = "cli")]
use super::audio::{Recording, Track};
use super::error::{Cause, SkinError};
use super::file::{SkinFile, Stamp};
use super::manifest::Manifest;
use super::names::{Kind, Names};
use super::{Picture, unedited};
use crate::base::language::{Label, Language, Translation};
use crate::base::text;
use crate::graphics::font::FontFile;
use crate::graphics::scene::Art;

/// The memory that effects and fonts may take together. Sprites have a limit of their own.
pub(super) const MAX_MEGABYTES_IN_ALL: usize = 160;

#[derive(Clone)]
pub(super) enum Content {
    Picture(Arc<Picture>),
    #[cfg(feature = "cli")]
    Sound(Arc<Recording>),
    #[cfg(feature = "cli")]
    Music(Track),
    Font(Arc<FontFile>),
    Manifest(Arc<Manifest>),
    Translation(Arc<Translation>),
    /// An export that has not been edited, which stands for the built-in thing.
    Unedited,
}

/// A file's bytes, and the number of frames that they were cut into.
pub(super) type Version = (Stamp, u32);

#[derive(Default)]
pub(super) struct Loaded {
    version: Option<Version>,
    /// It outlives a half-written file.
    pub(super) good: Option<(Content, Version)>,
    /// A picture with no end marker, whose file may still be growing.
    unsettled: Option<(Content, Version)>,
    pub(super) causes: Vec<Cause>,
}

/// A file, and what it is to be read as.
pub(super) struct Request<'a> {
    pub(super) file: &'a SkinFile,
    pub(super) kind: Kind,
    pub(super) stem: &'a str,
    pub(super) strip: u32,
    /// The sprite whose export has this stem.
    pub(super) art: Option<&'static Art>,
}

/// Counts the effects and fonts of one scan against [`MAX_MEGABYTES_IN_ALL`].
#[derive(Default)]
pub(super) struct Room {
    bytes_taken: usize,
}

impl Room {
    /// The file as it is, or else emptied and with a cause.
    pub(super) fn admit(&mut self, file: Loaded) -> Loaded {
        let bytes = match file.content() {
            #[cfg(feature = "cli")]
            Some(Content::Sound(recording)) => size_of_val(&recording.frames[..]),
            Some(Content::Font(font)) => font.byte_count(),
            _ => 0,
        };
        if self.bytes_taken + bytes > MAX_MEGABYTES_IN_ALL << 20 {
            return Loaded { causes: vec![Cause::NoRoom], ..Loaded::default() };
        }
        self.bytes_taken += bytes;
        file
    }
}

impl Loaded {
    /// Decodes the file again, if it has changed.
    pub(super) fn refreshed(self, request: &Request, names: &Names) -> Self {
        let version = match request.file.stamp(request.kind.max_megabytes()) {
            Ok(stamp) if Some((stamp, request.strip)) == self.version => return self,
            Ok(stamp) => (stamp, request.strip),
            Err(cause) => {
                return Self {
                    causes: vec![request.worded(cause)],
                    good: self.good,
                    ..Self::default()
                };
            }
        };
        let read = request.read(version.0, self.content(), names);
        let kept = Self { version: Some(version), good: self.good, ..Self::default() };
        match read {
            Ok((content, causes)) if causes == [Cause::NoEndMarker] => {
                Self { unsettled: Some((content, version)), causes, ..kept }
            }
            Ok((content, causes)) => Self { good: Some((content, version)), causes, ..kept },
            Err(cause) => Self { causes: vec![request.worded(cause)], ..kept },
        }
    }

    /// The file is known to have stopped changing.
    pub(super) fn settle(&mut self) {
        self.good = self.unsettled.take().or(self.good.take());
    }

    pub(super) fn content(&self) -> Option<&Content> {
        self.good.as_ref().map(|good| &good.0)
    }
}

impl Request<'_> {
    /// Whatever is wrong with a translation, it only leaves some texts in English.
    fn worded(&self, cause: Cause) -> Cause {
        match (self.kind, cause) {
            (Kind::Translation, Cause::Unreadable(cause)) => Cause::Translation(cause),
            (Kind::Translation, Cause::FileTooLarge(limit)) => {
                Cause::Translation(format!("it is larger than the limit of {limit} MB"))
            }
            (_, cause) => cause,
        }
    }

    /// The content, and the flaws that it is used in spite of.
    fn read(
        &self,
        stamp: Stamp,
        old: Option<&Content>,
        names: &Names,
    ) -> Result<(Content, Vec<Cause>), Cause> {
        let Self { file, stem, .. } = *self;
        let content = match self.kind {
            Kind::Image if self.art.is_some_and(|art| is_builtin(art, stamp)) => Content::Unedited,
            Kind::Image => {
                let (format, bytes) = (Picture::format(file)?, file.read()?);
                if unedited::is_marked(stem, &bytes) {
                    return Ok((Content::Unedited, Vec::new()));
                }
                let (picture, flaw) = Picture::read(bytes, format, self.strip)?;
                return Ok((Content::Picture(picture.into()), Vec::from_iter(flaw)));
            }
            #[cfg(feature = "cli")]
            Kind::Sound => match Recording::read(file)? {
                _ if unedited::is_marked(stem, &file.read()?) => Content::Unedited,
                recording => Content::Sound(recording.into()),
            },
            #[cfg(feature = "cli")]
            Kind::Music => Content::Music(Track::open(file, stamp)?),
            #[cfg(not(feature = "cli"))]
            Kind::Sound | Kind::Music => return Err(Cause::Foreign(self.kind)),
            Kind::Font => {
                Content::Font(FontFile::new(file.read()?).ok_or(Cause::Foreign(Kind::Font))?.into())
            }
            Kind::Manifest => {
                let old = if let Some(Content::Manifest(old)) = old { Some(&**old) } else { None };
                let (manifest, mistakes) = Manifest::parse(
                    &read_text(file, self.kind)?,
                    &Vec::from_iter(names.of(Kind::Image)),
                    old,
                );
                return Ok((Content::Manifest(manifest.into()), mistakes));
            }
            Kind::Translation => {
                let name = stem.rsplit('/').next().unwrap_or(stem);
                let path = file.path.clone();
                let file = file.clone();
                let read = move || read_translation(&file);
                let translation = Translation::new(name, path, read).map_err(Cause::Translation)?;
                Content::Translation(translation.into())
            }
        };
        Ok((content, Vec::new()))
    }
}

fn read_text(file: &SkinFile, kind: Kind) -> Result<String, Cause> {
    // The file may have grown since it was listed.
    file.checked_length(kind.max_megabytes())?;
    Ok(text::read_from(&file.read()?[..], kind.max_megabytes())?)
}

/// A translation's text, or else a message that names the file and the cause.
fn read_translation(file: &SkinFile) -> Result<String, String> {
    read_text(file, Kind::Translation)
        .map_err(|cause| SkinError { path: file.path.clone(), cause }.to_text(&Language::default()))
}

/// Whether a file is a sprite's built-in PNG.
pub(super) fn is_builtin(art: &Art, (length, checksum): Stamp) -> bool {
    art.png().is_some_and(|png| png.len() as u64 == length && crc32fast::hash(png) == checksum)
        || art.lender.is_some_and(|lender| is_builtin(lender, (length, checksum)))
}
