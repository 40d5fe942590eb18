//! Work that may be too long for one tick, such as reading a save, and the screen that shows its
//! progress.

use std::sync::Arc;
use std::task::{Poll, ready};

use super::crash::{Crash, Suspect};
use super::play::{Ghost, GhostLoader};
use super::prelude::*;
use crate::base::jobs::{Jobs, Task};
use crate::base::progress::Progress;
use crate::engine::Context;
use crate::engine::replay::Replay;
use crate::store::{Record, Slot};

/// The loading screen stays hidden for this many ticks of 10 ms, so that it does not flash up for
/// short work.
const HIDDEN_TICKS: u32 = 20;
/// The most game ticks to simulate at a time when fast-forwarding: in one step of a background job,
/// or in one 10 ms tick of the app.
pub(super) const TICKS_PER_STEP: u64 = 2000;

/// A job that reports its progress.
pub(super) struct Work<T> {
    task: Task<T>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Work<T> {
    /// Starts a job that calls `step` until it returns `Poll::Ready`. One call should take a few
    /// milliseconds.
    pub(super) fn start(
        jobs: &Jobs,
        mut step: impl FnMut(&Progress) -> Poll<T> + Send + 'static,
    ) -> Self {
        let progress = Arc::<Progress>::default();
        let shared = progress.clone();
        Self { task: jobs.start(move || step(&shared)), progress }
    }

    /// Starts work that cannot be cut into steps, such as reading one file.
    pub(super) fn start_once(
        jobs: &Jobs,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Self {
        let progress = Arc::<Progress>::default();
        let shared = progress.clone();
        Self { task: jobs.start_once(move || work(&shared)), progress }
    }

    /// Takes the result. Returns `None` while the work is running, and once the result is taken.
    pub(super) fn take(&self) -> Option<T> {
        self.task.take()
    }

    /// Passes the result to `finish`: at once if it is ready, and otherwise after a loading screen.
    /// That screen is named after `mode`, if the work is for a game.
    pub(super) fn then(
        self,
        mode: impl Into<Option<&'static Mode>>,
        shell: &mut Shell,
        finish: impl FnOnce(T, &mut Shell) -> Transition + Send + 'static,
    ) -> Transition {
        if let Some(value) = self.take() {
            return finish(value, shell);
        }
        let mut finish = Some(finish);
        let poll = move |shell: &mut Shell| {
            let value = self.task.take()?;
            Some(finish.take()?(value, shell))
        };
        Transition::open(Loading {
            poll: Box::new(poll),
            progress: self.progress,
            mode: mode.into(),
            ticks: 0,
        })
    }
}

/// Advances a game towards the tick `end`, by at most `TICKS_PER_STEP` ticks. Returns `Poll::Ready`
/// once the game has reached `end`.
pub(super) fn advance_towards(game: &mut Playthrough, end: u64) -> Poll<()> {
    game.advance_to(end.min(game.tick() + TICKS_PER_STEP));
    if game.tick() < end { Poll::Pending } else { Poll::Ready(()) }
}

/// A loaded save: an unfinished game, replayed up to the tick at which the player left it.
pub(super) struct Saved {
    pub(super) slot: Slot,
    pub(super) game: Playthrough,
    /// The rival's recorded game, advanced to the same moment, if the save is of a race.
    pub(super) ghost: Option<Ghost>,
}

/// The outcome of loading a save. It is `Ok(None)` if the save is gone or unreadable.
pub(super) type Loaded = Result<Option<Saved>, Crash>;

/// Starts to read one of a mode's saves.
pub(super) fn saved_game(mode: &'static Mode, slot: Slot, shell: &Shell) -> Work<Loaded> {
    let mut read_save = Some(shell.store.save_reader(mode, slot));
    let mut read_rival = Some(shell.store.rival_reader(mode, slot));
    let mut game = None;
    let mut end = 0;
    let mut ghost_loader = None;
    let mut ghost: Option<Ghost> = None;
    // Each step takes the first of these that is not done: the save, its ticks, the rival, its ticks.
    let mut step = move |progress: &Progress| {
        if let Some(read) = &mut read_save {
            let Some(save) = ready!(read(progress)) else { return Poll::Ready(None) };
            read_save = None;
            end = save.end();
            game = Some(Playthrough::new(&save));
            progress.begin(end);
        }
        let Some(playing) = &mut game else { return Poll::Ready(None) };
        if advance_towards(playing, end).is_pending() {
            progress.set(playing.tick());
            return Poll::Pending;
        }
        if let Some(read) = &mut read_rival {
            ghost_loader = ready!(read(progress)).map(GhostLoader::of_rival);
            read_rival = None;
        }
        if let Some(loader) = &mut ghost_loader {
            ghost = Some(ready!(loader.step(progress)));
            ghost_loader = None;
        }
        if let Some(ghost) = &mut ghost {
            ready!(ghost.catch_up(playing));
        }
        // A view that panics must do so here, and not in the menu's preview of the save.
        playing.draw_field(&mut Scene::default(), Rect::default(), &Context::CANONICAL);
        Poll::Ready(game.take().map(|game| Saved { slot, game, ghost: ghost.take() }))
    };
    let suspect = Suspect { mode, slot: Some(slot) };
    Work::start(&shell.jobs, move |progress| suspect.guard(|| step(progress))?.map(Ok))
}

/// Reads a record's replay and hands it to `finish`, or warns that it cannot be read.
pub(super) fn with_replay(
    mode: &'static Mode,
    record: &Record,
    shell: &mut Shell,
    finish: impl FnOnce(Replay, &mut Shell) -> Transition + Send + 'static,
) -> Transition {
    let reading = Work::start(&shell.jobs, shell.store.replay_reader(record));
    reading.then(mode, shell, |replay, shell| match replay {
        Ok(replay) => finish(replay, shell),
        Err(error) => {
            shell.warn(error);
            Transition::Stay
        }
    })
}

/// Polls a background job. Returns `None` while it runs, and then the transition to make.
type PollWork = Box<dyn FnMut(&mut Shell) -> Option<Transition> + Send>;

/// The screen that waits for work. Leaving it cancels the work.
struct Loading {
    poll: PollWork,
    progress: Arc<Progress>,
    mode: Option<&'static Mode>,
    ticks: u32,
}

impl Screen for Loading {
    type Choice = ();

    fn draw(&self, ui: &mut Ui<()>) {
        ui.page(|ui, page| {
            let middle = page.content.centered(50.0 * UNIT, 6.5 * UNIT);
            let [words, bar] = middle.rows([Fill, Fixed(1.5 * UNIT)], UNIT);
            ui.scene.text(tr("loading"), words, BODY.bold().centered());
            look::gauge(ui.scene, bar, self.progress.fraction(), palette::ACCENT);
            ui.header(page, self.mode.map_or(tr("open"), |mode| mode.title), ());
            ui.footer(page, &[BACK], None);
        });
    }

    fn choose(&mut self, (): (), _: i32, _: &mut Shell) -> Transition {
        Transition::Back
    }

    /// Ignores Enter and Space. The player means them for the game that is loading, but here they
    /// would press the Back button.
    fn intercept(&mut self, event: Event, _: &mut Shell) -> Option<Transition> {
        matches!(event, Event::KeyDown { key: Key::Enter | Key::Space, .. })
            .then_some(Transition::Stay)
    }

    fn tick(&mut self, _: &mut Shell) -> bool {
        self.ticks = self.ticks.saturating_add(1);
        true
    }

    fn successor(&mut self, shell: &mut Shell) -> Option<Transition> {
        (self.poll)(shell)
    }

    fn state(&self) -> ScreenState<'_> {
        ScreenState {
            mode: self.mode,
            is_hidden: self.ticks < HIDDEN_TICKS,
            // The result should follow within a tick of the work's end.
            is_real_time: true,
            ..ScreenState::default()
        }
    }
}
