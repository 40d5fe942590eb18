//! `breakout`: the full game, on our own levels or on any LBreakout set. `breakout-duel` has rules
//! of its own, and shares their parts.

mod ball;
mod board;
mod bonuses;
mod bot;
mod challenges;
pub(super) mod duel;
mod editing;
mod event;
mod field;
mod forecast;
pub(crate) mod levels;
mod options;
mod paddle;
mod rules;
mod side;
mod striker;
#[cfg(test)]
mod tests;
mod view;

use crate::base::language::tr;
use crate::engine::{Devices, Extras, Family, Game, Mode, Opening, Setup, SetupError, poster};

use crate::games::level_sets::{LEVEL, first_level};

use board::Healing;
use rules::Breakout;
use view::Arcade;

pub(super) static MODE: Mode = Mode {
    name: "breakout",
    title: tr("breakout-title"),
    window_title: tr("breakout-title"),
    about: tr("breakout-about"),
    size: (960, 720),
    options: &[&options::DIFFICULTY, &LEVEL],
    keys: view::KEYS,
    art: view::all_art,
    revisions: &[
        |setup| start(setup, Healing::ToFirstHits, Arcade::default()),
        |setup| start(setup, Healing::ToThreeHits, Arcade::tidy()),
    ],
    poster: poster!("breakout", 16.0, 16.0, 700.0),
    extras: Extras {
        family: Family::Full,
        field_middle: 366.0 / 960.0,
        devices: Devices::KeysAndPointer,
        opening: Opening::Own,
        levels: Some(&levels::FORMAT),
        legend: view::LEGEND,
        goals: Some(challenges::GOALS),
        daily: Some(challenges::daily),
        ..Extras::PLAIN
    },
};

fn start(setup: &mut Setup, healing: Healing, view: Arcade) -> Result<Game, SetupError> {
    let levels = levels::of_setup(setup, &levels::FORMAT)?;
    let (difficulty, first) =
        (setup.option(&options::DIFFICULTY)?, first_level(setup, levels.len())?);
    let game = Breakout::new(levels.into(), first, difficulty, healing, setup.seed);
    Ok(Game::with_bot(game, view, |_| bot::Marksman::default()))
}
