//! `skin.toml`. Each line is read by itself, so that a mistake costs only its own line.

use std::collections::BTreeMap;

use toml_span::Value;

use super::error::Cause;
use super::names::nearest;
use crate::base::program::Name as program;
use crate::base::text::{self, MAX_WARNINGS, excerpt};
use crate::graphics::palette::{ENTRIES, Palette};
use crate::raster::Color;

/// The parser goes deeper for each of these on a line, and has no limit of its own.
const NESTING: [char; 3] = ['[', '{', '.'];
const MAX_NESTING: usize = 50;
const SPRITE_KEYS: [&str; 4] = ["frames", "frame_ms", "smooth", "tint"];

/// What `[sprites.NAME]` says.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SpriteSettings {
    /// The image is a strip of so many.
    pub(crate) frames: Option<u32>,
    pub(crate) frame_ms: Option<u32>,
    pub(crate) smooth: Option<bool>,
    /// Whether it is shown as it is where it stands in for other sprites.
    pub(crate) is_untinted: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Setting {
    Text(String),
    Color(Color),
    Number(u32),
    Switch(bool),
}

/// The settings, under keys such as `colors.text` and `sprites.snake/food.frames`.
#[derive(Clone, Debug, Default)]
pub(super) struct Manifest(BTreeMap<String, Setting>);

impl Manifest {
    /// While there are mistakes, what the text no longer says is taken from the `old` one.
    pub(super) fn parse(text: &str, sprites: &[&str], old: Option<&Self>) -> (Self, Vec<Cause>) {
        let (mut manifest, mut mistakes) = (Self::default(), Vec::new());
        // `None` under a broken heading, whose lines must not go to the table before it.
        let mut table = Some(Vec::new());
        for (index, line) in text::lines(text).map(str::trim).enumerate() {
            let read = match &table {
                _ if line.is_empty() || line.starts_with('#') => Ok(()),
                _ if line.starts_with('[') => {
                    let heading = heading(line, sprites);
                    table = heading.clone().ok();
                    heading.map(drop)
                }
                Some(table) => {
                    parse_line(line).and_then(|value| manifest.take(table.clone(), &value, sprites))
                }
                None => Ok(()),
            };
            mistakes.extend(read.err().map(|cause| Cause::Setting(index + 1, cause)));
            if mistakes.len() == MAX_WARNINGS {
                break;
            }
        }
        for (key, setting) in old.filter(|_| !mistakes.is_empty()).iter().flat_map(|old| &old.0) {
            manifest.0.entry(key.clone()).or_insert_with(|| setting.clone());
        }
        (manifest, mistakes)
    }

    fn take(&mut self, path: Vec<String>, value: &Value, sprites: &[&str]) -> Result<(), String> {
        if let Some(table) = value.as_table() {
            return table.iter().try_for_each(|(key, value)| {
                self.take([&path[..], &[key.name.to_lowercase()]].concat(), value, sprites)
            });
        }
        let path = Vec::from_iter(path.iter().map(String::as_str));
        let named = |cause: String| format!("`{}`: {cause}", excerpt(path.last().unwrap_or(&"")));
        let (key, setting) = setting(&path, value, sprites).map_err(named)?;
        if self.0.contains_key(&key) {
            return Err(named("an earlier line sets it too; remove one of them".into()));
        }
        self.0.insert(key, setting);
        Ok(())
    }

    /// `name` or `author`.
    pub(super) fn text(&self, key: &str) -> Option<String> {
        match self.0.get(key)? {
            Setting::Text(text) if !text.trim().is_empty() => Some(text.clone()),
            _ => None,
        }
    }

    /// Sets its colours. One that has its usual value, as in an export, hides no other skin's.
    pub(super) fn paint(&self, palette: &mut Palette) {
        for (index, entry) in ENTRIES.iter().enumerate() {
            match self.0.get(&format!("colors.{}", entry.name())) {
                Some(&Setting::Color(color)) if color != entry.usual => palette.set(index, color),
                _ => {}
            }
        }
    }

    /// Those of the file with this stem. `[sprites.ball]` covers `bounce/ball` too.
    pub(super) fn sprite(&self, stem: &str) -> SpriteSettings {
        let names = [stem, stem.rsplit('/').next().unwrap_or(stem)];
        let get = |key| names.iter().find_map(|name| self.0.get(&format!("sprites.{name}.{key}")));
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

fn parse_line(line: &str) -> Result<Value<'_>, String> {
    if line.matches(NESTING).count() > MAX_NESTING {
        return Err(format!("a line has at most {MAX_NESTING} brackets and full stops"));
    } else if line.split('#').next().is_some_and(|it| it.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(text::NOT_UTF8.into());
    }
    toml_span::parse(line).map_err(|error| {
        let example = match line.starts_with('[') {
            true => r#"a heading is like [colors], [sprites.ball] or [sprites."snake/food"]"#,
            false => r##"a line is like text = "#222222", with straight quotes, or smooth = true"##,
        };
        format!("{error}; {example}")
    })
}

/// The path of the table that a heading opens.
fn heading(line: &str, sprites: &[&str]) -> Result<Vec<String>, String> {
    let (parsed, mut path) = (parse_line(line)?, Vec::new());
    let mut value = &parsed;
    while let Some((key, inner)) = value.as_table().and_then(BTreeMap::first_key_value) {
        path.push(key.name.to_lowercase());
        value = inner;
    }
    match Vec::from_iter(path.iter().map(String::as_str))[..] {
        ["colors" | "colours" | "sprites"] => {}
        ["sprites", ref name @ ..] => drop(sprite_name(name, sprites)?),
        _ => return Err("there is no such table; there are [colors] and [sprites.NAME]".into()),
    }
    Ok(path)
}

/// A known name, or what to say of an unknown one.
fn known<'a>(
    what: &str,
    name: &str,
    names: impl Iterator<Item = &'a str>,
    help: &str,
) -> Result<String, String> {
    match nearest(name, names) {
        Some(nearest) if nearest == name => Ok(name.into()),
        Some(nearest) => Err(format!("there is no such {what}; did you mean {nearest}?")),
        None => Err(format!("there is no such {what}; {help}")),
    }
}

