//! Finds what tests of canvases have left on disk. A check of replays cannot draw a canvas, but it
//! can show the frame of a test that failed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::baseline::Baseline;
use super::suite::{search_for_replays, visible_images};
use super::{Entry, State};

/// Whether a folder holds the image of a canvas, and no replay.
pub(super) fn holds_only_canvases(folder: &Path) -> bool {
    search_for_replays(folder).next().is_none()
        && visible_images(folder).any(|image| is_canvas(&image))
}

/// An entry for each canvas under `folders` whose test has left a `.new.png` that does not match
/// its baseline. Each is listed once, however many folders lead to it.
pub(super) fn failed<'a>(folders: impl Iterator<Item = &'a PathBuf>, tolerance: u8) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut seen = BTreeSet::new();
    for image in folders.flat_map(|folder| visible_images(folder)) {
        if let Some(baseline) = Baseline::that_left(&image)
            && is_canvas(&image)
            && seen.insert(baseline.key())
            && let Some(entry) = baseline.compare_leftover(tolerance)
            && entry.outcome.is_mismatch()
        {
            entries.push(Entry { is_left_by_test: true, ..entry });
        }
    }
    entries.sort_by_key(|entry| entry.baseline.key());
    entries
}

fn is_canvas(image: &Path) -> bool {
    matches!(State::in_file(image), Some(State::Canvas))
}
