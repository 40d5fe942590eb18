//! Keeps floating texts, such as "+100", from covering other texts.

use crate::graphics::font::Typesetter;
use crate::graphics::scene::{Flow, Scene, Shape};
use crate::raster::Rect;

/// The floating texts of a frame that are left out.
#[derive(Default)]
pub(super) struct Floating {
    /// The room that the texts which are drawn take up.
    taken: Vec<Rect>,
    /// Places among the scene's shapes.
    left_out: Vec<usize>,
}

impl Floating {
    pub(super) fn begin(&mut self, scene: &Scene, typesetter: &mut Typesetter) {
        self.taken.clear();
        self.left_out.clear();
        let texts = |is_floating: bool| {
            scene.shapes().enumerate().rev().filter_map(move |(place, (shape, clip))| match shape {
                Shape::Text { text, rect, style }
                    if (style.flow == Flow::Floating) == is_floating =>
                {
                    Some((place, scene.text_at(text), *rect, *style, clip))
                }
                _ => None,
            })
        };
        if texts(true).next().is_none() {
            return;
        }
        for (place, text, rect, style, clip) in texts(false).chain(texts(true)) {
            let ink = typesetter.ink(text, rect, style).intersection(clip);
            let meets = |other: &Rect| !other.intersection(ink).snapped().is_empty();
            if style.flow == Flow::Floating && self.taken.iter().any(meets) {
                self.left_out.push(place);
            } else {
                self.taken.push(ink);
            }
        }
    }

    pub(super) fn is_left_out(&self, place: usize) -> bool {
        self.left_out.contains(&place)
    }
}
