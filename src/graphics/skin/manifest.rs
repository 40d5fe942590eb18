//! `skin.toml`: a skin's name, its colours and its sprites' settings. A line with a mistake is
//! reported and skipped, and the rest still apply.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use super::error::Cause;
use super::names::nearest;
use super::settings::{SPRITE_KEYS, SpriteSettings, color_code, read_color};
use crate::base::program::Name as program;
use crate::base::text::{self, MAX_WARNINGS, excerpt};
use crate::base::toml::{Entry, Toml, Value};
use crate::graphics::palette::{ENTRIES, Palette};

const HEADING_EXAMPLE: &str =
    r#"a heading is like [colors], [sprites.ball] or [sprites."snake/food"]"#;
const LINE_EXAMPLE: &str =
    r##"a line is like text = "#222222", with straight quotes, or smooth = true"##;
const UNKNOWN_SETTING: &str = "there is no such setting; there are name and author, \
    and lines under [colors] and [sprites.NAME]";

/// The valid settings of one `skin.toml`.
#[derive(Default)]
pub(super) struct Manifest {
    /// The settings, under keys such as `colors.text` and `sprites.snake/food.frames`.
    settings: HashMap<String, Value>,
}

impl Manifest {
    /// Parses the text of a `skin.toml` into its valid settings and its mistakes. `sprites` are the
    /// names that may follow `sprites.`, such as `ball` and `snake/food`.
    pub(super) fn parse(text: &str, sprites: &[&str]) -> (Self, Vec<Cause>) {
        let toml = Toml::parse(text);
        let mut mistakes = BTreeMap::new();
        for mistake in &toml.mistakes {
            let example = if mistake.is_heading { HEADING_EXAMPLE } else { LINE_EXAMPLE };
            mistakes.insert(mistake.line, format!("{}; {example}", mistake.cause));
        }
        for (index, line) in text::lines(text).enumerate() {
            let before_comment = line.split('#').next().unwrap_or(line);
            if before_comment.contains(char::REPLACEMENT_CHARACTER) {
                mistakes.insert(index + 1, text::NOT_UTF8.into());
            }
        }
        let mut manifest = Self::default();
        manifest.add_entries(&toml.entries, sprites, &mut mistakes);
        let first_mistakes = mistakes.into_iter().take(MAX_WARNINGS);
        (manifest, first_mistakes.map(|(line, cause)| Cause::Setting(line, cause)).collect())
    }

    /// Adds the valid entries as settings. For each invalid one, it puts a message in `mistakes`
    /// under the entry's line number.
    fn add_entries(
        &mut self,
        entries: &[Entry],
        sprites: &[&str],
        mistakes: &mut BTreeMap<usize, String>,
    ) {
        let mut refused_count = 0;
        // The settings in an unknown table need no messages of their own.
        let mut unknown_table: Option<&[String]> = None;
        for entry in entries.iter().filter(|entry| !entry.is_under_broken_heading) {
            let path: Vec<&str> = entry.path.iter().map(String::as_str).collect();
            let outcome = if entry.value.is_inline_table() {
                let outcome = check_table(&path, sprites);
                unknown_table = outcome.is_err().then_some(&entry.path);
                outcome
            } else if mistakes.contains_key(&entry.line)
                || unknown_table.is_some_and(|table| entry.path.starts_with(table))
            {
                continue;
            } else {
                let key = excerpt(path.last().unwrap_or(&""));
                self.add(&path, &entry.value, sprites).map_err(|cause| format!("`{key}`: {cause}"))
            };
            if let Err(cause) = outcome {
                mistakes.entry(entry.line).or_insert(cause);
                refused_count += 1;
                if refused_count == MAX_WARNINGS {
                    break;
                }
            }
        }
    }

    fn add(&mut self, path: &[&str], value: &Value, sprites: &[&str]) -> Result<(), String> {
        let key = match *path {
            [key @ ("name" | "author")] => {
                value.as_str().ok_or("use a text in quotes")?;
                key.into()
            }
            ["colors" | "colours", name] => color_setting(name, value)?,
            ["sprites", ref name @ .., key] if !name.is_empty() => {
                sprite_setting(name, key, value, sprites)?
            }
            _ => return Err(UNKNOWN_SETTING.into()),
        };
        if self.settings.contains_key(&key) {
            return Err("an earlier line sets it too; remove one of them".into());
        }
        self.settings.insert(key, value.clone());
        Ok(())
    }

    /// Copies each setting that this manifest lacks from `old`, an earlier reading of the same
    /// file, so that a line that has just been broken keeps its last good value.
    pub(super) fn fill_gaps_from(&mut self, old: &Self) {
        for (key, setting) in &old.settings {
            self.settings.entry(key.clone()).or_insert_with(|| setting.clone());
        }
    }

    /// The value of `name` or `author`, unless it is blank.
    pub(super) fn text(&self, key: &str) -> Option<String> {
        let text = self.settings.get(key)?.as_str()?;
        (!text.trim().is_empty()).then(|| text.into())
    }

    /// Sets the file's colours in a palette. A colour left at its default, as in an exported file,
    /// is skipped, so that it does not override a colour from another folder or the chosen skin.
    pub(super) fn paint(&self, palette: &mut Palette) {
        for (index, entry) in ENTRIES.iter().enumerate() {
            let key = format!("colors.{}", entry.name());
            if let Some(Ok(color)) = self.settings.get(&key).map(read_color)
                && color != entry.usual
            {
                palette.set(index, color);
            }
        }
    }

