//! The library's ways into a [`Replay`] and a [`Camera`], which know our own modes.

use std::io;
use std::path::Path;
use std::str::FromStr;

use crate::capture::camera::{Camera, whole_skin};
use crate::engine::Catalogue;
use crate::engine::replay::{Kind, Replay, ReplayError};
use crate::games::CATALOGUE;
use crate::graphics::skin::{Package, Sources};

impl Replay {
    /// Reads a replay file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        Self::open(path.as_ref(), CATALOGUE)
    }
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        Self::parse(text.as_bytes(), Kind::Typed, CATALOGUE)
    }
}

impl Camera {
    /// One that draws in a skin: the name of a built-in one, or the path of a folder or a zip.
    ///
    /// It fails if there is no such skin, or if a file in it cannot be used.
    pub fn with_skin(skin: impl AsRef<Path>) -> io::Result<Self> {
        Self::skinned(CATALOGUE, skin.as_ref())
    }

    pub(super) fn skinned(catalogue: Catalogue, skin: &Path) -> io::Result<Self> {
        let found = Package::find(skin, &[]);
        let skin = found
            .map_err(|unknown| io::Error::new(io::ErrorKind::NotFound, unknown.to_string()))?;
        let skin =
            whole_skin(catalogue, Sources { skin, ..Sources::default() }, &mut Default::default());
        Ok(Self::new(
            skin.map_err(|reasons| io::Error::other(reasons.join("\n")))?,
            Default::default(),
        ))
    }
}
