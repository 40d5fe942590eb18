//! Checks frames against baseline images. `docs/snapshots.md` gives the names and the rules.

mod baseline;
mod canvases;
mod changes;
mod commands;
mod diff;
mod history;
mod html;
mod ownership;
mod report;
mod run;
mod state;
mod suite;
mod verdict;

use std::panic::resume_unwind;
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, thread};

pub(crate) use baseline::Baseline;
use baseline::Policy;
pub(super) use changes::Changes;
pub(crate) use diff::Difference;
pub(crate) use history::{History, Moment};
pub(crate) use report::{Entry, Findings, Outcome};
pub use report::{Failure, Report};
use run::Run;
pub(crate) use state::State;
use suite::Suite;
use verdict::Verdict;

use crate::base::files::FileKind;
use crate::capture::camera::whole_skin;
use crate::capture::disk::{Disk, Inputs, Output};
use crate::engine::Catalogue;
use crate::graphics::skin::{Package, Skin, Sources};
use crate::raster::Canvas;

const UPDATE_VARIABLE: &str = "UPDATE_SNAPSHOTS";
/// The default folder for the baselines of `Check::canvas`, relative to the package under test.
const CANVAS_FOLDER: &str = "tests/snapshots";

/// A snapshot check with the options of `centicade snapshot`.
///
/// ```no_run
/// use centicade::snapshot::Check;
///
/// Check::new().skin("paper").baselines("tests/paper").tolerance(2).run(["tests/frames"]).unwrap();
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Check {
    /// The modes that replays may name, or `None` for our own.
    pub(crate) catalogue: Option<Catalogue>,
    filter: Option<String>,
    baselines: Option<PathBuf>,
    tolerance: u8,
    assets: Option<PathBuf>,
    skin: Option<PathBuf>,
    lang: Option<String>,
    /// The folders in which installed skins are looked for, besides `assets`.
    pub(crate) skin_folders: Vec<PathBuf>,
    update: Option<bool>,
    remove_unused: bool,
    report: Option<PathBuf>,
    has_coverage: bool,
    /// Whether the failures will be shown in the window.
    pub(crate) is_reviewed: bool,
}

