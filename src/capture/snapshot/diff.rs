//! Where two images differ, in figures and as a picture.

use std::fmt;

use image::{Pixel, Rgb, RgbImage, RgbaImage};

const CHANGED: Rgb<u8> = Rgb([255, 0, 255]);
const GUIDE: Rgb<u8> = Rgb([255, 220, 0]);
/// Between the changed pixels and the guides that lead to them.
const MARGIN: u32 = 6;

/// The pixels in which a frame departs from its baseline. There is at least one.
pub(super) struct Difference {
    count: u64,
    /// The first and last column, and the first and last row.
    columns: (u32, u32),
    rows: (u32, u32),
    sizes: [(u32, u32); 2],
}

impl Difference {
    pub(super) fn between(baseline: &RgbaImage, frame: &RgbImage) -> Option<Self> {
        let sizes = [baseline.dimensions(), frame.dimensions()];
        let mut found = Self { count: 0, columns: (u32::MAX, 0), rows: (u32::MAX, 0), sizes };
        let (width, height) = found.extent();
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            if differs(baseline, frame, x, y) {
                found.count += 1;
                found.columns = (found.columns.0.min(x), found.columns.1.max(x));
                found.rows = (found.rows.0.min(y), y);
            }
        }
        (found.count > 0).then_some(found)
    }

    fn extent(&self) -> (u32, u32) {
        let [old, new] = self.sizes;
        (old.0.max(new.0), old.1.max(new.1))
    }

    /// The frame in dim grey with the changes in magenta, and four lines from edge to edge that
    /// box them in, so that even one pixel is found at a glance.
    pub(super) fn picture(&self, baseline: &RgbaImage, frame: &RgbImage) -> RgbImage {
        let is_guide =
            |at: u32, (first, last): (u32, u32)| at + MARGIN == first || at == last + MARGIN;
        let (width, height) = self.extent();
        RgbImage::from_fn(width, height, |x, y| match frame.get_pixel_checked(x, y) {
            _ if differs(baseline, frame, x, y) => CHANGED,
            _ if is_guide(x, self.columns) || is_guide(y, self.rows) => GUIDE,
            pixel => Rgb([pixel.map_or(0, |pixel| pixel.to_luma()[0] / 3); 3]),
        })
    }
}

fn differs(baseline: &RgbaImage, frame: &RgbImage, x: u32, y: u32) -> bool {
    baseline.get_pixel_checked(x, y).copied() != frame.get_pixel_checked(x, y).map(Pixel::to_rgba)
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, columns: (left, right), rows: (top, bottom), sizes: [old, new] } = self;
        if old != new {
            write!(f, "it is {}x{} and the frame is {}x{}; ", old.0, old.1, new.0, new.1)?;
        }
        let (width, height) = (right - left + 1, bottom - top + 1);
        let pixels = if *count == 1 { "pixel differs" } else { "pixels differ" };
        write!(f, "{count} {pixels}, in the {width}x{height} box at ({left}, {top})")
    }
}
