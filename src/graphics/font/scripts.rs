//! The writing systems that the typesetter cannot draw.

use std::collections::BTreeSet;
use std::sync::Arc;

use swash::text::{BidiClass, Codepoint, Script};

use super::FontFile;
use super::fonts::Fonts;
use crate::graphics::scene::Face;

/// Names the scripts of those characters that run from right to left, change shape beside their
/// neighbours, or are in no font. A missing symbol, which has no script, stands for itself.
pub(crate) fn undrawable_scripts(
    characters: &BTreeSet<char>,
    custom: Option<&Arc<FontFile>>,
) -> BTreeSet<String> {
    let mut fonts = Fonts::default();
    fonts.custom = custom.cloned();
    let is_missing = |character| fonts.find(Face::Regular, character).id == 0;
    let undrawable = characters.iter().copied().filter(|&c| needs_shaping(c) || is_missing(c));
    undrawable.map(script_name).collect()
}

fn needs_shaping(character: char) -> bool {
    let is_right_to_left = matches!(character.bidi_class(), BidiClass::R | BidiClass::AL);
    is_right_to_left || character.script().is_complex()
}

fn script_name(character: char) -> String {
    match character.script() {
        Script::Common | Script::Inherited | Script::Unknown => {
            format!("U+{:04X}", u32::from(character))
        }
        script => script.name().into(),
    }
}
