//! What can go wrong with the data folder.

use std::io;
use std::path::{Path, PathBuf};

use crate::base::language::{Label, Language, tr};

/// Something about stored data that the player should hear of.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StoreError {
    CannotSave {
        path: PathBuf,
        cause: String,
    },
    Unreadable {
        path: PathBuf,
        cause: String,
    },
    /// The file is damaged, and is now called `new_name`.
    SetAside {
        path: PathBuf,
        cause: String,
        new_name: String,
    },
    /// One line of the file has no effect.
    Skipped {
        path: PathBuf,
        cause: String,
    },
    /// A later release wrote the file, so it is neither read nor replaced.
    Newer {
        path: PathBuf,
    },
}

impl StoreError {
    /// For `map_err`.
    pub(super) fn cannot_save(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::CannotSave { path: path.into(), cause: error.to_string() }
    }

    /// Moves a damaged file out of the way, to a name that nothing else has.
    pub(super) fn set_aside(path: &Path, cause: impl ToString) -> Self {
        let (path, cause) = (path.to_path_buf(), cause.to_string());
        let name = path.file_name().unwrap_or_default().display().to_string();
        let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
        let new_name = names
            .find(|name| path.with_file_name(name).symlink_metadata().is_err())
            .unwrap_or_default();
        match std::fs::rename(&path, path.with_file_name(&new_name)) {
            Ok(()) => Self::SetAside { path, cause, new_name },
            Err(_) => Self::Unreadable { path, cause },
        }
    }
}

impl Label for StoreError {
    fn write(&self, language: &Language, out: &mut String) {
        match self {
            Self::CannotSave { path, cause } => tr("cannot-save")
                .with("file", &path.display())
                .with("cause", cause)
                .write(language, out),
            Self::Unreadable { path, cause } => tr("unreadable")
                .with("file", &path.display())
                .with("cause", cause)
                .write(language, out),
            Self::SetAside { path, cause, new_name } => tr("set-aside")
                .with("file", &path.display())
                .with("cause", cause)
                .with("name", new_name)
                .write(language, out),
            Self::Skipped { path, cause } => tr("line-skipped")
                .with("file", &path.display())
                .with("cause", cause)
                .write(language, out),
            Self::Newer { path } => {
                tr("newer-file").with("file", &path.display()).write(language, out)
            }
        }
    }
}
