//! The scale of what the shell draws over a game, and the score that it draws there.

use super::{BODY, SMALL, UNIT, palette};
use crate::base::language::tr;
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::{Aspect, Split};
use crate::graphics::scene::Scene;
use crate::raster::Rect;

/// The smallest page of the menus, in page units. A tall window has it on its side.
pub(crate) const SMALLEST_PAGE: Rect = Rect::new(0.0, 0.0, 960.0, 720.0);

/// The number of window pixels per page unit, at which the smallest page just fits in `window`.
pub(crate) fn page_scale(window: Rect) -> f32 {
    let Rect { width: long_side, height: short_side, .. } = SMALLEST_PAGE;
    match Aspect::of(window) {
        Aspect::Tall => (window.width / short_side).min(window.height / long_side),
        _ => (window.width / long_side).min(window.height / short_side),
    }
}

/// The window's bounds in the units in which overlays, such as notices, are drawn. A unit is one
/// pixel, but more in a window larger than the smallest page, and less in one under 336×480.
pub(crate) fn overlay_bounds(window: Rect) -> Rect {
    let largest_that_fits = (window.width / 336.0).min(window.height / 480.0);
    let scale = largest_that_fits.min(page_scale(window).max(1.0));
    if scale > 0.0 {
        Rect::new(0.0, 0.0, window.width / scale, window.height / scale)
    } else {
        SMALLEST_PAGE
    }
}

/// Draws a score in the top right corner of `field`, for a mode that does not draw its own.
pub(crate) fn draw_score(scene: &mut Scene, field: Rect, score: u64) {
    let caption_style = SMALL.colored(palette::TEXT);
    let score_style = BODY.bold().right();
    let caption_width = scene.text_width(tr("score"), caption_style);
    // The chip keeps its size until the score has four digits.
    let score_width = scene.text_width(score.max(888), score_style);
    let width = caption_width + score_width + 5.0 * UNIT;

    let [top, _] = field.inset(UNIT, UNIT).rows([Fixed(3.5 * UNIT), Fill], 0.0);
    let [_, chip] = top.columns([Fill, Fixed(width.ceil())], 0.0);
    scene.rounded(chip, chip.height / 2.0, palette::FIELD.with_alpha(190));
    let words = chip.inset(1.5 * UNIT, 0.0);
    scene.text(tr("score"), words, caption_style);
    scene.text(score, words, score_style);
}
