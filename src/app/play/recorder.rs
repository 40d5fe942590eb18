//! Keeps what a game in play leaves behind: its save, its recording, its records and its progress.

use std::path::PathBuf;

use jiff::civil::Date;

use crate::app::Shell;
use crate::app::medals::{self, Attainment};
use crate::base::language::{Label, tr};
use crate::engine::medals::Medal;
use crate::engine::playthrough::Playthrough;
use crate::engine::seats::Seat;
use crate::engine::{Ranking, Status};
use crate::store::{Bests, Category, Journal, OldSave, Record, Rival, SetKey, Slot, Update};

/// A crash costs at most this many ticks, and the time that one write takes.
const SAVE_INTERVAL: u64 = 100;

enum Stage {
    /// Nothing has been played, so no file has been touched.
    Untouched,
    /// A bot's game has no save.
    Following {
        save: Option<Journal>,
        recording: Option<Journal>,
    },
    Closed,
}

pub(super) struct Recorder {
    category: Category,
    /// As they were before this game's result.
    pub(super) bests: Bests,
    pub(super) record_to: Option<PathBuf>,
    /// Where the game is saved. With `None`, that is settled when play begins.
    pub(super) slot: Option<Slot>,
    /// The save that the player has given up for this game, or from which it was resumed.
    pub(super) replaces: Option<Slot>,
    /// In a race, the rival, until that is saved.
    pub(super) rival: Option<Rival>,
    /// The highest level of the set that has been reached.
    reached: usize,
    /// The level on which this sitting began.
    first_level: Option<usize>,
    /// Whether it was played before this sitting.
    is_resumed: bool,
    stage: Stage,
    /// Whether it may set records and make progress.
    counts: bool,
    /// How many of the game's cleared levels have been entered.
    clearances: usize,
}

/// Tells the player of a medal that they have just won.
pub(super) fn announce(medal: Medal, shell: &mut Shell) {
    let name = medals::name(medal).to_text(&shell.language);
    shell.notify(tr("medal-won").with("medal", &name));
}

impl Recorder {
    pub(super) fn new(game: &Playthrough, shell: &Shell) -> Self {
        let category = Category::of(game.setup());
        let bests = shell.store.records().bests(&category);
        Self {
            category,
            bests,
            record_to: None,
            slot: None,
            replaces: None,
            rival: None,
            reached: shell.store.progress().reached_in(game.setup()),
            first_level: game.standing().level,
            is_resumed: game.tick() > 0,
            stage: Stage::Untouched,
            counts: !game.is_autoplayed(),
            // Those before a crash may not have reached the disk.
            clearances: 0,
        }
    }

    pub(super) fn keep_nothing(&mut self) {
        (self.stage, self.counts) = (Stage::Closed, false);
    }

    /// Where the game is saved, or would be if play began at this moment.
    pub(super) fn slot_if_begun_now(&self, shell: &Shell) -> Slot {
        self.slot.unwrap_or_else(|| match self.category.day() {
            Some(day) if day == (shell.today)() => Slot::Daily(day),
            Some(day) => Slot::Practice(day),
            None => Slot::Ordinary,
        })
    }

    /// Opens the game's files, at its first key or move.
    fn begin(&mut self, game: &Playthrough, shell: &mut Shell) {
        let setup = game.setup();
        let slot = self.slot_if_begun_now(shell);
        self.slot = Some(slot);
        let mut save = None;
        if !game.is_autoplayed() {
            let old_save =
                if self.replaces == Some(slot) { OldSave::Replaced } else { OldSave::Kept };
            save = Some(shell.store.new_save(setup.mode, slot, old_save));
            self.replaces = Some(slot);
            if let Some(rival) = self.rival.take() {
                shell.store.save_rival(slot, rival);
            }
        }
        // Watching the bot solve a day's puzzle shows its board too.
        let shows_board = self.counts || self.category.day().is_some();
        if setup.mode.is_puzzle() && shows_board && !self.is_resumed {
            let setup = setup.clone();
            shell.store.change_progress(move |progress| progress.add_attempt(&setup));
            if self.counts && self.is_known_board(game, shell) {
                shell.notify(tr("help-sets-no-record"));
            }
        }
        let recording = self.record_to.clone().map(Journal::recording);
        self.stage = Stage::Following { save, recording };
    }

    /// Whether the game is a puzzle whose board the player had seen before, which sets no record.
    pub(super) fn is_known_board(&self, game: &Playthrough, shell: &Shell) -> bool {
        let is_race = matches!(self.slot, Some(Slot::Race(_)));
        let is_solved_daily = self.category.day().is_some() && self.bests.score.is_some();
        game.setup().mode.is_puzzle()
            && (is_race || is_solved_daily || shell.store.progress().attempts(game.setup()) > 1)
    }

    /// The day that finishing this game adds to the streak.
    fn day_earned(&self, shell: &Shell) -> Option<Date> {
        let day = self.category.day()?;
        let is_begun_on_its_day = match self.slot? {
            Slot::Daily(_) => true,
            Slot::Practice(_) => false,
            // These saves do not say when they were begun.
            Slot::Ordinary | Slot::Race(_) | Slot::Earlier(_) => day == (shell.today)(),
        };
        (self.counts && is_begun_on_its_day).then_some(day)
    }

