//! Images and packs that the player has opened, and that are not part of any skin yet.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use flate2::write::DeflateEncoder;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::atlas::Atlas;
use super::cut::{Cut, ImageRect, Part};
use super::error::{Cause, SkinError};
use super::layer::{Layer, MAX_UNPACKED_BYTES};
use super::names::{AssetKind, MANIFEST, name_of};
use super::picture::EncodedImage;
use super::{Names, Package, Photo, Picture, SkinFile, hash_of};
use crate::base::files::Files;
use crate::raster::Color;

/// The most XML and JSON files of one pack that are read as atlases.
const MAX_ATLASES: usize = 64;
/// The time of every file in a zip, in Unix seconds: the start of 1980. So one skin always gives the
/// same bytes, and is not installed twice.
const ZIP_TIME: i64 = 315_532_800;
/// Once a pack has offered this many images and regions, its other images are left out.
const MAX_PICTURES: usize = 50_000;
/// The longer side, in pixels, of the picture that shows what has been opened.
pub(crate) const PREVIEW_SIDE: u32 = 512;

/// One image that the player has opened, and that is known to decode.
#[derive(Clone)]
pub(crate) struct NewImage {
    pub(crate) file: SkinFile,
    pub(crate) bytes: Arc<[u8]>,
    /// The extension that suits the image's content, whatever its file is called.
    pub(crate) extension: &'static str,
    pub(crate) preview: Arc<Picture>,
    /// The colour behind what a still image shows, if that is worth an offer to clear it.
    pub(crate) ground: Option<Color>,
}

impl NewImage {
    /// Reads and decodes a file. `None` if neither its content nor its name is that of an image.
    pub(crate) fn read(file: &SkinFile) -> Result<Option<Self>, Cause> {
        let extension = file.name.rsplit_once('.').unwrap_or_default().1;
        let mut image = match EncodedImage::read(file) {
            Err(Cause::WrongFormat(kind)) if !kind.is_meant_by(extension) => return Ok(None),
            other => other?,
        };
        let (stills, _) = image.decode()?;
        let preview = Picture::thumbnail_of(&stills[0], PREVIEW_SIDE);
        let ground = preview.ground.filter(|ground| ground.is_wide && stills.len() == 1);
        Ok(Some(Self {
            file: file.clone(),
            extension: image.extension(),
            bytes: image.bytes.into(),
            preview: preview.into(),
            ground: ground.map(|ground| ground.color),
        }))
    }

    /// The sprite that the file is named after, such as `ball`, or `snake/food` in a mode's folder.
    pub(crate) fn sprite_name(&self, names: &Names) -> Option<String> {
        let path = Path::new(&self.file.name).with_extension(self.extension);
        let name = path.to_string_lossy();
        let folder = self.file.path.parent().and_then(Path::file_name).unwrap_or_default();
        let in_folder = format!("{}/{name}", name_of(folder).to_lowercase());
        Some(names.parse(&in_folder).or(names.parse(&name))?.stem.into())
    }

    /// The image as a PNG whose [`Self::ground`] is clear.
    pub(crate) fn without_ground(&self) -> Result<Self, Cause> {
        let source = SkinFile::in_memory(&format!("image.{}", self.extension), self.bytes.clone());
        let (stills, _) = EncodedImage::read(&source)?.decode()?;
        let frames = Cut { transparent: self.ground, ..Cut::default() }.frames(&stills, [1, 1]);
        let image = &frames[0].image;
        let mut png = Vec::new();
        let (width, height) = image.dimensions();
        PngEncoder::new(&mut png).write_image(image, width, height, ExtendedColorType::Rgba8)?;
        let preview = Picture::thumbnail_of(&frames[0], PREVIEW_SIDE).into();
        Ok(Self { bytes: png.into(), extension: "png", preview, ground: None, ..self.clone() })
    }
}

impl Photo {
    /// One rectangle of this photo's file, such as a cell of a sheet.
    pub(crate) fn cell(&self, rect: ImageRect, caption: String) -> Self {
        let cut = Cut { parts: vec![Part::plain(rect)], ..Cut::default() };
        Self { id: hash_of((self.id, rect)), caption, cut, region: None, file: self.file.clone() }
    }
}

/// The files of a folder or a zip, or some files that were opened together.
#[derive(Clone, Default)]
pub(crate) struct Pack {
    pub(crate) name: String,
    /// The folder, the zip or the built-in skin that the files are in, if they are all of one.
    pub(crate) package: Option<Package>,
    pub(crate) files: Vec<SkinFile>,
}

impl Pack {
    /// Lists the files of a folder, a zip or a built-in skin, and reads none.
    pub(crate) fn open(
        files: &Arc<dyn Files>,
        package: &Package,
        names: &Names,
    ) -> Result<Self, SkinError> {
        let layer = Layer::of_package(files, package, None, names);
        if layer.files.is_empty()
            && let Some(error) = layer.errors.iter().find(|error| error.cause != Cause::EmptySkin)
        {
            return Err(error.clone());
        }
        Ok(Self { name: package.name.clone(), package: Some(package.clone()), files: layer.files })
    }

