//! The built-in fonts and a skin's font, which of them draws a character, and which characters none can.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use ttf_parser::{GlyphId, PlatformId, Tag};
use unicode_linebreak::{BreakClass, break_property};
use unicode_script::{Script, UnicodeScript};
use zeno::Bounds;

use super::CAP_HEIGHT;
use super::glyphs::Outline;
use crate::base::large_files::{self, CHINESE_FONT};
use crate::graphics::scene::Face;

/// How far the outlines of a font with no bold weight are thickened to make one, in ems.
const BOLD_THICKENING: f32 = 0.014;
/// How far the thin strokes of the Chinese font are thickened to match the Latin one, in ems.
const CHINESE_THICKENING: f32 = 0.004;
/// The offset that a symbol font adds to its character codes: it keeps U+0041 at U+F041.
const SYMBOL_BLOCK: u32 = 0xF000;
const WEIGHT_AXIS: Tag = Tag::from_bytes(b"wght");
/// The number of the glyph that every font shows for a character that it lacks.
const MISSING_GLYPH: u16 = 0;

/// How far a glyph of a skin's font may reach from its origin on the baseline, in ems. A damaged
/// font could ask for a mask of gigabytes, or draw outside the text's box.
const MAX_REACH: f32 = 3.0;
/// A glyph whose outline is narrower or lower than this many ems counts as blank.
const MIN_INK: f32 = 0.01;
/// A skin's letter or digit whose longer side is under this many ems is too small to read, so a
/// built-in font draws it instead.
const MIN_LETTER: f32 = 0.15;
/// The advance widths that a glyph of a skin's font may have, in ems. Outside this range, a
/// built-in font draws the character instead.
const ADVANCES: RangeInclusive<f32> = 0.05..=3.0;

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
    /// The fonts that are tried for a character of this face, in order. The monospaced face never
    /// uses a skin's font, because its characters have to fill a fixed grid.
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
    /// How far the outlines are grown on every side when rasterised, to look bolder, in ems.
    pub(super) thickening: f32,
    /// The length of one of the font's own units, in ems.
    unit: f32,
}

impl<'a> Font<'a> {
    /// The first font in a file, or `None` if the file is no font.
    fn parse(bytes: &'a [u8]) -> Option<Self> {
        let tables = ttf_parser::Face::parse(bytes, 0).ok()?;
        let unit = 1.0 / f32::from(tables.units_per_em());
        Some(Self { tables, thickening: 0.0, unit })
    }

    fn builtin(bytes: &'a [u8]) -> Self {
        Self::parse(bytes).expect("the built-in fonts are sound")
    }

