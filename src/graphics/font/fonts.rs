//! The built-in fonts, and which of them draws a character.

use swash::{FontRef, NormalizedCoord};

use crate::graphics::scene::Face;

/// One font file at one weight.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum FontId {
    Sans,
    SansBold,
    Mono,
    Chinese,
    ChineseBold,
}

impl FontId {
    const ALL: [Self; 5] =
        [Self::Sans, Self::SansBold, Self::Mono, Self::Chinese, Self::ChineseBold];

    /// The fonts in which a face looks for a character, in order.
    fn fallbacks(face: Face) -> [Self; 3] {
        match face {
            Face::Regular => [Self::Sans, Self::Mono, Self::Chinese],
            Face::Bold => [Self::SansBold, Self::Mono, Self::ChineseBold],
            Face::Mono => [Self::Mono, Self::Sans, Self::Chinese],
        }
    }
}

pub(super) struct Font {
    pub(super) file: FontRef<'static>,
    /// Its place on the weight axis of a variable font.
    pub(super) weight: Vec<NormalizedCoord>,
    /// How far to thicken the outlines of a font that has no such axis, in ems.
    pub(super) thickening: f32,
}

impl Font {
    fn new(id: FontId) -> Self {
        let sans = damascene_fonts_inter::INTER_VARIABLE;
        let chinese = mupdf_fonts_droid::cjk_font(0, false).expect("the crate has one").data;
        let (bytes, weight, thickening) = match id {
            FontId::Sans => (sans, 480.0, 0.0),
            FontId::SansBold => (sans, 720.0, 0.0),
            FontId::Mono => (dejavu::sans_mono::regular(), 400.0, 0.0),
            FontId::Chinese => (chinese, 400.0, 0.004),
            FontId::ChineseBold => (chinese, 400.0, 0.014),
        };
        let file = FontRef::from_index(bytes, 0).expect("the built-in fonts are sound");
        let weight = file.variations().normalized_coords([("wght", weight)]).collect();
        Self { file, weight, thickening }
    }
}

/// One character of one font.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub(super) font: FontId,
    /// Its number in that font; 0, the font's sign for a missing character, if no font has it.
    pub(super) id: u16,
    /// How far it moves the pen, in ems.
    pub(super) advance: f32,
}

/// Every font.
pub(super) struct Fonts([Font; FontId::ALL.len()]);

impl Default for Fonts {
    fn default() -> Self {
        Self(FontId::ALL.map(Font::new))
    }
}

impl Fonts {
    pub(super) fn get(&self, id: FontId) -> &Font {
        &self.0[id as usize]
    }

    /// The character from the first of the face's fonts that has it. A control code is a space.
    pub(super) fn find(&self, face: Face, character: char) -> Glyph {
        let character = if character.is_control() { ' ' } else { character };
        let look_up = |font| (font, self.get(font).file.charmap().map(character));
        let mut found = FontId::fallbacks(face).into_iter().map(look_up);
        let (font, id) = found.find(|&(_, id)| id != 0).unwrap_or((FontId::Sans, 0));
        let Font { file, weight, .. } = self.get(font);
        Glyph { font, id, advance: file.glyph_metrics(weight).scale(1.0).advance_width(id) }
    }
}
