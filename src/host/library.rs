//! The public constructors of [`Replay`] and [`Camera`] that need the disk or our own modes.

use std::io;
use std::path::Path;
use std::str::FromStr;

use crate::base::language::Language;
use crate::capture::camera::{Camera, whole_skin};
use crate::capture::disk::{Disk, Inputs};
use crate::engine::Catalogue;
use crate::engine::replay::{Replay, ReplayError, ReplayKind};
use crate::games::CATALOGUE;
use crate::graphics::skin::{Package, Sources};

impl Replay {
    /// Reads a replay file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        Self::open(&Disk, path.as_ref(), CATALOGUE)
    }
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        Self::parse(text.as_bytes(), ReplayKind::Typed, CATALOGUE)
    }
}

impl Camera {
    /// A camera that draws in a skin, which is the name of a built-in skin, or the path of a folder
    /// or a zip.
    ///
    /// The call fails if there is no such skin, or if a file in the skin cannot be used.
    pub fn with_skin(skin: impl AsRef<Path>) -> io::Result<Self> {
        Self::skinned(CATALOGUE, skin.as_ref())
    }

    /// A camera that draws a catalogue's games in the skin with this name or path.
    pub(super) fn skinned(catalogue: Catalogue, skin: &Path) -> io::Result<Self> {
        let package = Package::find(&Disk, skin, &[])
            .map_err(|unknown| io::Error::new(io::ErrorKind::NotFound, unknown.to_string()))?;
        let sources = Sources { skin: package, ..Sources::default() };
        let skin = whole_skin(catalogue, sources, &mut Inputs::default())
            .map_err(|reasons| io::Error::other(reasons.join("\n")))?;
        Ok(Self::new(skin, Language::default()))
    }
}
