//! Checks replays against baseline images, as `centicade snapshot DIR` does.
//!
//! For `NAME.replay`, each `snapshot LABEL` line has the baseline `NAME.LABEL.png`; a replay with
//! no such line has `NAME.png`, its last frame. Pixels must match exactly. A mismatch leaves
//! `….new.png` and `….diff.png` beside the baseline, and `UPDATE_SNAPSHOTS=1` rewrites baselines.
//!
//! ```no_run
//! centicade::snapshot::check("tests/frames").unwrap();
//! ```

use std::path::Path;

use crate::capture::snapshot::run;
pub use crate::capture::snapshot::{Failure, Report};
use crate::games::CATALOGUE;

/// Checks every replay in `folder`, drawn with the built-in art.
///
/// It fails if a frame differs from its baseline or has none, if a replay cannot be read, or if
/// there is no replay.
pub fn check(folder: impl AsRef<Path>) -> Result<Report, Failure> {
    run(CATALOGUE, folder.as_ref(), None, false)
}

/// The same as [`check`], drawn with the sprites in the folder `assets`.
pub fn check_with_assets(
    folder: impl AsRef<Path>,
    assets: impl AsRef<Path>,
) -> Result<Report, Failure> {
    run(CATALOGUE, folder.as_ref(), Some(assets.as_ref()), false)
}
