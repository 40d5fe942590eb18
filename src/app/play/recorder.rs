//! Keeps what a game in play leaves behind: its save, its recording, its records and its progress.

use std::path::PathBuf;

use crate::app::Shell;
use crate::app::medals::{self, Attainment};
use crate::base::language::{Label, tr};
use crate::engine::medals::Medal;
use crate::engine::playthrough::Playthrough;
use crate::engine::seats::Seat;
use crate::engine::{Ranking, Status};
use crate::store::{Bests, Category, Journal, Record, SetKey, Update};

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
        let has_begun = !mode.extras.is_puzzle() || standing.score > 0;
        if matches!(self.stage, Stage::Untouched) && has_begun {
            self.stage = Stage::Following {
                save: (!game.is_autoplayed()).then(|| shell.store.new_save(mode)),
                recording: self.record_to.clone().map(Journal::recording),
            };
            self.update(game, Update::Running, shell);
        } else if game.tick().is_multiple_of(SAVE_INTERVAL) {
            self.update(game, Update::Running, shell);
        }
        if !self.counts {
            return;
        }
        self.enter_clearances(game, shell);
        if let (Some(level), Some(set)) = (standing.level, &game.setup().levels)
            && mode.extras.seating.is_none()
            && self.category.day().is_none()
            && level > shell.store.progress().reached_in(&set.name)
        {
            let set = set.name.clone();
            shell.store.change_progress(move |progress| progress.reach(&set, level));
        }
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
        let (standing, ranking) = (game.standing(), game.setup().mode.extras.ranking);
        let mut results = match game.placings() {
            placings if placings.is_empty() => vec![(Seat::FIRST, standing.score)],
            placings => placings.iter().map(|placing| (placing.seat, placing.score)).collect(),
        };
        results.retain(|&(seat, score)| {
            let has_result = score > 0 || ranking == Ranking::FewestMoves && game.tick() > 0;
            has_result
                && self.counts
                && !standing.assisted
                && game.people().any(|person| person.0 == seat)
        });
        let (mut save, last) = (self.close(game, shell), results.last().copied());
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
