//! `snake-arena`: one to six snakes on a run of levels, our own or those of GNOME Nibbles.

mod bot;
mod contestant;
mod levels;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use std::num::NonZeroUsize;
use std::ops::Range;

use levels::Level;
use rules::Arena;

use super::STEER;
use crate::engine::look::KeyHelp;
use crate::engine::medals::{Goals, Targets};
use crate::engine::seats::{MAX_SEATS, SEATS};
use crate::engine::series::Series;
use crate::engine::{Game, Mode, OptionSpec, Setup, SetupError};
use crate::games::shared::{
    DIFFICULTY, Difficulty, LEVEL, first_level, poster, read_levels, score,
};
use crate::raster::Rect;

pub(super) const NAME: &str = "snake-arena";

static ROUNDS: OptionSpec = OptionSpec::new(
    "rounds",
    "arena-rounds",
    &[("1", "1"), ("3", "3"), ("5", "5"), ("10", "10"), ("30", "30")],
)
.by_default("5")
.allowing("the most levels in a match, from 1");

/// The `hard` bot's median points when it plays each of our levels alone.
const BOT_POINTS: [u64; 20] = [
    410, 390, 440, 390, 386, 410, 400, 408, 410, 385, 412, 428, 397, 426, 380, 450, 370, 396, 450,
    400,
];
const GOALS: Goals =
    Goals::Levels(|level| Some(Targets::of_level(*BOT_POINTS.get(level)?, [75, 95], 10)));

// Rules 2 added the option `wins`, whose default is the game of rules 1.
pub(in crate::games) static MODE: Mode = Mode::new(NAME, (960, 720), &[start, start])
    .title("arena-title")
    .about("arena-about")
    .options(&[&DIFFICULTY, &ROUNDS, &LEVEL])
    .keys(&[STEER, KeyHelp::PAUSE, KeyHelp::RESTART, KeyHelp::LEGEND])
    .sprites(view::art::all)
    .poster(poster!("snake-arena"), Rect::new(70.0, 70.0, 600.0, 450.0))
    .music(score!("snake-arena"))
    .with_shared_look()
    .levels(levels::FORMAT)
    .legend(view::art::LEGEND)
    .seats(1..=MAX_SEATS)
    .goals(GOALS)
    .campaign(NAME);

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let game = rules(setup)?;
    let view = view::ArenaView::new(&game, setup, Series::of(setup)?);
    Ok(Game::with_seated_bots(game, view, bot::ArenaBot::new))
}

fn rules(setup: &mut Setup) -> Result<Arena, SetupError> {
    let mut levels = read_levels(setup, levels::parse_strictly, levels::to_text)?;
    let run = levels_to_play(setup, &levels)?;
    let seats = setup.players().len();
    // After each match of a series, every snake moves on to the next start.
    let turns = Series::of(setup)?.decided() % seats;
    for level in &mut levels[run.clone()] {
        level.starts[..seats].rotate_left(turns);
    }
    let step_ticks = match setup.option(&DIFFICULTY)? {
        Difficulty::Easy => 15,
        Difficulty::Normal => 11,
        Difficulty::Hard => 7,
    };
    Ok(Arena::new(levels.into(), run, seats, step_ticks, setup.seed))
}

/// The indices of the levels to play, from the chosen first level: one for each round of a match
/// or, for a snake that plays alone, all the rest of the set.
fn levels_to_play(setup: &mut Setup, levels: &[Level]) -> Result<Range<usize>, SetupError> {
    let first = first_level(setup, levels.len())?;
    let seats = setup.players().len();
    let rounds = setup.option::<NonZeroUsize>(&ROUNDS)?.get();
    let end = if seats == 1 {
        // Rounds mean nothing to one snake, and must not divide its records.
        setup.options.insert(ROUNDS.key, ROUNDS.default.into());
        levels.len()
    } else {
        levels.len().min(first.saturating_add(rounds))
    };
    for (number, level) in (first + 1..).zip(&levels[first..end]) {
        let starts = level.starts.len();
        if starts < seats {
            let cause = format!(
                "level {number} has fewer starts ({starts}) than there are seats ({seats})"
            );
            return Err(setup.refuse(
                &OptionSpec { allowed: Some("fewer seats or other levels"), ..SEATS },
                cause,
            ));
        }
    }
    Ok(first..end)
}