    /// The font with its glyphs `factor` times as large.
    fn scaled(self, factor: f32) -> Self {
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

    /// Whether every table that the file lists lies within the file.
    fn is_whole(&self) -> bool {
        let file = self.tables.raw_face();
        let length = file.data.len() as u64;
        let mut records = file.table_records.into_iter();
        records.all(|table| u64::from(table.offset) + u64::from(table.length) <= length)
    }

    /// The number of the glyph for a character, if the font has one.
    fn glyph_id(&self, character: char) -> Option<u16> {
        let GlyphId(id) = self.tables.glyph_index(character).or_else(|| self.symbol(character))?;
        (id != MISSING_GLYPH).then_some(id)
    }

    /// Looks a character up in the font's Windows symbol table, if it has one. Many pixel fonts use
    /// that encoding and not Unicode.
    fn symbol(&self, character: char) -> Option<GlyphId> {
        let mut maps = self.tables.tables().cmap?.subtables.into_iter();
        let map =
            maps.find(|map| map.platform_id == PlatformId::Windows && map.encoding_id == 0)?;
        let code = u32::from(u8::try_from(character).ok()?);
        map.glyph_index(code).or_else(|| map.glyph_index(SYMBOL_BLOCK + code))
    }

    /// A glyph's advance width: the distance from its origin to the next glyph's, in ems.
    fn advance(&self, id: u16) -> f32 {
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
    /// The distance from this glyph's origin to the next glyph's, in ems.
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
    /// The font that `id` names, or `None` if that is the font of a skin that has none, or one that
    /// the page has yet to fetch.
    pub(super) fn get(&self, id: FontId) -> Option<Font<'_>> {
        let sans = || Font::builtin(damascene_fonts_inter::INTER_VARIABLE);
        let chinese = || {
            let compiled_in =
                || mupdf_fonts_droid::cjk_font(0, false).expect("the crate has this font").data;
            Font::parse(large_files::get(CHINESE_FONT, compiled_in)?)
        };
        Some(match id {
            FontId::Sans => sans().weighted(480.0),
            FontId::SansBold => sans().weighted(720.0),
            FontId::Mono => Font::parse(large_files::get("mono.ttf", dejavu::sans_mono::regular)?)?,
            FontId::Chinese => chinese()?.thickened(CHINESE_THICKENING),
            FontId::ChineseBold => chinese()?.thickened(BOLD_THICKENING),
            FontId::Custom => self.custom.as_ref()?.font().weighted(450.0),
            FontId::CustomBold => {
                let font = self.custom.as_ref()?.font();
                if font.tables.variation_axes().into_iter().any(|axis| axis.tag == WEIGHT_AXIS) {
                    font.weighted(700.0)
                } else {
                    font.thickened(BOLD_THICKENING)
                }
            }
        })
    }

    /// The glyph for a character, from the first of the face's fonts that can draw it, or else the
    /// missing-character sign. A control code is drawn as a space.
    pub(super) fn find(&self, face: Face, character: char) -> Glyph {
        let character = if character.is_control() { ' ' } else { character };
        let is_custom_bad = self.custom.as_ref().is_some_and(|font| font.fails_at(character));
        for &font_id in FontId::fallbacks(face) {
            // The page is not to fetch so large a font for a character that another may yet have.
            if matches!(font_id, FontId::Chinese | FontId::ChineseBold)
                && self.get(FontId::Mono).is_none()
            {
                break;
            }
            if is_custom_bad && matches!(font_id, FontId::Custom | FontId::CustomBold) {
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

/// A skin's font file, checked not to be cut short and to have at least one visible glyph.
pub(crate) struct FontFile {
    bytes: Vec<u8>,
    /// The factor that makes the font's capitals as high as those of the built-in font.
    scale: f32,
}

impl FontFile {
    /// Takes a TrueType or OpenType file, unless it is damaged or all its glyphs are blank.
    pub(crate) fn new(bytes: Vec<u8>) -> Option<Self> {
        let font = Font::parse(&bytes).filter(Font::is_whole)?;
        let scale = match font.glyph_id('H').and_then(|id| ink(&font, id)) {
            Some(capital) => (CAP_HEIGHT / -capital.min.y).clamp(0.5, 2.0),
            None => 1.0,
        };
        let font = font.scaled(scale);
        let draws_something =
            (1..font.tables.number_of_glyphs()).any(|id| ink(&font, id).is_some());
        draws_something.then_some(Self { bytes, scale })
    }

    fn font(&self) -> Font<'_> {
        Font::parse(&self.bytes).expect("the file has been parsed before").scaled(self.scale)
    }

    pub(crate) fn byte_count(&self) -> usize {
        self.bytes.len()
    }

    /// Whether the font has a glyph for a character, but one that is blank or far too large or
    /// small. A character that the font lacks gives `false`.
    pub(crate) fn fails_at(&self, character: char) -> bool {
        let font = self.font();
        let Some(id) = font.glyph_id(character) else { return false };
        let advance = font.advance(id);
        if has_no_width(character) {
            return advance > *ADVANCES.end();
        }
        if !ADVANCES.contains(&advance) {
            return true;
        }
        match ink(&font, id) {
            Some(ink) => character.is_alphanumeric() && ink.width().max(ink.height()) < MIN_LETTER,
            None => !character.is_whitespace(),
        }
    }
}

impl fmt::Debug for FontFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FontFile({} bytes)", self.bytes.len())
    }
}

/// The box round a glyph's outline, in ems, or `None` if the glyph is blank or far too large.
fn ink(font: &Font, id: u16) -> Option<Bounds> {
    let ink = font.outline(id, 1.0)?.bounds();
    let edges = [ink.min.x, ink.min.y, ink.max.x, ink.max.y];
    let is_near = edges.iter().all(|edge| edge.abs() <= MAX_REACH);
    let shows = ink.width().min(ink.height()) >= MIN_INK;
    (is_near && shows).then_some(ink)
}

/// Whether a character may rightly be blank and take no width: a combining accent, a control code,
/// a soft hyphen, or a zero-width space or joiner.
fn has_no_width(character: char) -> bool {
    use BreakClass::{CombiningMark, WordJoiner, ZeroWidthJoiner, ZeroWidthSpace};
    const SOFT_HYPHEN: char = '\u{AD}';
    let class = break_property(character.into());
    character.is_control()
        || character == SOFT_HYPHEN
        || matches!(class, CombiningMark | WordJoiner | ZeroWidthJoiner | ZeroWidthSpace)
}

/// Names the writing systems among `characters` that cannot be drawn: those that run from right to
/// left, need shaping, or are in no font. A missing symbol of no script is named as `U+XXXX`.
pub(crate) fn undrawable_scripts(
    characters: &BTreeSet<char>,
    custom: Option<&Arc<FontFile>>,
) -> BTreeSet<String> {
    let fonts = Fonts { custom: custom.cloned() };
    let mut names = BTreeSet::new();
    for &character in characters {
        let script = character.script();
        // A font that the page has yet to fetch may have the character.
        let is_missing = fonts.find(Face::Regular, character).is_missing()
            && fonts.get(FontId::Mono).and_then(|_| fonts.get(FontId::Chinese)).is_some();
        if needs_no_shaping(script) && !is_missing {
            continue;
        }
        names.insert(match script {
            Script::Common | Script::Inherited | Script::Unknown => {
                format!("U+{:04X}", u32::from(character))
            }
            _ => script.full_name().replace('_', " "),
        });
    }
    names
}

/// Whether a script can be drawn one character after another, from left to right.
fn needs_no_shaping(script: Script) -> bool {
    use Script::*;
    let is_shared = matches!(script, Common | Inherited | Unknown);
    let is_alphabet = matches!(script, Latin | Greek | Cyrillic | Armenian | Georgian | Tifinagh);
    let is_east_asian = matches!(script, Han | Hiragana | Katakana | Bopomofo | Hangul | Yi);
    let is_syllabary = matches!(script, Ethiopic | Cherokee | Canadian_Aboriginal | Vai);
    is_shared || is_alphabet || is_east_asian || is_syllabary
}
