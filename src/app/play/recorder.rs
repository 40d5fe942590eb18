//! Keeps what a game in play leaves behind: its save, its recording, its records and its progress.

use std::path::PathBuf;

use jiff::civil::Date;

use crate::app::medals::Attainment;
use crate::app::prelude::*;
use crate::engine::medals::Medal;
use crate::engine::seats::Seat;
use crate::engine::sound::Sound;
use crate::engine::{Ranking, Status};
use crate::store::{Bests, Category, Journal, OldSave, Record, Rival, SetKey, Slot, Update};

/// The 10 ms ticks between two autosaves. If the program crashes, the player loses at most this
/// much play, plus the time that one write takes.
const SAVE_INTERVAL: u64 = 100;

/// The state of the files that a game is written to.
enum Journals {
    /// Nothing has been played, so no file has been touched.
    Unopened,
    /// The game is being played. A bot's game has no save.
    Open {
        save: Option<Journal>,
        recording: Option<Journal>,
    },
    Closed,
}

/// Watches one game as it is played, and writes its save, records and progress to the store.
pub(super) struct Recorder {
    /// The best results for the game's options, leaving out the score that is being played for.
    pub(super) bests: Bests,
    /// The file that `--record` names.
    pub(super) record_to: Option<PathBuf>,
    /// The slot in which the game is saved. If there is none yet, it is chosen when play begins.
    pub(super) slot: Option<Slot>,
    /// The slot whose save this game may overwrite: one that the player has given up, or its own.
    pub(super) replaces: Option<Slot>,
    /// In a race, the rival whose replay is still to be saved next to the game's save.
    pub(super) rival: Option<Rival>,
    category: Category,
    journals: Journals,
    /// Whether the game may set records and make progress.
    counts: bool,
    /// Whether the game was resumed from a save.
    is_resumed: bool,
    /// The level on which the game was started or resumed.
    first_level: Option<usize>,
    /// The highest level of the set that the player has reached.
    reached_level: usize,
    /// How many of the game's cleared levels have been entered in the player's progress.
    entered_clearances: usize,
    /// The medal that the game's last level has just won, if it is better than the one before.
    pub(super) last_medal: Option<Medal>,
}

impl Recorder {
    /// A recorder that touches no file until play begins.
    pub(super) fn new(game: &Playthrough, shell: &Shell) -> Self {
        let category = Category::of(game.setup());
        Self {
            bests: shell.store.records().bests(&category),
            record_to: None,
            slot: None,
            replaces: None,
            rival: None,
            category,
            journals: Journals::Unopened,
            counts: !game.is_autoplayed(),
            is_resumed: game.tick() > 0,
            first_level: game.standing().level,
            reached_level: shell.store.progress().reached_in(game.setup()),
            // A resumed game enters them all again, since a crash may have kept some off the disk.
            entered_clearances: 0,
            last_medal: None,
        }
    }

    /// Makes the game leave no save, record or progress.
    pub(super) fn keep_nothing(&mut self) {
        self.journals = Journals::Closed;
        self.counts = false;
    }

    /// The slot in which the game is saved, or would be if play began at this moment.
    pub(super) fn slot_if_begun_now(&self, shell: &Shell) -> Slot {
        match (self.slot, self.category.day()) {
            (Some(slot), _) => slot,
            (None, Some(day)) if day == shell.today() => Slot::Daily(day),
            (None, Some(day)) => Slot::Practice(day),
            (None, None) => Slot::Ordinary,
        }
    }

    /// The day, if the game is a daily game.
    pub(super) fn day(&self) -> Option<Date> {
        self.category.day()
    }

    fn is_race(&self) -> bool {
        matches!(self.slot, Some(Slot::Race(_)))
    }

    /// Whether the game is a puzzle whose board the player had seen before, which sets no record.
    pub(super) fn is_known_board(&self, game: &Playthrough, shell: &Shell) -> bool {
        if !game.setup().mode.is_puzzle() {
            return false;
        }
        let is_solved_daily = self.category.day().is_some() && self.bests.score.is_some();
        self.is_race() || is_solved_daily || shell.store.progress().attempts(game.setup()) > 1
    }

