//! The texts that a skin's font or translations would keep from showing as they are meant.

use std::collections::BTreeSet;

use crate::base::language::{BUILTIN, Label, Language, tr};
use crate::graphics::font::undrawable_scripts;
use crate::graphics::skin::Skin;

/// How many characters or scripts a warning names.
const MOST_NAMED: usize = 12;

/// A sentence for each translation that we cannot draw, and one for a font that needs ours.
pub(crate) fn lettering_warnings(skin: &Skin, language: &Language) -> Vec<String> {
    let mut warnings = Vec::new();
    let mut used = BTreeSet::from_iter(' '..='~');
    used.extend(BUILTIN.iter().flat_map(|(_, source)| characters(source)));
    for translation in &skin.translations {
        let own = characters(&translation.source());
        let scripts = undrawable_scripts(&own, skin.font.as_ref());
        if !scripts.is_empty() {
            let (file, names) = (translation.path().display(), list(scripts));
            let warning = tr("script-undrawable").with("file", &file).with("name", &names);
            warnings.push(warning.to_text(language));
        }
        used.extend(own);
    }
    if let Some(font) = &skin.font {
        let failures = used.into_iter().filter(|&character| font.fails_at(character));
        let names = list(failures.map(|character| format!("{character:?}")));
        if !names.is_empty() {
            let file = skin.font_path.display();
            let warning = tr("font-blank").with("file", &file).with("name", &names);
            warnings.push(warning.to_text(language));
        }
    }
    warnings
}

/// Those of a Fluent text, without its comments.
fn characters(source: &str) -> BTreeSet<char> {
    let mut characters = BTreeSet::new();
    characters.extend(source.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars));
    characters
}

fn list(names: impl IntoIterator<Item = String>) -> String {
    let mut names = Vec::from_iter(names);
    if names.len() > MOST_NAMED {
        names.truncate(MOST_NAMED);
        names.push("…".into());
    }
    names.join(", ")
}
