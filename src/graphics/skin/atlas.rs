//! Reads an atlas: the file beside a sprite sheet that names the sheet's regions. It is the XML of
//! Kenney's packs, or the JSON of TexturePacker or Aseprite.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use quick_xml::name::QName;
use serde::Deserialize;

use super::cut::Part;
use super::error::Cause;
use super::file::SkinFile;
use super::names::AssetKind;
use super::picture::MAX_FRAMES;
use crate::base::text::excerpt;

/// The most frames that an atlas may name, with each counted again for every tag that has it.
const MAX_PARTS: usize = 10_000;
/// The most atlases in one folder that are tried for one image.
const MAX_CANDIDATES: usize = 16;

/// The named regions of one image.
#[derive(Debug, Default)]
pub(super) struct Atlas {
    /// The file name of the image that the atlas says it describes, in lower case.
    image_name: String,
    /// The regions, with the animations before the single frames.
    pub(super) regions: Vec<Region>,
}

/// A named picture in an atlas. It has several parts if it is an animation.
#[derive(Debug)]
pub(super) struct Region {
    pub(super) name: String,
    pub(super) parts: Vec<Part>,
}

impl Atlas {
    /// Parses an atlas. The error says what is wrong with it.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let text = text.trim_start();
        let atlas = if text.starts_with('<') { from_xml(text)? } else { from_json(text)? };
        if atlas.regions.is_empty() {
            return Err("it names no region".into());
        }
        Ok(atlas)
    }

    pub(super) fn read(file: &SkinFile) -> Result<Self, Cause> {
        Self::parse(&file.read_text(AssetKind::Atlas)?).map_err(Cause::BrokenAtlas)
    }

    /// The files that may be the atlas of `image`: the XML and JSON files in its folder, with those
    /// of its own name first.
    pub(super) fn candidates<'a>(image: &SkinFile, files: &'a [SkinFile]) -> Vec<&'a SkinFile> {
        let is_candidate =
            |file: &&SkinFile| file.may_be_atlas() && file.path.parent() == image.path.parent();
        let mut candidates: Vec<_> = files.iter().filter(is_candidate).collect();
        candidates.sort_by_key(|file| !file.is_namesake_of(image));
        candidates.truncate(MAX_CANDIDATES);
        candidates
    }

    /// Whether this atlas, which is in `file`, is that of `image`: the two files have one name, or
    /// the atlas names the image that is beside it.
    pub(super) fn describes(&self, file: &SkinFile, image: &SkinFile) -> bool {
        let names_image = last_component(&image.name) == self.image_name;
        file.is_namesake_of(image) || (names_image && file.path.parent() == image.path.parent())
    }

    /// The region with this name, in any letter case, and with or without an ending such as `.png`.
    pub(super) fn region(&self, name: &str) -> Option<&Region> {
        let wanted = name.to_lowercase();
        let exact = self.regions.iter().find(|region| region.name == name);
        exact.or_else(|| {
            self.regions.iter().find(|region| {
                [&region.name, region.caption()].iter().any(|name| name.to_lowercase() == wanted)
            })
        })
    }

    fn set_image(&mut self, path: &str) {
        self.image_name = last_component(path).to_lowercase();
    }
}

impl Region {
    /// The region's name without an ending such as `.png`.
    pub(super) fn caption(&self) -> &str {
        match self.name.rsplit_once('.') {
            Some((stem, ending)) if AssetKind::Image.is_meant_by(&ending.to_lowercase()) => stem,
            _ => &self.name,
        }
    }
}

fn last_component(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn check_part_count(count: usize) -> Result<(), String> {
    if count > MAX_PARTS {
        return Err(format!("it names more than the limit of {MAX_PARTS} frames"));
    }
    Ok(())
}

fn from_xml(text: &str) -> Result<Atlas, String> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut atlas = Atlas::default();
    let mut open_elements = 0;
    loop {
        match reader.read_event().map_err(|error| error.to_string())? {
            Event::Start(element) if element.name() == QName("SubTexture") => {
                atlas.regions.push(xml_region(&element)?);
                check_part_count(atlas.regions.len())?;
                open_elements += 1;
            }
            Event::Start(element) => {
                if let Some(path) = attribute(&element, "imagePath") {
                    atlas.set_image(&path);
                }
                open_elements += 1;
            }
            Event::End(_) => open_elements -= 1,
            Event::Eof if open_elements > 0 => return Err("its end is missing".into()),
            Event::Eof => return Ok(atlas),
            _ => {}
        }
    }
}

fn attribute(element: &BytesStart, key: &str) -> Option<String> {
    let attribute = element.try_get_attribute(key).ok()??;
    Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
}

