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

use crate::base::language::tr;
use crate::engine::{
    Devices, Extras, Family, Gallery, Game, Hooks, Mode, Opening, Pacing, Ranking, Setup,
    SetupError, poster,
};

pub(super) static MODE: Mode = Mode {
    name: "fifteen",
    title: tr("fifteen-title"),
    window_title: tr("fifteen-window-title"),
    about: tr("fifteen-about"),
    size: (514, 538),
    options: &[&options::SIZE, &options::BOARD, &options::LOOK, &options::CONTROL],
    keys: view::KEYS,
    art: view::all_art,
    revisions: &[start],
    poster: poster!("fifteen", 2.0, 53.0, 512.0),
    extras: Extras {
        family: Family::Full,
        devices: Devices::KeysAndPointer,
        opening: Opening::Own,
        pacing: Pacing::Puzzle { retry: options::retry, shuffle: options::shuffle },
        ranking: Ranking::FewestMoves,
        gallery: Some(Gallery { option: (options::LOOK.key, "picture") }),
        goals: Some(challenges::GOALS),
        daily: Some(challenges::daily),
        ..Extras::PLAIN
    },
};

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let rules = rules::Fifteen::new(options::deal(setup)?, setup.option(&options::CONTROL)?);
    let view = view::Tray::new(setup.option(&options::LOOK)?);
    let hooks = Hooks { hint: bot::Solver::hint, ..Hooks::PLAIN };
    Ok(Game::with_hooks(rules, view, |_, _| bot::Solver::default(), hooks))
}
