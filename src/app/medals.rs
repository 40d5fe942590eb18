//! The medals that the player has on a level or a board, and what the next one needs.

use super::Shell;
use super::loading::Background;
use crate::base::language::{Message, tr};
use crate::engine::look::{SMALL, ThemeColor, UNIT, palette, seats};
use crate::engine::medals::{Clearance, Goals, Medal, Targets};
use crate::engine::playthrough::Playthrough;
use crate::engine::seats::Seat;
use crate::engine::{Ranking, Setup};
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};
use crate::store::{Category, Record, SetKey, Store};

/// The seat whose mark is a star.
const STAR: Seat = Seat::at(5);

/// How the player stands on one level or board.
#[derive(Clone, Copy)]
pub(super) struct Attainment {
    targets: Targets,
    ranking: Ranking,
    best: Option<u64>,
}

pub(super) fn name(medal: Medal) -> Message {
    [tr("bronze"), tr("silver"), tr("gold")][medal as usize]
}

/// A disc with one, two or three stars. One that is not won is only a ring.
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

impl Attainment {
    /// That on a setup's board or, in a campaign, on the level with this number.
    pub(super) fn of(setup: &Setup, level: usize, store: &Store) -> Option<Self> {
        let (targets, ranking) = (setup.targets(level)?, setup.mode.ranking);
        let best = match setup.mode.goals? {
            Goals::Levels(_) => store.progress().level_best(&SetKey::of(setup)?, level),
            Goals::Boards(key, _) => {
                let tables = store.records().of_mode(setup.mode.name);
                let on_board = tables
                    .filter(|table| table.category.options.get(key) == setup.options.get(key));
                let scores = on_board.filter_map(|table| table.bests().score);
                scores
                    .reduce(|best, score| if ranking.is_better(score, best) { score } else { best })
            }
        };
        Some(Self { targets, ranking, best })
    }

    /// That on the board of a game, or on its level in play. A daily game has no medals.
    pub(super) fn in_game(game: &Playthrough, store: &Store) -> Option<Self> {
        let setup = Some(game.setup()).filter(|setup| setup.day().is_none())?;
        Self::of(setup, game.standing().level.unwrap_or(1), store)
    }

    pub(super) fn medal(self) -> Option<Medal> {
        self.targets.medal(self.best, self.ranking)
    }

    /// The three medals at the left of `rect`, and then what the next one needs.
    pub(super) fn draw(self, scene: &mut Scene, rect: Rect) {
        let (won, pitch) = (self.medal(), 3.25 * UNIT);
        for medal in Medal::ALL {
            let center = rect.column(medal as u8 as f32 * pitch, 3.0 * UNIT).center();
            draw_medal(scene, center, 1.5 * UNIT, medal, Some(medal) <= won);
        }
        let (words, style) =
            (rect.column(3.0 * pitch + UNIT, rect.width - 3.0 * pitch - UNIT), SMALL.wrapped());
        let Some(next) = Medal::ALL.into_iter().find(|&medal| Some(medal) > won) else {
            return scene.text(tr("all-medals"), words, style.colored(palette::YELLOW));
        };
        let (medal, target) = (scene.translate(name(next)), self.targets.0[next as usize]);
        let need = match self.ranking {
            Ranking::FewestMoves => tr("medal-needs-moves").with("moves", &target),
            _ if target == Targets::CLEARED => {
                return scene.text(tr("medal-needs-clearing").with("medal", &medal), words, style);
            }
            _ => tr("medal-needs-points").with("points", &target),
        };
        scene.text(need.with("medal", &medal), words, style);
    }
}

/// What an old record's replay shows.
struct Counted {
    record: Record,
    category: Category,
    set: Option<SetKey>,
    clearances: Vec<Clearance>,
}

/// Plays the records of releases with no medals once, on another thread, for the levels in them.
pub(super) struct Recount(Background<Vec<Counted>>);

impl Recount {
    pub(super) fn start(shell: &Shell) -> Option<Self> {
        let tables =
            shell.store.records().tables.iter().filter(|table| table.category.levels.is_some());
        let records = tables
            .flat_map(|table| &table.best)
            .filter(|_| !shell.store.progress().has_counted_records);
        let readers = Vec::from_iter(
            records.map(|record| (record.clone(), shell.store.replay_reader(record))),
        );
        (!readers.is_empty()).then(|| {
            Self(Background::start(|progress| {
                let counted = readers.into_iter().filter_map(|(record, read)| {
                    let game = Playthrough::at_end(&read(progress).ok()?);
                    let (category, set) = (Category::of(game.setup()), SetKey::of(game.setup()));
                    Some(Counted { record, category, set, clearances: game.clearances().into() })
                });
                counted.collect()
            }))
        })
    }

    /// Stores what it has found once it is done, and tells whether it is.
    pub(super) fn finish(&self, store: &mut Store) -> bool {
        let Some(all) = self.0.take() else { return false };
        for Counted { record, category, .. } in &all {
            if store.records().table(category).is_none_or(|table| !table.best.contains(record)) {
                store.refile(record, category.clone());
            }
        }
        store.change_progress(move |progress| {
            for Counted { set, clearances, .. } in &all {
                set.iter().for_each(|set| {
                    clearances.iter().for_each(|&it| progress.clear_level(set, it))
                });
            }
            progress.has_counted_records = true;
        });
        true
    }
}
