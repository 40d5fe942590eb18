//! The cells that each of the editor's tools touches.

use std::collections::BTreeSet;

use super::{Brush, EMPTY, Page, Place};
use crate::engine::input::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tool {
    Paint,
    Erase,
    /// Takes up the brush of a cell.
    Pick,
    Line,
    /// The outline of a rectangle.
    Box,
    /// All the like cells that touch one another.
    Fill,
}

/// Where each stroke is repeated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mirror {
    Off,
    LeftRight,
    TopBottom,
    Both,
}

impl Tool {
    pub(crate) const ALL: [Self; 6] =
        [Self::Paint, Self::Erase, Self::Pick, Self::Line, Self::Box, Self::Fill];

    /// Whether it leaves a trail, and not one shape from where it began.
    pub(crate) fn is_freehand(self) -> bool {
        matches!(self, Self::Paint | Self::Erase)
    }

    /// The page after a stroke from one cell to another.
    pub(crate) fn apply(
        self,
        page: &Page,
        brush: &Brush,
        mirror: Mirror,
        [from, to]: [Place; 2],
    ) -> Page {
        let places = match self {
            Self::Pick => Vec::new(),
            Self::Paint | Self::Erase | Self::Line => line(from, to).collect(),
            Self::Box => {
                let corners = [from, [to[0], from[1]], to, [from[0], to[1]], from];
                corners.windows(2).flat_map(|side| line(side[0], side[1])).collect()
            }
            Self::Fill => {
                let is_alike = |place| page.get(brush.layer, place) == page.get(brush.layer, to);
                flood(page, [to], is_alike).into_iter().collect()
            }
        };
        let eraser = Brush { symbol: EMPTY, mirrored: [EMPTY; 2], span: 1, ..*brush };
        let brush = if self == Self::Erase { &eraser } else { brush };
        let images = places.iter().flat_map(|&place| mirror.images(page, brush, place));
        // Where a stroke crosses its own image, the stroke wins.
        page.painted(brush.layer, images.chain(places.iter().map(|&place| (place, brush.symbol))))
    }
}

impl Mirror {
    pub(crate) const ALL: [Self; 4] = [Self::Off, Self::LeftRight, Self::TopBottom, Self::Both];

    /// Whether it mirrors left and right, and whether top and bottom.
    pub(crate) fn axes(self) -> [bool; 2] {
        [Self::LeftRight, Self::TopBottom].map(|own| self == own || self == Self::Both)
    }

    /// The mirror images of one mark.
    pub(crate) fn images(
        self,
        page: &Page,
        brush: &Brush,
        place: Place,
    ) -> impl Iterator<Item = (Place, char)> + use<> {
        let (size, axes, brush) = (page.size(), self.axes(), *brush);
        let flips = [[true, false], [false, true], [true, true]].into_iter();
        flips.filter(move |flip| (0..2).all(|axis| axes[axis] || !flip[axis])).filter_map(
            move |flip| {
                let along = |axis: usize| match flip[axis] {
                    true => Some(size[axis] + brush.span - 2 - place[axis])
                        .filter(|&it| it < size[axis]),
                    false => Some(place[axis]),
                };
                let turned = (0..2)
                    .map(|axis| brush.mirrored[axis])
                    .zip(flip)
                    .find(|it| it.1 && it.0 != brush.symbol);
                Some(([along(0)?, along(1)?], turned.map_or(brush.symbol, |it| it.0)))
            },
        )
    }
}

fn line(from: Place, to: Place) -> impl Iterator<Item = Place> {
    let steps = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).max(1);
    (0..=steps).map(move |done| {
        [0, 1].map(|axis| (from[axis] * (steps - done) + to[axis] * done + steps / 2) / steps)
    })
}

/// The cells that can be reached from `starts` through those that are open.
pub(crate) fn flood(
    page: &Page,
    starts: impl IntoIterator<Item = Place>,
    is_open: impl Fn(Place) -> bool,
) -> BTreeSet<Place> {
    let (mut reached, mut found) = (BTreeSet::new(), Vec::from_iter(starts));
    while let Some(place) = found.pop() {
        if is_open(place) && reached.insert(place) {
            found.extend(
                Direction::ALL.into_iter().filter_map(|way| page.beside(place, way.step())),
            );
        }
    }
    reached
}
