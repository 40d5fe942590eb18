//! One level in the editor, kept as its file's lines so that an edit rewrites only
//! those it touches.

use std::iter;

use super::{EMPTY, Outline, Place, TITLE};
use crate::base::text;
use crate::engine::LevelFormat;

/// One line of a file: its content, which need not be UTF-8, and its line ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) bytes: Vec<u8>,
    pub(super) end: Vec<u8>,
}

impl Line {
    /// Splits bytes into the same lines that [`text::lines`] finds in text.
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
    /// Reads a level from its lines. The line numbers in `outline` are indices into `lines`.
    pub(super) fn new(
        format: &'static dyn LevelFormat,
        lines: Vec<Line>,
        outline: Outline,
    ) -> Self {
        let [width, height] = outline.size;
        let mut cells = Vec::new();
        for (layer, &first) in outline.layers.iter().enumerate() {
            for row in lines[first..][..height].iter().map(Line::text) {
                let padded = row.chars().chain(iter::repeat(EMPTY)).take(width);
                cells.extend(padded.map(|character| format.symbol(layer, character)));
            }
        }
        Self { format, lines, outline, cells }
    }

    /// Parses `lines` in this level's format, or gives `None` unless they hold exactly one level.
    fn with_lines(&self, lines: Vec<Line>) -> Option<Self> {
        let outlines = self.format.outline(&text_of(&lines)).ok()?;
        let [outline] = outlines.try_into().ok()?;
        Some(Self::new(self.format, lines, outline))
    }

    pub(crate) fn text(&self) -> String {
        text_of(&self.lines)
    }

    /// The level's width and height, in cells.
    pub(crate) fn size(&self) -> [usize; 2] {
        self.outline.size
    }

    /// The place of every cell, row by row.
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

    /// The symbol that is painted at `place` in a layer, or [`EMPTY`].
    pub(crate) fn get(&self, layer: usize, place: Place) -> char {
        self.cells[self.index(layer, place)]
    }

    /// The cell at the offset `(dx, dy)` from a cell, or `None` if that is outside the level.
    pub(crate) fn beside(&self, [x, y]: Place, (dx, dy): (i32, i32)) -> Option<Place> {
        let [width, height] = self.size();
        let x = x.checked_add_signed(dx as isize)?;
        let y = y.checked_add_signed(dy as isize)?;
        (x < width && y < height).then_some([x, y])
    }

    /// The level's title or author, as `which` is [`TITLE`] or [`AUTHOR`](super::AUTHOR). It is
    /// empty if the level has none.
    pub(crate) fn name(&self, which: usize) -> String {
        let Some(index) = self.outline.names[which] else { return String::new() };
        let line = self.lines[index].text();
        let label = self.format.labels()[which];
        let name = line.trim().get(label.len()..).unwrap_or_default();
        text::printable(name.trim())
    }

    /// Whether the level has a title line, which is what separates it from the level before it.
    pub(super) fn has_header(&self) -> bool {
        self.outline.names[TITLE].is_some()
    }

    /// A copy of the level with a new title or author, as `which` is [`TITLE`] or
    /// [`AUTHOR`](super::AUTHOR). A name that would break the format changes nothing.
    pub(crate) fn named(&self, which: usize, name: &str) -> Self {
        if which != TITLE && !self.has_header() {
            return self.named(TITLE, "").named(which, name);
        }
        let bytes = format!("{} {name}", self.format.labels()[which]).trim().into();
        let mut lines = self.lines.clone();
        match self.outline.names[which] {
            Some(index) => lines[index].bytes = bytes,
            None => lines.insert(which, Line { bytes, end: lines[0].end.clone() }),
        }
        self.with_lines(lines).unwrap_or_else(|| self.clone())
    }

    /// A copy of the level with these symbols painted into one layer. A cell whose symbol does not
    /// change keeps the character that the file has for it.
    pub(crate) fn painted(
        &self,
        layer: usize,
        marks: impl IntoIterator<Item = (Place, char)>,
    ) -> Self {
        let mut page = self.clone();
        let mut changed = Vec::new();
        for (place, symbol) in marks {
            page.cells[self.index(layer, place)] = symbol;
            changed.push(place);
        }
        changed.retain(|&place| page.get(layer, place) != self.get(layer, place));
        if changed.is_empty() {
            return page;
        }
        changed.sort_by_key(|&[_, y]| y);
        for places in changed.chunk_by(|[_, y], [_, other_y]| y == other_y) {
            let [_, y] = places[0];
            let mut row = page.row(layer, y);
            for &[x, _] in places {
                row[x] = self.format.spell(&page, layer, [x, y]);
            }
            page.lines[self.outline.layers[layer] + y].bytes = String::from_iter(row).into();
        }
        // A level with ragged rows may now read as another size. Resizing it evens its rows.
        match self.with_lines(page.lines.clone()) {
            Some(reread) if reread.size() == self.size() => page,
            _ => page.resized(self.size()),
        }
    }

    /// The characters of the line that holds row `y`, padded with empty cells to the level's width.
    /// Any text after the last cell is kept.
    fn row(&self, layer: usize, y: usize) -> Vec<char> {
        let [width, _] = self.size();
        let line = &self.lines[self.outline.layers[layer] + y];
        let mut row: Vec<char> = line.text().chars().collect();
        row.resize(row.len().max(width), EMPTY);
        row
    }

    /// A copy of the level in another size, for a format with one layer. Rows and columns are added
    /// or removed just before the last row or column, so that a border stays a border.
    pub(crate) fn resized(&self, [width, height]: [usize; 2]) -> Self {
        let [old_width, old_height] = self.size();
        // A new cell continues its two neighbours if they are alike.
        let between = |&a: &char, &b: &char| {
            if self.format.symbol(0, a) == self.format.symbol(0, b) { a } else { EMPTY }
        };
        let mut rows = Vec::new();
        for y in 0..old_height {
            let cells = self.row(0, y).into_iter().take(old_width);
            let row = cells.map(|cell| if cell == ' ' { EMPTY } else { cell }).collect();
            rows.push(stretched(row, width, between));
        }
        let rows = stretched(rows, height, |above, below| {
            above.iter().zip(below).map(|(a, b)| between(a, b)).collect()
        });

        let first = self.outline.layers[0];
        let end = &self.lines[first].end;
        let to_line = |row| Line { bytes: String::from_iter(row).into(), end: end.clone() };
        let mut lines = self.lines.clone();
        lines.splice(first..first + old_height, rows.into_iter().map(to_line));
        self.with_lines(lines).unwrap_or_else(|| self.clone())
    }
}

fn text_of(lines: &[Line]) -> String {
    lines.iter().map(|line| line.text() + "\n").collect()
}

/// Brings a list of two or more items to `count`, by adding or removing items just before the last.
/// `between` makes a new item from its two neighbours.
fn stretched<T>(mut items: Vec<T>, count: usize, between: impl Fn(&T, &T) -> T) -> Vec<T> {
    let Some(last) = items.pop() else { return items };
    items.truncate(count - 1);
    while items.len() < count - 1 {
        items.push(between(&items[items.len() - 1], &last));
    }
    items.push(last);
    items
}
