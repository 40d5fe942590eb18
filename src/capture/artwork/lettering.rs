//! The texts that a skin's font or translations would keep from showing as they are meant.

use std::collections::BTreeSet;

use crate::base::language::{BUILTIN, Label, Language, tr};
use crate::graphics::font::undrawable_scripts;
use crate::graphics::skin::Skin;

/// How many characters or scripts a warning names.
const MAX_NAMED: usize = 12;

/// Each translation is parsed to check it, until they add up to so many bytes. Ours have about 30 KB.
const MAX_CHECKED_BYTES: usize = 4 << 20;

/// What is wrong with a skin's translations and font, in sentences.
#[derive(Default)]
pub(crate) struct Lettering {
    /// The mistakes in the translations. Those of the language in use are told when it is loaded.
    pub(crate) mistakes: Vec<String>,
    /// The scripts that we cannot draw, and the characters that the font cannot.
    pub(crate) hard_to_see: Vec<String>,
}

/// Checks a skin's translations, one at a time, and its font.
pub(crate) fn check_lettering(skin: &Skin, language: &Language) -> Lettering {
    let mut warnings = Lettering::default();
    let mut used = BTreeSet::from_iter(' '..='~');
    used.extend(BUILTIN.iter().flat_map(|(_, source)| characters(source)));
    let mut checked_bytes = 0;
    let mut unchecked = Vec::new();
    for translation in &skin.translations {
        let is_in_use = translation.code().to_string() == language.code();
        if !is_in_use && checked_bytes >= MAX_CHECKED_BYTES {
            unchecked.push(translation.code().to_string());
            continue;
        }
        let source = translation.source();
        checked_bytes += source.len();
        if !is_in_use {
            warnings.mistakes.extend(translation.mistakes());
        }
        let own = characters(&source);
        let scripts = undrawable_scripts(&own, skin.font.as_ref());
        if !scripts.is_empty() {
            let file = translation.path().display();
            let names = list(scripts);
            let warning = tr("script-undrawable").with("file", &file).with("name", &names);
            warnings.hard_to_see.push(warning.to_text(language));
        }
        used.extend(own);
    }
    if !unchecked.is_empty() {
        let codes = list(unchecked);
        warnings.mistakes.push(format!(
            "too many translations to check at once; add --lang for each of {codes}"
        ));
    }
    if let Some(font) = &skin.font {
        let failures = used.into_iter().filter(|&character| font.fails_at(character));
        let names = list(failures.map(|character| format!("{character:?}")));
        if !names.is_empty() {
            let file = skin.font_path.display();
            let warning = tr("font-blank").with("file", &file).with("name", &names);
            warnings.hard_to_see.push(warning.to_text(language));
        }
    }
    warnings
}

/// The characters of a Fluent text, without its comments.
fn characters(source: &str) -> BTreeSet<char> {
    let mut characters = BTreeSet::new();
    characters.extend(source.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars));
    characters
}

fn list(names: impl IntoIterator<Item = String>) -> String {
    let mut names = Vec::from_iter(names);
    if names.len() > MAX_NAMED {
        names.truncate(MAX_NAMED);
        names.push("…".into());
    }
    names.join(", ")
}
