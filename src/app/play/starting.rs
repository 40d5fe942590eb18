//! The ways in which a game comes into the window: new, as a race, as a trial, or from a save.

use std::path::PathBuf;

use super::hammering::Hammering;
use super::recorder::Recorder;
use super::steering::Steering;
use super::{Ghost, Phase, Play, Purpose};
use crate::app::Shell;
use crate::app::loading::{Background, Saved};
use crate::app::saves::{SavedGame, resume_or_start};
use crate::app::screen::Transition;
use crate::engine::input::Action;
use crate::engine::playthrough::Playthrough;
use crate::engine::{Mode, Status};
use crate::store::{Record, Slot};

impl Play {
    pub(in crate::app) fn start(game: Playthrough, shell: &Shell) -> Self {
        let phase = if game.is_autoplayed() { Phase::Running } else { Phase::Waiting };
        Self::new(game, phase, shell)
    }

    /// The game of a ghost, with that ghost beside it.
    pub(in crate::app) fn race(ghost: Ghost, shell: &Shell) -> Self {
        Self::start(ghost.challenge(shell), shell).with_purpose(Purpose::Race(ghost.into()))
    }

    /// A game that leaves no save, record or progress, and that any way out closes.
    pub(in crate::app) fn trial(game: Playthrough, shell: &Shell) -> Self {
        Self::start(game, shell).with_purpose(Purpose::Trial)
    }

    pub(super) fn with_purpose(mut self, purpose: Purpose) -> Self {
        self.steerings.iter_mut().for_each(|steering| steering.stage = purpose.stage());
        match &purpose {
            Purpose::Usual => {}
            Purpose::Race(ghost) => {
                self.recorder.slot.get_or_insert(ghost.slot);
                self.recorder.rival = Some(ghost.rival.clone());
            }
            Purpose::Trial => self.recorder.keep_nothing(),
        }
        Self { purpose, ..self }
    }

    /// Opens a race against one of the player's records, once its replay is read.
    pub(in crate::app) fn race_record(
        mode: &'static Mode,
        record: &Record,
        shell: &mut Shell,
    ) -> Transition {
        let name = record.name.clone().unwrap_or_default();
        let score = record.score;
        let read = shell.store.replay_reader(record);
        let ghost = Background::start(move |progress| {
            read(progress).map(|replay| Ghost::new(replay, name, Some(score)))
        });
        ghost.then(mode, shell, |ghost, shell| match ghost {
            Ok(ghost) => resume_or_start(Self::race(ghost, shell), SavedGame::Resume, shell),
            Err(error) => {
                shell.warn(error);
                Transition::Stay
            }
        })
    }

    /// A saved game, paused where it was left, unless it is over.
    pub(in crate::app) fn resume(saved: Saved, shell: &Shell) -> Option<Self> {
        let Saved { slot, mut game, ghost } = saved;
        game.take_over();
        let mut play =
            (game.status() == Status::Playing).then(|| Self::new(game, Phase::Paused, shell))?;
        for Steering { seat, input, .. } in &mut play.steerings {
            play.game.held(*seat).iter().for_each(|&button| input.add(Action::Release(button)));
        }
        play.recorder.slot = Some(slot);
        let purpose = ghost.map_or(Purpose::Usual, |ghost| Purpose::Race(ghost.into()));
        Some(play.replacing(slot).with_purpose(purpose))
    }

    /// Goes to a saved game, if there is one to resume.
    pub(in crate::app) fn open_saved(saved: Option<Saved>, shell: &mut Shell) -> Transition {
        saved.and_then(|game| Self::resume(game, shell)).map_or(Transition::Stay, Transition::open)
    }

    fn new(game: Playthrough, phase: Phase, shell: &Shell) -> Self {
        let recorder = Recorder::new(&game, shell);
        Self {
            steerings: Steering::all(&game),
            game,
            phase,
            hammering: Hammering::default(),
            recorder,
            hints_due: 0,
            purpose: Purpose::Usual,
        }
    }

    pub(in crate::app) fn recorded_to(mut self, path: Option<PathBuf>) -> Self {
        self.recorder.record_to = path;
        self
    }

    /// Records the game to the file that `other` would have been.
    pub(in crate::app) fn recorded_as(self, other: Self) -> Self {
        self.recorded_to(other.recorder.record_to)
    }

    /// Gives the game leave to replace the game that is saved in `slot`.
    pub(in crate::app) fn replacing(mut self, slot: Slot) -> Self {
        self.recorder.replaces = Some(slot);
        self
    }

    /// Where an unfinished game of the same kind as this new one would be saved.
    pub(in crate::app) fn slot_to_resume(&self, shell: &Shell) -> Slot {
        match self.recorder.slot_if_begun_now(shell) {
            // A game that was begun on its own day can be finished on a later one.
            Slot::Practice(day) if shell.store.has_save(self.mode(), Slot::Daily(day)) => {
                Slot::Daily(day)
            }
            slot => slot,
        }
    }
}
