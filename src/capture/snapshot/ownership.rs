//! Tells which suite of replays a baseline image belongs to, by the tag stored in its PNG: the
//! relative path from the folder of baselines to the folder of replays.
//!
//! The tag lets a run on a part of a suite find the baselines of the whole, keeps one suite from
//! overwriting another's, and shows which unused images are safe to remove.

use std::collections::BTreeSet;
use std::path::{self, Component, Path, PathBuf};

use super::baseline::{Baseline, is_leftover, remove_if};
use super::suite::{Suite, folder_of, visible_images};
use super::{Findings, State};
use crate::base::files::Files;
use crate::capture::disk::Disk;

/// Maps between a suite's folder of replays and the folder of `--baselines`, which has the same
/// subfolders.
pub(super) struct Mirror {
    baselines: PathBuf,
    /// The top folder of the suite's replays. A run may check only some of what is under it.
    root: PathBuf,
}

impl Mirror {
    /// Finds the root folder of the suite that `paths` belong to: the highest of their ancestors
    /// that an image in `baselines` records as its suite, or else the deepest folder that holds
    /// them all.
    pub(super) fn new(paths: &[PathBuf], baselines: &Path) -> Self {
        let mut tagged_images = Vec::new();
        for image in visible_images(baselines) {
            // An empty tag is that of an image beside its replay, which mirrors nothing.
            if let Some(tag) = tag_of(&image)
                && !tag.is_empty()
            {
                tagged_images.push((image, tag));
            }
        }
        let top = common_folder(paths);
        let mut found = Self { baselines: baselines.into(), root: top.clone() };
        for root in top.ancestors().skip(1) {
            let mirror = found.with_root(root);
            let own_tag = mirror.tag();
            let is_own = |(image, tag): &(PathBuf, String)| {
                Some(tag) == own_tag.as_ref() && folder_of(&mirror.place_in_suite(image)).is_dir()
            };
            if tagged_images.iter().any(is_own) {
                found = mirror;
            }
        }
        found
    }

    fn with_root(&self, root: &Path) -> Self {
        Self { baselines: self.baselines.clone(), root: root.into() }
    }

    /// The path in the folder of baselines that corresponds to a replay or a folder of the suite.
    pub(super) fn place_of(&self, path: &Path) -> PathBuf {
        let path = absolute(path);
        let below_root = path.iter().skip(self.root.iter().count());
        self.baselines.iter().chain(below_root).collect()
    }

    /// The tag that marks a baseline as this suite's: the relative path from the folder of
    /// baselines to the suite's root. It is `None` if the two are on different drives.
    pub(super) fn tag(&self) -> Option<String> {
        let from = Disk.real_path(&self.baselines);
        let to = Disk.real_path(&self.root);
        let shared = common_start(&from, &to).iter().count();
        let up = from.iter().skip(shared).map(|_| "..".into());
        let down = to.iter().skip(shared).map(|name| name.to_string_lossy());
        let steps: Vec<_> = up.chain(down).collect();
        (shared > 0).then(|| steps.join("/"))
    }

    /// A replay other than `replay` that the image at `baseline` may belong to. If there is one,
    /// the image is not ours to overwrite.
    pub(super) fn other_owner(&self, baseline: &Path, replay: &Path) -> Option<PathBuf> {
        if !baseline.exists() {
            return None;
        }
        let replay_under = |root: &Path| self.with_root(root).replay_of(baseline);
        let tagged_root = tag_of(baseline).map(|tag| Disk.real_path(&self.baselines.join(tag)));
        let owner = match tagged_root.as_deref().and_then(replay_under) {
            Some(owner) => owner,
            // With no tag that leads to a replay, the image may be one of a larger suite.
            None => self.root.ancestors().skip(1).find_map(replay_under)?,
        };
        (Disk.identity(&owner) != Disk.identity(replay)).then_some(owner)
    }

    /// The path that an image would have if it lay beside its replay.
    fn place_in_suite(&self, image: &Path) -> PathBuf {
        self.root.join(image.strip_prefix(&self.baselines).unwrap_or(image))
    }

    /// The replay that an image is named after, as `NAME.png` or as `NAME.LABEL.png`.
    fn replay_of(&self, image: &Path) -> Option<PathBuf> {
        let place = self.place_in_suite(image);
        let if_unlabelled = place.with_extension("replay");
        let if_labelled = place.with_extension("").with_extension("replay");
        [if_unlabelled, if_labelled].into_iter().find(|replay| replay.is_file())
    }
}

