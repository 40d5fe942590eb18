//! The named colours, which a skin can change, and how well one colour shows on another.
//! `assets/builtin/source/paint.py` reads the colours from this file.

use crate::raster::Color;

macro_rules! colors {
    ($(#[doc = $about:literal] $name:ident = $rgb:literal;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index { $($name),* }

        $(
            #[doc = $about]
            pub const $name: ThemeColor =
                ThemeColor(ColorValue::Named { index: Index::$name as u8, alpha: 255 });
        )*

        /// Every colour of the palette, in the order of its index.
        pub(crate) const ENTRIES: &[NamedColor] = &[$(
            NamedColor { constant: stringify!($name), about: $about, usual: Color::rgb($rgb) }
        ),*];
    };
}

colors! {
    /// The ground behind everything, at the top of the window.
    GROUND_TOP = 0x1B1F45;
    /// The ground behind everything, at the bottom of the window.
    GROUND_BOTTOM = 0x0B0D20;
    /// Sunken areas, such as a playing field.
    FIELD = 0x0A0C1E;
    /// Panels and cards.
    PANEL = 0x1F2450;
    /// Buttons and key caps.
    BUTTON = 0x303774;
    /// The borders of panels.
    EDGE = 0x363D7C;
    /// The shadow under cards and tiles.
    SHADOW = 0x0A0C1E;
    /// Ordinary text.
    TEXT = 0xF2F4FF;
    /// Captions and hints.
    MUTED = 0xA3AADB;
    /// The accent, which marks whatever has the focus.
    ACCENT = 0x35D6ED;
    /// Text on the accent, and on the eight hues.
    ON_ACCENT = 0x0A0C1E;
    /// Red, for dangers and bad bonuses.
    RED = 0xFF5470;
    /// Orange, for warnings and fire.
    ORANGE = 0xFF9340;
    /// Yellow, for scores and records.
    YELLOW = 0xFFD23F;
    /// Green, for wins and good bonuses.
    GREEN = 0x4ADE80;
    /// Cyan, for ice, energy and the aiming guide.
    CYAN = 0x35D6ED;
    /// Blue, for edges that can be crossed.
    BLUE = 0x4C8DFF;
    /// Violet, for ghosts and neutral bonuses.
    VIOLET = 0x9B7BFF;
    /// Magenta, for the highest combo.
    MAGENTA = 0xF25CD8;
    /// A chequered board.
    BOARD = 0x111633;
    /// Every other square of a chequered board.
    BOARD_SQUARE = 0x181E42;
    /// The wall round a board.
    WALL = 0x454FA3;
    /// A player that is drawn in shapes, as a snake is.
    PLAYER = 0x7BEA5A;
    /// The far end of a long player, such as a snake's tail.
    PLAYER_TAIL = 0x1FB8B0;
    /// The number on a tile that is a sprite.
    NUMBER = 0xFFFFFF;
    /// The rim of the number on a tile that is a sprite.
    NUMBER_RIM = 0x0A0C1E;
}

/// Each text colour, with the background colours that such text is drawn on.
pub(crate) const TEXT_GROUNDS: [(ThemeColor, &[ThemeColor]); 7] = [
    (TEXT, &[PANEL, BUTTON, FIELD, GROUND_TOP, GROUND_BOTTOM]),
    (MUTED, &[PANEL, BUTTON, GROUND_TOP, GROUND_BOTTOM]),
    (ON_ACCENT, &[ACCENT, YELLOW, GREEN]),
    (ACCENT, &[PANEL]),
    (YELLOW, &[PANEL]),
    (GREEN, &[PANEL]),
    (ORANGE, &[PANEL]),
];

/// The colours that are mostly for shapes, but are sometimes used for text on `PANEL`, and so must
/// stay visible there.
const RARE_INKS: [ThemeColor; 5] = [RED, CYAN, BLUE, VIOLET, MAGENTA];

/// Text whose contrast ratio with its background is below this counts as invisible.
const MIN_VISIBLE_CONTRAST: f32 = 1.2;

/// One colour of the palette, as `skin.toml` knows it.
pub(crate) struct NamedColor {
    constant: &'static str,
    /// The colour's description, which an exported `skin.toml` has as a comment.
    pub(crate) about: &'static str,
    /// The colour's value where no skin changes it.
    pub(crate) usual: Color,
}

impl NamedColor {
    /// The colour's key under `[colors]` in `skin.toml`.
    pub(crate) fn name(&self) -> String {
        self.constant.to_lowercase()
    }
}

/// A colour of the [palette](crate::game::palette), which the player's skin can change, or a
/// [`Color`], which it cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ThemeColor(ColorValue);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ColorValue {
    Named { index: u8, alpha: u8 },
    Fixed(Color),
}

