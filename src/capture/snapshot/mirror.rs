//! A folder of baselines that is laid out as the suite's replays are in theirs.

use std::fs;
use std::path::{self, Path, PathBuf};

use super::State;
use super::suite::{folder_of, visible_images};
use crate::base::disk::{FileId, real_path};

/// The folder of `--baselines`, and the folder of replays that it mirrors.
pub(super) struct Mirror {
    baselines: PathBuf,
    /// The top folder of the whole suite, of which a run may name only a part.
    root: PathBuf,
}

impl Mirror {
    /// Finds the suite that `paths` belong to, by the images that are in `baselines` already.
    /// Images that fit two suites equally well are an error.
    pub(super) fn new(paths: &[PathBuf], baselines: &Path) -> Result<Self, String> {
        let top = common_folder(paths);
        let images = Vec::from_iter(visible_images(baselines));
        // The baselines' own folder would find the images that lie beside the replays.
        let above = top.ancestors().skip(1).filter(|root| real_path(root) != real_path(baselines));
        let mirror_of = |root: &Path| Self { baselines: baselines.into(), root: root.into() };
        let mut candidates = Vec::from_iter([&*top].into_iter().chain(above).map(|root| {
            let mirror = mirror_of(root);
            (images.iter().filter(|image| mirror.replay_of(image).is_some()).count(), mirror)
        }));
        let most_fitting = candidates.iter().map(|(fitting, _)| *fitting).max().unwrap_or(0);
        candidates.retain(|(fitting, _)| *fitting == most_fitting);
        let mut candidates = Vec::from_iter(candidates.into_iter().map(|(_, mirror)| mirror));
        if candidates.len() == 1 {
            return Ok(candidates.remove(0));
        }
        let suites =
            Vec::from_iter(images.iter().filter_map(|image| Some((image, recorded_suite(image)?))));
        let is_recorded = |mirror: &Self| {
            suites.iter().any(|(image, suite)| {
                mirror.is_suite(suite) && folder_of(&mirror.place_in_suite(image)).is_dir()
            })
        };
        match candidates.iter().rposition(is_recorded) {
            Some(index) => Ok(candidates.remove(index)),
            None if most_fitting == 0 => Ok(mirror_of(&top)),
            None => Err(format!(
                "{} may hold the baselines of {} or of {}, whose replays have the same names; \
                 name the whole suite, or give this one a folder of its own",
                baselines.display(),
                candidates[0].root.display(),
                candidates[1].root.display()
            )),
        }
    }

    /// The place among the baselines of a replay or a folder of the suite.
    pub(super) fn of(&self, path: &Path) -> PathBuf {
        self.baselines.iter().chain(absolute(path).iter().skip(self.root.iter().count())).collect()
    }

    /// What each baseline records of its suite: the way there from the folder of baselines.
    pub(super) fn suite(&self) -> Option<String> {
        let from = real_path(&self.baselines);
        let to = real_path(&self.root);
        let shared = from.iter().zip(&to).take_while(|(from, to)| from == to).count();
        let up = from.iter().skip(shared).map(|_| "..".into());
        let down = to.iter().skip(shared).map(|name| name.to_string_lossy());
        // No way leads from one drive to another.
        (shared > 0).then(|| Vec::from_iter(up.chain(down)).join("/"))
    }

    /// Whether what a baseline records is this suite.
    pub(super) fn is_suite(&self, recorded: &str) -> bool {
        self.suite().is_some_and(|suite| suite == recorded)
    }

    /// The replay of another suite that has the same baseline as `replay`, if there is one.
    pub(super) fn other_owner(&self, baseline: &Path, replay: &Path) -> Option<PathBuf> {
        let root = real_path(&self.baselines.join(recorded_suite(baseline)?));
        let owner = Self { baselines: self.baselines.clone(), root }.replay_of(baseline)?;
        (FileId::of(&owner) != FileId::of(replay)).then_some(owner)
    }

    /// Where an image would lie if it were beside its replay.
    fn place_in_suite(&self, image: &Path) -> PathBuf {
        self.root.join(image.strip_prefix(&self.baselines).unwrap_or(image))
    }

    /// The replay that an image is named after, as `NAME.png` or as `NAME.LABEL.png`.
    pub(super) fn replay_of(&self, image: &Path) -> Option<PathBuf> {
        let place = self.place_in_suite(image);
        let names = [place.clone(), place.with_extension("")];
        names.map(|name| name.with_extension("replay")).into_iter().find(|path| path.is_file())
    }
}

fn recorded_suite(image: &Path) -> Option<String> {
    match State::in_png(&fs::read(image).ok()?)? {
        State::Game { suite, .. } => suite,
        State::Canvas | State::Difference => None,
    }
}

/// The deepest folder that holds all the paths.
fn common_folder(paths: &[PathBuf]) -> PathBuf {
    let folders =
        paths.iter().map(|path| absolute(if path.is_dir() { path } else { folder_of(path) }));
    let shared = |a: PathBuf, b: PathBuf| {
        a.iter().zip(&b).take_while(|(a, b)| a == b).map(|(name, _)| name).collect()
    };
    folders.reduce(shared).unwrap_or_default()
}

/// A path from the root and with no `..`, but with its links as they are.
fn absolute(path: &Path) -> PathBuf {
    let mut absolute = PathBuf::new();
    for part in path::absolute(path).unwrap_or_default().components() {
        match part {
            path::Component::ParentDir => _ = absolute.pop(),
            part => absolute.push(part),
        }
    }
    absolute
}
