//! `breakout`: the full game, on our own levels or on any LBreakout set. `breakout-duel` has rules
//! of its own, and shares their parts.

mod ball;
mod board;
mod bonuses;
mod bot;
mod challenges;
pub(super) mod duel;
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

use crate::engine::{Game, Mode, Setup, SetupError, Start};
use crate::games::level_sets::{LEVEL, first_level};
use crate::games::poster;
use crate::raster::Rect;

use board::Healing;
use rules::Breakout;
use view::Arcade;

pub(super) static MODE: Mode = Mode::new("breakout", (960, 720), REVISIONS)
    .title("breakout-title")
    .about("breakout-about")
    .options(&[&options::DIFFICULTY, &LEVEL])
    .keys(view::KEYS)
    .sprites(view::all_art)
    .poster(poster!("breakout"), Rect::new(16.0, 16.0, 700.0, 525.0))
    .with_shared_look()
    .field_middle(366.0 / 960.0)
    .with_pointer()
    .with_own_opening()
    .levels(levels::FORMAT)
    .legend(view::LEGEND)
    .goals(challenges::GOALS)
    .daily(challenges::daily);

const REVISIONS: &[Start] = &[
    |setup| start(setup, Healing::ToFirstHits, Arcade::default()),
    |setup| start(setup, Healing::ToThreeHits, Arcade::tidy()),
];

fn start(setup: &mut Setup, healing: Healing, view: Arcade) -> Result<Game, SetupError> {
    let levels = levels::of_setup(setup)?;
    let (difficulty, first) =
        (setup.option(&options::DIFFICULTY)?, first_level(setup, levels.len())?);
    let game = Breakout::new(levels.into(), first, difficulty, healing, setup.seed);
    Ok(Game::with_bot(game, view, |_| bot::Marksman::default()))
}
