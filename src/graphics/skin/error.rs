//! What can be wrong with a custom file, and the message for each fault.

use std::io;
use std::mem::discriminant;
use std::path::PathBuf;

use super::cache::MAX_SOUND_AND_FONT_MEGABYTES;
use super::names::AssetKind;
use crate::base::language::{Label, Language, Sentences, tr};

/// The most files with one kind of fault that each get a line of their own in a summary.
const MAX_UNGROUPED: usize = 3;

/// The reason that a custom file is not used, or is used with a flaw.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    /// The system cannot read the file, for this reason.
    Unreadable(String),
    /// The file is in no format that is read for this kind of content.
    WrongFormat(AssetKind),
    /// The file's decoder failed, for this reason.
    Damaged(String),
    ImageTooLarge,
    AnimationTooLarge,
    SoundTooLong,
    /// The sound is in an encoding that cannot be decoded. This holds the encoding's name.
    SoundEncoding(String),
    /// The file would take the loaded sound effects and fonts past their shared memory limit.
    NoRoom,
    /// The file is larger than this many megabytes.
    FileTooLarge(u64),
    /// The skin has too many files, or unpacks to too many bytes.
    SkinTooLarge,
    /// The sprites of a skin or an assets folder would take the pixels of all loaded sprites past
    /// the limit.
    SpritesTooLarge,
    /// The image cannot be cut into this many frames of equal size, as `skin.toml` asks.
    UnevenStrip(u32),
    /// A `rect` or a `region` reaches outside its image. This holds the image's size.
    PartOutside(String),
    /// The atlas cannot be read, for this reason.
    BrokenAtlas(String),
    /// `skin.toml` names this `file`, which the skin does not have.
    NoSuchImage(String),
    /// `skin.toml` names this `region`, which no atlas beside the image has.
    NoSuchRegion(String),
    NotAZip,
    /// The file is in a zip, with a password or an unusual compression.
    ZipMethod,
    /// The zip has an entry with this path, which is absolute or contains `..`.
    Outside(String),
    /// No file in the skin is named as an asset, a translation or a photo.
    EmptySkin,
    /// A line of `skin.toml` is wrong. This holds the line's number, from 1, and the mistake.
    Setting(usize, String),
    /// The file's name is nearly that of an asset. This holds the name that was probably meant.
    Misnamed(String),
    /// The image is stretched far out of shape. This holds its size and that of its sprite's box.
    OutOfShape(String),
    /// The image shows on a solid ground. This holds the line of `skin.toml` that would clear it.
    SolidGround(String),
    /// The JPEG is whole but for its end marker.
    NoEndMarker,
    /// The animated PNG has 16 bits a channel, so only its first frame is shown.
    DeepAnimation,
    /// A replay or a set of levels that was opened has this mistake.
    Mistake(String),
    /// The translation cannot be used, for this reason.
    Translation(String),
    /// The file is in a subfolder where it is not looked for. This holds the path to move it to.
    Nested(String),
    /// The file is outside the subfolder that it belongs in, or is a font that is not named `font`.
    /// This holds the path to move it to.
    Misplaced(String),
    /// The file is in an image editor's own format, such as PSD. This holds a name to export it as.
    EditorFile(String),
    /// Another file for the same asset takes priority. This holds that file's path.
    Hidden(String),
    /// No sprite has the image's name.
    UnknownImage,
    /// The sound file is not named after any sound effect. This holds the effects' names.
    UnknownSound(String),
    /// The file is an archive, such as a zip, outside the `skins` folder.
    Archive,
    UnknownFile,
}

impl Cause {
    pub(super) fn cut_short() -> Self {
        Self::Damaged("its end is missing".into())
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        if error.get_ref().is_some_and(|inner| inner.is::<rawzip::Error>()) {
            return Self::Damaged("its checksum in the zip is wrong".into());
        }
        Self::Unreadable(error.to_string())
    }
}

/// How much a [`SkinError`] matters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Severity {
    /// The file is meant to be used, but cannot be.
    Unusable,
    /// The file has a flaw, but is still used as far as it can be.
    Warning,
    /// The file is ignored: no asset is looked for under its path, or another file takes priority.
    Unused,
}

/// A fault of a custom file, which the player should hear of.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SkinError {
    pub(crate) path: PathBuf,
    pub(crate) cause: Cause,
}

