//! One level as its own lines, so that an edit rewrites only the lines that it touches.

use std::iter;

use super::{EMPTY, Outline, Place};
use crate::base::text;
use crate::engine::LevelFormat;

/// The bytes of a line, which need not be UTF-8, and those that end it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) bytes: Vec<u8>,
    pub(super) end: Vec<u8>,
}

impl Line {
    /// The same lines that [`text::lines`] finds.
    pub(super) fn split(mut rest: &[u8]) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let length = rest.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(rest.len());
            let (bytes, after) = rest.split_at(length);
            let returns = after.iter().take_while(|&&byte| byte == b'\r').count();
            let end = match after.get(returns) {
                Some(b'\n') => returns + 1,
                Some(_) => 1,
                None => returns,
            };
            rest = &after[end..];
            (length + end > 0).then(|| Self { bytes: bytes.into(), end: after[..end].into() })
        })
    }

    pub(super) fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into()
    }
}

/// A level that is being edited.
#[derive(Clone, Debug)]
pub(crate) struct Page {
    format: &'static dyn LevelFormat,
    pub(super) lines: Vec<Line>,
    outline: Outline,
    /// The symbol of each cell, layer by layer and row by row.
    cells: Vec<char>,
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        self.lines == other.lines
    }
}

impl Eq for Page {}

impl Page {
    /// `outline` counts from the first of `lines`.
    pub(super) fn new(
        format: &'static dyn LevelFormat,
        lines: Vec<Line>,
        outline: Outline,
    ) -> Self {
        let ([width, height], mut cells) = (outline.size, Vec::new());
        for (layer, &first) in outline.layers.iter().enumerate() {
            for row in lines[first..][..height].iter().map(Line::text) {
                let padded = row.chars().chain(iter::repeat(EMPTY)).take(width);
                cells.extend(padded.map(|character| format.symbol(layer, character)));
            }
        }
        Self { format, lines, outline, cells }
    }

    /// The same level with other lines, if those make one.
    fn with_lines(&self, lines: Vec<Line>) -> Option<Self> {
        let outlines = self.format.outline(&text_of(&lines)).ok()?;
        let [outline] = outlines.try_into().ok()?;
        Some(Self::new(self.format, lines, outline))
    }

    pub(crate) fn text(&self) -> String {
        text_of(&self.lines)
    }

    /// Its width and height in cells.
    pub(crate) fn size(&self) -> [usize; 2] {
        self.outline.size
    }

    /// Row by row.
    pub(crate) fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let [width, height] = self.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| [x, y]))
    }

    pub(crate) fn layers(&self) -> usize {
        self.outline.layers.len()
    }

    fn index(&self, layer: usize, [x, y]: Place) -> usize {
        let [width, height] = self.size();
        (layer * height + y) * width + x
    }

    /// The symbol of a cell's brush, or [`EMPTY`].
    pub(crate) fn get(&self, layer: usize, place: Place) -> char {
        self.cells[self.index(layer, place)]
    }

    /// The cell that lies so far from another, unless that is off the level.
    pub(crate) fn beside(&self, place: Place, (dx, dy): (i32, i32)) -> Option<Place> {
        let along = |axis: usize, by: i32| {
            place[axis].checked_add_signed(by as isize).filter(|&it| it < self.size()[axis])
        };
        Some([along(0, dx)?, along(1, dy)?])
    }

    /// Its title for 0, and its author for 1.
    pub(crate) fn name(&self, which: usize) -> String {
        let line =
            self.outline.names[which].map(|index| self.lines[index].text()).unwrap_or_default();
        text::printable(
            line.trim().get(self.format.labels()[which].len()..).unwrap_or_default().trim(),
        )
    }

    /// Whether it begins with a line that sets it apart from a level before it.
    pub(super) fn has_header(&self) -> bool {
        self.outline.names[0].is_some()
    }

    /// The same with this name, as [`Self::name`] counts them.
    pub(crate) fn named(&self, which: usize, name: &str) -> Self {
        if which > 0 && !self.has_header() {
            return self.named(0, "").named(which, name);
        }
        let bytes = format!("{} {name}", self.format.labels()[which]).trim().into();
        let mut lines = self.lines.clone();
        match self.outline.names[which] {
            Some(index) => lines[index].bytes = bytes,
            None => lines.insert(which, Line { bytes, end: lines[0].end.clone() }),
        }
        self.with_lines(lines).unwrap_or_else(|| self.clone())
    }

    /// The same with these symbols in one layer. A cell that already has its symbol is left alone.
    pub(crate) fn painted(
        &self,
        layer: usize,
        marks: impl IntoIterator<Item = (Place, char)>,
    ) -> Self {
        let (mut page, mut changed) = (self.clone(), Vec::new());
        for (place, symbol) in marks {
            page.cells[self.index(layer, place)] = symbol;
            changed.push(place);
        }
        changed.retain(|&place| page.get(layer, place) != self.get(layer, place));
        changed.sort_by_key(|place| place[1]);
        for places in changed.chunk_by(|a, b| a[1] == b[1]) {
            let mut row = page.row(layer, places[0][1]);
            places.iter().for_each(|&place| row[place[0]] = self.format.spell(&page, layer, place));
            page.lines[self.outline.layers[layer] + places[0][1]].bytes =
                String::from_iter(row).into();
        }
        // A level that was typed with ragged rows may now read as another size, unless they are evened.
        let reread = (!changed.is_empty()).then(|| self.with_lines(page.lines.clone()));
        if reread.is_some_and(|it| it.is_none_or(|it| it.size() != self.size())) {
            return page.resized(self.size());
        }
        page
    }

    /// The characters of a row, and of any text after it, with those that were left out filled in.
    fn row(&self, layer: usize, y: usize) -> Vec<char> {
        let mut row = Vec::from_iter(self.lines[self.outline.layers[layer] + y].text().chars());
        row.resize(row.len().max(self.size()[0]), EMPTY);
        row
    }

    /// The same in another size, for a format with one layer. Rows and columns come and go just
    /// before the last, so that a border stays one.
    pub(crate) fn resized(&self, [width, height]: [usize; 2]) -> Self {
        let is_same = |a: char, b: char| self.format.symbol(0, a) == self.format.symbol(0, b);
        let between = |a: char, b: char| if is_same(a, b) { a } else { EMPTY };
        let mut rows = Vec::from_iter((0..self.size()[1]).map(|y| {
            let row = self.row(0, y).into_iter().take(self.size()[0]);
            stretched(
                row.map(|it| if it == ' ' { EMPTY } else { it }).collect(),
                width,
                |&a, &b| between(a, b),
            )
        }));
        rows =
            stretched(rows, height, |a, b| a.iter().zip(b).map(|(&a, &b)| between(a, b)).collect());
        let (mut lines, first) = (self.lines.clone(), self.outline.layers[0]);
        let line =
            |row| Line { bytes: String::from_iter(row).into(), end: self.lines[first].end.clone() };
        lines.splice(first..first + self.size()[1], rows.into_iter().map(line));
        self.with_lines(lines).unwrap_or_else(|| self.clone())
    }
}

fn text_of(lines: &[Line]) -> String {
    lines.iter().map(|line| line.text() + "\n").collect()
}

/// Two or more items, made so many just before the last. `between` makes one from its neighbours.
fn stretched<T>(mut items: Vec<T>, count: usize, between: impl Fn(&T, &T) -> T) -> Vec<T> {
    let Some(last) = items.pop() else { return items };
    items.truncate(count - 1);
    while items.len() < count - 1 {
        items.push(between(&items[items.len() - 1], &last));
    }
    items.push(last);
    items
}
