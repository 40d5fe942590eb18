//! Checks replays and canvases against baseline images, as `centicade snapshot` does.
//!
//! For `NAME.replay`, each `snapshot LABEL` line has the baseline `NAME.LABEL.png`; a replay with
//! no such line has `NAME.png`, its last frame. The pixels must match exactly, and so must the
//! game's trace and sounds, which a baseline stores. A mismatch leaves `….new.png` and `….diff.png`
//! beside the baseline, and `UPDATE_SNAPSHOTS=1` rewrites baselines.
//!
//! ```no_run
//! centicade::snapshot::check("tests/frames").unwrap();
//! centicade::snapshot::assert_canvas(&centicade::raster::Canvas::new(8, 8), "black");
//! ```

use std::path::Path;

pub use crate::capture::snapshot::{Check, Failure, Report};
use crate::games::CATALOGUE;
use crate::raster::Canvas;

/// Checks every replay in `folder` and its subfolders, drawn with the built-in art.
///
/// The check fails if a frame or its game differs from its baseline, if a frame has no baseline, if a
/// replay cannot be read or panics, or if there is no replay.
pub fn check(folder: impl AsRef<Path>) -> Result<Report, Failure> {
    Check::new().run([folder])
}

/// Checks a canvas against `tests/snapshots/NAME.png` in the package under test.
///
/// # Panics
///
/// This panics if the canvas differs from its baseline or has none. The message gives the command
/// that accepts the canvas.
#[track_caller]
pub fn assert_canvas(canvas: &Canvas, name: &str) {
    Check::new().assert_canvas(canvas, name);
}

impl Check {
    /// Checks these replay files, and every replay in these folders and their subfolders.
    pub fn run(
        &self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Report, Failure> {
        let paths: Vec<_> = paths.into_iter().map(|path| path.as_ref().into()).collect();
        let mut findings = self.replays(self.catalogue.unwrap_or(CATALOGUE), &paths, &|_, _| {});
        // A canvas is for its own test to fail, and that may be running now.
        findings.entries.retain(|entry| !entry.is_left_by_test);
        findings.into_result()
    }

    /// Checks a canvas as [`Check::canvas`] does, and panics on a failure.
    #[track_caller]
    pub fn assert_canvas(&self, canvas: &Canvas, name: &str) {
        if let Err(failure) = self.canvas(canvas, name) {
            panic!("{failure}");
        }
    }
}
