//! Checks frames against baseline images. `docs/snapshots.md` gives the names and the rules.

mod baseline;
pub(super) mod changes;
mod diff;
mod html;
mod mirror;
mod parallel;
mod report;
mod state;
mod suite;
mod unused;

use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, io, thread};

pub(crate) use baseline::Baseline;
pub(crate) use diff::Difference;
use mirror::Mirror;
pub(crate) use report::{Entry, Findings, Outcome};
pub use report::{Failure, Report};
pub(crate) use state::State;
use suite::Suite;

use crate::base::disk::{FileKind, Inputs, Output};
use crate::base::size::FrameSize;
use crate::capture::camera::{Camera, whole_skin};
use crate::capture::disk::Disk;
use crate::engine::Catalogue;
use crate::engine::playthrough::Playthrough;
use crate::graphics::skin::{Package, Skin, Sources};
use crate::raster::Canvas;

const UPDATE_VARIABLE: &str = "UPDATE_SNAPSHOTS";
/// Where the baselines of canvases are, from the root of the package under test.
const CANVAS_FOLDER: &str = "tests/snapshots";
/// A core takes so many frames of a replay at a time.
const BATCH: usize = 8;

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
    /// `None` stands for our own.
    pub(crate) catalogue: Option<Catalogue>,
    filter: Option<String>,
    baselines: Option<PathBuf>,
    tolerance: u8,
    assets: Option<PathBuf>,
    skin: Option<PathBuf>,
    lang: Option<String>,
    /// Where installed skins are looked for, beside `assets`.
    pub(crate) skin_folders: Vec<PathBuf>,
    update: Option<bool>,
    remove_unused: bool,
    report: Option<PathBuf>,
}

