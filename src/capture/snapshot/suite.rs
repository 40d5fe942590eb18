//! The replays under some paths, and the baselines that they ask for.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::baseline::{Baseline, has_ending};
use super::mirror::Mirror;
use super::{Check, Entry, parallel};
use crate::base::disk::real_path;
use crate::base::progress::Progress;
use crate::base::text;
use crate::engine::Catalogue;
use crate::engine::replay::{Kind, Replay, Snapshot};

pub(super) type Frame = (Baseline, Snapshot);

/// A replay, which is read again when its turn comes, so that a suite takes little memory.
pub(super) struct Case {
    pub(super) path: PathBuf,
    /// Those that pass the filter, in the order of their ticks.
    pub(super) frames: Vec<Frame>,
}

pub(super) struct Suite {
    catalogue: Catalogue,
    /// `None` if the baselines lie beside their replays.
    pub(super) mirror: Option<Mirror>,
    pub(super) cases: Vec<Case>,
    /// The replays that cannot be read.
    pub(super) broken: Vec<Entry>,
    pub(super) errors: Vec<String>,
    /// Where the baselines are of the folders that were named.
    pub(super) roots: Vec<PathBuf>,
    /// The replay of each baseline, by [`Baseline::key`].
    pub(super) owners: BTreeMap<String, PathBuf>,
}

impl Suite {
    /// Fails if nothing can be checked, or if one baseline could overwrite another.
    pub(super) fn find(
        check: &Check,
        catalogue: Catalogue,
        paths: &[PathBuf],
    ) -> Result<Self, Vec<String>> {
        let mut suite = Self {
            catalogue,
            mirror: None,
            cases: Vec::new(),
            broken: Vec::new(),
            errors: Vec::new(),
            roots: Vec::new(),
            owners: BTreeMap::new(),
        };
        let mirror = check.baselines.as_ref().map(|baselines| Mirror::new(paths, baselines));
        let mirror = mirror.transpose().map_err(|error| vec![error])?;
        let place = |path: &Path| mirror.as_ref().map_or(path.into(), |mirror| mirror.of(path));
        suite.roots.extend(paths.iter().filter(|path| path.is_dir()).map(|path| place(path)));
        let files = suite.replay_files(paths);
        let read = parallel::map(
            &files,
            || (),
            |(), path| suite.read(path).map(|replay| frames(&place(path), &replay)),
        );
        for (path, read) in files.into_iter().zip(read) {
            match read {
                Ok(frames) => suite
                    .add(Case { path, frames }, check.filter.as_deref())
                    .map_err(|it| vec![it])?,
                Err(error) => {
                    let baseline = Baseline::at(place(&path).with_extension("png"));
                    if check
                        .filter
                        .as_ref()
                        .is_none_or(|filter| may_match(&path, &baseline, filter))
                    {
                        suite.broken.push(Entry::broken(baseline, error));
                    }
                }
            }
        }
        if suite.cases.is_empty() && suite.broken.is_empty() && suite.errors.is_empty() {
            return Err(vec![match &check.filter {
                Some(filter) => format!(
                    "none of the {} baselines has {filter:?} in its path",
                    suite.owners.len()
                ),
                None => "there is nothing to check; name a replay, or a folder of them".into(),
            }]);
        }
        Ok(Self { mirror, ..suite })
    }

    pub(super) fn read(&self, path: &Path) -> Result<Replay, String> {
        Replay::read(path, Kind::Typed, self.catalogue, &Progress::default())
            .map_err(|it| it.to_string())
    }

    /// In a fixed order, and each once, however many of the paths lead to it.
    fn replay_files(&mut self, paths: &[PathBuf]) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for path in paths {
            let before = (files.len(), self.errors.len());
            let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
            for entry in walk.filter_entry(is_visible) {
                match entry {
                    Ok(entry)
                        if entry.file_type().is_file() && has_ending(entry.path(), "replay") =>
                    {
                        files.push(entry.into_path())
                    }
                    Ok(_) => {}
                    // A link that leads nowhere hides no replay, unless it is one.
                    Err(error) if error.loop_ancestor().is_some() => {}
                    Err(error)
                        if error.depth() > 0
                            && error
                                .path()
                                .is_some_and(|it| !it.exists() && !has_ending(it, "replay")) => {}
                    Err(error) => self.errors.push(format!(
                        "cannot read {}: {}; name a replay, or a folder that holds some",
                        error.path().unwrap_or(path).display(),
                        error.io_error().map_or(error.to_string(), ToString::to_string)
                    )),
                }
            }
            if before == (files.len(), self.errors.len()) {
                let verb = if path.is_dir() { "holds no" } else { "is not a" };
                self.errors.push(format!("{} {verb} .replay file to check", path.display()));
            }
        }
        let mut seen = BTreeSet::new();
        files.retain(|file| {
            seen.insert(real_path(folder_of(file)).join(file.file_name().unwrap_or_default()))
        });
        files
    }

    fn add(&mut self, mut case: Case, filter: Option<&str>) -> Result<(), String> {
        for (baseline, _) in &case.frames {
            let path = case.path.display();
            if baseline.has_reserved_name() {
                return Err(format!(
                    "{path} would have the baseline {baseline}, a name kept for mismatches; rename it"
                ));
            } else if let Some(other) = self.owners.insert(baseline.key(), case.path.clone()) {
                return Err(format!(
                    "{} and {path} both have the baseline {baseline}; rename one",
                    other.display()
                ));
            }
        }
        case.frames.retain(|(baseline, _)| filter.is_none_or(|filter| baseline.matches(filter)));
        self.cases.extend((!case.frames.is_empty()).then_some(case));
        Ok(())
    }
}

/// Those of a replay whose baselines go where `place` would lie.
fn frames(place: &Path, replay: &Replay) -> Vec<Frame> {
    if replay.snapshots.is_empty() {
        return vec![(
            Baseline::at(place.with_extension("png")),
            Snapshot { tick: replay.end, ..Snapshot::default() },
        )];
    }
    let frame = |it: &Snapshot| {
        (Baseline::at(place.with_extension(format!("{}.png", it.label))), it.clone())
    };
    replay.snapshots.iter().map(frame).collect()
}

/// Whether a filter could be meant for a replay whose labels cannot be read.
fn may_match(replay: &Path, baseline: &Baseline, filter: &str) -> bool {
    let words = Vec::from_iter(filter.split('.').filter(|&word| !word.is_empty() && word != "png"));
    let has_label = |text: String| {
        text::lines(&text)
            .any(|line| line.contains("snapshot") && words.iter().any(|word| line.contains(word)))
    };
    baseline.matches(words.first().unwrap_or(&filter))
        || text::read(replay, 16).is_ok_and(has_label)
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn is_visible(entry: &DirEntry) -> bool {
    entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// The PNG files under a folder, but for those that are hidden.
pub(super) fn visible_images(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(folder).into_iter().filter_entry(is_visible).flatten();
    entries.map(DirEntry::into_path).filter(|path| has_ending(path, "png"))
}
