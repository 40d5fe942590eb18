//! A whole set of levels with every byte of its file, and its past states.

use std::sync::Arc;

use super::page::Line;
use super::{Outline, Page};
use crate::engine::levels::{LevelFormat, MAX_LEVELS, MAX_MEGABYTES};

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// A set of levels. Its clones share the levels that they have in common.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub(crate) format: &'static dyn LevelFormat,
    /// All that stands before the first level.
    preamble: Arc<[u8]>,
    /// The file's line end, for new lines.
    line_end: Arc<[u8]>,
    /// At least one.
    pages: Vec<Arc<Page>>,
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        (&self.preamble, &self.pages) == (&other.preamble, &other.pages)
    }
}

impl Document {
    /// A file with nothing in it is a new set.
    pub(crate) fn parse(format: &'static dyn LevelFormat, bytes: &[u8]) -> Result<Self, String> {
        let body = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        if body.trim_ascii().is_empty() {
            return Self::parse(format, format.blank().as_bytes());
        }
        let outlines =
            format.outline(&String::from_utf8_lossy(body)).map_err(|error| error.to_string())?;
        let mut lines = Vec::from_iter(Line::split(body));
        let line_end = lines[0].end.as_slice().into();
        let mut pages = Vec::from_iter(outlines.into_iter().rev().map(
            |Outline { start, names, layers, size }| {
                let (names, layers) = (
                    names.map(|it| Some(it? - start)),
                    layers.iter().map(|it| it - start).collect(),
                );
                Arc::new(Page::new(
                    format,
                    lines.split_off(start),
                    Outline { start: 0, names, layers, size },
                ))
            },
        ));
        pages.reverse();
        let length = bytes.len() - body.len()
            + lines.iter().map(|it| it.bytes.len() + it.end.len()).sum::<usize>();
        Ok(Self { format, preamble: bytes[..length].into(), line_end, pages })
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.preamble.to_vec();
        let mut lines = self.pages.iter().flat_map(|page| &page.lines).peekable();
        while let Some(line) = lines.next() {
            // A file's last line may have no end, and its level may have been moved.
            let lacks_end =
                line.end.is_empty() && (lines.peek().is_some() || line.bytes.is_empty());
            bytes.extend(line.bytes.iter().chain(if lacks_end {
                &*self.line_end
            } else {
                &line.end
            }));
        }
        bytes
    }

    pub(crate) fn pages(&self) -> &[Arc<Page>] {
        &self.pages
    }

    /// A new level, with the file's line ends.
    pub(crate) fn blank_page(&self) -> Arc<Page> {
        let text = self.format.blank().replace('\n', &String::from_utf8_lossy(&self.line_end));
        Self::parse(self.format, text.as_bytes()).expect("a new level is sound").pages.remove(0)
    }

    /// The same with its levels changed, of which at least one must be left.
    pub(crate) fn changed(&self, change: impl FnOnce(&mut Vec<Arc<Page>>)) -> Self {
        let mut pages = self.pages.clone();
        change(&mut pages);
        for page in pages.iter_mut().skip(1).filter(|page| !page.has_header()) {
            *page = page.named(0, "").into();
        }
        Self { pages, ..self.clone() }
    }
}

/// A document with the index of its level in view.
type State = (Document, usize);

/// A document, and the states that undo and redo lead to.
pub(crate) struct History {
    now: State,
    past: Vec<State>,
    future: Vec<State>,
}

impl History {
    pub(crate) fn new(document: Document) -> Self {
        Self { now: (document, 0), past: Vec::new(), future: Vec::new() }
    }

    pub(crate) fn document(&self) -> &Document {
        &self.now.0
    }

    /// The index of the level in view.
    pub(crate) fn level(&self) -> usize {
        self.now.1
    }

    pub(crate) fn page(&self) -> &Arc<Page> {
        &self.document().pages[self.level()]
    }

    /// Turns to a level, or to the last if there are fewer.
    pub(crate) fn show(&mut self, level: usize) {
        self.now.1 = level.min(self.document().pages.len() - 1);
    }

    /// Takes one step that can be undone, unless nothing changes.
    pub(crate) fn replace(&mut self, document: Document, level: usize) {
        if document != self.now.0 {
            self.past.push(std::mem::replace(&mut self.now, (document, 0)));
            self.future.clear();
        }
        self.show(level);
    }

    /// The document with another level in the place of the one in view.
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

    /// Moves the level in view one place on or back.
    pub(crate) fn shift(&mut self, step: i32) {
        let (from, count) = (self.level(), self.document().pages.len());
        if let Some(to) = from.checked_add_signed(step as isize).filter(|&to| to < count) {
            self.replace(self.document().changed(|pages| pages.swap(from, to)), to);
        }
    }

    /// Takes out the level in view. The only one gives way to a new one.
    pub(crate) fn delete(&mut self) {
        let (document, level) = (self.document(), self.level());
        let blank = (document.pages.len() == 1).then(|| document.blank_page());
        self.replace(document.changed(|pages| drop(pages.splice(level..=level, blank))), level);
    }

    /// Tells whether there was a step to take back.
    pub(crate) fn undo(&mut self) -> bool {
        self.past
            .pop()
            .map(|state| self.future.push(std::mem::replace(&mut self.now, state)))
            .is_some()
    }

    pub(crate) fn redo(&mut self) -> bool {
        self.future
            .pop()
            .map(|state| self.past.push(std::mem::replace(&mut self.now, state)))
            .is_some()
    }
}
