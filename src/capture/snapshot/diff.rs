//! Where two images differ, in figures and as a picture.

use std::fmt;

use crate::raster::{Canvas, PixelRect, Sprite};

pub(super) const CHANGED: u32 = 0xFF_FF00FF;
const GUIDE: u32 = 0xFF_FFDC00;
/// Between the changed pixels and the guides that lead to them.
const MARGIN: u32 = 6;

/// The pixels in which a frame departs from its baseline. There is at least one.
pub(crate) struct Difference {
    pub(crate) count: u64,
    /// The first and last column, and the first and last row.
    columns: (u32, u32),
    rows: (u32, u32),
    sizes: [(u32, u32); 2],
    tolerance: u8,
    /// The most by which a channel differs.
    largest: u8,
}

/// Premultiplied, so that a colour that cannot be seen makes no difference.
fn distance(a: u32, b: u32) -> u8 {
    a.to_le_bytes().into_iter().zip(b.to_le_bytes()).fold(0, |most, (a, b)| a.abs_diff(b).max(most))
}

impl Canvas {
    /// `None` outside it.
    pub(crate) fn pixel(&self, x: u32, y: u32) -> Option<u32> {
        self.row(y).get(x as usize).copied()
    }

    /// Empty below the last.
    fn row(&self, y: u32) -> &[u32] {
        let width = self.width() as usize;
        self.pixels().get(y as usize * width..(y as usize + 1) * width).unwrap_or_default()
    }

    /// The one whose premultiplied pixels are `pixel` of each place in `area`.
    pub(super) fn from_fn(area: PixelRect, pixel: impl Fn(u32, u32) -> u32) -> Self {
        let (left, top) = (area.x as u32, area.y as u32);
        let places =
            (top..top + area.height).flat_map(|y| (left..left + area.width).map(move |x| (x, y)));
        Self::of(&Sprite::from_pixels(area.width, places.map(|(x, y)| pixel(x, y)).collect()))
    }
}

impl Difference {
    pub(crate) fn between(baseline: &Canvas, frame: &Canvas, tolerance: u8) -> Option<Self> {
        let sizes = [baseline, frame].map(|it| (it.width(), it.height()));
        let mut found = Self {
            count: 0,
            columns: (u32::MAX, 0),
            rows: (u32::MAX, 0),
            sizes,
            tolerance,
            largest: 0,
        };
        let PixelRect { width, height, .. } = found.extent();
        for y in (0..height).filter(|&y| baseline.row(y) != frame.row(y)) {
            for x in 0..width {
                if let Some(distance) = found.at(baseline, frame, x, y) {
                    found.count += 1;
                    found.largest = found.largest.max(distance);
                    found.columns = (found.columns.0.min(x), found.columns.1.max(x));
                    found.rows = (found.rows.0.min(y), y);
                }
            }
        }
        (found.count > 0).then_some(found)
    }

    /// By how much a pixel differs, if that is past the tolerance. One that only one image has does.
    pub(super) fn at(&self, baseline: &Canvas, frame: &Canvas, x: u32, y: u32) -> Option<u8> {
        match (baseline.pixel(x, y), frame.pixel(x, y)) {
            (Some(old), Some(new)) => Some(distance(old, new)).filter(|&it| it > self.tolerance),
            (old, new) => old.or(new).and(Some(u8::MAX)),
        }
    }

    /// What covers both images.
    pub(crate) fn extent(&self) -> PixelRect {
        let [old, new] = self.sizes;
        PixelRect::new(0, 0, old.0.max(new.0), old.1.max(new.1))
    }

    /// The smallest box round the changes.
    pub(crate) fn bounds(&self) -> PixelRect {
        let Self { columns: (left, right), rows: (top, bottom), .. } = *self;
        PixelRect::new(left as i32, top as i32, right - left + 1, bottom - top + 1)
    }

    /// The frame in dim grey with the changes in magenta, and four lines from edge to edge that
    /// box them in, so that even one pixel is found at a glance.
    pub(crate) fn picture(&self, baseline: &Canvas, frame: &Canvas) -> Canvas {
        let is_guide =
            |at: u32, (first, last): (u32, u32)| at + MARGIN == first || at == last + MARGIN;
        Canvas::from_fn(self.extent(), |x, y| {
            match frame.pixel(x, y).unwrap_or(0).to_be_bytes().map(u32::from) {
                _ if self.at(baseline, frame, x, y).is_some() => CHANGED,
                _ if is_guide(x, self.columns) || is_guide(y, self.rows) => GUIDE,
                [_, r, g, b] => 0xFF00_0000 | ((2 * r + 7 * g + b) / 30 * 0x01_0101),
            }
        })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { count, largest, sizes: [old, new], .. }, PixelRect { x, y, width, height }) =
            (self, self.bounds());
        if old != new {
            write!(f, "it is {}x{} and the frame is {}x{}; ", old.0, old.1, new.0, new.1)?;
        }
        let pixels = if *count == 1 { "pixel differs" } else { "pixels differ" };
        write!(f, "{count} {pixels}, in the {width}x{height} box at ({x}, {y}), by up to {largest}")
    }
}
