//! Checks replays against baseline images. `docs/snapshots.md` gives the names and the rules.

mod diff;
mod report;

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use diff::Difference;
use image::{ImageError, RgbImage};
pub use report::{Failure, Report};

use crate::base::disk;
use crate::base::language::{Label, Language};
use crate::base::progress::Progress;
use crate::capture::camera::{Camera, to_image, to_png};
use crate::engine::Catalogue;
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::{Kind, Replay};
use crate::graphics::skin::{Severity, Sources, Wanted};

/// The endings of the images that a mismatch leaves.
const LEFTOVERS: [&str; 2] = ["new.png", "diff.png"];

/// A step that fails keeps any more frames from being checked. These are its reasons.
type Step<T = ()> = Result<T, Vec<String>>;

fn stop(reason: impl ToString) -> Vec<String> {
    vec![reason.to_string()]
}

/// Checks every replay in `folder`, drawn with the sprites in `assets` if that is given.
pub(crate) fn run(
    catalogue: Catalogue,
    folder: &Path,
    assets: Option<&Path>,
    update: bool,
) -> Result<Report, Failure> {
    let quoted =
        |path: &Path| shlex::try_quote(&path.to_string_lossy()).unwrap_or_default().into_owned();
    let assets_flag =
        assets.map(|assets| format!(" --assets {}", quoted(assets))).unwrap_or_default();
    let accept_command = format!("centicade snapshot {}{assets_flag} --update", quoted(folder));
    Check::run(accept_command, update, |check| {
        check.folder(catalogue, folder, camera(catalogue, assets)?)
    })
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

fn camera(catalogue: Catalogue, assets: Option<&Path>) -> Step<Camera> {
    let Some(assets) = assets else { return Ok(Camera::default()) };
    if !assets.is_dir() {
        return Err(stop(format_args!("{} is not a folder of sprites", assets.display())));
    }
    let mut scanner = catalogue.scanner(Sources::loose(vec![assets.into()]), Wanted::Frames(None));
    let camera = Camera::new(scanner.load(), Language::default());
    // A baseline made with a sprite missing would be wrong without anyone noticing.
    let unusable = scanner.errors().into_iter().filter(|it| it.severity() == Severity::Unusable);
    let reasons = Vec::from_iter(unusable.map(|error| error.to_text(&Language::default())));
    if reasons.is_empty() { Ok(camera) } else { Err(reasons) }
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
        work: impl FnOnce(&mut Self) -> Step,
    ) -> Result<Report, Failure> {
        let update =
            update || std::env::var_os("UPDATE_SNAPSHOTS").is_some_and(|value| value == "1");
        let mut check = Self { update, outcome: Failure { accept_command, ..Failure::default() } };
        if let Err(reasons) = work(&mut check) {
            check.outcome.errors.extend(reasons);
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

    fn folder(&mut self, catalogue: Catalogue, folder: &Path, mut camera: Camera) -> Step {
        let entries = folder.read_dir().map_err(|error| {
            stop(format_args!(
                "cannot read the folder {}: {error}; name the folder that holds the replays",
                folder.display()
            ))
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
            match Replay::read(path, Kind::Typed, catalogue, &Progress::default()) {
                Ok(replay) => replays.push((path, replay)),
                Err(error) => self.outcome.errors.push(error.to_string()),
            }
        }
        let are_all_read = self.outcome.errors.is_empty();
        if replays.is_empty() && are_all_read {
            return Err(stop(format_args!("{} holds no .replay file to check", folder.display())));
        }

        let is_leftover = |path: &Path| LEFTOVERS.iter().any(|ending| has_ending(path, ending));
        let mut owners = BTreeMap::new();
        for (path, replay) in &replays {
            for (_, baseline) in baselines(path, replay) {
                let (name, path) = (baseline.display(), path.display());
                if is_leftover(&baseline) {
                    return Err(stop(format_args!(
                        "{path} would have the baseline {name}, a name kept for mismatches; rename it"
                    )));
                }
                if let Some(other) = owners.insert(folded_name(&baseline), path.to_string()) {
                    return Err(stop(format_args!(
                        "{other} and {path} both have the baseline {name}; rename one"
                    )));
                }
            }
        }
        for image in files.iter().filter(|path| has_ending(path, "png")) {
            if is_leftover(image) {
                fs::remove_file(image).map_err(|error| {
                    stop(format_args!("cannot remove {}: {error}", image.display()))
                })?;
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

    fn frame(&mut self, frame: &RgbImage, path: PathBuf) -> Step {
        let [new, diff] = LEFTOVERS.map(|ending| path.with_extension(ending));
        let read =
            fs::read(&path).map_err(ImageError::from).and_then(|png| image::load_from_memory(&png));
        let finding = match read.map(|baseline| baseline.into_rgba8()) {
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

fn write(path: &Path, image: &RgbImage) -> Step {
    disk::write_output(path, |out: &mut dyn Write| out.write_all(&to_png(image))).map_err(stop)
}
