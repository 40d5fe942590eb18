//! `breakout`: the full game, on our own levels or on any LBreakout set. The two-player
//! `breakout-duel` has rules of its own, built from the same bricks, balls and paddles.

mod board;
mod bonuses;
mod bot;
pub(super) mod duel;
mod field;
mod levels;
mod paddle;
mod rules;
mod side;
mod striker;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::medals::{Goals, Targets};
use crate::engine::{Game, LevelText, Mode, Setup, SetupError, Start};
use crate::games::shared::{DIFFICULTY, LEVEL, first_level, poster, score};
use crate::raster::Rect;

use board::Healing;
use rules::Breakout;
use view::BreakoutView;

pub(super) static MODE: Mode = Mode::new("breakout", (960, 720), REVISIONS)
    .title("breakout-title")
    .about("breakout-about")
    .options(&[&DIFFICULTY, &LEVEL])
    .keys(view::KEYS)
    .sprites(view::art::all)
    .poster(poster!("breakout"), Rect::new(16.0, 16.0, 700.0, 525.0))
    .music(score!("breakout"))
    .with_shared_look()
    .with_pointer()
    .with_own_opening()
    .levels(levels::FORMAT)
    .legend(view::art::LEGEND)
    .goals(GOALS)
    .campaign("breakout")
    .worlds(&view::worlds::WORLDS)
    .daily(daily);

const REVISIONS: &[Start] =
    &[|setup| start(setup, Healing::ToFirstHits), |setup| start(setup, Healing::ToThreeHits)];

fn start(setup: &mut Setup, healing: Healing) -> Result<Game, SetupError> {
    let levels = levels::of_setup(setup)?;
    let difficulty = setup.option(&DIFFICULTY)?;
    let first = first_level(setup, levels.len())?;
    let game = Breakout::new(levels.into(), first, difficulty, healing, setup.seed);
    Ok(Game::with_bot(game, BreakoutView::new(setup.level_targets()), |_| bot::Marksman::default()))
}

/// The bot's median score on each built-in level, from which the medals' targets are derived.
const BOT_POINTS: [u64; 25] = [
    38000, 44100, 47400, 54700, 53200, 24200, 48700, 53200, 137100, 42900, 103200, 55600, 46800,
    99000, 53000, 48500, 60800, 62800, 74500, 46600, 53000, 34000, 84500, 155100, 186500,
];

const GOALS: Goals =
    Goals::Levels(|level| Some(Targets::of_level(*BOT_POINTS.get(level)?, [60, 85], 500)));

/// Sets up the daily game for the day numbered `day`. It has three of the built-in levels: an early
/// one, a middle one and a late one.
fn daily(setup: &mut Setup, day: usize) {
    let campaign =
        levels::parse_strictly(levels::FORMAT.campaign_text()).expect("the campaign is sound");
    let chosen = [day % 7, 7 + 3 * day % 8, 15 + 4 * day % 9].map(|index| campaign[index].clone());
    setup.revision = 2;
    setup.levels = Some(LevelText { name: "Daily".into(), text: levels::to_text(&chosen).into() });
}
