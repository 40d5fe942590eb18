//! What can be wrong with a dropped file.

use std::path::PathBuf;
use std::{fmt, io};

use crate::base::messages::{Label, Language, app};

/// A dropped file that is not in use, and why.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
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
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl Label for Problem {
    fn write(&self, language: Language, out: &mut String) -> fmt::Result {
        let path = self.path.display();
        match &self.cause {
            Cause::Unreadable(error) => app::UNREADABLE.with([&path, error]).write(language, out),
            Cause::NotAnImage => app::NOT_AN_IMAGE.with([&path]).write(language, out),
            Cause::Damaged(error) => app::DAMAGED_IMAGE.with([&path, error]).write(language, out),
            Cause::TooLarge => app::IMAGE_TOO_LARGE.with([&path]).write(language, out),
            Cause::Misnamed(meant) => app::MISNAMED.with([&path, meant]).write(language, out),
        }
    }
}
