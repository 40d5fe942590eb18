//! A set of levels as it is being edited, and the brushes and tools that change it.

mod document;
mod page;

use std::collections::BTreeSet;

pub(crate) use document::{Document, History};
pub(crate) use page::Page;

use super::input::Direction;
use crate::base::language::Message;

/// The symbol of a cell with nothing in it.
pub(crate) const EMPTY: char = '.';
/// The index of the title in a level's `[title, author]` pairs, such as `Outline::names`.
pub(crate) const TITLE: usize = 0;
/// The index of the author in a level's `[title, author]` pairs, such as `Outline::names`.
pub(crate) const AUTHOR: usize = 1;

/// A cell's column and row, from 0.
pub(crate) type Place = [usize; 2];

/// Where the parts of one level are among the lines of a text, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outline {
    /// The index of the level's first line in the text.
    pub(crate) start: usize,
    /// The indices of the level's title line and author line, each `None` if it has no such line.
    pub(crate) names: [Option<usize>; 2],
    /// For each layer (one grid of the level's cells), the index of the line with its first row.
    pub(crate) layers: Vec<usize>,
    /// The level's width and height, in cells.
    pub(crate) size: [usize; 2],
}

impl Outline {
    /// The outline with its lines counted from the level's own first line.
    fn relative(self) -> Self {
        let Self { start, names, layers, size } = self;
        Self {
            start: 0,
            names: names.map(|line| Some(line? - start)),
            layers: layers.iter().map(|line| line - start).collect(),
            size,
        }
    }
}

/// A mistake in a level that the editor points out.
#[derive(Clone, Debug)]
pub(crate) struct Warning {
    pub(crate) message: Message,
    /// The cells that are to blame.
    pub(crate) places: Vec<Place>,
}

impl Warning {
    pub(crate) fn new(message: Message, places: Vec<Place>) -> Self {
        Self { message, places }
    }
}

/// One kind of thing that can be painted into a level.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Brush {
    pub(crate) layer: usize,
    pub(crate) symbol: char,
    /// The brush's name. The message may use the Fluent variable `$symbol`, for the brush's symbol.
    pub(crate) name: Message,
    pub(crate) about: Message,
    /// The side, in cells, of the square that one painted object covers. The cell that holds its
    /// symbol is the square's bottom right.
    pub(crate) span: usize,
    /// The symbol to paint in a left-right mirror image, and the one in a top-bottom mirror image.
    pub(crate) mirrored: [char; 2],
}

impl Brush {
    /// A brush that paints `symbol` into one cell. The editor's mirror tool copies that symbol
    /// unchanged, which suits anything that does not point in a direction.
    pub(crate) fn new(layer: usize, symbol: char, name: Message, about: Message) -> Self {
        Self { layer, symbol, name, about, span: 1, mirrored: [symbol; 2] }
    }

    /// Reflects a painted cell and its symbol across the middle of the level: left to right on axis
    /// 0, and top to bottom on axis 1. Gives `None` if the image falls outside the level.
    fn reflect(
        &self,
        page: &Page,
        axis: usize,
        (mut place, symbol): (Place, char),
    ) -> Option<(Place, char)> {
        let side = page.size()[axis];
        place[axis] = side + self.span - 2 - place[axis];
        // A symbol points along one axis at most, so the other mirror leaves it as it is.
        let symbol = if symbol == self.symbol { self.mirrored[axis] } else { symbol };
        (place[axis] < side).then_some((place, symbol))
    }
}

/// One of the editor's ways to choose the cells that a stroke touches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tool {
    Paint,
    Erase,
    /// The eyedropper, which selects the brush that a cell was painted with.
    Pick,
    Line,
    /// The tool that paints the outline of a rectangle.
    Box,
    /// Flood fill, which paints a connected area of cells that have the same symbol.
    Fill,
}

