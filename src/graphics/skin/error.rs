//! What can be wrong with a custom file.

use std::io;
use std::path::PathBuf;

use crate::base::language::{Label, Language, tr};

/// A custom file that is not in use, and why.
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
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl Label for SkinError {
    fn write(&self, language: &Language, out: &mut String) {
        let path = self.path.display();
        match &self.cause {
            Cause::Unreadable(error) => {
                tr("unreadable").with("file", &path).with("cause", error).write(language, out)
            }
            Cause::NotAnImage => tr("not-an-image").with("file", &path).write(language, out),
            Cause::Damaged(error) => {
                tr("damaged-image").with("file", &path).with("cause", error).write(language, out)
            }
            Cause::TooLarge => tr("image-too-large").with("file", &path).write(language, out),
            Cause::Misnamed(meant) => {
                tr("misnamed").with("file", &path).with("name", meant).write(language, out)
            }
        }
    }
}
