//! The built-in fonts, and which font draws a character.

use std::sync::Arc;

use ttf_parser::{GlyphId, PlatformId, Tag};

use super::FontFile;
use super::glyphs::Outline;
use crate::graphics::scene::Face;

/// How far the outlines of a font with no bold weight are thickened to make one, in ems.
const BOLD_THICKENING: f32 = 0.014;
/// How far the thin strokes of the Chinese font are thickened to match the Latin one, in ems.
const CHINESE_THICKENING: f32 = 0.004;
/// The code point at which a symbol font keeps the characters from U+0000 on.
const SYMBOL_BLOCK: u32 = 0xF000;
const WEIGHT_AXIS: Tag = Tag::from_bytes(b"wght");
/// The number of the glyph that every font shows for a character that it lacks.
const MISSING_GLYPH: u16 = 0;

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
    fn is_custom(self) -> bool {
        matches!(self, Self::Custom | Self::CustomBold)
    }

    /// The fonts in which a face looks for a character, in order. A skin's font never draws a
    /// console's text, because that has to fill its cells.
    fn fallbacks(face: Face) -> &'static [Self] {
        match face {
            Face::Regular => &[Self::Custom, Self::Sans, Self::Mono, Self::Chinese],
            Face::Bold => &[Self::CustomBold, Self::SansBold, Self::Mono, Self::ChineseBold],
            Face::Mono => &[Self::Mono, Self::Sans, Self::Chinese],
        }
    }
}

/// A parsed font, set to one weight. Parsing only finds the font's tables, and so is cheap.
pub(super) struct Font<'a> {
    tables: ttf_parser::Face<'a>,
    /// How far the outlines are to be thickened, in ems.
    pub(super) thickening: f32,
    /// The length of one of the font's own units, in ems.
    unit: f32,
}

impl<'a> Font<'a> {
    /// The first font in a file, or `None` if the file is no font.
    pub(super) fn parse(bytes: &'a [u8]) -> Option<Self> {
        let tables = ttf_parser::Face::parse(bytes, 0).ok()?;
        let unit = 1.0 / f32::from(tables.units_per_em());
        Some(Self { tables, thickening: 0.0, unit })
    }

    fn builtin(bytes: &'a [u8]) -> Self {
        Self::parse(bytes).expect("the built-in fonts are sound")
    }

    /// The font with its glyphs `factor` times as large.
    pub(super) fn scaled(self, factor: f32) -> Self {
        Self { unit: self.unit * factor, ..self }
    }

    /// The font at a weight, where 400 is regular and 700 is bold. Only a variable font changes.
    fn weighted(mut self, weight: f32) -> Self {
        self.tables.set_variation(WEIGHT_AXIS, weight);
        self
    }

    fn thickened(self, thickening: f32) -> Self {
        Self { thickening, ..self }
    }

    fn has_weights(&self) -> bool {
        self.tables.variation_axes().into_iter().any(|axis| axis.tag == WEIGHT_AXIS)
    }

    /// Whether every table that the file lists lies within the file.
    pub(super) fn is_whole(&self) -> bool {
        let file = self.tables.raw_face();
        let length = file.data.len() as u64;
        let mut records = file.table_records.into_iter();
        records.all(|table| u64::from(table.offset) + u64::from(table.length) <= length)
    }

    pub(super) fn glyph_count(&self) -> u16 {
        self.tables.number_of_glyphs()
    }

    /// The number of the glyph for a character, if the font has one.
    pub(super) fn glyph_id(&self, character: char) -> Option<u16> {
        let GlyphId(id) = self.tables.glyph_index(character).or_else(|| self.symbol(character))?;
        (id != MISSING_GLYPH).then_some(id)
    }

    /// The glyph for a character in a symbol font, as which many pixel fonts are saved.
    fn symbol(&self, character: char) -> Option<GlyphId> {
        let mut maps = self.tables.tables().cmap?.subtables.into_iter();
        let map =
            maps.find(|map| map.platform_id == PlatformId::Windows && map.encoding_id == 0)?;
        let code = u32::from(u8::try_from(character).ok()?);
        map.glyph_index(code).or_else(|| map.glyph_index(SYMBOL_BLOCK + code))
    }

    /// How far a glyph moves the pen, in ems.
    pub(super) fn advance(&self, id: u16) -> f32 {
        self.unit * f32::from(self.tables.glyph_hor_advance(GlyphId(id)).unwrap_or(0))
    }

    /// The outline of a glyph at `size` pixels to the em, or `None` if the glyph is blank or damaged.
    pub(super) fn outline(&self, id: u16, size: f32) -> Option<Outline> {
        let mut outline = Outline::new(self.unit * size);
        self.tables.outline_glyph(GlyphId(id), &mut outline)?;
        Some(outline)
    }
}

/// One character of one font.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub(super) font: FontId,
    /// The glyph's number in its font.
    pub(super) id: u16,
    /// How far the glyph moves the pen, in ems.
    pub(super) advance: f32,
}

impl Glyph {
    /// Whether this is the sign for a character that no font has.
    pub(super) fn is_missing(self) -> bool {
        self.id == MISSING_GLYPH
    }
}

/// The built-in fonts, and the skin's font if it has one.
#[derive(Default)]
pub(super) struct Fonts {
    pub(super) custom: Option<Arc<FontFile>>,
}

impl Fonts {
    /// The font with this identity, or `None` for the font of a skin that has none.
    pub(super) fn get(&self, id: FontId) -> Option<Font<'_>> {
        let sans = || Font::builtin(damascene_fonts_inter::INTER_VARIABLE);
        let chinese = || {
            let font = mupdf_fonts_droid::cjk_font(0, false).expect("the crate has this font");
            Font::builtin(font.data)
        };
        Some(match id {
            FontId::Sans => sans().weighted(480.0),
            FontId::SansBold => sans().weighted(720.0),
            FontId::Mono => Font::builtin(dejavu::sans_mono::regular()),
            FontId::Chinese => chinese().thickened(CHINESE_THICKENING),
            FontId::ChineseBold => chinese().thickened(BOLD_THICKENING),
            FontId::Custom => self.custom.as_ref()?.font().weighted(450.0),
            FontId::CustomBold => {
                let font = self.custom.as_ref()?.font();
                if font.has_weights() {
                    font.weighted(700.0)
                } else {
                    font.thickened(BOLD_THICKENING)
                }
            }
        })
    }

    /// A character from the first of the face's fonts that draws it. A control code is a space.
    pub(super) fn find(&self, face: Face, character: char) -> Glyph {
        let character = if character.is_control() { ' ' } else { character };
        let is_custom_bad = self.custom.as_ref().is_some_and(|font| font.fails_at(character));
        for &font_id in FontId::fallbacks(face) {
            if font_id.is_custom() && is_custom_bad {
                continue;
            }
            if let Some(font) = self.get(font_id)
                && let Some(id) = font.glyph_id(character)
            {
                return Glyph { font: font_id, id, advance: font.advance(id) };
            }
        }
        let sans = self.get(FontId::Sans).expect("it is built in");
        Glyph { font: FontId::Sans, id: MISSING_GLYPH, advance: sans.advance(MISSING_GLYPH) }
    }
}
