//! `settings.toml`, which the settings screen and a person can both edit.

mod file;
mod repair;
#[cfg(test)]
mod tests;

use std::io;

use file::{Change, SettingsFile};
use strum::VariantArray;
use toml_edit::{Item, Value};

use super::document::{Document, ParseError};
use crate::base::size::FrameSize;
use crate::base::text::{MAX_WARNINGS, excerpt};
use crate::engine::controls::{Bindings, Control, Key};
use crate::engine::seats::read_name;

/// What a new file starts from, so that it explains itself.
const TEMPLATE: &str = r#"# The settings. A line that is left out has its usual value.
# Add language = "fr", or another code that --help lists, to choose one other than the system's.
# Add skin = "paper", or another name from the command `assets skins`, to change the look.
# Add name = "…" to have your records carry it.
version = 1
# From 0 to 100.
volume = 70
music_volume = 50
muted = false
reduced_motion = false
# That of the window that the menu opens.
window_size = "960x720"
fullscreen = false
always_on_top = false

# Your own keys, such as pause = ["P", "Tab"], for: left right up down action undo redo
# hint pause restart legend mute quit capture meter fullscreen outlines.
[keys]
"#;

const KEYS: &str = "keys";

/// The player's preferences.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub(crate) language: Option<String>,
    /// The name or the path of a skin.
    pub(crate) skin: Option<String>,
    /// The one on the player's records. It may be empty.
    pub(crate) name: String,
    pub(crate) volume: u8,
    pub(crate) music_volume: u8,
    pub(crate) muted: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) window_size: FrameSize,
    pub(crate) fullscreen: bool,
    pub(crate) always_on_top: bool,
    pub(crate) keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            skin: None,
            name: String::new(),
            volume: 70,
            music_volume: 50,
            muted: false,
            reduced_motion: false,
            window_size: FrameSize(960, 720),
            fullscreen: false,
            always_on_top: false,
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    /// Takes one setting from the file. The error ends the sentence "NAME: …".
    fn set(&mut self, name: &str, item: &Item) -> Result<(), String> {
        let switch = || item.as_bool().ok_or("use true or false");
        let text = || item.as_str().ok_or("use a text in quotes");
        let percent = || {
            let number = item.as_integer().filter(|number| (0..=100).contains(number));
            number.map(|number| number as u8).ok_or("use a whole number from 0 to 100")
        };
        match name {
            "version" => drop(item.as_integer().ok_or("use a whole number")?),
            "language" => self.language = Some(text()?.to_lowercase()),
            "skin" => self.skin = Some(text()?.into()).filter(|name: &String| !name.is_empty()),
            "name" => self.name = read_name(text()?)?,
            "volume" => self.volume = percent()?,
            "music_volume" => self.music_volume = percent()?,
            "muted" => self.muted = switch()?,
            "reduced_motion" => self.reduced_motion = switch()?,
            "window_size" => self.window_size = text()?.parse()?,
            "fullscreen" => self.fullscreen = switch()?,
            "always_on_top" => self.always_on_top = switch()?,
            KEYS => drop(item.as_table_like().ok_or("write [keys], and a line for each control")?),
            _ => {
                let names = self.values().map(|(name, _)| name).join(", ");
                return Err(format!("there is no such setting; there are {names}"));
            }
        }
        Ok(())
    }

    /// As [`Self::set`], for a line under `[keys]`: a list of keys, or one without brackets.
    fn set_keys(&mut self, name: &str, item: &Item) -> Result<(), String> {
        let control = name.parse().map_err(|_| {
            let names = Vec::from_iter(Control::VARIANTS.iter().map(Control::to_string));
            format!("there is no such control; there are {}", names.join(", "))
        })?;
        let key = |name: Option<&str>| {
            name.ok_or(r#"use keys in quotes, as in "P" or ["P", "1"]"#)?.parse::<Key>()
        };
        let keys = match item.as_array() {
            Some(names) => names.iter().map(Value::as_str).map(key).collect::<Result<_, _>>()?,
            None => vec![key(item.as_str())?],
        };
        self.keys.choose(control, keys)
    }

    fn changes_from(&self, old: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        for ((name, value), (_, before)) in self.values().into_iter().zip(old.values()) {
            if value.as_ref().map(Value::to_string) != before.map(|it| it.to_string()) {
                changes.push((None, name.to_string(), value));
            }
        }
        for &control in Control::VARIANTS {
            let keys = self.keys.chosen(control);
            if keys != old.keys.chosen(control) {
                let value = keys.map(|keys| keys.iter().map(Key::to_string).collect());
                changes.push((Some(KEYS), control.to_string(), value));
            }
        }
        changes
    }

    /// Each setting as it is written. `None` is no line.
    fn values(&self) -> [(&'static str, Option<Value>); 10] {
        [
            ("language", self.language.as_ref().map(Value::from)),
            ("volume", Some(i64::from(self.volume).into())),
            ("music_volume", Some(i64::from(self.music_volume).into())),
            ("skin", self.skin.as_ref().map(Value::from)),
            ("name", (!self.name.is_empty()).then(|| Value::from(&self.name))),
            ("muted", Some(self.muted.into())),
            ("reduced_motion", Some(self.reduced_motion.into())),
            ("window_size", Some(self.window_size.to_string().into())),
            ("fullscreen", Some(self.fullscreen.into())),
            ("always_on_top", Some(self.always_on_top.into())),
        ]
    }
}

impl Document for Settings {
    const FILE: &str = "settings.toml";
    const VERSION: u32 = 1;
    const MAX_MEGABYTES: u64 = 1;

    fn parse(text: &str, mistakes: &mut Vec<String>) -> Result<Self, ParseError> {
        let file = SettingsFile::read(text).map_err(ParseError::Damaged)?;
        let (mut settings, mut found) = (Self::default(), file.mistakes.clone());
        for table in [None, Some(KEYS)] {
            for (name, item, line) in file.entries(table) {
                if (table, &*name) == (None, "version")
                    && item.as_integer() > Some(Self::VERSION.into())
                {
                    return Err(ParseError::Newer);
                }
                let set = if table.is_none() { Self::set } else { Self::set_keys };
                if let Err(cause) = set(&mut settings, &name, item) {
                    found.push((line, format!("`{}`: {cause}", excerpt(&name))));
                }
            }
        }
        found.sort();
        found.truncate(MAX_WARNINGS);
        mistakes.extend(found.iter().map(|(line, cause)| format!("line {line}: {cause}")));
        Ok(settings)
    }

    /// Changes only the lines whose values differ, so that all else in the file stays.
    fn print(&self, old_text: &str) -> io::Result<String> {
        let mut text = String::from(if old_text.is_empty() { TEMPLATE } else { old_text });
        // When a line is removed, a repeat of it that was skipped comes into force.
        for _ in 0..4 * MAX_WARNINGS {
            let changes =
                self.changes_from(&Self::parse(&text, &mut Vec::new()).unwrap_or_default());
            if changes.is_empty() {
                break;
            }
            text = SettingsFile::read(&text).map_err(io::Error::other)?.changed(changes);
        }
        Ok(text)
    }
}

/// Panics unless a change to these settings is read back as it was written.
#[cfg(any(test, fuzzing))]
pub(crate) fn check_rewriting(text: &str) {
    let Ok(mut settings) = Settings::parse(text, &mut Vec::new()) else { return };
    (settings.muted, settings.keys) = (!settings.muted, Bindings::default());
    settings.keys.bind(Control::Hint, Key::Tab);
    let new_text = settings.print(text).expect("it was read");
    assert_eq!(Settings::parse(&new_text, &mut Vec::new()), Ok(settings), "{new_text}");
}
