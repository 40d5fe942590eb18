//! `fifteen`: the Java Swing tutorial's 石头阵, which its options make into the full sliding puzzle.

mod board;
mod bot;
mod notation;
mod options;
mod rules;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use board::Board;
pub(crate) use notation::boards;

use crate::engine::medals::{Goals, Targets};
use crate::engine::{Game, Mode, Setup, SetupError};
use crate::games::shared::poster;
use crate::raster::Rect;

pub(super) static MODE: Mode = Mode::new("fifteen", (514, 538), &[start])
    .title("fifteen-title")
    .window_title("fifteen-window-title")
    .about("fifteen-about")
    .options(&[&options::SIZE, &options::BOARD, &options::LOOK, &options::CONTROL])
    .keys(view::KEYS)
    .sprites(view::all_art)
    .poster(poster!("fifteen"), Rect::new(2.0, 53.0, 512.0, 384.0))
    .with_shared_look()
    .with_pointer()
    .puzzle(options::retry, options::shuffle)
    .gallery(options::LOOK.key, "picture")
    .goals(GOALS)
    .daily(daily);

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let rules = rules::Fifteen::new(options::deal(setup)?, setup.option(&options::CONTROL)?);
    let view = view::FifteenView::new(setup.option(&options::LOOK)?);
    Ok(Game::with_bot(rules, view, |_| bot::Solver::default()))
}

/// The solver's median number of moves on each board.
const SOLVER_MOVES: [(&str, u64); 12] = [
    ("2x2", 3),
    ("3x2", 13),
    ("3x3", 23),
    ("4x3", 37),
    ("4x4", 54),
    ("5x4", 103),
    ("5x5", 169),
    ("6x6", 330),
    ("7x7", 569),
    ("8x8", 900),
    ("9x9", 1307),
    ("10x10", 1876),
];
/// The moves that bronze, silver and gold allow, in percent of the solver's.
const ALLOWANCES: [u64; 3] = [400, 250, 150];

const GOALS: Goals = Goals::Boards("size", |size| {
    let (_, moves) = SOLVER_MOVES.into_iter().find(|&(board, _)| board == size)?;
    Some(Targets(ALLOWANCES.map(|percent| moves * percent / 100)))
});

/// Sets up a day's game, whose size goes by the day of the week.
fn daily(setup: &mut Setup, day: usize) {
    // Day 0 was a Thursday, so the large boards fall on weekends.
    const WEEK: [&str; 7] = ["4x4", "4x4", "5x4", "5x5", "3x3", "4x3", "4x4"];
    setup.revision = 1;
    setup.options.insert(options::SIZE.key, WEEK[day % WEEK.len()].into());
}
