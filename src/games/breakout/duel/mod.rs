//! `breakout-duel`: a paddle at each end, and the bricks between them.

mod bot;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use rules::Duel;

use super::levels;
use super::view::legend::DUEL_LEGEND;
use crate::engine::input::Button;
use crate::engine::look::KeyHelp;
use crate::engine::seats::Seating;
use crate::engine::{Game, Mode, OptionSpec, Setup, SetupError};
use crate::games::shared::{DIFFICULTY, LEVEL, first_level, poster};
use crate::raster::Rect;

const NAME: &str = "breakout-duel";

static SEATS: OptionSpec = Seating::option("two of human, easy, normal and hard, as in human,hard");

pub(in crate::games) static MODE: Mode = Mode::new(NAME, (960, 720), &[start])
    .title("duel-title")
    .about("duel-about")
    .options(&[&SEATS, &DIFFICULTY, &LEVEL])
    .keys(&[
        KeyHelp::PADDLE,
        KeyHelp::new(&[Button::Up, Button::Down], "breakout-serve"),
        KeyHelp::LEGEND,
        KeyHelp::PAUSE,
        KeyHelp::RESTART,
    ])
    .sprites(view::all_art)
    .poster(poster!("breakout-duel"), Rect::new(218.0, 20.0, 524.0, 393.0))
    .with_shared_look()
    .with_pointer()
    .levels(levels::ARENAS)
    .legend(DUEL_LEGEND)
    .seats(Seating { option: &SEATS, counts: 2..=2 });

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let game = rules(setup)?;
    let view = view::DuelView::new(setup.players());
    Ok(Game::with_seated_bots(game, view, bot::DuelBot::new))
}

fn rules(setup: &mut Setup) -> Result<Duel, SetupError> {
    let levels = levels::of_setup(setup)?;
    let index = first_level(setup, levels.len())?;
    Ok(Duel::new(&levels[index], index, setup.option(&DIFFICULTY)?, setup.seed))
}
