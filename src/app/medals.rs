//! The medals that the player has won on a level or a puzzle board, and what the next medal needs.

use std::collections::VecDeque;
use std::task::{Poll, ready};

use super::loading::{Work, advance_towards};
use super::prelude::*;
use crate::engine::Ranking;
use crate::engine::look::seats;
use crate::engine::medals::{Clearance, Goals, Medal, Targets};
use crate::engine::seats::Seat;
use crate::store::{Category, Record, SetKey, Store};

/// The player seat whose symbol is a star. Medals borrow that symbol for their stars.
const STAR: Seat = Seat::at(5);

pub(super) fn name(medal: Medal) -> Message {
    [tr("bronze"), tr("silver"), tr("gold")][medal as usize]
}

/// Draws a medal as a disc with one, two or three stars, or as a ring if it is not won.
pub(super) fn draw_medal(
    scene: &mut Scene,
    center: Point,
    radius: f32,
    medal: Medal,
    is_won: bool,
) {
    const COLORS: [ThemeColor; 3] =
        [ThemeColor::rgb(0xD9915A), ThemeColor::rgb(0xC9D1E0), ThemeColor::rgb(0xFFD23F)];
    const STARS: [&[(f32, f32)]; 3] =
        [&[(0.0, 0.0)], &[(-0.36, 0.0), (0.36, 0.0)], &[(0.0, -0.38), (-0.36, 0.25), (0.36, 0.25)]];
    let ink = if is_won { ThemeColor::rgb(0x33240A) } else { palette::MUTED.faded(0.6) };
    if is_won {
        scene.circle(center, radius, COLORS[medal as usize]);
    }
    scene.ring(center, radius, 1.2, ink);
    for &(x, y) in STARS[medal as usize] {
        seats::mark(scene, STAR, center + Point::new(x, y) * radius, 0.32 * radius, ink);
    }
}

/// The player's best score on one level or board, with the scores that its medals need.
#[derive(Clone, Copy)]
pub(super) struct Attainment {
    targets: Targets,
    ranking: Ranking,
    best: Option<u64>,
}

impl Attainment {
    /// The player's best score and the medal targets for `setup`: for its puzzle board or, in a
    /// campaign, for `level`, counted from 1. Returns `None` if no medals are given there.
    pub(super) fn of(setup: &Setup, level: usize, store: &Store) -> Option<Self> {
        let targets = setup.targets(level)?;
        let ranking = setup.mode.ranking;
        let best = match setup.mode.goals? {
            Goals::Levels(_) => store.progress().level_best(&SetKey::of(setup)?, level),
            Goals::Boards(key, _) => store
                .records()
                .of_mode(setup.mode.name)
                .filter(|table| table.category.options.get(key) == setup.options.get(key))
                .filter_map(|table| table.bests().score)
                .reduce(|best, score| if ranking.is_better(score, best) { score } else { best }),
        };
        Some(Self { targets, ranking, best })
    }

    /// The player's best score and the medal targets for a game's board or current level. Returns
    /// `None` if no medals are given there, as in a daily game.
    pub(super) fn in_game(game: &Playthrough, store: &Store) -> Option<Self> {
        if game.setup().day().is_some() {
            return None;
        }
        Self::of(game.setup(), game.standing().level.unwrap_or(1), store)
    }

    /// The best medal that the player's best score earns, if any.
    pub(super) fn medal(self) -> Option<Medal> {
        self.targets.medal(self.best, self.ranking)
    }

    /// Draws the three medals at the left of `rect`, and beside them what the player must do to win
    /// the lowest one not yet won.
    pub(super) fn draw(self, scene: &mut Scene, rect: Rect) {
        let won = self.medal();
        let [discs, words] = rect.columns([Fixed(9.75 * UNIT), Fill], UNIT);
        let places = discs.repeat(Axis::Horizontal, Fill, Medal::ALL.len(), 0.0);
        for (medal, place) in Medal::ALL.into_iter().zip(places) {
            draw_medal(scene, place.center(), 1.5 * UNIT, medal, Some(medal) <= won);
        }
        let style = SMALL.wrapped();
        let Some(next) = Medal::ALL.into_iter().find(|&medal| Some(medal) > won) else {
            scene.text(tr("all-medals"), words, style.colored(palette::YELLOW));
            return;
        };
        let target = self.targets.0[next as usize];
        let name = scene.translate(name(next));
        let requirement = if self.ranking == Ranking::FewestMoves {
            tr("medal-needs-moves").with("medal", &name).with("moves", &target)
        } else if target == Targets::CLEARED {
            tr("medal-needs-clearing").with("medal", &name)
        } else {
            tr("medal-needs-points").with("medal", &name).with("points", &target)
        };
        scene.text(requirement, words, style);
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