    /// The settings for the image named `stem`, such as `bounce/ball`. Any that its own table lacks
    /// come from the general one, such as `[sprites.ball]`, unless either table names a `file`.
    pub(super) fn sprite(&self, stem: &str) -> SpriteSettings {
        let get = |stem: &str, key: &str| self.settings.get(&format!("sprites.{stem}.{key}"));
        let general_stem = stem.rsplit('/').next().unwrap_or(stem);
        let shares_image = get(stem, "file").is_none() && get(general_stem, "file").is_none();
        let mut settings = SpriteSettings::default();
        for key in SPRITE_KEYS {
            let inherited = if shares_image { get(general_stem, key) } else { None };
            if let Some(value) = get(stem, key).or(inherited) {
                settings.set(key, value).expect("only valid settings are kept");
            }
        }
        settings
    }

    /// The names of the sprites, such as `snake/food`, that have a `file` or a `region`, in order.
    pub(super) fn stems_with_sources(&self) -> BTreeSet<&str> {
        let keys = self.settings.keys().filter_map(|key| key.strip_prefix("sprites."));
        keys.filter_map(|key| key.strip_suffix(".file").or(key.strip_suffix(".region"))).collect()
    }
}

fn check_table(path: &[&str], sprites: &[&str]) -> Result<(), String> {
    match path {
        ["colors" | "colours" | "sprites"] => Ok(()),
        ["sprites", name @ ..] => check_sprite(&name.join("/"), sprites),
        _ => Err("there is no such table; there are [colors] and [sprites.NAME]".into()),
    }
}

fn check_sprite(stem: &str, sprites: &[&str]) -> Result<(), String> {
    check_name("sprite", stem, sprites, &format!("`{program} assets list` gives the names"))
}

/// Fails unless `name` is among `names`. The message suggests the name that was probably meant, or
/// gives `help` if none is close.
fn check_name(what: &str, name: &str, names: &[&str], help: &str) -> Result<(), String> {
    match nearest(name, names.iter().copied()) {
        Some(nearest) if nearest == name => Ok(()),
        Some(nearest) => Err(format!("there is no such {what}; did you mean {nearest}?")),
        None => Err(format!("there is no such {what}; {help}")),
    }
}

/// Checks a line under `[colors]`, and gives its full key, such as `colors.text`.
/// The error is a message for the player.
fn color_setting(name: &str, value: &Value) -> Result<String, String> {
    let name = name.replace('-', "_");
    let known: Vec<String> = ENTRIES.iter().map(|entry| entry.name()).collect();
    let known: Vec<&str> = known.iter().map(String::as_str).collect();
    let help = format!("the skin.toml of `{program} assets export` lists them");
    check_name("colour", &name, &known, &help)?;
    read_color(value)?;
    Ok(format!("colors.{name}"))
}

/// Checks a line under `[sprites.NAME]`, and gives its full key, such as `sprites.ball.frames`.
/// The error is a message for the player.
fn sprite_setting(
    name: &[&str],
    key: &str,
    value: &Value,
    sprites: &[&str],
) -> Result<String, String> {
    let key = key.replace('-', "_");
    check_name("setting", &key, &SPRITE_KEYS, &format!("a sprite has {}", SPRITE_KEYS.join(", ")))?;
    SpriteSettings::default().set(&key, value)?;
    let stem = name.join("/");
    check_sprite(&stem, sprites)?;
    Ok(format!("sprites.{stem}.{key}"))
}

/// The text of the `skin.toml` that `assets export` writes, which changes nothing until edited.
pub(crate) fn template() -> String {
    let mut colors = String::new();
    for entry in ENTRIES {
        let setting = format!("{} = \"{}\"", entry.name(), color_code(entry.usual));
        colors += &format!("{setting:<27} #{}\n", entry.about);
    }
    format!(
        "# A Centicade skin. Every line may be left out, and so may every file beside this one.

# What the chooser shows.
name = \"\"
author = \"\"

# The menus and the games that use them. `{program} assets check` warns of colours that do not show.
[colors]
{colors}
# The settings of one sprite. Write [sprites.\"snake/food\"] for that of one game alone.
# [sprites.ball]
# file = \"art/a.png\"  # Any image in the skin, in place of ball.png.
# rect = [0, 0, 8, 8] # The x, y, width and height of a part of that image.
# turn = 90           # Clockwise. There are also flip, transparent, trim and fit.
# frames = 4          # The image holds so many frames, in a row, a column or a grid.
# frame_ms = 80       # How long each frame shows.
# smooth = false      # Enlarge it with hard edges, as pixel art; true enlarges it smoothly.
# tint = false        # Where it stands in for several kinds, show it as it is.
"
    )
}

/// A check for tests and fuzzing: parses any text as a `skin.toml`, and panics if a sprite gets 0
/// frames or a mistake names a line that the text does not have.
#[cfg(any(test, fuzzing))]
pub(crate) fn check_parsing(text: &str) {
    let (manifest, mistakes) = Manifest::parse(text, &["ball", "snake/food"]);
    manifest.paint(&mut Palette::default());
    assert_ne!(manifest.sprite("snake/food").cut.frames, Some(0));
    let lines = 1..=text::lines(text).count();
    for mistake in mistakes {
        assert!(matches!(mistake, Cause::Setting(line, _) if lines.contains(&line)));
    }
}
