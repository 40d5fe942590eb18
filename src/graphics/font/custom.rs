//! A skin's font.

use std::fmt;

use swash::scale::ScaleContext;
use swash::{CacheKey, FontRef};

/// A font file that is whole and has outlines.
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
        let mut context = ScaleContext::new();
        let mut scaler = context.builder(font).size(1000.0).build();
        if !scaler.has_outlines() || font.metrics(&[]).units_per_em < 16 {
            return None;
        }
        let capital = Some(font.charmap().map('H')).filter(|&id| id != 0);
        let height = capital.and_then(|id| scaler.scale_outline(id)).map(|it| it.bounds().max.y);
        let scale =
            height.map_or(1.0, |it| (1000.0 * super::CAP_HEIGHT / it.max(1.0)).clamp(0.5, 2.0));
        let FontRef { offset, key, .. } = font;
        Some(Self { bytes, offset, key, scale })
    }

    pub(super) fn font(&self) -> FontRef<'_> {
        FontRef { data: &self.bytes, offset: self.offset, key: self.key }
    }
}

impl fmt::Debug for FontFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FontFile({} bytes)", self.bytes.len())
    }
}
