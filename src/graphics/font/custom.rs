//! A skin's font, and the checks that tell which of a skin's characters cannot be drawn.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use unicode_linebreak::{BreakClass, break_property};
use unicode_script::{Script, UnicodeScript};
use zeno::Bounds;

use super::CAP_HEIGHT;
use super::fonts::{Font, Fonts};
use crate::graphics::scene::Face;

/// How far from the pen a glyph may reach, in ems. A damaged font could ask for a mask of
/// gigabytes, or draw outside the text's box.
const MAX_REACH: f32 = 3.0;
/// The width and the height of the smallest glyph that shows, in ems.
const MIN_INK: f32 = 0.01;
/// The longer side of the smallest letter or digit that can be read, in ems.
const MIN_LETTER: f32 = 0.15;
/// How far a glyph may move the pen, in ems.
const ADVANCES: RangeInclusive<f32> = 0.05..=3.0;

/// A font file that is whole and draws something.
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
        let draws_something = (1..font.glyph_count()).any(|id| ink(&font, id).is_some());
        draws_something.then_some(Self { bytes, scale })
    }

    pub(super) fn font(&self) -> Font<'_> {
        Font::parse(&self.bytes).expect("the file has been parsed before").scaled(self.scale)
    }

    pub(crate) fn byte_count(&self) -> usize {
        self.bytes.len()
    }

    /// Whether the font claims a character, and would then draw it blank or far too large or small.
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

/// Whether a character is an accent or a control code, which need neither move the pen nor show.
fn has_no_width(character: char) -> bool {
    use BreakClass::{CombiningMark, WordJoiner, ZeroWidthJoiner, ZeroWidthSpace};
    const SOFT_HYPHEN: char = '\u{AD}';
    let class = break_property(character.into());
    character.is_control()
        || character == SOFT_HYPHEN
        || matches!(class, CombiningMark | WordJoiner | ZeroWidthJoiner | ZeroWidthSpace)
}

/// Names the scripts of the characters that run from right to left, change shape beside their
/// neighbours, or are in no font. A missing symbol, which has no script, stands for itself.
pub(crate) fn undrawable_scripts(
    characters: &BTreeSet<char>,
    custom: Option<&Arc<FontFile>>,
) -> BTreeSet<String> {
    let fonts = Fonts { custom: custom.cloned() };
    let mut names = BTreeSet::new();
    for &character in characters {
        let script = character.script();
        if needs_no_shaping(script) && !fonts.find(Face::Regular, character).is_missing() {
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