fn tag_of(image: &Path) -> Option<String> {
    match State::in_file(image)? {
        State::Game(game) => game.suite,
        State::Canvas | State::Difference => None,
    }
}

/// The deepest folder that holds all the paths.
fn common_folder(paths: &[PathBuf]) -> PathBuf {
    let folders =
        paths.iter().map(|path| absolute(if path.is_dir() { path } else { folder_of(path) }));
    folders.reduce(|a, b| common_start(&a, &b)).unwrap_or_default()
}

fn common_start(a: &Path, b: &Path) -> PathBuf {
    a.iter().zip(b).take_while(|(a, b)| a == b).map(|(name, _)| name).collect()
}

/// The absolute form of a path, with `..` removed but symbolic links not resolved.
fn absolute(path: &Path) -> PathBuf {
    let mut absolute = PathBuf::new();
    for part in path::absolute(path).unwrap_or_default().components() {
        if part == Component::ParentDir {
            absolute.pop();
        } else {
            absolute.push(part);
        }
    }
    absolute
}

/// Lists the images among a suite's baselines that no replay uses or, if `removes` is set, removes
/// those that are surely the suite's. An unused baseline's `.new.png` and `.diff.png` are removed
/// in any case.
///
/// All of the suite must be known, or its own baselines would seem unused. `look` names the skin
/// and language that this run draws with.
pub(super) fn sweep(suite: &Suite, look: &str, removes: bool, findings: &mut Findings) {
    let frames = suite.cases.iter().flat_map(|case| &case.frames);
    let used: Vec<_> = frames.map(|frame| frame.baseline.path()).collect();
    let mut homes: BTreeSet<_> = used.iter().filter_map(|path| path.parent()).collect();
    homes.extend(suite.roots.iter().map(PathBuf::as_path));
    for folder in &homes {
        Disk.remove_old_part_files(folder);
    }
    // A baseline may be a link to another image.
    let mut inputs = findings.inputs.clone();
    inputs.add(&used);

    let images: BTreeSet<_> = suite.roots.iter().flat_map(|root| visible_images(root)).collect();
    for image in images {
        let left_by = Baseline::that_left(&image);
        let baseline = left_by.clone().unwrap_or(Baseline::at(image.clone()));
        if inputs.contains(&image) || suite.uses(&baseline) {
            continue;
        }
        let is_at_home = image.parent().is_some_and(|folder| homes.contains(folder));
        if left_by.is_some() {
            if owner(&baseline.new_path(), is_at_home, suite, look) == Owner::ThisSuite
                && let Err(error) = remove_if(&image, &is_leftover)
            {
                findings.errors.push(error.to_string());
            }
            continue;
        }
        match owner(&image, is_at_home, suite, look) {
            Owner::ThisSuite if removes => match remove_if(&image, &|_| true) {
                Ok(true) => findings.removed.push(image),
                Ok(false) => findings.spare(image),
                Err(error) => findings.errors.push(error.to_string()),
            },
            Owner::ThisSuite => findings.unused.push(image),
            Owner::Unknown if is_at_home => findings.spare(image),
            Owner::Unknown | Owner::NoReplay => {}
        }
    }
}

/// The owner of an image that none of a suite's replays uses.
#[derive(PartialEq)]
enum Owner {
    /// We wrote the image for this suite.
    ThisSuite,
    /// The image belongs to no replay: it is the baseline of a `Check::canvas`, or a `.diff.png`.
    NoReplay,
    /// The image may be the user's own, or a baseline of another suite or skin.
    Unknown,
}

/// Decides whose an unused image is. `is_at_home` says that its folder holds a baseline in use, or
/// is the baseline folder for a folder of replays that the user named.
fn owner(image: &Path, is_at_home: bool, suite: &Suite, run_look: &str) -> Owner {
    let is_ours = match State::in_file(image) {
        Some(State::Canvas | State::Difference) => return Owner::NoReplay,
        // A frame with no tag is this suite's only if it lies beside the suite's replays.
        Some(State::Game(game)) if game.suite.is_none() => is_at_home && suite.mirror.is_none(),
        Some(State::Game(game)) => game.suite == suite.tag && (is_at_home || game.look == run_look),
        None => false,
    };
    if is_ours { Owner::ThisSuite } else { Owner::Unknown }
}