fn sprite_name(parts: &[&str], sprites: &[&str]) -> Result<String, String> {
    known(
        "sprite",
        &parts.join("/"),
        sprites.iter().copied(),
        &format!("`{program} assets list` gives the names"),
    )
}

/// The key and the value of one setting.
fn setting(path: &[&str], value: &Value, sprites: &[&str]) -> Result<(String, Setting), String> {
    let number = |most: u32| {
        let number = value.as_integer().filter(|number| (1..=most.into()).contains(number));
        number
            .map(|it| Setting::Number(it as u32))
            .ok_or(format!("use a whole number from 1 to {most}"))
    };
    match *path {
        [key @ ("name" | "author")] => {
            Ok((key.into(), Setting::Text(value.as_str().ok_or("use a text in quotes")?.into())))
        }
        ["colors" | "colours", name] => {
            let names = Vec::from_iter(ENTRIES.iter().map(|entry| entry.name()));
            let help = &format!("the skin.toml of `{program} assets export` lists them");
            let name = known("colour", &name.replace('-', "_"), names.iter().map(String::as_str), help)?;
            let color = value.as_str().and_then(color).ok_or(r##"use a colour such as "#35D6ED""##)?;
            Ok((format!("colors.{name}"), Setting::Color(color)))
        }
        ["sprites", ref name @ .., key] if !name.is_empty() => {
            let help = format!("a sprite has {}", SPRITE_KEYS.join(", "));
            let key = known("setting", &key.replace('-', "_"), SPRITE_KEYS.into_iter(), &help)?;
            let setting = match &*key {
                "frames" => number(super::animation::MAX_FRAMES)?,
                "frame_ms" => number(60_000)?,
                _ => Setting::Switch(value.as_bool().ok_or("use true or false")?),
            };
            Ok((format!("sprites.{}.{key}", sprite_name(name, sprites)?), setting))
        }
        _ => Err("there is no such setting; there are name and author, and lines under [colors] and [sprites.NAME]".into()),
    }
}

/// `#RRGGBB` or `#RGB`, with or without the `#`.
fn color(text: &str) -> Option<Color> {
    let digits = text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
    let digits = match &digits.collect::<Option<Vec<_>>>()?[..] {
        &[r, g, b] => [r, r, g, g, b, b],
        digits => digits.try_into().ok()?,
    };
    Some(Color::rgb(digits.iter().fold(0, |rgb, digit| rgb << 4 | digit)))
}

/// The `skin.toml` of an export, which changes nothing until it is edited.
pub(crate) fn template() -> String {
    let colors = ENTRIES.iter().map(|entry| {
        let Color { r, g, b, .. } = entry.usual;
        format!(
            "{:<27} #{}\n",
            format!("{} = \"#{r:02X}{g:02X}{b:02X}\"", entry.name()),
            entry.about
        )
    });
    format!(
        "# A Centicade skin. Every line may be left out, and so may every file beside this one.

# What the chooser shows.
name = \"\"
author = \"\"

# The menus and the games that use them. `{program} assets check` warns of colours that do not show.
[colors]
{}
# The settings of one sprite. Write [sprites.\"snake/food\"] for that of one game alone.
# [sprites.ball]
# frames = 4        # The image is a strip of frames, from left to right.
# frame_ms = 80     # How long each frame shows.
# smooth = false    # Enlarge it with hard edges, as pixel art; true enlarges it smoothly.
# tint = false      # Where it stands in for several kinds, show it as it is.
",
        String::from_iter(colors)
    )
}

/// Panics unless any text gives a palette, and mistakes that name one of its lines.
#[cfg(any(test, fuzzing))]
pub(crate) fn check_parsing(text: &str) {
    let (manifest, mistakes) = Manifest::parse(text, &["ball", "snake/food"], None);
    manifest.paint(&mut Palette::default());
    assert_ne!(manifest.sprite("snake/food").frames, Some(0));
    let lines = 1..=text::lines(text).count();
    assert!(
        mistakes.iter().all(|it| matches!(it, Cause::Setting(line, _) if lines.contains(line)))
    );
}
