//! `settings.toml`, which the settings screen and a person can both edit.

use std::collections::{BTreeSet, HashSet};
use std::io;

use super::folder::{Document, ParseError};
use crate::base::size::FrameSize;
use crate::base::text::{MAX_WARNINGS, excerpt};
use crate::base::toml::{Entry, Toml, Value};
use crate::engine::Catalogue;
use crate::engine::controls::{Bindings, Control, Controller, Key};
use crate::engine::seats::read_name;

/// The text that a new file starts from, so that it explains itself.
const TEMPLATE: &str = r#"# The settings. A line that is left out has its usual value.
# Add language = "fr", or another code that --help lists, to choose one other than the system's.
# Add skin = "…", with a name from the command `assets skins`, to change the look.
# Add name = "…" to have your records carry it.
version = 1
# From 0 to 100.
volume = 70
music_volume = 50
muted = false
reduced_motion = false
# The size of the window that the menu opens.
window_size = "960x720"
fullscreen = false
always_on_top = false

# Your own keys, such as pause = ["P", "Tab"], for: left right up down action undo redo
# hint pause restart legend mute quit capture meter fullscreen outlines.
[keys]
"#;

/// The version of the file that this release writes.
const VERSION: i64 = 1;
/// The name of the TOML table that holds the key bindings.
const KEYS: &str = "keys";
/// The name of the TOML table that holds a gamepad's buttons.
const GAMEPAD: &str = "gamepad";
/// The name of the TOML table that holds each person's keys in a game for several.
const PLAYERS: &str = "players";
/// The most times that the text is edited and parsed again when the settings are saved.
const MAX_ROUNDS: usize = 80;

/// The player's preferences.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// The code of the chosen language. `None` follows the system.
    pub(crate) language: Option<String>,
    /// The name or the path of the chosen skin. `None` for the default look.
    pub(crate) skin: Option<String>,
    /// The name on the player's records, which may be empty.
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

/// The controls that the file can name, which depend on the program's games.
type Controls = BTreeSet<Control>;

/// A line of the file that has to change.
struct Change {
    /// The setting's TOML key, in parts, such as `["volume"]` or `["keys", "pause"]`.
    path: Vec<String>,
    /// The new value, or `None` to remove the line.
    value: Option<Value>,
}

impl Settings {
    /// Applies one top-level setting. An error is worded to follow the setting's name and a colon.
    fn set(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let switch = || value.as_bool().ok_or("use true or false");
        let text = || value.as_str().ok_or("use a text in quotes");
        let percent = || match value.as_integer() {
            Some(number @ 0..=100) => Ok(number as u8),
            _ => Err("use a whole number from 0 to 100"),
        };
        match name {
            "version" if value.as_integer().is_some() => {}
            "version" => return Err("use a whole number".into()),
            KEYS | GAMEPAD | PLAYERS if value.is_inline_table() => {}
            KEYS | GAMEPAD => return Err(format!("write [{name}], and a line for each control")),
            PLAYERS => return Err("write [players], and a line for each set of keys".into()),
            "language" => self.language = Some(text()?.to_lowercase()),
            "skin" if text()?.is_empty() => self.skin = None,
            "skin" => self.skin = Some(text()?.into()),
            "name" => self.name = read_name(text()?)?,
            "volume" => self.volume = percent()?,
            "music_volume" => self.music_volume = percent()?,
            "muted" => self.muted = switch()?,
            "reduced_motion" => self.reduced_motion = switch()?,
            "window_size" => self.window_size = text()?.parse()?,
            "fullscreen" => self.fullscreen = switch()?,
            "always_on_top" => self.always_on_top = switch()?,
            _ => {
                let names = self.values().map(|(name, _)| name).join(", ");
                return Err(format!("there is no such setting; there are {names}"));
            }
        }
        Ok(())
    }

    /// Applies one line under `[keys]`: a list of keys, or one key without brackets.
    fn set_keys(&mut self, name: &str, value: &Value, controls: &Controls) -> Result<(), String> {
        let Some(&control) = controls.iter().find(|control| control.to_string() == name) else {
            let names: Vec<_> = controls.iter().map(Control::to_string).collect();
            return Err(format!("there is no such control; there are {}", names.join(", ")));
        };
        self.keys.choose(control, read_keys(value)?)
    }

