//! `settings.toml`, which the settings screen and a person can both edit.

use std::io;

use serde::{Deserialize, Deserializer, Serialize};
use toml_edit::{DocumentMut, Item, TableLike};

use super::document::{Document, Flaw, VERSION};
use crate::base::size::FrameSize;
use crate::engine::controls::Bindings;

/// What a new file starts from, so that it explains itself.
const TEMPLATE: &str = r#"# Centicade's settings. A line that is left out has its usual value.
# Add language = "en", "vi" or "zh" to choose one other than the system's.
version = 1
# From 0 to 100.
volume = 70
muted = false
reduced_motion = false
# That of the window that the menu opens.
window_size = "960x720"
# On Windows and macOS.
always_on_top = false

# Your own keys, such as pause = ["P", "Tab"], for: left right up down action undo redo
# hint pause restart legend mute quit capture meter.
[keys]
"#;

/// The player's preferences.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    version: u32,
    /// `None` follows the system.
    pub(crate) language: Option<String>,
    #[serde(deserialize_with = "percentage")]
    pub(crate) volume: u8,
    pub(crate) muted: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) window_size: FrameSize,
    pub(crate) always_on_top: bool,
    pub(crate) keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            volume: 70,
            muted: false,
            reduced_motion: false,
            window_size: FrameSize(960, 720),
            always_on_top: false,
            keys: Bindings::default(),
        }
    }
}

fn percentage<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    match i64::deserialize(deserializer)? {
        value @ 0..=100 => Ok(value as u8),
        value => Err(serde::de::Error::custom(format!("{value} is not from 0 to 100"))),
    }
}

/// The text in lower case, but for its comments. No name or value depends on letter case.
fn folded(text: &str) -> String {
    let fold = |line: &str| {
        let (setting, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        setting.to_lowercase() + comment + "\n"
    };
    text.lines().map(fold).collect()
}

/// Makes in `file` the changes that lead from `old` to `new`, and no others.
fn carry_over(old: &dyn TableLike, new: &dyn TableLike, file: &mut dyn TableLike) {
    let spelled = |file: &dyn TableLike, name: &str| {
        let mut names = file.iter().map(|(spelled, _)| spelled);
        names.find(|spelled| spelled.eq_ignore_ascii_case(name)).unwrap_or(name).to_string()
    };
    for (name, _) in old.iter().filter(|(name, _)| !new.contains_key(name)) {
        file.remove(&spelled(file, name));
    }
    for (name, item) in new.iter() {
        let old = old.get(name);
        if old.map(Item::to_string) == Some(item.to_string()) {
            continue;
        }
        let slot = file.entry(&spelled(file, name)).or_insert(item.clone());
        if let (Some(old), Some(new), Some(file)) =
            (old.and_then(Item::as_table_like), item.as_table_like(), slot.as_table_like_mut())
        {
            carry_over(old, new, file);
        } else if let (Some(slot), Some(value)) = (slot.as_value_mut(), item.as_value()) {
            let comments = std::mem::replace(slot, value.clone()).decor().clone();
            *slot.decor_mut() = comments;
        }
    }
}

impl Document for Settings {
    const FILE: &str = "settings.toml";

    fn parse(text: &str) -> Result<Self, Flaw> {
        let text = folded(text);
        let damaged = |span: Option<std::ops::Range<usize>>, cause: &str| {
            let before = text.bytes().take(span.map_or(0, |span| span.start));
            Flaw::Damaged(format!(
                "line {}: {cause}",
                1 + before.filter(|&byte| byte == b'\n').count()
            ))
        };
        let file: DocumentMut = text
            .parse()
            .map_err(|error: toml_edit::TomlError| damaged(error.span(), error.message()))?;
        if file.get("version").and_then(|version| version.as_integer()) > Some(VERSION.into()) {
            return Err(Flaw::Newer);
        }
        toml_edit::de::from_str(&text).map_err(|error| damaged(error.span(), error.message()))
    }

    /// Changes only the lines whose values differ, so that a person's comments stay.
    fn print(&self, old_text: &str) -> io::Result<String> {
        let old_text = if old_text.is_empty() { TEMPLATE } else { old_text };
        let as_toml =
            |settings: &Self| toml_edit::ser::to_document(settings).map_err(io::Error::other);
        let (old, new) = (as_toml(&Self::parse(old_text).unwrap_or_default())?, as_toml(self)?);
        let mut file: DocumentMut =
            old_text.parse().or_else(|_| folded(old_text).parse()).map_err(io::Error::other)?;
        carry_over(old.as_table(), new.as_table(), file.as_table_mut());
        Ok(file.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::controls::{Control, Key};

    fn parse(text: &str) -> Result<Settings, String> {
        Settings::parse(text).map_err(|flaw| match flaw {
            Flaw::Newer => "newer".into(),
            Flaw::Damaged(cause) => cause,
        })
    }

    #[test]
    fn the_template_gives_the_usual_settings() {
        assert_eq!(parse(TEMPLATE), Ok(Settings::default()));
    }

    #[test]
    fn a_file_as_people_type_it_reads_like_a_clean_one() {
        let clean = parse("language = \"vi\"\nmuted = true\n[keys]\npause = [\"Tab\"]\n").unwrap();
        assert_eq!(
            (clean.language.clone(), clean.keys.control(Key::Tab)),
            (Some("vi".into()), Some(Control::Pause))
        );
        assert_eq!(
            parse("\r\nLanguage\t= \"VI\"  \r\n\r\nMUTED = True\r\n[Keys]\r\nPause = ['tab']"),
            Ok(clean.clone())
        );
        assert_eq!(parse("language = 'vi'\nmuted = true\nkeys.pause = 'Tab'"), Ok(clean));
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, message) in [
            ("\nvolume = 101", "line 2: 101 is not from 0 to 100"),
            ("volum = 1", "line 1: unknown field `volum`"),
            ("\n\nlanguage = vi", "line 3: "),
            ("window_size = \"big\"", "line 1: write WxH"),
            ("[keys]\nleft = [\"Esc\"]", "line 2: \"esc\" cannot be bound"),
            ("[keys]\nleft = 1", "line 2: invalid type: integer `1`, expected keys in quotes"),
            ("[keys]\nquit = [\"Up\"]", "line 1: Up works the menus"),
            ("version = 2\nnovelty = true", "newer"),
        ] {
            let error = parse(text).unwrap_err();
            assert!(error.starts_with(message), "{text:?} gave {error:?}");
        }
    }

    #[test]
    fn saving_keeps_a_person_s_comments() {
        let old = "# Quiet, for the Office\nVolume = 10 # Really\n\n# My keys\n[keys]\nhint = [\"J\"] # Near\n";
        let mut settings = parse(old).unwrap();
        (settings.volume, settings.language) = (20, Some("zh".into()));
        settings.keys.bind(Control::Pause, Key::Tab);
        let new = settings.print(old).unwrap();
        assert!(
            new.starts_with("# Quiet, for the Office\nVolume = 20 # Really\n")
                && new.contains("# My keys\n[keys]\nhint = [\"J\"] # Near\n"),
            "{new}"
        );
        assert_eq!(parse(&new), Ok(settings));
    }
}
