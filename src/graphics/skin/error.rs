//! What can be wrong with a custom file.

use std::io;
use std::path::PathBuf;

use super::content::MAX_MEGABYTES_IN_ALL;
use super::names::Kind;
use crate::base::language::{Label, Language, tr};

/// A custom file that the player should hear of.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SkinError {
    pub(crate) path: PathBuf,
    pub(crate) cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    Unreadable(String),
    /// It is in no format that is read for its kind.
    Foreign(Kind),
    Damaged(String),
    ImageTooLarge,
    AnimationTooLarge,
    SoundTooLong,
    /// The file is a good sound in this encoding, which we cannot decode.
    SoundEncoding(String),
    /// There is no room for it beside the effects and fonts that are loaded.
    NoRoom,
    /// It has more than so many megabytes.
    FileTooLarge(u64),
    SkinTooLarge,
    /// The sprites of a skin or an assets folder pass the limit, with all that come before them.
    SpritesTooLarge,
    /// Its width is no multiple of this number of frames.
    UnevenStrip(u32),
    NotAZip,
    ZipMethod,
    /// A zip has an entry of this name, which leads out of it.
    Outside(String),
    EmptySkin,
    /// A line of `skin.toml`, and what is wrong with it.
    Setting(usize, String),
    /// Nothing has its name; this one was probably meant.
    Misnamed(String),
    NoEndMarker,
    DeepAnimation,
    Translation(String),
    /// It would be used at this path.
    Nested(String),
    /// The same, of one that lacks its folder or its name.
    Misplaced(String),
    /// It holds several frames, and could be a strip of this name.
    Sheet(String),
    /// Only its editor reads it. An export could have this name.
    EditorFile(String),
    /// This file is used in its place.
    Hidden(String),
    UnknownImage,
    UnknownSound(String),
    Archive,
    UnknownFile,
}

/// How much a [`SkinError`] matters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Severity {
    /// It is meant as a part of the look, and cannot be one.
    Unusable,
    /// The file is used all the same.
    Warning,
    /// Nothing looks for the file.
    Unused,
}

impl SkinError {
    pub(crate) fn severity(&self) -> Severity {
        use Cause::*;
        match self.cause {
            NoEndMarker | DeepAnimation | Translation(_) => Severity::Warning,
            Nested(_) | Misplaced(_) | Sheet(_) | EditorFile(_) | Hidden(_) => Severity::Unused,
            UnknownImage | UnknownSound(_) | Archive | UnknownFile => Severity::Unused,
            _ => Severity::Unusable,
        }
    }
}

impl Cause {
    pub(super) fn cut_short() -> Self {
        Self::Damaged("its end is missing".into())
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl Label for SkinError {
    fn write(&self, language: &Language, out: &mut String) {
        let (message, detail): (_, &dyn std::fmt::Display) = match &self.cause {
            Cause::Unreadable(cause) => (tr("unreadable"), cause),
            Cause::Foreign(Kind::Sound | Kind::Music) => (tr("not-a-sound"), &""),
            Cause::Foreign(Kind::Font) => (tr("not-a-font"), &""),
            Cause::Foreign(_) => (tr("not-an-image"), &""),
            Cause::Damaged(cause) => (tr("damaged-image"), cause),
            Cause::ImageTooLarge => (tr("image-too-large"), &""),
            Cause::AnimationTooLarge => (tr("animation-too-large"), &""),
            Cause::SoundTooLong => (tr("sound-too-long"), &""),
            Cause::SoundEncoding(name) => (tr("sound-encoding"), name),
            Cause::NoRoom => (tr("no-room"), &MAX_MEGABYTES_IN_ALL),
            Cause::FileTooLarge(megabytes) => (tr("file-too-large"), megabytes),
            Cause::SkinTooLarge => (tr("skin-too-large"), &""),
            Cause::SpritesTooLarge => (tr("sprites-too-large"), &""),
            Cause::UnevenStrip(frames) => (tr("uneven-strip"), frames),
            Cause::NotAZip => (tr("not-a-zip"), &""),
            Cause::ZipMethod => (tr("zip-method"), &""),
            Cause::Outside(name) => (tr("zip-outside"), name),
            Cause::EmptySkin => (tr("skin-empty"), &""),
            Cause::Setting(line, cause) => (tr("file-mistake"), &format!("line {line}: {cause}")),
            Cause::Misnamed(name) => (tr("misnamed"), name),
            Cause::NoEndMarker => (tr("no-end-marker"), &""),
            Cause::DeepAnimation => (tr("animation-too-deep"), &""),
            Cause::Translation(cause) => (tr("file-mistake"), cause),
            Cause::Nested(name) => (tr("unused-nested"), name),
            Cause::Misplaced(name) => (tr("unused-misplaced"), name),
            Cause::Sheet(name) => (tr("unused-sheet"), name),
            Cause::EditorFile(name) => (tr("unused-source"), name),
            Cause::Hidden(name) => (tr("unused-hidden"), name),
            Cause::UnknownImage => (tr("unused-image"), &""),
            Cause::UnknownSound(names) => (tr("unused-sound"), names),
            Cause::Archive => (tr("unused-archive"), &""),
            Cause::UnknownFile => (tr("unused-file"), &""),
        };
        let file = self.path.display();
        let message = message.with("file", &file).with("limit", detail);
        message.with("cause", detail).with("name", detail).write(language, out);
    }
}