impl Tool {
    pub(crate) const ALL: [Self; 6] =
        [Self::Paint, Self::Erase, Self::Pick, Self::Line, Self::Box, Self::Fill];

    /// Whether the tool follows the pointer's path, rather than making one shape such as a line.
    pub(crate) fn is_freehand(self) -> bool {
        matches!(self, Self::Paint | Self::Erase)
    }

    /// A copy of the level with this tool's stroke from `from` to `to`, and its mirror images.
    pub(crate) fn apply(
        self,
        page: &Page,
        brush: &Brush,
        mirror: Mirror,
        [from, to]: [Place; 2],
    ) -> Page {
        let places = self.places(page, brush.layer, from, to);
        let eraser = Brush::new(brush.layer, EMPTY, brush.name, brush.about);
        let brush = if self == Self::Erase { &eraser } else { brush };
        let images = places.iter().flat_map(|&place| mirror.images(page, brush, place));
        let stroke = places.iter().map(|&place| (place, brush.symbol));
        // Where a stroke crosses its own image, the stroke comes last and wins.
        page.painted(brush.layer, images.chain(stroke))
    }

    /// The cells that a stroke touches.
    fn places(self, page: &Page, layer: usize, from: Place, to: Place) -> Vec<Place> {
        match self {
            Self::Pick => Vec::new(),
            Self::Paint | Self::Erase | Self::Line => line(from, to).collect(),
            Self::Box => {
                let corners = [from, [to[0], from[1]], to, [from[0], to[1]], from];
                corners.windows(2).flat_map(|side| line(side[0], side[1])).collect()
            }
            Self::Fill => {
                let symbol = page.get(layer, to);
                flood(page, [to], |place| page.get(layer, place) == symbol).into_iter().collect()
            }
        }
    }
}

/// The axes across which the editor repeats each stroke.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mirror {
    Off,
    LeftRight,
    TopBottom,
    Both,
}

impl Mirror {
    pub(crate) const ALL: [Self; 4] = [Self::Off, Self::LeftRight, Self::TopBottom, Self::Both];

    /// Whether the mirror swaps left and right, and whether it swaps top and bottom.
    pub(crate) fn axes(self) -> [bool; 2] {
        [Self::LeftRight, Self::TopBottom].map(|own| self == own || self == Self::Both)
    }

    /// The extra cells, each with its symbol, that mirroring paints when `brush` paints `place`.
    pub(crate) fn images(
        self,
        page: &Page,
        brush: &Brush,
        place: Place,
    ) -> impl Iterator<Item = (Place, char)> + use<> {
        let mark = (place, brush.symbol);
        let across = brush.reflect(page, 0, mark);
        let down = brush.reflect(page, 1, mark);
        let images = match self {
            Self::Off => [None; 3],
            Self::LeftRight => [across, None, None],
            Self::TopBottom => [down, None, None],
            Self::Both => [across, down, across.and_then(|image| brush.reflect(page, 1, image))],
        };
        images.into_iter().flatten()
    }
}

/// The cells on the straight line between two cells, with both ends.
fn line(from: Place, to: Place) -> impl Iterator<Item = Place> {
    let steps = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).max(1);
    (0..=steps).map(move |done| {
        [0, 1].map(|axis| (from[axis] * (steps - done) + to[axis] * done + steps / 2) / steps)
    })
}

/// Flood fill: the cells that connect to any of `starts` through cells for which `is_open` holds.
pub(crate) fn flood(
    page: &Page,
    starts: impl IntoIterator<Item = Place>,
    is_open: impl Fn(Place) -> bool,
) -> BTreeSet<Place> {
    let mut reached = BTreeSet::new();
    let mut frontier: Vec<Place> = starts.into_iter().collect();
    while let Some(place) = frontier.pop() {
        if is_open(place) && reached.insert(place) {
            for direction in Direction::ALL {
                frontier.extend(page.beside(place, direction.step()));
            }
        }
    }
    reached
}
