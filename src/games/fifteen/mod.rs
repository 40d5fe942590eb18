//! `fifteen`: the Java Swing tutorial's 石头阵, which its options make into the full sliding puzzle.

mod board;
mod bot;
mod challenges;
mod notation;
mod options;
mod rules;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use board::Board;
pub(crate) use notation::boards;

use crate::engine::{Game, Mode, Setup, SetupError};
use crate::games::poster;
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
    .goals(challenges::GOALS)
    .daily(challenges::daily);

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let rules = rules::Fifteen::new(options::deal(setup)?, setup.option(&options::CONTROL)?);
    let view = view::Tray::new(setup.option(&options::LOOK)?);
    Ok(Game::with_bot(rules, view, |_| bot::Solver::default()))
}
