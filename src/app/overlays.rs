//! What is drawn over any screen: the performance meter, the outlines of sprites, and
//! the sign that a file can be dropped.

use std::time::Duration;

use super::page::overlay_area;
use super::prelude::*;
use super::sprite_picker::pointed_sprite;
use crate::graphics::scene::Art;
use crate::raster::Color;

/// The colour of the debugging boxes round sprites. No skin changes it, so that it shows on any.
const OUTLINE: Color = Color::rgb(0xFF2BD6);
const OUTLINE_LABEL: TextStyle =
    TextStyle::new(12.0, ThemeColor::of(Color::WHITE)).mono().centered();
const OUTLINE_LABEL_HEIGHT: f32 = 16.0;
/// How far a sprite's label may be moved up or down to avoid other labels, in label heights.
const MAX_LABEL_SHIFT: u8 = 20;

/// The main loop's timings over the last second, for the performance meter to show.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Readings {
    /// The measured number of ticks per second, which is 100 at full speed.
    pub(crate) tick_rate: f32,
    /// The mean time to draw a frame's pixels.
    pub(crate) drawing: Duration,
    /// The mean time to send a finished frame to the window.
    pub(crate) presenting: Duration,
}

impl Readings {
    pub(super) fn draw(self, scene: &mut Scene, area: Rect) {
        let milliseconds = |time: Duration| format!("{:.2}", time.as_secs_f32() * 1000.0);
        let text = scene.translate(
            tr("readings")
                .with("rate", &format!("{:.1}", self.tick_rate))
                .with("drawing", &milliseconds(self.drawing))
                .with("presenting", &milliseconds(self.presenting)),
        );
        let style = SMALL.sized(12.0).colored(palette::GREEN).centered();
        let width = (scene.text_width(&text, style) + 3.0 * UNIT).min(area.width - 2.0 * UNIT);
        let rect = Rect::new(UNIT, area.bottom() - 4.0 * UNIT, width, 3.0 * UNIT);
        scene.rounded(rect, 6.0, palette::FIELD);
        scene.text(text, rect.inset(UNIT, 0.0), style);
    }
}

/// Shows that what is being dragged over the window can be dropped. A `game` takes the whole window,
/// with the sprite under the pointer outlined and named.
pub(super) fn draw_drag(scene: &mut Scene, game: Option<&Playthrough>, shell: &Shell) {
    let window = shell.window;
    let scale = window.height / overlay_area(shell).height;
    match game {
        Some(game) => {
            scene.begin(window, &shell.language);
            game.draw(scene, window, &shell.context(Default::default()));
            if let Some((art, place)) = pointed_sprite(game, shell) {
                draw_named_outline(scene, art, place, window, scale);
            }
        }
        None => {
            scene.fill(window, palette::FIELD.with_alpha(215));
            let style = LARGE.sized(LARGE.size * scale).centered().wrapped();
            scene.text(tr("drop-to-open"), window.inset(GAP * scale, 0.0), style);
        }
    }
    scene.outline(window, 0.0, 4.0 * scale, palette::ACCENT);
}

/// Outlines a sprite at `place`, and names it in a label that stays inside `bounds`. Lines and
/// letters are enlarged by `scale`.
pub(super) fn draw_named_outline(
    scene: &mut Scene,
    art: &Art,
    place: Rect,
    bounds: Rect,
    scale: f32,
) {
    let outline = place.inset(-4.0 * scale, -4.0 * scale).intersection(bounds);
    scene.outline(outline, 4.0 * scale, 3.0 * scale, palette::ACCENT);
    let style = BODY.sized(BODY.size * scale).bold().centered().colored(palette::ON_ACCENT);
    let width = scene.text_width(art.name, style) + 3.0 * UNIT * scale;
    let height = 3.5 * UNIT * scale;
    let x = (outline.center().x - width / 2.0).min(bounds.right() - width).max(bounds.x);
    let y = (outline.y - height - 4.0 * scale).max(bounds.y + UNIT * scale);
    let label = Rect::new(x, y, width, height);
    scene.rounded(label, height / 2.0, palette::ACCENT);
    scene.text(art.name, label, style);
}

/// Draws on `scene` a box round every sprite of `source`, and a label on one sprite of each kind.
pub(super) fn draw_outlines(scene: &mut Scene, source: &Scene, shell: &Shell) {
    let window = shell.window;
    let scale = window.height / overlay_area(shell).height;
    let mut labelled: Vec<(&'static Art, Rect)> = Vec::new();
    for (art, shown) in source.shown_sprites() {
        scene.outline(shown, 0.0, scale, OUTLINE);
        if labelled.iter().all(|(other, _)| other.id() != art.id()) {
            labelled.push((art, shown));
        }
    }

    let style = OUTLINE_LABEL.sized(OUTLINE_LABEL.size * scale);
    let height = OUTLINE_LABEL_HEIGHT * scale;
    let mut taken = Vec::new();
    for (art, sprite) in labelled {
        let (art_width, art_height) = art.size;
        let text = format!("{} {art_width}×{art_height}", art.name);
        let width = scene.text_width(&text, style) + UNIT * scale;
        let x = sprite.x.min(window.right() - width).max(0.0);
        // The label goes just above a small sprite, and inside a large one.
        let y = if sprite.height > 4.0 * height { sprite.y } else { sprite.y - height };
        if let Some(place) = nearest_free(Rect::new(x, y, width, height), &taken, window) {
            scene.line(place.origin(), sprite.origin(), scale, OUTLINE);
            scene.fill(place, Color::BLACK.with_alpha(210));
            scene.text(text, place, style);
            taken.push(place);
        }
    }
}

/// Moves `wanted` up or down by the fewest multiples of its height that put it inside `window` and
/// clear of `taken`. Returns `None` if that takes `MAX_LABEL_SHIFT` or more.
fn nearest_free(wanted: Rect, taken: &[Rect], window: Rect) -> Option<Rect> {
    for lines in 0..MAX_LABEL_SHIFT {
        let shift = f32::from(lines) * wanted.height;
        for place in [wanted.shifted(0.0, shift), wanted.shifted(0.0, -shift)] {
            let is_inside = place.y >= 0.0 && place.bottom() <= window.bottom();
            let is_clear = taken.iter().all(|other| other.intersection(place).snapped().is_empty());
            if is_inside && is_clear {
                return Some(place);
            }
        }
    }
    None
}
