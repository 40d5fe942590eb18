//! The names that sprites go by, and what a file's name says about it.

use crate::graphics::scene::Art;

/// Those of the images that are read. Of two files for one sprite, the earlier wins.
#[rustfmt::skip]
const EXTENSIONS: &[&str] = &[
    "png", "jpg", "jpeg", "apng", "webp", "gif", "bmp", "dib", "tga", "tif", "tiff", "qoi", "ico",
    "jfif", "jpe", "jif", "pjpeg", "pnm", "ppm", "pgm", "pbm", "pam", "dds", "hdr", "ff",
];
/// Those of images that are not.
pub(super) const FOREIGN_EXTENSIONS: &[&str] =
    &["svg", "heic", "heif", "avif", "jxl", "jp2", "exr"];

/// A sprite's file, as in `snake/food@2x.png`.
pub(super) struct SpriteFile<'a> {
    /// `snake/food`.
    pub(super) stem: &'a str,
    /// The lowest wins: a plain name, then the largest scale, then the first extension.
    pub(super) rank: (Option<i32>, usize),
}

impl<'a> SpriteFile<'a> {
    /// Reads a name in lower case.
    pub(super) fn parse(name: &'a str) -> Option<Self> {
        let (stem, extension) = name.rsplit_once('.')?;
        let extension = EXTENSIONS.iter().position(|&known| known == extension)?;
        let scaled = stem
            .rsplit_once(['@', '_', '-'])
            .and_then(|(stem, scale)| Some((stem, scale.strip_suffix('x')?.parse::<f32>().ok()?)));
        Some(match scaled {
            Some((stem, scale)) => Self { stem, rank: (Some((-100.0 * scale) as i32), extension) },
            None => Self { stem, rank: (None, extension) },
        })
    }
}

pub(super) fn is_image_extension(extension: &str) -> bool {
    EXTENSIONS.contains(&extension) || FOREIGN_EXTENSIONS.contains(&extension)
}

/// The names that a sprite is looked for under, the most particular first.
pub(super) fn stems(art: &Art) -> impl Iterator<Item = String> {
    let names = [Some(art.name), art.alias].into_iter().flatten();
    names.clone().map(|name| format!("{}/{name}", art.mode)).chain(names.map(String::from))
}

/// The name that is fewest typing slips from `typed`, if it is few enough.
pub(super) fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let most_slips = if typed.len() < 6 { 1 } else { 2 };
    let near = names.filter(|name| name.len().abs_diff(typed.len()) <= 4 * most_slips);
    let slips = near.map(|name| (strsim::osa_distance(typed, name), name));
    slips.min().filter(|&(slips, _)| slips <= most_slips).map(|(_, name)| name)
}
