//! `snake`, `snake-console` and `snake-canvas`: one set of rules, with three sets of parameters.
//! `snake-arena` has rules of its own, but shares the code for the grid, the body and the drawing.

pub(super) mod arena;
mod body;
mod bot;
mod grid;
mod obstacles;
mod parameters;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use parameters::{APPLES, EDGES, ITEMS, OBSTACLES, Parameters, SIZE, TWIST};
use rules::Snake;
use view::classics;

use crate::base::chance::Chance;
use crate::engine::look::KeyHelp;
use crate::engine::medals::{Goals, Targets};
use crate::engine::{Game, Mode, Setup, SetupError, View};
use crate::games::shared::{DIFFICULTY, poster, score};
use crate::raster::Rect;

const STEER: KeyHelp = KeyHelp::new(KeyHelp::ARROWS, "steer");
const CLASSIC_KEYS: &[KeyHelp] = &[STEER, KeyHelp::PAUSE, KeyHelp::RESTART];

// Rules 2 added the options `apples` and `twist`, whose defaults are the game of rules 1.
pub(super) static MODE: Mode = Mode::new("snake", (960, 720), &[start_full, start_full])
    .title("snake-title")
    .about("snake-about")
    .options(&[&DIFFICULTY, &SIZE, &EDGES, &OBSTACLES, &ITEMS, &APPLES, &TWIST])
    .keys(&[STEER, KeyHelp::PAUSE, KeyHelp::RESTART, KeyHelp::LEGEND])
    .sprites(view::art::all)
    .poster(poster!("snake"), Rect::new(160.0, 44.0, 520.0, 390.0))
    .music(score!("snake"))
    .with_shared_look()
    .legend(view::art::LEGEND)
    .goals(GOALS)
    .campaign(arena::NAME)
    .daily(daily);

pub(super) static CONSOLE: Mode = Mode::new("snake-console", (960, 624), &[start_console])
    .title("snake-console-title")
    .about("snake-console-about")
    .keys(CLASSIC_KEYS)
    .sprites(classics::console_sprites)
    .poster(poster!("snake-console"), Rect::new(0.0, 100.0, 440.0, 330.0))
    .with_own_ending();

pub(super) static CANVAS: Mode = Mode::new("snake-canvas", (600, 600), &[start_canvas])
    .title("snake-canvas-title")
    .about("snake-canvas-about")
    .keys(CLASSIC_KEYS)
    .sprites(classics::canvas_sprites)
    .poster(poster!("snake-canvas"), Rect::new(0.0, 210.0, 600.0, 450.0));

fn start_full(setup: &mut Setup) -> Result<Game, SetupError> {
    Ok(start(parameters::read(setup)?, setup.seed, view::SnakeView::default()))
}

fn start_console(setup: &mut Setup) -> Result<Game, SetupError> {
    Ok(start(Parameters::CONSOLE, setup.seed, classics::Console))
}

fn start_canvas(setup: &mut Setup) -> Result<Game, SetupError> {
    Ok(start(Parameters::CANVAS, setup.seed, classics::Canvas))
}

fn start(parameters: Parameters, seed: u64, view: impl View<Snake>) -> Game {
    Game::with_bot(Snake::new(parameters, Chance::new(seed)), view, bot::Autopilot::new)
}

/// The scores that earn medals on each size of board. Bronze is within reach of a first game.
/// Silver and gold are the autopilot's median scores when its snake has filled 25% and 50% of it.
const GOALS: Goals = Goals::Boards("size", |size| match size {
    "12x12" => Some(Targets([10, 60, 132])),
    "20x20" => Some(Targets([10, 176, 352])),
    "30x30" => Some(Targets([10, 388, 758])),
    _ => None,
});

/// Sets the options of the daily game for `day`. Each option cycles through a list of values. The
/// lists' lengths have no common factor, so every combination comes up.
fn daily(setup: &mut Setup, day: usize) {
    let of_day = |values: &[&str]| values[day % values.len()].to_string();
    setup.revision = 2;
    setup.options.extend([
        (TWIST.key, of_day(&["portals", "walls", "poison", "flip", "none"])),
        (APPLES.key, of_day(&["3", "1", "5", "2"])),
        (EDGES.key, of_day(&["walls", "wrap", "walls"])),
        (OBSTACLES.key, of_day(&["none", "fixed", "none", "none", "moving", "none", "fixed"])),
        (SIZE.key, "16x16".into()),
    ]);
}
