//! The fonts, and which of them draws a character.

use std::sync::Arc;

use swash::{FontRef, NormalizedCoord};

use super::FontFile;
use crate::graphics::scene::Face;

/// One font file at one weight.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum FontId {
    Sans,
    SansBold,
    Mono,
    Chinese,
    ChineseBold,
    Custom,
    CustomBold,
}

impl FontId {
    const BUILTIN: [Self; 5] =
        [Self::Sans, Self::SansBold, Self::Mono, Self::Chinese, Self::ChineseBold];

    pub(super) fn is_custom(self) -> bool {
        matches!(self, Self::Custom | Self::CustomBold)
    }

    /// The fonts in which a face looks for a character, in order. A console's text stays ours,
    /// because it has to fill its cells.
    fn fallbacks(face: Face) -> &'static [Self] {
        match face {
            Face::Regular => &[Self::Custom, Self::Sans, Self::Mono, Self::Chinese],
            Face::Bold => &[Self::CustomBold, Self::SansBold, Self::Mono, Self::ChineseBold],
            Face::Mono => &[Self::Mono, Self::Sans, Self::Chinese],
        }
    }
}

#[derive(Clone)]
pub(super) struct Font<'a> {
    pub(super) file: FontRef<'a>,
    /// Its place on the weight axis of a variable font.
    pub(super) weight: Vec<NormalizedCoord>,
    /// How far to thicken the outlines of a font that has no such axis, in ems.
    pub(super) thickening: f32,
    pub(super) scale: f32,
}

impl<'a> Font<'a> {
    fn new(file: FontRef<'a>, weight: f32, thickening: f32) -> Self {
        let weight = file.variations().normalized_coords([("wght", weight)]).collect();
        Self { file, weight, thickening, scale: 1.0 }
    }

    fn builtin(id: FontId) -> Self {
        let sans = damascene_fonts_inter::INTER_VARIABLE;
        let chinese = mupdf_fonts_droid::cjk_font(0, false).expect("the crate has one").data;
        let (bytes, weight, thickening) = match id {
            FontId::Sans | FontId::Custom => (sans, 480.0, 0.0),
            FontId::SansBold | FontId::CustomBold => (sans, 720.0, 0.0),
            FontId::Mono => (dejavu::sans_mono::regular(), 400.0, 0.0),
            FontId::Chinese => (chinese, 400.0, 0.004),
            FontId::ChineseBold => (chinese, 400.0, 0.014),
        };
        Self::new(
            FontRef::from_index(bytes, 0).expect("the built-in fonts are sound"),
            weight,
            thickening,
        )
    }

    fn custom(custom: &'a FontFile, is_bold: bool) -> Self {
        let file = custom.font();
        let has_weights =
            file.variations().any(|axis| axis.tag() == swash::tag_from_bytes(b"wght"));
        let thickening = if is_bold && !has_weights { 0.014 } else { 0.0 };
        Self {
            scale: custom.scale,
            ..Self::new(file, if is_bold { 700.0 } else { 450.0 }, thickening)
        }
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
pub(super) struct Fonts {
    builtin: [Font<'static>; FontId::BUILTIN.len()],
    pub(super) custom: Option<Arc<FontFile>>,
}

impl Default for Fonts {
    fn default() -> Self {
        Self { builtin: FontId::BUILTIN.map(Font::builtin), custom: None }
    }
}

impl Fonts {
    /// `None` for a custom font that is not there.
    pub(super) fn get(&self, id: FontId) -> Option<Font<'_>> {
        let custom = || Some(Font::custom(self.custom.as_ref()?, id == FontId::CustomBold));
        self.builtin.get(id as usize).cloned().or_else(custom)
    }

    /// The character from the first of the face's fonts that draws it. A control code is a space.
    pub(super) fn find(&self, face: Face, character: char) -> Glyph {
        let character = if character.is_control() { ' ' } else { character };
        let is_custom_bad = self.custom.as_ref().is_some_and(|font| font.fails_at(character));
        let glyph = |font: FontId| {
            let Font { file, weight, scale, .. } = self.get(font)?;
            let id = file.charmap().map(character);
            Some(Glyph {
                font,
                id,
                advance: file.glyph_metrics(&weight).scale(scale).advance_width(id),
            })
        };
        let fonts = FontId::fallbacks(face).iter().copied();
        let mut found = fonts.filter(|font| !(font.is_custom() && is_custom_bad)).filter_map(glyph);
        found.find(|glyph| glyph.id != 0).or_else(|| glyph(FontId::Sans)).expect("it is built in")
    }
}
