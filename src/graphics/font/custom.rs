//! A skin's font.

use std::fmt;
use std::ops::RangeInclusive;

use swash::scale::ScaleContext;
use swash::text::{Category, Codepoint};
use swash::zeno::Bounds;
use swash::{CacheKey, FontRef};

use super::CAP_HEIGHT;

/// The size at which outlines are measured, in pixels to the em.
const MEASURING_SIZE: f32 = 1000.0;
/// How far from the pen a glyph may reach, in ems. A damaged font could ask for a mask of
/// gigabytes, or draw outside the text's box.
const FARTHEST_REACH: f32 = 3.0;
/// The width and the height of the smallest glyph that shows, in ems.
const SMALLEST_INK: f32 = 0.01;
/// The longer side of the smallest letter or digit that can be read, in ems.
const SMALLEST_LETTER: f32 = 0.15;
/// How far a glyph may move the pen, in ems.
const ADVANCES: RangeInclusive<f32> = 0.05..=3.0;

/// A font file that is whole and draws something.
pub(crate) struct FontFile {
    bytes: Vec<u8>,
    offset: u32,
    key: CacheKey,
    /// What makes its capitals as high as ours, for which every box was measured.
    pub(super) scale: f32,
}

impl FontFile {
    pub(crate) fn new(bytes: Vec<u8>) -> Option<Self> {
        let tables = read_fonts::FontRef::from_index(&bytes, 0).ok()?;
        let records = tables.table_directory().table_records();
        let is_whole = records
            .iter()
            .all(|it| u64::from(it.offset()) + u64::from(it.length()) <= bytes.len() as u64);
        let font = FontRef::from_index(&bytes, 0).filter(|_| is_whole)?;
        if font.metrics(&[]).units_per_em < 16 {
            return None;
        }
        let FontRef { offset, key, .. } = font;
        let mut file = Self { bytes, offset, key, scale: 1.0 };
        if let Some(capital) = file.ink(file.font().charmap().map('H')) {
            file.scale = (CAP_HEIGHT / capital.max.y).clamp(0.5, 2.0);
        }
        let mut glyphs = 0..file.font().metrics(&[]).glyph_count;
        glyphs.any(|glyph| file.ink(glyph).is_some()).then_some(file)
    }

    pub(super) fn font(&self) -> FontRef<'_> {
        FontRef { data: &self.bytes, offset: self.offset, key: self.key }
    }

    pub(crate) fn byte_count(&self) -> usize {
        self.bytes.len()
    }

    /// Whether the font claims a character, and would then draw it blank or out of all measure.
    pub(crate) fn fails_at(&self, character: char) -> bool {
        let glyph = self.font().charmap().map(character);
        if glyph == 0 {
            return false;
        }
        let advance = self.font().glyph_metrics(&[]).scale(self.scale).advance_width(glyph);
        let moves_pen = ADVANCES.contains(&advance);
        let ink = self.ink(glyph);
        let is_legible = |ink: Bounds| ink.width().max(ink.height()) >= SMALLEST_LETTER;
        let is_good = match character.category() {
            Category::SpaceSeparator => moves_pen,
            Category::Control | Category::Format | Category::NonspacingMark => {
                advance <= *ADVANCES.end()
            }
            _ if character.is_alphanumeric() => moves_pen && ink.is_some_and(is_legible),
            _ => moves_pen && ink.is_some(),
        };
        !is_good
    }

    /// The box round a glyph's outline, in ems. `None` if it is missing, blank or far too large.
    fn ink(&self, glyph: u16) -> Option<Bounds> {
        if glyph == 0 {
            return None;
        }
        let mut context = ScaleContext::new();
        let mut scaler = context.builder(self.font()).size(MEASURING_SIZE * self.scale).build();
        let Bounds { min, max } = scaler.scale_outline(glyph)?.bounds();
        let ink = Bounds::new(min / MEASURING_SIZE, max / MEASURING_SIZE);
        let edges = [ink.min.x, ink.min.y, ink.max.x, ink.max.y];
        let is_near = edges.iter().all(|edge| edge.abs() <= FARTHEST_REACH);
        (is_near && ink.width().min(ink.height()) >= SMALLEST_INK).then_some(ink)
    }
}

impl fmt::Debug for FontFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FontFile({} bytes)", self.bytes.len())
    }
}
