//! Work that may be too long for one tick, and the screen that shows its progress.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::play::Ghost;
use super::screen::{Screen, Transition};
use super::ui::{FOOTER, PAGE, Ui};
use super::{Event, Shell};
use crate::base::language::tr;
use crate::base::progress::Progress;
use crate::base::text;
use crate::engine::Mode;
use crate::engine::controls::Key;
use crate::engine::look::{self, BODY, UNIT, palette};
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;
use crate::raster::Rect;
use crate::store::{Record, Slot};

/// Most work is done within this, and so needs no screen.
const BRIEF: Duration = Duration::from_millis(30);
/// A saved game is played so many ticks between two reports of progress.
const STRIDE: u64 = 10_000;

/// A value that another thread is working out.
pub(super) struct Background<T> {
    result: Receiver<thread::Result<T>>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Background<T> {
    pub(super) fn start(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let ((sender, result), progress) = (mpsc::channel(), Arc::<Progress>::default());
        let shared = progress.clone();
        thread::spawn(move || drop(sender.send(catch_unwind(AssertUnwindSafe(|| work(&shared))))));
        Self { result, progress }
    }

    /// The value, the first time that it is ready. A panic goes on here, or the wait would never end.
    pub(super) fn take(&self) -> Option<T> {
        self.result.try_recv().ok().map(|it| it.unwrap_or_else(|cause| resume_unwind(cause)))
    }

    /// As [`Self::take`], after a wait that is too short to notice.
    pub(super) fn take_soon(&self) -> Option<T> {
        self.result
            .recv_timeout(BRIEF)
            .ok()
            .map(|it| it.unwrap_or_else(|cause| resume_unwind(cause)))
    }

    /// Goes where the value leads, by way of a screen of progress if it is long in coming.
    pub(super) fn then(
        self,
        mode: &'static Mode,
        shell: &mut Shell,
        finish: impl FnOnce(T, &mut Shell) -> Transition + Send + 'static,
    ) -> Transition {
        match self.take_soon() {
            Some(value) => finish(value, shell),
            None => Transition::open(Loading { work: self, mode, finish: Some(Box::new(finish)) }),
        }
    }
}

/// Rules that have panicked do so again each time that their save is opened.
struct AdviceOnPanic(&'static Mode);

impl Drop for AdviceOnPanic {
    fn drop(&mut self) {
        if thread::panicking() {
            text::report(format_args!(
                "the saved game cannot be played; `play {} --new` starts another",
                self.0.name
            ));
        }
    }
}

/// An unfinished game, played to where it was left.
pub(super) struct Saved {
    pub(super) slot: Slot,
    pub(super) game: Playthrough,
    /// In a race, the ghost at the same moment.
    pub(super) ghost: Option<Ghost>,
}

/// Reads one of a mode's saves.
pub(super) fn saved_game(
    mode: &'static Mode,
    slot: Slot,
    shell: &Shell,
) -> Background<Option<Saved>> {
    let read = shell.store.save_reader(mode, slot);
    let read_rival = shell.store.rival_reader(mode, slot);
    Background::start(move |progress| {
        let save = read(progress)?;
        let _advice = AdviceOnPanic(mode);
        let mut game = Playthrough::new(&save);
        progress.begin(save.end());
        while game.tick() < save.end() {
            game.advance_to(save.end().min(game.tick() + STRIDE));
            progress.set(game.tick());
        }
        let ghost = read_rival(progress).map(|rival| Ghost::of(rival).caught_up_with(&game));
        Some(Saved { slot, game, ghost })
    })
}

/// Goes where a record's replay leads, once it is read.
pub(super) fn with_replay(
    mode: &'static Mode,
    record: &Record,
    shell: &mut Shell,
    go: impl FnOnce(Replay, &mut Shell) -> Transition + Send + 'static,
) -> Transition {
    Background::start(shell.store.replay_reader(record)).then(mode, shell, |replay, shell| {
        replay
            .map_err(|error| shell.warn(error))
            .map_or(Transition::Stay, |replay| go(replay, shell))
    })
}

type Finish<T> = Box<dyn FnOnce(T, &mut Shell) -> Transition + Send>;

struct Loading<T> {
    work: Background<T>,
    mode: &'static Mode,
    finish: Option<Finish<T>>,
}

impl<T: Send + 'static> Screen for Loading<T> {
    type Choice = ();

    fn draw(&self, ui: &mut Ui<()>, shell: &Shell) {
        ui.fixed_page(shell.window, |ui| {
            let bar = Rect::around(PAGE.center(), 50.0 * UNIT, 1.5 * UNIT);
            ui.scene.text(tr("loading"), bar.row(-5.0 * UNIT, 4.0 * UNIT), BODY.bold().centered());
            look::gauge(ui.scene, bar, self.work.progress.fraction(), palette::ACCENT);
            ui.fixed_header(self.mode.title, ());
            ui.hints(FOOTER, &[(&[Key::Escape], tr("back"))]);
        });
    }

    fn choose(&mut self, (): (), _: i32, _: &mut Shell) -> Transition {
        Transition::Back
    }

    fn tick(&mut self, _: &mut Shell) -> bool {
        true
    }

    /// Enter is meant for the game that is coming, and not for the way back.
    fn intercept(&mut self, event: Event, _: &mut Shell) -> Option<Transition> {
        matches!(event, Event::KeyDown { key: Key::Enter | Key::Space, .. })
            .then_some(Transition::Stay)
    }

    fn successor(&mut self, shell: &mut Shell) -> Option<Transition> {
        let value = self.work.take()?;
        Some(self.finish.take()?(value, shell))
    }

    fn mode(&self) -> Option<&'static Mode> {
        Some(self.mode)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    #[should_panic = "in the rules"]
    fn a_panic_in_the_work_ends_the_wait_for_it() {
        let work = super::Background::<()>::start(|_| panic!("in the rules"));
        (0..1000).find_map(|_| work.take_soon());
    }
}
