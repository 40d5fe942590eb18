//! The settings of one sprite, which stand under `[sprites.NAME]` in `skin.toml`.

use super::cut::{Cut, Flip, ImageRect, Part};
use super::picture::MAX_FRAMES;
use crate::base::toml::Value;
use crate::graphics::scene::Fit;
use crate::raster::Color;

/// The keys that a sprite's table may have.
pub(super) const SPRITE_KEYS: [&str; 13] = [
    "file",
    "rect",
    "region",
    "turn",
    "flip",
    "transparent",
    "trim",
    "fit",
    "frames",
    "columns",
    "frame_ms",
    "smooth",
    "tint",
];
const MAX_FRAME_MS: u32 = 60_000;

/// The settings under `[sprites.NAME]` in `skin.toml`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SpriteSettings {
    /// The path of the sprite's image inside the skin, in lower case, if it is not named after the
    /// sprite.
    pub(crate) file: Option<String>,
    /// The name, in the image's atlas, of the region to take.
    pub(super) region: Option<String>,
    pub(crate) cut: Cut,
    /// How the image goes into its box. `None` leaves that to the sprite.
    pub(super) fit: Option<Fit>,
    /// How many milliseconds each frame shows for. `None` keeps the file's own times.
    pub(crate) frame_ms: Option<u32>,
    /// Whether the image is enlarged smoothly, and not with hard edges as pixel art. With `None`,
    /// only a small image gets hard edges.
    pub(crate) smooth: Option<bool>,
    /// Whether the image keeps its own colours where the game would recolour it, as when one
    /// `brick` image serves for every kind of brick. Set by `tint = false`.
    pub(crate) is_untinted: bool,
}

impl SpriteSettings {
    /// Sets one of [`SPRITE_KEYS`]. The error tells the player what values the key takes.
    pub(super) fn set(&mut self, key: &str, value: &Value) -> Result<(), String> {
        let text = || value.as_str().ok_or("use a text in quotes");
        let word = value.as_str().unwrap_or_default().trim().to_lowercase();
        let switch = || value.as_bool().ok_or("use true or false");
        let number_up_to = |max: u32| match value.as_integer().map(u32::try_from) {
            Some(Ok(number)) if (1..=max).contains(&number) => Ok(number),
            _ => Err(format!("use a whole number from 1 to {max}")),
        };
        match key {
            "file" => {
                let path = text()?.trim().to_lowercase().replace('\\', "/");
                self.file = Some(path.trim_start_matches("./").into());
            }
            "rect" => self.cut.parts = vec![Part::plain(read_rect(value)?)],
            "region" => self.region = Some(text()?.into()),
            "turn" => match value.as_integer() {
                Some(degrees @ (0 | 90 | 180 | 270)) => {
                    self.cut.quarter_turns = degrees as u32 / 90
                }
                _ => return Err("use 90, 180 or 270".into()),
            },
            "flip" => match word.as_str() {
                "horizontal" => self.cut.flip = Some(Flip::Horizontal),
                "vertical" => self.cut.flip = Some(Flip::Vertical),
                _ => return Err(r#"use "horizontal" or "vertical""#.into()),
            },
            "transparent" => self.cut.transparent = Some(read_color(value)?),
            "trim" => self.cut.trim = Some(switch()?),
            "fit" => match word.as_str() {
                "caps" => self.fit = Some(Fit::Caps),
                "stretch" => self.fit = Some(Fit::Stretch),
                "contain" => self.fit = Some(Fit::Contain),
                _ => return Err(r#"use "caps", "stretch" or "contain""#.into()),
            },
            "frames" => self.cut.frames = Some(number_up_to(MAX_FRAMES)?),
            "columns" => self.cut.columns = Some(number_up_to(MAX_FRAMES)?),
            "frame_ms" => self.frame_ms = Some(number_up_to(MAX_FRAME_MS)?),
            "smooth" => self.smooth = Some(switch()?),
            _ => self.is_untinted = !switch()?,
        }
        Ok(())
    }
}

fn read_rect(value: &Value) -> Result<ImageRect, &'static str> {
    let items = value.as_array().into_iter().flatten();
    let numbers: Option<Vec<u32>> =
        items.map(|item| u32::try_from(item.as_integer()?).ok()).collect();
    match numbers.as_deref() {
        Some(&[x, y, width, height]) if width > 0 && height > 0 => Ok([x, y, width, height]),
        _ => Err("use x, y, width and height, as in [0, 0, 22, 22]"),
    }
}

/// Reads `"#RRGGBB"` or `"#RGB"`, with or without the `#`. The error is a message for the player.
pub(super) fn read_color(value: &Value) -> Result<Color, &'static str> {
    let text = value.as_str().unwrap_or_default().trim().trim_start_matches('#');
    let digits: Option<Vec<u32>> = text.chars().map(|digit| digit.to_digit(16)).collect();
    let digits = match digits.as_deref() {
        Some(&[r, g, b]) => vec![r, r, g, g, b, b],
        Some(digits) if digits.len() == 6 => digits.to_vec(),
        _ => return Err(r##"use a colour such as "#35D6ED""##),
    };
    Ok(Color::rgb(digits.iter().fold(0, |rgb, digit| rgb << 4 | digit)))
}

/// A colour as `skin.toml` spells it, such as `#35D6ED`.
pub(crate) fn color_code(Color { r, g, b, .. }: Color) -> String {
    format!("#{r:02X}{g:02X}{b:02X}")
}
