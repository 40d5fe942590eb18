//! The end of a game: its result is recorded and celebrated, and its card follows a moment later.

use super::outcome::{Outcome, is_won};
use super::sequel::Sequel;
use super::triumph::{Celebration, Triumph};
use super::{AFTERMATH_TICKS, Phase, Play, Purpose};
use crate::app::loading::TICKS_PER_STEP;
use crate::app::medals::Attainment;
use crate::app::prelude::*;
use crate::app::sending::SentGame;
use crate::engine::replay::Replay;
use crate::engine::sound::Sound;
use crate::engine::{Ending, Status};

/// The 10 ms ticks between a game's end and the showing of its result card.
const RESULT_DELAY: u64 = 50;
/// The 10 ms ticks between a puzzle's last move and its result card: time to admire the picture.
const PUZZLE_RESULT_DELAY: u64 = 120;

impl Play {
    /// Records the result of the game that has just ended, and moves to `Phase::Over`.
    pub(super) fn finish(&mut self, shell: &mut Shell) {
        let game = &self.game;
        let medals_before = Attainment::in_game(game, &shell.store);
        let rank = self.recorder.finish(game, shell);
        let medals = Attainment::in_game(game, &shell.store);
        let new_medal = Attainment::gain(medals_before, medals).or(self.recorder.last_medal);

        let bests = self.recorder.current_bests(shell);
        let has_best_time = bests.time != self.recorder.bests.time;
        let is_record = rank.is_some_and(|rank| rank == 0 || has_best_time);
        if is_record && self.mode().ending == Ending::Own {
            shell.notify(tr("new-record"));
        }
        // A first result is a record, but breaks none.
        let has_broken_record = is_record && self.recorder.bests.score.is_some();
        let triumph = self.triumph(has_broken_record);
        shell.play(match triumph {
            Some(triumph) => triumph.sound(),
            None if new_medal.is_some() => Sound::Medal,
            None if is_won(game) => Sound::Won,
            None => Sound::Lost,
        });
        let is_usual = matches!(self.purpose, Purpose::Usual);
        self.phase = Phase::Over(Box::new(Outcome {
            tick: game.tick(),
            bests,
            rank,
            is_record,
            has_broken_record,
            is_acknowledged: false,
            is_trial: matches!(self.purpose, Purpose::Trial),
            is_known_board: self.recorder.is_known_board(game, shell),
            medals,
            new_medal,
            celebration: triumph.map(Celebration::new),
            sequel: if is_usual { Sequel::of(game) } else { Sequel::Again },
            day: self.recorder.day(),
            has_map: self.is_campaign(),
            solver: self.start_solver(shell),
        }));
    }

    /// Whether a person plays a campaign that has a map.
    fn is_campaign(&self) -> bool {
        matches!(self.purpose, Purpose::Usual)
            && self.mode().campaign.is_some()
            && self.game.setup().is_campaign()
            && self.game.players().len() == 1
            && !self.game.is_autoplayed()
    }

    /// The best thing that the game has achieved.
    fn triumph(&self, has_broken_record: bool) -> Option<Triumph> {
        let has_beaten_rival = match &self.purpose {
            Purpose::Race(ghost) => ghost.is_beaten_by(&self.game),
            _ => self.game.players().len() > 1 && !self.game.is_autoplayed() && is_won(&self.game),
        };
        if self.is_campaign() && self.game.status() == Status::Won {
            Some(Triumph::Campaign)
        } else if has_beaten_rival {
            Some(Triumph::Rival)
        } else if has_broken_record && self.game.players().len() == 1 {
            Some(Triumph::Record)
        } else {
            None
        }
    }

    /// Has the bot start on the board that a person has just solved, for the result to compare.
    fn start_solver(&self, shell: &Shell) -> Option<Playthrough> {
        if !self.mode().is_puzzle() || self.game.is_autoplayed() {
            return None;
        }
        let mut solver = Playthrough::start(self.game.setup().clone()).ok()?.with_autoplay();
        solver.set_jobs(shell.jobs.clone());
        Some(solver)
    }

    /// Lets a tick pass after the end, and tells whether the screen may look different now.
    pub(super) fn tick_aftermath(&mut self) -> bool {
        let has_card = self.shown_result().is_some();
        let Phase::Over(outcome) = &mut self.phase else { return false };
        let mut has_changed = false;
        if let Some(solver) = &mut outcome.solver
            && solver.status() == Status::Playing
        {
            for _ in 0..TICKS_PER_STEP {
                if solver.status() != Status::Playing || solver.step().is_pending() {
                    break;
                }
            }
            has_changed = solver.status() != Status::Playing;
        }
        if self.game.tick() < outcome.tick + AFTERMATH_TICKS {
            self.game.advance_to(self.game.tick() + 1);
            if has_card && let Some(celebration) = &mut outcome.celebration {
                celebration.advance();
            }
            has_changed = true;
        }
        has_changed
    }

    /// The game up to its end, without the ticks in which its last effects have played.
    pub(super) fn to_send(&self, shell: &Shell) -> SentGame {
        let end =
            if let Phase::Over(outcome) = &self.phase { outcome.tick } else { self.game.tick() };
        let replay = Replay { end, ..self.game.replay() };
        SentGame { replay, score: self.game.score(), day: shell.today(), name: None }
    }

    /// The game's result, once its card is shown. `None` until then, and always for a mode that
    /// draws its own ending.
    pub(super) fn shown_result(&self) -> Option<&Outcome> {
        let Phase::Over(outcome) = &self.phase else { return None };
        let delay = if self.mode().is_puzzle() { PUZZLE_RESULT_DELAY } else { RESULT_DELAY };
        let is_due = self.game.tick() >= outcome.tick + delay;
        (is_due && self.mode().ending == Ending::ResultCard).then_some(outcome)
    }
}
