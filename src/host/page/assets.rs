//! Live reload in the page: the skin is loaded again when its files in memory change.

use std::sync::Arc;
use std::task::{Poll, ready};

use crate::app::App;
use crate::base::files::MemoryFiles;
use crate::engine::Catalogue;
use crate::graphics::skin::{Scanner, SkinError, Sources, Wanted};

/// The watch on the skin's files, which are in memory and so never half written.
pub(super) struct Assets {
    scanner: Scanner,
    files: Arc<MemoryFiles>,
    /// The value of [`MemoryFiles::changes`] at the last look.
    seen_changes: u64,
    /// The scanner's fingerprint after the last scan, or `None` if a scan is due anyway.
    fingerprint: Option<u64>,
    /// The errors of the last scan, which the player is not told again.
    told_errors: Vec<SkinError>,
}

impl Assets {
    pub(super) fn new(catalogue: Catalogue, files: Arc<MemoryFiles>) -> Self {
        let scanner = catalogue.scanner(files.clone(), Sources::default(), Wanted::Everything);
        Self { scanner, files, seen_changes: 0, fingerprint: None, told_errors: Vec::new() }
    }

    /// Has the skin loaded again, as when a built-in one has arrived.
    pub(super) fn invalidate(&mut self) {
        self.fingerprint = None;
    }

    /// Gives the app a new skin if it has chosen other sources, or their files have changed. A
    /// call decodes only a few files, and is `Pending` while more are left.
    pub(super) fn follow(&mut self, app: &mut App) -> Poll<()> {
        if self.seen_changes != self.files.changes() {
            self.seen_changes = self.files.changes();
            self.fingerprint.take_if(|old| *old != self.scanner.fingerprint());
        }
        if self.fingerprint.is_some() && self.scanner.sources == *app.sources() {
            return Poll::Ready(());
        }
        self.scanner.sources = app.sources().clone();
        self.fingerprint = None;
        app.set_skin(ready!(self.scanner.load_in_steps()));
        self.fingerprint = Some(self.scanner.fingerprint());

        let mut errors = self.scanner.errors();
        // All that can be wrong with a built-in skin is that it has not arrived.
        errors.retain(|error| error.path.has_root());
        for error in errors.iter().filter(|error| !self.told_errors.contains(error)) {
            app.warn(error.clone());
        }
        self.told_errors = errors;
        Poll::Ready(())
    }
}