    /// A pack of some loose files, with the sheets and atlases that lie beside them under the same
    /// names. It is named after the only file, or else after the first one's folder.
    pub(crate) fn of_files(files: &Arc<dyn Files>, chosen: Vec<SkinFile>) -> Self {
        let name = match &chosen[..] {
            [only] => only.path.file_stem(),
            _ => chosen.first().and_then(|first| first.path.parent()?.file_name()),
        };
        let mut pack =
            Self { name: name_of(name.unwrap_or_default()), package: None, files: chosen.clone() };
        for file in chosen.iter().filter(|file| file.is_loose()) {
            for extension in
                if file.may_be_atlas() { &["png"] } else { AssetKind::Atlas.extensions() }
            {
                let path = file.path.with_extension(extension);
                if files.is_file(&path) && pack.files.iter().all(|other| other.path != path) {
                    pack.files.push(SkinFile::at(files.clone(), path));
                }
            }
        }
        pack
    }

    /// Whether the pack is a skin as it stands: it has a `skin.toml`, or some of its files and at
    /// least half of its images have names that a skin uses.
    pub(crate) fn is_skin(&self, names: &Names) -> bool {
        let is_manifest =
            |file: &SkinFile| names.parse(&file.name).is_some_and(|name| name.stem == MANIFEST);
        let images = self.files.iter().filter(|file| file.has_extension_of(AssetKind::Image));
        let known_images = images.clone().filter(|file| names.is_known(&file.name)).count();
        let has_known_file = self.files.iter().any(|file| names.is_known(&file.name));
        self.files.iter().any(is_manifest) || (has_known_file && 2 * known_images >= images.count())
    }

    /// Each of the pack's images, followed by the regions that its atlas names. Also gives the
    /// faults of the atlases that are named after an image.
    pub(crate) fn pictures(&self) -> (Vec<Photo>, Vec<SkinError>) {
        let images = self.files.iter().filter(|file| file.has_extension_of(AssetKind::Image));
        let mut atlases = Vec::new();
        let mut errors = Vec::new();
        for file in self.files.iter().filter(|file| file.may_be_atlas()).take(MAX_ATLASES) {
            match Atlas::read(file) {
                Ok(atlas) => atlases.push((file, atlas)),
                Err(cause) if images.clone().any(|image| image.is_namesake_of(file)) => {
                    errors.push(file.error(cause));
                }
                Err(_) => {}
            }
        }

        let mut pictures = Vec::new();
        for image in images {
            if pictures.len() >= MAX_PICTURES {
                break;
            }
            let whole = Photo::whole(image.clone());
            pictures.push(whole.clone());
            // An atlas serves one image, even if a zip has thousands of that name.
            let mut own = atlases.extract_if(.., |(file, atlas)| atlas.describes(file, image));
            let Some((file, atlas)) = own.next() else { continue };
            pictures.extend(atlas.regions.iter().map(|region| Photo {
                id: hash_of((whole.id, &region.parts)),
                caption: region.caption().into(),
                cut: Cut { parts: region.parts.clone(), ..Cut::default() },
                region: Some((SkinFile::clone(file), region.name.clone())),
                file: image.clone(),
            }));
        }
        (pictures, errors)
    }

    /// The files that are inside the top folder of the skin that the pack is.
    pub(super) fn inner_files(&self) -> impl Iterator<Item = &SkinFile> {
        self.files.iter().filter(|file| !file.name.starts_with("../"))
    }

    /// The pack of those files that lie under `top`, each named by its path from there.
    pub(crate) fn under(mut self, top: &Path) -> Self {
        self.files.retain_mut(|file| {
            let Ok(inside) = file.path.strip_prefix(top) else { return false };
            let parts: Vec<String> = inside.iter().map(name_of).collect();
            file.name = parts.join("/").to_lowercase();
            true
        });
        self
    }

    /// The skin that the pack is, as a zip.
    pub(crate) fn to_zip(&self) -> Result<Vec<u8>, SkinError> {
        let mut bytes = Vec::new();
        let mut zip = ZipArchiveWriter::new(&mut bytes);
        let mut room = MAX_UNPACKED_BYTES;
        let mut add = |file: &SkinFile| -> Result<(), Cause> {
            room = room.checked_sub(file.length()?).ok_or(Cause::SkinTooLarge)?;
            let name = file.spelled_name();
            let new_file = zip
                .new_file(&name)
                .compression_method(CompressionMethod::DEFLATE)
                .last_modified(UtcDateTime::from_unix(ZIP_TIME));
            let (mut entry, config) = new_file.start().map_err(io::Error::other)?;
            let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Default::default()));
            writer.write_all(&file.read()?)?;
            let (encoder, descriptor) = writer.finish().map_err(io::Error::other)?;
            encoder.finish()?;
            entry.finish(descriptor).map_err(io::Error::other)?;
            Ok(())
        };
        for file in self.inner_files() {
            add(file).map_err(|cause| file.error(cause))?;
        }
        zip.finish().expect("memory takes any byte");
        Ok(bytes)
    }
}