    /// Opens the level in play in the level picker.
    fn reach(&mut self, game: &Playthrough, shell: &mut Shell) {
        let Some(level) = game.standing().level.filter(|&level| level > self.reached) else {
            return;
        };
        // A rival's game may begin further on than the player has come.
        let is_borrowed =
            matches!(self.slot, Some(Slot::Race(_))) && self.first_level > Some(self.reached);
        if game.setup().mode.seating.is_none() && self.category.day().is_none() && !is_borrowed {
            let setup = game.setup().clone();
            shell.store.change_progress(move |progress| progress.reach(&setup, level));
            self.reached = level;
        }
    }

    fn enter_clearances(&mut self, game: &Playthrough, shell: &mut Shell) {
        for &clearance in
            &game.clearances()[std::mem::replace(&mut self.clearances, game.clearances().len())..]
        {
            let Some(set) = SetKey::of(game.setup()) else { return };
            let medal = |shell: &Shell| {
                Attainment::of(game.setup(), clearance.level, &shell.store)?.medal()
            };
            let old = medal(shell);
            shell.store.change_progress(move |progress| progress.clear_level(&set, clearance));
            medal(shell)
                .filter(|&new| Some(new) > old)
                .into_iter()
                .for_each(|new| announce(new, shell));
        }
    }

    /// Follows a tick that was played live.
    pub(super) fn follow(&mut self, game: &Playthrough, shell: &mut Shell) {
        let (mode, standing) = (game.setup().mode, game.standing());
        // A puzzle ticks as soon as the pointer moves, which is no reason to replace a save.
        let has_begun = !mode.is_puzzle() || standing.score > 0;
        if matches!(self.stage, Stage::Untouched) && has_begun {
            self.begin(game, shell);
            self.update(game, Update::Running, shell);
        } else if game.tick().is_multiple_of(SAVE_INTERVAL) {
            self.update(game, Update::Running, shell);
        }
        if !self.counts {
            return;
        }
        self.enter_clearances(game, shell);
        self.reach(game, shell);
        if let Some(score @ 1..) = standing.ended_run {
            self.update(game, Update::Running, shell);
            enter(game, Seat::FIRST, score, None, shell);
            self.bests = self.new_bests(shell);
        }
    }

    /// Brings the game's files up to date.
    pub(super) fn update(&self, game: &Playthrough, update: Update, shell: &mut Shell) {
        let Stage::Following { save, recording } = &self.stage else { return };
        if let Some(recording) = recording {
            shell.store.update(recording, game.replay(), update);
        }
        if let Some(save) = save {
            // A crash before the record is on disk must leave a game that can be finished again.
            let mut replay = game.replay();
            replay.end -= u64::from(game.status() != Status::Playing);
            shell.store.update(save, replay, update);
        }
    }

    /// Enters a game that has just ended. Returns the place of each person for whom it counts.
    pub(super) fn finish(&mut self, game: &Playthrough, shell: &mut Shell) -> Vec<(Seat, usize)> {
        let (standing, ranking) = (game.standing(), game.setup().mode.ranking);
        let mut results = match game.placings() {
            placings if placings.is_empty() => vec![(Seat::FIRST, standing.score)],
            placings => placings.iter().map(|placing| (placing.seat, placing.score)).collect(),
        };
        let is_helped = standing.assisted || self.is_known_board(game, shell);
        results.retain(|&(seat, score)| {
            let has_result = score > 0 || ranking == Ranking::FewestMoves && game.tick() > 0;
            has_result && self.counts && !is_helped && game.people().any(|person| person.0 == seat)
        });
        let (mut save, last) = (self.close(game, shell), results.last().copied());
        if let Some(day) = self.day_earned(shell) {
            shell.store.finish_daily(game.setup().mode, day, save.as_ref());
        }
        let places = Vec::from_iter(results.into_iter().map(|result @ (seat, score)| {
            // The save goes only once every result is on disk.
            (seat, enter(game, seat, score, save.take_if(|_| Some(result) == last), shell))
        }));
        save.into_iter().for_each(|save| shell.store.remove_save(save));
        places
    }

    /// The figures with this game's result among them.
    pub(super) fn new_bests(&self, shell: &Shell) -> Bests {
        shell.store.records().bests(&self.category)
    }

    /// Ends the game's files, and gives its save.
    pub(super) fn close(&mut self, game: &Playthrough, shell: &mut Shell) -> Option<Journal> {
        self.update(game, Update::Last, shell);
        match std::mem::replace(&mut self.stage, Stage::Closed) {
            Stage::Following { save, .. } => return save,
            Stage::Closed => {}
            Stage::Untouched => {
                // A game that was never played does not replace one that was.
                let path = self.record_to.clone();
                if let Some(path) =
                    path.filter(|path| self.is_resumed || shell.store.is_empty(path))
                {
                    shell.store.update(&Journal::recording(path), game.replay(), Update::Last);
                }
            }
        }
        None
    }
}

fn enter(
    game: &Playthrough,
    seat: Seat,
    score: u64,
    save: Option<Journal>,
    shell: &mut Shell,
) -> usize {
    let record = Record::new(score, game.standing().clock, shell.record_number(), game.run_start());
    let name = match game.players()[seat.index()].person().map_or("", |person| &person.name) {
        "" if game.people().count() == 1 => &shell.store.settings().name,
        given => given,
    };
    shell.store.enter(record.by(name), game.replay(), save)
}