impl ThemeColor {
    /// The colour `0xRRGGBB`, whatever the skin.
    pub const fn rgb(rgb: u32) -> Self {
        Self::of(Color::rgb(rgb))
    }

    /// A colour that no skin changes. Unlike `from`, this works in a constant.
    pub(crate) const fn of(color: Color) -> Self {
        Self(ColorValue::Fixed(color))
    }

    /// The colour's name in a message, such as `colors.text`.
    pub(crate) fn key(self) -> String {
        match self.0 {
            ColorValue::Named { index, .. } => {
                format!("colors.{}", ENTRIES[usize::from(index)].name())
            }
            ColorValue::Fixed(Color { r, g, b, .. }) => format!("text in #{r:02X}{g:02X}{b:02X}"),
        }
    }

    /// This colour with another opacity, from 0 for clear to 255 for opaque.
    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self(match self.0 {
            ColorValue::Named { index, .. } => ColorValue::Named { index, alpha },
            ColorValue::Fixed(color) => ColorValue::Fixed(color.with_alpha(alpha)),
        })
    }

    /// This colour with its opacity multiplied by a factor from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        self.with_alpha(Palette::default().color(self).faded(opacity).a)
    }
}

impl From<Color> for ThemeColor {
    fn from(color: Color) -> Self {
        Self::of(color)
    }
}

/// The values that a skin gives to the named colours.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Palette {
    /// The colours that the skin has changed, by their index in [`ENTRIES`].
    colors: [Option<Color>; ENTRIES.len()],
    /// For each text colour that would vanish on its background, the grey that is used instead.
    /// Indexed like `ENTRIES`.
    substitute_inks: [Option<Color>; ENTRIES.len()],
}

impl Palette {
    /// Changes the colour of `ENTRIES[index]`.
    pub(crate) fn set(&mut self, index: usize, color: Color) {
        self.colors[index] = Some(color);
    }

    /// Chooses a grey to replace each text colour that would vanish on its background. Call it once
    /// all colours are set.
    pub(crate) fn keep_text_visible(&mut self) {
        let rare = RARE_INKS.map(|ink| (ink, &[PANEL][..]));
        for (ink, grounds) in TEXT_GROUNDS.into_iter().chain(rare) {
            if let ColorValue::Named { index, .. } = ink.0 {
                self.substitute_inks[usize::from(index)] = self.substitute_ink(ink, grounds);
            }
        }
    }

    /// The grey that shows best on all the backgrounds in `grounds`, or `None` if the text colour
    /// `ink` is already visible on each of them.
    fn substitute_ink(&self, ink: ThemeColor, grounds: &[ThemeColor]) -> Option<Color> {
        let worst_contrast = |ink: Color| {
            let grounds = grounds.iter().map(|&ground| luminance(self.color(ground)));
            let contrasts = grounds.map(|ground| contrast_ratio(luminance(ink), ground));
            contrasts.fold(f32::INFINITY, f32::min)
        };
        if worst_contrast(self.color(ink)) >= MIN_VISIBLE_CONTRAST {
            return None;
        }
        let greys = (0..=0xF).map(|level| Color::rgb(level * 0x11_1111));
        greys.max_by(|&a, &b| worst_contrast(a).total_cmp(&worst_contrast(b)))
    }

    /// The colour to draw text in: the value of `color`, or a grey if that value would vanish on
    /// the skin's backgrounds.
    pub(crate) fn ink(&self, color: ThemeColor) -> Color {
        if let ColorValue::Named { index, alpha } = color.0
            && let Some(substitute) = self.substitute_inks[usize::from(index)]
        {
            return substitute.with_alpha(alpha);
        }
        self.color(color)
    }

    /// The value that a theme colour has in this palette.
    pub(crate) fn color(&self, color: ThemeColor) -> Color {
        match color.0 {
            ColorValue::Named { index, alpha } => {
                let index = usize::from(index);
                self.colors[index].unwrap_or(ENTRIES[index].usual).with_alpha(alpha)
            }
            ColorValue::Fixed(color) => color,
        }
    }
}

/// A colour's relative luminance, from 0 for black to 1 for white.
pub(crate) fn luminance(color: Color) -> f32 {
    let [r, g, b] = [color.r, color.g, color.b].map(|channel| match f32::from(channel) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        light => libm::powf((light + 0.055) / 1.055, 2.4),
    });
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

/// The WCAG's contrast ratio of two luminances, from 1 to 21.
pub(crate) fn contrast_ratio(a: f32, b: f32) -> f32 {
    (a.max(b) + 0.05) / (a.min(b) + 0.05)
}