    /// Applies one line under `[gamepad]`: the name of a button.
    fn set_button(&mut self, name: &str, value: &Value, controls: &Controls) -> Result<(), String> {
        let control = controls.iter().copied().find(|&control| {
            let has_button =
                matches!(control, Control::Own(_)) || self.keys.button(control).is_some();
            has_button && control.to_string() == name
        });
        let control = control.ok_or("use action, undo, redo, hint, pause, restart or legend")?;
        let button = value.as_str().ok_or(r#"use a button in quotes, as in "X""#)?.parse()?;
        self.keys.bind_button(control, button);
        Ok(())
    }

    /// Applies one line under `[players]`: the keys for up, left, down and right.
    fn set_key_set(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let set = name.parse().ok().filter(|set| Controller::KEY_SETS.contains(set));
        let set = set.ok_or("use arrows, wasd, ijkl or tfgh")?;
        let advice = "use four different keys, for up, left, down and right";
        let keys: [Key; 4] = read_keys(value)?.try_into().map_err(|_| advice)?;
        for (place, key) in keys.iter().enumerate() {
            if !key.can_steer() {
                return Err(format!("{key} works the menus, so nobody can steer with it"));
            } else if keys[..place].contains(key) {
                return Err(advice.into());
            }
        }
        self.keys.bind_set(set, keys);
        Ok(())
    }

    /// The settings that a file gives, and the line and the cause of each entry that has no effect.
    fn from_entries(entries: &[Entry], controls: &Controls) -> (Self, Vec<(usize, String)>) {
        let mut settings = Self::default();
        let mut mistakes = Vec::new();
        let mut taken = Vec::new();
        let mut tables = HashSet::new();
        let table = Value::InlineTable(Default::default());
        for entry in entries {
            // A table in a setting's place is one mistake, however much is in it.
            let depth = if [KEYS, GAMEPAD, PLAYERS].contains(&&*entry.path[0]) { 2 } else { 1 };
            let (path, inner) = entry.path.split_at(depth.min(entry.path.len()));
            let value = if inner.is_empty() { &entry.value } else { &table };
            if value.is_inline_table() && !tables.insert(path) {
                continue;
            }
            let name = &path[path.len() - 1];
            let outcome = if taken.contains(&path) {
                Err(format!("duplicate key; an earlier line sets `{name}` too"))
            } else {
                let outcome = match path[0].as_str() {
                    _ if path.len() == 1 => settings.set(name, value),
                    GAMEPAD => settings.set_button(name, value, controls),
                    PLAYERS => settings.set_key_set(name, value),
                    _ => settings.set_keys(name, value, controls),
                };
                outcome.map_err(|cause| format!("`{}`: {cause}", excerpt(name)))
            };
            if let Err(cause) = outcome {
                mistakes.push((entry.line, cause));
            } else {
                taken.push(path);
            }
        }
        (settings, mistakes)
    }

    fn changes_from(&self, old: &Self, controls: &Controls) -> Vec<Change> {
        let mut changes = Vec::new();
        for ((name, value), (_, old_value)) in self.values().into_iter().zip(old.values()) {
            if value.as_ref().map(Value::to_string) != old_value.as_ref().map(Value::to_string) {
                changes.push(Change { path: vec![name.into()], value });
            }
        }
        for &control in controls {
            let keys = self.keys.chosen(control);
            if keys != old.keys.chosen(control) {
                let value = keys.map(|keys| keys.iter().map(Key::to_string).collect());
                changes.push(Change { path: vec![KEYS.into(), control.to_string()], value });
            }
            let button = self.keys.chosen_button(control);
            if button != old.keys.chosen_button(control) {
                let value = button.map(|button| Key::Pad(button).to_string().into());
                changes.push(Change { path: vec![GAMEPAD.into(), control.to_string()], value });
            }
        }
        for set in Controller::KEY_SETS {
            let keys = self.keys.chosen_set(set);
            if keys != old.keys.chosen_set(set) {
                let value = keys.map(|keys| keys.iter().map(Key::to_string).collect());
                changes.push(Change { path: vec![PLAYERS.into(), set.to_string()], value });
            }
        }
        changes
    }

    /// The name and value of each top-level setting. `None` means that the file has no line for it.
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

/// Reads a list of keys, or one key without brackets.
fn read_keys(value: &Value) -> Result<Vec<Key>, String> {
    let key = |name: &Value| {
        name.as_str().ok_or(r#"use keys in quotes, as in "P" or ["P", "1"]"#)?.parse::<Key>()
    };
    match value {
        Value::Array(names) => names.iter().map(key).collect(),
        name => Ok(vec![key(name)?]),
    }
}

impl Document for Settings {
    const FILE: &str = "settings.toml";
    const MAX_MEGABYTES: u64 = 1;

    fn parse(
        text: &str,
        catalogue: Catalogue,
        mistakes: &mut Vec<String>,
    ) -> Result<Self, ParseError> {
        let toml = Toml::parse(text);
        if toml.is_abandoned {
            let line = toml.mistakes[0].line;
            return Err(ParseError::Damaged(format!("line {line}: it is not TOML")));
        }
        let is_newer =
            |entry: &Entry| entry.path == ["version"] && entry.value.as_integer() > Some(VERSION);
        if toml.entries.iter().any(is_newer) {
            return Err(ParseError::Newer);
        }
        let (settings, mut found) = Self::from_entries(&toml.entries, &catalogue.controls());
        found.extend(toml.mistakes.into_iter().map(|mistake| (mistake.line, mistake.cause)));
        found.sort();
        found.truncate(MAX_WARNINGS);
        mistakes.extend(found.iter().map(|(line, cause)| format!("line {line}: {cause}")));
        Ok(settings)
    }

    /// Changes only the lines whose values differ, so that all else in the file stays.
    fn print(&self, old_text: &str, catalogue: Catalogue) -> io::Result<String> {
        let controls = catalogue.controls();
        let mut text = String::from(if old_text.is_empty() { TEMPLATE } else { old_text });
        // When a line is removed, a repeat of it that was skipped comes into force,
        // so the text is read again after each round.
        for _ in 0..MAX_ROUNDS {
            let (old, _) = Self::from_entries(&Toml::parse(&text).entries, &controls);
            let changes = self.changes_from(&old, &controls);
            if changes.is_empty() {
                break;
            }
            for Change { path, value } in changes {
                let path: Vec<_> = path.iter().map(String::as_str).collect();
                text = Toml::parse(&text).edited(&path, value);
            }
        }
        Ok(text)
    }
}

/// Parses `text` as settings, changes some, and panics unless the rewritten text reads back with
/// those changes. A text that does not parse is ignored.
#[cfg(any(test, fuzzing))]
pub(crate) fn check_rewriting(text: &str) {
    let Ok(mut settings) = Settings::parse(text, Catalogue::default(), &mut Vec::new()) else {
        return;
    };
    settings.muted = !settings.muted;
    settings.keys = Bindings::default();
    settings.keys.bind(Control::Hint, Key::Tab);
    let new_text = settings.print(text, Catalogue::default()).expect("it was read");
    assert_eq!(
        Settings::parse(&new_text, Catalogue::default(), &mut Vec::new()),
        Ok(settings),
        "{new_text}"
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> (Settings, Vec<String>) {
        let mut mistakes = Vec::new();
        check_rewriting(text);
        (Settings::parse(text, Catalogue::default(), &mut mistakes).unwrap(), mistakes)
    }

    #[test]
    fn the_template_gives_the_usual_settings() {
        assert_eq!(parse(TEMPLATE), (Settings::default(), vec![]));
    }

    #[test]
    fn a_file_as_people_type_it_reads_like_a_clean_one() {
        let (clean, mistakes) =
            parse("language = \"vi\"\nmuted = true\n[keys]\npause = [\"Tab\"]\n");
        assert_eq!(clean.language.as_deref(), Some("vi"));
        assert_eq!(clean.keys.control(Key::Tab), Some(Control::Pause));
        for text in [
            "\r\nLanguage\t= \"VI\"  \r\n\r\nMUTED = True\r\n[Keys]\r\nPause = ['tab']",
            "language = 'vi'\rmuted = tRuE\rkeys.pause = 'Tab'",
            "language = 'vi'\nmuted = true\nkeys = { pause = [\n  'Tab',\n] }",
        ] {
            assert_eq!(parse(text), (clean.clone(), mistakes.clone()), "{text:?}");
        }
    }

    #[test]
    fn buttons_and_players_keys_are_read_as_typed_and_their_mistakes_are_named() {
        use crate::engine::controls::Pad;

        let (settings, mistakes) =
            parse("[GamePad]\r\nHint = 'lb'\r\n[players]\r\nWASD = ['e', 's', 'd', 'f']");
        assert_eq!(mistakes, [""; 0]);
        let buttons = [Control::Hint, Control::Undo].map(|control| settings.keys.button(control));
        assert_eq!(buttons, [Some(Pad::LeftShoulder), Some(Pad::X)]);
        let sets = [Controller::Wasd, Controller::Tfgh].map(|set| settings.keys.chosen_set(set));
        assert_eq!(
            sets,
            [['E', 'S', 'D', 'F'], ['T', 'A', 'G', 'H']].map(|keys| Some(keys.map(Key::Char)))
        );
        for (text, cause) in [
            ("gamepad.hint = 'B'", "use A, X, Y"),
            ("gamepad.mute = 'X'", "use action, undo"),
            ("players.pad1 = 'X'", "use arrows, wasd"),
            ("players.wasd = ['E', 'E', 'D', 'F']", "four different keys"),
            ("players.wasd = ['E', 'S', 'D', 'Space']", "Space works the menus"),
        ] {
            let (settings, mistakes) = parse(text);
            assert!(settings == Settings::default() && mistakes[0].contains(cause), "{mistakes:?}");
        }
    }

    #[test]
    fn a_mistake_costs_only_its_line_and_gets_one_message() {
        let file = |top: &str, key: &str| {
            format!("muted = true\n{top}\nreduced_motion = true\n[keys]\n{key}\nhint = 'J'\n")
        };
        for (top, key, message) in [
            ("volume = 101", "", "line 2: `volume`: use a whole number from 0 to 100"),
            (
                "volum = 1",
                "",
                "line 2: `volum`: there is no such setting; there are language, volume",
            ),
            ("language = vi", "", "line 2: "),
            ("language = “vi”", "", "line 2: "),
            ("language = \"vi", "", "line 2: "),
            ("volume: 5", "", "line 2: "),
            ("muted = false", "", "line 2: duplicate key"),
            ("window_size = \"big\"", "", "line 2: `window_size`: write WxH"),
            ("\u{7F}volume = 5", "", "line 2: "),
            ("# a bell \u{7}", "", "line 2: "),
            ("", "left = [\"Esc\"]", "line 5: `left`: \"Esc\" cannot be bound"),
            ("", "left = [\"A\"", "line 5: "),
            ("", "left = [\n  A,\n]", "line 5: "),
            ("", "left = 1", "line 5: `left`: use keys in quotes"),
            ("", "quit = [\"Up\"]", "line 5: `quit`: Up works the menus"),
            ("", "jump = 'X'", "line 5: `jump`: there is no such control"),
        ] {
            let text = file(top, key);
            let (mut settings, mistakes) = parse(&text);
            assert_eq!(settings, parse(&file("", "")).0, "{text}");
            assert!(mistakes.len() == 1 && mistakes[0].starts_with(message), "{mistakes:?}");
            settings.reduced_motion = false;
            assert_eq!(
                settings.print(&text, Catalogue::default()).unwrap(),
                text.replace("motion = true", "motion = false")
            );
        }
    }

    #[test]
    fn only_a_later_version_or_a_text_that_is_no_toml_is_refused() {
        let refusal =
            |text: &str| Settings::parse(text, Catalogue::default(), &mut Vec::new()).unwrap_err();
        assert_eq!(refusal("version = 2\nnovelty = true"), ParseError::Newer);
        assert_eq!(
            refusal(&"a b\n".repeat(99)),
            ParseError::Damaged("line 1: it is not TOML".into())
        );
    }

    #[test]
    fn saving_keeps_comments_line_ends_and_unknown_tables() {
        let old = "# Quiet\r\nVolume = 10 # Really\r\n\r\n# My keys\r\n[keys]\r\nhint = [\"J\"] # Near\r\n\r\n\
               [gamepad]\r\nDeadZone = 0.25\r\n";
        let mut settings = parse(old).0;
        settings.volume = 20;
        settings.language = Some("zh".into());
        settings.keys.bind(Control::Pause, Key::Tab);
        let expected = old
            .replace("10 # Really", "20 # Really\r\nlanguage = \"zh\"")
            .replace("# Near", "# Near\r\npause = [\"Tab\"]");
        assert_eq!(settings.print(old, Catalogue::default()).unwrap(), expected);
    }

    #[test]
    fn restoring_a_key_removes_a_line_that_repeats_it_too() {
        let text = "[keys]\nleft = 'J'\nleft = 'K'\n";
        assert_eq!(Settings::default().print(text, Catalogue::default()).unwrap(), "[keys]\n");
    }

    #[test]
    fn a_quote_that_is_never_closed_costs_only_its_line_however_many_follow() {
        let text = format!("language = \"\"\"vi\n{}muted = true\n", "# more\n".repeat(99));
        let (settings, mistakes) = parse(&text);
        assert!(settings.muted && mistakes.len() == 1 && mistakes[0].starts_with("line 1: "));
    }
}
