//! Checks replays against baseline images, as `centicade snapshot DIR` does.
//!
//! For `NAME.replay`, each `snapshot LABEL` line has the baseline `NAME.LABEL.png`; a replay with
//! no such line has `NAME.png`, its last frame. Pixels must match exactly. A mismatch leaves
//! `….new.png` and `….diff.png` beside the baseline, and `UPDATE_SNAPSHOTS=1` rewrites baselines.
//!
//! ```no_run
//! centicade::snapshot::check("tests/frames").unwrap();
//! ```

mod diff;
mod report;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use diff::Difference;
use image::RgbImage;
pub use report::{Failure, Report};

use crate::base::language::{Label, Language};
use crate::base::text;
use crate::capture::camera::{Camera, to_image, to_png};
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;
use crate::graphics::skin::{self, Scanner};

/// The endings of the images that a mismatch leaves.
const LEFTOVERS: [&str; 2] = ["new.png", "diff.png"];

/// Checks every replay in `folder`, drawn with the built-in art.
///
/// It fails if a frame differs from its baseline or has none, if a replay cannot be read, or if
/// there is no replay.
pub fn check(folder: impl AsRef<Path>) -> Result<Report, Failure> {
    run(folder.as_ref(), None, false)
}

/// The same as [`check`], drawn with the sprites in the folder `assets`.
pub fn check_with_assets(
    folder: impl AsRef<Path>,
    assets: impl AsRef<Path>,
) -> Result<Report, Failure> {
    run(folder.as_ref(), Some(assets.as_ref()), false)
}

pub(crate) fn run(folder: &Path, assets: Option<&Path>, update: bool) -> Result<Report, Failure> {
    let quoted =
        |path: &Path| shlex::try_quote(&path.to_string_lossy()).unwrap_or_default().into_owned();
    let assets_flag =
        assets.map(|assets| format!(" --assets {}", quoted(assets))).unwrap_or_default();
    let accept_command = format!("centicade snapshot {}{assets_flag} --update", quoted(folder));
    Check::run(accept_command, update, |check| check.folder(folder, camera(assets)?))
}

/// Checks a frame that no replay can give, such as a menu, against its baseline.
#[cfg(test)]
pub(crate) fn check_frame(
    canvas: &crate::raster::Canvas,
    baseline: PathBuf,
) -> Result<Report, Failure> {
    Check::run("UPDATE_SNAPSHOTS=1 cargo test".into(), false, |check| {
        check.frame(&to_image(canvas), baseline)
    })
}

fn camera(assets: Option<&Path>) -> Result<Camera> {
    let Some(assets) = assets else { return Ok(Camera::default()) };
    ensure!(assets.is_dir(), "{} is not a folder of sprites", assets.display());
    let mut scanner = Scanner::new(vec![assets.into()], skin::all_art().collect());
    let camera = Camera::new(scanner.scan(), Language::default());
    // A baseline made with a sprite missing would be wrong without anyone noticing.
    let errors =
        Vec::from_iter(scanner.errors().iter().map(|error| error.to_text(&Language::default())));
    ensure!(errors.is_empty(), errors.join("\n"));
    Ok(camera)
}

fn has_ending(path: &Path, ending: &str) -> bool {
    folded_name(path).strip_suffix(ending).is_some_and(|rest| rest.ends_with('.'))
}

/// On some systems, names that differ only in letter case are one file.
fn folded_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The tick and the baseline of each frame of a replay.
fn baselines(path: &Path, replay: &Replay) -> Vec<(u64, PathBuf)> {
    if replay.snapshots.is_empty() {
        return vec![(replay.end, path.with_extension("png"))];
    }
    replay
        .snapshots
        .iter()
        .map(|(tick, label)| (*tick, path.with_extension(format!("{label}.png"))))
        .collect()
}

struct Check {
    update: bool,
    outcome: Failure,
}