impl SkinError {
    /// A line for each of these errors, in their order. Where more than [`MAX_UNGROUPED`] files are
    /// unused, misnamed or ill-fitting for one reason, the first one's line counts the others.
    pub(crate) fn summary(errors: &[Self], language: &Language) -> Vec<String> {
        let mut groups: Vec<Vec<&Self>> = Vec::new();
        for error in errors {
            let is_alike = |group: &&mut Vec<&Self>| {
                discriminant(&group[0].cause) == discriminant(&error.cause)
                    && error.can_be_grouped()
            };
            match groups.iter_mut().find(is_alike) {
                Some(group) => group.push(error),
                None => groups.push(vec![error]),
            }
        }
        let mut lines = Vec::new();
        for group in groups {
            if group.len() <= MAX_UNGROUPED {
                lines.extend(group.iter().map(|error| error.to_text(language)));
                continue;
            }
            let others = &group[1..];
            let name =
                |error: &&Self| error.path.file_name().unwrap_or_default().display().to_string();
            let names: Vec<String> = others.iter().take(MAX_UNGROUPED).map(name).collect();
            let count = others.len();
            let names = names.join(", ");
            let more = tr("more-like-it").with("count", &count).with("name", &names);
            lines.push(Sentences(group[0].clone(), more).to_text(language));
        }
        lines
    }

    /// Whether the error is one that many files of a downloaded pack are apt to share.
    fn can_be_grouped(&self) -> bool {
        use Cause::*;
        self.severity() == Severity::Unused
            || matches!(self.cause, Misnamed(_) | OutOfShape(_) | SolidGround(_))
    }

    pub(crate) fn severity(&self) -> Severity {
        use Cause::*;
        match self.cause {
            NoEndMarker | DeepAnimation | Translation(_) | OutOfShape(_) | SolidGround(_) => {
                Severity::Warning
            }
            Nested(_) | Misplaced(_) | EditorFile(_) | Hidden(_) => Severity::Unused,
            UnknownImage | UnknownSound(_) | Archive | UnknownFile => Severity::Unused,
            _ => Severity::Unusable,
        }
    }
}

impl Label for SkinError {
    fn write(&self, language: &Language, out: &mut String) {
        let (message, detail): (_, &dyn std::fmt::Display) = match &self.cause {
            Cause::Unreadable(cause) => (tr("unreadable"), cause),
            Cause::WrongFormat(AssetKind::Sound | AssetKind::Music) => (tr("not-a-sound"), &""),
            Cause::WrongFormat(AssetKind::Font) => (tr("not-a-font"), &""),
            Cause::WrongFormat(_) => (tr("not-an-image"), &""),
            Cause::Damaged(cause) => (tr("damaged-image"), cause),
            Cause::ImageTooLarge => (tr("image-too-large"), &""),
            Cause::AnimationTooLarge => (tr("animation-too-large"), &""),
            Cause::SoundTooLong => (tr("sound-too-long"), &""),
            Cause::SoundEncoding(name) => (tr("sound-encoding"), name),
            Cause::NoRoom => (tr("no-room"), &MAX_SOUND_AND_FONT_MEGABYTES),
            Cause::FileTooLarge(megabytes) => (tr("file-too-large"), megabytes),
            Cause::SkinTooLarge => (tr("skin-too-large"), &""),
            Cause::SpritesTooLarge => (tr("sprites-too-large"), &""),
            Cause::UnevenStrip(frames) => (tr("uneven-strip"), frames),
            Cause::PartOutside(size) => (tr("part-outside"), size),
            Cause::BrokenAtlas(cause) => (tr("broken-atlas"), cause),
            Cause::NoSuchImage(name) => (tr("no-such-image"), name),
            Cause::NoSuchRegion(name) => (tr("no-such-region"), name),
            Cause::NotAZip => (tr("not-a-zip"), &""),
            Cause::ZipMethod => (tr("zip-method"), &""),
            Cause::Outside(name) => (tr("zip-outside"), name),
            Cause::EmptySkin => (tr("skin-empty"), &""),
            Cause::Setting(line, cause) => (tr("file-mistake"), &format!("line {line}: {cause}")),
            Cause::Misnamed(name) => (tr("misnamed"), name),
            Cause::OutOfShape(sizes) => (tr("out-of-shape"), sizes),
            Cause::SolidGround(line) => (tr("solid-ground"), line),
            Cause::NoEndMarker => (tr("no-end-marker"), &""),
            Cause::DeepAnimation => (tr("animation-too-deep"), &""),
            Cause::Translation(cause) | Cause::Mistake(cause) => (tr("file-mistake"), cause),
            Cause::Nested(name) => (tr("unused-nested"), name),
            Cause::Misplaced(name) => (tr("unused-misplaced"), name),
            Cause::EditorFile(name) => (tr("unused-source"), name),
            Cause::Hidden(name) => (tr("unused-hidden"), name),
            Cause::UnknownImage => (tr("unused-image"), &""),
            Cause::UnknownSound(names) => (tr("unused-sound"), names),
            Cause::Archive => (tr("unused-archive"), &""),
            Cause::UnknownFile => (tr("unused-file"), &""),
        };
        // Each message takes its detail under one of three names.
        let file = self.path.display();
        let message = message.with("file", &file).with("limit", detail);
        message.with("cause", detail).with("name", detail).write(language, out);
    }
}
