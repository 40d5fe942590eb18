//! Plays a suite's replays on all cores, and checks their frames against their baselines.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard};

use super::baseline::Policy;
use super::suite::{Frame, Suite, panicked};
use super::{Check, Entry, History, Moment, Outcome, State, parallel_map};
use crate::base::language::Language;
use crate::base::panics;
use crate::base::size::FrameSize;
use crate::capture::camera::Camera;
use crate::engine::playthrough::Playthrough;
use crate::graphics::skin::Skin;
use crate::raster::{Canvas, PixelRect};

/// The number of a replay's frames that a core takes at a time.
const BATCH_FRAMES: usize = 8;

/// The drawing and checking of a suite's frames.
pub(super) struct Run<'a> {
    pub(super) check: &'a Check,
    pub(super) suite: &'a Suite,
    pub(super) skin: &'a Skin,
    pub(super) policy: Policy<'a>,
    /// The sprites that a baseline is known to show, each as `MODE/NAME`. They are only looked for
    /// if the check asks for coverage.
    pub(super) shown_sprites: Mutex<BTreeSet<String>>,
}

/// A game in progress, or the reason why it cannot go on.
type Playing = Result<History, String>;

/// The state that a core keeps from one batch of frames to the next.
struct Worker<'a> {
    camera: Camera,
    /// The last batch's replay path and game, so that a further batch of that replay need not start
    /// from tick 0.
    playing: Option<(&'a Path, Playing)>,
}

