//! The images among the baselines that no replay has a use for.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use super::baseline::{Baseline, is_leftover, remove_if};
use super::suite::{Suite, visible_images};
use super::{Check, Findings, State};
use crate::base::disk;

/// Whose an image is that none of the suite's replays uses.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    /// We wrote it for this suite.
    ThisSuite,
    /// The image lies among the baselines, and may be the user's or another suite's.
    Unknown,
    /// The image is a test's canvas, a sprite, or another skin's baseline.
    SomeoneElse,
}

/// What is known of a suite's baselines.
struct Baselines<'a> {
    suite: &'a Suite,
    look: String,
    /// The folders that hold some.
    homes: BTreeSet<&'a Path>,
    names: BTreeSet<&'a OsStr>,
}

impl Baselines<'_> {
    /// Judges the baseline at `path` by the state in the file `noted`.
    fn owner(&self, path: &Path, noted: &Path) -> Owner {
        let is_at_home = path.parent().is_some_and(|folder| self.homes.contains(folder));
        let unknown = if is_at_home { Owner::Unknown } else { Owner::SomeoneElse };
        let (look, recorded) = match fs::read(noted).ok().and_then(|file| State::in_png(&file)) {
            Some(State::Game { look, suite, .. }) => (look, suite),
            Some(State::Canvas | State::Difference) => return Owner::SomeoneElse,
            None => return unknown,
        };
        let has_used_name = path.file_name().is_some_and(|name| self.names.contains(name));
        let is_ours = match (&self.suite.mirror, recorded) {
            _ if !is_at_home && look != self.look => false,
            (Some(mirror), Some(recorded)) => mirror.is_suite(&recorded),
            (Some(mirror), None) => mirror.replay_of(path).is_some(),
            (None, Some(_)) => false,
            // A folder with no replays and the same names is one of `--baselines`.
            (None, None) => is_at_home || !has_used_name,
        };
        if is_ours { Owner::ThisSuite } else { unknown }
    }
}

/// Lists the unused baselines, and removes them if that was asked for. What an old mismatch left
/// of one is removed in any case. It does nothing unless all of the suite is known.
pub(super) fn sweep(check: &Check, suite: &Suite, findings: &mut Findings) {
    if check.filter.is_some() || !suite.broken.is_empty() || !suite.errors.is_empty() {
        return;
    }
    let frames = suite.cases.iter().flat_map(|case| &case.frames);
    let used = Vec::from_iter(frames.map(|(baseline, _)| baseline.path()));
    let roots = suite.roots.iter().map(|root| root.as_path());
    let baselines = Baselines {
        suite,
        look: check.look(),
        homes: used.iter().filter_map(|path| path.parent()).chain(roots).collect(),
        names: used.iter().filter_map(|path| path.file_name()).collect(),
    };
    baselines.homes.iter().copied().for_each(disk::remove_old_part_files);
    // A baseline may be a link to another image.
    let mut inputs = findings.inputs.clone();
    inputs.add(&used);

    for image in BTreeSet::from_iter(suite.roots.iter().flat_map(|root| visible_images(root))) {
        let left_by = Baseline::that_left(&image);
        let baseline = left_by.clone().unwrap_or_else(|| Baseline::at(image.clone()));
        if suite.owners.contains_key(&baseline.key()) || inputs.contains(&image) {
            continue;
        }
        let noted = left_by.as_ref().map_or(image.clone(), Baseline::new_path);
        let removed = match (baselines.owner(baseline.path(), &noted), left_by) {
            (Owner::ThisSuite, Some(_)) => remove_if(&image, is_leftover).map(drop),
            (Owner::ThisSuite, None) if check.remove_unused => {
                remove_if(&image, |_| true).map(|is_removed| findings.add_unused(image, is_removed))
            }
            (Owner::ThisSuite, None) => {
                findings.unused.push(image);
                continue;
            }
            (Owner::Unknown, None) => {
                findings.add_unused(image, false);
                continue;
            }
            (Owner::Unknown, Some(_)) | (Owner::SomeoneElse, _) => continue,
        };
        findings.errors.extend(removed.err().map(|error| error.to_string()));
    }
}
