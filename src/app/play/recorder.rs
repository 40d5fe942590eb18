//! Keeps what a game in play leaves behind: its save, its recording, its records and its progress.

use std::path::PathBuf;

use crate::app::Shell;
use crate::engine::Status;
use crate::engine::playthrough::Playthrough;
use crate::store::{Bests, Category, Record};

/// A crash costs at most this many ticks, and the time that one write takes.
const SAVE_INTERVAL: u64 = 100;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Nothing has been played, so no file has been touched.
    Untouched,
    Following,
    Closed,
}

pub(super) struct Recorder {
    category: Category,
    /// As they were before this game's result.
    pub(super) bests: Bests,
    pub(super) record_to: Option<PathBuf>,
    /// Whether it was played before this sitting.
    pub(super) is_resumed: bool,
    stage: Stage,
    /// The tick at which the run in play began.
    pub(super) run_start: u64,
}

impl Recorder {
    /// `lines` are the replay that leads to `game`.
    pub(super) fn new(game: &mut Playthrough, lines: String, shell: &Shell) -> Self {
        game.record();
        shell.store.begin_tape(lines);
        let category = Category::of(game.setup());
        let bests = shell.store.records().bests(&category);
        Self {
            category,
            bests,
            record_to: None,
            is_resumed: false,
            stage: Stage::Untouched,
            run_start: 0,
        }
    }

    /// Follows a tick that was played live.
    pub(super) fn follow(&mut self, game: &mut Playthrough, shell: &mut Shell) {
        // A puzzle ticks as soon as the pointer moves, which is no reason to replace a save.
        let has_begun = game.setup().mode.extras.puzzle.is_none() || game.score() > 0;
        if self.stage == Stage::Untouched && has_begun {
            self.stage = Stage::Following;
            self.flush(game, shell);
            if let Some(path) = &self.record_to {
                shell.store.copy_tape(path.clone());
            }
            if !game.is_autoplayed() {
                shell.store.save_tape(game.setup().mode, game.tick());
            }
        } else if game.tick().is_multiple_of(SAVE_INTERVAL) && game.status() == Status::Playing {
            self.flush(game, shell);
        }
        if game.is_autoplayed() {
            return;
        }
        let standing = game.standing();
        if let (Some(level), Some(set)) = (standing.level, &game.setup().levels)
            && level > shell.store.progress().reached_in(&set.name)
        {
            let set = set.name.clone();
            shell.store.change_progress(move |progress| progress.reach(&set, level));
        }
        if let Some(score) = standing.ended_run {
            if score > 0 {
                self.flush(game, shell);
                self.enter(game, score, shell);
                self.bests = self.new_bests(shell);
            }
            self.run_start = game.tick();
        }
    }

    pub(super) fn flush(&self, game: &mut Playthrough, shell: &Shell) {
        shell.store.extend_tape(game.take_recording(), game.tick());
    }

    /// Enters a game that has just ended, and returns its place if it counts.
    pub(super) fn finish(&mut self, game: &mut Playthrough, shell: &mut Shell) -> Option<usize> {
        let standing = game.standing();
        let is_earned = !game.is_autoplayed() && !standing.assisted && game.tick() > 0;
        shell.store.conclude_tape(game.take_recording());
        let place = is_earned.then(|| self.enter(game, standing.score, shell));
        self.close(game, shell);
        place
    }

    /// The figures with this game's result among them.
    pub(super) fn new_bests(&self, shell: &Shell) -> Bests {
        shell.store.records().bests(&self.category)
    }

    fn enter(&self, game: &Playthrough, score: u64, shell: &mut Shell) -> usize {
        let (time, date) = (game.standing().clock, jiff::Timestamp::now());
        let record =
            Record { score, time, date, replay: shell.record_number(), from: self.run_start };
        shell.store.enter(self.category.clone(), record, game.tick())
    }

    /// Ends the recording. A game that is over leaves no save.
    pub(super) fn close(&mut self, game: &mut Playthrough, shell: &Shell) {
        match std::mem::replace(&mut self.stage, Stage::Closed) {
            Stage::Closed => return,
            Stage::Untouched => {
                if let Some(path) = &self.record_to {
                    // A game that was never played does not replace one that was.
                    shell.store.settle();
                    if self.is_resumed || path.metadata().is_ok_and(|file| file.len() == 0) {
                        shell.store.copy_tape(path.clone());
                    }
                }
            }
            Stage::Following if game.status() == Status::Playing => self.flush(game, shell),
            Stage::Following => {}
        }
        shell.store.close_tape(game.tick(), game.status() != Status::Playing);
    }
}