    /// The best results for the game's options, including any that this game has just set.
    pub(super) fn current_bests(&self, shell: &Shell) -> Bests {
        shell.store.records().bests(&self.category)
    }

    /// Called after each tick: saves the game when that is due, and stores any level newly reached
    /// or cleared and the score of any run that has just ended.
    pub(super) fn follow(&mut self, game: &Playthrough, shell: &mut Shell) {
        let standing = game.standing();
        // A puzzle ticks as soon as the pointer moves, which is no reason to replace a save.
        let has_begun = !game.setup().mode.is_puzzle() || standing.score > 0;
        if matches!(self.journals, Journals::Unopened) && has_begun {
            self.begin(game, shell);
            self.update(game, Update::Running, shell);
        } else if game.tick().is_multiple_of(SAVE_INTERVAL) {
            self.update(game, Update::Running, shell);
        }
        if !self.counts {
            return;
        }
        self.enter_clearances(game, shell);
        self.unlock_level(game, shell);
        if let Some(score @ 1..) = standing.ended_run {
            self.update(game, Update::Running, shell);
            enter_record(game, Seat::FIRST, score, None, shell);
            self.bests = self.current_bests(shell);
        }
    }

    /// Sets up the game's save and recording when play begins, and counts the attempt at a puzzle.
    fn begin(&mut self, game: &Playthrough, shell: &mut Shell) {
        let slot = self.slot_if_begun_now(shell);
        self.slot = Some(slot);
        let mut save = None;
        if !game.is_autoplayed() {
            let old_save =
                if self.replaces == Some(slot) { OldSave::Replaced } else { OldSave::Kept };
            save = Some(shell.store.new_save(game.setup().mode, slot, old_save));
            self.replaces = Some(slot);
            if let Some(rival) = self.rival.take() {
                shell.store.save_rival(slot, rival);
            }
        }
        if game.setup().mode.is_puzzle() && !self.is_resumed {
            self.count_attempt(game, shell);
        }
        let recording = self.record_to.clone().map(Journal::recording);
        self.journals = Journals::Open { save, recording };
    }

    /// Notes that the player has seen a puzzle's board. If they had seen it before, tells them that
    /// the game can set no record.
    fn count_attempt(&self, game: &Playthrough, shell: &mut Shell) {
        // Watching the bot solve a day's puzzle shows its board too.
        if self.counts || self.category.day().is_some() {
            let setup = game.setup().clone();
            shell.store.change_progress(move |progress| progress.add_attempt(&setup));
        }
        if self.counts && self.is_known_board(game, shell) {
            shell.notify(tr("help-sets-no-record"));
        }
    }

    /// Lets the level picker offer the level that is in play.
    fn unlock_level(&mut self, game: &Playthrough, shell: &mut Shell) {
        let Some(level) = game.standing().level else { return };
        // A rival's game may begin further on than the player has come.
        let is_borrowed = self.is_race() && self.first_level > Some(self.reached_level);
        let is_campaign = game.setup().mode.seating.is_none() && self.category.day().is_none();
        if level > self.reached_level && is_campaign && !is_borrowed {
            let setup = game.setup().clone();
            shell.store.change_progress(move |progress| progress.reach(&setup, level));
            self.reached_level = level;
        }
    }

    /// Stores the points of each level cleared since the last call, and announces any new medal.
    fn enter_clearances(&mut self, game: &Playthrough, shell: &mut Shell) {
        let new_clearances = &game.clearances()[self.entered_clearances..];
        self.entered_clearances = game.clearances().len();
        for &clearance in new_clearances {
            let Some(set) = SetKey::of(game.setup()) else { return };
            let before = Attainment::of(game.setup(), clearance.level, &shell.store);
            shell.store.change_progress(move |progress| progress.clear_level(&set, clearance));
            let after = Attainment::of(game.setup(), clearance.level, &shell.store);
            let Some(medal) = Attainment::gain(before, after) else { continue };
            if game.status() == Status::Playing {
                let name = medal.name().to_text(&shell.language);
                shell.notify(tr("medal-won").with("medal", &name));
                shell.play(Sound::Medal);
            } else {
                self.last_medal = Some(medal);
            }
        }
    }

