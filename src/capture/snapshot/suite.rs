//! Finds a suite (the replays under some paths), and the baseline image of each of its frames.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::baseline::{Baseline, has_ending};
use super::ownership::Mirror;
use super::{Entry, parallel_map};
use crate::base::files::Files;
use crate::base::{panics, text};
use crate::capture::disk::Disk;
use crate::engine::Catalogue;
use crate::engine::replay::{Replay, Snapshot};

/// The size limit for searching the text of a replay that does not parse, to see whether `--filter`
/// matches its `snapshot` lines.
const MAX_SEARCHED_MEGABYTES: u64 = 16;

/// A frame that a replay asks for, with the image that it has to match.
pub(super) struct Frame {
    pub(super) baseline: Baseline,
    pub(super) snapshot: Snapshot,
    /// The last earlier tick at which the replay has a snapshot, or else 0.
    pub(super) previous_tick: u64,
}

/// A replay to check. Only its path is kept, to save memory; the file is read again when its frames
/// are drawn.
pub(super) struct Case {
    pub(super) path: PathBuf,
    /// The frames that pass the filter, in the order of their ticks.
    pub(super) frames: Vec<Frame>,
}

/// The replays that one snapshot check covers, and where their baseline images are.
pub(super) struct Suite {
    pub(super) catalogue: Catalogue,
    /// The folder of `--baselines`, or `None` if the baselines lie beside their replays.
    pub(super) mirror: Option<Mirror>,
    /// The relative path from the folder of baselines to that of the replays, stored in each
    /// baseline to show which suite owns it.
    pub(super) tag: Option<String>,
    pub(super) cases: Vec<Case>,
    /// An error entry for each replay that cannot be read.
    pub(super) broken: Vec<Entry>,
    pub(super) errors: Vec<String>,
    /// For each folder of replays that the user named, the folder that holds its baselines.
    pub(super) roots: Vec<PathBuf>,
    /// The path of the replay that each baseline belongs to, keyed by [`Baseline::key`].
    pub(super) owners: BTreeMap<String, PathBuf>,
}

impl Suite {
    /// Finds the replays. It fails if two have the same baseline.
    pub(super) fn find(
        catalogue: Catalogue,
        paths: &[PathBuf],
        baselines: Option<&Path>,
        filter: Option<&str>,
    ) -> Result<Self, String> {
        let mirror = baselines.map(|folder| Mirror::new(paths, folder));
        let mut suite = Self {
            catalogue,
            tag: mirror.as_ref().map_or(Some(String::new()), Mirror::tag),
            mirror,
            cases: Vec::new(),
            broken: Vec::new(),
            errors: Vec::new(),
            roots: Vec::new(),
            owners: BTreeMap::new(),
        };
        let folders = paths.iter().filter(|path| path.is_dir());
        suite.roots = folders.map(|folder| suite.place_of(folder)).collect();
        let files = suite.replay_files(paths);
        let frames = parallel_map(&files, || (), |(), path| suite.read_frames(path));
        for (path, frames) in files.into_iter().zip(frames) {
            match frames {
                Ok(frames) => suite.add(Case { path, frames }, filter)?,
                Err(error) => suite.add_broken(&path, error, filter),
            }
        }
        Ok(suite)
    }

    /// Whether every path and replay could be read.
    pub(super) fn is_sound(&self) -> bool {
        self.broken.is_empty() && self.errors.is_empty()
    }

    /// Whether one of the suite's replays has this baseline.
    pub(super) fn uses(&self, baseline: &Baseline) -> bool {
        self.owners.contains_key(&baseline.key())
    }

    /// The path of a replay or folder, mapped into the folder of `--baselines`. Without that flag
    /// it is unchanged.
    fn place_of(&self, path: &Path) -> PathBuf {
        match &self.mirror {
            Some(mirror) => mirror.place_of(path),
            None => path.into(),
        }
    }

    /// Reads a replay. That starts its game once, which may panic.
    pub(super) fn read(&self, path: &Path) -> Result<Replay, String> {
        match panics::catch(|| Replay::open(&Disk, path, self.catalogue)) {
            Ok(replay) => replay.map_err(|error| error.to_string()),
            Err(panic) => Err(panicked(path, "at tick 0", &panic)),
        }
    }