fn xml_region(element: &BytesStart) -> Result<Region, String> {
    let name = attribute(element, "name").unwrap_or_default();
    let number = |key: &str| {
        let value = attribute(element, key).and_then(|value| value.trim().parse::<u32>().ok());
        value.ok_or_else(|| format!("{:?} has no whole number for `{key}`", excerpt(&name)))
    };
    let mut part = Part::plain([number("x")?, number("y")?, number("width")?, number("height")?]);
    if attribute(element, "rotated").as_deref() == Some("true") {
        part.is_rotated = true;
        part.size.reverse();
    }
    Ok(Region { name, parts: vec![part] })
}

#[derive(Deserialize)]
struct JsonAtlas {
    /// A list of frames, or an object with each frame under its name.
    frames: serde_json::Value,
    #[serde(default)]
    meta: JsonMeta,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct JsonMeta {
    image: String,
    frame_tags: Vec<JsonTag>,
}

/// An animation of Aseprite's, from one frame's index to another's.
#[derive(Deserialize)]
struct JsonTag {
    name: String,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsonFrame {
    #[serde(default)]
    filename: String,
    /// The frame's place in the image. Its width and height are those from before any rotation.
    frame: JsonRect,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<JsonRect>,
    source_size: Option<JsonRect>,
    duration: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
struct JsonRect {
    #[serde(default)]
    x: u32,
    #[serde(default)]
    y: u32,
    w: u32,
    h: u32,
}

impl JsonFrame {
    fn part(&self) -> Part {
        let JsonRect { x, y, w, h } = self.frame;
        let whole = self.source_size.unwrap_or(self.frame);
        Part {
            rect: if self.rotated { [x, y, h, w] } else { [x, y, w, h] },
            is_rotated: self.rotated,
            size: [whole.w, whole.h],
            margins: self.sprite_source_size.map_or([0, 0], |kept| [kept.x, kept.y]),
            milliseconds: self.duration.filter(|&duration| duration > 0),
        }
    }
}

impl JsonTag {
    /// The tag's frames, in the order in which they play.
    fn parts(&self, frames: &[JsonFrame]) -> Result<Vec<Part>, String> {
        let name = excerpt(&self.name);
        let Some(tagged @ [_, ..]) = frames.get(self.from..=self.to.min(frames.len())) else {
            return Err(format!("the tag {name:?} names frames that are not there"));
        };
        let mut parts: Vec<Part> = tagged.iter().map(JsonFrame::part).collect();
        if self.direction.ends_with("reverse") {
            parts.reverse();
        }
        if self.direction.starts_with("pingpong")
            && let [_, between @ .., _] = &parts.clone()[..]
        {
            parts.extend(between.iter().rev());
        }
        if parts.len() > MAX_FRAMES as usize {
            return Err(format!("the tag {name:?} has more than {MAX_FRAMES} frames"));
        }
        Ok(parts)
    }
}

fn from_json(text: &str) -> Result<Atlas, String> {
    let describe = |error: serde_json::Error| error.to_string();
    let JsonAtlas { frames: listed, meta } = serde_json::from_str(text).map_err(describe)?;
    let mut frames: Vec<JsonFrame> = Vec::new();
    if let serde_json::Value::Object(by_name) = listed {
        for (filename, frame) in by_name {
            frames.push(JsonFrame { filename, ..serde_json::from_value(frame).map_err(describe)? });
        }
    } else {
        frames = serde_json::from_value(listed).map_err(describe)?;
    }

    let mut atlas = Atlas::default();
    atlas.set_image(&meta.image);
    let mut part_count = frames.len();
    check_part_count(part_count)?;
    for tag in meta.frame_tags {
        let parts = tag.parts(&frames)?;
        part_count += parts.len();
        check_part_count(part_count)?;
        atlas.regions.push(Region { name: tag.name, parts });
    }
    for frame in frames {
        atlas.regions.push(Region { parts: vec![frame.part()], name: frame.filename });
    }
    Ok(atlas)
}

/// A check for tests and fuzzing: parses any text as an atlas, finds its first regions again by
/// their names, and cuts them from a small image.
#[cfg(any(test, fuzzing))]
pub(crate) fn check_parsing(text: &str) {
    use super::cut::{Cut, Still};
    use super::picture::MAX_SIDE;
    let Ok(atlas) = Atlas::parse(text) else { return };
    let image = image::RgbaImage::from_pixel(32, 32, image::Rgba([255; 4]));
    let sheet = [Still { image, milliseconds: None }];
    for region in atlas.regions.iter().take(4) {
        assert_eq!(atlas.region(&region.name).map(|found| &found.name), Some(&region.name));
        let cut = Cut { parts: region.parts.clone(), ..Cut::default() };
        if let Ok(frames) = cut.take_parts(&sheet) {
            assert_eq!(frames.len(), region.parts.len());
            cut.trimmed(&frames, [16, 16]);
            assert!(
                frames
                    .iter()
                    .all(|frame| frame.image.width().max(frame.image.height()) <= MAX_SIDE)
            );
        }
    }
}