    /// Brings the game's save and its recording up to date.
    pub(super) fn update(&self, game: &Playthrough, update: Update, shell: &mut Shell) {
        let Journals::Open { save, recording } = &self.journals else { return };
        if let Some(recording) = recording {
            shell.store.update(recording, game.replay(), update);
        }
        if let Some(save) = save {
            let mut replay = game.replay();
            if game.status() != Status::Playing {
                // A crash before the record is on disk must leave a game that can be finished again.
                replay.end -= 1;
            }
            shell.store.update(save, replay, update);
        }
    }

    /// Enters the scores of a finished game in the records, and removes its save. Returns the place
    /// of the best-placed person, from 0, or `None` if nobody's score counts.
    pub(super) fn finish(&mut self, game: &Playthrough, shell: &mut Shell) -> Option<usize> {
        let scores = self.scores_that_count(game, shell);
        let mut save = self.close(game, shell);
        if let Some(day) = self.day_earned(shell) {
            shell.store.finish_daily(game.setup().mode, day, save.as_ref());
        }
        let mut best_rank = None;
        for (index, &(seat, score)) in scores.iter().enumerate() {
            // The save goes with the last result, so that it stays until every result is on disk.
            let finished_save = if index + 1 == scores.len() { save.take() } else { None };
            let place = enter_record(game, seat, score, finished_save, shell);
            best_rank.get_or_insert(place);
        }
        if let Some(save) = save {
            shell.store.remove_save(save);
        }
        best_rank
    }

    /// The seat and the score of each person whose result belongs in the records, the best first.
    fn scores_that_count(&self, game: &Playthrough, shell: &Shell) -> Vec<(Seat, u64)> {
        if !self.counts || game.standing().assisted || self.is_known_board(game, shell) {
            return Vec::new();
        }
        let mut scores: Vec<_> =
            game.placings().iter().map(|placing| (placing.seat, placing.score)).collect();
        if scores.is_empty() {
            scores.push((Seat::FIRST, game.score()));
        }
        let zero_counts = game.setup().mode.ranking == Ranking::FewestMoves && game.tick() > 0;
        scores.retain(|&(seat, score)| {
            let is_person = game.people().any(|(other, _)| other == seat);
            is_person && (score > 0 || zero_counts)
        });
        scores
    }

    /// The day that finishing this game adds to the streak of daily games. `None` unless it is a
    /// daily game that a person began on its own day.
    fn day_earned(&self, shell: &Shell) -> Option<Date> {
        let day = self.category.day()?;
        let is_begun_on_its_day = match self.slot? {
            Slot::Daily(_) => true,
            Slot::Practice(_) => false,
            // These saves do not say when they were begun.
            Slot::Ordinary | Slot::Race(_) | Slot::Earlier(_) => day == shell.today(),
        };
        (self.counts && is_begun_on_its_day).then_some(day)
    }

    /// Queues the last write of the game's save and recording. Returns the save, or `None` if the
    /// game has none or was already closed.
    pub(super) fn close(&mut self, game: &Playthrough, shell: &mut Shell) -> Option<Journal> {
        self.update(game, Update::Last, shell);
        match std::mem::replace(&mut self.journals, Journals::Closed) {
            Journals::Open { save, .. } => save,
            Journals::Closed => None,
            Journals::Unopened => {
                // A game that was never played does not replace a recording of one that was.
                if let Some(path) = &self.record_to
                    && (self.is_resumed || shell.store.is_empty(path))
                {
                    let recording = Journal::recording(path.clone());
                    shell.store.update(&recording, game.replay(), Update::Last);
                }
                None
            }
        }
    }
}

/// Enters one human player's score in the records, and returns its position, where 0 is the best.
/// `finished_save` is removed once the record is on disk.
fn enter_record(
    game: &Playthrough,
    seat: Seat,
    score: u64,
    finished_save: Option<Journal>,
    shell: &mut Shell,
) -> usize {
    let record = Record::new(score, game.standing().clock, shell.record_number(), game.run_start());
    let name = match game.players()[seat.index()].person().map_or("", |person| &person.name) {
        "" if game.people().count() == 1 => &shell.store.settings().name,
        given => given,
    };
    shell.store.enter(record.by(name), game.replay(), finished_save)
}
