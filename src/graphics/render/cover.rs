//! Large opaque boxes and sprites, under which the grounds behind them need not be painted.

use crate::graphics::scene::{Scene, Shape};
use crate::raster::{Paint, PixelRect, Rect};

/// A shape covers if it has at least this part of the frame.
const SMALLEST_SHARE: u64 = 64;
const MAX_COVERS: usize = 24;

#[derive(Default)]
pub(super) struct Covers {
    /// Each with its shape's place in the frame, in order.
    covers: Vec<(usize, PixelRect)>,
    smallest_area: u64,
}

impl Covers {
    pub(super) fn begin(&mut self, width: u32, height: u32) {
        self.covers.clear();
        self.smallest_area = u64::from(width) * u64::from(height) / SMALLEST_SHARE;
    }

    pub(super) fn add(&mut self, place: usize, shape: &Shape, reach: PixelRect, scene: &Scene) {
        let is_large = u64::from(reach.width) * u64::from(reach.height) > self.smallest_area;
        if is_large
            && self.covers.len() < MAX_COVERS
            && let Some(part) =
                opaque_part(shape, scene).filter(|part| part.width > 0.0 && part.height > 0.0)
        {
            self.covers.push((place, part.snapped().intersection(reach)));
        }
    }

    /// Calls `paint` for each part of `area` that no shape from the place `first` on covers.
    pub(super) fn uncovered(
        &self,
        area: PixelRect,
        first: usize,
        paint: &mut impl FnMut(PixelRect),
    ) {
        let mut overlaps = self
            .covers
            .iter()
            .filter(|cover| cover.0 >= first)
            .map(|&(place, cover)| (place, cover.intersection(area)));
        let Some((place, hidden)) = overlaps.find(|overlap| !overlap.1.is_empty()) else {
            return paint(area);
        };
        let (above, left) = (hidden.y.abs_diff(area.y), hidden.x.abs_diff(area.x));
        let around = [
            PixelRect { height: above, ..area },
            PixelRect { x: area.x, width: left, ..hidden },
            PixelRect {
                x: hidden.x + hidden.width as i32,
                width: area.width - left - hidden.width,
                ..hidden
            },
            PixelRect {
                y: hidden.y + hidden.height as i32,
                height: area.height - above - hidden.height,
                ..area
            },
        ];
        for part in around.into_iter().filter(|part| !part.is_empty()) {
            self.uncovered(part, place + 1, paint);
        }
    }
}

fn opaque_part(shape: &Shape, scene: &Scene) -> Option<Rect> {
    match *shape {
        Shape::Box { rect, radius, paint } => {
            let is_opaque = match paint {
                Paint::Solid(color) => color.a == 255,
                Paint::Linear { start, end, .. } => start.a == 255 && end.a == 255,
            };
            is_opaque.then(|| rect.inset(0.0, radius.ceil()))
        }
        Shape::Sprite { art, rect, style, frame } => {
            let custom = scene
                .skin()
                .shown(art)
                .filter(|_| style.portion.is_none() && style.tint.a == 255)?;
            Some(custom.picture.opaque_part(frame, rect, style.piece))
        }
        _ => None,
    }
}
