//! What can be wrong with a custom file.

use std::io;
use std::path::PathBuf;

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
    NotAnImage,
    Damaged(String),
    TooLarge,
    /// No sprite has its name; this one was probably meant.
    Misnamed(String),
    NoEndMarker,
    /// It would be used at this path.
    Nested(String),
    /// It holds several frames, of which one could have this name.
    Sheet(String),
    /// Only its editor reads it. An export could have this name.
    EditorFile(String),
    /// This file is used in its place.
    Hidden(String),
    UnknownImage,
    Archive,
    UnknownFile,
}

/// How much a [`SkinError`] matters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Severity {
    /// The file is meant as a sprite, and cannot be one.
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
            Unreadable(_) | NotAnImage | Damaged(_) | TooLarge | Misnamed(_) => Severity::Unusable,
            NoEndMarker => Severity::Warning,
            _ => Severity::Unused,
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl Label for SkinError {
    fn write(&self, language: &Language, out: &mut String) {
        let (message, detail) = match &self.cause {
            Cause::Unreadable(cause) => (tr("unreadable"), cause.as_str()),
            Cause::NotAnImage => (tr("not-an-image"), ""),
            Cause::Damaged(cause) => (tr("damaged-image"), cause.as_str()),
            Cause::TooLarge => (tr("image-too-large"), ""),
            Cause::Misnamed(name) => (tr("misnamed"), name.as_str()),
            Cause::NoEndMarker => (tr("no-end-marker"), ""),
            Cause::Nested(name) => (tr("unused-nested"), name.as_str()),
            Cause::Sheet(name) => (tr("unused-sheet"), name.as_str()),
            Cause::EditorFile(name) => (tr("unused-source"), name.as_str()),
            Cause::Hidden(name) => (tr("unused-hidden"), name.as_str()),
            Cause::UnknownImage => (tr("unused-image"), ""),
            Cause::Archive => (tr("unused-archive"), ""),
            Cause::UnknownFile => (tr("unused-file"), ""),
        };
        let file = self.path.display();
        message
            .with("file", &file)
            .with("cause", &detail)
            .with("name", &detail)
            .write(language, out);
    }
}
