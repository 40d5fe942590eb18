//! Large opaque boxes, under which the grounds behind them need not be painted.

use crate::graphics::scene::Shape;
use crate::raster::{Paint, PixelRect};

/// A box covers if it has at least this part of the frame.
const SMALLEST_SHARE: u64 = 24;
const MOST_COVERS: usize = 8;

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

    pub(super) fn add(&mut self, place: usize, shape: &Shape, reach: PixelRect) {
        let Shape::Box { rect, radius, paint } = *shape else { return };
        let is_large = u64::from(reach.width) * u64::from(reach.height) > self.smallest_area;
        let is_opaque = match paint {
            Paint::Solid(color) => color.a == 255,
            Paint::Linear { start, end, .. } => start.a == 255 && end.a == 255,
        };
        if is_large && is_opaque && self.covers.len() < MOST_COVERS {
            self.covers.push((place, rect.inset(0.0, radius.ceil()).snapped().intersection(reach)));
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
