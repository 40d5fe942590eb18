//! How well one colour shows on another, by the contrast ratio of the WCAG.

use crate::graphics::palette::*;
use crate::raster::Color;

/// Below this ratio a text is not merely faint, but gone.
const LEAST_VISIBLE: f32 = 1.2;

/// Each colour of text, with those that it is written on.
pub(crate) const TEXT_GROUNDS: [(ThemeColor, &[ThemeColor]); 7] = [
    (TEXT, &[PANEL, BUTTON, FIELD, GROUND_TOP, GROUND_BOTTOM]),
    (MUTED, &[PANEL, BUTTON, GROUND_TOP, GROUND_BOTTOM]),
    (ON_ACCENT, &[ACCENT, YELLOW, GREEN]),
    (ACCENT, &[PANEL]),
    (YELLOW, &[PANEL]),
    (GREEN, &[PANEL]),
    (ORANGE, &[PANEL]),
];

/// The hues that are mostly for shapes, and in which a word is sometimes written on a panel.
pub(super) const RARE_INKS: [ThemeColor; 5] = [RED, CYAN, BLUE, VIOLET, MAGENTA];

/// From 0 for black to 1 for white.
pub(crate) fn luminance(color: Color) -> f32 {
    let [r, g, b] = [color.r, color.g, color.b].map(|channel| match f32::from(channel) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        light => libm::powf((light + 0.055) / 1.055, 2.4),
    });
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

/// The contrast of two luminances, from 1 to 21.
pub(crate) fn ratio(a: f32, b: f32) -> f32 {
    (a.max(b) + 0.05) / (a.min(b) + 0.05)
}

/// The grey that shows best on all of these grounds, if `ink` would vanish on one of them.
pub(super) fn visible_substitute(ink: Color, grounds: &[Color]) -> Option<Color> {
    let least_ratio = |ink: Color| {
        let ratios = grounds.iter().map(|&ground| ratio(luminance(ink), luminance(ground)));
        ratios.fold(f32::INFINITY, f32::min)
    };
    if least_ratio(ink) >= LEAST_VISIBLE {
        return None;
    }
    let greys = (0..=0xF).map(|level| Color::rgb(level * 0x11_1111));
    greys.max_by(|&a, &b| least_ratio(a).total_cmp(&least_ratio(b)))
}
