//! `breakout`: the full game, on our own levels or on any LBreakout set.

mod ball;
mod board;
mod bonuses;
mod bot;
mod field;
pub(crate) mod levels;
mod options;
mod paddle;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::base::language::tr;
use crate::engine::{Extras, Game, LevelText, Mode, Setup, SetupError, assemble, poster};

use levels::LevelError;
use rules::Breakout;

pub(super) static MODE: Mode = Mode {
    name: "breakout",
    title: tr("breakout-title"),
    window_title: tr("breakout-title"),
    about: tr("breakout-about"),
    size: (960, 720),
    options: &[&options::DIFFICULTY, &options::LEVEL],
    keys: view::KEYS,
    art: view::all_art,
    start,
    poster: poster!("breakout", 16.0, 16.0, 700.0),
    extras: Extras {
        is_full: true,
        field_middle: 366.0 / 960.0,
        pointer: true,
        own_invitation: true,
        level_sets: true,
        legend: view::LEGEND,
        ..Extras::NONE
    },
};

fn start(setup: &mut Setup) -> Result<Box<dyn Game>, SetupError> {
    let LevelText { name, text } = setup.levels.clone().unwrap_or_else(levels::campaign);
    let levels = levels::parse(&text)
        .map_err(|LevelError { line, cause }| SetupError::BadLevels { line, reason: cause })?;
    let (difficulty, first) = options::read(setup, levels.len())?;
    setup.levels = Some(LevelText { name, text: levels::to_text(&levels).into() });
    let game = Breakout::new(levels, first, difficulty, setup.seed);
    Ok(assemble(game, view::Arcade::default(), bot::Marksman::default()))
}
