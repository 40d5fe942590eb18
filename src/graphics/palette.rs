//! The named colours, which a skin can change. `assets/builtin/source/paint.py` reads them too.

use super::contrast::{RARE_INKS, TEXT_GROUNDS, visible_substitute};
use crate::raster::Color;

/// A colour of the [palette](crate::game::palette), which the player's skin can change, or a
/// [`Color`], which it cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ThemeColor(Source);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Source {
    Named { index: u8, alpha: u8 },
    Fixed(Color),
}

/// One colour of the palette, as `skin.toml` knows it.
pub(crate) struct Entry {
    constant: &'static str,
    pub(crate) about: &'static str,
    pub(crate) usual: Color,
}

macro_rules! colors {
    ($(#[doc = $about:literal] $name:ident = $rgb:literal;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index { $($name),* }

        $(
            #[doc = $about]
            pub const $name: ThemeColor =
                ThemeColor(Source::Named { index: Index::$name as u8, alpha: 255 });
        )*

        /// Every colour, in the order of its index.
        pub(crate) const ENTRIES: &[Entry] = &[$(
            Entry { constant: stringify!($name), about: $about, usual: Color::rgb($rgb) }
        ),*];
    };
}

colors! {
    /// Behind everything, at the top of the window.
    GROUND_TOP = 0x1B1F45;
    /// The same at its bottom.
    GROUND_BOTTOM = 0x0B0D20;
    /// Sunken areas, such as a playing field.
    FIELD = 0x0A0C1E;
    /// Panels and cards.
    PANEL = 0x1F2450;
    /// Buttons and key caps.
    BUTTON = 0x303774;
    /// The borders of panels.
    EDGE = 0x363D7C;
    /// Under cards and tiles.
    SHADOW = 0x0A0C1E;
    /// Ordinary text.
    TEXT = 0xF2F4FF;
    /// Captions and hints.
    MUTED = 0xA3AADB;
    /// Whatever has the focus.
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
    /// Every other square of it.
    BOARD_SQUARE = 0x181E42;
    /// The wall round it.
    WALL = 0x454FA3;
    /// A player that is drawn in shapes, as a snake is.
    PLAYER = 0x7BEA5A;
    /// The far end of a long one.
    PLAYER_TAIL = 0x1FB8B0;
    /// The number on a tile that is a sprite.
    NUMBER = 0xFFFFFF;
    /// The rim of that number.
    NUMBER_RIM = 0x0A0C1E;
}

impl Entry {
    /// Its key under `[colors]`.
    pub(crate) fn name(&self) -> String {
        self.constant.to_lowercase()
    }
}

impl ThemeColor {
    /// The colour `0xRRGGBB`, whatever the skin.
    pub const fn rgb(rgb: u32) -> Self {
        Self::of(Color::rgb(rgb))
    }

    /// As `from`, for constants.
    pub(crate) const fn of(color: Color) -> Self {
        Self(Source::Fixed(color))
    }

    /// What a message calls it.
    pub(crate) fn key(self) -> String {
        match self.0 {
            Source::Named { index, .. } => format!("colors.{}", ENTRIES[usize::from(index)].name()),
            Source::Fixed(Color { r, g, b, .. }) => format!("text in #{r:02X}{g:02X}{b:02X}"),
        }
    }

    /// The same colour with an opacity, from 0 for clear to 255 for opaque.
    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self(match self.0 {
            Source::Named { index, .. } => Source::Named { index, alpha },
            Source::Fixed(color) => Source::Fixed(color.with_alpha(alpha)),
        })
    }

    /// As [`Color::faded`].
    pub(crate) fn faded(self, opacity: f32) -> Self {
        self.with_alpha(Palette::default().color(self).faded(opacity).a)
    }
}

impl From<Color> for ThemeColor {
    fn from(color: Color) -> Self {
        Self::of(color)
    }
}

/// The colours that a skin has changed, by index.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Palette {
    colors: [Option<Color>; ENTRIES.len()],
    /// What text is written in, in place of a colour that would make it vanish.
    substitute_inks: [Option<Color>; ENTRIES.len()],
}

impl Palette {
    /// Changes the colour of `ENTRIES[index]`.
    pub(crate) fn set(&mut self, index: usize, color: Color) {
        self.colors[index] = Some(color);
    }

    /// Chooses the substitutes for [`Self::ink`], once all colours are set.
    pub(crate) fn keep_text_visible(&mut self) {
        let rare = RARE_INKS.map(|ink| (ink, &[PANEL][..]));
        for (ink, grounds) in TEXT_GROUNDS.into_iter().chain(rare) {
            let grounds = Vec::from_iter(grounds.iter().map(|&ground| self.color(ground)));
            if let Source::Named { index, .. } = ink.0 {
                let substitute = visible_substitute(self.color(ink), &grounds);
                self.substitute_inks[usize::from(index)] = substitute;
            }
        }
    }

    /// The colour that text of this theme colour is written in.
    pub(crate) fn ink(&self, color: ThemeColor) -> Color {
        let Source::Named { index, alpha } = color.0 else { return self.color(color) };
        self.substitute_inks[usize::from(index)].unwrap_or(self.color(color)).with_alpha(alpha)
    }

    pub(crate) fn color(&self, color: ThemeColor) -> Color {
        match color.0 {
            Source::Named { index, alpha } => {
                let index = usize::from(index);
                self.colors[index].unwrap_or(ENTRIES[index].usual).with_alpha(alpha)
            }
            Source::Fixed(color) => color,
        }
    }
}
