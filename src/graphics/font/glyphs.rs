//! Characters to outlines, and outlines to masks.

use foldhash::HashMap;
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::Vector;
use swash::{FontRef, NormalizedCoord};

use crate::graphics::scene::Face;
use crate::raster::Mask;

/// A glyph is drawn at this many positions within a pixel.
pub(super) const PHASES: i32 = 4;
const MOST_MASK_BYTES: usize = 2 << 20;
const MOST_CHARACTERS: usize = 8192;

struct Font {
    data: FontRef<'static>,
    weight: Vec<NormalizedCoord>,
    /// How far to thicken the outlines of a font that has no bold of its own, in ems.
    thickening: f32,
}

impl Font {
    fn new(bytes: &'static [u8], weight: f32, thickening: f32) -> Self {
        let data = FontRef::from_index(bytes, 0).expect("the built-in fonts are sound");
        let weight = data.variations().normalized_coords([("wght", weight)]).collect();
        Self { data, weight, thickening }
    }
}

/// One character of one face. Lengths are in ems.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    font: usize,
    /// 0 if no font has the character.
    pub(super) id: u16,
    pub(super) advance: f32,
}

/// A glyph's coverage, and where its top left lies from the pen.
pub(super) struct Stamp {
    pub(super) mask: Mask,
    pub(super) left: i32,
    pub(super) top: i32,
}

/// The fonts, with bounded caches of what has been taken from them.
pub(super) struct Glyphs {
    fonts: [Font; 5],
    scaler: ScaleContext,
    glyphs: HashMap<(Face, char), Glyph>,
    stamps: HashMap<(usize, u16, u32, i32), Stamp>,
    stamp_bytes: usize,
}

impl Default for Glyphs {
    fn default() -> Self {
        let latin = damascene_fonts_inter::INTER_VARIABLE;
        let chinese = mupdf_fonts_droid::cjk_font(0, false).expect("the crate has one").data;
        Self {
            fonts: [
                Font::new(latin, 480.0, 0.0),
                Font::new(latin, 720.0, 0.0),
                Font::new(dejavu::sans_mono::regular(), 400.0, 0.0),
                Font::new(chinese, 400.0, 0.004),
                Font::new(chinese, 400.0, 0.014),
            ],
            scaler: ScaleContext::new(),
            glyphs: HashMap::default(),
            stamps: HashMap::default(),
            stamp_bytes: 0,
        }
    }
}

/// The fonts in which a face looks for a character, in order.
fn fallbacks(face: Face) -> [usize; 3] {
    match face {
        Face::Regular => [0, 2, 3],
        Face::Bold => [1, 2, 4],
        Face::Mono => [2, 0, 3],
    }
}

impl Glyphs {
    pub(super) fn glyph(&mut self, face: Face, character: char) -> Glyph {
        if self.glyphs.len() > MOST_CHARACTERS {
            self.glyphs.clear();
        }
        *self.glyphs.entry((face, character)).or_insert_with(|| {
            let character = if character.is_control() { ' ' } else { character };
            let has_it = |&font: &usize| self.fonts[font].data.charmap().map(character) != 0;
            let font = fallbacks(face).into_iter().find(has_it).unwrap_or(0);
            let Font { data, weight, .. } = &self.fonts[font];
            let id = data.charmap().map(character);
            Glyph { font, id, advance: data.glyph_metrics(weight).scale(1.0).advance_width(id) }
        })
    }

    pub(super) fn stamp(&mut self, glyph: Glyph, size: f32, phase: i32) -> &Stamp {
        let key = (glyph.font, glyph.id, size.to_bits(), phase);
        if self.stamp_bytes > MOST_MASK_BYTES && !self.stamps.contains_key(&key) {
            self.stamps.clear();
            self.stamp_bytes = 0;
        }
        self.stamps.entry(key).or_insert_with(|| {
            let font = &self.fonts[glyph.font];
            let mut scaler =
                self.scaler.builder(font.data).size(size).normalized_coords(&font.weight).build();
            let image = Render::new(&[Source::Outline])
                .offset(Vector::new(phase as f32 / PHASES as f32, 0.0))
                .embolden(font.thickening * size)
                .render(&mut scaler, glyph.id)
                .unwrap_or_default();
            let place = image.placement;
            self.stamp_bytes += image.data.len() + size_of::<Stamp>();
            Stamp {
                mask: Mask::new(place.width, place.height, image.data),
                left: place.left,
                top: -place.top,
            }
        })
    }
}
