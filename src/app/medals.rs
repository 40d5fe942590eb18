//! The medals that the player has won on a level or a puzzle board, and what the next medal needs.

use std::collections::VecDeque;
use std::task::{Poll, ready};

use super::loading::{Work, advance_towards};
use super::prelude::*;
use crate::engine::Ranking;
use crate::engine::look::medals;
use crate::engine::medals::{Clearance, Goals, Medal, Targets};
use crate::engine::seats::SEATS;
use crate::store::{Category, Record, SetKey, Store};

/// The player's best score on one level or board, with the scores that its medals need.
#[derive(Clone, Copy)]
pub(super) struct Attainment {
    targets: Targets,
    ranking: Ranking,
    is_of_level: bool,
    pub(super) best: Option<u64>,
}

impl Attainment {
    /// The player's best score and the medal targets for `setup`: for its puzzle board or, in a
    /// campaign, for `level`, counted from 1. Returns `None` if no medals are given there.
    pub(super) fn of(setup: &Setup, level: usize, store: &Store) -> Option<Self> {
        let targets = setup.targets(level)?;
        let ranking = setup.mode.ranking;
        let goals = setup.mode.goals?;
        let best = match goals {
            Goals::Score(_) => {
                let tables = store.records().of_mode(setup.mode.name);
                let seats = setup.options.get(SEATS.key);
                let alike = tables.filter(|table| table.category.options.get(SEATS.key) == seats);
                alike.filter_map(|table| table.bests().score).max()
            }
            Goals::Levels(_) => store.progress().level_best(&SetKey::of(setup)?, level),
            Goals::Boards(key, _) => store
                .records()
                .of_mode(setup.mode.name)
                .filter(|table| table.category.options.get(key) == setup.options.get(key))
                .filter_map(|table| table.bests().score)
                .reduce(|best, score| if ranking.is_better(score, best) { score } else { best }),
        };
        Some(Self { targets, ranking, is_of_level: matches!(goals, Goals::Levels(_)), best })
    }

    /// The player's best score and the medal targets for a game's board or current level. Returns
    /// `None` if no medals are given there, as in a daily game.
    pub(super) fn in_game(game: &Playthrough, store: &Store) -> Option<Self> {
        if game.setup().day().is_some() {
            return None;
        }
        Self::of(game.setup(), game.standing().level.unwrap_or(1), store)
    }

    /// The player's best score and the medal targets for each board that a mode's menu offers.
    pub(super) fn of_boards(mode: &'static Mode, store: &Store) -> Vec<Self> {
        let key = match mode.goals {
            Some(Goals::Boards(key, _)) => key,
            Some(Goals::Score(_)) => {
                return Vec::from_iter(Self::of(&Setup::new(mode, 0), 1, store));
            }
            _ => return Vec::new(),
        };
        let boards =
            mode.all_options().filter(|spec| spec.key == key).flat_map(|spec| spec.values());
        let of_board = |board: &str| {
            let mut setup = Setup::new(mode, 0);
            setup.options.insert(key, board.into());
            Self::of(&setup, 1, store)
        };
        boards.filter_map(of_board).collect()
    }

    /// The best medal that the player's best score earns, if any.
    pub(super) fn medal(self) -> Option<Medal> {
        self.targets.medal(self.best, self.ranking)
    }

    /// The medal that the player has `after` a game, if it is better than the one `before` it.
    pub(super) fn gain(before: Option<Self>, after: Option<Self>) -> Option<Medal> {
        after?.medal().filter(|&medal| Some(medal) > before.and_then(Self::medal))
    }

    /// Draws the three medals at the left of `rect`, and beside them what the player must do to win
    /// the lowest one not yet won.
    pub(super) fn draw(self, scene: &mut Scene, rect: Rect) {
        let won = self.medal();
        let [discs, words] = rect.columns([Fixed(9.75 * UNIT), Fill], UNIT);
        let places = discs.repeat(Axis::Horizontal, Fill, Medal::ALL.len(), 0.0);
        for (medal, place) in Medal::ALL.into_iter().zip(places) {
            medals::draw(scene, place.center(), 1.5 * UNIT, medal, Some(medal) <= won);
        }
        self.draw_next_goal(scene, words);
    }

    /// Draws a medal that has just been won, with its name and the next goal beside it.
    pub(super) fn draw_award(self, scene: &mut Scene, rect: Rect, medal: Medal) {
        let [disc, words] = rect.columns([Fixed(7.0 * UNIT), Fill], UNIT);
        medals::draw_awarded(scene, disc.center() - Point::new(0.0, 3.0), 2.25 * UNIT, medal);
        let [news, goal] = words.rows([Fixed(3.0 * UNIT), Fill], 0.0);
        let name = scene.translate(medal.name());
        scene.text(tr("medal-won").with("medal", &name), news, CONTROL.bold());
        self.draw_next_goal(scene, goal);
    }