impl Check {
    /// An exact check of everything, in the built-in look.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn of(catalogue: Catalogue) -> Self {
        Self { catalogue: Some(catalogue), ..Self::default() }
    }

    /// Checks only the baselines of replays whose path contains `text`. It fails if there is none.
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

    /// Draws replays with the loose sprites in this folder.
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

    /// Whether to rewrite the baselines that differ, whatever `UPDATE_SNAPSHOTS` says.
    pub fn update(self, update: bool) -> Self {
        Self { update: Some(update), ..self }
    }

    /// Whether to remove the baselines that no replay uses. Under a filter none is removed.
    pub fn remove_unused(self, remove: bool) -> Self {
        Self { remove_unused: remove, ..self }
    }

    /// Also writes the outcome to this file, as a page that needs no other.
    pub fn report(self, html_file: impl Into<PathBuf>) -> Self {
        Self { report: Some(html_file.into()), ..self }
    }

    /// Checks a canvas against the baseline `NAME.png`. The name may start with folders.
    pub fn canvas(&self, canvas: &Canvas, name: &str) -> Result<Report, Failure> {
        let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let folder = self.baselines.clone().unwrap_or_else(|| root.join(CANVAS_FOLDER));
        let baseline =
            Baseline::at(folder.join(format!("{}.png", name.strip_suffix(".png").unwrap_or(name))));
        // The test harness names each thread after its test.
        let test =
            thread::current().name().filter(|&name| name != "main").map(|it| format!(" {it}"));
        let accept_command = format!("{UPDATE_VARIABLE}=1 cargo test{}", test.unwrap_or_default());
        let mut findings = Findings { accept_command, ..Findings::default() };
        let is_plain =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        if name.is_empty() || !is_plain || baseline.has_reserved_name() {
            findings.errors.push(format!(
                "{name:?} cannot name a baseline; use a name such as \"menu/paused\", that does not end in .new or .diff"
            ));
        } else if canvas.pixels().is_empty() {
            findings.errors.push(format!("the canvas for {name:?} has no pixels"));
        } else {
            findings.entries.push(baseline.check(
                canvas,
                &State::Canvas,
                self.tolerance,
                self.updates(),
                &Inputs::default(),
            ));
        }
        self.finish(findings).into_result()
    }

    /// Checks replay files and the folders that hold them. `progress` is given the number of
    /// baselines that are done, and of all.
    pub(crate) fn replays(
        &self,
        catalogue: Catalogue,
        paths: &[PathBuf],
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Findings {
        let mut findings =
            Findings { accept_command: self.command(catalogue.name, paths), ..Findings::default() };
        findings.inputs.add(paths);
        if let Err(error) = self.report_output(&findings.inputs) {
            findings.errors.push(error.to_string());
            return findings;
        }
        let loaded = self
            .load_skin(catalogue, &mut findings.inputs)
            .and_then(|skin| Ok((skin, Suite::find(self, catalogue, paths)?)));
        match loaded {
            Ok((skin, suite)) => {
                findings.inputs.add(suite.owners.values());
                findings.entries = self.check_suite(&suite, &skin, &findings.inputs, progress);
                unused::sweep(self, &suite, &mut findings);
                findings.entries.extend(suite.broken);
                findings.errors.extend(suite.errors);
            }
            Err(errors) => findings.errors = errors,
        }
        self.finish(findings)
    }

    fn check_suite(
        &self,
        suite: &Suite,
        skin: &Skin,
        inputs: &Inputs,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Vec<Entry> {
        let batches =
            suite.cases.iter().flat_map(|case| case.frames.chunks(BATCH).map(move |it| (case, it)));
        let (batches, languages) = (Vec::from_iter(batches), skin.languages());
        let (done, total) = (AtomicUsize::new(0), batches.iter().map(|it| it.1.len()).sum());
        let (update, look) = (self.updates(), self.look());
        let recorded_suite = suite.mirror.as_ref().and_then(Mirror::suite);
        let start =
            || (Camera::new(skin.clone(), Default::default()), None::<(&Path, Playthrough)>);
        let checked = parallel::map(&batches, start, |(camera, playing), &(case, frames)| {
            // A core that had this replay's last batch goes on from there.
            let resumed = playing.take().filter(|(path, _)| *path == case.path).map(|it| Ok(it.1));
            let game = match resumed
                .unwrap_or_else(|| suite.read(&case.path).map(|it| Playthrough::new(&it)))
            {
                Ok(game) => &mut playing.insert((&case.path, game)).1,
                Err(error) => return vec![Entry::broken(frames[0].0.clone(), error)],
            };
            let check = |(baseline, snapshot): &suite::Frame| {
                progress(done.fetch_add(1, Ordering::Relaxed), total);
                let code = snapshot.language.as_deref().or(self.lang.as_deref()).unwrap_or("en");
                let Some(language) = languages.matching(&[code]) else {
                    let cause = format!("lang cannot be {code:?}; use {}", languages.codes());
                    return Entry::broken(
                        baseline.clone(),
                        format!("{}: {cause}", case.path.display()),
                    );
                };
                let own = game.setup().mode.size;
                let FrameSize(width, height) = snapshot.size.unwrap_or(FrameSize(own.0, own.1));
                game.advance_to(snapshot.tick);
                camera.language = language;
                let other_owner = match &suite.mirror {
                    Some(mirror) if update => mirror.other_owner(baseline.path(), &case.path),
                    _ => None,
                };
                let entry = baseline.check(
                    camera.frame_sized(game, width, height),
                    &State::of(game, &look, recorded_suite.clone()),
                    self.tolerance,
                    update && other_owner.is_none(),
                    inputs,
                );
                match other_owner {
                    Some(owner) if entry.outcome.is_mismatch() => Entry::taken(baseline, &owner),
                    _ => entry,
                }
            };
            frames.iter().map(check).collect()
        });
        checked.into_iter().flatten().collect()
    }

    /// Adds the skin's files to `inputs`.
    fn load_skin(&self, catalogue: Catalogue, inputs: &mut Inputs) -> Result<Skin, Vec<String>> {
        if let Some(assets) = self.assets.as_ref().filter(|assets| !assets.is_dir()) {
            return Err(vec![format!("{} is not a folder of sprites", assets.display())]);
        }
        let folders = Vec::from_iter(self.assets.clone());
        let found = self
            .skin
            .as_ref()
            .map(|it| Package::find(&Disk, it, &[&folders[..], &self.skin_folders].concat()));
        let skin = found.transpose().map_err(|unknown| vec![unknown.to_string()])?.flatten();
        whole_skin(catalogue, Sources { skin, ..Sources::loose(folders) }, inputs)
    }

    /// A short name for what the frames are drawn with; empty for the built-in look.
    fn look(&self) -> String {
        let names = self.assets.iter().chain(&self.skin).filter_map(|path| path.file_stem());
        let names =
            names.map(|name| name.to_string_lossy()).chain(self.lang.as_deref().map(Into::into));
        Vec::from_iter(names.map(|name| name.to_lowercase())).join("+")
    }

    fn updates(&self) -> bool {
        let asked = env::var(UPDATE_VARIABLE).unwrap_or_default().trim().to_lowercase();
        self.update.unwrap_or(["1", "true", "yes", "on"].contains(&asked.as_str()))
    }

    /// The command that repeats this check, and accepts its frames.
    fn command(&self, program: &str, paths: &[PathBuf]) -> String {
        let text = |path: &PathBuf| path.to_string_lossy().into_owned();
        let options = [
            ("--assets", self.assets.as_ref().map(text)),
            ("--skin", self.skin.as_ref().map(text)),
            ("--lang", self.lang.clone()),
            ("--baselines", self.baselines.as_ref().map(text)),
            ("--tolerance", (self.tolerance > 0).then(|| self.tolerance.to_string())),
            ("--filter", self.filter.clone()),
        ];
        let options =
            options.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten();
        let words = Vec::from_iter(paths.iter().map(text).chain(options));
        let words = shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
        format!("{program} snapshot {words} --update")
    }

    /// Where the report goes, if one was asked for.
    fn report_output(&self, inputs: &Inputs) -> io::Result<Option<Output>> {
        self.report.as_ref().map(|path| Output::new(path, FileKind::Report, inputs)).transpose()
    }

    fn finish(&self, mut findings: Findings) -> Findings {
        let saved = self.report_output(&findings.inputs).and_then(|output| match output {
            Some(output) => html::save(output, &findings, self.tolerance),
            None => Ok(()),
        });
        findings.errors.extend(saved.err().map(|error| error.to_string()));
        findings
    }
}