impl Run<'_> {
    /// Checks every frame. `progress` is given the number of frames checked so far, and the total.
    pub(super) fn check_all(&self, progress: &(dyn Fn(usize, usize) + Sync)) -> Vec<Entry> {
        let mut batches = Vec::new();
        for case in &self.suite.cases {
            batches.extend(case.frames.chunks(BATCH_FRAMES).map(|frames| (&*case.path, frames)));
        }
        let total = self.suite.cases.iter().map(|case| case.frames.len()).sum();
        let done = AtomicUsize::new(0);
        let new_worker = || Worker { camera: self.new_camera(), playing: None };
        let checked = parallel_map(&batches, new_worker, |worker, &(replay, frames)| {
            let mut playing = match worker.playing.take() {
                Some((path, playing)) if path == replay => playing,
                _ => self.suite.read(replay).map(|replay| History::new(&replay)),
            };
            let mut entries = Vec::new();
            for frame in frames {
                progress(done.fetch_add(1, Ordering::Relaxed), total);
                let entry = self.play_and_check(replay, frame, &mut playing, &mut worker.camera);
                entries.push(entry.unwrap_or_else(|cause| {
                    Entry::broken(frame.baseline.clone(), format!("{}: {cause}", frame.baseline))
                }));
            }
            worker.playing = Some((replay, playing));
            entries
        });
        checked.into_iter().flatten().collect()
    }

    fn new_camera(&self) -> Camera {
        Camera::new(self.skin.clone(), Language::default())
    }

    /// Plays on to the tick of `frame`, and checks it. A panic in playing ends the game, while a
    /// panic in drawing costs only this frame.
    fn play_and_check(
        &self,
        replay: &Path,
        frame: &Frame,
        playing: &mut Playing,
        camera: &mut Camera,
    ) -> Result<Entry, String> {
        let tick = frame.snapshot.tick;
        if let Ok(history) = playing
            && let Err(panic) = panics::catch(|| history.advance_to(tick))
        {
            let when = format!("at tick {}", history.game().tick());
            *playing = Err(panicked(replay, &when, &panic));
        }
        let history = playing.as_ref().map_err(String::clone)?;
        match panics::catch(|| self.draw_and_check(replay, frame, history, camera)) {
            Ok(entry) => entry.map_err(|cause| format!("{}: {cause}", replay.display())),
            Err(panic) => {
                *camera = self.new_camera();
                Err(panicked(replay, &format!("in the frame of tick {tick}"), &panic))
            }
        }
    }

    /// Draws the game as a `snapshot` line asks, and checks it. It fails if that cannot be done.
    fn draw_and_check(
        &self,
        replay: &Path,
        frame: &Frame,
        history: &History,
        camera: &mut Camera,
    ) -> Result<Entry, String> {
        let snapshot = &frame.snapshot;
        let game = history.game();
        let languages = self.skin.languages();
        let code = snapshot.language.as_deref().or(self.check.lang.as_deref()).unwrap_or("en");
        camera.language = languages
            .matching(&[code])
            .ok_or_else(|| format!("lang cannot be {code:?}; use {}", languages.codes()))?;
        camera.has_score = snapshot.has_score.unwrap_or(false);
        let (width, height) = game.setup().mode.size;
        let size = snapshot.size.unwrap_or(FrameSize(width, height));
        let whole = PixelRect::new(0, 0, size.0, size.1);
        let area = snapshot.crop.unwrap_or(whole);
        if area.intersection(whole) != area {
            return Err(format!("the crop does not lie inside the frame, which is {size}"));
        }

        let canvas = camera.frame_sized(game, whole.width, whole.height);
        let cropped = snapshot.crop.map(|crop| canvas.cropped(crop));
        let mut entry =
            self.check_canvas(replay, frame, cropped.as_ref().unwrap_or(canvas), history);
        if let Some(parting) = entry.verdict.as_ref().and_then(|verdict| verdict.parting) {
            let command = self.check.command_that_shows(self.suite.catalogue.name, replay, parting);
            entry.moment_command = Some(command);
        }
        let has_baseline =
            matches!(entry.outcome, Outcome::Matched | Outcome::Updated | Outcome::Different);
        if self.check.has_coverage && has_baseline {
            self.add_shown_sprites(game, size, area, camera);
        }
        Ok(entry)
    }

    /// Checks a frame's picture and its game against their baseline.
    fn check_canvas(
        &self,
        replay: &Path,
        frame: &Frame,
        canvas: &Canvas,
        history: &History,
    ) -> Entry {
        let baseline = &frame.baseline;
        let moment = Moment { history, previous_tick: frame.previous_tick };
        let state = || State::of(moment, &self.check.look(), self.suite.tag.clone());
        if self.policy.updates
            && let Some(mirror) = &self.suite.mirror
            && let Some(owner) = mirror.other_owner(baseline.path(), replay)
        {
            let policy = Policy { updates: false, ..self.policy };
            let entry = baseline.check(canvas, Some(moment), state, policy);
            if !entry.outcome.is_mismatch() {
                return entry;
            }
            let message = format!(
                "{baseline} may be the baseline of {}, so it is kept; \
                 name the whole suite, or give each suite a folder of its own",
                owner.display()
            );
            return Entry::broken(baseline.clone(), message);
        }
        baseline.check(canvas, Some(moment), state, self.policy)
    }

    /// Notes the sprites that show in `area` of the game's frame.
    fn add_shown_sprites(
        &self,
        game: &Playthrough,
        size: FrameSize,
        area: PixelRect,
        camera: &mut Camera,
    ) {
        for art in (game.setup().mode.art)() {
            let is_known = self.shown_sprites().contains(&art.stem());
            if !is_known && camera.shows(art, game, size, area) {
                self.shown_sprites().insert(art.stem());
            }
        }
    }

    /// The sprites that no baseline has shown, each as `MODE/NAME`.
    pub(super) fn unshown_sprites(&self) -> Vec<String> {
        let all = self.suite.catalogue.art().into_iter().map(|art| art.stem());
        all.filter(|stem| !self.shown_sprites().contains(stem)).collect()
    }

    fn shown_sprites(&self) -> MutexGuard<'_, BTreeSet<String>> {
        self.shown_sprites.lock().expect("nothing panics with the lock")
    }
}
