//! Layout: a line of code splits an area into named parts.
//!
//! ```text
//! let [header, body] = page.rows([Fixed(56.0), Fill], GAP);
//! let [list, preview] = body.columns([Fixed(300.0), Fill], GAP);
//! ```

use crate::raster::Rect;

/// How long one part of a split is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    /// A length in the same units as the rectangle. A part of length 0 has no gap either, so an
    /// empty panel takes no room.
    Fixed(f32),
    /// An equal share of what the fixed parts and the gaps leave.
    Fill,
    /// A share of the spare room that is this many times that of a [`Length::Fill`].
    Weight(f32),
}

impl Length {
    fn fixed(self) -> f32 {
        match self {
            Self::Fixed(length) => length,
            Self::Fill | Self::Weight(_) => 0.0,
        }
    }

    fn weight(self) -> f32 {
        match self {
            Self::Fixed(_) => 0.0,
            Self::Fill => 1.0,
            Self::Weight(weight) => weight,
        }
    }

    fn takes_room(self) -> bool {
        self.fixed() > 0.0 || self.weight() > 0.0
    }
}

/// The way in which the parts of a split follow each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    /// From left to right.
    Horizontal,
    /// From top to bottom.
    Vertical,
}

/// Splits a [`Rect`] into parts that are `gap` apart.
///
/// ```
/// # use centicade::game::*;
/// let frame = Rect::new(0.0, 0.0, 640.0, 400.0);
/// let [field, panel] = frame.columns([Length::Fill, Length::Fixed(120.0)], 8.0);
/// assert_eq!((field.width, panel.x), (512.0, 520.0));
/// ```
pub trait Split: Copy {
    /// One part for each of `lengths`. Fixed parts that do not fit run over the far edge.
    fn parts(
        self,
        axis: Axis,
        lengths: impl IntoIterator<Item = Length, IntoIter: Clone>,
        gap: f32,
    ) -> impl Iterator<Item = Rect>;

    /// Splits the rectangle along `axis` into an array of parts, one for each of `lengths`.
    fn split<const N: usize>(self, axis: Axis, lengths: [Length; N], gap: f32) -> [Rect; N] {
        let mut parts = self.parts(axis, lengths, gap);
        lengths.map(|_| parts.next().expect("each length has a part"))
    }

    /// Parts from top to bottom.
    fn rows<const N: usize>(self, heights: [Length; N], gap: f32) -> [Rect; N] {
        self.split(Axis::Vertical, heights, gap)
    }

    /// Parts from left to right.
    fn columns<const N: usize>(self, widths: [Length; N], gap: f32) -> [Rect; N] {
        self.split(Axis::Horizontal, widths, gap)
    }

    /// Splits the rectangle along `axis` into `count` parts, each of `length`.
    fn repeat(
        self,
        axis: Axis,
        length: Length,
        count: usize,
        gap: f32,
    ) -> impl Iterator<Item = Rect> {
        self.parts(axis, std::iter::repeat_n(length, count), gap)
    }

    /// Splits the rectangle into equal cells that are `gap` apart, and gives them row by row.
    fn grid(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let rows = self.repeat(Axis::Vertical, Length::Fill, rows, gap);
        rows.flat_map(move |row| row.repeat(Axis::Horizontal, Length::Fill, columns, gap))
    }

    /// The part in the middle that is `width` × `height`, or smaller if there is no room for that.
    fn centered(self, width: f32, height: f32) -> Rect;
}

impl Split for Rect {
    fn centered(self, width: f32, height: f32) -> Rect {
        Rect::around(self.center(), width.min(self.width), height.min(self.height))
    }

    fn parts(
        self,
        axis: Axis,
        lengths: impl IntoIterator<Item = Length, IntoIter: Clone>,
        gap: f32,
    ) -> impl Iterator<Item = Rect> {
        let lengths = lengths.into_iter();
        let whole = match axis {
            Axis::Horizontal => self.width,
            Axis::Vertical => self.height,
        };
        let gaps = lengths.clone().filter(|length| length.takes_room()).count().saturating_sub(1);
        let fixed: f32 = lengths.clone().map(Length::fixed).sum();
        let weights: f32 = lengths.clone().map(Length::weight).sum();
        let spare = (whole - fixed - gap * gaps as f32).max(0.0);
        let share = if weights > 0.0 { spare / weights } else { 0.0 };

        let mut start = 0.0;
        lengths.map(move |length| {
            let size = length.fixed() + share * length.weight();
            let part = match axis {
                Axis::Horizontal => Rect::new(self.x + start, self.y, size, self.height),
                Axis::Vertical => Rect::new(self.x, self.y + start, self.width, size),
            };
            if length.takes_room() {
                start += size + gap;
            }
            part
        })
    }
}

/// The proportions of a window, or of a part of one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aspect {
    /// 3:2 or wider.
    Wide,
    /// From square up to, but not including, 3:2.
    Standard,
    /// Higher than it is wide.
    Tall,
}

impl Aspect {
    pub(crate) fn of(area: Rect) -> Self {
        if area.width >= 1.5 * area.height {
            Self::Wide
        } else if area.width >= area.height {
            Self::Standard
        } else {
            Self::Tall
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Length::{Fill, Fixed, Weight};
    use super::*;

    const AREA: Rect = Rect::new(10.0, 20.0, 100.0, 50.0);

    #[test]
    fn filling_parts_share_what_fixed_parts_and_gaps_leave() {
        let parts = AREA.columns([Fixed(30.0), Fill, Weight(2.0)], 5.0);
        let spans = parts.map(|part| (part.x, part.width));
        assert_eq!(spans, [(10.0, 30.0), (45.0, 20.0), (70.0, 40.0)]);
    }

    #[test]
    fn an_empty_part_has_no_gap() {
        let [_, body, _] = AREA.rows([Fixed(0.0), Fill, Fixed(0.0)], 5.0);
        assert_eq!(body, AREA);
    }

    #[test]
    fn a_filling_part_is_empty_when_fixed_parts_take_all_the_room() {
        let [_, rest] = AREA.rows([Fixed(80.0), Fill], 5.0);
        assert_eq!(rest.height, 0.0);
    }
}
