//! The pixels in which two images differ, in figures and as a picture.

use std::fmt;

use crate::base::size::FrameSize;
use crate::raster::{Canvas, PixelRect, Sprite};

/// The magenta in which changed pixels are shown.
pub(super) const CHANGED_COLOR: u32 = 0xFF_FF00FF;
/// The yellow of the guide lines that box in the changed pixels.
const GUIDE_COLOR: u32 = 0xFF_FFDC00;
/// The gap in pixels between the changed pixels and the guide lines that box them in.
const GUIDE_MARGIN: u32 = 6;

/// The pixels in which a frame departs from its baseline. There is at least one.
pub(crate) struct Difference {
    pub(crate) count: u64,
    columns: Span,
    rows: Span,
    baseline_size: FrameSize,
    frame_size: FrameSize,
    tolerance: u8,
    /// The largest difference in any colour channel of any pixel, out of 255.
    largest: u8,
}

/// The first and the last column, or row, that has a changed pixel.
#[derive(Clone, Copy)]
struct Span {
    first: u32,
    last: u32,
}

impl Span {
    const EMPTY: Self = Self { first: u32::MAX, last: 0 };

    fn include(&mut self, position: u32) {
        self.first = self.first.min(position);
        self.last = self.last.max(position);
    }

    fn length(self) -> u32 {
        self.last - self.first + 1
    }

    fn has_guide_at(self, position: u32) -> bool {
        position + GUIDE_MARGIN == self.first || position == self.last + GUIDE_MARGIN
    }
}

impl Difference {
    /// The difference between two images, or `None` if they have the same size and no channel
    /// differs by more than `tolerance`.
    pub(crate) fn between(baseline: &Canvas, frame: &Canvas, tolerance: u8) -> Option<Self> {
        let mut found = Self {
            count: 0,
            columns: Span::EMPTY,
            rows: Span::EMPTY,
            baseline_size: FrameSize(baseline.width(), baseline.height()),
            frame_size: FrameSize(frame.width(), frame.height()),
            tolerance,
            largest: 0,
        };
        let PixelRect { width, height, .. } = found.extent();
        for y in (0..height).filter(|&y| baseline.row(y) != frame.row(y)) {
            for x in 0..width {
                if let Some(distance) = found.at(baseline, frame, x, y) {
                    found.count += 1;
                    found.largest = found.largest.max(distance);
                    found.columns.include(x);
                    found.rows.include(y);
                }
            }
        }
        (found.count > 0).then_some(found)
    }

    /// The amount by which a pixel differs, if that is past the tolerance. A pixel that only one of
    /// the images has differs by 255.
    pub(super) fn at(&self, baseline: &Canvas, frame: &Canvas, x: u32, y: u32) -> Option<u8> {
        match (baseline.pixel(x, y), frame.pixel(x, y)) {
            (Some(old), Some(new)) => {
                let distance = distance(old, new);
                (distance > self.tolerance).then_some(distance)
            }
            (None, None) => None,
            _ => Some(u8::MAX),
        }
    }

    /// The smallest box that covers the baseline and the frame, with both at the origin.
    pub(crate) fn extent(&self) -> PixelRect {
        let FrameSize(old_width, old_height) = self.baseline_size;
        let FrameSize(new_width, new_height) = self.frame_size;
        PixelRect::new(0, 0, old_width.max(new_width), old_height.max(new_height))
    }

    /// The smallest box round the changed pixels.
    pub(crate) fn bounds(&self) -> PixelRect {
        let Self { columns, rows, .. } = *self;
        PixelRect::new(columns.first as i32, rows.first as i32, columns.length(), rows.length())
    }

    /// The frame in dim grey with the changes in magenta, and four lines from edge to edge that
    /// box them in, so that even one pixel is found at a glance.
    pub(crate) fn picture(&self, baseline: &Canvas, frame: &Canvas) -> Canvas {
        canvas_of(self.extent(), |x, y| {
            if self.at(baseline, frame, x, y).is_some() {
                CHANGED_COLOR
            } else if self.columns.has_guide_at(x) || self.rows.has_guide_at(y) {
                GUIDE_COLOR
            } else {
                dim_grey(frame.pixel(x, y).unwrap_or(0))
            }
        })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, largest, baseline_size, frame_size, .. } = self;
        if baseline_size != frame_size {
            write!(f, "it is {baseline_size} and the frame is {frame_size}; ")?;
        }
        let PixelRect { x, y, width, height } = self.bounds();
        let pixels = if *count == 1 { "pixel differs" } else { "pixels differ" };
        write!(f, "{count} {pixels}, in the {width}x{height} box at ({x}, {y}), by up to {largest}")
    }
}

/// The largest difference between two pixels in any channel, out of 255. The pixels are
/// premultiplied by alpha, so two fully transparent ones are always equal.
fn distance(a: u32, b: u32) -> u8 {
    let channels = a.to_le_bytes().into_iter().zip(b.to_le_bytes());
    channels.map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
}

/// An opaque grey of a third of a pixel's brightness.
fn dim_grey(pixel: u32) -> u32 {
    let [_, r, g, b] = pixel.to_be_bytes().map(u32::from);
    let grey = ((2 * r + 7 * g + b) / 30) as u8;
    u32::from_be_bytes([0xFF, grey, grey, grey])
}

/// A canvas of the size of `area`, filled by calling `pixel(x, y)` for the premultiplied colour of
/// each position in `area`.
pub(super) fn canvas_of(area: PixelRect, pixel: impl Fn(u32, u32) -> u32) -> Canvas {
    let (left, top) = (area.x as u32, area.y as u32);
    let mut pixels = Vec::new();
    for y in top..top + area.height {
        pixels.extend((left..left + area.width).map(|x| pixel(x, y)));
    }
    Canvas::of(&Sprite::from_pixels(area.width, pixels))
}
