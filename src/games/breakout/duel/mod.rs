//! `breakout-duel`: a paddle at each end, and the bricks between them.

mod bot;
mod frame;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use rules::Duel;

use super::levels;
use super::options::DIFFICULTY;
use super::view::legend::DUEL_LEGEND;
use crate::base::language::tr;
use crate::engine::input::Button;
use crate::engine::look::KeyHelp;
use crate::engine::seats::Seating;
use crate::engine::{
    Devices, Extras, Family, Game, Hooks, Mode, OptionSpec, Setup, SetupError, poster,
};
use crate::games::level_sets::{LEVEL, first_level};

const NAME: &str = "breakout-duel";

static SEATS: OptionSpec = Seating::option("two of human, easy, normal and hard, as in human,hard");

pub(in crate::games) static MODE: Mode = Mode {
    name: NAME,
    title: tr("duel-title"),
    window_title: tr("duel-title"),
    about: tr("duel-about"),
    size: (960, 720),
    options: &[&SEATS, &DIFFICULTY, &LEVEL],
    keys: &[
        KeyHelp::PADDLE,
        KeyHelp::new(&[Button::Up, Button::Down], "breakout-serve"),
        KeyHelp::LEGEND,
        KeyHelp::PAUSE,
        KeyHelp::RESTART,
    ],
    art: view::all_art,
    revisions: &[start],
    poster: poster!("breakout-duel", 218.0, 20.0, 524.0),
    extras: Extras {
        family: Family::Full,
        devices: Devices::KeysAndPointer,
        levels: Some(&levels::ARENAS),
        legend: DUEL_LEGEND,
        seating: Some(Seating { option: &SEATS, counts: 2..=2 }),
        ..Extras::PLAIN
    },
};

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let game = rules(setup)?;
    let hooks = Hooks {
        placings: |game: &rules::Duel| game.ranked().collect(),
        avatar: |_, game, seat| view::avatar(game, seat),
        ..Hooks::PLAIN
    };
    Ok(Game::with_hooks(
        game,
        view::Arcade::new(setup.players()),
        |_, seat| bot::Rival::new(seat),
        hooks,
    ))
}

fn rules(setup: &mut Setup) -> Result<Duel, SetupError> {
    let levels = levels::of_setup(setup, &levels::ARENAS)?;
    let index = first_level(setup, levels.len())?;
    Ok(Duel::new(&levels[index], index, setup.option(&DIFFICULTY)?, setup.seed))
}