impl Check {
    fn run(
        accept_command: String,
        update: bool,
        work: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Report, Failure> {
        let update =
            update || std::env::var_os("UPDATE_SNAPSHOTS").is_some_and(|value| value == "1");
        let mut check = Self { update, outcome: Failure { accept_command, ..Failure::default() } };
        if let Err(error) = work(&mut check) {
            check.outcome.errors.push(format!("{error:#}"));
        }
        match check.outcome {
            Failure { report, mismatches, errors, .. }
                if mismatches.is_empty() && errors.is_empty() =>
            {
                Ok(*report)
            }
            failure => Err(failure),
        }
    }

    fn folder(&mut self, folder: &Path, mut camera: Camera) -> Result<()> {
        let entries = folder.read_dir().map_err(|error| {
            anyhow!(
                "cannot read the folder {}: {error}; name the folder that holds the replays",
                folder.display()
            )
        })?;
        let mut files = Vec::from_iter(
            entries
                .flatten()
                .map(|entry| entry.path())
                .filter(|path| !folded_name(path).starts_with('.')),
        );
        files.sort();
        let mut replays = Vec::new();
        for path in files.iter().filter(|path| has_ending(path, "replay")) {
            match Replay::load(path) {
                Ok(replay) => replays.push((path, replay)),
                Err(error) => self.outcome.errors.push(error.to_string()),
            }
        }
        let are_all_read = self.outcome.errors.is_empty();
        ensure!(
            !replays.is_empty() || !are_all_read,
            "{} holds no .replay file to check",
            folder.display()
        );

        let is_leftover = |path: &Path| LEFTOVERS.iter().any(|ending| has_ending(path, ending));
        let mut owners = BTreeMap::new();
        for (path, replay) in &replays {
            for (_, baseline) in baselines(path, replay) {
                let (name, path) = (baseline.display(), path.display());
                ensure!(
                    !is_leftover(&baseline),
                    "{path} would have the baseline {name}, a name kept for mismatches; rename it"
                );
                if let Some(other) = owners.insert(folded_name(&baseline), path.to_string()) {
                    bail!("{other} and {path} both have the baseline {name}; rename one");
                }
            }
        }
        for image in files.iter().filter(|path| has_ending(path, "png")) {
            if is_leftover(image) {
                fs::remove_file(image)
                    .with_context(|| format!("cannot remove {}", image.display()))?;
            } else if are_all_read && !owners.contains_key(&folded_name(image)) {
                self.outcome.report.unused.push(image.clone());
            }
        }

        for (path, replay) in &replays {
            let mut game = Playthrough::new(replay);
            for (tick, baseline) in baselines(path, replay) {
                game.advance_to(tick);
                self.frame(&to_image(camera.frame(&game)), baseline)?;
            }
        }
        Ok(())
    }

    fn frame(&mut self, frame: &RgbImage, path: PathBuf) -> Result<()> {
        let [new, diff] = LEFTOVERS.map(|ending| path.with_extension(ending));
        let finding = match image::open(&path).map(|baseline| baseline.into_rgba8()) {
            Ok(baseline) => {
                let Some(difference) = Difference::between(&baseline, frame) else {
                    self.outcome.report.matched += 1;
                    return Ok(());
                };
                if !self.update {
                    write(&diff, &difference.picture(&baseline, frame))?;
                }
                format!("{difference}; see {} and {}", diff.display(), new.display())
            }
            Err(_) if !path.exists() => {
                format!("this baseline is missing; the frame is in {}", new.display())
            }
            Err(error) => {
                format!("this baseline cannot be read ({error}); the frame is in {}", new.display())
            }
        };
        if self.update {
            write(&path, frame)?;
            self.outcome.report.updated.push(path);
        } else {
            write(&new, frame)?;
            self.outcome.mismatches.push(format!("{}: {finding}", path.display()));
        }
        Ok(())
    }
}

fn write(path: &Path, image: &RgbImage) -> Result<()> {
    fs::write(path, to_png(image)?).map_err(|error| text::cannot_write(path, error))
}
