//! The level editor's document, which keeps its file byte for byte, and its undo history.

use std::sync::Arc;

use super::page::Line;
use super::{Page, TITLE};
use crate::engine::levels::{LevelFormat, MAX_LEVELS, MAX_MEGABYTES};

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// A set of levels. Its clones share the levels that they have in common.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub(crate) format: &'static dyn LevelFormat,
    /// The bytes that stand before the first level.
    preamble: Arc<[u8]>,
    /// The line ending that the file uses, such as CRLF, which added lines get too.
    line_end: Arc<[u8]>,
    /// The levels, of which there is at least one.
    pages: Vec<Arc<Page>>,
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        self.preamble == other.preamble && self.pages == other.pages
    }
}

impl Document {
    /// Reads a file's bytes. A file that is empty or all white space gives a set of one new level.
    pub(crate) fn parse(format: &'static dyn LevelFormat, bytes: &[u8]) -> Result<Self, String> {
        let body = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        if body.trim_ascii().is_empty() {
            return Self::parse(format, format.blank().as_bytes());
        }
        let outlines =
            format.outline(&String::from_utf8_lossy(body)).map_err(|error| error.to_string())?;
        let mut lines: Vec<Line> = Line::split(body).collect();
        let line_end = lines[0].end.as_slice().into();
        // Each level takes its lines off the end, so that only those of the preamble are left.
        let mut pages = Vec::new();
        for outline in outlines.into_iter().rev() {
            let own_lines = lines.split_off(outline.start);
            pages.push(Arc::new(Page::new(format, own_lines, outline.relative())));
        }
        pages.reverse();
        let mark_length = bytes.len() - body.len();
        let lines_length: usize = lines.iter().map(|line| line.bytes.len() + line.end.len()).sum();
        let preamble = bytes[..mark_length + lines_length].into();
        Ok(Self { format, preamble, line_end, pages })
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.preamble.to_vec();
        let mut lines = self.pages.iter().flat_map(|page| &page.lines).peekable();
        while let Some(line) = lines.next() {
            bytes.extend_from_slice(&line.bytes);
            // A file's last line may have no end, and its level may have been moved.
            let needs_end = lines.peek().is_some() || line.bytes.is_empty();
            if line.end.is_empty() && needs_end {
                bytes.extend_from_slice(&self.line_end);
            } else {
                bytes.extend_from_slice(&line.end);
            }
        }
        bytes
    }

    pub(crate) fn pages(&self) -> &[Arc<Page>] {
        &self.pages
    }

    /// A new level, with the file's line ends.
    pub(crate) fn blank_page(&self) -> Arc<Page> {
        let text = self.format.blank().replace('\n', &String::from_utf8_lossy(&self.line_end));
        let mut blank = Self::parse(self.format, text.as_bytes()).expect("a new level is sound");
        blank.pages.remove(0)
    }

    /// A copy of the document with its list of levels changed. `change` must leave at least one.
    pub(crate) fn changed(&self, change: impl FnOnce(&mut Vec<Arc<Page>>)) -> Self {
        let mut pages = self.pages.clone();
        change(&mut pages);
        // Only the first level can do without the header that sets it apart.
        for page in &mut pages[1..] {
            if !page.has_header() {
                *page = page.named(TITLE, "").into();
            }
        }
        Self { pages, ..self.clone() }
    }
}

/// One step of the undo history: the document, and the index of the level that the editor shows.
struct State {
    document: Document,
    level: usize,
}

/// A document, and the states that undo and redo lead to.
pub(crate) struct History {
    now: State,
    past: Vec<State>,
    future: Vec<State>,
}

impl History {
    pub(crate) fn new(document: Document) -> Self {
        Self { now: State { document, level: 0 }, past: Vec::new(), future: Vec::new() }
    }

    pub(crate) fn document(&self) -> &Document {
        &self.now.document
    }

    /// The index of the level in view.
    pub(crate) fn level(&self) -> usize {
        self.now.level
    }

    pub(crate) fn page(&self) -> &Arc<Page> {
        &self.document().pages[self.level()]
    }

    /// Shows the level with this index, or the last level if the index is past the end.
    pub(crate) fn show(&mut self, level: usize) {
        self.now.level = level.min(self.document().pages.len() - 1);
    }

    /// Replaces the document as one step that can be undone, and shows the level with index
    /// `level`. An unchanged document adds no step.
    pub(crate) fn replace(&mut self, document: Document, level: usize) {
        if document != self.now.document {
            let before = std::mem::replace(&mut self.now, State { document, level });
            self.past.push(before);
            self.future.clear();
        }
        self.show(level);
    }

    /// A copy of the document in which `page` replaces the level being shown.
    pub(crate) fn with_page(&self, page: Page) -> Document {
        self.document().changed(|pages| pages[self.level()] = page.into())
    }

    pub(crate) fn replace_page(&mut self, page: Page) {
        self.replace(self.with_page(page), self.level());
    }

    /// Puts a level after the one in view, and tells whether the set had room for it.
    pub(crate) fn add(&mut self, page: Arc<Page>) -> bool {
        let next = self.level() + 1;
        let longer = self.document().changed(|pages| pages.insert(next, page));
        let has_room = longer.pages.len() <= MAX_LEVELS
            && longer.to_bytes().len() as u64 <= MAX_MEGABYTES << 20;
        if has_room {
            self.replace(longer, next);
        }
        has_room
    }

    /// Swaps the level being shown with the next (`step` is 1) or the previous (−1), and keeps
    /// showing it. Does nothing if there is no such level.
    pub(crate) fn shift(&mut self, step: i32) {
        let from = self.level();
        if let Some(to) = from.checked_add_signed(step as isize)
            && to < self.document().pages.len()
        {
            self.replace(self.document().changed(|pages| pages.swap(from, to)), to);
        }
    }

    /// Deletes the level being shown. If it is the only one, a blank level replaces it.
    pub(crate) fn delete(&mut self) {
        let level = self.level();
        let shorter = self.document().changed(|pages| {
            pages.remove(level);
            if pages.is_empty() {
                pages.push(self.document().blank_page());
            }
        });
        self.replace(shorter, level);
    }

    /// Takes back the last step, and tells whether there was one.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(earlier) = self.past.pop() else { return false };
        self.future.push(std::mem::replace(&mut self.now, earlier));
        true
    }

    /// Takes the last undone step again, and tells whether there was one.
    pub(crate) fn redo(&mut self) -> bool {
        let Some(later) = self.future.pop() else { return false };
        self.past.push(std::mem::replace(&mut self.now, later));
        true
    }
}
