//! A box round every sprite on screen, and a label on one of each kind.

use super::ui::overlay_area;
use crate::graphics::palette::ThemeColor;
use crate::graphics::scene::{Art, Scene, Shape, TextStyle};
use crate::raster::{Color, Rect};

/// No skin changes these, so that they show on any.
const LINE: Color = Color::rgb(0xFF2BD6);
const LABEL: TextStyle = TextStyle::new(12.0, ThemeColor::of(Color::WHITE)).mono().centered();
const CHARACTER_WIDTH: f32 = 0.61 * LABEL.size;
const LABEL_HEIGHT: f32 = 16.0;

/// Outlines the sprites of `source` on `scene`.
pub(super) fn draw(scene: &mut Scene, source: &Scene, window: Rect) {
    let scale = window.height / overlay_area(window).height;
    let mut kinds = Vec::<(&'static Art, Rect)>::new();
    for (shape, clip) in source.shapes() {
        let Shape::Sprite { art, rect, .. } = *shape else { continue };
        let shown = rect.intersection(clip);
        if !shown.snapped().is_empty() {
            scene.outline(shown, 0.0, scale, LINE);
            if kinds.iter().all(|kind| kind.0.id() != art.id()) {
                kinds.push((art, shown));
            }
        }
    }
    let mut taken = Vec::<Rect>::new();
    for (art, rect) in kinds {
        let text = format!("{} {}×{}", art.name, art.size.0, art.size.1);
        let (width, height) =
            ((text.chars().count() + 1) as f32 * CHARACTER_WIDTH * scale, LABEL_HEIGHT * scale);
        let x = rect.x.min(window.right() - width).max(0.0);
        // Just above its sprite, or as near to that as is free.
        let top = if rect.height > 4.0 * height { rect.y } else { rect.y - height };
        let rows =
            (0..40).map(|step: i32| (if step % 2 == 0 { -step / 2 } else { step / 2 + 1 }) as f32);
        let mut places = rows.map(|row| Rect::new(x, top + row * height, width, height));
        let is_free = |place: &Rect| {
            place.y >= 0.0
                && place.bottom() <= window.bottom()
                && taken.iter().all(|other| other.intersection(*place).snapped().is_empty())
        };
        if let Some(place) = places.find(is_free) {
            scene.line(place.origin(), rect.origin(), scale, LINE);
            taken.push(place);
            scene.fill(place, Color::BLACK.with_alpha(210));
            scene.text(text, place, LABEL.sized(LABEL.size * scale));
        }
    }
}
