//! The images among the baselines that no replay has a use for.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::baseline::{Baseline, has_ending, remove};
use super::suite::Suite;
use super::{Check, Findings, State};
use crate::base::disk;

fn is_named_after(image: &Path, replay: &Path) -> bool {
    let stem = image.file_stem().map(Path::new);
    [image.file_stem(), stem.and_then(Path::file_stem)].contains(&replay.file_stem())
}

/// Lists the unused baselines, and removes them if that was asked for. What an old mismatch left
/// of one is removed in any case. It does nothing unless all of the suite is known.
pub(super) fn sweep(check: &Check, suite: &Suite, findings: &mut Findings) {
    if check.filter.is_some() || !suite.broken.is_empty() || !suite.errors.is_empty() {
        return;
    }
    let baselines = suite.cases.iter().flat_map(|case| &case.frames).map(|frame| frame.0.path());
    let homes = BTreeSet::from_iter(
        baselines.filter_map(Path::parent).chain(suite.roots.iter().map(|it| &**it)),
    );
    homes.iter().copied().for_each(disk::remove_old_drafts);
    let walks = suite.roots.iter().flat_map(|root| {
        let walk = WalkDir::new(root).into_iter();
        walk.filter_entry(|it| {
            it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".")
        })
    });
    let images = walks.flatten().map(|entry| entry.into_path()).filter(|it| has_ending(it, "png"));
    let (mut unused, look) = (Vec::new(), check.look());
    for image in BTreeSet::from_iter(images) {
        let is_leftover = Baseline::at(image.clone()).has_reserved_name();
        let baseline = Baseline::at(if is_leftover {
            image.with_extension("").with_extension("png")
        } else {
            image.clone()
        });
        if suite.owners.contains_key(&baseline.key()) {
            continue;
        }
        // A test's canvas may be in use at this very moment. A folder with no replay may hold
        // sprites, or the baselines of another skin.
        let is_at_home = image.parent().is_some_and(|folder| homes.contains(folder));
        let noted = if is_leftover { baseline.new_path() } else { image.clone() };
        let state = fs::read(noted).ok().and_then(|file| State::in_png(&file));
        // One with no state is an old baseline only if it is named after a replay.
        if state.is_none()
            && is_at_home
            && !suite.cases.iter().any(|case| is_named_after(&image, &case.path))
        {
            findings.spared.insert(image.clone());
        }
        let is_ours = match state {
            Some(State::Canvas) => false,
            Some(State::Game { look: its_look, .. }) => is_at_home || its_look == look,
            None => is_at_home,
        };
        unused.extend(is_ours.then_some((image, is_leftover)));
    }
    for (image, is_leftover) in unused {
        if !is_leftover && (!check.remove_unused || findings.spared.contains(&image)) {
            findings.unused.push(image);
        } else if let Err(error) = remove(&image) {
            findings.errors.push(error.to_string());
        } else if !is_leftover {
            findings.removed.push(image);
        }
    }
}
