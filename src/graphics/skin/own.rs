//! A game's own skin: a folder of sprites, sounds and the like that is compiled into its program.

use std::path::Path;

use include_dir::{Dir, DirEntry};

use super::cut::Cut;
use super::file::{SkinFile, Storage};
use super::names::{AssetKind, SOUNDS, within};
use super::{Picture, SkinError};

/// The made-up folder that the paths of these files begin with, as shown in messages.
pub(super) const OWN_FOLDER: &str = "(own skin)";
/// The file with the icon of the program's window.
pub(super) const ICON: &str = "icon.png";
/// The longer side at which the icon is kept, in pixels. No system shows a larger one.
const ICON_SIDE: u32 = 256;

/// A folder that is compiled into a program, as [`include_skin!`](crate::game::include_skin) gives it.
#[derive(Clone, Copy)]
pub struct OwnSkin(#[doc(hidden)] pub &'static Dir<'static>);

impl OwnSkin {
    /// Each file's path inside the folder, with its bytes.
    pub(super) fn contents(self) -> Vec<(&'static str, &'static [u8])> {
        let mut contents = Vec::new();
        let mut pending: Vec<&DirEntry> = self.0.entries().iter().collect();
        while let Some(entry) = pending.pop() {
            pending.extend(entry.children());
            if let (Some(name), Some(file)) = (entry.path().to_str(), entry.as_file()) {
                contents.push((name, file.contents()));
            }
        }
        contents.sort_by_key(|&(name, _)| name);
        contents
    }

    /// The names of the sound effects in the folder, in lower case and without their extensions.
    pub(crate) fn sound_names(self) -> impl Iterator<Item = String> {
        self.contents().into_iter().filter_map(|(path, _)| {
            let path = path.to_lowercase();
            let (name, extension) = within(SOUNDS, &path)?.rsplit_once('.')?;
            let is_sound = AssetKind::Sound.extensions().contains(&extension);
            (is_sound && !name.starts_with('.')).then(|| name.into())
        })
    }

    /// The picture in `icon.png`, if the folder has that file.
    pub(crate) fn icon(self) -> Option<Result<Picture, SkinError>> {
        let (_, bytes) =
            self.contents().into_iter().find(|(name, _)| name.eq_ignore_ascii_case(ICON))?;
        let path = Path::new(OWN_FOLDER).join(ICON);
        let file = SkinFile { path, name: ICON.into(), storage: Storage::CompiledIn(bytes) };
        Some(
            Picture::thumbnail(&file, &Cut::default(), ICON_SIDE)
                .map_err(|cause| file.error(cause)),
        )
    }
}

impl std::fmt::Debug for OwnSkin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.contents().iter().map(|(name, _)| name)).finish()
    }
}
