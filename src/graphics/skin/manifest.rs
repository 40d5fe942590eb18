//! `skin.toml`: a skin's name, its colours and its sprites' settings. A line with a mistake is
//! reported and skipped, and the rest still apply.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::error::Cause;
use super::names::nearest;
use super::picture::MAX_FRAMES;
use crate::base::program::Name as program;
use crate::base::text::{self, MAX_WARNINGS, excerpt};
use crate::base::toml::{Entry, Toml, Value};
use crate::graphics::palette::{ENTRIES, Palette};
use crate::raster::Color;

const SPRITE_KEYS: [&str; 4] = ["frames", "frame_ms", "smooth", "tint"];
const MAX_FRAME_MS: u32 = 60_000;

const HEADING_EXAMPLE: &str =
    r#"a heading is like [colors], [sprites.ball] or [sprites."snake/food"]"#;
const LINE_EXAMPLE: &str =
    r##"a line is like text = "#222222", with straight quotes, or smooth = true"##;
const UNKNOWN_SETTING: &str = "there is no such setting; there are name and author, \
    and lines under [colors] and [sprites.NAME]";

/// The settings under `[sprites.NAME]` in `skin.toml`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SpriteSettings {
    /// The number of animation frames that lie side by side in the image. `None` means 1.
    pub(crate) frames: Option<u32>,
    /// How many milliseconds each frame shows for. `None` keeps the file's own times.
    pub(crate) frame_ms: Option<u32>,
    /// Whether the image is enlarged smoothly, and not with hard edges as pixel art. With `None`,
    /// only a small image gets hard edges.
    pub(crate) smooth: Option<bool>,
    /// Whether the image keeps its own colours where the game would recolour it, as when one
    /// `brick` image serves for every kind of brick. Set by `tint = false`.
    pub(crate) is_untinted: bool,
}

#[derive(Clone, PartialEq)]
enum Setting {
    Text(String),
    Color(Color),
    Number(u32),
    Switch(bool),
}

/// The valid settings of one `skin.toml`.
#[derive(Default)]
pub(super) struct Manifest {
    /// The settings, under keys such as `colors.text` and `sprites.snake/food.frames`.
    settings: HashMap<String, Setting>,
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
        let (key, setting) = match *path {
            [key @ ("name" | "author")] => {
                let text = value.as_str().ok_or("use a text in quotes")?;
                (key.into(), Setting::Text(text.into()))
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
        self.settings.insert(key, setting);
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
        match self.settings.get(key)? {
            Setting::Text(text) if !text.trim().is_empty() => Some(text.clone()),
            _ => None,
        }
    }

    /// Sets the file's colours in a palette. A colour left at its default, as in an exported file,
    /// is skipped, so that it does not override a colour from another folder or the chosen skin.
    pub(super) fn paint(&self, palette: &mut Palette) {
        for (index, entry) in ENTRIES.iter().enumerate() {
            let key = format!("colors.{}", entry.name());
            if let Some(&Setting::Color(color)) = self.settings.get(&key)
                && color != entry.usual
            {
                palette.set(index, color);
            }
        }
    }

    /// The settings for the image named `stem`, such as `bounce/ball`. Any that its own table lacks
    /// come from the general one, such as `[sprites.ball]`.
    pub(super) fn sprite(&self, stem: &str) -> SpriteSettings {
        let general_stem = stem.rsplit('/').next().unwrap_or(stem);
        let get = |key| {
            let under = |stem| self.settings.get(&format!("sprites.{stem}.{key}"));
            under(stem).or_else(|| under(general_stem))
        };
        let number = |key| match get(key)? {
            &Setting::Number(number) => Some(number),
            _ => None,
        };
        let switch = |key| get(key).map(|setting| *setting == Setting::Switch(true));
        SpriteSettings {
            frames: number("frames"),
            frame_ms: number("frame_ms"),
            smooth: switch("smooth"),
            is_untinted: switch("tint") == Some(false),
        }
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

/// Checks a line under `[colors]`, and gives its full key, such as `colors.text`, and its value.
/// The error is a message for the player.
fn color_setting(name: &str, value: &Value) -> Result<(String, Setting), String> {
    let name = name.replace('-', "_");
    let known: Vec<String> = ENTRIES.iter().map(|entry| entry.name()).collect();
    let known: Vec<&str> = known.iter().map(String::as_str).collect();
    let help = format!("the skin.toml of `{program} assets export` lists them");
    check_name("colour", &name, &known, &help)?;
    let color =
        value.as_str().and_then(parse_color).ok_or(r##"use a colour such as "#35D6ED""##)?;
    Ok((format!("colors.{name}"), Setting::Color(color)))
}

/// Checks a line under `[sprites.NAME]`, and gives its full key, such as `sprites.ball.frames`, and
/// its value. The error is a message for the player.
fn sprite_setting(
    name: &[&str],
    key: &str,
    value: &Value,
    sprites: &[&str],
) -> Result<(String, Setting), String> {
    let key = key.replace('-', "_");
    check_name("setting", &key, &SPRITE_KEYS, &format!("a sprite has {}", SPRITE_KEYS.join(", ")))?;
    let number_up_to = |max: u32| match value.as_integer().map(u32::try_from) {
        Some(Ok(number)) if (1..=max).contains(&number) => Ok(Setting::Number(number)),
        _ => Err(format!("use a whole number from 1 to {max}")),
    };
    let setting = match key.as_str() {
        "frames" => number_up_to(MAX_FRAMES)?,
        "frame_ms" => number_up_to(MAX_FRAME_MS)?,
        _ => Setting::Switch(value.as_bool().ok_or("use true or false")?),
    };
    let stem = name.join("/");
    check_sprite(&stem, sprites)?;
    Ok((format!("sprites.{stem}.{key}"), setting))
}

/// Reads `#RRGGBB` or `#RGB`, with or without the `#`.
fn parse_color(text: &str) -> Option<Color> {
    let digits = text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
    let digits = match &digits.collect::<Option<Vec<_>>>()?[..] {
        &[r, g, b] => [r, r, g, g, b, b],
        digits => digits.try_into().ok()?,
    };
    Some(Color::rgb(digits.iter().fold(0, |rgb, digit| rgb << 4 | digit)))
}

/// The text of the `skin.toml` that `assets export` writes, which changes nothing until edited.
pub(crate) fn template() -> String {
    let mut colors = String::new();
    for entry in ENTRIES {
        let Color { r, g, b, .. } = entry.usual;
        let setting = format!("{} = \"#{r:02X}{g:02X}{b:02X}\"", entry.name());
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
# frames = 4        # The image is a strip of frames, from left to right.
# frame_ms = 80     # How long each frame shows.
# smooth = false    # Enlarge it with hard edges, as pixel art; true enlarges it smoothly.
# tint = false      # Where it stands in for several kinds, show it as it is.
"
    )
}

/// A check for tests and fuzzing: parses any text as a `skin.toml`, and panics if a sprite gets 0
/// frames or a mistake names a line that the text does not have.
#[cfg(any(test, fuzzing))]
pub(crate) fn check_parsing(text: &str) {
    let (manifest, mistakes) = Manifest::parse(text, &["ball", "snake/food"]);
    manifest.paint(&mut Palette::default());
    assert_ne!(manifest.sprite("snake/food").frames, Some(0));
    let lines = 1..=text::lines(text).count();
    for mistake in mistakes {
        assert!(matches!(mistake, Cause::Setting(line, _) if lines.contains(&line)));
    }
}