impl Check {
    /// A check with the default options: no tolerance, no filter, and the built-in art in English.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn of(catalogue: Catalogue) -> Self {
        Self { catalogue: Some(catalogue), ..Self::default() }
    }

    /// Checks only those baseline images whose path contains `text`, and fails if there is none. It
    /// applies to replays, and not to canvases.
    pub fn filter(self, text: impl Into<String>) -> Self {
        Self { filter: Some(text.into()), ..self }
    }

    /// Keeps the images in this folder, and not beside the replays or in `tests/snapshots`.
    pub fn baselines(self, folder: impl Into<PathBuf>) -> Self {
        Self { baselines: Some(folder.into()), ..self }
    }

    /// Accepts a difference of up to `levels`, out of 255, in each channel of a pixel.
    pub fn tolerance(self, levels: u8) -> Self {
        Self { tolerance: levels, ..self }
    }

    /// Draws replays with the custom sprites in this assets folder.
    pub fn assets(self, folder: impl Into<PathBuf>) -> Self {
        Self { assets: Some(folder.into()), ..self }
    }

    /// Draws replays in a skin: the name of a built-in one, or the path of a folder or a zip.
    pub fn skin(self, skin: impl Into<PathBuf>) -> Self {
        Self { skin: Some(skin.into()), ..self }
    }

    /// Draws replays in the language with this code, where a `snapshot` line names no other.
    pub fn lang(self, code: impl Into<String>) -> Self {
        Self { lang: Some(code.into()), ..self }
    }

    /// Sets whether to rewrite the baselines that differ, whatever `UPDATE_SNAPSHOTS` says.
    pub fn update(self, update: bool) -> Self {
        Self { update: Some(update), ..self }
    }

    /// Sets whether to remove the baselines that no replay uses. Under a filter none is removed.
    pub fn remove_unused(self, remove: bool) -> Self {
        Self { remove_unused: remove, ..self }
    }

    /// Also writes the outcome to this file, as a self-contained HTML page. A check of replays also
    /// puts there the canvases in its folders whose tests have failed.
    pub fn report(self, html_file: impl Into<PathBuf>) -> Self {
        Self { report: Some(html_file.into()), ..self }
    }

    /// Sets whether to look for the sprites that no replay's baseline shows, which
    /// [`Report::unshown_sprites`] then gives.
    pub fn coverage(self, has_coverage: bool) -> Self {
        Self { has_coverage, ..self }
    }

    /// Checks a canvas against the baseline `NAME.png`. The name may start with folders.
    pub fn canvas(&self, canvas: &Canvas, name: &str) -> Result<Report, Failure> {
        let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let folder = self.baselines.clone().unwrap_or_else(|| root.join(CANVAS_FOLDER));
        let stem = name.strip_suffix(".png").unwrap_or(name);
        let baseline = Baseline::at(folder.join(format!("{stem}.png")));
        let mut findings = Findings::new(commands::command_that_updates_this_test());
        let is_plain =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        if name.is_empty() || !is_plain || baseline.has_reserved_name() {
            findings.errors.push(format!(
                "{name:?} cannot name a baseline; use a name such as \"menu/paused\", \
                 that does not end in .new or .diff"
            ));
        } else if canvas.pixels().is_empty() {
            findings.errors.push(format!("the canvas for {name:?} has no pixels"));
        } else {
            let entry =
                baseline.check(canvas, None, || State::Canvas, self.policy(&findings.inputs));
            if entry.outcome.is_mismatch() {
                let folder = folder.strip_prefix(&root).unwrap_or(&folder);
                findings.review_command = Some(self.command_that_reviews(folder));
            }
            findings.entries.push(entry);
        }
        self.write_report(&mut findings);
        findings.into_result()
    }

    /// Checks these replay files, and the replays in these folders. For a report or a review, it adds
    /// the canvases there whose tests have failed. `progress` is given the number of baselines
    /// checked so far, and the total.
    pub(crate) fn replays(
        &self,
        catalogue: Catalogue,
        paths: &[PathBuf],
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Findings {
        let shows_canvases = self.is_reviewed || self.report.is_some();
        let mut replay_paths = paths.to_vec();
        replay_paths.retain(|path| !(shows_canvases && canvases::holds_only_canvases(path)));
        let mut findings = Findings::new(self.command_that_updates(catalogue.name, &replay_paths));
        findings.inputs.add(paths);
        // A report that would be refused is refused now, and not after all the work.
        if let Some(report) = &self.report
            && let Err(error) = Output::new(report, FileKind::Report, &findings.inputs)
        {
            findings.errors.push(error.to_string());
            return findings;
        }
        let mut canvases = Vec::new();
        if shows_canvases {
            canvases = canvases::failed(paths.iter().chain(&self.baselines), self.tolerance);
        }
        if let Some(filter) = &self.filter {
            canvases.retain(|entry| entry.baseline.passes_filter(filter));
        }
        let names_only_canvases = replay_paths.is_empty() && !paths.is_empty();
        let may_be_empty = names_only_canvases || !canvases.is_empty();
        if let Err(errors) =
            self.check_suite(catalogue, &replay_paths, may_be_empty, progress, &mut findings)
        {
            findings.errors = errors;
        }
        findings.entries.extend(canvases);
        self.write_report(&mut findings);
        findings
    }

    /// Checks the replays under `paths`, and adds the outcomes to `findings`. It fails if no frame
    /// can be checked at all, though having none is fine if `may_be_empty` is set.
    fn check_suite(
        &self,
        catalogue: Catalogue,
        paths: &[PathBuf],
        may_be_empty: bool,
        progress: &(dyn Fn(usize, usize) + Sync),
        findings: &mut Findings,
    ) -> Result<(), Vec<String>> {
        let skin = self.load_skin(catalogue, &mut findings.inputs)?;
        let suite =
            Suite::find(catalogue, paths, self.baselines.as_deref(), self.filter.as_deref())
                .map_err(|error| vec![error])?;
        if suite.cases.is_empty() && suite.is_sound() && !may_be_empty {
            let count = suite.owners.len();
            return Err(vec![match &self.filter {
                Some(filter) => format!("none of the {count} baselines has {filter:?} in its path"),
                None => "there is nothing to check; name a replay, or a folder of them".into(),
            }]);
        }
        findings.inputs.add(suite.owners.values());
        let run = Run {
            check: self,
            suite: &suite,
            skin: &skin,
            policy: self.policy(&findings.inputs),
            shown_sprites: Mutex::default(),
        };
        findings.entries = run.check_all(progress);
        findings.unshown_sprites = self.has_coverage.then(|| run.unshown_sprites());
        if self.filter.is_none() && suite.is_sound() {
            ownership::sweep(&suite, &self.look(), self.remove_unused, findings);
        }
        findings.entries.extend(suite.broken);
        findings.errors.extend(suite.errors);
        Ok(())
    }

    /// Loads the skin that the frames are drawn in, and adds its files to `inputs`.
    fn load_skin(&self, catalogue: Catalogue, inputs: &mut Inputs) -> Result<Skin, Vec<String>> {
        let mut folders = Vec::new();
        if let Some(assets) = &self.assets {
            if !assets.is_dir() {
                return Err(vec![format!("{} is not a folder of sprites", assets.display())]);
            }
            folders.push(assets.clone());
        }
        let mut skin = None;
        if let Some(name) = &self.skin {
            let offered = catalogue.skins(&Disk, &[&folders[..], &self.skin_folders].concat());
            skin = Package::find(&Disk, name, &offered).map_err(|error| vec![error.to_string()])?;
        }
        whole_skin(catalogue, Sources { skin, ..Sources::loose(folders) }, inputs)
    }

    /// A short name for the chosen assets folder, skin and language, such as `paper+fr`. It is
    /// empty if none was chosen.
    fn look(&self) -> String {
        let stems = self.assets.iter().chain(&self.skin).filter_map(|path| path.file_stem());
        let mut names: Vec<_> = stems.map(|stem| stem.to_string_lossy().into_owned()).collect();
        names.extend(self.lang.clone());
        names.join("+").to_lowercase()
    }

    fn policy<'a>(&self, inputs: &'a Inputs) -> Policy<'a> {
        let variable = env::var(UPDATE_VARIABLE).unwrap_or_default().trim().to_lowercase();
        let is_variable_on = ["1", "true", "yes", "on"].contains(&variable.as_str());
        Policy { tolerance: self.tolerance, updates: self.update.unwrap_or(is_variable_on), inputs }
    }

    /// Writes the page of the findings, if one was asked for.
    fn write_report(&self, findings: &mut Findings) {
        if let Some(path) = &self.report
            && let Err(error) = html::save_page(path, findings, self.tolerance)
        {
            findings.errors.push(error.to_string());
        }
    }
}

/// Does `work` on every item, on all cores, and returns the results in the order of the items. Each
/// thread makes one state with `new_state` and passes it to each of its calls of `work`. No thread
/// takes an earlier item after a later one.
fn parallel_map<'a, T: Sync, S, R: Send>(
    items: &'a [T],
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, &'a T) -> R + Sync,
) -> Vec<R> {
    let next_index = AtomicUsize::new(0);
    let do_share = || {
        let mut state = new_state();
        let mut results = Vec::new();
        loop {
            let index = next_index.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return results };
            results.push((index, work(&mut state, item)));
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from).min(items.len());
    let mut results = thread::scope(|scope| {
        let others: Vec<_> = (1..cores).map(|_| scope.spawn(do_share)).collect();
        let mut results = do_share();
        for thread in others {
            results.extend(thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
