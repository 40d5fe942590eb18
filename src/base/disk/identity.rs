//! Tells when two paths lead to one file.

use std::path::{self, Component, Path, PathBuf};

/// Linux follows no more links than this in a row.
const MAX_LINKS: usize = 40;

/// Equal for all the paths and links that lead to one file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FileId(#[cfg(unix)] (u64, u64), #[cfg(not(unix))] PathBuf);

impl FileId {
    /// The identity of the file at `path`, if there is one.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            path.metadata().ok().map(|file| Self((file.dev(), file.ino())))
        }
        #[cfg(not(unix))]
        {
            path.canonicalize().ok().map(Self)
        }
    }
}

/// Where the links at `path` lead, whether or not a file is there yet.
pub(super) fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.into()), follow).take(MAX_LINKS).last().unwrap_or_default()
}

/// The one spelling of a path: from the root, with no `..` and no links. The file need not exist.
pub(crate) fn real_path(path: &Path) -> PathBuf {
    let target = link_target(path);
    let mut real = PathBuf::new();
    for part in path::absolute(&target).unwrap_or(target).components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        // A drive's letter alone would stand for the working folder on that drive.
        if real.has_root() {
            real = real.canonicalize().unwrap_or(real);
        }
    }
    real
}