    fn read_frames(&self, path: &Path) -> Result<Vec<Frame>, String> {
        let replay = self.read(path)?;
        let place = self.place_of(path);
        if replay.snapshots.is_empty() {
            return Ok(vec![Frame {
                baseline: Baseline::at(place.with_extension("png")),
                snapshot: Snapshot { tick: replay.end, ..Snapshot::default() },
                previous_tick: 0,
            }]);
        }
        let mut frames = Vec::new();
        let mut previous_tick = 0;
        for of_one_tick in replay.snapshots.chunk_by(|a, b| a.tick == b.tick) {
            for snapshot in of_one_tick {
                let image = place.with_extension(format!("{}.png", snapshot.label));
                frames.push(Frame {
                    baseline: Baseline::at(image),
                    snapshot: snapshot.clone(),
                    previous_tick,
                });
            }
            previous_tick = of_one_tick[0].tick;
        }
        Ok(frames)
    }

    /// The replays under `paths`, in the order of `paths` and then by file name. Each is listed
    /// once, however many paths lead to it.
    fn replay_files(&mut self, paths: &[PathBuf]) -> Vec<PathBuf> {
        let mut files = Vec::new();
        let mut seen = BTreeSet::new();
        for path in paths {
            for file in self.replays_under(path) {
                let name = file.file_name().unwrap_or_default();
                if seen.insert(Disk.real_path(folder_of(&file)).join(name)) {
                    files.push(file);
                }
            }
        }
        files
    }

    fn replays_under(&mut self, path: &Path) -> Vec<PathBuf> {
        let mut files = Vec::new();
        let error_count = self.errors.len();
        for found in search_for_replays(path) {
            match found {
                Ok(file) => files.push(file),
                Err(error) => self.errors.push(format!(
                    "cannot read {}: {}; name a replay, or a folder that holds some",
                    error.path().unwrap_or(path).display(),
                    error.io_error().map_or(error.to_string(), ToString::to_string)
                )),
            }
        }
        if files.is_empty() && self.errors.len() == error_count {
            let verb = if path.is_dir() { "holds no" } else { "is not a" };
            self.errors.push(format!("{} {verb} .replay file to check", path.display()));
        }
        files
    }

    fn add(&mut self, mut case: Case, filter: Option<&str>) -> Result<(), String> {
        let path = case.path.display();
        for Frame { baseline, .. } in &case.frames {
            if baseline.has_reserved_name() {
                return Err(format!(
                    "{path} would have the baseline {baseline}, a name kept for mismatches; rename it"
                ));
            }
            if let Some(other) = self.owners.insert(baseline.key(), case.path.clone()) {
                let other = other.display();
                return Err(format!(
                    "{other} and {path} both have the baseline {baseline}; rename one"
                ));
            }
        }
        if let Some(filter) = filter {
            case.frames.retain(|frame| frame.baseline.passes_filter(filter));
        }
        if !case.frames.is_empty() {
            self.cases.push(case);
        }
        Ok(())
    }

    fn add_broken(&mut self, replay: &Path, error: String, filter: Option<&str>) {
        let baseline = Baseline::at(self.place_of(replay).with_extension("png"));
        if filter.is_none_or(|filter| may_pass_filter(replay, &baseline, filter)) {
            self.broken.push(Entry::broken(baseline, error));
        }
    }
}

/// The error for a replay whose game has panicked with `message`. `when` is as in "at tick 5".
pub(super) fn panicked(replay: &Path, when: &str, message: &str) -> String {
    format!("{} panicked {when}: {}", replay.display(), text::one_line(message))
}

/// The replay files under a path, by name, and each error that may hide one.
pub(super) fn search_for_replays(path: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let found = walk.filter_entry(is_visible).filter(|entry| match entry {
        Ok(entry) => entry.file_type().is_file() && has_ending(entry.path(), "replay"),
        Err(error) => may_hide_replay(error),
    });
    found.map(|entry| entry.map(DirEntry::into_path))
}

/// Whether an error in walking a folder could keep a replay from being found. A loop of links
/// cannot, and nor can a dangling link unless its name ends in `.replay`.
fn may_hide_replay(error: &walkdir::Error) -> bool {
    let is_broken_link = error.depth() > 0
        && error.path().is_some_and(|path| !path.exists() && !has_ending(path, "replay"));
    error.loop_ancestor().is_none() && !is_broken_link
}

/// Whether `--filter` might select a replay that does not parse, judging by its path and its
/// `snapshot` lines.
fn may_pass_filter(replay: &Path, baseline: &Baseline, filter: &str) -> bool {
    let words: Vec<_> =
        filter.split('.').filter(|&word| !word.is_empty() && word != "png").collect();
    if baseline.passes_filter(words.first().unwrap_or(&filter)) {
        return true;
    }
    let text = text::read_file(&Disk, replay, MAX_SEARCHED_MEGABYTES).unwrap_or_default();
    text::lines(&text)
        .any(|line| line.contains("snapshot") && words.iter().any(|word| line.contains(word)))
}

/// The folder that holds a file, which is `.` for a bare name.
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
