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

use std::sync::Arc;

use crate::base::language::tr;
use crate::engine::{
    Devices, Extras, Family, Game, LevelText, Mode, Opening, Setup, SetupError, assemble, poster,
};

use board::Healing;
use levels::LevelError;
use rules::Breakout;
use view::Arcade;

pub(super) static MODE: Mode = Mode {
    name: "breakout",
    title: tr("breakout-title"),
    window_title: tr("breakout-title"),
    about: tr("breakout-about"),
    size: (960, 720),
    options: &[&options::DIFFICULTY, &options::LEVEL],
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
        ..Extras::PLAIN
    },
};

fn start(setup: &mut Setup, healing: Healing, view: Arcade) -> Result<Box<dyn Game>, SetupError> {
    let LevelText { name, text } = setup.levels.clone().unwrap_or_else(levels::campaign);
    let levels: Arc<[_]> = levels::parse_strictly(&text)
        .map_err(|LevelError { line, cause }| SetupError::BadLevels { line, reason: cause })?
        .into();
    let (difficulty, first) = options::read(setup, levels.len())?;
    // A set can be large, and is nearly always in its one spelling already.
    let spelled = levels::to_text(&levels);
    setup.levels =
        Some(LevelText { name, text: if *text == spelled { text } else { spelled.into() } });
    let game = Breakout::new(levels, first, difficulty, healing, setup.seed);
    Ok(assemble(game, view, |_| bot::Marksman::default()))
}
