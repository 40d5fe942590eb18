//! A bounded cache of glyphs, and of the masks that they are drawn with.

use std::sync::Arc;

use foldhash::HashMap;
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::Vector;

use super::FontFile;
use super::fonts::{Font, FontId, Fonts, Glyph};
use crate::graphics::scene::Face;
use crate::raster::Mask;

/// A glyph can start at this many positions across a pixel.
pub(super) const SUBPIXELS: i32 = 4;
const MAX_MASK_BYTES: usize = 2 << 20;
const MAX_CHARACTERS: usize = 8192;
/// In ems. A damaged font could ask for a mask of gigabytes.
const LARGEST_GLYPH: f32 = 8.0;

/// A glyph's coverage, and where its top left lies from the pen.
pub(super) struct GlyphImage {
    pub(super) mask: Mask,
    pub(super) left: i32,
    pub(super) top: i32,
}

/// All that decides a [`GlyphImage`].
#[derive(PartialEq, Eq, Hash)]
struct ImageKey {
    font: FontId,
    glyph: u16,
    size_bits: u32,
    subpixel: i32,
}

/// A cache that is full is emptied, since a screen refills it in one frame.
#[derive(Default)]
pub(super) struct GlyphCache {
    fonts: Fonts,
    scaler: ScaleContext,
    glyphs: HashMap<(Face, char), Glyph>,
    /// The same for ASCII, by face and code, because a text asks for each of its glyphs up to three times.
    ascii: Vec<Option<Glyph>>,
    images: HashMap<ImageKey, GlyphImage>,
    image_bytes: usize,
}

impl GlyphCache {
    pub(super) fn set_font(&mut self, font: Option<&Arc<FontFile>>) {
        if font.map(Arc::as_ptr) != self.fonts.custom.as_ref().map(Arc::as_ptr) {
            *self = Self::default();
            self.fonts.custom = font.cloned();
        }
    }

    pub(super) fn has_custom_font(&self) -> bool {
        self.fonts.custom.is_some()
    }

    #[inline]
    pub(super) fn glyph(&mut self, face: Face, character: char) -> Glyph {
        let place = character.is_ascii().then_some(128 * face as usize + character as usize);
        match place.and_then(|place| *self.ascii.get(place)?) {
            Some(glyph) => glyph,
            None => self.look_up(face, character, place),
        }
    }

    fn look_up(&mut self, face: Face, character: char, ascii_place: Option<usize>) -> Glyph {
        if let Some(place) = ascii_place {
            self.ascii.resize(self.ascii.len().max(place + 1), None);
            return *self.ascii[place].insert(self.fonts.find(face, character));
        }
        if self.glyphs.len() > MAX_CHARACTERS {
            self.glyphs.clear();
        }
        *self.glyphs.entry((face, character)).or_insert_with(|| self.fonts.find(face, character))
    }

    /// The glyph at `size` pixels to the em, moved right by `subpixel` of the [`SUBPIXELS`].
    pub(super) fn image(&mut self, glyph: Glyph, size: f32, subpixel: i32) -> &GlyphImage {
        let key =
            ImageKey { font: glyph.font, glyph: glyph.id, size_bits: size.to_bits(), subpixel };
        if self.image_bytes > MAX_MASK_BYTES && !self.images.contains_key(&key) {
            self.images.clear();
            self.image_bytes = 0;
        }
        self.images.entry(key).or_insert_with(|| {
            let Font { file, weight, thickening, scale } =
                self.fonts.get(glyph.font).expect("it gave the glyph");
            let mut scaler =
                self.scaler.builder(file).size(size * scale).normalized_coords(weight).build();
            let is_huge = glyph.font.is_custom()
                && scaler.scale_outline(glyph.id).is_some_and(|outline| {
                    outline.bounds().width().max(outline.bounds().height()) > LARGEST_GLYPH * size
                });
            let sources: &[Source] = if is_huge { &[] } else { &[Source::Outline] };
            let image = Render::new(sources)
                .offset(Vector::new(subpixel as f32 / SUBPIXELS as f32, 0.0))
                .embolden(thickening * size)
                .render(&mut scaler, glyph.id)
                .unwrap_or_default();
            let place = image.placement;
            self.image_bytes += image.data.len() + size_of::<GlyphImage>();
            let mask = Mask::new(place.width, place.height, image.data);
            GlyphImage { mask, left: place.left, top: -place.top }
        })
    }
}