    fn draw_next_goal(self, scene: &mut Scene, words: Rect) {
        let style = SMALL.wrapped();
        let Some(next) = Medal::ALL.into_iter().find(|&medal| Some(medal) > self.medal()) else {
            scene.text(tr("all-medals"), words, style.colored(palette::YELLOW));
            return;
        };
        let target = self.targets.0[next as usize];
        let name = scene.translate(next.name());
        let requirement = if target == Targets::SOLVED {
            tr("medal-needs-solving").with("medal", &name)
        } else if self.ranking == Ranking::FewestMoves {
            tr("medal-needs-moves").with("medal", &name).with("moves", &target)
        } else if self.is_of_level && target == Targets::CLEARED {
            tr("medal-needs-clearing").with("medal", &name)
        } else {
            tr("medal-needs-points").with("medal", &name).with("points", &target)
        };
        scene.text(requirement, words, style);
    }
}

/// On how many levels or boards the player has won each medal. Gold comes with the other two.
pub(super) struct MedalCount([usize; 3]);

impl MedalCount {
    pub(super) const WIDTH: f32 = 13.5 * UNIT;

    pub(super) fn of(goals: impl IntoIterator<Item = Attainment>) -> Self {
        let mut counts = [0; 3];
        for medal in goals.into_iter().filter_map(Attainment::medal) {
            for count in &mut counts[..=medal as usize] {
                *count += 1;
            }
        }
        Self(counts)
    }

    /// Draws the three medals side by side, each with its count if it has been won.
    pub(super) fn draw(self, scene: &mut Scene, rect: Rect) {
        let Self(counts) = self;
        for ((medal, count), place) in Medal::ALL.into_iter().zip(counts).zip(rect.grid(3, 1, 0.0))
        {
            let [disc, figure] = place.columns([Fixed(2.25 * UNIT), Fill], 1.0);
            medals::draw(scene, disc.center(), disc.width / 2.0, medal, count > 0);
            if count > 0 {
                scene.text(count, figure, SMALL.sized(13.0).bold().colored(palette::TEXT));
            }
        }
    }
}

/// The result of replaying one high-score record: the levels that its game cleared, and the
/// high-score table that it belongs in.
struct CountedRecord {
    record: Record,
    category: Category,
    set: Option<SetKey>,
    clearances: Vec<Clearance>,
}

/// The job that replays stored records to award medals for games played before medals existed.
pub(super) struct Recount(Work<Vec<CountedRecord>>);

impl Recount {
    /// Starts replaying the stored records in the background. Returns `None` if that has been done
    /// before, or no record is of a game with levels.
    pub(super) fn start(shell: &Shell) -> Option<Self> {
        if shell.store.progress().has_counted_records {
            return None;
        }
        let tables = shell.store.records().tables.iter();
        let waiting: Vec<_> = tables
            .filter(|table| table.category.levels.is_some())
            .flat_map(|table| &table.best)
            .map(|record| (record.clone(), shell.store.replay_reader(record)))
            .collect();
        if waiting.is_empty() {
            return None;
        }
        let mut waiting = VecDeque::from(waiting);
        let mut playing: Option<(Record, Playthrough, u64)> = None;
        let mut counted = Vec::new();
        Some(Self(Work::start(&shell.jobs, move |progress| {
            if let Some((record, game, end)) = &mut playing {
                if advance_towards(game, *end).is_ready() {
                    counted.push(CountedRecord {
                        record: record.clone(),
                        category: Category::of(game.setup()),
                        set: SetKey::of(game.setup()),
                        clearances: game.clearances().into(),
                    });
                    playing = None;
                }
            } else if let Some((record, read)) = waiting.front_mut() {
                if let Ok(replay) = ready!(read(progress)) {
                    playing = Some((record.clone(), Playthrough::new(&replay), replay.end()));
                }
                waiting.pop_front();
            } else {
                return Poll::Ready(std::mem::take(&mut counted));
            }
            Poll::Pending
        })))
    }

    /// Stores the recount's results if it is done, and tells whether it is.
    pub(super) fn finish(&self, store: &mut Store) -> bool {
        let Some(all) = self.0.take() else { return false };
        for CountedRecord { record, category, .. } in &all {
            if store.records().table(category).is_none_or(|table| !table.best.contains(record)) {
                store.refile(record, category.clone());
            }
        }
        store.change_progress(move |progress| {
            for counted in &all {
                let Some(set) = &counted.set else { continue };
                for &clearance in &counted.clearances {
                    progress.clear_level(set, clearance);
                }
            }
            progress.has_counted_records = true;
        });
        true
    }
}
